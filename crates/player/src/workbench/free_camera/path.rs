//! Where the scene's camera goes around the playhead, as a scout finds it.

use super::Lens;
use crate::deck;
use crate::job::Job;
use crate::workbench::theme;
use eframe::egui::{Context, Painter, Stroke};
use playback::Session;
use scene::{Player, Time, Vec3};
use std::time::Duration;

/// The path covers the stretch of this length that the playhead is in, and those on either side.
const STRETCH: Duration = Duration::from_secs(15);
const SAMPLE: Duration = Duration::from_millis(100);
const SAMPLES_PER_DOT: usize = 10;

#[derive(Default)]
pub struct CameraPath {
    /// The session's revision, the view, the stretch's end, and whether the cuts were all known.
    made_for: Option<(u64, Player, Time, bool)>,
    job: Option<Job<Vec<Sample>>>,
    samples: Vec<Sample>,
}

struct Sample {
    eye: Vec3,
    target: Vec3,
    /// How many cuts came before it.
    shot: usize,
}

impl CameraPath {
    pub fn update(&mut self, context: &Context, session: &Session) {
        if let Some(samples) = Job::finish(&mut self.job) {
            self.samples = samples;
        }
        let end = session.position().next_tick(STRETCH);
        let wanted = Some((session.revision(), session.watched(), end, session.is_scouted()));
        if self.job.is_some() || std::mem::replace(&mut self.made_for, wanted) == wanted {
            return;
        }
        let (first, last) = (end - STRETCH * 2, (end + STRETCH).min(session.length()));
        let Some(mut scout) = session.scout_from(first) else { return };
        let cuts = deck::cuts(session);
        let sample = move |time| {
            let camera = scout.look(time).camera;
            Sample { eye: camera.eye, target: camera.target, shot: cuts.partition_point(|&cut| cut <= time) }
        };
        let times = std::iter::successors(Some(first), |&time| Some(time + SAMPLE));
        self.job =
            Some(Job::once(context, move || times.take_while(|&time| time <= last).map(sample).collect()));
    }

    /// The eye's path with a dot for each second, and the target's more faintly. A cut breaks both.
    pub fn paint(&self, painter: &Painter, lens: &Lens) {
        for [from, to] in self.samples.array_windows().filter(|[from, to]| from.shot == to.shot) {
            lens.line(painter, [from.eye, to.eye], Stroke::new(2.0, theme::ACCENT));
            lens.line(painter, [from.target, to.target], Stroke::new(1.0, theme::TEXT.gamma_multiply(0.6)));
        }
        for at in self.samples.iter().step_by(SAMPLES_PER_DOT).filter_map(|sample| lens.point(sample.eye)) {
            painter.circle_filled(at, 3.0, theme::ACCENT);
        }
    }
}
