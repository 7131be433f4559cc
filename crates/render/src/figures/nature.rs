//! Plants, stone and fire.

use super::paint::*;
use super::sculptor::Sculptor;
use glam::{Vec2, Vec3, vec3};

pub fn tree(s: &mut Sculptor) {
    if s.is_coarse() {
        s.band(TIMBER, Vec3::ZERO, 3, &[(-0.1, 0.07), (0.4, 0.04)]);
        s.lump(MAIN.times(0.96), Vec3::ZERO, 6, 0.12, &[(0.3, 0.0), (0.48, 0.35), (0.82, 0.27), (1.0, 0.0)]);
        return;
    }
    s.band(TIMBER, Vec3::ZERO, 5, &[(-0.1, 0.1), (0.08, 0.052), (0.55, 0.035)]);
    s.ball(MAIN, [0.0, 0.0, 0.72], 0.27, 0.28, 7);
    s.ball(MAIN.times(0.9), [0.17, 0.08, 0.52], 0.2, 0.18, 5);
    s.ball(MAIN.times(0.95), [-0.15, 0.14, 0.56], 0.2, 0.19, 5);
    s.ball(MAIN.times(0.86), [-0.03, -0.18, 0.5], 0.2, 0.18, 5);
}

pub fn conifer(s: &mut Sculptor) {
    let coarse = s.is_coarse();
    s.band(TIMBER, Vec3::ZERO, if coarse { 3 } else { 5 }, &[(-0.1, 0.06), (0.25, 0.035)]);
    for (foot, radius, top, brightness) in
        [(0.15, 0.3, 0.62, 0.88), (0.39, 0.235, 0.8, 0.94), (0.63, 0.16, 1.0, 1.0)]
    {
        let rings = [(foot + 0.03, 0.0), (foot, radius), (top, 0.0)];
        let (sides, rings) = if coarse { (5, &rings[1..]) } else { (7, &rings[..]) };
        s.lump(MAIN.times(brightness), Vec3::ZERO, sides, 0.1, rings);
    }
}

pub fn bare_tree(s: &mut Sculptor) {
    let fork = [0.03, 0.01, 0.42];
    s.rod(MAIN, if s.is_coarse() { 3 } else { 5 }, ([0.0, 0.0, -0.1], 0.075), (fork, 0.042));
    s.rod(MAIN, 4, ([0.03, 0.01, 0.4], 0.046), ([-0.04, -0.02, 1.0], 0.0));
    for (bearing, height, reach) in [(0.3, 0.3, 0.3), (2.4, 0.38, 0.28), (4.4, 0.47, 0.26), (1.3, 0.6, 0.17)]
    {
        let at = |turn: f32, out: f32, up: f32| {
            (Vec2::from_angle(bearing + turn) * out * reach).extend(height + up).into()
        };
        if s.is_coarse() {
            s.rod(MAIN, 3, (at(0.0, 0.0, 0.0), 0.035), (at(0.1, 1.0, 0.33), 0.0));
        } else {
            let elbow = at(0.0, 0.65, 0.14);
            s.rod(MAIN, 3, (at(0.0, -0.05, 0.0), 0.034), (elbow, 0.022));
            s.rod(MAIN, 3, (elbow, 0.022), (at(0.2, 0.85, 0.38), 0.0));
            s.rod(MAIN, 3, (elbow, 0.017), (at(-0.4, 1.15, 0.2), 0.0));
        }
    }
}

pub fn shrub(s: &mut Sculptor) {
    if s.is_coarse() {
        s.lump(MAIN.times(0.95), Vec3::ZERO, 5, 0.15, &[(-0.1, 0.55), (0.5, 0.6), (0.95, 0.0)]);
        return;
    }
    s.ball(MAIN, [-0.08, 0.0, 0.45], 0.5, 0.55, 6);
    s.ball(MAIN.times(0.92), [0.38, 0.26, 0.25], 0.36, 0.4, 5);
    s.ball(MAIN.times(0.96), [0.18, -0.42, 0.2], 0.33, 0.36, 5);
    s.ball(MAIN.times(0.88), [-0.42, 0.33, 0.16], 0.3, 0.32, 5);
}

pub fn rock(s: &mut Sculptor) {
    s.lump(MAIN, vec3(-0.08, 0.03, 0.0), 6, 0.18, &[(-0.3, 0.52), (0.35, 0.62), (0.85, 0.38), (0.98, 0.0)]);
    if !s.is_coarse() {
        s.lump(MAIN.times(0.93), vec3(0.48, -0.32, 0.0), 5, 0.2, &[(-0.2, 0.3), (0.28, 0.29), (0.45, 0.0)]);
        s.lump(MAIN, vec3(0.36, 0.52, 0.0), 4, 0.2, &[(-0.2, 0.2), (0.15, 0.19), (0.26, 0.0)]);
    }
}

pub fn flame(s: &mut Sculptor) {
    s.lathe(EMBERS, Vec3::ZERO, 6, &[(-0.1, 0.2), (0.06, 0.24), (0.14, 0.32)]);
    s.lump(FIRE_HEART.fluttering(0.8), Vec3::ZERO, 5, 0.1, &[(0.12, 0.12), (0.3, 0.2), (0.66, 0.0)]);
    for (bearing, top) in [(0.0, 1.0), (2.1, 0.78), (4.2, 0.62)] {
        let base = (Vec2::from_angle(bearing) * 0.11).extend(0.0);
        s.lump(FIRE.fluttering(1.0), base, 4, 0.15, &[(0.12, 0.06), (top * 0.42, 0.15), (top, 0.0)]);
    }
}
