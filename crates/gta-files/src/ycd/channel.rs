//! The nine ways in which a channel stores its values.

use super::tracks::remaining_component;
use crate::Error;
use crate::reader::{Reader, finite};

/// The names are those of the XML form.
#[derive(Clone, Copy, Debug)]
pub(super) enum Encoding {
    StaticQuaternion,
    StaticVector3,
    StaticFloat,
    RawFloat,
    QuantizeFloat,
    IndirectQuantizeFloat,
    LinearFloat,
    /// No values: it names the component that a rotation leaves out.
    CachedQuaternion1,
    /// No values: it marks a rotation that stores all four components.
    CachedQuaternion2,
}

impl Encoding {
    /// In the order in which a block stores them.
    pub const ALL: [Encoding; 9] = [
        Encoding::StaticQuaternion,
        Encoding::StaticVector3,
        Encoding::StaticFloat,
        Encoding::RawFloat,
        Encoding::QuantizeFloat,
        Encoding::IndirectQuantizeFloat,
        Encoding::LinearFloat,
        Encoding::CachedQuaternion1,
        Encoding::CachedQuaternion2,
    ];
}

/// Reads a block's channels in turn.
pub(super) struct Decoder<'a> {
    pub parameters: Reader<'a>,
    /// One row of packed numbers for each frame.
    pub rows: Reader<'a>,
    pub frames: usize,
    pub row_bytes: usize,
    /// How often a linear channel starts afresh.
    pub chunk_frames: usize,
    /// The bit of a row at which the next channel's number starts.
    pub column: usize,
}

impl<'a> Decoder<'a> {
    /// For each component of the next channel, its one value or its value at each frame.
    pub fn next(&mut self, encoding: Encoding) -> Result<Vec<Vec<f32>>, Error> {
        let constants = |values: &[f32]| values.iter().map(|&value| vec![value]).collect();
        Ok(match encoding {
            Encoding::StaticQuaternion => {
                let [x, y, z] = self.parameters.floats()?;
                constants(&[x, y, z, remaining_component(&[x, y, z])])
            }
            Encoding::StaticVector3 => constants(&self.parameters.floats::<3>()?),
            Encoding::StaticFloat => constants(&self.parameters.floats::<1>()?),
            Encoding::RawFloat => vec![self.numbers(32)?.map(|bits| finite(f32::from_bits(bits))).collect()],
            Encoding::QuantizeFloat => {
                let (width, scale) = (self.width(Reader::u32)?, self.scale()?);
                vec![self.numbers(width)?.map(|number| scale.apply(number.into())).collect()]
            }
            Encoding::IndirectQuantizeFloat => vec![self.indirect()?],
            Encoding::LinearFloat => vec![self.linear()?],
            Encoding::CachedQuaternion1 | Encoding::CachedQuaternion2 => Vec::new(),
        })
    }

    fn indirect(&mut self) -> Result<Vec<f32>, Error> {
        let (index_width, value_width) = (self.width(Reader::u32)?, self.width(Reader::u32)?);
        let (words, scale) = (self.parameters.u32()? as usize, self.scale()?);
        let table = self.parameters.section(words.saturating_mul(4))?;
        let value = |index: u32| {
            let number = bits(table.rest(), (index as usize).saturating_mul(value_width), value_width);
            let missing = || table.damaged(format!("a channel's table has no value number {index}"));
            number.map(|number| scale.apply(number.into())).ok_or_else(missing)
        };
        self.numbers(index_width)?.map(value).collect()
    }

