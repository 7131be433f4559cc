use crate::binding::natives;
use crate::ground::Area;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::camera::{FARTHEST, Follow, Manner, Setup, field};
use crate::world::camera_motion::Noise;
use crate::world::dressing::short;
use glam::Vec2;
use std::time::Duration;

natives! {
    SetCameraPosition SetCameraQuickPosition PanCameraTo PanCameraToWithZ PanCameraToTimed
    PanCameraToTimedWithZ SetCameraField AdjustCameraField StopCamera ResetToGameCamera
    SetCameraTargetController CreateCameraSetup CameraSetupSetField CameraSetupGetField
    CameraSetupSetDestPosition CameraSetupGetDestPositionX CameraSetupGetDestPositionY
    CameraSetupGetDestPositionLoc CameraSetupApply CameraSetupApplyWithZ CameraSetupApplyForceDuration
    CameraSetupApplyForceDurationWithZ BlzCameraSetupApplyForceDurationSmooth SetCameraBounds
    GetCameraMargin GetCameraBoundMinX GetCameraBoundMinY GetCameraBoundMaxX GetCameraBoundMaxY
    GetCameraField GetCameraTargetPositionX GetCameraTargetPositionY GetCameraTargetPositionZ
    GetCameraTargetPositionLoc GetCameraEyePositionX GetCameraEyePositionY GetCameraEyePositionZ
    GetCameraEyePositionLoc SetCameraOrientController SetCameraRotateMode CameraSetTargetNoise
    CameraSetSourceNoise CameraSetTargetNoiseEx CameraSetSourceNoiseEx CameraSetSmoothingFactor
    BlzCameraSetupSetLabel BlzCameraSetupGetLabel SetCinematicCamera
}

/// Of an untimed pan, in units a second along each axis.
const SCROLL_RATE: f32 = 3000.0;
const NO_SETUP: h::CameraSetup = h::CameraSetup(0);
const Z_OFFSET: h::CameraField = h::CameraField(field::Z_OFFSET as u32);

fn SetCameraPosition(world: &mut World, x: f32, y: f32) {
    PanCameraToTimed(world, x, y, 0.0);
}

fn SetCinematicCamera(world: &mut World, model: String) {
    world.start_model_camera(short(&model));
}

fn SetCameraQuickPosition(world: &mut World, x: f32, y: f32) {
    world.camera.quick_position = Some(Vec2::new(x, y));
}

fn PanCameraTo(world: &mut World, x: f32, y: f32) {
    let lengths = scroll_times(world, Vec2::new(x, y)).map(|seconds| world.camera_span(seconds));
    world.release_camera();
    world.camera.pan_axes(Vec2::new(x, y), world.now, lengths);
}

fn PanCameraToWithZ(world: &mut World, x: f32, y: f32, z_offset: f32) {
    let [east, north] = scroll_times(world, Vec2::new(x, y));
    SetCameraField(world, Z_OFFSET, z_offset, east.max(north));
    PanCameraTo(world, x, y);
}

fn scroll_times(world: &World, to: Vec2) -> [f32; 2] {
    ((to - world.camera_target()).abs() / SCROLL_RATE).to_array()
}

fn PanCameraToTimed(world: &mut World, x: f32, y: f32, seconds: f32) {
    let length = world.camera_span(seconds);
    world.before_camera_move(length, NO_SETUP);
    world.release_camera();
    world.camera.pan(Vec2::new(x, y), world.now, length);
}

fn PanCameraToTimedWithZ(world: &mut World, x: f32, y: f32, z_offset: f32, seconds: f32) {
    PanCameraToTimed(world, x, y, seconds);
    SetCameraField(world, Z_OFFSET, z_offset, seconds);
}

fn SetCameraField(world: &mut World, which: h::CameraField, value: f32, seconds: f32) {
    let length = world.camera_span(seconds);
    world.before_camera_move(length, NO_SETUP);
    move_field(world, which.0 as usize, value, length);
}

fn move_field(world: &mut World, index: usize, value: f32, length: Duration) {
    if field::is_direction(index) && !length.is_zero() && (value - world.camera_field(index)).abs() > 180.0 {
        world.note_gap("the way round for camera angles over 180° apart (the shorter is taken)");
    }
    world.camera.move_field(index, value, world.now, length);
}

fn AdjustCameraField(world: &mut World, which: h::CameraField, offset: f32, seconds: f32) {
    SetCameraField(world, which, world.camera_field(which.0 as usize) + offset, seconds);
}

fn StopCamera(world: &mut World) {
    world.release_camera();
    world.camera.stop(world.now);
}

