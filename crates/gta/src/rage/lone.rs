//! A `.wad` or a `.ycd` that is played without its `.cut`.

use super::motion::{self, Budget, Take};
use crate::faults::{fault, located};
use crate::{Library, framing};
use glam::{Affine3A, Vec3};
use gta_files::motion::{Animation, kind};
use gta_files::{Error, wad, ycd};
use scene::{Severity, Time, Timeline};
use std::sync::Arc;

const MOST_ACTORS: usize = 100;
const BODY: [u8; 4] = [kind::BONE_POSITION, kind::BONE_ROTATION, kind::MOVER_POSITION, kind::MOVER_ROTATION];

/// Each clip is an actor or a lamp, and the first camera among them films the rest.
pub fn timeline(library: &Library, name: &str, file: &str) -> Result<Timeline, Error> {
    let bytes = library.files.read(file)?.unwrap_or_default();
    let mut timeline = if file.ends_with(".wad") {
        let dictionary = wad::Dictionary::parse(file, &bytes)?;
        let clips = dictionary.animations.iter().map(|it| (&*it.name, vec![take(it, 0.0, it.seconds, 1.0)]));
        stage(clips.collect(), file)?
    } else {
        let dictionary = ycd::Dictionary::parse(file, &bytes)?;
        let layer =
            |it: &ycd::Layer| Some(take(dictionary.animations.get(it.animation)?, it.start, it.end, it.rate));
        let clips =
            dictionary.clips.iter().map(|it| (&*it.name, it.layers.iter().filter_map(layer).collect()));
        stage(clips.collect(), file)?
    };
    timeline.name = name.into();
    Ok(timeline)
}

fn take(animation: &Animation, from: f32, to: f32, rate: f32) -> Take<'_> {
    let rate = if rate > 0.0 { rate } else { 1.0 };
    let span = Time::ZERO..crate::numbers::time((to - from) / rate);
    Take { animation, span, from, rate, origin: Affine3A::IDENTITY }
}

fn stage(mut clips: Vec<(&str, Vec<Take>)>, file: &str) -> Result<Timeline, Error> {
    Budget::new(file).spend_on(clips.iter().flat_map(|(_, takes)| takes).map(|take| take.animation))?;
    let mut timeline = Timeline::default();
    timeline.end =
        clips.iter().flat_map(|(_, takes)| takes).map(|take| take.span.end).max().unwrap_or_default();
    clips.iter_mut().flat_map(|(_, takes)| takes).for_each(|take| take.span.end = timeline.end);
    let has =
        |take: &Take, kinds: &[u8]| take.animation.tracks.iter().any(|track| kinds.contains(&track.kind));
    let mut left_out = 0;
    for (name, takes) in &clips {
        if let Some(take) = takes.iter().find(|take| has(take, &[kind::CAMERA_POSITION])) {
            if timeline.camera.cuts.is_empty() {
                let jumps = motion::film(&mut timeline.camera, take);
                timeline.camera.cuts = [Time::ZERO].into_iter().chain(jumps).collect();
            }
        } else if let Some(take) = takes.iter().find(|take| has(take, &[kind::IV_LIGHT_COLOR])) {
            timeline.lamps.extend(motion::lamp(name, take));
        } else if timeline.performers.len() == MOST_ACTORS {
            left_out += 1;
        } else if takes.iter().any(|take| has(take, &BODY)) {
            let mut performer = motion::performer(name, takes);
            performer.spans.clear();
            timeline.performers.push(performer);
        }
    }
    if timeline.camera.cuts.is_empty() {
        timeline.camera = framing::frame_the_cast(&timeline, timeline.camera.clone(), Vec3::ZERO);
    }
    Arc::make_mut(&mut timeline.stage).floor = motion::floor(&timeline);
    let rest = if left_out > 0 { format!(", up to the first {MOST_ACTORS}") } else { String::new() };
    let message = format!("no .cut file names the cast, so each clip is an actor{rest}");
    let note = fault("cast-assumed", Severity::Note, file, message, "open the scene's .cut file");
    timeline.findings.push(located(note, file, 0));
    Ok(timeline)
}
