//! The binary form: a big-endian PSO file, whose data is read through the schema that comes with it.

mod schema;

use super::value::{BYTES_PER_VALUE, DEEPEST, MOST_VALUES};
use super::{Name, Record, Value};
use crate::Error;
use crate::reader::{finite, until_nul};
use schema::{Block, Member, Schema, Section, Structure};

pub(super) const MAGIC: &[u8] = b"PSIN";

const BOOL: u8 = 0;
const I8: u8 = 1;
const U8: u8 = 2;
const I16: u8 = 3;
const U16: u8 = 4;
const I32: u8 = 5;
const U32: u8 = 6;
const FLOAT: u8 = 7;
const VECTOR2: u8 = 8;
const VECTOR3: u8 = 9;
const VECTOR4: u8 = 0x0A;
const STRING: u8 = 0x0B;
const STRUCTURE: u8 = 0x0C;
const ARRAY: u8 = 0x0D;
const ENUM: u8 = 0x0E;
const FLAGS: u8 = 0x0F;
const MAP: u8 = 0x10;
const ALIGNED_VECTOR: u8 = 0x14;
const WIDE_VECTOR: u8 = 0x15;
const HALF: u8 = 0x1E;
const I64: u8 = 0x20;

/// The subtype of an inline array that need not be full.
const PARTLY_USED: u8 = 1;

pub(super) fn read(file: &str, bytes: &[u8]) -> Result<Record, Error> {
    let schema = Schema::read(file, bytes)?;
    let mut walk = Walk { schema: &schema, data: schema.data, spent: 0, depth: 0 };
    walk.record(schema.root.kind, schema.root.offset)
}

struct Walk<'a> {
    schema: &'a Schema<'a>,
    data: Section<'a>,
    /// Of [`MOST_VALUES`].
    spent: usize,
    depth: usize,
}

impl<'a> Walk<'a> {
    fn structure(&self, kind: u32, at: usize) -> Result<&'a Structure, Error> {
        let missing = || self.data.damaged(at, format!("the schema lacks the type {}", Name::hashed(kind)));
        self.schema.structures.get(&kind).ok_or_else(missing)
    }

    fn spend(&mut self, values: usize, at: usize) -> Result<(), Error> {
        self.spent += values;
        if self.spent > MOST_VALUES {
            return Err(self.data.damaged(at, format!("it unfolds to more than {MOST_VALUES} values")));
        }
        Ok(())
    }

    fn record(&mut self, kind: u32, at: usize) -> Result<Record, Error> {
        let structure = self.structure(kind, at)?;
        self.spend(structure.members.len(), at)?;
        let mut fields = Vec::new();
        for member in &structure.members {
            if let Some(name) = &member.name {
                fields.push((name.clone(), self.value(structure, member, at + member.offset)?));
            }
        }
        Ok(Record { kind: Some(structure.name.clone()), fields, place: self.data.place(at) })
    }

    fn value(&mut self, owner: &Structure, member: &Member, at: usize) -> Result<Value, Error> {
        if self.depth == DEEPEST {
            let cause = format!("its pointers form a ring, or nest more than {DEEPEST} deep");
            return Err(self.data.damaged(at, cause));
        }
        self.depth += 1;
        let value = match member.kind {
            STRING => self.string(member, at),
            STRUCTURE | ARRAY | MAP => self.compound(owner, member, at),
            _ => scalar(self.data, member, at),
        };
        self.depth -= 1;
        value
    }

    /// The type of the block that it points into, and the place that it points at.
    fn pointer(&self, at: usize) -> Result<Option<Block>, Error> {
        let word = self.data.u32(at)? as usize;
        let Some(index) = (word & 0xFFF).checked_sub(1) else { return Ok(None) };
        let block = self.schema.blocks.get(index);
        let target = block.map(|block| Block { offset: block.offset.saturating_add(word >> 12), ..*block });
        let target = target.filter(|target| target.offset <= self.data.bytes.len());
        target.map(Some).ok_or_else(|| self.data.damaged(at, "a pointer leads out of the data"))
    }

    fn string(&mut self, member: &Member, at: usize) -> Result<Value, Error> {
        let bytes = match member.subtype {
            0 => self.data.slice(at, member.reference as usize >> 16)?,
            1..=3 => self.pointer(at)?.map_or(&[][..], |target| &self.data.bytes[target.offset..]),
            7 | 8 => return Ok(Value::Name(self.schema.name(self.data.u32(at)?))),
            _ => return Ok(unread(member)),
        };
        let text = until_nul(bytes);
        self.spend(text.len() / BYTES_PER_VALUE, at)?;
        Ok(Value::Name(Name::new(&text)))
    }

    fn compound(&mut self, owner: &Structure, member: &Member, at: usize) -> Result<Value, Error> {
        Ok(match (member.kind, member.subtype) {
            (STRUCTURE, 0) => Value::Record(self.record(member.reference, at)?),
            (STRUCTURE, 3 | 4) => match self.pointer(at)? {
                Some(target) => Value::Record(self.record(target.kind, target.offset)?),
                None => Value::Null,
            },
            (ARRAY, 0..=2 | 4) => self.array(owner, member, at)?,
            // Its pairs are an array of structures, eight bytes in.
            (MAP, 1) => match self.pointer(at + 8)? {
                Some(pairs) => self.records(pairs, self.data.u16(at + 16)?)?,
                None => Value::List(Vec::new()),
            },
            _ => unread(member),
        })
    }

    fn records(&mut self, first: Block, count: usize) -> Result<Value, Error> {
        let size = self.structure(first.kind, first.offset)?.size;
        self.data.slice(first.offset, size.saturating_mul(count))?;
        self.spend(count, first.offset)?;
        let records = (0..count).map(|index| self.record(first.kind, first.offset + index * size));
        records.map(|record| record.map(Value::Record)).collect::<Result<_, _>>().map(Value::List)
    }

    fn array(&mut self, owner: &Structure, member: &Member, at: usize) -> Result<Value, Error> {
        let element = self.element(owner, member, at)?;
        let (start, mut count) = match member.subtype {
            0 => match self.pointer(at)? {
                Some(first) if (element.kind, element.subtype, element.reference) == (STRUCTURE, 0, 0) => {
                    return self.records(first, self.data.u16(at + 8)?);
                }
                Some(first) => (first.offset, self.data.u16(at + 8)?),
                None => return Ok(Value::List(Vec::new())),
            },
            _ => (at, member.reference as usize >> 16),
        };
        let Some(size) = self.size(owner, element, at)? else { return Ok(unread(element)) };
        let bytes = self.data.slice(start, size.saturating_mul(count))?;
        self.spend(count, at)?;
        if (member.subtype, element.kind) == (PARTLY_USED, STRUCTURE) {
            self.spend(bytes.len() / BYTES_PER_VALUE, at)?;
            count = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last / size + 1);
        }
        let items = (0..count).map(|index| self.value(owner, element, start + index * size));
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn element<'b>(&self, owner: &'b Structure, array: &Member, at: usize) -> Result<&'b Member, Error> {
        let missing = || self.data.damaged(at, "the schema does not say what this array holds");
        owner.members.get(array.reference as usize & 0xFFFF).ok_or_else(missing)
    }

    /// Of one element of an array, if its layout is known.
    fn size<'b>(
        &self,
        owner: &'b Structure,
        mut element: &'b Member,
        at: usize,
    ) -> Result<Option<usize>, Error> {
        let mut repeats = 1_usize;
        for _ in 0..DEEPEST {
            let size = match (element.kind, element.subtype) {
                (ARRAY, 2 | 4) => {
                    repeats = repeats.saturating_mul(element.reference as usize >> 16);
                    element = self.element(owner, element, at)?;
                    continue;
                }
                (BOOL | I8 | U8, _) | (ENUM | FLAGS, 2) => 1,
                (I16 | U16 | HALF, _) | (ENUM | FLAGS, 1) => 2,
                (I32 | U32 | FLOAT, _) | (ENUM | FLAGS, 0) | (STRING, 7 | 8) => 4,
                (VECTOR2 | I64, _) | (STRING, 1 | 2) | (STRUCTURE, 3 | 4) => 8,
                (VECTOR3 | VECTOR4 | ALIGNED_VECTOR | WIDE_VECTOR, _) | (STRING, 3) | (ARRAY, 0) => 16,
                (MAP, 1) => 24,
                (STRING, 0) => element.reference as usize >> 16,
                (STRUCTURE, 0) => self.structure(element.reference, at)?.size,
                _ => break,
            };
            return Ok(Some(repeats.saturating_mul(size)));
        }
        Ok(None)
    }
}

