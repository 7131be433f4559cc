//! glTF 2.0, as text and as GLB.

mod export;
mod import;

pub use export::{write, write_binary};
pub use import::{read, recognises};

/// No larger number is written or read, so that the product of a few is finite.
const LARGEST_NUMBER: f32 = 1e9;
