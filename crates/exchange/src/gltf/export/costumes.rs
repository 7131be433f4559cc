//! Puppets as models: each node is a bone at its pivot, and a material's coats become one surface.

use super::materials::{Alpha, Surface};
use glam::{Affine3A, Vec3};
use scene::puppet::{Coat, Mixing, Moment, PaintRole, Puppet, Skin};
use scene::{Bone, Image, Mesh, Model, Rgb, Store, Vertex};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The owner's colour of what has no owner.
pub const NEUTRAL: Rgb = [0.3; 3];
/// What is less opaque cannot be seen.
const FAINT: f32 = 0.004;
/// A missing texture lets this much of the owner's colour under it through.
const OWNER_SHOWING: f32 = 0.3;

/// What the wearer of a puppet adds to it.
pub struct Wearer<'a> {
    pub owner: Rgb,
    pub tint: Rgb,
    /// Unless empty, it takes the place of the replaceable texture.
    pub texture: &'a str,
}

/// What is made of an image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Whole,
    /// Laid over this colour.
    Over([u8; 3]),
    /// As opaque as it is bright, since glTF cannot add.
    Glow,
}

/// Reads each puppet and image once.
pub struct Wardrobe {
    assets: Store,
    puppets: BTreeMap<String, Option<Arc<Puppet>>>,
    images: BTreeMap<(String, Form), Option<Arc<Image>>>,
}

/// The first bone is the model's origin, and the nodes follow.
pub fn skeleton(name: &str, puppet: &Puppet) -> Model {
    let mut model = Model::default();
    model.name = short_name(name).into();
    model.bones.push(Bone::new("Origin", None));
    for (index, node) in puppet.nodes.iter().enumerate() {
        let position = node.pivot - node.parent.map_or(Vec3::ZERO, |parent| puppet.nodes[parent].pivot);
        let parent = node.parent.map_or(0, |parent| parent + 1);
        model.bones.push(Bone { position, ..Bone::new(format!("Node {index}"), Some(parent)) });
    }
    model
}

/// From the space of each bone of the [`skeleton`] to the model's, given how the nodes have moved.
pub fn bone_spaces(puppet: &Puppet, moved: Vec<Affine3A>) -> Vec<Affine3A> {
    let nodes =
        moved.into_iter().zip(&puppet.nodes).map(|(way, node)| way * Affine3A::from_translation(node.pivot));
    [Affine3A::IDENTITY].into_iter().chain(nodes).collect()
}

