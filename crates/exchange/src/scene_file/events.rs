//! Markers, hold points and what a scene asks of its host.

use super::fault::{Fault, Outcome, each, require};
use super::stored::{Reader, Stored, Writer};
use glam::Vec3;
use scene::{Feature, HostCue, Marker, Request, Source, Time};
use serde_json::Value;

record! {
    /// A named instant.
    MarkForm "Marker" for Mark;
    required { time: Time, }
    optional {
        name: String,
        /// Among markers and holds at one time, lower ones come first. Where they are equal, markers do.
        order: u32,
    }
}

pub fn markers(passing: Vec<Mark>, holding: Vec<Mark>) -> Vec<Marker> {
    let mut all = Vec::from_iter(
        passing.into_iter().map(|it| (it, false)).chain(holding.into_iter().map(|it| (it, true))),
    );
    all.sort_by_key(|(mark, _)| (mark.time, mark.order));
    let marker = |(mark, holds): (Mark, bool)| {
        let mut marker = Marker::new(mark.time, mark.name);
        marker.holds = holds;
        marker
    };
    all.into_iter().map(marker).collect()
}

/// Those that pass, and those that hold.
pub fn marks(markers: &[Marker]) -> [Vec<Mark>; 2] {
    let mut lists = [Vec::new(), Vec::new()];
    for together in markers.chunk_by(|a, b| a.time == b.time) {
        let (mut order, mut held) = (0, false);
        for marker in together {
            order += u32::from(std::mem::replace(&mut held, marker.holds) && !marker.holds);
            lists[usize::from(marker.holds)].push(Mark {
                time: marker.time,
                name: marker.name.clone(),
                order,
            });
        }
    }
    lists
}

record! {
    /// Something for the host to do. It has either a `name` or a `request`.
    HostEventForm "Event" for HostEvent;
    required { time: Time, }
    optional {
        /// What the host knows it by.
        name: Option<String>,
        /// Any JSON, which goes with the name.
        data: Value,
        request: Option<Request>,
        /// Whether it still happens, exactly once, if the player skips past it.
        must_run: bool,
        source: Option<Source>,
    }
}

pub fn cues(events: Vec<HostEvent>) -> Outcome<Vec<HostCue>> {
    let mut cues = each("events", events, |event| {
        require(
            event.request.is_none() || event.data.is_null(),
            "data",
            "it goes with a name, and not a request",
        )?;
        let request = match (event.name, event.request) {
            (Some(name), None) => Request::Custom { name, data: event.data.to_string() },
            (None, Some(request)) => request,
            _ => return Err(Fault::new("an event has either a name or a request")),
        };
        let mut cue = HostCue::new(event.time, request);
        (cue.must_run, cue.source) = (event.must_run, event.source);
        Ok(cue)
    })?;
    cues.sort_by_key(|cue| cue.time);
    Ok(cues)
}

impl HostEvent {
    /// Data that would not come back letter for letter stays a string in a request.
    pub fn of(cue: &HostCue, needs_request: bool) -> HostEvent {
        let event = HostEvent {
            time: cue.time,
            must_run: cue.must_run,
            source: cue.source.clone(),
            ..Default::default()
        };
        if let Request::Custom { name, data: text } = &cue.request
            && let Ok(data) = serde_json::from_str::<Value>(text)
            && serde_json::to_string(&data).is_ok_and(|again| again == *text && !needs_request)
        {
            return HostEvent { name: Some(name.clone()), data, ..event };
        }
        HostEvent { request: Some(cue.request.clone()), ..event }
    }
}

words! {
    /// A part of a host game that a scene may switch.
    FeatureForm "Feature" for Feature {
        VehicleLights, AmbientLights, MusicPlayer, Radio, SingleTrack, AudioFadeIn, AudioFadeOut,
    }
}

macro_rules! requests {
    ($($variant:ident { $($field:ident: $type:ty),* },)*) => {
        /// One of the requests that GTA's scenes make: an object with one field, named for its kind.
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename = "Request", rename_all = "snake_case")]
        pub enum RequestForm {
            $($variant { $($field: <$type as Stored>::Form),* },)*
        }

        impl Stored for Request {
            type Form = RequestForm;

            fn store(&self, writer: &mut Writer) -> RequestForm {
                match self {
                    $(Request::$variant { $($field),* } => RequestForm::$variant { $($field: $field.store(writer)),* },)*
                    other => RequestForm::Custom { name: other.to_string(), data: String::new() },
                }
            }

            fn load(form: RequestForm, reader: &mut Reader) -> Outcome<Request> {
                Ok(match form {
                    $(RequestForm::$variant { $($field),* } => {
                        Request::$variant { $($field: reader.field(stringify!($field), $field)?),* }
                    })*
                })
            }
        }
    };
}

requests! {
    Section { index: u32, name: String },
    Population { people: Option<u32>, cars: Option<u32> },
    Paint { actor: u32, colors: [i32; 4], dirt: i32, livery: Option<i32> },
    RemovePart { actor: u32, bone: i32 },
    Accessory { actor: u32, prop: i32, anchor: i32 },
    Outfit { actor: u32, component: i32, drawable: i32, texture: i32 },
    Face { actor: u32, clip: String },
    Switch { feature: Feature, on: bool },
    Grade { name: String },
    Scenery { model: String, position: Vec3, radius: Option<f32>, hidden: bool },
    PlacePlayer { position: Vec3 },
    Enlist { entity: i32, on: bool },
    HideWeapons { entity: i32, hidden: bool },
    Explode { entity: i32, options: Vec<bool> },
    Rumble { values: [i32; 3] },
    KeepRoom { position: Vec3 },
    Custom { name: String, data: String },
}
