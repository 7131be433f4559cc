//! What is due when, and the passing of time.

use super::World;
use super::combat::Hit;
use super::events::{Response, Topic, id};
use super::threads::{Context, Run};
use crate::handle as h;
use glam::Vec2;
use scene::Time;
use std::collections::BTreeMap;
use std::time::Duration;

/// Time always moves on.
pub const SHORTEST_TIMER: Duration = Duration::from_micros(100);
const SHORTEST_SLEEP: Duration = Duration::from_millis(1);
const MOST_SLEEPERS: usize = 50_000;
/// The retail game wakes sleepers on its network turns.
const RETAIL_TURN: Duration = Duration::from_millis(100);

/// A place on the agenda: the time, then the order of booking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub Time, pub(super) u64);

#[derive(Clone)]
pub enum Task {
    Main,
    Timer(h::Timer),
    TimedTrigger {
        trigger: h::Trigger,
        period: Option<Duration>,
    },
    /// An event whose filter has already passed.
    Trigger(h::Trigger, Box<Response>),
    /// A chosen cinematic.
    Stage(jass::FunctionId, h::Trigger, Box<Response>),
    /// What a player's world has sent to all.
    Signal(scene::Player, std::sync::Arc<super::signals::Signal>),
    StepUnits,
    Pulse,
    /// A missile arrives.
    Hit(Hit),
    /// Damage to all within a radius of a point.
    Blast(Hit, Vec2, f32),
    Job(h::Unit),
    Hour(f32),
    Kill(h::Unit),
    Decay(h::Unit),
}

#[derive(Clone, Default)]
pub struct Agenda {
    tasks: BTreeMap<Slot, Task>,
    /// By the sleep clock. Each is a sleeping thread, then those that wait for it to finish.
    pub sleepers: BTreeMap<Slot, Vec<Run>>,
    /// How far the sleep clock is ahead of scene time: retail sleeps count on under a script's pause.
    idled: Duration,
    /// The next hour of the day that a trigger waits for.
    pub(super) hour: Option<Slot>,
    bookings: u64,
}

impl Agenda {
    pub fn schedule(&mut self, time: Time, task: Task) -> Slot {
        let slot = self.slot(time);
        self.tasks.insert(slot, task);
        slot
    }

    pub fn cancel(&mut self, slot: Slot) {
        self.tasks.remove(&slot);
    }

    pub fn count(&self) -> usize {
        self.tasks.len() + self.sleepers.len()
    }

    pub fn tasks(&self) -> impl Iterator<Item = (Time, &Task)> {
        self.tasks.iter().map(|(slot, task)| (slot.0, task))
    }

    /// Each sleeping thread, with the time on the sleep clock when it wakes and the function that it runs.
    pub fn sleeping(&self) -> impl Iterator<Item = (Time, jass::FunctionId, &Context)> {
        self.sleepers
            .iter()
            .flat_map(|(slot, runs)| runs.iter().map(|run| (slot.0, run.function(), &run.context)))
    }

    fn slot(&mut self, time: Time) -> Slot {
        self.bookings += 1;
        Slot(time, self.bookings)
    }

    fn first_sleeper(&self) -> Option<Slot> {
        self.sleepers.keys().next().map(|&Slot(time, order)| Slot(time - self.idled, order))
    }

    fn first(&self) -> Option<Slot> {
        self.tasks.keys().next().copied().into_iter().chain(self.first_sleeper()).min()
    }
}

impl World {
    pub fn next_wake(&self) -> Option<Time> {
        self.agenda.first().filter(|_| !self.ended).map(|slot| slot.0)
    }

    /// Moves to a time no later than the next wake, and runs what is due until the script pauses.
    pub fn advance(&mut self, to: Time) {
        self.refuel(to - self.now);
        self.smooth_camera_until(to);
        self.now = self.now.max(to);
        while !self.ended
            && !self.paused.value
            && let Some(slot) = self.agenda.first().filter(|slot| slot.0 <= self.now)
        {
            match self.agenda.tasks.remove(&slot) {
                Some(task) => self.perform(task),
                None => self.wake_first_sleeper(),
            }
            self.settle();
        }
    }

    /// How long the script's pause must last for a sleeper to wake under it.
    pub fn idle_wake(&self) -> Option<Duration> {
        self.agenda.first_sleeper().filter(|_| self.retail && !self.ended).map(|slot| slot.0 - self.now)
    }

