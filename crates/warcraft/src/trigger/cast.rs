//! Actors as units that are made for the scene, and ordered about.

use super::literal::{byte, plain, player_color, real};
use super::{Draft, Site, fit};
use crate::look;
use crate::tween::shorter_arc;
use glam::Vec2;
use scene::{Actor, Camera, Loss, Time, Timeline};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::Duration;
use warcraft_files::Id;

/// Most are made in one go, within the game's limit on a thread's work.
const MOST_ACTORS: usize = 400;
const PERFORMER_STEP: Duration = Duration::from_millis(200);
const LOOK_STEP: Duration = Duration::from_millis(500);
const INSTANT: Duration = Duration::from_millis(1);
/// How many units a walk may stray from the actor's path.
const STRAY: f32 = 24.0;
/// In units a second. One that is faster is put there.
const FASTEST: f32 = 600.0;
/// How many units beside the picture an actor may stand, and still show in it.
const BULK: f32 = 400.0;
const WIDEST_PICTURE: f32 = 2.4;
const LEAST_TURN: f32 = 10.0;
/// In states.
const LONGEST_TURN: usize = 64;

/// An actor's states while it is on stage without a break.
type Stint = Vec<(Time, Actor)>;
/// An actor's states, on stage or off.
type Track = Vec<(Time, Option<Actor>)>;

/// As a literal. Another game's model may have a name of four letters too, so away from a map only the game's own types
/// and the editor's `h000` pattern count.
pub fn unit_type(timeline: &Timeline, kind: &str) -> Option<String> {
    let code: &[u8; 4] = kind.as_bytes().try_into().ok()?;
    let counts =
        timeline.stage.terrain.is_some() || code[1] == b'0' || look::stock_unit(Id::new(code)).is_some();
    (counts && code.iter().all(u8::is_ascii_alphanumeric)).then(|| format!("'{kind}'"))
}

fn every(step: Duration, span: &Range<Time>) -> impl Iterator<Item = Time> {
    std::iter::successors(Some(span.start), move |&time| Some(time + step))
        .take_while(|&time| time < span.end)
}

fn sees(view: &Camera, actor: &Actor, site: &Site) -> bool {
    let (seen, bulk) = (view.rotation() * (actor.position - view.eye), BULK / site.scale);
    let reach = -seen.z * libm::tanf(view.vertical_fov.to_radians() / 2.0) / (view.band[1] - view.band[0]);
    (-bulk..view.far + bulk).contains(&-seen.z)
        && seen.y.abs() < reach + bulk
        && seen.x.abs() < reach * WIDEST_PICTURE + bulk
}

pub fn write(timeline: &Timeline, site: &Site, draft: &mut Draft) {
    let span = draft.span.clone();
    let is_unit = |kind: &str| unit_type(timeline, kind).is_some();
    let performers: Vec<u32> =
        timeline.performers.iter().zip(1..).filter(|(it, _)| is_unit(&it.kind)).map(|(_, id)| id).collect();
    let (extras, unseen) = extras_tracks(timeline, site, &span);
    let cast = performers.len() + extras.len();
    let performers = performers_tracks(timeline, &performers[..performers.len().min(MOST_ACTORS)], &span);
    for track in performers.into_iter().chain(extras).take(MOST_ACTORS) {
        draft.actors += 1;
        let mut stint = Stint::new();
        for (time, state) in track.into_iter().chain([(span.end, None)]) {
            if stint.first().is_some_and(|(_, first)| state.as_ref().is_none_or(|it| it.kind != first.kind)) {
                if let Some(kind) = unit_type(timeline, &stint[0].1.kind) {
                    perform(&stint, &kind, time, site, draft);
                }
                stint.clear();
            }
            stint.extend(state.map(|state| (time, state)));
        }
    }
    let foreign = timeline.performers.len() + timeline.extras.len() - cast - unseen;
    draft.lose(
        "actors",
        foreign,
        ["actor whose kind is no unit's id", "actors whose kinds are no units' ids"],
    );
    draft.lose(
        "unseen-actors",
        unseen,
        ["actor that the camera never sees", "actors that the camera never sees"],
    );
    draft.lose(
        "crowd",
        cast.saturating_sub(MOST_ACTORS),
        ["actor past the first 400", "actors past the first 400"],
    );
    if draft.actors > 0 {
        let what = "the actors' exact paths, since units walk at the game's own speeds";
        draft.losses.push(Loss::new("acting", what));
    }
}

/// The extras that are units, each at its changes, and how many more of them the camera never sees.
fn extras_tracks(timeline: &Timeline, site: &Site, span: &Range<Time>) -> (Vec<Track>, usize) {
    let looks =
        every(LOOK_STEP, span).chain(timeline.camera.cuts.iter().copied().filter(|it| span.contains(it)));
    let views: Vec<_> = looks.map(|time| (time, timeline.camera.at(time))).collect();
    let (mut tracks, mut unseen) = (Vec::new(), 0);
    for extra in &timeline.extras {
        let kind = extra.stills().iter().find_map(|still| Some(&still.state.as_ref()?.kind));
        if kind.and_then(|kind| unit_type(timeline, kind)).is_none() {
            continue;
        }
        let is_seen = |(time, view): &(Time, Camera)| extra.at(*time).is_some_and(|it| sees(view, &it, site));
        if timeline.camera.eye.is_empty() || views.iter().any(is_seen) {
            let changes = extra.stills().iter().flat_map(|still| [still.time - INSTANT, still.time]);
            let times: BTreeSet<_> =
                changes.chain([span.start, span.end - INSTANT]).filter(|it| span.contains(it)).collect();
            tracks.push(times.into_iter().map(|time| (time, extra.at(time))).collect());
        } else {
            unseen += 1;
        }
    }
    (tracks, unseen)
}

