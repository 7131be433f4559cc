use crate::{Run, assert_near, said};
use scene::{Command, EventKind, Vec2};

#[test]
fn the_gameplay_camera() {
    let camera = Run::new("", "").at(0.0).camera;
    assert_near(camera.eye, [0.0, -922.67, 1367.91], 0.01);
    assert_near(camera.up, [0.0, 0.829, 0.559], 0.001);
    assert_near(camera.rotation(), [-0.292, 0.0, 0.0, 0.956], 0.001);
    assert_eq!((camera.fov, camera.vertical_fov), (70.0, 35.0));
}

/// The figures are from a capture of the game, patch 1.29.2, whose base height was 454.1.
#[test]
fn the_eye_stands_where_the_game_puts_it() {
    let body = "call SetCameraPosition(-4909.3, 2474.5);call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 3348.6, 0)
        call SetCameraField(CAMERA_FIELD_ANGLE_OF_ATTACK, Rad2Deg(0.084), 0)
        call SetCameraField(CAMERA_FIELD_ROTATION, Rad2Deg(2.916), 0);call SetCameraField(CAMERA_FIELD_ZOFFSET, 831.507, 0)";
    assert_near(Run::new("", body).at(0.0).camera.eye, [-1656.662, 1729.546, 551.303], 1.5);
}

#[test]
fn each_field_moves_on_its_own_clock() {
    let body =
        "call PanCameraToTimed(1000, -400, 4);call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 650, 2)
        call TriggerSleepAction(1);call SetCameraField(CAMERA_FIELD_FIELD_OF_VIEW, 50, 4)";
    let mut run = Run::new("", body);
    for (time, target, distance, fov) in
        [(1.0, 250.0, 1150.0, 70.0), (3.0, 750.0, 650.0, 60.0), (9.0, 1000.0, 650.0, 50.0)]
    {
        let camera = run.at(time).camera;
        assert_near([camera.target.x, camera.distance(), camera.fov], [target, distance, fov], 0.01);
    }
}

#[test]
fn angles_take_the_shorter_arc_and_read_back_in_radians() {
    let body =
        "call SetCameraField(CAMERA_FIELD_ROTATION, 350, 0);call SetCameraField(CAMERA_FIELD_ROTATION, 30, 4)
        call TriggerSleepAction(2);call Say(R2S(GetCameraField(CAMERA_FIELD_ROTATION)))";
    assert_eq!(said("", body), "0.175@2000");
}

#[test]
fn a_reset_and_a_quick_position_leave_the_target_alone() {
    let body = "call SetCameraPosition(300, 200);call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 500, 0)
        call SetCameraQuickPosition(-900, 0);call ResetToGameCamera(0)";
    let mut run = Run::new("", body);
    assert_near(run.at(1.0).camera.eye, [300.0, 200.0 - 922.67, 1367.91], 0.01);
    run.send(1.0, 0, Command::QuickCamera);
    assert_eq!(run.at(1.0).camera.target.x, -900.0);
}

#[test]
fn the_player_scrolls_only_with_control_and_within_bounds() {
    let body =
        "call SetCameraBounds(-100, -100, 100, 100, -100, 100, 100, -100);call EnableUserControl(false)
        call TriggerSleepAction(2);call EnableUserControl(true)";
    let mut run = Run::new("", body);
    for (time, expected) in [(1.0, [0.0, 0.0, 0.0]), (3.0, [100.0, 50.0, 0.0])] {
        run.send(time, 0, Command::Camera(Vec2::new(500.0, 50.0)));
        assert_near(run.at(time).camera.target, expected, 0.0);
    }
}

#[test]
fn it_follows_a_unit_until_it_is_panned() {
    let body = r#"local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);call SetCameraTargetController(u, 0, 80, false)
        call IssuePointOrder(u, "move", 4000, 0);call TriggerSleepAction(2);call PanCameraToTimed(0, 0, 1)"#;
    let mut run = Run::new("", body);
    let frame = run.at(1.51);
    assert_near(frame.camera.target, [frame.actors[0].position.x, 80.0, 0.0], 0.001);
    assert_near(run.at(5.0).camera.target, [0.0; 3], 0.0);
}

