//! GTA IV's animation dictionaries.

mod corpus;
mod writer;

use gta_files::Error;
use gta_files::motion::Track;
use gta_files::wad::Dictionary;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use writer::{FLOAT, INTEGER, Image, ROTATION, VECTOR, packed};

fn parse(image: &[u8]) -> Result<Dictionary, Error> {
    Dictionary::parse("test.wad", &packed(image))
}

/// A dictionary of one track, whose blocks are made by a function.
fn with_track(format: u8, frames: u32, limit: u32, blocks: impl Fn(&mut Image) -> Vec<Vec<u32>>) -> Vec<u8> {
    let mut image = Image::new();
    let blocks: Vec<_> = blocks(&mut image).iter().map(|channels| image.block(channels)).collect();
    let track = image.track(7, format, 1205, limit, &blocks);
    let animation = image.animation("Walk_0", frames, &[track]);
    image.finish(&[animation])
}

fn values(image: &[u8]) -> Vec<f32> {
    parse(image).unwrap().animations.remove(0).tracks.remove(0).values
}

fn every_encoding() -> Vec<u8> {
    with_track(VECTOR, 5, 2, |image| {
        let moving = vec![
            image.raw(&[1.0, 2.0, 3.0]),
            image.quantised(3, &[0, 7, 2], 0.5, -1.0),
            image.constant(&[9.0]),
        ];
        vec![moving, vec![image.constant(&[3.0, 0.0, 9.0])]]
    })
}

#[test]
fn an_animation_has_its_name_length_and_tracks() {
    let dictionary = parse(&every_encoding()).unwrap();
    let animation = dictionary.animation("WALK_0").unwrap();
    assert_eq!((animation.name.as_str(), animation.frames, animation.seconds), ("Walk_0", 5, 4.0 / 30.0));
    let values =
        [[1.0, -1.0, 9.0], [2.0, 2.5, 9.0], [3.0, 0.0, 9.0], [3.0, 0.0, 9.0], [3.0, 0.0, 9.0]].concat();
    assert_eq!(animation.tracks, [Track { kind: 7, bone: 1205, components: 3, values }]);
    assert_eq!(dictionary.animation("walk"), None);
}

#[test]
fn the_hash_finds_an_animation_before_its_name_does() {
    let mut image = Image::new();
    let [(_, one), (hash, two)] = [image.animation("one", 1, &[]), image.animation("two", 2, &[])];
    let dictionary = parse(&image.finish(&[(5, two), (hash, one)])).unwrap();
    assert_eq!(["one", "two"].map(|name| dictionary.animation(name).unwrap().frames), [1, 1]);
}

#[test]
fn blocks_share_a_frame_whatever_their_limit_says() {
    for limit in [2, 3] {
        let image = with_track(FLOAT, 6, limit, |image| {
            [&[0.0, 1.0, 2.0][..], &[2.0, 3.0, 4.0], &[4.0, 5.0]]
                .map(|numbers| vec![image.raw(numbers)])
                .into()
        });
        assert_eq!(values(&image), [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]);
    }
}

#[test]
fn constant_blocks_are_one_value_unless_they_differ() {
    let still = with_track(ROTATION, 5, 2, |image| vec![vec![image.constant(&[0.0, 0.6, 0.0, 0.8])]; 2]);
    assert_eq!(values(&still), [0.0, 0.6, 0.0, 0.8]);
    let stepped =
        with_track(FLOAT, 5, 2, |image| vec![vec![image.constant(&[1.0])], vec![image.constant(&[2.0])]]);
    assert_eq!(values(&stepped), [1.0, 1.0, 2.0, 2.0, 2.0]);
    assert_eq!(
        values(&with_track(INTEGER, 5, 15, |image| vec![vec![image.channel(11, &[-3_i32 as u32])]])),
        [-3.0]
    );
}

#[test]
fn quantised_numbers_of_every_width_are_unpacked() {
    for width in 1..=32 {
        let most = u32::MAX >> (32 - width);
        let wholes = [most, 0, most / 3, 1, most, most / 2, 0, 1, most];
        let image = with_track(FLOAT, 9, 15, |image| vec![vec![image.quantised(width, &wholes, 0.25, 2.0)]]);
        assert_eq!(values(&image), wholes.map(|whole| 2.0 + whole as f32 / 4.0), "{width} bits");
    }
}

#[test]
fn a_track_of_an_unknown_encoding_is_kept_without_values() {
    for encoding in [7, 12, 200] {
        let image = with_track(INTEGER, 5, 15, |image| vec![vec![image.channel(encoding, &[0, 0])]]);
        assert_eq!(values(&image), [0.0; 0]);
    }
}

#[test]
fn numbers_are_finite_and_a_short_channel_holds() {
    let image = with_track(FLOAT, 4, 15, |image| vec![vec![image.raw(&[f32::NAN, f32::INFINITY, 5.0])]]);
    assert_eq!(values(&image), [0.0, 0.0, 5.0, 5.0]);
    let image = with_track(FLOAT, 1, 15, |image| vec![vec![image.quantised(8, &[255], f32::MAX, 0.0)]]);
    assert_eq!(values(&image), [f32::MAX]);
}

#[test]
fn an_archives_padding_is_ignored() {
    let file = packed(&every_encoding());
    assert!(Dictionary::recognises(&file));
    assert_eq!(Dictionary::parse("a", &[&file[..], &[0xCD; 99]].concat()), Dictionary::parse("a", &file));
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    let refusal = |bytes: &[u8]| Dictionary::parse("test.wad", bytes).unwrap_err().to_string();
    assert_eq!(refusal(b"RSC\x05\x08\0\0\0\0\0\0\0"), "test.wad is not a GTA IV animation dictionary");
    assert!(refusal(b"\x05CSR\0\0\0\x01").contains("console"));

    let mut image = every_encoding();
    image[0x1A] = 0x7F;
    let message = refusal(&packed(&image));
    assert!(message.starts_with("test.wad is damaged at byte 24: the pointer 0x507f"), "{message}");

    let image = with_track(VECTOR, 2, 15, |image| vec![vec![image.constant(&[1.0])]]);
    assert!(refusal(&packed(&image)).contains("byte 44: a block has 1 components where its track has 3"));

    let file = packed(&every_encoding());
    for length in 12..file.len() {
        assert!(refusal(&file[..length]).starts_with("test.wad is damaged at byte"), "{length}");
    }
}

#[test]
fn shared_pointers_cannot_multiply_the_output() {
    let mut image = Image::new();
    let channel = image.channel(12, &[]);
    let block = image.block(&[channel]);
    let track = image.track(0, FLOAT, 0, 1, &[block; 60_000]);
    let animation = image.animation("a", 2, &[track; 60_000]);
    let error = parse(&image.finish(&[animation; 60_000])).unwrap_err();
    assert_eq!(error.to_string(), "test.wad is not supported: it decodes to more than 64 Mi numbers");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_gives_finite_values_or_an_error(changes in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let mut image = every_encoding();
        let length = image.len();
        changes.iter().for_each(|&(index, byte)| image[index % length] = byte);
        match parse(&image) {
            Ok(dictionary) => {
                let mut tracks = dictionary.animations.iter().flat_map(|animation| &animation.tracks);
                prop_assert!(tracks.all(|track| track.values.iter().all(|value| value.is_finite())));
            }
            Err(error) => prop_assert!(error.to_string().starts_with("test.wad")),
        }
    }
}
