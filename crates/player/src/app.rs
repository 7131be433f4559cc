use crate::panel::{Panel, Taken};
use crate::picture::{Gestures, Picture, canvas};
use crate::{Console, Host, captions, events};
use eframe::egui::{self, Align2, Key, Painter, Pos2, Rect, ViewportCommand};
use eframe::egui_wgpu::RenderState;
use playback::{Controls, Input, Session, Stop, Surface};
use render::Size;
use scene::{Canvas, EventKind, Stage, Time, Ui, Vec2, Window};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// A longer gap between two pictures, such as while the window is hidden, is not caught up.
const LONGEST_STEP: Duration = Duration::from_secs(1);
/// Real time runs on under a script's pause, and may bring a cue or end a sleep.
const IDLE_STEP: Duration = Duration::from_millis(500);
/// Under a pause, a remote server's answers are still awaited.
const REMOTE_IDLE_STEP: Duration = Duration::from_millis(100);
/// Under the viewer's own pause, with no cue to come, only a time limit can run out.
const ASLEEP_STEP: Duration = Duration::from_secs(5);
const KEYS_SHOWN_UNTIL: Time = Time::from_millis(5000);

pub struct App<'a> {
    session: &'a mut Session,
    console: &'a mut Console,
    panel: Panel,
    host: Host<'a>,
    stage: Arc<Stage>,
    picture: Picture,
    controls: Controls,
    /// Nothing before the first step.
    last_step: Option<Instant>,
    held: bool,
    /// Why the scene is over, or why it could not be opened again.
    notice: Option<String>,
}

impl<'a> App<'a> {
    pub fn new(
        session: &'a mut Session,
        console: &'a mut Console,
        host: Host<'a>,
        gpu: RenderState,
    ) -> App<'a> {
        let stage = session.stage();
        let (picture, controls) = (Picture::new(gpu, stage.clone()), Controls::default());
        App {
            session,
            console,
            panel: Panel::default(),
            host,
            stage,
            picture,
            controls,
            last_step: None,
            held: false,
            notice: None,
        }
    }

    fn take_input(&mut self, context: &egui::Context, size: Size, pixel: impl Fn(Pos2) -> Vec2) {
        for event in context.input(|input| input.events.clone()) {
            let is_typing = self.session.client().is_some_and(|client| self.controls.chat(client).is_some());
            let taken = if is_typing { Taken::No } else { self.panel.take(&event) };
            let event = match taken {
                Taken::No => event,
                Taken::Yes => continue,
                // To the controls, an open console is another window that has the keyboard.
                Taken::Toggled => {
                    egui::Event::WindowFocused(!self.panel.is_open() && context.input(|input| input.focused))
                }
                Taken::Entered(line) => {
                    self.console.enter(&line, size);
                    self.run_for(Duration::ZERO);
                    continue;
                }
            };
            match events::fresh_press(&event).filter(|_| !is_typing) {
                Some(Key::Q) => context.send_viewport_cmd(ViewportCommand::Close),
                Some(Key::R) if !self.session.is_remote() => self.replay(),
                // A remote server would run on, and drop a viewer that fell silent.
                Some(Key::P) if !self.session.is_remote() => self.held ^= true,
                _ => {}
            }
            let Some((input, client)) = events::input(&event, &pixel).zip(self.session.client()) else {
                continue;
            };
            let plain_button_at = &|window: &Window, pixel| render::button_at(window, size, pixel);
            let is_motion = matches!(input, Input::PointerAt(_));
            let surface = Surface { canvas: canvas(size), stage: &self.stage, plain_button_at };
            self.controls.take(input, surface, client);
            // One slow picture can gather a key that opens a window, and a click that it must block.
            if !is_motion {
                self.run_for(Duration::ZERO);
            }
        }
    }

    fn gestures(&mut self, canvas: Canvas) -> Gestures {
        self.session.client().map_or_else(Gestures::default, |client| Gestures {
            marquee: self.controls.marquee(canvas, client),
            hovered: self.controls.hovered(canvas, client),
            chat: self.controls.chat(client).map(str::to_owned),
        })
    }

    fn replay(&mut self) {
        match (self.host.reload)() {
            Ok(session) => {
                *self.session = session;
                self.stage = self.session.stage();
                self.picture.set_stage(self.stage.clone());
                self.controls.reset();
                (self.last_step, self.held, self.notice) = (None, false, None);
            }
            Err(message) => self.notice = Some(message),
        }
    }

    /// Returns the wall clock's time since the last step, for which the scene runs unless it is held.
    fn step(&mut self) -> Duration {
        let now = Instant::now();
        let elapsed = self.last_step.replace(now).map_or(Duration::ZERO, |last| now - last);
        let rest = if self.session.frame().paused { self.idle_step() } else { Duration::ZERO };
        let elapsed = elapsed.min(rest + LONGEST_STEP);
        self.run_for(if self.held { Duration::ZERO } else { elapsed });
        elapsed
    }

    fn run_for(&mut self, span: Duration) {
        for timed in self.console.advance(self.session, span) {
            match timed.event.kind {
                EventKind::End { reason } => self.notice = Some(format!("The end: {reason}")),
                EventKind::Rewind { .. } => self.controls.reset(),
                _ => {}
            }
        }
    }

    /// How long a paused scene can be left alone, if there is no input.
    fn idle_step(&self) -> Duration {
        if self.session.is_remote() {
            REMOTE_IDLE_STEP
        } else if self.session.frame().windows.iter().any(Window::pauses)
            && self.session.unsent().next().is_none()
        {
            ASLEEP_STEP
        } else {
            IDLE_STEP
        }
    }

    fn write_captions(&self, painter: &Painter, area: Rect) {
        let held = self.held.then(|| format!("Held at {}", self.session.frame().time));
        let notice = self.notice.clone().or(held);
        if notice.is_some() || self.session.real_time() < KEYS_SHOWN_UNTIL {
            // Clear of the game's upper bar.
            let frame = self.session.frame();
            let bar = if frame.ui == Ui::Game { 1.0 - frame.camera.band[1] } else { 0.0 };
            let room = area.with_min_y(area.top() + bar * area.height());
            let below = captions::hint(painter, room, Align2::CENTER_TOP, captions::KEYS);
            if let Some(notice) = notice {
                captions::notice(painter, below, &notice);
            }
        }
        if self.picture.lacks_glyphs() {
            captions::hint(painter, area, Align2::RIGHT_BOTTOM, &format!("Note: {}.", render::FONT_ADVICE));
        }
    }
}

