//! Works the controls of a real client, and sees what its server hands to the scene.

mod game;

use game::{Game, actor, dialog};
use playback::{Arrow, Button, Input, KeyCode, Modifiers};
use scene::{Canvas, Command, Vec2, Vec3};
use std::time::Duration;

/// A unit of the interface is 1000 pixels. The viewport runs from row 12 to row 468.
const CANVAS: Canvas = Canvas { size: Vec2::new(800.0, 600.0) };
const PLAIN: Modifiers = Modifiers { shift: false, ctrl: false };
const SHIFT: Modifiers = Modifiers { shift: true, ctrl: false };
const CTRL: Modifiers = Modifiers { shift: false, ctrl: true };
const TENTH: Duration = Duration::from_millis(100);

const EMPTY_GROUND: Vec2 = Vec2::new(700.0, 100.0);
const MINIMAP_MIDDLE: Vec2 = Vec2::new(50.0, 550.0);
const STOP_BUTTON: Vec2 = Vec2::new(720.0, 550.0);
const DONE_BUTTON: Vec2 = Vec2::new(400.0, 75.0);
/// On the part of the info panel that stands above the console.
const INFO_PANEL: Vec2 = Vec2::new(400.0, 440.0);

const WEST: u32 = 1;
const EAST: u32 = 2;
const STRANGER: u32 = 3;
const SCENERY: u32 = 4;

#[test]
fn a_click_selects_the_nearest_actor_and_shift_adds() {
    let mut game = Game::new();
    game.change(|frame| frame.actors.push(actor(5, -280.0, 0.0, true)));
    game.click(Button::Left, game.pixel_of(5), PLAIN);
    game.click(Button::Left, game.pixel_of(WEST), PLAIN);
    game.click(Button::Left, game.pixel_of(EAST), SHIFT);
    game.click(Button::Left, game.pixel_of(STRANGER), PLAIN);
    assert_eq!(game.sent(), [&[5][..], &[WEST], &[WEST, EAST], &[STRANGER]].map(select));
}

#[test]
fn a_click_on_ground_or_scenery_keeps_the_selection() {
    let mut game = Game::new();
    game.click(Button::Left, EMPTY_GROUND, PLAIN);
    game.click(Button::Left, game.pixel_of(SCENERY), PLAIN);
    assert_eq!(game.sent(), []);
}

#[test]
fn a_marquee_takes_twelve_of_the_players_own_or_else_one_stranger() {
    let mut game = Game::new();
    let everything = [Vec2::new(20.0, 40.0), Vec2::new(780.0, 400.0)];
    game.drag(Button::Left, everything);
    game.drag(Button::Left, [-20.0, 20.0].map(|aside| game.pixel_of(STRANGER) + aside));
    assert_eq!(game.sent(), [&[WEST, EAST][..], &[STRANGER]].map(select));

    game.change(|frame| frame.actors.extend((10..30).map(|id| actor(id, id as f32 * 10.0, 100.0, true))));
    game.change(|frame| frame.actors.last_mut().unwrap().lead = true);
    game.drag(Button::Left, everything);
    assert_eq!(game.sent(), [select(&[29, WEST, EAST, 10, 11, 12, 13, 14, 15, 16, 17, 18])]);
}

#[test]
fn the_marquee_stops_at_the_viewport_and_earlier_at_a_protruding_frame() {
    let mut game = Game::new();
    let mut corner = |from: [f32; 2], to: [f32; 2]| {
        game.hold(Button::Left, [from.into(), to.into()]);
        game.marquee().unwrap()[1].round().to_array()
    };
    assert_eq!(corner([150.0, 300.0], [250.0, 590.0]), [250.0, 468.0]);
    assert_eq!(corner([150.0, 300.0], [-50.0, -50.0]), [0.0, 12.0]);
    assert_eq!(corner([150.0, 300.0], [400.0, 590.0]), [400.0, 420.0]);
    assert_eq!(corner([150.0, 300.0], [650.0, 590.0]), [650.0, 420.0], "the box would cross the frame");
    assert_eq!(corner([150.0, 450.0], [650.0, 590.0]), [300.0, 468.0], "it starts beside the frame");
}

#[test]
fn the_marquee_selects_only_as_far_as_it_is_drawn() {
    let mut game = Game::new();
    game.change(|frame| frame.actors.push(actor(5, -300.0, -560.0, true)));
    assert!((425.0..468.0).contains(&game.pixel_of(5).y), "{}", game.pixel_of(5));
    game.drag(Button::Left, [Vec2::new(150.0, 380.0), Vec2::new(650.0, 590.0)]);
    assert_eq!(game.sent(), []);
    game.drag(Button::Left, [Vec2::new(150.0, 380.0), Vec2::new(295.0, 590.0)]);
    assert_eq!(game.sent(), [select(&[5])]);
}

