//! Each tag by itself, laid out as on the wiki page or in the game's files, with values of our own.

use crate::{block, parse};
use gta_files::cut_iv::{Cut, Flag};
use serde_json::{Value, json};

/// What a text gives a field of its part or section, without line numbers.
fn field(text: &str, name: &str) -> Value {
    assert!(Cut::recognises(text.as_bytes()), "{text}");
    let cut = parse(text);
    assert_eq!(parse(cut.to_bytes().unwrap()), cut);
    let part: Value = serde_json::from_str(&serde_json::to_string(&cut.parts[0]).unwrap()).unwrap();
    values(part.get(name).unwrap_or(&part["sections"][0][name]))
}

fn values(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.iter().filter(|(key, _)| *key != "line").map(|(_, it)| values(it)).collect()
        }
        Value::Array(items) => items.iter().map(values).collect(),
        _ => value.clone(),
    }
}

#[track_caller]
fn assert_reads(tag: &str, rows: &str, name: &str, expected: Value) {
    assert_eq!(field(&block(tag, rows), name), expected);
}

#[test]
fn a_section_has_a_place_a_length_and_its_files() {
    assert_reads("OFFSET", "-12.500000 -340.250000 7.125000", "offset", json!([-12.5, -340.25, 7.125]));
    assert_reads("DURATION", "38133.332031", "duration_ms", json!(38133.332031));
    assert_reads("ANIM", "PIER_2_1", "anim", json!(["PIER_2_1"]));
    assert_reads("CAMERA", "camera_3", "camera", json!(["camera_3"]));
    assert_reads("AUDIO", "harbour", "audio", json!(["harbour"]));
}

#[test]
fn a_model_has_three_four_or_five_fields() {
    let rows = "0 CS_Pilot CS_Pilot_0 Pilot_head_0\n1 CS_Cook CS_Cook_0 cs_cook_head_0 0\n2 csOar csOar_0";
    let expected = json!([
        [0, "CS_Pilot", "CS_Pilot_0", "Pilot_head_0", null],
        [1, "CS_Cook", "CS_Cook_0", "cs_cook_head_0", 0],
        [2, "csOar", "csOar_0", null, null]
    ]);
    assert_reads("MODELS", rows, "models", expected);
}

#[test]
fn a_vehicle_has_paint_with_or_without_a_livery_and_loses_parts() {
    let expected = json!([[3, [1, 2, 4, 5], 15, 1], [4, [9, 8, 7, 6], 0, null]]);
    assert_reads("VEHICLE_DETAILS", "3 1 2 4 5 15 1\n4 9 8 7 6 0", "vehicle_details", expected);
    let text = block("MODELS", "0 Van Van_0") + "\n" + &block("VEHICLE_REMOVAL", "0 4242");
    assert_eq!(field(&text, "vehicle_removals"), json!([[0, 4242]]));
}

#[test]
fn timed_rows_keep_their_order() {
    let text = format!(" {}", block("CAMCORDER", "9100 12033\n500 700"));
    assert_eq!(field(&text, "camcorder"), json!([[9100, 12033], [500, 700]]));
    let expected = json!([[4017, 950, "OUR_LINE_1"], [5250, 1200, "OUR_LINE_2"]]);
    assert_reads("TEXT", "4017\t950\tOUR_LINE_1\n5250    1200    OUR_LINE_2", "texts", expected);
}

#[test]
fn a_draw_distance_has_a_near_plane_of_five_centimetres_unless_it_says() {
    let expected = json!([[0, 0, 75.0, 0.05], [3300, -7, 120.5, 0.4]]);
    assert_reads("DRAW_DISTANCE", "0 0 75.00000\n3300 -7 120.50000 0.4000", "draw_distances", expected);
}

#[test]
fn blocking_bounds_are_four_corners_and_a_height() {
    let row = "-4.5 2.0 -1.25 -4.5 6.0 -1.25 0.5 2.0 -1.25 0.5 6.0 -1.25 5.750000";
    let corners = json!([[-4.5, 2.0, -1.25], [-4.5, 6.0, -1.25], [0.5, 2.0, -1.25], [0.5, 6.0, -1.25]]);
    assert_reads("BLOCKING_BOUNDS", row, "blocking_bounds", json!([[corners, 5.75]]));
}

#[test]
fn flags_are_read_under_either_tag_and_with_or_without_their_prefix() {
    for tag in ["FLAG", "FLAGS"] {
        let part = &parse(block(tag, "LONG_FADE_OUT\nFLAG_NO_AMBIENT_LIGHTS\nleak_radio\nOTHER")).parts[0];
        let set = Flag::ALL.iter().filter(|(flag, _)| part.has(*flag)).map(|&(flag, _)| flag as u32);
        assert_eq!((set.sum::<u32>(), part.flags.len()), (8 + 1024 + 256, 4));
    }
    assert_eq!(Flag::ALL.iter().map(|(_, name)| Flag::named(name).unwrap() as u32).sum::<u32>(), 8191 - 16);
}

#[test]
fn the_world_around_a_scene_is_set() {
    assert_reads("MAX_PEDS", "9", "max_peds", json!(9));
    assert_reads("MAX_CARS", "3", "max_cars", json!(3));
    assert_reads("TIMECYCLE_MODIFIER_NAME", "dusk_b", "timecycle_modifier", json!(["dusk_b"]));
    assert_reads("PLAYER_START", "1.5 -2 3", "player_start", json!([1.5, -2.0, 3.0]));
    assert_reads("FIXUP", "1 2 3 gate 4.5", "fixups", json!([[[1.0, 2.0, 3.0], "gate", 4.5]]));
    assert_reads("REMOVE", "1 2 3 gate", "removals", json!([[[1.0, 2.0, 3.0], "gate", null]]));
    assert_reads("EXTRA_ROOM", "cellar", "extra_rooms", json!(["cellar"]));
}

#[test]
fn an_exporters_notes_are_kept() {
    assert_reads("CUTSCENE_HEADER", "20\t500\t900", "frames", json!([20, 500, 900]));
    assert_reads("MISSION_TEXT_NAME", "PIERAUD", "text_table", json!(["PIERAUD"]));
    assert_reads("ORIENT", "135.000000", "orient", json!(135.0));
    assert_reads("TIME", "12 30", "time", json!(["12 30"]));
    assert_reads("ANIMRANGE", "range on 20.000000 900.000000", "anim_range", json!([20.0, 900.0]));
    assert_reads("COMPRESSION", "2 A", "compression", json!(["2 A"]));
}

#[test]
fn outfits_lights_and_effects_are_read() {
    assert_reads("PROPS", "4 2 1", "props", json!([[4, 2, 1]]));
    assert_reads(
        "VARIATION",
        "4 1 2 3\n5 0 1 2 700",
        "variations",
        json!([[4, 1, 2, 3, 0], [5, 0, 1, 2, 700]]),
    );
    assert_reads("LIGHTS", "key_0", "lights", json!([["key_0"]]));
    let expected = json!([["FX_spray:one_0", -1, -1, 10, 20, [1.0, 2.0, 3.0], [0.5, 0.25, -1.5], 0.0]]);
    assert_reads("EFFECTS", "FX_spray:one_0 -1 -1 10 20 1 2 3 0.5 0.25 -1.5 0.000000", "effects", expected);
}
