//! The messages, each one packet in postcard's encoding. Both ends are always the same build.

use crate::{Delivery, Role, Timed, Transport};
use scene::{Command, Frame, Player};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) enum ToServer {
    Join(Player, Role),
    Command(Command),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ToClient {
    Welcome { slot: usize },
    Event(Timed),
    Snapshot { number: u64, frame: Box<Frame> },
}

pub(crate) fn send(transport: &mut dyn Transport, message: &impl Serialize, delivery: Delivery) {
    transport.send(postcard::to_stdvec(message).expect("every message can be encoded"), delivery);
}
