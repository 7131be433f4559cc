//! Prints how long a seek takes in ten minutes of a scene, and how long from a saved file to the same frame. With
//! the corpus in `CUTSCENE_CORPUS` it measures a large mission too. Drawing is left out.

mod timing;

use cutscene::{Session, Time};
use std::path::Path;
use std::time::Duration;
use timing::{millis, scattered, unattended};

const LENGTH: Time = Time::from_millis(600_000);
const SEEKS: u64 = 500;
const RELOADS: u64 = 10;
const MISSION: &str = "warcraft/missions/coop-5.w3x";

/// Forty soldiers wander while the camera cuts, pans and fades, and a line is spoken every 4 s.
const FILM: &str = r#"globals
    unit array cast
endglobals

function Film takes nothing returns nothing
    local integer i = 0
    call CinematicModeBJ(true, GetPlayersAll())
    loop
        exitwhen i == 1500
        call IssuePointOrder(cast[ModuloInteger(i, 40)], "move", GetRandomReal(-2000, 2000), GetRandomReal(-2000, 2000))
        if ModuloInteger(i, 10) == 0 then
            call SetCameraPosition(GetRandomReal(-900, 900), 0)
            call PanCameraToTimed(GetRandomReal(-900, 900), 500, 4)
            call CinematicFadeBJ(bj_CINEFADETYPE_FADEIN, 0.5, "White_mask.blp", 0, 0, 0, 0)
            call TransmissionFromUnitWithNameBJ(GetPlayersAll(), cast[0], "Captain", null, I2S(i), bj_TIMETYPE_SET, 3, false)
        endif
        call TriggerSleepAction(0.4)
        set i = i + 1
    endloop
    call CinematicModeBJ(false, GetPlayersAll())
endfunction

function main takes nothing returns nothing
    local integer i = 0
    call InitBlizzard()
    loop
        exitwhen i == 40
        set cast[i] = CreateUnit(Player(0), 'hfoo', 90 * (i / 8), 90 * ModuloInteger(i, 8), 0)
        set i = i + 1
    endloop
    call ExecuteFunc("Film")
endfunction"#;

fn open_at(path: &Path, time: Time) -> Session {
    let mut session = unattended(path);
    session.record([]);
    session.seek(time);
    session
}

fn measure(label: &str, path: &Path) {
    let mut session = open_at(path, LENGTH);
    let scouting = millis(|| session.scout().into_iter().flatten().for_each(|survey| session.learn(survey)));
    let place = |index: u64| Time::from_seconds(scattered(index as f64) * LENGTH.seconds());
    let mut seeks: Vec<_> = (1..=SEEKS).map(|index| millis(|| session.seek(place(index)))).collect();
    seeks.sort_by(f64::total_cmp);
    let reload = |tenth| {
        let time = Time::ZERO + Duration::from_secs(60 * tenth);
        millis(|| session = open_at(path, time))
    };
    let reloads: Vec<_> = (1..=RELOADS).map(reload).collect();
    println!(
        "| {label} | {:.1} ms | {:.1} ms | {scouting:.0} ms | {:.0} ms | {:.0} ms |",
        seeks[seeks.len() / 2],
        seeks[seeks.len() * 95 / 100],
        reloads[0],
        reloads[reloads.len() - 1]
    );
}

fn main() {
    println!(
        "\n| Ten minutes of | Median seek | 95th percentile | Look-ahead | Reload at 1:00 | Reload at 10:00 |"
    );
    println!("|---|---|---|---|---|---|");
    let film = tempfile::Builder::new().suffix(".j").tempfile().unwrap();
    std::fs::write(&film, FILM).unwrap();
    measure("A film with 40 walking units", film.path());
    if let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") {
        measure(MISSION, &Path::new(&corpus).join(MISSION));
    }
}
