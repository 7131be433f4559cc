//! The decoded files, within a budget.

use crate::clip::Clip;
use crate::decode::decode;
use scene::Store;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const BUDGET: usize = 256 << 20;
const MOST_FILES: usize = 4096;
const MOST_THREADS: usize = 4;

/// Nothing here is left half changed by a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Why files are not heard, by file.
#[derive(Clone, Default)]
pub struct Problems(Arc<Mutex<BTreeMap<String, String>>>);

impl Problems {
    fn note(&self, file: &str, cause: &str) {
        let mut problems = lock(&self.0);
        if problems.len() < MOST_FILES && !problems.contains_key(file) {
            problems.insert(file.into(), cause.into());
        }
    }

    pub fn list(&self) -> Vec<String> {
        lock(&self.0).iter().map(|(file, cause)| format!("{file}: {cause}")).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Loading {
    Wait,
    /// On another thread; meanwhile a file is absent, or has only its start.
    Behind,
}

type Slot = Arc<Mutex<Option<Arc<Clip>>>>;

struct Entry {
    slot: Slot,
    last_round: u64,
}

pub struct Shelf {
    assets: Store,
    loading: Loading,
    entries: BTreeMap<String, Entry>,
    /// Each thread at work holds a copy.
    threads: Arc<()>,
    budget: usize,
    round: u64,
    /// The bytes that this round has asked for.
    in_use: usize,
    pub problems: Problems,
}

impl Shelf {
    pub fn new(assets: Store, loading: Loading) -> Shelf {
        let (entries, threads, problems) = Default::default();
        Shelf { assets, loading, entries, threads, budget: BUDGET, round: 0, in_use: 0, problems }
    }

    /// What is refused depends on the round's own requests alone, and not on what the shelf happens to hold.
    pub fn get(&mut self, file: &str) -> Option<Arc<Clip>> {
        let is_counted = self.entries.get(file).is_some_and(|entry| entry.last_round == self.round);
        if !is_counted && self.in_use >= self.budget {
            self.problems.note(file, "too many long files sound at once");
            return None;
        }
        if !self.entries.contains_key(file) {
            let slot = self.load(file)?;
            self.entries.insert(file.into(), Entry { slot, last_round: self.round });
        }
        let entry = self.entries.get_mut(file)?;
        entry.last_round = self.round;
        let clip = lock(&entry.slot).clone()?;
        self.in_use += if is_counted { 0 } else { clip.bytes() };
        Some(clip)
    }

    /// Forgets the files that have been unused for longest, until the rest fit.
    pub fn end_round(&mut self) {
        let size = |entry: &Entry| lock(&entry.slot).as_ref().map_or(0, |clip| clip.bytes());
        let mut total: usize = self.entries.values().map(size).sum();
        while total > self.budget || self.entries.len() > MOST_FILES {
            let idle = self.entries.iter().filter(|(_, entry)| entry.last_round < self.round);
            let Some((file, entry)) = idle.min_by_key(|(_, entry)| entry.last_round) else { break };
            total = total.saturating_sub(size(entry));
            self.entries.remove(&file.clone());
        }
        (self.round, self.in_use) = (self.round + 1, 0);
    }

    fn load(&self, file: &str) -> Option<Slot> {
        let slot = Slot::default();
        let (assets, problems, loading) = (self.assets.clone(), self.problems.clone(), self.loading);
        let (file, filled, thread) = (file.to_owned(), slot.clone(), self.threads.clone());
        let work = move || {
            let _at_work = thread;
            let Some(bytes) = assets.sound(&file) else { return problems.note(&file, "it was not found") };
            let show = |clip: Clip| *lock(&filled) = Some(Arc::new(clip));
            let (clip, problem) = decode(&bytes, &mut |start| {
                if loading == Loading::Behind {
                    show(start.clone());
                }
            });
            show(clip);
            if let Some(cause) = problem {
                problems.note(&file, &cause);
            }
        };
        match loading {
            Loading::Wait => work(),
            Loading::Behind if Arc::strong_count(&self.threads) > MOST_THREADS + 1 => return None,
            Loading::Behind => drop(std::thread::Builder::new().name("decoder".into()).spawn(work).ok()?),
        }
        Some(slot)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{Folder, level};

    #[test]
    fn the_budget_holds_over_rounds_and_within_one() {
        let files = Folder(["a", "b", "c"].map(|name| (name, level())).into());
        let mut shelf = Shelf::new(Store(Arc::new(files)), Loading::Wait);
        shelf.budget = 2 * shelf.get("a").unwrap().bytes();
        for file in ["b", "a", "c"] {
            shelf.end_round();
            shelf.get(file).unwrap();
        }
        shelf.end_round();
        assert!(shelf.entries.keys().eq(["a", "c"]));
        assert_eq!(["b", "a", "b", "c"].map(|file| shelf.get(file).is_some()), [true, true, true, false]);
        assert_eq!(shelf.problems.list(), ["c: too many long files sound at once"]);
    }
}
