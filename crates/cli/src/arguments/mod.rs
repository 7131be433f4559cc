//! The commands, and the options that are each one's own.

mod cast;
mod run;

pub use cast::Cast;
pub use run::Run;

use crate::help;
use cast::Data;
use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use cutscene::{Cue, Time, parse_time};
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
