use crate::{Error, Reel, draft, encoder};
use render::Picture;
use std::ops::Range;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A PNG for each frame.
pub struct Numbered {
    drafts: TempDir,
    folder: PathBuf,
    pattern: Pattern,
    frames: Range<u64>,
}

struct Pattern {
    before: String,
    digits: usize,
    after: String,
}

impl Pattern {
    /// Where the name has `%d`, `%04d` or `####`, or else five digits before its extension.
    fn of(name: &str) -> Pattern {
        let printf = name.rsplit_once('%').and_then(|(before, rest)| {
            let (digits, after) = rest.split_once('d')?;
            Some((before, if digits.is_empty() { 1 } else { digits.parse::<u8>().ok()?.into() }, after))
        });
        let hashes = name.rsplit_once('#').map(|(head, after)| {
            let before = head.trim_end_matches('#');
            (before, head.len() - before.len() + 1, after)
        });
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let plain = format!("{stem}-");
        let (before, digits, after) = printf.or(hashes).unwrap_or((&plain, 5, extension));
        Pattern { before: before.into(), digits, after: after.into() }
    }

    fn name(&self, frame: u64) -> String {
        format!("{}{frame:0digits$}{}", self.before, self.after, digits = self.digits)
    }
}

impl Numbered {
    /// Numbers from `first`. The path's name marks the place with `%04d` or `####`, or else gets it at its end.
    /// Its folder is made if need be.
    pub fn new(path: &Path, first: u64) -> Result<Numbered, Error> {
        let folder = draft::folder_of(path).to_owned();
        std::fs::create_dir_all(&folder)?;
        let drafts = tempfile::Builder::new().prefix(".cutscene-").tempdir_in(&folder)?;
        let pattern = Pattern::of(&path.file_name().unwrap_or_default().to_string_lossy());
        Ok(Numbered { drafts, folder, pattern, frames: first..first })
    }
}

impl Reel for Numbered {
    fn add(&mut self, picture: Picture) -> Result<(), Error> {
        std::fs::write(
            self.drafts.path().join(self.pattern.name(self.frames.end)),
            picture.to_png().map_err(encoder)?,
        )?;
        self.frames.end += 1;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        for name in self.frames.clone().map(|frame| self.pattern.name(frame)) {
            std::fs::rename(self.drafts.path().join(&name), self.folder.join(name))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_goes_where_the_name_marks_it() {
        let names = ["a%04d.png", "%d.png", "a-###b.png", "a.b.png", "50% done.png"]
            .map(|name| Pattern::of(name).name(12));
        assert_eq!(names, ["a0012.png", "12.png", "a-012b.png", "a.b-00012.png", "50% done-00012.png"]);
    }
}
