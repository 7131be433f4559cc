use crate::picture::Picture;
use crate::{Loader, captions};
use eframe::egui::{self, Align2, Key, Painter, Rect, ViewportCommand};
use eframe::egui_wgpu::RenderState;
use playback::{Session, Stop};
use render::Size;
use scene::{EventKind, Time, Vec2};
use std::time::{Duration, Instant};

/// A longer gap between two pictures, such as while the window is hidden, is not caught up.
const LONGEST_STEP: Duration = Duration::from_secs(1);
/// Real time runs on under a script's pause, and may bring a cue or end a sleep.
const IDLE_STEP: Duration = Duration::from_millis(500);
const KEYS_SHOWN_UNTIL: Time = Time::from_millis(5000);
const BUTTON_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub struct App<'a> {
    session: &'a mut Session,
    reload: Loader<'a>,
    picture: Picture,
    /// Nothing while the clock is stopped.
    last_step: Option<Instant>,
    held: bool,
    /// Why the scene is over, or why it could not be opened again.
    notice: Option<String>,
}

impl<'a> App<'a> {
    pub fn new(session: &'a mut Session, reload: Loader<'a>, gpu: RenderState) -> App<'a> {
        let picture = Picture::new(gpu, session.server().scene().stage());
        App { session, reload, picture, last_step: None, held: false, notice: None }
    }

    fn take_input(&mut self, context: &egui::Context, size: Size, pointer: Option<Vec2>) {
        // A key that is held down repeats, which must not skip one scene after another.
        let is_press = |event: &egui::Event, wanted| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if *key == wanted);
        let pressed = |key| context.input(|input| input.events.iter().any(|event| is_press(event, key)));
        if pressed(Key::Q) {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        if pressed(Key::R) {
            self.replay();
        }
        self.held ^= pressed(Key::P);
        let Some(client) = self.session.client() else { return };
        if pressed(Key::Escape) {
            client.press_escape();
        }
        let click = pointer.filter(|_| context.input(|input| input.pointer.primary_clicked()));
        let clicked = click.and_then(|pointer| render::button_at(client.top_window()?, size, pointer));
        if let Some(index) = clicked.or_else(|| BUTTON_KEYS.into_iter().position(pressed)) {
            client.press_button(index);
        }
    }

    fn replay(&mut self) {
        match (self.reload)() {
            Ok(session) => {
                *self.session = session;
                self.picture.set_stage(self.session.server().scene().stage());
                (self.last_step, self.held, self.notice) = (None, false, None);
            }
            Err(message) => self.notice = Some(message),
        }
    }

    /// Runs the scene for as long as the wall clock has since the last step.
    fn step(&mut self) {
        let now = Instant::now();
        let elapsed = self.last_step.replace(now).map_or(Duration::ZERO, |last| now - last);
        self.run_for(elapsed.min(LONGEST_STEP));
    }

    fn run_for(&mut self, span: Duration) {
        for timed in self.session.run_until(self.session.server().real_time() + span) {
            if let EventKind::End { reason } = timed.event.kind {
                self.notice = Some(format!("The end: {reason}"));
            }
        }
    }

    fn write_captions(&self, painter: &Painter, area: Rect) {
        let held = self.held.then(|| format!("Held at {}", self.session.frame().time));
        let notice = self.notice.clone().or(held);
        if notice.is_some() || self.session.server().real_time() < KEYS_SHOWN_UNTIL {
            let below = captions::hint(painter, area, Align2::CENTER_TOP, captions::KEYS);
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
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let area = ui.max_rect();
        let side = |points: f32| {
            ((points * context.pixels_per_point()).round() as u32)
                .clamp(Size::SHORTEST_SIDE, Size::LONGEST_SIDE)
        };
        let size = Size { width: side(area.width()), height: side(area.height()) };
        let pointer = context.pointer_latest_pos().map(|at| (at - area.min) / area.size());
        let pointer =
            pointer.map(|share| Vec2::new(share.x * size.width as f32, share.y * size.height as f32));

        self.step();
        self.take_input(&context, size, pointer);
        self.run_for(Duration::ZERO);
        self.last_step.take_if(|_| self.held);

        ui.painter().add(self.picture.shape(self.session.frame(), size, pointer, area));
        self.write_captions(ui.painter(), area);
        match self.session.stop() {
            Some(Stop::Ended) => {}
            Some(_) => context.send_viewport_cmd(ViewportCommand::Close),
            None if self.held => {}
            None if self.session.frame().paused => context.request_repaint_after(IDLE_STEP),
            None => context.request_repaint(),
        }
    }
}
