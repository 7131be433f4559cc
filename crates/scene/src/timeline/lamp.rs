use super::Curve;
use crate::{Rgb, Time};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A light of the scene's own, at one instant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lamp {
    /// What its author calls it.
    pub name: String,
    /// Where it is.
    pub position: Vec3,
    /// Which way it shines; zero if all round.
    pub direction: Vec3,
    /// Its colour.
    pub color: Rgb,
    /// Multiplies its colour, in the game's own measure.
    pub intensity: f32,
    /// How far it reaches.
    pub radius: f32,
    /// The angle of its cone; zero if it has none.
    pub cone: f32,
}

/// A [`Lamp`] over time.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each curve is a field of a lamp")]
pub struct LampTrack {
    pub name: String,
    /// When it is lit.
    pub span: Range<Time>,
    pub position: Curve<Vec3>,
    pub direction: Curve<Vec3>,
    pub color: Curve<Vec3>,
    pub intensity: Curve<f32>,
    pub radius: Curve<f32>,
    pub cone: Curve<f32>,
}

impl LampTrack {
    /// Nothing while it is out.
    pub fn at(&self, time: Time) -> Option<Lamp> {
        self.span.contains(&time).then(|| Lamp {
            name: self.name.clone(),
            position: self.position.at(time).unwrap_or_default(),
            direction: self.direction.at(time).unwrap_or_default().normalize_or_zero(),
            color: self.color.at(time).unwrap_or(Vec3::ONE).into(),
            intensity: self.intensity.at(time).unwrap_or(1.0),
            radius: self.radius.at(time).unwrap_or_default(),
            cone: self.cone.at(time).unwrap_or_default(),
        })
    }
}
