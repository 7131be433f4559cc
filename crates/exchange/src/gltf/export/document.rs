//! The file's lists and its one buffer.

use super::axes;
use super::materials::Palette;
use crate::gltf::LARGEST_NUMBER;
use base64::Engine;
use glam::{Affine3A, Quat, Vec3};
use scene::Loss;
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// In base64 this still fits the largest file that we read.
const MOST_BYTES: usize = 360 << 20;
const MOST_NODES: usize = 250_000;

/// What a buffer view is for.
#[derive(Clone, Copy)]
pub enum Use {
    Vertices = 34962,
    Indices = 34963,
    Other = 0,
}

pub trait Component: Copy + Into<f64> {
    const TYPE: u32;
    fn append(self, bytes: &mut Vec<u8>);
}

macro_rules! components {
    ($($type:ty = $code:literal),*) => {$(
        impl Component for $type {
            const TYPE: u32 = $code;

            fn append(self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }
        }
    )*};
}

components!(u16 = 5123, u32 = 5125, f32 = 5126);

#[derive(Default)]
pub struct Document {
    name: String,
    notes: Value,
    /// By their names in the file. None is empty.
    lists: BTreeMap<&'static str, Vec<Value>>,
    roots: Vec<usize>,
    buffer: Vec<u8>,
    overflowed: bool,
    /// Whether a number has been brought back to the limit.
    is_clamped: bool,
    pub extensions: BTreeSet<&'static str>,
    pub palette: Palette,
    pub channels: Vec<Value>,
    pub samplers: Vec<Value>,
    pub lights: Vec<Value>,
}

impl Document {
    pub fn new(name: &str, notes: Value) -> Document {
        Document { name: name.into(), notes, ..Document::default() }
    }

    /// The limit that it has passed, after which it cannot be written.
    pub fn excess(&self) -> Option<String> {
        if self.overflowed {
            return Some(format!("its meshes, textures and keys take more than {} MiB", MOST_BYTES >> 20));
        }
        let nodes = self.lists.get("nodes").map_or(0, Vec::len);
        (nodes > MOST_NODES)
            .then(|| format!("its actors, bones and scenery make more than {MOST_NODES} nodes"))
    }

    pub fn is_full(&self) -> bool {
        self.excess().is_some()
    }

    pub fn loss(&self) -> Option<Loss> {
        let message = format!("numbers beyond ±{LARGEST_NUMBER:e}, which are written as that");
        self.is_clamped.then(|| Loss::new("range", message))
    }

    pub fn push(&mut self, list: &'static str, item: Value) -> usize {
        let list = self.lists.entry(list).or_default();
        list.push(item);
        list.len() - 1
    }

    pub fn set(&mut self, list: &'static str, index: usize, field: &str, value: impl Into<Value>) {
        let value = value.into();
        self.is_clamped |= value.as_array().into_iter().flatten().filter_map(Value::as_f64).any(is_at_limit);
        self.lists.entry(list).or_default()[index][field] = value;
    }

    pub fn node(&mut self, name: &str, parent: Option<usize>) -> usize {
        let node = self.orphan(name);
        self.adopt(parent, node);
        node
    }

    /// One that has yet to be [adopted](Document::adopt).
    pub fn orphan(&mut self, name: &str) -> usize {
        self.push("nodes", json!({ "name": name }))
    }

    pub fn adopt(&mut self, parent: Option<usize>, node: usize) {
        let Some(parent) = parent else { return self.roots.push(node) };
        match &mut self.lists.entry("nodes").or_default()[parent]["children"] {
            Value::Array(children) => children.push(node.into()),
            none => *none = json!([node]),
        }
    }

    /// Gives a node its `extras.cutscene`.
    pub fn note(&mut self, node: usize, notes: Value) {
        self.set("nodes", node, "extras", json!({ "cutscene": notes }));
    }

