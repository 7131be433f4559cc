//! What only a host game can act on.

use super::clips::Clips;
use super::script::{Script, Step};
use super::sections::Section;
use gta_files::cut_v::{Role, Variation, action, flag};
use scene::{Feature, HostCue, Request, Time};
use serde_json::json;

/// Each flag, with the feature that it switches, and whether on.
const SWITCHES: [(u32, Feature, bool); 5] = [
    (flag::NO_AMBIENT_LIGHTS, Feature::AmbientLights, false),
    (flag::NO_VEHICLE_LIGHTS, Feature::VehicleLights, false),
    (flag::USE_ONE_AUDIO, Feature::SingleTrack, true),
    (flag::MUTE_MUSIC_PLAYER, Feature::MusicPlayer, false),
    (flag::LEAK_RADIO, Feature::Radio, true),
];

/// The events that the timeline's own tracks stand for.
const PLAYED: [i32; 16] = [
    action::LOAD_MODELS,
    action::UNLOAD_MODELS,
    action::SET_ANIM,
    action::CLEAR_ANIM,
    action::ADD_BLOCKING_BOUNDS,
    action::REMOVE_BLOCKING_BOUNDS,
    action::ACTIVATE_BLOCKING_BOUNDS,
    action::DEACTIVATE_BLOCKING_BOUNDS,
    action::FADE_OUT,
    action::FADE_IN,
    action::PLAY_AUDIO,
    action::STOP_AUDIO,
    action::SHOW_SUBTITLE,
    action::HIDE_SUBTITLE,
    action::SET_DRAW_DISTANCE,
    action::CAMERA_CUT,
];

pub fn cues(script: &Script, sections: &[Section], clips: &Clips) -> Vec<HostCue> {
    let starts = sections.iter().zip(0..).map(|(section, index)| {
        HostCue::new(section.span.start, Request::Section { index, name: section.name.clone() })
    });
    let switches = SWITCHES.iter().filter(|(flag, ..)| script.cut.flags & flag != 0);
    let switches =
        switches.map(|&(_, feature, on)| HostCue::new(Time::ZERO, Request::Switch { feature, on }));
    let mut cues: Vec<_> = starts.chain(switches).collect();
    for step in script.steps.iter().filter(|step| !PLAYED.contains(&step.event.id)) {
        let mut requests = match step.event.id {
            action::HIDE_OBJECTS | action::HIDE_HIDDEN_OBJECT => scenery(step, clips, true),
            action::SHOW_OBJECTS | action::SHOW_HIDDEN_OBJECT => scenery(step, clips, false),
            action::SET_VARIATION => variation(script, step).unwrap_or_default(),
            _ => Vec::new(),
        };
        if requests.is_empty() {
            requests.push(custom(script, step));
        }
        cues.extend(requests.into_iter().map(|request| {
            let mut cue = HostCue::new(step.time, request);
            cue.source = Some(script.source(step));
            cue
        }));
    }
    cues.sort_by_key(|cue| cue.time);
    cues
}

fn scenery(step: &Step, clips: &Clips, hidden: bool) -> Vec<Request> {
    let requests = step.subjects.iter().filter_map(|object| {
        let Role::Hidden { position, radius } = object.role else { return None };
        let radius = Some(radius).filter(|&radius| radius > 0.0);
        Some(Request::Scenery { model: clips.spell(&object.name), position: position.into(), radius, hidden })
    });
    requests.collect()
}

/// The id of the actor that a step is about.
fn actor(script: &Script, step: &Step) -> Option<u32> {
    step.subjects.iter().find_map(|object| script.performers.get(&object.id)).map(|&index| index as u32 + 1)
}

fn variation(script: &Script, step: &Step) -> Option<Vec<Request>> {
    let actor = actor(script, step)?;
    Some(vec![match *step.given.variation.as_ref()? {
        Variation::Outfit { component, drawable, texture } => {
            Request::Outfit { actor, component, drawable, texture }
        }
        Variation::Paint { colors, dirt, livery } => {
            Request::Paint { actor, colors, dirt: dirt.round() as i32, livery }
        }
    }])
}

fn custom(script: &Script, step: &Step) -> Request {
    let target = step.subjects.first().filter(|object| Some(object.id) == step.event.object);
    // The objects that only manage others have nothing to tell.
    let target = target
        .filter(|object| !object.record.kind.as_ref().is_some_and(|kind| kind.ends_with("ManagerObject")));
    // Through text, since a JSON value would widen 0.1 to 0.10000000149.
    let fields = |record| serde_json::to_string(&record).unwrap_or_default();
    let (object, arguments) =
        (fields(target.map(|object| &object.record)), fields(step.given.record.as_ref()));
    let (id, actor) = (step.event.id, json!(actor(script, step)));
    let data = format!(r#"{{"id":{id},"actor":{actor},"arguments":{arguments},"object":{object}}}"#);
    Request::Custom { name: step.event.name.clone(), data }
}
