//! Where the parts of the interface go, in pixels from the top left.

use crate::Size;
use crate::numbers::share;
use epaint::{Pos2, Rect, pos2, vec2};
use scene::{Bars, Camera, Widget};
use std::ops::Range;

pub fn point(pixel: glam::Vec2) -> Pos2 {
    pos2(pixel.x, pixel.y)
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    /// The height of the 4:3 area that holds the text. On a narrow picture that area shrinks to fit.
    pub unit: f32,
}

impl Layout {
    pub fn new(size: Size) -> Layout {
        Layout { size, unit: (size.height as f32).min(size.width as f32 * 0.75) }
    }

    pub fn picture(self) -> Rect {
        Rect::from_min_size(pos2(0.0, 0.0), vec2(self.size.width as f32, self.size.height as f32))
    }

    pub fn screen(self) -> scene::Canvas {
        scene::Canvas { size: glam::vec2(self.size.width as f32, self.size.height as f32) }
    }

    /// A rectangle of the screen, in whole pixels.
    fn rect(self, rect: scene::Rect) -> Rect {
        let [min, max] =
            [rect.min, rect.max].map(|corner| point(self.screen().pixel(corner.units())).round());
        Rect::from_two_pos(min, max)
    }

    pub fn widget(self, widget: &Widget) -> Rect {
        let area = self.rect(widget.rect);
        if widget.stretches { Rect::from_x_y_ranges(self.picture().x_range(), area.y_range()) } else { area }
    }

    /// The camera's viewport, in whole pixels of the picture.
    pub fn viewport(self, camera: &Camera) -> Rect {
        let [first, last] = camera.viewport(self.screen()).map(|corner| point(corner).round());
        Rect::from_min_max(first, last).intersect(self.picture())
    }

    /// The rows of pixels that the letterbox leaves open.
    pub fn rows_between(self, bars: Bars) -> Range<u32> {
        let rows = |bar| (share(bar) * self.size.height as f32).round() as u32;
        rows(bars.top)..self.size.height - rows(bars.bottom)
    }

    pub fn bars(self, bars: Bars) -> [Rect; 2] {
        let open = self.rows_between(bars);
        [self.picture().with_max_y(open.start as f32), self.picture().with_min_y(open.end as f32)]
    }

    /// What holds the portrait and the dialogue.
    pub fn panel(self) -> Rect {
        self.area(0.03..1.303, 0.014..0.219)
    }

    pub fn portrait(self) -> Rect {
        let area = self.area(0.05..0.223, 0.03..0.203);
        Rect::from_min_size(area.min, vec2(area.height(), area.height()))
    }

    pub fn speech(self, beside_portrait: bool) -> Rect {
        self.area(if beside_portrait { 0.252 } else { 0.07 }..1.283, 0.022..0.205)
    }

    /// The inside of the bottom bar, or where a bar would be if that one is too thin for two lines.
    pub fn subtitle(self, bars: Bars) -> Rect {
        let picture = self.picture();
        let height = picture.height() * if bars.bottom >= 0.09 { share(bars.bottom) } else { 0.16 };
        let size = vec2((picture.width() * 0.92).min(self.unit * 1.5), height * 0.94);
        Rect::from_center_size(picture.center_bottom() - vec2(0.0, height / 2.0), size)
    }

    pub fn messages(self) -> Rect {
        self.area(0.07..1.0, 0.29..0.93)
    }

    /// A rectangle given in units from the bottom left of the 4:3 area.
    fn area(self, across: Range<f32>, up: Range<f32>) -> Rect {
        let left = self.picture().center().x - self.unit * 2.0 / 3.0;
        let at = |x: f32, y: f32| pos2(left + x * self.unit, self.picture().bottom() - y * self.unit).round();
        Rect::from_min_max(at(across.start, up.end), at(across.end, up.start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_in_the_central_four_by_three() {
        let layout = Layout::new(Size { width: 2400, height: 600 });
        let central = Rect::from_min_max(pos2(800.0, 0.0), pos2(1600.0, 600.0));
        assert!(central.contains_rect(layout.panel()) && central.contains_rect(layout.messages()));
        assert!(layout.panel().contains_rect(layout.portrait().union(layout.speech(true))));
        assert!(!layout.portrait().intersects(layout.speech(true)));
    }

    #[test]
    fn a_narrow_picture_holds_all_of_the_panel() {
        let layout = Layout::new(Size { width: 400, height: 900 });
        assert!(layout.picture().contains_rect(layout.panel()));
    }

    #[test]
    fn a_subtitle_is_centred_in_the_bottom_bar() {
        let layout = Layout::new(Size { width: 1280, height: 720 });
        for bottom in [0.1, 0.18] {
            let bars = Bars { top: 0.1, bottom };
            let (bar, room) = (layout.bars(bars)[1], layout.subtitle(bars));
            assert!(bar.contains_rect(room) && bar.center().distance(room.center()) < 1.0);
        }
    }

    #[test]
    fn bars_take_whole_rows_and_survive_bad_numbers() {
        let layout = Layout::new(Size { width: 640, height: 360 });
        assert_eq!(layout.rows_between(Bars { top: 0.046, bottom: 0.233 }), 17..276);
        assert_eq!(layout.rows_between(Bars { top: f32::NAN, bottom: -3.0 }), 0..360);
        assert!(layout.rows_between(Bars { top: 0.5, bottom: 1e9 }).is_empty());
    }
}
