//! The one way into a scene: a [`Server`] runs it, and [`Client`]s watch and command it through
//! packets on a [`Transport`]. A [`Session`] holds both ends in one process, or one client of a
//! server that a [`Listener`] puts on the network. A local session that is
//! [recorded](Session::record) can [seek](Session::seek).
//!
//! Nothing here reads a clock. The host says how much *real time* has passed, which runs on while
//! the scene is paused; *scene time* does not.
#![warn(missing_docs)]

mod answers;
mod client;
mod cue;
mod delta;
mod input;
mod recording;
mod server;
mod session;
mod transport;
mod udp;
mod wire;

pub use answers::{DialogAnswers, NoButtonLeft};
pub use client::{Client, Closure, Role, Seat, Timed};
pub use cue::{Action, Cue, CueError, parse_time};
pub use input::{Arrow, Button, Controls, Input, KeyCode, Modifiers, Surface};
pub use recording::{Recording, record};
pub use server::{Observer, Server};
pub use session::{Limit, Plan, Scout, Session, SessionError, Stop, Survey};
pub use transport::{Delivery, MemoryTransport, Transport};
pub use udp::{DEFAULT_PORT, Listener, NetworkError, UdpTransport};
pub use wire::PROTOCOL_VERSION;
