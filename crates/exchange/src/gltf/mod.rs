//! glTF 2.0, as text and as GLB.

mod export;
mod import;

pub use export::{write, write_binary};
pub use import::{read, recognises};
