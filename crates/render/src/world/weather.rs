//! Rain and snow: drops that fill all space in a repeating pattern, of which one cube before the eye is drawn.
//! Sizes are tiles.

use super::effects::Puff;
use super::streaks::Streak;
use super::view::View;
use crate::numbers::{ease, scatter, share};
use glam::{Vec2, Vec3, vec3};
use scene::{Frame, Weather};

const SIDE: f32 = 12.0;
/// In the heaviest weather.
const DROPS: u32 = 5000;
/// In a second.
const RAIN_FALL: Vec3 = vec3(1.2, 0.4, -9.0);
const SNOW_FALL: Vec3 = vec3(0.35, 0.1, -0.9);

/// Each drop's position, and how plainly it shows.
fn drops(
    frame: &Frame,
    view: &View,
    tile: f32,
    fall: Vec3,
    strength: fn(&Weather) -> f32,
) -> Vec<(Vec3, f32)> {
    let side = SIDE * tile;
    let low = view.eye + view.forward * side * 0.45 - side / 2.0;
    let overlaps = |&&Weather { area: [least, most], .. }: &&Weather| {
        least.cmple(low.truncate() + side).all() && most.cmpge(low.truncate()).all()
    };
    let near: Vec<_> = frame.weather.iter().filter(overlaps).filter(|it| strength(it) > 0.0).collect();
    let heaviest = near.iter().map(|it| share(strength(it))).fold(0.0, f32::max);
    let drops = (0..(heaviest * DROPS as f32) as u32).filter_map(|index| {
        let pace = (fall + scatter(index, 1) * 0.2) / SIDE;
        let fallen = (pace.as_dvec3() * frame.time.seconds()).fract().as_vec3();
        let position = low + (scatter(index, 0) + fallen - low / side).rem_euclid(Vec3::ONE) * side;
        let falls = near.iter().any(|it| {
            let (at, [least, most]) = (position.truncate(), it.area);
            at.cmpge(least).all() && at.cmple(most).all() && index as f32 <= strength(it) * DROPS as f32
        });
        let range = position.distance(view.eye) / tile;
        falls.then(|| (position, ease(0.6, 2.0, range) * ease(SIDE, SIDE * 0.7, range)))
    });
    drops.collect()
}

pub fn rain(frame: &Frame, view: &View, tile: f32, night: f32) -> Vec<Streak> {
    let color = (vec3(0.8, 0.86, 0.95) * (1.0 - 0.35 * night)).extend(1.0) * 0.3;
    let streaks = drops(frame, view, tile, RAIN_FALL, |weather| weather.rain).into_iter();
    let streak =
        |(at, plain)| Streak::new(view, [at, at - RAIN_FALL * tile * 0.04], tile * 0.005, color * plain);
    streaks.filter_map(streak).collect()
}

pub fn snow(frame: &Frame, view: &View, tile: f32, night: f32) -> Vec<Puff> {
    let color = Vec3::splat(1.0 - 0.25 * night).extend(1.0) * 0.9;
    let flakes = drops(frame, view, tile, SNOW_FALL, |weather| weather.snow).into_iter();
    let flake = |(at, plain): (Vec3, f32)| Puff::new(at - view.eye, tile * 0.024, color * plain, Vec2::ZERO);
    flakes.map(flake).collect()
}
