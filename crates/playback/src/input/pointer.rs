//! Clicks and drags.

use super::{Button, Controls, Modifiers, Surface, hud, minimap, picking, playing, selection};
use crate::Client;
use scene::{Click, Command, Frame, Vec2, Vec3};

/// In pixels. A shorter drag is a click by an unsteady hand.
const SHORTEST_MARQUEE: f32 = 5.0;

/// What a button that is down has taken hold of.
#[derive(Debug, PartialEq)]
pub enum Drag {
    /// A place in the world, until the pointer moves off it.
    Pick {
        from: Vec2,
    },
    /// `to` is the pointer, which may be where the marquee cannot follow.
    Marquee {
        from: Vec2,
        to: Vec2,
    },
    Ground(Vec3),
    Minimap,
    HudButton(Click),
    WindowButton {
        window: (u32, String),
        click: Click,
    },
}

impl Drag {
    fn button(&self) -> Button {
        if matches!(self, Drag::Ground(_)) { Button::Middle } else { Button::Left }
    }
}

impl Controls {
    pub(super) fn move_pointer(&mut self, pixel: Vec2, surface: Surface, client: &mut Client) {
        self.pointer = Some(pixel);
        let Some(frame) = playing(client) else { return };
        let target = match &mut self.drag {
            Some(Drag::Pick { from }) if from.distance(pixel) >= SHORTEST_MARQUEE => {
                self.drag = Some(Drag::Marquee { from: *from, to: pixel });
                None
            }
            Some(Drag::Marquee { to, .. }) => {
                *to = pixel;
                None
            }
            // On the level of the place held, so that hills passing under the pointer do not shake the view.
            Some(Drag::Ground(held)) => picking::level_at(&frame.camera, surface.canvas, pixel, held.z)
                .map(|under| (frame.camera.target + *held - under).truncate()),
            Some(Drag::Minimap) => minimap::place_at(frame, surface, pixel),
            _ => None,
        };
        if let Some(target) = target {
            client.move_camera(target);
        }
    }

    pub(super) fn press_button(&mut self, button: Button, surface: Surface, client: &mut Client) {
        // A second button does not interrupt a drag. The same one again means that its release was lost.
        self.drag.take_if(|drag| drag.button() == button);
        let Some(pixel) = self.pointer.filter(|_| self.drag.is_none()) else { return };
        if let Some(drag) = window_button_at(client, surface, pixel) {
            self.drag = (button == Button::Left).then_some(drag);
            return;
        }
        let Some(frame) = playing(client) else { return };
        let in_world = hud::shows_world(frame, surface.canvas, pixel);
        match button {
            Button::Left if in_world => self.drag = Some(Drag::Pick { from: pixel }),
            Button::Left if hud::is_minimap(frame, surface.canvas, pixel) => {
                self.drag = Some(Drag::Minimap);
                self.move_pointer(pixel, surface, client);
            }
            Button::Left => self.drag = hud_button_at(frame, surface, pixel),
            Button::Middle if in_world => {
                self.drag = picking::ground_at(&frame.camera, surface, pixel).map(Drag::Ground);
            }
            Button::Middle => {}
            Button::Right => {
                if let Some(order) = smart_order(frame, surface, pixel) {
                    client.send(order);
                }
            }
        }
    }

    pub(super) fn release_button(
        &mut self,
        button: Button,
        modifiers: Modifiers,
        surface: Surface,
        client: &mut Client,
    ) {
        let Some(drag) = self.drag.take_if(|drag| drag.button() == button) else { return };
        let Some(frame) = client.frame() else { return };
        let canvas = surface.canvas;
        let select = |picked: &[_]| {
            selection::after_picking(frame, picked, modifiers.shift).map(Command::Select).map(Click::Send)
        };
        let is_still_over = |under: Option<Drag>| under.as_ref() == Some(&drag);
        let click = match &drag {
            Drag::Pick { from } => select(picking::actor_at(frame, canvas, *from).as_slice()),
            Drag::Marquee { from, to } => {
                select(&picking::actors_in(frame, canvas, hud::marquee(frame, canvas, *from, *to)))
            }
            Drag::HudButton(click @ Click::Send(_)) => {
                is_still_over(self.pointer.and_then(|pixel| hud_button_at(frame, surface, pixel)))
                    .then(|| click.clone())
            }
            Drag::WindowButton { click, .. } => {
                is_still_over(self.pointer.and_then(|pixel| window_button_at(client, surface, pixel)))
                    .then(|| click.clone())
            }
            _ => None,
        };
        match click {
            Some(Click::Button(index)) => _ = client.press_button(index),
            Some(Click::Send(command)) => client.send(command),
            _ => {}
        }
    }
}

fn window_button_at(client: &Client, surface: Surface, pixel: Vec2) -> Option<Drag> {
    let window = client.top_window()?;
    let click = if window.widgets.is_empty() {
        (surface.plain_button_at)(window, pixel).map(Click::Button)
    } else {
        hud::click_at(window.widgets.iter(), surface.canvas, pixel)
    }?;
    Some(Drag::WindowButton { window: (window.id, window.name.clone()), click })
}

fn hud_button_at(frame: &Frame, surface: Surface, pixel: Vec2) -> Option<Drag> {
    hud::click_at(hud::widgets(frame), surface.canvas, pixel).map(Drag::HudButton)
}

fn smart_order(frame: &Frame, surface: Surface, pixel: Vec2) -> Option<Command> {
    if hud::is_minimap(frame, surface.canvas, pixel) {
        return minimap::place_at(frame, surface, pixel).map(|point| Command::Smart { point, target: None });
    }
    if !hud::shows_world(frame, surface.canvas, pixel) {
        return None;
    }
    let target = picking::actor_at(frame, surface.canvas, pixel);
    // A flyer may have only sky behind it.
    let point = picking::ground_at(&frame.camera, surface, pixel).or(target.map(|actor| actor.position))?;
    Some(Command::Smart { point: point.truncate(), target: target.map(|actor| actor.id) })
}
