//! Who appears, and what each section's model numbers stand for.

use super::clips::Clips;
use super::faults::Notes;
use super::schedule::Schedule;
use crate::faults::fault;
use crate::rage::MOST_ANIMATED;
use crate::rage::motion::{self, Take};
use gta_files::Error;
use gta_files::cut_iv::Line;
use scene::{Performer, Severity, Time};
use std::collections::BTreeMap;

pub struct Cast {
    /// In the order of their first rows. One with no clip at hand is never on stage.
    pub performers: Vec<Performer>,
    /// For each performer, the id of each bone that has one.
    bone_ids: Vec<Vec<Option<u16>>>,
    /// For each section, the performer of each of its rows.
    pub rows: Vec<Vec<usize>>,
    /// The performer of a part's model number in each section that has the number.
    numbers: BTreeMap<(usize, i32), Vec<(usize, usize)>>,
}

/// `pilot-1` for `pilot-1_0`.
fn without_section(clip: &str) -> &str {
    let is_number = |ending: &str| !ending.is_empty() && ending.bytes().all(|byte| byte.is_ascii_digit());
    clip.rsplit_once('_').filter(|(_, ending)| is_number(ending)).map_or(clip, |(stem, _)| stem)
}

impl Cast {
    pub fn new(schedule: &Schedule, clips: &Clips, notes: &mut Notes) -> Result<Cast, Error> {
        let mut roles: Vec<(String, String, Vec<Take>)> = Vec::new();
        let (mut known, mut numbers, mut rows) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (index, slot) in schedule.slots.iter().enumerate() {
            let (mut twins, mut performers) = (BTreeMap::new(), Vec::new());
            for row in &slot.section.models {
                let (kind, name) = (row.model.to_lowercase(), without_section(&row.clip).to_lowercase());
                let twin =
                    *twins.entry((kind.clone(), name.clone())).and_modify(|count| *count += 1).or_insert(0);
                let performer = *known.entry((kind.clone(), name.clone(), twin)).or_insert_with(|| {
                    roles.push((kind, name, Vec::new()));
                    roles.len() - 1
                });
                if roles.len() > MOST_ANIMATED {
                    let cause = format!("it has more than {MOST_ANIMATED} actors");
                    return Err(Error::BadLine { file: notes.file.clone(), line: row.line.0, cause });
                }
                performers.push(performer);
                let uses = numbers.entry((slot.act, row.number)).or_default();
                if uses.last().is_some_and(|&(last, _)| last == index) {
                    let message =
                        format!("two models have the number {}, and other rows mean the first", row.number);
                    let advice = "give each model of a section a number of its own";
                    notes.audit(
                        fault("bad-reference", Severity::Warning, &row.model, message, advice),
                        row.line,
                    );
                } else {
                    uses.push((index, performer));
                }
                let consequence = format!("{} does not appear in this section", row.model);
                if let Some(animation) = clips.find(slot, (&row.clip, row.line), &consequence, notes)? {
                    roles[performer].2.push(clips.take(slot, animation)?);
                }
                if let Some(face) = &row.face_clip {
                    clips.find(
                        slot,
                        (face, row.line),
                        &format!("the face of {} is still", row.model),
                        notes,
                    )?;
                }
            }
            rows.push(performers);
        }
        let (performers, bone_ids) =
            roles.into_iter().map(|(kind, name, takes)| perform(&kind, name, &takes)).unzip();
        Ok(Cast { performers, bone_ids, rows, numbers })
    }

    /// Whom a row of a section means by a number. One that stands for nobody there is reported.
    pub fn in_section(
        &self,
        schedule: &Schedule,
        slot: usize,
        (number, line): (i32, Line),
        notes: &mut Notes,
    ) -> Option<usize> {
        let uses = self.numbers.get(&(schedule.slots[slot].act, number));
        let found = uses.and_then(|uses| Some(uses[uses.binary_search_by_key(&slot, |it| it.0).ok()?].1));
        found.or_else(|| nobody(number, "section", line, notes))
    }

    /// Likewise for a row of a part: in the section that plays at a time, or else in the nearest that has the number.
    pub fn in_part(
        &self,
        schedule: &Schedule,
        (act, time): (usize, Time),
        (number, line): (i32, Line),
        notes: &mut Notes,
    ) -> Option<usize> {
        let Some(uses) = self.numbers.get(&(act, number)) else { return nobody(number, "part", line, notes) };
        let begun = uses.partition_point(|&(slot, _)| schedule.slots[slot].span.start <= time);
        Some(uses[begun.saturating_sub(1)].1)
    }

    /// The index of a bone of a performer's stand-in. The first stands for those that it lacks.
    pub fn bone(&self, performer: usize, id: i32) -> usize {
        self.bone_ids[performer].iter().position(|own| own.map(i32::from) == Some(id)).unwrap_or(0)
    }
}

fn perform(kind: &str, name: String, takes: &[Take]) -> (Performer, Vec<Option<u16>>) {
    let mut performer = motion::performer(kind, takes);
    performer.name = name;
    if takes.is_empty() {
        performer.spans = vec![Time::NEVER..Time::NEVER];
    }
    (performer, motion::rig(takes).ids)
}

fn nobody(number: i32, scope: &str, line: Line, notes: &mut Notes) -> Option<usize> {
    let message = format!("no model of this {scope} has the number {number}, so the row does nothing");
    let advice = "use a number from the first column of [MODELS]";
    notes.audit(fault("bad-reference", Severity::Warning, format!("model {number}"), message, advice), line);
    None
}
