//! Opens the real player on an X server of its own, works it with xdotool, and reads the screen.
#![cfg(target_os = "linux")]

mod desktop;

use desktop::{Area, Desktop, Process, Screen};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// The screen is as large as the window, which no window manager moves.
const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const FRUSTUM: [u8; 3] = [255, 196, 84];
const CYAN: [u8; 3] = [0, 255, 255];
const MAGENTA: [u8; 3] = [255, 0, 255];

const TOP_BAR: Area = Area { columns: 0..200, rows: 0..25 };
const MIDDLE: Area = Area { columns: 0..200, rows: 300..400 };
const BEHIND_CONSOLE: Area = Area { columns: 1100..1200, rows: 150..200 };
const BOTTOM_BAR: Area = Area { columns: 0..WIDTH, rows: 560..HEIGHT };
const BOTTOM_CORNER: Area = Area { columns: 0..150, rows: 560..HEIGHT };
const UNDER_UPPER_BAR: Area = Area { columns: 0..200, rows: 18..30 };
const MINIMAP_CORNER: Area = Area { columns: 180..220, rows: 570..600 };
const DIALOG: Area = Area { columns: 480..800, rows: 280..440 };
const SCREEN: Area = Area { columns: 0..WIDTH, rows: 0..HEIGHT };
/// The first row under the viewport.
const CONSOLE_TOP: usize = 562;
/// Left of any window.
const FOOTMAN: [&str; 2] = ["262", "274"];
const SECOND_BUTTON: [&str; 2] = ["640", "409"];

/// With the panels shown.
const PICTURE: Area = Area { columns: 560..680, rows: 300..340 };
const ABOVE_PICTURE: Area = Area { columns: 230..1000, rows: 40..200 };
const END_OF_FINDINGS_LANE: Area = Area { columns: 700..1100, rows: 695..712 };
const RULER: &str = "565";
const FINDINGS_LANE: &str = "703";

/// The first player sees red for 100 s and then blue, where the second sees magenta. Esc in the second half leaves
/// the letterbox up and the picture cyan.
const COLORS: &str = r#"
globals
    boolean late = false
    boolean skipped = false
endglobals

function Paint takes integer red, integer green, integer blue returns nothing
    call SetCineFilterTexture("ReplaceableTextures\CameraMasks\White_mask.blp")
    call SetCineFilterStartColor(red, green, blue, 255)
    call SetCineFilterEndColor(red, green, blue, 255)
    call DisplayCineFilter(true)
endfunction

function HandBack takes nothing returns nothing
    call DisplayCineFilter(false)
    call CinematicModeBJ(false, GetPlayersAll())
endfunction

function Skip takes nothing returns nothing
    set skipped = true
    if late then
        call Paint(0, 255, 255)
    else
        call HandBack()
    endif
endfunction

function Film takes nothing returns nothing
    call CinematicModeBJ(true, GetPlayersAll())
    call Paint(255, 0, 0)
    call TriggerSleepAction(100.0)
    if skipped then
        return
    endif
    set late = true
    call Paint(0, 0, 255)
    if GetLocalPlayer() == Player(1) then
        call Paint(255, 0, 255)
    endif
    call TriggerSleepAction(100.0)
    if not skipped then
        call HandBack()
    endif
endfunction

function main takes nothing returns nothing
    local trigger skip = CreateTrigger()
    call InitBlizzard()
    call TriggerRegisterPlayerEventEndCinematic(skip, Player(0))
    call TriggerAddAction(skip, function Skip)
    call ExecuteFunc("Film")
endfunction

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
endfunction
"#;

const CINEMATIC: &str = r#"
function HandBack takes nothing returns nothing
    call EndCinematicScene()
    call CinematicModeBJ(false, GetPlayersAll())
endfunction

function main takes nothing returns nothing
    local trigger skip = CreateTrigger()
    call InitBlizzard()
    call TriggerRegisterPlayerEventEndCinematic(skip, Player(0))
    call TriggerAddAction(skip, function HandBack)
    call CinematicModeBJ(true, GetPlayersAll())
    call TransmissionFromUnitWithNameBJ(GetPlayersAll(), CreateUnit(Player(0), 'hfoo', 0.0, 0.0, 270.0), "Keeper of the Gate", null, "Who goes there?", bj_TIMETYPE_SET, 3600.0, false)
