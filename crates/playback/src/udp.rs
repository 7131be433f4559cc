//! Connections over UDP. renet makes packets reliable, and netcode admits and encrypts them.

mod dialler;
mod listener;

pub use dialler::UdpTransport;
pub use listener::Listener;

use crate::Delivery;
use renet::{ChannelConfig, ConnectionConfig, SendType};
use renet_netcode::NETCODE_KEY_BYTES;
use sha2::{Digest, Sha256};
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::time::Duration;

/// The port that a server has unless told otherwise.
pub const DEFAULT_PORT: u16 = 27910;

/// The same in every version, so that a mismatch gets far enough to be explained.
const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"cutscene");
/// What tokens call the server, which cannot know by which address it is reached.
const ANY_HOST: SocketAddr = SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, DEFAULT_PORT));
const RELIABLE: u8 = 0;
const LATEST: u8 = 1;
/// Unacknowledged bytes that a channel may hold, from the server and from a client.
const SERVER_BACKLOG: usize = 8 << 20;
const CLIENT_BACKLOG: usize = 256 << 10;

/// Why a socket cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// Other machines could reach the address, and there is no secret.
    #[error("{0} is open to other machines, so it needs --secret")]
    NeedsSecret(SocketAddr),
    /// The system or the network library refused.
    #[error("{address} cannot be used: {cause}")]
    Unusable {
        /// The server's address.
        address: SocketAddr,
        /// What went wrong.
        cause: String,
    },
}

fn unusable<E: ToString>(address: SocketAddr) -> impl Fn(E) -> NetworkError {
    move |cause| NetworkError::Unusable { address, cause: cause.to_string() }
}

fn channel(delivery: Delivery) -> u8 {
    match delivery {
        Delivery::Reliable => RELIABLE,
        Delivery::Latest => LATEST,
    }
}

fn channels() -> ConnectionConfig {
    let reliable = SendType::ReliableOrdered { resend_time: Duration::from_millis(150) };
    let both = |max_memory_usage_bytes| {
        [(RELIABLE, reliable.clone()), (LATEST, SendType::Unreliable)]
            .map(|(channel_id, send_type)| ChannelConfig { channel_id, max_memory_usage_bytes, send_type })
            .into()
    };
    ConnectionConfig {
        server_channels_config: both(SERVER_BACKLOG),
        client_channels_config: both(CLIENT_BACKLOG),
        ..ConnectionConfig::default()
    }
}

/// Whoever knows the secret can write their own token with this, and nobody else can.
fn key(secret: &str) -> [u8; NETCODE_KEY_BYTES] {
    Sha256::new().chain_update("cutscene join secret ").chain_update(secret).finalize().into()
}
