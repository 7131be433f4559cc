use super::fixture::POSITIONS;
use crate::art::Body;
use glam::{Affine3A, Vec3};
use gta_files::dff::{Atomic, Clump, Frame, Geometry, Material, Matrix, Node, Skin, Triangle};
use gta_files::ide::Kind;

fn moved(x: f32) -> Matrix {
    Affine3A::from_translation(Vec3::X * x).to_cols_array_2d()
}

fn square() -> Geometry {
    Geometry {
        positions: POSITIONS.into(),
        triangles: vec![
            Triangle { vertices: [0, 1, 2], material: 0 },
            Triangle { vertices: [2, 1, 3], material: 0 },
        ],
        materials: vec![Material { color: [60, 255, 0, 255], texture: None }; 2],
        ..Geometry::default()
    }
}

/// Each frame is a metre along X from its parent. Those marked carry the square.
fn clump(frames: &[(&str, Option<usize>, bool)]) -> Clump {
    let mut clump = Clump { geometries: vec![square()], ..Clump::default() };
    for (frame, &(name, parent, drawn)) in frames.iter().enumerate() {
        clump.frames.push(Frame { name: name.into(), parent, matrix: moved(1.0), ..Frame::default() });
        clump.atomics.push(Atomic { frame, geometry: 0, visible: drawn });
    }
    clump
}

fn body(clump: &Clump, kind: Option<Kind>) -> Body {
    Body::new("a", clump, kind, &mut |_| None).unwrap()
}

fn drawn_frames(body: &Body) -> Vec<&str> {
    body.model.meshes.iter().map(|mesh| body.model.bones[mesh.joints[0].0].name.as_str()).collect()
}

/// A hip with two legs, bound 1, 2 and 3 m along X.
fn skin() -> Skin {
    let node = |id, is_leaf, has_next_sibling| Node { id, is_leaf, has_next_sibling };
    Skin {
        indices: vec![[1, 2, 200, 0]; 4],
        weights: vec![[0.1, 0.3, 0.6, 0.0]; 4],
        inverse_binds: vec![moved(-1.0), moved(-2.0), moved(-3.0)],
        hierarchy: vec![node(1, false, false), node(41, true, true), node(51, true, false)],
    }
}

#[test]
fn frames_become_bones_under_a_root_at_the_origin() {
    let body = body(&clump(&[("root", None, false), (" Arm ", Some(0), true), ("stray", None, false)]), None);
    let bones = body.model.bones.iter().map(|bone| (bone.name.as_str(), bone.parent, bone.position.x));
    assert_eq!(Vec::from_iter(bones), [("root", None, 0.0), ("Arm", Some(0), 1.0), ("stray", Some(0), 1.0)]);
    assert_eq!(drawn_frames(&body), ["Arm"]);
    assert!(!body.skinned && body.hierarchy.is_empty());
}

#[test]
fn each_material_gets_a_mesh_with_its_own_vertices_and_normals() {
    let mut clump = clump(&[("root", None, true)]);
    clump.geometries[0].triangles[1].material = 1;
    let meshes = &body(&clump, None).model.meshes;
    for (mesh, corners) in [(&meshes[0], [0, 1, 2]), (&meshes[1], [2, 1, 3])] {
        assert_eq!(mesh.triangles, [[0, 1, 2]]);
        let vertices = mesh.vertices.iter().map(|vertex| (vertex.position.to_array(), vertex.normal));
        assert_eq!(Vec::from_iter(vertices), corners.map(|corner| (POSITIONS[corner], Vec3::Z)));
    }
}

#[test]
fn baked_light_is_kept_for_map_objects_only() {
    let mut clump = clump(&[("root", None, true)]);
    clump.geometries[0].colors = vec![[9; 4]; 4];
    clump.geometries[0].normals = vec![[0.0, 0.0, 1.0]; 4];
    for (kind, expected) in [(Kind::Object, (true, [9; 4])), (Kind::Pedestrian, (false, [255; 4]))] {
        let mesh = &body(&clump, Some(kind)).model.meshes[0];
        assert_eq!((mesh.prelit, mesh.vertices[0].color), expected);
    }
}

