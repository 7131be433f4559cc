//! What an editor shows beside a scene: its scripts, and the languages that it could be played in.

use crate::Options;
use crate::input::Input;
use crate::open::choose_map;
use std::path::Path;
use warcraft_files::Install;

/// The text of the `file` that a [`Source`](crate::Source) names, if the input has it. No path is the demo.
pub fn source_text(path: Option<&Path>, options: &Options, file: &str) -> Option<String> {
    let map = match path.map(|path| Input::read(path, options)).transpose().ok()? {
        None => warcraft::demo(),
        Some(Input::Map(map)) => *map,
        Some(Input::Campaign(campaign, package)) => {
            let (map, _) = choose_map(&campaign, &package, options.scene.as_deref()).ok()?;
            campaign.open_map(&package, map).ok()?
        }
        Some(Input::Timeline(_)) => return None,
        Some(Input::Gta(input)) => return input.text_of(file).map(|bytes| text(&bytes)),
    };
    (map.script.name == file).then(|| text(&map.script.bytes))
}

/// With `\n` at the end of every line, however it was saved.
pub(crate) fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// What [`Options::language`] can be for an input. No path is the demo.
pub fn languages(path: Option<&Path>, options: &Options) -> Vec<String> {
    match path.map(|path| Input::read(path, options)) {
        Some(Ok(Input::Gta(input))) => input.languages(),
        _ => Install::languages(&options.data),
    }
}
