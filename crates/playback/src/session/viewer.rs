use crate::{Client, Timed};
use scene::{Command, EventKind, Time};
use std::collections::BTreeSet;
use std::time::Duration;

const ANSWER_AFTER: Duration = Duration::from_secs(2);
const SCRIPT_DIALOG: &str = "dialog";

/// A client that can answer the script's dialogs by itself.
pub(super) struct Viewer {
    pub client: Client,
    pub answer_at: Option<Time>,
    /// By title, place and label, since scripts build the same dialog again under new handles. It outlasts
    /// a rewind, so that a load is not tried for ever.
    pressed: BTreeSet<(String, usize, String)>,
}

impl Viewer {
    pub fn new(client: Client) -> Viewer {
        Viewer { client, answer_at: None, pressed: BTreeSet::new() }
    }

    pub fn watch_for_dialog(&mut self, timed: &Timed) {
        if let EventKind::WindowOpen { name, .. } | EventKind::WindowClose { name, .. } = &timed.event.kind
            && name == SCRIPT_DIALOG
        {
            self.answer_at = Some(timed.real_time + ANSWER_AFTER);
        }
    }

    /// False if a dialog is open and has no button left.
    pub fn answer(&mut self) -> bool {
        self.answer_at = None;
        let windows = self.client.frame().map_or(&[][..], |frame| &frame.windows);
        let Some(dialog) = windows.iter().rfind(|window| window.name == SCRIPT_DIALOG) else { return true };
        let (window, mut buttons) = (dialog.id, dialog.buttons.iter().enumerate());
        let new = buttons.position(|(index, label)| {
            self.pressed.insert((dialog.title.to_string(), index, label.to_string()))
        });
        new.map(|index| self.client.send(Command::Button { window, index })).is_some()
    }
}
