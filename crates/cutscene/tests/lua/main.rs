//! Lua maps through the library, and JASS maps in translation.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
