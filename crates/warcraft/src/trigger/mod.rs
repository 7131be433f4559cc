//! A timeline as a cinematic trigger for the World Editor.

use scene::{Export, Timeline};

/// The script, as a file of this name.
pub fn write_trigger(_timeline: &Timeline, file: &str) -> Export {
    Export::new(file, "", Vec::new())
}
