use super::units::Units;
use crate::handle as h;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Up to this many members, a search is as quick as an index.
const FEW: usize = 32;

/// Units in the order that they joined. One that is removed from the game stays in it, and is passed over.
#[derive(Clone, Default)]
pub struct Group {
    order: VecDeque<h::Unit>,
    /// All of them, or none while they are few.
    index: FxHashSet<h::Unit>,
    /// How many units the game had removed when none of the members was among them.
    whole_at: u32,
}

impl Group {
    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn contains(&self, unit: h::Unit) -> bool {
        if self.index.is_empty() { self.order.contains(&unit) } else { self.index.contains(&unit) }
    }

    /// Says whether it has joined.
    pub fn add(&mut self, unit: h::Unit, units: &Units) -> bool {
        if units.get(unit).is_none() || self.contains(unit) {
            return false;
        }
        self.order.push_back(unit);
        if !self.index.is_empty() {
            self.index.insert(unit);
        } else if self.len() > FEW {
            self.index.extend(&self.order);
        }
        true
    }

    /// Gives the place that it had.
    pub fn remove(&mut self, unit: h::Unit) -> Option<usize> {
        if !self.index.is_empty() && !self.index.remove(&unit) {
            return None;
        }
        let place = self.order.iter().position(|&member| member == unit)?;
        self.order.remove(place).map(|_| place)
    }

    pub fn truncate(&mut self, count: usize) {
        for unit in self.order.drain(count.min(self.len())..) {
            self.index.remove(&unit);
        }
    }

    pub fn present(&self, units: &Units) -> impl Iterator<Item = h::Unit> {
        let is_whole = self.whole_at == units.removed;
        self.order.iter().copied().filter(move |&unit| is_whole || units.get(unit).is_some())
    }

    /// Its members, if all are present. That is looked into once for each removal from the game.
    pub fn whole(&mut self, units: &Units) -> Option<&VecDeque<h::Unit>> {
        if self.whole_at != units.removed && self.order.iter().all(|&unit| units.get(unit).is_some()) {
            self.whole_at = units.removed;
        }
        (self.whole_at == units.removed).then_some(&self.order)
    }

    /// What it counts for against the limit on objects.
    pub fn weight(&self) -> usize {
        1 + self.len() / 4
    }
}