/// A path without its folders and its extension.
pub fn short_name(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

pub fn shows(puppet: &Puppet, skin: &Skin, moment: Moment) -> bool {
    let mut coats = puppet.materials[skin.material].coats.iter();
    skin.opacity.at(moment) > FAINT && coats.any(|coat| coat.opacity.at(moment) > FAINT)
}

/// On the bones of the [`skeleton`]. Of a mix of more than four nodes, the heaviest count.
pub fn mesh(puppet: &Puppet, skin: &Skin) -> Mesh {
    let mut mesh = Mesh::default();
    let mut joint = |bone: usize| {
        let index = mesh.joints.iter().position(|joint| joint.0 == bone).unwrap_or(mesh.joints.len());
        let pivot = bone.checked_sub(1).map_or(Vec3::ZERO, |node| puppet.nodes[node].pivot);
        mesh.joints.extend((index == mesh.joints.len()).then(|| (bone, Affine3A::from_translation(-pivot))));
        u8::try_from(index).unwrap_or(0)
    };
    let mixes = skin.joints.iter().map(|mix| {
        let mut mix = Vec::from_iter(mix.iter().map(|&(node, weight)| (node + 1, weight)));
        mix.extend(mix.is_empty().then_some((0, 1.0)));
        mix.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (mut joints, mut weights) = ([0; 4], [0.0; 4]);
        for (slot, (bone, weight)) in mix.into_iter().take(4).enumerate() {
            (joints[slot], weights[slot]) = (joint(bone), weight);
        }
        (joints, weights)
    });
    let mixes = Vec::from_iter(mixes);
    mesh.vertices.extend(skin.vertices.iter().map(|it| {
        let (joints, weights) = mixes[it.joint as usize];
        Vertex { position: it.position, normal: it.normal, uv: it.uv, color: [255; 4], joints, weights }
    }));
    mesh.triangles = skin.triangles.clone();
    mesh
}

impl Wardrobe {
    pub fn new(assets: &Store) -> Wardrobe {
        Wardrobe { assets: assets.clone(), puppets: BTreeMap::new(), images: BTreeMap::new() }
    }

    pub fn puppet(&mut self, path: &str) -> Option<Arc<Puppet>> {
        self.puppets.entry(path.into()).or_insert_with(|| self.assets.puppet(path)).clone()
    }

    /// How a skin looks at a moment. Nothing if it is better left out.
    pub fn surface(
        &mut self,
        puppet: &Puppet,
        skin: &Skin,
        moment: Moment,
        wearer: &Wearer,
    ) -> Option<Surface> {
        let is_drawn = |coat: &&Coat| coat.mixing <= Mixing::Add && coat.opacity.at(moment) > FAINT;
        let coats = puppet.materials[skin.material].coats.iter().filter(is_drawn);
        let mut coats =
            coats.filter_map(|coat| Some((coat, puppet.paints.get(coat.paint.at(moment) as usize)?)));
        let (base, under) = coats.next()?;
        let over = coats.find(|(coat, _)| under.role == PaintRole::Owner && coat.mixing < Mixing::Add);
        let (paint, owner) = (over.map_or(under, |(_, paint)| paint), Vec3::from(wearer.owner));
        let is_replaced = paint.role == PaintRole::Replaceable && !wearer.texture.is_empty();
        let form = match over {
            Some((coat, _)) if coat.mixing != Mixing::Opaque => {
                Form::Over(wearer.owner.map(|it| (it * 255.0) as u8))
            }
            _ if base.mixing == Mixing::Add => Form::Glow,
            _ => Form::Whole,
        };
        let texture = self.image(if is_replaced { wearer.texture } else { &paint.path }, form);
        let color = match (&texture, form) {
            (None, Form::Glow) => return None,
            _ if matches!(paint.role, PaintRole::Owner | PaintRole::OwnerGlow) => owner,
            (Some(_), _) => Vec3::ONE,
            (None, Form::Over(_)) => Vec3::from(paint.stand_in).lerp(owner, OWNER_SHOWING),
            (None, _) => paint.stand_in.into(),
        };
        let opacity = skin.opacity.at(moment) * base.opacity.at(moment);
        let alpha = match base.mixing {
            _ if opacity < 1.0 - FAINT => Alpha::Blend,
            _ if texture.is_none() => Alpha::Opaque,
            Mixing::Opaque => Alpha::Opaque,
            Mixing::CutOut => Alpha::Mask(0.75),
            _ => Alpha::Blend,
        };
        let color = (color * skin.color.at(moment) * Vec3::from(wearer.tint)).extend(opacity).into();
        let is_unlit = over.map_or(base, |(coat, _)| coat).unshaded;
        Some(Surface { color, texture, wraps: paint.wraps, alpha: Some(alpha), is_unlit })
    }

    fn image(&mut self, path: &str, form: Form) -> Option<Arc<Image>> {
        let made = || {
            let mut image = self.assets.image(path).filter(|_| !path.is_empty())?;
            if form != Form::Whole {
                Arc::make_mut(&mut image).rgba.as_chunks_mut().0.iter_mut().for_each(|it| *it = form.of(*it));
            }
            Some(image)
        };
        self.images.entry((path.to_lowercase(), form)).or_insert_with(made).clone()
    }
}

impl Form {
    fn of(self, pixel: [u8; 4]) -> [u8; 4] {
        let [red, green, blue, opacity] = pixel.map(u32::from);
        let peak = red.max(green).max(blue);
        match self {
            Form::Whole => return pixel,
            Form::Over(under) => {
                let mixed =
                    |own: u32, part: usize| (own * opacity + u32::from(under[part]) * (255 - opacity)) / 255;
                [mixed(red, 0), mixed(green, 1), mixed(blue, 2), 255]
            }
            Form::Glow => {
                let [red, green, blue] = [red, green, blue].map(|channel| channel * 255 / peak.max(1));
                [red, green, blue, peak * opacity / 255]
            }
        }
        .map(|channel| channel as u8)
    }
}
