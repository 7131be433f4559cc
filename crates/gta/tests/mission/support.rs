//! The files of a cutscene called `intro`, and ways to watch it.

use crate::assembler::assemble;
use gta::{Files, Game, Library, MissionScene, Missions};
use gta_files::anm::HeadAnimation;
use gta_files::gxt::TextFile;
use gta_files::ifp::{Animation, Format, Key, Package, Track};
use gta_files::scm::Script;
use scene::{Command, Event, EventKind, Frame, Player, Scene, Status, Time};
use std::sync::Arc;

pub const III: Game = Game::Iii;
pub const VC: Game = Game::ViceCity;
pub const SA: Game = Game::SanAndreas;
pub const ALL: [Game; 3] = [III, VC, SA];
pub const VIEWER: Player = Player(0);

pub const LOAD: &str = "LOAD_CUTSCENE 'INTRO'";
pub const FINISH: &str = "finish: WAIT 0; HAS_CUTSCENE_FINISHED; GOTO_IF_FALSE :finish; CLEAR_CUTSCENE";

/// Four seconds from (0, -5, 2).
fn camera() -> Vec<u8> {
    let block =
        |value: &str| format!("2,\n0.0f,{value},{value},{value},\n4.0f,{value},{value},{value},\n;\n");
    (["60.0", "0.0", "0.0,-5.0,2.0", "0.0,0.0,1.0"].map(block).concat() + ";\n").into_bytes()
}

fn keys(from: [f32; 3], to: [f32; 3]) -> Vec<Key> {
    [(0.0, from), (1.0, to)]
        .map(|(time, position)| Key { time, rotation: [0.0, 0.0, 0.0, 1.0], position })
        .into()
}

/// In a second, `walk` goes 2 m east and `fly` 100 m up. Bone 5, `Shead`, is off the root.
fn animations() -> Vec<u8> {
    let track = |name: &str, id, keys| Track {
        parent: None,
        name: name.into(),
        bone_id: Some(id),
        keys,
        has_position: true,
        scales: None,
        packed: false,
    };
    let animations = [("walk", [2.0, 0.0, 0.0]), ("fly", [0.0, 0.0, 100.0])].map(|(name, to)| Animation {
        name: name.into(),
        tracks: vec![track("Root", 0, keys([0.0; 3], to)), track("Shead", 5, keys([0.5; 3], [0.5; 3]))],
    });
    Package { format: Format::Anpk, name: "intro".into(), animations: animations.into() }.to_bytes().unwrap()
}

fn text(game: Game) -> Vec<u8> {
    let mut text = TextFile::new(game, [("HELLO", "Hello."), ("BYE", "~r~Bye."), ("COUNT", "~1~ of ~1~")]);
    if game != III {
        text.insert("ONE", "LINE", "First table.");
        text.insert("TWO", "LINE", "Second table.");
    }
    text.to_bytes().unwrap()
}

pub fn library(game: Game, files: Vec<(&str, Vec<u8>)>) -> Arc<Library> {
    let files = files.into_iter().chain([("american.gxt", text(game))]);
    let files = files.map(|(name, bytes)| (name.to_owned(), bytes)).collect();
    Library::new(Files::from_memory(game, files), None).unwrap()
}

pub fn cutscene_files() -> Vec<(&'static str, Vec<u8>)> {
    let head = HeadAnimation::from_tracks(&[keys([0.0; 3], [0.1; 3])]).unwrap().to_bytes().unwrap();
    vec![("intro.dat", camera()), ("intro.ifp", animations()), ("intro_talk.anm", head)]
}

pub fn missions(game: Game, source: &str) -> Missions {
    Missions::new(Script::parse("data/main.scm", &assemble(game, source)).unwrap())
}

/// A scene, and what it has told so far.
#[derive(Clone)]
pub struct Show {
    pub scene: MissionScene,
    pub events: Vec<Event>,
}

impl Show {
    pub fn with_files(game: Game, source: &str, files: Vec<(&str, Vec<u8>)>) -> Show {
        Show {
            scene: missions(game, source).open("intro", library(game, files)).unwrap(),
            events: Vec::new(),
        }
    }

    pub fn new(game: Game, source: &str) -> Show {
        Show::with_files(game, source, cutscene_files())
    }

    /// The usual script, with code between the load and the start, and after the start.
    pub fn around(game: Game, before_start: &str, after_start: &str) -> Show {
        Show::new(game, &format!("{LOAD}; {before_start}; START_CUTSCENE; {after_start}; {FINISH}"))
    }

    pub fn at(&mut self, millis: u64) -> Frame {
        self.scene.advance(Time::from_millis(millis), &mut self.events);
        self.scene.frame(VIEWER)
    }

    pub fn skip_at(&mut self, millis: u64) -> &mut Show {
        self.at(millis);
        self.scene.command(VIEWER, Command::Cancel, &mut self.events);
        self
    }

    /// Plays to the end, and says when and why that came.
    pub fn ending(&mut self) -> (u64, String) {
        assert_eq!(self.scene.advance(Time::NEVER, &mut self.events).status, Status::Ended);
        let last = self.events.last().unwrap();
        let EventKind::End { reason } = &last.kind else { panic!("{last:?} is not the end") };
        (last.time.micros() / 1000, reason.clone())
    }

    /// Plays to the end, and gives each subtitle with its time.
    pub fn lines(&mut self) -> Vec<(u64, &str)> {
        self.ending();
        let lines = self.events.iter().filter_map(|event| match &event.kind {
            EventKind::Dialogue { text, .. } => Some((event.time.micros() / 1000, text.as_str())),
            _ => None,
        });
        lines.collect()
    }

    pub fn fact(&self, name: &str) -> String {
        self.scene.facts(VIEWER).into_iter().find(|fact| fact.name == name).unwrap().value
    }

    pub fn has_finding(&self, code: &str) -> bool {
        self.scene.findings().iter().any(|finding| finding.code == code)
    }

    pub fn unmodelled(&self) -> Vec<(String, u64)> {
        let findings = self.scene.findings().into_iter().filter(|finding| finding.code == "not-modelled");
        findings.map(|finding| (finding.subject.unwrap(), finding.count)).collect()
    }
}

/// Whether a script's test holds, which may take other statements to prepare.
pub fn holds(game: Game, test: &str) -> bool {
    !Show::around(game, "", &format!("{test}; GOTO_IF_FALSE :no; PRINT_NOW 'HELLO' 100 1; no:"))
        .lines()
        .is_empty()
}

/// What a script leaves in `$1`.
pub fn result(game: Game, code: &str) -> i32 {
    let mut show = Show::around(game, "", &format!("{code}; PRINT_WITH_2_NUMBERS_NOW 'COUNT' $1 0 100 1"));
    show.lines()[0].1.trim_end_matches(" of 0").parse().unwrap()
}
