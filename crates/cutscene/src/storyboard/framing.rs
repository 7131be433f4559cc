//! A shot's camera in a director's words.

use scene::{Camera, Time, Timeline, Vec3};
use std::ops::Range;
use std::time::Duration;

const STEPS: u32 = 32;
const LEAST_METRES: f32 = 0.15;
const LEAST_DEGREES: f32 = 2.0;
/// Half the height of a still camera's film, in millimetres, by which lenses are known.
const HALF_FRAME: f32 = 12.0;

fn sight(view: &Camera) -> Vec3 {
    (view.target - view.eye).normalize_or(Vec3::Y)
}

fn pitch(view: &Camera) -> f32 {
    sight(view).z.clamp(-1.0, 1.0).asin().to_degrees()
}

fn lens(view: &Camera) -> f32 {
    (HALF_FRAME / (view.vertical_fov.to_radians() / 2.0).tan()).round()
}

/// Such as "high angle", "35 mm" and "pans left 40°".
pub fn words(timeline: &Timeline, shot: &Range<Time>) -> Vec<String> {
    if timeline.camera.eye.is_empty() {
        return Vec::new();
    }
    let length = (shot.end - shot.start).saturating_sub(Duration::from_micros(1));
    let views: Vec<_> =
        (0..=STEPS).map(|step| timeline.camera.at(shot.start + length / STEPS * step)).collect();
    // Summed step by step, so that a circle is a move and not a standstill.
    let (mut moved, mut travelled, mut pan) = (Vec3::ZERO, 0.0, 0.0);
    for [from, to] in views.array_windows() {
        let step = (to.eye - from.eye) / timeline.stage.metre();
        let [ahead, next] =
            [from, to].map(|view| (sight(view) + view.up * 1e-3).truncate().normalize_or(scene::Vec2::Y));
        moved += Vec3::new(step.truncate().dot(ahead), step.truncate().dot(ahead.perp()), step.z);
        (travelled, pan) = (travelled + step.length(), pan + ahead.angle_to(next).to_degrees());
    }
    let (first, last) = (&views[0], &views[STEPS as usize]);
    let angle = match pitch(&views[STEPS as usize / 2]) {
        ..-65.0 => "overhead",
        ..-15.0 => "high angle",
        ..10.0 => "level",
        _ => "low angle",
    };
    let lenses = match [first, last].map(lens) {
        [from, to] if from == to => format!("{from} mm"),
        [from, to] => format!("zooms from {from} to {to} mm"),
    };
    let least = LEAST_METRES.max(moved.abs().max_element() / 4.0);
    let moves = [
        (moved.x, least, ["pushes in", "pulls back"], 1, " m"),
        (moved.y, least, ["tracks left", "tracks right"], 1, " m"),
        (moved.z, least, ["rises", "descends"], 1, " m"),
        (pan, LEAST_DEGREES, ["pans left", "pans right"], 0, "°"),
        (pitch(last) - pitch(first), LEAST_DEGREES, ["tilts up", "tilts down"], 0, "°"),
    ];
    let moves = moves.into_iter().filter(|(amount, least, ..)| amount.abs() >= *least);
    let mut moves: Vec<_> = moves
        .map(|(amount, _, ways, digits, unit)| {
            format!("{} {:.digits$}{unit}", ways[usize::from(amount < 0.0)], amount.abs())
        })
        .collect();
    moves.extend(moves.is_empty().then(|| if travelled < LEAST_METRES { "static" } else { "drifts" }.into()));
    [angle.into(), lenses].into_iter().chain(moves).collect()
}
