use crate::fixture::*;
use gta_files::jenkins;
use gta_files::motion::Track;
use gta_files::ycd::{Dictionary, Layer};

fn one_block(channels: &[Channel], parameters: &[u8], rows: &[Vec<u8>]) -> Vec<u8> {
    let mut image = Image::new();
    let block = image.block(channels, parameters, rows);
    let tracks = 1 + channels.iter().map(|channel| channel.1).max().unwrap();
    let animation = image.animation(rows.len() as u16, 255, tracks, &[block]);
    image.finish(&[(7, animation)], &[])
}

fn tracks(image: &[u8]) -> Vec<Track> {
    Dictionary::parse("a.ycd", &resource(image)).unwrap().animations.remove(0).tracks
}

fn values(image: &[u8]) -> Vec<Vec<f32>> {
    tracks(image).into_iter().map(|track| track.values).collect()
}

#[test]
fn constants_are_kept_once() {
    let parameters = floats(&[0.5, -0.5, 0.5, 1.0, 2.0, 3.0, 45.0]);
    let track = |kind, values: &[f32]| Track {
        kind,
        bone: 100 + u16::from(kind),
        components: values.len(),
        values: values.into(),
    };
    assert_eq!(
        tracks(&one_block(&[(0, 2, 0), (1, 0, 0), (2, 1, 0)], &parameters, &vec![vec![]; 9])),
        [track(0, &[1.0, 2.0, 3.0]), track(1, &[45.0]), track(2, &[0.5, -0.5, 0.5, 0.5])]
    );
}

/// A vector whose z is raw, whose x is quantised and whose y comes from a table.
fn mixed_vector() -> Vec<u8> {
    let quantised = [words(&[5]), floats(&[0.25, -1.0])].concat();
    let table = packed(&[(0, 12), (100, 12), (4095, 12)]);
    let indirect = [words(&[2, 12, 2]), floats(&[0.5, 10.0]), table].concat();
    let row = |raw: f32, number, index| packed(&[(raw.to_bits(), 32), (number, 5), (index, 2)]);
    let rows = [row(1.5, 0, 2), row(-2.5, 31, 0), row(f32::NAN, 6, 1)];
    one_block(&[(3, 0, 2), (4, 0, 0), (5, 0, 1)], &[quantised, indirect].concat(), &rows)
}

#[test]
fn raw_quantised_and_indirect_channels_share_a_row() {
    assert_eq!(values(&mixed_vector()), [[-1.0, 2057.5, 1.5, 6.75, 10.0, -2.5, 0.5, 60.0, 0.0]]);
}

/// Two channels of six frames, which differ in their scale.
fn linear_pair() -> Vec<u8> {
    let stream = packed(
        &[
            // Each chunk's offset, then each one's first value.
            &[(0, 6), (13, 6), (20, 7), (100, 7)][..],
            // +3, then 0, then -9: two zeros stand for 8.
            &[(3, 2), (1, 1), (0, 1)],
            &[(0, 2), (1, 1)],
            &[(1, 2), (0b100, 3), (1, 1)],
            // The second chunk's only change is -4.
            &[(0, 2), (0b10, 2), (1, 1)],
        ]
        .concat(),
    );
    let channel = |scale| {
        [words(&[4 + stream.len() as u32 / 4]), vec![6, 7, 2, 0], floats(scale), stream.clone()].concat()
    };
    one_block(
        &[(6, 0, 0), (6, 1, 0)],
        &[channel(&[1.0, 0.0]), channel(&[0.5, -10.0])].concat(),
        &vec![vec![]; 6],
    )
}

#[test]
fn linear_channels_add_up_a_slope_that_restarts_with_each_chunk() {
    assert_eq!(
        values(&linear_pair()),
        [[20.0, 23.0, 26.0, 20.0, 100.0, 96.0], [0.0, 1.5, 3.0, 0.0, 40.0, 38.0]]
    );
}

#[test]
fn a_rotation_regains_the_component_that_was_left_out() {
    for omitted in 0..4 {
        let channels = [(2, 0, 0), (2, 0, 1), (3, 0, 2), (7, 0, omitted)];
        let image = one_block(&channels, &floats(&[-0.5, 0.25]), &[floats(&[-0.75]), floats(&[2.0])]);
        // 1 - 4/16 - 1/16 - 9/16 is 1/8. The second frame is too long to leave anything.
        let mut expected = [vec![-0.5, 0.25, -0.75], vec![-0.5, 0.25, 2.0]];
        expected[0].insert(omitted.into(), 0.125_f32.sqrt());
        expected[1].insert(omitted.into(), 0.0);
        assert_eq!(values(&image), [expected.concat()]);
    }
}

#[test]
fn a_rotation_of_four_stored_components_keeps_them() {
    let channels = [(2, 0, 0), (2, 0, 1), (2, 0, 2), (2, 0, 3), (8, 0, 0)];
    let stored = [-0.6, 0.0, 0.0, -0.8];
    assert_eq!(values(&one_block(&channels, &floats(&stored), &[vec![]])), [stored]);
}

#[test]
fn channels_that_make_no_value_leave_their_track_empty() {
    let image = one_block(&[(2, 0, 0), (2, 0, 2), (2, 2, 0)], &floats(&[1.0, 2.0, 3.0]), &[vec![]]);
    assert_eq!(values(&image), [vec![], vec![], vec![3.0]]);
}

