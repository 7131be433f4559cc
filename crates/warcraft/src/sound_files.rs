//! What a level's files say about its sounds. Each is read when it is first asked for.

use crate::Level;
use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use warcraft_files::{Edition, SoundLabel, SoundLabels};

/// A script can make up names without end.
const MOST_REMEMBERED: usize = 1 << 16;
const LONGEST_PATH: usize = 260;

/// Only a cache, so worlds may share it and still repeat.
#[derive(Default)]
pub(crate) struct SoundFiles {
    labels: OnceLock<SoundLabels>,
    lengths: Mutex<BTreeMap<String, Option<Duration>>>,
}

impl Level {
    /// A row of the sound tables, which are in an install or among the map's imports.
    pub(crate) fn sound_label(&self, label: &str) -> Option<SoundLabel> {
        self.sound_files.labels.get_or_init(|| SoundLabels::read(&self.map.files)).get(label)
    }

    /// The files behind a key of the skins, such as the editor's `Music`, or else behind a label.
    pub(crate) fn music_list(&self, name: &str, race: &str) -> Option<String> {
        if name.contains(['.', ';', '\\', '/']) {
            return None;
        }
        let version = u8::from(self.map.edition == Edition::FrozenThrone);
        let keys = [format!("{name}_V{version}"), name.into()];
        let (own, stock) = (&self.map.interface.map_skin, &self.map.interface.skins);
        let list = [(own, "CustomSkin"), (stock, race), (stock, "Default")]
            .into_iter()
            .find_map(|(skins, section)| keys.iter().find_map(|key| skins.as_ref()?.get(section, key)));
        list.map(String::from).or_else(|| Some(self.sound_label(name)?.file))
    }

    /// How long a sound lasts, if its file is at hand.
    pub(crate) fn sound_length(&self, file: &str) -> Option<Duration> {
        if file.len() > LONGEST_PATH {
            return None;
        }
        let parts: Vec<_> = file.split(['\\', '/']).filter(|part| !matches!(*part, "" | ".")).collect();
        let mut lengths = self.sound_files.lengths.lock().unwrap_or_else(PoisonError::into_inner);
        if lengths.len() == MOST_REMEMBERED {
            lengths.retain(|_, length| length.is_some());
        }
        *lengths.entry(parts.join("\\").to_lowercase()).or_insert_with(|| self.map.files.sound_length(file))
    }
}
