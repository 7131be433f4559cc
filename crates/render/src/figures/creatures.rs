//! Animals and monsters.

use super::paint::*;
use super::pose::{Joint, Worn};
use super::sculptor::{Ring, Sculptor};
use glam::{Affine3A, Quat, Vec3, vec3};

pub fn beast(s: &mut Sculptor) {
    let legs = [
        (Joint::Leg, 0.27, 0.16),
        (Joint::OtherLeg, 0.27, -0.16),
        (Joint::OtherLeg, -0.4, 0.14),
        (Joint::Leg, -0.4, -0.14),
    ];
    for (joint, x, y) in legs {
        s.part(joint, vec3(x, y, 0.52), Worn::Always);
        let paw = [([x + 0.04, y, 0.0], [0.19, 0.13]), ([x, y, 0.09], [0.1, 0.1])];
        let leg = [([x - 0.04, y, 0.26], [0.12, 0.11]), ([x, y, 0.56], [0.26, 0.16])];
        s.stack(FUR.times(0.88), &[paw, leg].concat());
    }
    s.part(Joint::Body, Vec3::ZERO, Worn::Always);
    trunk(s, FUR, 0.6, &[(-0.6, 0.1), (-0.45, 0.22), (-0.12, 0.21), (0.25, 0.3), (0.5, 0.17)]);
    trunk(s, LIVERY, 0.612, &[(-0.27, 0.225), (-0.12, 0.222), (0.14, 0.286)]);
    for (x, z) in [(0.3, 0.84), (0.14, 0.84), (-0.02, 0.8)] {
        s.rod(LEATHER, 4, ([x, 0.0, z], 0.085), ([x - 0.1, 0.0, z + 0.16], 0.0));
    }
    s.part(Joint::Tail, vec3(-0.55, 0.0, 0.65), Worn::Always);
    s.rod(FUR, 5, ([-0.53, 0.0, 0.66], 0.04), ([-0.72, 0.0, 0.6], 0.08));
    s.rod(LINEN, 5, ([-0.72, 0.0, 0.6], 0.08), ([-0.9, 0.0, 0.47], 0.0));

    let neck = vec3(0.42, 0.0, 0.68);
    s.part(Joint::Head, neck, Worn::Always);
    trunk(s, LIVERY, 0.68, &[(0.42, 0.215), (0.5, 0.19)]);
    trunk(s, FUR.times(1.1), 0.74, &[(0.44, 0.12), (0.56, 0.19), (0.72, 0.135), (0.76, 0.07)]);
    trunk(s, LINEN, 0.69, &[(0.68, 0.105), (0.89, 0.062)]);
    s.block(DARK, [0.885, 0.0, 0.69], [0.04, 0.07, 0.055]);
    for side in [1.0, -1.0] {
        s.rod(FUR.times(0.8), 4, ([0.56, 0.1 * side, 0.84], 0.07), ([0.52, 0.16 * side, 1.02], 0.0));
        s.block(DARK, [0.725, 0.075 * side, 0.785], [0.035, 0.035, 0.035]);
    }
    horns(s, neck, vec3(0.64, 0.08, 0.86));
}

pub fn flyer(s: &mut Sculptor) {
    trunk(s, FUR, 0.55, &[(-0.42, 0.06), (-0.15, 0.15), (0.14, 0.18), (0.33, 0.09)]);
    s.rod(LINEN, 6, ([0.22, 0.0, 0.56], 0.125), ([0.44, 0.0, 0.8], 0.075));
    for (joint, side) in [(Joint::LeftWing, 1.0), (Joint::RightWing, -1.0)] {
        s.part(Joint::Body, Vec3::ZERO, Worn::Always);
        s.rod(FUR.times(0.8), 4, ([-0.05, 0.09 * side, 0.48], 0.07), ([-0.2, 0.1 * side, 0.26], 0.025));
        let at = |x: f32, y: f32, z: f32| [x, y * side, z];
        let (root, wrist, tip) = (at(0.16, 0.12, 0.64), at(0.3, 0.55, 0.78), at(-0.02, 1.15, 0.74));
        s.part(joint, at(0.0, 0.12, 0.62).into(), Worn::Always);
        s.rod(FUR, 4, (root, 0.06), (wrist, 0.038));
        s.rod(FUR, 4, (wrist, 0.038), (tip, 0.0));
        let edge = [
            at(-0.08, 0.82, 0.72),
            at(-0.3, 0.7, 0.65),
            at(-0.19, 0.48, 0.69),
            at(-0.34, 0.3, 0.6),
            at(-0.2, 0.1, 0.6),
        ];
        s.sheet(LIVERY, &[&[wrist, tip], &edge[..], &[root]].concat());
    }
    s.part(Joint::Tail, vec3(-0.38, 0.0, 0.55), Worn::Always);
    s.rod(FUR, 4, ([-0.38, 0.0, 0.55], 0.07), ([-0.72, 0.0, 0.56], 0.015));
    s.sheet(LIVERY, &[[-0.52, 0.0, 0.56], [-0.84, 0.17, 0.6], [-0.77, 0.0, 0.56], [-0.84, -0.17, 0.6]]);

    let neck = vec3(0.42, 0.0, 0.78);
    s.part(Joint::Head, neck, Worn::Always);
    trunk(s, LINEN, 0.83, &[(0.34, 0.05), (0.44, 0.112), (0.57, 0.075)]);
    s.rod(GOLD, 4, ([0.56, 0.0, 0.825], 0.07), ([0.74, 0.0, 0.77], 0.0));
    s.rod(LIVERY, 4, ([0.46, 0.0, 0.89], 0.06), ([0.27, 0.0, 1.0], 0.0));
    for side in [1.0, -1.0] {
        s.block(DARK, [0.535, 0.066 * side, 0.845], [0.03, 0.025, 0.028]);
    }
    horns(s, neck, vec3(0.45, 0.06, 0.89));
}

/// A six-sided body lying along X at a height.
fn trunk(s: &mut Sculptor, paint: Paint, height: f32, rings: &[Ring]) {
    let lying =
        Affine3A::from_rotation_translation(Quat::from_rotation_y(90_f32.to_radians()), Vec3::Z * height);
    s.within(lying, |s| s.lathe(paint, Vec3::ZERO, 6, rings));
}

/// The mark of a lead, growing from `left` and from its mirror image.
fn horns(s: &mut Sculptor, neck: Vec3, left: Vec3) {
    s.part(Joint::Head, neck, Worn::ByLeads);
    for mirror in [Vec3::ONE, vec3(1.0, -1.0, 1.0)] {
        let [root, bend, tip] = [Vec3::ZERO, vec3(0.0, 0.1, 0.13), vec3(0.1, 0.1, 0.28)]
            .map(|step| ((left + step) * mirror).into());
        s.rod(GOLD, 4, (root, 0.045), (bend, 0.035));
        s.rod(GOLD, 4, (bend, 0.035), (tip, 0.0));
    }
}
