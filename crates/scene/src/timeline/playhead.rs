use super::runtime::VIEWER;
use super::{Runtime, State, Timeline};
use crate::{
    Activity, Command, Event, EventKind, Fact, Finding, Frame, Player, Progress, Scene, Stage, Status, Time,
    fact,
};
use crate::{Window, WindowFlags};
use std::sync::Arc;
use std::time::Duration;

const DIALOG: &str = "dialog";
const GO_ON: &str = "Continue";

/// A [`Runtime`] as a [`Scene`] for player 0. A hold point is a dialog with one button.
#[derive(Clone, Debug)]
pub struct Playhead {
    runtime: Runtime,
    /// That of the latest hold.
    window: u32,
}

impl Playhead {
    /// Stands before the start.
    pub fn new(timeline: Arc<Timeline>) -> Playhead {
        Playhead { runtime: Runtime::new(timeline), window: 0 }
    }

    fn dialog(&self) -> Option<Window> {
        self.runtime.hold().map(|hold| Window {
            id: self.window,
            name: DIALOG.into(),
            flags: WindowFlags::NO_PAUSE.with(WindowFlags::NO_ESCAPE),
            title: format!("{} ({})", hold.name, hold.time).trim().into(),
            buttons: vec![GO_ON.into()],
            ..Window::default()
        })
    }

    fn open_dialog(&mut self, events: &mut Vec<Event>) {
        self.window += u32::from(self.runtime.hold().is_some());
        if let Some(Window { id, name, title, .. }) = self.dialog() {
            let kind =
                EventKind::WindowOpen { id, name, title: title.to_string(), buttons: vec![GO_ON.into()] };
            events.push(Event::new(self.runtime.time(), VIEWER, kind));
        }
    }

    fn closing(&self, button: Option<&str>) -> Event {
        let kind =
            EventKind::WindowClose { id: self.window, name: DIALOG.into(), button: button.map(String::from) };
        Event::new(self.runtime.time(), VIEWER, kind)
    }

    fn progress(&self) -> Progress {
        let (status, wake) = match self.runtime.state() {
            State::Playing => (Status::Running, Some(self.runtime.next_event())),
            State::Over => (Status::Ended, None),
            State::Paused | State::Held => (Status::Paused, None),
        };
        Progress::new(self.runtime.time(), status, wake)
    }
}

impl Scene for Playhead {
    fn roster(&self) -> Vec<Player> {
        vec![VIEWER]
    }

    fn stage(&self) -> Arc<Stage> {
        self.runtime.timeline().stage.clone()
    }

    fn advance(&mut self, to: Time, events: &mut Vec<Event>) -> Progress {
        if self.runtime.state() == State::Playing {
            self.runtime.advance(to - self.runtime.time(), events);
            self.open_dialog(events);
        }
        self.progress()
    }

    fn idle(&mut self, span: Duration, _: &mut Vec<Event>) -> Progress {
        let idled = if self.runtime.state() == State::Held { span } else { Duration::ZERO };
        Progress { idled, ..self.progress() }
    }

    fn command(&mut self, player: Player, command: Command, events: &mut Vec<Event>) {
        let is_held = self.runtime.hold().is_some();
        match command {
            _ if player != VIEWER => {}
            Command::Cancel => {
                let before = events.len();
                if self.runtime.skip(events) && is_held {
                    events.insert(before + 1, self.closing(None));
                }
            }
            Command::Button { window, index: 0 } if is_held && window == self.window => {
                events.push(self.closing(Some(GO_ON)));
                self.runtime.resume(events);
                self.open_dialog(events);
            }
            _ => {}
        }
    }

    fn frame(&self, _: Player) -> Frame {
        let mut frame = self.runtime.frame();
        frame.windows.extend(self.dialog());
        frame
    }

    fn can_hurry(&self) -> bool {
        false
    }

    fn facts(&self, _: Player) -> Vec<Fact> {
        let (has_screen, has_control) = self.runtime.has_taken();
        let filter = self.runtime.timeline().filter.at(self.runtime.time()).filter(|_| has_screen);
        vec![
            Fact::local(fact::INTERFACE, !has_screen, None),
            Fact::local(fact::CONTROL, !has_control, None),
            Fact::local(fact::FILTER, filter.map_or(0.0, |color| color.w), None),
        ]
    }

    /// Its end is bound to come, however long nothing happens before that.
    fn activity(&self) -> Activity {
        let end = self.runtime.timeline().end;
        Activity {
            next_alarm: (self.runtime.state() == State::Playing).then_some(end),
            ..Activity::default()
        }
    }

    fn findings(&self) -> Vec<Finding> {
        self.runtime.timeline().findings.clone()
    }

    fn audit(&self) -> Vec<Finding> {
        self.runtime.timeline().audit.clone()
    }

    fn timeline(&self) -> Option<Arc<Timeline>> {
        Some(self.runtime.timeline().clone())
    }

    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}
