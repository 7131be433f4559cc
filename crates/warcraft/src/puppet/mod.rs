//! An MDX model as a [`Puppet`], with every index checked.

mod emitters;
mod paints;
pub mod paths;
mod skins;
#[cfg(test)]
mod tests;
mod tracks;
mod tree;

pub use tracks::Tracks;

use crate::world::animation::sequence_words;
use scene::puppet::{Lens, Puppet, Sequence, Socket};
use tree::Tree;
use warcraft_files::mdx::{self, Mdx};

/// Of each sort, a model's further parts are left out.
const MOST_PARTS: usize = 1024;
const MOST_EMITTERS: usize = 128;

pub fn puppet(model: &Mdx) -> Puppet {
    let tracks = Tracks { periods: &model.global_sequences };
    let tree = Tree::new(&model.nodes, tracks);
    let mut paints = model.textures.iter().map(paints::paint).collect();
    let materials =
        model.materials.iter().map(|it| paints::material(it, model, tracks, &mut paints)).collect();
    let finest = model.geosets.iter().map(|geoset| geoset.level_of_detail).min();
    let geosets = model.geosets.iter().filter(|geoset| Some(geoset.level_of_detail) == finest);
    let has_material = |index: u32| (index as usize) < model.materials.len();
    let geosets = geosets.filter(|geoset| has_material(geoset.material)).take(MOST_PARTS);
    let ribbons = model.ribbons.iter().filter(|ribbon| has_material(ribbon.material)).take(MOST_EMITTERS);
    let emitters = model.emitters.iter().take(MOST_EMITTERS);
    Puppet {
        sequences: model.sequences.iter().take(MOST_PARTS).map(sequence).collect(),
        skins: geosets.map(|geoset| skins::skin(geoset, &tree, tracks)).collect(),
        emitters: emitters
            .filter_map(|it| emitters::emitter(it, model, &tree, tracks, &mut paints))
            .collect(),
        ribbons: ribbons.filter_map(|it| emitters::ribbon(it, &tree, tracks)).collect(),
        sockets: model
            .attachments
            .iter()
            .take(MOST_PARTS)
            .filter_map(|it| socket(it, &tree, tracks))
            .collect(),
        lens: model.cameras.first().map(|camera| lens(camera, tracks)),
        head: tree.named("bone_head"),
        chest: tree.named("bone_chest"),
        nodes: tree.nodes,
        materials,
        paints,
    }
}

fn sequence(sequence: &mdx::Sequence) -> Sequence {
    Sequence {
        name: sequence.name.trim().to_lowercase(),
        words: sequence_words(&sequence.name),
        span: sequence.interval.map(|time| time as i32),
        looping: sequence.looping,
        weight: 1.0 / (1.0 + sequence.rarity.clamp(0.0, 100.0)),
    }
}

fn socket(attachment: &mdx::Attachment, tree: &Tree, tracks: Tracks) -> Option<Socket> {
    let (node, source) = tree.find(attachment.node)?;
    let name = source.name.to_lowercase();
    let words =
        name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !matches!(*word, "" | "ref"));
    Some(Socket {
        words: words.map(String::from).collect(),
        node,
        shown: tracks.number(&attachment.visibility),
    })
}

fn lens(camera: &mdx::Camera, tracks: Tracks) -> Lens {
    let [eye, target] =
        [&camera.eye, &camera.target].map(|(base, shift)| (tracks::vector(*base), tracks.vector(shift)));
    let fov = camera.field_of_view.to_degrees().clamp(1.0, 360.0);
    Lens { eye, target, roll: tracks.number(&camera.roll), fov, clip: camera.clip.map(tracks::bounded) }
}
