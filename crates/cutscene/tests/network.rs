//! Remote clients on a simulated clock: in memory, and through sockets on loopback.

mod common;
mod hosting;

use cutscene::{
    Client, Closure, Command, Delivery, EventKind, Limit, Listener, NetworkError, Options, PROTOCOL_VERSION,
    Player, Role, Seat, Server, Session, SessionError, Stop, Time, Transport, UdpTransport, Ui, Vec2,
};
use hosting::mock::Mock;
use hosting::relay::Relay;
use hosting::table::{Table, messages};
use std::time::Duration;

#[test]
fn time_starts_with_the_first_player_and_not_with_a_spectator() {
    let mut table = Table::new(Server::hosting(Box::new(Mock::new()), 7));
    table.join(None, Role::Spectator);
    table.run(15_000);
    assert_eq!((table.server.real_time(), table.seen(0).paused), (Time::ZERO, true));
    table.join(None, Role::Player);
    assert_eq!((table.pace(), table.server.real_time()), (1000, Time::from_millis(1000)));
}

#[test]
fn each_refusal_says_why() {
    let mut table = Table::new(Server::hosting(Box::new(Mock::new()), 7));
    for (player, fingerprint) in [(None, 8), (None, 7), (Some(0), 7), (Some(5), 7), (None, 7), (None, 7)] {
        table.ask(Seat { player: player.map(Player), role: Role::Player, fingerprint: Some(fingerprint) });
    }
    table.run(100);
    assert!(table.refusal(0).contains("another map"));
    assert!(table.refusal(2).contains("player 0 is taken"));
    assert!(table.refusal(3).contains("player 5 is not on the roster, which has 0, 1"));
    assert!(table.refusal(5).contains("every player is taken"));
    assert_eq!([1, 4].map(|client| table.clients[client].player()), [Player(0), Player(1)]);
}

#[test]
fn another_version_is_refused_whatever_else_its_request_holds() {
    let mut table = Table::mock();
    let mut line = table.line();
    line.send(vec![0, PROTOCOL_VERSION as u8 + 1, 0xFF, 0xFF], Delivery::Reliable);
    table.run(0);
    assert!(String::from_utf8_lossy(&line.receive().unwrap()).contains("protocol version"));
}

#[test]
fn a_late_joiner_gets_the_present_frame_the_dialog_and_the_pause() {
    let mut table = Table::mock();
    table.chat(0, "dialog");
    table.chat(0, "pause");
    table.join(None, Role::Player);
    table.run(100);
    assert_eq!((table.seen(1), table.story(1).as_str()), (table.seen(0), "+dialog pause"));
    assert_eq!(table.seen(1).actors, table.truth().actors);
}

#[test]
fn a_client_commands_its_own_player_and_a_spectator_none() {
    let mut table = Table::mock();
    table.join(Some(1), Role::Player);
    table.join(Some(0), Role::Spectator);
    table.clients[1].press_escape();
    table.clients[2].press_escape();
    table.open(2, "menu");
    assert_eq!((messages(&table.truth()), table.story(2)), (vec!["1: Cancel".into()], String::new()));
}

#[test]
fn either_end_gives_up_after_ten_seconds_of_silence() {
    let mut table = Table::mock();
    for (millis, connected) in [(1000, 1), (10_900, 1), (11_100, 0)] {
        table.server.run_unseen(Time::from_millis(millis));
        assert_eq!(table.server.viewers().count(), connected);
    }
    let mut table = Table::mock();
    for (millis, closure) in [(10_900, None), (11_100, Some(&Closure::TimedOut))] {
        table.clients[0].poll_at(Time::from_millis(millis));
        assert_eq!(table.clients[0].closure(), closure);
    }
}

#[test]
fn a_malformed_or_oversized_packet_or_a_flood_drops_that_client_alone() {
    let mut table = Table::mock();
    table.join(None, Role::Spectator);
    table.join(None, Role::Spectator);
    let mut garbler = table.line();
    garbler.send(vec![0xFF; 9], Delivery::Reliable);
    table.clients[1].send(Command::Chat("x".repeat(9000)));
    (0..3000).for_each(|_| table.clients[2].send(Command::Cancel));
    assert_eq!(table.pace(), 1000);
    let closures: Vec<_> = table.clients.iter().map(Client::closure).collect();
    assert_eq!(closures, [None, Some(&Closure::Lost), Some(&Closure::Lost)]);
    assert!(garbler.receive().is_none() && garbler.is_closed());
}

