//! A server and clients that take it for a remote one, in memory and on a simulated clock.

use super::mock::Mock;
use cutscene::{
    Client, Command, Event, EventKind, Frame, MemoryTransport, Player, Role, Scene, Seat, Server, Time,
};
use std::time::Duration;

pub struct Table {
    pub server: Server,
    pub clients: Vec<Client>,
    /// What each client has been told.
    pub events: Vec<Vec<Event>>,
    pub now: Time,
    joined: Vec<Time>,
}

impl Table {
    pub fn new(server: Server) -> Table {
        Table { server, clients: Vec::new(), events: Vec::new(), now: Time::ZERO, joined: Vec::new() }
    }

    /// With the first player seated, and a second gone by.
    pub fn playing(scene: Box<dyn Scene>) -> Table {
        let mut table = Table::new(Server::new(scene));
        table.join(None, Role::Player);
        table.run(1000);
        table
    }

    /// The same, of a mock.
    pub fn mock() -> Table {
        Table::playing(Box::new(Mock::new()))
    }

    pub fn join(&mut self, player: Option<u8>, role: Role) {
        self.ask(Seat { player: player.map(Player), role, fingerprint: None });
    }

    pub fn ask(&mut self, seat: Seat) {
        let near = self.line();
        self.clients.push(Client::ask(Box::new(near), seat));
        self.events.push(Vec::new());
        self.joined.push(self.now);
    }

    pub fn line(&mut self) -> MemoryTransport {
        let (near, far) = MemoryTransport::pair();
        self.server.accept_remote(Box::new(far));
        near
    }

    /// In steps of 10 ms, after two of none in which what has been sent is answered.
    pub fn run(&mut self, millis: u64) {
        for step in [0, 0].into_iter().chain((0..millis / 10).map(|_| 10)) {
            self.now += Duration::from_millis(step);
            self.server.run_until(self.now);
            for ((client, events), &joined) in self.clients.iter_mut().zip(&mut self.events).zip(&self.joined)
            {
                events.extend(
                    client.poll_at(Time::ZERO + (self.now - joined)).into_iter().map(|timed| timed.event),
                );
            }
        }
    }

    pub fn open(&mut self, client: usize, window: &str) {
        self.clients[client].send(Command::Open(window.into()));
        self.run(0);
    }

    pub fn chat(&mut self, client: usize, text: &str) {
        self.clients[client].send(Command::Chat(text.into()));
        self.run(0);
    }

    pub fn seen(&self, client: usize) -> &Frame {
        self.clients[client].frame().unwrap()
    }

    pub fn refusal(&self, client: usize) -> String {
        self.clients[client].closure().unwrap().to_string()
    }

    pub fn truth(&self) -> Frame {
        self.server.scene().frame(self.clients[0].player())
    }

    /// How many milliseconds the scene moves on in a second.
    pub fn pace(&mut self) -> u128 {
        let before = self.truth().time;
        self.run(1000);
        (self.truth().time - before).as_millis()
    }

    /// A client's events of the gate and of windows. A star marks one with a source.
    pub fn story(&self, client: usize) -> String {
        let words = self.events[client].iter().filter_map(|event| {
            let word = match &event.kind {
                EventKind::Pause => "pause".into(),
                EventKind::Resume => "resume".into(),
                EventKind::WindowOpen { name, .. } => format!("+{name}"),
                EventKind::WindowClose { name, .. } => format!("-{name}"),
                EventKind::Rewind { to } => format!("rewind:{}", to.seconds()),
                _ => return None,
            };
            Some(word + if event.source.is_some() { "*" } else { "" })
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

pub fn messages(frame: &Frame) -> Vec<String> {
    frame.messages.iter().map(|message| message.text.to_string()).collect()
}
