//! Just enough of the glTF specification to play a GLB.

use cutscene::{Affine3A, Quat, Vec3};
use serde_json::Value;

pub struct Glb {
    pub json: Value,
    buffer: Vec<u8>,
}

pub fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

/// From glTF's axes to ours.
pub fn z_up(point: impl Into<Vec3>) -> Vec3 {
    let point = point.into();
    Vec3::new(point.x, -point.z, point.y)
}

impl Glb {
    pub fn new(bytes: &[u8]) -> Glb {
        let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
        assert_eq!((&bytes[..4], word(8)), (&b"glTF"[..], bytes.len()));
        Glb {
            json: serde_json::from_slice(&bytes[20..20 + word(12)]).unwrap(),
            buffer: bytes[28 + word(12)..].into(),
        }
    }

    pub fn list(&self, name: &str) -> &[Value] {
        self.json[name].as_array().map_or(&[], |list| list)
    }

    pub fn with_role(&self, role: &str) -> Vec<usize> {
        (0..self.list("nodes").len())
            .filter(|&node| self.json["nodes"][node]["extras"]["cutscene"]["role"] == role)
            .collect()
    }

    pub fn children(&self, node: usize) -> Vec<usize> {
        self.json["nodes"][node]["children"].as_array().into_iter().flatten().map(index).collect()
    }

    pub fn view(&self, view: &Value) -> &[u8] {
        let view = &self.json["bufferViews"][index(view)];
        &self.buffer[index(&view["byteOffset"])..][..index(&view["byteLength"])]
    }

    pub fn floats(&self, accessor: &Value) -> Vec<f32> {
        let bytes = self.view(&self.json["accessors"][index(accessor)]["bufferView"]);
        bytes.as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect()
    }

    /// The times and values of the channel with such a target, and whether it steps.
    pub fn keys(&self, is_it: impl Fn(&Value) -> bool) -> Option<(Vec<f32>, Vec<f32>, bool)> {
        let animation = &self.json["animations"][0];
        let channel = animation["channels"].as_array()?.iter().find(|channel| is_it(&channel["target"]))?;
        let sampler = &animation["samplers"][index(&channel["sampler"])];
        Some((
            self.floats(&sampler["input"]),
            self.floats(&sampler["output"]),
            sampler["interpolation"] == "STEP",
        ))
    }

    fn animated(&self, is_it: impl Fn(&Value) -> bool, seconds: f64) -> Option<Vec<f32>> {
        let (times, values, steps) = self.keys(is_it)?;
        let (width, next) =
            (values.len() / times.len(), times.partition_point(|&time| f64::from(time) <= seconds));
        let [from, to] =
            [next.max(1) - 1, next.min(times.len() - 1)].map(|key| &values[key * width..][..width]);
        if steps || from == to {
            return Some(from.into());
        }
        let share =
            ((seconds - f64::from(times[next - 1])) / f64::from(times[next] - times[next - 1])) as f32;
        Some(match width {
            4 => Quat::from_slice(from).slerp(Quat::from_slice(to), share).to_array().into(),
            _ => from.iter().zip(to).map(|(from, to)| from + (to - from) * share).collect(),
        })
    }

    pub fn pointed(&self, pointer: &str, seconds: f64) -> f32 {
        let is_it = |target: &Value| target["extensions"]["KHR_animation_pointer"]["pointer"] == pointer;
        self.animated(is_it, seconds)
            .map_or_else(|| self.json.pointer(pointer).unwrap().as_f64().unwrap() as f32, |it| it[0])
    }

    pub fn world(&self, node: usize, seconds: f64) -> Affine3A {
        let part = |path: &str| {
            let at_rest = || serde_json::from_value::<Vec<f32>>(self.json["nodes"][node][path].clone()).ok();
            self.animated(|target| target["node"] == node && target["path"] == path, seconds).or_else(at_rest)
        };
        let own = Affine3A::from_scale_rotation_translation(
            part("scale").map_or(Vec3::ONE, |it| Vec3::from_slice(&it)),
            part("rotation").map_or(Quat::IDENTITY, |it| Quat::from_slice(&it)),
            part("translation").map_or(Vec3::ZERO, |it| Vec3::from_slice(&it)),
        );
        let parent = (0..self.list("nodes").len()).find(|&parent| self.children(parent).contains(&node));
        parent.map_or(own, |parent| self.world(parent, seconds) * own)
    }

    pub fn is_shown(&self, node: usize, seconds: f64) -> bool {
        self.world(node, seconds).matrix3.determinant() != 0.0
    }
}
