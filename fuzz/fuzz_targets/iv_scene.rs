//! A scene of GTA IV from its `.cut` and the unpacked image of its `.wad`, played.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta-files/tests/wad/writer.rs"]
mod writer;

use gta::rage::{self, Staging};
use gta::{Files, Game, Library};
use gta_files::motion::kind;
use harness::seeds::{self, Seeds};
use writer::{FLOAT, Image, ROTATION, VECTOR};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    let [cut, clips] = harness::parts(bytes)[..] else { return };
    // With no `.cut`, the clips alone make the scene.
    let files = [("a.wad".into(), writer::packed(clips)), ("a.cut".into(), cut.into())];
    let files = files.into_iter().filter(|(_, bytes)| !bytes.is_empty()).collect();
    let library = Library::new(Files::from_memory(Game::Iv, files), None).unwrap();
    let mut staging = Staging::default();
    staging.orient = cut.len().is_multiple_of(2);
    rage::timeline(&library, "a", &staging).iter().for_each(harness::timeline::play);
}

fn seeds() -> Seeds {
    let cuts = seeds::files(&["every-tag.cut", "rb_4b.cut"]).into_iter().chain([Vec::new()]);
    cuts.map(|cut| harness::joined(&[cut, clips()])).collect()
}

/// The actor, the camera and the light of `seeds/every-tag.cut`.
fn clips() -> Vec<u8> {
    let body = [
        (kind::BONE_POSITION, VECTOR, 0),
        (kind::BONE_ROTATION, ROTATION, 417),
        (kind::MOVER_POSITION, VECTOR, 0),
    ];
    let camera = [
        (kind::CAMERA_POSITION, VECTOR, 0),
        (kind::CAMERA_ROTATION, ROTATION, 0),
        (kind::IV_FIELD_OF_VIEW, FLOAT, 0),
    ];
    let light = [
        (kind::IV_LIGHT_COLOR, VECTOR, 0),
        (kind::IV_LIGHT_RADIUS, FLOAT, 0),
        (kind::IV_LIGHT_DIRECTION, VECTOR, 0),
    ];
    let mut image = Image::new();
    let animations = [("f", body), ("l", camera), ("h", light)].map(|(name, tracks)| {
        let tracks = tracks.map(|(kind, format, bone)| {
            let count = if format == FLOAT { 1 } else { 3 + usize::from(format == ROTATION) };
            let channels = Vec::from_iter((0..count).map(|_| image.raw(&[0.5, 1.0, 30.0])));
            let block = image.block(&channels);
            image.track(kind, format, bone, 64, &[block])
        });
        image.animation(name, 3, &tracks)
    });
    image.finish(&animations)
}
