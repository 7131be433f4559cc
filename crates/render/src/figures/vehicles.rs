//! Things that roll or float.

use super::paint::*;
use super::pose::{Joint, Worn};
use super::sculptor::Sculptor;
use super::structures::pennant;
use glam::{Vec3, vec3};

pub fn machine(s: &mut Sculptor) {
    s.block(WOOD, [0.0, 0.0, 0.2], [1.2, 0.56, 0.14]);
    s.stack(LIVERY, &[([0.56, 0.0, 0.22], [0.2, 0.62]), ([0.44, 0.0, 0.6], [0.06, 0.54])]);
    for y in [0.24, -0.24] {
        s.rod(TIMBER, 4, ([0.2, y, 0.3], 0.055), ([0.16, y, 0.78], 0.05));
        s.rod(TIMBER, 4, ([-0.25, y, 0.3], 0.045), ([0.16, y, 0.72], 0.04));
    }
    s.rod(LIVERY, 6, ([0.16, -0.31, 0.76], 0.065), ([0.16, 0.31, 0.76], 0.065));

    s.part(Joint::Sling, vec3(0.05, 0.0, 0.36), Worn::Always);
    s.rod(WOOD, 4, ([0.05, 0.0, 0.36], 0.06), ([-0.5, 0.0, 0.82], 0.045));
    s.lathe(TIMBER, vec3(-0.53, 0.0, 0.8), 6, &[(0.0, 0.07), (0.1, 0.15)]);
    s.ball(STONE, [-0.53, 0.0, 0.92], 0.1, 0.09, 5);

    for x in [0.36, -0.38] {
        s.part(Joint::Wheel, vec3(x, 0.0, 0.22), Worn::Always);
        for side in [1.0, -1.0] {
            s.rod(TIMBER, 9, ([x, 0.3 * side, 0.22], 0.225), ([x, 0.39 * side, 0.22], 0.225));
            s.block(STEEL, [x, 0.39 * side, 0.185], [0.38, 0.03, 0.07]);
        }
    }
    pennant(s, GOLD, vec3(0.16, 0.24, 0.78), 0.45, Worn::ByLeads);
}

pub fn ship(s: &mut Sculptor) {
    // Each rib is a place along the keel, the half-width of the deck there, and the height of the rail.
    let ribs =
        [(-0.58, 0.12, 0.26), (-0.3, 0.21, 0.19), (0.2, 0.21, 0.18), (0.46, 0.12, 0.22), (0.66, 0.0, 0.3)];
    for pair in ribs.windows(2) {
        for side in [1.0, -1.0] {
            let edge = |narrowing: f32, drop: f32| {
                [pair[0], pair[1]].map(|(x, half, rail)| {
                    [x * (0.6 + 0.4 * narrowing), half * narrowing * side, rail - drop]
                })
            };
            let (rail, wale, keel, deck) =
                (edge(1.0, 0.0), edge(0.97, 0.05), edge(0.5, 0.3), edge(0.97, 0.04));
            s.sheet(LIVERY, &[rail[0], rail[1], wale[1], wale[0]]);
            s.sheet(TIMBER.times(1.2), &[wale[0], wale[1], keel[1], keel[0]]);
            let [aft, fore] = deck.map(|[x, _, z]| [x, 0.0, z]);
            s.sheet(WOOD.times(1.2), &[deck[0], deck[1], fore, aft]);
        }
    }
    s.stack(
        TIMBER.times(1.2),
        &[
            ([-0.38, 0.0, -0.04], [0.18, 0.12]),
            ([-0.46, 0.0, 0.24], [0.26, 0.25]),
            ([-0.47, 0.0, 0.33], [0.26, 0.24]),
        ],
    );
    s.block(ROOF, [-0.47, 0.0, 0.33], [0.29, 0.28, 0.025]);
    s.rod(TIMBER, 4, ([0.55, 0.0, 0.24], 0.02), ([0.8, 0.0, 0.36], 0.008));
    s.rod(TIMBER, 5, ([0.02, 0.0, 0.1], 0.024), ([0.02, 0.0, 0.92], 0.014));
    s.rod(TIMBER, 4, ([0.04, -0.3, 0.83], 0.013), ([0.04, 0.3, 0.83], 0.013));
    for (paint, from, to) in [(LINEN, -0.29, -0.1), (LIVERY, -0.1, 0.1), (LINEN, 0.1, 0.29_f32)] {
        let at = |belly: f32, y: f32, z: f32| [0.05 + belly * (1.0 - y.abs() * 1.5), y, z];
        for [(upper, top), (lower, bottom)] in
            [[(0.0, 0.83), (0.15, 0.66)], [(0.15, 0.66), (0.16, 0.48)], [(0.16, 0.48), (0.06, 0.33)]]
        {
            s.sheet(
                paint,
                &[at(upper, from, top), at(upper, to, top), at(lower, to, bottom), at(lower, from, bottom)],
            );
        }
    }
    pennant(s, LIVERY, Vec3::new(0.02, 0.0, 0.82), 0.2, Worn::Always);
    pennant(s, GOLD, Vec3::new(-0.55, 0.0, 0.33), 0.36, Worn::ByLeads);
}