#[test]
fn clicks_on_the_hud_never_reach_the_world() {
    let mut game = Game::new();
    game.change(|frame| frame.actors.push(actor(5, 0.0, -560.0, true)));
    assert!(game.pixel_of(5).distance(INFO_PANEL) < 20.0, "{}", game.pixel_of(5));
    for button in [Button::Left, Button::Right, Button::Middle] {
        game.click(button, game.pixel_of(5), PLAIN);
        assert_eq!(game.hovered(), None);
        game.drag(button, [INFO_PANEL, Vec2::new(20.0, 40.0)]);
    }
    assert_eq!(game.sent(), []);
}

#[test]
fn a_hud_button_acts_when_released_over_it() {
    let mut game = Game::new();
    game.drag(Button::Left, [STOP_BUTTON, EMPTY_GROUND]);
    game.click(Button::Right, STOP_BUTTON, PLAIN);
    assert_eq!(game.sent(), []);
    game.click(Button::Left, STOP_BUTTON, PLAIN);
    assert_eq!(game.sent(), [Command::Order("stop".into())]);
}

#[test]
fn a_right_click_names_the_ground_and_the_actor_on_it() {
    let mut game = Game::new();
    let on_the_hill = Vec3::new(800.0, 200.0, 200.0);
    game.click(Button::Right, game.frame().camera.pixel_of(on_the_hill, CANVAS).unwrap(), PLAIN);
    game.click(Button::Right, game.pixel_of(STRANGER), PLAIN);
    game.click(Button::Right, MINIMAP_MIDDLE + Vec2::new(25.0, 0.0), PLAIN);
    let sent = game.sent();
    let [
        Command::Smart { point: hill, target: None },
        Command::Smart { target: Some(STRANGER), .. },
        Command::Smart { point: far, target: None },
    ] = sent[..]
    else {
        panic!("{sent:?}")
    };
    assert_near(hill, [800.0, 200.0]);
    assert_near(far, [2000.0, 0.0]);
}

#[test]
fn a_control_group_is_set_recalled_and_centred() {
    let mut game = Game::new();
    game.change(|frame| frame.selection = vec![WEST, EAST]);
    game.press(KeyCode::Digit(1), CTRL);
    game.change(|frame| frame.actors.retain(|actor| actor.id != EAST));
    game.press(KeyCode::Digit(2), PLAIN);
    game.press(KeyCode::Digit(1), PLAIN);
    game.wait(Duration::from_secs(1));
    game.press(KeyCode::Digit(1), PLAIN);
    assert_eq!(game.sent(), [select(&[WEST]), select(&[WEST])]);
    game.wait(TENTH);
    game.press(KeyCode::Digit(1), PLAIN);
    assert_near(game.target(), [-300.0, 0.0]);
}

#[test]
fn arrows_scroll_3000_units_a_second_in_the_views_directions() {
    let mut game = Game::new();
    game.take(Input::KeyDown(KeyCode::Arrow(Arrow::Right), PLAIN));
    game.wait(TENTH);
    assert_near(game.target(), [300.0, 0.0]);
    game.change(|frame| frame.camera.eye = frame.camera.target + Vec3::new(900.0, 0.0, 1400.0));
    game.wait(TENTH);
    assert_near(game.target(), [300.0, 300.0]);
    game.take(Input::KeyUp(KeyCode::Arrow(Arrow::Right)));
    game.wait(TENTH);
    assert_near(game.target(), [300.0, 300.0]);
}

#[test]
fn the_edge_scrolls_only_in_a_focused_window_and_not_over_a_button() {
    let mut game = Game::new();
    let top = Input::PointerAt(Vec2::new(400.0, 0.0));
    for (input, north) in [
        (top.clone(), 300.0),
        (Input::PointerGone, 300.0),
        (Input::PointerAt(Vec2::new(400.0, -20.0)), 300.0),
        (Input::Focus(false), 300.0),
        (top, 300.0),
        (Input::Focus(true), 600.0),
        (Input::PointerAt(STOP_BUTTON.with_y(599.0)), 600.0),
    ] {
        game.take(input);
        game.wait(TENTH);
        assert_near(game.target(), [0.0, north]);
    }
}

#[test]
fn losing_the_focus_lets_go_of_keys_and_buttons() {
    let mut game = Game::new();
    game.take(Input::KeyDown(KeyCode::Arrow(Arrow::Up), PLAIN));
    game.hold(Button::Left, [EMPTY_GROUND, Vec2::new(100.0, 300.0)]);
    game.take(Input::Focus(false));
    game.wait(TENTH);
    assert_eq!((game.marquee(), game.sent()), (None, vec![]));
}

