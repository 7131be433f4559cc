//! Restarting a game, and loading a checkpoint of it, on a simulated clock.

mod common;
mod hosting;

use common::unattended;
use cutscene::{Command, EventKind, Limit, Playhead, Role, Session, Status, Stop, Time, Timeline};
use hosting::mock::Mock;
use hosting::table::{Table, messages};

#[test]
fn restart_closes_windows_keeps_the_hurry_and_counts_frames_on() {
    let mut table = Table::mock();
    table.clients[0].send(Command::FastForward(true));
    table.chat(0, "forgotten");
    table.open(0, "quests");
    table.open(0, "menu");
    let number = table.clients[0].frame_number();
    table.clients[0].press_button(1);
    table.run(100);
    assert_eq!((table.seen(0).time, table.clients[0].is_blocked()), (Time::from_millis(100), false));
    assert!(table.clients[0].frame_number() > number);
    assert_eq!(messages(table.seen(0)), ["0: FastForward(true)"]);
    assert_eq!(table.story(0), "+quests pause +menu -menu -quests rewind:0 resume");
}

#[test]
fn load_goes_to_the_latest_checkpoint_that_had_no_dialog_or_to_the_start() {
    let mut table = Table::mock();
    table.clients[0].send(Command::Load);
    table.run(25_000);
    table.chat(0, "dialog");
    table.run(10_000);
    table.chat(0, "load");
    assert_eq!(table.story(0), "rewind:0 rewind:20");
    assert_eq!((table.truth().time, table.truth().windows.len()), (Time::from_millis(20_000), 0));
}

#[test]
fn one_of_two_players_cannot_go_back_and_a_rewind_remembers_who_left() {
    let mut table = Table::mock();
    table.join(Some(1), Role::Player);
    table.clients[1].send(Command::Restart);
    table.clients[1].send(Command::Load);
    table.clients[1].disconnect();
    assert_eq!((table.pace(), table.story(0).as_str()), (1000, ""));
    table.clients[0].send(Command::Restart);
    table.run(0);
    assert_eq!((table.truth().time, messages(&table.truth())), (Time::ZERO, vec!["1: Leave".into()]));
}

#[test]
fn a_scene_that_would_go_back_for_ever_ends() {
    for fate in [(Time::from_millis(12_000), Status::WantsLoad), (Time::ZERO, Status::WantsRestart)] {
        let mut scene = Mock::new();
        scene.fate = Some(fate);
        let mut session = Session::new(Box::new(scene), unattended(Limit::Settled, &[])).unwrap();
        let kinds: Vec<_> =
            session.run_until(Time::NEVER).into_iter().map(|timed| timed.event.kind).collect();
        assert!(matches!(kinds[..], [EventKind::Rewind { .. }, EventKind::End { .. }]), "{kinds:?}");
        assert_eq!(session.stop(), Some(Stop::Ended));
    }
}

#[test]
fn a_timeline_pauses_and_restarts_by_its_plain_menu() {
    let mut timeline = Timeline::default();
    timeline.end = Time::from_millis(30_000);
    let mut table = Table::playing(Box::new(Playhead::new(timeline.into())));
    table.open(0, "menu");
    assert_eq!(table.pace(), 0);
    table.clients[0].press_button(1);
    table.run(500);
    assert_eq!(table.truth().time, Time::from_millis(500));
    assert_eq!(table.story(0), "+menu pause -menu rewind:0 resume");
}
