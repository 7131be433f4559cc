//! What is added to the script's camera before it is shown. The script's getters and cuts know nothing of it.

use super::World;
use glam::{Vec2, Vec3};
use scene::Time;
use std::f64::consts::TAU;
use std::time::Duration;

/// The game smooths once a frame. Ours are 60 a second, whenever the host asks for its own.
const TICK: Duration = Duration::from_micros(16_667);
/// The part of each frame's share that depends on the frame rate: (10 / 60) ^ 1.5.
const RATE_SHARE: f32 = 0.068;
/// Longer ago than this, where the target was makes no difference.
const MEMORY: Duration = Duration::from_secs(60);
const WIDEST_GAP: f32 = 1000.0;
const FASTEST_SWAY: f64 = 9.0;

#[derive(Clone, Copy, Default)]
pub struct Noise {
    pub reach: f32,
    pub velocity: f32,
    pub vertical: bool,
}

impl Noise {
    /// The game's waveform is not known. Velocities run from 0.1 for a sway to 1e6 for an earthquake.
    fn at(self, time: Time, seed: f64) -> Vec3 {
        if self.velocity == 0.0 {
            return Vec3::ZERO;
        }
        let cycles = time.seconds() * (f64::from(self.velocity.abs()).sqrt() / 2.0).min(FASTEST_SWAY);
        let wave = |rate: f64, phase: f64| libm::sin((cycles * rate + phase).fract() * TAU);
        let axis = |rate: f64| (0.65 * wave(rate, seed * rate) + 0.35 * wave(rate * 1.618, seed)) as f32;
        let sway =
            if self.vertical { Vec3::Z * axis(1.0) } else { Vec3::new(axis(0.71), axis(0.87), axis(1.0)) };
        sway.clamp_length_max(1.0) * self.reach
    }
}

#[derive(Clone, Copy, Default)]
pub struct Smoothing {
    factor: f32,
    /// Where the shown target stood at the latest tick.
    position: Vec2,
}

impl Smoothing {
    /// Where the next tick would bring it; nothing if the gap is so wide that it jumps.
    fn step(self, goal: Vec2) -> Option<Vec2> {
        let gap = self.position.distance(goal);
        let share = 0.8 * libm::powf(gap / WIDEST_GAP, self.factor) + 0.15 + RATE_SHARE;
        (0.01..=WIDEST_GAP).contains(&gap).then(|| self.position.lerp(goal, share.min(1.0)))
    }
}

impl World {
    pub fn set_camera_smoothing(&mut self, factor: f32) {
        if self.camera.smoothing.factor <= 0.0 {
            self.catch_camera_up();
        }
        self.camera.smoothing.factor = factor;
    }

    /// Puts the shown target on the script's.
    pub fn catch_camera_up(&mut self) {
        self.camera.smoothing.position = self.camera_target();
    }

    /// Call before time moves on, while the moves that hold until then are still known.
    pub(super) fn smooth_camera_until(&mut self, to: Time) {
        if self.camera.smoothing.factor <= 0.0 {
            return;
        }
        let mut tick = self.now.max(to - MEMORY).next_tick(TICK);
        while tick <= to && tick < Time::NEVER {
            let goal = self.camera_target_at(tick);
            self.camera.smoothing.position = self.camera.smoothing.step(goal).unwrap_or(goal);
            tick += TICK;
        }
    }

    fn shown_target(&self) -> Vec2 {
        let (smoothing, goal) = (self.camera.smoothing, self.camera_target());
        let left = (self.now.next_tick(TICK) - self.now).div_duration_f32(TICK);
        let next = smoothing.step(goal).filter(|_| smoothing.factor > 0.0 && !self.hurried);
        next.map_or(goal, |next| self.camera.bounds.clamp(next.lerp(smoothing.position, left)))
    }

    pub(super) fn shown_view(&self) -> scene::Camera {
        let steady = self.view_of(self.shown_target());
        let [eye, target] = [(self.camera.eye_noise, 0.37), (self.camera.target_noise, 0.0)]
            .map(|(noise, seed)| noise.at(self.now, seed));
        if eye == Vec3::ZERO && target == Vec3::ZERO {
            return steady;
        }
        let mut view = steady;
        (view.eye, view.target) = (view.eye + eye, view.target + target);
        let up = (view.target - view.eye)
            .try_normalize()
            .and_then(|sight| view.up.reject_from_normalized(sight).try_normalize());
        let Some(up) = up else { return steady };
        view.up = up;
        view
    }
}
