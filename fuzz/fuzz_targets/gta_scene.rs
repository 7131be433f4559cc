//! A scene of III to San Andreas from its files, played and written for a game again.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta-files/tests/models/fixture.rs"]
mod fixture;

use fixture::{Dff, NEW, Raster, chunk, ints, txd};
use gta::{Files, Game, Library};
use gta_files::ifp::{Animation, Format, Key, Package, Track};
use harness::seeds::{self, Seeds};
use scene::Time;

harness::target!(seeds, run, harness::mutate::words);

const GAMES: [Game; 3] = [Game::SanAndreas, Game::ViceCity, Game::Iii];
/// The input's parts, after one that chooses the game.
const NAMES: [&str; 6] = ["a.cut", "a.dat", "a.ifp", "cook.dff", "cook.txd", "a.fxt"];
const CUT: &str = "info\noffset 1 2 3\nend\nmodel\n1, cook, walk\n1, pot, fly\nend\ntext\n0,500,A_1\n400,900,A_2\nend\n\
    uncompress\nwalk\nend\nextracol\n3\nend\npeffect\nfire,0,900,1,root,0,0,0,0,0,1\nend\nattach\n0,1,7\nend\n\
    remove\n1,2,3,door\nend\n";

fn run(bytes: &[u8]) {
    let parts = harness::parts(bytes);
    let game = GAMES[parts[0].len() % GAMES.len()];
    let files = NAMES.iter().zip(&parts[1..]).filter(|(_, bytes)| !bytes.is_empty());
    let files = files.map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect();
    let timeline = gta::timeline(&Library::new(Files::from_memory(game, files), None).unwrap(), "a");
    harness::timeline::play(&timeline);
    // The writer takes samples all along the scene.
    if timeline.end < Time::from_millis(1500) {
        _ = gta::export::write(&timeline, game, "a", &Default::default());
    }
}

fn seeds() -> Seeds {
    let block = |value: &str| format!("3,\n0f,{0},\n0.5f,{0},\n1f,{0},\n;\n", [value; 3].join(","));
    let camera = ["60", "0", "0,-5,2", "0,0,1"].map(block).concat();
    let bones = chunk(0x11E, NEW, &[ints(&[0x100, 7, 1, 0, 36, 7, 0, 1])]);
    let model = Dff {
        frames: vec![("base", -1, [0.0; 3], Vec::new()), ("root", 0, [1.0; 3], bones)],
        geometry_plugins: chunk(0x116, NEW, &[vec![1, 1, 1, 0, 0], vec![0; 144]]),
        ..Dff::textured("a")
    };
    let textures = txd(&[Raster::new("a", 0x500, &[1; 4])]);
    let seed = |game: usize, format, camera: &[u8]| {
        let files =
            [CUT.into(), camera.into(), package(format), model.bytes(), textures.clone(), "A_1 ~r~a".into()];
        harness::joined(&[&[vec![0; game]][..], &files].concat())
    };
    let own = [Format::Anp3, Format::Anpk, Format::Anpk].into_iter().zip(0..);
    let real = seeds::files(&["prolog1.dat"]).into_iter().map(|camera| seed(0, Format::Anpk, &camera));
    own.map(|(format, game)| seed(game, format, camera.as_bytes())).chain(real).collect()
}

fn package(format: Format) -> Vec<u8> {
    let keys = [0.0, 1.0].map(|time| Key { time, rotation: [0.0, 0.0, 0.0, 1.0], position: [time; 3] });
    let track = |(name, id): (&str, i32)| Track {
        name: name.into(),
        bone_id: Some(id),
        keys: keys.into(),
        has_position: true,
        ..Track::default()
    };
    let tracks = Vec::from([("root", 7), ("Pelvis", 1)].map(track));
    let animations =
        ["walk", "fly"].map(|name| Animation { name: name.into(), tracks: tracks.clone() }).into();
    Package { format, name: "a".into(), animations }.to_bytes().unwrap()
}
