//! Models: MDX of every version from 800 on, and its text form, MDL.

mod records;
mod salvage;
mod summary;
#[cfg(test)]
mod tests;

pub use summary::Summary;

use crate::{Error, Files};

/// A model as its file has it. Indices are not checked, and colours are red, green and blue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mdx {
    /// 800 is classic; later ones are Reforged.
    pub version: u32,
    /// What its author called it.
    pub name: String,
    /// Its animations, which are spans of one timeline.
    pub sequences: Vec<Sequence>,
    /// The lengths of the loops that run whatever the sequence, in milliseconds.
    pub global_sequences: Vec<u32>,
    /// What layers and emitters index.
    pub textures: Vec<Texture>,
    /// What geosets and ribbons index.
    pub materials: Vec<Material>,
    /// What layers index.
    pub texture_animations: Vec<Motion>,
    /// Its meshes.
    pub geosets: Vec<Geoset>,
    /// Bones, helpers, emitters and all else that has a place in the tree.
    pub nodes: Vec<Node>,
    /// Where other models can be fixed.
    pub attachments: Vec<Attachment>,
    /// Emitters of flat particles.
    pub emitters: Vec<Emitter>,
    /// Emitters of trails.
    pub ribbons: Vec<Ribbon>,
    /// A portrait or a cinematic uses the first.
    pub cameras: Vec<Camera>,
    /// The light of day and night is a model's first.
    pub lights: Vec<Light>,
    /// Emitters of whole models and of Reforged's PopcornFX effects, which are only counted.
    pub other_emitters: usize,
    /// The chunks that were left out because they are damaged.
    pub problems: Vec<Error>,
}

impl Mdx {
    pub(crate) const MAGIC: &[u8; 4] = b"MDLX";

    /// Reads either form. A damaged chunk is left out, unless it holds the meshes.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Mdx, Error> {
        let (model, problems) = salvage::decode(file, bytes)?;
        Ok(Mdx { problems, ..records::read(&model) })
    }
}

impl Files {
    /// The model at exactly this path, unless it is absent or empty.
    pub fn model(&self, path: &str) -> Result<Option<Mdx>, Error> {
        self.parse(path, Mdx::parse)
    }
}

/// A value of `N` numbers that may be animated.
#[derive(Clone, Debug, PartialEq)]
pub struct Track<const N: usize> {
    /// The value where there are no keys.
    pub rest: [f32; N],
    /// 0 steps, 1 is linear, 2 Hermite and 3 Bézier.
    pub interpolation: u8,
    /// The global sequence that it runs on.
    pub global_sequence: Option<u32>,
    /// By rising millisecond: the value, and the tangents into and out of it.
    pub keys: Vec<(i32, [[f32; N]; 3])>,
}

/// The tracks that move a node or a texture.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Motion {
    pub translation: Track<3>,
    pub rotation: Track<4>,
    pub scaling: Track<3>,
}

/// An animation.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Sequence {
    /// Such as `Attack Slam - 2`.
    pub name: String,
    /// Its first and last millisecond.
    pub interval: [u32; 2],
    /// Whether it repeats.
    pub looping: bool,
    /// The higher, the more seldom it is chosen among its like.
    pub rarity: f32,
}

/// A picture's file, or the number of one that the game supplies.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Texture {
    /// Empty for a replaceable one.
    pub path: String,
    /// 0 for none, 1 the team's colour, 2 its glow, 11 the cliff, and from 31 the trees.
    pub replaceable: u32,
    /// Whether it repeats along U, and along V.
    pub wraps: [bool; 2],
}

/// Layers drawn one over another.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// Higher ones are drawn later.
    pub priority: i32,
    /// The lowest first. Reforged's six maps make one layer.
    pub layers: Vec<Layer>,
}

/// One pass over a geoset.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// 0 opaque, 1 cut out, 2 blended, 3 and 4 added, 5 multiplied and 6 multiplied twice.
    pub filter: u32,
    /// 1 unshaded, 2 sphere-mapped, 16 two-sided, 32 unfogged, 64 no depth test, 128 no depth written.
    pub flags: u32,
    /// The texture's index.
    pub texture: Track<1>,
    /// In Reforged's materials, the texture whose opacity says where the team's colour goes.
    pub team_mask: Option<u32>,
    /// The index of its texture animation, if there is one of that number.
    pub texture_animation: u32,
    /// Its opacity.
    pub alpha: Track<1>,
}

