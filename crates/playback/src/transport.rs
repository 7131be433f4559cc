use scene::Time;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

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

    /// Copies of the packets that wait to be received, where it can tell.
    fn backlog(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }
}

/// A connection within one process. Dropping either end closes it.
#[derive(Debug)]
pub struct MemoryTransport {
    outgoing: Queue,
    incoming: Queue,
    closed: bool,
}

#[derive(Clone, Debug, Default)]
struct Queue(Arc<Mutex<VecDeque<Vec<u8>>>>);

impl Queue {
    fn packets(&self) -> MutexGuard<'_, VecDeque<Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn has_both_ends(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

impl MemoryTransport {
    /// Both ends of a new connection.
    pub fn pair() -> (MemoryTransport, MemoryTransport) {
        let (to_a, to_b) = (Queue::default(), Queue::default());
        let end = |outgoing, incoming| MemoryTransport { outgoing, incoming, closed: false };
        (end(to_b.clone(), to_a.clone()), end(to_a, to_b))
    }

    /// Has it start with the packets that wait at another end.
    pub(crate) fn with_backlog_of(self, other: &dyn Transport) -> Box<dyn Transport> {
        self.incoming.packets().extend(other.backlog());
        Box::new(self)
    }
}

impl Transport for MemoryTransport {
    fn send(&mut self, packet: Vec<u8>, _: Delivery) {
        if self.outgoing.has_both_ends() {
            self.outgoing.packets().push_back(packet);
        }
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        // Asked first, so that a last packet cannot slip in between.
        let is_gone = !self.incoming.has_both_ends();
        let packet = self.incoming.packets().pop_front();
        self.closed = is_gone && packet.is_none();
        packet
    }

    fn is_closed(&self) -> bool {
        self.closed
    }

    fn backlog(&self) -> Vec<Vec<u8>> {
        self.incoming.packets().iter().cloned().collect()
    }
}
