//! People, on foot and mounted.

use super::paint::*;
use super::pose::{Joint, Worn};
use super::sculptor::Sculptor;
use glam::{Affine3A, Quat, Vec3, vec3};

pub fn person(s: &mut Sculptor) {
    for (joint, y) in [(Joint::Leg, 0.068), (Joint::OtherLeg, -0.068)] {
        s.part(joint, vec3(0.0, y, 0.44), Worn::Always);
        s.stack(
            CLOTH,
            &[
                ([0.005, y, 0.18], [0.08, 0.075]),
                ([0.0, y, 0.34], [0.1, 0.1]),
                ([0.0, y * 0.8, 0.45], [0.06, 0.07]),
            ],
        );
        let boot = [
            ([0.03, y, 0.0], [0.16, 0.09]),
            ([0.0, y, 0.075], [0.09, 0.08]),
            ([0.003, y, 0.21], [0.105, 0.098]),
        ];
        s.stack(LEATHER, &boot);
    }
    upper_body(s);
}

pub fn rider(s: &mut Sculptor) {
    horse(s);
    let seat =
        Affine3A::from_scale_rotation_translation(Vec3::splat(0.72), Quat::IDENTITY, vec3(-0.02, 0.0, 0.28));
    s.within(seat, |s| {
        s.part(Joint::Body, Vec3::ZERO, Worn::Always);
        for side in [1.0, -1.0] {
            s.rod(CLOTH, 4, ([0.0, 0.09 * side, 0.45], 0.075), ([0.13, 0.2 * side, 0.3], 0.06));
            s.rod(LEATHER, 4, ([0.13, 0.2 * side, 0.32], 0.06), ([0.09, 0.22 * side, 0.08], 0.055));
        }
        upper_body(s);
    });
}

fn upper_body(s: &mut Sculptor) {
    let at = |z| [0.0, 0.0, z];
    s.part(Joint::Body, Vec3::ZERO, Worn::Always);
    s.within(Affine3A::from_scale(vec3(0.68, 1.0, 1.0)), |s| {
        s.lathe(
            LIVERY,
            Vec3::ZERO,
            8,
            &[(0.35, 0.185), (0.5, 0.125), (0.68, 0.168), (0.755, 0.135), (0.775, 0.06)],
        );
        s.band(LEATHER, Vec3::ZERO, 8, &[(0.47, 0.146), (0.525, 0.138)]);
    });
    s.block(GOLD, [0.088, 0.0, 0.474], [0.014, 0.045, 0.046]);
    s.sheet(LINEN, &[[0.108, 0.0, 0.69], [0.103, 0.036, 0.635], [0.094, 0.0, 0.57], [0.103, -0.036, 0.635]]);
    s.rod(SKIN.times(0.85), 4, (at(0.76), 0.05), (at(0.81), 0.05));

    head(s);
    for (joint, side) in [(Joint::LeftArm, 1.0), (Joint::RightArm, -1.0)] {
        let shoulder = vec3(0.0, 0.17 * side, 0.71);
        s.part(joint, shoulder, Worn::Always);
        s.lathe(LIVERY.times(0.85), shoulder, 6, &[(-0.045, 0.075), (0.02, 0.066), (0.055, 0.0)]);
        s.rod(LINEN, 4, (shoulder.into(), 0.055), ([-0.01, 0.195 * side, 0.555], 0.046));
        s.rod(LEATHER, 4, ([-0.012, 0.195 * side, 0.57], 0.052), ([0.025, 0.2 * side, 0.46], 0.042));
        s.rod(SKIN, 4, ([0.022, 0.2 * side, 0.468], 0.042), ([0.042, 0.2 * side, 0.405], 0.038));
        s.part(joint, shoulder, Worn::ByLeads);
        s.lathe(GOLD, shoulder + Vec3::Y * 0.012 * side, 6, &[(-0.025, 0.096), (0.035, 0.076), (0.075, 0.0)]);
    }

    s.part(Joint::RightArm, vec3(0.0, -0.17, 0.71), Worn::Armed);
    s.rod(GOLD, 4, ([0.092, -0.2, 0.39], 0.014), ([0.06, -0.2, 0.5], 0.014));
    s.rod(STEEL.times(1.2), 4, ([0.07, -0.2, 0.443], 0.026), ([0.46, -0.2, 0.56], 0.008));

    s.part(Joint::Cape, vec3(-0.09, 0.0, 0.75), Worn::ByLeads);
    let hem = [[-0.07, 0.15, 0.75], [-0.15, 0.22, 0.16], [-0.22, 0.09, 0.13], [-0.19, 0.0, 0.14]];
    for side in [1.0, -1.0] {
        let half = hem.map(|[x, y, z]| [x, y * side, z]);
        s.sheet(LIVERY.times(0.78), &[&[[-0.115, 0.0, 0.76]], &half[..]].concat());
    }
}

