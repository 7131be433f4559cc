//! Opens, lists and checks inputs for the window, with the command line's rules and data.

use crate::arguments::Run;
use cutscene::check::{self, Brief, Fault};
use cutscene::{Limit, Options, Plan, Scene, Session};
use player::{Catalogue, Report, Request};
use std::path::{Path, PathBuf};

/// A GTA cutscene's files, which share a name.
const PARTS: [&str; 3] = ["cut", "dat", "ifp"];
/// Those of GTA IV and V, which need not.
const SECTIONS: [&str; 2] = ["wad", "ycd"];
const SCRIPTS: [&str; 2] = ["j", "lua"];

pub struct Loader {
    pub run: Run,
    pub answers_dialogs: bool,
}

/// What the command line asks for.
pub fn request(run: &Run) -> Request {
    let Options { scene, players, language, .. } = run.options();
    Request { input: run.input.clone(), scene, players, language, is_cued: true }
}

impl Loader {
    fn options(&self, request: &Request) -> Options {
        let (mut options, request) = (self.run.options(), request.clone());
        (options.scene, options.players, options.language) =
            (request.scene, request.players, request.language);
        options
    }

    fn plan(&self, request: &Request) -> Plan {
        if request.is_cued { self.run.plan(Limit::None, self.answers_dialogs) } else { Plan::default() }
    }
}

fn scene(request: &Request, options: &Options) -> Result<Box<dyn Scene>, String> {
    let scene =
        request.input.as_ref().map_or_else(|| cutscene::demo(options), |path| cutscene::open(path, options));
    scene.map_err(|error| error.to_string())
}

impl player::Loader for Loader {
    fn open(&self, request: &Request) -> Result<Session, String> {
        let session = Session::new(scene(request, &self.options(request))?, self.plan(request));
        Ok(self.run.logged(session.map_err(|error| error.to_string())?))
    }

    fn catalogue(&self, request: &Request) -> Catalogue {
        let (path, mut options) = (request.input.as_deref(), self.options(request));
        let listed =
            path.and_then(|path| cutscene::list(path, &options).ok()).map(|it| it.scenes).unwrap_or_default();
        // Only a map's scenes have lines that start them; a campaign's list begins with a map.
        let plays_from_start = listed.first().is_none_or(|first| first.source.is_some());
        (options.players, options.all_humans) = (Vec::new(), true);
        options.scene.take_if(|_| plays_from_start);
        Catalogue {
            plays_from_start,
            scenes: listed.into_iter().map(|scene| (scene.name, scene.duration)).collect(),
            players: scene(request, &options).map(|scene| scene.roster()).unwrap_or_default(),
            languages: cutscene::languages(path, &options),
        }
    }

    fn check(&self, request: &Request) -> Result<Vec<Report>, String> {
        let (options, mut brief) = (self.options(request), Brief::default());
        brief.cues = self.plan(request).cues;
        let faults = match &request.input {
            Some(path) => check::check(path, &options, &brief).map_err(|error| error.to_string())?.faults,
            None => check::check_scene(scene(request, &options)?, &brief).faults,
        };
        Ok(faults.into_iter().map(report).collect())
    }

    fn script(&self, request: &Request, file: &str) -> Option<String> {
        cutscene::source_text(request.input.as_deref(), &self.options(request), file)
    }

    fn files(&self, request: &Request) -> Vec<PathBuf> {
        let Some(input) = request.input.as_deref().and_then(|input| std::path::absolute(input).ok()) else {
            return Vec::new();
        };
        let stem = |path: &Path| path.file_stem().map(|stem| stem.to_ascii_lowercase());
        let is_part = |path: &PathBuf| {
            let is_own = stem(path) == stem(&input) && has_extension(path, &PARTS);
            *path != input && (is_own || has_extension(path, &SECTIONS))
        };
        let beside = input.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        beside.map(|entry| entry.path()).filter(is_part).chain([input.clone()]).collect()
    }

    fn has_art(&self, request: &Request) -> bool {
        !request.input.as_deref().is_none_or(|path| has_extension(path, &SCRIPTS))
    }
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|extension| known.iter().any(|it| extension.eq_ignore_ascii_case(it)))
}

fn report(fault: Fault) -> Report {
    Report {
        summary: check::summary(&fault),
        advice: check::advice(&fault).map(String::from),
        finding: fault.finding,
        skips: fault.skips,
        scene: fault.replay.scene,
        players: fault.replay.roster,
        viewer: fault.replay.viewer,
        cues: fault.replay.cues,
    }
}
