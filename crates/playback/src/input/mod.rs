//! The player's gestures, from pointer and key events to commands.

mod event;
mod groups;
mod hud;
mod keyboard;
mod minimap;
mod picking;
mod pointer;
mod scrolling;
mod selection;

pub use event::{Arrow, Button, Input, KeyCode, Modifiers};

use crate::Client;
use groups::Groups;
use pointer::Drag;
use scene::{Canvas, Frame, Stage, Vec2, Window};
use std::collections::BTreeSet;
use std::time::Duration;

/// What the pointer moves over, apart from the client's frame.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    /// The picture, whose pixels the pointer's position counts.
    pub canvas: Canvas,
    /// The ground that is clicked.
    pub stage: &'a Stage,
    /// Finds the button under a pixel in a window that has no widgets, which only its renderer lays out.
    pub plain_button_at: &'a dyn Fn(&Window, Vec2) -> Option<usize>,
}

/// Turns one viewer's pointer and keys into what its [`Client`] sends.
///
/// The top modal window takes every click and key. Without control, only Esc, F10 and a window's own
/// buttons work. Either state cancels the drag, the scrolling and the line of chat in progress.
#[derive(Debug, Default)]
pub struct Controls {
    /// Nothing while it is outside the picture.
    pointer: Option<Vec2>,
    /// Not until [`Input::Focus`] says so.
    focused: bool,
    drag: Option<Drag>,
    arrows: BTreeSet<Arrow>,
    groups: Groups,
    chat: Option<String>,
}

impl Controls {
    /// Takes the next thing that the player does.
    pub fn take(&mut self, input: Input, surface: Surface, client: &mut Client) {
        self.cancel_unless_playing(client);
        match input {
            Input::PointerAt(pixel) => self.move_pointer(pixel, surface, client),
            Input::PointerGone => self.pointer = None,
            Input::ButtonDown(button) => self.press_button(button, surface, client),
            Input::ButtonUp(button, modifiers) => self.release_button(button, modifiers, surface, client),
            Input::KeyDown(key, modifiers) => self.press_key(key, modifiers, client),
            Input::KeyUp(KeyCode::Arrow(arrow)) => _ = self.arrows.remove(&arrow),
            Input::KeyUp(_) => {}
            Input::Text(text) => self.type_text(&text),
            Input::Focus(true) => self.focused = true,
            Input::Focus(false) => {
                // The releases will go to another window.
                (self.focused, self.drag) = (false, None);
                self.arrows.clear();
            }
        }
    }

    /// Lets real time pass, in which the camera scrolls. Call it for every picture.
    pub fn advance(&mut self, elapsed: Duration, canvas: Canvas, client: &mut Client) {
        self.cancel_unless_playing(client);
        self.groups.advance(elapsed);
        let Some(frame) = playing(client) else { return };
        let heading = self.heading(frame, canvas);
        if heading != Vec2::ZERO && !elapsed.is_zero() {
            client.move_camera(scrolling::scrolled(&frame.camera, heading, elapsed));
        }
    }

    /// Forgets the control groups and all that is in progress, for a scene that starts afresh.
    pub fn reset(&mut self) {
        *self = Controls { pointer: self.pointer, focused: self.focused, ..Controls::default() };
    }

    /// Whether the camera moves with no further input.
    pub fn is_scrolling(&self, canvas: Canvas, client: &Client) -> bool {
        playing(client).is_some_and(|frame| self.heading(frame, canvas) != Vec2::ZERO)
    }

    /// The pixels of the marquee's fixed and moving corners, while one is dragged.
    pub fn marquee(&self, canvas: Canvas, client: &Client) -> Option<[Vec2; 2]> {
        let Some(Drag::Marquee { from, to }) = self.drag else { return None };
        Some(hud::marquee(playing(client)?, canvas, from, to))
    }

    /// The actor that a click would select.
    pub fn hovered(&self, canvas: Canvas, client: &Client) -> Option<u32> {
        let frame = playing(client).filter(|_| matches!(self.drag, None | Some(Drag::Pick { .. })))?;
        let pixel = self.pointer.filter(|&pixel| hud::shows_world(frame, canvas, pixel))?;
        picking::actor_at(frame, canvas, pixel).map(|actor| actor.id)
    }

    /// The line of chat that is being typed.
    pub fn chat(&self, client: &Client) -> Option<&str> {
        playing(client).and(self.chat.as_deref())
    }

    fn heading(&self, frame: &Frame, canvas: Canvas) -> Vec2 {
        let is_on_button = |pixel| hud::click_at(hud::widgets(frame), canvas, pixel).is_some();
        let pointer =
            self.pointer.filter(|&pixel| self.focused && self.drag.is_none() && !is_on_button(pixel));
        scrolling::heading(&self.arrows, pointer, canvas)
    }

    fn cancel_unless_playing(&mut self, client: &Client) {
        if playing(client).is_none() {
            self.drag.take_if(|drag| !matches!(drag, Drag::WindowButton { .. }));
            self.arrows.clear();
            self.chat = None;
        }
    }
}

/// The client's frame, if input may reach the HUD and the world.
fn playing(client: &Client) -> Option<&Frame> {
    client.frame().filter(|frame| frame.control && !client.is_blocked())
}
