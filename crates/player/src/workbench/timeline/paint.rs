use super::axis::Axis;
use super::{RULER, row};
use crate::workbench::lanes::{Clip, Lane};
use crate::workbench::{Desk, theme};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Color32, FontId, Painter, Rangef, Rect, Shape, Stroke, pos2, vec2};
use playback::Action;
use scene::{Command, Time};
use std::ops::Range;

/// Half the width of an instant's diamond.
const DIAMOND: f32 = 4.5;
const NARROWEST_LABEL: f32 = 28.0;
const SUBTICKS: u64 = 5;

pub fn names(painter: &Painter, whole: Rect, area: Rect) {
    for lane in Lane::ALL {
        let at = pos2(whole.left(), row(area, lane).center().y);
        painter.circle_filled(at + vec2(3.0, 0.0), 3.0, lane.color());
        let name = format!("{lane:?}");
        painter.text(
            at + vec2(13.0, 0.0),
            Align2::LEFT_CENTER,
            name,
            FontId::proportional(12.0),
            theme::FAINT,
        );
    }
}

pub fn ruler(painter: &Painter, area: Rect, axis: Axis, cinematics: &[Range<Time>]) {
    let foot = area.top() + RULER;
    painter.rect_filled(area.with_min_y(foot), 0.0, theme::WELL);
    for span in cinematics {
        let band = Rect::from_x_y_ranges(axis.x(span.start)..=axis.x(span.end), foot - 3.0..=foot);
        painter.rect_filled(band, 0.0, theme::ACCENT.gamma_multiply(0.55));
    }
    let step = axis.tick() / SUBTICKS as f64;
    for index in (axis.first / step) as u64..=((axis.first + axis.across) / step) as u64 {
        let time = Time::from_seconds(index as f64 * step);
        let x = axis.x(time);
        if index.is_multiple_of(SUBTICKS) {
            painter.vline(x, area.top() + 4.0..=area.bottom(), Stroke::new(1.0, theme::LINE));
            let label = time.to_string();
            let label = if axis.tick() < 1.0 { &label[..label.len() - 1] } else { &label[..label.len() - 4] };
            painter.text(
                pos2(x + 4.0, area.top() + 1.0),
                Align2::LEFT_TOP,
                label,
                FontId::monospace(10.5),
                theme::FAINT,
            );
        } else {
            painter.vline(x, foot - 7.0..=foot - 3.0, Stroke::new(1.0, theme::LINE));
        }
    }
}

/// The columns that a clip covers.
pub fn extent(axis: Axis, clip: &Clip) -> Rangef {
    let (left, right) = (axis.x(clip.span.start), axis.x(clip.span.end));
    if clip.span.is_empty() {
        Rangef::point(left).expand(DIAMOND)
    } else {
        Rangef::new(left, right.max(left + 3.0))
    }
}

pub fn lane(painter: &Painter, row: Rect, axis: Axis, clips: &[Clip], hovered: Option<&Clip>) {
    painter.hline(row.x_range(), row.bottom(), Stroke::new(1.0, theme::PANEL));
    let mut last_drawn = Rangef::NOTHING;
    for (index, clip) in clips.iter().enumerate() {
        let columns = extent(axis, clip);
        let next = clips.get(index + 1).map_or(row.right(), |next| extent(axis, next).min);
        let is_hovered = hovered.is_some_and(|hovered| std::ptr::eq(hovered, clip));
        // Thousands of clips can share a few columns.
        let is_new =
            !last_drawn.expand(1.0).contains(columns.min) || !last_drawn.expand(1.0).contains(columns.max);
        if !columns.intersects(row.x_range()) {
            continue;
        }
        if !is_new && !is_hovered && next - columns.min < NARROWEST_LABEL {
            continue;
        }
        last_drawn = columns;
        let body = Rect::from_x_y_ranges(columns, row.y_range().shrink(2.5));
        let (room, color) = if clip.span.is_empty() {
            diamond(painter, body, if is_hovered { Color32::WHITE } else { clip.color });
            (Rangef::new(columns.max, next), theme::FAINT)
        } else {
            bar(painter, body.with_max_x(body.right() - 1.0), clip, is_hovered);
            (Rangef::new(columns.min.max(row.left()) + 2.0, columns.max.min(next)), Color32::WHITE)
        };
        if room.span() >= NARROWEST_LABEL {
            let mut job = LayoutJob::simple_singleline(clip.label.clone(), FontId::proportional(11.5), color);
            job.wrap = TextWrapping::truncate_at_width(room.max.min(row.right()) - room.min - 6.0);
            let galley = painter.layout_job(job);
            painter.galley(pos2(room.min + 4.0, row.center().y - galley.size().y / 2.0), galley, color);
        }
    }
}

