//! Scenes that are played from their own files, with no mission script.

use crate::faults::{fault, limits, located};
use crate::{Director, Files, Game, Library, camera};
use gta_files::dat::CameraFile;
use scene::{Severity, Time, Timeline};
use std::sync::Arc;
use std::time::Duration;

/// A scene's length, if it has a camera file that can be read.
pub fn duration(files: &Files, name: &str) -> Option<Duration> {
    let (file, _) = files.parse_part(name, "dat", CameraFile::parse_as_written).ok()??;
    Some(camera::duration(&file) - Time::ZERO)
}

/// A scene from its `.cut`, `.dat` and `.ifp`, whichever there are. With no `.cut` to name the cast,
/// each animation gets an actor, in the model of its name.
pub fn timeline(library: &Arc<Library>, name: &str) -> Timeline {
    let mut director = Director::new(library.clone());
    director.cast_is_assumed =
        library.game() != Game::SanAndreas || !library.files.has(&format!("{name}.cut"));
    director.load(name);
    let animations = if director.cast_is_assumed { director.animation_names() } else { Vec::new() };
    let most = limits::OBJECTS.most;
    for animation in animations.iter().take(most) {
        let Some(object) = director.create_object(&model_for(&library.files, animation)) else { break };
        director.animate(object, animation.trim());
    }
    if animations.len() > most {
        let message = format!(
            "nothing names the cast, so only the first {most} of {} animations are shown",
            animations.len()
        );
        let note =
            fault("cast-assumed", Severity::Note, name, message, "name the cast in a .cut file or a script");
        director.report.note(located(note, &format!("{name}.ifp"), 0));
    }
    director.start();
    finished(&director)
}

/// The timeline of a director that has started, with its findings, whose times count from the start.
pub fn finished(director: &Director) -> Timeline {
    let mut timeline = Timeline::clone(director.timeline());
    (timeline.findings, timeline.audit) = (director.findings(), director.audit());
    for finding in timeline.findings.iter_mut().chain(&mut timeline.audit) {
        finding.time = finding.time.map(|time| Time::ZERO + (time - director.report.start));
    }
    timeline
}

/// The games match any digit with any digit. Copies of a prop are also told apart by a number after a dash.
fn model_for(files: &Files, animation: &str) -> String {
    let name = animation.trim().to_lowercase();
    let models = || files.names().filter_map(|file| file.strip_suffix(".dff"));
    let alike = |(a, b): (u8, u8)| a == b || (a.is_ascii_digit() && b.is_ascii_digit());
    let found = models().find(|model| *model == name);
    let found = found.or_else(|| {
        models().find(|model| model.len() == name.len() && model.bytes().zip(name.bytes()).all(alike))
    });
    let found = found
        .or_else(|| models().find(|model| name.rsplit_once('-').is_some_and(|(stem, _)| stem == *model)));
    found.map_or(name.clone(), String::from)
}
