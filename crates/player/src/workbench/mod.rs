//! The panels around the picture, and what is drawn over it. They change nothing themselves, and give orders.

mod browser;
mod findings;
mod free_camera;
mod guides;
mod help;
mod inspector;
mod lanes;
mod load_error;
mod scenes;
mod script;
mod theme;
mod timeline;
mod toolbar;
mod transport;

use crate::deck::Deck;
use crate::listening::Listening;
use crate::order::Order;
use crate::project::{Project, Purpose};
use browser::Browser;
use eframe::egui::{Context, FocusDirection, Painter, Panel, Popup, Rect, Ui};
use free_camera::FreeCamera;
use guides::Guide;
use inspector::Inspector;
use playback::Session;
use scene::{Camera, Frame, Source};
use std::path::Path;
use timeline::Timeline;

/// A narrower window has no room for the panels at its sides, and a lower one for any.
const NARROWEST_WITH_SIDES: f32 = 860.0;
const LOWEST_WITH_PANELS: f32 = 380.0;

/// What the panels show, and where their orders go.
pub struct Desk<'a> {
    pub session: &'a Session,
    pub project: &'a mut Project,
    pub deck: &'a Deck,
    pub listening: &'a Listening,
    pub orders: &'a mut Vec<Order>,
}

#[derive(Default)]
pub struct Workbench {
    pub shows_panels: bool,
    pub shows_help: bool,
    guide: Option<Guide>,
    free_camera: Option<FreeCamera>,
    browser: Option<Browser>,
    timeline: Timeline,
    inspector: Inspector,
    scene_filter: String,
    /// The line of what was clicked, which is shown in place of the playhead's.
    pinned: Option<Source>,
}

impl Workbench {
    pub fn new(context: &Context, shows_panels: bool) -> Workbench {
        theme::install(context);
        Workbench { shows_panels, ..Workbench::default() }
    }

    /// Whether the keyboard is taken by a dialog, a menu or a field.
    pub fn is_covered(&self, context: &Context) -> bool {
        self.shows_help
            || self.browser.is_some()
            || Popup::is_any_open(context)
            || context.egui_wants_keyboard_input()
    }

    pub fn has_free_camera(&self) -> bool {
        self.free_camera.is_some()
    }

    pub fn toggle_free_camera(&mut self, camera: &Camera) {
        self.free_camera = self.free_camera.is_none().then(|| FreeCamera::beside(camera));
    }

    pub fn next_guide(&mut self) {
        self.guide = Guide::after(self.guide);
    }

    pub fn browse(&mut self, beside: Option<&Path>) {
        self.browser = Some(Browser::beside(beside));
    }

    pub fn follow_load(&mut self, purpose: Purpose) {
        match (purpose, &mut self.free_camera) {
            (Purpose::Refresh, Some(free_camera)) => free_camera.forget_path(),
            (Purpose::Refresh, None) => {}
            _ => (self.timeline, self.inspector, self.free_camera) = Default::default(),
        }
        self.pinned.take_if(|_| purpose != Purpose::Replay);
    }

    /// Returns the picture's place. There is no desk for a remote session.
    pub fn show(&mut self, ui: &mut Ui, mut desk: Option<Desk>) -> Rect {
        // Tab, Space and the arrows are the window's own keys, and must not wander among the buttons.
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        if let Some(desk) =
            desk.as_mut().filter(|_| self.shows_panels && ui.available_height() >= LOWEST_WITH_PANELS)
        {
            self.show_panels(ui, desk);
        }
        let room = ui.available_rect_before_wrap();
        self.shows_help = self.shows_help && help::show(ui.ctx(), desk.is_none());
        if let Some(desk) = &mut desk {
            load_error::show(ui.ctx(), room, &mut desk.project.error);
            self.browser.take_if(|browser| !browser.show(ui.ctx(), desk.orders));
            browser::invite_drop(ui.ctx(), room);
        }
        self.guide.filter(|_| !self.has_free_camera()).map_or(room, |guide| guide.fit(room))
    }

    fn show_panels(&mut self, ui: &mut Ui, desk: &mut Desk) {
        desk.project.study();
        let has_sides = ui.available_width() >= NARROWEST_WITH_SIDES;
        Panel::top("toolbar").frame(theme::panel(5)).show(ui, |ui| {
            toolbar::show(ui, desk, &mut self.guide, self.free_camera.is_some());
        });
        Panel::bottom("timeline").resizable(false).exact_size(timeline::HEIGHT).frame(theme::panel(4)).show(
            ui,
            |ui| {
                self.timeline.show(ui, desk, &mut self.pinned);
            },
        );
        Panel::bottom("transport").frame(theme::panel(5)).show(ui, |ui| transport::show(ui, desk));
        if !has_sides {
            return;
        }
        let side =
            |panel: Panel, width| panel.default_size(width).size_range(170.0..=400.0).frame(theme::panel(8));
        side(Panel::left("contents"), 220.0).show(ui, |ui| {
            scenes::show(ui, desk, &mut self.scene_filter);
            ui.separator();
            findings::show(ui, desk, &mut self.pinned);
        });
        side(Panel::right("inspector"), 270.0).show(ui, |ui| {
            script::show(ui, desk, self.pinned.clone());
            self.inspector.show(ui, desk.session.frame());
        });
    }

    /// Steers the free camera, and gives what it sees, if it is on.
    pub fn free_view(&mut self, ui: &Ui, area: Rect, frame: &Frame) -> Option<Frame> {
        let takes_keys = !self.is_covered(ui.ctx());
        let free_camera = self.free_camera.as_mut()?;
        free_camera.steer(ui, area, takes_keys);
        Some(free_camera.view(frame))
    }

    pub fn annotate(&mut self, painter: &Painter, area: Rect, session: &Session) {
        let mut camera = session.frame().camera;
        if let Some(free_camera) = &mut self.free_camera {
            free_camera.annotate(painter, area, session, self.guide.map(Guide::aspect));
            camera = free_camera.camera();
        } else if let Some(guide) = self.guide {
            guide.paint(painter, area);
        }
        if self.shows_panels {
            self.inspector.mark_actor(painter, area, &camera, session.frame());
        }
    }
}
