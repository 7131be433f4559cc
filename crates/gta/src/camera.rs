//! A camera file as each game evaluates it.

use crate::numbers;
use glam::Vec3;
use gta_files::Game;
use gta_files::dat::{self, CameraFile};
use scene::{Bars, Blendable, CameraPath, Curve, Ease, Key, Time};
use std::time::Duration;

/// The camera's clock counts whole milliseconds.
pub const TICK: Duration = Duration::from_millis(1);
/// A jump that moves the eye and the target less than this is no new shot.
const CUT_DISTANCE: f32 = 0.05;
/// The eye and the target may jump this far apart in time and still make one cut.
const CUT_SLACK: Duration = Duration::from_millis(100);
/// The height of the screen that the bars are given in pixels for.
const SCREEN_HEIGHT: f32 = 448.0;

/// A path with no keys, through the game's lens with its widescreen option off.
pub fn lens(game: Game) -> CameraPath {
    let mut path = CameraPath::default();
    path.tick = TICK;
    path.aspect = if game == Game::Iii { 4.0 / 3.0 } else { 5.0 / 4.0 };
    path.near = Curve::constant(if game == Game::SanAndreas { 0.1 } else { 0.9 });
    path
}

pub fn bars(game: Game) -> Bars {
    let [top, bottom] = if game == Game::Iii { [8.0, 8.0] } else { [22.0, 14.0] };
    Bars { top: 0.15 - top / SCREEN_HEIGHT, bottom: 0.15 + bottom / SCREEN_HEIGHT }
}

/// The last time of the eye's block, in whole milliseconds.
pub fn duration(file: &CameraFile) -> Time {
    file.eye.last().map_or(Time::ZERO, |key| Time::from_seconds(seconds(key)).next_tick(TICK) - TICK)
}

pub fn path(file: &CameraFile, game: Game, offset: Vec3) -> CameraPath {
    let mut path = lens(game);
    let placed = |point: [f32; 3]| numbers::point(point) + offset;
    (path.eye, path.target) = (curve(&file.eye, game, placed), curve(&file.target, game, placed));
    [path.fov, path.roll] = [&file.fov, &file.roll].map(|keys| curve(keys, game, numbers::bounded));

    let (mut cuts, turns) = (jumps(&path.eye), jumps(&path.target));
    let is_apart = |&turn: &Time| {
        let next = cuts.partition_point(|&cut| cut < turn - CUT_SLACK);
        cuts.get(next).is_none_or(|&cut| cut > turn + CUT_SLACK)
    };
    let turns: Vec<_> = turns.into_iter().filter(is_apart).collect();
    cuts.extend(turns.into_iter().chain([Time::ZERO]));
    cuts.sort();
    cuts.dedup();
    path.cuts = cuts;
    path
}

/// The first ticks at which a curve is seen to have jumped.
fn jumps(curve: &Curve<Vec3>) -> Vec<Time> {
    let jumps =
        curve.segments().filter(|[a, b]| a.time == b.time && a.value.distance(b.value) >= CUT_DISTANCE);
    jumps.map(|[key, _]| (key.time + TICK - Duration::from_micros(1)).next_tick(TICK) - TICK).collect()
}

/// The games scale a time to milliseconds in 32 bits, which brings 33.1 back to 33,100 exactly.
pub fn seconds<T>(key: &dat::Key<T>) -> f64 {
    f64::from(key.time * 1000.0) / 1000.0
}

pub fn longest_cut(game: Game) -> Duration {
    Duration::from_millis(if game == Game::SanAndreas { 32 } else { 75 })
}

pub fn is_cut(segment: Duration, game: Game) -> bool {
    // A time in 32 bits can be a few microseconds off what was written.
    segment <= longest_cut(game) + Duration::from_micros(20)
}

/// A short segment is a cut: it is never evaluated, since its handles may be garbage, and shows the
/// first pose of the next long one instead.
fn curve<Raw: Copy + PartialEq, T: Blendable>(
    keys: &[dat::Key<Raw>],
    game: Game,
    value: impl Fn(Raw) -> T,
) -> Curve<T> {
    let time = |key: &dat::Key<Raw>| Time::from_seconds(seconds(key) - seconds(&keys[0]));
    let is_short = |a, b| is_cut(time(b) - time(a), game);

    let mut backwards = Vec::with_capacity(keys.len());
    let Some(mut landing) = keys.last() else { return Curve::default() };
    backwards.push(Key { time: time(landing), value: value(landing.value), ease: Ease::Hold });
    for [from, to] in keys.array_windows().rev() {
        let ease = if is_short(from, to) {
            // Within a run of short segments, a key's own value never shows.
            backwards.pop_if(|_| !std::ptr::eq(to, landing));
            backwards.push(Key { time: time(from), value: value(landing.value), ease: Ease::Hold });
            Ease::Hold
        } else {
            landing = from;
            let is_linear = game == Game::SanAndreas && from.leaving == from.value;
            if is_linear { Ease::Linear } else { Ease::Bezier(value(from.leaving), value(to.arriving)) }
        };
        backwards.push(Key { time: time(from), value: value(from.value), ease });
    }
    backwards.into_iter().rev().collect()
}
