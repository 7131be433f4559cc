//! Who gets in, and who stays.

use super::Server;
use super::connection::Connection;
use super::windows::opening;
use crate::wire::{self, PROTOCOL_VERSION, ToClient, ToServer};
use crate::{Role, Seat, Timed};
use scene::{Command, Event, EventKind, Player, Ui};

impl Server {
    pub(super) fn admit(&mut self, connection: Connection) {
        match self.connections.iter_mut().find(|slot| slot.is_none()) {
            Some(slot) => *slot = Some(connection),
            None => self.connections.push(Some(connection)),
        }
    }

    /// Seats those who ask, and returns what else was asked, by slot. A connection that is to be dropped
    /// ends with a goodbye.
    pub(super) fn read_packets(&mut self) -> Vec<(usize, ToServer)> {
        let mut requests = Vec::new();
        for slot in 0..self.connections.len() {
            let Some(mut connection) = self.connections[slot].take() else { continue };
            let mut stays = true;
            while stays && let Some(packet) = connection.transport.receive() {
                if !connection.allows(&packet, self.clock) {
                    stays = false;
                    break;
                }
                match (wire::decode(&packet), connection.seat) {
                    (Some(ToServer::Acknowledge(sequence)), Some(_)) => {
                        if let (Some(remote), Some(sequence)) = (&mut connection.remote, sequence) {
                            remote.feed.acknowledge(sequence);
                        }
                    }
                    (_, None) => stays = self.seat(&mut connection, slot, &packet),
                    (None | Some(ToServer::Join(..) | ToServer::Goodbye), _) => stays = false,
                    (Some(request), _) => requests.push((slot, request)),
                }
            }
            if !stays || connection.is_gone(self.clock) {
                requests.push((slot, ToServer::Goodbye));
            }
            self.connections[slot] = Some(connection);
        }
        requests
    }

    /// Answers a connection's first packet, and says whether it is let in.
    fn seat(&mut self, connection: &mut Connection, slot: usize, packet: &[u8]) -> bool {
        let choice = match (wire::version_of_join(packet), wire::decode(packet)) {
            (Some(version), _) if version != PROTOCOL_VERSION => Err(format!(
                "the server speaks protocol version {PROTOCOL_VERSION} and this program version {version}; \
                 use the same release on both sides"
            )),
            (_, Some(ToServer::Join(_, seat))) => self.choose(seat).map(|player| (player, seat.role)),
            _ => return false,
        };
        match choice {
            Ok((player, role)) => {
                connection.seat = Some((player, role));
                connection.send(&ToClient::Welcome { slot, player });
                self.changed = true;
                if role == Role::Player && self.past.has_departed(player) {
                    self.past.note(player, &Command::Return);
                    self.scene.command(player, Command::Return, &mut self.events);
                }
                for kind in self.missed_by_a_latecomer(player) {
                    let event = Event::new(self.scene_time, player, kind);
                    connection.tell(Timed { real_time: self.real_time, event });
                }
            }
            Err(reason) => connection.send(&ToClient::Refused(reason)),
        }
        connection.seat.is_some()
    }

    /// The events that began what the player's view is in the middle of.
    fn missed_by_a_latecomer(&self, player: Player) -> Vec<EventKind> {
        if !self.started {
            return Vec::new();
        }
        let frame = self.scene.frame(player);
        let cinematic = (frame.ui == Ui::Cinematic).then_some(EventKind::CinematicStart);
        let control = (!frame.control).then_some(EventKind::Control { on: false });
        cinematic.into_iter().chain(control).chain(frame.windows.iter().map(opening)).collect()
    }

    fn choose(&self, seat: Seat) -> Result<Player, String> {
        if self.fingerprint.zip(seat.fingerprint).is_some_and(|(ours, theirs)| ours != theirs) {
            return Err(
                "the server plays another map or scene; give a copy of its INPUT, and its --scene and --data"
                    .into(),
            );
        }
        let roster = self.scene.roster();
        let is_free = |player: &Player| {
            seat.role == Role::Spectator || self.viewers().all(|viewer| viewer != (*player, Role::Player))
        };
        match seat.player {
            None => roster
                .into_iter()
                .find(|player| is_free(player) && self.scene.is_playing(*player))
                .ok_or_else(|| "every player is taken; --spectate watches".into()),
            Some(player) if !roster.contains(&player) => {
                let numbers: Vec<_> = roster.iter().map(Player::to_string).collect();
                Err(format!("player {player} is not on the roster, which has {}", numbers.join(", ")))
            }
            Some(player) if self.started && !self.scene.is_playing(player) => {
                Err(format!("player {player}'s game is over"))
            }
            Some(player) if !is_free(&player) => Err(format!("player {player} is taken; --spectate watches")),
            Some(player) => Ok(player),
        }
    }
}
