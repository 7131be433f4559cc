//! The server's end of one connection.

use super::feed::Feed;
use crate::wire::{self, LARGEST_CLIENT_PACKET, TIME_OUT, ToClient};
use crate::{Delivery, MemoryTransport, Role, Timed, Transport};
use scene::{EventKind, Player, Time, Window};
use std::time::Duration;

/// A client may send a packet in each such span, on average.
const PACKET_COST: Duration = Duration::from_millis(1);
/// How far it may run ahead of that.
const BURST: Duration = Duration::from_secs(2);

pub(super) struct Connection {
    pub transport: Box<dyn Transport>,
    pub seat: Option<(Player, Role)>,
    /// Its own windows, as far as the server knows.
    pub windows: Vec<Window>,
    pub claims_pause: bool,
    /// Whether the last that it was told of the gate was a pause.
    pub told_paused: bool,
    pub commands: u64,
    pub jumps: u64,
    pub remote: Option<Remote>,
}

/// What only a connection over a network needs.
pub(super) struct Remote {
    pub feed: Feed,
    last_heard: Time,
    /// When its packets so far will have been paid for.
    paid_up: Time,
}

impl Connection {
    pub fn local(transport: Box<dyn Transport>) -> Connection {
        Connection {
            transport,
            seat: None,
            windows: Vec::new(),
            claims_pause: false,
            told_paused: false,
            commands: 0,
            jumps: 0,
            remote: None,
        }
    }

    pub fn remote(transport: Box<dyn Transport>, now: Time) -> Connection {
        let remote = Remote { feed: Feed::default(), last_heard: now, paid_up: now };
        Connection { remote: Some(remote), ..Connection::local(transport) }
    }

    /// A copy of a local one.
    pub fn fork(&self, transport: MemoryTransport) -> Connection {
        let transport = transport.with_backlog_of(&*self.transport);
        Connection { transport, windows: self.windows.clone(), remote: None, ..*self }
    }

    pub fn player(&self) -> Option<Player> {
        self.seat.map(|(player, _)| player)
    }

    pub fn send(&mut self, message: &ToClient) {
        wire::send(&mut *self.transport, message, Delivery::Reliable);
    }

    pub fn tell(&mut self, timed: Timed) {
        match timed.event.kind {
            EventKind::Cut { .. } | EventKind::Rewind { .. } => self.jumps += 1,
            EventKind::Pause => self.told_paused = true,
            EventKind::Resume => self.told_paused = false,
            _ => {}
        }
        self.send(&ToClient::Event(timed));
    }

    /// Counts a packet, and says whether it is within the limits of size and rate.
    pub fn allows(&mut self, packet: &[u8], now: Time) -> bool {
        let Some(remote) = &mut self.remote else { return true };
        (remote.last_heard, remote.paid_up) = (now, remote.paid_up.max(now) + PACKET_COST);
        packet.len() <= LARGEST_CLIENT_PACKET && remote.paid_up - now <= BURST
    }

    pub fn is_gone(&self, now: Time) -> bool {
        self.transport.is_closed()
            || self.remote.as_ref().is_some_and(|remote| now - remote.last_heard >= TIME_OUT)
    }
}
