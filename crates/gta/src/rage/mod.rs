//! The cutscenes of GTA IV and V, which run on the engine called RAGE.

mod director;
mod iv;
mod motion;
mod natives;
mod v;

pub use director::{Director, Entity};
pub use natives::{CallError, Value, native_names};

use crate::Library;
use crate::soundtrack::Soundtracks;
use glam::Vec3;
use gta_files::{Error, Game};
use scene::{Store, Timeline};
use std::sync::Arc;
use std::time::Duration;

/// What a script or a user may change about a scene before it starts.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Staging {
    /// Places that stand in for the file's own. Of several for one part, the last counts.
    pub origins: Vec<Origin>,
    /// Which fades there are, in place of what the file's flags say.
    pub fades: Option<Fades>,
    /// Whether the `ORIENT` of a GTA IV section turns it. Public sources disagree about that.
    pub orient: bool,
}

/// Where a scene takes place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Origin {
    /// The point that its animations count from.
    pub position: Vec3,
    /// Its turn about that point, anticlockwise; the file's own if absent.
    pub heading: Option<f32>,
    /// The one of several joined scenes that is meant, from 0. If absent, the first is put there and the others keep
    /// their places relative to it.
    pub part: Option<usize>,
}

/// The fades around a scene, in the order of time. Those of the game happen outside its timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Fades {
    pub game_out: bool,
    pub scene_in: bool,
    pub scene_out: bool,
    pub game_in: bool,
}

/// The scene of this name, by the rules of the library's game.
///
/// # Errors
/// If its `.cut` is missing or damaged. What is wrong with its other files becomes its findings.
pub fn timeline(library: &Library, name: &str, staging: &Staging) -> Result<Timeline, Error> {
    let build = if library.game() == Game::V { v::timeline } else { iv::timeline };
    let mut timeline = build(library, &name.to_lowercase(), staging)?;
    let stage = Arc::make_mut(&mut timeline.stage);
    stage.assets = Store(Arc::new(Soundtracks::new(library.files.clone())));
    for performer in &timeline.performers {
        if stage.models.iter().all(|model| model.name != performer.model.name) {
            stage.models.push(performer.model.clone());
        }
    }
    Ok(timeline)
}

/// A scene's length, for which only its `.cut` is read.
///
/// # Errors
/// As for [`timeline`].
pub fn duration(library: &Library, name: &str) -> Result<Duration, Error> {
    if library.game() == Game::V { v::duration(library, name) } else { iv::duration(library, name) }
}
