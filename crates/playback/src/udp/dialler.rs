use super::{ANY_HOST, LATEST, NetworkError, PROTOCOL_ID, RELIABLE, channel, channels, key, unusable};
use crate::wire::LARGEST_SERVER_PACKET;
use crate::{Delivery, Transport};
use renet::RenetClient;
use renet_netcode::{ClientAuthentication, ConnectToken, NetcodeClientTransport, generate_random_bytes};
use scene::Time;
use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::time::Duration;

/// Longer than our own time-out, which so comes first.
const NETCODE_TIME_OUT_SECONDS: i32 = 15;
/// The two ends share no clock, so a token cannot be made to expire.
const TOKEN_SECONDS: u64 = u32::MAX as u64;

/// A client's end of a connection over UDP. Packets move only in [`Transport::exchange`].
pub struct UdpTransport {
    connection: RenetClient,
    socket: NetcodeClientTransport,
    arrived: VecDeque<Vec<u8>>,
    clock: Time,
}

impl UdpTransport {
    /// Prepares to call a [`Listener`](super::Listener). With another `secret` than its own, it will not answer.
    ///
    /// # Errors
    /// If no socket can be opened.
    pub fn connect(server: SocketAddr, secret: &str) -> Result<UdpTransport, NetworkError> {
        let local: IpAddr = match server.ip() {
            ip if ip.is_loopback() => ip,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((local, 0)).map_err(unusable(server))?;
        let mut connect_token = ConnectToken::generate(
            Duration::ZERO,
            PROTOCOL_ID,
            TOKEN_SECONDS,
            u64::from_le_bytes(generate_random_bytes()),
            NETCODE_TIME_OUT_SECONDS,
            vec![ANY_HOST],
            None,
            &key(secret),
        )
        .map_err(unusable(server))?;
        // This copy says where to send; the server reads only the sealed one.
        connect_token.server_addresses[0] = Some(server);
        let authentication = ClientAuthentication::Secure { connect_token };
        Ok(UdpTransport {
            connection: RenetClient::new(channels()),
            socket: NetcodeClientTransport::new(Duration::ZERO, authentication, socket)
                .map_err(unusable(server))?,
            arrived: VecDeque::new(),
            clock: Time::ZERO,
        })
    }
}

impl Transport for UdpTransport {
    fn send(&mut self, packet: Vec<u8>, delivery: Delivery) {
        self.connection.send_message(channel(delivery), packet);
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.arrived.pop_front()
    }

    fn is_closed(&self) -> bool {
        self.connection.is_disconnected() && self.arrived.is_empty()
    }

    fn exchange(&mut self, now: Time) {
        let span = now - self.clock;
        self.clock += span;
        self.connection.update(span);
        let mut is_sound = self.socket.update(span, &mut self.connection).is_ok();
        // Taken at once, since renet gives nothing out once the server has hung up.
        for channel in [RELIABLE, LATEST] {
            while is_sound && let Some(packet) = self.connection.receive_message(channel) {
                is_sound = packet.len() <= LARGEST_SERVER_PACKET;
                self.arrived.extend(is_sound.then(|| packet.into()));
            }
        }
        if !is_sound {
            self.connection.disconnect();
        } else if self.connection.is_connected() {
            // A datagram that cannot be sent is one more that is lost.
            self.socket.send_packets(&mut self.connection).ok();
        }
    }
}

impl Drop for UdpTransport {
    fn drop(&mut self) {
        if self.connection.is_connected() {
            self.socket.disconnect();
        }
    }
}
