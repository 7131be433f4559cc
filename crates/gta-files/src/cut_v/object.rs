//! What a scene's events act on.

use super::fields::Fields;
use super::{Name, Record};
use crate::Error;

/// A member of the cast or of the crew.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// What events know it by.
    pub id: i32,
    /// Its `cName`.
    pub name: Name,
    /// The name of its model or its effect.
    pub asset: Name,
    /// The Jenkins state after the part that the names of its clips share; 0 if it has none.
    pub clip_base: u32,
    /// What it is.
    pub role: Role,
    /// All its fields.
    pub record: Record,
}

/// What an [`Object`] is.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum Role {
    /// With the `near` and `far` distances that it draws.
    Camera { near: Option<f32>, far: Option<f32> },
    /// One of the cast, of some `class`. Scripts know it by its `handle`. If its face is `merged`, that and its
    /// body share a clip.
    Model { class: Class, handle: Name, merged: bool },
    /// A sound, which starts `offset` seconds in.
    Audio { offset: f32 },
    /// The map's objects of its name within a `radius` of a `position`.
    Hidden { position: [f32; 3], radius: f32 },
    /// A space that passers-by and cars keep out of.
    Blocking { corners: [[f32; 3]; 4], height: f32 },
    /// A light, fixed or animated.
    Light(Light),
    /// Anything else.
    Other,
}

/// What a [`Role::Model`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Class {
    Person,
    Vehicle,
    Prop,
    Weapon,
}

/// A light's values, as far as no clip changes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it is.
    pub position: [f32; 3],
    /// Zero if it shines all round.
    pub direction: [f32; 3],
    /// From 0 to 1.
    pub color: [f32; 3],
    /// Multiplies its colour.
    pub intensity: f32,
    /// How far it reaches.
    pub radius: f32,
    /// Zero unless it is a spot.
    pub cone: f32,
    /// Whether it is of the type that has clips.
    pub animated: bool,
}

const POINT_LIGHT: i32 = 1;
const SPOT_LIGHT: i32 = 2;

impl Object {
    pub(super) fn read(fields: Fields) -> Result<Object, Error> {
        Ok(Object {
            id: fields.integer("iObjectId")?.unwrap_or(-1),
            name: fields.name("cName")?,
            asset: fields.name("StreamingName")?,
            clip_base: fields.word("AnimStreamingBase")?.unwrap_or(0),
            role: role(fields)?,
            record: fields.record.clone(),
        })
    }
}

fn role(fields: Fields) -> Result<Role, Error> {
    let float = |name| fields.float(name).map(Option::unwrap_or_default);
    let vector = |name| fields.vector(name).map(Option::unwrap_or_default);
    let model = |class| {
        let merged = fields.truth("bFaceAndBodyAreMerged")?.unwrap_or(false);
        fields.name("cHandle").map(|handle| Role::Model { class, handle, merged })
    };
    Ok(match fields.kind().to_ascii_lowercase().trim_end_matches("object") {
        "camera" => {
            Role::Camera { near: fields.float("fNearDrawDistance")?, far: fields.float("fFarDrawDistance")? }
        }
        "pedmodel" => model(Class::Person)?,
        "vehiclemodel" => model(Class::Vehicle)?,
        "propmodel" => model(Class::Prop)?,
        "weaponmodel" => model(Class::Weapon)?,
        "audio" => Role::Audio { offset: float("fOffset")? },
        "hiddenmodel" => Role::Hidden { position: vector("vPosition")?, radius: float("fRadius")? },
        "blockingbounds" => Role::Blocking {
            corners: fields.corners("vCorners")?.unwrap_or_default(),
            height: float("fHeight")?,
        },
        kind @ ("light" | "animatedlight") => {
            let shape = fields.integer("iLightType")?.unwrap_or(SPOT_LIGHT);
            Role::Light(Light {
                position: vector("vPosition")?,
                direction: if shape == POINT_LIGHT { [0.0; 3] } else { vector("vDirection")? },
                color: fields.vector("vColour")?.unwrap_or([1.0; 3]),
                intensity: fields.float("fIntensity")?.unwrap_or(1.0),
                radius: float("fFallOff")?,
                cone: if shape == SPOT_LIGHT { float("fConeAngle")? } else { 0.0 },
                animated: kind != "light",
            })
        }
        _ => Role::Other,
    })
}
