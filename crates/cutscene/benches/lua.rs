//! Prints how fast Lua maps run, and what a seek and a check cost when each fork is a replay. With the corpus in
//! `CUTSCENE_CORPUS` it measures real maps too. Drawing is left out.

mod timing;

use cutscene::check::{Brief, check};
use cutscene::{Options, Time};
use std::path::Path;
use timing::{fastest, millis, scattered, unattended};

const LENGTH: Time = Time::from_millis(180_000);
const ROUNDS: usize = 5;
const SEEKS: usize = 40;

/// Forty soldiers wander under a timer of 32 Hz, while the camera cuts and pans and a line is spoken every 4 s.
const FILM: &str = "function main()
    InitBlizzard()
    local cast = {}
    for i = 1, 40 do cast[i] = CreateUnit(Player(0), FourCC('hfoo'), 90 * (i // 8), 90 * (i % 8), 0) end
    TimerStart(CreateTimer(), 1 / 32, true, function() PanCameraToTimed(GetUnitX(cast[1]), GetUnitY(cast[1]), 0.1) end)
    CinematicModeBJ(true, GetPlayersAll())
    for i = 0, 449 do
        IssuePointOrder(cast[i % 40 + 1], 'move', math.random(-2000, 2000), math.random(-2000, 2000))
        if i % 10 == 0 then
            TransmissionFromUnitWithNameBJ(GetPlayersAll(), cast[1], 'Captain', nil, i, bj_TIMETYPE_SET, 3, false)
        end
        TriggerSleepAction(0.4)
    end
    CinematicModeBJ(false, GetPlayersAll())
end";

fn measure(label: &str, path: &Path) {
    let run = fastest(ROUNDS, || millis(|| _ = unattended(path).run_until(LENGTH)));
    let mut session = unattended(path);
    session.record([]);
    session.seek(LENGTH);
    session.scout().into_iter().flatten().for_each(|survey| session.learn(survey));
    let mut seeks = |places: &dyn Fn(f64) -> f64| {
        let seek =
            |index| millis(|| session.seek(Time::from_seconds(places(index as f64) * LENGTH.seconds())));
        let mut times: Vec<_> = (1..=SEEKS).map(seek).collect();
        times.sort_by(f64::total_cmp);
        (times[SEEKS / 2], times[SEEKS - 1])
    };
    let (median, slowest) = seeks(&scattered);
    let (forward, _) = seeks(&|index| 0.75 + index / 200.0);
    let checking = millis(|| _ = check(path, &Options::default(), &Brief::default()).unwrap()) / 1e3;
    let speed = LENGTH.seconds() * 1e3 / run;
    println!(
        "| {label} | {run:.0} ms | {speed:.0} | {median:.0} ms | {slowest:.0} ms | {forward:.1} ms | {checking:.1} s |"
    );
}

fn main() {
    println!(
        "\n| Three minutes of | Open and run | Times real time | Median seek | Slowest seek | A step forward | `check` |"
    );
    println!("|---|---|---|---|---|---|---|");
    let film = tempfile::Builder::new().suffix(".lua").tempfile().unwrap();
    std::fs::write(&film, FILM).unwrap();
    measure("A film with 40 walking units", film.path());
    if let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") {
        for name in ["lua/dotf.w3x", "lua/exodus-dialog.w3x", "lua/peon-campaign.w3x"] {
            measure(name, &Path::new(&corpus).join("warcraft").join(name));
        }
    }
}
