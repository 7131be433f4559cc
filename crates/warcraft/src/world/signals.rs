//! What happens on one player's machine and is then heard in every world: keys, clicks and synced data.

use super::World;
use super::agenda::Task;
use super::events::{Response, Topic, id};
use super::stores::{Shelf, Stored};
use crate::handle as h;
use glam::Vec2;
use scene::Player;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// Events that are told apart by more than a handle have ranges of topics, above the script's numbers.
pub(super) const KEY_TOPICS: u32 = 1 << 24;
const FRAME_TOPICS: u32 = 2 << 24;
const SYNC_TOPICS: u32 = 3 << 24;

pub const ESCAPE: h::OsKey = h::OsKey(0x1B);
const RIGHT_BUTTON: h::MouseButton = h::MouseButton(3);
/// How long a script's signal travels, so that signals which answer each other let time pass. An estimate.
pub const LATENCY: Duration = Duration::from_millis(30);
const SIGNAL_STEPS: usize = 500;

#[derive(Clone)]
pub enum Signal {
    /// A script's press of Esc.
    Cancel,
    /// About a chosen cinematic.
    Floor(super::floor::Ruling),
    Key {
        key: h::OsKey,
        down: bool,
    },
    Mouse {
        button: h::MouseButton,
        point: Vec2,
        down: bool,
    },
    Sync {
        prefix: String,
        data: String,
    },
    /// A value of a game cache.
    Stored {
        cache: h::GameCache,
        key: (Arc<[u8]>, Arc<[u8]>, Shelf),
        value: Stored,
    },
    Frame {
        frame: h::Frame,
        event: h::FrameEvent,
        value: f32,
        text: Arc<str>,
    },
}

#[derive(Clone, Default)]
pub struct Signals {
    /// The local player's, for every world to learn of.
    pub outgoing: Vec<Arc<Signal>>,
    /// The prefixes that triggers listen for, numbered as they came.
    prefixes: BTreeMap<Arc<str>, u32>,
}

impl Signals {
    pub fn sync_topic(&mut self, prefix: &str, player: h::Player) -> Topic {
        let next = self.prefixes.len() as u32;
        Topic(SYNC_TOPICS + *self.prefixes.entry(prefix.into()).or_insert(next), player.0)
    }

    pub fn count(&self) -> usize {
        self.outgoing.len() + self.prefixes.len()
    }
}

pub fn key_topic(key: h::OsKey, modifiers: i32, down: bool, player: h::Player) -> Topic {
    let [key, modifiers] = [key.0, modifiers.cast_unsigned()].map(|number| number.min(0xFF));
    Topic(KEY_TOPICS | u32::from(down) << 16 | modifiers << 8 | key, player.0)
}

pub fn frame_topic(event: h::FrameEvent, frame: h::Frame) -> Topic {
    Topic(FRAME_TOPICS | event.0.min(0xFF), frame.0)
}

impl World {
    pub fn send(&mut self, signal: Signal) {
        self.spend(SIGNAL_STEPS);
        self.grow(1);
        self.interface.signals.outgoing.push(signal.into());
    }

    /// Takes the signals that the script has sent since the last call.
    pub fn sent_signals(&mut self) -> Vec<(Player, Arc<Signal>)> {
        self.interface.signals.outgoing.drain(..).map(|signal| (self.local, signal)).collect()
    }

    pub fn expect_signals(&mut self, signals: &[(Player, Arc<Signal>)]) {
        for (sender, signal) in signals {
            self.grow(1);
            self.agenda.schedule(self.now + LATENCY, Task::Signal(*sender, signal.clone()));
        }
    }

    pub fn receive(&mut self, sender: Player, signal: Arc<Signal>) {
        let player = h::Player::from(sender);
        let (event, topic) = match *signal {
            Signal::Cancel => return self.cancel(sender),
            Signal::Floor(ruling) => return self.follow_ruling(ruling),
            Signal::Key { key, down } => {
                let any_key = if down { id::KEY_DOWN } else { id::KEY_UP };
                self.raise(any_key, Topic(any_key, player.0), player, signal.clone());
                (id::KEY, key_topic(key, 0, down, player))
            }
            Signal::Mouse { down, .. } => {
                let event = if down { id::MOUSE_DOWN } else { id::MOUSE_UP };
                (event, Topic(event, player.0))
            }
            Signal::Sync { ref prefix, .. } => {
                let Some(number) = self.interface.signals.prefixes.get(prefix.as_str()) else { return };
                (id::SYNC_DATA, Topic(SYNC_TOPICS + number, player.0))
            }
            Signal::Stored { cache, ref key, ref value } => {
                self.objects
                    .caches
                    .entry(cache)
                    .and_modify(|store| _ = store.insert(key.clone(), value.clone()));
                return;
            }
            Signal::Frame { frame, event, .. } => (id::FRAME, frame_topic(event, frame)),
        };
        self.raise(event, topic, player, signal);
    }

    fn raise(&mut self, event: u32, topic: Topic, player: h::Player, signal: Arc<Signal>) {
        self.publish(topic, &Response { signal: Some(signal), ..Response::of_player(event, player) });
    }

    pub(super) fn receive_key(&mut self, sender: Player, key: h::OsKey) {
        for down in [true, false] {
            self.receive(sender, Signal::Key { key, down }.into());
        }
    }

    pub(super) fn receive_right_click(&mut self, sender: Player, point: Vec2) {
        for down in [true, false] {
            self.receive(sender, Signal::Mouse { button: RIGHT_BUTTON, point, down }.into());
        }
    }

    /// The local player's click on a multiboard's button or a script's frame, and what every world is to hear of it.
    pub fn press_widget(&mut self, handle: u32) -> Vec<Signal> {
        let interface = &mut self.interface;
        if interface.control_off.value {
            return Vec::new();
        }
        if let Some(board) = interface.boards.multiboards.get_mut(&h::Multiboard(handle)) {
            board.edit().minimized ^= true;
        }
        let frame = h::Frame(handle);
        if !interface.frames.is_visible(frame, interface.hidden.value) {
            return Vec::new();
        }
        interface.frames.edit().click(frame, true)
    }
}