fn diamond(painter: &Painter, body: Rect, color: Color32) {
    let corners =
        [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]].map(|[x, y]| body.center() + vec2(x, y) * DIAMOND);
    painter.add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
}

fn bar(painter: &Painter, body: Rect, clip: &Clip, is_hovered: bool) {
    painter.rect_filled(
        body,
        3.0,
        theme::WELL.lerp_to_gamma(clip.color, if is_hovered { 0.6 } else { 0.38 }),
    );
    if let Some(ramp) = clip.ramp {
        let [from, to] =
            ramp.map(|cover| body.bottom() - 1.0 - cover.clamp(0.0, 1.0) * (body.height() - 1.0));
        let corners =
            vec![pos2(body.left(), from), pos2(body.right(), to), body.right_bottom(), body.left_bottom()];
        painter.add(Shape::convex_polygon(corners, clip.color.gamma_multiply(0.45), Stroke::NONE));
    }
    painter.rect_filled(body.with_max_x(body.left() + 2.0), 1.0, clip.color);
}

/// What lies outside the run or the loop, and the viewer's own input.
pub fn marks(painter: &Painter, area: Rect, axis: Axis, desk: &Desk) {
    let lanes = area.with_min_y(area.top() + RULER);
    let looped = desk.deck.loop_in(desk.session);
    let shown = looped.clone().unwrap_or(Time::ZERO..desk.session.length());
    let (left, right) = (axis.x(shown.start), axis.x(shown.end));
    for outside in [lanes.with_max_x(left), lanes.with_min_x(right)] {
        painter.rect_filled(outside, 0.0, theme::PANEL.gamma_multiply(0.75));
    }
    if looped.is_some() {
        let band = Rect::from_x_y_ranges(left..=right, area.top()..=lanes.top() - 3.0);
        painter.rect_filled(band, 3.0, theme::PLAYHEAD.gamma_multiply(0.16));
    }
    let mut last_x = f32::MIN;
    for cue in desk.session.input() {
        let x = axis.x(cue.time);
        if cue.action == Action::Send(Command::Cancel) {
            painter.vline(x, area.y_range(), Stroke::new(1.0, theme::TROUBLE));
            let flag = Rect::from_min_size(pos2(x, area.top()), vec2(32.0, 14.0));
            painter.rect_filled(flag, 2.0, theme::TROUBLE);
            painter.text(
                flag.center() + vec2(2.0, 0.0),
                Align2::CENTER_CENTER,
                "Esc",
                FontId::monospace(10.5),
                Color32::BLACK,
            );
        } else if x > last_x + 2.0 {
            painter.circle_filled(pos2(x, lanes.top() - 5.0), 2.5, theme::TROUBLE);
            last_x = x;
        }
    }
}

pub fn playhead(painter: &Painter, area: Rect, x: f32) {
    if area.x_range().contains(x) {
        painter.vline(x, area.y_range(), Stroke::new(1.5, theme::PLAYHEAD));
        let corners = [[-5.0, 0.0], [5.0, 0.0], [5.0, 7.0], [0.0, 13.0], [-5.0, 7.0]];
        let corners = corners.map(|[across, down]| pos2(x + across, area.top() + down));
        painter.add(Shape::convex_polygon(corners.into(), theme::PLAYHEAD, Stroke::NONE));
    }
}
