//! A game's models, textures and map, as the models of a scene.

mod body;
mod cache;
mod catalogue;
mod meshes;
mod parts;
mod skeleton;
mod surroundings;
#[cfg(test)]
mod tests;
mod textures;
mod wardrobe;

pub use body::{Body, MAX_BONES};
pub use surroundings::Surroundings;
pub use wardrobe::Wardrobe;

/// A count and the first few names, as in `5 (a, b, c, …)`.
fn tally<'a>(names: impl ExactSizeIterator<Item = &'a String>) -> String {
    const SHOWN: usize = 3;
    let count = names.len();
    let shown: Vec<&str> =
        names.take(SHOWN).map(String::as_str).chain((count > SHOWN).then_some("…")).collect();
    format!("{count} ({})", shown.join(", "))
}
