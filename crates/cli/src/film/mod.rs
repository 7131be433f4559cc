//! `cutscene render`.

mod shots;
mod studio;

use crate::arguments::{QualityName, Render};
use crate::commands::{Style, reach};
use crate::notes;
use crate::output::{Failure, note};
use cutscene::{Limit, Time};
use render::{Quality, Size};
use std::path::Path;
use studio::Studio;
use video::{Animation, BuiltIn, Ffmpeg, Numbered, Rate, Reel, Sheet};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Still,
    Numbered,
    Sheet,
    Gif,
    Mp4,
}

impl Render {
    fn format(&self) -> Result<Format, Failure> {
        let extension = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        // Someone who has only forgotten --at does not want thousands of files.
        let wants_many = self.output.to_string_lossy().contains(['%', '#'])
            || self.from.or(self.run.until).is_some()
            || self.fps.is_some();
        match &*extension {
            "png" if self.at.is_some() => Ok(Format::Still),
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
    let format = order.format()?;
    let (path, size) = (&*order.output, order.size(format));
    let refused = |cause: video::Error| unwritable(path, cause);
    let mut session = order.run.headless(if order.at.is_some() { Limit::None } else { Limit::Settled })?;
    let mut studio = Studio::new(order, session.stage(), order.quality(format), size)?;
    if let Some(time) = order.at {
        reach(&mut session, time);
        let png = studio.draw(session.frame())?.to_png()?;
        video::replace(path, &png).map_err(|cause| refused(cause.into()))?;
    } else {
        let from = order.from.unwrap_or(Time::ZERO);
        let (shots, end) = shots::find(&mut session, from);
        let rate = order.fps.unwrap_or(Rate::whole(if format == Format::Gif { 12 } else { 24 }));
        let frames = rate.first_from(from)..rate.first_from(end);
        if frames.is_empty() {
            let (from, end) = (from.seconds(), end.seconds());
            return Err(unwritable(
                path,
                format!("no frame lies between {from} s and the run's end at {end} s"),
            ));
        }
        let mut times: Vec<_> = frames.clone().map(|frame| rate.time(frame)).collect();
        let reel: Box<dyn Reel> = match format {
            Format::Sheet => {
                times = shots.iter().map(|shot| shot.best_moment()).collect();
                let captions: Vec<_> =
                    shots.iter().enumerate().map(|(index, shot)| shot.caption(index + 1)).collect();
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
    }
    studio.report();
    notes::findings(&session.findings(), style.gaps);
    Ok(())
}
