//! What every shader of a pass is told.

use super::daylight::Daylight;
use super::shadows::Cascade;
use super::view::View;
use crate::numbers::{color, finite_or, within};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3};
use scene::{Fog, FogCurve, Terrain, Time};

/// Every motion in the shaders repeats within this many seconds, so time can wrap and stay precise.
const TIME_PERIOD: f64 = 600.0;

/// Mirrors `Globals` in common.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Globals {
    pub clip_from_offset: Mat4,
    near_shadow_from_offset: Mat4,
    far_shadow_from_offset: Mat4,
    eye: Vec3,
    time: f32,
    ray_middle: Vec3,
    tile: f32,
    ray_right: Vec3,
    night: f32,
    ray_up: Vec3,
    clear_sky: f32,
    to_sun: Vec3,
    fog_start: f32,
    sunlight: Vec3,
    fog_rate: f32,
    skylight: Vec3,
    haze_start: f32,
    bounce: Vec3,
    haze_rate: f32,
    pub horizon: Vec3,
    near_shadow_texel: f32,
    zenith: Vec3,
    far_shadow_texel: f32,
    land_middle: Vec2,
    land_reach: Vec2,
    pub water_tint: [f32; 4],
    /// The weights of `x` and `x²` in exponential fog's exponent, and 1 if it is that and not linear.
    fog_curve: Vec3,
    padding: f32,
}

impl Globals {
    /// Clear air, with no shadows and no land.
    pub fn new(view: &View, light: Daylight, to_sun: Vec3, time: Time) -> Globals {
        let [ray_middle, ray_right, ray_up] = view.rays;
        let haze_start = view.focus.min(view.far * 0.8) * 0.5;
        Globals {
            clip_from_offset: view.clip_from_offset,
            eye: view.eye,
            time: (time.seconds() % TIME_PERIOD) as f32,
            ray_middle,
            ray_right,
            ray_up,
            tile: 1.0,
            night: light.night,
            clear_sky: 1.0,
            to_sun,
            sunlight: light.sunlight,
            skylight: light.skylight,
            bounce: light.bounce,
            horizon: light.horizon,
            zenith: light.zenith,
            haze_start,
            haze_rate: 1.0 / (view.far - haze_start),
            water_tint: [1.0; 4],
            ..Globals::zeroed()
        }
    }

    pub fn set_land(&mut self, terrain: &Terrain) {
        self.tile = terrain.tile_size();
        self.land_reach = (terrain.far_corner() - terrain.origin()) / 2.0;
        self.land_middle = terrain.origin() + self.land_reach - self.eye.truncate();
    }

    /// Leaves the sky a plain gradient, with no clouds, sun or stars.
    pub fn calm_sky(&mut self) {
        self.clear_sky = 0.0;
    }

    pub fn set_fog(&mut self, fog: &Fog, view: &View) {
        self.fog_start = finite_or(fog.start, 0.0);
        self.fog_rate = 1.0 / (finite_or(fog.end, f32::MAX) - self.fog_start).max(1e-3);
        let rate = |density: f32| 4.0 * within(density, 0.0, 100.0);
        self.fog_curve = match fog.curve {
            FogCurve::Exponential(density) => Vec3::new(rate(density), 0.0, 1.0),
            FogCurve::Squared(density) => Vec3::new(0.0, rate(density).powi(2), 1.0),
            _ => Vec3::ZERO,
        };
        self.horizon = color(fog.color);
        // The thicker the fog is at the far plane, the less sky shows through it overhead.
        let thickness = ((view.far - self.fog_start) * self.fog_rate).clamp(0.0, 2.0);
        self.clear_sky = 0.6 - 0.25 * thickness;
        self.zenith = self.horizon.lerp(self.zenith, self.clear_sky + 0.15);
        self.haze_start = view.far * 0.7;
        self.haze_rate = 1.0 / (view.far - self.haze_start);
    }

    pub fn set_shadows(&mut self, [near, far]: &[Cascade; 2]) {
        (self.near_shadow_from_offset, self.near_shadow_texel) = (near.clip_from_offset, near.texel);
        (self.far_shadow_from_offset, self.far_shadow_texel) = (far.clip_from_offset, far.texel);
    }

    /// The distance beyond which the air hides everything.
    pub fn visibility(&self) -> f32 {
        let fog_end =
            if self.fog_curve == Vec3::ZERO { self.fog_start + 1.0 / self.fog_rate } else { f32::MAX };
        (self.haze_start + 1.0 / self.haze_rate).min(fog_end)
    }
}
