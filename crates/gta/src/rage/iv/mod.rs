//! A cutscene of GTA IV as a timeline.

mod camera;
mod cast;
mod clips;
mod fades;
mod faults;
mod requests;
mod schedule;
mod setting;
mod speech;

use super::{Staging, motion};
use crate::Library;
use cast::Cast;
use clips::Clips;
use faults::Notes;
use gta_files::Error;
use gta_files::cut_iv::Cut;
use scene::{Time, Timeline};
use schedule::Schedule;
use std::sync::Arc;
use std::time::Duration;

pub fn timeline(library: &Library, name: &str, staging: &Staging) -> Result<Timeline, Error> {
    let cut = read(library, name)?;
    let schedule = Schedule::new(&cut, staging);
    let mut notes = Notes::new(format!("{name}.cut"));
    faults::examine(&cut, &mut notes);
    let clips = Clips::load(&schedule, library, &mut notes)?;
    let cast = Cast::new(&schedule, &clips, &mut notes)?;

    let mut timeline = Timeline::default();
    (timeline.name, timeline.end) = (name.into(), schedule.end);
    timeline.lines = speech::lines(&schedule, library, &mut notes);
    timeline.sounds = speech::sounds(&schedule, library, name);
    timeline.filter = fades::filter(&schedule, staging);
    timeline.viewfinder = setting::viewfinder(&schedule, &mut notes);
    timeline.zones = setting::zones(&schedule);
    timeline.lamps = setting::lamps(&schedule, &clips, &mut notes)?;
    timeline.emitters = setting::emitters(&schedule, &cast, &mut notes);
    timeline.cues = requests::cues(&schedule, &cast, &mut notes);
    timeline.performers = cast.performers;
    timeline.camera = camera::path(&schedule, &clips, &timeline, &mut notes)?;
    (timeline.findings, timeline.audit) = notes.finish();
    let floor = motion::floor(&timeline).unwrap_or(schedule.first_origin().translation.into());
    Arc::make_mut(&mut timeline.stage).floor = Some(floor);
    Ok(timeline)
}

pub fn duration(library: &Library, name: &str) -> Result<Duration, Error> {
    Ok(Schedule::new(&read(library, name)?, &Staging::default()).end - Time::ZERO)
}

/// One that has a section.
fn read(library: &Library, name: &str) -> Result<Cut, Error> {
    let file = format!("{name}.cut");
    match library.files.parse_part(name, "cut", Cut::parse)? {
        None => Err(Error::Unreadable { file, cause: "it was not found".into() }),
        Some(cut) if cut.sections().next().is_none() => {
            let cause = "it has no [SECTION_START], so there is nothing to play".into();
            Err(Error::BadLine { file, line: cut.parts.first().map_or(1, |part| part.line.0), cause })
        }
        Some(cut) => Ok(cut),
    }
}
