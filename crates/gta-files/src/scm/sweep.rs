//! Decodes all code in file order, which finds every cutscene without running anything.

use super::header::Header;
use super::{Instruction, Operand};
use crate::reader::Reader;
use crate::{Error, Game};
use serde::Serialize;
use std::collections::BTreeSet;
use std::ops::Range;

const GOTO: u16 = 0x0002;
const TERMINATE_THIS_SCRIPT: u16 = 0x004E;
const RETURN: u16 = 0x0051;
const LOAD_CUTSCENE: u16 = 0x02E4;
const SCRIPT_NAME: u16 = 0x03A4;
/// The commands whose first parameter is a label.
const BRANCHES: [u16; 5] = [GOTO, 0x004C, 0x004D, 0x004F, 0x0050];

/// The main code, or one mission.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Block {
    /// Where it lies in the file. A mission's negative labels count from its start.
    pub range: Range<usize>,
    /// The first name that it gives itself.
    pub name: Option<String>,
    /// Where each of its instructions starts.
    pub instructions: Vec<usize>,
    /// The cutscenes that it loads.
    pub loads: Vec<Load>,
    /// Why the rest of it could not be decoded.
    pub problem: Option<Error>,
}

/// A place where a cutscene is loaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Load {
    /// In lower case. Absent where a variable holds it.
    pub name: Option<String>,
    /// Where the instruction starts in the file.
    pub offset: usize,
}

pub(super) fn blocks(file: &str, bytes: &[u8], header: &Header) -> Vec<Block> {
    let starts = || std::iter::once(header.code_start).chain(header.missions.iter().copied());
    // Each block ends where another starts, so no byte is decoded twice whatever the table says.
    let bounds: BTreeSet<usize> = starts().collect();
    let mut seen = BTreeSet::new();
    starts()
        .map(|start| {
            let next = bounds.range(start..).nth(1).map_or(bytes.len(), |&next| next.min(bytes.len()));
            let end = if seen.insert(start) { next.max(start) } else { start };
            let mut block = Block { range: start..end, ..Block::default() };
            block.problem = block.sweep(Reader::new(file, &bytes[..end.min(bytes.len())]), header.game).err();
            block
        })
        .collect()
}

impl Block {
    /// The offset in the file that a label in this block's code stands for.
    pub fn resolve(&self, label: i32) -> usize {
        label.unsigned_abs() as usize + if label < 0 { self.range.start } else { 0 }
    }

    fn sweep(&mut self, mut reader: Reader, game: Game) -> Result<(), Error> {
        reader.bytes(self.range.start)?;
        let mut furthest_label = 0;
        // Where the code may have ended: nothing so far runs on or jumps past this point.
        let mut closed_at = None;
        while !reader.rest().is_empty() {
            let instruction = match Instruction::read(&mut reader, game) {
                Ok(instruction) => instruction,
                Err(error) => {
                    // What follows the code is a compiler's debug footer.
                    self.instructions.truncate(closed_at.ok_or(error)?);
                    break;
                }
            };
            let number = instruction.opcode.number;
            match (number, instruction.operands.first()) {
                (LOAD_CUTSCENE, operand) => {
                    self.loads.push(Load { name: literal(operand), offset: instruction.offset });
                    closed_at = None;
                }
                (SCRIPT_NAME, operand) => self.name = self.name.take().or(literal(operand)),
                (_, Some(&Operand::Int(label))) if BRANCHES.contains(&number) => {
                    let target = self.resolve(label);
                    if self.range.contains(&target) {
                        furthest_label = furthest_label.max(target);
                    }
                }
                _ => {}
            }
            self.instructions.push(instruction.offset);
            if furthest_label >= instruction.end {
                closed_at = None;
            } else if matches!(number, GOTO | TERMINATE_THIS_SCRIPT | RETURN) {
                closed_at = Some(self.instructions.len());
            }
        }
        Ok(())
    }
}

fn literal(operand: Option<&Operand>) -> Option<String> {
    match operand? {
        Operand::Text(text) => Some(text.to_ascii_lowercase()),
        _ => None,
    }
}
