//! Every map of the corpus gives the same trace on both libraries.

use crate::common::outside::maps;
use crate::common::{files, unattended};
use crate::{difference, libraries};
use cutscene::{Cue, Event, EventKind, Frame, Limit, Scene, Session, Time};
use rayon::prelude::*;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use warcraft::{Level, MapScene, Options};
use warcraft_files::{Campaign, Error, Map, Package};

const FRAME_EVERY: Duration = Duration::from_millis(7300);
/// A run is stopped once it has gone this long without a first cinematic, or without any event.
const PATIENCE: Duration = Duration::from_secs(60);
const LONGEST_SKIPPED: Time = Time::from_millis(30_000);
const LONGEST_SCENE: Time = Time::from_millis(30_000);
const SKIP_AFTER: Duration = Duration::from_millis(4200);
/// These wait for both of their players to ask for a new game.
const STARTED_BY_CHAT: [&str; 2] = ["coop-3.w3x", "coop-5.w3x"];

#[derive(Clone)]
struct Viewing {
    options: Options,
    cues: Vec<Cue>,
    until: Time,
}

#[derive(Default)]
struct Trace {
    /// Each with its real time.
    events: Vec<(Time, Event)>,
    frames: Vec<Frame>,
}

impl Trace {
    fn has_stalled(&self, now: Time) -> bool {
        let latest = self.first_cinematic().and(self.events.last()).map_or(Time::ZERO, |&(time, _)| time);
        now > latest + PATIENCE
    }

    fn first_cinematic(&self) -> Option<Time> {
        self.events.iter().find(|(_, event)| event.kind == EventKind::CinematicStart).map(|&(time, _)| time)
    }
}

fn trace(level: &Arc<Level>, viewing: &Viewing) -> Trace {
    let mut plan = unattended(Limit::Settled, &[]);
    plan.cues = viewing.cues.clone();
    let mut session = Session::new(Box::new(MapScene::open(level, &viewing.options).unwrap()), plan).unwrap();
    let (mut trace, mut time) = (Trace::default(), Time::ZERO);
    while session.stop().is_none() && time < viewing.until && !trace.has_stalled(time) {
        time += FRAME_EVERY;
        let events = session.run_until(time).into_iter();
        trace.events.extend(events.map(|timed| (timed.real_time, difference::comparable_event(timed.event))));
        trace.frames.push(session.frame().clone());
    }
    trace
}

fn first_difference(ours: &Trace, games: &Trace) -> Option<String> {
    let count = ours.events.len().max(games.events.len());
    if let Some(at) = (0..count).find(|&at| ours.events.get(at) != games.events.get(at)) {
        let [ours, games] = [ours, games].map(|trace| trace.events.get(at));
        return Some(format!("event {at} of {count} differs\n  ours:   {ours:?}\n  game's: {games:?}"));
    }
    ours.frames.iter().zip(&games.frames).find_map(|(ours, games)| {
        Some(format!("the frame at {:?} differs in {}", ours.time, difference::of_values(ours, games)?))
    })
}

#[derive(Default)]
struct Tally {
    runs: usize,
    lines: usize,
    differences: Vec<String>,
}

impl Tally {
    /// Gives our trace.
    fn compare(&mut self, what: &str, levels: &[Arc<Level>; 2], viewing: &Viewing) -> Trace {
        let [ours, games] = levels.each_ref().map(|level| trace(level, viewing));
        self.runs += 1;
        self.lines +=
            ours.events.iter().filter(|(_, event)| matches!(event.kind, EventKind::Dialogue { .. })).count();
        self.differences.extend(first_difference(&ours, &games).map(|found| format!("{what}: {found}")));
        ours
    }

    fn add_map(&mut self, name: &str, map: Map) {
        let levels = match libraries::load_on_both(map) {
            [Ok(ours), Ok(games)] => [ours, games],
            refusals => {
                let [ours, games] = refusals.map(Result::err);
                let found = (ours != games).then(|| format!("{name} is refused with {ours:?} and {games:?}"));
                return self.differences.extend(found);
            }
        };
        let mut watched = Viewing { options: Options::default(), cues: Vec::new(), until: Time::NEVER };
        let is_started_by_chat = STARTED_BY_CHAT.contains(&name);
        if is_started_by_chat {
            watched.options.all_humans = true;
            let roster = MapScene::open(&levels[0], &watched.options).unwrap().roster();
            watched.cues =
                roster.iter().map(|player| format!("3@{player}:chat -new").parse().unwrap()).collect();
        }
        let start = self.compare(name, &levels, &watched).first_cinematic();
        assert!(start.is_some() || !is_started_by_chat, "{name} did not start");

        let (mut skipped, start) = (watched.clone(), start.unwrap_or_default() - Time::ZERO);
        skipped.cues.push(format!("{}:cancel", (start + SKIP_AFTER).as_secs_f64()).parse().unwrap());
        skipped.until = LONGEST_SKIPPED + start;
        self.compare(&format!("{name} with Esc"), &levels, &skipped);

        let [ours, games] = levels.each_ref().map(|level| level.cinematics(&Options::default()).unwrap());
        assert_eq!(ours, games, "the scenes of {name}");
        for scene in ours.into_iter().map(|cinematic| cinematic.name) {
            let mut chosen = Viewing { options: Options::default(), cues: Vec::new(), until: LONGEST_SCENE };
            chosen.options.cinematic = Some(scene.clone());
            self.compare(&format!("{name} --scene {scene}"), &levels, &chosen);
        }
    }
}

fn compare_file(path: &Path) -> Tally {
    let (name, package) = (path.file_name().unwrap().to_string_lossy(), Package::open(path).unwrap());
    let mut tally = Tally::default();
    if package.is_campaign() {
        let campaign = Campaign::read(&package).unwrap();
        for map in &campaign.maps {
            tally.add_map(&format!("{name}/{}", map.file), campaign.open_map(&package, &map.file).unwrap());
        }
    } else {
        match Map::read(&package) {
            Err(Error::NoScript { .. }) => {}
            map => tally.add_map(&name, map.unwrap()),
        }
    }
    tally
}

#[test]
#[ignore = "needs the corpus and the game's scripts: set CUTSCENE_CORPUS and CUTSCENE_GAME_SCRIPTS"]
fn every_map_has_the_same_traces_on_both_libraries() {
    let paths = ["films", "missions", "containers"].map(|kind| files(&maps(kind))).concat();
    // One at a time, since some take far longer than others.
    let tallies: Vec<_> = paths.par_iter().with_max_len(1).map(|path| compare_file(path)).collect();
    let differences: Vec<_> = tallies.iter().flat_map(|tally| tally.differences.clone()).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    let (runs, lines) = tallies.iter().fold((0, 0), |sum, tally| (sum.0 + tally.runs, sum.1 + tally.lines));
    println!("{runs} runs with {lines} spoken lines are the same on both libraries");
    assert!(runs > 2 * tallies.len() && lines > runs);
}
