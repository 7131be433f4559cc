use crate::{Error, Options};
use std::io::Read;
use std::path::Path;

/// An archive of a whole game is told by its directory, which lies within this many bytes.
const MOST_BYTES: u64 = 256 << 20;

/// A number that is the same on two machines if they hold the same scene, wherever it lies. It covers
/// the chosen scene's name and the input's bytes or, of a folder, the names and sizes of its files and
/// the bytes of those at its top. With no path it is the demo's. It guards against mistakes, not cheats.
///
/// # Errors
/// If the input cannot be read.
pub fn fingerprint(path: Option<&Path>, options: &Options) -> Result<u64, Error> {
    let mut sum = crc32fast::Hasher::new();
    let mut length = 0;
    sum.update(options.scene.as_deref().unwrap_or_default().to_lowercase().as_bytes());
    // An input that is looked up in the data folders is not on disk itself.
    for root in path.into_iter().filter(|path| path.exists()) {
        let unreadable =
            |cause: std::io::Error| Error::new(format!("{} cannot be read: {cause}", root.display()));
        let walk = walkdir::WalkDir::new(root)
            .max_depth(3)
            .sort_by_key(|entry| entry.file_name().to_ascii_lowercase());
        for entry in walk.into_iter().flatten().filter(|entry| entry.path().is_file()) {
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
