//! Plays a file's animations together, since Blender writes one for each object.

use super::accessor::Accessor;
use super::document::{Animation, Target};
use super::keys;
use super::source::Source;
use super::tree::Tree;
use crate::Error;
use glam::Vec3;
use scene::{Curve, Severity, Time};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// What an animation can key, by the index of its node or its camera.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Property {
    Position(usize),
    Rotation(usize),
    Scale(usize),
    Lens(usize, Setting),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Fov,
    Near,
    Far,
}

#[derive(Default)]
pub struct Played {
    /// By camera.
    pub lenses: BTreeMap<(usize, Setting), Curve<f32>>,
    /// The time of the last key.
    pub end: Time,
}

/// Gives the tree's nodes their keys. Of animations that key the same thing, the one that is named after the file plays,
/// or else the longest.
pub fn play(source: &Source, tree: &mut Tree) -> Result<Played, Error> {
    let animations = &source.document.animations;
    let mut ranked = Vec::new();
    for (index, animation) in animations.iter().enumerate() {
        let is_namesake = animation.name.eq_ignore_ascii_case(source.stem());
        ranked.push((Reverse((is_namesake, end(source, index, animation)?)), index));
    }
    ranked.sort();

    let (mut played, mut owners) = (Played::default(), BTreeMap::new());
    for (Reverse((_, end)), index) in ranked {
        let animation = &animations[index];
        let mut channels = BTreeMap::new();
        for (number, channel) in animation.channels.iter().enumerate() {
            let place = format!("/animations/{index}/channels/{number}");
            let sampler = source.item(&animation.samplers, channel.sampler, "sampler", &place)?;
            let property = property(source, tree, &channel.target, &place)?;
            channels.extend(property.map(|property| (property, (channel.sampler, sampler))));
        }
        if let Some(&rival) = channels.keys().find_map(|property| owners.get(property)) {
            let [name, rival] = [index, rival].map(|index: usize| &animations[index].name);
            let message =
                format!("the animation \"{name}\" is not played, since \"{rival}\" keys the same thing");
            source.tell("animation-unused", Severity::Note, message);
            continue;
        }
        for (property, (number, sampler)) in channels {
            let place = &format!("/animations/{index}/samplers/{number}");
            let vectors = || keys::curve(source, sampler, place, Vec3::from);
            match property {
                Property::Position(node) => tree.nodes[node].position.keys = vectors()?,
                Property::Scale(node) => tree.nodes[node].scale.keys = vectors()?,
                Property::Rotation(node) => {
                    let node = &mut tree.nodes[node];
                    (node.rotation.keys, node.spline) = keys::rotations(source, sampler, place)?;
                }
                Property::Lens(camera, setting) => {
                    played.lenses.insert((camera, setting), keys::curve(source, sampler, place, |[it]| it)?);
                }
            }
            owners.insert(property, index);
            played.end = played.end.max(end);
        }
    }
    Ok(played)
}

fn end(source: &Source, index: usize, animation: &Animation) -> Result<Time, Error> {
    let mut end = Time::ZERO;
    for (number, sampler) in animation.samplers.iter().enumerate() {
        let place = format_args!("/animations/{index}/samplers/{number}");
        let times = Accessor::open(source, sampler.input, &["SCALAR"], place)?;
        if let Some(last) = times.count.checked_sub(1) {
            let [last] = times.get(last)?;
            end = end.max(keys::instant(last.min(keys::LONGEST_SCENE_SECONDS as f32)));
        }
    }
    Ok(end)
}

/// Nothing if it is not played, or belongs to another scene.
fn property(source: &Source, tree: &Tree, target: &Target, place: &str) -> Result<Option<Property>, Error> {
    let of_node = |node: usize, path: &str| {
        let is_shown = source.item(&tree.nodes, node, "node", place)?.is_shown;
        let property = match path {
            "translation" => Some(Property::Position(node)),
            "rotation" => Some(Property::Rotation(node)),
            "scale" => Some(Property::Scale(node)),
            other => {
                let what = if other == "weights" { "shape keys" } else { other };
                source.leave_out(format!("the animation of {what} is not played"));
                None
            }
        };
        Ok(property.filter(|_| is_shown))
    };
    if let Some(node) = target.node {
        return of_node(node, &target.path);
    }
    let pointer = target.extensions["KHR_animation_pointer"]["pointer"].as_str().unwrap_or_default();
    let parts: Vec<_> = pointer.splitn(4, '/').collect();
    let settings = [("yfov", Setting::Fov), ("znear", Setting::Near), ("zfar", Setting::Far)];
    let setting =
        settings.into_iter().find(|(name, _)| parts.last() == Some(&&*format!("perspective/{name}")));
    match (&parts[..], parts.get(2).and_then(|index| index.parse().ok()), setting) {
        (["", "nodes", _, path], Some(node), _) => of_node(node, path),
        (["", "cameras", ..], Some(camera), Some((_, setting))) => {
            source.item(&source.document.cameras, camera, "camera", place)?;
            Ok(Some(Property::Lens(camera, setting)))
        }
        _ => {
            source.leave_out(format!("the animation of \"{pointer}\" is not played"));
            Ok(None)
        }
    }
}
