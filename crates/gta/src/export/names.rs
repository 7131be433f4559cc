//! Names that the games' files can hold.

use std::collections::BTreeSet;

/// With `.dff` it must fit an archive's entry.
pub const MODEL: usize = 19;
pub const ANIMATION: usize = 23;
pub const TRACK: usize = 27;

/// One field of a `.cut` row, in lower case. It is empty only if the name is.
pub fn word(name: &str, most: usize) -> String {
    let plain = |letter: char| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' };
    name.trim().chars().take(most).map(plain).collect::<String>().to_ascii_lowercase()
}

/// Names that differ in any letter case.
#[derive(Default)]
pub struct Taken(BTreeSet<String>);

impl Taken {
    /// The name, cut to so many bytes, and with a number after a dash if it is taken.
    pub fn claim(&mut self, name: &str, most: usize) -> String {
        let mut claimed = name[..name.floor_char_boundary(most)].trim_end().to_owned();
        for number in 2.. {
            if self.0.insert(claimed.to_ascii_lowercase()) {
                break;
            }
            let ending = format!("-{number}");
            claimed = format!("{}{ending}", &name[..name.floor_char_boundary(most - ending.len())]);
        }
        claimed
    }
}
