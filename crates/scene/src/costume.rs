//! How a frame names a [`Puppet`](crate::puppet::Puppet). None of this changes while an animation plays, so
//! it costs nothing to send.

use crate::{Rgb, Time};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// An [`Actor`](crate::Actor)'s model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Costume {
    /// For [`Assets::puppet`](crate::Assets::puppet).
    pub model: Arc<str>,
    /// Differs from one animation to the next, and so chooses among sequences that are alike.
    pub take: u32,
    /// Whether it turns its chest, and not only its head, to what it looks at.
    pub turns_chest: bool,
    /// The animation before this one.
    pub outgoing: Option<Outgoing>,
}

/// An animation that has given way to another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outgoing {
    /// As an actor's.
    pub animation: String,
    /// Likewise.
    pub index: Option<u32>,
    /// Its [`Costume::take`].
    pub take: u32,
    /// How far it had got.
    pub seconds: f32,
    /// Whether it was only taken to be over, and should go on if its sequence is longer.
    pub runs_on: bool,
}

/// A [`Prop`](crate::Prop)'s model.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PropModel {
    /// For [`Assets::puppet`](crate::Assets::puppet).
    pub path: Arc<str>,
    /// Unless empty, it takes the place of the model's replaceable texture.
    pub texture: Arc<str>,
    /// Anticlockwise from east.
    pub facing: f32,
    /// Along its own axes.
    pub scale: Vec3,
    /// Multiplies all its colours.
    pub tint: Rgb,
    /// Absent for one that has stood since before the scene.
    pub animation: Option<PropAnimation>,
}

/// What a prop's model is playing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PropAnimation {
    /// As an actor's.
    pub name: String,
    /// How fast it runs.
    pub rate: f32,
    /// The seconds into it that it would have been at time 0.
    pub lead: f32,
}

impl PropAnimation {
    /// One that is so many seconds in now.
    pub fn new(name: String, seconds: f32, rate: f32, now: Time) -> PropAnimation {
        // Rounded, so that it comes out the same in every frame.
        let millis = ((f64::from(seconds) - now.seconds() * f64::from(rate)) * 1e3).round();
        PropAnimation { name, rate, lead: (millis / 1e3) as f32 }
    }

    /// The seconds into it.
    pub fn seconds(&self, now: Time) -> f32 {
        (f64::from(self.lead) + now.seconds() * f64::from(self.rate)).max(0.0) as f32
    }
}
