mod bodies;
mod corpus;
#[path = "../../../../gta-files/tests/models/fixture.rs"]
mod fixture;
mod map;
mod wardrobe;

use super::Wardrobe;
use crate::files::Files;
use gta_files::Game;
use std::sync::Arc;

fn wardrobe_of(files: impl IntoIterator<Item = (&'static str, Vec<u8>)>) -> Wardrobe {
    let files = files.into_iter().map(|(name, bytes)| (name.into(), bytes)).collect();
    Wardrobe::new(Arc::new(Files::from_memory(Game::SanAndreas, files)))
}

/// A dictionary of single pixels.
fn greys(textures: &[(&'static str, u8)]) -> Vec<u8> {
    fixture::txd(&Vec::from_iter(
        textures.iter().map(|&(name, grey)| fixture::Raster::new(name, 0x400, &[grey])),
    ))
}
