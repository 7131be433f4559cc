//! One instruction: an opcode, then parameters that each start with a type byte.

use super::Opcode;
use crate::reader::Reader;
use crate::{Error, Game};

const NEGATED: u16 = 0x8000;
/// More than a new script has locals to take.
const MOST_OPERANDS: usize = 64;
/// Its text has neither a type byte nor the usual length.
const SAVE_STRING_TO_DEBUG_FILE: u16 = 0x05B6;

/// A decoded instruction.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instruction {
    /// Where it starts in the file.
    pub offset: usize,
    /// Where the next one starts.
    pub end: usize,
    /// What it does.
    pub opcode: &'static Opcode,
    /// Whether its result as a condition is inverted.
    pub negated: bool,
    /// Its parameters.
    pub operands: Vec<Operand>,
}

/// A parameter of an instruction.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// An integer, a model or a label.
    Int(i32),
    /// A real number.
    Float(f32),
    /// A name or the label of a text.
    Text(String),
    /// A variable, or an element of the array that starts at it.
    Variable {
        /// The variable, or the array's first element.
        first: Variable,
        /// How many cells one value takes: 1 for a number, 2 or 4 for a string.
        cells: u8,
        /// Which element is meant.
        array: Option<Array>,
    },
}

/// A cell of four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable {
    /// Whose it is.
    pub scope: Scope,
    /// Its number, counted in cells.
    pub cell: u16,
}

/// Who can see a [`Variable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Every script.
    Global,
    /// The running script alone.
    Local,
}

/// The subscript of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Array {
    /// Holds the element's number.
    pub index: Variable,
    /// How many elements there are.
    pub length: u8,
}

impl Instruction {
    pub(super) fn read(reader: &mut Reader, game: Game) -> Result<Instruction, Error> {
        let start = *reader;
        let word = reader.u16()?;
        let number = word & !NEGATED;
        let opcode = Opcode::find(game, number)
            .ok_or_else(|| start.damaged(format!("{game} has no opcode {number:04X}")))?;
        let mut operands = Vec::with_capacity(opcode.parameters.into());
        if number == SAVE_STRING_TO_DEBUG_FILE {
            operands.push(Operand::Text(reader.name(128)?));
        }
        while operands.len() < opcode.parameters.into() {
            operands.push(Operand::read(reader, game)?);
        }
        if opcode.variadic {
            while reader.rest().first() != Some(&0) {
                if operands.len() == MOST_OPERANDS {
                    return Err(start.damaged(format!("it has more than {MOST_OPERANDS} parameters")));
                }
                operands.push(Operand::read(reader, game)?);
            }
            reader.u8()?;
        }
        let negated = word & NEGATED != 0;
        Ok(Instruction { offset: start.offset(), end: reader.offset(), opcode, negated, operands })
    }
}

impl Operand {
    fn read(reader: &mut Reader, game: Game) -> Result<Operand, Error> {
        use Scope::{Global, Local};
        let start = *reader;
        let (scope, cells, indexed) = match reader.u8()? {
            0x01 => return reader.i32().map(Operand::Int),
            0x02 => (Global, 1, false),
            0x03 => (Local, 1, false),
            0x04 => return Ok(Operand::Int(reader.u8()?.cast_signed().into())),
            0x05 => return Ok(Operand::Int(reader.i16()?.into())),
            0x06 if game == Game::Iii => return Ok(Operand::Float(f32::from(reader.i16()?) / 16.0)),
            0x06 => return reader.f32().map(Operand::Float),
            // These games' strings have no type byte, so that was the first letter.
            _ if game != Game::SanAndreas => {
                *reader = start;
                return reader.name(8).map(Operand::Text);
            }
            0x07 => (Global, 1, true),
            0x08 => (Local, 1, true),
            0x09 => return reader.name(8).map(Operand::Text),
            0x0A => (Global, 2, false),
            0x0B => (Local, 2, false),
            0x0C => (Global, 2, true),
            0x0D => (Local, 2, true),
            0x0E => {
                let length = reader.u8()?;
                return reader.name(length.into()).map(Operand::Text);
            }
            0x0F => return reader.name(16).map(Operand::Text),
            0x10 => (Global, 4, false),
            0x11 => (Local, 4, false),
            0x12 => (Global, 4, true),
            0x13 => (Local, 4, true),
            other => return Err(start.damaged(format!("no parameter has the type {other:02X}"))),
        };
        let first = Variable::at(scope, reader.u16()?);
        let array = indexed.then(|| Array::read(reader)).transpose()?;
        Ok(Operand::Variable { first, cells, array })
    }
}

impl Variable {
    /// Globals are written as byte offsets, and locals as numbers.
    fn at(scope: Scope, address: u16) -> Variable {
        Variable { scope, cell: if scope == Scope::Global { address / 4 } else { address } }
    }
}

impl Array {
    fn read(reader: &mut Reader) -> Result<Array, Error> {
        let (index, length, flags) = (reader.u16()?, reader.u8()?, reader.u8()?);
        let scope = if flags & 0x80 != 0 { Scope::Global } else { Scope::Local };
        Ok(Array { index: Variable::at(scope, index), length })
    }
}
