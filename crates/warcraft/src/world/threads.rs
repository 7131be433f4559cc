//! Script threads: who may sleep, what each knows of its event, and triggers' conditions and actions.

use super::World;
use super::agenda::Slot;
use super::audit::{Lineage, WaitNote};
use super::events::Response;
use super::objects::Predicate;
use crate::binding::{Code, Routine};
use crate::handle as h;
use jass::{FunctionId, Interrupt, Location, Outcome, ThreadId};
use std::sync::Arc;
use std::time::Duration;

/// `And`, `Or` and `Not` objects nested deeper than this are false.
const MAX_PREDICATE_DEPTH: usize = 64;

/// What a thread's natives know. A thread that another starts begins with a copy of its context.
#[derive(Clone, Default)]
pub struct Context {
    pub response: Response,
    pub trigger: h::Trigger,
    pub enumerated: Subjects,
    pub filtered: Subjects,
    pub may_sleep: bool,
    pub lineage: Lineage,
    /// Its latest wait, in an audited world.
    pub wait: Option<Arc<WaitNote>>,
}

/// What an enumeration or a filter is looking at.
#[derive(Clone, Copy, Default)]
pub struct Subjects {
    pub unit: h::Unit,
    pub player: h::Player,
    pub destructable: h::Destructable,
    pub item: h::Item,
}

/// A trigger's actions, asleep part of the way through.
#[derive(Clone)]
pub struct Run {
    thread: ThreadId,
    pub(super) context: Context,
    pub actions: Arc<[Routine]>,
    index: usize,
}

impl Run {
    pub(super) fn function(&self) -> FunctionId {
        self.actions[self.index].function
    }
}

#[derive(Clone, Copy)]
pub enum Wait {
    For(Duration),
    /// Until this sleeper has finished.
    Behind(Slot),
}

impl World {
    /// What a native returns to put its thread to sleep.
    pub fn sleep(&mut self, wait: Wait) -> Result<(), Interrupt> {
        if !self.context.may_sleep {
            return Err(Interrupt::Kill(
                "it waited in a condition, a filter, an enumeration or a timer's callback",
            ));
        }
        (self.wait, self.context.wait) = (Some(wait), self.wait_note(false));
        Err(Interrupt::Sleep)
    }

    /// The calls in progress, innermost first, through to the thread that the world started.
    pub fn calls(&self) -> impl Iterator<Item = (FunctionId, Location)> {
        self.machine.calls().chain(self.lua_calls())
    }

    /// What the bits of a `code` argument stand for.
    pub fn code(&mut self, bits: u32) -> Code {
        if self.lua.is_present() {
            self.lua_routine(bits)
        } else {
            self.machine.program().code(bits).map(Routine::from)
        }
    }

    /// The function of a name, if it can be run without arguments.
    pub fn entry_point(&mut self, name: &[u8]) -> Code {
        if self.lua.is_present() {
            self.lua_global(name)
        } else {
            self.machine.program().entry_point(name).map(Routine::from)
        }
    }

    /// The game makes one condition for each function, however often it is asked.
    pub fn condition(&mut self, routine: Routine) -> h::BoolExpr {
        if let Some(&known) = self.objects.function_predicates.get(&routine) {
            return known;
        }
        let made = self.create(|objects| &mut objects.predicates, Predicate::Function(routine));
        self.objects.function_predicates.insert(routine, made);
        made
    }

    /// A function is about to run. `leads` if it is known to be no mere part of the running thread.
    pub fn note_start(&mut self, function: FunctionId, leads: bool) {
        if self.level.outline.stages(function) && !self.staged.iter().any(|&(known, _)| known == function) {
            self.staged.push((function, self.now));
        }
        if self.audit.on {
            self.audit_start(function, leads);
        }
    }

    fn call(&mut self, routine: Routine) -> Outcome {
        self.note_start(routine.function, self.context.may_sleep);
        if self.lua.is_present() { self.call_lua(routine) } else { jass::call(self, routine.function) }
    }

    fn is_running(&self, trigger: h::Trigger) -> bool {
        self.agenda.sleepers.values().flatten().any(|run| run.context.trigger == trigger)
    }

    /// Ends the sleeping threads that are in the middle of a cinematic.
    pub fn abandon_cinematics(&mut self) {
        let outline = &self.level.outline;
        self.agenda.sleepers.retain(|_, runs| !runs.iter().any(|run| outline.stages(run.function())));
    }

    /// Runs a function in a thread that may not sleep, and says whether it returned true.
    pub fn callback(&mut self, function: Routine, context: Context) -> bool {
        let outer = std::mem::replace(&mut self.context, context);
        let answer = self.ask(function);
        self.context = outer;
        answer
    }

    /// Like [`World::callback`], in the running thread's context, which it leaves as it was.
    #[inline]
    fn ask(&mut self, function: Routine) -> bool {
        let Context { may_sleep, lineage, .. } = self.context;
        self.context.may_sleep = false;
        let outcome = self.call(function);
        (self.context.may_sleep, self.context.lineage) = (may_sleep, lineage);
        match outcome {
            Outcome::Returned(bits) => bits != 0,
            Outcome::Suspended(_) => false,
            Outcome::Died(fault) => {
                self.note_death(&fault);
                false
            }
        }
    }

