//! Windows that a client asks for, and then owns.

use super::Server;
use super::connection::Connection;
use crate::Timed;
use crate::wire::ToClient;
use scene::{Event, EventKind, Player, Time, Window};

/// Far above the ids of a scene's own windows.
pub(super) const FIRST_ID: u32 = 1 << 31;

pub(super) fn opening(window: &Window) -> EventKind {
    EventKind::WindowOpen {
        id: window.id,
        name: window.name.clone(),
        title: window.title.to_string(),
        buttons: window.buttons.iter().map(ToString::to_string).collect(),
    }
}

impl Server {
    /// This claims no pause: the client does, once it has the window to close again.
    pub(super) fn open_window(&mut self, slot: usize, player: Player, name: &str) {
        let (Some(connection), Some(mut window)) =
            (&mut self.connections[slot], self.scene.window(player, name))
        else {
            return;
        };
        window.id = self.next_window;
        self.next_window = self.next_window.wrapping_add(1).max(FIRST_ID);
        if let Some(replaced) = connection.windows.iter().find(|open| open.name == window.name) {
            connection.close_window(replaced.id, None, self.real_time, self.scene_time);
        }
        connection.send(&ToClient::Window(Box::new(window.clone())));
        let event = Event::new(self.scene_time, player, opening(&window));
        connection.tell(Timed { real_time: self.real_time, event });
        connection.windows.push(window);
    }
}

impl Connection {
    /// An id that is not open is no fault: a later page or a rewind may have crossed the client's word.
    pub fn close_window(&mut self, id: u32, button: Option<usize>, real_time: Time, scene_time: Time) {
        let (Some(index), Some(player)) = (self.windows.iter().position(|open| open.id == id), self.player())
        else {
            return;
        };
        let window = self.windows.remove(index);
        let button = button.and_then(|index| window.buttons.get(index)).map(ToString::to_string);
        let event = Event::new(scene_time, player, EventKind::WindowClose { id, name: window.name, button });
        self.tell(Timed { real_time, event });
    }
}
