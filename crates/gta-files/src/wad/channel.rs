//! The encodings of one number over the frames of a block.

use super::resource::Resource;
use crate::Error;
use crate::reader::{Reader, le_float};

const RAW_FLOATS: u8 = 1;
const CONSTANT_FLOAT: u8 = 4;
const QUANTISED_FLOATS: u8 = 6;
const CONSTANT_ROTATION: u8 = 9;
const CONSTANT_INTEGER: u8 = 11;
const CONSTANT_VECTOR: u8 = 13;

/// One component of a track's value. It has at least one number.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    Constant(f32),
    Raw(&'a [[u8; 4]]),
    /// Whole numbers of `width` bits, the low bit first.
    Quantised {
        bits: &'a [u8],
        width: usize,
        count: usize,
        scale: f32,
        bias: f32,
    },
}

/// Appends a channel's columns, and says whether its type is known.
pub fn read<'a>(
    resource: &'a Resource,
    mut fields: Reader<'a>,
    columns: &mut Vec<Column<'a>>,
) -> Result<bool, Error> {
    let place = fields;
    let [_, _, _, _, _, encoding, _, _] = fields.array()?;
    let column = match encoding {
        CONSTANT_FLOAT => Column::Constant(fields.f32()?),
        CONSTANT_INTEGER => Column::Constant(fields.i32()? as f32),
        CONSTANT_ROTATION | CONSTANT_VECTOR => {
            let numbers =
                resource.follow(&mut fields)?.records(if encoding == CONSTANT_VECTOR { 3 } else { 4 })?;
            columns.extend(numbers.iter().map(|&number| Column::Constant(le_float(number))));
            return Ok(true);
        }
        RAW_FLOATS => Column::Raw(resource.list(&mut fields)?.rest().as_chunks().0),
        QUANTISED_FLOATS => {
            let data = resource.follow_unless_null(&mut fields)?;
            let (width, count, [scale, bias]) =
                (fields.u32()? as usize, fields.u32()? as usize, fields.floats()?);
            if width > 32 {
                return Err(
                    place.damaged(format!("a channel has numbers of {width} bits, and 32 is the most"))
                );
            }
            match data {
                _ if width == 0 => Column::Constant(bias),
                None => return Err(place.damaged("a channel's pointer is null")),
                Some(mut data) => {
                    let bits = data.bytes(count.saturating_mul(width).div_ceil(8))?;
                    Column::Quantised { bits, width, count, scale, bias }
                }
            }
        }
        _ => return Ok(false),
    };
    if column.count() == Some(0) {
        return Err(place.damaged("a channel has no values"));
    }
    columns.push(column);
    Ok(true)
}

impl Column<'_> {
    /// Of its frames; nothing for a constant.
    pub fn count(&self) -> Option<usize> {
        match *self {
            Column::Constant(_) => None,
            Column::Raw(numbers) => Some(numbers.len()),
            Column::Quantised { count, .. } => Some(count),
        }
    }

    /// The last number holds.
    #[inline]
    pub fn at(&self, frame: usize) -> f32 {
        match *self {
            Column::Constant(number) => number,
            Column::Raw(numbers) => le_float(numbers[frame.min(numbers.len() - 1)]),
            Column::Quantised { bits, width, count, scale, bias } => {
                let start = frame.min(count - 1) * width;
                let window =
                    bits[start / 8..].iter().take(5).rfold(0, |word, &byte| word << 8 | u64::from(byte));
                let whole = window >> (start % 8) & ((1 << width) - 1);
                (bias + whole as f32 * scale).clamp(f32::MIN, f32::MAX)
            }
        }
    }
}
