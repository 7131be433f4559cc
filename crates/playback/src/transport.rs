use scene::Time;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

/// What a packet needs from its transport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delivery {
    /// It must arrive, in order.
    Reliable,
    /// It may be lost or overtaken, since the next one replaces it.
    Latest,
}

/// One end of a connection. No call blocks.
pub trait Transport: Send {
    /// Sends a packet, or drops it if the connection is closed.
    fn send(&mut self, packet: Vec<u8>, delivery: Delivery);

    /// The next packet that has arrived.
    fn receive(&mut self) -> Option<Vec<u8>>;

    /// Whether the other end has gone and all its packets have been received.
    fn is_closed(&self) -> bool;

    /// Trades packets with the network, if this end has a socket of its own. `now` is the host's time.
    fn exchange(&mut self, _now: Time) {}
}

/// A connection within one process. Dropping either end closes it.
#[derive(Debug)]
pub struct MemoryTransport {
    outgoing: Sender<Vec<u8>>,
    incoming: Receiver<Vec<u8>>,
    closed: bool,
}

impl MemoryTransport {
    /// Both ends of a new connection.
    pub fn pair() -> (MemoryTransport, MemoryTransport) {
        let ((to_b, from_a), (to_a, from_b)) = (channel(), channel());
        let end = |outgoing, incoming| MemoryTransport { outgoing, incoming, closed: false };
        (end(to_b, from_b), end(to_a, from_a))
    }
}

impl Transport for MemoryTransport {
    fn send(&mut self, packet: Vec<u8>, _: Delivery) {
        self.outgoing.send(packet).ok();
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        let packet = self.incoming.try_recv();
        self.closed = packet == Err(TryRecvError::Disconnected);
        packet.ok()
    }

    fn is_closed(&self) -> bool {
        self.closed
    }
}
