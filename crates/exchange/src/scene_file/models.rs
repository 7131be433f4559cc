//! Performers, with the models, clips and textures that they share.

use super::fault::{Fault, Outcome};
use super::packed::Packed;
use super::stored::{Reader, Stored, Writer};
use glam::{Affine3A, Quat, Vec3};
use scene::{Anchor, Bone, BoneTrack, Clip, Curve, Image, Mesh, Model, Performer, Rgba, Time, Vertex};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// A thing in one of the document's lists. Whatever comes later names it by its index there.
#[derive(Clone, PartialEq)]
pub struct Listed<T>(pub Arc<T>);

/// Each thing once, in the order of their first uses.
pub fn list<'a, T: 'a>(uses: impl Iterator<Item = &'a Arc<T>>) -> Vec<Listed<T>> {
    let mut seen = HashSet::new();
    uses.filter(|thing| seen.insert(Arc::as_ptr(thing))).cloned().map(Listed).collect()
}

macro_rules! shared {
    ($($list:ident: $type:ty),*) => {$(
        impl Stored for Listed<$type> {
            type Form = <$type as Stored>::Form;

            fn store(&self, writer: &mut Writer) -> Self::Form {
                let index = writer.$list.len();
                writer.$list.insert(Arc::as_ptr(&self.0), index);
                <$type>::store(&self.0, writer)
            }

            fn load(form: Self::Form, reader: &mut Reader) -> Outcome<Self> {
                let thing = Arc::new(<$type>::load(form, reader)?);
                reader.$list.push(thing.clone());
                Ok(Listed(thing))
            }
        }

        impl Stored for Arc<$type> {
            type Form = usize;

            fn store(&self, writer: &mut Writer) -> usize {
                writer.$list.get(&Arc::as_ptr(self)).copied().unwrap_or(writer.$list.len())
            }

            fn load(index: usize, reader: &mut Reader) -> Outcome<Self> {
                let missing = || format!("{index} is no index of the {} {}", reader.$list.len(), stringify!($list));
                reader.$list.get(index).cloned().ok_or_else(|| Fault::new(missing()))
            }
        }
    )*};
}

shared!(textures: Image, models: Model, clips: Clip);

mirror! {
    /// A model that a clip moves. Its id is its index, plus one.
    PerformerForm "Performer" for Performer = Performer::default();
    required {
        /// Its type in the game.
        kind: String,
        /// An index into `models`.
        model: Arc<Model>,
        /// An index into `clips`.
        clip: Arc<Clip>,
    }
    optional {
        /// What a script calls it.
        name: String,
        /// When it is on stage; always, if there is none.
        spans: Vec<Range<Time>>,
        /// Where its clip's motion counts from.
        origin: Vec3,
        heading: f32,
        /// How far into its clip it is when the scene starts.
        head_start: Duration,
        /// How long its clip waits after that.
        delay: Duration,
        loops: bool,
        /// What it follows, in place of its own motion.
        anchor: Option<Anchor>,
        /// The rigid meshes on these bones are not drawn.
        hidden_bones: Vec<usize>,
        shadowless: bool,
    }
}

mirror! {
    /// A place on a performer, by indices. The offset leads from the attached thing's space to the bone's.
    AnchorForm "Anchor" for Anchor = Anchor { performer: 0, bone: 0, offset: Affine3A::IDENTITY };
    required { performer: usize, bone: usize, }
    optional { offset: Affine3A, }
}

mirror! {
    /// An animation. `motion` and `turn` move the whole model, and `tracks` go by bone.
    ClipForm "Clip" for Clip = Clip::default();
    required {}
    optional { name: String, duration as length: Duration, motion: Curve<Vec3>, turn: Curve<Quat>, tracks: Vec<BoneTrack>, }
}

mirror! {
    /// Each curve replaces the bone's value at rest.
    BoneTrackForm "BoneTrack" for BoneTrack = BoneTrack::default();
    required {}
    optional { rotation: Curve<Quat>, position: Curve<Vec3>, }
}

mirror! {
    /// Meshes on a tree of bones. One with no meshes is drawn as its skeleton.
    ModelForm "Model" for Model = Model::default();
    required { name: String, }
    optional { bones: Vec<Bone>, meshes: Vec<Mesh>, }
}

mirror! {
    /// A node at rest, in the space of its parent, which is an earlier bone. A rotation is a quaternion: x, y, z, w.
    BoneForm "Bone" for Bone = Bone::new("", None);
    required {}
    optional { name: String, parent: Option<usize>, position: Vec3, rotation: Quat, scale: Vec3, }
}

mirror! {
    /// Triangles of one material.
    MeshForm "Mesh" for Mesh = Mesh::default();
    required {
        vertices: Vec<Vertex>,
        /// Three u32s each, anticlockwise seen from outside.
        triangles: Vec<[u32; 3]>,
        /// What the vertices' joints index. A rigid mesh has one.
        joints: Vec<(usize, Affine3A)>,
        color: Rgba,
    }
    optional {
        /// An index into `textures`.
        texture: Option<Arc<Image>>,
        /// Whether the vertices' colours already hold its light.
        prelit: bool,
    }
}

mirror! {
    /// A bone, and the way from the mesh's space into that bone's.
    JointForm "Joint" for (usize, Affine3A) = (0, Affine3A::IDENTITY);
    required { bone as 0: usize, }
    optional { transform as 1: Affine3A, }
}

impl Stored for Vec<[u32; 3]> {
    type Form = Packed;

    fn store(&self, _: &mut Writer) -> Packed {
        Packed::deflated(self.iter().copied())
    }

    fn load(form: Packed, reader: &mut Reader) -> Outcome<Self> {
        form.all("", reader)
    }
}

/// Each packed column has an item for each vertex.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Vertices {
    /// Three f32s.
    positions: Packed,
    /// Three f32s.
    normals: Packed,
    /// Two f32s, from the texture's top left.
    uvs: Packed,
    /// Four u8s.
    colors: Packed,
    /// Four u8s.
    joints: Packed,
    /// Four f32s.
    weights: Packed,
}

impl Stored for Vec<Vertex> {
    type Form = Vertices;

    fn store(&self, _: &mut Writer) -> Vertices {
        Vertices {
            positions: Packed::plain(self.iter().map(|it| it.position.to_array())),
            normals: Packed::plain(self.iter().map(|it| it.normal.to_array())),
            uvs: Packed::plain(self.iter().map(|it| it.uv.to_array())),
            colors: Packed::deflated(self.iter().map(|it| it.color)),
            joints: Packed::deflated(self.iter().map(|it| it.joints)),
            weights: Packed::deflated(self.iter().map(|it| it.weights)),
        }
    }

    fn load(form: Vertices, reader: &mut Reader) -> Outcome<Self> {
        let positions: Vec<[f32; 3]> = form.positions.all("positions", reader)?;
        let count = positions.len();
        let normals: Vec<[f32; 3]> = form.normals.exactly(count, "normals", reader)?;
        let uvs: Vec<[f32; 2]> = form.uvs.exactly(count, "uvs", reader)?;
        let colors = form.colors.exactly(count, "colors", reader)?;
        let joints = form.joints.exactly(count, "joints", reader)?;
        let weights = form.weights.exactly(count, "weights", reader)?;
        let vertex = |index: usize| Vertex {
            position: positions[index].into(),
            normal: normals[index].into(),
            uv: uvs[index].into(),
            color: colors[index],
            joints: joints[index],
            weights: weights[index],
        };
        Ok((0..count).map(vertex).collect())
    }
}
