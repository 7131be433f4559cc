//! Lights as lamps.

use super::clips::Clips;
use super::script::{Script, Spell};
use crate::rage::motion::{self, Take};
use gta_files::cut_v::{Light, Role, action};
use gta_files::motion::{Animation, Track, kind};
use scene::LampTrack;

// The kinds of a light's tracks in GTA V.
const COLOR: u8 = 29;
const INTENSITY: u8 = 30;
const RADIUS: u8 = 31;
const CONE: u8 = 32;
const DIRECTION: u8 = 42;

/// An animated light gives one for each of its takes.
pub fn lamps(script: &Script, clips: &Clips) -> Vec<LampTrack> {
    let (mut lamps, still) = (Vec::new(), Animation::default());
    for Spell { span, object, .. } in script.spells(&[action::SET_LIGHT], &[action::CLEAR_LIGHT]) {
        let Role::Light(light) = object.role else { continue };
        let mut takes = clips.takes_of(object, std::slice::from_ref(&span));
        takes.dedup_by_key(|take| take.span.start);
        if takes.is_empty() {
            takes.push(Take {
                animation: &still,
                origin: clips.origins.at(span.start),
                span,
                from: 0.0,
                rate: 0.0,
            });
        }
        for take in takes {
            let animation = completed(take.animation, &light);
            lamps.extend(motion::lamp(&clips.spell(&object.name), &Take { animation: &animation, ..take }));
        }
    }
    lamps
}

/// With its tracks under the kinds by which a lamp is read. The light's own fields stand in for those it lacks.
fn completed(animation: &Animation, light: &Light) -> Animation {
    let track = |stored: &[u8], kind, fixed: &[f32]| {
        let found =
            animation.tracks.iter().find(|it| stored.contains(&it.kind) && it.components == fixed.len());
        let values = found.map(|track| &track.values[..]).filter(|values| !values.is_empty());
        Track { kind, bone: 0, components: fixed.len(), values: values.unwrap_or(fixed).into() }
    };
    let tracks = vec![
        track(&[kind::BONE_POSITION, kind::MOVER_POSITION], kind::BONE_POSITION, &light.position),
        track(&[DIRECTION], kind::IV_LIGHT_DIRECTION, &light.direction),
        track(&[COLOR], kind::IV_LIGHT_COLOR, &light.color),
        track(&[INTENSITY], kind::IV_LIGHT_INTENSITY, &[light.intensity]),
        track(&[RADIUS], kind::IV_LIGHT_RADIUS, &[light.radius]),
        track(&[CONE], kind::IV_LIGHT_CONE, &[light.cone]),
    ];
    Animation { frames: animation.frames, seconds: animation.seconds, tracks, ..Animation::default() }
}
