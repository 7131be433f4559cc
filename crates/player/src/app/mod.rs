mod input;
mod orders;

use crate::deck::Deck;
use crate::listening::Listening;
use crate::lookahead::Lookahead;
use crate::panel::Panel;
use crate::picture::{Gestures, Picture, canvas};
use crate::project::Project;
use crate::workbench::{Desk, Workbench};
use crate::{Console, Host, captions};
use eframe::egui::{self, Align2, Painter, Rect, ViewportCommand};
use eframe::egui_wgpu::RenderState;
use input::Screen;
use playback::{Controls, Session, Stop, Timed};
use scene::{Canvas, EventKind, Stage, Time, Ui, Window};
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
    is_interrupted: &'a dyn Fn() -> bool,
    /// Absent for a remote session.
    project: Option<Project>,
    lookahead: Lookahead,
    workbench: Workbench,
    deck: Deck,
    listening: Listening,
    stage: Arc<Stage>,
    picture: Picture,
    controls: Controls,
    /// Nothing before the first step.
    last_step: Option<Instant>,
    /// Why the scene is over.
    ending: Option<String>,
}

impl<'a> App<'a> {
    pub fn new(
        context: &egui::Context,
        session: &'a mut Session,
        console: &'a mut Console,
        host: &Host<'a>,
        gpu: RenderState,
    ) -> App<'a> {
        let stage = session.stage();
        let project = host.loader.clone().map(|loader| Project::new(context, loader, host.request.clone()));
        App {
            session,
            console,
            panel: Panel::default(),
            is_interrupted: host.is_interrupted,
            lookahead: Lookahead::default(),
            workbench: Workbench::new(context, host.shows_panels && project.is_some()),
            project,
            deck: Deck::default(),
            listening: Listening::new(host.is_muted),
            picture: Picture::new(gpu, stage.clone()),
            stage,
            controls: Controls::default(),
            last_step: None,
            ending: None,
        }
    }

    fn gestures(&mut self, canvas: Canvas) -> Gestures {
        self.session.client().map_or_else(Gestures::default, |client| Gestures {
            marquee: self.controls.marquee(canvas, client),
            hovered: self.controls.hovered(canvas, client),
            chat: self.controls.chat(client).map(str::to_owned),
        })
    }

    /// Returns the wall clock's time since the last step, for which the scene runs unless it is held.
    fn step(&mut self) -> Duration {
        let now = Instant::now();
        let elapsed = self.last_step.replace(now).map_or(Duration::ZERO, |last| now - last);
        let rest = if self.session.frame().paused { self.idle_step() } else { Duration::ZERO };
        let elapsed = elapsed.min(rest + LONGEST_STEP);
        let span = if self.deck.is_held { Duration::ZERO } else { elapsed.mul_f64(self.deck.speed.into()) };
        match self.deck.loop_in(self.session).filter(|_| !self.deck.is_held) {
            Some(range) if self.session.position() >= range.end => self.seek(range.start),
            Some(range) => self.run_for(span.min(range.end - self.session.position())),
            None => self.run_for(span),
        }
        elapsed
    }

    fn run_for(&mut self, span: Duration) {
        for timed in self.console.advance(self.session, span) {
            self.ending = ending(&timed).or(self.ending.take());
            if let EventKind::Rewind { .. } = timed.event.kind {
                self.controls.reset();
            }
        }
    }

    fn seek(&mut self, time: Time) {
        self.session.seek(time);
        self.listening.hush();
        self.ending = self.session.stop().and_then(|_| self.session.events().iter().rev().find_map(ending));
    }

    /// How long a paused scene can be left alone, if there is no input.
    fn idle_step(&self) -> Duration {
        let now = self.session.real_time();
        if self.session.is_remote() || self.workbench.shows_panels {
            REMOTE_IDLE_STEP
        } else if self.session.frame().windows.iter().any(Window::pauses)
            && self.session.unsent().next().is_none()
            && self.session.input().all(|cue| cue.time <= now)
        {
            ASLEEP_STEP
        } else {
            IDLE_STEP
        }
    }

    fn write_captions(&self, painter: &Painter, area: Rect) {
        let is_bare = !self.workbench.shows_panels;
        let held = (self.deck.is_held && is_bare).then(|| format!("Held at {}", self.session.frame().time));
        let notice = self.ending.as_ref().map(|reason| format!("The end: {reason}")).or(held);
        // Clear of the game's upper bar.
        let frame = self.session.frame();
        let bar = if frame.ui == Ui::Game { 1.0 - frame.camera.band[1] } else { 0.0 };
        let mut room = area.with_min_y(area.top() + bar * area.height());
        if is_bare && (notice.is_some() || self.session.real_time() < KEYS_SHOWN_UNTIL) {
            let keys = if self.session.is_remote() { captions::REMOTE_KEYS } else { captions::KEYS };
            room = captions::hint(painter, room, Align2::CENTER_TOP, keys);
        }
        if let Some(notice) = notice {
            captions::notice(painter, room, &notice);
        }
        if self.picture.lacks_glyphs() {
            captions::hint(painter, area, Align2::RIGHT_BOTTOM, &format!("Note: {}.", render::FONT_ADVICE));
        }
    }

    fn draw(&mut self, ui: &mut egui::Ui, screen: Screen) {
        let (gestures, Screen { area, size }) = (self.gestures(canvas(screen.size)), screen);
        let pointer = ui.ctx().pointer_latest_pos().map(|at| screen.pixel(at));
        let shape = match self.workbench.free_view(ui, area, self.session.frame()) {
            Some(frame) => self.picture.shape(&frame, size, None, Gestures::default(), area),
            None => self.picture.shape(self.session.frame(), size, pointer, gestures, area),
        };
        let painter = ui.painter().with_clip_rect(area);
        painter.add(shape);
        self.workbench.annotate(&painter, area, self.session);
        self.write_captions(&painter, area);
        self.panel.paint(&painter, area, self.console.replies());
    }

    fn ask_for_next_picture(&mut self, context: &egui::Context, canvas: Canvas) {
        let is_scrolling =
            self.session.client().is_some_and(|client| self.controls.is_scrolling(canvas, client));
        match self.session.stop() {
            _ if self.console.is_done() => context.send_viewport_cmd(ViewportCommand::Close),
            _ if (self.console.is_busy() || self.deck.loops) && !self.deck.is_held => {
                context.request_repaint()
            }
            Some(Stop::Ended) => {}
            Some(_) => context.send_viewport_cmd(ViewportCommand::Close),
            None if is_scrolling => context.request_repaint(),
            None if self.deck.is_held => {}
            None if self.session.frame().paused => context.request_repaint_after(self.idle_step()),
            None => context.request_repaint(),
        }
    }
}

