use crate::input::{Input, is_hidden, is_in_data};
use crate::open::choose_map;
use crate::{Error, Options};
use std::io::Read;
use std::path::Path;
use warcraft_files::Map;

/// An archive of a whole game is told by its directory, which lies within this many bytes.
const MOST_BYTES: u64 = 256 << 20;

/// A number that is the same on two machines if they hold the same scene, wherever it lies. It covers
/// the chosen scene's name and the input's bytes or, of a folder, the names and sizes of the files that are not
/// hidden and the bytes of those at its top, and the scripts and tables of a Warcraft install. A GTA scene
/// that is found in a data folder counts by its name. With no path it is the demo's. It guards against
/// mistakes, not cheats.
///
/// # Errors
/// If the input cannot be read.
pub fn fingerprint(path: Option<&Path>, options: &Options) -> Result<u64, Error> {
    let located = path.and_then(|path| crate::exchanged::locate(path, options));
    let path = located.as_ref().map(|(file, _)| &**file).or(path);
    let mut sum = crc32fast::Hasher::new();
    let mut length = 0;
    sum.update(options.scene.as_deref().unwrap_or_default().to_lowercase().as_bytes());
    if let Some(map) = map_with_data(path, options)? {
        let install = options.install()?;
        install.rules(&map).for_each(|bytes| sum.update(&bytes));
        if let Some(path) = path.filter(|path| is_in_data(path, options)) {
            // An unpacked map has no bytes of its own.
            let bytes = install.files().read(&path.to_string_lossy())?.unwrap_or(map.script.bytes);
            length += bytes.len() as u64;
            sum.update(&bytes);
        }
    } else if let Some(path) = path.filter(|path| is_in_data(path, options)) {
        let path = path.to_string_lossy().to_lowercase();
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        sum.update(name.split('.').next().unwrap_or_default().as_bytes());
    }
    for root in path.into_iter().filter(|path| path.exists()) {
        let unreadable =
            |cause: std::io::Error| Error::new(format!("{} cannot be read: {cause}", root.display()));
        let walk = walkdir::WalkDir::new(root)
            .max_depth(3)
            .sort_by_key(|entry| entry.file_name().to_ascii_lowercase());
        // A repository's own files and a file manager's differ from copy to copy.
        for entry in walk
            .into_iter()
            .filter_entry(|entry| !is_hidden(entry))
            .flatten()
            .filter(|entry| entry.path().is_file())
        {
            length += entry.path().metadata().map_err(unreadable)?.len();
            if entry.depth() > 0 {
                sum.update(entry.file_name().to_ascii_lowercase().as_encoded_bytes());
            }
            if entry.depth() <= 1 {
                let mut bytes = Vec::new();
                std::fs::File::open(entry.path())
                    .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
                    .map_err(unreadable)?;
                sum.update(&bytes);
            }
        }
    }
    Ok(length << 32 | u64::from(sum.finalize()))
}

/// The Warcraft map that plays, if there are data folders for it to draw on.
fn map_with_data(path: Option<&Path>, options: &Options) -> Result<Option<Map>, Error> {
    if options.data.is_empty() {
        return Ok(None);
    }
    let Some(path) = path else { return Ok(Some(warcraft::demo())) };
    Ok(match Input::read(path, options)? {
        Input::Gta(_) | Input::Timeline(_) => None,
        Input::Map(map) => Some(*map),
        Input::Campaign(campaign, package) => {
            let (file, _) = choose_map(&campaign, &package, options.scene.as_deref())?;
            Some(campaign.open_map(&package, file)?)
        }
    })
}
