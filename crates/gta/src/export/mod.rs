//! A timeline as the files of GTA III, Vice City or San Andreas.

use gta_files::{Error, Game};
use scene::{Export, Timeline};
use std::path::{Path, PathBuf};

/// How to fit a timeline to a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Fitting {
    /// How far the camera may be from the timeline's, in metres.
    pub tolerance: Option<f32>,
}

/// The files of the scene `name`.
pub fn write(_timeline: &Timeline, _game: Game, name: &str, _fitting: &Fitting) -> Result<Export, Error> {
    Err(Error::Unsupported { file: name.into(), cause: "not yet".into() })
}

/// Moves those files that belong in an archive out of the export and into the archive, and gives the backups' paths.
pub fn install(_export: &mut Export, _game: Game, _archive: &Path) -> Result<Vec<PathBuf>, Error> {
    Ok(Vec::new())
}
