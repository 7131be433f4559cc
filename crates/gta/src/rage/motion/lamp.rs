//! A light's animation as a lamp.

use super::reel::Reel;
use super::value::Values;
use super::{Take, jumps};
use glam::Vec3;
use gta_files::motion::kind;
use scene::{LampTrack, Time};

/// Nothing if the animation gives it no place.
pub fn lamp(name: &str, take: &Take) -> Option<LampTrack> {
    let animation = take.animation;
    let position = Values::<Vec3>::of_bone(animation, kind::BONE_POSITION, 0)
        .or_else(|| Values::of(animation, kind::MOVER_POSITION))?;
    let direction = Values::<Vec3>::of(animation, kind::IV_LIGHT_DIRECTION);
    let mut reel = Reel::new(take, Time::NEVER);
    reel.heed(Some(position), jumps::TRAVEL);
    reel.heed(direction, jumps::BODY_TURN);

    let (turn, place) = take.stage();
    let mut lamp = LampTrack::default();
    (lamp.name, lamp.span) = (name.into(), take.span.clone());
    reel.key(&mut lamp.position, reel.spots().map(|spot| place + turn * reel.read(position, spot)));
    if let Some(direction) = direction {
        reel.key(&mut lamp.direction, reel.spots().map(|spot| turn * reel.read(direction, spot)));
    }
    reel.copy(&mut lamp.color, Values::of(animation, kind::IV_LIGHT_COLOR), Vec3::ONE);
    reel.copy(&mut lamp.intensity, Values::of(animation, kind::IV_LIGHT_INTENSITY), 1.0);
    reel.copy(&mut lamp.radius, Values::of(animation, kind::IV_LIGHT_RADIUS), 0.0);
    reel.copy(&mut lamp.cone, Values::of(animation, kind::IV_LIGHT_CONE), 0.0);
    Some(lamp)
}
