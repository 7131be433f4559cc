//! A cursor over little-endian bytes, whose errors name the file and the offset.

use crate::{Error, Id};
use std::ops::RangeInclusive;

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    file: &'a str,
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a str, bytes: &'a [u8]) -> Reader<'a> {
        Reader { file, bytes, offset: 0 }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    /// An error in the last `length` bytes that were read.
    pub fn damaged(&self, length: usize, cause: impl Into<String>) -> Error {
        Error::Damaged { file: self.file.into(), offset: self.offset - length, cause: cause.into() }
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        let rest = self.rest();
        let taken = rest.get(..length).ok_or_else(|| {
            self.damaged(0, format!("it ends too soon, with {} of the next {length} bytes", rest.len()))
        })?;
        self.offset += length;
        Ok(taken)
    }

    pub fn skip(&mut self, length: usize) -> Result<(), Error> {
        self.take(length).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        self.take(N).map(|bytes| std::array::from_fn(|index| bytes[index]))
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32, Error> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn f32(&mut self) -> Result<f32, Error> {
        self.array().map(f32::from_le_bytes).map(finite)
    }

    pub fn id(&mut self) -> Result<Id, Error> {
        self.array().map(|characters| Id::new(&characters))
    }

    /// Four zero bytes mean no rawcode.
    pub fn optional_id(&mut self) -> Result<Option<Id>, Error> {
        self.id().map(|id| (id.0 != 0).then_some(id))
    }

    pub fn string(&mut self) -> Result<String, Error> {
        let length = self.rest().iter().position(|&byte| byte == 0);
        let length = length.ok_or_else(|| self.damaged(0, "it ends in the middle of a text"))?;
        Ok(String::from_utf8_lossy(&self.take(length + 1)?[..length]).into_owned())
    }

    pub fn skip_strings(&mut self, count: usize) -> Result<(), Error> {
        (0..count).try_for_each(|_| self.string().map(drop))
    }

    pub fn several<T: Copy + Default, const N: usize>(
        &mut self,
        read: fn(&mut Self) -> Result<T, Error>,
    ) -> Result<[T; N], Error> {
        let mut values = [T::default(); N];
        for value in &mut values {
            *value = read(self)?;
        }
        Ok(values)
    }

    /// A field that only some versions have.
    pub fn when<T>(
        &mut self,
        present: bool,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        present.then(|| read(self)).transpose()
    }

    /// A count, then that many records. Memory grows with the records read, never with the count.
    pub fn list<T>(
        &mut self,
        what: &str,
        mut read: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let count = self.u32()? as usize;
        let left = self.rest().len();
        if count > left {
            return Err(self.damaged(4, format!("it counts {count} {what}, with only {left} bytes left")));
        }
        (0..count).map(|_| read(self)).collect()
    }

    pub fn magic(&mut self, magic: &[u8; 4]) -> Result<(), Error> {
        if self.array()? == *magic {
            return Ok(());
        }
        Err(self.damaged(4, format!("it should begin with \"{}\"", Id::new(magic))))
    }

    pub fn version(&mut self, supported: RangeInclusive<i32>) -> Result<i32, Error> {
        let version = self.i32()?;
        if supported.contains(&version) {
            return Ok(version);
        }
        let (first, last) = supported.into_inner();
        let supported = if first == last { first.to_string() } else { format!("{first} to {last}") };
        Err(Error::UnsupportedVersion { file: self.file.into(), version, supported })
    }

    pub fn end(&self) -> Result<(), Error> {
        match self.rest().len() {
            0 => Ok(()),
            left => Err(self.damaged(0, format!("{left} bytes follow its last record"))),
        }
    }
}

/// Zero in place of an infinity or a NaN.
pub(crate) fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Bytes;

    #[test]
    fn a_count_beyond_the_file_is_refused_where_it_stands() {
        let bytes = Bytes::new().ints(&[7, i32::MAX, 1]);
        let mut reader = Reader::new("a.doo", &bytes);
        reader.skip(4).unwrap();
        assert_eq!(
            reader.list("doodads", Reader::i32).unwrap_err().to_string(),
            "a.doo is damaged at byte 4: it counts 2147483647 doodads, with only 4 bytes left"
        );
    }

    #[test]
    fn floats_are_always_finite() {
        let bytes = Bytes::new().floats(&[f32::NAN, f32::NEG_INFINITY, 1.5]);
        assert_eq!(Reader::new("a", &bytes).several(Reader::f32), Ok([0.0, 0.0, 1.5]));
    }

    #[test]
    fn an_unsupported_version_names_the_supported_ones() {
        assert_eq!(
            Reader::new("a.w3e", &Bytes::new().ints(&[13])).version(11..=12).unwrap_err().to_string(),
            "a.w3e has the unsupported format version 13 (supported: 11 to 12)"
        );
    }
}
