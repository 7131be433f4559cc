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

mod report;
mod search;
mod wording;

pub use ::check::{Brief, CODES, Code, Fault, Outcome, Replay, Step, check as check_scene};
pub use report::Report;
pub use search::inputs;
pub use wording::{advice, circumstance, effect, summary};

use crate::input::Input;
use crate::open::{choose_map, map_options, refuse_gta_players};
use crate::{Error, Options};
use rayon::prelude::*;
use scene::{Finding, Player, Scene, Severity, Source};
use std::collections::BTreeMap;
use std::path::Path;
use warcraft::{Level, MapScene};
use warcraft_files::Map;

/// Checks the scene that the options name, or else all of an input's. A map is first played from its start, with
/// the brief's cues, and each scene that it has not come to is then started by itself.
///
/// # Errors
/// If the input cannot be read, or does not have what the options name. A script's errors are findings.
pub fn check(path: impl AsRef<Path>, options: &Options, brief: &Brief) -> Result<Report, Error> {
    let wanted = options.scene.as_deref();
    match Input::read(path.as_ref(), options)? {
        Input::Gta(input) => {
            refuse_gta_players(options)?;
            refuse_strangers(brief, &[Player(0)])?;
            check_gta(&input, wanted, brief)
        }
        Input::Timeline(timeline) => {
            let (name, scene) =
                (timeline.name.clone(), crate::exchanged::open(timeline, path.as_ref(), options)?);
            refuse_strangers(brief, &scene.roster())?;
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

fn refuse_strangers(brief: &Brief, roster: &[Player]) -> Result<(), Error> {
    match brief.cues.iter().filter_map(|cue| cue.player).find(|player| !roster.contains(player)) {
        Some(stranger) => Err(Error::new(playback::SessionError::NotOnRoster(stranger))),
        None => Ok(()),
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
        refuse_strangers(brief, &scene.roster())?;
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
        if let Some(file) = file {
            for scene in [&mut fault.scene, &mut fault.replay.scene] {
                *scene = Some(scene.as_ref().map_or(file.into(), |name| format!("{file}/{name}")));
            }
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
