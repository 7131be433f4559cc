//! The pause gate and the windows that shut it, on a simulated clock.

mod common;
mod hosting;

use common::unattended;
use cutscene::{Command, EventKind, Limit, Options, Role, Scene, Session, Status, Stop, Time, Vec2, Vec3};
use hosting::mock::Mock;
use hosting::table::{Table, messages};

fn march() -> Box<dyn Scene> {
    common::script("march.j", &Options::default())
}

#[test]
fn quests_freezes_walks_timers_and_sleeps_and_the_frame_number() {
    let mut table = Table::playing(march());
    let before = table.truth();
    assert!(before.actors[0].position.x > 100.0 && before.actors.len() == 3 && before.messages.is_empty());
    table.open(0, "quests");
    table.run(100);
    let (frozen, number) = (table.seen(0).clone(), table.clients[0].frame_number());
    table.run(3000);
    assert_eq!((table.truth(), table.clients[0].frame_number()), (before.clone(), number));
    assert_eq!(table.seen(0), &frozen);
    assert_eq!((frozen.paused, frozen.actors, frozen.windows.len()), (true, before.actors, 1));
}

#[test]
fn a_long_pause_sends_a_snapshot_every_100_ms_and_times_nobody_out() {
    let mut table = Table::mock();
    table.open(0, "quests");
    for _ in 0..300 {
        table.run(100);
        assert_eq!(table.clients[0].server_time(), Some(table.now));
    }
    assert_eq!(table.clients[0].closure(), None);
    table.clients[0].press_escape();
    assert_eq!(table.pace(), 1000);
}

#[test]
fn closing_resumes_with_no_burst() {
    let (mut table, mut unpaused) = (Table::playing(march()), Table::playing(march()));
    table.open(0, "quests");
    table.run(12_000);
    assert!(table.clients[0].close_window());
    for step in [10, 990] {
        table.run(step);
        unpaused.run(step);
        assert_eq!(table.truth(), unpaused.truth());
    }
    assert_eq!(messages(&table.truth()), ["awake"]);
    assert_eq!(table.story(0), "+quests pause -quests resume");
}

#[test]
fn reopening_again_and_again_leaves_no_claim_behind() {
    let mut table = Table::mock();
    for round in 0..20 {
        table.open(0, "quests");
        if round % 2 == 0 {
            assert_eq!(table.pace(), 0);
        }
        assert!(table.clients[0].press_button(0));
    }
    assert_eq!(table.pace(), 1000);
    assert_eq!(table.story(0), ["+quests pause -quests resume"; 20].join(" "));
}

#[test]
fn one_players_quests_do_not_pause_a_game_of_two() {
    let mut table = Table::mock();
    table.join(Some(1), Role::Player);
    table.open(0, "quests");
    assert_eq!(table.pace(), 1000);
    assert_eq!([table.story(0), table.story(1)], ["+quests", ""]);
    assert!(table.clients[0].is_blocked() && !table.clients[1].is_blocked());
}

#[test]
fn a_scripts_pause_outlasts_the_time_out_and_a_chat_line_ends_it() {
    let mut table = Table::playing(march());
    table.chat(0, "pause");
    table.run(15_000);
    assert_eq!((table.seen(0).time, table.seen(0).paused), (Time::from_millis(1000), true));
    table.chat(0, "go on");
    assert_eq!((table.pace(), table.story(0).as_str()), (1000, "pause* resume*"));
}

#[test]
fn a_paused_unit_does_not_shut_the_gate() {
    let mut table = Table::playing(march());
    table.chat(0, "rest");
    table.run(100);
    let before = table.truth().actors[0].position;
    assert_eq!((table.pace(), table.truth().actors[0].position), (1000, before));
}

#[test]
fn the_pause_is_claimed_only_once_the_client_has_the_window() {
    let mut table = Table::mock();
    table.clients[0].send(Command::Open("quests".into()));
    table.server.run_until(Time::from_millis(1500));
    assert_eq!((table.truth().time, table.server.status()), (Time::from_millis(1500), Status::Running));
    table.clients[0].poll();
    table.server.run_until(Time::from_millis(2000));
    assert_eq!((table.truth().time, table.server.status()), (Time::from_millis(1500), Status::Paused));
}

#[test]
fn allies_blocks_input_while_time_goes_on() {
    let mut table = Table::mock();
    table.open(0, "allies");
    table.clients[0].move_camera(Vec2::splat(50.0));
    assert_eq!((table.pace(), table.clients[0].is_blocked()), (1000, true));
    assert_eq!([table.seen(0).camera.target, table.truth().camera.target], [Vec3::ZERO; 2]);
}