fn unread(member: &Member) -> Value {
    Value::Unread { unread: [member.kind, member.subtype] }
}

fn scalar(data: Section, member: &Member, at: usize) -> Result<Value, Error> {
    let float = |at| data.u32(at).map(f32::from_bits);
    let vector = |count| (0..count).map(|index| float(at + index * 4).map(finite)).collect::<Result<_, _>>();
    Ok(match (member.kind, member.subtype) {
        (BOOL, _) => Value::Bool(data.array(at)? != [0]),
        (I8, _) | (ENUM, 2) => Value::Integer(i8::from_be_bytes(data.array(at)?).into()),
        (U8, _) | (FLAGS, 2) => Value::Integer(u8::from_be_bytes(data.array(at)?).into()),
        (I16, _) | (ENUM, 1) => Value::Integer(i16::from_be_bytes(data.array(at)?).into()),
        (U16, _) | (FLAGS, 1) => Value::Integer(u16::from_be_bytes(data.array(at)?).into()),
        (I32, _) | (ENUM, 0) => Value::Integer(i32::from_be_bytes(data.array(at)?).into()),
        (U32, _) | (FLAGS, 0) => Value::Integer(data.u32(at)?.into()),
        (I64, _) => Value::Integer(i64::from_be_bytes(data.array(at)?)),
        (HALF, _) => Value::real(half(u16::from_be_bytes(data.array(at)?))),
        (FLOAT, _) => Value::real(float(at)?),
        (VECTOR2, _) => Value::Vector(vector(2)?),
        (VECTOR3 | ALIGNED_VECTOR | WIDE_VECTOR, _) => Value::Vector(vector(3)?),
        (VECTOR4, _) => Value::Vector(vector(4)?),
        _ => unread(member),
    })
}

/// An IEEE 754 float of 16 bits. An infinity gives NaN too.
fn half(bits: u16) -> f32 {
    const IMPLIED_ONE: u16 = 1 << 10;
    let fraction = bits % IMPLIED_ONE;
    let steps = match (bits >> 10) & 31 {
        0 => u64::from(fraction),
        31 => return f32::NAN,
        exponent => u64::from(IMPLIED_ONE + fraction) << (exponent - 1),
    };
    let size = steps as f32 / (1 << 24) as f32;
    if bits >> 15 == 0 { size } else { -size }
}
