//! The files that a scene names and that are not at hand.

use super::{Place, fault};
use scene::{Finding, Severity};
use std::collections::BTreeMap;

const MOST_NAMED: usize = 8;

/// What a missing file holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asset {
    Description,
    Camera,
    Animations,
    HeadAnimation,
    Model,
    Textures,
}

impl Asset {
    fn consequence(self) -> &'static str {
        match self {
            Asset::Description => "the scene has no offset or subtitles",
            Asset::Camera => "the scene has no camera",
            Asset::Animations => "the cast stands still at the offset",
            Asset::HeadAnimation => "a head does not talk",
            Asset::Model => "an object cannot be drawn",
            Asset::Textures => "a model is untextured",
        }
    }
}

/// Those that are owed, and those that are not, each with where the first was asked for.
#[derive(Clone, Default)]
pub struct Absentees(BTreeMap<bool, (Place, Vec<(Asset, String)>)>);

impl Absentees {
    pub fn add(&mut self, asset: Asset, name: &str, owed: bool, place: &Place) {
        let (_, assets) = self.0.entry(owed).or_insert_with(|| (place.clone(), Vec::new()));
        if assets.iter().all(|(_, known)| known != name) {
            assets.push((asset, name.into()));
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.0.iter().map(|(&owed, (place, assets))| {
            let names: Vec<_> = assets.iter().take(MOST_NAMED).map(|(_, name)| name.as_str()).collect();
            let list = match assets.len() - names.len() {
                0 => names.join(", "),
                more => format!("{} and {more} more", names.join(", ")),
            };
            let mut finding = if owed {
                let mut consequences: Vec<_> = assets.iter().map(|&(asset, _)| asset).collect();
                consequences.sort();
                consequences.dedup();
                let consequences: Vec<_> = consequences.into_iter().map(Asset::consequence).collect();
                let message = format!("nothing was found for {list}, so {}", consequences.join(" and "));
                let advice = "correct the names, or put the files beside the scene or in the game's archives";
                fault("missing-asset", Severity::Warning, names[0], message, advice)
            } else {
                let message = format!("the scene plays without {list}, which the game may supply");
                fault("stand-in", Severity::Note, names[0], message, "give --data the folder of a whole game")
            };
            finding.count = assets.len() as u64;
            place.mark(finding)
        })
    }
}