    /// Chunks of frames, each a first value and then the changes to its slope.
    fn linear(&mut self) -> Result<Vec<f32>, Error> {
        const PARAMETER_WORDS: usize = 4;
        let place = self.parameters;
        let words = self.parameters.u32()? as usize;
        let offset_width = self.width(Reader::u8)?;
        let value_width = self.width(Reader::u8)?;
        let low_width = self.width(Reader::u8)?;
        self.parameters.u8()?;
        let scale = self.scale()?;
        let stream = self.parameters.bytes(words.saturating_sub(PARAMETER_WORDS).saturating_mul(4))?;
        if self.chunk_frames == 0 {
            return Err(place.damaged("a linear channel has chunks of no frames"));
        }
        let chunks = self.frames.div_ceil(self.chunk_frames);
        let decode = || {
            let mut values = Vec::with_capacity(self.frames);
            let mut changes = Changes { stream, position: 0, low_width, bits_left: 8 * stream.len() };
            for chunk in 0..chunks {
                let offset = bits(stream, chunk * offset_width, offset_width)? as usize;
                changes.position = offset.checked_add(chunks * (offset_width + value_width))?;
                let first = bits(stream, chunks * offset_width + chunk * value_width, value_width)?;
                let (mut value, mut slope) = (f64::from(first), 0.0);
                values.push(scale.apply(value));
                for _ in 1..self.chunk_frames.min(self.frames - chunk * self.chunk_frames) {
                    slope += changes.next()?;
                    value += slope;
                    values.push(scale.apply(value));
                }
            }
            Some(values)
        };
        decode().ok_or_else(|| place.damaged("a linear channel ends before its last frame"))
    }

    /// The next column of the rows.
    fn numbers(&mut self, width: usize) -> Result<impl Iterator<Item = u32>, Error> {
        let (rows, column, row_bits) = (self.rows.rest(), self.column, 8 * self.row_bytes);
        self.column += width;
        if self.column > row_bits {
            return Err(self.rows.damaged(format!("the channels need more than a row's {row_bits} bits")));
        }
        Ok((0..self.frames).map(move |frame| bits(rows, frame * row_bits + column, width).unwrap_or(0)))
    }

    fn scale(&mut self) -> Result<Scale, Error> {
        let [step, bias] = self.parameters.floats()?.map(f64::from);
        Ok(Scale { step, bias })
    }

    fn width<T: Into<u32>>(&mut self, read: fn(&mut Reader<'a>) -> Result<T, Error>) -> Result<usize, Error> {
        let place = self.parameters;
        match read(&mut self.parameters)?.into() {
            width @ ..=32 => Ok(width as usize),
            width => Err(place.damaged(format!("a channel has numbers of {width} bits, and 32 is the most"))),
        }
    }
}

#[derive(Clone, Copy)]
struct Scale {
    step: f64,
    bias: f64,
}

impl Scale {
    fn apply(self, number: f64) -> f32 {
        ((self.bias + number * self.step) as f32).clamp(f32::MIN, f32::MAX)
    }
}

/// Rice-coded numbers: low bits, the rest as a run of zeros and a one, and a sign unless it is zero.
struct Changes<'a> {
    stream: &'a [u8],
    position: usize,
    low_width: usize,
    /// Keeps chunks that overlap from reading one long run of zeros again and again.
    bits_left: usize,
}

impl Changes<'_> {
    fn take(&mut self, width: usize) -> Option<u32> {
        let number = bits(self.stream, self.position, width)?;
        self.bits_left = self.bits_left.checked_sub(width)?;
        self.position += width;
        Some(number)
    }

    fn next(&mut self) -> Option<f64> {
        let mut size = u64::from(self.take(self.low_width)?);
        while self.take(1)? == 0 {
            size += 1 << self.low_width;
        }
        Some(if size != 0 && self.take(1)? == 1 { -(size as f64) } else { size as f64 })
    }
}

/// A number of up to 32 bits, low bit first.
#[inline]
fn bits(bytes: &[u8], position: usize, width: usize) -> Option<u32> {
    let span = bytes.get(position / 8..position.checked_add(width)?.div_ceil(8))?;
    let word = span.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    Some((word >> (position % 8) & ((1 << width) - 1)) as u32)
}
