//! Tells what a path holds, by its content.

use crate::{Error, Options, bare_script, exchanged};
use scene::Timeline;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use warcraft_files::{Campaign, Edition, Install, Map, Package, Script};

const HEAD_BYTES: u64 = 64 << 10;

pub(crate) enum Input {
    Map(Box<Map>),
    Campaign(Campaign, Package),
    Gta(Box<gta::Input>),
    Timeline(Arc<Timeline>),
}

impl Input {
    pub fn read(path: &Path, options: &Options) -> Result<Input, Error> {
        refuse_unreadable(path)?;
        if let Some((file, kind)) = exchanged::locate(path, options) {
            return Ok(Input::Timeline(Arc::new(exchanged::read(&file, kind, options)?)));
        }
        let mut gta_options = gta::Options::default();
        (gta_options.data, gta_options.language) = (options.data.clone(), options.language.clone());
        (gta_options.game, gta_options.orient) = (options.game, options.orient);
        // Either game's folder may hold the other's files, but only a map has a map's script at its top.
        let map_folder = path.is_dir().then(|| Input::warcraft(path)).and_then(Result::ok);
        if map_folder.is_none()
            && !is_warcrafts(path)
            && (path.exists() || !has_warcrafts_extension(path))
            && let Some(input) = gta::Input::open(path, &gta_options).map_err(Error::new)?
        {
            return Ok(Input::Gta(Box::new(input)));
        }
        if map_folder.is_none() && Install::recognises(path) {
            return Err(Error::new(format!(
                r"{} is a Warcraft III install: give it as --data, and name a map such as Maps\Campaign\Human02.w3m",
                path.display()
            )));
        }
        if is_in_data(path, options) {
            return look_up(path, options, Input::installed);
        }
        if map_folder.is_none() && path.is_dir() && !holds_map_files(path) {
            let folder = path.display();
            return Err(Error::new(format!(
                "{folder} is no unpacked map and holds no GTA cutscene; name a file in it"
            )));
        }
        map_folder.map_or_else(|| Input::warcraft(path), Ok)
    }

    fn installed(install: &Install, path: &str) -> Result<Option<Input>, Error> {
        match install.package(path) {
            Ok(package) => package.map(Input::unpack).transpose(),
            Err(error @ warcraft_files::Error::NotAMap { .. }) => {
                let script = bare_script::from_install(path, install.files().read(path)?.unwrap_or_default());
                Ok(Some(Input::bare(script.ok_or(error)?, path.into())))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn warcraft(path: &Path) -> Result<Input, Error> {
        match Package::open(path) {
            Ok(package) => Input::unpack(package),
            Err(warcraft_files::Error::NotAMap { looks_like, .. }) => {
                let verdict = if has_warcrafts_extension(path) {
                    "is not a Warcraft III map"
                } else {
                    "is no scene that can be played"
                };
                let script =
                    bare_script::from_disk(path)?.ok_or_else(|| unknown(path, verdict, looks_like))?;
                Ok(Input::bare(script, path.display().to_string()))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn unpack(package: Package) -> Result<Input, Error> {
        if package.is_campaign() {
            Ok(Input::Campaign(Campaign::read(&package)?, package))
        } else {
            Ok(Input::Map(Box::new(Map::read(&package)?)))
        }
    }

    fn bare(script: Script, name: String) -> Input {
        Input::Map(Box::new(Map { name, ..Map::bare(script) }))
    }
}

pub(crate) fn unknown(path: &Path, verdict: &str, looks_like: Option<&str>) -> Error {
    Error::new(format!("{} {verdict}{}", path.display(), warcraft_files::Error::hint(looks_like)))
}

/// The folder that is walked never is.
pub(crate) fn is_hidden(entry: &walkdir::DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn holds_map_files(folder: &Path) -> bool {
    let mut entries = walkdir::WalkDir::new(folder).min_depth(1).max_depth(2).into_iter().flatten();
    entries.any(|entry| entry.file_name().to_string_lossy().to_lowercase().starts_with("war3"))
}

/// An input is opened once for each format that it may have, which a pipe does not allow. Nor need a pipe ever end.
pub(crate) fn refuse_unreadable(path: &Path) -> Result<(), Error> {
    let cause = match path.metadata() {
        Ok(found) if found.is_file() && found.len() == 0 => "is empty",
        Ok(found) if !found.is_file() && !found.is_dir() => "cannot be read: it is not an ordinary file",
        _ => return Ok(()),
    };
    Err(Error::new(format!("{} {cause}", path.display())))
}

pub(crate) fn is_in_data(path: &Path, options: &Options) -> bool {
    !options.data.is_empty() && !path.exists()
}

/// Has `find` look for a path in a Warcraft install, and explains its absence.
pub(crate) fn look_up<T>(
    path: &Path,
    options: &Options,
    find: impl FnOnce(&Install, &str) -> Result<Option<T>, Error>,
) -> Result<T, Error> {
    let found = match options.install() {
        // The path and the folders may both be meant for the other game.
        Err(warcraft_files::Error::NotAnInstall { .. }) if !has_warcrafts_extension(path) => None,
        install => find(&install?, &path.to_string_lossy())?,
    };
    found.ok_or_else(|| {
        let folders: Vec<_> = options.data.iter().map(|folder| folder.display().to_string()).collect();
        let part =
            if options.edition == Some(Edition::ReignOfChaos) { "the Reign of Chaos files of " } else { "" };
        Error::new(format!("{} does not exist, on disk or in {part}{}", path.display(), folders.join(" or ")))
    })
}

fn has_warcrafts_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["w3m", "w3x", "w3n", "j", "lua", "slk", "fdf"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A script or a string table may hold any text, GTA's section names too, so its name counts.
pub(crate) fn is_warcrafts(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if name.starts_with("war3") || name.ends_with(".j") || name.ends_with(".lua") {
        return path.is_file();
    }
    head(path).is_some_and(|head| Package::recognises(&head))
}

/// Enough of a file to tell its format by.
pub(crate) fn head(path: &Path) -> Option<Vec<u8>> {
    let mut head = Vec::new();
    std::fs::File::open(path).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    Some(head)
}
