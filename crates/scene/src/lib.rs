//! The vocabulary that every other crate speaks: a [`Scene`] advances through [`Time`], takes
//! [`Command`]s, reports [`Event`]s, and describes each instant as a [`Frame`] on a [`Stage`].
//!
//! Positions are in the game's own units, with +X east, +Y north and +Z up. Angles are degrees.
//! Colours are sRGB, from 0 to 1.
#![warn(missing_docs)]

mod activity;
mod actor;
mod assets;
mod audio;
mod camera;
mod command;
mod costume;
mod dressing;
mod event;
pub mod fact;
mod finding;
mod frame;
mod model;
pub mod puppet;
mod request;
mod scene;
mod stage;
mod terrain;
mod text;
mod tileset;
mod time;
mod timeline;
mod widget;
mod window;
mod zone;

pub use activity::{Activity, Wait};
pub use actor::Actor;
pub use assets::{Assets, Light, Stain, Store};
pub use audio::{Audio, Sound, SoundOrigin};
pub use camera::Camera;
pub use command::{Command, Player};
pub use costume::{Costume, Outgoing, PropAnimation, PropModel};
pub use dressing::{Bolt, Dent, EffectModel, Mark, MarkKind, Repaint, Setting, TextTag, Weather};
pub use event::{Event, EventKind, LogEntry, Source};
pub use fact::Fact;
pub use finding::{Finding, Severity};
pub use frame::{
    Atmosphere, Bars, Blend, Dialogue, Effect, Filter, Fog, FogCurve, Frame, Mask, Message, Palette, Ui,
};
pub use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};
pub use model::{Bone, Image, Mesh, Model, Placement, Pose, Vertex};
pub use request::{Feature, Request};
pub use scene::{Progress, Scene, Status};
pub use stage::{Figure, Prop, Stage};
pub use terrain::{Corner, Terrain};
pub use text::{Span, Text};
pub use tileset::{Cliff, Tile, Tileset};
pub use time::Time;
pub use timeline::{
    Anchor, Blendable, BoneTrack, CameraPath, Clip, Curve, Ease, Emitter, Export, Footage, Gauge, Gliding,
    HostCue, Key, Lamp, LampTrack, Line, Loss, Marker, Panel, Performer, Playhead, Reel, Runtime, SoundClip,
    State, Still, Timeline,
};
pub use widget::{Canvas, Click, Layer, Look, Point, Rect, SCREEN, Widget};
pub use window::{Reaction, Window, WindowFlags};
pub use zone::Zone;

/// Red, green and blue.
pub type Rgb = [f32; 3];
/// Red, green, blue and opacity.
pub type Rgba = [f32; 4];
