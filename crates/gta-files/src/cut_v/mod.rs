//! The `.cut` file of GTA V.
//!
//! Its binary form and its `.cut.pso.xml` form are read into one tree of [`Value`]s, which keeps whatever
//! is not understood. [`Cut`] is that tree, with a typed view of what a player needs.

mod event;
mod fields;
mod names;
mod object;
mod pso;
mod value;
mod xml;

pub use event::{Arguments, Event, Variation, action};
pub use names::Name;
pub use object::{Class, Light, Object, Role};
pub use value::{Place, Record, Value};

use crate::Error;
use crate::format::LONGEST_SECONDS;
use fields::Fields;
use serde::Serialize;
use std::collections::BTreeMap;
use value::MOST_VALUES;

const ROOT: &str = "rage__cutfCutsceneFile2";
const EXPECTED: &str = "a cutscene of GTA V";
const RBF_MAGIC: &[u8] = b"RBF0";
const USUAL_FADE: Fade = Fade { seconds: 0.8, color: 0xFF00_0000 };

/// The bits of [`Cut::flags`].
#[allow(missing_docs, reason = "the names say it")]
pub mod flag {
    pub const FADE_IN_CUTSCENE: u32 = 1 << 2;
    pub const FADE_OUT_CUTSCENE: u32 = 1 << 3;
    pub const FADE_BETWEEN_SECTIONS: u32 = 1 << 6;
    pub const NO_AMBIENT_LIGHTS: u32 = 1 << 7;
    pub const NO_VEHICLE_LIGHTS: u32 = 1 << 8;
    pub const USE_ONE_AUDIO: u32 = 1 << 9;
    pub const MUTE_MUSIC_PLAYER: u32 = 1 << 10;
    pub const LEAK_RADIO: u32 = 1 << 11;
    pub const SECTION_BY_CAMERA_CUTS: u32 = 1 << 15;
    pub const SECTION_BY_DURATION: u32 = 1 << 16;
    pub const SECTION_BY_SPLIT: u32 = 1 << 17;
}

/// A cutscene. Times are in seconds and angles in degrees. It serialises as its length, a list of its
/// events, and the whole tree.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cut {
    /// Its length.
    pub duration: f32,
    /// The first word of `iCutsceneFlags`; see [`flag`].
    #[serde(skip)]
    pub flags: u32,
    /// Where it takes place.
    #[serde(skip)]
    pub origin: Part,
    /// The scenes that it was joined from.
    #[serde(skip)]
    pub parts: Vec<Part>,
    /// The frame, at 30 to a second, that it started at in its author's program.
    #[serde(skip)]
    pub first_frame: i32,
    /// Its `cameraCutList`, which holds boundaries of sections and not of shots.
    #[serde(skip)]
    pub boundaries: Vec<f32>,
    /// The boundaries for [`flag::SECTION_BY_SPLIT`].
    #[serde(skip)]
    pub splits: Vec<f32>,
    /// The length of a section for [`flag::SECTION_BY_DURATION`].
    #[serde(skip)]
    pub slice: f32,
    /// For [`flag::FADE_IN_CUTSCENE`].
    #[serde(skip)]
    pub fade_in: Fade,
    /// For [`flag::FADE_OUT_CUTSCENE`].
    #[serde(skip)]
    pub fade_out: Fade,
    /// In the file's order.
    #[serde(skip)]
    pub objects: Vec<Object>,
    /// In the order of time; at one time, those that load come first.
    pub events: Vec<Event>,
    /// What the events are given.
    #[serde(skip)]
    pub arguments: Vec<Arguments>,
    /// Everything in the file.
    pub root: Record,
}

/// Where a scene takes place from some time on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// The scene's name.
    pub name: Name,
    /// When.
    pub start: f32,
    /// The point that its animations count from.
    pub offset: [f32; 3],
    /// Its turns about Z, X and Y.
    pub angles: [f32; 3],
}

/// One of the fades that the flags ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fade {
    /// Its length.
    pub seconds: f32,
    /// Alpha, red, green and blue, from the top byte down.
    pub color: u32,
}

impl Cut {
    /// Whether a file starts as either form does, or as an RBF file, which [`Cut::parse`] refuses by name.
    pub fn recognises(head: &[u8]) -> bool {
        head.starts_with(pso::MAGIC) || head.starts_with(RBF_MAGIC) || xml::recognises(head)
    }