#[test]
fn the_claim_lasts_until_the_last_pausing_window_closes_whichever_is_on_top() {
    let mut table = Table::mock();
    for window in ["quests", "log", "allies"] {
        table.open(0, window);
    }
    for _ in 0..3 {
        assert_eq!(table.pace(), 0);
        table.clients[0].press_escape();
    }
    assert_eq!(table.pace(), 1000);
    assert_eq!(table.story(0), "+quests pause +log +allies -allies -log -quests resume");
    assert!(table.truth().messages.is_empty());
}

#[test]
fn escape_is_swallowed_by_a_window_that_it_cannot_close() {
    let mut table = Table::mock();
    table.open(0, "result");
    table.clients[0].press_escape();
    table.run(200);
    assert!(table.clients[0].is_blocked() && table.truth().messages.is_empty());
    table.clients[0].press_button(0);
    table.clients[0].press_escape();
    table.run(0);
    assert_eq!(messages(&table.truth()), ["0: Cancel"]);
}

#[test]
fn a_later_page_replaces_its_window_without_letting_time_slip() {
    let mut table = Table::mock();
    table.open(0, "menu");
    table.clients[0].press_button(3);
    assert_eq!(table.pace(), 0);
    let titles: Vec<_> = table.seen(0).windows.iter().map(|window| window.title.to_string()).collect();
    assert_eq!((titles, table.story(0).as_str()), (vec!["menu/help".into()], "+menu pause -menu +menu"));
}

#[test]
fn neither_owner_clears_the_others_pause() {
    let mut table = Table::mock();
    table.chat(0, "pause");
    table.open(0, "quests");
    table.chat(0, "resume");
    assert_eq!(table.pace(), 0);
    table.chat(0, "pause");
    table.clients[0].close_window();
    assert_eq!(table.pace(), 0);
    table.chat(0, "resume");
    assert_eq!((table.pace(), table.story(0).as_str()), (1000, "pause* +quests -quests resume*"));
}

#[test]
fn under_a_windows_pause_the_scene_gets_commands_and_no_idle_time() {
    let mut table = Table::mock();
    table.chat(0, "pause");
    table.open(0, "quests");
    table.chat(0, "hello");
    table.run(1000);
    assert_eq!((messages(table.seen(0)), table.truth().message_offset), (vec!["hello".into()], Vec2::ZERO));
}

#[test]
fn a_spectator_lifts_the_claim_and_a_disconnect_drops_it() {
    let mut table = Table::mock();
    table.open(0, "quests");
    table.join(None, Role::Spectator);
    assert_eq!(table.pace(), 1000);
    table.clients[1].disconnect();
    assert_eq!(table.pace(), 0);
    assert_eq!(table.story(0), "+quests pause resume pause");
    table.clients[0].disconnect();
    assert_eq!((table.pace(), messages(&table.truth())), (1000, vec!["0: Leave".into()]));
}

#[test]
fn a_headless_run_leaves_the_viewers_own_windows_alone() {
    let mut session = Session::new(march(), unattended(Limit::Settled, &["1:menu", "9:close"])).unwrap();
    let events = session.run_until(Time::from_millis(10_000));
    let closed = events.iter().find(|timed| matches!(timed.event.kind, EventKind::WindowClose { .. }));
    assert_eq!(closed.unwrap().real_time, Time::from_millis(9000));
    assert_eq!(session.frame().time, Time::from_millis(2000));
}

#[test]
fn the_plain_menus_leave_button_stops_a_session() {
    let mut session =
        Session::new(Box::new(Mock::new()), unattended(Limit::Settled, &["1:menu", "2:button 3"])).unwrap();
    session.run_until(Time::NEVER);
    assert_eq!((session.stop(), session.real_time()), (Some(Stop::Disconnected), Time::from_millis(2000)));
    assert!(session.client().is_none());
}

#[test]
fn a_hurry_at_time_zero_reaches_the_first_wait() {
    let mut session = Session::new(march(), unattended(Limit::Settled, &["0:skip_cutscene 1"])).unwrap();
    let events = session.run_until(Time::from_millis(100));
    let awake = events.iter().find(|timed| matches!(timed.event.kind, EventKind::Message { .. }));
    assert_eq!(awake.unwrap().event.time, Time::from_millis(1));
}
