//! The animations of each section, from its `.wad` file.

use super::faults::Notes;
use super::schedule::{Schedule, Slot};
use crate::Library;
use crate::faults::{fault, unreadable};
use crate::rage::motion::Take;
use gta_files::Error;
use gta_files::cut_iv::{Line, Section};
use gta_files::motion::Animation;
use gta_files::wad::Dictionary;
use scene::Severity;
use std::cell::Cell;
use std::collections::BTreeMap;

/// For what is decoded and what is played together. A short file can name a long clip many times.
const MOST_NUMBERS: usize = 256 << 20;
/// What it costs to play a track, beyond its values.
const TRACK_COST: usize = 16;

pub struct Clips {
    /// By file name. Nothing for one that is missing or damaged.
    dictionaries: BTreeMap<String, Option<Dictionary>>,
    file: String,
    budget: Cell<usize>,
}

/// In lower case.
pub fn stem(section: &Section) -> Option<String> {
    Some(section.anim.as_ref()?.name.to_lowercase().trim_end_matches(".wad").into())
}

fn size(animation: &Animation) -> usize {
    animation.tracks.iter().map(|track| track.values.len() + TRACK_COST).sum::<usize>() + TRACK_COST
}

impl Clips {
    pub fn load(schedule: &Schedule, library: &Library, notes: &mut Notes) -> Result<Clips, Error> {
        let mut clips =
            Clips { dictionaries: BTreeMap::new(), file: notes.file.clone(), budget: MOST_NUMBERS.into() };
        let consequence = "so its section has no cast and the camera is held";
        for (_, Slot { section, span, .. }) in schedule.playing() {
            let (Some(stem), Some(anim)) = (stem(section), &section.anim) else {
                let message = format!("no [ANIM] names a .wad file, {consequence}");
                let finding =
                    fault("missing-asset", Severity::Warning, "ANIM", message, "name the section's file");
                notes.tell(finding, section.line, span.start);
                continue;
            };
            if clips.dictionaries.contains_key(&stem) {
                continue;
            }
            let file = format!("{stem}.wad");
            let loaded = library.files.parse(&file, Dictionary::parse);
            match &loaded {
                Ok(Some(dictionary)) => clips.spend(dictionary.animations.iter().map(size).sum())?,
                Ok(None) => {
                    let message = format!("{file} was not found, {consequence}");
                    let advice =
                        "extract it from cuts.img and put it beside the .cut file, or give --data its folder";
                    notes.tell(
                        fault("missing-asset", Severity::Warning, file, message, advice),
                        anim.line,
                        span.start,
                    );
                }
                Err(problem) => {
                    let mut finding = unreadable(Severity::Warning, problem);
                    finding.message += &format!(", {consequence}");
                    notes.tell(finding, anim.line, span.start);
                }
            }
            clips.dictionaries.insert(stem, loaded.ok().flatten());
        }
        Ok(clips)
    }

    fn spend(&self, numbers: usize) -> Result<(), Error> {
        let left = self.budget.get().checked_sub(numbers).ok_or_else(|| Error::Unsupported {
            file: self.file.clone(),
            cause: format!("its animations come to more than {} Mi numbers", MOST_NUMBERS >> 20),
        })?;
        self.budget.set(left);
        Ok(())
    }

    pub fn dictionary(&self, slot: &Slot) -> Option<&Dictionary> {
        self.dictionaries.get(&stem(slot.section)?)?.as_ref().filter(|_| !slot.span.is_empty())
    }

    /// The clip that a row names. One that a sound `.wad` lacks is reported, with its `consequence`.
    pub fn find(
        &self,
        slot: &Slot,
        (name, line): (&str, Line),
        consequence: &str,
        notes: &mut Notes,
    ) -> Result<Option<&Animation>, Error> {
        let Some(dictionary) = self.dictionary(slot) else { return Ok(None) };
        self.spend(dictionary.animations.len())?;
        let found = dictionary.animation(name);
        if found.is_none() {
            let file = stem(slot.section).unwrap_or_default() + ".wad";
            let message = format!("{file} has no animation {name}, so {consequence}");
            let advice = format!("name an animation that {file} has, or add this one to it");
            notes.tell(
                fault("missing-animation", Severity::Warning, name, message, advice),
                line,
                slot.span.start,
            );
        }
        Ok(found)
    }

    /// An animation as it plays in a section.
    pub fn take<'a>(&self, slot: &Slot, animation: &'a Animation) -> Result<Take<'a>, Error> {
        self.spend(size(animation))?;
        Ok(Take { animation, span: slot.span.clone(), from: 0.0, rate: 1.0, origin: slot.origin })
    }
}
