//! What a world says only for a debugging log.

use super::{Response, Topic, id};
use crate::handle as h;
use crate::world::World;
use scene::{EventKind, LogEntry};

impl World {
    /// Unlike `emit`, it leaves a cut that is being put together alone, so that no trace changes.
    pub fn log(&mut self, entry: LogEntry) {
        self.emit_from(EventKind::Log(entry), self.source());
    }

    /// Tells the triggers that listen for a player's Esc. Every world does, and the player's own logs it.
    pub fn publish_escape(&mut self, player: h::Player) {
        for listener in self.listeners.of(Topic(id::END_CINEMATIC, player.0)) {
            self.spend(1);
            // Each in its turn, since the one before may have disabled it.
            if let Some(entry) = self.is_local(player).then(|| self.matched(listener.trigger)).flatten() {
                self.log(entry);
            }
            self.fire(listener.trigger, Response::of_player(id::END_CINEMATIC, player));
        }
    }

    /// A trigger goes by its variable, or else its first action, or else its handle.
    fn matched(&self, handle: h::Trigger) -> Option<LogEntry> {
        let trigger = self.objects.triggers.get(&handle)?;
        let first_action =
            || Some(self.machine.program().function(trigger.actions.first()?.1.function).name.clone());
        let name = self.name_of(handle.0, "trigger", "gg_trg_").or_else(first_action);
        Some(LogEntry::TriggerMatched {
            event: id::END_CINEMATIC,
            trigger: name.unwrap_or_else(|| handle.0.to_string()),
            disabled: !trigger.enabled,
        })
    }
}