endfunction
"#;

const CHOICE: &str = r#"
globals
    button blue = null
endglobals

function Paint takes nothing returns nothing
    local real amount = 0.0
    if GetClickedButton() == blue then
        set amount = 100.0
    endif
    call PauseGame(false)
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0.1, "ReplaceableTextures\\CameraMasks\\White_mask.blp", 100.0 - amount, 0, amount, 0)
endfunction

function main takes nothing returns nothing
    local dialog choice = DialogCreate()
    local trigger chosen = CreateTrigger()
    call InitBlizzard()
    call DialogSetMessage(choice, "Which colour shall it be?")
    call DialogAddButton(choice, "Red", 0)
    set blue = DialogAddButton(choice, "Blue", 0)
    call TriggerRegisterDialogEvent(chosen, choice)
    call TriggerAddAction(chosen, function Paint)
    call DialogDisplay(Player(0), choice, true)
    call PauseGame(true)
endfunction
"#;

/// Answers chat by painting the world red if the footman is selected, and blue if not. The question holds the
/// window's own keys, which must stay letters.
const PLAY: &str = r#"
globals
    unit footman = null
endglobals

function Answer takes nothing returns nothing
    local real red = 0.0
    if IsUnitSelected(footman, Player(0)) then
        set red = 100.0
    endif
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0.1, "ReplaceableTextures\\CameraMasks\\White_mask.blp", red, 0, 100.0 - red, 0)
endfunction

function main takes nothing returns nothing
    local trigger asked = CreateTrigger()
    call InitBlizzard()
    set footman = CreateUnit(Player(0), 'hfoo', -700.0, 0.0, 270.0)
    call TriggerRegisterPlayerChatEvent(asked, Player(0), "prq", true)
    call TriggerAddAction(asked, function Answer)
