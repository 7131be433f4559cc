//! What each game's opcodes are called and how many parameters they take. Instructions carry no
//! length, so nothing can be decoded without this.

use crate::Game;
use std::sync::LazyLock;

/// A command, as one game has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opcode {
    /// Its number, without the bit that negates a condition.
    pub number: u16,
    /// Such as `LOAD_CUTSCENE`.
    pub name: &'static str,
    /// How many parameters it always has.
    pub parameters: u8,
    /// How many of those, at the end, are variables that it writes.
    pub outputs: u8,
    /// Whether a list of any length follows the parameters.
    pub variadic: bool,
    /// Whether it gives a result for a conditional jump.
    pub condition: bool,
}

/// By number, then by game.
static TABLE: LazyLock<Vec<[Option<Opcode>; 3]>> = LazyLock::new(|| {
    let mut table = Vec::new();
    for row in include_str!("opcodes.txt").lines().filter(|row| !row.starts_with('#')) {
        let [number, name, games @ ..] = &row.split(' ').collect::<Vec<_>>()[..] else { continue };
        let number = u16::from_str_radix(number, 16).expect("the table's opcodes are hexadecimal");
        table.resize(table.len().max(usize::from(number) + 1), [None; 3]);
        for (slot, shape) in table[usize::from(number)].iter_mut().zip(games) {
            *slot = slot.or(Opcode::with_shape(number, name, shape));
        }
    }
    table
});

impl Opcode {
    /// The game's command of that number, if it has one.
    pub fn find(game: Game, number: u16) -> Option<&'static Opcode> {
        let [iii, vice_city, san_andreas] = TABLE.get(usize::from(number))?;
        match game {
            Game::Iii => iii.as_ref(),
            Game::ViceCity => vice_city.as_ref(),
            Game::SanAndreas => san_andreas.as_ref(),
            Game::Iv | Game::V => None,
        }
    }

    fn with_shape(number: u16, name: &'static str, shape: &str) -> Option<Opcode> {
        let counts = shape.trim_end_matches(['?', '+']);
        let (parameters, outputs) = counts.split_once('>').unwrap_or((counts, "0"));
        Some(Opcode {
            number,
            name,
            parameters: parameters.parse().ok()?,
            outputs: outputs.parse().ok()?,
            variadic: shape.contains('+'),
            condition: shape.contains('?'),
        })
    }
}
