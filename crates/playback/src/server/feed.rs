//! One client's snapshots, each as a delta against the last that it acknowledged.

use crate::delta::Parts;
use crate::wire::{self, HISTORY, Stamp, ToClient, Update};
use crate::{Delivery, Transport};
use std::collections::VecDeque;
use std::sync::Arc;

/// A larger update spans so many datagrams that on a lossy link it would seldom arrive whole.
const LARGEST_UNRELIABLE: usize = 4 << 10;
const PIECE: usize = 64 << 10;

#[derive(Default)]
pub(super) struct Feed {
    sequence: u64,
    base: Option<(u64, Arc<Parts>)>,
    unacknowledged: VecDeque<(u64, Arc<Parts>)>,
    /// Whether the latest went reliably and has not arrived. No more are queued up behind it.
    is_stalled: bool,
}

impl Feed {
    pub fn acknowledge(&mut self, sequence: u64) {
        if let Some(index) = self.unacknowledged.iter().position(|&(sent, _)| sent == sequence) {
            self.base = self.unacknowledged.drain(..=index).next_back();
            self.is_stalled &= sequence != self.sequence;
        }
    }

    pub fn send(
        &mut self,
        transport: &mut dyn Transport,
        stamp: Stamp,
        parts: &Arc<Parts>,
        delivery: Delivery,
    ) {
        if self.is_stalled && delivery == Delivery::Latest {
            return;
        }
        self.sequence += 1;
        let (base, delta) = match &self.base {
            Some((sequence, base)) => (Some(*sequence), parts.since(base)),
            None => (None, parts.since(&Parts::default())),
        };
        let update = Update { sequence: self.sequence, base, stamp, delta };
        let bytes = wire::encode(&update);
        self.is_stalled = bytes.len() > LARGEST_UNRELIABLE;
        if self.is_stalled {
            for (index, piece) in bytes.chunks(PIECE).enumerate() {
                let piece =
                    ToClient::Piece { bytes: piece.to_vec(), is_last: (index + 1) * PIECE >= bytes.len() };
                wire::send(transport, &piece, Delivery::Reliable);
            }
        } else {
            wire::send(transport, &ToClient::Update(update), delivery);
        }
        if self.unacknowledged.len() == HISTORY {
            self.unacknowledged.pop_front();
        }
        self.unacknowledged.push_back((self.sequence, parts.clone()));
    }
}
