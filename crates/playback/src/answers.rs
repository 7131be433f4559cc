//! How a run with nobody at the keys answers a script's dialogs: with the first button not yet pressed, after 2 s.

use scene::{Command, EventKind, Time, Window};
use std::collections::BTreeSet;
use std::time::Duration;

const ANSWER_AFTER: Duration = Duration::from_secs(2);
/// The kind of window that a script's question has.
const SCRIPT_DIALOG: &str = "dialog";

/// One player's answers.
#[derive(Clone, Debug, Default)]
pub struct DialogAnswers {
    /// The real time at which to [`choose`](DialogAnswers::choose).
    pub due: Option<Time>,
    /// By the dialog's title and the button's place and label, since a script may rebuild a dialog.
    pressed: BTreeSet<(String, usize, String)>,
}

/// Every button of the open dialog has been pressed before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoButtonLeft;

impl DialogAnswers {
    /// Takes note of one of the player's events.
    pub fn follow(&mut self, real_time: Time, event: &EventKind) {
        if let EventKind::WindowOpen { name, .. } | EventKind::WindowClose { name, .. } = event
            && name == SCRIPT_DIALOG
        {
            self.due = Some(real_time + ANSWER_AFTER);
        }
    }

    /// The press for the topmost dialog among the player's windows, if there is one.
    ///
    /// # Errors
    /// If all its buttons have been tried.
    pub fn choose(&mut self, windows: &[Window]) -> Result<Option<Command>, NoButtonLeft> {
        self.due = None;
        let Some(dialog) = windows.iter().rfind(|window| window.name == SCRIPT_DIALOG) else {
            return Ok(None);
        };
        let mut buttons = dialog.buttons.iter().enumerate();
        let new = buttons.position(|(index, label)| {
            self.pressed.insert((dialog.title.to_string(), index, label.to_string()))
        });
        new.map(|index| Some(Command::Button { window: dialog.id, index })).ok_or(NoButtonLeft)
    }
}
