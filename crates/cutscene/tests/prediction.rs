//! A client moves its camera before the server has heard of it.

mod hosting;

use cutscene::{Client, Command, MemoryTransport, Player, Role, Server, Time, Vec2, Vec3};
use hosting::mock::Mock;

fn local() -> (Server, Client) {
    let (mut server, (near, far)) = (Server::new(Box::new(Mock::new())), MemoryTransport::pair());
    server.accept(Box::new(far));
    let mut client = Client::join(Box::new(near), Player(0), Role::Player);
    server.run_until(Time::ZERO);
    client.poll();
    (server, client)
}

#[test]
fn the_camera_is_predicted_within_its_bounds_and_again_when_they_shrink() {
    let (mut server, mut client) = local();
    assert_eq!(client.frame().unwrap().camera_bounds, server.scene().frame(Player(0)).camera_bounds);
    client.send(Command::Chat("shrink".into()));
    server.run_until(Time::ZERO);
    client.move_camera(Vec2::new(5000.0, 20.0));
    let camera = client.frame().unwrap().camera;
    assert_eq!((camera.target, camera.eye), (Vec3::new(1000.0, 20.0, 0.0), Vec3::new(1000.0, -30.0, 50.0)));
    client.poll();
    assert_eq!(client.frame().unwrap().camera.target, Vec3::new(100.0, 20.0, 0.0));
}

#[test]
fn a_prediction_gives_way_once_the_server_has_caught_up() {
    let (mut server, mut client) = local();
    client.move_camera(Vec2::splat(20.0));
    client.send(Command::Chat("cut".into()));
    server.run_until(Time::ZERO);
    client.poll();
    assert_eq!(client.frame().unwrap().camera.target.x, 900.0);
}

#[test]
fn a_prediction_gives_way_when_control_is_taken() {
    let (mut server, mut client) = local();
    client.send(Command::Chat("film".into()));
    server.run_until(Time::ZERO);
    client.move_camera(Vec2::splat(20.0));
    client.poll();
    client.move_camera(Vec2::splat(30.0));
    assert_eq!(client.frame().unwrap().camera.target, Vec3::ZERO);
}
