//! The formats of models, textures and the map.

mod dff;
mod fixture;
mod map;
mod txd;

/// The bytes with each one in turn replaced by values that make counts and indices absurd.
fn corruptions(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..bytes.len()).flat_map(move |at| {
        [0x00, 0x7F, 0xFF].map(|value| {
            let mut corrupt = bytes.to_vec();
            corrupt[at] = value;
            corrupt
        })
    })
}
