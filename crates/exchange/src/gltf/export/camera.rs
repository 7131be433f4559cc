//! The camera that films the whole scene, and what helps a program that cannot animate its lens.

use super::axes;
use super::beats::{self, Beat, Beats, COMMON_RATES};
use super::channels::{Keys, Sieve};
use super::document::Document;
use scene::{Camera, CameraPath, Loss, Time, Timeline};
use serde_json::{Value, json};
use std::time::Duration;

/// In metres, for each coordinate.
const POSITION_TOLERANCE: f32 = 0.0005;
/// For each number of a quaternion: about 0.01°.
const ROTATION_TOLERANCE: f32 = 0.00005;
/// In radians.
const FOV_TOLERANCE: f32 = 0.0001;
/// In millimetres.
const FOCAL_LENGTH_TOLERANCE: f32 = 0.002;
/// glTF's near plane is above 0.
const NEAREST: f32 = 0.001;
/// In millimetres, as Blender's cameras have it.
const SENSOR_HEIGHT: f32 = 24.0;

pub fn add(document: &mut Document, timeline: &Timeline) -> Vec<Loss> {
    let (path, beats) = (&timeline.camera, beats(timeline));
    let mut eye = Sieve::new(POSITION_TOLERANCE * timeline.stage.metre());
    let (mut turn, mut fov) = (Sieve::new(ROTATION_TOLERANCE), Sieve::new(FOV_TOLERANCE));
    let (mut focal_length, mut is_banded) = (Sieve::new(FOCAL_LENGTH_TOLERANCE), false);
    let (mut near, mut far) = (f32::MAX, 0.0_f32);
    for beat in &beats {
        let view = path.at(beat.time);
        eye.add(beat.seconds, axes::point(view.eye));
        turn.add(beat.seconds, axes::aim(view.rotation().inverse()));
        fov.add(beat.seconds, [yfov(&view)]);
        focal_length.add(beat.seconds, [SENSOR_HEIGHT / 2.0 / libm::tanf(yfov(&view) / 2.0), 0.0, 0.0]);
        (near, far) = (near.min(axes::finite(view.near)), far.max(axes::finite(view.far)));
        is_banded |= view.band != [0.0, 1.0];
    }
    let (mut eye, fov) = (eye.keys(), fov.keys());
    // An animation is as long as its last key.
    let (last, end) = (eye.0[eye.0.len() - 1], timeline.end.seconds() as f32);
    eye.0.extend((last.0 < end).then_some((end, last.1)));

    let near = near.max(NEAREST);
    let lens = |name: &str, yfov: f32| {
        let perspective = json!({ "yfov": yfov, "aspectRatio": aspect(timeline), "znear": near, "zfar": far.max(near * 2.0) });
        json!({ "name": name, "type": "perspective", "perspective": perspective })
    };
    let node = camera_node(document, lens("Camera", fov.first()[0]), None, json!({ "role": "camera" }));
    document.set("nodes", node, "translation", eye.first());
    document.animate(node, "translation", &eye);
    document.drive(node, "rotation", &turn.keys());
    document.point_at("/cameras/0/perspective/yfov", &fov);

    let mut losses = Vec::new();
    if !fov.is_constant() {
        add_focal_length(document, &focal_length.keys());
        for (number, (span, name)) in (1..).zip(timeline.shots()) {
            let name = format!("Shot {number:03} {}", name.unwrap_or_default());
            let middle = path.at(span.start + (span.end - span.start) / 2);
            let notes = json!({ "role": "shot", "spans": [[span.start.seconds(), span.end.seconds()]] });
            camera_node(document, lens(name.trim(), yfov(&middle)), Some(node), notes);
        }
        let message = "the changing field of view, in a program without KHR_animation_pointer, such as Blender 3.4; \
            use the cameras of the shots there, or drive the lens by the \"Focal length\" node";
        losses.push(Loss::new("zoom", message));
    }
    if is_banded {
        losses.push(Loss::new("band", "the picture above and below the band that the view is centred in"));
    }
    losses
}

fn camera_node(document: &mut Document, camera: Value, parent: Option<usize>, notes: Value) -> usize {
    let node = document.node(camera["name"].as_str().unwrap_or_default(), parent);
    let camera = document.push("cameras", camera);
    document.set("nodes", node, "camera", camera);
    document.note(node, notes);
    node
}

/// Every importer animates a position, so that carries the lens to where a driver can read it.
fn add_focal_length(document: &mut Document, millimetres: &Keys<3>) {
    let node = document.node("Focal length", None);
    document.note(node, json!({ "role": "lens" }));
    document.drive(node, "translation", millimetres);
}

fn yfov(view: &Camera) -> f32 {
    axes::finite(view.vertical_fov).clamp(0.1, 179.0).to_radians()
}

/// The width over the height of what the camera shows: the band, as it is amid the cinematic.
pub fn aspect(timeline: &Timeline) -> f32 {
    let span = timeline.cinematic();
    let [bottom, top] = timeline.camera.at(span.start + (span.end - span.start) / 2).band;
    Some(timeline.camera.aspect / (top - bottom))
        .filter(|it| (0.01..100.0).contains(it))
        .unwrap_or(16.0 / 9.0)
}

fn beats(timeline: &Timeline) -> Vec<Beat> {
    let (CameraPath { eye, target, up, fov, roll, cuts, tick, .. }, end) = (&timeline.camera, timeline.end);
    let mut beats = Beats { samples: Vec::new(), jumps: cuts.clone() };
    [eye, target, up].into_iter().for_each(|curve| beats.follow(curve, end, |_, _| false));
    [fov, roll].into_iter().for_each(|curve| beats.follow(curve, end, |_, _| false));
    // The path shows a key from the first tick that is not before it.
    for time in beats.jumps.iter_mut().chain(&mut beats.samples).filter(|time| **time > Time::ZERO) {
        *time = (*time - Duration::from_micros(1)).next_tick(*tick);
    }
    beats.samples.extend(COMMON_RATES.into_iter().flat_map(|rate| beats::frames(Time::ZERO..end, rate)));
    beats.until(end)
}
