//! glTF. An input is a file, and also the JSON and the binary chunk of a GLB with no header.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/exchange/tests/gltf_import/fixture.rs"]
mod fixture;

use exchange::{Folders, gltf, scene_file};
use fixture::{Gltf, fov_target, target, yaw};
use harness::seeds::{self, Seeds, words};
use harness::{joined, timeline};
use serde_json::json;

harness::target!(seeds, run, harness::mutate::json);

fn run(bytes: &[u8]) {
    _ = gltf::recognises(bytes);
    let file = match harness::parts(bytes)[..] {
        [json, binary, ..] => {
            let chunk = |kind: &[u8; 4], it: &[u8]| [&words(&[it.len() as u32])[..], kind, it].concat();
            let header = words(&[2, 28 + (json.len() + binary.len()) as u32]);
            [b"glTF".into(), header, chunk(b"JSON", json), chunk(b"BIN\0", binary)].concat()
        }
        _ => bytes.into(),
    };
    if let Ok(read) = gltf::read("a.glb", &file, &Folders::default()) {
        timeline::play(&read);
        // Writing takes far longer than reading.
        if bytes.len().is_multiple_of(8) {
            timeline::rewrite(&read);
        }
    }
}

fn seeds() -> Seeds {
    let scenes = seeds::files(&[".scene.json"]);
    let scenes = scenes.iter().map(|text| scene_file::read("a", text, &Folders::default()).unwrap());
    let ours = scenes.filter_map(|scene| timeline::bytes(gltf::write_binary(&scene, "a")).ok());
    let files = [film(), textured(), fixture::skinned()].map(|file| file.glb());
    files.into_iter().chain(ours).map(unwrapped).chain([film().text(), film().glb()]).collect()
}

fn unwrapped(glb: Vec<u8>) -> Vec<u8> {
    let (json, rest) = glb[20..].split_at(u32::from_le_bytes(glb.as_chunks().0[3]) as usize);
    joined(&[json.into(), rest[8..].into()])
}

fn film() -> Gltf {
    let mut file = Gltf::new();
    let first = file.camera(json!({ "name": "Wide@0s@2s", "translation": [0, 1, 5] }));
    let second = file.camera(json!({ "name": "Close", "extras": { "start": [1] }, "rotation": yaw(20.0) }));
    file.push("scenes", json!({ "nodes": [first, second], "extras": { "duration": 3 } }));
    file.animate(target(first, "translation"), "STEP", &[0.0, 0.5], &[[0.0; 3], [4.0; 3]]);
    file.animate(
        target(second, "rotation"),
        "CUBICSPLINE",
        &[0.0, 2.0],
        &[0.0, 9.0, 0.0, 0.0, 40.0, 0.0].map(yaw),
    );
    file.sample(fov_target(0), "LINEAR", 4, |frame| [frame / 8.0]);
    file
}

fn textured() -> Gltf {
    let mut file = Gltf::new();
    let mesh = file.triangle();
    let (uvs, indices) = (file.floats(&[[0.5; 2]; 3]), file.accessor(&[0, 1, 2], 5121, "SCALAR", 3));
    let image = file.view(&fixture::png([1, 2, 3, 4]));
    let sparse = json!({ "count": 1, "indices": { "bufferView": 2, "componentType": 5121 }, "values": { "bufferView": 0 } });
    file.json["accessors"][uvs]["sparse"] = sparse;
    file.push("images", json!({ "bufferView": image }));
    file.push("textures", json!({ "source": 0 }));
    let texture = json!({ "index": 0, "extensions": { "KHR_texture_transform": { "rotation": 1 } } });
    file.push("materials", json!({ "pbrMetallicRoughness": { "baseColorTexture": texture } }));
    let attributes = json!({ "POSITION": 0, "NORMAL": 0, "COLOR_0": 0, "TEXCOORD_0": uvs });
    *file.primitive() = json!({ "attributes": attributes, "indices": indices, "material": 0, "mode": 5 });
    file.push("nodes", json!({ "mesh": mesh, "matrix": glam::Mat4::IDENTITY.to_cols_array() }));
    let moving = file.push("nodes", json!({ "mesh": mesh, "extras": { "model": "box" } }));
    file.animate(target(moving, "scale"), "LINEAR", &[0.0, 1.0], &[[0.0; 3], [1.0; 3]]);
    file
}
