//! Files that a run has used and that are not there.

use super::MOST_KEPT;
use crate::assets::is_stock;
use crate::world::World;
use scene::{Finding, Severity};

/// A file that only a whole install has.
const PROOF_OF_INSTALL: &str = r"ReplaceableTextures\CameraMasks\Black_mask.blp";
/// The game tries these in place of each other.
const ALIKE: [&[&str]; 3] = [&["mdl", "mdx"], &["blp", "tga", "dds"], &["wav", "mp3", "flac", "ogg"]];
const MOST_NAMED: usize = 3;

impl World {
    pub(super) fn note_asset(&mut self, path: &str) {
        if self.audit.assets.len() < MOST_KEPT && !self.audit.assets.contains_key(path) {
            let first_use = (self.source(), self.now);
            self.audit.assets.insert(path.to_owned(), first_use);
        }
    }

    /// True also of a label, a list or a blank, which name no one file.
    fn has_file(&self, path: &str) -> bool {
        let Some((stem, extension)) = path.trim().rsplit_once('.') else { return true };
        let alike = ALIKE.into_iter().find(|alike| alike.iter().any(|it| it.eq_ignore_ascii_case(extension)));
        let is_blank = ["", "none", "dummy"].iter().any(|blank| stem.eq_ignore_ascii_case(blank));
        is_blank
            || path.contains(';')
            || alike.is_none_or(|alike| {
                alike.iter().any(|it| self.level.map.files.contains(&format!("{stem}.{it}")))
            })
    }

    /// A bare script has no files of its own, so none of them is missed.
    pub(super) fn missing_assets(&self) -> Option<Finding> {
        self.level.map.info.as_ref()?;
        let has_install =
            self.has_file(PROOF_OF_INSTALL) && self.has_file(r"Units\Human\Footman\Footman.mdx");
        let used = self.audit.assets.iter().filter(|(path, _)| has_install || !is_stock(path));
        let mut missing: Vec<_> = used.filter(|(path, _)| !self.has_file(path)).collect();
        missing.sort_by_key(|&(_, &(_, time))| time);
        let (_, (source, time)) = missing.first()?;
        let names: Vec<_> = missing.iter().take(MOST_NAMED).map(|(path, _)| path.as_str()).collect();
        let message = match missing.len() {
            1 => format!("a file is missing: {}", names[0]),
            count @ ..=MOST_NAMED => format!("{count} files are missing: {}", names.join(", ")),
            count => format!("{count} files are missing, first {}", names.join(", ")),
        };
        let mut finding = Finding::new("missing-asset", Severity::Warning, message);
        (finding.source, finding.time, finding.count) = (source.clone(), Some(*time), missing.len() as u64);
        Some(finding)
    }
}
