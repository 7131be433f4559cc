//! A run as a [`Timeline`].

mod camera;
mod cast;
mod tracer;

use crate::{Limit, Plan, Session, SessionError, Stop, Timed};
use camera::CameraTracer;
use cast::CastTracer;
use scene::{Dialogue, Event, EventKind, Footage, Frame, Line, Panel, Scene, Stage, Time, Timeline, Vec4};
use std::sync::Arc;
use std::time::Duration;
use tracer::{Tolerance, Tracer};

/// The run is looked at on every multiple of this.
const STEP: Duration = Duration::from_millis(20);
/// Where a plan sets no earlier limit.
const LONGEST: Time = Time::from_millis(3_600_000);

/// What [`record`] made of a run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    /// Its times are the run's real time, so a script's pause is part of it.
    pub timeline: Timeline,
    /// How many windows opened. A timeline has none.
    pub windows: usize,
    /// Whether it stops only because a run may not last longer, and not where the scene or the plan has it stop.
    pub is_cut_short: bool,
}

/// Runs a scene by a plan, for at most an hour, and keeps what its first player sees.
///
/// Events keep their exact times. Frames are taken every 20 ms, where positions agree with the run to 0.02 units on
/// terrain and else to a millimetre, and are blended in between.
///
/// # Errors
/// As for [`Session::new`].
pub fn record(scene: Box<dyn Scene>, plan: Plan) -> Result<Recording, SessionError> {
    let waits_to_settle = plan.limit == Limit::Settled;
    let mut session = Session::new(scene, plan)?;
    let mut recorder = Recorder::new(session.stage());
    let mut next = Time::ZERO;
    loop {
        let (events, frame) = session.run_to_frame(next);
        let over = events.iter().find(|timed| matches!(timed.event.kind, EventKind::End { .. }));
        let now = over.map_or(session.real_time(), |timed| timed.real_time);
        recorder.add(now, events, frame);
        if session.stop().is_some() || now >= LONGEST {
            let is_cut_short = session.stop().is_none_or(|stop| stop == Stop::TimeUp && waits_to_settle);
            let (windows, mut timeline) = (recorder.windows, recorder.finish(now));
            timeline.findings = session.findings();
            return Ok(Recording { timeline, windows, is_cut_short });
        }
        next = now.next_tick(STEP).min(recorder.fade_end.filter(|&end| end > now).unwrap_or(Time::NEVER));
    }
}

struct Recorder {
    stage: Arc<Stage>,
    camera: CameraTracer,
    cast: CastTracer,
    filter: Tracer<Vec4>,
    fade_end: Option<Time>,
    rest: Tracer<Frame>,
    lines: Vec<Line>,
    /// Whether the last line was on screen in the latest frame.
    is_speaking: bool,
    events: Vec<Event>,
    windows: usize,
}

impl Recorder {
    fn new(stage: Arc<Stage>) -> Recorder {
        let tolerance = Tolerance { length: if stage.terrain.is_some() { 0.02 } else { 0.001 } };
        Recorder {
            stage,
            camera: CameraTracer::new(tolerance),
            cast: CastTracer::new(tolerance),
            filter: Tracer::new(tolerance),
            fade_end: None,
            rest: Tracer::new(tolerance),
            lines: Vec::new(),
            is_speaking: false,
            events: Vec::new(),
            windows: 0,
        }
    }

    fn add(&mut self, now: Time, events: Vec<Timed>, mut frame: Frame) {
        for Timed { real_time, mut event } in events {
            event.time = real_time.min(now);
            self.hear(event, &frame);
        }
        self.camera.add(now, &std::mem::take(&mut frame.camera));
        self.cast.add(now, std::mem::take(&mut frame.actors), &self.stage);
        self.filter
            .add(now, frame.filter.as_mut().map_or(Vec4::ZERO, |it| std::mem::take(&mut it.color).into()));
        self.follow_dialogue(now, frame.dialogue.take());
        (frame.time, frame.paused, frame.windows) = Default::default();
        self.rest.add(now, frame);
    }

    /// The frame is the first after the event.
    fn hear(&mut self, event: Event, frame: &Frame) {
        let time = event.time;
        match event.kind {
            EventKind::Cut { name, eye, target } => {
                let mut camera = frame.camera;
                (camera.eye, camera.target) = (eye, target);
                self.camera.cut(time, name, &camera);
            }
            EventKind::Fade { from, duration, .. } => {
                self.filter.cut();
                self.filter.add(time, from.into());
                self.fade_end = Some(time + duration);
            }
            EventKind::Dialogue { speaker, text, duration } => {
                self.close_line(time);
                let mut line = Line::new(time, duration, &*text);
                (line.speaker, line.source, line.shown) =
                    ((*speaker).into(), event.source, Some(Duration::ZERO));
                self.lines.push(line);
            }
            EventKind::WindowOpen { .. } => self.windows += 1,
            EventKind::CinematicStart
            | EventKind::CinematicEnd
            | EventKind::Control { .. }
            | EventKind::Message { .. }
            | EventKind::Sound { .. }
            | EventKind::Host(_)
            | EventKind::Marker { holds: false, .. } => self.events.push(event),
            _ => {}
        }
    }

    fn follow_dialogue(&mut self, now: Time, dialogue: Option<Dialogue>) {
        let Some(dialogue) = dialogue else { return self.close_line(now) };
        let is_it = |line: &Line| line.text.to_string() == dialogue.text.to_string();
        if self.is_speaking && self.lines.last().is_some_and(is_it) {
            return;
        }
        self.close_line(now);
        // A line that waited in a queue has been told before it is shown.
        let told = self
            .lines
            .pop_if(|line| line.shown == Some(Duration::ZERO) && now - line.start <= STEP && is_it(line));
        let mut line = told.unwrap_or_else(|| Line::new(now, Duration::MAX, ""));
        let mut panel = Panel::default();
        (panel.portrait, panel.portrait_model) = (dialogue.portrait, dialogue.portrait_model);
        (line.speaker, line.text, line.panel) =
            (dialogue.speaker, dialogue.text, (!dialogue.subtitle).then_some(panel));
        self.lines.push(line);
        self.is_speaking = true;
    }

    fn close_line(&mut self, now: Time) {
        if let Some(line) = self.lines.last_mut().filter(|_| std::mem::take(&mut self.is_speaking)) {
            let shown = now - line.start;
            line.length = if line.length == Duration::MAX { shown } else { line.length };
            line.shown = Some(shown).filter(|shown| !(line.length..line.length + STEP).contains(shown));
        }
    }

    fn finish(mut self, end: Time) -> Timeline {
        self.close_line(end + STEP);
        let (mut timeline, mut footage) = (Timeline::default(), Footage::default());
        (footage.frames, footage.events) = (self.rest.reel(), self.events);
        (timeline.end, timeline.stage, timeline.footage) = (end, self.stage, Some(footage));
        (timeline.camera, timeline.filter, timeline.lines) =
            (self.camera.path(), self.filter.curve(), self.lines);
        (timeline.performers, timeline.extras) = self.cast.cast();
        timeline
    }
}
