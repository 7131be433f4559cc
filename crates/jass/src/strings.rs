use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The longest string. The game's own practical limit is about 4 kB.
pub const MAX_STRING_BYTES: usize = 1 << 20;
/// Of all live strings together.
pub(crate) const MAX_HEAP_BYTES: usize = 128 << 20;
/// Small enough to stay in the processor's cache.
const MIN_GARBAGE_BYTES: usize = 128 << 10;
/// Marks the ids of strings made at run time. It also keeps them apart from ordinary integers,
/// which the collector cannot tell from ids in a register.
const MADE: u32 = 0xA000_0000;

/// A string value. It stays valid while a script variable holds it, and during the native call that
/// got or made it until that calls back into the script. A host keeps bytes, not this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Str(pub u32);

impl Str {
    /// The null string, which is not the empty one.
    pub const NULL: Str = Str(0);
}

#[derive(Clone, Copy, Debug, Default)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Literals {
    bytes: Vec<u8>,
    spans: Vec<Span>,
}

impl Literals {
    pub fn add(&mut self, bytes: &[u8]) -> Str {
        let start = self.bytes.len() as u32;
        self.bytes.extend_from_slice(bytes);
        self.spans.push(Span { start, end: self.bytes.len() as u32 });
        Str(self.spans.len() as u32)
    }

    pub fn count(&self) -> u32 {
        self.spans.len() as u32
    }

    pub fn get(&self, string: Str) -> &[u8] {
        self.spans.get(string.0.wrapping_sub(1) as usize).map_or(&[], |span| &self.bytes[span.range()])
    }
}

/// A run's strings: one buffer that is appended to, and compacted when enough of it is garbage.
#[derive(Clone, Debug)]
pub struct Strings {
    literals: Arc<Literals>,
    bytes: Vec<u8>,
    spans: Vec<Span>,
    free: Vec<u32>,
    /// Bytes that may still be added before the next collection.
    allowance: isize,
    numbered: Vec<Arc<[u8]>>,
    numbers: FxHashMap<Arc<[u8]>, u32>,
    numbered_bytes: usize,
}

impl Strings {
    pub(crate) fn new(literals: Arc<Literals>) -> Strings {
        Strings {
            literals,
            bytes: Vec::new(),
            spans: Vec::new(),
            free: Vec::new(),
            allowance: MIN_GARBAGE_BYTES as isize,
            numbered: Vec::new(),
            numbers: FxHashMap::default(),
            numbered_bytes: 0,
        }
    }

    /// A string's bytes; none for null.
    #[inline]
    pub fn get(&self, string: Str) -> &[u8] {
        match self.made(string) {
            Some(span) => &self.bytes[span.range()],
            None => self.literals.get(string),
        }
    }

    /// A new string, cut off at [`MAX_STRING_BYTES`].
    #[inline]
    pub fn add(&mut self, bytes: &[u8]) -> Str {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(&bytes[..bytes.len().min(MAX_STRING_BYTES)]);
        self.finish(start)
    }

    /// Gives nothing if the result would be too long.
    pub(crate) fn join(&mut self, a: Str, b: Str) -> Option<Str> {
        if a == Str::NULL || b == Str::NULL {
            return Some(Str(a.0 | b.0));
        }
        let start = self.bytes.len();
        for part in [a, b] {
            match self.made(part) {
                Some(span) => self.bytes.extend_from_within(span.range()),
                None => self.bytes.extend_from_slice(self.literals.get(part)),
            }
        }
        if self.bytes.len() - start > MAX_STRING_BYTES {
            self.bytes.truncate(start);
            return None;
        }
        Some(self.finish(start))
    }

    pub(crate) fn equal(&self, a: Str, b: Str) -> bool {
        a == b || (a != Str::NULL && b != Str::NULL && self.get(a) == self.get(b))
    }

    pub(crate) fn number_of(&mut self, string: Str) -> u32 {
        if string == Str::NULL {
            return 0;
        }
        if let Some(&number) = self.numbers.get(self.get(string)) {
            return number;
        }
        let bytes: Arc<[u8]> = self.get(string).into();
        self.numbered_bytes += bytes.len() + 4 * size_of_val(&bytes);
        self.numbered.push(bytes.clone());
        self.numbers.insert(bytes, self.numbered.len() as u32);
        self.numbered.len() as u32
    }

    pub(crate) fn numbered(&mut self, number: u32) -> Str {
        self.numbered
            .get(number.wrapping_sub(1) as usize)
            .cloned()
            .map_or(Str::NULL, |bytes| self.add(&bytes))
    }

    #[inline]
    pub(crate) fn wants_collection(&self) -> bool {
        self.allowance < 0
    }

    /// Keeps the strings whose ids stand among the roots, and returns the bytes that they take.
    pub(crate) fn collect<'a>(&mut self, roots: impl Iterator<Item = &'a [u32]>) -> usize {
        let mut live = vec![false; self.spans.len()];
        let mut scanned = 0;
        for words in roots {
            scanned += size_of_val(words);
            for word in words {
                if let Some(mark) = live.get_mut(word.wrapping_sub(MADE) as usize) {
                    *mark = true;
                }
            }
        }
        let mut survivors: Vec<usize> = (0..live.len()).filter(|&index| live[index]).collect();
        self.spans.truncate(survivors.last().map_or(0, |last| last + 1));
        self.free.clear();
        for index in (0..self.spans.len()).rev().filter(|&index| !live[index]) {
            self.spans[index] = Span::default();
            self.free.push(index as u32);
        }
        survivors.sort_unstable_by_key(|&index| self.spans[index].start);
        let mut end = 0;
        for index in survivors {
            let range = self.spans[index].range();
            let start = end;
            end += range.len();
            self.bytes.copy_within(range, start);
            self.spans[index] = Span { start: start as u32, end: end as u32 };
        }
        self.bytes.truncate(end);
        let kept = end + size_of_val(&self.spans[..]);
        self.allowance = (kept + scanned).max(MIN_GARBAGE_BYTES) as isize;
        kept + self.numbered_bytes
    }

    #[inline]
    fn made(&self, string: Str) -> Option<Span> {
        self.spans.get(string.0.wrapping_sub(MADE) as usize).copied()
    }

    #[inline]
    fn finish(&mut self, start: usize) -> Str {
        let span = Span { start: start as u32, end: self.bytes.len() as u32 };
        self.allowance -= (self.bytes.len() - start + size_of::<Span>()) as isize;
        let index = self.free.pop().unwrap_or_else(|| {
            self.spans.push(span);
            self.spans.len() as u32 - 1
        });
        self.spans[index as usize] = span;
        Str(MADE + index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn collection_keeps_only_what_is_rooted() {
        let mut strings = Strings::new(Arc::default());
        let ids = [&b"first"[..], b"second", b"third", b"fourth"].map(|bytes| strings.add(bytes));
        strings.collect([&[7, ids[2].0, ids[1].0][..]].into_iter());
        assert_eq!(strings.bytes, b"secondthird");
        let reused = strings.add(b"fifth");
        assert_eq!([ids[1], ids[2], reused].map(|id| strings.get(id)), [&b"second"[..], b"third", b"fifth"]);
        assert_eq!(strings.spans.len(), 3);
    }
}
