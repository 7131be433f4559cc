//! The PSO form.

use crate::writer::{ELEMENT, Writer, array, floats, pointer, section, words};
use crate::{damage, refusal, tree};
use gta_files::cut_v::{Class, Cut, Role};
use gta_files::jenkins::{exact, label};
use serde_json::json;

/// Its members stand in another order than in the game's files.
fn scene() -> Vec<u8> {
    let mut writer = Writer::default();
    let members = [
        ("cHandle", 0xB, 7, 0, words([label("chef")])),
        ("StreamingName", 0xB, 7, 0, words([0xABCD])),
        ("iObjectId", 5, 0, 0, words([4])),
    ];
    let ped = writer.record("rage__cutfPedModelObject", &members);
    let novelty = writer.record("novelty", &[("secret", 5, 0, 0, words([7]))]);
    let objects = writer.block("pointers", [pointer(ped, 0), pointer(0, 0), pointer(novelty, 0)].concat());
    let members = [("iEventId", 5, 0, 0, words([262])), ("fTime", 7, 0, 0, floats([2.5]))];
    let first = writer.structure("rage__cutfEvent", &members);
    let both = writer.block("rage__cutfEvent", [first, words([43]), floats([1.0])].concat());
    let events = writer.block("pointers", [pointer(both, 0), pointer(both, 8)].concat());
    let boundaries = writer.block("floats", floats([2.0, 4.0]));
    writer.tail = section("STRS", b"Chef\0");
    writer.finish(&[
        (ELEMENT, 0xC, 3, 0, vec![]),
        (ELEMENT, 7, 0, 0, vec![]),
        ("cameraCutList", 0xD, 0, 1, array(boundaries, 2)),
        ("pCutsceneEventList", 0xD, 0, 0, array(events, 2)),
        ("pCutsceneObjects", 0xD, 0, 0, array(objects, 3)),
        ("vOffset", 9, 0, 0, floats([1.0, 2.0, 3.0, f32::NAN])),
    ])
}

#[test]
fn a_scene_is_read_through_its_schema() {
    let cut = Cut::parse("a.cut", &[scene(), b"STALE bytes of an archive".into()].concat()).unwrap();
    assert_eq!(
        (cut.duration, cut.origin.offset, &cut.boundaries[..]),
        (5.0, [1.0, 2.0, 3.0], &[2.0, 4.0][..])
    );
    let events: Vec<_> = cut.events.iter().map(|event| (event.time, &*event.name)).collect();
    assert_eq!(events, [(1.0, "camera_cut"), (2.5, "event_262")]);
    let Role::Model { class: Class::Person, handle, .. } = &cut.objects[0].role else { panic!() };
    assert_eq!([handle.to_string(), cut.objects[0].asset.to_string()], ["Chef", "hash_0000ABCD"]);
}

#[test]
fn unknown_types_and_fields_are_kept() {
    let [kind, field] = ["novelty", "secret"].map(|name| format!("hash_{:08X}", exact(name)));
    assert_eq!(tree(&scene())["pCutsceneObjects"][2], json!({"type": kind, field: 7}));
}

