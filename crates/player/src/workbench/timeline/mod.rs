//! The ruler and the lanes: scrubbing, zooming, and clicks on clips.

mod axis;
mod paint;

use super::lanes::{Clip, Lane, Lanes};
use super::{Desk, script, theme};
use crate::order::Order;
use axis::Axis;
use eframe::egui::{PointerButton, Pos2, Rect, Response, Sense, Ui, pos2};
use scene::{Player, Source, Time};

const RULER: f32 = 22.0;
const LANE: f32 = 23.0;
const NAMES: f32 = 80.0;
pub const HEIGHT: f32 = RULER + LANE * Lane::ALL.len() as f32 + 9.0;
/// Of the clips under the pointer.
const MOST_DESCRIBED: usize = 4;
/// In seconds.
const CLOSEST_ZOOM: f64 = 0.25;

#[derive(Default)]
pub struct Timeline {
    lanes: Lanes,
    /// What the lanes were made from: the project's generation, the session's revision, the view and its events.
    made_from: Option<(u64, u64, Player, usize)>,
    /// It does not shrink while a scout is out, so that the clips stand still.
    length: Time,
    /// The seconds at the left edge and across, unless all is shown.
    zoom: Option<(f64, f64)>,
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, pinned: &mut Option<Source>) {
        self.refresh(desk);
        let (whole, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        let area = whole.with_min_x(whole.left() + NAMES);
        let axis = self.navigate(ui, &response, area, desk);
        let is_on_ruler = |at: Pos2| at.y < area.top() + RULER;
        let pointer = response.hover_pos().or(response.interact_pointer_pos());
        let under = pointer.filter(|&at| !response.dragged() && area.contains(at));
        let under = under.map(|at| self.clips_at(axis, area, at)).unwrap_or_default();
        let hovered = under.last().copied();

        let is_pressed =
            response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_down());
        let is_scrubbed = response.dragged_by(PointerButton::Primary)
            || response.drag_stopped_by(PointerButton::Primary)
            || is_pressed && pointer.is_some_and(is_on_ruler);
        if let Some(clip) = hovered.filter(|_| response.clicked()) {
            desk.orders.push(clip.report.map_or(Order::Seek(clip.span.start), Order::Replay));
            pinned.clone_from(&clip.source);
        } else if let Some(at) = response.interact_pointer_pos().filter(|_| is_scrubbed || response.clicked())
        {
            desk.orders.push(Order::Seek(axis.time(at.x)));
            *pinned = None;
        }

        paint::names(ui.painter(), whole, area);
        let painter = ui.painter().with_clip_rect(area.expand2([0.0, 2.0].into()));
        paint::ruler(&painter, area, axis, &self.lanes.cinematics);
        for lane in Lane::ALL {
            paint::lane(&painter, row(area, lane), axis, self.lanes.clips(lane), hovered);
        }
        paint::marks(&painter, area, axis, desk);
        paint::playhead(ui.painter(), area, axis.x(desk.session.position()));
        if let Some((top, others)) = under.split_last() {
            response.on_hover_ui_at_pointer(|ui| {
                describe(ui, top, desk);
                for clip in others.iter().rev().take(MOST_DESCRIBED - 1) {
                    ui.separator();
                    describe(ui, clip, desk);
                }
            });
        }
    }

    fn refresh(&mut self, desk: &Desk) {
        let (session, project) = (desk.session, &*desk.project);
        let now = Some((project.generation, session.revision(), session.watched(), session.events().len()));
        if std::mem::replace(&mut self.made_from, now) != now {
            let reports = project.reports().iter().enumerate();
            self.lanes =
                Lanes::new(session.events(), reports.filter(|(_, it)| it.scene == project.request.scene));
        }
        self.length = if session.is_scouted() { session.length() } else { self.length.max(session.length()) };
    }

    /// The wheel zooms about the pointer; sideways or with the middle button, it pans.
    fn navigate(&mut self, ui: &Ui, response: &Response, area: Rect, desk: &Desk) -> Axis {
        let all = self.length.seconds().max(1.0) * 1.01;
        let (mut first, mut across) = self.zoom.unwrap_or((0.0, all));
        if let Some(at) = response.hover_pos() {
            let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta()));
            let share = f64::from((at.x - area.left()) / area.width());
            let zoomed = (across / f64::from(pinch * (wheel.y / 200.0).exp())).clamp(CLOSEST_ZOOM, all);
            let dragged =
                if response.dragged_by(PointerButton::Middle) { response.drag_delta().x } else { 0.0 };
            first += (across - zoomed) * share - f64::from((wheel.x + dragged) / area.width()) * zoomed;
            across = zoomed;
        } else {
            let now = desk.session.position().seconds();
            if !desk.deck.is_held && !(first..first + across).contains(&now) {
                first = now - across * 0.1;
            }
        }
        self.zoom = (across < all).then(|| (first.clamp(0.0, all - across), across));
        let (first, across) = self.zoom.unwrap_or((0.0, all));
        Axis { columns: area.x_range(), first, across }
    }

    /// The topmost last.
    fn clips_at(&self, axis: Axis, area: Rect, at: Pos2) -> Vec<&Clip> {
        let lane = Lane::ALL.into_iter().find(|&lane| row(area, lane).contains(at));
        let clips = lane.map(|lane| self.lanes.clips(lane)).unwrap_or_default();
        clips.iter().filter(|clip| paint::extent(axis, clip).contains(at.x)).collect()
    }
}

fn row(area: Rect, lane: Lane) -> Rect {
    let top = area.top() + RULER + LANE * lane as usize as f32;
    Rect::from_min_max(pos2(area.left(), top), pos2(area.right(), top + LANE))
}

fn describe(ui: &mut Ui, clip: &Clip, desk: &mut Desk) {
    ui.set_max_width(440.0);
    ui.label(&clip.label);
    let until = Some(clip.span.end).filter(|&end| end > clip.span.start && end < Time::NEVER);
    ui.label(theme::faint(format!(
        "{}{}",
        clip.span.start,
        until.map_or(String::new(), |end| format!(" to {end}"))
    )));
    if let Some(source) = &clip.source {
        script::quote(ui, desk.project, source);
    }
    if clip.report.is_some() {
        ui.colored_label(theme::ACCENT, "Click to replay it");
    }
}
