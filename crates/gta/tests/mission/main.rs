//! Plays small mission scripts, assembled here.

mod assembler;
mod flow;
mod opcodes;
mod playback;
mod screen;
mod setup;
mod support;
mod variables;
