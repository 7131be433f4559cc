//! Timer dialogs, the multiboard and the leaderboard, one below another in the top right corner.

use super::drawn::Drawn;
use super::layout::LETTER;
use super::{GOLD, layer, swatch};
use crate::world::World;
use crate::world::boards::{Leaderboard, Multiboard, TimerDialog};
use glam::{Vec2, vec2};
use scene::{Click, Command, Layer, Look, Point, Rect, Rgb, Widget};
use std::sync::Arc;

/// A board's drawing depends on the skin's race, and on its top right corner.
pub type Board<T> = Drawn<T, (usize, Point), Layer>;

const CORNER: Vec2 = vec2(0.796, 0.584);
/// Rows below this height would lie on the console, and are left out.
const FLOOR: f32 = 0.152;
const WIDEST: f32 = 0.78;
const GAP: f32 = 0.003;
const MARGIN: f32 = 0.006;
const HEAD: f32 = 0.021;
const ROW: f32 = 0.014;
const ICON: f32 = 0.011;
const FONT_SIZE: f32 = 0.0105;
const TIMER_WIDTH: f32 = 0.17;
const MOST_TIMERS: usize = 4;
const USUAL_CELL_WIDTH: f32 = 0.03;
const MOST_COLUMNS: usize = 32;
/// In bytes, with colour codes.
const LONGEST_TEXT: usize = 512;
const WHITE: Rgb = [1.0; 3];
const LEFT: f32 = 0.0;
const MIDDLE: f32 = 0.5;
const RIGHT: f32 = 1.0;

impl World {
    pub(super) fn board_layers(&self) -> Vec<Arc<Layer>> {
        let (boards, race) = (&self.interface.boards, self.skin().race);
        let mut layers = Vec::new();
        let below = |layers: &[Arc<Layer>]| {
            let plate = layers.last().and_then(|layer| layer.widgets.first());
            plate.map_or(CORNER, |plate| CORNER.with_y(plate.rect.min.units().y - GAP))
        };
        if !boards.displayed_timers.is_empty() {
            let mut sheet = Sheet::new(self);
            let dialogs = boards.displayed_timers.iter().filter_map(|it| boards.timer_dialogs.get(it));
            for (index, dialog) in dialogs.take(MOST_TIMERS).enumerate() {
                sheet.timer_dialog(dialog, CORNER - Vec2::X * (TIMER_WIDTH + GAP) * index as f32);
            }
            layers.push(layer("timers", sheet.widgets).into());
        }
        if let Some(board) = boards.multiboards.get(&boards.displayed).filter(|_| !boards.suppressed) {
            let corner = below(&layers);
            layers.push(board.drawing((race, Point::new(corner)), |board| {
                Sheet::new(self).multiboard(board, boards.displayed.0, corner)
            }));
        }
        let own = boards.assigned.get(usize::from(self.local.0)).and_then(|it| boards.leaderboards.get(it));
        if let Some(board) = own.filter(|board| board.displayed) {
            let corner = below(&layers);
            layers
                .push(board.drawing((race, Point::new(corner)), |board| {
                    Sheet::new(self).leaderboard(board, corner)
                }));
        }
        layers
    }

    fn seconds_shown(&self, dialog: &TimerDialog) -> u32 {
        let of_timer = || {
            let timer = self.objects.timers.get(&dialog.timer)?;
            Some(timer.due.map_or(timer.left, |due| due.0 - self.now))
        };
        let left = dialog.own_end.map(|end| end - self.now).or_else(of_timer).unwrap_or_default();
        (left.as_secs_f32() * dialog.speed).ceil() as u32
    }
}

struct Sheet<'a> {
    world: &'a World,
    widgets: Vec<Widget>,
}