#[test]
fn the_picture_moves_between_snapshots_but_not_across_a_cut() {
    let mut table = Table::mock();
    table.join(None, Role::Spectator);
    table.clients[0].move_camera(Vec2::new(100.0, 0.0));
    table.run(10);
    table.clients[0].move_camera(Vec2::new(200.0, 0.0));
    table.run(90);
    table.clients[0].move_camera(Vec2::new(300.0, 0.0));
    table.run(150);
    assert_eq!((table.seen(0).camera.target.x, table.seen(1).camera.target.x), (300.0, 250.0));
    assert_eq!(table.seen(1).time, Time::from_millis(1150));
    assert!((table.seen(1).actors[0].position.x - 115.0).abs() < 1e-3);
    table.chat(0, "cut");
    table.run(60);
    assert_eq!(table.seen(1).camera.target.x, 900.0);
}

#[test]
fn an_address_that_others_can_reach_needs_a_secret() {
    let refused = Listener::bind("0.0.0.0:0".parse().unwrap(), "");
    assert!(matches!(refused, Err(NetworkError::NeedsSecret(_))));
}

/// A server and its clients on loopback, each behind a relay.
struct Wire {
    server: Server,
    listener: Listener,
    clients: Vec<(Client, Relay, Vec<EventKind>)>,
    now: Time,
}

impl Wire {
    fn new(scene: Mock) -> Wire {
        let listener = Listener::bind("127.0.0.1:0".parse().unwrap(), "sesame").unwrap();
        Wire { server: Server::hosting(Box::new(scene), 0), listener, clients: Vec::new(), now: Time::ZERO }
    }

    fn join(&mut self, player: u8, role: Role, secret: &str, seed: Option<u64>) {
        let relay = Relay::new(self.listener.address(), seed);
        let transport = UdpTransport::connect(relay.address(), secret).unwrap();
        self.clients.push((Client::join(Box::new(transport), Player(player), role), relay, Vec::new()));
    }

    fn run(&mut self, millis: u64) {
        for _ in 0..millis / 10 {
            self.now += Duration::from_millis(10);
            self.listener.serve(&mut self.server, self.now).unwrap();
            for (client, relay, events) in &mut self.clients {
                relay.turn();
                events.extend(client.poll_at(self.now).into_iter().map(|timed| timed.event.kind));
            }
        }
    }
}

#[test]
fn over_a_lossy_link_nothing_is_lost_and_all_end_on_the_servers_frame() {
    let mut scene = Mock::new();
    scene.actors = 300;
    let mut wire = Wire::new(scene);
    for (seed, (player, role)) in (1..).zip([(0, Role::Player), (1, Role::Player), (0, Role::Spectator)]) {
        wire.join(player, role, "sesame", Some(seed));
    }
    wire.run(4000);
    let lines: Vec<_> = (0..30).map(|line| line.to_string()).collect();
    for line in &lines {
        wire.clients[0].0.send(Command::Chat(line.clone()));
        wire.clients[1].0.send(Command::Open(line.clone()));
        wire.run(100);
    }
    wire.clients[0].0.send(Command::Chat("pause".into()));
    wire.run(3000);
    wire.server.finish("done");
    let mut truth = wire.server.scene().frame(Player(0));
    truth.paused = true;
    wire.run(3000);

    assert_eq!(messages(&truth), lines);
    for (index, (client, _, events)) in wire.clients.iter().enumerate() {
        let mut frame = client.frame().unwrap().clone();
        let windows: Vec<_> = frame.windows.drain(..).map(|window| window.name).collect();
        assert_eq!(windows, if index == 1 { &lines[..] } else { &[] });
        assert_eq!((frame, events.len()), (truth.clone(), windows.len() + 1));
        assert_eq!(client.closure(), Some(&Closure::Finished("done".into())));
    }
}

