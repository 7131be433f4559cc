//! The animation dictionaries of IV and V. An input is a file, and also a file's unpacked image.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta-files/tests/wad/writer.rs"]
mod wad_writer;
#[allow(dead_code)]
#[path = "../../crates/gta-files/tests/v_containers/fixture.rs"]
mod ycd_writer;

use flate2::read::{DeflateDecoder, ZlibDecoder};
use gta_files::{motion::Animation, wad, ycd};
use harness::seeds::{self, Seeds};
use std::io::{Read, Write};
use ycd_writer::{floats, words};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    // A `.ycd` is read unpacked too.
    _ = ycd::Dictionary::parse("a", bytes).map(|found| assert_sound(&found.animations));
    let header = [&b"RSC\x05"[..], &words(&[1, 1])].concat();
    let mut packed = flate2::write::ZlibEncoder::new(header, flate2::Compression::none());
    packed.write_all(bytes).unwrap();
    for file in [bytes, &packed.finish().unwrap()] {
        _ = wad::Dictionary::parse("a", file).map(|found| assert_sound(&found.animations));
    }
}

fn assert_sound(animations: &[Animation]) {
    for track in animations.iter().flat_map(|animation| &animation.tracks) {
        assert!(track.values.len().is_multiple_of(track.components));
        assert!(track.values.iter().all(|value| value.is_finite()));
    }
}

fn seeds() -> Seeds {
    let files = seeds::files(&[".wad", ".ycd"]).into_iter().filter(|file| file.len() < 8000);
    let real = files.flat_map(|file| {
        let mut image = Vec::new();
        _ = ZlibDecoder::new(&file[12..]).read_to_end(&mut image);
        _ = DeflateDecoder::new(&file[16..]).read_to_end(&mut image);
        [image, file]
    });
    real.chain(seeds::files(&[".ycd.xml"])).chain([wad(), ycd()]).collect()
}

fn wad() -> Vec<u8> {
    let mut image = wad_writer::Image::new();
    let moving =
        [image.raw(&[1.0, 2.0, 3.0]), image.quantised(3, &[0, 7, 2], 0.5, -1.0), image.constant(&[9.0])];
    let still = image.constant(&[3.0, 0.0, 9.0]);
    let blocks = [image.block(&moving), image.block(&[still])];
    let track = image.track(7, wad_writer::VECTOR, 0, 2, &blocks);
    let animation = image.animation("walk", 5, &[track]);
    image.finish(&[animation])
}

fn ycd() -> Vec<u8> {
    let mut image = ycd_writer::Image::new();
    let scale = floats(&[0.5, 1.0]);
    let quantised = [words(&[5]), scale.clone()].concat();
    let indirect = [words(&[2, 8, 1]), scale.clone(), words(&[7])].concat();
    let linear = [words(&[5]), vec![2, 4, 1, 0], scale, words(&[0xFFFF_FF00])].concat();
    let parameters = [floats(&[0.5; 3]), quantised, indirect, linear].concat();
    let channels = [(0, 0, 0), (3, 2, 0), (4, 1, 0), (5, 1, 1), (6, 1, 2), (7, 1, 3)];
    let block = image.block(&channels, &parameters, &vec![vec![1; 8]; 3]);
    let animation = image.animation(3, 255, 3, &[block]);
    let clip = image.clip("a.clip", 1, &[animation.clone(), floats(&[0.0, 2.0, 1.0])].concat());
    image.finish(&[(7, animation)], &[(8, clip)])
}
