//! The view: each section's camera clip, and where there is none the pose of each cut.

use super::clips::Clips;
use super::script::{Script, Step};
use crate::faults::{Report, fault, located};
use crate::numbers;
use crate::rage::motion::{self, BYSTANDER, TARGET_DISTANCE, Take, USUAL_FOV};
use glam::{Affine3A, Quat, Vec3};
use gta_files::cut_v::{Object, Role, action};
use gta_files::ycd::Clip;
use scene::{Blendable, CameraPath, Curve, Ease, Key, Severity, Time};
use std::ops::Range;

pub fn path(script: &Script, clips: &Clips, report: &mut Report) -> CameraPath {
    let cuts: Vec<_> = script.steps_of(&[action::CAMERA_CUT]).filter(|cut| cut.time <= script.end).collect();
    let first_camera = script.cut.objects.iter().find(|object| is_camera(object));
    let mut path = CameraPath::default();
    path.fov_is_vertical = true;
    let mut jumps = vec![Time::ZERO];
    for (index, section) in clips.sections.iter().enumerate() {
        let any_clip = any_camera_clip(clips, index);
        let shots = shots(&cuts, &section.span);
        // Cuts within one clip leave it in one piece.
        let clip_of = |(_, cut): &(Range<Time>, Option<&Step>)| {
            let camera = cut.and_then(camera_of).or(first_camera);
            camera.and_then(|camera| clips.of(camera, index)).or(any_clip)
        };
        for run in
            shots.chunk_by(|a, b| clip_of(a).map(std::ptr::from_ref) == clip_of(b).map(std::ptr::from_ref))
        {
            let span = run[0].0.start..run[run.len() - 1].0.end;
            let mut takes = clip_of(&run[0]).map_or_else(Vec::new, |clip| clips.takes(clip, index, &span));
            takes.retain(|take| motion::is_camera(take.animation));
            takes.dedup_by_key(|take| take.span.start);
            jumps.extend(takes.iter().flat_map(|take: &Take| motion::film(&mut path, take)));
            if !takes.is_empty() {
                continue;
            }
            for (span, cut) in run {
                let Some(cut) = cut.filter(|cut| cut.time == span.start || path.eye.is_empty()) else {
                    continue;
                };
                pose(&mut path, span.start, cut, clips.origins.at(cut.time));
            }
            if section.dictionary.is_some() && first_camera.is_some_and(|camera| camera.clip_base != 0) {
                let message =
                    format!("{}.ycd has no clip for the camera, so each shot is held", section.name);
                let advice = "add the clip, or correct the camera's AnimStreamingBase";
                let mut finding = fault("missing-animation", Severity::Warning, "camera", message, advice);
                finding.time = Some(span.start);
                report.note(located(finding, script.file, 0));
            }
        }
    }
    if path.eye.is_empty() {
        stand(&mut path, Time::ZERO, clips.origins.at(Time::ZERO) * Affine3A::from_translation(BYSTANDER));
    }
    if path.fov.is_empty() {
        path.fov = Curve::constant(USUAL_FOV);
    }
    path.cuts = if cuts.is_empty() { jumps } else { cuts.iter().map(|cut| cut.time).collect() };
    path.cuts.dedup();
    draw_distances(script, first_camera, &mut path);
    path
}

fn is_camera(object: &Object) -> bool {
    matches!(object.role, Role::Camera { .. })
}

fn camera_of<'a>(step: &Step<'a>) -> Option<&'a Object> {
    step.subjects.iter().copied().find(|object| is_camera(object))
}

/// For a camera whose own clip is not found by its name.
fn any_camera_clip<'a>(clips: &Clips<'a>, section: usize) -> Option<&'a Clip> {
    let dictionary = clips.sections[section].dictionary.as_ref()?;
    let filmed: Vec<_> = dictionary.animations.iter().map(motion::is_camera).collect();
    dictionary.clips.iter().find(|clip| clip.layers.iter().any(|it| filmed.get(it.animation) == Some(&true)))
}

/// A span, divided at the cuts, each piece with the latest cut that is not after it.
fn shots<'a>(cuts: &[&'a Step<'a>], span: &Range<Time>) -> Vec<(Range<Time>, Option<&'a Step<'a>>)> {
    let (before, after) = cuts.split_at(cuts.partition_point(|cut| cut.time <= span.start));
    let mut shots = vec![(span.clone(), before.last().copied())];
    for &cut in after.iter().take_while(|cut| cut.time < span.end) {
        shots.last_mut().into_iter().for_each(|(shot, _)| shot.end = cut.time);
        shots.push((cut.time..span.end, Some(cut)));
    }
    shots.retain(|(shot, _)| !shot.is_empty());
    shots
}

fn pose(path: &mut CameraPath, time: Time, cut: &Step, origin: Affine3A) {
    if let Some(position) = cut.given.position {
        let rotation = cut.given.rotation.map_or(Quat::IDENTITY, numbers::rotation);
        stand(path, time, origin * Affine3A::from_rotation_translation(rotation, numbers::point(position)));
    }
}

/// The camera looks along its +Y, with +Z up.
fn stand(path: &mut CameraPath, time: Time, place: Affine3A) {
    hold(&mut path.eye, time, place.translation.into());
    hold(&mut path.target, time, place.transform_point3(Vec3::Y * TARGET_DISTANCE));
    hold(&mut path.up, time, place.transform_vector3(Vec3::Z));
}

fn hold<T: Blendable>(curve: &mut Curve<T>, time: Time, value: T) {
    curve.push(Key { time, value, ease: Ease::Hold });
}

/// A cut that gives no distance goes back to its camera's. Whatever is not positive stands for none.
fn draw_distances(script: &Script, first_camera: Option<&Object>, path: &mut CameraPath) {
    let usual = CameraPath::default().at(Time::ZERO);
    let positive = |distance: Option<f32>| distance.filter(|&distance| distance > 0.0);
    let own = |camera: Option<&Object>| match camera.map(|camera| &camera.role) {
        Some(&Role::Camera { near, far }) => {
            (positive(near).unwrap_or(usual.near), positive(far).unwrap_or(usual.far))
        }
        _ => (usual.near, usual.far),
    };
    let mut set = |time, (near, far): (f32, f32)| {
        let (near, far) = if near < far { (near, far) } else { (usual.near, usual.far) };
        hold(&mut path.near, time, near);
        hold(&mut path.far, time, far);
    };
    let mut distances = own(first_camera);
    set(Time::ZERO, distances);
    for step in script.steps_of(&[action::CAMERA_CUT, action::SET_DRAW_DISTANCE]) {
        let is_cut = step.event.id == action::CAMERA_CUT;
        let (near, far) = if is_cut { own(camera_of(step).or(first_camera)) } else { distances };
        distances = (positive(step.given.near).unwrap_or(near), positive(step.given.far).unwrap_or(far));
        set(step.time, distances);
    }
}
