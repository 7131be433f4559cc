//! A whole file, to and from a timeline.

use super::actors::{self, Role};
use super::events::{self, HostEvent, Mark};
use super::fades::{self, Fade};
use super::fault::{Outcome, require};
use super::footage::Recording;
use super::forms::Given;
use super::models::{Listed, list};
use super::shots::{self, Shot};
use super::stored::{Reader, has_unknown};
use super::{FORMAT, VERSION, findings, items, soundness, stage};
use glam::Vec4;
use scene::{Atmosphere, Bars, CameraPath, Clip, Curve, Emitter, Finding, Image, LampTrack, Line, Model};
use scene::{Performer, SoundClip, Stage, Time, Timeline, Zone};
use serde_json::{Map, Value};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// How long the last shot lasts if nothing happens after its start.
const IDLE_SHOT: Duration = Duration::from_secs(3);

converted!(Map<String, Value> as Map<String, Value>, |fields| fields.clone(), |form| Ok(form));

// Fields are read and written in this order, so what is shared comes before its uses.
record! {
    /// A cutscene. Times are seconds and angles degrees. Lengths are metres unless there is terrain, with +X east, +Y north and +Z up.
    DocumentForm "Scene" for Document;
    required { format: String, version: u32, }
    optional {
        /// The file's name if absent.
        name: String,
        /// If absent, it ends with the last thing in it.
        duration: Option<Time>,
        /// Whether Esc does nothing.
        unskippable: bool,
        letterbox: Bars,
        atmosphere: Atmosphere,
        /// If absent, one shot has all actors in view.
        #[schemars(extend("x-sorted-by" = ["start"]))]
        shots: Given<Vec<Shot>>,
        #[schemars(extend("x-sorted-by" = ["start"]))]
        lines: Vec<Line>,
        #[schemars(extend("x-sorted-by" = ["start"]))]
        fades: Vec<Fade>,
        sounds: Vec<SoundClip>,
        #[schemars(extend("x-sorted-by" = ["time", "order"]))]
        markers: Vec<Mark>,
        /// Where the scene waits until it is resumed.
        #[schemars(extend("x-sorted-by" = ["time", "order"]))]
        holds: Vec<Mark>,
        #[schemars(extend("x-sorted-by" = ["time"]))]
        events: Vec<HostEvent>,
        actors: Vec<Role>,
        camera: CameraPath,
        /// The colour over the picture as a curve, in place of fades.
        filter: Curve<Vec4>,
        effects: Vec<Emitter>,
        lamps: Vec<LampTrack>,
        /// When the picture is seen through a camcorder.
        viewfinder: Vec<Range<Time>>,
        zones: Vec<(Range<Time>, Zone)>,
        /// The map or script that it was recorded from, which has its models and sounds.
        asset_source: Option<String>,
        /// What the files that it was made from revealed.
        findings: Vec<Finding>,
        /// Their further faults, which only a check reports.
        audit: Vec<Finding>,
        textures: Vec<Listed<Image>>,
        models: Vec<Listed<Model>>,
        clips: Vec<Listed<Clip>>,
        performers: Vec<Performer>,
        stage: Given<Stage>,
        /// The height of the stage's floor over time, if that is not its own.
        floor_height: Curve<f32>,
        /// Indices of the stage's placements that are hidden.
        removed_placements: Vec<u32>,
        footage: Option<Recording>,
        /// Unknown fields whose objects are no longer in the file, by their JSON pointers.
        unplaced: Map<String, Value>,
    }
}

/// The fields that a document and a timeline both have, under the document's name and the timeline's.
macro_rules! alike {
    ($copy:ident) => {
        $copy!(name name, unskippable unskippable, letterbox bars, atmosphere atmosphere, lines lines, sounds sounds,
            effects emitters, lamps lamps, viewfinder viewfinder, zones zones, asset_source asset_source, audit audit,
            performers performers, removed_placements removed_placements, floor_height floor)
    };
}

impl Document {
    pub fn of(timeline: &Timeline) -> Document {
        let mut document = Document { format: FORMAT.into(), version: VERSION, ..Document::default() };
        macro_rules! copy {
            ($($ours:ident $theirs:ident),*) => {{ $(document.$ours.clone_from(&timeline.$theirs);)* }};
        }
        alike!(copy);
        let (stage, unknown) = (&*timeline.stage, &timeline.unknown_fields);
        (document.duration, document.findings) = (Some(timeline.end), findings::lasting(&timeline.findings));
        (document.shots, document.camera) = shots::split(&timeline.camera, timeline.end, unknown);
        match fades::of(&timeline.filter).filter(|_| !has_unknown(unknown, "/filter/")) {
            Some(fades) => document.fades = fades,
            None => document.filter = timeline.filter.clone(),
        }
        [document.markers, document.holds] = events::marks(&timeline.markers);
        let event =
            |(index, cue)| HostEvent::of(cue, has_unknown(unknown, &format!("/events/{index}/request/")));
        document.events = timeline.cues.iter().enumerate().map(event).collect();
        document.actors =
            timeline.extras.iter().filter_map(|reel| actors::role(reel, stage.metre())).collect();
        let performing = timeline.performers.iter().map(|performer| &performer.model);
        document.models =
            list(stage.models.iter().chain(performing).chain(stage.placements.iter().map(|it| &it.model)));
        let meshes = document.models.iter().flat_map(|Listed(model)| &model.meshes);
        document.textures = list(meshes.filter_map(|mesh| mesh.texture.as_ref()));
        document.clips = list(timeline.performers.iter().map(|performer| &performer.clip));
        document.stage =
            Given((*stage != stage::bare() || has_unknown(unknown, "/stage/")).then(|| stage.clone()));
        document.footage = timeline.footage.as_ref().map(Recording::of);
        document
    }

