//! A script that is an input by itself, and its language.

use crate::Error;
use std::io::Read;
use std::path::Path;
use warcraft_files::{Language, Script};

/// One more than the compiler takes, so that it can say so.
const MOST_SCRIPT_BYTES: u64 = (64 << 20) + 1;

pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read =
        std::fs::File::open(path).and_then(|file| file.take(MOST_SCRIPT_BYTES).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|cause| match cause.kind() {
        std::io::ErrorKind::NotFound => Error::new(format!("{} does not exist", path.display())),
        _ => Error::new(format!("{} cannot be read: {cause}", path.display())),
    })
}

/// Gives nothing for a file that is no script.
pub fn from_disk(path: &Path) -> Result<Option<Script>, Error> {
    let bytes = read(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(language(path, &bytes).map(|language| Script { name, language, bytes }))
}

/// Likewise, for a file from an install.
pub fn from_install(path: &str, bytes: Vec<u8>) -> Option<Script> {
    let name = path.rsplit(['\\', '/']).next().unwrap_or(path).into();
    language(Path::new(path), &bytes).map(|language| Script { name, language, bytes })
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.strip_prefix(b"\xEF\xBB\xBF")
        .unwrap_or(text)
        .split(|byte| matches!(byte, b'\n' | b'\r'))
        .map(<[u8]>::trim_ascii)
}

/// However it is spaced.
pub fn defines_lua_main(text: &[u8]) -> bool {
    let starts_with = |line: &[u8], start: &[u8]| {
        line.iter().filter(|byte| !byte.is_ascii_whitespace()).take(start.len()).eq(start)
    };
    lines(text).any(|line| starts_with(line, b"functionmain(") || starts_with(line, b"main=function("))
}

/// The extension counts only where the text does not tell.
pub fn language(path: &Path, text: &[u8]) -> Option<Language> {
    let has_extension =
        |wanted| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    if defines_lua_main(text) {
        Some(Language::Lua)
    } else if lines(text).any(|line| line.starts_with(b"endfunction")) || has_extension("j") {
        Some(Language::Jass)
    } else {
        has_extension("lua").then_some(Language::Lua)
    }
}
