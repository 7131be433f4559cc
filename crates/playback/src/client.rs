mod blend;
mod history;
mod view;
mod windows;

use crate::wire::{self, LARGEST_SNAPSHOT, PROTOCOL_VERSION, TIME_OUT, ToClient, ToServer, Update};
use crate::{Action, Delivery, MemoryTransport, Transport};
use history::History;
use scene::{Command, Event, EventKind, Frame, Player, Time, Vec2};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use view::View;

const KEEP_ALIVE: Duration = Duration::from_millis(250);

/// How a connection takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// It commands its player.
    Player,
    /// It watches a player's view, and commands nothing.
    Spectator,
}

/// What a client asks of a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// Whose view; if absent, the first on the roster that is free.
    pub player: Option<Player>,
    /// How it takes part.
    pub role: Role,
    /// That of its own copy of the map, if it needs the server's to be the same.
    pub fingerprint: Option<u64>,
}

/// An event, and when it happened on the server's real-time clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    /// Later than the event's own time by the pauses so far.
    pub real_time: Time,
    /// What happened.
    pub event: Event,
}

/// Why a connection is over.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Closure {
    /// The server did not let the client in.
    #[error("the server refused: {0}")]
    Refused(String),
    /// The server has ended the run.
    #[error("the server has finished: {0}")]
    Finished(String),
    /// The client has left.
    #[error("the viewer has left")]
    Left,
    /// The server never answered.
    #[error("no server has answered; check the address, and that --secret is the server's")]
    Unanswered,
    /// The server fell silent.
    #[error("the server has sent nothing for 10 s")]
    TimedOut,
    /// The server dropped the client, or could not be understood.
    #[error("the connection to the server is lost")]
    Lost,
}

/// A viewer's end of a connection. All that it knows has come to it in packets. Dropping it leaves.
pub struct Client {
    transport: Box<dyn Transport>,
    player: Player,
    role: Role,
    slot: Option<usize>,
    closure: Option<Closure>,
    view: View,
    history: History,
    pieces: Vec<u8>,
    claims_pause: bool,
    commands_sent: u64,
    clock: Time,
    last_heard: Time,
    next_keep_alive: Time,
    /// What it has been told to do, if a recording wants to know.
    pub(crate) deeds: Option<Vec<Action>>,
}

impl Client {
    /// Asks for a player's view. The server closes the connection if its roster has no such player, or if
    /// another connection commands that player.
    pub fn join(transport: Box<dyn Transport>, player: Player, role: Role) -> Client {
        Client::ask(transport, Seat { player: Some(player), role, fingerprint: None })
    }

    /// Asks for a seat. If it is refused, [`closure`](Client::closure) comes to say why.
    pub fn ask(mut transport: Box<dyn Transport>, seat: Seat) -> Client {
        wire::send(&mut *transport, &ToServer::Join(PROTOCOL_VERSION, seat), Delivery::Reliable);
        Client {
            transport,
            player: seat.player.unwrap_or_default(),
            role: seat.role,
            slot: None,
            closure: None,
            view: View::default(),
            history: History::default(),
            pieces: Vec::new(),
            claims_pause: false,
            commands_sent: 0,
            clock: Time::ZERO,
            last_heard: Time::ZERO,
            next_keep_alive: Time::ZERO,
            deeds: None,
        }
    }

    /// A copy of a local client, on another connection.
    pub(crate) fn fork(&self, transport: MemoryTransport) -> Client {
        Client {
            transport: transport.with_backlog_of(&*self.transport),
            closure: self.closure.clone(),
            view: self.view.clone(),
            history: History::default(),
            pieces: Vec::new(),
            deeds: self.deeds.as_ref().map(|_| Vec::new()),
            ..*self
        }
    }

    /// Reads the packets that have arrived, and returns the events among them.
    pub fn poll(&mut self) -> Vec<Timed> {
        let mut events = Vec::new();
        while let Some(packet) = self.transport.receive() {
            self.last_heard = self.clock;
            if wire::decode(&packet).and_then(|message| self.take(message, &mut events)).is_none() {
                self.close(Closure::Lost);
            }
        }
        if self.transport.is_closed() {
            self.closure.get_or_insert(if self.slot.is_some() { Closure::Lost } else { Closure::Unanswered });
        }
        events
    }