impl eframe::App for App<'_> {
    /// Called while the window is hidden too, when a remote server must still hear from its viewer, and a
    /// script must run on.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        let is_hidden = context.input(|input| input.viewport().visible() == Some(false));
        if self.session.is_remote() || self.console.is_busy() {
            if is_hidden {
                self.step();
            }
            context.request_repaint_after(REMOTE_IDLE_STEP);
        }
        if self.console.is_done() || (self.host.is_interrupted)() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let area = ui.max_rect();
        let side = |points: f32| {
            ((points * context.pixels_per_point()).round() as u32)
                .clamp(Size::SHORTEST_SIDE, Size::LONGEST_SIDE)
        };
        let size = Size { width: side(area.width()), height: side(area.height()) };
        let canvas = canvas(size);
        let pixel = |at: Pos2| Vec2::from(<[f32; 2]>::from((at - area.min) / area.size())) * canvas.size;

        let elapsed = self.step();
        if let Some(client) = self.session.client() {
            self.controls.advance(elapsed, canvas, client);
        }
        self.take_input(&context, size, pixel);
        self.run_for(Duration::ZERO);

        let (pointer, gestures) = (context.pointer_latest_pos().map(pixel), self.gestures(canvas));
        let is_scrolling =
            self.session.client().is_some_and(|client| self.controls.is_scrolling(canvas, client));
        ui.painter().add(self.picture.shape(self.session.frame(), size, pointer, gestures, area));
        self.write_captions(ui.painter(), area);
        self.panel.paint(ui.painter(), area, self.console.replies());
        match self.session.stop() {
            _ if self.console.is_done() => context.send_viewport_cmd(ViewportCommand::Close),
            _ if self.console.is_busy() && !self.held => context.request_repaint(),
            Some(Stop::Ended) => {}
            Some(_) => context.send_viewport_cmd(ViewportCommand::Close),
            None if is_scrolling => context.request_repaint(),
            None if self.held => {}
            None if self.session.frame().paused => context.request_repaint_after(self.idle_step()),
            None => context.request_repaint(),
        }
    }
}
