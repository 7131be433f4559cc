use base64::Engine;
use exchange::{Folders, gltf};
use glam::Vec3;
use scene::{Time, Timeline};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub binary: Vec<u8>,
}

impl Gltf {
    pub fn new() -> Gltf {
        Gltf { json: json!({ "asset": { "version": "2.0" } }), binary: Vec::new() }
    }

    pub fn push(&mut self, list: &str, item: Value) -> usize {
        let list =
            self.json.as_object_mut().unwrap().entry(list).or_insert(json!([])).as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    pub fn accessor(&mut self, bytes: &[u8], component: u32, shape: &str, count: usize) -> usize {
        let view = self.view(bytes);
        self.push(
            "accessors",
            json!({ "bufferView": view, "componentType": component, "type": shape, "count": count }),
        )
    }

    pub fn floats<const N: usize>(&mut self, values: &[[f32; N]]) -> usize {
        let bytes: Vec<_> = values.as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect();
        let shape = ["SCALAR", "VEC2", "VEC3", "VEC4"].get(N - 1).unwrap_or(&"MAT4");
        self.accessor(&bytes, 5126, shape, values.len())
    }

    /// A node with a camera that sees half a radian.
    pub fn camera(&mut self, mut node: Value) -> usize {
        let lens = json!({ "yfov": 0.5, "aspectRatio": 2.0, "znear": 0.25, "zfar": 80.0 });
        node["camera"] = self.push("cameras", json!({ "type": "perspective", "perspective": lens })).into();
        self.push("nodes", node)
    }

    /// An animation of one channel.
    pub fn animate<const N: usize>(
        &mut self,
        target: Value,
        how: &str,
        times: &[f32],
        values: &[[f32; N]],
    ) -> usize {
        let (input, output) = (self.floats(times.as_chunks::<1>().0), self.floats(values));
        let samplers = json!([{ "input": input, "output": output, "interpolation": how }]);
        self.push(
            "animations",
            json!({ "samplers": samplers, "channels": [{ "sampler": 0, "target": target }] }),
        )
    }

    /// A key at each of Blender's frames, from 1, at 24 a second.
    pub fn sample<const N: usize>(
        &mut self,
        target: Value,
        how: &str,
        last: u16,
        value: impl Fn(f32) -> [f32; N],
    ) {
        let frames = || (1..=last).map(f32::from);
        let times = Vec::from_iter(frames().map(|frame| frame / 24.0));
        self.animate(target, how, &times, &Vec::from_iter(frames().map(value)));
    }

    /// A mesh whose corners are a unit along each axis.
    pub fn triangle(&mut self) -> usize {
        let positions = self.floats(&[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
        self.push("meshes", json!({ "primitives": [{ "attributes": { "POSITION": positions } }] }))
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn text_with(&self, uri: &str) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "uri": uri, "byteLength": self.binary.len() }]);
        serde_json::to_vec_pretty(&json).unwrap()
    }

    pub fn text(&self) -> Vec<u8> {
        let data = base64::engine::general_purpose::STANDARD.encode(&self.binary);
        self.text_with(&format!("data:application/octet-stream;base64,{data}"))
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        let mut text = json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let [two, whole, first, second] =
            [2, 28 + text.len() + self.binary.len(), text.len(), self.binary.len()]
                .map(|word| (word as u32).to_le_bytes());
        [&b"glTF"[..], &two, &whole, &first, b"JSON", &text, &second, b"BIN\0", &self.binary].concat()
    }

    pub fn read(&self) -> Timeline {
        gltf::read("film.glb", &self.glb(), &Folders::default()).unwrap()
    }

    pub fn refusal(&self) -> String {
        gltf::read("film.glb", &self.glb(), &Folders::default()).unwrap_err().to_string()
    }
}

pub fn target(node: usize, path: &str) -> Value {
    json!({ "node": node, "path": path })
}

pub fn fov_target(camera: usize) -> Value {
    let pointer = format!("/cameras/{camera}/perspective/yfov");
    json!({ "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": pointer } } })
}

/// About glTF's up.
pub fn yaw(degrees: f32) -> [f32; 4] {
    glam::Quat::from_rotation_y(degrees.to_radians()).to_array()
}

pub fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

pub fn forward(timeline: &Timeline, seconds: f64) -> Vec3 {
    let camera = timeline.camera.at(at(seconds));
    (camera.target - camera.eye).normalize()
}

/// Where the vertices of an actor's meshes are.
pub fn corners(timeline: &Timeline, performer: usize, seconds: f64) -> Vec<Vec3> {
    let bones = timeline.actors(at(seconds)).swap_remove(performer).pose.unwrap().bones;
    let posed = |mesh: &scene::Mesh, vertex: &scene::Vertex| {
        let joints = vertex.joints.map(|joint| mesh.joints[usize::from(joint)]);
        let places = joints.map(|(bone, way)| (bones[bone] * way).transform_point3(vertex.position));
        places.into_iter().zip(vertex.weights).map(|(place, weight)| place * weight).sum::<Vec3>()
    };
    let meshes = timeline.performers[performer].model.meshes.iter();
    meshes.flat_map(|mesh| mesh.vertices.iter().map(move |vertex| posed(mesh, vertex))).collect()
}

pub fn told(timeline: &Timeline) -> Vec<&str> {
    timeline.findings.iter().map(|finding| finding.code).collect()
}

#[track_caller]
pub fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.distance(expected.into()) < 2e-3, "{found} is not {expected:?}");
}

pub fn png(rgba: [u8; 4]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&rgba).unwrap();
    bytes
}

/// An armature at a hundredth of its size, whose upper bone carries one corner of a triangle and turns a quarter
/// about glTF's Z in 2 s.
pub fn skinned() -> Gltf {
    let mut file = Gltf::new();
    let mesh = file.triangle();
    let joints = file.accessor(&[0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], 5121, "VEC4", 3);
    let weights = file.accessor(&[255, 0, 0, 0].repeat(3), 5121, "VEC4", 3);
    file.json["accessors"][weights]["normalized"] = true.into();
    file.primitive()["attributes"]["JOINTS_0"] = joints.into();
    file.primitive()["attributes"]["WEIGHTS_0"] = weights.into();
    let upper = file.push("nodes", json!({ "name": "Spine", "translation": [0, 50, 0] }));
    let lower = file.push("nodes", json!({ "name": "Root", "children": [upper] }));
    let body = file.push("nodes", json!({ "mesh": mesh, "skin": 0, "translation": [900, 0, 0] }));
    file.push("nodes", json!({ "name": "hero", "scale": [0.01, 0.01, 0.01], "children": [body, lower] }));
    let bind = |height| {
        (glam::Mat4::from_scale(Vec3::splat(100.0)) * glam::Mat4::from_translation(Vec3::NEG_Y * height))
            .to_cols_array()
    };
    let binds = file.floats(&[bind(0.0), bind(0.5)]);
    file.push("skins", json!({ "joints": [lower, upper], "inverseBindMatrices": binds }));
    let quarter = glam::Quat::from_rotation_z(std::f32::consts::FRAC_PI_2).to_array();
    file.animate(target(upper, "rotation"), "LINEAR", &[0.0, 2.0], &[yaw(0.0), quarter]);
    file
}
