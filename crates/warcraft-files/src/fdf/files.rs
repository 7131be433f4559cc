//! The interface files that a map or a folder holds.

use super::{Fdf, Skins};
use crate::package::key;
use crate::{Error, limits};
use std::collections::BTreeMap;

/// Where the interface's files are looked for.
#[allow(missing_docs, reason = "each path names its subject")]
pub mod path {
    pub const SKINS: &str = r"UI\war3skins.txt";
    pub const MAP_SKIN: &str = "war3mapSkin.txt";
    pub const STRINGS: &str = r"UI\FrameDef\GlobalStrings.fdf";
    const PANEL_STRINGS: &str = r"UI\FrameDef\InfoPanelStrings.fdf";
    pub const MENU_TEMPLATES: &str = r"UI\FrameDef\UI\EscMenuTemplates.fdf";
    pub const CONSOLE: &str = r"UI\FrameDef\UI\ConsoleUI.fdf";
    /// Not one of the game's, which places these frames in code.
    pub const CONSOLE_PANELS: &str = r"UI\FrameDef\UI\ConsolePanels.fdf";
    pub const CINEMATIC: &str = r"UI\FrameDef\UI\CinematicPanel.fdf";
    pub const MENU: &str = r"UI\FrameDef\UI\EscMenuMainPanel.fdf";
    pub const QUESTS: &str = r"UI\FrameDef\UI\QuestDialog.fdf";
    pub const ALLIES: &str = r"UI\FrameDef\UI\AllianceDialog.fdf";
    pub const LOG: &str = r"UI\FrameDef\UI\LogDialog.fdf";
    pub const DIALOG: &str = r"UI\FrameDef\UI\ScriptDialog.fdf";

    pub(super) const DEFINITIONS: [&str; 11] = [
        STRINGS,
        PANEL_STRINGS,
        MENU_TEMPLATES,
        CONSOLE,
        CONSOLE_PANELS,
        CINEMATIC,
        MENU,
        QUESTS,
        ALLIES,
        LOG,
        DIALOG,
    ];
}

/// Includes that are followed, in all.
const MOST_INCLUDES: usize = 64;

/// Whichever of the files in [`path`] are at hand, and those that they include.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InterfaceFiles {
    definitions: BTreeMap<String, Result<Fdf, Error>>,
    /// [`path::SKINS`].
    pub skins: Option<Skins>,
    /// [`path::MAP_SKIN`], which changes single keys for every race.
    pub map_skin: Option<Skins>,
}

impl InterfaceFiles {
    /// Asks `read` for each file by the game's path, with backslashes.
    pub fn gather(mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> InterfaceFiles {
        let mut definitions = BTreeMap::new();
        let mut wanted = path::DEFINITIONS.map(String::from).to_vec();
        let (mut next, mut bytes_read) = (0, 0);
        while let Some(path) = wanted.get(next).cloned() {
            next += 1;
            let Some(bytes) = read(&path) else { continue };
            bytes_read += bytes.len();
            let parsed = if bytes_read > limits::DEFINITIONS_TOGETHER_BYTES {
                let most = limits::DEFINITIONS_TOGETHER_BYTES >> 20;
                let excess = format!("it takes the interface's files past the limit of {most} MiB");
                Err(Error::OverLimit { file: path.clone(), excess })
            } else {
                Fdf::parse(&path, &bytes)
            };
            for include in parsed.iter().flat_map(|fdf| &fdf.includes) {
                let has_room = wanted.len() < path::DEFINITIONS.len() + MOST_INCLUDES;
                if has_room && is_relative(include) && wanted.iter().all(|known| key(known) != key(include)) {
                    wanted.push(include.replace('/', "\\"));
                }
            }
            definitions.insert(key(&path), parsed);
        }
        let mut skin = |path| read(path).map(|bytes| Skins::parse(&bytes));
        InterfaceFiles { definitions, skins: skin(path::SKINS), map_skin: skin(path::MAP_SKIN) }
    }

    /// A file or why it is unreadable, whatever the path's letter case and slashes.
    pub fn definition(&self, path: &str) -> Option<&Result<Fdf, Error>> {
        self.definitions.get(&key(path))
    }

    /// The text of a `StringList` key: as the map rewords it, or as a file has it.
    pub fn string(&self, key: &str) -> Option<&str> {
        let reworded = self.map_skin.as_ref().and_then(|skin| skin.get("FrameDef", key));
        reworded
            .or_else(|| self.definitions.values().flatten().find_map(|fdf| Some(&**fdf.strings.get(key)?)))
    }

    /// Whether there is any frame definition file.
    pub fn has_definitions(&self) -> bool {
        !self.definitions.is_empty()
    }

    /// These files, and those of `others` where there is none of the same path.
    pub fn over(self, mut others: InterfaceFiles) -> InterfaceFiles {
        others.definitions.extend(self.definitions);
        InterfaceFiles {
            definitions: others.definitions,
            skins: self.skins.or(others.skins),
            map_skin: self.map_skin.or(others.map_skin),
        }
    }
}

/// An include must not lead out of the folder that it is looked up in.
fn is_relative(path: &str) -> bool {
    path.split(['\\', '/']).all(|part| !part.is_empty() && part != ".." && !part.contains(':'))
}
