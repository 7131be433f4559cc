use crate::{Actor, Audio, Camera, Figure, Lamp, Layer, Prop, Rgb, Rgba, Text, Time, Window, Zone};
use crate::{Bolt, Dent, EffectModel, Mark, Repaint, Setting, TextTag, Weather};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Everything that one player sees at one instant, apart from the [`Stage`](crate::Stage).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    /// Scene time.
    pub time: Time,
    /// Whether scene time stands still.
    pub paused: bool,
    /// Which interface is up.
    pub ui: Ui,
    /// Whether the player may give orders and move the camera.
    pub control: bool,
    /// The letterbox, which may still be sliding in or out.
    pub bars: Bars,
    /// The view.
    pub camera: Camera,
    /// The south-west and north-east corners that the camera's target keeps within, where the player can move it.
    pub camera_bounds: Option<[Vec2; 2]>,
    /// The lasting parts of the interface that are shown, back to front.
    pub layers: Vec<Arc<Layer>>,
    /// The ids of the actors that the player has selected.
    pub selection: Vec<u32>,
    /// Light and air.
    pub atmosphere: Atmosphere,
    /// A colour over the world and under the interface.
    pub filter: Option<Filter>,
    /// The line being shown.
    pub dialogue: Option<Dialogue>,
    /// Text over the game, oldest first.
    pub messages: Vec<Message>,
    /// How far the message box is moved from its usual place, in shares of the picture; +Y is up.
    pub message_offset: Vec2,
    /// Open windows, the topmost last.
    pub windows: Vec<Window>,
    /// The actors that are not hidden, by rising id.
    pub actors: Vec<Actor>,
    /// Scenery that the scene has added to the stage's.
    pub props: Vec<Prop>,
    /// Indices of the stage's props that are gone, rising.
    pub removed_props: Vec<u32>,
    /// Indices of the stage's placements that are hidden, rising.
    pub removed_placements: Vec<u32>,
    /// Effects that are running. Those with a model come last, by rising id.
    pub effects: Vec<Effect>,
    /// Lightning, by rising id.
    pub bolts: Vec<Bolt>,
    /// Floating text, by rising id.
    pub text_tags: Vec<TextTag>,
    /// The weather that is switched on.
    pub weather: Vec<Weather>,
    /// What lies on the ground.
    pub marks: Vec<Mark>,
    /// Where the ground is out of its place.
    pub dents: Vec<Dent>,
    /// The terrain's corners that have changed, by rising index.
    pub repainted: Vec<Repaint>,
    /// The indices of the stage's props that have been given an animation, rising, with its name and start.
    pub prop_animations: Vec<(u32, String, Time)>,
    /// Sky, light, water, and what is left undrawn.
    pub setting: Setting,
    /// What is heard.
    pub audio: Audio,
    /// Whether the picture is seen through a camcorder's viewfinder.
    pub viewfinder: bool,
    /// The scene's own lights.
    pub lamps: Vec<Lamp>,
    /// Where the host lets no passer-by or car come.
    pub zones: Vec<Zone>,
    /// The height of [`Stage::floor`](crate::Stage::floor) for now, if that is not its own.
    pub floor: Option<f32>,
}

/// Which interface a player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ui {
    /// The game's own.
    #[default]
    Game,
    /// The letterbox.
    Cinematic,
}

/// The heights of the letterbox's bars, as shares of the picture's height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bars {
    /// The upper bar.
    pub top: f32,
    /// The lower bar, which holds the dialogue.
    pub bottom: f32,
}

/// Light and air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Atmosphere {
    /// The time of day, from 0 to 24; the sun is up from 6 to 18.
    pub hour: f32,
    /// The author's distance fog.
    pub fog: Option<Fog>,
    /// Colours that take the place of the hour's.
    pub palette: Option<Palette>,
}

/// A fixed set of colours for light and sky.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Palette {
    /// The light that reaches everything.
    pub ambient: Rgb,
    /// The sky overhead.
    pub zenith: Rgb,
    /// The sky at the horizon.
    pub horizon: Rgb,
}

impl Default for Atmosphere {
    fn default() -> Atmosphere {
        Atmosphere { hour: 12.0, fog: None, palette: None }
    }
}

/// Fog that thickens with the distance from the eye.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fog {
    /// Where it begins.
    pub start: f32,
    /// Where it hides everything, if it is linear.
    pub end: f32,
    /// Its colour.
    pub color: Rgb,
    /// How it thickens.
    pub curve: FogCurve,
}

/// How much [`Fog`] hides at `x`, which is 0 at its start and 1 at its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FogCurve {
    /// `x`.
    #[default]
    Linear,
    /// `1 - exp(-4 d x)`, for this density `d`.
    Exponential(f32),
    /// `1 - exp(-(4 d x)²)`.
    Squared(f32),
}

/// A tinted sheet over the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Filter {
    /// The tint, times the texture's colour where that is known.
    pub color: Rgba,
    /// How it is mixed with the world.
    pub blend: Blend,
    /// Which parts of the picture it covers.
    pub mask: Mask,
    /// The texture that the author named.
    pub texture: String,
    /// The least U and V and the greatest U and V of the texture's part that is shown; all of it if absent.
    pub part: Option<[f32; 4]>,
    /// Whether the texture repeats along U, and along V.
    pub wraps: [bool; 2],
}

/// How a [`Filter`] is mixed with what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Blend {
    /// Covers it, by the filter's opacity.
    #[default]
    Alpha,
    /// Adds the colour, times its opacity.
    Add,
    /// Multiplies by the colour.
    Multiply,
    /// Multiplies by twice the colour.
    MultiplyTwice,
    /// Takes its place, whatever the opacity. A stand-in is mixed as by `Alpha`.
    Replace,
    /// Takes its place where the opacity is three quarters or more. A stand-in is mixed as by `Alpha`.
    Key,
}

/// The shape of a [`Filter`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mask {
    /// The whole picture, evenly.
    #[default]
    Flat,
    /// The edges, clear in the middle.
    Vignette,
    /// A texture of no known shape. If it is not at hand, its stand-in lets the world show through.
    Unknown,
}

/// A spoken line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dialogue {
    /// Who speaks.
    pub speaker: Text,
    /// What is said.
    pub text: Text,
    /// The speaker's stand-in and its owner's colour, if a portrait is shown.
    pub portrait: Option<(Figure, Rgb)>,
    /// The model that the portrait shows, if that is at hand.
    pub portrait_model: Option<Arc<str>>,
    /// Whether the voice is still going.
    pub talking: bool,
    /// Whether it is set as in a film, and not in a game's panel.
    pub subtitle: bool,
}

/// A line of text over the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// What it says.
    pub text: Text,
    /// Falls from 1 as it fades.
    pub opacity: f32,
}

/// An effect whose particles or model are not at hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effect {
    /// The game's name for it.
    pub name: String,
    /// Where it comes from.
    pub position: Vec3,
    /// Which way it goes; zero if no way in particular.
    pub direction: Vec3,
    /// Seconds since it started.
    pub age: f32,
    /// How far it spreads, where that is known.
    pub radius: Option<f32>,
    /// Present if it is an animated model, whose path is then its name.
    pub model: Option<EffectModel>,
}

impl Effect {
    /// An effect of no known size.
    pub fn new(name: &str, position: Vec3, direction: Vec3, age: f32) -> Effect {
        Effect { name: name.to_owned(), position, direction, age, radius: None, model: None }
    }
}
