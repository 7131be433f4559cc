//! Small scripts, and what a player sees of them.

mod api;
mod audit;
mod boards;
mod camera;
mod camera_motion;
mod cinematics;
mod collections;
mod combat;
mod crowds;
mod dressing;
mod frames;
mod library;
mod limits;
mod models;
mod natives;
mod play;
mod players;
mod presentation;
mod signals;
mod sound;
mod state;
mod threads;
mod ui;
mod units;
mod values;
mod widgets;

use scene::{Command, Event, EventKind, Frame, Player, Scene, Time};
use warcraft::{Level, MapScene, Options};
use warcraft_files::{Language, Map, Script};

const MASK: &str = r#""ReplaceableTextures\\CameraMasks\\White_mask.blp""#;

/// A function that takes and returns nothing.
fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing;{body};endfunction;")
}

/// A semicolon stands for a line end. `main` runs `body` as a trigger's action would.
fn map(declarations: &str, body: &str) -> Map {
    let say = "function Say takes string s returns nothing;call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, s);endfunction";
    let on = "function On takes code action returns trigger;local trigger t = CreateTrigger()
        call TriggerAddAction(t, action);return t;endfunction";
    let main = function("main", "call InitBlizzard();call TriggerExecute(On(function Body))");
    let text = format!("{say};{on};{declarations};{}{main}", function("Body", body)).replace(';', "\n");
    Map::bare(Script { name: "test.j".into(), language: Language::Jass, bytes: text.into_bytes() })
}

struct Run {
    scene: MapScene,
    events: Vec<Event>,
}

impl Run {
    fn new(declarations: &str, body: &str) -> Run {
        Run::with(map(declarations, body), |_| {})
    }

    fn with(map: Map, choose: impl FnOnce(&mut Options)) -> Run {
        let mut options = Options::default();
        choose(&mut options);
        let level = Level::load(map).unwrap_or_else(|error| panic!("{error}"));
        Run { scene: MapScene::open(&level, &options).unwrap(), events: Vec::new() }
    }

    fn at(&mut self, seconds: f64) -> Frame {
        self.scene.advance(Time::from_seconds(seconds), &mut self.events);
        self.scene.frame(self.scene.roster()[0])
    }

    fn send(&mut self, seconds: f64, player: u8, command: Command) {
        self.at(seconds);
        self.scene.command(Player(player), command, &mut self.events);
    }

    /// The first player's messages and deaths up to 100 s, each with its time in milliseconds.
    fn said(&mut self) -> String {
        self.at(100.0);
        let own = self.events.iter().filter(|event| event.player == self.scene.roster()[0]);
        let lines = own.filter_map(|event| match &event.kind {
            EventKind::Message { text, .. } => Some(format!("{text}@{}", event.time.micros() / 1000)),
            EventKind::ThreadDied { function, .. } => {
                Some(format!("{function} died@{}", event.time.micros() / 1000))
            }
            _ => None,
        });
        lines.collect::<Vec<_>>().join(" ")
    }
}

fn said(declarations: &str, body: &str) -> String {
    Run::new(declarations, body).said()
}

#[track_caller]
fn assert_near<const N: usize>(found: impl Into<[f32; N]>, expected: [f32; N], tolerance: f32) {
    let found = found.into();
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance),
        "{found:?} is not {expected:?}"
    );
}
