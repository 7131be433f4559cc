//! The lines of `--verbose`.

use crate::output::note;
use cutscene::{Event, EventKind, LogEntry};

pub fn write(event: &Event) {
    let (player, time) = (event.player, event.time.micros().saturating_add(500) / 1000);
    let line = match &event.kind {
        EventKind::Dialogue { speaker, .. } => {
            format!("SetCinematicScene: player={player} speaker={speaker} time={time}")
        }
        EventKind::Log(LogEntry::DialogueCleared) => {
            format!("EndCinematicScene: player={player} time={time}")
        }
        EventKind::Log(LogEntry::TriggerMatched { event, trigger, disabled }) => format!(
            "Game event matched: type={event} player={player} trigger={trigger} time={time} disabled={}",
            u8::from(*disabled)
        ),
        EventKind::Skip { by } => format!("Client cancel command: player={by} time={time}"),
        _ => return,
    };
    // A speaker's name must not pass for a line of its own.
    note(&line.replace(char::is_whitespace, " "));
}