#[test]
fn every_type_of_member_is_read() {
    let cases = [
        (0, 0, 0, vec![1], json!(true)),
        (1, 0, 0, vec![0xFE], json!(-2)),
        (2, 0, 0, vec![0xFE], json!(254)),
        (3, 0, 0, vec![0xFF, 0], json!(-256)),
        (4, 0, 0, vec![0xFF, 0], json!(65280)),
        (5, 0, 0, words([u32::MAX]), json!(-1)),
        (6, 0, 0, words([u32::MAX]), json!(u32::MAX)),
        (7, 0, 0, floats([f32::INFINITY]), json!(0.0)),
        (8, 0, 0, floats([1.0, 2.0]), json!([1.0, 2.0])),
        (0xA, 0, 0, floats([1.0, 2.0, 3.0, 4.0]), json!([1.0, 2.0, 3.0, 4.0])),
        (0x14, 0, 0, floats([1.0, 2.0, 3.0, 4.0]), json!([1.0, 2.0, 3.0])),
        (0xB, 0, 4 << 16, b"ab\0c".into(), json!("ab")),
        (0xB, 1, 0, pointer(1, 2), json!("xt")),
        (0xB, 3, 0, array(1, 4), json!("text")),
        (0xB, 8, 0, words([0xF00D]), json!("hash_0000F00D")),
        (0xC, 0, exact("Item"), vec![9], json!({"type": "Item", "Key": 9})),
        (0xC, 4, 0, pointer(0, 0), json!(null)),
        (0xE, 1, 0, vec![0, 3], json!(3)),
        (0xF, 2, 0, vec![0x81], json!(129)),
        (0x10, 1, 0, [words([0, 0]), array(2, 1)].concat(), json!([{"type": "Item", "Key": 5}])),
        (0x1E, 0, 0, vec![0xC1, 0], json!(-2.5)),
        (0x20, 0, 0, words([1, 2]), json!(4_294_967_298_u64)),
    ];
    let read = |members: &[_]| {
        let mut writer = Writer::default();
        writer.block("letters", b"text\0".into());
        writer.record("Item", &[("Key", 2, 0, 0, vec![5])]);
        tree(&writer.finish(members))["radius"].take()
    };
    for (kind, subtype, reference, bytes, expected) in cases {
        assert_eq!(read(&[("radius", kind, subtype, reference, bytes.clone())]), expected, "type {kind}");
        let pair =
            [(ELEMENT, kind, subtype, reference, vec![]), ("radius", 0xD, 4, 2 << 16, bytes.repeat(2))];
        assert_eq!(read(&pair), json!([expected, expected]), "an array of type {kind}");
    }
    assert_eq!(read(&[("radius", 0x77, 1, 0, vec![])]), json!({"unread": [0x77, 1]}));
}

#[test]
fn the_unused_end_of_a_fixed_list_is_left_out() {
    let mut writer = Writer::default();
    let used = writer.structure("part", &[("fStartTime", 7, 0, 0, floats([1.5]))]);
    let list = ("concatDataList", 0xD, 1, 3 << 16, [used, vec![0; 8]].concat());
    let bytes = writer.finish(&[(ELEMENT, 0xC, 0, exact("part"), vec![]), list]);
    assert_eq!(tree(&bytes)["concatDataList"].as_array().unwrap().len(), 1);
}

#[test]
fn a_time_that_is_no_number_is_refused() {
    let bytes = Writer::default().finish(&[("fStartTime", 7, 0, 0, floats([f32::NAN]))]);
    assert!(refusal(bytes).starts_with("a.cut is damaged at byte 16: the fStartTime"));
}

#[test]
fn a_ring_of_pointers_is_refused() {
    let bytes = Writer::default().finish(&[("attributes", 0xC, 3, 0, pointer(1, 0))]);
    assert_eq!(
        refusal(bytes),
        "a.cut is damaged at byte 16: its pointers form a ring, or nest more than 100 deep"
    );
}

#[test]
fn shared_pointers_cannot_multiply_without_bound() {
    let mut writer = Writer::default();
    let fork = [("Key", 0xC, 3, 0, pointer(0, 0)), ("Item", 0xC, 3, 0, pointer(0, 0))];
    let leaf = writer.record("fork", &fork);
    let top = (0..60).fold(leaf, |below, _| writer.block("fork", pointer(below, 0).repeat(2)));
    let bytes = writer.finish(&[("attributes", 0xC, 3, 0, pointer(top, 0))]);
    assert!(refusal(bytes).contains("more than 1000000 values"));
}

#[test]
fn damage_is_placed() {
    let bytes = Writer::default().finish(&[("attributes", 0xC, 3, 0, pointer(9, 0))]);
    assert_eq!(refusal(&bytes), "a.cut is damaged at byte 16: a pointer leads out of the data");
    assert_eq!(refusal(&bytes[..28]), "a.cut is damaged at byte 28: it has no PMAP section");
    assert!(damage(&scene()) > scene().len());
}

#[test]
fn other_formats_are_refused_by_name() {
    assert!(refusal(b"RBF0\0\0").contains("RBF"));
    assert_eq!(refusal("info\nend\n"), "a.cut is not a cutscene of GTA V");
}
