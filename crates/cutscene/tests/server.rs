//! A server and its clients, on a simulated clock.

mod common;

use common::{script, unattended};
use cutscene::{
    Client, Command, Delivery, EventKind, Frame, Limit, MemoryTransport, Options, Player, Quat, Role, Scene,
    Server, Session, Stop, Time, Transport, Ui, Vec3,
};

fn open(name: &str) -> Box<dyn Scene> {
    script(name, &Options::default())
}

fn join(server: &mut Server, player: u8, role: Role) -> Client {
    let (near, far) = MemoryTransport::pair();
    server.accept(Box::new(far));
    Client::join(Box::new(near), Player(player), role)
}

fn run(server: &mut Server, client: &mut Client, millis: u64) -> Frame {
    server.run_until(Time::from_millis(millis));
    client.poll();
    client.frame().unwrap().clone()
}

#[test]
fn escape_hands_the_game_back_on_the_server_and_in_the_decoded_frame() {
    let mut server = Server::new(open("escape.j"));
    let mut client = join(&mut server, 1, Role::Player);
    let before = run(&mut server, &mut client, 4200);
    assert_eq!((client.slot(), client.player()), (Some(0), Player(1)));
    assert_eq!((before.ui, before.control, before.camera.fov), (Ui::Cinematic, false, 45.0));

    client.send(Command::Cancel);
    let decoded = run(&mut server, &mut client, 4200);
    for frame in [&server.scene().frame(Player(1)), &decoded] {
        assert_eq!((frame.time, frame.ui, frame.control), (Time::from_millis(4200), Ui::Game, true));
        assert_eq!((frame.camera.target, frame.camera.fov), (Vec3::new(-256.0, 128.0, 0.0), 70.0));
        assert!((frame.camera.distance() - 1650.0).abs() < 0.01);
        assert!(frame.camera.rotation().abs_diff_eq(Quat::from_xyzw(-0.292, 0.0, 0.0, 0.956), 0.001));
        assert_eq!(frame.dialogue, None);
    }
    assert_eq!(run(&mut server, &mut client, 9000).dialogue, None);
}

#[test]
fn a_spectator_sees_the_scene_and_cannot_skip_it() {
    let mut server = Server::new(open("escape.j"));
    let mut spectator = join(&mut server, 1, Role::Spectator);
    spectator.send(Command::Cancel);
    assert_eq!(run(&mut server, &mut spectator, 4200).ui, Ui::Cinematic);
}

#[test]
fn in_retail_another_players_escape_does_nothing() {
    let mut options = Options::default();
    (options.players, options.retail) = (vec![Player(1), Player(2)], true);
    let mut server = Server::new(script("escape.j", &options));
    let mut watcher = join(&mut server, 1, Role::Player);
    let mut other = join(&mut server, 2, Role::Player);
    other.send(Command::Cancel);
    assert_eq!(run(&mut server, &mut watcher, 4200).ui, Ui::Cinematic);
}

#[test]
fn a_stranger_or_a_malformed_packet_loses_only_its_own_connection() {
    let mut server = Server::new(open("escape.j"));
    let mut stranger = join(&mut server, 7, Role::Player);
    let (mut garbler, far) = MemoryTransport::pair();
    server.accept(Box::new(far));
    garbler.send(vec![0xFF; 9], Delivery::Reliable);
    let mut client = join(&mut server, 1, Role::Player);
    assert_eq!(run(&mut server, &mut client, 1000).time, Time::from_millis(1000));
    assert_eq!((stranger.poll().len(), garbler.receive()), (0, None));
    assert!(stranger.is_closed() && garbler.is_closed());
}

#[test]
fn the_pause_gate_stops_scene_time_and_discards_the_wait() {
    let mut server = Server::new(open("busy.j"));
    let mut client = join(&mut server, 0, Role::Player);
    let frozen = run(&mut server, &mut client, 2000);
    let number = client.frame_number();
    assert_eq!((frozen.time, frozen.paused), (Time::from_millis(1377), true));

    client.press_escape();
    assert_eq!(run(&mut server, &mut client, 60_000), frozen);
    assert_eq!(client.frame_number(), number);

    assert!(client.press_button(1));
    let resumed = run(&mut server, &mut client, 60_100);
    assert_eq!((resumed.time, resumed.paused), (Time::from_millis(1477), false));
}

#[test]
fn a_headless_run_tries_each_button_after_two_seconds_and_then_stops() {
    let mut session = Session::new(open("busy.j"), unattended(Limit::Settled, &[])).unwrap();
    let pressed = session.run_until(Time::NEVER).into_iter().filter_map(|timed| match timed.event.kind {
        EventKind::WindowClose { button, .. } => Some((timed.real_time.micros() / 1000, button?)),
        _ => None,
    });
    assert_eq!(pressed.collect::<Vec<_>>(), [(3377, "One".into()), (3377 + 310 + 3377, "Two".into())]);
    assert_eq!(session.stop(), Some(Stop::NoButtonLeft));
}

#[test]
fn a_headless_run_stops_after_ten_seconds_of_control() {
    let plan = unattended(Limit::Settled, &["4.25:cancel"]);
    let mut session = Session::new(open("escape.j"), plan).unwrap();
    session.run_until(Time::NEVER);
    assert_eq!((session.stop(), session.frame().time), (Some(Stop::Settled), Time::from_millis(14_250)));
}
