//! A timeline as the files of GTA III, Vice City or San Andreas.

mod animation;
mod camera;
mod cast;
mod description;
mod fit;
mod install;
mod jumps;
mod names;
mod packing;
mod posing;
mod rig;
mod text;
mod view;
mod window;

pub use install::install;

use crate::faults::limits;
use gta_files::ifp::Package;
use gta_files::{Error, Game};
use scene::{Export, Loss, Timeline};
use window::Window;

const USUAL_TOLERANCE: f32 = 0.01;

/// How to fit a timeline to a game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Fitting {
    /// How far the camera's eye, and the point that it looks at, may be from the timeline's, in metres; 0.01 if absent.
    pub tolerance: Option<f32>,
}

/// The files of the scene `name`: a `.dat` and an `.ifp`, and for San Andreas before them a `.cut`, and after them a
/// `.fxt` if any line has text. What does not fit the game's limits is loosened or left out, and is among the losses.
///
/// # Errors
/// If the game is a later one, the name or the tolerance cannot be used, the scene lasts more than an hour, or its
/// camera is not finite.
pub fn write(timeline: &Timeline, game: Game, name: &str, fitting: &Fitting) -> Result<Export, Error> {
    let tolerance = fitting.tolerance.unwrap_or(USUAL_TOLERANCE);
    if game.is_rage() {
        return Err(refuse(format!("a cutscene of {game} can be read, but not written")));
    } else if name.is_empty() || name.contains(|letter: char| letter.is_control() || "/\\".contains(letter)) {
        return Err(refuse(format!("{name:?} cannot name a scene's files")));
    } else if !(tolerance.is_finite() && tolerance > 0.0) {
        return Err(refuse(format!("the tolerance is {tolerance}, and must be more than 0 metres")));
    }

    let mut losses = Vec::new();
    let mut window = Window::of(timeline, &mut losses)?;
    let mut members = cast::choose(timeline, &window, game, &mut losses);
    window.offset = cast::offset(timeline, &window, &members);
    let camera = camera::fit(timeline, &mut window, game, tolerance, &mut losses)?;
    let mut animations = animation::animate(timeline, &window, &members, game, &mut losses)?;
    let unpacked = packing::fit(&mut members, &mut animations, game, &mut losses);

    let mut export = Export::default();
    let mut add = |extension: &str, bytes| export.files.push((format!("{name}.{extension}"), bytes));
    let mut carried = vec!["camera", "cuts", "actors"];
    let mut entries = None;
    if game == Game::SanAndreas {
        let mut cut = description::describe(timeline, &window, &members, &mut carried, &mut losses);
        cut.uncompress = unpacked;
        (cut.texts, entries) = text::lines(timeline, &window, name, &mut losses)?;
        carried.push("lines");
        add("cut", cut.to_bytes()?);
    } else {
        losses.extend(description::left_to_the_script(&window, &members, &unpacked, game));
    }
    add("dat", camera.to_bytes(game)?);
    add(
        "ifp",
        Package { name: names::word(name, names::ANIMATION), animations, ..Package::default() }.to_bytes()?,
    );
    entries.into_iter().for_each(|bytes| add("fxt", bytes));

    let (length, most) = (name.chars().count(), limits::SCENE_NAME.most);
    if length > most {
        let message =
            format!("a name that a script can load: {name} has {length} characters, and may have {most}");
        losses.push(Loss::new("name", message));
    }
    carried.extend(
        (timeline.footage.is_none() && timeline.bars == crate::camera::bars(game)).then_some("letterbox"),
    );
    export.losses = [timeline.losses(&carried), losses].concat();
    Ok(export)
}

fn refuse(cause: String) -> Error {
    Error::Unwritable { format: "GTA cutscene", cause }
}

/// Such as "1 actor" or "2 actors".
fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}
