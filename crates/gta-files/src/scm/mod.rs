//! `main.scm`: the compiled mission script, which says when each cutscene plays and, before San
//! Andreas, who is in it.

mod header;
mod instruction;
mod opcode;
mod summary;
mod sweep;
#[cfg(test)]
mod tests;

pub use instruction::{Array, Instruction, Operand, Scope, Variable};
pub use opcode::Opcode;
pub use summary::Summary;
pub use sweep::{Block, Load};

use crate::reader::Reader;
use crate::{Error, Game};
use header::Header;

/// A script, with its tables read and its code divided into instructions.
#[derive(Clone, Debug)]
pub struct Script {
    file: String,
    bytes: Vec<u8>,
    header: Header,
    blocks: Vec<Block>,
}

impl Script {
    /// Whether the bytes start with a script's chain of segments.
    pub fn recognises(bytes: &[u8]) -> bool {
        header::recognises(bytes)
    }

    /// Only damaged tables are an error. Code that cannot be decoded is one of the
    /// [`problems`](Script::problems), and loses the rest of its block.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Script, Error> {
        if !Script::recognises(bytes) {
            return Err(Error::WrongFormat { file: file.into(), expected: "a mission script" });
        }
        let header = Header::parse(file, bytes)?;
        let blocks = sweep::blocks(file, bytes, &header);
        Ok(Script { file: file.into(), bytes: bytes.to_vec(), header, blocks })
    }

    /// The name it was parsed under.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The game it was compiled for.
    pub fn game(&self) -> Game {
        self.header.game
    }

    /// The name that a negative model number stands for.
    pub fn model_name(&self, model: i32) -> Option<&str> {
        let name = self.header.models.get(model.unsigned_abs() as usize)?;
        (model < 0).then_some(name)
    }

    /// The main code, then each mission.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Every cutscene load, block by block.
    pub fn loads(&self) -> impl Iterator<Item = &Load> {
        self.blocks.iter().flat_map(|block| &block.loads)
    }

    /// The places where decoding had to stop.
    pub fn problems(&self) -> impl Iterator<Item = &Error> {
        self.blocks.iter().filter_map(|block| block.problem.as_ref())
    }

    /// Decodes the instruction that starts at an offset of the file.
    pub fn instruction(&self, offset: usize) -> Result<Instruction, Error> {
        Instruction::read(&mut Reader::new(&self.file, &self.bytes).after(offset)?, self.game())
    }
}
