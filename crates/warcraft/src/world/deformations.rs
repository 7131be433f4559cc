//! Craters, ripples and waves in the ground, as functions of time. Their curves are estimates.

use super::World;
use super::dressing::nearest;
use crate::handle as h;
use crate::tween::Tween;
use glam::Vec2;
use scene::{Dent, Time};
use std::f32::consts::{PI, TAU};
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Shape {
    /// A lasting one sinks over its length; another sinks and rises again.
    Crater {
        lasts: bool,
    },
    /// So many waves from the middle to the rim, and from start to end.
    Ripple {
        in_space: f32,
        in_time: f32,
        only_down: bool,
    },
    Wave {
        travel: Vec2,
    },
    /// Each interval it takes a new depth, up to `spread` more than its own.
    Random {
        spread: f32,
        interval: Duration,
    },
}

#[derive(Clone)]
pub struct Deformation {
    shape: Shape,
    center: Vec2,
    radius: f32,
    depth: f32,
    start: Time,
    length: Duration,
    /// Falls to 0 when it is stopped.
    pub strength: Tween<f32>,
}

impl Deformation {
    fn progress(&self, now: Time) -> f32 {
        if now - self.start < self.length { (now - self.start).div_duration_f32(self.length) } else { 1.0 }
    }

    fn is_over(&self, now: Time) -> bool {
        let lasts = matches!(self.shape, Shape::Crater { lasts: true });
        self.strength.at(now) == 0.0 || (!lasts && self.progress(now) == 1.0)
    }

    fn center(&self, now: Time) -> Vec2 {
        match self.shape {
            Shape::Wave { travel } => self.center + travel * self.progress(now),
            _ => self.center,
        }
    }

    fn depth_at(&self, point: Vec2, now: Time) -> f32 {
        let (out, progress) = (point.distance(self.center(now)) / self.radius, self.progress(now));
        if self.is_over(now) || !(0.0..1.0).contains(&out) {
            return 0.0;
        }
        let depth = match self.shape {
            Shape::Crater { lasts: true } => self.depth * progress,
            Shape::Crater { lasts: false } | Shape::Wave { .. } => self.depth * libm::sinf(progress * PI),
            Shape::Ripple { in_space, in_time, only_down } => {
                let wave = libm::sinf((progress * in_time - out * in_space).fract() * TAU);
                self.depth * (1.0 - progress) * if only_down { wave.abs() } else { wave }
            }
            Shape::Random { spread, interval } => {
                const GOLDEN_RATIO: f64 = 1.618_033_988_75;
                let turn = (now - self.start).as_micros() / interval.as_micros().max(1);
                self.depth + spread * ((turn + 1) as f64 * GOLDEN_RATIO).fract() as f32
            }
        };
        depth * self.strength.at(now) * (1.0 + libm::cosf(out * PI)) / 2.0
    }
}

impl World {
    pub fn deform(
        &mut self,
        shape: Shape,
        center: Vec2,
        radius: f32,
        depth: f32,
        length: Duration,
    ) -> h::TerrainDeformation {
        self.spend(self.dressing.deformations.len());
        self.dressing.deformations.retain(|_, deformation| !deformation.is_over(self.now));
        let (handle, start, strength) = (self.new_dressing_handle(), self.now, Tween::still(1.0));
        let deformation = Deformation { shape, center, radius, depth, start, length, strength };
        self.dressing.deformations.insert(handle, deformation);
        handle
    }

    /// How far the ground is pushed down at a point.
    pub fn deformation_at(&mut self, point: Vec2) -> f32 {
        self.spend(self.dressing.deformations.len());
        self.dressing.deformations.values().map(|deformation| deformation.depth_at(point, self.now)).sum()
    }

    pub(super) fn shown_dents(&self, around: Vec2) -> Vec<Dent> {
        let chosen = nearest(self.dressing.deformations.values(), around, |deformation| {
            (!deformation.is_over(self.now)).then(|| deformation.center(self.now).extend(0.0))
        });
        let shown = chosen.into_iter().map(|(deformation, at)| {
            let mut dent = Dent::default();
            (dent.center, dent.radius) = (at.truncate(), deformation.radius);
            dent.depth = deformation.depth_at(dent.center, self.now);
            dent
        });
        shown.collect()
    }
}
