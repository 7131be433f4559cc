use crate::fixture::*;
use exchange::{Folders, gltf};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn film() -> Gltf {
    let mut file = skinned();
    let camera = file.camera(json!({ "name": "Wide@1s", "translation": [0, 1, 2], "scale": [1, 1, 1] }));
    file.sample(target(camera, "translation"), "LINEAR", 6, |frame| [(frame / 4.0).floor() * 9.0, 0.0, 0.0]);
    file.animate(
        target(camera, "rotation"),
        "CUBICSPLINE",
        &[0.0, 2.0],
        &[0, 1, 2, 3, 4, 5].map(|it| yaw(it as f32)),
    );
    file.animate(fov_target(0), "STEP", &[0.0, 1.5], &[[0.4], [0.9]]);
    file.primitive()["indices"] = file.accessor(&[0, 1, 2], 5121, "SCALAR", 3).into();
    let notes =
        json!({ "metre": 2, "fades": [{ "time": 1, "color": [0, 0, 0, 1] }], "cuts": [{ "time": 1 }] });
    file.json["scenes"] = json!([{ "nodes": [3, camera], "extras": { "cutscene": notes } }]);
    file
}

#[test]
fn a_fault_is_named_with_its_place() {
    let cases = [
        ("/asset/version", json!("1.0"), "it is glTF 1.0"),
        ("/nodes/1/children", json!([0, 3]), "/nodes/0: its parents form a ring"),
        ("/nodes/1/children", json!([0, 0]), "/nodes/1/children: node 0 is a child of node 1 already"),
        ("/nodes/1/children", json!([77]), "/nodes/1/children: there is no node 77, only 5"),
        ("/nodes/0/translation/0", json!(1e30), "/nodes/0: it has a number beyond 1e9"),
        ("/nodes/0/translation", json!("up"), "line 1, column"),
        ("/nodes/2/mesh", json!(4), "/nodes/2/mesh: there is no mesh 4"),
        ("/nodes/2/skin", json!(4), "/nodes/2/skin: there is no skin 4"),
        ("/skins/0/joints", json!([1]), "/accessors/1: element 1 names joint 1, and its skin has 1"),
        ("/accessors/0/count", json!(u64::MAX), "/accessors/0: 18446744073709551615 elements do not fit"),
        ("/accessors/0/count", json!(2), "/accessors/0: element 2 is asked for, and it has 2"),
        ("/accessors/0/type", json!("VEC2"), "/meshes/0/primitives/0: accessor 0 is VEC2, not VEC3"),
        ("/accessors/5/count", json!(1), "/animations/0/samplers/0: it has 2 times and 1 values"),
        ("/bufferViews/0/byteOffset", json!(u64::MAX), "/bufferViews/0: it ends beyond its buffer"),
        ("/cameras/0/perspective/yfov", json!(50), "/cameras/0/perspective/yfov: 50 is no angle"),
        ("/scenes/0/extras/cutscene/metre", json!(0), "/scenes/0/extras/cutscene: a metre cannot be 0"),
    ];
    for (pointer, value, expected) in cases {
        let mut file = film();
        *file.json.pointer_mut(pointer).unwrap() = value;
        assert!(
            file.refusal().starts_with("film.glb") && file.refusal().contains(expected),
            "{}",
            file.refusal()
        );
    }
}

#[test]
fn compression_is_refused_by_name_and_lighting_is_not() {
    let mut file = film();
    for (name, advice) in [("KHR_draco_mesh_compression", "Draco"), ("EXT_meshopt_compression", "meshopt")] {
        file.json["extensionsRequired"] = json!([name]);
        assert!(file.refusal().contains(&format!("{name}; export it without {advice}")));
    }
    file.json["extensionsRequired"] = json!(["KHR_lights_punctual", "KHR_materials_unlit"]);
    assert_eq!(file.read(), film().read());
}

#[test]
fn keys_must_be_numbers_in_order_and_within_a_day() {
    let cases = [
        ([0.0, 1.0], f32::NAN, "holds NaN"),
        ([2.0, 1.0], 0.0, "go back from 2 s"),
        ([0.0, 1e6], 0.0, "86400"),
    ];
    for (times, x, expected) in cases {
        let mut file = Gltf::new();
        let camera = file.camera(json!({}));
        file.animate(target(camera, "translation"), "LINEAR", &times, &[[x; 3]; 2]);
        assert!(
            file.refusal().contains("at /accessors/") && file.refusal().contains(expected),
            "{}",
            file.refusal()
        );
    }
}

#[test]
fn a_small_file_cannot_ask_for_much() {
    let mut empty = film();
    let zeros = json!({ "componentType": 5125, "type": "SCALAR", "count": 16_000_000 });
    empty.primitive()["indices"] = empty.push("accessors", zeros).into();
    assert!(empty.refusal().contains("/meshes/0/primitives/0: it unpacks to more than 128 MiB"));

    for (depth, scale, expected) in [(600, 1, "more than 512"), (20, 1000, "scaled by more than 1e12")] {
        let mut deep = Gltf::new();
        let chain = (1..=depth).map(|child| json!({ "children": [child], "scale": [scale, 1, 1] }));
        deep.json["nodes"] = chain.chain([json!({})]).collect();
        assert!(deep.refusal().contains(expected), "{}", deep.refusal());
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let whole = film().glb();
    for length in (0..whole.len()).step_by(7) {
        assert!(gltf::read("film.glb", &whole[..length], &Folders::default()).is_err(), "{length}");
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damage_gives_an_error_or_finite_frames(
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..10_usize), 0..3),
        flips in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
    ) {
        let mut file = film();
        let odd = [json!(0), json!(1), json!(2), json!(3), json!(4), json!(-1), json!(1e-30), json!(9e8), json!(5121), json!(u64::MAX)];
        for (place, value) in changes {
            **place.get_mut(&mut numbers(&mut file.json)) = odd[value].clone();
        }
        flips.into_iter().for_each(|(place, byte)| *place.get_mut(&mut file.binary) = byte);
        if let Ok(timeline) = gltf::read("film.glb", &file.glb(), &Folders::default()) {
            for time in [0.0, 0.15, 1.7] {
                let frame = format!("{:?}", timeline.frame(at(time)));
                prop_assert!(!frame.contains("NaN") && !frame.contains("inf,") && !frame.contains("inf)"), "{frame}");
            }
        }
    }
}
