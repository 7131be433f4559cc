//! Proves that an input's scenes hand the game back, however they are watched or skipped.
//!
//! ```no_run
//! use cutscene::check::{Brief, check, summary};
//!
//! let report = check("map.w3x", &Default::default(), &Brief::default())?;
//! for fault in &report.faults {
//!     println!("{}: {}", fault.finding.code, summary(fault));
//! }
//! # Ok::<(), cutscene::Error>(())
//! ```

mod search;
mod wording;

pub use ::check::{Brief, CODES, Code, Fault, Outcome, Replay, Step, check as check_scene};
pub use search::inputs;
pub use wording::{advice, circumstance, effect, summary};

use crate::input::Input;
use crate::open::{choose_map, map_options};
use crate::{Error, Options};
use rayon::prelude::*;
use scene::{Finding, Scene, Severity, Source};
use std::collections::BTreeMap;
use std::path::Path;
use warcraft::{Level, MapScene};
use warcraft_files::Map;

/// What the check of an input found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many scenes it has.
    pub scenes: usize,
    /// How many moments Esc was pressed at.
    pub moments: usize,
    /// The gravest first.
    pub faults: Vec<Fault>,
    /// For each fault, the text of the lines that it names, where that is at hand.
    pub excerpts: Vec<BTreeMap<Source, String>>,
}

impl Report {
    fn append(&mut self, mut other: Report) {
        (self.scenes, self.moments) = (self.scenes + other.scenes, self.moments + other.moments);
        self.faults.append(&mut other.faults);
        self.excerpts.append(&mut other.excerpts);
    }

