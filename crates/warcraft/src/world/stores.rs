//! Hashtables and game caches: values under two keys. Each type of value has its own slot under a pair.

use super::World;
use jass::Str;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;
use warcraft_files::Id;

const ROW_WEIGHT: usize = 2;

pub type Cache = BTreeMap<(Arc<[u8]>, Arc<[u8]>, Shelf), Stored>;

/// Nothing depends on the order of its rows or cells.
#[derive(Clone, Default)]
pub struct Hashtable {
    rows: FxHashMap<i32, FxHashMap<u64, Stored>>,
}

impl Hashtable {
    #[inline]
    pub fn get(&self, (parent, child, shelf): Key) -> Option<&Stored> {
        self.rows.get(&parent)?.get(&cell(child, shelf))
    }

    /// Gives what it has gained in weight.
    #[inline]
    pub fn insert(&mut self, (parent, child, shelf): Key, value: Stored) -> usize {
        let (row, weight) = (self.rows.entry(parent).or_default(), value.weight());
        match row.get_mut(&cell(child, shelf)) {
            Some(slot) => weight.saturating_sub(std::mem::replace(slot, value).weight()),
            None => {
                row.insert(cell(child, shelf), value);
                weight + if row.len() == 1 { ROW_WEIGHT } else { 0 }
            }
        }
    }

    pub fn remove(&mut self, (parent, child, shelf): Key) {
        let Some(row) = self.rows.get_mut(&parent) else { return };
        row.remove(&cell(child, shelf));
        if row.is_empty() {
            self.remove_row(parent);
        }
    }

    pub fn remove_row(&mut self, parent: i32) {
        self.rows.remove(&parent);
    }

    /// Each value, with whether it is a handle.
    pub fn values(&self) -> impl Iterator<Item = (&Stored, bool)> {
        self.rows.values().flatten().map(|(cell, value)| (value, cell >> 32 == Shelf::Handle as u64))
    }

    /// What it counts for against the limit on objects.
    pub fn weight(&self) -> usize {
        1 + ROW_WEIGHT * self.rows.len() + self.values().map(|(value, _)| value.weight()).sum::<usize>()
    }
}

pub type Key = (i32, i32, Shelf);

fn cell(child: i32, shelf: Shelf) -> u64 {
    (shelf as u64) << 32 | u64::from(child.cast_unsigned())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Integer,
    Real,
    Boolean,
    String,
    Unit,
    Handle,
}

#[derive(Clone)]
pub enum Stored {
    Bits(u32),
    Bytes(Arc<[u8]>),
    /// A unit as it was, and the types and charges of its items.
    Unit(Arc<(super::units::Unit, [(Id, i32); 6])>),
}

impl Stored {
    pub fn text(world: &World, string: Str) -> Stored {
        if string == Str::NULL { Stored::Bits(0) } else { Stored::Bytes(world.bytes(string).into()) }
    }

    pub fn bits(value: Option<&Stored>) -> u32 {
        if let Some(&Stored::Bits(bits)) = value { bits } else { 0 }
    }

    pub fn string(value: Option<Stored>, world: &mut World) -> Str {
        if let Some(Stored::Bytes(bytes)) = value { world.string(&bytes) } else { Str::NULL }
    }

    /// What it counts for against the limit on objects.
    pub fn weight(&self) -> usize {
        match self {
            Stored::Bits(_) => 1,
            Stored::Bytes(bytes) => 1 + bytes.len() / 64,
            Stored::Unit(_) => super::units::WEIGHT,
        }
    }
}
