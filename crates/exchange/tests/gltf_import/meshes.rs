use crate::fixture::*;
use scene::Mesh;
use serde_json::{Value, json};

fn lone_triangle() -> Gltf {
    let mut file = Gltf::new();
    let (mesh, _) = (file.triangle(), file.camera(json!({})));
    file.push("nodes", json!({ "mesh": mesh }));
    file
}

fn mesh(file: &Gltf) -> Mesh {
    file.read().stage.placements[0].model.meshes[0].clone()
}

pub fn textured(image: impl FnOnce(&mut Gltf) -> Value) -> Gltf {
    let mut file = lone_triangle();
    let image = image(&mut file);
    file.push("images", image);
    file.push("textures", json!({ "source": 0 }));
    let surface = json!({ "baseColorTexture": { "index": 0 }, "baseColorFactor": [0.214_041, 0, 1, 0.5] });
    file.primitive()["material"] = file.push("materials", json!({ "pbrMetallicRoughness": surface })).into();
    file
}

#[test]
fn strided_normalised_and_sparse_accessors_are_read() {
    let mut file = lone_triangle();
    let shorts = [32767_i16, 0, 0, 77, 0, -32768, 0, 77, 0, 0, 0, 77].map(i16::to_le_bytes);
    let positions = file.accessor(shorts.as_flattened(), 5122, "VEC3", 3);
    file.json["bufferViews"][positions]["byteStride"] = 8.into();
    let (indices, values) =
        (file.view(&[2]), file.view([0_i16, 0, 16384].map(i16::to_le_bytes).as_flattened()));
    file.json["accessors"][positions]["normalized"] = true.into();
    file.json["accessors"][positions]["sparse"] = json!({
        "count": 1, "indices": { "bufferView": indices, "componentType": 5121 }, "values": { "bufferView": values },
    });
    file.primitive()["attributes"]["POSITION"] = positions.into();
    for (vertex, expected) in
        mesh(&file).vertices.iter().zip([[1.0, 0.0, 0.0], [0.0, 0.0, -1.0], [0.0, -0.5, 0.0]])
    {
        assert_near(vertex.position, expected);
    }
    file.json["accessors"][positions].as_object_mut().unwrap().remove("bufferView");
    assert_eq!(
        Vec::from_iter(mesh(&file).vertices.iter().map(|it| (it.position.length() * 2.0).round())),
        [0.0, 0.0, 1.0]
    );
}

#[test]
fn strips_and_fans_face_one_way() {
    for (mode, indices) in [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])] {
        let mut file = lone_triangle();
        let square = file.floats(&[[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 1.0, 0.0]]);
        let indices = file.accessor(&indices, 5121, "SCALAR", 4);
        *file.primitive() = json!({ "attributes": { "POSITION": square }, "indices": indices, "mode": mode });
        assert_eq!(mesh(&file).triangles.len(), 2);
        mesh(&file).vertices.iter().for_each(|vertex| assert_near(vertex.normal, [0.0, -1.0, 0.0]));
    }
}

#[test]
fn colours_become_srgb_and_opacity_counts_only_where_the_material_says() {
    let mut file = textured(|file| json!({ "bufferView": file.view(&png([10, 20, 30, 40])) }));
    let opaque = mesh(&file);
    assert_near(glam::Vec3::from_slice(&opaque.color), [0.5, 0.0, 1.0]);
    assert_eq!((opaque.color[3], &opaque.texture.unwrap().rgba[..]), (1.0, &[10, 20, 30, 255][..]));
    file.json["materials"][0]["alphaMode"] = "BLEND".into();
    assert_eq!((mesh(&file).color[3], mesh(&file).texture.unwrap().rgba[3]), (0.5, 40));
}

#[test]
fn a_texture_transform_moves_the_chosen_set() {
    let mut file = textured(|file| json!({ "bufferView": file.view(&png([0; 4])) }));
    file.primitive()["attributes"]["TEXCOORD_1"] = file.floats(&[[1.0, 0.0]; 3]).into();
    let transform = json!({ "offset": [0.5, 0], "scale": [2, 1], "rotation": std::f32::consts::FRAC_PI_2, "texCoord": 1 });
    file.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] =
        json!({ "KHR_texture_transform": transform });
    assert_near(mesh(&file).vertices[0].uv.extend(0.0), [0.5, -2.0, 0.0]);
}

#[test]
fn a_texture_that_is_absent_or_damaged_is_reported_and_the_scene_plays() {
    let absent = textured(|_| json!({ "uri": "bricks.png" }));
    let damaged = textured(|file| json!({ "bufferView": file.view(&png([0; 4])[..40]) }));
    for (file, code) in [(absent, "missing-asset"), (damaged, "damaged-file")] {
        assert_eq!((told(&file.read()), mesh(&file).texture), (vec![code], None));
    }
}

#[test]
fn a_skin_with_more_joints_than_a_mesh_holds_is_split() {
    let mut file = Gltf::new();
    let joints = Vec::from_iter((0..600).map(|x| file.push("nodes", json!({ "translation": [x, 0, 0] }))));
    let names = Vec::from_iter((0..600_u16).flat_map(|joint| [joint, 0, 0, 0]).flat_map(u16::to_le_bytes));
    let attributes = json!({
        "POSITION": file.floats(&[[0.0; 3]; 600]),
        "JOINTS_0": file.accessor(&names, 5123, "VEC4", 600),
        "WEIGHTS_0": file.floats(&[[0.5, 0.0, 0.0, 0.0]; 600]),
    });
    file.push("meshes", json!({ "primitives": [{ "attributes": attributes }] }));
    file.push("skins", json!({ "joints": joints }));
    file.push("nodes", json!({ "mesh": 0, "skin": 0 }));
    let timeline = file.read();
    assert!(corners(&timeline, 0, 0.0).iter().map(|corner| corner.x).eq((0..600).map(|x| x as f32)));
    assert_eq!(timeline.performers[0].model.meshes.len(), 3);
}
