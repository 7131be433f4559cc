//! Prints what it costs to serve the demo to one player and their spectators, over sockets on loopback;
//! and a mission too, with the corpus in `CUTSCENE_CORPUS`.
//!
//! The clock is simulated, in the 10 ms ticks of `cutscene serve`. The server's share of a core is the time
//! spent in its calls, system calls included, over the time that is played.

#[path = "../../cutscene/tests/hosting/relay.rs"]
mod relay;

use cutscene::{Client, Listener, Options, Role, Scene, Server, Status, Time, UdpTransport};
use relay::Relay;
use std::path::Path;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(10);
const LENGTH: Time = Time::from_millis(60_000);
const MISSION: &str = "missions/nightelf-2.w3m";

fn main() {
    println!("| Scene | Viewers | Server's share of one core | Sent to each viewer |\n|---|---|---|---|");
    for viewers in [2, 12, 20] {
        measure("the demo", viewers, cutscene::demo(&Options::default()).unwrap());
    }
    if let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") {
        measure(
            MISSION,
            12,
            cutscene::open(Path::new(&corpus).join("warcraft").join(MISSION), &Options::default()).unwrap(),
        );
    }
}

fn measure(name: &str, count: usize, scene: Box<dyn Scene>) {
    let player = scene.roster()[0];
    let mut server = Server::hosting(scene, 0);
    let mut listener = Listener::bind("127.0.0.1:0".parse().unwrap(), "").unwrap();
    let connect = |role| {
        let relay = Relay::new(listener.address(), None);
        (Client::join(Box::new(UdpTransport::connect(relay.address(), "").unwrap()), player, role), relay)
    };
    let mut viewers: Vec<_> =
        [Role::Player].into_iter().chain(vec![Role::Spectator; count - 1]).map(connect).collect();

    let (mut now, mut busy) = (Time::ZERO, Duration::ZERO);
    while now < LENGTH && server.status() != Status::Ended {
        now += TICK;
        let start = Instant::now();
        listener.serve(&mut server, now).unwrap();
        busy += start.elapsed();
        for (client, relay) in &mut viewers {
            relay.turn();
            client.poll_at(now);
        }
    }
    assert!(viewers.iter().all(|(client, _)| client.closure().is_none() && client.frame().is_some()));

    let most_bytes = viewers.iter().map(|(_, relay)| relay.bytes).max().unwrap();
    println!(
        "| {name} | {count} | {:.1}% | {:.1} kB/s |",
        busy.as_secs_f64() / now.seconds() * 100.0,
        most_bytes as f64 / now.seconds() / 1e3
    );
}
