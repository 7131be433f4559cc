//! A camera's animation as a path.

use super::reel::Reel;
use super::value::Values;
use super::{Take, jumps};
use glam::{Quat, Vec3};
use gta_files::motion::{Animation, kind};
use scene::{CameraPath, Time};

/// For a camera with no track for it.
pub const USUAL_FOV: f32 = 45.0;
/// A near target would make the view tremble, kilometres from the world's origin and in 32 bits.
pub const TARGET_DISTANCE: f32 = 10.0;
/// For a scene that says nothing about its camera: where a person stands to watch its origin.
pub const BYSTANDER: Vec3 = Vec3::new(0.0, -6.0, 1.7);

/// Whether there is anything to [`film`].
pub fn is_camera(animation: &Animation) -> bool {
    Values::<Vec3>::of(animation, kind::CAMERA_POSITION).is_some()
        || Values::<Quat>::of(animation, kind::CAMERA_ROTATION).is_some()
}

/// Appends a take's eye, target, up and field of view, and gives the times at which it jumps to a new shot.
/// Nothing is blended across those, or from one take into the next. An animation with neither a camera's
/// position nor its rotation adds nothing.
pub fn film(path: &mut CameraPath, take: &Take) -> Vec<Time> {
    let animation = take.animation;
    let position = Values::<Vec3>::of(animation, kind::CAMERA_POSITION);
    let rotation = Values::<Quat>::of(animation, kind::CAMERA_ROTATION);
    let fov =
        [kind::IV_FIELD_OF_VIEW, kind::V_FIELD_OF_VIEW].into_iter().find_map(|it| Values::of(animation, it));
    if position.is_none() && rotation.is_none() {
        return Vec::new();
    }

    let mut reel = Reel::new(take, Time::NEVER);
    reel.heed(position, jumps::TRAVEL);
    reel.heed(rotation, jumps::CAMERA_TURN);
    reel.heed(fov, jumps::ZOOM);
    // GTA V has other uses for this kind of track.
    let is_iv = Values::<f32>::of(animation, kind::V_FIELD_OF_VIEW).is_none();
    if let Some(marks) = Values::<f32>::of(animation, kind::IV_SHOT_END).filter(|_| is_iv) {
        reel.jump_from(
            (1..marks.count())
                .filter(|&next| marks.at(next - 1) > 0.0 && marks.at(next) <= 0.0)
                .map(|next| next - 1),
        );
    }

    let (turn, place) = take.stage();
    let view = |spot| {
        let eye = position.map_or(Vec3::ZERO, |position| reel.read(position, spot));
        (place + turn * eye, rotation.map_or(turn, |rotation| turn * reel.read(rotation, spot)))
    };
    let views: Vec<_> = reel.spots().map(view).collect();
    reel.key(&mut path.eye, views.iter().map(|&(eye, _)| eye));
    reel.key(&mut path.target, views.iter().map(|&(eye, turn)| eye + turn * Vec3::Y * TARGET_DISTANCE));
    reel.key(&mut path.up, views.iter().map(|&(_, turn)| turn * Vec3::Z));
    reel.copy(&mut path.fov, fov, USUAL_FOV);
    path.fov_is_vertical = true;
    reel.landings()
}
