//! A `.cut` file against the limits of San Andreas.

use super::limits::{self, Limit};
use super::located;
use crate::Library;
use gta_files::Game::SanAndreas;
use gta_files::cut::Cut;
use scene::{Finding, Time};
use std::collections::BTreeSet;

/// Put at the first row that does not fit.
fn too_many(limit: Limit, file: &str, lines: impl Iterator<Item = usize>) -> Option<Finding> {
    let lines: Vec<_> = lines.collect();
    limit.check(SanAndreas, file, lines.len()).map(|finding| located(finding, file, lines[limit.most]))
}

/// The script's appended objects share the table with the file's.
pub fn cast_fault(cut: &Cut, file: &str, appended: usize) -> Option<Finding> {
    let own = cut.models.iter().flat_map(|row| row.animations.iter().map(|_| row.line));
    too_many(limits::PAIRS, file, own.chain(std::iter::repeat_n(0, appended)))
}

/// All but the size of the cast.
pub fn cut_faults(cut: &Cut, file: &str, appended: &[(String, String)], library: &Library) -> Vec<Finding> {
    let tables = [
        too_many(limits::TEXTS, file, cut.texts.iter().map(|row| row.line)),
        too_many(limits::UNCOMPRESSED, file, cut.uncompress_lines.iter().copied()),
        too_many(limits::ATTACHMENTS, file, cut.attachments.iter().map(|row| row.line)),
        too_many(limits::REMOVALS, file, cut.removals.iter().map(|row| row.line)),
        too_many(limits::EFFECTS, file, cut.effects.iter().map(|row| row.line)),
        spare_models(cut, file, appended, library),
    ];

    let cast = cut
        .models
        .iter()
        .flat_map(|row| std::iter::once(&row.model).chain(&row.animations).map(|name| (name, row.line)));
    let names = cast
        .chain(cut.uncompress.iter().zip(cut.uncompress_lines.iter().copied()))
        .chain(cut.effects.iter().flat_map(|row| [(&row.name, row.line), (&row.part, row.line)]))
        .filter_map(|(name, line)| Some(located(limits::NAME.check_name(SanAndreas, name)?, file, line)));
    let labels = cut.texts.iter().filter_map(|row| {
        let mut finding = located(limits::LABEL.check_name(SanAndreas, &row.label)?, file, row.line);
        finding.time = Some(Time::from_millis(row.start_ms.into()));
        Some(finding)
    });
    tables.into_iter().flatten().chain(names).chain(labels).collect()
}

fn spare_models(cut: &Cut, file: &str, appended: &[(String, String)], library: &Library) -> Option<Finding> {
    let own = cut.models.iter().filter(|row| !row.animations.is_empty()).map(|row| (&row.model, row.line));
    let mut seen = BTreeSet::new();
    let spare = own.chain(appended.iter().map(|(model, _)| (model, 0))).filter(|(model, _)| {
        *model != crate::library::PLAYER_MODEL && seen.insert(*model) && !library.wardrobe.is_defined(model)
    });
    let is_sure = library.wardrobe.has_all_definitions();
    let limit = if is_sure { limits::SPARE_MODELS } else { limits::POSSIBLY_SPARE_MODELS };
    too_many(limit, file, spare.map(|(_, line)| line))
}
