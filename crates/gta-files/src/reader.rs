//! Little-endian reading that says where a file went wrong.

use crate::Error;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    file: &'a str,
    rest: &'a [u8],
    /// Of `rest`, from the start of the file.
    offset: usize,
}

macro_rules! numbers {
    ($($name:ident)*) => {$(
        #[inline]
        pub fn $name(&mut self) -> Result<$name, Error> {
            self.array().map($name::from_le_bytes)
        }
    )*};
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a str, bytes: &'a [u8]) -> Reader<'a> {
        Reader { file, rest: bytes, offset: 0 }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[cold]
    pub fn damaged(&self, cause: impl Into<String>) -> Error {
        Error::Damaged { file: self.file.into(), offset: self.offset, cause: cause.into() }
    }

    #[inline]
    pub fn bytes(&mut self, length: usize) -> Result<&'a [u8], Error> {
        let Some((taken, rest)) = self.rest.split_at_checked(length) else {
            return Err(
                self.damaged(format!("it is cut off, with {} of {length} bytes left", self.rest.len()))
            );
        };
        (self.rest, self.offset) = (rest, self.offset + length);
        Ok(taken)
    }

    /// A reader that starts some bytes later.
    pub fn after(mut self, length: usize) -> Result<Reader<'a>, Error> {
        self.bytes(length)?;
        Ok(self)
    }

    /// The next bytes, as a reader of their own.
    pub fn section(&mut self, length: usize) -> Result<Reader<'a>, Error> {
        let start = *self;
        Ok(Reader { rest: self.bytes(length)?, ..start })
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        Ok(self.records::<N>(1)?[0])
    }

    /// Checks the count against what is left before anything is allocated for it.
    #[inline]
    pub fn records<const N: usize>(&mut self, count: usize) -> Result<&'a [[u8; N]], Error> {
        Ok(self.bytes(count.saturating_mul(N))?.as_chunks().0)
    }

    numbers!(u8 u16 i16 u32 i32);

    /// One that is not finite reads as zero.
    #[inline]
    pub fn f32(&mut self) -> Result<f32, Error> {
        self.array().map(le_float)
    }

    /// A key's time. Zero may stand in for any other number, but here it would move the key.
    pub fn time(&mut self) -> Result<f32, Error> {
        let start = *self;
        let time = self.array().map(f32::from_le_bytes)?;
        if time.is_finite() { Ok(time) } else { Err(start.damaged("a key's time is not a number")) }
    }

    pub fn floats<const N: usize>(&mut self) -> Result<[f32; N], Error> {
        let words = self.records::<4>(N)?;
        Ok(std::array::from_fn(|index| le_float(words[index])))
    }

    /// A field of fixed length; what follows its NUL is ignored.
    pub fn name(&mut self, length: usize) -> Result<String, Error> {
        self.bytes(length).map(until_nul)
    }
}

#[inline]
pub(crate) fn finite(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}

/// One that is not finite reads as zero.
#[inline]
pub(crate) fn le_float(bytes: [u8; 4]) -> f32 {
    finite(f32::from_le_bytes(bytes))
}

pub(crate) fn until_nul(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}
