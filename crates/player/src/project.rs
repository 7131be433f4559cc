//! The input that is open: loading it again or another, and what the loader has told of it.

use crate::job::Job;
use crate::watcher::Watcher;
use crate::{Catalogue, Loader, Report, Request};
use eframe::egui::Context;
use playback::{Cue, Session};
use scene::{Finding, Player, Severity, Time};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub struct Project {
    context: Context,
    loader: Arc<dyn Loader>,
    /// That of the session being shown.
    pub request: Request,
    /// Why the latest load failed.
    pub error: Option<String>,
    /// Rises with each new session and each new set of reports.
    pub generation: u64,
    pub catalogue: Answer<Catalogue>,
    pub reports: Answer<Result<Vec<Report>, String>>,
    scripts: BTreeMap<Arc<str>, Answer<Vec<String>>>,
    loading: Option<Job<Result<Loaded, String>>>,
    watcher: Watcher,
}

/// Where a new session is to be.
#[derive(Default)]
pub struct Place {
    pub time: Time,
    pub input: Vec<Cue>,
    pub viewer: Option<Player>,
    /// If present, the script errors that it may have. A scene can open with some, and lack those functions.
    pub tolerated: Option<Vec<Finding>>,
}

impl Place {
    pub fn of(session: &Session) -> Place {
        Place {
            time: session.position(),
            input: session.input().cloned().collect(),
            viewer: Some(session.watched()),
            tolerated: None,
        }
    }
}

/// Why something is loaded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To play from its start.
    Start,
    /// To go on from the same moment.
    Refresh,
    /// To show a finding.
    Replay,
}

pub struct Loaded {
    pub session: Session,
    pub purpose: Purpose,
    request: Request,
}

/// The latest answer to a slow question, of which one is asked at a time.
pub struct Answer<T> {
    pub value: Option<T>,
    job: Option<Job<T>>,
    is_stale: bool,
}

impl<T: Send + 'static> Answer<T> {
    fn new() -> Answer<T> {
        Answer { value: None, job: None, is_stale: true }
    }

    pub fn is_awaited(&self) -> bool {
        self.is_stale || self.job.is_some()
    }

    /// Says whether a new one has come.
    fn update(&mut self, context: &Context, ask: impl FnOnce() -> T + Send + 'static) -> bool {
        let fresh = Job::finish(&mut self.job).filter(|_| !self.is_stale);
        if self.job.is_none() && std::mem::take(&mut self.is_stale) {
            self.job = Some(Job::once(context, ask));
        }
        let is_new = fresh.is_some();
        self.value = fresh.or(self.value.take());
        is_new
    }
}

impl Project {
    pub fn new(context: &Context, loader: Arc<dyn Loader>, request: Request) -> Project {
        Project {
            context: context.clone(),
            watcher: watch(context, &loader, &request),
            loader,
            request,
            error: None,
            generation: 0,
            catalogue: Answer::new(),
            reports: Answer::new(),
            scripts: BTreeMap::new(),
            loading: None,
        }
    }

    pub fn has_art(&self) -> bool {
        self.loader.has_art(&self.request)
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Takes the place of any load that is under way.
    pub fn load(&mut self, mut request: Request, place: Place, purpose: Purpose) {
        let (loader, is_new) = (self.loader.clone(), request.input != self.request.input);
        self.loading = Some(Job::once(&self.context, move || {
            let mut session = loader.open(&request).or_else(|error| {
                // An archive has no start, and shows its first scene.
                let scenes = if is_new { loader.catalogue(&request).scenes } else { Vec::new() };
                request.scene = Some(scenes.into_iter().next().ok_or(error)?.0);
                loader.open(&request)
            })?;
            if let Some(tolerated) = &place.tolerated {
                refuse_new_errors(&session, tolerated, |file| loader.script(&request, file))?;
            }
            session.record(place.input);
            if let Some(viewer) = place.viewer {
                session.watch(viewer);
            }
            session.seek(place.time);
            Ok(Loaded { session, purpose, request })
        }));
    }

    /// Reloads what has been saved, and gives a session that is ready to take the place of `session`.
    pub fn arrival(&mut self, session: &Session) -> Option<Loaded> {
        let result = Job::finish(&mut self.loading);
        match &result {
            Some(Ok(loaded)) => self.adopt(loaded),
            Some(Err(error)) => self.error = Some(error.clone()),
            None if !self.is_loading() && self.watcher.has_news() => {
                let place = Place { tolerated: Some(script_errors(session)), ..Place::of(session) };
                self.load(self.request.clone(), place, Purpose::Refresh);
            }
            None => {}
        }
        result?.ok()
    }

    fn adopt(&mut self, Loaded { request, purpose, .. }: &Loaded) {
        if request.input != self.request.input {
            self.watcher = watch(&self.context, &self.loader, request);
            self.catalogue.value = None;
        }
        if *purpose != Purpose::Replay {
            self.reports.is_stale = true;
            self.reports
                .value
                .take_if(|_| (&request.input, &request.scene) != (&self.request.input, &self.request.scene));
        }
        self.scripts.clear();
        (self.request, self.error, self.catalogue.is_stale) = (request.clone(), None, true);
        self.generation += 1;
    }

    /// Keeps the catalogue and the reports up to date, for as long as they are shown.
    pub fn study(&mut self) {
        let (loader, request) = (self.loader.clone(), self.request.clone());
        self.catalogue.update(&self.context, move || loader.catalogue(&request));
        let (loader, request) = (self.loader.clone(), self.request.clone());
        self.generation += u64::from(self.reports.update(&self.context, move || loader.check(&request)));
    }

    /// Those whose view can be shown, rising.
    pub fn players(&self, session: &Session) -> Vec<Player> {
        let others = self.catalogue.value.iter().flat_map(|catalogue| catalogue.players.iter().copied());
        others.chain(session.players()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn reports(&self) -> &[Report] {
        self.reports.value.as_ref().and_then(|reports| reports.as_deref().ok()).unwrap_or_default()
    }

    /// A script's lines; none until they have been read, or if they cannot be.
    pub fn script(&mut self, file: &Arc<str>) -> &[String] {
        let (loader, request, name) = (self.loader.clone(), self.request.clone(), file.clone());
        let lines =
            move || loader.script(&request, &name).unwrap_or_default().lines().map(String::from).collect();
        let script = self.scripts.entry(file.clone()).or_insert_with(Answer::new);
        script.update(&self.context, lines);
        script.value.as_deref().unwrap_or_default()
    }
}

fn script_errors(session: &Session) -> Vec<Finding> {
    session
        .findings()
        .into_iter()
        .filter(|it| it.code == "script-error" && it.severity > Severity::Note)
        .collect()
}

/// Errors are told apart by their words, since an edit moves their lines.
fn refuse_new_errors(
    session: &Session,
    tolerated: &[Finding],
    script: impl FnOnce(&str) -> Option<String>,
) -> Result<(), String> {
    let is_new = |error: &Finding| tolerated.iter().all(|known| known.message != error.message);
    let Some(Finding { message, source, .. }) = script_errors(session).into_iter().find(is_new) else {
        return Ok(());
    };
    let Some(source) = source else { return Err(message) };
    let text = script(&source.file).unwrap_or_default();
    let line = text.lines().nth((source.line as usize).saturating_sub(1)).unwrap_or_default();
    Err(format!("{source}: {message}\n    {}", line.trim()))
}

fn watch(context: &Context, loader: &Arc<dyn Loader>, request: &Request) -> Watcher {
    let (loader, request) = (loader.clone(), request.clone());
    Watcher::start(context, move || loader.files(&request))
}
