//! The options of a run, and the session that they ask for.

use super::Cast;
use crate::output::Failure;
use crate::{log, notes};
use clap::Args;
use cutscene::{Action, Command, Cue, Limit, Options, Plan, Scene, Session, Time, parse_time};
use std::path::PathBuf;

#[derive(Args, Clone)]
pub struct Run {
    /// What to play [default: the built-in demo]
    pub input: Option<PathBuf>,
    /// A scene from `list` [default: the map from its start]
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    #[command(flatten)]
    cast: Cast,
    /// At T seconds, have the first viewer or player N send: cancel, quests, menu, allies, log, close,
    /// button K, chat TEXT, camera X Y, quickcamera, skip_cutscene 0|1 or disconnect
    #[arg(long = "do", value_name = "T[@N]:COMMAND")]
    cues: Vec<Cue>,
    /// Press Esc at T seconds
    #[arg(long, value_name = "T", value_parser = parse_time)]
    skip_at: Vec<Time>,
    /// Hurry through cinematics from the start: waits last 1 ms, and no dialogue or filter shows
    #[arg(long)]
    pub skip_cutscene: bool,
    /// Stop at T seconds [default: at the end, after 10 s of control following a cinematic, or at 1200 s]
    #[arg(long, value_name = "T", value_parser = parse_time)]
    pub until: Option<Time>,
    /// Log each line of dialogue, each Esc and the triggers that it reaches, on standard error
    #[arg(short, long)]
    pub verbose: bool,
}

impl Run {
    pub fn has_cues(&self) -> bool {
        !self.cues.is_empty() || !self.skip_at.is_empty()
    }

    pub fn presses_buttons(&self) -> bool {
        self.cues.iter().any(|cue| matches!(cue.action, Action::Button(_)))
    }

    /// A session that answers dialogs itself, unless a cue does.
    pub fn headless(&self, default_limit: Limit) -> Result<Session, Failure> {
        self.session(default_limit, !self.presses_buttons())
    }

    pub fn session(&self, default_limit: Limit, answer_dialogs: bool) -> Result<Session, Failure> {
        let (scene, plan) = (self.open(&self.options())?, self.plan(default_limit, answer_dialogs));
        if !scene.can_hurry()
            && plan.cues.iter().any(|cue| cue.action == Action::Send(Command::FastForward(true)))
        {
            notes::cannot_hurry();
        }
        Ok(self.logged(Session::new(scene, plan)?))
    }

    pub fn logged(&self, mut session: Session) -> Session {
        if self.verbose {
            session.observe(Box::new(log::write));
        }
        session
    }

    pub fn options(&self) -> Options {
        let mut options = self.cast.options();
        options.scene.clone_from(&self.scene);
        options
    }

    pub fn open(&self, options: &Options) -> Result<Box<dyn Scene>, cutscene::Error> {
        match &self.input {
            Some(path) => cutscene::open(path, options),
            None => cutscene::demo(options),
        }
    }

    /// As for [`headless`](Run::headless).
    pub fn headless_plan(&self, default_limit: Limit) -> Plan {
        self.plan(default_limit, !self.presses_buttons())
    }

    pub fn plan(&self, default_limit: Limit, answer_dialogs: bool) -> Plan {
        let skips = self.skip_at.iter().map(|&time| Cue::escape(time, None));
        let mut plan = Plan::default();
        let hurry = Cue { time: Time::ZERO, player: None, action: Action::Send(Command::FastForward(true)) };
        let hurry = self.skip_cutscene.then_some(hurry);
        plan.cues = hurry.into_iter().chain(self.cues.iter().cloned()).chain(skips).collect();
        plan.limit = self.until.map_or(default_limit, Limit::Until);
        plan.answer_dialogs = answer_dialogs;
        plan
    }
}
