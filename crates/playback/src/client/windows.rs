//! Keys and buttons under windows, and the claim on the pause that follows from them.

use super::{Client, Closure};
use crate::Action;
use crate::wire::ToServer;
use scene::{Command, Reaction, Window, WindowFlags};

impl Client {
    /// The Esc key. The top modal window takes it, and closes unless it is the script's or forbids that.
    /// With none open, it cancels.
    pub fn press_escape(&mut self) {
        if self.is_blocked() {
            self.close_window();
        } else {
            self.send(Command::Cancel);
        }
    }

    /// Presses a button of the top window, counted from 0, and says whether there was one.
    pub fn press_button(&mut self, index: usize) -> bool {
        let Some(window) = self.top_window().filter(|window| index < window.buttons.len()) else {
            return false;
        };
        let id = window.id;
        let reaction = window.reactions.get(index).cloned();
        self.note(Action::Button(index));
        match reaction {
            Some(Reaction::Close) => self.dismiss(id, Some(index)),
            Some(Reaction::Send(command)) => self.command(command),
            Some(Reaction::SendAndClose(command)) => {
                self.command(command);
                self.dismiss(id, Some(index));
            }
            Some(Reaction::Disconnect) => self.close(Closure::Left),
            _ => self.command(Command::Button { window: id, index }),
        }
        true
    }

    /// Closes the top window, and says whether it did. Only their buttons close the script's windows and
    /// those with [`WindowFlags::NO_ESCAPE`].
    pub fn close_window(&mut self) -> bool {
        let closable = self.top_window().filter(|window| !window.flags.contains(WindowFlags::NO_ESCAPE));
        let Some(id) = closable.map(|window| window.id).filter(|&id| self.owns(id)) else { return false };
        self.note(Action::Close);
        self.dismiss(id, None);
        true
    }

    /// The window that takes input: the top modal one, or else the topmost.
    pub fn top_window(&self) -> Option<&Window> {
        let windows = self.frame().map_or(self.view.windows(), |frame| &frame.windows);
        windows.iter().rfind(|window| window.flags.contains(WindowFlags::MODAL)).or(windows.last())
    }

    /// Whether a modal window is open, so that no input reaches the world.
    pub fn is_blocked(&self) -> bool {
        self.top_window().is_some_and(|window| window.flags.contains(WindowFlags::MODAL))
    }

    pub(super) fn edit_windows(&mut self, edit: impl FnOnce(&mut Vec<Window>)) {
        self.view.edit_windows(edit);
        let claims = self.view.windows().iter().any(Window::pauses);
        if std::mem::replace(&mut self.claims_pause, claims) != claims {
            self.tell(&ToServer::Claim(claims));
        }
    }

    pub(super) fn dismiss_all(&mut self) {
        while let Some(window) = self.view.windows().last() {
            self.dismiss(window.id, None);
        }
    }

    fn owns(&self, id: u32) -> bool {
        self.view.windows().iter().any(|window| window.id == id)
    }

    fn dismiss(&mut self, id: u32, button: Option<usize>) {
        if self.owns(id) {
            self.tell(&ToServer::Closed { window: id, button });
            self.edit_windows(|windows| windows.retain(|window| window.id != id));
        }
    }
}
