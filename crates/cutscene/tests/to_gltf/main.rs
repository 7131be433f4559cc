//! What we write as glTF: read back by the specification's rules, by the Khronos validator, and by Blender.

mod blender;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod damage;
mod fixtures;
mod playing;
mod reader;
mod validator;

use common::at;
use cutscene::{Export, Format, Timeline};

fn export(timeline: &Timeline) -> Export {
    cutscene::export(timeline, Format::Glb, "scene.glb").unwrap()
}

fn glb(timeline: &Timeline) -> Vec<u8> {
    export(timeline).files.remove(0).1
}