    /// Reads either form.
    ///
    /// # Errors
    /// If it is damaged, is an RBF file, or describes something other than a cutscene.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Cut, Error> {
        let root = if bytes.starts_with(pso::MAGIC) {
            pso::read(file, bytes)?
        } else if bytes.starts_with(RBF_MAGIC) {
            let cause = "it is in the RBF format; export it as PSO or as XML".into();
            return Err(Error::Unsupported { file: file.into(), cause });
        } else if xml::recognises(bytes) {
            xml::read(file, bytes)?
        } else {
            return Err(Error::WrongFormat { file: file.into(), expected: EXPECTED });
        };
        if !root.kind.as_ref().is_some_and(|kind| kind.eq_ignore_ascii_case(ROOT)) {
            return Err(Error::WrongFormat { file: file.into(), expected: EXPECTED });
        }
        let fields = Fields { file, record: &root };
        let objects = fields.records("pCutsceneObjects")?.into_iter().flatten().map(Object::read);
        let arguments = fields.records("pCutsceneEventArgsList")?.into_iter();
        let arguments = arguments.map(|item| item.map_or_else(|| Ok(Arguments::default()), Arguments::read));
        let cut = Cut {
            duration: duration(fields)?,
            flags: fields.integers("iCutsceneFlags")?.first().map_or(0, |word| word.cast_unsigned()),
            origin: part(fields)?,
            parts: parts(fields)?,
            first_frame: fields.integer("iRangeStart")?.unwrap_or(0),
            boundaries: fields.times("cameraCutList")?,
            splits: fields.times("sectionSplitList")?,
            slice: fields.float("fSectionByTimeSliceDuration")?.unwrap_or(0.0),
            fade_in: fade(fields, "fFadeInCutsceneDuration", "fadeInColor")?,
            fade_out: fade(fields, "fFadeOutCutsceneDuration", "fadeOutColor")?,
            objects: objects.collect::<Result<_, _>>()?,
            events: events(fields)?,
            arguments: arguments.collect::<Result<_, _>>()?,
            root,
        };
        if cut.weight_of_events() > MOST_VALUES {
            let cause = format!("its events are given more than {MOST_VALUES} values in all");
            return Err(cut.root.place.error(file, cause));
        }
        Ok(cut)
    }

    /// Events share their objects and arguments, and whoever plays them makes a copy for each.
    fn weight_of_events(&self) -> usize {
        let objects: BTreeMap<_, _> =
            self.objects.iter().rev().map(|it| (it.id, it.record.weight())).collect();
        let object = |id: &i32| objects.get(id).copied().unwrap_or(0);
        let weight = |given: &Arguments| {
            given.record.as_ref().map_or(0, Record::weight) + given.objects.iter().map(object).sum::<usize>()
        };
        let arguments: Vec<_> = self.arguments.iter().map(weight).collect();
        let weights = self.events.iter().map(|event| {
            let given = event.arguments.and_then(|index| arguments.get(index));
            event.object.as_ref().map_or(0, object) + given.unwrap_or(&0)
        });
        weights.fold(0, usize::saturating_add)
    }
}

fn duration(root: Fields) -> Result<f32, Error> {
    match root.time("fTotalDuration")? {
        Some(seconds @ 0.0..=LONGEST_SECONDS) => Ok(seconds),
        Some(seconds) => {
            Err(root.error(format!("fTotalDuration is {seconds}, and not from 0 to {LONGEST_SECONDS}")))
        }
        None => Err(root.error("it has no fTotalDuration")),
    }
}

fn fade(root: Fields, seconds: &str, color: &str) -> Result<Fade, Error> {
    Ok(Fade {
        seconds: root.float(seconds)?.unwrap_or(USUAL_FADE.seconds),
        color: root.word(color)?.unwrap_or(USUAL_FADE.color),
    })
}

fn angles(fields: Fields) -> Result<[f32; 3], Error> {
    let angle = |name| fields.float(name).map(Option::unwrap_or_default);
    Ok([angle("fRotation")?, angle("fPitch")?, angle("fRoll")?])
}

fn part(fields: Fields) -> Result<Part, Error> {
    Ok(Part {
        name: fields.name("cSceneName")?,
        start: fields.time("fStartTime")?.unwrap_or(0.0),
        offset: fields.vector("vOffset")?.unwrap_or_default(),
        angles: angles(fields)?,
    })
}

/// The list has a fixed length, and its unused entries are blank.
fn parts(root: Fields) -> Result<Vec<Part>, Error> {
    let entries = root.records("concatDataList")?.into_iter().flatten().map(part);
    entries.filter(|entry| *entry != Ok(Part::default())).collect()
}

fn events(root: Fields) -> Result<Vec<Event>, Error> {
    let mut waiting = [root.records("pCutsceneLoadEventList")?, root.records("pCutsceneEventList")?].concat();
    waiting.reverse();
    let mut events = Vec::new();
    while let Some(next) = waiting.pop() {
        let Some(fields) = next else { continue };
        events.push(Event::read(fields)?);
        let is_event = |child: &Option<Fields>| child.is_some_and(|it| it.record.get("iEventId").is_some());
        waiting.extend(fields.records("pChildEvents")?.into_iter().filter(is_event).rev());
    }
    events.sort_by(|a, b| a.time.max(0.0).total_cmp(&b.time.max(0.0)));
    Ok(events)
}