#[test]
fn jumps_at_one_instant_are_one_cut_named_after_its_setup() {
    let body = "call CameraSetupSetDestPosition(gg_cam_Gate, 2000, 0, 0);call TriggerSleepAction(1)
        call CameraSetupApplyForceDuration(gg_cam_Gate, true, 0);call SetCameraField(CAMERA_FIELD_ZOFFSET, 300, 0)
        call TriggerSleepAction(1);call PanCameraToTimed(0, 0, 3)";
    let mut run = Run::new("globals;camerasetup gg_cam_Gate = CreateCameraSetup();endglobals", body);
    run.at(9.0);
    let [event] = &run.events[..] else { panic!("{:?}", run.events) };
    let EventKind::Cut { name, target, .. } = &event.kind else { panic!("{event:?}") };
    assert_eq!(
        (event.time.seconds(), name.as_deref(), target.to_array()),
        (1.0, Some("Gate"), [2000.0, 0.0, 300.0])
    );
}

#[test]
fn every_writer_of_the_target_is_clamped() {
    let bounds = "local camerasetup far = CreateCameraSetup();call CameraSetupSetDestPosition(far, 900, 0, 0)
        call SetCameraBounds(-100, -100, 100, 100, -100, 100, 100, -100)";
    for writer in [
        "SetCameraPosition(900, 0)",
        "PanCameraTo(900, 0)",
        "PanCameraToTimed(900, 0, 1)",
        "CameraSetupApplyForceDuration(far, true, 1)",
        "SetCameraTargetController(CreateUnit(Player(0), 'hfoo', 900, 0, 0), 0, 0, false)",
    ] {
        let frame = Run::new("", &format!("{bounds};call {writer}")).at(2.0);
        assert_eq!(
            (frame.camera.target.x, frame.camera_bounds),
            (100.0, Some([Vec2::splat(-100.0), Vec2::splat(100.0)])),
            "{writer}"
        );
    }
}

/// The ground spans 8192 each way. Borders are stored left, right, bottom, top, and margins asked for
/// left, right, top, bottom.
#[test]
fn margins_are_the_gaps_between_the_playable_area_and_the_maps_own_bounds() {
    let body = r#"call SetCameraBounds(0, 0, 0, 0, 0, 0, 0, 0);call Say(R2S(GetCameraMargin(0)) + " " + R2S(GetCameraMargin(1)) + " " + R2S(GetCameraMargin(2)) + " " + R2S(GetCameraMargin(3)))"#;
    let mut map = crate::map("", body);
    let [left, right, bottom, top] =
        [-8192.0 + 128.0 + 10.0, 8192.0 - 256.0 - 20.0, -8192.0 + 384.0 + 40.0, 8192.0 - 512.0 - 30.0];
    let camera_bounds = [left, bottom, right, top, left, top, right, bottom];
    map.info = Some(warcraft_files::Info { borders: [1, 2, 3, 4], camera_bounds, ..Default::default() });
    assert_eq!(Run::with(map, |_| {}).said(), "10.000 20.000 30.000 40.000@0");
}

#[test]
fn the_bounds_start_as_the_headers_and_the_getters_read_the_present_ones() {
    let corner = ["MinX", "MinY", "MaxX", "MaxY"].map(|name| format!("I2S(R2I(GetCameraBound{name}()))"));
    let tell = format!("call Say({});", corner.join(r#" + "," + "#));
    let mut map = crate::map("", &format!("{tell}call SetCameraBounds(-1, -2, 3, 4, -1, 4, 3, -2);{tell}"));
    let camera_bounds = [-10.0, -20.0, 30.0, 40.0, -10.0, 40.0, 30.0, -20.0];
    map.info = Some(warcraft_files::Info { camera_bounds, ..Default::default() });
    assert_eq!(Run::with(map, |_| {}).said(), "-10,-20,30,40@0 -1,-2,3,4@0");
}
