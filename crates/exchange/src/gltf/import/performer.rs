//! A role as a performer: its root's way through the world, and its bones' keys.

use super::accessor::Accessor;
use super::cast::{Role, stated_model};
use super::keys::{angle, mapped};
use super::material::Paints;
use super::mesh::{self, Binding};
use super::source::Source;
use super::tracing::{self, INSTANT, Keys, Moments, TURN_TOLERANCE, Traceable};
use super::tree::{self, Tree};
use super::{axes, notes};
use crate::Error;
use glam::{Affine3A, Quat, Vec3};
use scene::{Blendable, Bone, BoneTrack, Clip, Curve, Model, Performer, Severity, Time};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

/// Sizes that differ by less than this share are the same.
const SIZE_TOLERANCE: f32 = 1e-3;

#[derive(Clone, Copy)]
struct Place {
    scale: Vec3,
    rotation: Quat,
    position: Vec3,
}

impl Blendable for Place {
    fn blend(self, other: Place, share: f32) -> Place {
        let (rotation, position) =
            (self.rotation.blend(other.rotation, share), self.position.blend(other.position, share));
        Place { scale: self.scale, rotation, position }
    }
}

impl Traceable for Place {
    fn is_near(&self, other: &Place) -> bool {
        tracing::is_near(self.position, other.position)
            && angle(self.rotation, other.rotation) <= TURN_TOLERANCE
    }
}

/// `name` is that of its model, and unique.
pub fn performer(
    source: &Source,
    tree: &Tree,
    paints: &mut Paints,
    role: &Role,
    name: String,
    end: Time,
) -> Result<Performer, Error> {
    let places = tracing::trace(
        source,
        &Moments::of(source, tree, role.root, Keys::All)?,
        Time::ZERO..end + INSTANT,
        |time| {
            let (scale, rotation, position) =
                tree::taken_apart(tracing::world(source, tree, role.root, time)?);
            Ok(Place { scale, rotation, position })
        },
    )?;
    let sizes = places.iter().map(|(_, place)| place.scale).filter(|&size| size != Vec3::ZERO);
    let size = one_size(source, &name, sizes).unwrap_or(Vec3::ONE);
    let (mut model, tracks) = body(source, tree, paints, role, &name, size)?;

    let mut clip = Clip::default();
    clip.tracks = tracks;
    let mut performer = Performer::default();
    let noted = |field| notes::of_node(source, role.root?, field);
    performer.kind =
        role.root.and_then(|root| stated_model(source, root)).or(noted("kind")).unwrap_or(&name).into();
    performer.spans = presence(&places);
    (clip.motion, clip.turn) =
        (tracing::curve(&places, |it| it.position), tracing::curve(&places, |it| it.rotation));
    if source.is_ours() && clip.turn == Curve::constant(Quat::IDENTITY) {
        // Its first bone then says which way it faces, as it did before.
        clip.turn = Curve::default();
    }
    (clip.name, clip.length) = (noted("clip").unwrap_or(&name).into(), end - Time::ZERO);
    (performer.name, model.name) = (noted("name").unwrap_or(&name).into(), name);
    (performer.model, performer.clip) = (Arc::new(model), Arc::new(clip));
    Ok(performer)
}

