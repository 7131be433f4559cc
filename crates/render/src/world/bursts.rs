//! Stand-ins for effects that are models. With no model their length is not known, so each bursts once, in a colour
//! that its name suggests, and then dwindles to a glimmer. Only fire and smoke keep going. Sizes are tiles.

use super::effects::{Puff, lives, presence};
use crate::numbers::{color, ease, scatter, share, within};
use glam::{Vec3, Vec4, vec4};
use scene::{Effect, EffectModel};

/// In seconds.
const BURST: f32 = 1.2;
const DYING: f32 = 0.6;
const BURST_PUFFS: u32 = 14;
const PLUME_PUFFS: u32 = 8;

/// Premultiplied; light that exceeds the opacity glows.
const FLAME: Vec4 = vec4(1.0, 0.5, 0.12, 0.5);
const SMOKE: Vec4 = vec4(0.2, 0.19, 0.18, 0.4);
const MAGIC: Vec4 = vec4(0.4, 0.55, 0.9, 0.3);
/// The first row with a word of the file's name decides: the colour, and whether it keeps going.
const LOOKS: [(&str, Vec4, bool); 8] = [
    ("explo boom blast mortar impact strike", FLAME, false),
    ("fire flame burn torch immolat", FLAME, true),
    ("smoke cloud", SMOKE, true),
    ("blood gore", vec4(0.42, 0.02, 0.02, 0.7), false),
    ("dust stomp clap impale", vec4(0.3, 0.26, 0.19, 0.45), false),
    ("holy heal resur divine revive levelup gold talktome", vec4(0.9, 0.75, 0.3, 0.3), false),
    ("poison acid plague disease rejuv tranq root coil", vec4(0.3, 0.7, 0.15, 0.35), false),
    ("dark death dead shadow curse unholy", vec4(0.4, 0.15, 0.6, 0.45), false),
];

pub fn puffs(effect: &Effect, model: &EffectModel, source: Vec3, tile: f32) -> Vec<Puff> {
    let path = effect.name.to_lowercase();
    let file = path.rsplit(['\\', '/']).next().and_then(|file| file.split('.').next()).unwrap_or_default();
    let look = LOOKS.iter().find(|(words, ..)| words.split(' ').any(|word| file.contains(word)));
    let (light, lasts) = look.map_or((MAGIC, false), |&(_, light, lasts)| (light, lasts));
    // A unit, a building or a doodad used as an effect is a solid thing, which does not burst.
    let is_solid = ["units", "buildings", "doodads"].iter().any(|folder| path.starts_with(folder));
    if file.trim().is_empty() || (is_solid && !lasts) {
        return Vec::new();
    }
    let [red, green, blue, opacity] = model.tint;
    let light = light * color([red, green, blue]).extend(1.0) * share(opacity);
    let size = tile * within(model.scale.abs().max_element(), 0.0, 4.0);
    let puff = |at: Vec3, radius: f32, strength: f32, chance: Vec3| {
        Puff::new(source + at * size, radius * size, light * strength, chance.truncate() * 20.0)
    };

    let mut puffs = Vec::new();
    let progress = effect.age / BURST;
    if (0.0..1.0).contains(&progress) && !is_solid {
        let (spread, strength) = (1.0 - (1.0 - progress).powi(3), ease(1.0, 0.15, progress));
        puffs.extend((0..BURST_PUFFS).map(|index| {
            let chance = scatter(index, model.id);
            let at = chance.with_z(0.5 + chance.z * 0.5 + progress * 0.5) * 0.5 * spread;
            puff(at, 0.12 + 0.12 * spread, strength * 0.6, chance)
        }));
    }
    let left = model.destroyed.map_or(1.0, |age| ease(age + DYING.min(age), age - 1e-3, effect.age));
    if lasts {
        puffs.extend(lives(effect.age, 1.1, PLUME_PUFFS).map(|(_, progress, chance)| {
            let at = (Vec3::Z + chance * 0.25) * 0.6 * progress;
            puff(at, 0.2 - 0.07 * progress, presence(progress) * left, chance)
        }));
    } else {
        // One that rides on an actor is more likely to be meant to stay.
        let stays = if model.actor.is_some() { 0.5 } else { 0.4 * ease(12.0, 4.0, effect.age) };
        puffs.push(puff(Vec3::Z * 0.05, 0.2, stays * left, Vec3::ZERO));
    }
    puffs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn light(name: &str, age: f32, destroyed: Option<f32>) -> f32 {
        let mut model = EffectModel::default();
        (model.scale, model.tint, model.destroyed) = (Vec3::ONE, [1.0; 4], destroyed);
        let effect = Effect::new(name, Vec3::ZERO, Vec3::ZERO, age);
        puffs(&effect, &model, Vec3::ZERO, 128.0).iter().map(|puff| puff.color[3]).sum()
    }

    #[test]
    fn one_destroyed_at_once_still_bursts_and_only_fire_outstays_it() {
        assert!(light("Blink.mdl", 0.3, Some(0.0)) > 1.0 && light("Fire.mdl", 60.0, None) > 1.0);
        assert_eq!([light("Blink.mdl", 60.0, None), light("Fire.mdl", 61.0, Some(60.0))], [0.0; 2]);
        assert_eq!([light(".mdl", 0.3, None), light("Units\\Human\\Footman.mdl", 0.3, None)], [0.0; 2]);
    }
}
