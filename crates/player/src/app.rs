use crate::Loader;
use crate::picture::Picture;
use eframe::egui::{self, Align2, Color32, Key, Rect, RichText, ViewportCommand, pos2};
use eframe::egui_wgpu::RenderState;
use playback::{Session, Stop};
use render::Size;
use scene::{EventKind, Vec2};
use std::time::{Duration, Instant};

/// A longer gap between two pictures, such as loading, is not caught up.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// While scene time stands still, nothing needs drawing more often.
const IDLE_STEP: Duration = Duration::from_millis(100);
const BUTTON_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub struct App<'a> {
    session: &'a mut Session,
    reload: Loader<'a>,
    picture: Picture,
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

    fn step(&mut self) {
        let now = Instant::now();
        let elapsed =
            self.last_step.replace(now).filter(|_| !self.held).map_or(Duration::ZERO, |last| now - last);
        for timed in self.session.run_until(self.session.server().real_time() + elapsed.min(LONGEST_STEP)) {
            if let EventKind::End { reason } = timed.event.kind {
                self.notice = Some(format!("The end: {reason}"));
            }
        }
    }

    fn show_notice(&self, context: &egui::Context) {
        let held = self.held.then(|| format!("Held at {}", self.session.frame().time));
        let Some(notice) = self.notice.clone().or(held) else { return };
        egui::Area::new(egui::Id::unique("notice")).anchor(Align2::CENTER_TOP, [0.0, 48.0]).show(
            context,
            |ui| {
                egui::Frame::new()
                    .fill(Color32::from_black_alpha(220))
                    .corner_radius(6)
                    .inner_margin(14)
                    .show(ui, |ui| {
                        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                        ui.label(RichText::new(notice).monospace().size(16.0).color(Color32::WHITE));
                        ui.label(
                            RichText::new("R replays the file, P holds, Q quits")
                                .size(14.0)
                                .color(Color32::GRAY),
                        );
                    });
            },
        );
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
        self.step();

        let texture = self.picture.draw(self.session.frame(), size, pointer);
        ui.painter().image(texture, area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        self.show_notice(&context);
        match self.session.stop() {
            Some(Stop::Ended) => {}
            Some(_) => context.send_viewport_cmd(ViewportCommand::Close),
            None if self.held => {}
            None if self.session.frame().paused => context.request_repaint_after(IDLE_STEP),
            None => context.request_repaint(),
        }
    }
}
