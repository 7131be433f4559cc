//! [`Cut`] to text.

use super::tokens::{END, HEADER, START};
use super::{Cut, MapObject, Name, Part, Section, UnknownRow};
use crate::Error;
use std::fmt::Debug;

impl Cut {
    /// The file, in the spelling of the game's own. The game's limits are not the format's, and are not checked.
    ///
    /// # Errors
    /// If it would be read back as something else, as with a name that has a space or a number that is not finite.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut out = Output(Vec::new());
        for (index, part) in self.parts.iter().enumerate() {
            out.part(part, index == 0);
        }
        let bytes = (out.0.join("\r\n") + "\r\n").into_bytes();
        let refuse = |cause| Error::Unwritable { format: "CUT", cause };
        let read = Cut::parse("the result", &bytes).map_err(|error| refuse(error.to_string()))?;
        if essence(&read) != essence(self) {
            return Err(refuse(
                "a name is empty or has a comma or a space, or a number is out of range".into(),
            ));
        }
        Ok(bytes)
    }
}

/// What writing must keep. Unknown rows may move.
fn essence(cut: &Cut) -> Vec<Part> {
    let settle = |rows: &mut Vec<UnknownRow>| {
        rows.iter_mut().for_each(|row| row.problem = None);
        rows.sort_by(|a, b| a.tag.cmp(&b.tag));
    };
    let mut parts = cut.parts.clone();
    for part in &mut parts {
        settle(&mut part.unknown);
        for section in &mut part.sections {
            settle(&mut section.unknown);
            section.unclosed = false;
        }
    }
    parts
}

struct Output(Vec<String>);

impl Output {
    fn part(&mut self, part: &Part, is_first: bool) {
        // A second header block would open another part.
        let (in_header, unknown): (Vec<_>, _) =
            part.unknown.iter().partition(|row| row.tag.as_deref() == Some(HEADER));
        if !is_first || !part.frames.is_empty() || !in_header.is_empty() {
            let notes = in_header.iter().map(|row| row.text.clone());
            self.block(
                HEADER,
                std::iter::once(numbers(&part.frames).replace(' ', "\t")).chain(notes),
                |row| row,
            );
        }
        self.block("DRAW_DISTANCE", &part.draw_distances, |row| {
            format!("{} {} {}", row.time_ms, row.ignored, numbers(&[row.far, row.near]))
        });
        self.block("FLAGS", &part.flags, name);
        self.block("BLOCKING_BOUNDS", &part.blocking_bounds, |row| {
            format!("{} {:?}", numbers(row.corners.as_flattened()), row.height)
        });
        self.block("CAMCORDER", &part.camcorder, |row| numbers(&[row.start_ms, row.end_ms]));
        self.block("MISSION_TEXT_NAME", &part.text_table, name);
        self.block("TEXT", &part.texts, |row| format!("{}\t{}\t{}", row.start_ms, row.length_ms, row.label));
        self.block("PLAYER_START", &part.player_start, |point| numbers(point));
        self.block("VARIATION", &part.variations, |row| {
            format!("{} {}", numbers(&[row.model, row.component, row.drawable, row.texture]), row.time_ms)
        });
        self.block("PROPS", &part.props, |row| numbers(&[row.model, row.prop, row.anchor]));
        self.block("MAX_PEDS", &part.max_peds, u32::to_string);
        self.block("MAX_CARS", &part.max_cars, u32::to_string);
        self.block("TIMECYCLE_MODIFIER_NAME", &part.timecycle_modifier, name);
        self.block("FIXUP", &part.fixups, map_object);
        self.block("EXTRA_ROOM", &part.extra_rooms, String::clone);
        self.unknown(&unknown);
        part.sections.iter().for_each(|section| self.section(section));
    }

    fn section(&mut self, section: &Section) {
        self.0.push(format!("[{START}]"));
        self.block("MODELS", &section.models, |row| {
            let face = row.face_clip.as_ref().map(|clip| format!(" {clip}")).unwrap_or_default();
            format!("{} {} {}{face} {}", row.number, row.model, row.clip, numbers(row.unknown.as_slice()))
        });
        self.block("COMPRESSION", &section.compression, String::clone);
        self.block("LIGHTS", &section.lights, name);
        self.block("EFFECTS", &section.effects, |row| {
            let place = numbers([row.position, row.rotation].as_flattened());
            let (carrier, span) = (numbers(&[row.model, row.bone]), numbers(&[row.start_ms, row.end_ms]));
            format!("{} {carrier} {span} {place} {:?}", row.name, row.unknown)
        });
        self.block("VEHICLE_DETAILS", &section.vehicle_details, |row| {
            format!("{} {} {} {}", row.model, numbers(&row.colors), row.dirt, numbers(row.livery.as_slice()))
        });
        self.block("VEHICLE_REMOVAL", &section.vehicle_removals, |row| numbers(&[row.model, row.bone]));
        self.block("ORIENT", section.orient, |degrees| numbers(&[degrees]));
        self.block("TIME", &section.time, String::clone);
        self.block("OFFSET", &section.offset, |point| numbers(point));
        self.block("DURATION", section.duration_ms, |length| numbers(&[length]));
        self.block("AUDIO", &section.audio, name);
        self.block("ANIM", &section.anim, name);
        self.block("ANIMRANGE", &section.anim_range, |frames| format!("range on {}", numbers(frames)));
        self.block("CAMERA", &section.camera, name);
        self.block("REMOVE", &section.removals, map_object);
        self.unknown(&section.unknown.iter().collect::<Vec<_>>());
        self.0.push(format!("[{END}]"));
    }

    fn unknown(&mut self, rows: &[&UnknownRow]) {
        for run in rows.chunk_by(|a, b| a.tag == b.tag && !a.text.is_empty() && !b.text.is_empty()) {
            let texts = run.iter().map(|row| row.text.clone());
            match &run[0].tag {
                Some(tag) => self.block(tag, texts, |text| text),
                None => self.0.extend(texts),
            }
        }
    }

    /// Nothing if it has no rows.
    fn block<T>(&mut self, tag: &str, rows: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) {
        let mut rows = rows.into_iter().peekable();
        if rows.peek().is_some() {
            self.0.push(format!("[{tag}]"));
            self.0.extend(rows.map(|row| write(row).trim_end().to_owned()).filter(|row| !row.is_empty()));
            self.0.push(format!("[/{tag}]"));
        }
    }
}

fn name(row: &Name) -> String {
    row.name.clone()
}

fn map_object(row: &MapObject) -> String {
    format!("{} {} {}", numbers(&row.position), row.model, numbers(row.radius.as_slice()))
}

fn numbers<T: Debug>(numbers: &[T]) -> String {
    numbers.iter().map(|number| format!("{number:?}")).collect::<Vec<_>>().join(" ")
}
