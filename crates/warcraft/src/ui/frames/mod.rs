//! The frames that a script makes and changes: a tree that grows from the [`stock`] frames by copies of
//! [`templates`]. Its [`places`] and its [`drawing`] are worked out when they are asked for.

mod drawing;
mod making;
mod places;
mod stock;
mod templates;

pub use stock::origin_frame;
pub use templates::Templates;

use super::drawn::Drawn;
use super::element::{Kind, Style};
use crate::handle as h;
use crate::world::signals::Signal;
use glam::Vec2;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The drawing depends on the skin's race, and on whether the letterbox is up.
pub type Frames = Drawn<Tree, (usize, bool), drawing::Drawing>;

/// The numbers of the script's `FRAMEEVENT_` constants.
pub mod event {
    use crate::handle::FrameEvent;

    pub const CLICK: FrameEvent = FrameEvent(1);
    pub const MOUSE_UP: FrameEvent = FrameEvent(4);
    pub const CHECKED: FrameEvent = FrameEvent(7);
    pub const UNCHECKED: FrameEvent = FrameEvent(8);
    pub const TEXT_CHANGED: FrameEvent = FrameEvent(9);
    pub const VALUE_CHANGED: FrameEvent = FrameEvent(13);
    pub const DIALOG_CANCEL: FrameEvent = FrameEvent(14);
    pub const DIALOG_ACCEPT: FrameEvent = FrameEvent(15);
}

/// What a frame counts for against the limit on objects.
const WEIGHT: usize = 64;
/// Frames under more parents than this are not shown.
const DEEPEST: usize = 64;

#[derive(Clone)]
pub struct Frame {
    pub name: Arc<str>,
    pub context: i32,
    pub kind: Kind,
    pub style: Style,
    pub parent: h::Frame,
    pub children: Vec<h::Frame>,
    pub pins: Vec<Pin>,
    /// Whether it lies on its parent while it has no pins, as the parts of a template do.
    pub rests_on_parent: bool,
    pub hidden: bool,
    /// Shown only under the pointer, or while its button is pushed or disabled.
    pub dormant: bool,
    pub disabled: bool,
    pub checked: bool,
    /// Among its siblings, the higher lies in front.
    pub level: i32,
    pub alpha: u8,
    pub scale: f32,
    /// What its art is multiplied by.
    pub tint: scene::Rgba,
    /// As the script gave it.
    pub text: Arc<str>,
    pub text_limit: i32,
    /// The child that holds a button's text.
    pub label: Option<h::Frame>,
    /// The dialog that a click on it answers, and how.
    pub answer: Option<(h::Frame, h::FrameEvent)>,
    pub value: f32,
}

impl Frame {
    fn new(name: &str, kind: Kind, parent: h::Frame) -> Frame {
        Frame {
            name: name.into(),
            context: 0,
            kind,
            style: Style::default(),
            parent,
            children: Vec::new(),
            pins: Vec::new(),
            rests_on_parent: false,
            hidden: false,
            dormant: false,
            disabled: false,
            checked: false,
            level: 0,
            alpha: u8::MAX,
            scale: 1.0,
            tint: [1.0; 4],
            text: Arc::default(),
            text_limit: 256,
            label: None,
            answer: None,
            value: 0.0,
        }
    }

    /// The least and the greatest value of a bar or a slider.
    pub fn range(&self) -> [f32; 2] {
        let [least, greatest] = self.style.range;
        [least.unwrap_or(0.0), greatest.unwrap_or(100.0)]
    }

    pub fn pin(&mut self, pin: Pin) {
        self.pins.retain(|other| other.own != pin.own);
        self.pins.push(pin);
    }

    pub fn cover(&mut self, target: h::Frame) {
        let corner = |point| Pin { own: point, target: Some(target), theirs: point, offset: Vec2::ZERO };
        self.pins = vec![corner(Vec2::ZERO), corner(Vec2::ONE)];
    }
}

/// Holds a point of a frame to a point of another. Points run from 0 at the left and bottom to 1.
#[derive(Clone, Copy)]
pub struct Pin {
    pub own: Vec2,
    /// The screen, if absent.
    pub target: Option<h::Frame>,
    pub theirs: Vec2,
    pub offset: Vec2,
}

#[derive(Clone)]
pub struct Tree {
    frames: BTreeMap<h::Frame, Arc<Frame>>,
    /// The latest frame of each name and context. A name stays when its frames have gone.
    names: BTreeMap<Arc<str>, BTreeMap<i32, h::Frame>>,
    /// The names of the stock frames that we lack, and have made up.
    stand_ins: BTreeSet<Arc<str>>,
    /// Whether the console is put away, which gives the world the whole picture.
    console_hidden: bool,
}

