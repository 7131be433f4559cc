mod admission;
mod connection;
mod feed;
mod gate;
mod rewind;
mod snapshots;
mod windows;

use crate::wire::{ToClient, ToServer};
use crate::{MemoryTransport, Role, Transport};
use connection::Connection;
use rewind::Past;
use scene::{Command, Event, EventKind, Player, Scene, Status, Time};
use std::time::Duration;

/// Is told of events as they happen, for a log.
pub type Observer = Box<dyn FnMut(&Event) + Send>;

/// The authority over one run of a scene.
pub struct Server {
    scene: Box<dyn Scene>,
    /// By slot. A slot is not a player's number.
    connections: Vec<Option<Connection>>,
    fingerprint: Option<u64>,
    /// The host's time, which is ahead of real time by the wait for the first player.
    clock: Time,
    waiting: bool,
    started: bool,
    real_time: Time,
    scene_time: Time,
    /// What the scene last said of itself.
    scene_status: Status,
    past: Past,
    frame_number: u64,
    next_window: u32,
    /// Whether the clients' frames may be out of date.
    changed: bool,
    next_heartbeat: Time,
    events: Vec<Event>,
    pub(crate) observer: Option<Observer>,
}

impl Server {
    /// Serves a scene that has not started.
    pub fn new(scene: Box<dyn Scene>) -> Server {
        Server {
            past: Past::new(&*scene),
            scene,
            connections: Vec::new(),
            fingerprint: None,
            clock: Time::ZERO,
            waiting: false,
            started: false,
            real_time: Time::ZERO,
            scene_time: Time::ZERO,
            scene_status: Status::Running,
            frame_number: 0,
            next_window: windows::FIRST_ID,
            changed: true,
            next_heartbeat: Time::ZERO,
            events: Vec::new(),
            observer: None,
        }
    }

    /// Serves a scene whose real time starts when the first player joins. A client that names another
    /// map than `fingerprint` is refused.
    pub fn hosting(scene: Box<dyn Scene>, fingerprint: u64) -> Server {
        Server { fingerprint: Some(fingerprint), waiting: true, ..Server::new(scene) }
    }

    /// A copy of one whose connections are local, with new ends for them by slot, and with no observer.
    pub(crate) fn fork(&self, ends: Vec<MemoryTransport>) -> Server {
        let connections = self.connections.iter().zip(ends);
        Server {
            scene: self.scene.fork(),
            connections: connections.map(|(connection, end)| Some(connection.as_ref()?.fork(end))).collect(),
            past: self.past.clone(),
            events: self.events.clone(),
            observer: None,
            ..*self
        }
    }

    /// Takes a connection within the process into the first free slot. It gets every frame whole, and
    /// never times out.
    pub fn accept(&mut self, transport: Box<dyn Transport>) {
        self.admit(Connection::local(transport));
    }

    /// Takes a connection over a network into the first free slot. It gets a delta every 100 ms, and is
    /// dropped for 10 s of silence, an oversized packet or a flood.
    pub fn accept_remote(&mut self, transport: Box<dyn Transport>) {
        self.admit(Connection::remote(transport, self.clock));
    }

    /// Has the scene's events told to `observer`, for every player of the roster, connected or not. Esc is
    /// told once, as its sender's [`EventKind::Skip`], whatever the scene makes of it.
    pub fn observe(&mut self, observer: Observer) {
        self.observer = Some(observer);
    }

    /// Whether the last [`Command::FastForward`] turned it on.
    pub fn is_hurried(&self) -> bool {
        self.past.is_hurried()
    }

    /// The scene, as it is now.
    pub fn scene(&self) -> &dyn Scene {
        &*self.scene
    }

    /// How far its clock has run.
    pub fn real_time(&self) -> Time {
        self.real_time
    }

    /// Whether scene time moves.
    pub fn status(&self) -> Status {
        if self.is_held() { Status::Paused } else { self.scene_status }
    }

    /// Who is connected, by slot.
    pub fn viewers(&self) -> impl Iterator<Item = (Player, Role)> {
        self.connections.iter().flatten().filter_map(|connection| connection.seat)
    }

    /// Carries out the commands that have arrived, lets the host's time run on to `to`, and tells each
    /// client what happened and what it now sees.
    pub fn run_until(&mut self, to: Time) {
        self.run_unseen(to);
        self.send_snapshots();
    }

    /// Like [`run_until`](Server::run_until) but sends no frames, for a stretch that nobody looks at.
    pub fn run_unseen(&mut self, to: Time) {
        let (before, span) = (self.scene_time, to - self.clock);
        self.clock += span;
        let mut requests = self.read_packets();
        self.waiting = self.waiting && self.viewers().all(|(_, role)| role != Role::Player);
        if !self.started {
            let hurries =
                |(_, request): &mut _| matches!(request, ToServer::Command(Command::FastForward(_)));
            requests.extract_if(.., hurries).for_each(|(slot, request)| self.answer(slot, request));
        }
        self.pass(Duration::ZERO);
        for (slot, request) in requests {
            self.answer(slot, request);
            self.pass(Duration::ZERO);
        }
        let end = self.real_time + span;
        while !self.waiting && self.real_time < end {
            self.pass(end - self.real_time);
        }
        self.frame_number += u64::from(self.scene_time > before);
    }

    /// Sends every client the last frame and the `reason`, and closes its connection.
    pub fn finish(&mut self, reason: &str) {
        self.send_last_snapshots();
        for mut connection in self.connections.drain(..).flatten() {
            connection.send(&ToClient::Finished(reason.into()));
        }
    }

    fn answer(&mut self, slot: usize, request: ToServer) {
        let Some(connection) = &mut self.connections[slot] else { return };
        self.changed = true;
        match (request, connection.seat) {
            (ToServer::Command(command), seat) => {
                connection.commands += 1;
                if let Some((player, Role::Player)) = seat {
                    self.obey(slot, player, command);
                }
            }
            (ToServer::Closed { window, button }, _) => {
                connection.close_window(window, button, self.real_time, self.scene_time)
            }
            (ToServer::Claim(claims), _) => connection.claims_pause = claims,
            (ToServer::Goodbye, seat) => {
                self.connections[slot] = None;
                if let Some((player, Role::Player)) = seat {
                    self.obey(slot, player, Command::Leave);
                }
            }
            (ToServer::Join(..) | ToServer::Acknowledge(_), _) => {}
        }
    }

    fn is_alone(&self, player: Player) -> bool {
        let plays = |&(player, role): &(Player, Role)| role == Role::Player && self.scene.is_playing(player);
        self.viewers().filter(plays).eq([(player, Role::Player)])
    }

    fn obey(&mut self, slot: usize, player: Player, command: Command) {
        self.past.note(player, &command);
        if let (Command::Cancel, Some(observer)) = (&command, &mut self.observer) {
            observer(&Event::new(self.scene_time, player, EventKind::Skip { by: player }));
        }
        match command {
            Command::Open(name) => self.open_window(slot, player, &name),
            Command::Restart | Command::Load if !self.is_alone(player) => {}
            Command::Restart => self.rewind(Status::WantsRestart),
            Command::Load => self.rewind(Status::WantsLoad),
            command => self.scene.command(player, command, &mut self.events),
        }
    }
}