/// Its bones and meshes at a size, and a track for each bone.
fn body(
    source: &Source,
    tree: &Tree,
    paints: &mut Paints,
    role: &Role,
    name: &str,
    size: Vec3,
) -> Result<(Model, Vec<BoneTrack>), Error> {
    // An even scale goes into the model, whose bones are then in metres.
    let is_even = size.x > 0.0 && size.abs_diff_eq(Vec3::splat(size.x), SIZE_TOLERANCE * size.x);
    let stretch = if is_even { size.x } else { 1.0 };

    let (mut model, mut tracks, mut indices) = (Model::default(), Vec::new(), BTreeMap::new());
    for &node in &role.rigid {
        source.spend::<u128>(tree.lineage(Some(node)).count(), format_args!("/nodes/{node}"))?;
    }
    let bones = BTreeSet::from_iter(&role.bones);
    let is_in_bone = |&node: &usize| tree.lineage(Some(node)).any(|it| bones.contains(&it));
    // What no bone of the file carries gets one, and so does an uneven scale.
    if !is_even || role.bones.is_empty() || !role.rigid.iter().all(is_in_bone) {
        let scale = if is_even { Vec3::ONE } else { size };
        model.bones.push(Bone { scale, ..Bone::new(name, None) });
        tracks.push(BoneTrack::default());
        indices.insert(role.root, 0);
    }
    for &index in &role.bones {
        let (node, name) = (&tree.nodes[index], source.name_of(index));
        let scale =
            one_size(source, &name, node.scale.keys.keys().map(|key| key.value)).unwrap_or(node.scale.rest);
        let (position, rotation) = (node.position.rest * stretch, node.rotation.rest);
        let mut track = BoneTrack::default();
        (track.position, track.rotation) =
            (mapped(&node.position.keys, |it| it * stretch), node.rotation.keys.clone());
        tracks.push(track);
        let name = if source.is_ours() { source.document.nodes[index].name.clone() } else { name };
        model.bones.push(Bone {
            name,
            parent: indices.get(&node.parent).copied(),
            position,
            rotation,
            scale,
        });
        indices.insert(Some(index), model.bones.len() - 1);
    }

    let stretched = Affine3A::from_scale(Vec3::splat(stretch));
    for &node in &role.rigid {
        let mut way = tree.nodes[node].basis() * axes::FROM_OURS;
        let mut above = Some(node);
        while let Some(index) = above.filter(|_| !indices.contains_key(&above)) {
            (way, above) = (tree.nodes[index].local(Time::ZERO) * way, tree.nodes[index].parent);
        }
        let joint = (indices.get(&above).copied().unwrap_or(0), stretched * way);
        model.meshes.extend(mesh::meshes(source, paints, node, Binding::Rigid(joint))?);
    }
    for &node in &role.skinned {
        let skin = source.document.nodes[node].skin.unwrap_or_default();
        let joints = joints(source, tree, skin, &indices, stretched)?;
        model.meshes.extend(mesh::meshes(source, paints, node, Binding::Skinned(&joints))?);
    }
    Ok((model, tracks))
}

/// The largest, since a timeline keys no scale.
fn one_size(source: &Source, name: &str, mut sizes: impl Iterator<Item = Vec3> + Clone) -> Option<Vec3> {
    let largest = sizes.clone().max_by(|a, b| a.length().total_cmp(&b.length()))?;
    if sizes.any(|size| !size.abs_diff_eq(largest, SIZE_TOLERANCE * largest.length())) {
        source.tell(
            "not-imported",
            Severity::Warning,
            format!("\"{name}\" changes its size, and is shown at its largest"),
        );
    }
    Some(largest)
}

/// An object is hidden by a scale of nothing, since glTF has no other way.
fn presence(places: &[(Time, Place)]) -> Vec<Range<Time>> {
    let is_hidden = |(_, place): &(Time, Place)| place.scale == Vec3::ZERO;
    if !places.iter().any(is_hidden) {
        return Vec::new();
    }
    let mut spans: Vec<Range<Time>> = Vec::new();
    for (index, here) in places.iter().enumerate() {
        let next = places.get(index + 1);
        let end = next.map_or(Time::NEVER, |next| next.0);
        match spans.last_mut() {
            _ if is_hidden(here) && next.is_none_or(is_hidden) || end == here.0 => {}
            Some(last) if last.end == here.0 => last.end = end,
            _ => spans.push(here.0..end),
        }
    }
    // No span at all would mean always.
    spans.extend(spans.is_empty().then_some(Time::ZERO..Time::ZERO));
    spans
}

fn joints(
    source: &Source,
    tree: &Tree,
    index: usize,
    bones: &BTreeMap<Option<usize>, usize>,
    stretched: Affine3A,
) -> Result<Vec<(usize, Affine3A)>, Error> {
    let (skin, place) = (&source.document.skins[index], format_args!("/skins/{index}"));
    source.spend::<(usize, Affine3A)>(skin.joints.len(), place)?;
    let binds =
        skin.inverse_bind_matrices.map(|it| Accessor::open(source, it, &["MAT4"], place)).transpose()?;
    let joint = |(number, &node): (usize, &usize)| {
        let bind = binds.as_ref().map(|binds| binds.get(number).map(tree::affine)).transpose()?;
        let way = stretched
            * tree.nodes[node].basis()
            * bind.map_or(Affine3A::IDENTITY, Affine3A::from_mat4)
            * axes::FROM_OURS;
        Ok((bones.get(&Some(node)).copied().unwrap_or(0), way))
    };
    skin.joints.iter().enumerate().map(joint).collect()
}