    pub fn timeline(self, reader: &mut Reader) -> Outcome<Timeline> {
        let mut timeline = Timeline::default();
        macro_rules! take {
            ($($ours:ident $theirs:ident),*) => {{ $(timeline.$theirs = self.$ours;)* }};
        }
        alike!(take);
        timeline.removed_placements.sort_unstable();
        (timeline.lines, timeline.findings) = (items::arrange(timeline.lines), self.findings);
        timeline.stage = Arc::new(self.stage.0.unwrap_or_else(stage::bare));
        require(
            self.fades.is_empty() || self.filter.is_empty(),
            "filter",
            "a scene has either this or fades",
        )?;
        timeline.filter = if self.fades.is_empty() { self.filter } else { fades::curve(&self.fades)? };
        (timeline.markers, timeline.cues) =
            (events::markers(self.markers, self.holds), events::cues(self.events)?);
        timeline.extras =
            actors::reels(&self.actors, timeline.performers.len(), timeline.stage.metre(), reader)?;
        timeline.footage =
            self.footage.map(|it| it.footage(reader)).transpose().map_err(|it| it.within("footage"))?;
        timeline.camera = self.camera;
        let shots = self.shots.0.unwrap_or_else(|| Vec::from_iter(overview(&timeline)));
        timeline.end = self.duration.unwrap_or_else(|| natural_end(&timeline, &shots));
        shots::apply(&shots, timeline.end, &mut timeline.camera)?;
        soundness::check(&timeline, &self.models)?;
        Ok(timeline)
    }
}

/// For a scene that says nothing of its view.
fn overview(timeline: &Timeline) -> Option<Shot> {
    let camera = &timeline.camera;
    let states =
        timeline.extras.iter().flat_map(|reel| reel.stills()).filter_map(|still| still.state.as_ref());
    let points = states.map(|actor| actor.position).chain(timeline.performers.iter().map(|it| it.origin));
    let is_blind = camera.eye.is_empty() && camera.target.is_empty() && camera.fov.is_empty();
    is_blind.then(|| Shot::overview(points, timeline.stage.metre()))
}

/// When the last thing in it is over.
fn natural_end(timeline: &Timeline, shots: &[Shot]) -> Time {
    let camera = &timeline.camera;
    let end = [camera.eye.end(), camera.target.end(), camera.fov.end(), timeline.filter.end()]
        .into_iter()
        .chain(shots.iter().map(Shot::end))
        .chain(timeline.lines.iter().map(|line| line.start + line.shown.unwrap_or(line.length)))
        .chain(timeline.sounds.iter().map(|sound| sound.start + sound.length.unwrap_or_default()))
        .chain(timeline.emitters.iter().map(|emitter| emitter.start + emitter.length.unwrap_or_default()))
        .chain(timeline.markers.iter().map(|marker| marker.time))
        .chain(timeline.cues.iter().map(|cue| cue.time))
        .chain(timeline.extras.iter().filter_map(|reel| Some(reel.stills().last()?.time)))
        .chain(timeline.performers.iter().map(|it| Time::ZERO + it.delay + it.clip.length - it.head_start))
        .chain(timeline.footage.iter().filter_map(|it| Some(it.frames.stills().last()?.time)))
        .fold(Time::ZERO, Time::max);
    if shots.iter().any(|shot| shot.start == end) { end + IDLE_SHOT } else { end }
}

/// The first part of a timeline that did not come back from its file as it was.
pub fn difference(timeline: &Timeline, mut again: Timeline) -> Option<&'static str> {
    if findings::lasting(&again.findings) == findings::lasting(&timeline.findings) {
        again.findings = timeline.findings.clone();
    }
    (again != *timeline).then(|| {
        let parts = [
            ("camera", again.camera != timeline.camera),
            ("actors", again.extras != timeline.extras || again.performers != timeline.performers),
            ("lines", again.lines != timeline.lines),
            ("events", again.cues != timeline.cues || again.markers != timeline.markers),
            ("scenery", again.stage != timeline.stage),
            ("footage", again.footage != timeline.footage),
        ];
        parts.into_iter().find(|&(_, differs)| differs).map_or("scene", |(part, _)| part)
    })
}
