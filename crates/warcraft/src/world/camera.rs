//! The local player's camera. Its state is a set of moves, so a view is a function of time.

use super::camera_motion::{Noise, Smoothing};
use super::model_camera::ModelCamera;
use super::{Tracked, World};
use crate::ground::Area;
use crate::handle as h;
use crate::tween::{Tween, shorter_arc};
use glam::{Quat, Vec2, Vec3};
use scene::{EventKind, Source, Time};
use std::time::Duration;

/// The script's `CAMERA_FIELD_` constants.
pub mod field {
    pub const DISTANCE: usize = 0;
    pub const FAR: usize = 1;
    pub const ANGLE_OF_ATTACK: usize = 2;
    pub const FIELD_OF_VIEW: usize = 3;
    pub const ROLL: usize = 4;
    pub const ROTATION: usize = 5;
    pub const Z_OFFSET: usize = 6;
    pub const NEAR: usize = 7;
    pub const LOCAL_PITCH: usize = 8;
    pub const LOCAL_YAW: usize = 9;
    pub const LOCAL_ROLL: usize = 10;
    pub const COUNT: usize = 11;

    pub const DEFAULTS: [f32; COUNT] = [1650.0, 5000.0, 304.0, 70.0, 0.0, 90.0, 0.0, 100.0, 0.0, 0.0, 0.0];

    /// Whether it goes round, and so moves by the shorter arc.
    pub fn is_direction(field: usize) -> bool {
        matches!(field, ANGLE_OF_ATTACK | ROLL | ROTATION | LOCAL_PITCH | LOCAL_YAW | LOCAL_ROLL)
    }
}

/// The part of the screen's height between the console and the top bar.
const BAND: [f32; 2] = [0.22, 0.98];
/// Keeps a view's arithmetic finite.
pub const FARTHEST: f32 = 1e6;
/// A jump is a cut if it moves the eye or the target this far, or is to a named shot.
const CUT_DISTANCE: f32 = 100.0;
/// Jumps that follow each other faster than this are a script's way of moving the camera.
const CUT_GAP: Duration = Duration::from_millis(100);

