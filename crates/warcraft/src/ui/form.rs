//! Frames that are put together and filled in at run time, and then become widgets.

use super::DISABLED_BRIGHTNESS;
use super::element::{Element, Kind, Style, TOP_LEFT};
use super::layout::Layout;
use super::skin::Skin;
use super::sources::Screen;
use crate::markup;
use glam::Vec2;
use scene::{Click, Look, Point, Rect, Text, Widget};
use warcraft_files::Strings;

/// The index of the node that stands for the whole screen.
pub const ROOT: usize = 0;
/// Any more are left out.
pub const MOST_NODES: usize = 1024;

#[derive(Default)]
pub struct Node {
    pub name: String,
    pub kind: Kind,
    pub style: Style,
    pub parent: usize,
    pub children: Vec<usize>,
    pub hidden: bool,
    pub text: Text,
    /// Takes the place of what its kind would draw.
    pub look: Option<Look>,
    pub click: Option<Click>,
}

pub struct Form<'a> {
    pub nodes: Vec<Node>,
    screen: &'a Screen,
    skin: Skin<'a>,
    map_strings: &'a Strings,
}

impl<'a> Form<'a> {
    pub fn new(screen: &'a Screen, skin: Skin<'a>, map_strings: &'a Strings) -> Form<'a> {
        Form { nodes: vec![Node::default()], screen, skin, map_strings }
    }

    /// Makes a copy of one of the screen's outermost frames.
    pub fn add(&mut self, name: &str, parent: usize) -> Option<usize> {
        self.add_element(self.screen.frames.iter().find(|frame| frame.name == name)?, parent)
    }

    /// Adds a copy as a row of a list, which runs down from the parent's top.
    pub fn add_row(&mut self, name: &str, parent: usize, row: usize) -> Option<usize> {
        let node = self.add(name, parent)?;
        let height = self.size(node).y;
        self.nodes[node].style.pin(TOP_LEFT, Vec2::new(0.0, -height * row as f32));
        Some(node)
    }

    fn add_element(&mut self, element: &Element, parent: usize) -> Option<usize> {
        let index = Some(self.nodes.len()).filter(|&index| index < MOST_NODES)?;
        let Element { name, kind, style, children } = element;
        let text = style.text.as_deref().map(|key| self.wording(key)).unwrap_or_default();
        let node = Node { name: name.clone(), kind: *kind, style: style.clone(), text, ..Node::default() };
        self.nodes.push(Node { parent, ..node });
        self.nodes[parent].children.push(index);
        for child in children {
            if *kind != Kind::Button {
                self.add_element(child, index);
            } else if style.backdrop_child.as_ref() == Some(&child.name) {
                let (own, plate) = (&mut self.nodes[index].style, child.style.clone());
                own.pieced = plate.pieced;
                (own.background, own.edge, own.decorated) = (plate.background, plate.edge, plate.decorated);
            } else if child.kind != Kind::Plate {
                // A button's other plates are for when it is pushed or disabled.
                self.add_element(child, index);
            }
        }
        let label = self.label_of(index);
        if label != index {
            self.nodes[label].style.fills_parent |= self.nodes[label].style.anchors.is_empty();
            if style.text.is_some() {
                self.nodes[label].text = std::mem::take(&mut self.nodes[index].text);
            }
        }
        Some(index)
    }

    /// The text of a `StringList` key; anything else is its own text.
    pub fn wording(&self, key: &str) -> Text {
        let listed = self.skin.reworded(key).or(self.screen.strings.get(key).map(String::as_str));
        markup::parse(self.map_strings.resolve(listed.unwrap_or(key)))
    }

    /// The first frame of a name in `within`, which may be that frame itself.
    pub fn find(&self, within: usize, name: &str) -> Option<usize> {
        let node = &self.nodes[within];
        if node.name == name {
            Some(within)
        } else {
            node.children.iter().find_map(|&child| self.find(child, name))
        }
    }

    pub fn edit(&mut self, within: usize, name: &str, change: impl FnOnce(&mut Node)) {
        if let Some(index) = self.find(within, name) {
            change(&mut self.nodes[index]);
        }
    }

    /// Sets the text of a frame, or of a button's label.
    pub fn write(&mut self, within: usize, name: &str, text: Text) {
        if let Some(label) = self.find(within, name).map(|index| self.label_of(index)) {
            self.nodes[label].text = text;
        }
    }

    pub fn text(&self, index: usize) -> &Text {
        &self.nodes[self.label_of(index)].text
    }

    /// The child that holds a button's text; any other frame holds its own.
    pub fn label_of(&self, index: usize) -> usize {
        let node = &self.nodes[index];
        let is_label = |&&child: &&usize| node.style.label_child.as_ref() == Some(&self.nodes[child].name);
        *node.children.iter().rfind(is_label).unwrap_or(&index)
    }

    /// Moves a frame under one that is not inside it.
    pub fn reparent(&mut self, index: usize, parent: usize) {
        let old = std::mem::replace(&mut self.nodes[index].parent, parent);
        self.nodes[old].children.retain(|&child| child != index);
        self.nodes[parent].children.push(index);
    }

    pub fn is_shown(&self, index: usize) -> bool {
        index == ROOT || !self.nodes[index].hidden && self.is_shown(self.nodes[index].parent)
    }

    pub fn size(&self, index: usize) -> Vec2 {
        Layout::new(self).place(index).size
    }

    /// How many copies of an outermost frame fit in a list, and at least one.
    pub fn rows_in(&self, list: usize, name: &str) -> usize {
        let row =
            self.screen.frames.iter().find(|frame| frame.name == name).and_then(|row| row.style.size[1]);
        row.map_or(1, |height| (self.size(list).y / height + 0.01) as usize).clamp(1, MOST_NODES)
    }

    /// Back to front: each frame, and then its children.
    pub fn widgets_of(&self, top: usize) -> Vec<Widget> {
        let (mut layout, mut widgets, mut waiting) = (Layout::new(self), Vec::new(), vec![top]);
        while let Some(index) = waiting.pop() {
            let node = &self.nodes[index];
            if node.hidden {
                continue;
            }
            waiting.extend(node.children.iter().rev());
            if let Some(look) = node.look.clone().or_else(|| self.look(node)) {
                let place = layout.place(index);
                let mut widget = Widget::new(&node.name, Rect::new(place.min, place.min + place.size), look);
                widget.click.clone_from(&node.click);
                widgets.push(widget);
            }
        }
        widgets
    }

    fn look(&self, node: &Node) -> Option<Look> {
        let style = &node.style;
        let usual_align = match node.kind {
            Kind::Group | Kind::CheckBox | Kind::EditBox | Kind::Slider | Kind::Bar => return None,
            Kind::Plate if style.background.is_none() && style.edge.is_none() => return None,
            Kind::Plate | Kind::Button => return Some(self.skin.panel(style)),
            Kind::Text => [0.5, 0.5],
            Kind::TextArea => TOP_LEFT.to_array(),
        };
        let parent = &self.nodes[node.parent];
        let is_idle = parent.kind == Kind::Button && parent.click.is_none();
        let brightness = if is_idle { DISABLED_BRIGHTNESS } else { 1.0 };
        Some(Look::Label {
            text: node.text.clone(),
            size: style.font_size(),
            color: style.color.unwrap_or([1.0; 3]).map(|channel| channel * brightness),
            align: Vec2::from([0, 1].map(|axis| style.align[axis].unwrap_or(usual_align[axis]))),
            offset: Point::new(style.label_offset),
        })
    }
}
