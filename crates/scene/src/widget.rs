//! The interface as data: what a server lays out and a client draws and clicks.

use crate::{Figure, Rgb, Rgba, Text};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The interface's own screen, which fills the middle of a wider picture. Its origin is at the bottom left.
pub const SCREEN: Vec2 = Vec2::new(0.8, 0.6);

/// A point or an offset on the [`SCREEN`], in 16 bits to an axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point([i16; 2]);

impl Point {
    const SCALE: f32 = 32767.0;

    /// Past 1 either way, the nearest that fits.
    pub fn new(units: Vec2) -> Point {
        Point((units * Point::SCALE).round().to_array().map(|axis| axis as i16))
    }

    /// In the screen's units.
    pub fn units(self) -> Vec2 {
        Vec2::from(self.0.map(f32::from)) / Point::SCALE
    }
}

/// A rectangle of the [`SCREEN`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// The bottom left corner.
    pub min: Point,
    /// The top right corner.
    pub max: Point,
}

impl Rect {
    /// From two corners in the screen's units.
    pub fn new(a: Vec2, b: Vec2) -> Rect {
        Rect { min: Point::new(a.min(b)), max: Point::new(a.max(b)) }
    }

    /// Whether a point in the screen's units lies in it.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min.units()).all() && point.cmple(self.max.units()).all()
    }
}

/// Where the [`SCREEN`] lies in a picture: in the middle of its width, on its bottom edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    /// The picture's size in pixels.
    pub size: Vec2,
}

impl Canvas {
    /// Pixels to a unit. In a picture narrower than 4:3, the screen is squeezed to fit.
    pub fn scale(self) -> Vec2 {
        let tall = self.size.y / SCREEN.y;
        Vec2::new(tall.min(self.size.x / SCREEN.x), tall)
    }

    /// From the screen's units to pixels, which count from the top left.
    pub fn pixel(self, units: Vec2) -> Vec2 {
        let from_bottom_middle = (units - Vec2::new(SCREEN.x / 2.0, 0.0)) * self.scale();
        Vec2::new(self.size.x / 2.0 + from_bottom_middle.x, self.size.y - from_bottom_middle.y)
    }

    /// The way back.
    pub fn units(self, pixel: Vec2) -> Vec2 {
        Vec2::new(pixel.x - self.size.x / 2.0, self.size.y - pixel.y) / self.scale()
            + Vec2::new(SCREEN.x / 2.0, 0.0)
    }
}

/// A lasting part of the interface, such as the console.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layer {
    /// What it is.
    pub name: String,
    /// Back to front.
    pub widgets: Vec<Widget>,
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Widget {
    /// Its frame's name in the layout.
    pub name: String,
    /// Where it is.
    pub rect: Rect,
    /// Whether it runs on to the picture's left and right edges.
    pub stretches: bool,
    /// What it is.
    pub look: Look,
    /// Multiplies the art of a panel, from 0 to 255. Its other colours have been tinted already.
    pub tint: [u8; 4],
    /// What a click on it does.
    pub click: Option<Click>,
}

impl Widget {
    /// One that neither stretches nor takes clicks.
    pub fn new(name: impl Into<String>, rect: Rect, look: Look) -> Widget {
        Widget { name: name.into(), rect, stretches: false, look, tint: [u8::MAX; 4], click: None }
    }

    /// Whether it lies under a point in the screen's units.
    pub fn covers(&self, point: Vec2) -> bool {
        self.rect.contains(if self.stretches { point.with_x(self.rect.min.units().x) } else { point })
    }
}

/// What a [`Widget`] shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum Look {
    /// A plate. Its fill stands in for its `art`, a picture that is stretched over it.
    Panel { fill: Rgba, border: Option<Rgba>, art: String },
    /// Text in letters `size` units high, wrapped to the rectangle, shrunk if it does not fit, and moved by
    /// `offset`. `align` runs from left and bottom at 0 to right and top at 1.
    Label { text: Text, size: f32, color: Rgb, align: Vec2, offset: Point },
    /// A gauge that is filled from the left.
    Gauge { share: f32, color: Rgb },
    /// A stand-in's head, in its owner's colour.
    Portrait(Figure, Rgb),
    /// The stage from above, with the actors and the camera's footprint.
    Minimap,
    /// The place of the [`Dialogue`](crate::Dialogue)'s portrait.
    SpeakerPortrait,
    /// The place of its speaker's name.
    SpeakerName,
    /// The place of its text.
    Speech,
    /// The place of the frame's messages, before their offset.
    Messages,
}

/// What a click on a [`Widget`] does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Click {
    /// Presses one of its window's [`buttons`](crate::Window::buttons).
    Button(usize),
    /// Sends a command.
    Send(crate::Command),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_offset_keeps_its_size_through_16_bits() {
        let offset = Point::new(Vec2::new(0.002, -0.0015));
        assert_eq!(offset.0, [66, -49]);
        assert!(offset.units().abs_diff_eq(Vec2::new(0.002, -0.0015), 2e-5));
    }

    #[test]
    fn the_screen_fills_the_middle_of_a_wide_picture() {
        let canvas = Canvas { size: Vec2::new(1280.0, 720.0) };
        assert!(canvas.pixel(Vec2::ZERO).abs_diff_eq(Vec2::new(160.0, 720.0), 1e-3));
        assert!(canvas.units(Vec2::new(1120.0, 0.0)).abs_diff_eq(SCREEN, 1e-6));
    }
}
