//! The windows that a player opens, and the layout of a script's dialogs.

pub mod allies;
pub mod dialog;
pub mod log;
pub mod menu;
pub mod quests;

use super::element::Kind;
use super::form::{Form, ROOT};
use crate::world::World;
use scene::{Click, Command, Reaction, Window, WindowFlags};

impl World {
    /// A window by its kind, or a page of one as `menu/help`. `alone` is whether no other human plays.
    pub fn stock_window(&self, name: &str, alone: bool) -> Option<Window> {
        if self.interface.control_off.value {
            return None;
        }
        match name.split_once('/').map_or((name, None), |(kind, page)| (kind, Some(page))) {
            ("menu", page) => menu::window(self, page, alone),
            ("quests", page) => quests::window(self, page),
            ("allies", None) => allies::window(self),
            ("log", None) => log::window(self),
            _ => None,
        }
    }
}

/// A window in the making.
struct Draft<'a> {
    form: Form<'a>,
    window: Window,
}

impl<'a> Draft<'a> {
    fn new(form: Form<'a>, name: &str, flags: WindowFlags) -> Draft<'a> {
        let mut window = Window::default();
        (window.name, window.flags) = (name.into(), flags);
        Draft { form, window }
    }

    /// Makes a frame the window's next button, if it is shown.
    fn button(&mut self, within: usize, name: &str, reaction: Reaction) {
        let Some(index) = self.form.find(within, name).filter(|&index| self.form.is_shown(index)) else {
            return;
        };
        self.form.nodes[index].click = Some(Click::Button(self.window.buttons.len()));
        self.window.buttons.push(self.form.text(index).clone());
        self.window.reactions.push(reaction);
    }

    /// The title is the first text that is shown.
    fn finish(mut self) -> Window {
        let form = &self.form;
        let is_title = |&index: &usize| form.nodes[index].kind == Kind::Text && form.is_shown(index);
        self.window.title =
            (0..form.nodes.len()).find(is_title).map(|it| form.text(it).clone()).unwrap_or_default();
        self.window.widgets = form.widgets_of(ROOT);
        self.window
    }
}

fn open(page: &str) -> Reaction {
    Reaction::Send(Command::Open(page.into()))
}
