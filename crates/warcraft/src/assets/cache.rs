//! What has been read, or found absent, by path.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// Past this, what nobody else holds is forgotten.
const BUDGET_BYTES: usize = 128 << 20;
/// A script can make up names without end, so even an absent file counts.
const ENTRY_BYTES: usize = 1024;
const LONGEST_PATH: usize = 260;

pub struct Cache<T: ?Sized> {
    bytes_in: fn(&T) -> usize,
    contents: Mutex<Contents<T>>,
}

struct Contents<T: ?Sized> {
    entries: BTreeMap<String, Option<Arc<T>>>,
    /// Added since the last sweep.
    bytes: usize,
}

impl<T: ?Sized> Cache<T> {
    pub fn new(bytes_in: fn(&T) -> usize) -> Cache<T> {
        Cache { bytes_in, contents: Mutex::new(Contents { entries: BTreeMap::new(), bytes: 0 }) }
    }

    /// Paths match in any letter case and with either slash. `read` may use the cache itself.
    pub fn get(&self, path: &str, read: impl FnOnce() -> Option<Arc<T>>) -> Option<Arc<T>> {
        if path.len() > LONGEST_PATH {
            return None;
        }
        let key = path.trim().replace('/', "\\").to_lowercase();
        let lock = || self.contents.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().entries.get(&key) {
            return known.clone();
        }
        let found = read();
        let mut contents = lock();
        if contents.bytes > BUDGET_BYTES {
            contents.entries.retain(|_, entry| entry.as_ref().is_some_and(|it| Arc::strong_count(it) > 1));
            contents.bytes = 0;
        }
        contents.bytes += ENTRY_BYTES + found.as_deref().map_or(0, self.bytes_in);
        contents.entries.entry(key).or_insert(found).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_once_while_it_is_held_or_there_is_room() {
        let cache = Cache::new(|&bytes: &usize| bytes);
        let get = |path, bytes| cache.get(path, || Some(Arc::new(bytes))).unwrap();
        let held = get("Art/Held", 1);
        assert_eq!((*get("Loose", 2), *get("loose", 3)), (2, 2));
        get("Huge", BUDGET_BYTES);
        get("Next", 0);
        assert_eq!((get(r"art\held", 4), *get("Loose", 5)), (held, 5));
    }
}
