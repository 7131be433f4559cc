//! A frame between two snapshots.

use scene::{Actor, Camera, Effect, Frame, Vec3, Vec4};

/// An actor that moves more than this many times its height between snapshots was put there.
const LONGEST_STRIDE: f32 = 5.0;

/// What moves smoothly is `share` of the way along; all else is as in `to`.
pub(super) fn blend(from: &Frame, to: &Frame, share: f32) -> Frame {
    let mut frame = to.clone();
    frame.time = from.time + (to.time - from.time).mul_f64(share.into());
    frame.camera = camera(&from.camera, &to.camera, share);
    frame.bars.top = mix(from.bars.top, to.bars.top, share);
    frame.bars.bottom = mix(from.bars.bottom, to.bars.bottom, share);
    if let (Some(earlier), Some(filter)) = (&from.filter, &mut frame.filter)
        && (earlier.blend, earlier.mask) == (filter.blend, filter.mask)
    {
        filter.color = Vec4::from(earlier.color).lerp(filter.color.into(), share).into();
    }
    for actor in &mut frame.actors {
        if let Ok(index) = from.actors.binary_search_by_key(&actor.id, |earlier| earlier.id) {
            move_back(actor, &from.actors[index], share);
        }
    }
    let early = (to.time - frame.time).as_secs_f32();
    for sound in frame.audio.sounds.iter_mut().chain(&mut frame.audio.music) {
        sound.seconds -= (to.time - frame.time).as_secs_f64() * f64::from(sound.pitch);
    }
    move_dressing_back(&mut frame, from, share, early);
    frame
}

/// The frame is `early` seconds before the later snapshot.
fn move_dressing_back(frame: &mut Frame, from: &Frame, share: f32, early: f32) {
    let id = |effect: &Effect| effect.model.as_ref().map(|model| model.id);
    for effect in &mut frame.effects {
        effect.age = (effect.age - early).max(0.0);
        let earlier = from.effects.binary_search_by_key(&id(effect), id).ok().map(|at| &from.effects[at]);
        let Some(model) = &mut effect.model else { continue };
        match earlier.and_then(|earlier| Some((earlier.position, earlier.model.as_ref()?))) {
            Some((position, before)) if before.animation_time <= model.animation_time => {
                effect.position = position.lerp(effect.position, share);
                model.animation_time = mix(before.animation_time, model.animation_time, share);
            }
            _ => model.animation_time = (model.animation_time - early).max(0.0),
        }
    }
    for bolt in &mut frame.bolts {
        if let Ok(index) = from.bolts.binary_search_by_key(&bolt.id, |earlier| earlier.id) {
            bolt.ends = [0, 1].map(|end| from.bolts[index].ends[end].lerp(bolt.ends[end], share));
        }
    }
    for tag in &mut frame.text_tags {
        let earlier = from.text_tags.binary_search_by_key(&tag.id, |earlier| earlier.id).ok();
        if let Some(earlier) = earlier.map(|index| &from.text_tags[index]).filter(|it| it.text == tag.text) {
            tag.position = earlier.position.lerp(tag.position, share);
            tag.drift = earlier.drift.lerp(tag.drift, share);
            tag.color = Vec4::from(earlier.color).lerp(tag.color.into(), share).into();
        }
    }
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The eye swings around the target, and does not cut the corner.
fn camera(from: &Camera, to: &Camera, share: f32) -> Camera {
    let mut camera = *to;
    if from != to {
        let to_world = from.rotation().slerp(to.rotation(), share).inverse();
        camera.target = from.target.lerp(to.target, share);
        camera.eye = camera.target + to_world * Vec3::Z * mix(from.distance(), to.distance(), share);
        camera.up = to_world * Vec3::Y;
        camera.fov = mix(from.fov, to.fov, share);
        camera.vertical_fov = mix(from.vertical_fov, to.vertical_fov, share);
        camera.band = [0, 1].map(|edge| mix(from.band[edge], to.band[edge], share));
    }
    camera
}

fn move_back(actor: &mut Actor, earlier: &Actor, share: f32) {
    if earlier.position.distance(actor.position) > actor.height.max(1.0) * LONGEST_STRIDE {
        return;
    }
    actor.position = earlier.position.lerp(actor.position, share);
    let turn = (actor.facing - earlier.facing + 180.0).rem_euclid(360.0) - 180.0;
    actor.facing = (earlier.facing + turn * share).rem_euclid(360.0);
    if actor.animation == earlier.animation && actor.animation_time >= earlier.animation_time {
        actor.animation_time = mix(earlier.animation_time, actor.animation_time, share);
    }
    if let (Some(pose), Some(before)) = (&mut actor.pose, &earlier.pose)
        && pose.model == before.model
    {
        for (bone, before) in pose.bones.iter_mut().zip(&before.bones) {
            bone.matrix3 = before.matrix3 * (1.0 - share) + bone.matrix3 * share;
            bone.translation = before.translation.lerp(bone.translation, share);
        }
    }
}
