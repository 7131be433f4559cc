use crate::binding::{Code, natives};
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::agenda::{SHORTEST_TIMER, Task};
use crate::world::objects::Timer;
use scene::Time;
use std::time::Duration;

natives! { CreateTimer DestroyTimer TimerStart PauseTimer ResumeTimer TimerGetElapsed TimerGetRemaining TimerGetTimeout }

fn CreateTimer(world: &mut World) -> h::Timer {
    world.create(|objects| &mut objects.timers, Timer::default())
}

fn DestroyTimer(world: &mut World, timer: h::Timer) {
    PauseTimer(world, timer);
    world.objects.timers.remove(&timer);
}

fn TimerStart(world: &mut World, handle: h::Timer, seconds: f32, periodic: bool, callback: Code) {
    PauseTimer(world, handle);
    let (lineage, wait) = (world.context.lineage, world.wait_note(true));
    let Some(timer) = world.objects.timers.get_mut(&handle) else { return };
    let timeout = span(seconds);
    let due = Some(world.agenda.schedule(world.now + timeout.max(SHORTEST_TIMER), Task::Timer(handle)));
    *timer =
        Timer { timeout, periodic, callback, due, started: world.now, lineage, wait, ..Timer::default() };
}

fn PauseTimer(world: &mut World, handle: h::Timer) {
    let Some(timer) = world.objects.timers.get_mut(&handle) else { return };
    (timer.elapsed, timer.left) = readings(timer, world.now);
    (timer.periodic, timer.once_more) = (false, false);
    if let Some(slot) = timer.due.take() {
        world.agenda.cancel(slot);
    }
}

fn ResumeTimer(world: &mut World, handle: h::Timer) {
    let Some(timer) = world.objects.timers.get_mut(&handle) else { return };
    if timer.due.is_none() && !timer.left.is_zero() {
        timer.due =
            Some(world.agenda.schedule(world.now + timer.left.max(SHORTEST_TIMER), Task::Timer(handle)));
        (timer.started, timer.once_more) = (world.now, true);
    }
}

/// The time elapsed, and the time left.
fn readings(timer: &Timer, now: Time) -> (Duration, Duration) {
    timer.due.map_or((timer.elapsed, timer.left), |due| (now - timer.started, due.0 - now))
}

fn seconds(world: &World, timer: h::Timer, reading: impl Fn(&Timer) -> Duration) -> f32 {
    world.objects.timers.get(&timer).map_or(0.0, |timer| reading(timer).as_secs_f32())
}

fn TimerGetElapsed(world: &mut World, timer: h::Timer) -> f32 {
    seconds(world, timer, |timer| readings(timer, world.now).0)
}

fn TimerGetRemaining(world: &mut World, timer: h::Timer) -> f32 {
    seconds(world, timer, |timer| readings(timer, world.now).1)
}

fn TimerGetTimeout(world: &mut World, timer: h::Timer) -> f32 {
    seconds(world, timer, |timer| timer.timeout)
}