    pub fn place(&mut self, node: usize, (scale, rotation, position): (Vec3, Quat, Vec3)) {
        if position != Vec3::ZERO {
            self.set("nodes", node, "translation", axes::point(position));
        }
        if rotation != Quat::IDENTITY {
            self.set("nodes", node, "rotation", axes::rotation(rotation));
        }
        if scale != Vec3::ONE {
            self.set("nodes", node, "scale", axes::scale(scale));
        }
    }

    pub fn view(&mut self, purpose: Use, write: impl FnOnce(&mut Vec<u8>)) -> usize {
        let start = self.buffer.len();
        write(&mut self.buffer);
        let mut view = json!({ "buffer": 0, "byteOffset": start, "byteLength": self.buffer.len() - start });
        if !matches!(purpose, Use::Other) {
            view["target"] = (purpose as u32).into();
        }
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.overflowed |= self.buffer.len() > MOST_BYTES;
        if self.overflowed {
            self.buffer.clear();
        }
        self.push("bufferViews", view)
    }

    pub fn accessor<C: Component, const N: usize>(&mut self, purpose: Use, items: &[[C; N]]) -> usize {
        self.is_clamped |= items.as_flattened().iter().any(|&part| is_at_limit(part.into()));
        let view =
            self.view(purpose, |bytes| items.as_flattened().iter().for_each(|part| part.append(bytes)));
        let shape = match N {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            _ => format!("VEC{N}"),
        };
        let accessor =
            json!({ "bufferView": view, "componentType": C::TYPE, "count": items.len(), "type": shape });
        self.push("accessors", accessor)
    }

    /// With the least and greatest values, which positions and times must state.
    pub fn bounded<const N: usize>(&mut self, purpose: Use, items: &[[f32; N]]) -> usize {
        let accessor = self.accessor(purpose, items);
        for (field, pick) in [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)] {
            let bounds = (0..N).map(|part| items.iter().map(|item| item[part]).reduce(pick));
            self.set("accessors", accessor, field, Vec::from_iter(bounds));
        }
        accessor
    }

    /// The JSON, with all of the buffer but its URI, and the buffer's bytes.
    fn finish(self) -> (Value, Vec<u8>) {
        let mut root = Map::new();
        root.insert("asset".into(), json!({ "version": "2.0", "generator": "cutscene" }));
        if !self.extensions.is_empty() {
            root.insert("extensionsUsed".into(), json!(self.extensions));
        }
        if !self.lights.is_empty() {
            root.insert("extensions".into(), json!({ "KHR_lights_punctual": { "lights": self.lights } }));
        }
        let scene = json!({ "name": self.name, "nodes": self.roots, "extras": { "cutscene": self.notes } });
        root.extend([("scene".into(), 0.into()), ("scenes".into(), json!([scene]))]);
        root.extend(self.lists.into_iter().map(|(name, list)| (name.into(), list.into())));
        let animation = json!({ "name": self.name, "channels": self.channels, "samplers": self.samplers });
        root.insert("animations".into(), vec![animation].into());
        root.insert("buffers".into(), json!([{ "byteLength": self.buffer.len() }]));
        (root.into(), self.buffer)
    }

    pub fn text(self) -> String {
        let (mut root, buffer) = self.finish();
        let mut uri = String::from("data:application/octet-stream;base64,");
        base64::engine::general_purpose::STANDARD.encode_string(buffer, &mut uri);
        root["buffers"][0]["uri"] = uri.into();
        format!("{root:#}\n")
    }

    pub fn binary(self) -> Vec<u8> {
        let (root, buffer) = self.finish();
        let mut text = root.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [*b"glTF", word(2), word(28 + text.len() + buffer.len()), word(text.len()), *b"JSON"];
        [header.as_flattened(), &text, &word(buffer.len()), b"BIN\0", &buffer].concat()
    }
}

fn is_at_limit(number: f64) -> bool {
    number.abs() >= LARGEST_NUMBER.into()
}

/// The scale, rotation and position that come nearest to a transform, which may be sheared or flat.
pub fn parts(transform: Affine3A) -> (Vec3, Quat, Vec3) {
    let (scale, rotation, position) = transform.to_scale_rotation_translation();
    (scale, if rotation.is_finite() { rotation } else { Quat::IDENTITY }, position)
}