    /// [`poll`](Client::poll) for a connection over a network, `now` being the time since it was asked for.
    /// It also moves the frame on between snapshots, keeps the connection alive and gives up on a silent server.
    pub fn poll_at(&mut self, now: Time) -> Vec<Timed> {
        self.clock = self.clock.max(now);
        self.transport.exchange(self.clock);
        let events = self.poll();
        if self.clock - self.last_heard >= TIME_OUT {
            self.close(if self.slot.is_some() { Closure::TimedOut } else { Closure::Unanswered });
        }
        // Not before the welcome: it could overtake the request to join.
        if self.clock >= self.next_keep_alive && self.slot.is_some() && self.closure.is_none() {
            self.next_keep_alive = self.clock + KEEP_ALIVE;
            wire::send(&mut *self.transport, &ToServer::Acknowledge(self.history.latest()), Delivery::Latest);
        }
        self.view.move_on(self.clock);
        self.transport.exchange(self.clock);
        events
    }

    /// Sends a command, whatever windows are open.
    pub fn send(&mut self, command: Command) {
        self.note(Action::Send(command.clone()));
        self.command(command);
    }

    /// Moves the camera's target, within its bounds, without waiting for the server. Ignored without
    /// control, under a modal window and for a spectator.
    pub fn move_camera(&mut self, target: Vec2) {
        let has_control = self.role == Role::Player && self.frame().is_some_and(|frame| frame.control);
        if has_control && !self.is_blocked() && target.is_finite() {
            self.note(Action::Camera(target));
            let target = self.view.predict(target, self.commands_sent + 1);
            self.command(Command::Camera(target));
        }
    }

    /// Leaves, after all that it has sent. The server then closes the connection.
    pub fn disconnect(&mut self) {
        self.note(Action::Disconnect);
        self.close(Closure::Left);
    }

    /// The latest frame, with the client's own windows among the scene's and its camera where it has moved it.
    pub fn frame(&self) -> Option<&Frame> {
        self.view.frame()
    }

    /// The latest frame's number, which stands still with scene time.
    pub fn frame_number(&self) -> Option<u64> {
        self.view.stamp().map(|stamp| stamp.frame_number)
    }

    /// The server's real time when it sent the latest frame.
    pub fn server_time(&self) -> Option<Time> {
        self.view.stamp().map(|stamp| stamp.real_time)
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

    /// Why the connection is over, if it is.
    pub fn closure(&self) -> Option<&Closure> {
        self.closure.as_ref()
    }

    fn note(&mut self, deed: Action) {
        if let Some(deeds) = &mut self.deeds {
            deeds.push(deed);
        }
    }

    fn command(&mut self, command: Command) {
        self.commands_sent += 1;
        self.tell(&ToServer::Command(command));
    }

    fn tell(&mut self, message: &ToServer) {
        if self.closure.is_none() {
            wire::send(&mut *self.transport, message, Delivery::Reliable);
        }
    }

    fn close(&mut self, closure: Closure) {
        self.tell(&ToServer::Goodbye);
        self.closure.get_or_insert(closure);
    }

    /// Absent if the message makes no sense.
    fn take(&mut self, message: ToClient, events: &mut Vec<Timed>) -> Option<()> {
        match message {
            ToClient::Refused(reason) => self.close(Closure::Refused(reason)),
            ToClient::Finished(reason) => self.close(Closure::Finished(reason)),
            ToClient::Welcome { slot, player } => (self.slot, self.player) = (Some(slot), player),
            ToClient::Event(timed) => {
                match timed.event.kind {
                    EventKind::Rewind { .. } => self.edit_windows(Vec::clear),
                    EventKind::Control { on: false } => self.dismiss_all(),
                    _ => {}
                }
                events.push(timed);
            }
            ToClient::Window(window) => self.edit_windows(|windows| {
                windows.retain(|open| open.name != window.name);
                windows.push(*window);
            }),
            ToClient::Snapshot(stamp, frame) if Some(stamp.frame_number) >= self.frame_number() => {
                self.view.show(stamp, *frame);
            }
            ToClient::Snapshot(..) => {}
            ToClient::Update(update) => self.update(update)?,
            ToClient::Piece { bytes, is_last } => {
                if self.pieces.len() + bytes.len() > LARGEST_SNAPSHOT {
                    return None;
                }
                self.pieces.extend(bytes);
                if is_last {
                    let update = wire::decode(&std::mem::take(&mut self.pieces))?;
                    self.update(update)?;
                }
            }
        }
        Some(())
    }

    fn update(&mut self, update: Update) -> Option<()> {
        if Some(update.sequence) > self.history.latest() {
            let stamp = update.stamp;
            self.view.approach(stamp, self.history.apply(update)?, self.clock);
            self.next_keep_alive = self.clock;
        }
        Some(())
    }
}