fn ResetToGameCamera(world: &mut World, seconds: f32) {
    let length = world.camera_span(seconds);
    world.before_camera_move(length, NO_SETUP);
    world.release_camera();
    (world.camera.eye_noise, world.camera.target_noise) = Default::default();
    for (index, value) in field::DEFAULTS.into_iter().enumerate() {
        world.camera.move_field(index, value, world.now, length);
    }
}

fn SetCameraTargetController(world: &mut World, unit: h::Unit, x: f32, y: f32, turns_with_it: bool) {
    follow(
        world,
        unit,
        Vec2::new(x, y),
        if turns_with_it { Manner::TurnsWithIt } else { Manner::MovesWithIt },
    );
}

fn SetCameraOrientController(world: &mut World, unit: h::Unit, x: f32, y: f32) {
    follow(world, unit, Vec2::new(x, y), Manner::WatchesFrom(world.view().eye));
}

fn follow(world: &mut World, unit: h::Unit, offset: Vec2, manner: Manner) {
    world.before_camera_move(Duration::ZERO, NO_SETUP);
    world.release_camera();
    let offset = offset.map(|part| part.clamp(-FARTHEST, FARTHEST));
    world.camera.follow = world.tracked(world.units.get(unit).map(|_| Follow { unit, offset, manner }));
}

fn SetCameraRotateMode(world: &mut World, x: f32, y: f32, radians: f32, seconds: f32) {
    let length = world.camera_span(seconds);
    world.before_camera_move(length, NO_SETUP);
    world.release_camera();
    world.camera.swing(Vec2::new(x, y), radians, world.now, length);
}

fn CameraSetTargetNoise(world: &mut World, reach: f32, velocity: f32) {
    CameraSetTargetNoiseEx(world, reach, velocity, false);
}

fn CameraSetSourceNoise(world: &mut World, reach: f32, velocity: f32) {
    CameraSetSourceNoiseEx(world, reach, velocity, false);
}

fn CameraSetTargetNoiseEx(world: &mut World, reach: f32, velocity: f32, vertical: bool) {
    world.camera.target_noise = Noise { reach: reach.clamp(-FARTHEST, FARTHEST), velocity, vertical };
}

fn CameraSetSourceNoiseEx(world: &mut World, reach: f32, velocity: f32, vertical: bool) {
    world.camera.eye_noise = Noise { reach: reach.clamp(-FARTHEST, FARTHEST), velocity, vertical };
}

fn CameraSetSmoothingFactor(world: &mut World, factor: f32) {
    world.set_camera_smoothing(factor);
}

fn BlzCameraSetupSetLabel(world: &mut World, setup: h::CameraSetup, label: String) {
    if world.objects.setups.contains_key(&setup) {
        world.dressing.setup_labels.insert(setup, short(&label).into());
    }
}

fn BlzCameraSetupGetLabel(world: &mut World, setup: h::CameraSetup) -> String {
    world.dressing.setup_labels.get(&setup).cloned().unwrap_or_default()
}

fn CreateCameraSetup(world: &mut World) -> h::CameraSetup {
    world.create(|objects| &mut objects.setups, Setup::default())
}

fn CameraSetupSetField(
    world: &mut World,
    setup: h::CameraSetup,
    which: h::CameraField,
    value: f32,
    seconds: f32,
) {
    if let Some(stored) =
        world.objects.setups.get_mut(&setup).and_then(|setup| setup.fields.get_mut(which.0 as usize))
    {
        *stored = (value, span(seconds));
    }
}

fn CameraSetupGetField(world: &mut World, setup: h::CameraSetup, which: h::CameraField) -> f32 {
    world
        .objects
        .setups
        .get(&setup)
        .and_then(|setup| setup.fields.get(which.0 as usize))
        .map_or(0.0, |stored| stored.0)
}

fn CameraSetupSetDestPosition(world: &mut World, setup: h::CameraSetup, x: f32, y: f32, seconds: f32) {
    world.objects.setups.entry(setup).and_modify(|setup| setup.target = (Vec2::new(x, y), span(seconds)));
}

fn destination(world: &World, setup: h::CameraSetup) -> Vec2 {
    world.objects.setups.get(&setup).map_or(Vec2::ZERO, |setup| setup.target.0)
}

fn CameraSetupGetDestPositionX(world: &mut World, setup: h::CameraSetup) -> f32 {
    destination(world, setup).x
}

fn CameraSetupGetDestPositionY(world: &mut World, setup: h::CameraSetup) -> f32 {
    destination(world, setup).y
}

fn CameraSetupGetDestPositionLoc(world: &mut World, setup: h::CameraSetup) -> h::Location {
    world.new_location(destination(world, setup))
}

