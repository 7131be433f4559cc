//! `--exec`, `--frame-limit` and `--verbose`, with no display.

mod desk;

use desk::{Desk, Outcome};
use serde_json::Value;

/// Its humans are map players 1 and 2, and the first may skip.
const ESCAPE: &str = include_str!("../../cutscene/tests/scripts/escape.j");

const LISTENERS: &str = "
globals
    trigger gg_trg_Skip = null
    trigger late = null
endglobals

function Skip takes nothing returns nothing
    call DisableTrigger(gg_trg_Skip)
    call DisableTrigger(late)
    call EndCinematicScene()
endfunction

function Idle takes nothing returns nothing
endfunction

function main takes nothing returns nothing
    local trigger unnamed = CreateTrigger()
    set gg_trg_Skip = CreateTrigger()
    set late = CreateTrigger()
    call TriggerAddAction(gg_trg_Skip, function Skip)
    call TriggerAddAction(unnamed, function Idle)
    call TriggerRegisterPlayerEvent(gg_trg_Skip, Player(1), EVENT_PLAYER_END_CINEMATIC)
    call TriggerRegisterPlayerEvent(late, Player(1), EVENT_PLAYER_END_CINEMATIC)
    call TriggerRegisterPlayerEvent(unnamed, Player(2), EVENT_PLAYER_END_CINEMATIC)
    call SetCinematicScene(0, null, \"Gate\\n\x1b[2J\", \"Halt!\", 9.0, 9.0)
endfunction

function config takes nothing returns nothing
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
    call SetPlayerController(Player(2), MAP_CONTROL_USER)
endfunction
";

fn bounded_check(last: &str) -> String {
    format!("{}cmd cancel\n{}{last}\n", "wait\n".repeat(150), "wait\n".repeat(80))
}

/// A folder with `scene.j` and `run.cfg`.
impl Desk {
    fn scripted(scene: &str, script: &str) -> Desk {
        Desk::with(&[("scene.j", scene), ("run.cfg", script)])
    }

    /// The share of a picture's lowest fifth that is pure black, as the letterbox is and the console is not.
    fn letterbox_in(&self, name: &str) -> f64 {
        let mut pixels = vec![0; 1280 * 720 * 4];
        let decoder = png::Decoder::new(std::io::Cursor::new(self.read(name)));
        decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
        let lowest = &pixels.as_chunks::<4>().0[1280 * 576..];
        lowest.iter().filter(|pixel| pixel[..3] == [0; 3]).count() as f64 / lowest.len() as f64
    }

    /// Runs the check on `input`, between a picture just before Esc and `render`'s of the same moment.
    fn assert_the_interface_comes_back(&self, input: &str) {
        let outcome = self.run(&format!("play {input} --exec run.cfg --frame-limit 280"));
        assert_eq!(outcome.status, 0, "{}", outcome.err);
        assert!(outcome.err.contains("screenshot of 0:06.440: screenshot-0001.png"), "{}", outcome.err);
        self.run(&format!("render {input} --at 6.44 -o unskipped.png"));
        self.run(&format!("render {input} --skip-at 4.2 --at 6.44 -o skipped.png"));
        assert!(self.read("screenshot-0001.png") == self.read("skipped.png"));
        let [before, after] = ["unskipped.png", "screenshot-0001.png"].map(|name| self.letterbox_in(name));
        assert!(before > 0.5 && after < 0.2, "{before} and {after}");
        let frame: Value = self.run(&format!("sample {input} --skip-at 4.2 --at 6.44")).out.parse().unwrap();
        assert!(frame["ui"] == "game" && frame["control"] == true && frame["dialogue"].is_null());
    }
}

impl Outcome {
    /// The times of one kind of event.
    fn times(&self, name: &str) -> Vec<f64> {
        let events = self.json().into_iter();
        events.filter(|event| event["event"] == name).map(|event| event["time"].as_f64().unwrap()).collect()
    }

    fn log(&self) -> Vec<&str> {
        self.err.lines().filter(|line| !line.starts_with("note: ")).collect()
    }
}

#[test]
fn the_bounded_check_presses_esc_at_4200_ms_and_the_game_comes_back() {
    let outcome = Desk::scripted(ESCAPE, &bounded_check("echo done"))
        .run("play scene.j --exec run.cfg --frame-limit 280 --json -v");
    assert_eq!((outcome.status, outcome.times("cinematic_end")), (0, vec![4.2]));
    // The library's own trigger, which ends a transmission, comes next.
    assert_eq!(
        outcome.log()[..3],
        [
            "SetCinematicScene: player=1 speaker=Guard time=0",
            "Client cancel command: player=1 time=4200",
            "Game event matched: type=17 player=1 trigger=HandBack time=4200 disabled=0",
        ]
    );
    assert!(outcome.log().ends_with(&["EndCinematicScene: player=1 time=4200", "done"]));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_bounded_checks_screenshot_shows_the_interface() {
    let desk = Desk::scripted(ESCAPE, &bounded_check("screenshot"));
    desk.assert_the_interface_comes_back("scene.j");
    assert!(desk.run("play scene.j --exec run.cfg --frame-limit 280").err.contains("screenshot-0002.png"));
    assert!(desk.read("screenshot-0001.png") == desk.read("screenshot-0002.png"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs the corpus and a graphics adapter"]
fn a_real_missions_interface_comes_back() {
    let corpus = std::fs::canonicalize(std::env::var_os("CUTSCENE_CORPUS").expect("it is set")).unwrap();
    let desk = Desk::scripted("", &bounded_check("screenshot"));
    std::os::unix::fs::symlink(
        corpus.join("warcraft/missions/nightelf-2.w3m"),
        desk.0.path().join("map.w3m"),
    )
    .unwrap();
    desk.assert_the_interface_comes_back("map.w3m");
}

#[test]
fn a_script_that_is_cut_short_says_where() {
    let outcome = Desk::scripted(ESCAPE, &bounded_check("screenshot"))
        .run("play scene.j --exec run.cfg --frame-limit 200");
    let warning =
        "warning: run.cfg:202: the frame limit cut the script short, with 30 commands still to run.";
    assert_eq!((outcome.status, outcome.log()), (0, vec![warning]));
}

#[test]
fn a_bad_script_or_screenshot_is_status_2() {
    for (script, place) in [
        ("wait\ncmd cancle", "error: run.cfg:2: there is no command `cancle`"),
        ("exec run.cfg", "error: run.cfg:1: run.cfg is more than 16"),
        ("wait\n\nscreenshot gone/a.png\necho never", "error: run.cfg:3: "),
    ] {
        let outcome = Desk::scripted(ESCAPE, script).run("play scene.j --exec run.cfg --frame-limit 9");
        assert!(outcome.status == 2 && outcome.err.contains(place), "{}", outcome.err);
        assert!(!outcome.err.contains("never"));
    }
}

#[test]
fn skip_cutscene_on_the_first_line_reaches_the_start_and_the_run_plays_on() {
    let outcome =
        Desk::scripted(ESCAPE, "skip_cutscene 1; skip_cutscene").run("play scene.j --exec run.cfg --json");
    assert_eq!((outcome.log(), outcome.times("dialogue")), (vec!["skip_cutscene is 1"], vec![]));
    assert!(outcome.times("cinematic_end")[0] < 0.1);
    assert!(outcome.err.contains("the player has had control for 10 s"));
}

#[test]
fn the_log_has_every_player_and_every_listener_and_changes_no_trace() {
    let desk = Desk::scripted(LISTENERS, "");
    let trace = "trace scene.j --player 1 --player 2 --do 1.5@2:cancel --until 2 --json";
    let (quiet, verbose) = (desk.run(trace), desk.run(&format!("{trace} --verbose")));
    assert_eq!((&quiet.out, quiet.log()), (&verbose.out, vec![]));
    assert_eq!(
        verbose.log(),
        [
            "SetCinematicScene: player=1 speaker=Gate \u{fffd}[2J time=0",
            "SetCinematicScene: player=2 speaker=Gate \u{fffd}[2J time=0",
            "Client cancel command: player=2 time=1500",
            "Game event matched: type=17 player=1 trigger=Skip time=1500 disabled=0",
            "EndCinematicScene: player=1 time=1500",
            "Game event matched: type=17 player=1 trigger=late time=1500 disabled=1",
            "Game event matched: type=17 player=2 trigger=Idle time=1500 disabled=0",
            "EndCinematicScene: player=2 time=1500",
        ]
    );
}
