//! Who takes part, under what names, and what they count from.

use super::names::{self, Taken};
use super::packing;
use super::posing::Posing;
use super::rig::Rig;
use super::window::Window;
use crate::director::HEIGHT_BIAS;
use crate::faults::limits;
use crate::library::PLAYER_MODEL;
use glam::Vec3;
use gta_files::Game;
use scene::{Camera, Figure, Loss, Time, Timeline};
use std::collections::BTreeSet;

/// How often the cast is looked at, to tell who matters and where the scene takes place.
const GLANCES: u32 = 256;
/// What is out of the picture counts this much of what is in it.
const UNSEEN: f32 = 1e-3;

/// An index into a timeline's lists.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Performer(usize),
    Extra(usize),
}

/// An object of the cutscene.
pub struct Member {
    pub source: Source,
    pub model: String,
    pub animation: String,
    pub rig: Rig,
    /// How much of it is seen.
    pub prominence: f32,
}

/// Someone who is on stage, and may become a member.
struct Candidate<'a> {
    source: Source,
    model: String,
    clip: &'a str,
    prominence: f32,
}

/// In the timeline's units, if it is on stage.
fn position(timeline: &Timeline, source: Source, time: Time) -> Option<Vec3> {
    let position = match source {
        Source::Extra(index) => timeline.extras[index].latest(time)?.position,
        Source::Performer(index) => {
            let posing = Posing::new(&timeline.performers, index);
            posing.performer.is_present(time).then(|| posing.world(None, time).translation)?.into()
        }
    };
    Some(position).filter(|position| position.is_finite())
}

/// Its type and what it plays, unless it is never on stage.
fn billing<'a>(timeline: &'a Timeline, source: Source, window: &Window) -> Option<(&'a str, &'a str)> {
    match source {
        Source::Performer(index) => {
            let performer = &timeline.performers[index];
            let appears =
                performer.spans.iter().any(|span| span.start.max(window.start) < span.end.min(window.end));
            let kind = [&performer.kind, &performer.name, &performer.model.name]
                .into_iter()
                .find(|it| !it.is_empty());
            (appears || performer.spans.is_empty())
                .then_some((kind.map_or("", |it| it), &performer.clip.name))
        }
        Source::Extra(index) => {
            let reel = &timeline.extras[index];
            let later = reel.stills().iter().filter(|still| (window.start..window.end).contains(&still.time));
            let mut states =
                reel.latest(window.start).into_iter().chain(later.flat_map(|still| &still.state));
            states.find(|actor| actor.figure != Figure::Unseen).map(|actor| (&*actor.kind, ""))
        }
    }
}

fn prominence(camera: &Camera, position: Vec3, metre: f32) -> f32 {
    let towards = position - camera.eye;
    let is_seen = towards.angle_between(camera.target - camera.eye).to_degrees() < camera.vertical_fov;
    (if is_seen { 1.0 } else { UNSEEN }) / (towards.length() / metre).max(1.0)
}

/// As many as the game has room for, of those that are seen most, in the timeline's order.
pub fn choose(timeline: &Timeline, window: &Window, game: Game, losses: &mut Vec<Loss>) -> Vec<Member> {
    let views = Vec::from_iter(window.glances(GLANCES).map(|time| (time, timeline.camera.at(time))));
    let performers = (0..timeline.performers.len()).map(Source::Performer);
    let candidates = performers.chain((0..timeline.extras.len()).map(Source::Extra)).filter_map(|source| {
        let (kind, clip) = billing(timeline, source, window)?;
        let model =
            Some(names::word(kind, names::MODEL)).filter(|it| !it.is_empty()).unwrap_or("actor".into());
        let seen = |(time, camera): &(Time, Camera)| {
            Some(prominence(camera, position(timeline, source, *time)?, window.metre))
        };
        Some(Candidate { source, model, clip, prominence: views.iter().filter_map(seen).sum() })
    });
    let mut chosen = Vec::from_iter(candidates);
    let (all, objects, spare) = (chosen.len(), limits::OBJECTS.most, limits::SPARE_MODELS.most);
    chosen.sort_by(|a, b| b.prominence.total_cmp(&a.prominence));
    let mut models = BTreeSet::new();
    chosen.retain(|Candidate { model, .. }| {
        let is_free = game != Game::SanAndreas || model == PLAYER_MODEL || models.contains(model);
        is_free || (models.len() < spare && models.insert(model.clone()))
    });
    chosen.truncate(objects);
    chosen.sort_by_key(|candidate| candidate.source);
    if chosen.len() < all {
        let models = if game == Game::SanAndreas { format!(" in {spare} models") } else { String::new() };
        let left = all - chosen.len();
        let message =
            format!("{left} of {all} actors, the least seen: {game} has room for {objects} objects{models}");
        losses.push(Loss::new("actors", message));
    }

    let mut taken = Taken::default();
    // As a row of `uncompress`, it would close the section.
    taken.claim("end", names::ANIMATION);
    let member = |Candidate { source, model, clip, prominence }: Candidate| {
        // III and Vice City prepare an animation against the model of its name.
        let own =
            Some(names::word(clip, names::ANIMATION)).filter(|it| game == Game::SanAndreas && !it.is_empty());
        let rig = match source {
            Source::Performer(index) => Rig::new(&timeline.performers[index], &model),
            Source::Extra(_) => Rig::whole(&model),
        };
        Member {
            source,
            animation: taken.claim(own.as_ref().unwrap_or(&model), names::ANIMATION),
            model,
            rig,
            prominence,
        }
    };
    chosen.into_iter().map(member).collect()
}

/// The scene's own origin, or else the middle of the cast, if all stay within a packed animation's reach of that.
/// Otherwise the middle of what the camera looks at.
pub fn offset(timeline: &Timeline, window: &Window, members: &[Member]) -> Vec3 {
    let metres = |point: Vec3| Some(point / window.metre).filter(|point| point.is_finite());
    let times = || window.glances(GLANCES);
    let places =
        members.iter().flat_map(|member| times().filter_map(|time| position(timeline, member.source, time)));
    let bounds = places.filter_map(metres).map(|at| (at, at)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));

    let targets = Vec::from_iter(times().filter_map(|time| metres(timeline.camera.at(time).target)));
    let median = |axis: usize| {
        let mut values = Vec::from_iter(targets.iter().map(|target| target[axis]));
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).map_or(0.0, |value| value.round())
    };
    let watched = Vec3::from([0, 1, 2].map(median));
    let (low, high) = bounds.unwrap_or((watched, watched));
    let origin =
        timeline.performers.first().map(|performer| performer.origin - HEIGHT_BIAS).or(timeline.stage.floor);
    let is_near =
        |offset: &Vec3| [low, high].iter().all(|&corner| packing::is_in_reach(corner - offset - HEIGHT_BIAS));
    let middle = (low.midpoint(high) - HEIGHT_BIAS).round();
    // The sum turns a negative zero into the usual one.
    origin.and_then(metres).into_iter().chain([middle]).find(is_near).unwrap_or(watched) + Vec3::ZERO
}