fn CameraSetupApply(world: &mut World, setup: h::CameraSetup, pan: bool, timed: bool) {
    apply(world, setup, pan, (!timed).then_some(Duration::ZERO), None);
}

fn CameraSetupApplyWithZ(world: &mut World, setup: h::CameraSetup, z_offset: f32) {
    apply(world, setup, true, None, Some(z_offset));
}

fn CameraSetupApplyForceDuration(world: &mut World, setup: h::CameraSetup, pan: bool, seconds: f32) {
    apply(world, setup, pan, Some(span(seconds)), None);
}

fn CameraSetupApplyForceDurationWithZ(world: &mut World, setup: h::CameraSetup, z_offset: f32, seconds: f32) {
    apply(world, setup, true, Some(span(seconds)), Some(z_offset));
}

/// No source gives the curve, or says what the factor does.
fn BlzCameraSetupApplyForceDurationSmooth(
    world: &mut World,
    setup: h::CameraSetup,
    pan: bool,
    seconds: f32,
    ease_in: f32,
    ease_out: f32,
    _factor: f32,
) {
    CameraSetupApplyForceDuration(world, setup, pan, seconds);
    if world.objects.setups.contains_key(&setup) {
        world.camera.ease(pan, [ease_in, ease_out].map(span));
    }
}

/// With no `forced` length, each value takes the one stored with it.
fn apply(
    world: &mut World,
    handle: h::CameraSetup,
    pan: bool,
    forced: Option<Duration>,
    z_offset: Option<f32>,
) {
    let Some(mut setup) = world.objects.setups.get(&handle).copied() else { return };
    if let Some(z_offset) = z_offset {
        setup.fields[field::Z_OFFSET].0 = z_offset;
    }
    let forced = world.hurried.then_some(Duration::ZERO).or(forced);
    let (target, length) = setup.target;
    world.before_camera_move(forced.unwrap_or(length), handle);
    world.release_camera();
    if pan {
        world.camera.pan(target, world.now, forced.unwrap_or(length));
    }
    for (index, (value, length)) in setup.fields.into_iter().enumerate() {
        move_field(world, index, value, forced.unwrap_or(length));
    }
}

/// Callers list the corners in different orders.
fn SetCameraBounds(
    world: &mut World,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    x3: f32,
    y3: f32,
    x4: f32,
    y4: f32,
) {
    world.camera.bounds = Area::around([(x1, y1), (x2, y2), (x3, y3), (x4, y4)].map(Vec2::from));
}

/// The gap between the playable area and the map's own camera bounds: left, right, top, bottom.
fn GetCameraMargin(world: &mut World, side: i32) -> f32 {
    let (playable, bounds) = (world.level.playable, world.level.camera_bounds);
    let (low, high) = (bounds.min - playable.min, playable.max - bounds.max);
    [low.x, high.x, high.y, low.y].get(side as usize).copied().unwrap_or(0.0)
}

fn GetCameraBoundMinX(world: &mut World) -> f32 {
    world.camera.bounds.min.x
}

fn GetCameraBoundMinY(world: &mut World) -> f32 {
    world.camera.bounds.min.y
}

fn GetCameraBoundMaxX(world: &mut World) -> f32 {
    world.camera.bounds.max.x
}

fn GetCameraBoundMaxY(world: &mut World) -> f32 {
    world.camera.bounds.max.y
}

/// Unlike the setters, it gives angles in radians.
fn GetCameraField(world: &mut World, which: h::CameraField) -> f32 {
    let index = which.0 as usize;
    let value = world.camera_field(index);
    if field::is_direction(index) || index == field::FIELD_OF_VIEW {
        value.rem_euclid(360.0).to_radians()
    } else {
        value
    }
}

fn GetCameraTargetPositionX(world: &mut World) -> f32 {
    world.camera_target().x
}

fn GetCameraTargetPositionY(world: &mut World) -> f32 {
    world.camera_target().y
}

fn GetCameraTargetPositionZ(world: &mut World) -> f32 {
    world.view().target.z
}

fn GetCameraTargetPositionLoc(world: &mut World) -> h::Location {
    world.new_location(world.camera_target())
}

fn GetCameraEyePositionX(world: &mut World) -> f32 {
    world.view().eye.x
}

fn GetCameraEyePositionY(world: &mut World) -> f32 {
    world.view().eye.y
}

fn GetCameraEyePositionZ(world: &mut World) -> f32 {
    world.view().eye.z
}

fn GetCameraEyePositionLoc(world: &mut World) -> h::Location {
    world.new_location(world.view().eye.truncate())
}
