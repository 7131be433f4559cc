//! Stand-ins for particle effects: a few soft puffs, placed by the effect's age alone. Sizes are metres.

use crate::numbers::{ease, scatter};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4, vec3, vec4};
use scene::Effect;
use std::f32::consts::TAU;

const PLUME_PUFFS: u32 = 16;
const RING_PUFFS: u32 = 56;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Puff {
    /// From the eye.
    middle: Vec3,
    radius: f32,
    /// Premultiplied; light that exceeds the opacity glows.
    pub color: [f32; 4],
    seed: Vec2,
}

impl Puff {
    pub fn new(middle: Vec3, radius: f32, color: Vec4, seed: Vec2) -> Puff {
        Puff { middle, radius, color: color.to_array(), seed }
    }
}

/// How one puff looks and moves over its life.
struct Substance {
    /// In seconds.
    life: f32,
    /// How far it goes along the effect's direction.
    travel: f32,
    /// How far it rises besides.
    rise: f32,
    /// At birth and at death.
    radii: [f32; 2],
    /// Likewise.
    colors: [Vec4; 2],
}

const FIRE: Substance = Substance {
    life: 0.8,
    travel: 0.45,
    rise: 0.2,
    radii: [0.15, 0.1],
    colors: [vec4(0.95, 0.72, 0.22, 0.7), vec4(0.8, 0.16, 0.02, 0.7)],
};
const WATER: Substance = Substance {
    life: 0.9,
    travel: 1.0,
    rise: -0.5,
    radii: [0.04, 0.16],
    colors: [vec4(0.25, 0.48, 0.75, 0.75), vec4(0.3, 0.42, 0.52, 0.5)],
};
const SMOKE: Substance = Substance {
    life: 2.6,
    travel: 0.55,
    rise: 0.3,
    radii: [0.04, 0.24],
    colors: [vec4(0.36, 0.36, 0.36, 0.4), vec4(0.2, 0.2, 0.21, 0.24)],
};
const DUST: Vec4 = vec4(0.25, 0.225, 0.18, 0.32);
const DUST_LIFE: f32 = 1.4;

/// The puffs of all the effects, farthest first.
pub fn puffs(effects: &[Effect], eye: Vec3, tile: f32) -> Vec<Puff> {
    let mut puffs = Vec::new();
    for effect in effects {
        let source = effect.position - eye;
        match (&effect.model, effect.radius) {
            (Some(model), _) => puffs.extend(super::bursts::puffs(effect, model, source, tile)),
            (_, Some(radius)) => puffs.extend(ring(effect, source, radius)),
            _ => puffs.extend(plume(effect, source)),
        }
    }
    puffs.retain(|puff| puff.middle.is_finite() && puff.radius > 0.0);
    puffs.sort_by(|a, b| b.middle.length_squared().total_cmp(&a.middle.length_squared()));
    puffs
}

fn substance(name: &str) -> &'static Substance {
    let name = name.to_lowercase();
    if ["fire", "flame", "flash", "spark", "explosion"].iter().any(|word| name.contains(word)) {
        &FIRE
    } else if name.contains("water") {
        &WATER
    } else {
        &SMOKE
    }
}

/// For each puff that has been born: its number, how far through its life it is, and its own chances.
pub fn lives(age: f32, life: f32, count: u32) -> impl Iterator<Item = (u32, f32, Vec3)> {
    (0..count).filter_map(move |index| {
        let lived = age / life - index as f32 / count as f32;
        (lived >= 0.0).then(|| (index, lived.fract(), scatter(index, lived as u32)))
    })
}

pub fn presence(progress: f32) -> f32 {
    ease(0.0, 0.08, progress) * ease(1.0, 0.35, progress)
}

fn plume(effect: &Effect, source: Vec3) -> impl Iterator<Item = Puff> {
    let &Substance { life, travel, rise, radii: [young, old], colors } = substance(&effect.name);
    let direction = effect.direction.normalize_or(Vec3::Z);
    lives(effect.age, life, PLUME_PUFFS).map(move |(_, progress, chance)| Puff {
        middle: source
            + (direction + chance * 0.22) * travel * progress
            + Vec3::Z * rise * progress * progress,
        radius: young + (old - young) * progress,
        color: (colors[0].lerp(colors[1], progress) * presence(progress)).to_array(),
        seed: chance.truncate() * 20.0 + progress,
    })
}

fn ring(effect: &Effect, source: Vec3, radius: f32) -> impl Iterator<Item = Puff> {
    lives(effect.age, DUST_LIFE, RING_PUFFS).map(move |(index, progress, chance)| {
        // The golden angle spreads puffs of like age around the ring.
        let outward = Vec2::from_angle((index as f32 * 0.382 + chance.x * 0.02) * TAU);
        Puff {
            middle: source + (outward * (0.65 + 0.4 * progress)).extend(0.03 + 0.07 * progress) * radius,
            radius: radius * (0.12 + 0.14 * progress),
            color: (DUST * presence(progress)).to_array(),
            seed: (chance * vec3(20.0, 20.0, 0.0)).truncate() + progress,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(name: &str, age: f32, radius: Option<f32>) -> Vec<Puff> {
        let mut effect = Effect::new(name, Vec3::ZERO, Vec3::X * 9.0, age);
        effect.radius = radius;
        puffs(&[effect], Vec3::ZERO, 1.0)
    }

    #[test]
    fn the_name_picks_the_colour() {
        let warmth = |name| {
            let sum: Vec4 = of(name, 9.0, None).iter().map(|puff| Vec4::from(puff.color)).sum();
            (sum.x - sum.z) / sum.w
        };
        assert!(warmth("GunFlash") > 0.5 && warmth("water_hydrant") < -0.3 && warmth("exhale").abs() < 0.05);
    }

    #[test]
    fn a_plume_grows_from_its_source_along_its_direction() {
        let reach = |age| of("smoke", age, None).iter().map(|puff| puff.middle.x).fold(0.0, f32::max);
        assert!(reach(0.1) < 0.05 && (0.3..1.0).contains(&reach(9.0)));
    }

    #[test]
    fn dust_keeps_to_its_ring() {
        let ring = of("dust", 9.0, Some(4.0));
        assert_eq!(ring.len(), RING_PUFFS as usize);
        assert!(ring.iter().all(|puff| (2.5..4.3).contains(&puff.middle.truncate().length())));
    }

    #[test]
    fn bad_numbers_give_no_puffs() {
        for bad in [f32::NAN, f32::INFINITY, -1.0] {
            assert_eq!((of("fire", bad, None), of("dust", 1.0, Some(bad))), (vec![], vec![]));
        }
    }
}
