//! `cutscene render`.

mod shots;
mod studio;

use crate::arguments::{QualityName, Render};
use crate::commands::{Style, reach};
use crate::notes;
use crate::output::{Failure, note};
use cutscene::{Limit, Session, Time};
use render::{Quality, Size};
use std::path::Path;
use studio::Studio;
use video::{Animation, BuiltIn, Ffmpeg, Numbered, Rate, Reel, Sheet};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Still(Time),
    Numbered,
    Sheet,
    Gif,
    Mp4,
}

impl Render {
    fn format(&self) -> Result<Format, Failure> {
        let extension = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // Someone who has only forgotten --at does not want thousands of files.
        let wants_many = self.output.file_name().unwrap_or_default().to_string_lossy().contains(['%', '#'])
            || self.from.or(self.run.until).is_some()
            || self.fps.is_some();
        match &*extension {
            "png" if let Some(time) = self.at => Ok(Format::Still(time)),
            "png" if self.sheet => Ok(Format::Sheet),
            "png" if wants_many => Ok(Format::Numbered),
            "png" => Err(unwritable(
                &self.output,
                "give --at T for one picture, --sheet for one of each shot, or put %04d in the name to number them all",
            )),
            "gif" | "mp4" if self.at.is_some() || self.sheet => {
                Err(unwritable(&self.output, "--at and --sheet make a .png"))
            }
            "gif" => Ok(Format::Gif),
            "mp4" => Ok(Format::Mp4),
            _ => Err(unwritable(&self.output, "only .png, .gif and .mp4 files can be rendered")),
        }
    }

    fn size(&self, format: Format) -> Size {
        let width = match format {
            Format::Sheet => 400,
            Format::Gif => 640,
            _ => 1280,
        };
        self.size.unwrap_or(Size { width, height: width * 9 / 16 })
    }

    /// Absent for the best that keeps up on the adapter.
    fn quality(&self, format: Format) -> Option<Quality> {
        match self.quality {
            Some(QualityName::Fast) => Some(Quality::Fast),
            None if matches!(format, Format::Gif | Format::Mp4) => None,
            _ => Some(Quality::Fine),
        }
    }
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Unusable(format!("{} cannot be written: {cause}", path.display()))
}

pub fn render(order: &Render, style: Style) -> Result<(), Failure> {
    let session = match order.format()? {
        Format::Still(time) => still(order, time)?,
        format => film(order, format)?,
    };
    notes::findings(&session.findings(), style.gaps);
    Ok(())
}

fn still(order: &Render, time: Time) -> Result<Session, Failure> {
    let mut session = order.run.headless(Limit::None)?;
    reach(&mut session, time);
    notes::missed(&session);
    let mut studio = Studio::new(order, Format::Still(time), session.stage())?;
    let png = studio.draw(session.frame())?.to_png()?;
    video::replace(&order.output, &png).map_err(|cause| unwritable(&order.output, cause))?;
    studio.report();
    Ok(session)
}

/// Gives the run that found the film's length.
fn film(order: &Render, format: Format) -> Result<Session, Failure> {
    let (path, size, from) = (&*order.output, order.size(format), order.from.unwrap_or(Time::ZERO));
    let mut session = order.run.headless(Limit::Settled)?;
    let (shots, end) = shots::find(&mut session, from);
    notes::stop(&session);
    let rate = order.fps.unwrap_or(Rate::whole(if format == Format::Gif { 12 } else { 24 }));
    let frames = rate.first_from(from)..rate.first_from(end);
    if frames.is_empty() {
        let (from, end) = (from.seconds(), end.seconds());
        return Err(unwritable(path, format!("no frame lies between {from} s and the run's end at {end} s")));
    }
    let times: Vec<_> = match format {
        Format::Sheet => shots.iter().map(|shot| shot.best_moment()).collect(),
        _ => frames.clone().map(|frame| rate.time(frame)).collect(),
    };
    let mut studio = Studio::new(order, format, session.stage())?;
    let refused = |cause: video::Error| unwritable(path, cause);
    let reel: Box<dyn Reel> = match format {
        Format::Sheet => {
            let captions: Vec<_> = shots.iter().zip(1..).map(|(shot, number)| shot.caption(number)).collect();
            Box::new(Sheet::new(path, size, &captions).map_err(refused)?)
        }
        Format::Gif => Box::new(Animation::new(path, size, rate).map_err(refused)?),
        Format::Mp4 if Ffmpeg::is_installed() => {
            let samples = rate.ticks(frames.start, sound::RATE)..rate.ticks(frames.end, sound::RATE);
            Box::new(Ffmpeg::new(path, size, rate, studio.record(samples)?).map_err(refused)?)
        }
        Format::Mp4 => {
            note(
                "note: there is no ffmpeg with x264 on the path, so the built-in encoder is used, which leaves the sound out.",
            );
            Box::new(BuiltIn::new(path, size, rate).map_err(refused)?)
        }
        _ => Box::new(Numbered::new(path, frames.start).map_err(refused)?),
    };
    studio.shoot(&times, reel)?;
    studio.report();
    Ok(session)
}
