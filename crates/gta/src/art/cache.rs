use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// Values made once for each name.
pub(super) struct Cache<T>(Mutex<BTreeMap<String, T>>);

impl<T: Clone> Cache<T> {
    pub fn new() -> Cache<T> {
        Cache(Mutex::default())
    }

    /// `make` runs under the lock, so that two threads never hold different copies.
    pub fn get(&self, name: &str, make: impl FnOnce() -> T) -> T {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        values.entry(name.into()).or_insert_with(make).clone()
    }
}
