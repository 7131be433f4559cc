//! Which clip moves which object when.

use super::origins::Origins;
use super::script::{Script, overlap};
use super::sections::Section;
use crate::rage::MOST_ANIMATED;
use crate::rage::motion::{self, Budget, Take};
use gta_files::cut_v::{Name, Object, Role, action};
use gta_files::ycd::Clip;
use gta_files::{Error, jenkins};
use scene::Time;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Ends the name of a clip that has both a face and a body.
const MERGED: &str = "_dual";

pub struct Clips<'a> {
    pub sections: &'a [Section],
    pub origins: &'a Origins,
    /// By the id of an object, its clip in each section.
    cast: BTreeMap<i32, Vec<Option<&'a Clip>>>,
    /// What the names of the clips say about hashes.
    names: BTreeMap<u32, &'a str>,
}

impl<'a> Clips<'a> {
    pub fn new(script: &Script, sections: &'a [Section], origins: &'a Origins) -> Result<Clips<'a>, Error> {
        let is_animated = |object: &&Object| match object.role {
            Role::Model { .. } | Role::Camera { .. } => true,
            Role::Light(light) => light.animated,
            _ => false,
        };
        let animated: Vec<_> = script.cut.objects.iter().filter(is_animated).collect();
        script.limit(animated.len(), MOST_ANIMATED, "animated objects")?;
        let named = bases_by_name(&animated);
        let (bound, restarts) = (bases_by_event(script), restarts(script, origins, sections));

        let mut clips = Clips { sections, origins, cast: BTreeMap::new(), names: BTreeMap::new() };
        let (mut played, budget) = (vec![Vec::new(); animated.len()], Budget::new(script.file));
        for (index, section) in sections.iter().enumerate() {
            let Some(dictionary) = &section.dictionary else {
                played.iter_mut().for_each(|clips| clips.push(None));
                continue;
            };
            let by_name = dictionary.clips.iter().map(|clip| (jenkins::label(&clip.name), clip));
            let filed: BTreeMap<_, _> =
                by_name.chain(dictionary.clips.iter().map(|it| (it.hash, it))).collect();
            let stems = dictionary.clips.iter().flat_map(|clip| [base_name(clip), model_name(clip)]);
            clips.names.extend(stems.map(|stem| (jenkins::label(stem), stem)));
            let costs: Vec<usize> = dictionary.animations.iter().map(motion::cost).collect();

            let (plain, merged) = (format!("-{index}"), format!("{MERGED}-{index}"));
            for ((object, named), played) in animated.iter().zip(&named).zip(&mut played) {
                let is_merged = matches!(object.role, Role::Model { merged: true, .. });
                let endings = if is_merged { [&merged, &plain] } else { [&plain, &merged] };
                let binds = bound.get(&object.id).map_or(&[][..], Vec::as_slice);
                let bind = binds[..binds.partition_point(|&(time, _)| time < section.span.end)].last();
                let bases = bind.iter().map(|(_, base)| base).chain(named);
                let hashes =
                    bases.flat_map(|&base| endings.map(|it| jenkins::finish(jenkins::feed(base, it))));
                let clip = hashes.into_iter().find_map(|hash| filed.get(&hash).copied());
                let layers = clip.iter().flat_map(|clip| &clip.layers);
                let cost = layers.filter_map(|layer| costs.get(layer.animation)).sum::<usize>();
                let [own, common] =
                    [Some(object.id), None].map(|id| restarts.get(&(index, id)).unwrap_or(&0));
                budget.spend(cost.saturating_mul(1 + own + common))?;
                played.push(clip);
            }
        }
        clips.cast = animated.iter().map(|object| object.id).zip(played).rev().collect();
        Ok(clips)
    }

    /// An object's clip in a section.
    pub fn of(&self, object: &Object, section: usize) -> Option<&'a Clip> {
        *self.cast.get(&object.id)?.get(section)?
    }

    /// The name's text, which a clip's name may give back where only its hash is stored.
    pub fn spell(&self, name: &Name) -> String {
        let recovered = self.names.get(&name.hash).filter(|_| name.text.is_none());
        recovered.map_or_else(|| name.to_string(), |text| text.to_lowercase())
    }

    /// The layers of a section's clip during a span, divided where the origin moves.
    pub fn takes(&self, clip: &Clip, section: usize, during: &Range<Time>) -> Vec<Take<'a>> {
        let section = &self.sections[section];
        let (Some(dictionary), Some(span)) = (&section.dictionary, overlap(&section.span, during)) else {
            return Vec::new();
        };
        let changes = self.origins.changes().filter(|&time| span.start < time && time < span.end);
        let times: Vec<_> = [span.start].into_iter().chain(changes).chain([span.end]).collect();
        let takes = times.array_windows().flat_map(|&[start, end]| {
            clip.layers.iter().filter_map(move |layer| {
                Some(Take {
                    animation: dictionary.animations.get(layer.animation)?,
                    span: start..end,
                    from: layer.start + (start - section.span.start).as_secs_f32() * layer.rate,
                    rate: layer.rate,
                    origin: self.origins.at(start),
                })
            })
        });
        takes.collect()
    }

    /// Those of all an object's clips during some spans, which are in order.
    pub fn takes_of(&self, object: &Object, spans: &[Range<Time>]) -> Vec<Take<'a>> {
        let mut takes = Vec::new();
        for span in spans {
            let first = self.sections.partition_point(|section| section.span.end <= span.start);
            for section in
                (first..self.sections.len()).take_while(|&it| self.sections[it].span.start < span.end)
            {
                takes.extend(
                    self.of(object, section).map_or_else(Vec::new, |it| self.takes(it, section, span)),
                );
            }
        }
        takes
    }
}

