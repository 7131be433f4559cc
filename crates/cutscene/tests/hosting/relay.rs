//! A link between one client and a server on loopback, which counts bytes and can be made to fail.

use std::net::{SocketAddr, UdpSocket};

pub struct Relay {
    socket: UdpSocket,
    server: SocketAddr,
    client: Option<SocketAddr>,
    /// Each with the number of turns that it has yet to wait.
    held: Vec<(u64, SocketAddr, Vec<u8>)>,
    /// Of a link that loses a fifth of its datagrams, doubles a tenth and delays each by up to 15 turns.
    seed: Option<u64>,
    /// Towards the client, with the headers of IPv4 and UDP.
    pub bytes: usize,
}

impl Relay {
    pub fn new(server: SocketAddr, seed: Option<u64>) -> Relay {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        Relay { socket, server, client: None, held: Vec::new(), seed, bytes: 0 }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    pub fn turn(&mut self) {
        let mut buffer = [0; 2048];
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            let to = if from == self.server {
                self.bytes += length + 28;
                self.client.unwrap()
            } else {
                self.client = Some(from);
                self.server
            };
            let copies = match self.roll(10) {
                Some(0 | 1) => 0,
                Some(2) => 2,
                _ => 1,
            };
            for _ in 0..copies {
                let wait = self.roll(16).unwrap_or(0);
                self.held.push((wait, to, buffer[..length].to_vec()));
            }
        }
        for (_, to, datagram) in self.held.extract_if(.., |(wait, ..)| *wait == 0) {
            self.socket.send_to(&datagram, to).unwrap();
        }
        self.held.iter_mut().for_each(|(wait, ..)| *wait -= 1);
    }

    fn roll(&mut self, sides: u64) -> Option<u64> {
        let seed = self.seed.as_mut()?;
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Some((*seed >> 33) % sides)
    }
}
