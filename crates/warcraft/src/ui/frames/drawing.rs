//! From a script's frames to widgets, and what it has done to the stock frames to the HUD.

use super::places::Places;
use super::stock::{self, Stock};
use super::{DEEPEST, Frame, Tree, shows};
use crate::handle as h;
use crate::ui::element::Kind;
use crate::ui::layout::Place;
use crate::ui::{DISABLED_BRIGHTNESS, GOLD, layer};
use crate::world::World;
use glam::{Vec2, Vec4};
use scene::{Click, Command, Layer, Look, Point, Rect, SCREEN, Widget};
use std::sync::Arc;

/// Of all frames together, so that a snapshot can hold them.
const MOST_WIDGETS: usize = 4096;
const MOST_TEXT_BYTES: usize = 256 << 10;
/// A label has no opacity, so a text that fades is there until it is fainter than this.
const FAINTEST_TEXT: f32 = 0.2;
/// Art over most of the screen is usually a frame or a haze, so its stand-in lets the world show.
const LARGE_ART_OPACITY: f32 = 0.3;
const LARGEST_ICON: f32 = 0.12;
const TEXT_INSET: f32 = 0.004;

#[derive(Clone)]
pub struct Drawing {
    layer: Arc<Layer>,
    /// Stock frames that are hidden, or have moved from one place to another.
    changes: Vec<(&'static Stock, Option<[Place; 2]>)>,
    /// The shares of the picture's height between which the world is seen, if the script has changed them.
    band: Option<[f32; 2]>,
}

impl World {
    fn frames_drawing(&self) -> Arc<Drawing> {
        let letterboxed = self.interface.hidden.value;
        self.interface.frames.drawing((self.skin().race, letterboxed), |tree| {
            let mut painter = Painter {
                world: self,
                tree,
                places: Places::new(self, tree),
                letterboxed,
                widgets: Vec::new(),
                text_bytes: 0,
            };
            painter.paint(stock::GAME_UI, 1.0, 1);
            Drawing {
                changes: painter.changes(),
                band: painter.band(),
                layer: layer("frames", painter.widgets).into(),
            }
        })
    }

    pub fn world_band(&self) -> Option<[f32; 2]> {
        self.frames_drawing().band
    }

    /// Changes the stock layers as the script has their frames, and puts its own in front.
    pub(in crate::ui) fn apply_frames(&self, layers: &mut Vec<Arc<Layer>>) {
        let drawing = self.frames_drawing();
        for &(stock, change) in &drawing.changes {
            let Some(index) = layers.iter().position(|layer| layer.name == stock.layer) else { continue };
            let widgets = &mut Arc::make_mut(&mut layers[index]).widgets;
            let part = part(widgets, &stock.widget, change.is_some());
            for widget in &mut widgets[part] {
                widget.rect = change.map_or(out_of_sight(), |[from, to]| carry(widget.rect, from, to));
                widget.stretches &= change.is_some();
            }
            // Without these places, the client would draw messages and dialogue in its own.
            widgets
                .retain(|it| it.rect != out_of_sight() || matches!(it.look, Look::Messages | Look::Speech));
        }
        layers.extend(Some(drawing.layer.clone()).filter(|layer| !layer.widgets.is_empty()));
    }
}

fn out_of_sight() -> Rect {
    Rect::new(Vec2::NEG_ONE, Vec2::splat(-0.5))
}

/// The widget of a name, or all for no name. A button has its label with it, and a plate that moves all that lies on it.
fn part(widgets: &[Widget], name: &str, moves: bool) -> std::ops::Range<usize> {
    if name.is_empty() {
        return 0..widgets.len();
    }
    let Some(first) = widgets.iter().position(|widget| widget.name == name) else { return 0..0 };
    let base = &widgets[first];
    let rides = |it: &&Widget| {
        (moves || base.click.is_some())
            && base.rect.contains(it.rect.min.units().midpoint(it.rect.max.units()))
    };
    first..first + 1 + widgets[first + 1..].iter().take_while(rides).count()
}

fn carry(rect: Rect, from: Place, to: Place) -> Rect {
    let corner =
        |point: Point| to.min + (point.units() - from.min) * to.size / from.size.max(Vec2::splat(1e-4));
    Rect::new(corner(rect.min), corner(rect.max))
}

struct Painter<'a> {
    world: &'a World,
    tree: &'a Tree,
    places: Places<'a>,
    letterboxed: bool,
    widgets: Vec<Widget>,
    text_bytes: usize,
}

