//! What happens when, and with which arguments.

use super::fields::Fields;
use super::{Name, Record};
use crate::Error;
use serde::Serialize;

/// The ids of the events that have an effect outside the game.
#[allow(missing_docs, reason = "the names say it")]
pub mod action {
    pub const LOAD_SCENE: i32 = 0;
    pub const LOAD_MODELS: i32 = 6;
    pub const UNLOAD_MODELS: i32 = 7;
    pub const LOAD_SUBTITLES: i32 = 12;
    pub const HIDE_OBJECTS: i32 = 14;
    pub const SHOW_OBJECTS: i32 = 15;
    pub const ADD_BLOCKING_BOUNDS: i32 = 18;
    pub const REMOVE_BLOCKING_BOUNDS: i32 = 19;
    pub const FADE_OUT: i32 = 20;
    pub const FADE_IN: i32 = 21;
    pub const SET_ANIM: i32 = 22;
    pub const CLEAR_ANIM: i32 = 23;
    pub const PLAY_PARTICLE_EFFECT: i32 = 24;
    pub const STOP_PARTICLE_EFFECT: i32 = 25;
    pub const PLAY_AUDIO: i32 = 28;
    pub const STOP_AUDIO: i32 = 29;
    pub const SHOW_SUBTITLE: i32 = 30;
    pub const HIDE_SUBTITLE: i32 = 31;
    pub const SET_DRAW_DISTANCE: i32 = 32;
    pub const SET_VARIATION: i32 = 34;
    pub const ACTIVATE_BLOCKING_BOUNDS: i32 = 35;
    pub const DEACTIVATE_BLOCKING_BOUNDS: i32 = 36;
    pub const HIDE_HIDDEN_OBJECT: i32 = 37;
    pub const SHOW_HIDDEN_OBJECT: i32 = 38;
    pub const CAMERA_CUT: i32 = 43;
    pub const SET_LIGHT: i32 = 74;
    pub const CLEAR_LIGHT: i32 = 75;
}

/// Something that happens at a time.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    /// In seconds.
    pub time: f32,
    /// See [`action`].
    pub id: i32,
    /// Such as `camera_cut`; `event_258` for an id whose meaning is not known.
    pub name: String,
    /// The id of the object that it is sent to.
    pub object: Option<i32>,
    /// An index into [`Cut::arguments`](super::Cut::arguments), which may be out of range.
    pub arguments: Option<usize>,
    /// Where it is written; 0 in a binary file.
    #[serde(skip)]
    pub line: usize,
}

impl Event {
    pub(super) fn read(fields: Fields) -> Result<Event, Error> {
        let id = fields.integer("iEventId")?.ok_or_else(|| fields.error("an event has no iEventId"))?;
        // Each line names the id of its number, from 0.
        let name = usize::try_from(id).ok().and_then(|id| include_str!("actions.txt").lines().nth(id));
        Ok(Event {
            time: fields.time("fTime")?.unwrap_or(0.0),
            id,
            name: name.map_or_else(|| format!("event_{id}"), String::from),
            object: fields.integer("iObjectId")?.filter(|&id| id >= 0),
            arguments: fields.integer("iEventArgsIndex")?.and_then(|index| index.try_into().ok()),
            line: fields.record.place.line(),
        })
    }
}

/// What an event is given. Each type of arguments has a few of these fields; the rest are empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments {
    /// Of a label, a sound, a shot or the like.
    pub name: Name,
    /// The ids of the objects that are meant.
    pub objects: Vec<i32>,
    /// In place of [`Object::clip_base`](super::Object::clip_base).
    pub clip_base: Option<u32>,
    /// How long a subtitle or a fade lasts.
    pub seconds: Option<f32>,
    /// Alpha, red, green and blue, from the top byte down.
    pub color: Option<u32>,
    /// Of a camera, an effect or the scene.
    pub position: Option<[f32; 3]>,
    /// Of a camera or an effect, as x, y, z and w.
    pub rotation: Option<[f32; 4]>,
    /// The scene's turns about Z, X and Y.
    pub angles: [f32; 3],
    /// The nearest distance that is drawn.
    pub near: Option<f32>,
    /// The farthest.
    pub far: Option<f32>,
    /// The id of the object that an effect follows.
    pub parent: Option<i32>,
    /// A change of looks.
    pub variation: Option<Variation>,
    /// All its fields; absent for a null pointer.
    pub record: Option<Record>,
}

/// A change of a model's looks.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum Variation {
    /// One `component` of a person gets another `drawable` and `texture`.
    Outfit { component: i32, drawable: i32, texture: i32 },
    /// A vehicle gets four of the game's numbered `colors`, its `dirt` and a `livery`.
    Paint { colors: [i32; 4], dirt: f32, livery: Option<i32> },
}

impl Arguments {
    pub(super) fn read(fields: Fields) -> Result<Arguments, Error> {
        let value = fields.float("fValue")?;
        let position = fields.vector("vPosition")?.or(fields.vector("vOffset")?);
        Ok(Arguments {
            name: fields.name("cName")?,
            objects: [fields.integers("iObjectId")?, fields.integers("iObjectIdList")?].concat(),
            clip_base: fields.word("PartialHash")?,
            seconds: fields.float("fSubtitleDuration")?.or(value),
            color: fields.word("color")?,
            position: position.or(fields.vector("vInitialBoneOffset")?),
            rotation: fields.vector("vRotationQuaternion")?.or(fields.vector("vInitialBoneRotation")?),
            angles: super::angles(fields)?,
            near: fields.float("fNearDrawDistance")?.or(value),
            far: fields.float("fFarDrawDistance")?.or(fields.float("fValue2")?),
            parent: fields.integer("iAttachParentId")?.filter(|&id| id >= 0),
            variation: variation(fields)?,
            record: Some(fields.record.clone()),
        })
    }
}

fn variation(fields: Fields) -> Result<Option<Variation>, Error> {
    let number = |name| fields.integer(name).map(Option::unwrap_or_default);
    if let Some(component) = fields.integer("iComponent")? {
        let (drawable, texture) = (number("iDrawable")?, number("iTexture")?);
        return Ok(Some(Variation::Outfit { component, drawable, texture }));
    }
    let Some(main) = fields.integer("iMainBodyColour")? else { return Ok(None) };
    Ok(Some(Variation::Paint {
        colors: [main, number("iSecondBodyColour")?, number("iSpecularColour")?, number("iWheelTrimColour")?],
        dirt: fields.float("fDirtLevel")?.unwrap_or(0.0),
        livery: fields.integer("iLivery")?.filter(|&livery| livery >= 0),
    }))
}