    fn of(scenes: usize, outcomes: Vec<Outcome>, mut line: impl FnMut(&Source) -> Option<String>) -> Report {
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

/// Checks the scene that the options name, or else all of an input's. A map is first played from its start, with
/// the brief's cues, and each scene that it has not come to is then started by itself.
///
/// # Errors
/// If the input cannot be read, or does not have what the options name. A script's errors are findings.
pub fn check(path: impl AsRef<Path>, options: &Options, brief: &Brief) -> Result<Report, Error> {
    let wanted = options.scene.as_deref();
    match Input::read(path.as_ref(), options)? {
        Input::Gta(input) => check_gta(&input, wanted, brief),
        Input::Timeline(timeline) => {
            let (name, scene) =
                (timeline.name.clone(), crate::exchanged::open(timeline, path.as_ref(), options)?);
            let mut outcome = check_named(scene, Some(&name), brief);
            outcome.faults.iter_mut().for_each(|fault| fault.replay.roster.clear());
            Ok(Report::of(1, vec![outcome], |_| None))
        }
        Input::Map(map) => check_map(*map, None, wanted, options, brief),
        Input::Campaign(campaign, package) if wanted.is_some() => {
            let (file, cinematic) = choose_map(&campaign, &package, wanted)?;
            check_map(campaign.open_map(&package, file)?, Some(file), cinematic, options, brief)
        }
        Input::Campaign(campaign, package) => {
            options.install()?;
            let mut report = Report::default();
            for file in campaign.maps.iter().map(|map| &*map.file) {
                let map = campaign.open_map(&package, file).map_err(Error::from);
                let checked = map.and_then(|map| check_map(map, Some(file), None, options, brief));
                report.append(
                    checked.unwrap_or_else(|error| Report::of(0, vec![unusable(file, &error)], |_| None)),
                );
            }
            Ok(report)
        }
    }
}

/// One of several scenes, which must not keep the others from being checked.
fn unusable(name: &str, cause: &dyn std::fmt::Display) -> Outcome {
    let mut fault =
        Fault::new(Finding::new("damaged-file", Severity::Warning, format!("it was not checked: {cause}")));
    (fault.scene, fault.replay.scene, fault.finding.subject) =
        (Some(name.into()), Some(name.into()), Some(name.into()));
    outcome_of(vec![fault])
}

fn outcome_of(faults: Vec<Fault>) -> Outcome {
    let mut outcome = Outcome::default();
    outcome.faults = faults;
    outcome
}

fn check_named(scene: Box<dyn Scene>, name: Option<&str>, brief: &Brief) -> Outcome {
    let mut brief = brief.clone();
    (brief.name, brief.first_only) = (name.map(String::from), name.is_some());
    let mut outcome = check_scene(scene, &brief);
    outcome.faults.iter_mut().for_each(|fault| fault.replay.scene = name.map(String::from));
    outcome
}

fn check_gta(input: &gta::Input, wanted: Option<&str>, brief: &Brief) -> Result<Report, Error> {
    let names: Vec<_> =
        wanted.map_or_else(|| input.entries().into_iter().map(|it| it.name).collect(), |it| vec![it.into()]);
    let mut outcomes =
        vec![outcome_of(input.findings().map_err(Error::new)?.into_iter().map(Fault::new).collect())];
    // A game has hundreds of scenes, and only a few of them fit in memory at once.
    for batch in names.chunks(rayon::current_num_threads()) {
        let scenes: Vec<_> = batch.iter().map(|name| (name, input.scene(Some(name)))).collect();
        if let ([(_, Err(cause))], 1) = (&scenes[..], names.len()) {
            return Err(Error::new(cause));
        }
        outcomes.par_extend(scenes.into_par_iter().map(|(name, scene)| match scene {
            Ok(scene) => check_named(scene, Some(name), brief),
            Err(cause) => unusable(name, &cause),
        }));
    }
    for faults in outcomes.iter_mut().map(|outcome| &mut outcome.faults) {
        // A label that stands in for a line says nothing of its length.
        let lacks_text =
            faults.iter().any(|it| matches!(it.finding.code, "labels-shown" | "wrong-game-text"));
        faults.retain(|fault| match fault.finding.code {
            "reading-speed" => !lacks_text,
            // A mission script gives each line ample time, and relies on the next to replace it.
            "dialogue-overlap" => {
                fault.finding.source.as_ref().is_some_and(|it| it.line > 0 && !is_mission_script(&it.file))
            }
            _ => true,
        });
        faults.iter_mut().for_each(|fault| fault.replay.roster.clear());
    }
    let lines_of = |file: &str| {
        let text = crate::outline::text(&input.text_of(file).unwrap_or_default());
        Vec::from_iter(text.lines().map(String::from))
    };
    let mut files = BTreeMap::new();
    let line = |source: &Source| {
        let index = (source.line as usize).checked_sub(1)?;
        files.entry(source.file.clone()).or_insert_with(|| lines_of(&source.file)).get(index).cloned()
    };
    Ok(Report::of(names.len(), outcomes, line))
}

fn is_mission_script(file: &str) -> bool {
    file.to_lowercase().ends_with(".scm")
}

/// `file` is the map's name in its campaign.
fn check_map(
    mut map: Map,
    file: Option<&str>,
    wanted: Option<&str>,
    options: &Options,
    brief: &Brief,
) -> Result<Report, Error> {
    options.install()?.equip(&mut map);
    let name = map.name.clone();
    let level = match Level::load_with(map, &options.natives) {
        Err(warcraft::Error::Compile(errors)) => return Ok(uncompiled(&errors)),
        level => level.map_err(|cause| Error::unplayable(&name, cause))?,
    };
    let open = |cinematic: Option<&str>, brief: &Brief| {
        let mut map_options = map_options(cinematic, options);
        map_options.audited = true;
        let scene = MapScene::open(&level, &map_options).map_err(|cause| Error::unplayable(&name, cause))?;
        let stranger =
            brief.cues.iter().filter_map(|cue| cue.player).find(|player| !scene.roster().contains(player));
        stranger.map_or(Ok(()), |player| Err(Error::new(playback::SessionError::NotOnRoster(player))))?;
        Ok::<_, Error>(check_named(Box::new(scene), cinematic, brief))
    };
    let mut outcomes = vec![open(wanted, brief)?];
    let mut scenes = 1;
    if wanted.is_none() {
        let listed =
            level.cinematics(&map_options(None, options)).map_err(|cause| Error::unplayable(&name, cause))?;
        let unseen = listed.iter().filter(|it| !outcomes[0].cinematics.iter().any(|seen| **seen == it.name));
        // The cues go by the clock of the map's start.
        let mut uncued = brief.clone();
        uncued.cues.clear();
        let others: Result<Vec<_>, _> =
            unseen.collect::<Vec<_>>().par_iter().map(|it| open(Some(&it.name), &uncued)).collect();
        outcomes.extend(others?);
        scenes = listed.len();
    }
    for fault in outcomes.iter_mut().flat_map(|outcome| &mut outcome.faults) {
        if options.players.is_empty() && fault.replay.roster.len() == 1 {
            fault.replay.roster.clear();
        }
        let within = |scene: &Option<String>| {
            Some(scene.as_ref().map_or(file?.into(), |it| format!("{}/{it}", file.unwrap_or_default())))
        };
        if file.is_some() {
            (fault.scene, fault.replay.scene) = (within(&fault.scene), within(&fault.replay.scene));
        }
    }
    Ok(Report::of(scenes, outcomes, |source| level.line(source)))
}

fn uncompiled(errors: &[jass::Diagnostic]) -> Report {
    let source = |error: &jass::Diagnostic| Source { file: error.file.as_str().into(), line: error.line };
    let fault = |error: &jass::Diagnostic| {
        let message = format!("{}; the game would refuse the map", error.message);
        let mut finding = Finding::new("script-error", Severity::Error, message);
        finding.source = Some(source(error));
        Fault::new(finding)
    };
    let line =
        |at: &Source| errors.iter().find(|error| source(error) == *at).map(|error| error.excerpt.clone());
    Report::of(0, vec![outcome_of(errors.iter().map(fault).collect())], line)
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
