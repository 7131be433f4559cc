//! A timeline's camera as the four values of a `.dat`, at each millisecond of the game's clock.

use super::refuse;
use super::window::Window;
use crate::camera::TICK;
use glam::Vec3;
use gta_files::Error;
use scene::{Camera, CameraPath, Curve, Ease, Time};
use std::collections::BTreeMap;

/// The games take the top of the picture from the world's up, so they cannot look straight along that.
/// This is the sine of one degree.
const LEAST_LEAN: f32 = 0.017_45;
/// A target that is nearer than this gives no steady direction, and is moved out to a metre.
const NEAREST_TARGET: f32 = 0.01;
/// Roll does nothing to a view along X. It is faded in between these shares of Y in the line of sight.
const ROLL_WORKS: [f32; 2] = [0.03, 0.1];
/// In metres. Beyond it, 32 bits no longer hold a place to a tenth of one.
pub const FARTHEST: f32 = 1e6;

#[derive(Default)]
pub struct Views {
    /// In the order of the file's blocks. An angle is the X of its vector.
    pub blocks: [Vec<Vec3>; 4],
    /// The top of the timeline's picture.
    pub ups: Vec<Vec3>,
    /// Whether a view had to be leant away from the vertical.
    pub leant: bool,
}

pub fn sample(path: &CameraPath, window: &Window, last: usize) -> Result<Views, Error> {
    let early = cuts_between_ticks(path, window);
    let (mut views, mut roll) = (Views::default(), 0.0);
    for tick in 0..=last {
        let time = early.get(&tick).copied().unwrap_or(window.start + TICK * tick as u32).min(window.end);
        let camera = path.at(time);
        let (eye, mut target) = (window.place(camera.eye), window.place(camera.target));
        let (forward, distance) = ((camera.target - camera.eye).normalize_or(Vec3::Y), eye.distance(target));
        let reach = if distance < NEAREST_TARGET { 1.0 } else { distance };
        if forward.truncate().length() < LEAST_LEAN {
            let lean = camera.up.with_z(0.0).normalize_or(Vec3::Y) * -forward.z.signum() * LEAST_LEAN;
            (target, views.leant) = (eye + lean.with_z(forward.z) * reach, true);
        } else if reach != distance {
            target = eye + forward;
        }
        roll = if path.up.is_empty() {
            path.roll.at(time.next_tick(path.tick) - path.tick).unwrap_or(0.0)
        } else {
            let angle = roll_for(forward, camera.up);
            angle + 360.0 * ((roll - angle) / 360.0_f32).round()
        };
        let values = [Vec3::X * horizontal_fov(&camera, path.aspect), Vec3::X * roll, eye, target];
        if !values.iter().all(|value| value.abs().cmple(Vec3::splat(FARTHEST)).all()) {
            return Err(refuse(format!(
                "at {time} the camera is not finite, or more than {FARTHEST} m away"
            )));
        }
        views.blocks.iter_mut().zip(values).for_each(|(block, value)| block.push(value));
        views.ups.push(camera.up);
    }
    Ok(views)
}

/// The games keep the width whatever the screen's shape, so that is taken from the picture that the camera was made for.
fn horizontal_fov(camera: &Camera, aspect: f32) -> f32 {
    let band = (camera.band[1] - camera.band[0]).max(0.01);
    let half_width = libm::tanf(camera.vertical_fov.to_radians() / 2.0) * aspect / band;
    let degrees = 2.0 * libm::atanf(half_width).to_degrees();
    // Without the rounding errors of the way there and back.
    (degrees * 1e4).round() / 1e4
}

/// The lean of the world's up about Y that brings it into the plane of the line of sight and `up`.
fn roll_for(forward: Vec3, up: Vec3) -> f32 {
    let right = forward.cross(up) * forward.y.signum();
    let share = (forward.y.abs() - ROLL_WORKS[0]) / (ROLL_WORKS[1] - ROLL_WORKS[0]);
    libm::atan2f(right.z, right.x).to_degrees() * share.clamp(0.0, 1.0)
}

/// The clock is truncated, so a frame that falls on a cut reads the tick before it. That tick is given the new shot,
/// unless a frame of the old one reads it.
fn cuts_between_ticks(path: &CameraPath, window: &Window) -> BTreeMap<usize, Time> {
    fn jumps<T: Copy + PartialEq>(curve: &Curve<T>) -> impl Iterator<Item = Time> {
        let jumps = curve.segments().filter(|[a, b]| a.time == b.time || a.ease == Ease::Hold);
        jumps.filter(|[a, b]| a.value != b.value).map(|[_, key]| key.time)
    }
    let vectors = [&path.eye, &path.target, &path.up].into_iter().flat_map(jumps);
    let angles = [&path.fov, &path.roll].into_iter().flat_map(jumps);
    let mut cuts =
        Vec::from_iter(vectors.chain(angles).filter(|cut| (window.start..window.end).contains(cut)));
    cuts.sort();
    let ticks = cuts.into_iter().map(|cut| (window.millis(cut), cut));
    let is_free = |&(tick, cut): &(usize, Time)| {
        window.frames_from(window.start + TICK * tick as u32).next().is_none_or(|frame| frame >= cut)
    };
    ticks.filter(is_free).collect()
}
