use super::units::Units;
use crate::handle as h;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// Up to this many members, a search is as quick as an index.
const FEW: usize = 32;

/// Units in the order that they joined. One that is removed from the game stays a member, and is passed over.
#[derive(Clone, Default)]
pub struct Group {
    order: VecDeque<h::Unit>,
    /// All members, with any that have been swept out of `order`; or none while they are few.
    index: FxHashSet<h::Unit>,
    /// How many units the game had removed when none in `order` was among them.
    swept_at: u32,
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
        if self.order.is_empty() {
            self.swept_at = units.removed;
        }
        self.order.push_back(unit);
        if !self.index.is_empty() {
            self.index.insert(unit);
        } else if self.len() > FEW {
            self.index.extend(&self.order);
        }
        true
    }

    /// Gives how many places were searched, if it was a member.
    pub fn remove(&mut self, unit: h::Unit) -> Option<usize> {
        let was_indexed = self.index.remove(&unit);
        if !was_indexed && !self.index.is_empty() {
            return None;
        }
        match self.order.iter().position(|&member| member == unit) {
            Some(place) => self.order.remove(place).map(|_| place),
            None => was_indexed.then_some(self.len()),
        }
    }

    pub fn truncate(&mut self, count: usize) {
        self.order.truncate(count);
        self.index.clear();
        if self.len() > FEW {
            self.index.extend(&self.order);
        }
    }

    /// Unless it [is swept](Self::is_swept), some of these may have been removed from the game.
    pub fn order(&self) -> &VecDeque<h::Unit> {
        &self.order
    }

    pub fn present(&self, units: &Units) -> impl Iterator<Item = h::Unit> {
        let is_swept = self.is_swept(units);
        self.order.iter().copied().filter(move |&unit| is_swept || units.get(unit).is_some())
    }

    pub fn is_swept(&self, units: &Units) -> bool {
        self.swept_at == units.removed || self.order.is_empty()
    }

    /// Takes those that the game has removed out of the order.
    pub fn sweep(&mut self, units: &Units) {
        let is_present = |&unit: &h::Unit| units.get(unit).is_some();
        if !self.order.iter().all(is_present) {
            self.index.extend(&self.order);
            self.order.retain(is_present);
        }
        self.swept_at = units.removed;
    }

    /// What it counts for against the limit on objects.
    pub fn weight(&self) -> usize {
        1 + self.len().max(self.index.len()) / 4
    }
}