#[test]
fn the_middle_button_keeps_the_ground_under_the_pointer() {
    let mut game = Game::new();
    let held = Vec3::new(-200.0, 100.0, 0.0);
    game.hold(Button::Middle, [game.frame().camera.pixel_of(held, CANVAS).unwrap(), EMPTY_GROUND]);
    assert_near(game.frame().camera.pixel_of(held, CANVAS).unwrap(), EMPTY_GROUND.into());
    game.take(Input::PointerAt(Vec2::new(200.0, 400.0)));
    assert_near(game.frame().camera.pixel_of(held, CANVAS).unwrap(), [200.0, 400.0]);
}

#[test]
fn the_minimap_keeps_the_terrains_proportions_and_a_drag_stays_on_it() {
    let mut game = Game::new();
    game.hold(Button::Left, [MINIMAP_MIDDLE + Vec2::new(-25.0, -10.0); 2]);
    assert_near(game.target(), [-2000.0, 800.0]);
    game.take(Input::PointerAt(EMPTY_GROUND));
    assert_near(game.target(), [4000.0, 2000.0]);
    game.take(Input::ButtonUp(Button::Left, PLAIN));
    game.take(Input::PointerAt(MINIMAP_MIDDLE));
    assert_near(game.target(), [4000.0, 2000.0]);
}

#[test]
fn chat_takes_the_keys_until_enter_sends_it_or_escape_abandons_it() {
    let mut game = Game::new();
    game.take(Input::Text("unheard".into()));
    game.press(KeyCode::Enter, PLAIN);
    game.press(KeyCode::Space, PLAIN);
    game.take(Input::Text("-néwé".into()));
    game.press(KeyCode::Backspace, PLAIN);
    assert_eq!(game.controls.chat(&game.client), Some("-néw"));
    game.press(KeyCode::Enter, PLAIN);
    game.press(KeyCode::Enter, PLAIN);
    game.take(Input::Text("é".repeat(500)));
    assert_eq!(game.controls.chat(&game.client), Some(&*"é".repeat(127)));
    for key in [KeyCode::Escape, KeyCode::Enter, KeyCode::Enter, KeyCode::Space, KeyCode::Escape] {
        game.press(key, PLAIN);
    }
    assert_eq!(game.sent(), [Command::Chat("-néw".into()), Command::QuickCamera, Command::Cancel]);
}

#[test]
fn function_keys_open_windows_and_escape_closes_them() {
    let mut game = Game::new();
    for (number, name) in [(9, "quests"), (10, "menu"), (11, "allies"), (12, "log")] {
        game.press(KeyCode::Function(number), PLAIN);
        assert_eq!(game.windows(), [name]);
        game.press(KeyCode::Escape, PLAIN);
    }
    assert_eq!((game.windows(), game.sent()), (vec![], vec![]));
}

#[test]
fn a_modals_buttons_take_clicks_and_digits() {
    let mut game = Game::new();
    game.press(KeyCode::Function(9), PLAIN);
    game.drag(Button::Left, [DONE_BUTTON, EMPTY_GROUND]);
    game.drag(Button::Left, [EMPTY_GROUND, DONE_BUTTON]);
    assert_eq!(game.windows(), ["quests"]);
    game.click(Button::Left, DONE_BUTTON, PLAIN);
    assert!(game.windows().is_empty());

    game.change(|frame| (frame.control, frame.windows) = (false, vec![dialog()]));
    game.press(KeyCode::Digit(2), PLAIN);
    game.press(KeyCode::Digit(3), PLAIN);
    game.click(Button::Left, DONE_BUTTON, PLAIN);
    assert_eq!(game.sent(), [1, 0].map(|index| Command::Button { window: 7, index }));
}

