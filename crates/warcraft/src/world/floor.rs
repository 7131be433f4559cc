//! A cinematic that is started out of its turn meets triggers which the story would long have used up: it sets a hero
//! down in a region, say, and the line for first coming there talks over it. So it has the floor, and they wait.

use super::World;
use super::agenda::Slot;
use super::events::{Response, id};
use super::signals::Signal;
use super::threads::Context;
use crate::handle as h;
use scene::Time;
use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

/// A scene that has been silent this long may be waiting for one of the triggers that wait for it.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq)]
pub enum Ruling {
    /// To the trigger that has waited longest.
    Yield,
    Close,
}

#[derive(Clone, Default)]
pub struct Floor {
    viewer: h::Player,
    /// The triggers that were on when it began, and that speak, stage a cinematic or end the game.
    rivals: BTreeSet<h::Trigger>,
    /// The first event of each of them that has passed its conditions since.
    held: VecDeque<(h::Trigger, Response)>,
    /// The scene's sleeping threads, by their order of booking.
    sleepers: BTreeSet<u64>,
    /// Whether the running thread is the scene's.
    acting: bool,
    has_shown: bool,
    awaits_ruling: bool,
    began: Time,
    last_heard: Time,
}

impl Floor {
    pub(super) fn note_sleep(&mut self, slot: Slot) {
        self.sleepers.extend(self.acting.then_some(slot.1));
    }

    /// Says whether the sleeper is the scene's.
    pub(super) fn note_waking(&mut self, slot: Slot) -> bool {
        self.sleepers.remove(&slot.1)
    }
}

impl World {
    pub(super) fn give_floor(&mut self, viewer: h::Player) {
        let rivals =
            self.objects.triggers.iter().filter(|&(&it, trigger)| trigger.enabled && self.is_loud(it));
        let rivals = rivals.map(|(&handle, _)| handle).collect();
        self.floor =
            Some(Floor { viewer, rivals, began: self.now, last_heard: self.now, ..Floor::default() });
    }

    fn is_loud(&self, trigger: h::Trigger) -> bool {
        let mut actions = self.objects.triggers.get(&trigger).into_iter().flat_map(|it| it.actions.iter());
        actions.any(|&(_, action)| self.level.outline.is_loud(action.function))
    }

    /// Runs something as part of the scene that has the floor, or as no part of it.
    pub(super) fn as_scene(&mut self, is_part: bool, run: impl FnOnce(&mut World)) {
        let outer = self.floor.as_mut().is_some_and(|floor| std::mem::replace(&mut floor.acting, is_part));
        run(self);
        if let Some(floor) = &mut self.floor {
            floor.acting = outer;
        }
    }

    /// Brings an event to a trigger, unless that has to wait.
    pub(super) fn bring_event(&mut self, trigger: h::Trigger, response: Response) {
        let Some(floor) = &self.floor else { return self.fire(trigger, response) };
        let is_the_worlds = match response.event {
            id::TIMER_EXPIRED => self
                .objects
                .timers
                .get(&response.timer)
                .is_none_or(|timer| timer.started - timer.timeout < floor.began),
            id::GAME_STATE_LIMIT | id::PLAYER_STATE_LIMIT => true,
            _ => response.widget.0 != 0,
        };
        let is_busy = floor.acting || !floor.sleepers.is_empty();
        if !(is_the_worlds && is_busy && floor.rivals.contains(&trigger)) {
            return self.as_scene(self.is_loud(trigger), |world| world.fire(trigger, response));
        }
        let (waiting, is_held) = (floor.held.len(), floor.held.iter().any(|&(held, _)| held == trigger));
        self.spend(waiting);
        if !is_held
            && self.objects.triggers.get(&trigger).is_some_and(|it| it.enabled)
            && self.evaluate(trigger, Context { response: response.clone(), ..Context::default() })
            && let Some(floor) = &mut self.floor
        {
            floor.held.push_back((trigger, response));
        }
    }

    /// When the scene is over, what has waited is forgotten. If it only stands still, that may be its next part.
    /// The letterbox and the lines are each player's own, so the viewer's world decides, and tells all.
    pub(super) fn review_floor(&mut self) {
        let Some(floor) = self.floor.as_ref().filter(|it| self.is_local(it.viewer) && !it.awaits_ruling)
        else {
            return;
        };
        let (is_shown, line) = (self.is_in_cinematic(), self.interface.line.as_ref());
        let last_heard = floor.last_heard.max(line.map_or(Time::ZERO, |line| line.ends));
        let stands_still = floor.sleepers.is_empty() || self.now - last_heard >= PATIENCE;
        let ruling = if floor.has_shown && !is_shown {
            Some(Ruling::Close)
        } else {
            (stands_still && !floor.held.is_empty() && !self.is_over()).then_some(Ruling::Yield)
        };
        if let Some(floor) = &mut self.floor {
            floor.has_shown |= is_shown;
            (floor.last_heard, floor.awaits_ruling) = (last_heard, ruling.is_some());
        }
        if let Some(ruling) = ruling {
            self.send(Signal::Floor(ruling));
        }
    }

    pub(super) fn follow_ruling(&mut self, ruling: Ruling) {
        let Some(floor) = self.floor.as_mut().filter(|_| ruling == Ruling::Yield) else {
            self.floor = None;
            return;
        };
        (floor.last_heard, floor.awaits_ruling) = (self.now, false);
        if let Some((trigger, response)) = floor.held.pop_front() {
            floor.rivals.remove(&trigger);
            self.as_scene(true, |world| world.fire(trigger, response));
        }
    }
}
