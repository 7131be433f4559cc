//! Prints what a crowd in a maze costs, and with the corpus in `CUTSCENE_CORPUS` what a large mission does.

mod timing;

use cutscene::{Command, EventKind, Options, Player, Scene, Time};
use std::path::Path;
use std::time::{Duration, Instant};
use timing::{fastest, millis};
use warcraft::{Level, MapScene};
use warcraft_files::{Language, Map, Pathing, Script};

const ROUNDS: usize = 9;
const STEP: Duration = Duration::from_millis(30);
const LONGEST_MARCH: Time = Time::from_millis(600_000);
const MISSION: &str = "warcraft/missions/coop-5.w3x";

/// 200 footmen start west of the maze, each with a place of its own to go to, or all with the same.
const MARCH: &str = "function main takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i == 200
        call IssuePointOrder(CreateUnit(Player(0), 'hfoo', -5000 + 70 * (i / 20), 70 * ModuloInteger(i, 20), 0), \"move\", GOAL)
        set i = i + 1
    endloop
endfunction";

/// Twelve walls from the map's south to its north, each with one gap of 256 units, at alternate ends.
fn maze(goal: &str) -> MapScene {
    let is_wall = |x: usize, y: usize| {
        let gap = if (x / 20).is_multiple_of(2) { 200..208 } else { 304..312 };
        (140..380).contains(&x) && x % 20 < 4 && !gap.contains(&y)
    };
    let cells =
        (0..512 * 512).map(|index| if is_wall(index % 512, index / 512) { 0x02 } else { 0 }).collect();
    let bytes = MARCH.replace("GOAL", goal).into_bytes();
    let mut map = Map::bare(Script { name: "maze.j".into(), language: Language::Jass, bytes });
    map.pathing = Some(Pathing { width: 512, height: 512, cells });
    MapScene::open(&Level::load(map).unwrap(), &Default::default()).unwrap()
}

fn cross_maze(label: &str, goal: &str) {
    let (mut scene, mut now, mut steps) = (maze(goal), Time::ZERO, Vec::new());
    scene.advance(now, &mut Vec::new());
    loop {
        now += STEP;
        let start = Instant::now();
        let progress = scene.advance(now, &mut Vec::new());
        steps.push(start.elapsed().as_secs_f64() * 1e3);
        if progress.next_wake.is_none() || now >= LONGEST_MARCH {
            break;
        }
    }
    let across = scene.frame(Player(0)).actors.iter().filter(|actor| actor.position.x > 4000.0).count();
    let (first, mean) = (steps[0], steps.iter().sum::<f64>() / steps.len() as f64);
    steps.sort_by(f64::total_cmp);
    let worst = steps[steps.len() * 99 / 100];
    println!(
        "| {label} | {across} in {:.0} s | {mean:.2} ms | {worst:.2} ms | {first:.0} ms |",
        now.seconds()
    );
}

/// Its two players both type `-new` after a second.
fn mission(path: &Path) {
    let mut options = Options::default();
    options.all_humans = true;
    let open = || {
        let mut scene = cutscene::open(path, &options).unwrap();
        scene.advance(Time::ZERO, &mut Vec::new());
        (scene.frame(Player(1)), scene)
    };
    println!("| Open, to the first frame | {:.0} ms |", fastest(ROUNDS, || millis(open)));

    let (mut scene, mut events, start) = (open().1, Vec::new(), Time::from_millis(1000));
    scene.advance(start, &mut events);
    let play = |scene: &mut Box<dyn Scene>, until: Time, events: &mut Vec<_>| {
        for player in scene.roster() {
            scene.command(player, Command::Chat("-new".into()), events);
        }
        scene.advance(until, events);
    };
    play(&mut scene.fork(), Time::from_millis(600_000), &mut events);
    let mut intro = events.iter().skip_while(|event| !matches!(event.kind, EventKind::Dialogue { .. }));
    let end = intro.find(|event| event.kind == EventKind::CinematicEnd).expect("the intro ends").time;
    let each_world = fastest(ROUNDS, || {
        let mut scene = scene.fork();
        millis(|| play(&mut scene, end, &mut Vec::new())) / 2.0
    });
    let length = (end - start).as_secs_f64();
    println!(
        "| Its intro of {length:.0} s, for each world | {each_world:.1} ms, {:.0} times real time |",
        length * 1e3 / each_world
    );

    play(&mut scene, start + (end - start) / 2, &mut events);
    println!(
        "| A fork half-way through, for each world | {:.2} ms |",
        fastest(ROUNDS, || millis(|| scene.fork()) / 2.0)
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    peak.into_iter().for_each(|kilobytes| println!("| Peak memory | {:.0} MB |", kilobytes / 1e3));
}

fn main() {
    if let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") {
        println!("\n| missions/coop-5.w3x, two players | |\n|---|---|");
        mission(&Path::new(&corpus).join(MISSION));
        println!();
    }
    println!("| 200 footmen | Across | Mean step | 99th percentile | First step |\n|---|---|---|---|---|");
    cross_maze("To one point", "5000, 0");
    cross_maze("Each to its own", "4500 + 70 * (i / 20), 70 * ModuloInteger(i, 20)");
}
