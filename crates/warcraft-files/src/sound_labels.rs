//! `UI\SoundInfo\*.slk`: the sounds that scripts name by label.

use crate::slk::number;
use crate::{Files, Slk};
use std::collections::BTreeMap;

/// Those from `AmbientMusic` on are Reforged's.
const TABLES: &str = "UISounds AbilitySounds AmbienceSounds AnimSounds DialogSounds UnitAckSounds UnitCombatSounds \
    AmbientMusic Music DialogueCreepsBase DialogueDemonBase DialogueHumanBase DialogueNagaBase \
    DialogueNightElfBase DialogueOrcBase DialogueUndeadBase";
const FULL_VOLUME: f64 = 127.0;

/// A row of a sound table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SoundLabel {
    /// The first of the files among which the game picks at random, by its whole path.
    pub file: String,
    /// From 0 to 127.
    pub volume: i32,
    /// 1 is as recorded.
    pub pitch: f32,
    /// The mixer's channel.
    pub channel: i32,
    /// Within this distance it is at its full volume.
    pub min_distance: f32,
    /// Past this distance it grows no fainter.
    pub max_distance: f32,
    /// Past this distance it is not heard.
    pub cutoff: f32,
}

/// Every sound table that is at hand.
#[derive(Debug, Default)]
pub struct SoundLabels {
    tables: Vec<Slk>,
    /// A table and a row, by label in lower case.
    rows: BTreeMap<String, (usize, usize)>,
}

impl SoundLabels {
    /// A damaged table is left out. A map's labels win over an install's.
    pub fn read(files: &Files) -> SoundLabels {
        let paths =
            files.topmost_first(TABLES.split_whitespace().map(|name| format!(r"UI\SoundInfo\{name}.slk")));
        let tables: Vec<_> = paths.iter().filter_map(|path| files.parse(path, Slk::parse).ok()?).collect();
        let mut rows = BTreeMap::new();
        for (index, table) in tables.iter().enumerate() {
            for (label, row) in table.keys() {
                rows.entry(label.to_ascii_lowercase()).or_insert((index, row));
            }
        }
        SoundLabels { tables, rows }
    }

    /// A label, whatever its letter case.
    pub fn get(&self, label: &str) -> Option<SoundLabel> {
        let &(table, row) = self.rows.get(&label.to_ascii_lowercase())?;
        let text = |column| {
            self.tables[table].cell(row, column).map(str::trim).filter(|it| !matches!(*it, "_" | "-"))
        };
        let real = |column, usual| text(column).and_then(number).unwrap_or(usual);
        let name = text("FileNames")?.split(',').next()?.trim();
        let file = match text("DirectoryBase") {
            Some(folder) => format!("{}\\{name}", folder.trim_end_matches(['\\', '/'])),
            None => name.into(),
        };
        Some(SoundLabel {
            file,
            volume: real("Volume", FULL_VOLUME).clamp(0.0, FULL_VOLUME) as i32,
            pitch: real("Pitch", 1.0) as f32,
            channel: real("Channel", 0.0) as i32,
            min_distance: real("MinDistance", 0.0) as f32,
            max_distance: real("MaxDistance", 0.0) as f32,
            cutoff: real("DistanceCutoff", 0.0) as f32,
        })
    }
}