#[test]
fn a_skin_finds_its_bones_by_id() {
    let mut clump = clump(&[
        ("", None, true),
        ("hip", Some(0), false),
        ("right", Some(1), false),
        ("left", Some(1), false),
    ]);
    let mut skin = skin();
    clump.frames[1].hierarchy = std::mem::take(&mut skin.hierarchy);
    [clump.frames[1].bone_id, clump.frames[2].bone_id, clump.frames[3].bone_id] = [1, 51, 41].map(Some);
    clump.geometries[0].skin = Some(skin);
    let body = body(&clump, None);
    assert!(body.skinned);
    assert_eq!(body.hierarchy, [1, 3, 2]);
    let mesh = &body.model.meshes[0];
    assert_eq!(
        Vec::from_iter(mesh.joints.iter().map(|(bone, bind)| (*bone, bind.translation.x))),
        [(1, -1.0), (3, -2.0), (2, -3.0)]
    );
    assert_eq!((mesh.vertices[0].joints, mesh.vertices[0].weights), ([1, 2, 0, 0], [0.25, 0.75, 0.0, 0.0]));
}

#[test]
fn an_old_skin_brings_its_own_bones() {
    let mut clump = clump(&[("root", None, true)]);
    clump.geometries[0].skin = Some(skin());
    let body = body(&clump, None);
    assert_eq!(body.bone_ids, [None, Some(1), Some(41), Some(51)]);
    assert_eq!(
        Vec::from_iter(body.model.bones.iter().map(|bone| bone.parent)),
        [None, Some(0), Some(1), Some(1)]
    );
    let rest = body.model.rest_pose();
    for (bone, bind) in &body.model.meshes[0].joints {
        assert_eq!(rest[*bone] * *bind, Affine3A::IDENTITY);
    }
}

#[test]
fn a_vehicle_is_intact_painted_and_on_its_wheels() {
    let parts = ["door_hi_ok", "door_hi_dam", "door_lo_ok", "chassis_vlo"].map(|name| (name, Some(0), true));
    let axle =
        [("wheel_rf_dummy", Some(0), false), ("wheel", Some(1), true), ("wheel_lf_dummy", Some(0), false)];
    let body = body(&clump(&[&[("car", None, false)], &axle[..], &parts].concat()), Some(Kind::Vehicle));
    assert_eq!(drawn_frames(&body), ["door_hi_ok", "wheel_rf_dummy", "wheel_lf_dummy"]);
    let outwards = |mesh: usize| body.model.meshes[mesh].joints[0].1.transform_vector3(Vec3::X).x;
    assert_eq!([outwards(1), outwards(2)], [1.0, -1.0]);
    let [red, green, ..] = body.model.meshes[0].color;
    assert!((red - green).abs() < 0.1);
}

#[test]
fn a_suffix_hides_a_part_only_when_it_has_a_better_one() {
    let cases: [(&[&str], &[&str]); 3] = [
        (&["post_L0", "post_L1"], &["post_L0"]),
        (&["arm_l1", "arm_r1"], &["arm_l1", "arm_r1"]),
        (&["big_dam"], &["big_dam"]),
    ];
    for (names, expected) in cases {
        let frames = Vec::from_iter(names.iter().map(|&name| (name, None, true)));
        assert_eq!(drawn_frames(&body(&clump(&frames), None)), expected);
    }
}

#[test]
fn a_geometry_repeated_beyond_reason_is_refused() {
    let mut clump = clump(&[("root", None, true); 1000]);
    clump.geometries[0].positions.resize(10_000, [0.0; 3]);
    assert!(Body::new("a", &clump, None, &mut |_| None).unwrap_err().to_string().contains("more than"));
}