    /// Lets a span no longer than the [`idle_wake`](World::idle_wake) pass under the script's pause.
    pub fn idle(&mut self, span: Duration) {
        if self.retail {
            self.agenda.idled += span;
            self.refuel(span);
        }
        while self.idle_wake() == Some(Duration::ZERO) {
            self.wake_first_sleeper();
            self.settle();
        }
    }

    pub(super) fn book_sleep(&mut self, length: Duration, runs: Vec<Run>) -> Slot {
        let length = if self.hurried { SHORTEST_SLEEP } else { length.max(SHORTEST_SLEEP) };
        let mut wake = self.now + self.agenda.idled + length;
        if self.retail && !self.hurried {
            wake = (wake - Duration::from_micros(1)).next_tick(RETAIL_TURN);
        }
        let slot = self.agenda.slot(wake);
        self.agenda.sleepers.insert(slot, runs);
        if let Some(floor) = &mut self.floor {
            floor.note_sleep(slot);
        }
        if self.agenda.sleepers.len() > MOST_SLEEPERS {
            self.give_up(format!("the script has more than {MOST_SLEEPERS} sleeping threads"));
        }
        slot
    }

    /// Turns `skip_cutscene` on or off. What is under way when it comes on is cut short too.
    pub(super) fn hurry(&mut self, on: bool) {
        self.hurried = on;
        if on {
            self.camera.arrive();
            self.interface.line = None;
            let wake = self.now + self.agenda.idled + SHORTEST_SLEEP;
            let sleepers = std::mem::take(&mut self.agenda.sleepers);
            self.agenda.sleepers = sleepers
                .into_iter()
                .map(|(Slot(time, order), runs)| (Slot(time.min(wake), order), runs))
                .collect();
        }
    }

    fn wake_first_sleeper(&mut self) {
        if let Some((slot, runs)) = self.agenda.sleepers.pop_first() {
            let is_part = self.floor.as_mut().is_some_and(|floor| floor.note_waking(slot));
            self.as_scene(is_part, |world| world.wake(runs));
        }
    }

    /// What follows every task and command.
    pub fn settle(&mut self) {
        self.sweep_closures();
        self.review_floor();
        self.announce_cut();
        if self.machine.fuel == 0 {
            self.give_up("the script does more work than the game could keep up with".into());
        }
    }

    fn perform(&mut self, task: Task) {
        match task {
            Task::Main => {
                if let Some(main) = self.entry_point(b"main") {
                    self.spawn([main].into(), Context::default());
                }
            }
            Task::Timer(timer) => self.expire(timer),
            Task::TimedTrigger { trigger, period } => {
                if let Some(length) = period.filter(|_| self.objects.triggers.contains_key(&trigger)) {
                    self.agenda.schedule(self.now + length, Task::TimedTrigger { trigger, period });
                }
                self.bring_event(trigger, Response::to(id::TIMER_EXPIRED));
            }
            Task::Trigger(trigger, response) => self.bring_event(trigger, *response),
            Task::Stage(function, trigger, response) => {
                self.give_floor(response.player);
                self.as_scene(true, |world| world.stage(function, trigger, *response));
            }
            Task::Signal(sender, signal) => self.receive(sender, signal),
            Task::StepUnits => self.step_units(),
            Task::Pulse => self.pulse(),
            Task::Hit(hit) => _ = self.strike(hit),
            Task::Blast(hit, center, radius) => self.blast(hit, center, radius, |_, _| false),
            Task::Job(unit) => self.finish_job(unit),
            Task::Hour(hour) => self.strike_hour(hour),
            Task::Kill(unit) => self.kill(unit, h::Unit(0)),
            Task::Decay(unit) => self.decay(unit),
        }
    }

    fn expire(&mut self, handle: h::Timer) {
        let Some(timer) = self.objects.timers.get_mut(&handle) else { return };
        let again = timer.periodic || std::mem::take(&mut timer.once_more);
        let due = self.now + timer.timeout.max(SHORTEST_TIMER);
        timer.due = again.then(|| self.agenda.schedule(due, Task::Timer(handle)));
        (timer.started, timer.left) = (self.now, Duration::ZERO);
        timer.elapsed = timer.timeout;
        let response = Response { timer: handle, ..Response::to(id::TIMER_EXPIRED) };
        if let Some(callback) = timer.callback {
            let (lineage, wait) = (timer.lineage, timer.wait.clone());
            let context = Context { response: response.clone(), lineage, wait, ..Context::default() };
            self.audit_wake(&context);
            self.callback(callback, context);
        }
        self.publish(Topic(id::TIMER_EXPIRED, handle.0), &response);
    }
}
