//! Our script library against the game's own, which is a black box: it is run, and never read or shown.

mod accepted;
mod api;
mod calls;
mod cases;
#[path = "../common/mod.rs"]
mod common;
mod difference;
mod libraries;
mod maps;
