//! What only a host game can act on.

use super::cast::Cast;
use super::clips;
use super::faults::Notes;
use super::schedule::{Act, Schedule, Slot};
use gta_files::cut_iv::{Flag, Line, MapObject};
use scene::{Feature, HostCue, Request, Time};
use std::collections::{BTreeMap, BTreeSet};

const SWITCHES: [(Flag, Feature, bool); 7] = [
    (Flag::NoVehicleLights, Feature::VehicleLights, false),
    (Flag::NoAmbientLights, Feature::AmbientLights, false),
    (Flag::MuteMusicPlayer, Feature::MusicPlayer, false),
    (Flag::LeakRadio, Feature::Radio, true),
    (Flag::UseOneAudio, Feature::SingleTrack, true),
    (Flag::DontFadeAudioIn, Feature::AudioFadeIn, false),
    (Flag::DontFadeAudioOut, Feature::AudioFadeOut, false),
];

/// What a request sets, and goes on setting until another does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Setting {
    Switch(u32),
    Grade,
    Paint(u32),
    Part(u32, i32),
}

struct Requests<'a> {
    schedule: &'a Schedule<'a>,
    cast: &'a Cast,
    notes: &'a mut Notes,
    cues: Vec<HostCue>,
    settings: BTreeMap<Setting, Request>,
}

pub fn cues(schedule: &Schedule, cast: &Cast, notes: &mut Notes) -> Vec<HostCue> {
    let mut requests = Requests { schedule, cast, notes, cues: Vec::new(), settings: BTreeMap::new() };
    let mut hidden: &[MapObject] = &[];
    for (index, Slot { section, span, .. }) in schedule.slots.iter().enumerate() {
        let name = clips::stem(section).unwrap_or_default();
        requests.ask(span.start, Request::Section { index: index as u32, name }, section.line);
        requests.scenery(span.start, hidden, &section.removals);
        requests.of_section(index);
        hidden = &section.removals;
    }
    for (index, act) in schedule.acts.iter().enumerate() {
        requests.of_world(act);
        requests.of_outfits(index);
    }
    if let Some(position) = schedule.acts.iter().rev().find_map(|act| act.part.player_start) {
        let mut cue = HostCue::new(schedule.end, Request::PlacePlayer { position: position.into() });
        cue.must_run = true;
        requests.cues.push(cue);
    }
    requests.cues.sort_by_key(|cue| cue.time);
    requests.cues
}

fn id(performer: usize) -> u32 {
    performer as u32 + 1
}

impl Requests<'_> {
    fn ask(&mut self, time: Time, request: Request, line: Line) {
        let mut cue = HostCue::new(time, request);
        cue.source = Some(self.notes.source(line));
        self.cues.push(cue);
    }

    /// Sections repeat their rows, and the host is told only of changes.
    fn set(&mut self, setting: Setting, time: Time, request: Request, line: Line) {
        if self.settings.insert(setting, request.clone()).as_ref() != Some(&request) {
            self.ask(time, request, line);
        }
    }

    fn of_section(&mut self, index: usize) {
        let (schedule, cast) = (self.schedule, self.cast);
        let Slot { section, span, .. } = &schedule.slots[index];
        for (row, &performer) in section.models.iter().zip(&cast.rows[index]) {
            if let Some(clip) = &row.face_clip {
                self.ask(
                    span.start,
                    Request::Face { actor: id(performer), clip: clip.to_lowercase() },
                    row.line,
                );
            }
        }
        for row in &section.vehicle_details {
            if let Some(actor) = cast.in_section(schedule, index, (row.model, row.line), self.notes).map(id) {
                let paint = Request::Paint { actor, colors: row.colors, dirt: row.dirt, livery: row.livery };
                self.set(Setting::Paint(actor), span.start, paint, row.line);
            }
        }
        for row in &section.vehicle_removals {
            if let Some(actor) = cast.in_section(schedule, index, (row.model, row.line), self.notes).map(id) {
                let removal = Request::RemovePart { actor, bone: row.bone };
                self.set(Setting::Part(actor, row.bone), span.start, removal, row.line);
            }
        }
    }

    /// An object is hidden for as long as the sections list it.
    fn scenery(&mut self, time: Time, before: &[MapObject], now: &[MapObject]) {
        let key = |row: &MapObject| (row.model.to_lowercase(), row.position.map(f32::to_bits));
        for (rows, others, hidden) in [(before, now, false), (now, before, true)] {
            let others: BTreeSet<_> = others.iter().map(key).collect();
            for row in rows.iter().filter(|row| !others.contains(&key(row))) {
                let (model, position) = (row.model.to_lowercase(), row.position.into());
                self.ask(time, Request::Scenery { model, position, radius: row.radius, hidden }, row.line);
            }
        }
    }

    fn of_world(&mut self, &Act { part, ref span, .. }: &Act) {
        for row in &part.flags {
            let flag = Flag::named(&row.name);
            if let Some(&(flag, feature, on)) = SWITCHES.iter().find(|switch| Some(switch.0) == flag) {
                self.set(Setting::Switch(flag as u32), span.start, Request::Switch { feature, on }, row.line);
            }
        }
        if part.max_peds.or(part.max_cars).is_some() {
            self.ask(
                span.start,
                Request::Population { people: part.max_peds, cars: part.max_cars },
                part.line,
            );
        }
        if let Some(row) = &part.timecycle_modifier {
            self.set(Setting::Grade, span.start, Request::Grade { name: row.name.to_lowercase() }, row.line);
        }
        for MapObject { position, model, radius, line } in &part.fixups {
            let data =
                serde_json::json!({ "position": position, "model": model, "radius": radius }).to_string();
            self.ask(span.start, Request::Custom { name: "fixup".into(), data }, *line);
        }
    }

    fn of_outfits(&mut self, index: usize) {
        let (schedule, cast) = (self.schedule, self.cast);
        let act = &schedule.acts[index];
        for row in &act.part.variations {
            let time = act.at(row.time_ms);
            if let Some(actor) =
                cast.in_part(schedule, (index, time), (row.model, row.line), self.notes).map(id)
                && !self.notes.is_too_late(schedule, "a change of outfit", time, row.line)
            {
                let (component, drawable, texture) = (row.component, row.drawable, row.texture);
                self.ask(time, Request::Outfit { actor, component, drawable, texture }, row.line);
            }
        }
        for row in &act.part.props {
            let time = act.span.start;
            if let Some(actor) =
                cast.in_part(schedule, (index, time), (row.model, row.line), self.notes).map(id)
            {
                self.ask(time, Request::Accessory { actor, prop: row.prop, anchor: row.anchor }, row.line);
            }
        }
    }
}
