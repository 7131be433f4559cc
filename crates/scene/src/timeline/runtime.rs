use super::{HostCue, Marker, Timeline};
use crate::{Bars, Event, EventKind, Frame, Player, Time, Ui};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;
use std::sync::Arc;
use std::time::Duration;

pub(super) const VIEWER: Player = Player(0);

/// What a [`Runtime`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// Time moves with each [`advance`](Runtime::advance). It starts so.
    Playing,
    /// The host has paused it.
    Paused,
    /// It waits at a hold point.
    Held,
    /// It has run out, or been skipped or stopped, and has given control back.
    Over,
}

/// Plays a [`Timeline`] in a game's loop. It reads no clock and no file.
///
/// | Under | A [must-run](HostCue::must_run) request | Any other event | A hold point |
/// |---|---|---|---|
/// | [`advance`](Runtime::advance) | At its time, unless it has been made | At its time, each time it is played | Stops it |
/// | [`seek`](Runtime::seek) forwards | On landing, unless it has been made | Only if it is at the landing | Only there |
/// | `seek` backwards | Never again | Likewise | Likewise |
/// | [`skip`](Runtime::skip), [`stop`](Runtime::stop) | At once, unless it has been made | Never | Passed |
/// | [`pause`](Runtime::pause), a hold | Waits | Waits | Waits |
///
/// So a run that is over has made each must-run request exactly once, and in their order. Every `CinematicStart`
/// gets its `CinematicEnd`, and control that was taken is given back. How time is sliced changes no event.
///
/// ```
/// use scene::{HostCue, EventKind, Request, Runtime, State, Time, Timeline};
/// use std::time::Duration;
///
/// let unlock = Request::Custom { name: "unlock".into(), data: "null".into() };
/// let mut cue = HostCue::new(Time::from_seconds(8.0), unlock.clone());
/// cue.must_run = true;
/// let mut timeline = Timeline::default();
/// (timeline.end, timeline.cues) = (Time::from_seconds(10.0), vec![cue]);
///
/// let (mut runtime, mut events) = (Runtime::new(timeline), Vec::new());
/// runtime.advance(Duration::from_secs(1), &mut events);
/// runtime.skip(&mut events);
/// assert!(events.iter().any(|event| event.kind == EventKind::Host(unlock.clone())));
/// assert_eq!(runtime.state(), State::Over);
/// ```
#[derive(Clone, Debug)]
pub struct Runtime {
    timeline: Arc<Timeline>,
    /// Absent until it has started.
    now: Option<Time>,
    /// Nothing is to be told before this.
    due: Time,
    /// The must-run requests up to here have been made.
    furthest: Option<Time>,
    paused: bool,
    /// An index into the markers.
    hold: Option<usize>,
    over: bool,
    /// As the host was last told.
    has_screen: bool,
    has_control: bool,
}

impl Runtime {
    /// Stands before the start. The first [`advance`](Runtime::advance) or [`seek`](Runtime::seek) starts it.
    pub fn new(timeline: impl Into<Arc<Timeline>>) -> Runtime {
        Runtime {
            timeline: timeline.into(),
            now: None,
            due: Time::ZERO,
            furthest: None,
            paused: false,
            hold: None,
            over: false,
            has_screen: false,
            has_control: false,
        }
    }

    /// What it plays.
    pub fn timeline(&self) -> &Arc<Timeline> {
        &self.timeline
    }

    /// Where it stands. A skip does not move it.
    pub fn time(&self) -> Time {
        self.now.unwrap_or_default()
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        match self {
            Runtime { over: true, .. } => State::Over,
            Runtime { paused: true, .. } => State::Paused,
            Runtime { hold: Some(_), .. } => State::Held,
            _ => State::Playing,
        }
    }

    /// The hold point that it waits at, paused or not.
    pub fn hold(&self) -> Option<&Marker> {
        self.hold.map(|index| &self.timeline.markers[index])
    }

    /// Lets time pass, if it is playing. What is left of `span` at a hold point or the end is dropped.
    pub fn advance(&mut self, span: Duration, events: &mut Vec<Event>) {
        let to = self.time() + span;
        if self.state() != State::Playing {
            return;
        }
        if to < self.due {
            self.now = Some(to);
        } else {
            if self.now.is_none() {
                self.present(Time::ZERO, events);
            }
            self.play(self.now.map_or(Unbounded, Excluded), to.min(self.timeline.end), events);
        }
    }

    /// Jumps to a time, or to the end if that is earlier. It stays paused if it is, and plays again if it was over.
    pub fn seek(&mut self, to: Time, events: &mut Vec<Event>) {
        let to = to.min(self.timeline.end);
        if self.now == Some(to) && !self.over || self.over && to == self.timeline.end {
            return;
        }
        (self.now, self.hold, self.over) = (Some(to), None, false);
        self.present(to, events);
        self.make_owed(|cue| cue.time < to, events);
        self.play(Included(to), to, events);
    }

    /// Stops time until [`resume`](Runtime::resume).
    pub fn pause(&mut self, events: &mut Vec<Event>) {
        if !self.over && !std::mem::replace(&mut self.paused, true) {
            self.tell(EventKind::Pause, events);
        }
    }

