use crate::output::Failure;
use crate::{help, log, notes};
use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use cutscene::gta::Game;
use cutscene::{
    Action, Command, Cue, Edition, Limit, Options, Plan, Player, Scene, Session, Time, parse_time,
};
use std::path::PathBuf;

/// Plays the cutscenes of Warcraft III and of GTA III to V outside the games.
#[derive(Parser)]
#[command(name = "cutscene", version, after_help = help::OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Task,
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub json: bool,
    /// List each thing that the script used and is not modelled
    #[arg(long, global = true)]
    pub gaps: bool,
}

#[derive(Subcommand)]
pub enum Task {
    /// Open the player, or with no display play a timed transcript
    #[command(after_help = help::PLAY)]
    Play(Play),
    /// List the scenes of an input
    #[command(after_help = help::LIST)]
    List {
        input: PathBuf,
        #[command(flatten)]
        cast: Cast,
    },
    /// Run at full speed and print what happens
    #[command(after_help = help::TRACE)]
    Trace(Run),
    /// Print the frame at each time, as JSON lines
    #[command(after_help = help::SAMPLE)]
    Sample {
        #[command(flatten)]
        run: Run,
        /// Seconds from the start
        #[arg(long, value_name = "T[,T…]", required = true, value_delimiter = ',', value_parser = parse_time)]
        at: Vec<Time>,
    },
    /// Watch each scene, press Esc at every moment of it, and report the faults
    #[command(after_help = help::CHECK)]
    Check(Check),
    /// Draw a film as an MP4, a GIF or numbered PNGs, or one moment or a sheet of shots as a PNG
    #[command(after_help = help::RENDER)]
    Render(Render),
    /// Write a scene in another format, and list what that cannot carry
    #[command(after_help = help::CONVERT)]
    Convert(Convert),
    /// Host one run, for players and spectators who join over UDP
    #[command(after_help = help::SERVE)]
    Serve(Serve),
    /// Play or watch a run that `serve` hosts
    #[command(after_help = help::JOIN)]
    Join(Join),
    /// Describe any single file that can be read, as JSON
    #[command(after_help = help::INSPECT)]
    Inspect {
        file: PathBuf,
        #[command(flatten)]
        data: Data,
    },
    /// Run JASS files as one script, with no limit on steps
    #[command(after_help = help::JASS)]
    Jass {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// Only compile
        #[arg(long)]
        check: bool,
    },
    /// Print the script that completes commands and options in a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub run: Run,
    /// Run a file of console commands, in which `wait` is one frame of 28 ms; needs no display
    #[arg(long, value_name = "FILE")]
    pub exec: Option<PathBuf>,
    /// Quit after N frames of 28 ms; needs no display
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(player::MOST_FRAMES)))]
    pub frame_limit: Option<u32>,
    /// Start with the whole window given to the game; Tab shows the timeline and the panels
    #[arg(long)]
    pub no_panels: bool,
    /// Start with the sound off; M turns it on
    #[arg(long)]
    pub mute: bool,
}

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    pub run: Run,
    /// An .mp4, .gif or .png; without --at or --sheet, PNGs are numbered at `%04d` or `####` in the name, or at its end
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Draw only the moment at T seconds
    #[arg(long, value_name = "T", value_parser = parse_time, conflicts_with_all = ["from", "fps", "sheet"])]
    pub at: Option<Time>,
    /// Start at T seconds
    #[arg(long, value_name = "T", value_parser = parse_time)]
    pub from: Option<Time>,
    /// Frames a second, such as 25 or 30000/1001 [default: 24; a GIF: 12]
    #[arg(long, value_name = "RATE")]
    pub fps: Option<video::Rate>,
    /// In pixels [default: 1280x720; a GIF: 640x360; each picture of a sheet: 400x225]
    #[arg(long, value_name = "WxH")]
    pub size: Option<render::Size>,
    /// Draw one captioned picture for each shot, all on one PNG
    #[arg(long)]
    pub sheet: bool,
    /// `fine` adds antialiasing and shadows [default: fine, but fast for an MP4 or GIF with no GPU]
    #[arg(long, ignore_case = true)]
    pub quality: Option<QualityName>,
}

#[derive(ValueEnum, Clone, Copy)]
pub enum QualityName {
    Fast,
    Fine,
}

#[derive(Args)]
#[command(mut_arg("input", |input| input.required(true).help("What to convert")))]
pub struct Convert {
    #[command(flatten)]
    pub run: Run,
    /// A .scene.json, .gltf, .glb, .otio, .srt, .vtt, .html, .cut or .j; for GTA, the scene's name or a folder
    #[arg(short, long, value_name = "FILE", required_unless_present = "into")]
    pub output: Option<PathBuf>,
    /// The format [default: by the output's extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = PossibleValuesParser::new(cutscene::Format::names()))]
    pub to: Option<String>,
    /// Put a GTA cutscene's files into this archive, all or none, and keep a backup of it
    #[arg(long, value_name = "cuts.img")]
    pub into: Option<PathBuf>,
    /// How far a GTA camera may stray from the scene's
    #[arg(long, value_name = "METRES")]
    pub tolerance: Option<f32>,
}

