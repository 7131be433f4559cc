//! A scene that does as the chat tells it, and shows what it has been given.

use cutscene::{
    Actor, Command, Event, EventKind, Fact, Finding, Frame, Message, Player, Progress, Reaction, Scene,
    Source, Stage, Status, Time, Vec2, Vec3, Window, WindowFlags,
};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Mock {
    frame: Frame,
    status: Status,
    /// When it stops by itself, and how.
    pub fate: Option<(Time, Status)>,
    pub actors: u32,
}

impl Mock {
    pub fn new() -> Mock {
        let mut frame = Frame::default();
        frame.control = true;
        frame.camera.eye = Vec3::new(0.0, -50.0, 50.0);
        frame.camera.target = Vec3::ZERO;
        frame.camera_bounds = Some([Vec2::splat(-1000.0), Vec2::splat(1000.0)]);
        Mock { frame, status: Status::Running, fate: None, actors: 3 }
    }

    fn log(&mut self, text: &str) {
        let mut message = Message::default();
        message.text = text.into();
        self.frame.messages.push(message);
    }

    fn aim(&mut self, target: Vec2) {
        let ([least, most], camera) = (self.frame.camera_bounds.unwrap(), &mut self.frame.camera);
        let shift = target.clamp(least, most).extend(0.0) - camera.target;
        (camera.eye, camera.target) = (camera.eye + shift, camera.target + shift);
    }

    fn emit(&self, kind: EventKind, events: &mut Vec<Event>) {
        for player in self.roster() {
            let mut event = Event::new(self.frame.time, player, kind.clone());
            event.source = Some(Source { file: "mock.j".into(), line: 1 });
            events.push(event);
        }
    }

    fn chat(&mut self, text: &str, events: &mut Vec<Event>) {
        match text {
            "pause" => {
                self.status = Status::Paused;
                self.emit(EventKind::Pause, events);
            }
            "resume" => {
                self.status = Status::Running;
                self.emit(EventKind::Resume, events);
            }
            "cut" => {
                self.aim(Vec2::splat(900.0));
                self.emit(EventKind::Cut { name: None, eye: Vec3::ZERO, target: Vec3::ZERO }, events);
            }
            "shrink" => {
                self.frame.camera_bounds = Some([Vec2::splat(-100.0), Vec2::splat(100.0)]);
                self.aim(self.frame.camera.target.truncate());
            }
            "film" => self.frame.control = false,
            "dialog" => {
                let mut dialog = Window::default();
                (dialog.name, dialog.flags) =
                    ("dialog".into(), WindowFlags::MODAL.with(WindowFlags::NO_PAUSE));
                dialog.buttons.push("Yes".into());
                self.frame.windows.push(dialog);
            }
            "load" => self.status = Status::WantsLoad,
            text => self.log(text),
        }
    }
}

impl Scene for Mock {
    fn roster(&self) -> Vec<Player> {
        vec![Player(0), Player(1)]
    }

    fn stage(&self) -> Arc<Stage> {
        Arc::default()
    }

    fn advance(&mut self, to: Time, _: &mut Vec<Event>) -> Progress {
        if self.status == Status::Running {
            (self.frame.time, self.status) =
                self.fate.filter(|&(time, _)| time <= to).unwrap_or((to, self.status));
        }
        Progress::new(self.frame.time, self.status, None)
    }

    fn idle(&mut self, span: Duration, _: &mut Vec<Event>) -> Progress {
        let mut progress = Progress::new(self.frame.time, self.status, None);
        if self.status == Status::Paused {
            progress.idled = span;
            self.frame.message_offset.x += span.as_secs_f32();
        }
        progress
    }

    fn command(&mut self, player: Player, command: Command, events: &mut Vec<Event>) {
        match command {
            Command::Chat(text) => self.chat(&text, events),
            Command::Camera(target) if self.frame.control => self.aim(target),
            Command::Camera(_) => {}
            Command::Button { .. } => self.frame.windows.clear(),
            other => self.log(&format!("{player}: {other:?}")),
        }
    }

    fn frame(&self, _: Player) -> Frame {
        let (mut frame, seconds) = (self.frame.clone(), self.frame.time.seconds() as f32);
        frame.actors.extend((0..self.actors).map(|id| {
            let mut actor = Actor::default();
            (actor.id, actor.height, actor.animation_time) = (id, 100.0, seconds);
            actor.position.x = if id == 0 { seconds * 100.0 } else { id as f32 };
            actor
        }));
        frame
    }

    fn window(&self, _: Player, name: &str) -> Option<Window> {
        let mut window = Window::plain_menu();
        (window.name, window.title) = (name.split('/').next()?.into(), name.into());
        window.buttons.push("Help".into());
        window.reactions.push(Reaction::Send(Command::Open("menu/help".into())));
        window.flags = window.flags.with(match name {
            "allies" => WindowFlags::NO_PAUSE,
            "result" => WindowFlags::NO_PAUSE.with(WindowFlags::NO_ESCAPE),
            _ => WindowFlags::default(),
        });
        Some(window)
    }

    fn facts(&self, _: Player) -> Vec<Fact> {
        Vec::new()
    }

    fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    fn fork(&self) -> Box<dyn Scene> {
        Box::new(self.clone())
    }
}
