//! A scene on the server's clock, with its cues and its dialogs answered as a headless session would, but with
//! no clients and no packets.

use playback::{Action, Cue, DialogAnswers};
use scene::{Command, Event, EventKind, Player, Progress, Scene, Status, Time};
use std::collections::VecDeque;
use std::time::Duration;

/// Shorter than the wait for a dialog, so that it cannot run out within one step.
const LONGEST_STEP: Duration = Duration::from_secs(1);

#[derive(Clone)]
struct Viewer {
    player: Player,
    under_letterbox: bool,
    without_control: bool,
    answers: DialogAnswers,
}

pub struct Run {
    pub scene: Box<dyn Scene>,
    /// Real time.
    pub now: Time,
    progress: Progress,
    started: bool,
    pub cues: VecDeque<Cue>,
    answers_dialogs: bool,
    viewers: Vec<Viewer>,
    /// Since when every player has had the interface and control.
    pub free_since: Option<Time>,
    /// When the script last showed a line, cut, faded or opened a dialog.
    pub last_shown: Time,
    /// What has happened since these were last taken, with the real times.
    pub events: Vec<(Time, Event)>,
}

impl Run {
    pub fn new(scene: Box<dyn Scene>, cues: &[Cue]) -> Run {
        let is_for_the_scene =
            |cue: &&Cue| !matches!(cue.action, Action::Close | Action::Send(Command::Open(_)));
        let mut cues: Vec<_> = cues.iter().filter(is_for_the_scene).cloned().collect();
        cues.sort_by_key(|cue| cue.time);
        let viewer = |player| Viewer {
            player,
            under_letterbox: false,
            without_control: false,
            answers: Default::default(),
        };
        Run {
            viewers: scene.roster().into_iter().map(viewer).collect(),
            scene,
            now: Time::ZERO,
            progress: Progress::new(Time::ZERO, Status::Running, Some(Time::ZERO)),
            started: false,
            answers_dialogs: !cues.iter().any(|cue| matches!(cue.action, Action::Button(_))),
            cues: cues.into(),
            free_since: Some(Time::ZERO),
            last_shown: Time::ZERO,
            events: Vec::new(),
        }
    }

    pub fn fork(&self) -> Run {
        Run {
            scene: self.scene.fork(),
            cues: self.cues.clone(),
            viewers: self.viewers.clone(),
            events: Vec::new(),
            ..*self
        }
    }

    /// Those whose game goes on.
    pub fn players(&self) -> Vec<Player> {
        self.viewers
            .iter()
            .map(|viewer| viewer.player)
            .filter(|&player| self.scene.is_playing(player))
            .collect()
    }

    /// Also if it asks to be restarted or loaded.
    pub fn has_ended(&self) -> bool {
        !matches!(self.progress.status, Status::Running | Status::Paused)
    }

    pub fn is_paused(&self) -> bool {
        self.progress.status == Status::Paused
    }

    /// When a player next sends something.
    pub fn next_input(&self) -> Option<Time> {
        let answers = self.viewers.iter().filter_map(|viewer| viewer.answers.due);
        answers.chain(self.cues.front().map(|cue| cue.time)).min()
    }

    /// The real time of a scene time that lies ahead, unless the scene is paused.
    pub fn real_time(&self, scene_time: Time) -> Option<Time> {
        (!self.is_paused()).then(|| self.now + (scene_time - self.progress.time))
    }

    /// When anything can next happen, or a step from now if that is sooner.
    pub fn next_stop(&self) -> Time {
        let wake = self.progress.next_wake.and_then(|wake| self.real_time(wake));
        wake.into_iter().chain(self.next_input()).fold(self.now + LONGEST_STEP, Time::min)
    }

    pub fn run_to(&mut self, to: Time) {
        while !self.has_ended() {
            let next = self.next_input().into_iter().fold(to.min(self.now + LONGEST_STEP), Time::min);
            if next > self.now || !self.started {
                self.pass(next);
            }
            if self.next_input().is_some_and(|due| due <= self.now) {
                self.give_input();
            } else if self.now >= to {
                break;
            }
        }
    }

    /// Stops early if the scene pauses, resumes or ends.
    fn pass(&mut self, to: Time) {
        let (start, scene_start, mut events) = (self.now, self.progress.time, Vec::new());
        self.started = true;
        if self.is_paused() {
            self.progress = self.scene.idle(to - start, &mut events);
            self.now = if self.progress.woke { start + self.progress.idled } else { to };
            return self.note(events, |run, _| run.now);
        }
        self.progress = self.scene.advance(scene_start + (to - start), &mut events);
        let is_whole = self.progress.status == Status::Running;
        self.now = if is_whole { to.max(start) } else { start + (self.progress.time - scene_start) };
        self.note(events, |_, event| start + (event.time - scene_start));
    }

    fn give_input(&mut self) {
        let now = self.now;
        let is_due = |viewer: &&mut Viewer| viewer.answers.due.is_some_and(|due| due <= now);
        if let Some(cue) = self.cues.pop_front_if(|cue| cue.time <= now) {
            self.perform(cue);
        } else if let Some(viewer) = self.viewers.iter_mut().find(is_due) {
            let player = viewer.player;
            if let Ok(Some(press)) = viewer.answers.choose(&self.scene.frame(player).windows) {
                self.send(player, press);
            }
        }
    }

    fn perform(&mut self, cue: Cue) {
        let Some(player) = cue.player.or(self.viewers.first().map(|viewer| viewer.player)) else { return };
        let command = match cue.action {
            Action::Send(command) => command,
            Action::Camera(target) => Command::Camera(target),
            Action::Disconnect => Command::Leave,
            Action::Button(index) if let Some(window) = self.scene.frame(player).windows.pop() => {
                Command::Button { window: window.id, index }
            }
            _ => return,
        };
        self.send(player, command);
    }

    pub fn send(&mut self, player: Player, command: Command) {
        let mut events = Vec::new();
        self.scene.command(player, command, &mut events);
        self.progress = self.scene.advance(self.progress.time, &mut events);
        self.note(events, |run, _| run.now);
    }

    fn note(&mut self, events: Vec<Event>, real_time: impl Fn(&Run, &Event) -> Time) {
        for event in events {
            let time = real_time(self, &event);
            let Some(viewer) = self.viewers.iter_mut().find(|viewer| viewer.player == event.player) else {
                continue;
            };
            if self.answers_dialogs {
                viewer.answers.follow(time, &event.kind);
            }
            match event.kind {
                EventKind::CinematicStart => viewer.under_letterbox = true,
                EventKind::CinematicEnd => viewer.under_letterbox = false,
                EventKind::Control { on } => viewer.without_control = !on,
                EventKind::End { .. } => (viewer.under_letterbox, viewer.without_control) = (false, false),
                EventKind::Dialogue { .. }
                | EventKind::Cut { .. }
                | EventKind::Fade { .. }
                | EventKind::WindowOpen { .. } => self.last_shown = time,
                EventKind::Log(_) => continue,
                _ => {}
            }
            let is_free =
                self.viewers.iter().all(|viewer| !viewer.under_letterbox && !viewer.without_control);
            if is_free != self.free_since.is_some() {
                (self.free_since, self.last_shown) = (is_free.then_some(time), time);
            }
            self.events.push((time, event));
        }
    }
}