fn ending(timed: &Timed) -> Option<String> {
    if let EventKind::End { reason } = &timed.event.kind { Some(reason.clone()) } else { None }
}

impl eframe::App for App<'_> {
    /// Called while the window is hidden too, when a remote server must still hear from its viewer, and a
    /// script must run on.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        let is_hidden = context.input(|input| input.viewport().visible() == Some(false));
        if is_hidden {
            self.listening.hush();
        }
        if self.session.is_remote() || self.console.is_busy() {
            if is_hidden {
                self.step();
            }
            context.request_repaint_after(REMOTE_IDLE_STEP);
        }
        if self.console.is_done() || (self.is_interrupted)() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        let elapsed = self.step();
        self.take_arrival(&context);
        if self.workbench.shows_panels || self.deck.loops {
            self.lookahead.update(&context, self.session);
        }

        let was_covered = self.workbench.is_covered(&context);
        let mut orders = Vec::new();
        let desk = self.project.as_mut().map(|project| Desk {
            session: self.session,
            project,
            deck: &self.deck,
            listening: &self.listening,
            orders: &mut orders,
        });
        let screen = Screen::new(self.workbench.show(ui, desk), context.pixels_per_point());

        if let Some(client) = self.session.client() {
            self.controls.advance(elapsed, canvas(screen.size), client);
        }
        self.take_input(&context, screen, was_covered);
        orders.into_iter().for_each(|order| self.obey(&context, order));
        self.run_for(Duration::ZERO);

        let is_playing = !self.deck.is_held && self.session.stop().is_none();
        self.listening.play(&self.stage, self.session.frame(), is_playing.then_some(self.deck.speed));
        self.draw(ui, screen);
        self.ask_for_next_picture(&context, canvas(screen.size));
    }
}
