//! A glTF file as a timeline. `docs/gltf.md` has the rules.

mod accessor;
mod animation;
mod axes;
mod camera;
mod cast;
mod companions;
mod container;
mod cuts;
mod document;
mod framing;
mod keys;
mod material;
mod mesh;
mod notes;
mod performer;
mod properties;
mod rig;
mod schedule;
mod source;
mod staging;
mod tracing;
mod tree;

pub use container::recognises;

use crate::{Error, Folders};
use notes::Notes;
use rig::Rig;
use scene::{Severity, Time, Timeline};
use source::Source;
use tree::Tree;

/// How long a scene with no keys and no lines is shown, and the last camera if nothing happens after its start.
const STILL: std::time::Duration = std::time::Duration::from_secs(5);

/// The scene in a `.gltf` or `.glb` file. The buffers and textures that it names, and subtitles and a sound that are named
/// after it, are looked for in `folders`.
///
/// # Errors
/// If it is damaged, lacks a buffer, needs an extension such as Draco, or unpacks to too much. A texture that cannot be
/// used is only a finding.
pub fn read(file: &str, bytes: &[u8], folders: &Folders) -> Result<Timeline, Error> {
    let source = &Source::open(file, bytes, folders)?;
    let scene = choose_scene(source)?;
    let notes = Notes::read(source, scene)?;
    let mut tree = Tree::read(source, scene)?;
    let mut played = animation::play(source, &mut tree)?;
    tree.settle(source, notes.metre())?;
    let mut schedule = schedule::schedule(source, &tree, &played, &Rig::all(source, &tree, &notes)?)?;

    let mut timeline = notes.timeline();
    companions::add(source, &mut timeline)?;
    let last_start = schedule.keys().next_back().copied().unwrap_or_default();
    let end = timeline.lines.iter().map(|line| line.start + line.length).fold(played.end, Time::max);
    // Blender keys a still at frame 1.
    let end = if end > last_start + cuts::LONGEST_FRAME { end } else { last_start + STILL };
    timeline.end = stated_end(source, scene, &notes)?.unwrap_or(end);
    schedule.retain(|&start, _| start < timeline.end || start == Time::ZERO);

    let jumps = camera::jumps(source, &tree, &played, &schedule, &notes, timeline.end)?;
    cuts::sharpen(&jumps, &mut tree, &mut played);
    staging::stage(source, &tree, &mut timeline)?;
    timeline.camera = if schedule.is_empty() {
        let message =
            "it has no camera, so a still one frames the scene; in Blender, export with Include > Cameras";
        source.tell("no-camera", Severity::Note, message);
        framing::framing(source, &timeline)?
    } else {
        camera::path(source, &tree, &played, &schedule, timeline.end)?
    };
    camera::mark_cuts(source, &mut timeline.camera, &jumps, &notes);

    if source.document.extensions_used.iter().any(|name| name == "KHR_lights_punctual") {
        source.leave_out("its lights are not used");
    }
    timeline.findings = source.findings();
    Ok(timeline)
}

fn choose_scene(source: &Source) -> Result<Option<usize>, Error> {
    let scenes = &source.document.scenes;
    if scenes.is_empty() {
        return Ok(None);
    }
    let index = source.document.scene.unwrap_or(0);
    let name = &source.item(scenes, index, "scene", "/scene")?.name;
    if scenes.len() > 1 {
        source
            .leave_out(format!("of its {} scenes only \"{name}\", the active one, is played", scenes.len()));
    }
    Ok(Some(index))
}

/// The scene's `duration` property, or that of our own notes.
fn stated_end(source: &Source, scene: Option<usize>, notes: &Notes) -> Result<Option<Time>, Error> {
    let written = scene
        .and_then(|it| Some((it, properties::property(&source.document.scenes[it].extras, "duration")?)));
    let Some((scene, value)) = written else {
        return Ok(notes.duration.filter(|_| source.is_ours()).map(|it| it.0));
    };
    let no_time = || {
        source.invalid(
            format_args!("/scenes/{scene}/extras/duration"),
            format!("{value} is not a number of seconds"),
        )
    };
    properties::time(value).map(Some).ok_or_else(no_time)
}
