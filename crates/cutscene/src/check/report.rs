//! The outcomes of an input's runs, gathered into one.

use ::check::{Fault, Outcome};
use scene::Source;
use std::collections::BTreeMap;

/// What the check of an input found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many scenes it has.
    pub scenes: usize,
    /// How many moments Esc was pressed at.
    pub moments: usize,
    /// The gravest first; of a campaign, map by map.
    pub faults: Vec<Fault>,
    /// For each fault, the text of the lines that it names, where that is at hand.
    pub excerpts: Vec<BTreeMap<Source, String>>,
}

impl Report {
    pub(super) fn append(&mut self, mut other: Report) {
        (self.scenes, self.moments) = (self.scenes + other.scenes, self.moments + other.moments);
        self.faults.append(&mut other.faults);
        self.excerpts.append(&mut other.excerpts);
    }

    pub(super) fn of(
        scenes: usize,
        outcomes: Vec<Outcome>,
        mut line: impl FnMut(&Source) -> Option<String>,
    ) -> Report {
        let moments = outcomes.iter().map(|outcome| outcome.moments).sum();
        let faults = ::check::merge(outcomes.into_iter().flat_map(|it| it.faults).collect());
        let faults = gather_gaps(gather_shortages(faults));
        let excerpt = |fault: &Fault| {
            let sources =
                fault.finding.source.iter().chain(fault.finding.related.iter().map(|(source, _)| source));
            sources.filter_map(|source| Some((source.clone(), line(source)?))).collect()
        };
        Report { scenes, moments, excerpts: faults.iter().map(excerpt).collect(), faults }
    }
}

/// Makes one note of all that is not modelled.
fn gather_gaps(mut faults: Vec<Fault>) -> Vec<Fault> {
    let gaps: Vec<_> = faults.extract_if(.., |fault| fault.finding.code == "not-modelled").collect();
    let Some(mut all) = gaps.first().cloned() else { return faults };
    let subjects: Vec<_> = gaps.iter().filter_map(|gap| gap.finding.subject.as_deref()).collect();
    if gaps.len() > 1 {
        (all.finding.message, all.finding.subject) = (format!("not modelled: {}", subjects.join("; ")), None);
    }
    (all.finding.count, all.skips) = (gaps.len() as u64, Vec::new());
    faults.push(all);
    faults
}

/// What is lacking for want of a game folder is lacking in most of an archive's scenes, and is said once.
fn gather_shortages(mut faults: Vec<Fault>) -> Vec<Fault> {
    for code in ["stand-in", "labels-shown", "cast-assumed", "game-assumed", "scenery-incomplete"] {
        let mut alike =
            faults.extract_if(.., |fault| fault.finding.code == code).collect::<Vec<_>>().into_iter();
        let Some(mut first) = alike.next() else { continue };
        if alike.len() > 0 {
            first.finding.message += &format!("; {} more like this are left out", alike.len());
            first.finding.count += alike.map(|fault| fault.finding.count).sum::<u64>();
        }
        faults.push(first);
    }
    faults
}
