use crate::{Run, assert_near, said};
use scene::{EventKind, Player, Scene};

#[test]
fn the_orient_controller_turns_the_eye_where_it_stands_and_counts_as_a_lock() {
    let body = r#"local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);call SetCameraOrientController(u, 0, 0)
        call IssuePointOrder(u, "move", 4000, 0);call TriggerSleepAction(3);call StopCamera()"#;
    let mut run = Run::new("", body);
    let locked = |run: &Run| run.scene.facts(Player(0)).into_iter().find(|it| it.name == "camera locked");
    let frame = run.at(2.0);
    assert_near(frame.camera.target, frame.actors[0].position.to_array(), 0.01);
    assert_near(frame.camera.eye, [0.0, -922.67, 1367.91], 0.1);
    let during = locked(&run).unwrap().value;
    assert_near(run.at(9.0).camera.eye, [0.0, -922.67, 1367.91], 0.1);
    assert_ne!(locked(&run).unwrap().value, during);
}

#[test]
fn rotate_mode_sweeps_whole_turns_about_its_point() {
    let mut run = Run::new("", "call SetCameraPosition(500, 0);call SetCameraRotateMode(0, 0, 4 * bj_PI, 8)");
    for (time, target, eye) in [
        (1.0, [0.0, 500.0, 0.0], [922.67, 500.0, 1367.91]),
        (6.0, [-500.0, 0.0, 0.0], [-500.0, 922.67, 1367.91]),
        (9.0, [500.0, 0.0, 0.0], [500.0, -922.67, 1367.91]),
    ] {
        let camera = run.at(time).camera;
        assert_near(camera.target, target, 0.1);
        assert_near(camera.eye, eye, 0.1);
    }
}

#[test]
fn noise_keeps_within_its_reach_makes_no_cut_and_ends_with_a_reset() {
    let body = "local integer i = 0;call CameraSetTargetNoiseEx(400, 900, true);loop;exitwhen i == 8;set i = i + 1
        call TriggerSleepAction(0.25);call CameraSetSourceNoise(40 * i, 7);call SetCameraPosition(0, 0);endloop
        call ResetToGameCamera(0)";
    let mut run = Run::new("", body);
    let targets: Vec<_> = (1..50).map(|step| run.at(f64::from(step) * 0.037).camera.target).collect();
    assert!(targets.iter().all(|it| it.truncate().length() == 0.0 && it.z.abs() <= 400.0));
    assert!(targets.iter().any(|it| it.z > 200.0) && targets.iter().any(|it| it.z < -200.0));
    assert_eq!(run.at(3.0).camera, Run::new("", "").at(0.0).camera);
    assert_eq!(run.events, []);
}

/// At a steady speed the lag settles where a frame closes what the pan has opened.
#[test]
fn smoothing_lags_behind_a_pan_however_time_is_sliced() {
    let body = "call CameraSetSmoothingFactor(1);call PanCameraToTimed(1200, 0, 2)";
    let (mut whole, mut sliced) = (Run::new("", body), Run::new("", body));
    (0..200).for_each(|step| _ = sliced.at(f64::from(step) * 0.0073));
    let camera = whole.at(1.5).camera;
    assert_eq!(camera, sliced.at(1.5).camera);
    let gap = 900.0 - camera.target.x + 10.0;
    assert_near([gap * (0.8 * gap / 1000.0 + 0.218)], [10.0], 0.1);
    assert_eq!(whole.at(1e3).camera.target.x, 1200.0);
}

#[test]
fn an_eased_move_speeds_up_and_slows_down_evenly() {
    let body = "local camerasetup shot = CreateCameraSetup();call CameraSetupSetDestPosition(shot, 600, 0, 0)
        call BlzCameraSetupApplyForceDurationSmooth(shot, true, 4, 1, 1, 1)";
    let mut run = Run::new("", body);
    assert_near(
        [0.5, 1.0, 2.0, 3.5, 4.0].map(|time| run.at(time).camera.target.x),
        [25.0, 100.0, 300.0, 575.0, 600.0],
        0.01,
    );
}

#[test]
fn a_label_reads_back_and_names_the_cut_to_a_setup_that_no_global_holds() {
    let body = r#"local camerasetup shot = CreateCameraSetup();call CameraSetupSetDestPosition(shot, 600, 0, 0)
        call BlzCameraSetupSetLabel(shot, "Gate");call Say(BlzCameraSetupGetLabel(shot));call CameraSetupApply(shot, true, false)"#;
    assert_eq!(said("", body), "Gate@0");
    let mut run = Run::new("", body);
    run.at(1.0);
    assert!(matches!(&run.events[1].kind, EventKind::Cut { name: Some(name), .. } if name == "Gate"));
}
