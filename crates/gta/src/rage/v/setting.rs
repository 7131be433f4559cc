//! Blocking bounds and particle effects.

use super::origins::Origins;
use super::script::{Script, Spell};
use crate::numbers;
use glam::{Affine3A, Quat, Vec3};
use gta_files::cut_v::{Role, action};
use scene::{Anchor, Emitter, Time, Zone};
use std::ops::Range;

pub fn zones(script: &Script, origins: &Origins) -> Vec<(Range<Time>, Zone)> {
    let on = [action::ADD_BLOCKING_BOUNDS, action::ACTIVATE_BLOCKING_BOUNDS];
    let off = [action::REMOVE_BLOCKING_BOUNDS, action::DEACTIVATE_BLOCKING_BOUNDS];
    let zones = script.spells(&on, &off).into_iter().filter_map(|Spell { span, object, .. }| {
        let Role::Blocking { corners, height } = object.role else { return None };
        let corners = corners.map(|corner| origins.at(span.start).transform_point3(numbers::point(corner)));
        Some((span, Zone { corners: outline(corners), height: numbers::bounded(height) }))
    });
    zones.collect()
}

/// No source says in which order the corners are stored. That which encloses the most does not cross itself.
fn outline([a, b, c, d]: [Vec3; 4]) -> [Vec3; 4] {
    let area = |[a, b, c, d]: &[Vec3; 4]| (c - a).truncate().perp_dot((d - b).truncate()).abs();
    let others = [[a, b, d, c], [a, c, b, d]].into_iter();
    others.fold([a, b, c, d], |best, other| if area(&other) > area(&best) { other } else { best })
}

/// One that follows a model sits on its root, since a stand-in has none of its bones.
pub fn emitters(script: &Script, origins: &Origins) -> Vec<Emitter> {
    let spells = script.spells(&[action::PLAY_PARTICLE_EFFECT], &[action::STOP_PARTICLE_EFFECT]);
    let emitters = spells.into_iter().map(|Spell { span, step, object }| {
        let parent = step.given.parent.and_then(|id| script.performers.get(&id));
        let space = if parent.is_some() { Affine3A::IDENTITY } else { origins.at(span.start) };
        let mut emitter = Emitter::default();
        emitter.name = if object.asset.is_empty() { &object.name } else { &object.asset }.to_string();
        (emitter.start, emitter.length) =
            (span.start, (span.end != Time::NEVER).then(|| span.end - span.start));
        emitter.anchor = parent.map(|&performer| Anchor { performer, bone: 0, offset: Affine3A::IDENTITY });
        emitter.position = space.transform_point3(step.given.position.map_or(Vec3::ZERO, numbers::point));
        let turn = step.given.rotation.map_or(Quat::IDENTITY, numbers::rotation);
        emitter.direction = space.transform_vector3(turn * Vec3::Z);
        emitter
    });
    emitters.collect()
}