#[derive(Args)]
pub struct Check {
    /// What to check; a folder that is not itself an input is searched for inputs
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// Only this scene from `list` [default: a map from its start, and then each scene that it did not come to]
    #[arg(long, value_name = "NAME")]
    pub scene: Option<String>,
    #[command(flatten)]
    pub cast: Cast,
    /// At T seconds, have the first viewer or player N send a command, such as the chat line that starts the map
    #[arg(long = "do", value_name = "T[@N]:COMMAND")]
    cues: Vec<Cue>,
    /// Press Esc at T seconds in every run
    #[arg(long, value_name = "T", value_parser = parse_time)]
    skip_at: Vec<Time>,
    /// Look for scenes that a map starts by itself until T seconds [default: until 180 s have passed with none]
    #[arg(long, value_name = "T", value_parser = parse_time)]
    pub until: Option<Time>,
    /// Leave out the findings of this code; repeatable
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = codes(&[]), hide_possible_values = true)]
    pub allow: Vec<String>,
    /// Also exit with status 1 for `warnings`, or for the findings of a code; repeatable
    #[arg(long, value_name = "warnings|CODE", value_delimiter = ',', value_parser = codes(&[WARNINGS]), hide_possible_values = true)]
    pub deny: Vec<String>,
}

pub const WARNINGS: &str = "warnings";

fn codes(others: &'static [&'static str]) -> PossibleValuesParser {
    PossibleValuesParser::new(
        others.iter().copied().chain(cutscene::check::CODES.iter().map(|code| code.name)),
    )
}

impl Check {
    pub fn cues(&self) -> Vec<Cue> {
        self.cues.iter().cloned().chain(self.skip_at.iter().map(|&time| Cue::escape(time, None))).collect()
    }
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    pub run: Run,
    /// Where to listen; port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:27910")]
    pub bind: String,
    /// Let in only those who give this; needed on any address but loopback
    #[arg(long, value_name = "TEXT")]
    pub secret: Option<String>,
}

#[derive(Args)]
pub struct Join {
    /// The server, as HOST or HOST:PORT
    pub address: String,
    #[command(flatten)]
    pub run: Run,
    /// Watch a player's view, and command nothing
    #[arg(long)]
    pub spectate: bool,
    /// The server's secret
    #[arg(long, value_name = "TEXT")]
    pub secret: Option<String>,
    /// Open no window, and print what happens
    #[arg(long)]
    pub headless: bool,
    /// Start with the sound off; M turns it on
    #[arg(long)]
    pub mute: bool,
}

/// Who plays, by which rules, and with which files.
#[derive(Args, Clone)]
pub struct Cast {
    /// Put this map player, counted from 0, on the roster; the first is the one shown [default: the first human;
    /// check: the first two; serve: every human; join: the first that is free]
    #[arg(long = "player", value_name = "N")]
    players: Vec<u8>,
    /// Follow the retail game where it differs from the default rules
    #[arg(long)]
    retail: bool,
    #[command(flatten)]
    data: Data,
    /// Which GTA game's rules to play by, where the files do not tell
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// Turn each section of a GTA IV scene by its ORIENT
    #[arg(long)]
    orient: bool,
}

/// Where the game's own files are.
#[derive(Args, Clone)]
pub struct Data {
    /// A game install or a folder of loose files, which is also searched for an input that is not on disk; repeatable
    #[arg(long = "data", value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Play Warcraft as Reign of Chaos [default: the map's own edition]
    #[arg(long, conflicts_with = "tft")]
    roc: bool,
    /// Play Warcraft as The Frozen Throne
    #[arg(long)]
    tft: bool,
    /// Which of a GTA game's text files or Reforged's locales to use [default: English]
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
}

impl Data {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        (options.data, options.language) = (self.folders.clone(), self.language.clone());
        options.edition =
            self.roc.then_some(Edition::ReignOfChaos).or(self.tft.then_some(Edition::FrozenThrone));
        options
    }
}

#[derive(ValueEnum, Clone, Copy)]
enum GameName {
    Iii,
    Vc,
    Sa,
    Iv,
    V,
}

impl Cast {
    /// All but the players, as they are written.
    pub fn rules_and_files(&self) -> Vec<String> {
        let data = &self.data;
        let switches =
            [("--retail", self.retail), ("--roc", data.roc), ("--tft", data.tft), ("--orient", self.orient)];
        let game = self
            .game
            .and_then(|game| game.to_possible_value())
            .map(|it| ("--game", it.get_name().to_owned()));
        let folders = data.folders.iter().map(|folder| ("--data", folder.display().to_string()));
        let values = folders.chain(data.language.clone().map(|name| ("--language", name))).chain(game);
        let on = switches.into_iter().filter(|&(_, on)| on).map(|(flag, _)| flag.to_owned());
        on.chain(values.flat_map(|(flag, value)| [flag.to_owned(), value])).collect()
    }

    pub fn options(&self) -> Options {
        let mut options = self.data.options();
        options.players = self.players.iter().copied().map(Player).collect();
        (options.retail, options.orient) = (self.retail, self.orient);
        options.game = self.game.map(|name| match name {
            GameName::Iii => Game::Iii,
            GameName::Vc => Game::ViceCity,
            GameName::Sa => Game::SanAndreas,
            GameName::Iv => Game::Iv,
            GameName::V => Game::V,
        });
        options
    }
}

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