#[test]
fn blocks_join_at_the_frame_that_they_share() {
    let mut image = Image::new();
    let blocks = [(5.0, [0.0, 1.0, -1.0]), (6.0, [2.0, 3.0, 4.0])].map(|(constant, raw)| {
        image.block(&[(2, 1, 0), (3, 0, 0)], &floats(&[constant]), &raw.map(|value| floats(&[value])))
    });
    let animation = image.animation(5, 2, 2, &blocks);
    let image = image.finish(&[(7, animation)], &[]);
    assert_eq!(values(&image), [[0.0, 1.0, 2.0, 3.0, 4.0], [5.0, 5.0, 6.0, 6.0, 6.0]]);
}

#[test]
fn a_last_block_that_is_too_short_holds_its_last_frame() {
    // Some exporters do not repeat a frame between blocks. fivefury then wraps round to the block's start.
    let mut image = Image::new();
    let blocks = [&[0.0, 1.0, 2.0][..], &[3.0, 4.0]].map(|raw| {
        image.block(&[(3, 0, 0)], &[], &Vec::from_iter(raw.iter().map(|&value| floats(&[value]))))
    });
    let animation = image.animation(5, 2, 1, &blocks);
    assert_eq!(values(&image.finish(&[(7, animation)], &[])), [[0.0, 1.0, 3.0, 4.0, 4.0]]);
}

fn with_clips() -> Vec<u8> {
    let mut image = Image::new();
    let [body, face] = [30, 60].map(|frames| image.animation(frames, 255, 0, &[]));
    let single = image.clip("pack:/Walk.clip", 1, &[face.clone(), floats(&[0.5, 1.5, 2.0])].concat());
    let layers = [(0.0, &body), (1.0, &face)]
        .map(|(start, animation)| [floats(&[start, 2.0, 1.0, 0.0]), animation.clone()].concat());
    let layers = image.list(&layers);
    let list = image.clip("talk_dual-0", 2, &layers);
    let empty = image.clip("lost", 1, &[0; 20]);
    image.finish(&[(7, body), (8, face)], &[(1, single), (2, list), (3, empty)])
}

#[test]
fn both_kinds_of_clip_point_at_shared_animations() {
    let dictionary = Dictionary::parse("a.ycd", &resource(&with_clips())).unwrap();
    let animations = dictionary.animations.iter().map(|found| (found.hash, found.frames, found.seconds));
    assert_eq!(Vec::from_iter(animations), [(7, 30, 2.0), (8, 60, 2.0)]);
    let layer = |animation, start, end, rate| Layer { animation, start, end, rate };
    assert_eq!(dictionary.clip(1).unwrap().layers, [layer(1, 0.5, 1.5, 2.0)]);
    assert_eq!(dictionary.clip(2).unwrap().layers, [layer(0, 0.0, 2.0, 1.0), layer(1, 1.0, 2.0, 1.0)]);
    assert_eq!(dictionary.clip(3).unwrap().layers, []);
    assert_eq!(dictionary.clip(jenkins::label("walk")).unwrap().name, "Walk");
    assert_eq!(dictionary.clip(4), None);
}

#[test]
fn a_padded_or_unpacked_file_reads_the_same() {
    let clean = resource(&with_clips());
    for form in [with_clips(), [clean.clone(), vec![0xAB; 500]].concat(), clean.clone()] {
        assert!(Dictionary::recognises(&form));
        assert_eq!(Dictionary::parse("a.ycd", &form).unwrap(), Dictionary::parse("a.ycd", &clean).unwrap());
    }
}

#[test]
fn other_files_are_refused_by_what_they_are() {
    let parse = |bytes: &[u8]| Dictionary::parse("a.ycd", bytes);
    let texture = [b"RSC7".to_vec(), words(&[13, 0, 0])].concat();
    assert!(!Dictionary::recognises(&texture));
    assert_refused(parse(&texture), "version 13");
    assert_refused(parse(b"FXAP\x01\0"), "encrypted");
    assert_refused(parse(b""), "a.ycd is not a clip dictionary");
    let whole = resource(&with_clips());
    for length in 4..whole.len() {
        assert_refused(parse(&whole[..length]), "a.ycd is damaged at byte");
    }
}

#[test]
fn a_bad_pointer_or_a_loop_is_refused_at_its_offset() {
    let mut image = with_clips();
    image[0x2A] = 0x7F;
    assert_refused(Dictionary::parse("a.ycd", &resource(&image)), "at byte 40: the pointer");

    let mut image = Image::new();
    let node = image.object(&[(0x10, &words(&[0x5000_0040, 0]))]);
    let buckets = image.list(&[node]);
    let mut image = image.finish(&[], &[]);
    image[0x28..0x32].copy_from_slice(&buckets);
    assert_refused(Dictionary::parse("a.ycd", &image), "at byte 64: a chain of entries leads here twice");
}

#[test]
fn shared_pointers_cannot_multiply_the_work() {
    let mut image = Image::new();
    let block = image.block(&[], &[], &[vec![]]);
    let animation = image.animation(2, 1, 60_000, &vec![block; 60_000]);
    assert_refused(
        Dictionary::parse("a.ycd", &image.finish(&[(7, animation)], &[])),
        "more than 64 Mi numbers",
    );
}

#[test]
fn damage_gives_an_error_or_finite_values() {
    for image in [mixed_vector(), linear_pair(), with_clips()] {
        for copy in damaged_copies(&image, 2000) {
            match Dictionary::parse("a.ycd", &copy) {
                Ok(found) => {
                    let tracks = found.animations.iter().flat_map(|animation| &animation.tracks);
                    assert!(tracks.flat_map(|track| &track.values).all(|value| value.is_finite()));
                }
                Err(error) => assert!(error.to_string().starts_with("a.ycd")),
            }
        }
    }
}
