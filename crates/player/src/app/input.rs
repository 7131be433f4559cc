//! Who gets each event: a panel, the console, the window's own keys or the game.

use super::App;
use crate::events;
use crate::order::Order;
use crate::panel::Taken;
use crate::picture::canvas;
use eframe::egui::{self, Context, Event, Pos2, Rect};
use playback::{Input, Surface};
use render::Size;
use scene::{Vec2, Window};
use std::time::Duration;

/// Where the picture is, and how many pixels it has.
#[derive(Clone, Copy)]
pub struct Screen {
    pub area: Rect,
    pub size: Size,
}

impl Screen {
    pub fn new(area: Rect, pixels_per_point: f32) -> Screen {
        let side = |points: f32| {
            ((points * pixels_per_point).round() as u32).clamp(Size::SHORTEST_SIDE, Size::LONGEST_SIDE)
        };
        Screen { area, size: Size { width: side(area.width()), height: side(area.height()) } }
    }

    pub fn pixel(self, at: Pos2) -> Vec2 {
        Vec2::from(<[f32; 2]>::from((at - self.area.min) / self.area.size())) * canvas(self.size).size
    }
}

impl App<'_> {
    /// While the picture `is_covered` by a menu or a dialog, or a field is typed in, that gets every press.
    pub(super) fn take_input(&mut self, context: &Context, screen: Screen, is_covered: bool) {
        let dropped =
            context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = dropped {
            self.obey(context, Order::Open(path));
        }
        for event in context.input(|input| input.events.clone()) {
            let is_for_picture = match event {
                Event::PointerButton { pos, pressed: true, .. } => {
                    let is_clear =
                        context.layer_id_at(pos).is_none_or(|it| it.order == egui::Order::Background);
                    !is_covered && is_clear && screen.area.contains(pos) && !self.workbench.has_free_camera()
                }
                Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_) => !is_covered,
                _ => true,
            };
            if is_for_picture {
                self.take_event(context, screen, &event);
            } else if self.workbench.shows_help && Order::of_key(&event, false) == Some(Order::ToggleHelp) {
                self.obey(context, Order::ToggleHelp);
            }
        }
    }

    fn take_event(&mut self, context: &Context, screen: Screen, event: &Event) {
        let is_typing = self.session.client().is_some_and(|client| self.controls.chat(client).is_some());
        let shows_panels = self.workbench.shows_panels;
        let is_refocused = match if is_typing { Taken::No } else { self.panel.take(event) } {
            Taken::Yes => return,
            Taken::Toggled => true,
            Taken::Entered(line) => {
                self.console.enter(&line, screen.size);
                return self.run_for(Duration::ZERO);
            }
            Taken::No => match Order::of_key(event, shows_panels).filter(|_| !is_typing) {
                Some(order) => {
                    self.obey(context, order);
                    if shows_panels == self.workbench.shows_panels {
                        return;
                    }
                    true
                }
                None => matches!(event, Event::WindowFocused(_)),
            },
        };
        // To the controls, an open console is another window that has the keyboard. So are the panels, or the
        // camera would scroll whenever the pointer left the picture for one.
        let has_focus =
            !self.panel.is_open() && !self.workbench.shows_panels && context.input(|input| input.focused);
        let input = if is_refocused {
            Some(Input::Focus(has_focus))
        } else {
            events::input(event, |at| screen.pixel(at))
        };
        let Some((input, client)) = input.zip(self.session.client()) else { return };
        let plain_button_at = &|window: &Window, pixel| render::button_at(window, screen.size, pixel);
        let is_motion = matches!(input, Input::PointerAt(_));
        let surface = Surface { canvas: canvas(screen.size), stage: &self.stage, plain_button_at };
        self.controls.take(input, surface, client);
        // One slow picture can gather a key that opens a window, and a click that it must block.
        if !is_motion {
            self.run_for(Duration::ZERO);
        }
    }
}
