//! Going back: to the start, or to the latest checkpoint.

use super::Server;
use crate::Timed;
use scene::{Command, Event, EventKind, Player, Scene, Status, Time};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const CHECKPOINT_PERIOD: Duration = Duration::from_secs(10);
/// A scene may restart itself again and again, like a looping film, if it lasts this long.
const SHORTEST_LOOP: Time = Time::from_millis(1000);

/// What a run can go back to, and what must outlast that.
#[derive(Clone)]
pub(super) struct Past {
    start: Kept,
    checkpoint: Option<Checkpoint>,
    hurry: Option<(Player, bool)>,
    departed: BTreeSet<Player>,
    /// Whether the scene has been taken back at its own request, with no command since.
    is_replaying: bool,
}

/// A scene that is only ever forked, so that a server's forks can share it.
#[derive(Clone)]
struct Kept(Arc<Mutex<Box<dyn Scene>>>);

impl Kept {
    fn new(scene: &dyn Scene) -> Kept {
        Kept(Arc::new(Mutex::new(scene.fork())))
    }

    fn fork(&self) -> Box<dyn Scene> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).fork()
    }
}

#[derive(Clone)]
struct Checkpoint {
    scene: Kept,
    time: Time,
    departed: BTreeSet<Player>,
}

impl Past {
    pub fn new(scene: &dyn Scene) -> Past {
        Past {
            start: Kept::new(scene),
            checkpoint: None,
            hurry: None,
            departed: BTreeSet::new(),
            is_replaying: false,
        }
    }

    pub fn note(&mut self, player: Player, command: &Command) {
        self.is_replaying = false;
        match *command {
            Command::FastForward(on) => self.hurry = Some((player, on)),
            Command::Leave => drop(self.departed.insert(player)),
            Command::Return => drop(self.departed.remove(&player)),
            _ => {}
        }
    }

    pub fn is_hurried(&self) -> bool {
        self.hurry.is_some_and(|(_, on)| on)
    }

    pub fn has_departed(&self, player: Player) -> bool {
        self.departed.contains(&player)
    }
}

impl Server {
    pub(super) fn next_checkpoint(&self) -> Time {
        self.scene_time.next_tick(CHECKPOINT_PERIOD)
    }

    /// Not under a dialog, which may be the very defeat that a load is to undo.
    pub(super) fn take_checkpoint(&mut self) {
        if self.scene.roster().into_iter().all(|player| self.scene.frame(player).windows.is_empty()) {
            let departed = self.past.departed.clone();
            self.past.checkpoint =
                Some(Checkpoint { scene: Kept::new(&*self.scene), time: self.scene_time, departed });
        }
    }

    /// Does as the scene asks, unless it would only come to the same request for ever.
    pub(super) fn grant(&mut self, request: Status) {
        if self.past.is_replaying && (request == Status::WantsLoad || self.scene_time < SHORTEST_LOOP) {
            self.scene_status = Status::Ended;
            self.tell_all(&EventKind::End { reason: "it would go back to the same point for ever".into() });
        } else {
            self.rewind(request);
            self.past.is_replaying = true;
        }
    }

    pub(super) fn rewind(&mut self, request: Status) {
        if request == Status::WantsRestart {
            self.past.checkpoint = None;
        }
        let (scene, to, known_departed) = match &self.past.checkpoint {
            Some(checkpoint) => (checkpoint.scene.fork(), checkpoint.time, checkpoint.departed.clone()),
            None => (
                self.scene.restarted().unwrap_or_else(|| self.past.start.fork()),
                Time::ZERO,
                BTreeSet::new(),
            ),
        };
        for connection in self.connections.iter_mut().flatten() {
            while let Some(window) = connection.windows.last() {
                connection.close_window(window.id, None, self.real_time, self.scene_time);
            }
            connection.claims_pause = false;
        }
        self.tell_all(&EventKind::Rewind { to });
        (self.scene, self.scene_time, self.scene_status) = (scene, to, Status::Running);
        self.frame_number += 1;
        self.send_events(self.real_time, to);
        if let Some((player, on)) = self.past.hurry {
            self.scene.command(player, Command::FastForward(on), &mut self.events);
        }
        for &player in known_departed.difference(&self.past.departed) {
            self.scene.command(player, Command::Return, &mut self.events);
        }
        for &player in self.past.departed.difference(&known_departed) {
            // The script must have started to hear of it.
            self.scene.advance(to, &mut self.events);
            self.scene.command(player, Command::Leave, &mut self.events);
        }
    }

    fn tell_all(&mut self, kind: &EventKind) {
        self.changed = true;
        for connection in self.connections.iter_mut().flatten() {
            if let Some(player) = connection.player() {
                let event = Event::new(self.scene_time, player, kind.clone());
                connection.tell(Timed { real_time: self.real_time, event });
            }
        }
    }
}