impl<'a> Sheet<'a> {
    fn new(world: &'a World) -> Sheet<'a> {
        Sheet { world, widgets: Vec::new() }
    }

    fn timer_dialog(&mut self, dialog: &TimerDialog, corner: Vec2) {
        const TIME_WIDTH: f32 = 0.052;
        let at = corner - Vec2::X * TIMER_WIDTH;
        let seconds = self.world.seconds_shown(dialog);
        let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.plate("TimerDialogBackdrop", area(at, TIMER_WIDTH, HEAD));
        let title = area(at + Vec2::X * MARGIN, TIMER_WIDTH - TIME_WIDTH - 2.0 * MARGIN, HEAD);
        self.label("TimerDialogTitle", title, &dialog.title, dialog.title_color.unwrap_or(GOLD), LEFT);
        let value = area(corner - Vec2::X * (TIME_WIDTH + MARGIN), TIME_WIDTH, HEAD);
        self.label("TimerDialogValue", value, &time, dialog.time_color.unwrap_or(WHITE), RIGHT);
    }

    fn multiboard(mut self, board: &Multiboard, handle: u32, corner: Vec2) -> Layer {
        let rows = board.size[0].min(rows_under(corner.y - HEAD));
        let cells = |row| (0..board.size[1].min(MOST_COLUMNS)).map(move |column| board.cell([row, column]));
        let widths = (0..rows).map(|row| cells(row).map(|it| it.width.unwrap_or(USUAL_CELL_WIDTH)).sum());
        let inside = widths.fold(self.width_of(&board.title) + HEAD, f32::max).min(WIDEST);
        let (width, rows) = (inside + 2.0 * MARGIN, if board.minimized { 0 } else { rows });
        let at = corner - Vec2::X * width;
        let body = if rows == 0 { 0.0 } else { rows as f32 * ROW + MARGIN };
        self.plate("MultiboardBackdrop", area(at, width, HEAD + body));
        let title = area(at + Vec2::X * MARGIN, width - HEAD - MARGIN, HEAD);
        self.label("MultiboardTitle", title, &board.title, board.title_color.unwrap_or(GOLD), MIDDLE);
        let button = area(corner - GAP - Vec2::X * (HEAD - 2.0 * GAP), HEAD - 2.0 * GAP, HEAD - 2.0 * GAP);
        self.plate("MultiboardMinimizeButton", button).click =
            Some(Click::Send(Command::Button { window: handle, index: 0 }));
        self.label("MultiboardMinimizeSign", button, if board.minimized { "+" } else { "-" }, WHITE, MIDDLE);
        for row in 0..rows {
            let mut next = at + vec2(MARGIN, -HEAD - ROW * row as f32);
            for cell in cells(row) {
                let mut start = next;
                next.x = (next.x + cell.width.unwrap_or(USUAL_CELL_WIDTH)).min(corner.x - MARGIN);
                if !cell.hides_icon && next.x - start.x >= ICON / 2.0 {
                    self.icon("MultiboardIcon", start, self.world.skin().icon(&cell.icon));
                    start.x += ROW;
                }
                if !cell.hides_value && start.x < next.x {
                    let room = area(start, next.x - start.x, ROW);
                    self.label("MultiboardValue", room, &cell.value, cell.color.unwrap_or(WHITE), LEFT);
                }
            }
        }
        layer("multiboard", self.widgets)
    }

    fn leaderboard(mut self, board: &Leaderboard, corner: Vec2) -> Layer {
        const NARROWEST: f32 = 0.1;
        let head = if board.hides_title || board.title.is_empty() { MARGIN } else { HEAD };
        let rows = board.rows.max(board.entries.len()).min(rows_under(corner.y - head));
        let entries = || board.entries.iter().take(rows);
        let values = entries().map(|it| self.width_of(&it.value.to_string())).fold(0.0, f32::max) + MARGIN;
        let widths = entries().map(|entry| ROW + self.width_of(&entry.label) + values);
        let inside = widths.fold(self.width_of(&board.title), f32::max).clamp(NARROWEST, WIDEST / 2.0);
        let at = corner - Vec2::X * (inside + 2.0 * MARGIN);
        self.plate("LeaderboardBackdrop", area(at, inside + 2.0 * MARGIN, head + rows as f32 * ROW + MARGIN));
        if !board.hides_title {
            let color = board.style.label_color.unwrap_or(GOLD);
            self.label(
                "LeaderboardTitle",
                area(at + Vec2::X * MARGIN, inside, head),
                &board.title,
                color,
                MIDDLE,
            );
        }
        for (row, entry) in entries().enumerate() {
            let (own, all) = (entry.style, board.style);
            let mut start = at + vec2(MARGIN, -head - ROW * row as f32);
            let value = area(start + Vec2::X * (inside - values), values, ROW);
            if let Some(color) = entry.player_color.filter(|_| !own.hides_icon && !all.hides_icon) {
                self.icon("LeaderboardIcon", start, swatch(color));
                start.x += ROW;
            }
            if !own.hides_label && !all.hides_label {
                let color = own.label_color.or(all.label_color).unwrap_or(WHITE);
                let room = area(start, value.min.units().x - start.x, ROW);
                self.label("LeaderboardLabel", room, &entry.label, color, LEFT);
            }
            if !own.hides_value && !all.hides_value {
                let color = own.value_color.or(all.value_color).unwrap_or(WHITE);
                self.label("LeaderboardValue", value, &entry.value.to_string(), color, RIGHT);
            }
        }
        layer("leaderboard", self.widgets)
    }

    fn plate(&mut self, name: &str, rect: Rect) -> &mut Widget {
        self.widgets.push_mut(Widget::new(name, rect, self.world.skin().plate()))
    }

    fn icon(&mut self, name: &str, row: Vec2, look: Look) {
        self.widgets.push(Widget::new(name, area(row - Vec2::Y * (ROW - ICON) / 2.0, ICON, ICON), look));
    }

    fn label(&mut self, name: &str, rect: Rect, text: &str, color: Rgb, across: f32) {
        let text = self.text(text);
        if !text.is_blank() {
            let (align, offset) = (vec2(across, 0.5), Point::default());
            self.widgets.push(Widget::new(
                name,
                rect,
                Look::Label { text, size: FONT_SIZE, color, align, offset },
            ));
        }
    }

    fn text(&self, text: &str) -> scene::Text {
        let text = self.world.level.map.strings.resolve(text);
        crate::markup::parse(&text[..text.floor_char_boundary(LONGEST_TEXT)])
    }

    fn width_of(&self, text: &str) -> f32 {
        self.text(text).to_string().chars().count() as f32 * LETTER.x * FONT_SIZE
    }
}

fn rows_under(height: f32) -> usize {
    ((height - MARGIN - FLOOR) / ROW) as usize
}

fn area(top_left: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(top_left, top_left + vec2(width, -height))
}
