use super::Timeline;
use crate::{
    Bars, Command, Event, EventKind, Fact, Finding, Frame, Player, Progress, Scene, Stage, Status, Time, Ui,
};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::sync::Arc;
use std::time::Duration;

const VIEWER: Player = Player(0);

/// Plays a [`Timeline`] for player 0, and hands control back when it runs out or is skipped.
#[derive(Clone, Debug)]
pub struct Playhead {
    timeline: Arc<Timeline>,
    /// Absent until it has started.
    now: Option<Time>,
    ended: bool,
}

impl Playhead {
    /// Stands before the start.
    pub fn new(timeline: Arc<Timeline>) -> Playhead {
        Playhead { timeline, now: None, ended: false }
    }

    /// What it plays.
    pub fn timeline(&self) -> &Arc<Timeline> {
        &self.timeline
    }

    /// Ends it now, if it is not over. The requests that the game depends on are still made.
    pub fn stop(&mut self, reason: &str, events: &mut Vec<Event>) {
        if !self.ended {
            let owed = self.timeline.cues.iter().filter(|cue| cue.must_run && Some(cue.time) > self.now);
            events.extend(owed.map(|cue| cue.event(self.time(), VIEWER)));
            self.finish(reason, events);
        }
    }

    /// Whether it has run out or been stopped.
    pub fn is_over(&self) -> bool {
        self.ended
    }

    /// Where it stands.
    pub fn time(&self) -> Time {
        self.now.unwrap_or_default()
    }

    fn tell<const N: usize>(&self, kinds: [EventKind; N], events: &mut Vec<Event>) {
        events.extend(kinds.map(|kind| Event::new(self.time(), VIEWER, kind)));
    }

    fn finish(&mut self, reason: &str, events: &mut Vec<Event>) {
        self.ended = true;
        self.tell(
            [
                EventKind::CinematicEnd,
                EventKind::Control { on: true },
                EventKind::End { reason: reason.into() },
            ],
            events,
        );
    }

    fn progress(&self) -> Progress {
        if self.ended {
            return Progress::new(self.time(), Status::Ended, None);
        }
        let timeline = &self.timeline;
        let starts = timeline
            .lines
            .iter()
            .map(|line| line.start)
            .chain(timeline.sounds.iter().map(|sound| sound.start));
        let starts = starts
            .chain(timeline.cues.iter().map(|cue| cue.time))
            .chain(timeline.camera.cuts.iter().copied())
            .chain(timeline.filter.keys().map(|key| key.time));
        let next = starts.filter(|&time| Some(time) > self.now).fold(timeline.end, Time::min);
        Progress::new(self.time(), Status::Running, Some(next))
    }
}

impl Scene for Playhead {
    fn roster(&self) -> Vec<Player> {
        vec![VIEWER]
    }

    fn stage(&self) -> Arc<Stage> {
        self.timeline.stage.clone()
    }

    fn advance(&mut self, to: Time, events: &mut Vec<Event>) -> Progress {
        if !self.ended {
            if self.now.is_none() {
                self.tell([EventKind::CinematicStart, EventKind::Control { on: false }], events);
            }
            let to = to.min(self.timeline.end).max(self.time());
            events.extend(self.timeline.events((self.now.map_or(Unbounded, Excluded), Included(to)), VIEWER));
            self.now = Some(to);
            if to == self.timeline.end {
                self.finish("finished", events);
            }
        }
        self.progress()
    }

    fn idle(&mut self, span: Duration, _: &mut Vec<Event>) -> Progress {
        Progress { idled: span, ..self.progress() }
    }

    fn command(&mut self, player: Player, command: Command, events: &mut Vec<Event>) {
        if player == VIEWER && command == Command::Cancel && !self.ended {
            self.tell([EventKind::Skip { by: player }], events);
            if !self.timeline.unskippable {
                self.stop("skipped", events);
            }
        }
    }

    fn frame(&self, _: Player) -> Frame {
        if !self.ended {
            return self.timeline.frame(self.time());
        }
        let last = self.timeline.frame(self.timeline.end);
        Frame {
            time: self.time(),
            ui: Ui::Game,
            control: true,
            bars: Bars::default(),
            dialogue: None,
            viewfinder: false,
            zones: Vec::new(),
            ..last
        }
    }

    fn can_hurry(&self) -> bool {
        false
    }

    fn facts(&self, _: Player) -> Vec<Fact> {
        let plays = self.now.is_some() && !self.ended;
        let filter = self.timeline.filter.at(self.time()).filter(|_| plays);
        vec![
            Fact::local("interface", !plays, None),
            Fact::local("control", !plays, None),
            Fact::local("filter opacity", filter.map_or(0.0, |color| color.w), None),
        ]
    }

    fn findings(&self) -> Vec<Finding> {
        self.timeline.findings.clone()
    }

    fn audit(&self) -> Vec<Finding> {
        self.timeline.audit.clone()
    }

    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}
