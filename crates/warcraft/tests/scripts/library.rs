//! What the script library does of itself. The figures are those that the game's own library gives.

use crate::{Run, said};
use scene::{EventKind, Vec2};

#[test]
fn a_melee_start_puts_the_workers_by_the_nearest_mine() {
    let body = "call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 1280, 0, 270)
        call MeleeStartingUnitsOrc(Player(0), Location(0, 0), true, true, false)";
    let frame = Run::new("", body).at(0.0);
    let kinds: Vec<_> = frame.actors.iter().map(|actor| actor.kind.to_string()).collect();
    assert_eq!(kinds, ["ngol", "ogre", "opeo", "opeo", "opeo", "opeo", "opeo"]);
    assert!(frame.actors[2].position.truncate().distance(Vec2::new(960.0, 64.0)) < 1.0);
    assert!(frame.camera.target.truncate().distance(Vec2::new(960.0, 0.0)) < 0.1);
}

#[test]
fn the_melee_rules_defeat_a_player_with_no_building_after_two_seconds() {
    assert_eq!(said("", "call MeleeInitVictoryDefeat()"), "Player 1 has lost.@2000");
}

#[test]
fn a_quests_message_follows_a_blank_line_unless_it_is_a_requirement() {
    let body = r#"call QuestMessageBJ(GetPlayersAll(), bj_QUESTMESSAGE_HINT, "a")
        call QuestMessageBJ(GetPlayersAll(), bj_QUESTMESSAGE_REQUIREMENT, "b")"#;
    assert_eq!(said("", body), " @0 a@0 b@0");
}

#[test]
fn a_thread_that_dies_within_the_library_has_no_source() {
    let body = "call TimerStart(CreateTimer(), 1, false, function DelayedSuspendDecay)";
    let mut run = Run::new("", body);
    run.at(2.0);
    let deaths = run.events.iter().filter(|event| matches!(event.kind, EventKind::ThreadDied { .. }));
    assert_eq!(deaths.map(|event| &event.source).collect::<Vec<_>>(), [&None]);
}
