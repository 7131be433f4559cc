//! The animations of each section, from its `.wad` file.

use super::faults::Notes;
use super::schedule::{Schedule, Slot};
use crate::Library;
use crate::faults::{fault, unreadable};
use crate::rage::motion::{Budget, Take};
use gta_files::Error;
use gta_files::cut_iv::{Line, Section};
use gta_files::motion::Animation;
use gta_files::wad::Dictionary;
use scene::Severity;
use std::collections::BTreeMap;

pub struct Clips {
    /// By file name. Nothing for one that is missing or damaged.
    dictionaries: BTreeMap<String, Option<Dictionary>>,
    /// For what is decoded and what is played together.
    budget: Budget,
}

/// In lower case.
pub fn stem(section: &Section) -> Option<String> {
    Some(section.anim.as_ref()?.name.to_lowercase().trim_end_matches(".wad").into())
}

impl Clips {
    pub fn load(schedule: &Schedule, library: &Library, notes: &mut Notes) -> Result<Clips, Error> {
        let mut clips = Clips { dictionaries: BTreeMap::new(), budget: Budget::new(&notes.file) };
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
                Ok(Some(dictionary)) => clips.budget.spend_on(&dictionary.animations)?,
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
        self.budget.spend(dictionary.animations.len())?;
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
        self.budget.spend_on([animation])?;
        Ok(Take { animation, span: slot.span.clone(), from: 0.0, rate: 1.0, origin: slot.origin })
    }
}
