//! What the director finds wrong as it goes.

use super::Director;
use crate::faults::{self, Asset, Place, fault, limits, located};
use crate::files::SCENE_ARCHIVE;
use crate::library::PLAYER_MODEL;
use gta_files::{Game, audio};
use scene::{Finding, Severity};

impl Director {
    /// What the files have revealed so far, and bears on the picture.
    pub fn findings(&self) -> Vec<Finding> {
        self.report.findings()
    }

    /// Their further faults, which only the game would trip over.
    pub fn audit(&self) -> Vec<Finding> {
        self.report.audit()
    }

    /// The findings of some work are put at a row of a file.
    pub(super) fn at_row(&mut self, file: &str, line: usize, work: impl FnOnce(&mut Director)) {
        let outer = std::mem::replace(&mut self.report.place, Place::Row(faults::source(file, line)));
        work(self);
        self.report.place = outer;
    }

    /// With no install, only the files of a scene that San Andreas is known not to have are owed.
    pub(super) fn note_absent(&mut self, asset: Asset, name: &str) {
        let game = self.game();
        let is_new_scene = game == Game::SanAndreas && !audio::is_stock_scene(&self.timeline.name);
        let owed = match asset {
            _ if self.cast_is_assumed => false,
            Asset::Description | Asset::Camera | Asset::Animations if is_new_scene => true,
            // He is put together from his clothes.
            Asset::Model if game == Game::SanAndreas && name.strip_suffix(".dff") == Some(PLAYER_MODEL) => {
                false
            }
            _ => self.library.has_install(),
        };
        self.report.note_absent(asset, name, owed);
    }

    pub(super) fn check_name_and_archive(&mut self) {
        let (game, name, files) = (self.game(), &self.timeline.name, &self.library.files);
        let is_own =
            |entry: &str| entry.rsplit_once('.').is_some_and(|(stem, _)| stem.eq_ignore_ascii_case(name));
        if files.archived_in(SCENE_ARCHIVE).any(is_own) {
            let fault =
                limits::ARCHIVE_ENTRIES.check(game, SCENE_ARCHIVE, files.archived_in(SCENE_ARCHIVE).count());
            self.report.note_for_audit(fault.map(|fault| located(fault, SCENE_ARCHIVE, 0)));
        }
        // Animations by themselves need not be a cutscene's at all.
        if !self.cast_is_assumed || self.has_camera() {
            self.report.note_for_audit(limits::SCENE_NAME.check_name(game, name));
        }
    }

    /// Where nothing but a guess makes it a cutscene of this game, it is only a note.
    pub(super) fn note_silence(&mut self, cause: &str, advice: &str) {
        let severity = if self.cast_is_assumed { Severity::Note } else { Severity::Warning };
        let (name, game) = (&self.timeline.name, self.game());
        let message = format!("{game} has {cause}, so the game plays {name} silently");
        self.report.note(fault("silent-name", severity, name, message, advice));
    }
}
