use crate::{Costume, Figure, Pose, Rgb, Rgba};
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Someone or something that can move and be animated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actor {
    /// The same for as long as it exists.
    pub id: u32,
    /// Its type in the game, such as `hfoo`.
    pub kind: String,
    /// Where its feet are, or for one with a pose where its model's origin is.
    pub position: Vec3,
    /// Anticlockwise from east, from 0 to 360.
    pub facing: f32,
    /// Lower-case words, such as `stand`, `walk`, `attack`, `spell`, `death` or `stand victory`.
    pub animation: String,
    /// Seconds into the animation.
    pub animation_time: f32,
    /// The number of the model's sequence, if that is how the animation was asked for.
    pub animation_index: Option<u32>,
    /// How fast the animation runs, unless at its own pace. `animation_time` allows for it.
    pub time_scale: Option<f32>,
    /// Seconds that a change of animation takes.
    pub blend_time: f32,
    /// Its size, unless it is its model's own. `height` allows for it.
    pub scale: Option<f32>,
    /// How far it is above the ground or the water. `position` allows for it.
    pub fly_height: f32,
    /// The point that it turns its head to.
    pub look_at: Option<Vec3>,
    /// The model that it is drawn as, if that is at hand.
    pub costume: Option<Costume>,
    /// The shape that stands in for its model.
    pub figure: Figure,
    /// The stand-in's height.
    pub height: f32,
    /// Whether it is a lead, and should stand out.
    pub lead: bool,
    /// Its owner's colour.
    pub color: Rgb,
    /// Multiplies all its colours.
    pub tint: Rgba,
    /// Whether it speaks the line being shown.
    pub speaking: bool,
    /// Whether the player can click on it.
    pub selectable: bool,
    /// Whether it takes the player's orders.
    pub obeys: bool,
    /// Whether the script has stopped it, so that it takes no orders for now.
    pub paused: bool,
    /// The share of its life that is left, if it has life.
    pub life: Option<f32>,
    /// Likewise its mana.
    pub mana: Option<f32>,
    /// Its model's bones. An actor that has them is drawn as that model, and not as its figure.
    pub pose: Option<Pose>,
}