/// `guard^1` for `guard^1_dual-3`.
pub fn base_name(clip: &Clip) -> &str {
    let name = clip.name.rsplit_once('-').map_or(&*clip.name, |(name, _)| name);
    name.strip_suffix(MERGED).unwrap_or(name)
}

/// `guard` for that.
fn model_name(clip: &Clip) -> &str {
    base_name(clip).split('^').next().unwrap_or_default()
}

/// For each object, the Jenkins states that the hashes of its clips may go on from, the likeliest first.
/// None takes a base that another has stored.
fn bases_by_name(objects: &[&Object]) -> Vec<Vec<u32>> {
    let taken: BTreeSet<_> = objects.iter().map(|object| object.clip_base).collect();
    let mut repeats = BTreeMap::new();
    let bases = objects.iter().map(|object| {
        let names = [&object.name, &object.asset].into_iter().filter(|name| !name.is_empty());
        let hashes: BTreeSet<_> = names.clone().map(|name| name.hash).collect();
        let guesses: Vec<_> = names
            .map(|name| match repeats.get(&name.hash) {
                Some(count) => jenkins::feed(unfinish(name.hash), &format!("^{count}")),
                None => unfinish(name.hash),
            })
            .collect();
        hashes.into_iter().for_each(|hash| *repeats.entry(hash).or_insert(0) += 1);
        let guesses = guesses.into_iter().filter(|base| !taken.contains(base));
        [object.clip_base].into_iter().chain(guesses).filter(|&base| base != 0).collect()
    });
    bases.collect()
}

/// The event that binds an object's animation may name another clip.
fn bases_by_event(script: &Script) -> BTreeMap<i32, Vec<(Time, u32)>> {
    let mut bases = BTreeMap::<_, Vec<_>>::new();
    for step in script.steps_of(&[action::SET_ANIM]) {
        let base = step.given.clip_base.unwrap_or_else(|| unfinish(step.given.name.hash));
        for object in step.subjects.iter().filter(|_| base != 0) {
            bases.entry(object.id).or_default().push((step.time, base));
        }
    }
    bases
}

/// How often a clip is taken up again within a section: by the id of its object, and under `None` for all.
fn restarts(
    script: &Script,
    origins: &Origins,
    sections: &[Section],
) -> BTreeMap<(usize, Option<i32>), usize> {
    let steps =
        script.steps_of(&[action::LOAD_MODELS, action::SET_ANIM, action::SET_LIGHT, action::CAMERA_CUT]);
    let own = steps.flat_map(|step| step.subjects.iter().map(|object| (step.time, Some(object.id))));
    let mut counts = BTreeMap::new();
    for (time, id) in own.chain(origins.changes().map(|time| (time, None))) {
        let index = sections.partition_point(|section| section.span.end <= time);
        if sections.get(index).is_some_and(|section| section.span.start < time) {
            *counts.entry((index, id)).or_insert(0) += 1;
        }
    }
    counts
}

/// Undoes [`jenkins::finish`], so that a name can be lengthened with only its hash at hand.
fn unfinish(hash: u32) -> u32 {
    const INVERSE_OF_32769: u32 = 0x3FFF_8001;
    const INVERSE_OF_9: u32 = 0x38E3_8E39;
    let state = hash.wrapping_mul(INVERSE_OF_32769);
    (state ^ (state >> 11) ^ (state >> 22)).wrapping_mul(INVERSE_OF_9)
}
