//! Things that are built. Their bases reach below the ground, so that they do not hover on a slope.

use super::paint::*;
use super::pose::{Joint, Worn};
use super::sculptor::Sculptor;
use glam::{Affine3A, Vec2, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub fn building(s: &mut Sculptor) {
    s.block(STONE, [0.0, 0.0, -0.2], [0.96, 1.12, 0.32]);
    s.block(PLASTER, [0.0, 0.0, 0.12], [0.88, 1.04, 0.42]);
    s.stack(PLASTER, &[([0.0, 0.0, 0.54], [0.88, 1.04]), ([0.0, 0.0, 0.93], [0.02, 1.04])]);
    gable_roof(s, 0.54, 1.2, 0.48, 1.0);
    s.within(Affine3A::from_translation(Vec3::X * 0.38) * Affine3A::from_rotation_z(FRAC_PI_2), |s| {
        s.stack(
            PLASTER,
            &[
                ([0.0, 0.0, -0.2], [0.36, 0.46]),
                ([0.0, 0.0, 0.5], [0.36, 0.46]),
                ([0.0, 0.0, 0.7], [0.02, 0.46]),
            ],
        );
        gable_roof(s, 0.26, 0.54, 0.47, 0.8);
    });
    s.stack(
        TIMBER,
        &[
            ([0.61, 0.0, 0.0], [0.03, 0.2]),
            ([0.61, 0.0, 0.3], [0.03, 0.2]),
            ([0.61, 0.0, 0.37], [0.03, 0.09]),
        ],
    );
    if !s.is_coarse() {
        s.block(TIMBER, [0.0, 0.0, 0.49], [0.9, 1.06, 0.04]);
        s.block(STONE, [-0.2, 0.3, 0.7], [0.13, 0.13, 0.36]);
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            s.block(TIMBER, [0.425 * x, 0.505 * y, 0.12], [0.06, 0.06, 0.4]);
            s.block(WINDOW, [0.44 * x, 0.32 * y, 0.26], [0.016, 0.12, 0.14]);
            s.block(WINDOW, [0.19 * x, 0.52 * y, 0.26], [0.12, 0.016, 0.14]);
        }
        s.block(TIMBER, [0.0, 0.0, 0.12], [0.05, 1.06, 0.78]);
    }
    pennant(s, LIVERY, vec3(0.0, -0.42, 0.95), 0.32, Worn::ByActors);
    pennant(s, GOLD, vec3(0.0, 0.0, 0.95), 0.45, Worn::ByLeads);
}

/// Two slopes that meet in a ridge along Y.
fn gable_roof(s: &mut Sculptor, reach: f32, length: f32, eaves: f32, ridge: f32) {
    let thickness = 0.07;
    for side in [1.0, -1.0] {
        let at = |out: f32, z| ([out * side, 0.0, z], [thickness, length]);
        s.stack(ROOF, &[at(reach - thickness / 2.0, eaves), at(thickness / 2.0, ridge - 0.04)]);
    }
    s.block(ROOF.times(0.72), [0.0, 0.0, ridge - 0.05], [0.13, length + 0.02, 0.035]);
}

pub fn tower(s: &mut Sculptor) {
    s.lathe(STONE, Vec3::ZERO, 8, &[(-0.15, 0.24), (0.06, 0.22), (0.12, 0.18), (0.54, 0.155), (0.6, 0.21)]);
    s.band(PLASTER, Vec3::ZERO, 8, &[(0.6, 0.21), (0.73, 0.21)]);
    s.lathe(ROOF, Vec3::ZERO, 8, &[(0.72, 0.26), (0.82, 0.135), (1.0, 0.0)]);
    s.block(TIMBER, [0.18, 0.0, 0.0], [0.07, 0.1, 0.2]);
    if !s.is_coarse() {
        s.block(WINDOW, [0.0, 0.0, 0.63], [0.4, 0.055, 0.065]);
        s.block(WINDOW, [0.0, 0.0, 0.63], [0.055, 0.4, 0.065]);
    }
    s.part(Joint::Body, Vec3::ZERO, Worn::ByActors);
    s.sheet(
        LIVERY,
        &[
            [0.175, 0.0, 0.29],
            [0.175, 0.05, 0.34],
            [0.175, 0.05, 0.57],
            [0.175, -0.05, 0.57],
            [0.175, -0.05, 0.34],
        ],
    );
    pennant(s, GOLD, Vec3::Z * 0.96, 0.25, Worn::ByLeads);
}

