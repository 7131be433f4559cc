//! Finds the first call that one player's world makes and another's does not.

use super::roles::{Role, Shared};
use crate::handle as h;
use crate::world::World;
use jass::{Arguments, NativeId};
use rustc_hash::FxHasher;
use scene::{Finding, Severity, Source};
use std::hash::{Hash, Hasher};

const NOTE_STEPS: usize = 20;

#[derive(Clone)]
pub struct SharedCall {
    native: NativeId,
    /// Of the arguments that must agree. Strings may differ, and so may the numbers of most handles.
    digest: u64,
    source: Option<Source>,
}

impl World {
    pub(super) fn note_shared_call(&mut self, native: NativeId, role: Role, arguments: Arguments) {
        let is_direct = || self.calls().next().is_some_and(|(_, at)| self.level.script.is_own(at));
        if self.audit.shared_calls.is_none() || role.shared == Shared::IfDirect && !is_direct() {
            return;
        }
        let mut hasher = FxHasher::default();
        for (index, &kind) in role.parameters.iter().enumerate() {
            let bits = self.machine.argument(arguments, index);
            match kind {
                "integer" | "real" | "boolean" | "player" => bits.hash(&mut hasher),
                "unit" | "widget" => self.units.read(h::Unit(bits), |unit| unit.number).hash(&mut hasher),
                "location" => {
                    self.objects.location(h::Location(bits)).to_array().map(f32::to_bits).hash(&mut hasher)
                }
                _ => {}
            }
        }
        let call = SharedCall { native, digest: hasher.finish(), source: self.source() };
        self.spend(NOTE_STEPS);
        self.audit.shared_calls.get_or_insert_default().push(call);
    }
}

/// Compares and forgets the calls that the worlds have made since the last time. After a difference, no more are noted.
pub fn compare(worlds: &mut [World]) -> Option<Finding> {
    let mut live = worlds.iter().filter(|world| !world.ended && world.audit.shared_calls.is_some());
    let found = live.next().and_then(|first| live.find_map(|other| difference(first, other)));
    for calls in worlds.iter_mut().map(|world| &mut world.audit.shared_calls) {
        match calls {
            Some(calls) if found.is_none() => calls.clear(),
            _ => *calls = None,
        }
    }
    found
}

fn difference(first: &World, second: &World) -> Option<Finding> {
    let [a, b] = [first, second].map(|world| world.audit.shared_calls.as_deref().unwrap_or_default());
    let agree = |(a, b): &(&SharedCall, &SharedCall)| (a.native, a.digest) == (b.native, b.digest);
    let same = a.iter().zip(b).take_while(agree).count();
    let (a, b) = (&a[same..], &b[same..]);
    let is_same_place = |x: &SharedCall, y: &SharedCall| (x.native, &x.source) == (y.native, &y.source);
    // The call that the other world never comes to is the extra one.
    let is_extra = |call: &&SharedCall| !b.iter().any(|other| is_same_place(call, other));
    let (call, maker, other) = match (a.first(), b.first()) {
        (None, None) => return None,
        (Some(call), None) => (call, first, second),
        (call, Some(_)) if let Some(call) = call.filter(is_extra) => (call, first, second),
        (_, Some(call)) => (call, second, first),
    };
    let name = &first.machine.program().natives()[call.native.0 as usize].name;
    let (maker, other) = (maker.local, other.local);
    let message = if a.first().zip(b.first()).is_some_and(|(a, b)| is_same_place(a, b)) {
        format!("`{name}` gets other arguments on player {maker}'s machine than on player {other}'s")
    } else {
        format!("`{name}` runs on player {maker}'s machine, and not on player {other}'s")
    };
    let mut finding = Finding::new("desync", Severity::Error, message);
    (finding.source, finding.time, finding.subject) =
        (call.source.clone(), Some(first.now), Some(name.clone()));
    Some(finding)
}