impl Default for Tree {
    fn default() -> Tree {
        stock::TREE.clone()
    }
}

impl Tree {
    pub fn weight(&self) -> usize {
        WEIGHT * self.frames.len() + WEIGHT / 8 * self.names.len()
    }

    pub fn get(&self, handle: h::Frame) -> Option<&Frame> {
        self.frames.get(&handle).map(Arc::as_ref)
    }

    pub fn get_mut(&mut self, handle: h::Frame) -> Option<&mut Frame> {
        self.frames.get_mut(&handle).map(Arc::make_mut)
    }

    pub fn change(&mut self, handle: h::Frame, change: impl FnOnce(&mut Frame)) {
        self.get_mut(handle).map(change);
    }

    pub fn named(&self, name: &str, context: i32) -> Option<h::Frame> {
        self.names.get(name)?.get(&context).copied()
    }

    fn insert(&mut self, handle: h::Frame, frame: Frame) {
        self.change(frame.parent, |parent| parent.children.push(handle));
        if !frame.name.is_empty() {
            self.names.entry(frame.name.clone()).or_default().insert(frame.context, handle);
        }
        self.frames.insert(handle, frame.into());
    }

    /// Takes its children with it. The stock frames stay.
    pub fn destroy(&mut self, handle: h::Frame) {
        if stock::is_stock(handle) {
            return;
        }
        self.leave_parent(handle);
        let mut doomed = vec![handle];
        while let Some(handle) = doomed.pop() {
            if stock::is_stock(handle) {
                self.set_parent(handle, stock::GAME_UI);
            } else if let Some(frame) = self.frames.remove(&handle) {
                doomed.extend(&frame.children);
                if self.named(&frame.name, frame.context) == Some(handle) {
                    self.names.entry(frame.name.clone()).or_default().remove(&frame.context);
                }
            }
        }
    }

    /// Refuses a parent that is inside the frame.
    pub fn set_parent(&mut self, handle: h::Frame, parent: h::Frame) {
        let is_loop = self.lineage(parent).any(|(ancestor, _)| ancestor == handle);
        if is_loop || self.get(parent).is_none() || self.get(handle).is_none() {
            return;
        }
        self.leave_parent(handle);
        self.change(handle, |frame| frame.parent = parent);
        self.change(parent, |parent| parent.children.push(handle));
    }

    fn leave_parent(&mut self, handle: h::Frame) {
        if let Some(parent) = self.get(handle).map(|frame| frame.parent).and_then(|it| self.get_mut(it)) {
            parent.children.retain(|&child| child != handle);
        }
    }

    /// A frame, its parent, and so on.
    pub fn lineage(&self, handle: h::Frame) -> impl Iterator<Item = (h::Frame, &Frame)> {
        let entry = |handle| Some((handle, self.get(handle)?));
        std::iter::successors(entry(handle), move |(_, frame)| entry(frame.parent))
    }

    pub fn is_visible(&self, handle: h::Frame, letterboxed: bool) -> bool {
        let shown =
            self.lineage(handle).take(DEEPEST).take_while(|&(it, frame)| shows(it, frame, letterboxed));
        shown.last().is_some_and(|(top, _)| top == stock::GAME_UI)
    }

    /// The frame that holds another's text.
    pub fn label_of(&self, handle: h::Frame) -> h::Frame {
        self.get(handle).and_then(|frame| frame.label).unwrap_or(handle)
    }

    /// The events of a click, which may have been made with the mouse.
    pub fn click(&mut self, handle: h::Frame, by_mouse: bool) -> Vec<Signal> {
        let Some(frame) = self.get_mut(handle).filter(|frame| !frame.disabled) else { return Vec::new() };
        let mut events = match frame.kind {
            Kind::CheckBox => {
                frame.checked ^= true;
                vec![(handle, if frame.checked { event::CHECKED } else { event::UNCHECKED })]
            }
            Kind::Button | Kind::Text => vec![(handle, event::CLICK)],
            _ => return Vec::new(),
        };
        events.extend(by_mouse.then_some((handle, event::MOUSE_UP)).into_iter().chain(frame.answer));
        let signal = |(frame, event)| Signal::Frame { frame, event, value: 0.0, text: Arc::default() };
        events.into_iter().map(signal).collect()
    }
}

/// Whether a frame is shown where its parent is.
fn shows(handle: h::Frame, frame: &Frame, letterboxed: bool) -> bool {
    !frame.hidden && !frame.dormant && stock::belongs(handle, letterboxed)
}
