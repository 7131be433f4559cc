//! What a puppet gives off.

use super::{Coat, Track};
use glam::Vec4;

/// A source of flat particles, which leave along its node's +Z.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Emitter {
    /// It is at this node's pivot.
    pub node: usize,
    /// It emits while this is above 0.
    pub active: Track<f32>,
    /// Particles a second, or to a key if it bursts.
    pub rate: Track<f32>,
    /// Whether each key of the rate is a burst.
    pub bursts: bool,
    /// In units a second.
    pub speed: Track<f32>,
    /// The share by which the speed varies.
    pub variation: Track<f32>,
    /// The half-angle of its cone.
    pub spread: Track<f32>,
    /// Whether the cone is flattened to a fan.
    pub fan: bool,
    /// Downward acceleration.
    pub gravity: Track<f32>,
    /// The sides, along X and Y, of the rectangle that particles start in.
    pub area: [Track<f32>; 2],
    /// Whether particles go on following the node.
    pub carried: bool,
    /// In seconds.
    pub life: f32,
    /// The share of its life at which a particle has the middle colour and size.
    pub middle: f32,
    /// At birth, the middle and death.
    pub colors: [Vec4; 3],
    /// Half a particle's side, likewise.
    pub sizes: [f32; 3],
    /// Whether a particle has a square head.
    pub head: bool,
    /// Whether that lies level, and does not face the viewer.
    pub level: bool,
    /// The seconds of travel that its tail spans, if it has one.
    pub tail: Option<f32>,
    /// The texture's columns and rows; at least 1.
    pub grid: [u32; 2],
    /// First cell, last cell and repeats: for the head before and after the middle, then for the tail.
    pub cells: [[u32; 3]; 4],
    /// What particles are drawn with.
    pub coat: Coat,
    /// As a [`Material`](super::Material)'s.
    pub priority: i32,
}

/// A source of a trail, which spans its node's Y axis.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ribbon {
    /// It is at this node's pivot.
    pub node: usize,
    /// It emits while this is above 0.
    pub active: Track<f32>,
    /// How far it reaches along +Y, and along -Y.
    pub reach: [Track<f32>; 2],
    /// Multiplies its coats' opacity.
    pub opacity: Track<f32>,
    /// Multiplies its coats.
    pub color: Track<glam::Vec3>,
    /// The texture's cell.
    pub cell: Track<f32>,
    /// The texture's columns and rows; at least 1.
    pub grid: [u32; 2],
    /// In seconds.
    pub life: f32,
    /// Edges a second.
    pub rate: f32,
    /// Downward acceleration.
    pub gravity: f32,
    /// Its material's index.
    pub material: usize,
}
