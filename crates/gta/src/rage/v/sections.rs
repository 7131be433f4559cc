//! The units of streaming, each with its `.ycd`.

use super::script::{Script, time};
use crate::Library;
use crate::faults::{Report, fault, located, unreadable};
use crate::rage::motion::Budget;
use gta_files::cut_v::{action, flag};
use gta_files::ycd::Dictionary;
use gta_files::{Error, jenkins};
use scene::{Severity, Time};
use std::ops::Range;

const FRAME: f32 = 1.0 / 30.0;
const MOST_SECTIONS: usize = 2000;
const EXTENSIONS: [&str; 2] = ["ycd", "ycd.xml"];

pub struct Section {
    /// Its file's, without the extension.
    pub name: String,
    /// The last never ends.
    pub span: Range<Time>,
    /// Absent if its file is missing or damaged.
    pub dictionary: Option<Dictionary>,
}

/// There is at least one.
pub fn load(
    library: &Library,
    scene: &str,
    script: &Script,
    report: &mut Report,
) -> Result<Vec<Section>, Error> {
    let scene = stem(library, scene, script);
    let name = |index: usize| format!("{scene}-{index}");
    let exists = |index| EXTENSIONS.iter().any(|it| library.files.has(&format!("{}.{it}", name(index))));
    let first = read(library, &name(0), report);

    // Public sources disagree about which list counts, so the length of the first section's clips decides.
    let readings = readings(script);
    let fits = |starts: &&Vec<Time>| {
        let length = starts.get(1).unwrap_or(&script.end).seconds() as f32;
        !exists(starts.len()) && first.as_ref().is_some_and(|first| lasts(first, length))
    };
    let starts = readings.iter().find(fits).unwrap_or(&readings[0]);
    script.limit(starts.len(), MOST_SECTIONS, "sections")?;

    let dictionaries = [first].into_iter().chain((1..).map(|index| read(library, &name(index), report)));
    let ends = starts[1..].iter().chain([&Time::NEVER]);
    let (mut sections, budget) = (Vec::new(), Budget::new(script.file));
    for ((&start, &end), dictionary) in starts.iter().zip(ends).zip(dictionaries) {
        budget.spend_on(dictionary.iter().flat_map(|dictionary| &dictionary.animations))?;
        sections.push(Section { name: name(sections.len()), span: start..end, dictionary });
    }

    let missing: Vec<_> = (0..sections.len()).filter(|&index| !exists(index)).collect();
    if let Some(&index) = missing.first().filter(|_| sections.len() > 1 || has_motion(script)) {
        let file = format!("{}.ycd", name(index));
        let others = match missing.len() - 1 {
            0 => "its section has".into(),
            more => format!("its section and {more} more have"),
        };
        let message = format!("nothing was found for {file}, so {others} no cast and a held camera");
        let advice = "put the .ycd of each section beside the scene";
        let mut finding = fault("missing-asset", Severity::Warning, file, message, advice);
        (finding.time, finding.count) = (Some(starts[index]), missing.len() as u64);
        report.note(located(finding, script.file, 0));
    }
    Ok(sections)
}

/// What the sections' files are named after: the `.cut`, or else the name whose hash it stores, as when it was renamed.
fn stem<'a>(library: &'a Library, scene: &'a str, script: &Script) -> &'a str {
    let stems = || {
        let names = library.files.names().map(|name| name.strip_suffix(".xml").unwrap_or(name));
        names.filter_map(|name| Some(name.strip_suffix(".ycd")?.rsplit_once('-')?.0))
    };
    match &script.cut.parts[..] {
        [only] if stems().all(|stem| stem != scene) => {
            stems().find(|stem| jenkins::label(stem) == only.name.hash).unwrap_or(scene)
        }
        _ => scene,
    }
}

/// A scene of still shots needs no clips.
fn has_motion(script: &Script) -> bool {
    let is_bound = script.steps_of(&[action::SET_ANIM]).next().is_some();
    is_bound || !script.cast.is_empty() || script.cut.objects.iter().any(|object| object.clip_base != 0)
}

fn read(library: &Library, name: &str, report: &mut Report) -> Option<Dictionary> {
    let parse = |extension| library.files.parse(&format!("{name}.{extension}"), Dictionary::parse);
    let mut note = |problem: Error| report.note(unreadable(Severity::Warning, &problem));
    EXTENSIONS.into_iter().find_map(|extension| parse(extension).map_err(&mut note).ok()?)
}

/// Whether it has a clip of this length.
fn lasts(dictionary: &Dictionary, seconds: f32) -> bool {
    let mut layers = dictionary.clips.iter().flat_map(|clip| &clip.layers);
    layers.any(|layer| ((layer.end - layer.start) / layer.rate - seconds).abs() < 1.5 * FRAME)
}

/// The ways to divide the scene, as the times at which sections start. The first is what its flags say.
fn readings(script: &Script) -> Vec<Vec<Time>> {
    let cut = script.cut;
    let starts = |boundaries: &[f32], lead: f32| {
        let times = boundaries.iter().map(|boundary| time(boundary - lead)).filter(|&it| it < script.end);
        let mut starts: Vec<_> = times.chain([Time::ZERO]).collect();
        starts.sort();
        starts.dedup();
        starts
    };
    // The lists count from frame 0 of the author's program, and not from the scene's first frame.
    let lead = cut.first_frame as f32 / 30.0;
    let has = |flag| cut.flags & flag != 0;
    let mut readings = Vec::new();
    if has(flag::SECTION_BY_CAMERA_CUTS) {
        readings.push(starts(&cut.boundaries, lead));
    }
    if has(flag::SECTION_BY_DURATION) && cut.slice >= FRAME {
        let slices: Vec<_> = (1..=MOST_SECTIONS).map(|count| count as f32 * cut.slice).collect();
        readings.push(starts(&slices, 0.0));
    }
    if has(flag::SECTION_BY_SPLIT) && !cut.splits.is_empty() {
        readings.extend([starts(&cut.splits, lead), starts(&cut.splits, 0.0)]);
    }
    let joints: Vec<_> = cut.parts.iter().map(|part| part.start).collect();
    readings.extend([starts(&cut.boundaries, 0.0), starts(&joints, 0.0), vec![Time::ZERO]]);
    readings
}
