//! A puppet's meshes, and what they are drawn with.

use super::{Motion, Track};
use crate::Rgb;
use glam::{Vec2, Vec3};

/// A mesh that follows the nodes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skin {
    /// Its corners.
    pub vertices: Vec<SkinVertex>,
    /// Indices into `vertices`, anticlockwise seen from outside.
    pub triangles: Vec<[u32; 3]>,
    /// Each is a mix of nodes, by weights that add up to 1. An empty one stays at rest.
    pub joints: Vec<Vec<(usize, f32)>>,
    /// Its material's index.
    pub material: usize,
    /// It is hidden at 0.
    pub opacity: Track<f32>,
    /// Multiplies its coats.
    pub color: Track<Vec3>,
}

/// A corner of a [`Skin`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SkinVertex {
    /// At rest.
    pub position: Vec3,
    /// At rest.
    pub normal: Vec3,
    /// From the texture's top left.
    pub uv: Vec2,
    /// An index into [`Skin::joints`].
    pub joint: u32,
}

/// Coats drawn one over another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material {
    /// Among a puppet's translucent parts, higher ones are drawn later.
    pub priority: i32,
    /// The lowest first.
    pub coats: Vec<Coat>,
}

/// One pass over a surface.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coat {
    /// How it meets what is under it.
    pub mixing: Mixing,
    /// The index of its paint.
    pub paint: Track<f32>,
    /// It is left out at 0.
    pub opacity: Track<f32>,
    /// Moves the texture, about its middle.
    pub slide: Option<Motion>,
    /// Whether it ignores the light.
    pub unshaded: bool,
    /// Whether it ignores fog.
    pub unfogged: bool,
    /// Whether its back is drawn too.
    pub two_sided: bool,
    /// Whether the texture is a reflection, looked up by the normal.
    pub mirrored: bool,
    /// Whether it shows through what is in front of it.
    pub on_top: bool,
    /// Whether, though solid, it hides nothing that is drawn later.
    pub depthless: bool,
}

/// How a [`Coat`] meets what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mixing {
    /// Covers it, whatever the texture's opacity.
    #[default]
    Opaque,
    /// Covers it where the texture is at least three quarters opaque.
    CutOut,
    /// Covers it by its opacity.
    Blend,
    /// Adds its colour, times its opacity.
    Add,
    /// Multiplies by its colour.
    Multiply,
    /// Multiplies by twice its colour.
    MultiplyTwice,
    /// Multiplies by its tint alone, as far as the texture is opaque.
    Stain,
}

/// A texture, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paint {
    /// For [`Assets::image`](crate::Assets::image); empty for plain white.
    pub path: String,
    /// What its wearer adds.
    pub role: PaintRole,
    /// Whether it repeats along U, and along V.
    pub wraps: [bool; 2],
    /// The colour to use if the image is not at hand.
    pub stand_in: Rgb,
    /// Whether the image is likely to be of leaves, with gaps between them.
    pub is_leafy: bool,
}

/// What the wearer of a [`Paint`] adds to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaintRole {
    /// Nothing.
    #[default]
    Plain,
    /// It is multiplied by the owner's colour.
    Owner,
    /// Its brightness is multiplied by the owner's colour.
    OwnerGlow,
    /// A prop's own texture takes its place.
    Replaceable,
}