endfunction
"#;

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn escape_hands_a_cinematic_back() {
    let mut desktop = Desktop::playing(CINEMATIC);
    desktop.wait_for("the letterbox and the speaker's name", |screen| {
        screen.all(MIDDLE, is_ground)
            && screen.all(TOP_BAR, is_black)
            && screen.all(BOTTOM_CORNER, is_black)
            && screen.count(BOTTOM_BAR, is_gold) > 100
    });
    desktop.press("Escape");
    desktop.wait_for("ground and the minimap where the bars were", |screen| {
        screen.all(UNDER_UPPER_BAR, is_ground) && screen.all(MINIMAP_CORNER, is_ground)
    });
    desktop.press("q");
    assert!(desktop.wait_for_exit().success());
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_dialog_takes_a_click_and_after_a_replay_a_key() {
    let shows_dialog = |screen: &Screen| screen.count(DIALOG, is_gold) > 100;
    let mut desktop = Desktop::playing(CHOICE);
    desktop.wait_for("the dialog", shows_dialog);
    desktop.xdotool(&["mousemove", SECOND_BUTTON[0], SECOND_BUTTON[1], "click", "1"]);
    desktop.wait_for("blue", |screen| screen.all(DIALOG, |pixel| pixel == BLUE));
    desktop.press("r");
    desktop.wait_for("the dialog again", shows_dialog);
    desktop.press("1");
    desktop.wait_for("red", |screen| screen.all(DIALOG, |pixel| pixel == RED));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_click_outside_an_open_modal_selects_nothing() {
    let click = ["mousemove", FOOTMAN[0], FOOTMAN[1], "click", "1"];
    let mut desktop = Desktop::in_play();
    desktop.open_menu();
    desktop.xdotool(&click);
    desktop.press("Escape");
    desktop.wait_for_answer("that nothing is selected", BLUE);
    desktop.xdotool(&click);
    desktop.wait_for_answer("that the same click now selects", RED);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_modal_cancels_the_drag_in_progress() {
    let around_footman = ["mousemove", "200", "180", "mousedown", "1", "mousemove", "380", "360"];
    let mut desktop = Desktop::in_play();
    desktop.xdotool(&around_footman);
    desktop.wait_for("the marquee", |screen| screen.marquee_bottom(290).is_some());
    desktop.open_menu();
    desktop.wait_for("no marquee", |screen| screen.marquee_bottom(290).is_none());
    desktop.press("Escape");
    desktop.xdotool(&["mousemove", "390", "370", "mouseup", "1"]);
    desktop.wait_for_answer("that nothing is selected", BLUE);
    desktop.xdotool(&around_footman);
    desktop.xdotool(&["mouseup", "1"]);
    desktop.wait_for_answer("that the same drag now selects", RED);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_marquee_stops_at_the_consoles_protruding_frames() {
    let mut desktop = Desktop::in_play();
    desktop.xdotool(&["mousemove", "30", "100", "mousedown", "1", "mousemove", "130", "700"]);
    desktop.wait_for("a marquee down to the viewport's edge, beside the frames", |screen| {
        screen.marquee_bottom(80).is_some_and(|row| (CONSOLE_TOP - 3..=CONSOLE_TOP).contains(&row))
    });
    desktop.xdotool(&["mousemove", "640", "700"]);
    desktop.wait_for("a marquee that ends on the frames, and none of it below", |screen| {
        screen.marquee_bottom(600).is_some_and(|row| {
            (480..CONSOLE_TOP - 10).contains(&row)
                && screen.count(Area { rows: row + 1..HEIGHT, ..SCREEN }, is_marquee) == 0
        })
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_console_takes_the_keys_and_runs_what_is_typed() {
    let mut desktop = Desktop::playing(CINEMATIC);
    let is_cinematic = |screen: &Screen| screen.all(BOTTOM_CORNER, is_black);
    desktop.wait_for("the letterbox", |screen| screen.all(MIDDLE, is_ground) && is_cinematic(screen));
    desktop.press("grave");
    desktop.wait_for("the console", |screen| screen.count(BEHIND_CONSOLE, is_ground) == 0);
    // Neither Q nor the Esc that closes the console reaches the game.
    desktop.enter("q");
    desktop.enter("screenshot");
    desktop.press("Escape");
    desktop.wait_for("no console", |screen| screen.all(BEHIND_CONSOLE, is_ground) && is_cinematic(screen));
    desktop.enter("~cmd cancel");
    desktop.wait_for("the minimap", |screen| screen.all(MINIMAP_CORNER, is_ground));
    desktop.xdotool(&["key", "Up", "Up"]);
    desktop.enter("; quit");
    assert!(desktop.wait_for_exit().success());
    assert!(desktop.read("screenshot-0001.png") != desktop.read("screenshot-0002.png"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_bounded_check_gives_the_same_picture_with_a_window_as_without() {
    let config = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&config, "wait 150; cmd cancel; wait 80; screenshot").unwrap();
    let arguments = ["--exec", config.path().to_str().unwrap(), "--frame-limit", "280"];
    let mut desktop = Desktop::running(CINEMATIC, &[&["play"], &arguments[..]].concat());
    desktop.wait_for("the ground", |screen| screen.all(MIDDLE, is_ground));
    assert!(desktop.wait_for_exit().success());
    let unseen = cutscene(desktop.folder.path()).args(["play", "scene.j"]).args(arguments).output().unwrap();
    assert!(unseen.status.success());
    assert!(desktop.read("screenshot-0001.png") == desktop.read("screenshot-0002.png"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn an_interrupted_window_gives_up_its_seat() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("scene.j"), PLAY).unwrap();
    let mut serve = cutscene(folder.path());
    serve.args(["serve", "scene.j", "--bind", "127.0.0.1:0"]).stderr(Stdio::piped());
    let mut server = Process(serve.spawn().unwrap());
    let mut notes = BufReader::new(server.0.stderr.as_mut().unwrap()).lines();
    let address = notes.next().unwrap().unwrap().replace("note: listening on ", "");

    let mut desktop = Desktop::running(PLAY, &["join", &address]);
    desktop.wait_for("the minimap", |screen| screen.all(MINIMAP_CORNER, is_ground));
    let interrupt = format!("kill -INT {}", desktop.player.0.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(desktop.wait_for_exit().success());
    let next =
        cutscene(folder.path()).args(["join", &address, "--headless", "--until", "0"]).output().unwrap();
    assert!(next.status.success(), "{}", String::from_utf8_lossy(&next.stderr));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_timeline_scrubs_both_ways_and_esc_can_be_taken_back() {
    let mut desktop = Desktop::with_timeline();
    desktop.xdotool(&["mousemove", "200", RULER, "mousedown", "1", "mousemove", "950", RULER]);
    desktop.wait_for_picture("the second half", BLUE);
    desktop.xdotool(&["mousemove", "300", RULER]);
    desktop.wait_for_picture("the first half again", RED);
    desktop.xdotool(&["mousemove", "950", RULER, "mouseup", "1"]);
    desktop.wait_for_picture("the second half again", BLUE);
    desktop.press("Escape");
    desktop.wait_for_picture("what Esc does there", CYAN);
    desktop.press("Delete");
    desktop.wait_for_picture("the same moment without Esc", BLUE);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_save_reloads_at_the_same_moment_and_an_error_keeps_the_scene() {
    let mut desktop = Desktop::in_second_half();
    desktop.write("scene.j", &COLORS.replace("Paint(0, 0, 255)", "Paint(0, 0, nonsense)"));
    desktop.wait_for("the error over the last good scene", |screen| {
        screen.count(ABOVE_PICTURE, is_trouble) > 1000 && screen.all(PICTURE, |pixel| pixel == BLUE)
    });
    desktop.write("scene.j", &COLORS.replace("Paint(0, 0, 255)", "Paint(0, 255, 255)"));
    desktop.wait_for("the new second half", |screen| {
        assert!(!screen.all(PICTURE, |pixel| pixel == RED), "it went back to the start");
        screen.count(ABOVE_PICTURE, is_trouble) == 0 && screen.all(PICTURE, |pixel| pixel == CYAN)
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn the_view_switches_between_players_and_to_a_free_camera() {
    let mut desktop = Desktop::in_second_half();
    desktop.press("v");
    desktop.wait_for_picture("the second player's view", MAGENTA);
    desktop.press("v");
    desktop.wait_for_picture("the first player's view", BLUE);
    desktop.press("c");
    desktop.wait_for("the camera from outside, and no filter", |screen| {
        screen.count(ABOVE_PICTURE, |pixel| pixel == FRUSTUM) > 50
            && screen.count(PICTURE, |it| it == BLUE) == 0
    });
    desktop.xdotool(&["key", "c", "Tab"]);
    desktop.wait_for("the game alone", |screen| screen.all(MIDDLE, |pixel| pixel == BLUE));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics adapter"]
fn a_click_on_a_finding_replays_it_and_the_dialog_opens_another_file() {
    let mut desktop = Desktop::with_timeline();
    desktop.xdotool(&["mousemove", "950", FINDINGS_LANE, "click", "1"]);
    desktop.wait_for_picture("the fault", CYAN);
    desktop.write("other.j", &COLORS.replace("Paint(255, 0, 0)", "Paint(255, 0, 255)"));
    desktop.press("ctrl+o");
    desktop.wait_for("the dialog", |screen| screen.count(PICTURE, |pixel| pixel == CYAN) == 0);
    desktop.enter("oth");
    desktop.wait_for_picture("the other file", MAGENTA);
}

/// With no display.
fn cutscene(folder: &std::path::Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cutscene"));
    command
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

fn is_marquee(pixel: [u8; 3]) -> bool {
    pixel == [0, 255, 0]
}

fn is_trouble(pixel: [u8; 3]) -> bool {
    pixel == [255, 112, 104]
}

fn is_black(pixel: [u8; 3]) -> bool {
    pixel == [0; 3]
}

fn is_gold([red, green, blue]: [u8; 3]) -> bool {
    red > 200 && green > 160 && blue < 40
}

fn is_ground([red, green, blue]: [u8; 3]) -> bool {
    green > 40 && green > red && green > blue
}