impl Painter<'_> {
    /// Parts come before the frames that hold them, which then carry them along.
    fn changes(&mut self) -> Vec<(&'static Stock, Option<[Place; 2]>)> {
        let mut changes = Vec::new();
        for (handle, stock) in stock::all().filter(|(_, stock)| !stock.layer.is_empty()) {
            let Some(frame) = self.tree.get(handle) else { continue };
            if self.tree.lineage(handle).take(DEEPEST).any(|(_, frame)| frame.hidden || frame.alpha == 0) {
                changes.push((stock, None));
            } else if (!frame.pins.is_empty() || frame.style.size != [None; 2])
                && let Some(from) = self.world.stock_place(stock.layer, &stock.widget)
                && let Some(to) = self.places.of(handle)
            {
                changes.push((stock, Some([from, to])));
            }
        }
        changes.reverse();
        changes
    }

    fn band(&mut self) -> Option<[f32; 2]> {
        let is_pinned = self.tree.get(stock::WORLD).is_some_and(|world| !world.pins.is_empty());
        let place = (is_pinned || self.tree.console_hidden && !self.letterboxed)
            .then(|| self.places.of(stock::WORLD))??;
        let [low, high] = [place.min.y, place.min.y + place.size.y].map(|y| (y / SCREEN.y).clamp(0.0, 1.0));
        (high - low > 0.05).then_some([low, high])
    }

    /// Back to front: a frame, and then its children by level.
    fn paint(&mut self, handle: h::Frame, opacity: f32, depth: usize) {
        let tree = self.tree;
        let Some(frame) = tree.get(handle).filter(|frame| shows(handle, frame, self.letterboxed)) else {
            return;
        };
        let opacity = opacity * f32::from(frame.alpha) / 255.0;
        if opacity == 0.0 || depth > DEEPEST || self.widgets.len() >= MOST_WIDGETS {
            return;
        }
        if frame.kind != Kind::Group
            && let Some(place) = self.places.of(handle).filter(|place| place.size.min_element() > 0.0)
        {
            self.paint_plate(handle, frame, place, opacity);
            self.paint_value(frame, place);
            if opacity >= FAINTEST_TEXT {
                self.paint_text(handle, frame, place);
            }
        }
        let mut children = frame.children.clone();
        // A button's label lies on its plate, whichever the file names first.
        children.sort_by_key(|&child| (tree.get(child).map(|child| child.level), frame.label == Some(child)));
        children.into_iter().for_each(|child| self.paint(child, opacity, depth + 1));
    }

    fn add(&mut self, frame: &Frame, place: Place, look: Look) -> &mut Widget {
        self.widgets.push_mut(Widget::new(&*frame.name, Rect::new(place.min, place.min + place.size), look))
    }

    fn paint_plate(&mut self, handle: h::Frame, frame: &Frame, place: Place, opacity: f32) {
        let takes_clicks = matches!(frame.kind, Kind::Button | Kind::CheckBox) && !frame.disabled;
        let has_art = frame.style.background.is_some() || frame.style.edge.is_some();
        if !takes_clicks && (!has_art || frame.kind == Kind::Bar) {
            return;
        }
        let mut look = match &frame.style.background {
            Some(art) if frame.style.edge.is_none() && self.is_icon(art, place) => {
                self.world.skin().icon(art)
            }
            _ => self.world.skin().panel(&frame.style),
        };
        let tint = Vec4::from(frame.tint) * Vec4::ONE.with_w(opacity);
        if let Look::Panel { fill, border, art } = &mut look {
            match self.color_of_art(art) {
                Some(color) => *fill = color,
                None if place.size.element_product() > SCREEN.element_product() / 2.0 => {
                    fill[3] *= LARGE_ART_OPACITY
                }
                None => {}
            }
            for color in border.iter_mut().chain([&mut *fill]) {
                *color = (Vec4::from(*color) * tint).into();
            }
            // A plate keeps clicks from the world, even if it cannot be seen.
            if fill[3] == 0.0 && border.is_none() && !takes_clicks {
                return;
            }
        }
        let widget = self.add(frame, place, look);
        widget.tint = tint.to_array().map(|channel| (channel * 255.0).round() as u8);
        widget.click = takes_clicks.then_some(Click::Send(Command::Button { window: handle.0, index: 0 }));
    }

    /// A small picture usually lies on a plate, and needs an edge to be told from it.
    fn is_icon(&self, art: &str, place: Place) -> bool {
        place.size.max_element() <= LARGEST_ICON && self.color_of_art(art).is_none()
    }

    /// Scripts make flat colours of the few textures whose names tell all about them.
    fn color_of_art(&self, path: &str) -> Option<scene::Rgba> {
        let file = path.rsplit(['\\', '/']).next()?.split('.').next()?.to_lowercase();
        if let Some(number) = file.strip_prefix("teamcolor").and_then(|number| number.parse().ok()) {
            let [red, green, blue] = self.world.players.rgb(h::PlayerColor(number));
            return Some([red, green, blue, 1.0]);
        }
        match file.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end_matches("_mask") {
            "black" => Some([0.0, 0.0, 0.0, 1.0]),
            "white" => Some([1.0; 4]),
            "blank" | "blank-background" | "transparent" | "empty" => Some([0.0; 4]),
            _ => None,
        }
    }

    fn paint_value(&mut self, frame: &Frame, place: Place) {
        let [least, greatest] = frame.range();
        let share = match frame.kind {
            Kind::Bar | Kind::Slider if least < greatest => {
                (f64::from(frame.value) - f64::from(least)) / (f64::from(greatest) - f64::from(least))
            }
            Kind::CheckBox if frame.checked => 1.0,
            _ => return,
        };
        let own = frame.style.background.as_deref().and_then(|art| self.color_of_art(art));
        let color = own.map_or(GOLD, |[red, green, blue, _]| [red, green, blue]);
        self.add(frame, place, Look::Gauge { share: share.clamp(0.0, 1.0) as f32, color });
    }

    fn paint_text(&mut self, handle: h::Frame, frame: &Frame, mut place: Place) {
        let owner = self.tree.get(frame.parent).filter(|parent| parent.label == Some(handle));
        let usual_align = match frame.kind {
            Kind::Text if owner.is_some() || frame.pins.is_empty() => [0.5, 0.5],
            Kind::Button => [0.5, 0.5],
            Kind::Text | Kind::TextArea => [0.0, 1.0],
            Kind::EditBox => [0.0, 0.5],
            _ => return,
        };
        let text = self.world.text(&frame.text);
        self.text_bytes +=
            text.spans.iter().map(|span| span.text.len() + size_of::<scene::Span>()).sum::<usize>();
        if text.is_blank() || self.text_bytes > MOST_TEXT_BYTES {
            return;
        }
        if matches!(frame.kind, Kind::TextArea | Kind::EditBox) {
            let inset = (place.size / 4.0).min(Vec2::splat(TEXT_INSET));
            place = Place { min: place.min + inset, size: place.size - 2.0 * inset };
        }
        let style = &frame.style;
        let align = [0, 1].map(|axis| hug(frame, axis).or(style.align[axis]).unwrap_or(usual_align[axis]));
        let is_disabled =
            owner.is_some_and(|button| button.disabled) || frame.disabled && frame.kind == Kind::Button;
        let brightness = if is_disabled { DISABLED_BRIGHTNESS } else { 1.0 };
        let look = Look::Label {
            text,
            size: style.font_size() * self.tree.scale_of(handle),
            color: style.color.unwrap_or([1.0; 3]).map(|channel| channel * brightness),
            align: align.into(),
            offset: Point::new(style.label_offset),
        };
        self.add(frame, place, look);
    }
}

/// A frame that takes its size from its text is larger than the letters, which keep to the side that is pinned.
fn hug(frame: &Frame, axis: usize) -> Option<f32> {
    let is_pinned = |side| frame.pins.iter().any(|pin| pin.own[axis] == side);
    match (is_pinned(0.0), is_pinned(1.0)) {
        _ if frame.kind != Kind::Text || frame.style.size[axis].is_some() || frame.pins.is_empty() => None,
        (true, true) => None,
        (true, false) => Some(0.0),
        (false, true) => Some(1.0),
        (false, false) => Some(0.5),
    }
}
