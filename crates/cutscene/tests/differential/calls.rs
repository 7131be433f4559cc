//! Each library function, called by itself in a prepared world, does the same on both libraries.

use crate::accepted::Accepted;
use crate::cases::{self, Case};
use crate::{difference, libraries};
use cutscene::{Command, Event, EventKind, Frame, Player, Scene, Time};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use warcraft::{Level, MapScene, Options};
use warcraft_files::Map;

/// Whether both humans play, and when the call is made: the library treats a lone player and the first instant apart.
const SEATINGS: [(bool, Time); 3] =
    [(false, Time::from_millis(1000)), (true, Time::from_millis(1000)), (false, Time::ZERO)];
const MOST_SHOWN: usize = 8;

#[derive(Clone)]
struct Run {
    scene: MapScene,
    now: Time,
    lines: Vec<String>,
    frames: Vec<Frame>,
}

fn line(event: Event) -> String {
    let (seconds, player) = ((event.time - Time::ZERO).as_secs_f64(), event.player);
    match difference::comparable_event(event).kind {
        EventKind::Message { text, duration } => {
            format!("{seconds:.3} s, player {player}: {text:?} for {duration:?}")
        }
        kind => format!("{seconds:.3} s, player {player}: {kind:?}"),
    }
}

impl Run {
    fn prepare(level: &Arc<Level>, (all_humans, now): (bool, Time)) -> Run {
        let mut options = Options::default();
        options.all_humans = all_humans;
        let scene = MapScene::open(level, &options).unwrap();
        let broken: Vec<_> =
            scene.findings().into_iter().filter(|it| it.message.contains("would refuse")).collect();
        assert!(broken.is_empty(), "{broken:#?}");
        let mut run = Run { scene, now, lines: Vec::new(), frames: Vec::new() };
        run.wait(0);
        run.execute("Remember");
        run
    }

    /// The world as it stands, with nothing seen yet.
    fn copy(&self) -> Run {
        Run { scene: self.scene.clone(), now: self.now, lines: Vec::new(), frames: Vec::new() }
    }

    fn send(&mut self, player: Player, command: Command) {
        let mut events = Vec::new();
        self.scene.command(player, command, &mut events);
        self.lines.extend(events.into_iter().map(line));
    }

    fn execute(&mut self, function: &str) {
        self.send(Player(0), Command::Chat(function.into()));
    }

    fn wait(&mut self, milliseconds: u64) {
        let mut events = Vec::new();
        self.now += Duration::from_millis(milliseconds);
        self.scene.advance(self.now, &mut events);
        self.lines.extend(events.into_iter().map(line));
    }

    fn look(&mut self) {
        self.frames.extend(self.scene.roster().into_iter().map(|player| self.scene.frame(player)));
    }

    /// On a copy, since the notes are messages and reading the random numbers uses them up.
    fn read_back(&mut self, function: &str) {
        let mut copy = self.copy();
        copy.execute(function);
        self.lines.append(&mut copy.lines);
    }

    /// Makes the call, and then gives whatever it has started or registered the chance to show.
    fn play(mut self, case: &Case) -> Run {
        self.execute(&case.entry);
        self.wait(300);
        self.look();
        self.read_back("Observe");
        for (seat, player) in self.scene.roster().into_iter().enumerate() {
            if let Some(window) = self.frames[seat].windows.last().filter(|it| !it.buttons.is_empty()) {
                let index = case.number % window.buttons.len();
                self.send(player, Command::Button { window: window.id, index });
            }
        }
        self.wait(1400);
        self.send(Player(0), Command::Cancel);
        self.execute("Provoke");
        self.wait(9000);
        self.look();
        self.execute("Observe");
        self
    }
}

fn differences([ours, games]: &[Run; 2]) -> Vec<String> {
    let frames = ours.frames.iter().zip(&games.frames);
    let found = frames.filter_map(|(ours, games)| {
        Some(format!("{:?}, {}", ours.time, difference::of_values(ours, games)?))
    });
    difference::of_lines(&ours.lines, &games.lines).into_iter().chain(found).collect()
}

#[test]
#[ignore = "needs the corpus and the game's scripts: set CUTSCENE_CORPUS and CUTSCENE_GAME_SCRIPTS"]
fn every_function_does_the_same_on_both_libraries() {
    let (script, cases) = cases::script();
    let levels = libraries::load_on_both(Map::bare(libraries::script("cases.j", script)));
    let levels = levels.map(|level| level.unwrap_or_else(|refusal| panic!("{refusal}")));
    let worlds = SEATINGS.map(|seating| levels.each_ref().map(|level| Run::prepare(level, seating)));

    let mut found = Vec::new();
    for mut runs in worlds.clone() {
        runs.iter_mut().for_each(|run| run.read_back("Constants"));
        assert_eq!(runs[0].lines.iter().find(|line| line.contains("ThreadDied")), None);
        found.push(("InitBlizzard", "the prepared world".to_owned(), differences(&runs)));
    }
    let worlds = Mutex::new(worlds);
    found.par_extend(cases.par_iter().map(|case| {
        let seating = case.number % SEATINGS.len();
        let runs = worlds.lock().unwrap()[seating].each_ref().map(Run::copy);
        let runs = runs.map(|run| run.play(case));
        (&*case.subject, format!("{} in seating {seating}", case.call), differences(&runs))
    }));

    let (mut accepted, mut reports) = (Accepted::read(), BTreeMap::<_, Vec<_>>::new());
    for (subject, call, mut lines) in found {
        lines.retain(|line| !accepted.allows(subject, line));
        if !lines.is_empty() {
            lines.truncate(MOST_SHOWN);
            reports.entry(subject).or_default().push(format!("{call}\n    {}", lines.join("\n    ")));
        }
    }
    let firsts: Vec<_> =
        reports.values().map(|all| format!("{} differ, such as {}", all.len(), all[0])).collect();
    assert!(firsts.is_empty(), "\n{}", firsts.join("\n"));
    assert_eq!(accepted.unused().collect::<Vec<_>>(), [""; 0], "these are accepted but no longer differ");
    println!("{} calls are the same on both libraries", cases.len());
}
