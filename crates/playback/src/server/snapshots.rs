//! When each connection is sent a frame.

use super::Server;
use crate::Delivery;
use crate::delta::Parts;
use crate::wire::{self, SNAPSHOT_PERIOD, Stamp, ToClient};
use scene::Status;
use std::collections::BTreeMap;
use std::sync::Arc;

impl Server {
    pub(super) fn send_snapshots(&mut self) {
        let beats = self.clock >= self.next_heartbeat;
        if beats {
            self.next_heartbeat = self.clock.next_tick(SNAPSHOT_PERIOD);
        }
        if std::mem::take(&mut self.changed) || beats {
            self.send_frames(beats.then_some(Delivery::Latest));
        }
    }

    pub(super) fn send_last_snapshots(&mut self) {
        self.send_frames(Some(Delivery::Reliable));
    }

    /// To every local connection, and to the remote ones if there is a delivery for them.
    fn send_frames(&mut self, remote_delivery: Option<Delivery>) {
        let status = self.status();
        let exact = status != Status::Running || remote_delivery == Some(Delivery::Reliable);
        let frame_of = |player| {
            let mut frame = self.scene.frame(player);
            frame.paused = status == Status::Paused || status == Status::Ended && frame.paused;
            frame
        };
        let mut views = BTreeMap::new();
        for connection in self.connections.iter_mut().flatten() {
            let Some(player) = connection.player() else { continue };
            let stamp = Stamp {
                frame_number: self.frame_number,
                real_time: self.real_time,
                commands: connection.commands,
                jumps: connection.jumps,
            };
            let transport = &mut *connection.transport;
            match (&mut connection.remote, remote_delivery) {
                (None, _) => wire::send(
                    transport,
                    &ToClient::Snapshot(stamp, Box::new(frame_of(player))),
                    Delivery::Latest,
                ),
                (Some(remote), Some(delivery)) => {
                    let parts = views
                        .entry(player)
                        .or_insert_with(|| Arc::new(Parts::split(frame_of(player), exact)));
                    remote.feed.send(transport, stamp, parts, delivery);
                }
                (Some(_), None) => {}
            }
        }
    }
}
