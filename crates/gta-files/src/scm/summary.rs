//! A script's outline, for `cutscene inspect`.

use super::header::StreamedScript;
use super::{Block, Load, Script};
use crate::Game;
use serde::Serialize;

/// A script's sizes, missions, cutscenes and problems.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    game: Game,
    size: usize,
    global_bytes: usize,
    models: usize,
    main: Option<BlockSummary>,
    missions: Vec<BlockSummary>,
    streamed_scripts: Vec<StreamedScript>,
    cutscenes: Vec<Load>,
    problems: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
struct BlockSummary {
    name: Option<String>,
    offset: usize,
    size: usize,
    instructions: usize,
}

impl Script {
    /// Its outline.
    pub fn summary(&self) -> Summary {
        let mut blocks = self.blocks.iter().map(|Block { name, range, instructions, .. }| BlockSummary {
            name: name.clone(),
            offset: range.start,
            size: range.len(),
            instructions: instructions.len(),
        });
        Summary {
            game: self.game(),
            size: self.bytes.len(),
            global_bytes: self.header.global_bytes,
            // The first row of the table is unused.
            models: self.header.models.len().saturating_sub(1),
            main: blocks.next(),
            missions: blocks.collect(),
            streamed_scripts: self.header.streamed.clone(),
            cutscenes: self.loads().cloned().collect(),
            problems: self.problems().map(ToString::to_string).collect(),
        }
    }
}
