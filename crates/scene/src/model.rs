use crate::Rgba;
use glam::{Affine3A, Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Meshes on a tree of bones. One with no meshes is drawn as its skeleton.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Unique on its stage.
    pub name: String,
    /// A parent comes before its children.
    pub bones: Vec<Bone>,
    /// What is drawn.
    pub meshes: Vec<Mesh>,
}

/// A node of a [`Model`], at rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Bone {
    /// Its name.
    pub name: String,
    /// The index of the bone that it hangs from.
    pub parent: Option<usize>,
    /// In its parent's space.
    pub position: Vec3,
    /// In its parent's space.
    pub rotation: Quat,
    /// Along its own axes.
    pub scale: Vec3,
}

impl Bone {
    /// One that lies where its parent does.
    pub fn new(name: impl Into<String>, parent: Option<usize>) -> Bone {
        Bone { name: name.into(), parent, position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE }
    }
}

/// Triangles of one material.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// Its corners.
    pub vertices: Vec<Vertex>,
    /// Indices into `vertices`, anticlockwise seen from outside.
    pub triangles: Vec<[u32; 3]>,
    /// What [`Vertex::joints`] index: a bone, and the way from the mesh's space into that bone's.
    /// A rigid mesh has just one.
    pub joints: Vec<(usize, Affine3A)>,
    /// Multiplies the texture and the vertices' colours.
    pub color: Rgba,
    /// Repeats outside 0 to 1.
    pub texture: Option<Arc<Image>>,
    /// Whether the vertices' colours already hold its light.
    pub prelit: bool,
}

/// A corner of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// In the mesh's space.
    pub position: Vec3,
    /// A unit vector.
    pub normal: Vec3,
    /// From the texture's top left.
    pub uv: Vec2,
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
    /// Indices into [`Mesh::joints`].
    pub joints: [u8; 4],
    /// They add up to 1.
    pub weights: [f32; 4],
}

/// A texture.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// Its name in its file.
    pub name: String,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Rows from the top, four bytes to a pixel.
    pub rgba: Vec<u8>,
}

/// A model that stands at rest as scenery.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// What stands there.
    pub model: Arc<Model>,
    /// From the model's space to the world.
    pub transform: Affine3A,
}

/// Where the bones of an actor's model are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pose {
    /// The name of one of the stage's [`models`](crate::Stage::models).
    pub model: String,
    /// From each bone's space to the world.
    pub bones: Vec<Affine3A>,
    /// The rigid meshes on these bones are not drawn.
    pub hidden_bones: Vec<usize>,
    /// Whether it casts no shadow.
    pub shadowless: bool,
}

impl Model {
    /// From each bone's space to the model's, at rest.
    pub fn rest_pose(&self) -> Vec<Affine3A> {
        self.pose(Affine3A::IDENTITY, |_, bone| (bone.rotation, bone.position))
    }

    /// From each bone's space to the world, given each one's rotation and position in its parent's.
    pub fn pose(&self, base: Affine3A, mut local: impl FnMut(usize, &Bone) -> (Quat, Vec3)) -> Vec<Affine3A> {
        let mut posed: Vec<Affine3A> = Vec::with_capacity(self.bones.len());
        for (index, bone) in self.bones.iter().enumerate() {
            let (rotation, position) = local(index, bone);
            let parent = bone.parent.and_then(|parent| posed.get(parent)).unwrap_or(&base);
            posed.push(*parent * Affine3A::from_scale_rotation_translation(bone.scale, rotation, position));
        }
        posed
    }
}