    /// Lifts the pause or, if there is none, goes on from the hold point.
    pub fn resume(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.paused) {
            self.tell(EventKind::Resume, events);
        } else if let Some(index) = self.hold {
            self.tell(EventKind::Resume, events);
            self.wait_or_finish(index + 1, events);
        }
    }

    /// The player's skip input, which also works under a pause or a hold. It says whether that ended the scene: one that
    /// is unskippable goes on, and so does a recording while the game has the screen.
    pub fn skip(&mut self, events: &mut Vec<Event>) -> bool {
        if self.over {
            return false;
        }
        self.tell(EventKind::Skip { by: VIEWER }, events);
        if !self.timeline.unskippable && (self.has_screen || self.timeline.footage.is_none()) {
            self.stop("skipped", events);
        }
        self.over
    }

    /// Ends it now, skippable or not. The `End` event gives the reason.
    pub fn stop(&mut self, reason: &str, events: &mut Vec<Event>) {
        if !self.over {
            self.make_owed(|_| true, events);
            self.furthest = Some(Time::NEVER);
            if std::mem::take(&mut self.paused) {
                self.tell(EventKind::Resume, events);
            }
            self.announce(false, false, events);
            (self.hold, self.over) = (None, true);
            self.tell(EventKind::End { reason: reason.into() }, events);
        }
    }

    /// What is seen. Once it is over, that is its last picture with the game's interface and control.
    pub fn frame(&self) -> Frame {
        let mut frame = self.timeline.frame(if self.over { self.timeline.end } else { self.time() });
        frame.paused |= self.state() != State::Playing;
        if self.over {
            (frame.time, frame.paused, frame.ui, frame.control) = (self.time(), false, Ui::Game, true);
            (frame.bars, frame.dialogue, frame.viewfinder, frame.zones) =
                (Bars::default(), None, false, Vec::new());
        }
        frame
    }

    /// Whether it has the screen, and whether it has control.
    pub(super) fn has_taken(&self) -> (bool, bool) {
        (self.has_screen, self.has_control)
    }

    pub(super) fn next_event(&self) -> Time {
        self.due
    }

    fn play(&mut self, from: std::ops::Bound<Time>, to: Time, events: &mut Vec<Event>) {
        let markers = &self.timeline.markers;
        let first = markers.partition_point(|marker| !(from, Unbounded).contains(&marker.time));
        let mut coming = markers[first..].iter().take_while(|marker| marker.time <= to);
        let to = coming.find(|marker| marker.holds).map_or(to, |marker| marker.time);
        let first = markers.partition_point(|marker| marker.time < to).max(first);
        let furthest = self.furthest;
        let is_due = |cue: &HostCue| !cue.must_run || Some(cue.time) > furthest;
        for event in self.timeline.events_with((from, Included(to)), VIEWER, is_due) {
            let is_news = match event.kind {
                EventKind::CinematicStart => !std::mem::replace(&mut self.has_screen, true),
                EventKind::CinematicEnd => std::mem::take(&mut self.has_screen),
                EventKind::Control { on } => std::mem::replace(&mut self.has_control, !on) == on,
                _ => true,
            };
            events.extend(is_news.then_some(event));
        }
        (self.now, self.furthest) = (Some(to), furthest.max(Some(to)));
        self.due = self.timeline.next_event(self.now);
        self.wait_or_finish(first, events);
    }

    /// At the first hold point of this instant, from an index on.
    fn wait_or_finish(&mut self, first: usize, events: &mut Vec<Event>) {
        let mut here = self.timeline.markers[first..].iter().take_while(|marker| marker.time == self.time());
        self.hold = here.position(|marker| marker.holds).map(|index| first + index);
        if self.hold.is_none() && self.time() == self.timeline.end {
            self.stop("finished", events);
        }
    }

    fn make_owed(&mut self, is_passed: impl Fn(&HostCue) -> bool, events: &mut Vec<Event>) {
        let owed = self.timeline.cues.iter().filter(|cue| cue.must_run && Some(cue.time) > self.furthest);
        events.extend(owed.filter(|cue| is_passed(cue)).map(|cue| cue.event(self.time(), VIEWER)));
    }

    /// Brings the screen and control to where the events before a time leave them.
    fn present(&mut self, time: Time, events: &mut Vec<Event>) {
        let Some(footage) = &self.timeline.footage else { return self.announce(true, true, events) };
        let (mut screen, mut control) = (false, false);
        for event in footage.events.iter().take_while(|event| event.time < time) {
            match event.kind {
                EventKind::CinematicStart => screen = true,
                EventKind::CinematicEnd => screen = false,
                EventKind::Control { on } => control = !on,
                _ => {}
            }
        }
        self.announce(screen, control, events);
    }

    fn announce(&mut self, screen: bool, control: bool, events: &mut Vec<Event>) {
        if std::mem::replace(&mut self.has_screen, screen) != screen {
            self.tell(if screen { EventKind::CinematicStart } else { EventKind::CinematicEnd }, events);
        }
        if std::mem::replace(&mut self.has_control, control) != control {
            self.tell(EventKind::Control { on: !control }, events);
        }
    }

    fn tell(&self, kind: EventKind, events: &mut Vec<Event>) {
        events.push(Event::new(self.time(), VIEWER, kind));
    }
}
