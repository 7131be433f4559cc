//! Tells a cut or a teleport from fast motion.
//!
//! Size alone cannot: a car covers more in a frame than some cuts do. But motion goes on in the
//! frame before or after, and a jump stands alone.

use super::value::{Value, Values};
use glam::Vec3;

/// In a value's units a second: a slower step is always motion, and a faster one always a jump.
#[derive(Clone, Copy)]
pub struct Doubtful {
    slowest: f32,
    fastest: f32,
}

pub const TRAVEL: Doubtful = Doubtful { slowest: 6.0, fastest: 200.0 };
pub const CAMERA_TURN: Doubtful = Doubtful { slowest: 3.0, fastest: 30.0 };
pub const BODY_TURN: Doubtful = Doubtful { slowest: 12.0, fastest: f32::INFINITY };
pub const ZOOM: Doubtful = Doubtful { slowest: 90.0, fastest: f32::INFINITY };

/// Frames that lie farther apart were meant to be blended.
const FEWEST_FRAMES_A_SECOND: f32 = 10.0;
/// A step is motion if a neighbour covers this share of it, in its direction.
const CONTINUED: f32 = 1.0 / 3.0;

/// The frames from which a track jumps to the next.
pub fn find<T: Value>(values: Values<T>, doubtful: Doubtful, frames_a_second: f32) -> Vec<usize> {
    if frames_a_second < FEWEST_FRAMES_A_SECOND {
        return Vec::new();
    }
    let frames: Vec<T> = (0..values.count()).map(|frame| values.at(frame)).collect();
    let steps: Vec<Vec3> = frames.array_windows().map(|[from, to]| from.step_to(*to)).collect();
    let speed = |step: Vec3| step.length() * frames_a_second;
    let is_jump = |&frame: &usize| {
        let step = steps[frame];
        let continues = |index| {
            let next = steps.get(index).filter(|&&next| speed(next) <= doubtful.fastest);
            next.is_some_and(|next: &Vec3| next.dot(step) >= CONTINUED * step.length_squared())
        };
        speed(step) > doubtful.fastest
            || speed(step) > doubtful.slowest && !continues(frame.wrapping_sub(1)) && !continues(frame + 1)
    };
    (0..steps.len()).filter(is_jump).collect()
}