/// A stored shot: each value with the time that moving to it takes.
#[derive(Clone, Copy)]
pub struct Setup {
    pub fields: [(f32, Duration); field::COUNT],
    pub target: (Vec2, Duration),
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { fields: field::DEFAULTS.map(|value| (value, Duration::ZERO)), target: Default::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Follow {
    pub unit: h::Unit,
    pub offset: Vec2,
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    MovesWithIt,
    TurnsWithIt,
    /// The eye stays at this point.
    WatchesFrom(Vec3),
}

#[derive(Clone)]
pub struct Camera {
    fields: [Tween<f32>; field::COUNT],
    target: [Tween<f32>; 2],
    /// A point that the target swings about, and the angle in radians.
    swing: Option<(Vec2, Tween<f32>)>,
    pub eye_noise: Noise,
    pub target_noise: Noise,
    pub(super) smoothing: Smoothing,
    pub follow: Tracked<Option<Follow>>,
    pub(super) model: Option<ModelCamera>,
    pub bounds: Area,
    pub quick_position: Option<Vec2>,
    jump: Option<Jump>,
    last_jump: Option<(Time, h::CameraSetup)>,
}

/// Changes at one instant that may add up to a cut.
#[derive(Clone)]
struct Jump {
    before: scene::Camera,
    setup: h::CameraSetup,
    source: Option<Source>,
}

impl Camera {
    pub fn new(bounds: Area) -> Camera {
        Camera {
            fields: field::DEFAULTS.map(Tween::still),
            target: [Tween::still(0.0); 2],
            swing: None,
            eye_noise: Noise::default(),
            target_noise: Noise::default(),
            smoothing: Smoothing::default(),
            follow: Tracked::default(),
            model: None,
            bounds,
            quick_position: None,
            jump: None,
            last_jump: None,
        }
    }

    pub fn move_field(&mut self, index: usize, value: f32, now: Time, length: Duration) {
        let Some(tween) = self.fields.get_mut(index) else { return };
        let to = value.clamp(-FARTHEST, FARTHEST);
        let from = tween.at(now);
        let from = if field::is_direction(index) { to - shorter_arc(from, to) } else { from };
        *tween = Tween::new(from, to, now, length);
    }

    pub fn pan(&mut self, to: Vec2, now: Time, length: Duration) {
        self.pan_axes(to, now, [length; 2]);
    }

    pub fn pan_axes(&mut self, to: Vec2, now: Time, lengths: [Duration; 2]) {
        let to = self.bounds.clamp(to).clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
        self.stop_target(now);
        for axis in 0..2 {
            self.target[axis].head_for(to[axis], now, lengths[axis]);
        }
    }

    /// Turns the target and the rotation about a point, by however many turns.
    pub fn swing(&mut self, about: Vec2, radians: f32, now: Time, length: Duration) {
        let radians = radians.clamp(-FARTHEST, FARTHEST);
        self.stop_target(now);
        let about = about.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
        self.swing = Some((about, Tween::new(0.0, radians, now, length)));
        let from = self.fields[field::ROTATION].at(now).rem_euclid(360.0);
        self.fields[field::ROTATION] = Tween::new(from, from + radians.to_degrees(), now, length);
    }

    /// Eases the fields' moves, and the target's too if `pan`.
    pub fn ease(&mut self, pan: bool, spans: [Duration; 2]) {
        let target = self.target.iter_mut().filter(|_| pan);
        self.fields.iter_mut().chain(target).for_each(|tween| tween.ease(spans));
    }

    pub fn arrive(&mut self) {
        self.stop(Time::NEVER);
    }

    pub fn stop(&mut self, now: Time) {
        self.stop_target(now);
        self.fields = self.fields.map(|tween| Tween::still(tween.at(now)));
    }

    fn stop_target(&mut self, now: Time) {
        (self.target, self.swing) = (self.target_at(now).to_array().map(Tween::still), None);
    }

    fn target_at(&self, time: Time) -> Vec2 {
        let target = Vec2::from(self.target.map(|axis| axis.at(time)));
        self.swing.map_or(target, |(about, angle)| {
            self.bounds.clamp(about + Vec2::from_angle(angle.at(time)).rotate(target - about))
        })
    }
}

impl World {
    pub fn camera_field(&self, index: usize) -> f32 {
        let own = || self.camera.fields.get(index).map_or(0.0, |tween| tween.at(self.now));
        self.controlled_field(index, self.camera_target()).unwrap_or_else(own)
    }

    /// The value of a field that a followed unit decides, with the target at a point.
    fn controlled_field(&self, index: usize, target: Vec2) -> Option<f32> {
        let follow = self.camera.follow.value?;
        match follow.manner {
            Manner::TurnsWithIt if index == field::ROTATION => {
                Some(self.units.get(follow.unit)?.pose(self.now).1)
            }
            Manner::WatchesFrom(eye) => {
                let height = self.feet(follow.unit)?.z;
                let sight = target.extend(height) - eye;
                match index {
                    field::DISTANCE => Some(sight.length()),
                    field::ROTATION => Some(libm::atan2f(sight.y, sight.x).to_degrees()),
                    field::ANGLE_OF_ATTACK => {
                        Some(libm::atan2f(sight.z, sight.truncate().length()).to_degrees())
                    }
                    field::Z_OFFSET => Some(height - self.level.ground.camera_base(target)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn camera_target(&self) -> Vec2 {
        self.camera_target_at(self.now)
    }

    /// It holds from now until the next wake.
    pub(super) fn camera_target_at(&self, time: Time) -> Vec2 {
        let followed = self
            .camera
            .follow
            .value
            .and_then(|follow| Some(self.units.get(follow.unit)?.pose(time).0 + follow.offset));
        self.camera.bounds.clamp(followed.unwrap_or_else(|| self.camera.target_at(time)))
    }

    /// Leaves the camera where following has brought it.
    pub fn release_camera(&mut self) {
        self.camera.model = None;
        if self.camera.follow.value.is_some() {
            let target = self.camera_target();
            self.camera.pan(target, self.now, Duration::ZERO);
            for index in 0..field::COUNT {
                if let Some(value) = self.controlled_field(index, target) {
                    self.camera.move_field(index, value, self.now, Duration::ZERO);
                }
            }
        }
        self.camera.follow = Tracked::default();
    }

    /// As the script has it, with no noise or smoothing.
    pub fn view(&self) -> scene::Camera {
        self.view_of(self.camera_target())
    }

    pub(super) fn view_of(&self, ground: Vec2) -> scene::Camera {
        if let Some(mut view) = self.model_view() {
            view.band = BAND;
            return view;
        }
        let value =
            |index| self.controlled_field(index, ground).unwrap_or(self.camera.fields[index].at(self.now));
        let angle = |index| value(index).to_radians();
        let target = ground.extend(self.level.ground.camera_base(ground) + value(field::Z_OFFSET));
        // Unturned, the camera looks along +X with +Z up.
        let turned = |yaw: f32, pitch: f32, roll: f32| {
            Quat::from_rotation_z(yaw) * Quat::from_rotation_y(-pitch) * Quat::from_rotation_x(roll)
        };
        let orbit = turned(angle(field::ROTATION), angle(field::ANGLE_OF_ATTACK), angle(field::ROLL));
        let local = turned(angle(field::LOCAL_YAW), angle(field::LOCAL_PITCH), angle(field::LOCAL_ROLL));
        let distance = value(field::DISTANCE).max(1.0);

        let mut view = scene::Camera::default();
        view.eye = target - orbit * Vec3::X * distance;
        view.target =
            if local == Quat::IDENTITY { target } else { view.eye + orbit * local * Vec3::X * distance };
        view.up = orbit * local * Vec3::Z;
        view.fov = value(field::FIELD_OF_VIEW);
        view.vertical_fov = (view.fov / 2.0).clamp(1.0, 150.0);
        view.band = BAND;
        // Stand-ins are bulkier than models, so a close shot must not cut into them.
        view.near = value(field::NEAR).min(distance / 8.0).max(4.0);
        view.far = value(field::FAR).max(view.near + 100.0);
        view
    }

    /// Call before a move of the script's, with the shortest time that any part of it takes.
    pub fn before_camera_move(&mut self, length: Duration, setup: h::CameraSetup) {
        if length.is_zero() {
            let earlier = self.camera.jump.take();
            self.camera.jump = Some(match earlier {
                Some(jump) if setup.0 == 0 => jump,
                Some(jump) => Jump { setup, source: self.source(), ..jump },
                None => Jump { before: self.view(), setup, source: self.source() },
            });
        }
        self.camera.model = None;
    }

    pub(super) fn announce_cut(&mut self) {
        let Some(Jump { before, setup, source }) = self.camera.jump.take() else { return };
        let last = self.camera.last_jump.replace((self.now, setup));
        if last.is_some_and(|(time, last)| last == setup && time < self.now && self.now - time <= CUT_GAP) {
            return;
        }
        let view = self.view();
        let moved = before.eye.distance(view.eye).max(before.target.distance(view.target));
        if moved >= CUT_DISTANCE || (setup.0 != 0 && moved >= 1.0) {
            let name = self.name_of(setup.0, "camerasetup", "gg_cam_");
            let name = name.or_else(|| self.dressing.setup_labels.get(&setup).cloned());
            self.catch_camera_up();
            self.emit_from(EventKind::Cut { name, eye: view.eye, target: view.target }, source);
        }
    }

    /// The name of a global that holds a handle; the editor's own come first, and lose their prefix.
    pub fn name_of(&self, handle: u32, type_name: &str, editor_prefix: &str) -> Option<String> {
        let own = self.machine.program().globals().iter().filter(|global| {
            self.level.script.is_own(global.location)
                && handle != 0
                && self.machine.global(global) == handle
                && global.type_name == type_name
        });
        let in_lua = self.lua_names(handle);
        let names = own.map(|global| &global.name).chain(&in_lua);
        let name = names.min_by_key(|name| !name.starts_with(editor_prefix))?;
        Some(name.strip_prefix(editor_prefix).unwrap_or(name).to_owned())
    }
}