    /// Runs functions one after another in a thread that may sleep, and says where it then sleeps.
    pub fn spawn(&mut self, actions: Arc<[Routine]>, context: Context) -> Option<Slot> {
        let run = self.run_actions(actions, 0, None, Context { may_sleep: true, ..context })?;
        Some(self.lay_down(vec![run]))
    }

    pub(super) fn wake(&mut self, runs: Vec<Run>) {
        let mut runs = runs.into_iter();
        while let Some(Run { thread, context, actions, index }) = runs.next() {
            self.audit_wake(&context);
            if let Some(run) = self.run_actions(actions, index, Some(thread), context) {
                self.lay_down([run].into_iter().chain(runs).collect());
                return;
            }
        }
    }

    fn lay_down(&mut self, runs: Vec<Run>) -> Slot {
        if self.audit.on {
            self.audit_sleep(runs[0].function(), &runs[0].context);
        }
        match self.wait.take() {
            Some(Wait::Behind(slot)) if let Some(ahead) = self.agenda.sleepers.get_mut(&slot) => {
                ahead.extend(runs);
                slot
            }
            Some(Wait::For(length)) => self.book_sleep(length, runs),
            _ => self.book_sleep(Duration::ZERO, runs),
        }
    }

    fn run_actions(
        &mut self,
        actions: Arc<[Routine]>,
        first: usize,
        mut asleep: Option<ThreadId>,
        context: Context,
    ) -> Option<Run> {
        let outer = std::mem::replace(&mut self.context, context);
        let mut suspended = None;
        for (index, &action) in actions.iter().enumerate().skip(first) {
            let had_slept = asleep.is_some();
            let outcome = match asleep.take() {
                Some(thread) if self.lua.is_present() => self.resume_lua(thread),
                Some(thread) => jass::resume(self, thread),
                None => self.call(action),
            };
            match outcome {
                Outcome::Returned(_) => {}
                Outcome::Suspended(thread) => {
                    suspended = Some((thread, index));
                    break;
                }
                Outcome::Died(fault) => {
                    self.note_death(&fault);
                    if had_slept {
                        break;
                    }
                }
            }
        }
        let context = std::mem::replace(&mut self.context, outer);
        suspended.map(|(thread, index)| Run { thread, context, actions, index })
    }

    /// What an event does to one trigger.
    pub fn fire(&mut self, trigger: h::Trigger, response: Response) {
        if self.objects.triggers.get(&trigger).is_some_and(|trigger| trigger.enabled) {
            let context = Context { response, lineage: self.audit.event_lineage(), ..Context::default() };
            if self.evaluate(trigger, context.clone()) {
                self.execute(trigger, context);
            }
        }
    }

    /// Runs every condition, even after one has failed.
    pub fn evaluate(&mut self, handle: h::Trigger, context: Context) -> bool {
        let Some(trigger) = self.objects.triggers.get_mut(&handle) else { return false };
        trigger.evaluations = trigger.evaluations.wrapping_add(1);
        let conditions = trigger.conditions.clone();
        let outer = std::mem::replace(&mut self.context, Context { trigger: handle, ..context });
        let passed = conditions.iter().fold(true, |passed, &(_, condition)| self.test(condition, 0) & passed);
        self.context = outer;
        passed
    }

    pub fn execute(&mut self, handle: h::Trigger, context: Context) -> Option<Slot> {
        if handle == self.chosen && self.context.trigger != handle && self.is_running(handle) {
            return None;
        }
        let trigger = self.objects.triggers.get_mut(&handle)?;
        trigger.executions = trigger.executions.wrapping_add(1);
        let actions = trigger.actions.iter().map(|&(_, action)| action).collect();
        self.spawn(actions, Context { trigger: handle, ..context })
    }

    /// Whether a filter lets something through. A null filter lets everything through.
    pub fn passes(&mut self, filter: h::BoolExpr, choose: impl FnOnce(&mut Subjects)) -> bool {
        if filter.0 == 0 {
            return true;
        }
        let outer = self.context.filtered;
        choose(&mut self.context.filtered);
        let passed = self.test(filter, 0);
        self.context.filtered = outer;
        passed
    }

    /// Runs one round of an enumeration.
    pub fn visit(&mut self, function: Routine, choose: impl FnOnce(&mut Subjects)) {
        let outer = self.context.enumerated;
        choose(&mut self.context.enumerated);
        self.ask(function);
        self.context.enumerated = outer;
    }

    fn test(&mut self, predicate: h::BoolExpr, depth: usize) -> bool {
        self.spend(1);
        if depth > MAX_PREDICATE_DEPTH || self.machine.fuel == 0 {
            return false;
        }
        let depth = depth + 1;
        match self.objects.predicates.get(&predicate).copied() {
            None => true,
            Some(Predicate::Function(function)) => self.ask(function),
            Some(Predicate::And(a, b)) => self.test(a, depth) && self.test(b, depth),
            Some(Predicate::Or(a, b)) => self.test(a, depth) || self.test(b, depth),
            Some(Predicate::Not(a)) => !self.test(a, depth),
        }
    }
}
