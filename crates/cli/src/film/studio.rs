//! Runs a scene for its pictures or its sound, with progress, until it is done or interrupted.

use super::{Format, unwritable};
use crate::arguments::Render;
use crate::commands::reach;
use crate::output::{Failure, note};
use cutscene::{Frame, Limit, Session, Stage, Store, Time};
use indicatif::{ProgressBar, ProgressStyle};
use render::{Offscreen, Picture, Size};
use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use video::{Reel, Soundtrack};

/// Pictures that may wait for the encoder.
const QUEUED: usize = 4;
/// Damaged files that are named.
const MOST_PROBLEMS: usize = 10;
/// Sound is mixed on a grid of its own, so that it does not depend on the frame rate or the range.
const BLOCKS_A_SECOND: u32 = 100;
const BLOCK: u64 = (sound::RATE / BLOCKS_A_SECOND) as u64;

pub struct Studio<'a> {
    order: &'a Render,
    offscreen: Offscreen,
    assets: Store,
    size: Size,
    interruptions: Receiver<()>,
    lacks_glyphs: bool,
}

impl Studio<'_> {
    /// Ctrl-C waits for the studio from here on, so any long run without it should come first.
    pub fn new(order: &Render, format: Format, stage: Arc<Stage>) -> Result<Studio<'_>, Failure> {
        let assets = stage.assets.clone();
        let offscreen = match order.quality(format) {
            Some(quality) => Offscreen::with_quality(stage, quality)?,
            None => Offscreen::for_motion(stage)?,
        };
        Ok(Studio {
            order,
            offscreen,
            assets,
            size: order.size(format),
            interruptions: crate::interruptions::hold_back()?,
            lacks_glyphs: false,
        })
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<Picture, Failure> {
        let picture = self.offscreen.draw(frame, self.size)?;
        self.lacks_glyphs |= self.offscreen.lacks_glyphs();
        Ok(picture)
    }

    pub fn report(&self) {
        let problems = self.assets.problems();
        problems.iter().take(MOST_PROBLEMS).for_each(|problem| note(&format!("warning: {problem}")));
        if let more @ 1.. = problems.len().saturating_sub(MOST_PROBLEMS) {
            note(&format!("warning: {more} more files could not be used in full"));
        }
        if self.lacks_glyphs {
            note(&format!("note: {}.", render::FONT_ADVICE));
        }
    }

    /// The same run again, with no log.
    fn retake(&self) -> Result<Session, Failure> {
        let run = &self.order.run;
        Ok(Session::new(run.open(&run.options())?, run.headless_plan(Limit::None))?)
    }

    fn go_on(&self) -> Result<(), Failure> {
        self.interruptions
            .try_recv()
            .map_or(Ok(()), |()| Err(unwritable(&self.order.output, "the render was interrupted")))
    }

    pub fn record(&self, samples: Range<u64>) -> Result<Soundtrack, Failure> {
        let refused = |cause| unwritable(&self.order.output, cause);
        let (mut session, mut block) = (self.retake()?, [[0.0; 2]; BLOCK as usize]);
        let mut mixer = sound::Mixer::new(session.stage().assets.clone());
        let mut track = Soundtrack::new(&self.order.output, sound::RATE).map_err(refused)?;
        let blocks = samples.start / BLOCK..samples.end.div_ceil(BLOCK);
        let bar = progress("sound", blocks.end - blocks.start);
        let start_of = |block: u64| Time::from_millis(block * 1000 / u64::from(BLOCKS_A_SECOND));
        reach(&mut session, start_of(blocks.start));
        for index in blocks {
            self.go_on()?;
            let frame = session.frame().clone();
            session.run_until(start_of(index + 1));
            mixer.mix_between(&frame, session.frame(), &mut block);
            let [start, end] =
                [samples.start, samples.end].map(|it| it.saturating_sub(index * BLOCK).min(BLOCK) as usize);
            track.add(&block[start..end]).map_err(refused)?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        if let [first, others @ ..] = &mixer.missing()[..] {
            let more = if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
            note(&format!("note: left out of the sound: {first}{more}."));
        }
        Ok(track)
    }

    /// Draws each time while another thread encodes the ones before.
    pub fn shoot(&mut self, times: &[Time], mut reel: Box<dyn Reel>) -> Result<(), Failure> {
        let (mut session, bar) = (self.retake()?, progress("pictures", times.len() as u64));
        let (sender, receiver) = mpsc::sync_channel(QUEUED);
        let (drawn, encoded) = std::thread::scope(|scope| {
            let encoding = scope.spawn(|| receiver.into_iter().try_for_each(|picture| reel.add(picture)));
            let mut draw_all = || {
                for &time in times {
                    self.go_on()?;
                    reach(&mut session, time);
                    if sender.send(self.draw(session.frame())?).is_err() {
                        break;
                    }
                    bar.inc(1);
                }
                Ok::<_, Failure>(())
            };
            let drawn = draw_all();
            drop(sender);
            (drawn, encoding.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        bar.finish_and_clear();
        drawn.and_then(|()| self.go_on())?;
        encoded.and_then(|()| reel.finish()).map_err(|cause| unwritable(&self.order.output, cause))
    }
}

/// It draws only on a terminal.
fn progress(label: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:8} {wide_bar} {percent:>3}%, {eta} left");
    ProgressBar::new(steps).with_message(label).with_style(style.expect("the template is fixed"))
}
