//! Long arrays of numbers, as strings.

use super::fault::{Fault, Outcome, require};
use super::stored::Reader;
use super::values::{bounded, tame};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::io::Read;

const DEFLATED: &str = "zlib:";
/// Less is not worth setting a compressor up for.
const FEWEST_DEFLATED: usize = 128;

/// Little-endian numbers in base64. After the prefix `zlib:`, the base64 is of a zlib stream of them.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Packed(String);

/// What can be packed.
pub trait Element: Sized {
    const SIZE: usize;

    fn put(self, bytes: &mut Vec<u8>);

    /// From `SIZE` bytes.
    fn get(bytes: &[u8]) -> Self;

    fn check(&self) -> Outcome {
        Ok(())
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Element for $type {
            const SIZE: usize = size_of::<$type>();

            fn put(self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }

            fn get(bytes: &[u8]) -> $type {
                <$type>::from_le_bytes(bytes.try_into().unwrap_or_default())
            }
        }
    )*};
}

integers!(u8 u32 u64);

impl Element for f32 {
    const SIZE: usize = 4;

    fn put(self, bytes: &mut Vec<u8>) {
        tame(self).to_bits().put(bytes);
    }

    fn get(bytes: &[u8]) -> f32 {
        f32::from_bits(u32::get(bytes))
    }

    fn check(&self) -> Outcome {
        bounded((*self).into())
    }
}

impl<T: Element, const N: usize> Element for [T; N] {
    const SIZE: usize = T::SIZE * N;

    fn put(self, bytes: &mut Vec<u8>) {
        self.into_iter().for_each(|element| element.put(bytes));
    }

    fn get(bytes: &[u8]) -> [T; N] {
        std::array::from_fn(|index| T::get(&bytes[index * T::SIZE..][..T::SIZE]))
    }

    fn check(&self) -> Outcome {
        self.iter().try_for_each(T::check)
    }
}

fn bytes_of<T: Element>(elements: impl IntoIterator<Item = T>) -> Vec<u8> {
    let mut bytes = Vec::new();
    elements.into_iter().for_each(|element| element.put(&mut bytes));
    bytes
}

impl Packed {
    /// For numbers that hardly repeat, where deflating takes long and saves little.
    pub fn plain<T: Element>(elements: impl IntoIterator<Item = T>) -> Packed {
        Packed(BASE64_STANDARD.encode(bytes_of(elements)))
    }

    pub fn deflated<T: Element>(elements: impl IntoIterator<Item = T>) -> Packed {
        let (bytes, mut stream) = (bytes_of(elements), Vec::new());
        let is_shorter = bytes.len() >= FEWEST_DEFLATED
            && ZlibEncoder::new(&*bytes, Compression::fast())
                .read_to_end(&mut stream)
                .is_ok_and(|it| it < bytes.len());
        let (prefix, bytes) = if is_shorter { (DEFLATED, stream) } else { ("", bytes) };
        Packed(prefix.to_owned() + &BASE64_STANDARD.encode(bytes))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The elements of a field, however many there are.
    pub fn all<T: Element>(&self, field: &str, reader: &mut Reader) -> Outcome<Vec<T>> {
        let bytes = self.bytes(reader).map_err(|fault| fault.within(field))?;
        let (length, size) = (bytes.len(), T::SIZE);
        require(
            length % size == 0,
            field,
            format_args!("{length} bytes are no whole number of items of {size}"),
        )?;
        let elements = Vec::from_iter(bytes.chunks_exact(size).map(T::get));
        super::fault::each(field, &elements, T::check)?;
        Ok(elements)
    }

    /// Those of a field that goes with another of so many.
    pub fn exactly<T: Element>(&self, count: usize, field: &str, reader: &mut Reader) -> Outcome<Vec<T>> {
        let elements = self.all(field, reader)?;
        require(
            elements.len() == count,
            field,
            format_args!("it has {} items, and not {count}", elements.len()),
        )?;
        Ok(elements)
    }

    fn bytes(&self, reader: &mut Reader) -> Outcome<Vec<u8>> {
        let Some(text) = self.0.strip_prefix(DEFLATED) else { return decode(&self.0) };
        let stream = decode(text)?;
        let mut bytes = Vec::new();
        // Each is held as bytes, as elements, and in what is built of those.
        let mut inflating = ZlibDecoder::new(&*stream).take(reader.bytes_left() as u64 / 3 + 1);
        inflating
            .read_to_end(&mut bytes)
            .map_err(|cause| Fault::new(format!("its zlib stream is damaged: {cause}")))?;
        reader.spend(if inflating.limit() == 0 { usize::MAX } else { bytes.len() })?;
        Ok(bytes)
    }
}

pub fn decode(text: &str) -> Outcome<Vec<u8>> {
    BASE64_STANDARD.decode(text).map_err(|cause| Fault::new(format!("it is not base64: {cause}")))
}
