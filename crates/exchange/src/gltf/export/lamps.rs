//! The scene's own lights, by `KHR_lights_punctual`.

use super::beats::Beats;
use super::channels::Keys;
use super::document::Document;
use super::{axes, counted, notes};
use glam::{Quat, Vec3};
use scene::{Lamp, LampTrack, Loss, Time, Timeline};
use serde_json::json;
use std::time::Duration;

/// The lux that a lamp of intensity 1 gives at half its reach. GTA's are about 10, which Blender then lights a surface fully with.
const LUX: f32 = 68.3;

pub fn add(document: &mut Document, timeline: &Timeline) -> Option<Loss> {
    let lit = timeline.lamps.iter().filter(|track| track.span.start < track.span.end.min(timeline.end));
    lit.for_each(|track| add_lamp(document, track, timeline.end));
    let message =
        "the game's own measure of {}: the brightness is an estimate, and reach and cone do not change";
    counted("brightness", timeline.lamps.len(), "light", message)
}

fn candela(lamp: &Lamp) -> f32 {
    axes::finite(lamp.intensity * LUX * (lamp.radius / 2.0).max(0.5).powi(2)).max(0.0)
}

fn add_lamp(document: &mut Document, track: &LampTrack, end: Time) {
    let (span, mut beats) = (&track.span, Beats::default());
    beats.jumps.extend([span.start, span.end]);
    beats.follow(&track.direction, end, |from, to| from != to);
    [&track.position, &track.color].into_iter().for_each(|curve| beats.follow(curve, end, |_, _| false));
    [&track.intensity, &track.radius].into_iter().for_each(|curve| beats.follow(curve, end, |_, _| false));
    let beats = beats.until(end);
    let nearest = |time: Time| {
        track.at(time.clamp(span.start, span.end - Duration::from_micros(1))).unwrap_or_default()
    };
    let aim = |time| {
        axes::aim(Quat::from_rotation_arc(Vec3::NEG_Z, nearest(time).direction.normalize_or(Vec3::NEG_Z)))
    };

    let first = nearest(span.start);
    let color = Keys::sampled(&beats, 0.002, |time| nearest(time).color.map(axes::linear));
    let mut light =
        json!({ "name": track.name, "type": "point", "color": color.first(), "intensity": candela(&first) });
    if axes::finite(first.radius) > 0.0 {
        light["range"] = first.radius.into();
    }
    if first.cone > 0.0 && first.direction != Vec3::ZERO {
        let outer = (first.cone / 2.0).clamp(0.1, 89.9).to_radians();
        (light["type"], light["spot"]) =
            ("spot".into(), json!({ "innerConeAngle": outer * 0.8, "outerConeAngle": outer }));
    }
    let (node, index) = (document.node(&track.name, None), document.lights.len());
    document.lights.push(light);
    document.extensions.insert("KHR_lights_punctual");
    document.set("nodes", node, "extensions", json!({ "KHR_lights_punctual": { "light": index } }));
    document.note(node, json!({ "role": "lamp", "spans": notes::spans(std::slice::from_ref(span), end) }));
    document.drive(
        node,
        "translation",
        &Keys::sampled(&beats, 0.001, |time| axes::point(nearest(time).position)),
    );
    document.drive(node, "rotation", &Keys::sampled(&beats, 0.001, aim));
    let intensity = Keys::sampled(&beats, 0.01, |time| [track.at(time).as_ref().map_or(0.0, candela)]);
    let pointer = format!("/extensions/KHR_lights_punctual/lights/{index}");
    document.point_at(&format!("{pointer}/color"), &color);
    document.point_at(&format!("{pointer}/intensity"), &intensity);
}
