//! Whether a scene that has stopped here waits for something that would happen in the game.

use crate::script::Binding;
use crate::world::World;
use crate::world::agenda::Task;
use crate::world::events::id;
use crate::world::signals::KEY_TOPICS;
use jass::{Callee, FunctionId, GlobalId};
use std::collections::BTreeSet;

/// A loop's condition is looked for within so many lines of its wait.
const LOOP_LINES: u32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Player,
    Units,
    Polling,
}

fn cause(event: u32) -> Option<Cause> {
    match event {
        id::TIMER_EXPIRED | id::END_CINEMATIC | id::BUTTON_CLICK | id::DIALOG_CLICK | id::VARIABLE_LIMIT => {
            None
        }
        id::DEFEAT | id::VICTORY | id::LEAVE => None,
        id::CHAT | id::MOUSE_DOWN | id::MOUSE_UP | id::MOUSE_MOVE | id::KEY_DOWN | id::KEY_UP => {
            Some(Cause::Player)
        }
        // Single keys, frames and synced data.
        KEY_TOPICS.. => Some(Cause::Player),
        _ if id::ARROW_KEYS.contains(&event) => Some(Cause::Player),
        _ if id::SELECTED.contains(&event) || id::DESELECTED.contains(&event) => Some(Cause::Player),
        _ => Some(Cause::Units),
    }
}

impl World {
    pub fn doubt(&self) -> Option<String> {
        let program = self.machine.program();
        let loops: Vec<_> = self.staged_waits().map(|(_, note)| note).filter(|note| note.repeats).collect();
        if let Some(native) = loops.iter().find_map(|note| note.asks) {
            let name = &program.natives()[native.0 as usize].name;
            return Some(match self.level.script.bindings[native.0 as usize] {
                Binding::Missing => format!("it waits on `{name}`, which is not modelled"),
                _ => format!("it waits on `{name}`, and units may move and fight otherwise in the game"),
            });
        }
        let places = loops.iter().filter_map(|note| note.place.as_ref());
        let polled: BTreeSet<_> =
            places.flat_map(|(function, at)| self.read_near(*function, at.line)).collect();
        let sets_polled = |function| {
            let is_polled = |it: jass::Access| it.writes && polled.contains(&it.global);
            !polled.is_empty()
                && self.with_callees(function, ..).any(|it| program.accesses(it).any(is_polled))
        };
        let periodic = self.agenda.tasks().filter_map(|(_, task)| match task {
            Task::TimedTrigger { trigger, period: Some(_) } => Some((Cause::Polling, *trigger)),
            _ => None,
        });
        let listening = self.listeners.all().filter_map(|(event, trigger)| Some((cause(event)?, trigger)));
        let outline = &self.level.outline;
        let (cause, trigger) = listening.chain(periodic).find(|&(cause, trigger)| {
            // A cinematic that merely may come later is no way out of this one, unless a player can call for it.
            let is_next = cause == Cause::Player || self.audit.armed.contains(&trigger);
            let goes_on = |it| {
                if outline.leads_to_stage(it) {
                    is_next
                } else {
                    outline.concludes(it) || outline.films(it) && cause == Cause::Units
                }
            };
            self.trigger_does(trigger, |function| {
                sets_polled(function) || loops.is_empty() && goes_on(function)
            })
        })?;
        let name = self
            .name_of(trigger.0, "trigger", "gg_trg_")
            .map_or("a trigger".into(), |name| format!("the trigger {name}"));
        Some(match cause {
            Cause::Player => format!("it may be waiting for a player to set off {name}, as --do can"),
            _ => format!("it may be waiting for {name}, and units may move and fight otherwise in the game"),
        })
    }

    /// A function, and those that it calls on some lines.
    pub(super) fn with_callees(
        &self,
        function: FunctionId,
        lines: impl std::ops::RangeBounds<u32>,
    ) -> impl Iterator<Item = FunctionId> {
        let (program, script) = (self.machine.program(), &self.level.script);
        let calls = program.calls();
        let own = calls[calls.partition_point(|call| call.caller < function)..]
            .iter()
            .take_while(move |it| it.caller == function);
        let callees =
            own.filter(move |call| lines.contains(&call.line)).filter_map(|call| match call.callee {
                Callee::Function(callee) => Some(callee),
                Callee::Native(_) => None,
            });
        [function].into_iter().chain(callees.filter(move |&it| script.is_own(program.function(it).location)))
    }

    fn read_near(&self, function: FunctionId, line: u32) -> Vec<GlobalId> {
        let (program, lines) = (self.machine.program(), line.saturating_sub(LOOP_LINES)..=line + LOOP_LINES);
        let accesses = self
            .with_callees(function, lines.clone())
            .flat_map(|it| program.accesses(it).map(move |access| (it, access)));
        let near = accesses
            .filter(|(it, access)| !access.writes && (*it != function || lines.contains(&access.line)));
        near.map(|(_, access)| access.global).collect()
    }
}
