//! Draws a session's frame on a device of its own, so that it is the same with a window as without.

use playback::Session;
use render::{Offscreen, Size};
use scene::Stage;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::NamedTempFile;

#[derive(Default)]
pub struct Screenshots {
    /// Started for the first one, since a machine may have no driver.
    renderer: Option<(Arc<Stage>, Offscreen)>,
}

impl Screenshots {
    /// Returns where it was written, or why it was not.
    pub fn take(&mut self, session: &Session, size: Size, name: Option<&Path>) -> Result<PathBuf, String> {
        let png = self.draw(session, size).map_err(|error| format!("no screenshot can be drawn: {error}"))?;
        let written = match name {
            Some(path) => write_named(path, &png),
            None => write_numbered(Path::new(""), &png),
        };
        let name = name.unwrap_or(Path::new("a screenshot in the working folder"));
        written.map_err(|error| format!("{} cannot be written: {}", name.display(), error.kind()))
    }

    pub fn lacks_glyphs(&self) -> bool {
        self.renderer.as_ref().is_some_and(|(_, offscreen)| offscreen.lacks_glyphs())
    }

    fn draw(&mut self, session: &Session, size: Size) -> Result<Vec<u8>, render::Error> {
        let stage = session.stage();
        let renderer = match self.renderer.take().filter(|(known, _)| Arc::ptr_eq(known, &stage)) {
            Some(renderer) => renderer,
            None => (stage.clone(), Offscreen::new(stage)?),
        };
        self.renderer.insert(renderer).1.draw(session.frame(), size)?.to_png()
    }
}

/// A whole file, which only needs its name.
fn draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new()
        .prefix(".cutscene-")
        .make_in(folder, |path| std::fs::File::create_new(path))?;
    draft.write_all(bytes).map(|()| draft)
}

fn write_named(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    draft(path.parent().unwrap_or(path), bytes)?.persist(path)?;
    Ok(path.into())
}

/// Takes the first name that is free, even if another run is doing the same.
fn write_numbered(folder: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut draft = draft(folder, bytes)?;
    for number in 1..u32::MAX {
        let path = folder.join(format!("screenshot-{number:04}.png"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_named_file_is_replaced_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = [b"1", b"2"].map(|bytes| write_numbered(folder.path(), bytes).unwrap());
        assert!(first.ends_with("screenshot-0001.png") && second.ends_with("screenshot-0002.png"));
        write_named(&second, b"3").unwrap();
        assert_eq!([first, second].map(|path| std::fs::read(path).unwrap()), [b"1", b"3"]);
        assert!(write_named(&folder.path().join("gone/a.png"), b"4").is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
