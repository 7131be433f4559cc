//! From a template to frames in the tree.

use super::templates::{kind_by_name, plain, stand_in};
use super::{Frame, Pin, event, stock};
use crate::handle as h;
use crate::ui::element::{Anchor, Element, Kind};
use crate::world::World;
use crate::world::dressing::short;
use std::collections::BTreeMap;
use std::sync::Arc;

const MOST_FRAMES: usize = 32_768;
const FRAME_STEPS: usize = 200;
/// In bytes.
const LONGEST_TEXT: usize = 4096;
const STAND_INS: &str = "the game's own frames and frame templates, which get plain stand-ins";

impl World {
    pub fn load_frame_definitions(&mut self, contents: &str) -> bool {
        let mut steps = 0;
        let loaded = Arc::make_mut(&mut self.interface.templates).load(&self.level, contents, &mut steps);
        self.spend(steps);
        loaded
    }

    /// A copy of the template of its name.
    pub fn make_frame(&mut self, name: &str, parent: h::Frame, context: i32) -> h::Frame {
        let Some(element) = self.template(name, || plain(kind_by_name(name), true)) else {
            return h::Frame(0);
        };
        self.plant(&element, name, element.kind, parent, context)
    }

    /// `kind` is a type such as `BACKDROP`. There need not be a template.
    pub fn make_frame_of_kind(
        &mut self,
        kind: &str,
        name: &str,
        template: &str,
        parent: h::Frame,
        context: i32,
    ) -> h::Frame {
        let kind = kind.to_ascii_uppercase();
        let element = self.template(template, || stand_in(&kind)).unwrap_or_default();
        self.plant(&element, name, Kind::named(&kind), parent, context)
    }

    /// A name that is neither the map's nor the script's is taken for one of the game's.
    pub fn find_frame(&mut self, name: &str, context: i32) -> h::Frame {
        let (name, tree) = (short(name), &self.interface.frames);
        if let Some(frame) = tree.named(name, context) {
            return frame;
        }
        let is_known = tree.names.contains_key(name) && !tree.stand_ins.contains(name);
        if is_known || name.is_empty() || self.interface.templates.defines(name) {
            return h::Frame(0);
        }
        self.note_gap(STAND_INS);
        let handle = self.plant(&Element::default(), name, Kind::Group, stock::CONSOLE, context);
        let tree = self.interface.frames.edit();
        if let Some(frame) = tree.get_mut(handle) {
            frame.rests_on_parent = true;
            tree.stand_ins.insert(name.into());
        }
        handle
    }

    fn template(&mut self, name: &str, stand_in: impl FnOnce() -> Element) -> Option<Arc<Element>> {
        if name.is_empty() {
            return None;
        } else if !self.interface.templates.defines(name) {
            self.note_gap(STAND_INS);
            self.spend(FRAME_STEPS);
            return Some(stand_in().into());
        }
        let mut steps = 0;
        let element = Arc::make_mut(&mut self.interface.templates).build(name, &mut steps);
        self.spend(steps);
        element
    }

    fn plant(&mut self, top: &Element, name: &str, kind: Kind, parent: h::Frame, context: i32) -> h::Frame {
        let count = top.count();
        self.spend(count * FRAME_STEPS);
        self.grow(count * super::WEIGHT);
        if self.interface.frames.frames.len() + count > MOST_FRAMES {
            return h::Frame(0);
        }
        let parent = self.interface.frames.get(parent).map_or(stock::GAME_UI, |_| parent);
        let (mut made, mut waiting) = (Vec::new(), vec![(top, parent)]);
        while let Some((element, parent)) = waiting.pop() {
            let (name, kind) =
                if made.is_empty() { (name, kind) } else { (element.name.as_str(), element.kind) };
            let text = element.style.text.as_deref().map_or("", |key| self.interface.templates.wording(key));
            let frame = Frame {
                context,
                style: element.style.looks(),
                text: text[..text.floor_char_boundary(LONGEST_TEXT)].into(),
                rests_on_parent: !made.is_empty(),
                ..Frame::new(short(name), kind, parent)
            };
            let handle = self.new_handle();
            self.interface.frames.edit().insert(handle, frame);
            waiting.extend(element.children.iter().rev().map(|child| (child, handle)));
            made.push((handle, element, parent));
        }
        // Parts name each other, and may do so before they come.
        let parts: BTreeMap<_, _> =
            made.iter().map(|&(handle, part, _)| (part.name.as_str(), handle)).collect();
        for &(handle, element, parent) in &made {
            self.connect(handle, element, parent, &parts);
        }
        made[0].0
    }

    fn connect(
        &mut self,
        handle: h::Frame,
        element: &Element,
        parent: h::Frame,
        parts: &BTreeMap<&str, h::Frame>,
    ) {
        let (tree, style) = (self.interface.frames.edit(), &element.style);
        let Some(mut frame) = tree.get(handle).cloned() else { return };
        // Copies of one template inside another share names, so the closest relative counts.
        let find = |name: &String| {
            let siblings =
                tree.get(parent).filter(|_| frame.rests_on_parent).map_or(&[][..], |it| &it.children);
            let mut near = frame.children.iter().chain([&parent]).chain(siblings).copied();
            near.find(|&it| tree.get(it).is_some_and(|it| *it.name == **name))
                .or_else(|| parts.get(name.as_str()).copied())
        };
        let pin = |anchor: &Anchor| {
            let anywhere = |name| find(name).or(tree.named(name, frame.context)).or(tree.named(name, 0));
            let target = anchor.target.as_ref().map_or(Some(parent), anywhere);
            Pin { own: anchor.own, target, theirs: anchor.theirs, offset: anchor.offset }
        };
        let pins = style.anchors.iter().map(pin).collect();
        let dormant: Vec<_> = style.dormant_children.iter().flatten().filter_map(find).collect();
        let answers = style.answer_children.each_ref().map(|name| name.as_ref().and_then(find));
        (frame.label, frame.pins) = (style.label_child.as_ref().and_then(find), pins);
        if style.fills_parent {
            frame.cover(parent);
        }
        if let Some(label) = frame.label.and_then(|it| tree.get_mut(it)).filter(|_| !frame.text.is_empty()) {
            label.text = std::mem::take(&mut frame.text);
        }
        frame.value = style.initial_value.unwrap_or(frame.range()[0]);
        tree.frames.insert(handle, frame.into());
        for part in dormant {
            tree.change(part, |part| part.dormant = true);
        }
        for (button, event) in answers.into_iter().zip([event::DIALOG_ACCEPT, event::DIALOG_CANCEL]) {
            tree.change(button.unwrap_or_default(), |button| button.answer = Some((handle, event)));
        }
    }
}