/// A mesh.
#[derive(Clone, Debug, PartialEq)]
pub struct Geoset {
    /// Its vertices, at rest.
    pub positions: Vec<[f32; 3]>,
    /// For each vertex.
    pub normals: Vec<[f32; 3]>,
    /// For each vertex, from the first set.
    pub uvs: Vec<[f32; 2]>,
    /// Three to a triangle.
    pub indices: Vec<u16>,
    /// The distinct mixes of nodes that vertices follow: ids, with weights of any sum.
    pub groups: Vec<Vec<(u32, u8)>>,
    /// Each vertex's group.
    pub vertex_groups: Vec<u32>,
    /// Its material's index.
    pub material: u32,
    /// 0 is the finest.
    pub level_of_detail: u32,
    /// Its opacity.
    pub alpha: Track<1>,
    /// Multiplies its layers.
    pub color: Track<3>,
}

/// A place in the tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Its name.
    pub name: String,
    /// What others know it by.
    pub id: u32,
    /// An id that no node has, for a root.
    pub parent: u32,
    /// 1, 2 and 4 ignore the parent's translation, rotation and scaling; 8 faces the camera, and 16, 32 and 64
    /// do so about X, Y and Z. An emitter's: 0x8000 unshaded, 0x20000 a fan, 0x40000 unfogged, 0x80000 in the
    /// model's space, 0x100000 lying flat.
    pub flags: u32,
    /// What it turns about; absent from a file that is cut off.
    pub pivot: Option<[f32; 3]>,
    /// How it moves.
    pub motion: Motion,
}

/// A point such as `Hand Left Ref`.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    /// Its node's id.
    pub node: u32,
    /// Whether what is fixed there shows.
    pub visibility: Track<1>,
}

/// An emitter of flat particles.
#[derive(Clone, Debug, PartialEq)]
pub struct Emitter {
    /// Its node's id.
    pub node: u32,
    /// Whether it emits.
    pub visibility: Track<1>,
    /// Particles a second, or to a key if it squirts.
    pub rate: Track<1>,
    /// Whether each key of the rate is a burst.
    pub squirts: bool,
    /// In units a second.
    pub speed: Track<1>,
    /// The share by which the speed varies.
    pub variation: Track<1>,
    /// The half-angle of its cone, in degrees.
    pub latitude: Track<1>,
    /// Downward acceleration.
    pub gravity: Track<1>,
    /// The width and length of the rectangle that particles start in.
    pub area: [Track<1>; 2],
    /// In seconds.
    pub life: f32,
    /// 0 blended, 1 added, 2 multiplied, 3 multiplied twice and 4 cut out.
    pub filter: u32,
    /// The texture's columns and rows.
    pub grid: [u32; 2],
    /// Whether a particle has a head.
    pub head: bool,
    /// The seconds of travel that its tail spans, if it has one.
    pub tail: Option<f32>,
    /// The share of its life at which it has the middle colour and size.
    pub middle: f32,
    /// At birth, the middle and death, with opacity.
    pub colors: [[f32; 4]; 3],
    /// Likewise.
    pub sizes: [f32; 3],
    /// First cell, last cell and repeats: for the head before and after the middle, then for the tail.
    pub cells: [[u32; 3]; 4],
    /// The texture's index.
    pub texture: u32,
    /// Unless 0, it takes the texture's place.
    pub replaceable: u32,
    /// Higher ones are drawn later.
    pub priority: i32,
}

/// An emitter of a trail.
#[derive(Clone, Debug, PartialEq)]
pub struct Ribbon {
    /// Its node's id.
    pub node: u32,
    /// Whether it emits.
    pub visibility: Track<1>,
    /// How far it reaches above its node, and below.
    pub heights: [Track<1>; 2],
    /// Its opacity.
    pub alpha: Track<1>,
    /// Multiplies its layers.
    pub color: Track<3>,
    /// The texture's cell.
    pub cell: Track<1>,
    /// The texture's columns and rows.
    pub grid: [u32; 2],
    /// In seconds.
    pub life: f32,
    /// Edges a second.
    pub rate: u32,
    /// Downward acceleration.
    pub gravity: f32,
    /// Its material's index.
    pub material: u32,
}

/// A source of light.
#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    /// Of what falls on the surfaces that face it.
    pub color: Track<3>,
    /// Multiplies that.
    pub intensity: Track<1>,
    /// Of what falls on all surfaces.
    pub ambient_color: Track<3>,
    /// Multiplies that.
    pub ambient_intensity: Track<1>,
}

/// A view.
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// Its name.
    pub name: String,
    /// Where it stands, and what is added to that.
    pub eye: ([f32; 3], Track<3>),
    /// What it looks at, likewise.
    pub target: ([f32; 3], Track<3>),
    /// In radians.
    pub roll: Track<1>,
    /// In radians.
    pub field_of_view: f32,
    /// The near and far distances.
    pub clip: [f32; 2],
}
