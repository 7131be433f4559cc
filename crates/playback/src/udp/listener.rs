use super::{
    ANY_HOST, LATEST, NetworkError, PROTOCOL_ID, RELIABLE, SERVER_BACKLOG, channel, channels, key, unusable,
};
use crate::{Delivery, Server, Transport};
use renet::{ClientId, RenetServer, ServerEvent};
use renet_netcode::{NetcodeServerTransport, ServerAuthentication, ServerConfig};
use scene::Time;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const MOST_CLIENTS: usize = 24;
/// How long a closed connection is kept, so that the last words to it can arrive.
const LINGER: Duration = Duration::from_secs(3);

/// A server's UDP socket.
pub struct Listener {
    address: SocketAddr,
    socket: NetcodeServerTransport,
    shared: Shared,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Switchboard>>);

struct Switchboard {
    connections: RenetServer,
    /// Those that the server has let go of, and until when they linger.
    closing: Vec<(ClientId, Time)>,
    clock: Time,
}

/// The server's end of one connection.
struct Line {
    client: ClientId,
    shared: Shared,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Switchboard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Listener {
    /// Opens the socket, for clients that know the `secret`. Port 0 takes any that is free.
    ///
    /// # Errors
    /// If the secret is empty and the address is not a loopback one, or if it cannot be bound.
    pub fn bind(address: SocketAddr, secret: &str) -> Result<Listener, NetworkError> {
        if secret.is_empty() && !address.ip().is_loopback() {
            return Err(NetworkError::NeedsSecret(address));
        }
        let socket = UdpSocket::bind(address).map_err(unusable(address))?;
        let config = ServerConfig {
            current_time: Duration::ZERO,
            max_clients: MOST_CLIENTS,
            protocol_id: PROTOCOL_ID,
            public_addresses: vec![ANY_HOST],
            authentication: ServerAuthentication::Secure { private_key: key(secret) },
        };
        let board =
            Switchboard { connections: RenetServer::new(channels()), closing: Vec::new(), clock: Time::ZERO };
        Ok(Listener {
            address: socket.local_addr().map_err(unusable(address))?,
            socket: NetcodeServerTransport::new(config, socket).map_err(unusable(address))?,
            shared: Shared(Arc::new(Mutex::new(board))),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Receives, hands new connections to the server, runs that until `now`, and sends. It must be called
    /// several times a second, paused or not.
    ///
    /// # Errors
    /// If the socket fails.
    pub fn serve(&mut self, server: &mut Server, now: Time) -> Result<(), NetworkError> {
        for client in self.receive(now)? {
            server.accept_remote(Box::new(Line { client, shared: self.shared.clone() }));
        }
        server.run_until(now);
        self.send();
        Ok(())
    }

    /// Delivers what is left after [`Server::finish`], and says whether to call it again.
    ///
    /// # Errors
    /// If the socket fails.
    pub fn linger(&mut self, now: Time) -> Result<bool, NetworkError> {
        for latecomer in self.receive(now)? {
            self.shared.lock().connections.disconnect(latecomer);
        }
        self.send();
        Ok(self.shared.lock().connections.has_connections())
    }

    /// Returns the clients that are new.
    fn receive(&mut self, now: Time) -> Result<Vec<ClientId>, NetworkError> {
        let Switchboard { connections, closing, clock } = &mut *self.shared.lock();
        let span = now - *clock;
        *clock += span;
        closing.retain(|&(client, latest)| {
            let lingers =
                now < latest && connections.channel_available_memory(client, RELIABLE) < SERVER_BACKLOG;
            if !lingers {
                connections.disconnect(client);
            }
            lingers
        });
        connections.update(span);
        self.socket.update(span, connections).map_err(unusable(self.address))?;
        let arrivals = std::iter::from_fn(|| connections.get_event()).filter_map(|event| match event {
            ServerEvent::ClientConnected { client_id } => Some(client_id),
            ServerEvent::ClientDisconnected { .. } => None,
        });
        Ok(arrivals.collect())
    }

    fn send(&mut self) {
        self.socket.send_packets(&mut self.shared.lock().connections);
    }
}

impl Transport for Line {
    fn send(&mut self, packet: Vec<u8>, delivery: Delivery) {
        self.shared.lock().connections.send_message(self.client, channel(delivery), packet);
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        let connections = &mut self.shared.lock().connections;
        [RELIABLE, LATEST]
            .into_iter()
            .find_map(|channel| connections.receive_message(self.client, channel))
            .map(Vec::from)
    }

    fn is_closed(&self) -> bool {
        !self.shared.lock().connections.is_connected(self.client)
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        let board = &mut *self.shared.lock();
        board.closing.push((self.client, board.clock + LINGER));
    }
}