type Gesture = (&'static str, fn(&mut Game));

const GESTURES: [Gesture; 13] = [
    ("arrow keys", |game| game.take(Input::KeyDown(KeyCode::Arrow(Arrow::Left), PLAIN))),
    ("edge scroll", |game| game.take(Input::PointerAt(Vec2::new(799.0, 300.0)))),
    ("middle-button pan", |game| game.drag(Button::Middle, [EMPTY_GROUND, Vec2::splat(200.0)])),
    ("minimap drag", |game| game.drag(Button::Left, [MINIMAP_MIDDLE, MINIMAP_MIDDLE + 20.0])),
    ("click", |game| game.click(Button::Left, game.pixel_of(EAST), PLAIN)),
    ("marquee", |game| game.drag(Button::Left, [EMPTY_GROUND, Vec2::new(100.0, 400.0)])),
    ("smart order", |game| game.click(Button::Right, EMPTY_GROUND, PLAIN)),
    ("smart order on the minimap", |game| game.click(Button::Right, MINIMAP_MIDDLE, PLAIN)),
    ("control group", |game| game.press(KeyCode::Digit(5), PLAIN)),
    ("HUD button", |game| game.click(Button::Left, STOP_BUTTON, PLAIN)),
    ("space", |game| game.press(KeyCode::Space, PLAIN)),
    ("log", |game| game.press(KeyCode::Function(12), PLAIN)),
    ("chat", |game| {
        game.press(KeyCode::Enter, PLAIN);
        game.take(Input::Text("hello".into()));
        game.press(KeyCode::Enter, PLAIN);
    }),
];

/// Quests pauses, Allies does not, and a script's dialog comes in the snapshot.
const OBSTACLES: [Gesture; 4] = [
    ("Quests", |game| game.press(KeyCode::Function(9), PLAIN)),
    ("Allies", |game| game.press(KeyCode::Function(11), PLAIN)),
    ("a dialog", |game| game.change(|frame| frame.windows = vec![dialog()])),
    ("no control", |game| game.change(|frame| frame.control = false)),
];

#[test]
fn no_gesture_works_under_a_modal_even_outside_it_or_without_control() {
    let has_effect = |obstruct: fn(&mut Game), gesture: fn(&mut Game)| {
        let mut game = Game::new();
        game.change(|frame| frame.selection = vec![WEST]);
        game.press(KeyCode::Digit(5), CTRL);
        obstruct(&mut game);
        let before = (vec![], game.windows(), game.target());
        gesture(&mut game);
        game.wait(TENTH);
        before != (game.sent(), game.windows(), game.target())
    };
    for (name, gesture) in GESTURES {
        assert!(has_effect(|_| (), gesture), "{name} does nothing even in play");
        for (obstacle, obstruct) in OBSTACLES {
            assert!(!has_effect(obstruct, gesture), "{name} works under {obstacle}");
        }
    }
}

#[test]
fn a_modal_or_the_loss_of_control_cancels_what_is_in_progress_for_good() {
    let drags = [
        (Button::Left, EMPTY_GROUND),
        (Button::Middle, EMPTY_GROUND),
        (Button::Left, MINIMAP_MIDDLE),
        (Button::Left, STOP_BUTTON),
    ];
    for (obstacle, obstruct) in OBSTACLES {
        for (button, from) in drags {
            let mut game = Game::new();
            game.hold(button, [from, from + 10.0]);
            game.take(Input::KeyDown(KeyCode::Arrow(Arrow::Up), PLAIN));
            game.press(KeyCode::Enter, PLAIN);
            game.sent();
            obstruct(&mut game);
            assert_eq!(game.marquee(), None, "{obstacle}");
            assert!(!game.controls.is_scrolling(CANVAS, &game.client), "{obstacle}");
            game.wait(TENTH);

            game.client.close_window();
            game.change(|frame| (frame.control, frame.windows) = (true, vec![]));
            game.take(Input::PointerAt(if from == STOP_BUTTON { from } else { Vec2::new(100.0, 400.0) }));
            game.take(Input::ButtonUp(button, PLAIN));
            game.wait(TENTH);
            assert_eq!((game.sent(), game.controls.chat(&game.client)), (vec![], None), "{obstacle}");
        }
    }
}

#[test]
fn nothing_is_hovered_under_a_modal_or_without_control() {
    for (obstacle, obstruct) in OBSTACLES {
        let mut game = Game::new();
        game.take(Input::PointerAt(game.pixel_of(EAST)));
        assert_eq!(game.hovered(), Some(EAST));
        obstruct(&mut game);
        assert_eq!(game.hovered(), None, "{obstacle}");
    }
}

#[test]
fn escape_and_the_menu_work_without_control() {
    let mut game = Game::new();
    game.change(|frame| frame.control = false);
    game.press(KeyCode::Escape, PLAIN);
    game.press(KeyCode::Function(10), PLAIN);
    assert_eq!((game.sent(), game.windows()), (vec![Command::Cancel], vec!["menu".into()]));
}

fn select(ids: &[u32]) -> Command {
    Command::Select(ids.to_vec())
}

#[track_caller]
fn assert_near(found: Vec2, wanted: [f32; 2]) {
    assert!(found.abs_diff_eq(wanted.into(), 2.0), "{found} is not {wanted:?}");
}
