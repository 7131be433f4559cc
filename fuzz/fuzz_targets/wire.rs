//! An input's parts are packets, which a client and a server are each given.

#![no_main]

use exchange::{Folders, scene_file};
use harness::seeds::{self, Seeds};
use playback::{Client, Delivery, MemoryTransport, Role, Server, Transport};
use scene::{Command, Player, Playhead, Time, Timeline, Vec2};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

harness::target!(seeds, run);

const STEP: Duration = Duration::from_millis(60);

static GATE: LazyLock<Arc<Timeline>> =
    LazyLock::new(|| read(include_bytes!("../../crates/cutscene/examples/gate.scene.json")));

fn read(text: &[u8]) -> Arc<Timeline> {
    Arc::new(scene_file::read("a", text, &Folders::default()).unwrap())
}

fn client() -> (Client, MemoryTransport) {
    let (near, far) = MemoryTransport::pair();
    (Client::join(Box::new(near), Player(0), Role::Player), far)
}

fn server(timeline: Arc<Timeline>, accept: fn(&mut Server, Box<dyn Transport>)) -> (Server, MemoryTransport) {
    let (mut server, (near, far)) = (Server::new(Box::new(Playhead::new(timeline))), MemoryTransport::pair());
    accept(&mut server, Box::new(near));
    (server, far)
}

fn run(bytes: &[u8]) {
    let (mut client, mut to_client) = client();
    let (mut server, mut to_server) = server(GATE.clone(), Server::accept_remote);
    let mut now = Time::ZERO;
    for packet in harness::parts(bytes).into_iter().take(32) {
        now += STEP;
        to_client.send(packet.into(), Delivery::Reliable);
        client.poll_at(now);
        client.poll_at(now + STEP / 2);
        client.move_camera(Vec2::ONE);
        to_server.send(packet.into(), Delivery::Reliable);
        server.run_until(now);
    }
    client.press_button(0);
    client.press_escape();
}

/// What each end says while a scene plays: whole frames to a local client, and deltas to a remote one.
fn seeds() -> Seeds {
    let mut seeds = Vec::new();
    for timeline in seeds::files(&[".scene.json"]).iter().map(|text| read(text)) {
        for start in [0, 2, 4, 8].map(|seconds| Time::from_millis(seconds * 1000)) {
            seeds.extend(traffic(&timeline, start, 6, Server::accept_remote));
            seeds.extend(traffic(&timeline, start, 1, Server::accept));
        }
    }
    seeds
}

fn traffic(
    timeline: &Arc<Timeline>,
    start: Time,
    steps: u32,
    accept: fn(&mut Server, Box<dyn Transport>),
) -> [Vec<u8>; 2] {
    let ((mut client, mut to_client), (mut server, mut to_server)) =
        (client(), server(timeline.clone(), accept));
    let (mut up, mut down) = (Vec::new(), Vec::new());
    let relay = |from: &mut MemoryTransport, to: &mut MemoryTransport, log: &mut Seeds| {
        while let Some(packet) = from.receive() {
            log.push(packet.clone());
            to.send(packet, Delivery::Reliable);
        }
    };
    let commands = [Command::Open("menu".into()), Command::Chat("a".into()), Command::Select(vec![1])];
    for now in (0..steps).map(|step| start + STEP * step) {
        relay(&mut to_client, &mut to_server, &mut up);
        server.run_until(now);
        relay(&mut to_server, &mut to_client, &mut down);
        client.poll_at(now);
        if now == start + STEP * 4 {
            commands.iter().for_each(|command| client.send(command.clone()));
        }
    }
    [up, down].map(|packets| harness::joined(&packets))
}