/// The performers with these ids, at even steps.
fn performers_tracks(timeline: &Timeline, ids: &[u32], span: &Range<Time>) -> Vec<Track> {
    let mut tracks = vec![Track::new(); ids.len()];
    for time in every(PERFORMER_STEP, span).take_while(|_| !ids.is_empty()) {
        let mut actors: BTreeMap<_, _> = timeline.actors(time).into_iter().map(|it| (it.id, it)).collect();
        actors.values_mut().for_each(|actor| actor.pose = None);
        tracks.iter_mut().zip(ids).for_each(|(track, id)| track.push((time, actors.remove(id))));
    }
    tracks
}

fn perform(stint: &Stint, kind: &str, end: Time, site: &Site, draft: &mut Draft) {
    let actor = draft.actors;
    let path: Vec<_> = stint.iter().map(|(time, it)| (*time, site.place(it.position).truncate())).collect();
    let at = |point: Vec2| format!("{}, {}", real(point.x.round()), real(point.y.round()));
    let (start, first) = &stint[0];
    let entrance = format!("{kind}, {}, {}", at(path[0].1), real(first.facing));
    draft.in_story(*start, format!("call {}(run, {actor}, {entrance})", draft.own("Enter")));

    let corners =
        fit::corners(&path, |[from, to], share, wanted| from.lerp(*to, share).distance(*wanted) / STRAY);
    let (mut bound_for, mut walks) = (path[0].1, Vec::new());
    for &[from, to] in corners.array_windows() {
        let ((leaves, _), (arrives, goal)) = (path[from], path[to]);
        let distance = bound_for.distance(goal);
        if distance < STRAY {
            continue;
        } else if distance > FASTEST * (arrives - leaves).as_secs_f32() {
            draft.in_story(arrives, format!("call {}(run, {actor}, {})", draft.own("Put"), at(goal)));
        } else {
            let length = draft.length(leaves, arrives);
            draft.in_story(
                leaves,
                format!("call {}(run, {actor}, {}, {length})", draft.own("Walk"), at(goal)),
            );
            walks.push(leaves..arrives);
        }
        bound_for = goal;
    }
    dress(stint, &walks, site, draft);
    if end < draft.span.end {
        draft.in_story(end, format!("call {}(run, {actor})", draft.own("Leave")));
    }
}

/// Each change of its looks, its animation and, while it stands, its facing.
fn dress(stint: &Stint, walks: &[Range<Time>], site: &Site, draft: &mut Draft) {
    let unit = format!("{}(run, {})", draft.own("Unit"), draft.actors);
    let looks = |it: &Actor| {
        let (scale, [r, g, b, a]) = (real(it.scale.unwrap_or(1.0)), it.tint.map(byte));
        [
            ("SetUnitColor", player_color(it.color)),
            ("SetUnitScale", Some(format!("{scale}, {scale}, {scale}"))),
            ("SetUnitVertexColor", Some(format!("{r}, {g}, {b}, {a}"))),
            ("SetUnitFlyHeight", Some(format!("{}, 0.0", real((it.fly_height * site.scale).round())))),
            ("SetUnitTimeScale", Some(real(it.time_scale.unwrap_or(1.0)))),
        ]
    };
    let mut usual = Actor::default();
    (usual.tint, usual.animation) = ([1.0; 4], "stand".into());
    let (mut before, mut facing) = (&usual, Some(stint[0].1.facing));
    for (index, (time, actor)) in stint.iter().enumerate() {
        let mut call = |native: &str, arguments: &str| {
            draft.in_story(*time, format!("call {native}({unit}, {arguments})"))
        };
        for ((native, arguments), _) in
            looks(actor).into_iter().zip(looks(before)).filter(|(now, was)| now != was)
        {
            if let Some(arguments) = arguments {
                call(native, &arguments);
            }
        }
        let is_walking =
            walks.get(walks.partition_point(|walk| walk.end <= *time)).is_some_and(|it| it.contains(time));
        // A turn is ordered once, to where it ends.
        let turning = stint[index..]
            .array_windows()
            .take(LONGEST_TURN)
            .take_while(|[a, b]| b.0 - a.0 <= PERFORMER_STEP);
        let goal = turning.last().map_or(actor.facing, |[_, last]| last.1.facing);
        if is_walking {
            facing = None;
        } else if facing.is_none_or(|facing| shorter_arc(facing, goal).abs() > LEAST_TURN) {
            call("SetUnitFacing", &real(goal.round()));
            facing = Some(goal);
        }
        // A unit walks and comes to a stand by itself.
        let is_plain =
            |it: &Actor| matches!(&*it.animation, "" | "stand" | "walk") && it.animation_index.is_none();
        let is_new = (&actor.animation, actor.animation_index) != (&before.animation, before.animation_index)
            || actor.animation_time < before.animation_time;
        match actor.animation_index {
            _ if !is_new || is_plain(actor) && (is_walking || is_plain(before)) => {}
            Some(number) => call("SetUnitAnimationByIndex", &(number as i32).to_string()),
            None => call("SetUnitAnimation", &plain(&actor.animation)),
        }
        before = actor;
    }
}
