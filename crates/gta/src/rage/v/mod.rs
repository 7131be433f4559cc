//! A cutscene of GTA V as a timeline.

mod camera;
mod cast;
mod clips;
mod fades;
mod lights;
mod origins;
mod requests;
mod script;
mod sections;
mod setting;
mod speech;

use super::{CUT_EXTENSIONS, Staging, motion};
use crate::Library;
use crate::faults::Report;
use clips::Clips;
use gta_files::Error;
use gta_files::cut_v::Cut;
use scene::{Time, Timeline};
use script::Script;
use std::sync::Arc;
use std::time::Duration;

pub fn timeline(library: &Library, name: &str, staging: &Staging) -> Result<Timeline, Error> {
    let (file, cut) = read(library, name)?;
    let mut report = Report::default();
    let script = Script::new(&file, &cut, &mut report);
    let origins = origins::origins(&script, staging, &mut report)?;
    let sections = sections::load(library, name, &script, &mut report)?;
    let clips = Clips::new(&script, &sections, &origins)?;

    let mut timeline = Timeline::default();
    (timeline.name, timeline.end) = (name.into(), script.end);
    timeline.camera = camera::path(&script, &clips, &mut report);
    timeline.performers = cast::performers(&script, &clips, &mut report);
    timeline.lines = speech::lines(&script, library, &mut report);
    timeline.sounds = speech::sounds(&script, library, name);
    timeline.filter = fades::filter(&script, &sections, staging);
    timeline.lamps = lights::lamps(&script, &clips);
    timeline.zones = setting::zones(&script, &origins);
    timeline.emitters = setting::emitters(&script, &origins);
    timeline.cues = requests::cues(&script, &sections, &clips);
    (timeline.findings, timeline.audit) = (report.findings(), report.audit());
    Arc::make_mut(&mut timeline.stage).floor = motion::floor(&timeline);
    Ok(timeline)
}

pub fn duration(library: &Library, name: &str) -> Result<Duration, Error> {
    Ok(script::time(read(library, name)?.1.duration) - Time::ZERO)
}

/// With the name of the form that was found.
fn read(library: &Library, name: &str) -> Result<(String, Cut), Error> {
    for extension in CUT_EXTENSIONS {
        if let Some(cut) = library.files.parse_part(name, extension, Cut::parse)? {
            return Ok((format!("{name}.{extension}"), cut));
        }
    }
    let cause = format!("neither it nor {name}.cut.pso.xml was found");
    Err(Error::Unreadable { file: format!("{name}.cut"), cause })
}
