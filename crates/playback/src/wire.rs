//! The messages, each one packet in postcard's encoding.

use crate::delta::Delta;
use crate::{Delivery, Seat, Timed, Transport};
use scene::{Command, Frame, Player, Time, Window};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Both ends must have the same. It rises with any change to a message or to a type that one holds.
pub const PROTOCOL_VERSION: u32 = 2;

/// From one snapshot to the next on a network, and anywhere while scene time stands still.
pub(crate) const SNAPSHOT_PERIOD: Duration = Duration::from_millis(100);
/// The silence after which either end gives up on the other.
pub(crate) const TIME_OUT: Duration = Duration::from_secs(10);
/// How many snapshots may await an acknowledgement.
pub(crate) const HISTORY: usize = 16;
pub(crate) const LARGEST_SERVER_PACKET: usize = 256 << 10;
pub(crate) const LARGEST_CLIENT_PACKET: usize = 8 << 10;
/// Of a snapshot that comes in pieces.
pub(crate) const LARGEST_SNAPSHOT: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) enum ToServer {
    /// In every version this comes first, and begins with the version.
    Join(u32, Seat),
    Command(Command),
    /// The client has closed one of its own windows.
    Closed {
        window: u32,
        button: Option<usize>,
    },
    /// Whether it has a pausing window open.
    Claim(bool),
    /// It is alive, and this is the latest snapshot that it holds.
    Acknowledge(Option<u64>),
    Goodbye,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToClient {
    /// In every version this comes first.
    Refused(String),
    Welcome {
        slot: usize,
        player: Player,
    },
    Event(Timed),
    Window(Box<Window>),
    Snapshot(Stamp, Box<Frame>),
    Update(Update),
    /// Part of an encoded [`Update`] that is too large to leave to chance.
    Piece {
        bytes: Vec<u8>,
        is_last: bool,
    },
    Finished(String),
}

/// Where a snapshot stands in the run.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub frame_number: u64,
    pub real_time: Time,
    /// How many of this client's commands have been carried out.
    pub commands: u64,
    /// How many cuts and rewinds it has been sent.
    pub jumps: u64,
}

/// A snapshot as its difference from an earlier one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Update {
    pub sequence: u64,
    pub base: Option<u64>,
    pub stamp: Stamp,
    pub delta: Delta,
}

/// The version in a request to join, whatever follows it.
pub(crate) fn version_of_join(packet: &[u8]) -> Option<u32> {
    postcard::from_bytes(packet.strip_prefix(&[0])?).ok()
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("every message can be encoded")
}

/// Bytes that are left over make a packet as malformed as missing ones do.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

pub(crate) fn send(transport: &mut dyn Transport, message: &impl Serialize, delivery: Delivery) {
    transport.send(encode(message), delivery);
}

#[cfg(test)]
mod tests;
