//! Plays small mission scripts, assembled here.

mod assembler;
mod faults;
#[path = "../../../gta-files/tests/models/fixture.rs"]
#[allow(dead_code, reason = "only its models are needed here")]
mod fixture;
mod flow;
mod opcodes;
mod playback;
mod screen;
mod setting;
mod setup;
mod support;
mod variables;
