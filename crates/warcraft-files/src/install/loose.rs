//! Any few of the game's files, at their own paths in a folder.

use super::{Listing, Part, is_whole};
use crate::{Error, Package, Script};

const FOLDERS: &str = "abilities buildings campaigns custom_v0 custom_v1 doodads environment maps melee_v0 \
    melee_v1 objects pathtextures replaceabletextures scripts sound terrainart textures ui units war3mapimported";
const EXTENSIONS: &str = "blp fdf flac j lua mdx mp3 ogg toc w3m w3n w3x wav";

/// Fails for a folder with nothing that looks like the game's.
pub(super) fn recognise(listing: &Listing) -> Result<(), Error> {
    let is_the_games = |name: &str| match name.rsplit_once('.') {
        Some((_, extension)) => {
            name.starts_with("war3map") || EXTENSIONS.split(' ').any(|it| it == extension)
        }
        None => FOLDERS.split_whitespace().any(|it| it == name),
    };
    if listing.names().any(is_the_games) {
        return Ok(());
    }
    let inner = listing.names().filter_map(|name| listing.folder(name)).find(is_whole);
    Err(Error::NotAnInstall {
        folder: listing.path.display().to_string(),
        found: listing.summary(),
        nearby: inner.map(|inner| inner.path.display().to_string()),
    })
}

/// The folder itself, and the game's two scripts if they lie at its top, as tools for map makers keep them.
pub(super) fn parts(listing: &Listing) -> Result<Vec<Part>, Error> {
    let folder = Package::open(&listing.path)?;
    let mut scripts = Vec::new();
    for path in [Script::COMMON, Script::LIBRARY] {
        let name = path.rsplit('\\').next().unwrap_or(path);
        scripts.extend(folder.read(name)?.map(|bytes| (path.into(), bytes)));
    }
    let scripts = Package::from_files(folder.name(), scripts);
    Ok(vec![folder.into(), scripts.into()])
}
