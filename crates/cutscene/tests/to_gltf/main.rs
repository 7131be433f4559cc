//! What we write as glTF: read back by the specification's rules, by the Khronos validator, and by Blender.

mod blender;
mod corpus;
mod damage;
mod fixtures;
mod playing;
mod reader;
mod validator;

use cutscene::{Export, Format, Time, Timeline};

fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

fn export(timeline: &Timeline) -> Export {
    cutscene::export(timeline, Format::Glb, "scene.glb").unwrap()
}

fn glb(timeline: &Timeline) -> Vec<u8> {
    export(timeline).files.remove(0).1
}
