//! Models that carry their own animations. A frame only names one, with an animation and a time, and
//! whoever draws it poses it, by way of an [`Acting`] and its [`Stance`](pose::Stance).
//!
//! Every index in a [`Puppet`] is in range, and every number is finite.

mod acting;
mod chance;
mod emitters;
pub mod pose;
mod schedule;
mod surface;
mod track;

pub use acting::Acting;
pub use chance::scatter;
pub use emitters::{Emitter, Ribbon};
pub use schedule::Schedule;
pub use surface::{Coat, Material, Mixing, Paint, PaintRole, Skin, SkinVertex};
pub use track::{Between, Keyed, Moment, Track};

use crate::Camera;
use glam::{Quat, Vec3};

/// An animated model, which faces +X.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puppet {
    /// Its animations.
    pub sequences: Vec<Sequence>,
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    /// Its meshes.
    pub skins: Vec<Skin>,
    /// What skins and ribbons are drawn with.
    pub materials: Vec<Material>,
    /// What coats are drawn with.
    pub paints: Vec<Paint>,
    /// Sources of particles.
    pub emitters: Vec<Emitter>,
    /// Sources of trails.
    pub ribbons: Vec<Ribbon>,
    /// Where effects can be fixed.
    pub sockets: Vec<Socket>,
    /// The node that turns to what an actor looks at.
    pub head: Option<usize>,
    /// The one that does so if the actor [turns its chest](crate::Costume::turns_chest).
    pub chest: Option<usize>,
    /// The view that its author set up.
    pub lens: Option<Lens>,
}

/// An animation: a span of the timeline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sequence {
    /// In lower case.
    pub name: String,
    /// Those of its name's words that an animation is asked for by.
    pub words: Vec<&'static str>,
    /// Its first and last millisecond.
    pub span: [i32; 2],
    /// Whether it repeats.
    pub looping: bool,
    /// How often it is chosen among its like; above 0.
    pub weight: f32,
}

impl Sequence {
    /// Its length, which is never 0.
    pub fn seconds(&self) -> f32 {
        self.span[1].saturating_sub(self.span[0]).max(1) as f32 / 1e3
    }

    /// The moment so many seconds in, or its end, when the scene's clock shows `clock` seconds.
    pub fn moment(&self, seconds: f32, clock: f64) -> Moment {
        Moment { span: self.span, into: seconds.max(0.0).min(self.seconds()) * 1e3, clock: clock * 1e3 }
    }
}

/// The tracks that move a node or a texture.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// Applied last.
    pub shift: Track<Vec3>,
    /// About the pivot.
    pub turn: Track<Quat>,
    /// From the pivot.
    pub scale: Track<Vec3>,
}

impl Default for Motion {
    fn default() -> Motion {
        Motion { shift: Track::default(), turn: Track::default(), scale: Track::still(Vec3::ONE) }
    }
}

/// A bone. At rest it leaves all where it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The index of the node that it hangs from.
    pub parent: Option<usize>,
    /// What it turns about, in the model's space.
    pub pivot: Vec3,
    /// How it moves.
    pub motion: Motion,
    /// Whether it ignores its parent's shift, turn and scale.
    pub ignores: [bool; 3],
    /// How it turns to the viewer.
    pub billboard: Option<Billboard>,
}

/// How a [`Node`] turns to the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Billboard {
    /// Its +X points at the viewer, and its +Z up the picture.
    Free,
    /// It turns about its X axis, and +Z faces the viewer.
    AboutX,
    /// It turns about its Y axis, and +X faces the viewer.
    AboutY,
    /// It turns about its Z axis, likewise.
    AboutZ,
}

/// A point that an effect can be fixed to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Socket {
    /// In lower case, such as `hand` and `left`.
    pub words: Vec<String>,
    /// It is at this node's pivot.
    pub node: usize,
    /// What is fixed there shows while this is above 0.
    pub shown: Track<f32>,
}

/// An animated camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lens {
    /// Where it stands, and what is added to that.
    pub eye: (Vec3, Track<Vec3>),
    /// What it looks at, likewise.
    pub target: (Vec3, Track<Vec3>),
    /// In radians.
    pub roll: Track<f32>,
    /// Shared between the picture's sides as its diagonal is.
    pub fov: f32,
    /// The near and far distances.
    pub clip: [f32; 2],
}

impl Lens {
    /// The view at a moment, for a picture of this width over height.
    pub fn at(&self, moment: Moment, aspect: f32) -> Camera {
        let [eye, target] = [&self.eye, &self.target].map(|(base, shift)| *base + shift.at(moment));
        let target = if eye.distance(target) < 1e-2 { eye + Vec3::X } else { target };
        let sight = (target - eye).normalize_or(Vec3::X);
        let level = Vec3::Z.reject_from_normalized(sight).normalize_or(Vec3::Y);
        let near = self.clip[0].max(1.0);
        Camera {
            eye,
            target,
            up: Quat::from_axis_angle(sight, self.roll.at(moment)) * level,
            fov: self.fov,
            vertical_fov: (self.fov / (1.0 + aspect * aspect).sqrt()).clamp(1.0, 150.0),
            near,
            far: self.clip[1].max(near + 100.0),
            ..Camera::default()
        }
    }
}
