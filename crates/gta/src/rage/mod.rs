//! The cutscenes of GTA IV and V, which run on the engine called RAGE.

mod director;
mod iv;
mod lone;
mod motion;
mod natives;
pub(crate) mod texts;
mod v;

pub use director::{Director, Entity};
pub use natives::{CallError, Value, native_names};

use crate::{Files, Library};
use glam::Vec3;
use gta_files::{Error, Game, cut_iv, cut_v};
use scene::{Time, Timeline};
use std::sync::Arc;
use std::time::Duration;

/// All but the first are GTA V's alone.
pub(crate) const CUT_EXTENSIONS: &[&str] = &["cut", "cut.pso.xml", "cut.xml"];
/// Likewise.
pub(crate) const DICTIONARY_EXTENSIONS: &[&str] = &["wad", "ycd", "ycd.xml"];
/// Of each half of a fade between sections. No source gives it.
const DIP: Duration = Duration::from_millis(500);
/// Each frame goes through them all. The games have room for far fewer.
const MOST_ANIMATED: usize = 2000;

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

/// The scene of this name, by the rules of the library's game. If only a `.wad` or a `.ycd` has the name, its clips
/// make the scene.
///
/// # Errors
/// If its `.cut` is missing or damaged. What is wrong with its other files becomes its findings.
pub fn timeline(library: &Library, name: &str, staging: &Staging) -> Result<Timeline, Error> {
    let build = if library.game() == Game::V { v::timeline } else { iv::timeline };
    let name = &name.to_lowercase();
    let mut timeline = match first_file(&library.files, name, DICTIONARY_EXTENSIONS)
        .filter(|_| !has_cut(&library.files, name))
    {
        Some(file) => lone::timeline(library, name, &file)?,
        None => build(library, name, staging)?,
    };
    timeline.floor = timeline.stage.floor.map(|floor| motion::levels(&timeline, floor.z)).unwrap_or_default();
    library.equip(Arc::make_mut(&mut timeline.stage), &timeline.performers);
    Ok(timeline)
}

/// A scene's length, for which only its `.cut` is read if it has one.
///
/// # Errors
/// As for [`timeline`].
pub fn duration(library: &Library, name: &str) -> Result<Duration, Error> {
    if !has_cut(&library.files, name) {
        return Ok(timeline(library, name, &Staging::default())?.end - Time::ZERO);
    }
    if library.game() == Game::V { v::duration(library, name) } else { iv::duration(library, name) }
}

fn has_cut(files: &Files, name: &str) -> bool {
    first_file(files, name, CUT_EXTENSIONS).is_some()
}

/// The name of a scene's file with the first of some extensions that it has one for.
fn first_file(files: &Files, name: &str, extensions: &[&str]) -> Option<String> {
    extensions.iter().map(|extension| format!("{name}.{extension}")).find(|file| files.has(file))
}

/// IV or V, if the scene's own file is one of theirs.
pub(crate) fn game_of(files: &Files, name: &str) -> Option<Game> {
    let has = |extension: &str| files.has(&format!("{name}.{extension}"));
    match files.read(&format!("{name}.cut")).ok()? {
        Some(bytes) if cut_v::Cut::recognises(&bytes) => Some(Game::V),
        Some(bytes) => cut_iv::Cut::recognises(&bytes).then_some(Game::Iv),
        None if has_cut(files, name) => Some(Game::V),
        None if has("ifp") => None,
        None if has("wad") => Some(Game::Iv),
        None => first_file(files, name, DICTIONARY_EXTENSIONS).map(|_| Game::V),
    }
}
