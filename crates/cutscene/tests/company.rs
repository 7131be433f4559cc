//! Players who come, go and interrupt each other, on a simulated clock.

mod common;
mod hosting;

use cutscene::{EventKind, Options, Player, Role};
use hosting::table::{Table, messages};

fn two_players() -> Table {
    let mut options = Options::default();
    options.players = vec![Player(0), Player(1)];
    let mut table = Table::playing(common::script("company.j", &options));
    table.join(None, Role::Player);
    table.run(200);
    table
}

fn second_player_quits() -> Table {
    let mut table = two_players();
    table.chat(0, "ask");
    table.run(200);
    assert!(table.clients[1].press_button(0));
    table.run(200);
    table
}

#[test]
fn one_who_quits_by_a_dialog_is_seen_to_leave_once() {
    let mut table = second_player_quits();
    assert_eq!(messages(&table.truth()), ["left 1"]);
    table.clients[1].disconnect();
    table.run(200);
    assert_eq!(messages(&table.truth()), ["left 1"]);
}

#[test]
fn the_last_player_left_can_pause_and_restart() {
    let mut table = second_player_quits();
    table.open(0, "menu/end");
    assert_eq!(table.pace(), 0);
    let buttons = &table.clients[0].top_window().unwrap().buttons;
    let restart = buttons.iter().position(|label| label.to_string().contains("Restart")).unwrap();
    table.clients[0].press_button(restart);
    table.run(200);
    assert!(table.story(0).contains("rewind:0"), "{}", table.story(0));
}

#[test]
fn nobody_is_seated_in_a_game_that_is_over() {
    let mut table = second_player_quits();
    table.clients[1].disconnect();
    table.run(200);
    table.join(None, Role::Player);
    table.join(Some(1), Role::Spectator);
    table.run(200);
    assert!(table.refusal(2).contains("every player is taken"));
    assert!(table.refusal(3).contains("player 1's game is over"));
}

#[test]
fn a_player_who_comes_back_is_playing_again() {
    let mut table = two_players();
    table.clients[1].disconnect();
    table.run(200);
    table.clients[0].press_escape();
    table.run(200);
    assert_eq!(messages(&table.truth()), ["left 1"]);
    table.join(None, Role::Player);
    table.run(200);
    table.clients[0].press_escape();
    table.run(200);
    assert_eq!(messages(&table.truth()), ["left 1", "esc 1"]);
}

#[test]
fn a_latecomer_is_told_of_the_cinematic_under_way() {
    let mut table = two_players();
    table.chat(0, "film");
    table.join(None, Role::Spectator);
    table.run(200);
    let told: Vec<_> = table.events[2].iter().map(|event| event.kind.clone()).collect();
    assert_eq!(told, [EventKind::CinematicStart, EventKind::Control { on: false }]);
}

#[test]
fn a_cinematic_closes_a_players_own_windows() {
    let mut table = two_players();
    table.open(1, "allies");
    table.open(1, "menu");
    table.chat(0, "film");
    table.run(200);
    assert_eq!((table.story(1).as_str(), table.seen(1).windows.len()), ("+allies +menu -menu -allies", 0));
}

#[test]
fn windows_lie_in_the_order_in_which_they_opened() {
    let mut table = two_players();
    let top = |table: &Table| table.clients[1].top_window().unwrap().name.clone();
    table.open(1, "quests");
    table.chat(0, "ask");
    table.run(200);
    assert_eq!(top(&table), "dialog");
    table.open(1, "log");
    table.run(200);
    assert_eq!(top(&table), "log");
    table.clients[1].press_escape();
    assert_eq!(top(&table), "dialog");
}