fn head(s: &mut Sculptor) {
    let neck = vec3(0.0, 0.0, 0.79);
    s.part(Joint::Head, neck, Worn::Always);
    s.lathe(SKIN, Vec3::X * 0.008, 8, &[(0.785, 0.05), (0.825, 0.082), (0.92, 0.087)]);
    s.lathe(STEEL, Vec3::ZERO, 8, &[(0.905, 0.102), (0.955, 0.088), (0.99, 0.048), (1.005, 0.0)]);
    s.stack(STEEL.times(0.85), &[([-0.05, 0.0, 0.8], [0.11, 0.19]), ([-0.04, 0.0, 0.91], [0.1, 0.17])]);
    if !s.is_coarse() {
        for y in [0.029, -0.029] {
            s.block(DARK, [0.084, y, 0.864], [0.012, 0.015, 0.022]);
        }
        s.stack(
            SKIN.times(0.93),
            &[([0.093, 0.0, 0.842], [0.026, 0.022]), ([0.086, 0.0, 0.88], [0.006, 0.012])],
        );
    }

    s.part(Joint::Head, neck, Worn::ByLeads);
    s.band(GOLD, Vec3::ZERO, 8, &[(0.902, 0.107), (0.932, 0.101)]);
    s.stack(
        LIVERY,
        &[
            ([-0.01, 0.0, 0.96], [0.13, 0.03]),
            ([-0.03, 0.0, 1.06], [0.22, 0.04]),
            ([-0.04, 0.0, 1.1], [0.12, 0.01]),
        ],
    );
}

fn horse(s: &mut Sculptor) {
    let legs = [
        (Joint::Leg, 0.2, 0.07),
        (Joint::OtherLeg, 0.2, -0.07),
        (Joint::OtherLeg, -0.25, 0.07),
        (Joint::Leg, -0.25, -0.07),
    ];
    for (joint, x, y) in legs {
        s.part(joint, vec3(x, y, 0.4), Worn::Always);
        s.stack(
            HORSE,
            &[
                ([x, y, 0.04], [0.045, 0.042]),
                ([x - 0.01, y, 0.21], [0.052, 0.048]),
                ([x, y, 0.42], [0.12, 0.08]),
            ],
        );
        s.block(DARK, [x + 0.005, y, 0.0], [0.062, 0.055, 0.045]);
    }
    s.part(Joint::Tail, vec3(-0.33, 0.0, 0.52), Worn::Always);
    s.rod(LEATHER, 4, ([-0.33, 0.0, 0.53], 0.025), ([-0.43, 0.0, 0.42], 0.05));
    s.rod(LEATHER, 4, ([-0.425, 0.0, 0.44], 0.05), ([-0.45, 0.0, 0.2], 0.0));

    s.part(Joint::Body, Vec3::ZERO, Worn::Always);
    s.within(
        Affine3A::from_rotation_translation(Quat::from_rotation_y(90_f32.to_radians()), Vec3::Z * 0.46),
        |s| {
            s.lathe(HORSE, Vec3::ZERO, 6, &[(-0.36, 0.07), (-0.27, 0.135), (0.2, 0.135), (0.31, 0.08)]);
        },
    );
    s.stack(
        LIVERY,
        &[
            ([-0.04, 0.0, 0.32], [0.34, 0.3]),
            ([-0.04, 0.0, 0.52], [0.32, 0.275]),
            ([-0.04, 0.0, 0.59], [0.3, 0.14]),
        ],
    );
    s.rod(HORSE, 6, ([0.21, 0.0, 0.48], 0.11), ([0.36, 0.0, 0.72], 0.06));
    s.rod(LEATHER, 4, ([0.15, 0.0, 0.56], 0.035), ([0.32, 0.0, 0.77], 0.035));
    s.rod(HORSE, 6, ([0.33, 0.0, 0.735], 0.068), ([0.5, 0.0, 0.62], 0.038));
    for y in [0.035, -0.035] {
        s.rod(HORSE, 3, ([0.345, y, 0.76], 0.022), ([0.335, y * 1.3, 0.835], 0.0));
    }
}
