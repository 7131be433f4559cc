//! JASS scripts on their own, outside any map.

use crate::input::refuse_unreadable;
use crate::{Error, Finding, bare_script};
use std::path::Path;
use warcraft_files::Language;

pub use jass::Diagnostic;

/// Compiles the files, in order, as one script, and returns its errors.
///
/// # Errors
/// If a file cannot be read, or is Lua.
pub fn check(paths: &[impl AsRef<Path>]) -> Result<Vec<Diagnostic>, Error> {
    with_sources(paths, |sources| Ok(warcraft::check_scripts(sources).err().unwrap_or_default()))
}

/// Runs `main` with no limit on steps, then its timers and waits for up to 1200 s of scene time.
/// `print` gets each message as it is shown. Returns what went wrong on the way.
///
/// # Errors
/// If a file cannot be read, or the script does not compile or has no `main`.
pub fn run(
    paths: &[impl AsRef<Path>],
    print: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Vec<Finding>, Error> {
    with_sources(paths, |sources| {
        let name = sources.last().map_or("nothing", |source| source.name);
        warcraft::run_scripts(sources, print)
            .map_err(|cause| Error::new(format!("{name} cannot be run: {cause}")))
    })
}

fn with_sources<T>(
    paths: &[impl AsRef<Path>],
    work: impl FnOnce(&[jass::Source]) -> Result<T, Error>,
) -> Result<T, Error> {
    let files = paths.iter().map(|path| read(path.as_ref())).collect::<Result<Vec<_>, _>>()?;
    work(&files.iter().map(|(name, text)| jass::Source { name, text }).collect::<Vec<_>>())
}

/// A map stands for its script.
fn read(path: &Path) -> Result<(String, Vec<u8>), Error> {
    let name = path.display().to_string();
    // An empty file is no fault here, since it may be one of several.
    if !path.is_file() {
        refuse_unreadable(path)?;
    }
    let (name, language, bytes) = match warcraft_files::Package::open(path) {
        Ok(package) => {
            let script = warcraft_files::Map::read(&package)?.script;
            (format!("{name}/{}", script.name), Some(script.language), script.bytes)
        }
        Err(warcraft_files::Error::NotAMap { .. } | warcraft_files::Error::Empty { .. }) => {
            let bytes = bare_script::read(path)?;
            (name, bare_script::language(path, &bytes), bytes)
        }
        Err(error) => return Err(error.into()),
    };
    if language == Some(Language::Lua) {
        Err(Error::new(format!("{name} is Lua, not JASS")))
    } else {
        Ok((name, bytes))
    }
}
