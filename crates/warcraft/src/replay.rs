//! A Lua state cannot be copied. So a Lua map keeps a journal of all that is done to it, and its copy, which has the
//! worlds and shows the same frames, gets its Lua states by a replay when it first has to run on.

use crate::MapScene;
use crate::handle as h;
use crate::shared::Shared;
use jass::FunctionId;
use scene::{Command, Player, Scene, Time};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// So many scenes that were dropped are kept, since a copy from later in the same run can go on from one.
const MOST_SPARES: usize = 2;

#[derive(Clone, PartialEq)]
pub enum Deed {
    /// With whether the scene did something at its end.
    Idle(Duration, bool),
    Command(Player, Command),
    Force(FunctionId, h::Trigger),
    BeginAt(Time),
    HoldBack(Time, Command),
    /// Each world's difficulty and hurry, kept over a restart.
    Keep(Vec<(h::GameDifficulty, bool)>),
}

#[derive(Clone, Default)]
pub struct Journal {
    /// Each with the time to which the scene had been advanced since the one before.
    deeds: Shared<Vec<(Option<Time>, Deed)>>,
    /// Likewise since the last. One advance does what many would.
    advanced: Option<Time>,
    /// Shared by all the copies of a scene; absent in a spare itself.
    spares: Option<Arc<Mutex<Vec<MapScene>>>>,
}

impl Journal {
    pub fn new() -> Journal {
        Journal { spares: Some(Arc::default()), ..Journal::default() }
    }

    fn leads_to(&self, later: &Journal) -> bool {
        let next_stop = later.deeds.get(self.deeds.len()).map_or(later.advanced, |&(advanced, _)| advanced);
        self.advanced <= next_stop && later.deeds.starts_with(&self.deeds)
    }

    fn spares(&self) -> Option<MutexGuard<'_, Vec<MapScene>>> {
        Some(self.spares.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn take_nearest_spare(&self) -> Option<MapScene> {
        let mut spares = self.spares()?;
        let journals =
            spares.iter().enumerate().filter_map(|(index, it)| Some((index, it.journal.as_ref()?)));
        let (nearest, _) = journals
            .filter(|(_, it)| it.leads_to(self))
            .max_by_key(|(_, it)| (it.deeds.len(), it.advanced))?;
        Some(spares.remove(nearest))
    }
}

impl MapScene {
    pub(crate) fn is_dormant(&self) -> bool {
        self.journal.is_some() && !self.worlds[0].lua.is_present()
    }

    /// Must come before anything that may run the script.
    pub(crate) fn wake(&mut self) {
        let Some(journal) = self.journal.as_ref().filter(|_| self.is_dormant()) else { return };
        let mut double = journal.take_nearest_spare().unwrap_or_else(|| self.unplayed());
        let done = double.journal.take().map_or(0, |own| own.deeds.len());
        for (advanced, deed) in &journal.deeds[done..] {
            double.advance_unheard(*advanced);
            double.repeat(deed);
        }
        double.advance_unheard(journal.advanced);
        for (world, replayed) in self.worlds.iter_mut().zip(&mut double.worlds) {
            world.lua = std::mem::take(&mut replayed.lua);
        }
    }

    pub(crate) fn note_advance(&mut self, to: Time) {
        self.wake();
        if let Some(journal) = &mut self.journal {
            journal.advanced = journal.advanced.max(Some(to));
        }
    }

    pub(crate) fn note(&mut self, deed: impl FnOnce() -> Deed) {
        self.wake();
        let Some(journal) = &mut self.journal else { return };
        match (journal.advanced.take(), deed(), journal.deeds.last_mut()) {
            (None, Deed::Idle(more, woke), Some((_, Deed::Idle(span, ended @ false)))) => {
                (*span, *ended) = (*span + more, woke);
            }
            (advanced, deed, _) => journal.deeds.push((advanced, deed)),
        }
    }

    fn advance_unheard(&mut self, to: Option<Time>) {
        if let Some(to) = to {
            self.advance(to, &mut Vec::new());
        }
    }

    fn repeat(&mut self, deed: &Deed) {
        match deed {
            Deed::Idle(span, _) => _ = self.idle(*span, &mut Vec::new()),
            Deed::Command(player, command) => self.command(*player, command.clone(), &mut Vec::new()),
            Deed::Force(function, trigger) => self.force(*function, *trigger),
            Deed::BeginAt(origin) => self.begin_at(*origin),
            Deed::HoldBack(time, press) => self.hold_back(*time, press),
            Deed::Keep(kept) => self.keep(kept),
        }
    }
}

impl Drop for MapScene {
    fn drop(&mut self) {
        let is_awake = self.worlds.iter().all(|world| world.lua.is_present()) && !std::thread::panicking();
        let Some(journal) = self.journal.take_if(|journal| is_awake && journal.spares.is_some()) else {
            return;
        };
        let worlds = std::mem::take(&mut self.worlds);
        let mut spare = self.clone();
        (spare.worlds, spare.journal) = (worlds, Some(Journal { spares: None, ..journal.clone() }));
        // The one that makes way is dropped after the lock.
        let _oldest = journal.spares().and_then(|mut spares| {
            spares.push(spare);
            (spares.len() > MOST_SPARES).then(|| spares.remove(0))
        });
    }
}
