//! What the host is asked for.

use crate::{at, block, part, section, timeline};
use scene::{Command, EventKind, Feature, Player, Playhead, Request, Scene, Vec3};
use std::sync::Arc;

/// Apart from the sections' own, each with its second.
fn requests(cut: &str) -> Vec<(f64, Request)> {
    let cues =
        timeline(cut, &[]).cues.into_iter().filter(|cue| !matches!(cue.request, Request::Section { .. }));
    cues.map(|cue| (cue.time.seconds(), cue.request)).collect()
}

#[test]
fn each_section_is_announced() {
    let cues = timeline(&(part(0, &[], &[]) + &part(1, &[], &[])), &[]).cues;
    let cues: Vec<_> =
        cues.into_iter().map(|cue| (cue.time, cue.request, cue.source.unwrap().line)).collect();
    let section = |index, name: &str| Request::Section { index, name: name.into() };
    assert_eq!(cues, [(at(0.0), section(0, "pier_0"), 4), (at(2.0), section(1, "pier_1"), 21)]);
}

#[test]
fn a_part_sets_the_world_when_it_starts() {
    let own = [
        ("MAX_PEDS", "4"),
        ("MAX_CARS", "2"),
        ("TIMECYCLE_MODIFIER_NAME", "Dusk"),
        ("FIXUP", "1 2 3 gate 4"),
    ];
    let data = r#"{"position":[1.0,2.0,3.0],"model":"gate","radius":4.0}"#.into();
    let expected = [
        Request::Population { people: Some(4), cars: Some(2) },
        Request::Grade { name: "dusk".into() },
        Request::Custom { name: "fixup".into(), data },
    ];
    assert_eq!(requests(&(part(0, &[], &[]) + &part(1, &own, &[]))), expected.map(|request| (2.0, request)));
}

#[test]
fn the_flags_of_light_and_sound_are_switches() {
    for (flag, feature, on) in [
        ("NO_VEHICLE_LIGHTS", Feature::VehicleLights, false),
        ("NO_AMBIENT_LIGHTS", Feature::AmbientLights, false),
        ("FLAG_MUTE_MUSIC_PLAYER", Feature::MusicPlayer, false),
        ("FLAG_LEAK_RADIO", Feature::Radio, true),
        ("FLAG_USE_ONE_AUDIO", Feature::SingleTrack, true),
        ("FLAG_DONT_FADE_AUDIO_IN", Feature::AudioFadeIn, false),
        ("FLAG_DONT_FADE_AUDIO_OUT", Feature::AudioFadeOut, false),
    ] {
        let twice = part(0, &[("FLAGS", flag)], &[]) + &part(1, &[("FLAGS", flag)], &[]);
        assert_eq!(requests(&twice), [(0.0, Request::Switch { feature, on })]);
    }
}

#[test]
fn a_row_means_the_model_that_has_its_number_at_its_time() {
    let cut = block("VARIATION", "0 1 2 3\n0 4 5 6 2500")
        + &block("PROPS", "1 2 0")
        + &section(0, &[("MODELS", "0 pilot pilot_0 Pilot_head_0\n1 cook cook_0")])
        + &section(1, &[("MODELS", "0 cook cook_1")]);
    let expected = [
        (0.0, Request::Face { actor: 1, clip: "pilot_head_0".into() }),
        (0.0, Request::Outfit { actor: 1, component: 1, drawable: 2, texture: 3 }),
        (0.0, Request::Accessory { actor: 2, prop: 2, anchor: 0 }),
        (2.5, Request::Outfit { actor: 2, component: 4, drawable: 5, texture: 6 }),
    ];
    assert_eq!(requests(&cut), expected);
}

#[test]
fn what_sections_repeat_is_asked_once() {
    let rows = [
        ("MODELS", "3 van van_0"),
        ("VEHICLE_DETAILS", "3 1 2 4 5 9"),
        ("VEHICLE_REMOVAL", "3 77"),
        ("REMOVE", "1 1 1 Gate 30"),
    ];
    let gate =
        |hidden| Request::Scenery { model: "gate".into(), position: Vec3::ONE, radius: Some(30.0), hidden };
    let expected = [
        (0.0, gate(true)),
        (0.0, Request::Paint { actor: 1, colors: [1, 2, 4, 5], dirt: 9, livery: None }),
        (0.0, Request::RemovePart { actor: 1, bone: 77 }),
        (4.0, gate(false)),
    ];
    assert_eq!(requests(&(section(0, &rows) + &section(1, &rows) + &section(2, &[]))), expected);
}

#[test]
fn the_player_is_placed_at_the_end_even_of_a_skipped_scene() {
    let cut = part(0, &[("PLAYER_START", "1 1 1")], &[]) + &part(1, &[], &[]);
    let request = Request::PlacePlayer { position: Vec3::ONE };
    assert_eq!(requests(&cut), [(4.0, request.clone())]);
    let (mut playhead, mut events) = (Playhead::new(Arc::new(timeline(&cut, &[]))), Vec::new());
    playhead.advance(at(1.0), &mut events);
    playhead.command(Player(0), Command::Cancel, &mut events);
    assert!(events.iter().any(|event| event.kind == EventKind::Host(request.clone())));
}
