use crate::wire::{self, ToClient, ToServer};
use crate::{Delivery, Transport};
use scene::{Command, Event, Frame, Player, Time, Window, WindowFlags};
use serde::{Deserialize, Serialize};

/// How a connection takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// It commands its player.
    Player,
    /// It watches a player's view, and commands nothing.
    Spectator,
}

/// An event, and when it happened on the server's real-time clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    /// Later than the event's own time by the pauses so far.
    pub real_time: Time,
    /// What happened.
    pub event: Event,
}

/// A viewer's end of a connection. All that it knows has come to it in packets. Dropping it leaves.
pub struct Client {
    transport: Box<dyn Transport>,
    player: Player,
    slot: Option<usize>,
    snapshot: Option<(u64, Box<Frame>)>,
}

impl Client {
    /// Asks for a player's view. The server closes the connection if its roster has no such player.
    pub fn join(mut transport: Box<dyn Transport>, player: Player, role: Role) -> Client {
        wire::send(&mut *transport, &ToServer::Join(player, role), Delivery::Reliable);
        Client { transport, player, slot: None, snapshot: None }
    }

    /// Reads the packets that have arrived, and returns the events among them.
    pub fn poll(&mut self) -> Vec<Timed> {
        let mut events = Vec::new();
        while let Some(packet) = self.transport.receive() {
            match postcard::from_bytes(&packet) {
                Ok(ToClient::Welcome { slot }) => self.slot = Some(slot),
                Ok(ToClient::Event(event)) => events.push(event),
                Ok(ToClient::Snapshot { number, frame }) if Some(number) >= self.frame_number() => {
                    self.snapshot = Some((number, frame));
                }
                Ok(ToClient::Snapshot { .. }) | Err(_) => {}
            }
        }
        events
    }

    /// Sends a command, whatever windows are open.
    pub fn send(&mut self, command: Command) {
        wire::send(&mut *self.transport, &ToServer::Command(command), Delivery::Reliable);
    }

    /// The Esc key: it cancels, unless a modal window takes it.
    pub fn press_escape(&mut self) {
        if !self.top_window().is_some_and(|window| window.flags.contains(WindowFlags::MODAL)) {
            self.send(Command::Cancel);
        }
    }

    /// Presses a button of the topmost window, counted from 0, and says whether there was one.
    pub fn press_button(&mut self, index: usize) -> bool {
        let window = self.top_window().filter(|window| index < window.buttons.len()).map(|window| window.id);
        window.map(|window| self.send(Command::Button { window, index })).is_some()
    }

    /// The window that takes input.
    pub fn top_window(&self) -> Option<&Window> {
        self.frame()?.windows.last()
    }

    /// The latest frame.
    pub fn frame(&self) -> Option<&Frame> {
        self.snapshot.as_ref().map(|(_, frame)| &**frame)
    }

    /// The latest frame's number, which stands still with scene time.
    pub fn frame_number(&self) -> Option<u64> {
        self.snapshot.as_ref().map(|&(number, _)| number)
    }

    /// Whose view it has.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Its slot on the server, once it has been let in.
    pub fn slot(&self) -> Option<usize> {
        self.slot
    }

    /// Whether the server has closed the connection.
    pub fn is_closed(&self) -> bool {
        self.transport.is_closed()
    }
}
