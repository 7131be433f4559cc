//! The fields of `sample` for what a script adds to its stage.

use super::{number, numbers};
use scene::{Bolt, Dent, Effect, Fog, FogCurve, Frame, Lamp, Mark, MarkKind, TextTag, Weather, Zone};
use serde_json::{Value, json};

pub fn fields(frame: &Frame) -> [(&'static str, Value); 9] {
    [
        ("effects", frame.effects.iter().map(effect).collect()),
        ("lightning", frame.bolts.iter().map(bolt).collect()),
        ("text_tags", frame.text_tags.iter().map(text_tag).collect()),
        ("weather", frame.weather.iter().map(weather).collect()),
        ("marks", frame.marks.iter().map(mark).collect()),
        ("ground", ground(frame)),
        ("setting", setting(frame)),
        ("lights", frame.lamps.iter().map(lamp).collect()),
        ("blocking_bounds", frame.zones.iter().map(zone).collect()),
    ]
}

fn lamp(lamp: &Lamp) -> Value {
    json!({
        "name": lamp.name,
        "position": numbers(lamp.position.to_array()),
        "direction": numbers(lamp.direction.to_array()),
        "color": numbers(lamp.color),
        "intensity": number(lamp.intensity),
        "radius": number(lamp.radius),
        "cone": number(lamp.cone),
    })
}

fn zone(zone: &Zone) -> Value {
    json!({ "corners": zone.corners.map(|corner| numbers(corner.to_array())), "height": number(zone.height) })
}

fn effect(effect: &Effect) -> Value {
    json!({
        "name": effect.name,
        "position": numbers(effect.position.to_array()),
        "age": number(effect.age),
        "model": effect.model.as_ref().map(|model| json!({
            "id": model.id,
            "scale": numbers(model.scale.to_array()),
            "orientation": numbers(model.orientation.to_array()),
            "tint": numbers(model.tint),
            "color": model.color.map(numbers),
            "animation": model.animation,
            "seconds": number(model.animation_time),
            "actor": model.actor,
            "destroyed": model.destroyed.is_some(),
        })),
    })
}

fn bolt(bolt: &Bolt) -> Value {
    let [from, to] = bolt.ends.map(|end| numbers(end.to_array()));
    json!({ "id": bolt.id, "kind": bolt.kind, "from": from, "to": to, "color": numbers(bolt.color) })
}

fn text_tag(tag: &TextTag) -> Value {
    json!({
        "id": tag.id,
        "text": tag.text.to_string(),
        "position": numbers(tag.position.to_array()),
        "drift": numbers(tag.drift.to_array()),
        "size": number(tag.size),
        "color": numbers(tag.color),
    })
}

fn weather(weather: &Weather) -> Value {
    json!({ "kind": weather.kind, "area": weather.area.map(|corner| numbers(corner.to_array())) })
}

fn mark(mark: &Mark) -> Value {
    let kind = match mark.kind {
        MarkKind::Stain => "splat",
        MarkKind::Indicator => "indicator",
        _ => "image",
    };
    json!({
        "kind": kind,
        "name": mark.name,
        "position": numbers(mark.position.to_array()),
        "size": numbers(mark.size.to_array()),
        "color": numbers(mark.color),
    })
}

fn ground(frame: &Frame) -> Value {
    let dent = |dent: &Dent| json!({ "center": numbers(dent.center.to_array()), "radius": number(dent.radius), "depth": number(dent.depth) });
    let animated =
        frame.prop_animations.iter().map(|(prop, name, _)| json!({ "doodad": prop, "animation": name }));
    json!({
        "deformations": Value::from_iter(frame.dents.iter().map(dent)),
        "repainted_corners": frame.repainted.len(),
        "doodad_animations": Value::from_iter(animated),
    })
}

fn setting(frame: &Frame) -> Value {
    let setting = &frame.setting;
    json!({
        "hour": number(frame.atmosphere.hour),
        "fog": frame.atmosphere.fog.map(fog),
        "sky": setting.sky,
        "lights": setting.lights,
        "water_color": numbers(setting.water_tint.unwrap_or([1.0; 4])),
        "water_deforms": setting.water_deforms,
        "terrain_shown": !setting.terrain_hidden,
        "sky_shown": !setting.sky_hidden,
        "occlusion": !setting.occlusion_off,
        "boundary": !setting.boundary_off,
        "subtitles_forced": setting.subtitles_forced,
    })
}

fn fog(fog: Fog) -> Value {
    let (curve, density) = match fog.curve {
        FogCurve::Exponential(density) => ("exponential", Some(density)),
        FogCurve::Squared(density) => ("squared", Some(density)),
        _ => ("linear", None),
    };
    json!({
        "curve": curve,
        "start": number(fog.start),
        "end": number(fog.end),
        "density": density.map(number),
        "color": numbers(fog.color),
    })
}
