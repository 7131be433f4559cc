//! What the script is waiting for, as a check is told it.

use super::{Lineage, WaitNote};
use crate::handle as h;
use crate::world::World;
use crate::world::agenda::Task;
use crate::world::objects::Predicate;
use jass::FunctionId;
use scene::Activity;

impl World {
    /// The waits of cinematics and of answers to Esc.
    pub(super) fn staged_waits(&self) -> impl Iterator<Item = (Lineage, &WaitNote)> {
        let threads = self.agenda.sleeping().map(|(.., context)| (context.lineage, &context.wait));
        let timers = self.agenda.tasks().filter_map(|(_, task)| match task {
            Task::Timer(timer) => self.objects.timers.get(timer).filter(|timer| !timer.periodic),
            _ => None,
        });
        let all = threads.chain(timers.map(|timer| (timer.lineage, &timer.wait)));
        let staged =
            all.filter_map(|(lineage, note)| Some((lineage, note.as_deref()?))).filter(|it| it.0.is_staged());
        // A loop that cannot end the cinematic only runs beside it.
        staged.filter(|(lineage, note)| lineage.concludes || !note.repeats)
    }

    /// Its times are the world's.
    pub fn activity(&self) -> Activity {
        let audit = &self.audit;
        let wait = |(lineage, note): (Lineage, &WaitNote)| {
            let mut wait = scene::Wait::default();
            (wait.source, wait.repeats) = (note.place.as_ref().map(|it| it.1.clone()), note.repeats);
            wait.outlives_escape = lineage.is_cinematic()
                && (audit.opener..audit.latest_escape).contains(&lineage.number)
                && (lineage.directs || self.heeds_skip(lineage));
            wait
        };
        let concludes = |function| self.level.outline.concludes(function);
        let alarm = self.agenda.tasks().find(|(_, task)| match task {
            Task::TimedTrigger { trigger, period: None } => self.trigger_does(*trigger, concludes),
            Task::Timer(handle) => self.objects.timers.get(handle).is_some_and(|timer| {
                let mut listeners = self.listeners.of_timer(*handle);
                !timer.periodic
                    && (timer.callback.is_some_and(|it| concludes(it.function))
                        || listeners.any(|it| self.trigger_does(it, concludes)))
            }),
            _ => false,
        });
        let sleeper = self.agenda.sleeping().find(|(_, function, context)| {
            concludes(*function)
                && !context.lineage.is_staged()
                && context.wait.as_ref().is_some_and(|it| !it.repeats)
        });
        let mut activity = Activity::default();
        (activity.wakes, activity.cinematics) = (audit.wakes, audit.cinematics.clone());
        (activity.waits, activity.escape_handler) =
            (self.staged_waits().map(wait).collect(), audit.escape_handler.clone());
        activity.next_alarm = alarm.map(|(time, _)| time).or(sleeper.map(|(time, ..)| time));
        activity
    }

    /// Whether a trigger is on, and one of its functions passes a test.
    pub(super) fn trigger_does(&self, trigger: h::Trigger, test: impl Fn(FunctionId) -> bool) -> bool {
        self.objects.triggers.get(&trigger).filter(|it| it.enabled).is_some_and(|trigger| {
            let conditions =
                trigger.conditions.iter().filter_map(|(_, it)| match self.objects.predicates.get(it) {
                    Some(&Predicate::Function(function)) => Some(function),
                    _ => None,
                });
            trigger.actions.iter().map(|&(_, action)| action).chain(conditions).any(|it| test(it.function))
        })
    }
}
