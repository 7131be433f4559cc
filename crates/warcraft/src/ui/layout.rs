//! From anchors and sizes to places on the screen.

use super::element::Kind;
use super::form::{Form, ROOT};
use glam::Vec2;
use scene::{SCREEN, Text};

/// The room that a letter takes, in font sizes. It is generous, since the client chooses the font.
pub const LETTER: Vec2 = Vec2::new(0.6, 1.3);
pub const WHOLE_SCREEN: Place = Place { min: Vec2::ZERO, size: SCREEN };

#[derive(Clone, Copy)]
pub struct Place {
    pub min: Vec2,
    pub size: Vec2,
}

pub struct Layout<'a> {
    form: &'a Form<'a>,
    places: Vec<Option<Place>>,
}

impl<'a> Layout<'a> {
    pub fn new(form: &'a Form<'a>) -> Layout<'a> {
        let mut places = vec![None; form.nodes.len()];
        places[ROOT] = Some(WHOLE_SCREEN);
        Layout { form, places }
    }

    pub fn place(&mut self, index: usize) -> Place {
        if let Some(place) = self.places[index] {
            return place;
        }
        // Anchors that lead back here find the screen.
        self.places[index] = Some(WHOLE_SCREEN);
        let place = self.solve(index);
        self.places[index] = Some(place);
        place
    }

    fn solve(&mut self, index: usize) -> Place {
        let node = &self.form.nodes[index];
        let place = self.place(node.parent);
        if node.style.fills_parent {
            return place;
        }
        let mut pins = Vec::new();
        for anchor in &node.style.anchors {
            let target = anchor.target.as_ref().map_or(node.parent, |name| self.nearest(node.parent, name));
            let target = self.place(target);
            pins.push((anchor.own, target.min + target.size * anchor.theirs + anchor.offset));
        }
        fit(&pins, place, |axis, width| {
            let natural = || text_extent(&node.text, node.style.font_size(), axis, width);
            node.style.size[axis].or_else(|| (node.kind == Kind::Text).then(natural))
        })
    }

    /// Copies of a template share names, so the closest relative counts. A frame that is not in the form,
    /// such as `ConsoleUI`, is taken for the screen.
    fn nearest(&self, mut within: usize, name: &str) -> usize {
        loop {
            match self.form.find(within, name) {
                Some(found) => return found,
                None if within == ROOT => return ROOT,
                None => within = self.form.nodes[within].parent,
            }
        }
    }
}

/// The place of a frame whose points are pinned to points of the screen. `size` gives its own size on an axis,
/// knowing its width. Where neither says, it lies as `place` does.
pub fn fit(pins: &[(Vec2, Vec2)], mut place: Place, size: impl Fn(usize, f32) -> Option<f32>) -> Place {
    for axis in 0..2 {
        let pin = |share| pins.iter().rfind(|(own, _)| own[axis] == share).map(|(_, at)| at[axis]);
        let size = size(axis, place.size.x).unwrap_or(place.size[axis]);
        let middle = pin(0.5).unwrap_or(place.min[axis] + place.size[axis] / 2.0);
        (place.min[axis], place.size[axis]) = match (pin(0.0), pin(1.0)) {
            (Some(low), Some(high)) => (low, (high - low).max(0.0)),
            (Some(low), None) => (low, size),
            (None, Some(high)) => (high - size, size),
            (None, None) => (middle - size / 2.0, size),
        };
    }
    place
}

/// The width of a text's longest line, or its height when wrapped to `width`.
pub fn text_extent(text: &Text, font_size: f32, axis: usize, width: f32) -> f32 {
    let (letter, text) = (LETTER * font_size, text.to_string());
    let lines = text.split('\n').map(|line| line.chars().count() as f32 * letter.x);
    // A line that gave the frame its width fits, however the numbers have been rounded since.
    let rows = |line: f32| (line / width.max(letter.x) - 1e-3).ceil().max(1.0);
    match axis {
        0 => lines.fold(0.0, f32::max).min(SCREEN.x),
        _ => lines.map(rows).sum::<f32>() * letter.y,
    }
}
