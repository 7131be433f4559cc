//! Variables: untyped cells of four bytes, which start at zero.

use super::run::Run;
use glam::Vec3;
use gta_files::scm::{Instruction, Operand, Scope, Variable};
use std::collections::BTreeMap;
use std::time::Duration;

/// Sparse, since a scene touches few of a script's thousands of variables and is copied often.
#[derive(Clone, Default)]
pub struct Cells(BTreeMap<u16, i32>);

impl Cells {
    pub fn get(&self, cell: u16) -> i32 {
        self.0.get(&cell).copied().unwrap_or(0)
    }

    pub fn set(&mut self, cell: u16, value: i32) {
        self.0.insert(cell, value);
    }
}

/// A parameter that is missing or of the wrong kind reads as zero, and what is written to it is lost.
impl Run {
    fn cells(&self, scope: Scope) -> &Cells {
        match scope {
            Scope::Global => &self.globals,
            Scope::Local => &self.thread.locals,
        }
    }

    /// The cells that hold a parameter's value.
    fn place(&self, at: &Instruction, index: usize) -> impl Iterator<Item = Variable> + use<> {
        let start = match at.operands.get(index) {
            Some(&Operand::Variable { first, cells, array }) => {
                let element = array.map_or(0, |array| self.cells(array.index.scope).get(array.index.cell));
                let cell = i64::from(first.cell) + i64::from(element) * i64::from(cells);
                u16::try_from(cell).ok().map(|cell| (first.scope, cell..cell.saturating_add(cells.into())))
            }
            _ => None,
        };
        start.into_iter().flat_map(|(scope, cells)| cells.map(move |cell| Variable { scope, cell }))
    }

    fn store(&mut self, Variable { scope, cell }: Variable, value: i32) {
        self.thread.headway.busy |= self.cells(scope).get(cell) != value;
        match scope {
            Scope::Global => self.globals.set(cell, value),
            Scope::Local => self.thread.locals.set(cell, value),
        }
    }

    pub fn int(&self, at: &Instruction, index: usize) -> i32 {
        match at.operands.get(index) {
            Some(Operand::Int(value)) => *value,
            Some(Operand::Float(value)) => value.to_bits().cast_signed(),
            _ => self.place(at, index).next().map_or(0, |place| self.cells(place.scope).get(place.cell)),
        }
    }

    pub fn float(&self, at: &Instruction, index: usize) -> f32 {
        let value = f32::from_bits(self.int(at, index).cast_unsigned());
        if value.is_finite() { value } else { 0.0 }
    }

    pub fn flag(&self, at: &Instruction, index: usize) -> bool {
        self.int(at, index) != 0
    }

    pub fn span(&self, at: &Instruction, index: usize) -> Duration {
        Duration::from_millis(self.int(at, index).try_into().unwrap_or(0))
    }

    pub fn point(&self, at: &Instruction, first: usize) -> Vec3 {
        Vec3::from_array([0, 1, 2].map(|axis| self.float(at, first + axis)))
    }

    pub fn text(&self, at: &Instruction, index: usize) -> String {
        if let Some(Operand::Text(text)) = at.operands.get(index) {
            return text.clone();
        }
        let words = self.place(at, index).map(|place| self.cells(place.scope).get(place.cell));
        let bytes: Vec<u8> = words.flat_map(i32::to_le_bytes).take_while(|&byte| byte != 0).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Models, animations and cutscenes are named in any case.
    pub fn name(&self, at: &Instruction, index: usize) -> String {
        self.text(at, index).to_ascii_lowercase()
    }

    pub fn set_int(&mut self, at: &Instruction, index: usize, value: i32) {
        if let Some(place) = self.place(at, index).next() {
            self.store(place, value);
        }
    }

    pub fn set_float(&mut self, at: &Instruction, index: usize, value: f32) {
        self.set_int(at, index, value.to_bits().cast_signed());
    }

    pub fn set_text(&mut self, at: &Instruction, index: usize, text: &str) {
        let mut bytes = text.bytes();
        for place in self.place(at, index) {
            self.store(place, i32::from_le_bytes(std::array::from_fn(|_| bytes.next().unwrap_or(0))));
        }
    }
}
