//! A run as a [`Scene`].

use super::run::Run;
use crate::VIEWER;
use scene::{
    Camera, Command, Event, EventKind, Fact, Finding, Frame, Player, Progress, Scene, Stage, Status, Time,
};
use std::sync::Arc;
use std::time::Duration;

/// One cutscene of a mission script, for player 0, from the set-up before its load to its clear.
///
/// The script runs at 30 frames a second, and [`Command::Cancel`] is its skip input. The `line` of an
/// event's source is the byte offset of an instruction; a finding has that in its message, and line 0.
#[derive(Clone)]
pub struct MissionScene {
    run: Run,
    stage: Arc<Stage>,
    /// The set-up has no camera but the game's, so it is seen through the cutscene's first.
    opening_shot: Camera,
}

impl MissionScene {
    pub(super) fn new(run: Run, stage: Arc<Stage>, opening_shot: Camera) -> MissionScene {
        MissionScene { run, stage, opening_shot }
    }

    /// The director as it will be when the cutscene has just started, or at the end if it never does.
    pub(crate) fn rehearsal(&self) -> crate::Director {
        let mut run = self.run.clone();
        while !run.has_ended() && !run.director.is_playing() {
            run.run_frame();
        }
        run.director
    }

    fn progress(&self) -> Progress {
        if self.run.has_ended() {
            Progress::new(self.run.now, Status::Ended, None)
        } else {
            Progress::new(self.run.now, Status::Running, Some(self.run.next_frame()))
        }
    }
}

impl Scene for MissionScene {
    fn roster(&self) -> Vec<Player> {
        vec![VIEWER]
    }

    fn stage(&self) -> Arc<Stage> {
        self.stage.clone()
    }

    fn advance(&mut self, to: Time, events: &mut Vec<Event>) -> Progress {
        while !self.run.has_ended() && self.run.next_frame() <= to {
            self.run.run_frame();
        }
        if !self.run.has_ended() {
            self.run.pass_time(to.max(self.run.now));
        }
        events.append(&mut self.run.events);
        self.progress()
    }

    fn idle(&mut self, span: Duration, _: &mut Vec<Event>) -> Progress {
        let mut progress = self.progress();
        progress.idled = span;
        progress
    }

    fn command(&mut self, player: Player, command: Command, events: &mut Vec<Event>) {
        if player == VIEWER && command == Command::Cancel && !self.run.has_ended() {
            events.push(Event::new(self.run.now, VIEWER, EventKind::Skip { by: player }));
            self.run.skip_pressed = true;
            self.run.director.skip();
        }
    }

    fn frame(&self, _: Player) -> Frame {
        let mut frame = self.run.frame();
        if !self.run.director.is_playing() && !self.run.has_ended() {
            frame.camera.clone_from(&self.opening_shot);
        }
        frame
    }

    fn can_hurry(&self) -> bool {
        false
    }

    fn facts(&self, _: Player) -> Vec<Fact> {
        let interface = self.run.interface();
        let mut facts = self.run.director.facts();
        facts.push(Fact::local("interface", !interface.cinematic, None));
        facts.push(Fact::local("control", interface.control, None));
        let opacity = if self.run.has_ended() { 0.0 } else { self.run.fade.to };
        facts.push(Fact::local("filter opacity", opacity, None));
        facts
    }

    fn findings(&self) -> Vec<Finding> {
        let own = self.run.unmodelled.values().cloned();
        self.run
            .director
            .findings()
            .into_iter()
            .chain(own)
            .chain(super::reports::damage(&self.run.script))
            .collect()
    }

    fn audit(&self) -> Vec<Finding> {
        self.run.director.audit()
    }

    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}
