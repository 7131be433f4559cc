use crate::fixture::*;
use serde_json::json;
use std::sync::Arc;

#[test]
fn a_scaled_armature_skins_its_mesh_and_has_bones_in_metres() {
    let timeline = skinned().read();
    let [performer] = &timeline.performers[..] else { panic!() };
    let bones = Vec::from_iter(performer.model.bones.iter().map(|bone| (&*bone.name, bone.parent)));
    assert_eq!((&*performer.kind, bones), ("hero", vec![("Root", None), ("Spine", Some(0))]));
    assert_near(performer.model.bones[1].position, [0.0, 0.5, 0.0]);
    assert_near(corners(&timeline, 0, 0.0)[1], [0.0, 0.0, 1.0]);
    let [a, b, c] = corners(&timeline, 0, 2.0)[..] else { panic!() };
    assert_near(a, [1.0, 0.0, 0.0]);
    assert_near(b, [-0.5, 0.0, 0.5]);
    assert_near(c, [0.0, -1.0, 0.0]);
    assert!(timeline.stage.placements.is_empty() && Arc::ptr_eq(&timeline.stage.models[0], &performer.model));
}

#[test]
fn an_uneven_or_mirrored_armature_stretches_its_mesh() {
    let mut file = skinned();
    file.json["nodes"][3]["scale"] = json!([-0.02, 0.03, 0.01]);
    assert_near(corners(&file.read(), 0, 2.0)[1], [1.0, 0.0, 1.5]);
}

#[test]
fn joints_need_no_armature_above_them() {
    let mut file = skinned();
    file.json["nodes"][3] = json!({});
    file.json["nodes"][1]["scale"] = json!([0.01, 0.01, 0.01]);
    assert_near(corners(&file.read(), 0, 2.0)[1], [-0.5, 0.0, 0.5]);
}

#[test]
fn what_hangs_from_a_bone_moves_with_it() {
    let mut file = skinned();
    let hat = file.push("nodes", json!({ "mesh": 0, "translation": [0, 100, 0], "scale": [10, 20, 30] }));
    let camera = file.camera(json!({ "translation": [0, 200, 0] }));
    file.json["nodes"][0]["children"] = json!([hat, camera]);
    let timeline = file.read();
    assert_near(corners(&timeline, 0, 2.0)[1], [-1.2, 0.0, 0.5]);
    assert_near(timeline.camera.at(at(2.0)).eye, [-2.0, 0.0, 0.5]);
    assert_near(timeline.camera.at(at(2.0)).up, [-1.0, 0.0, 0.0]);
    assert_near(forward(&timeline, 2.0), [0.0, 1.0, 0.0]);
}

#[test]
fn a_moving_object_is_one_performer_with_a_bone_for_each_moving_part() {
    let mut file = Gltf::new();
    let mesh = file.triangle();
    let wheel = file.push("nodes", json!({ "name": "wheel", "mesh": mesh, "translation": [0, 0, 2] }));
    let car = json!({ "name": "car", "mesh": mesh, "children": [wheel], "extras": { "model": "csbravura" } });
    let car = file.push("nodes", car);
    file.animate(target(car, "translation"), "LINEAR", &[0.0, 2.0], &[[0.0; 3], [10.0, 0.0, 0.0]]);
    file.animate(target(wheel, "rotation"), "LINEAR", &[0.0, 1.0], &[yaw(0.0), yaw(90.0)]);
    let timeline = file.read();
    let [performer] = &timeline.performers[..] else { panic!() };
    assert_eq!((&*performer.name, &*performer.kind, performer.model.bones.len()), ("car", "csbravura", 2));
    assert_near(timeline.actors(at(1.0))[0].position, [5.0, 0.0, 0.0]);
    assert_near(corners(&timeline, 0, 1.0)[3], [5.0, -1.0, 0.0]);
}

#[test]
fn still_objects_are_placements_that_share_a_model() {
    let mut file = Gltf::new();
    let mesh = file.triangle();
    let keyed = file.push("nodes", json!({ "mesh": mesh }));
    file.sample(target(keyed, "translation"), "LINEAR", 9, |_| [1.0, 2.0, 3.0]);
    file.push("nodes", json!({ "mesh": mesh, "matrix": [0, 0, -2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 5, 6, 7, 1] }));
    let timeline = file.read();
    let [first, second] = &timeline.stage.placements[..] else { panic!() };
    let corner = first.model.meshes[0].vertices[0].position;
    assert_near(first.transform.transform_point3(corner), [2.0, -3.0, 2.0]);
    assert_near(second.transform.transform_point3(corner), [5.0, -5.0, 6.0]);
    assert!(Arc::ptr_eq(&first.model, &second.model) && timeline.performers.is_empty());
}

#[test]
fn of_two_actions_the_files_namesake_plays_or_else_the_longer() {
    let mut file = Gltf::new();
    let camera = file.camera(json!({}));
    file.animate(target(camera, "translation"), "LINEAR", &[0.0, 1.0], &[[0.0; 3], [1.0, 0.0, 0.0]]);
    file.animate(target(camera, "translation"), "LINEAR", &[0.0, 3.0], &[[0.0; 3], [-3.0, 0.0, 0.0]]);
    let outcome = |file: &Gltf| (file.read().camera.at(at(1.0)).eye.x.round(), file.read().end);
    assert_eq!((outcome(&file), told(&file.read())), ((-1.0, at(3.0)), vec!["animation-unused"]));
    file.json["animations"][0]["name"] = "Film".into();
    assert_eq!(outcome(&file), (1.0, at(1.0)));
}

#[test]
fn a_scale_of_nothing_hides_and_another_change_of_size_is_reported() {
    let mut file = Gltf::new();
    let (mesh, _) = (file.triangle(), file.camera(json!({})));
    let node = file.push("nodes", json!({ "mesh": mesh }));
    let mut growing = file.clone();
    file.animate(
        target(node, "scale"),
        "STEP",
        &[0.0, 1.0, 2.0, 3.0],
        &[[0.0; 3], [2.0; 3], [0.0; 3], [0.0; 3]],
    );
    let timeline = file.read();
    assert_eq!((&timeline.performers[0].spans[..], told(&timeline)), (&[at(1.0)..at(2.0)][..], vec![]));
    assert_near(corners(&timeline, 0, 1.5)[0], [2.0, 0.0, 0.0]);
    growing.animate(target(node, "scale"), "LINEAR", &[0.0, 1.0], &[[1.0; 3], [3.0; 3]]);
    assert_eq!(told(&growing.read()), ["not-imported"]);
}

#[test]
fn a_bone_that_is_scaled_to_nothing_is_reported() {
    let mut file = skinned();
    file.camera(json!({}));
    file.animate(target(0, "scale"), "STEP", &[0.0, 1.0], &[[1.0; 3], [0.0; 3]]);
    assert!(file.read().findings[0].message.starts_with("\"Spine\" changes its size"));
}
