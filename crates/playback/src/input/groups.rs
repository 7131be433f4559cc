//! Control groups: selections kept under the digit keys.

use scene::{Actor, Frame};
use std::collections::BTreeMap;
use std::time::Duration;

const DOUBLE_PRESS: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub struct Groups {
    members: BTreeMap<u8, Vec<u32>>,
    /// The latest group recalled, and how long ago.
    recalled: Option<(u8, Duration)>,
}

impl Groups {
    pub fn advance(&mut self, elapsed: Duration) {
        if let Some((_, age)) = &mut self.recalled {
            *age = age.saturating_add(elapsed);
        }
    }

    /// Keeps the player's own selected actors, if there are any.
    pub fn set(&mut self, digit: u8, frame: &Frame) {
        let own = super::selection::actors(frame, &frame.selection).filter(|actor| actor.obeys);
        let ids: Vec<u32> = own.map(|actor| actor.id).collect();
        if !ids.is_empty() {
            self.members.insert(digit, ids);
            self.recalled = None;
        }
    }

    /// The members that are left, and whether this is the second press in quick succession.
    pub fn recall<'a>(&mut self, digit: u8, frame: &'a Frame) -> (Vec<&'a Actor>, bool) {
        let before = self.recalled.replace((digit, Duration::ZERO));
        let ids = self.members.get(&digit).map_or(&[][..], Vec::as_slice);
        let members = super::selection::actors(frame, ids).filter(|actor| actor.obeys).collect();
        (members, before.is_some_and(|(last, age)| last == digit && age <= DOUBLE_PRESS))
    }
}
