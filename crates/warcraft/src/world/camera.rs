//! The local player's camera. Its state is a set of moves, so a view is a function of time.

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
const FARTHEST: f32 = 1e6;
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
    pub turns_with_it: bool,
}

#[derive(Clone)]
pub struct Camera {
    fields: [Tween<f32>; field::COUNT],
    target: [Tween<f32>; 2],
    pub follow: Tracked<Option<Follow>>,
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
            follow: Tracked::default(),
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
        for axis in 0..2 {
            self.target[axis].head_for(to[axis], now, lengths[axis]);
        }
    }

    pub fn arrive(&mut self) {
        self.stop(Time::NEVER);
    }

    pub fn stop(&mut self, now: Time) {
        for tween in self.fields.iter_mut().chain(&mut self.target) {
            *tween = Tween::still(tween.at(now));
        }
    }
}

impl World {
    pub fn camera_field(&self, index: usize) -> f32 {
        match self.followed() {
            Some((follow, _, facing)) if index == field::ROTATION && follow.turns_with_it => facing,
            _ => self.camera.fields.get(index).map_or(0.0, |tween| tween.at(self.now)),
        }
    }

    pub fn camera_target(&self) -> Vec2 {
        self.camera.bounds.clamp(match self.followed() {
            Some((follow, position, _)) => position + follow.offset,
            None => Vec2::from(self.camera.target.map(|axis| axis.at(self.now))),
        })
    }

    fn followed(&self) -> Option<(Follow, Vec2, f32)> {
        let follow = self.camera.follow.value?;
        let (position, facing) = self.units.get(follow.unit)?.pose(self.now);
        Some((follow, position, facing))
    }

    /// Leaves the camera where following has brought it.
    pub fn release_camera(&mut self) {
        if let Some((follow, _, facing)) = self.followed() {
            self.camera.pan(self.camera_target(), self.now, Duration::ZERO);
            if follow.turns_with_it {
                self.camera.move_field(field::ROTATION, facing, self.now, Duration::ZERO);
            }
        }
        self.camera.follow = Tracked::default();
    }

    pub fn view(&self) -> scene::Camera {
        let value = |index| self.camera_field(index);
        let angle = |index| value(index).to_radians();
        let ground = self.camera_target();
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
            self.emit_from(EventKind::Cut { name, eye: view.eye, target: view.target }, source);
        }
    }

    /// The name of a global that holds a handle; the editor's own come first, and lose their prefix.
    pub fn name_of(&self, handle: u32, type_name: &str, editor_prefix: &str) -> Option<String> {
        let own = self.machine.program().globals().iter().filter(|global| {
            global.location.source >= self.level.script.first_own_source
                && handle != 0
                && self.machine.global(global) == handle
                && global.type_name == type_name
        });
        let name = &own.min_by_key(|global| !global.name.starts_with(editor_prefix))?.name;
        Some(name.strip_prefix(editor_prefix).unwrap_or(name).to_owned())
    }
}
