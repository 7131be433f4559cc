use crate::wire::{self, ToClient, ToServer};
use crate::{Delivery, Role, Timed, Transport};
use scene::{Command, Event, Player, Progress, Scene, Status, Time};
use std::time::Duration;

/// How often the frozen frame is sent while scene time stands still.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// The authority over one run of a scene.
pub struct Server {
    scene: Box<dyn Scene>,
    /// By slot. A slot is not a player's number.
    connections: Vec<Option<Connection>>,
    real_time: Time,
    scene_time: Time,
    /// The pause gate: scene time moves only while this is `Running`.
    gate: Status,
    frame_number: u64,
    /// Whether the clients' frames may be out of date.
    changed: bool,
    next_heartbeat: Time,
    events: Vec<Event>,
}

struct Connection {
    transport: Box<dyn Transport>,
    seat: Option<(Player, Role)>,
}

impl Server {
    /// Serves a scene that has not started.
    pub fn new(scene: Box<dyn Scene>) -> Server {
        Server {
            scene,
            connections: Vec::new(),
            real_time: Time::ZERO,
            scene_time: Time::ZERO,
            gate: Status::Running,
            frame_number: 0,
            changed: true,
            next_heartbeat: Time::ZERO,
            events: Vec::new(),
        }
    }

    /// Takes a connection into the first free slot.
    pub fn accept(&mut self, transport: Box<dyn Transport>) {
        let connection = Some(Connection { transport, seat: None });
        match self.connections.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = connection,
            None => self.connections.push(connection),
        }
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
        self.gate
    }

    /// Carries out the commands that have arrived, lets real time run on to `to`, and tells each
    /// client what happened and what it now sees.
    pub fn run_until(&mut self, to: Time) {
        self.run_unseen(to);
        if self.changed || self.real_time >= self.next_heartbeat {
            self.send_snapshots();
        }
    }

    /// Like [`run_until`](Server::run_until) but sends no frames, for a stretch that nobody looks at.
    pub fn run_unseen(&mut self, to: Time) {
        let before = self.scene_time;
        let commands = self.read_packets();
        self.changed |= !commands.is_empty();
        self.pass(Duration::ZERO);
        for (player, command) in commands {
            self.scene.command(player, command, &mut self.events);
            self.pass(Duration::ZERO);
        }
        while self.real_time < to {
            self.pass(to - self.real_time);
        }
        self.frame_number += u64::from(self.scene_time > before);
    }

    fn read_packets(&mut self) -> Vec<(Player, Command)> {
        let (roster, mut commands) = (self.scene.roster(), Vec::new());
        for slot in 0..self.connections.len() {
            let Some(connection) = &mut self.connections[slot] else { continue };
            let mut well_behaved = true;
            while well_behaved && let Some(packet) = connection.transport.receive() {
                match (postcard::from_bytes(&packet), connection.seat) {
                    (Ok(ToServer::Join(player, role)), None) if roster.contains(&player) => {
                        connection.seat = Some((player, role));
                        wire::send(
                            &mut *connection.transport,
                            &ToClient::Welcome { slot },
                            Delivery::Reliable,
                        );
                        self.changed = true;
                    }
                    (Ok(ToServer::Command(command)), Some((player, Role::Player))) => {
                        commands.push((player, command))
                    }
                    (Ok(ToServer::Command(_)), Some((_, Role::Spectator))) => {}
                    _ => well_behaved = false,
                }
            }
            if !well_behaved || connection.transport.is_closed() {
                commands.extend(self.drop_connection(slot).map(|player| (player, Command::Leave)));
            }
        }
        commands
    }

    /// Names the player who has left, if this was their last connection.
    fn drop_connection(&mut self, slot: usize) -> Option<Player> {
        let seat = self.connections[slot].take()?.seat.filter(|&(_, role)| role == Role::Player)?;
        self.connections.iter().flatten().all(|other| other.seat != Some(seat)).then_some(seat.0)
    }

    /// Lets up to `span` of real time pass, for as long as the gate stays as it is. Time under a
    /// pause is spent there, and so never has to be caught up.
    fn pass(&mut self, span: Duration) {
        let (real_start, scene_start) = (self.real_time, self.scene_time);
        let Progress { time, status, idled, woke, .. } = match self.gate {
            Status::Paused => self.scene.idle(span, &mut self.events),
            _ => self.scene.advance(scene_start + span, &mut self.events),
        };
        self.real_time += if self.gate == Status::Ended { span } else { (time - scene_start) + idled };
        self.changed |= woke || time > scene_start;
        let reopened = self.gate == Status::Paused && status == Status::Running;
        (self.scene_time, self.gate) = (time, status);
        for event in std::mem::take(&mut self.events) {
            let real_time = real_start + idled + (event.time - scene_start);
            self.send_event(Timed { real_time, event });
        }
        if reopened {
            self.pass(Duration::ZERO);
        }
    }

    fn send_event(&mut self, timed: Timed) {
        self.changed = true;
        let viewer = Some(timed.event.player);
        let message = ToClient::Event(timed);
        for connection in self.connections.iter_mut().flatten() {
            if connection.seat.map(|(player, _)| player) == viewer {
                wire::send(&mut *connection.transport, &message, Delivery::Reliable);
            }
        }
    }

    fn send_snapshots(&mut self) {
        (self.changed, self.next_heartbeat) = (false, self.real_time + HEARTBEAT);
        for connection in self.connections.iter_mut().flatten() {
            if let Some((player, _)) = connection.seat {
                let frame = Box::new(self.scene.frame(player));
                let snapshot = ToClient::Snapshot { number: self.frame_number, frame };
                wire::send(&mut *connection.transport, &snapshot, Delivery::Latest);
            }
        }
    }
}