#[test]
fn a_frame_larger_than_a_packet_arrives_and_then_costs_next_to_nothing() {
    let mut scene = Mock::new();
    scene.actors = 6000;
    let mut wire = Wire::new(scene);
    wire.join(0, Role::Player, "sesame", None);
    wire.run(1000);
    assert!(std::mem::take(&mut wire.clients[0].1.bytes) > 256 << 10);
    wire.run(1000);
    assert_eq!(wire.clients[0].0.frame().unwrap().actors.len(), 6000);
    assert!(wire.clients[0].1.bytes < 10_000, "{}", wire.clients[0].1.bytes);
}

#[test]
fn a_wrong_secret_gets_no_answer_and_an_oversized_packet_ends_one_connection() {
    let mut wire = Wire::new(Mock::new());
    wire.join(0, Role::Player, "barley", None);
    wire.join(0, Role::Player, "sesame", None);
    wire.join(1, Role::Player, "sesame", None);
    wire.run(1000);
    wire.clients[2].0.send(Command::Chat("x".repeat(100_000)));
    wire.run(10_000);
    let closures: Vec<_> = wire.clients.iter().map(|(client, ..)| client.closure()).collect();
    assert_eq!(closures, [Some(&Closure::Unanswered), None, Some(&Closure::Lost)]);
    assert_eq!(wire.clients[0].1.bytes, 0);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn two_viewers_of_a_cooperative_map_have_their_own_cameras_and_escape_follows_the_mode() {
    let path = common::outside::maps("missions/coop-3.w3x");
    for retail in [false, true] {
        let mut options = Options::default();
        (options.players, options.retail) = (vec![Player(1), Player(2)], retail);
        let mut table = Table::new(Server::hosting(cutscene::open(&path, &options).unwrap(), 0));
        table.join(Some(1), Role::Player);
        table.join(Some(2), Role::Player);
        table.run(1000);
        table.chat(0, "-new");
        table.chat(1, "-new");
        table.run(9000);
        assert_eq!([table.seen(0).ui, table.seen(1).ui], [Ui::Cinematic; 2]);

        // The map skips once it has had the event from both.
        table.clients[1].press_escape();
        table.run(3000);
        assert_eq!([table.seen(0).ui, table.seen(1).ui], [if retail { Ui::Cinematic } else { Ui::Game }; 2]);
        if retail {
            table.clients[0].press_escape();
        }
        table.run(5000);

        let start = table.seen(0).camera.target.truncate();
        let targets = [start + Vec2::new(300.0, 0.0), start + Vec2::new(0.0, 500.0)];
        table.clients.iter_mut().zip(targets).for_each(|(client, target)| client.move_camera(target));
        table.run(1000);
        for (client, target) in table.clients.iter().zip(targets) {
            for frame in [client.frame().unwrap(), &table.server.scene().frame(client.player())] {
                assert!(frame.camera.target.truncate().abs_diff_eq(target, 0.01), "{:?}", frame.camera);
            }
        }
    }
}

#[test]
fn a_remote_session_follows_its_plan_on_the_servers_clock_and_then_leaves() {
    let mut table = Table::mock();
    table.chat(0, "dialog");
    let plan = common::unattended(Limit::Until(Time::from_millis(5000)), &["4@1:chat late"]);
    let mut join = |player| {
        let seat = Seat { player: Some(Player(player)), role: Role::Player, fingerprint: None };
        Session::remote(Box::new(table.line()), seat, Default::default(), plan.clone())
    };
    assert_eq!(join(0).err(), Some(SessionError::NotOwnPlayer(Player(1))));
    let mut session = join(1).unwrap();
    for step in 1..500 {
        table.run(10);
        session.run_until(Time::from_millis(step * 10));
    }
    assert_eq!((session.stop(), session.server_time()), (Some(Stop::TimeUp), Time::from_millis(5000)));
    assert_eq!(messages(&table.truth()), ["late", "1: Leave"]);
    assert!(table.truth().windows.is_empty());
}