pub fn wall(s: &mut Sculptor) {
    s.stack(MAIN.times(0.92), &[([0.0, 0.0, -0.3], [0.36, 1.98]), ([0.0, 0.0, 0.7], [0.26, 1.98])]);
    s.block(MAIN, [0.0, 0.0, 0.7], [0.34, 1.98, 0.1]);
    for y in [-0.87, 0.87] {
        s.block(MAIN, [0.0, y, -0.3], [0.42, 0.26, 1.3]);
    }
    for y in [-0.44, 0.0, 0.44] {
        s.block(MAIN, [0.0, y, 0.8], [0.3, 0.24, 0.14]);
    }
}

pub fn platform(s: &mut Sculptor) {
    const PLANKS: usize = 10;
    for plank in 0..PLANKS {
        let x = (plank as f32 + 0.5) / PLANKS as f32 * 3.0 - 1.5;
        s.block(MAIN.times([1.0, 0.92, 0.97][plank % 3]), [x, 0.0, 0.88], [0.288, 1.9, 0.12]);
    }
    s.block(MAIN.times(0.6), [0.0, 0.0, 0.74], [2.98, 1.8, 0.22]);
    for y in [-0.92, 0.92] {
        s.block(MAIN.times(0.78), [0.0, y, 0.84], [3.0, 0.12, 0.2]);
        for x in [-1.3, 0.0, 1.3] {
            s.block(MAIN.times(0.72), [x, y, -0.6], [0.16, 0.16, 1.7]);
        }
    }
}

pub fn pillar(s: &mut Sculptor) {
    s.block(MAIN.times(0.9), [0.0, 0.0, -0.15], [0.32, 0.32, 0.23]);
    s.band(MAIN, Vec3::ZERO, 8, &[(0.08, 0.15), (0.14, 0.115), (0.86, 0.095), (0.93, 0.145)]);
    s.block(MAIN, [0.0, 0.0, 0.93], [0.3, 0.3, 0.07]);
}

pub fn torch(s: &mut Sculptor) {
    s.band(TIMBER, Vec3::ZERO, 5, &[(-0.1, 0.05), (0.06, 0.032), (0.68, 0.026)]);
    s.lathe(EMBERS, Vec3::ZERO, 6, &[(0.66, 0.03), (0.71, 0.075), (0.76, 0.1)]);
    s.lump(FIRE_HEART.fluttering(0.2), Vec3::ZERO, 5, 0.1, &[(0.74, 0.05), (0.8, 0.075), (0.92, 0.0)]);
    for (bearing, top) in [(0.0, 1.0), (2.1, 0.95), (4.2, 0.91)] {
        let base = (Vec2::from_angle(bearing) * 0.036).extend(0.0);
        s.lump(FIRE.fluttering(0.22), base, 4, 0.15, &[(0.74, 0.03), (0.83, 0.056), (top, 0.0)]);
    }
}

pub fn wooden_crate(s: &mut Sculptor) {
    s.block(MAIN, [0.0, 0.0, -0.1], [0.92, 0.92, 1.06]);
    if s.is_coarse() {
        return;
    }
    let batten = MAIN.times(0.74);
    for side in [0.435, -0.435] {
        for z in [0.0, 0.87] {
            s.block(batten, [side, 0.0, z], [0.13, 0.74, 0.13]);
            s.block(batten, [0.0, side, z], [0.74, 0.13, 0.13]);
        }
        for other in [0.435, -0.435] {
            s.block(batten, [side, other, -0.1], [0.13, 0.13, 1.1]);
        }
    }
}

/// A flag on a pole.
pub fn pennant(s: &mut Sculptor, paint: Paint, foot: Vec3, height: f32, worn: Worn) {
    let at = |back: f32, aside: f32, up: f32| (foot + vec3(-back, aside, up) * height).into();
    s.part(Joint::Body, Vec3::ZERO, worn);
    s.rod(TIMBER, 4, (at(0.0, 0.0, 0.0), height * 0.04), (at(0.0, 0.0, 1.0), height * 0.03));
    s.sheet(
        paint.fluttering(height * 0.4),
        &[at(0.0, 0.0, 0.98), at(0.0, 0.0, 0.58), at(0.35, 0.25, 0.66), at(0.7, 0.35, 0.8)],
    );
}
