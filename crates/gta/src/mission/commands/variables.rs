//! Assignment, arithmetic and comparison. The games have an opcode for each mix of global, local and
//! constant, which the parameters' own type bytes make equivalent.

use super::Outcome;
use crate::mission::run::{FRAMES_PER_SECOND, Run};
use gta_files::scm::Instruction;

/// The "timed" commands scale by a frame's length in fiftieths of a second.
const TIME_STEP: f32 = 50.0 / FRAMES_PER_SECOND as f32;

impl Run {
    pub(super) fn assignment(&mut self, at: &Instruction) -> Option<Outcome> {
        match at.opcode.number {
            0x0004..=0x0007 | 0x0084..=0x008B | 0x04AE | 0x04AF => self.set_int(at, 0, self.int(at, 1)),
            0x05A9 | 0x05AA | 0x06D1 | 0x06D2 => self.set_text(at, 0, &self.text(at, 1)),
            _ => return None,
        }
        Some(Outcome::Done)
    }

    pub(super) fn arithmetic(&mut self, at: &Instruction) -> Option<Outcome> {
        match at.opcode.number {
            0x0008..=0x000B | 0x0058..=0x005F => self.combine(at, i32::wrapping_add, |a, b| a + b),
            0x000C..=0x000F | 0x0060..=0x0067 => self.combine(at, i32::wrapping_sub, |a, b| a - b),
            0x0010..=0x0013 | 0x0068..=0x006F => self.combine(at, i32::wrapping_mul, |a, b| a * b),
            0x0014..=0x0017 | 0x0070..=0x0077 => {
                self.combine(at, |a, b| a.checked_div(b).unwrap_or(0), |a, b| a / b);
            }
            0x0078..=0x007D => self.set_float(at, 0, self.float(at, 0) + self.float(at, 1) * TIME_STEP),
            0x007E..=0x0083 => self.set_float(at, 0, self.float(at, 0) - self.float(at, 1) * TIME_STEP),
            0x008C | 0x008E | 0x0090 | 0x0092 => self.set_int(at, 0, self.float(at, 1) as i32),
            0x008D | 0x008F | 0x0091 | 0x0093 => self.set_float(at, 0, self.int(at, 1) as f32),
            0x0094 | 0x0095 => self.set_int(at, 0, self.int(at, 0).wrapping_abs()),
            0x0096 | 0x0097 => self.set_float(at, 0, self.float(at, 0).abs()),
            0x08BA..=0x08BF => self.set_int(at, 0, self.int(at, 0) | self.bit(at)),
            0x08C0..=0x08C5 => self.set_int(at, 0, self.int(at, 0) & !self.bit(at)),
            0x098B | 0x098C => self.set_text(at, 2, &(self.text(at, 0) + &self.text(at, 1))),
            _ => return None,
        }
        Some(Outcome::Done)
    }

    pub(super) fn comparison(&self, at: &Instruction) -> Option<Outcome> {
        Some(Outcome::Condition(match at.opcode.number {
            0x0018..=0x001F | 0x04B0..=0x04B3 => self.int(at, 0) > self.int(at, 1),
            0x0020..=0x0027 => self.float(at, 0) > self.float(at, 1),
            0x0028..=0x002F | 0x04B4..=0x04B7 => self.int(at, 0) >= self.int(at, 1),
            0x0030..=0x0037 => self.float(at, 0) >= self.float(at, 1),
            0x0038..=0x003C | 0x04A3 | 0x04A4 | 0x07D6 => self.int(at, 0) == self.int(at, 1),
            0x0042..=0x0046 | 0x07D7 => self.float(at, 0) == self.float(at, 1),
            0x05AD | 0x05AE | 0x08F9 | 0x08FA => self.name(at, 0) == self.name(at, 1),
            0x0844..=0x0847 => self.text(at, 0).is_empty(),
            0x08B4..=0x08B9 => self.int(at, 0) & self.bit(at) != 0,
            _ => return None,
        }))
    }

    /// Even opcodes work on integers, and odd ones on floats.
    fn combine(&mut self, at: &Instruction, ints: fn(i32, i32) -> i32, floats: fn(f32, f32) -> f32) {
        if at.opcode.number.is_multiple_of(2) {
            self.set_int(at, 0, ints(self.int(at, 0), self.int(at, 1)));
        } else {
            self.set_float(at, 0, floats(self.float(at, 0), self.float(at, 1)));
        }
    }

    fn bit(&self, at: &Instruction) -> i32 {
        1i32.wrapping_shl(self.int(at, 1).cast_unsigned())
    }
}
