//! Files that take their names only once all of them are whole, and never the input's.

use super::Format;
use crate::exchanged::{self, Kind};
use crate::{Error, Options};
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub struct Drafts(Vec<(NamedTempFile, PathBuf)>);

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("{} cannot be written: {cause}", path.display()))
}

/// Refuses an output that is the input, or another of a GTA input's files. Only a scene file can be written anew
/// with nothing lost.
pub fn spare_input(
    input: &Path,
    options: &Options,
    scene: &str,
    output: &Path,
    format: Format,
) -> Result<(), Error> {
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    let gta_scene = |path: &Path| {
        let extension = path.extension()?;
        let is_part = ["cut", "dat", "ifp"].iter().any(|part| extension.eq_ignore_ascii_case(part));
        is_part.then(|| PathBuf::from(path.with_extension("").into_os_string().to_ascii_lowercase()))
    };
    let located = exchanged::locate(input, options);
    let is_input = match located.as_ref().map_or(input, |(file, _)| file).canonicalize() {
        Ok(source) if source.is_file() => {
            source == target || gta_scene(&source).is_some_and(|it| Some(it) == gta_scene(&target))
        }
        // A GTA scene's files are found by its name, anywhere in these folders.
        source => {
            let mut folders =
                source.into_iter().chain(options.data.iter().flat_map(|folder| folder.canonicalize()));
            gta_scene(&target).is_some_and(|it| it.ends_with(scene.to_ascii_lowercase()))
                && folders.any(|folder| target.starts_with(folder))
        }
    };
    if is_input && !(format == Format::SceneFile && exchanged::kind(&target) == Some(Kind::SceneFile)) {
        let file = output.display();
        return Err(Error::new(format!(
            "{file} would be written over; give the output another name or folder"
        )));
    }
    Ok(())
}

impl Drafts {
    pub fn write(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<Drafts, Error> {
        let draft = |(name, bytes): &(String, Vec<u8>)| {
            let path = folder.join(name);
            if path.is_dir() {
                return Err(unwritable(&path, "it is a folder"));
            } else if path.exists() && !path.is_file() {
                return Err(unwritable(&path, "it is not an ordinary file"));
            }
            let beside = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
            if !beside.is_dir() {
                return Err(unwritable(&path, "there is no such folder"));
            }
            // This way it gets the permissions of any new file.
            let made = tempfile::Builder::new()
                .prefix(".cutscene-")
                .make_in(beside, |path| std::fs::File::create_new(path));
            let written = made.and_then(|mut draft| draft.write_all(bytes).map(|()| draft));
            Ok((written.map_err(|cause| unwritable(&path, cause))?, path))
        };
        files.iter().map(draft).collect::<Result<_, _>>().map(Drafts)
    }

    /// Those of these names; the others are discarded.
    pub fn publish(self, files: &[(String, Vec<u8>)]) -> Result<Vec<PathBuf>, Error> {
        let wanted =
            self.0.into_iter().filter(|(_, path)| files.iter().any(|(name, _)| path.ends_with(name)));
        wanted
            .map(|(draft, path)| {
                draft.persist(&path).map_err(|cause| unwritable(&path, cause.error)).map(|_| path)
            })
            .collect()
    }
}
