//! What a player's command does in a world.

use super::World;
use super::events::{Response, Topic, id};
use super::objects::Button;
use super::players::{LEFT, PLAYING, USER};
use crate::handle as h;
use crate::natives;
use glam::Vec2;
use scene::{Command, EventKind, Player};
use std::time::Duration;

/// Of the actors in one command.
const MOST_NAMED: usize = 64;

impl World {
    /// The button that a command names, if the local player has its dialog open.
    pub fn open_button(&self, window: u32, index: usize) -> Option<Button> {
        let dialog = self.interface.dialogs.iter().find(|dialog| dialog.0 == window)?;
        self.objects.dialogs.get(dialog)?.buttons.get(index).cloned()
    }

    /// Every world gets every command. `button` is what the sender's world made of a button's.
    pub fn command(&mut self, sender: Player, command: &Command, button: Option<&Button>) {
        let (player, is_local) = (h::Player::from(sender), sender == self.local);
        match (command, button) {
            _ if self.ended => return,
            (Command::Cancel, _) => self.answer_escape(|world| world.cancel(sender)),
            (&Command::Button { window, .. }, Some(button)) => self.click(player, h::Dialog(window), button),
            (Command::Chat(text), _) => {
                let name = self.players.read(player, |player| player.name.clone());
                self.interface.hear_chat(&name, text.as_str(), self.now);
                let response =
                    Response { chat: Some(text.as_str().into()), ..Response::of_player(id::CHAT, player) };
                self.publish(Topic(id::CHAT, player.0), &response);
            }
            (&Command::Camera(to), _) if is_local => self.scroll(Some(to)),
            (Command::QuickCamera, _) if is_local => self.scroll(self.camera.quick_position),
            (Command::Select(actors), _) if is_local && self.interface.may_select(actors.len()) => {
                self.select(
                    actors.iter().take(MOST_NAMED).filter_map(|&number| self.unit_numbered(number)).collect(),
                );
            }
            (&Command::Smart { point, target }, _) if point.is_finite() => {
                self.receive_right_click(sender, point);
                natives::smart_order(self, player, point, target)
            }
            (Command::Order(name), _) => natives::order_selection(self, player, name),
            (&Command::FastForward(on), _) => self.hurry(on),
            (Command::Leave, _) => {
                self.players.edit(player, |player| player.slot_state = LEFT);
                self.publish_player_event(id::LEAVE, player);
            }
            // One whom the script has removed stays out.
            (Command::Return, _) if self.players.read(player, |player| player.result.is_none()) => {
                self.players.edit(player, |player| player.slot_state = PLAYING);
            }
            _ => {}
        }
        self.settle();
    }

    pub fn publish_player_event(&mut self, event: u32, player: h::Player) {
        self.publish(Topic(event, player.0), &Response::of_player(event, player));
    }

    pub(super) fn cancel(&mut self, sender: Player) {
        self.emit(EventKind::Skip { by: sender });
        self.receive_key(sender, super::signals::ESCAPE);
        self.publish_escape(sender.into());
        if self.retail {
            return;
        }
        for other in self.players.occupied().into_iter().filter(|&other| other != sender.into()) {
            if self
                .players
                .get(other)
                .is_some_and(|other| other.controller == USER && other.slot_state == PLAYING)
            {
                self.publish_escape(other);
            }
        }
    }

    fn click(&mut self, player: h::Player, dialog: h::Dialog, button: &Button) {
        if self.is_local(player) {
            self.close_dialog(dialog, Some(button.label.to_string()));
        }
        for topic in [Topic(id::BUTTON_CLICK, button.handle.0), Topic(id::DIALOG_CLICK, dialog.0)] {
            self.publish(
                topic,
                &Response { dialog, button: button.handle, ..Response::of_player(topic.0, player) },
            );
        }
        if button.quits && self.is_local(player) {
            self.end("quit".into());
        }
    }

    fn scroll(&mut self, to: Option<Vec2>) {
        if let Some(to) = to.filter(|to| to.is_finite() && !self.interface.control_off.value) {
            self.camera.pan(to, self.now, Duration::ZERO);
            self.catch_camera_up();
        }
    }
}
