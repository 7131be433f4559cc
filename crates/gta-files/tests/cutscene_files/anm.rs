use crate::support::{assert_damage_is_survived, assert_unwritable, finite, floats, seeded, words};
use gta_files::Error;
use gta_files::anm::HeadAnimation;
use gta_files::ifp::Key;
use proptest::array::{uniform3, uniform4};
use proptest::collection::vec;
use proptest::prelude::*;

/// The time, a mark, and the link of each key of two bones. The first two links are stale.
const KEYS: [(f32, f32, u32); 5] =
    [(0.0, 1.0, 0xFF30_C9D8), (0.0, 2.0, 0), (2.0, 3.0, 0), (1.0, 4.0, 36), (2.0, 5.0, 108)];

fn file(keys: &[(f32, f32, u32)]) -> Vec<u8> {
    let count = keys.len() as u32;
    let header = [words(&[0x1B, 20 + 36 * count, 0x310, 0x100, 1, count, 0]), floats(&[2.0])].concat();
    let keys = keys.iter().flat_map(|&(time, x, link)| {
        [floats(&[time, 0.6, 0.0, 0.0, 0.8, x, 0.0, 0.0]), words(&[link])].concat()
    });
    header.into_iter().chain(keys).collect()
}

fn key(time: f32, x: f32) -> Key {
    Key { time, rotation: [0.6, 0.0, 0.0, 0.8], position: [x, 0.0, 0.0] }
}

#[test]
fn links_sort_the_keys_into_bones() {
    let animation = HeadAnimation::parse("a.anm", &[file(&KEYS), vec![9; 100]].concat()).unwrap();
    let tracks = [vec![key(0.0, 1.0), key(2.0, 3.0)], vec![key(0.0, 2.0), key(1.0, 4.0), key(2.0, 5.0)]];
    assert_eq!(animation.duration, 2.0);
    assert_eq!(animation.tracks(), tracks);
    assert_eq!(HeadAnimation::from_tracks(&tracks), Ok(animation));
}

#[test]
fn a_link_to_no_earlier_key_is_reported_with_its_offset() {
    for link in [36, 5] {
        let result = HeadAnimation::parse("a.anm", &file(&[(0.0, 0.0, 0), (1.0, 0.0, link)]));
        assert!(matches!(result, Err(Error::Damaged { offset: 100, .. })), "{result:?}");
    }
}

#[test]
fn a_time_that_is_no_number_is_reported_with_its_offset() {
    let result = HeadAnimation::parse("a.anm", &file(&[(0.0, 0.0, 0), (f32::NAN, 0.0, 0)]));
    assert!(matches!(result, Err(Error::Damaged { offset: 68, .. })), "{result:?}");
}

#[test]
fn damage_is_survived() {
    assert_damage_is_survived(&file(&KEYS), |file, bytes| {
        HeadAnimation::parse(file, bytes).map(|head| head.tracks())
    });
}

#[test]
fn tracks_that_cannot_be_linked_are_refused() {
    for times in [&[0.0][..], &[0.0, 0.0], &[1.0, 2.0]] {
        assert_unwritable(HeadAnimation::from_tracks(&[times.iter().map(|&time| key(time, 0.0)).collect()]));
    }
    let mut animation = HeadAnimation::parse("a.anm", &file(&KEYS)).unwrap();
    animation.keys[2].previous = Some(4);
    assert_unwritable(animation.to_bytes());
}

prop_compose! {
    fn track()(poses in vec((uniform4(finite()), uniform3(finite())), 2..6), step in 0.01..2.0f32) -> Vec<Key> {
        (0u8..).zip(poses).map(|(index, (rotation, position))| Key { time: f32::from(index) * step, rotation, position }).collect()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read(tracks in vec(track(), 0..6)) {
        let bytes = HeadAnimation::from_tracks(&tracks).unwrap().to_bytes().unwrap();
        prop_assert!(HeadAnimation::recognises(&bytes));
        prop_assert_eq!(HeadAnimation::parse("a.anm", &bytes).unwrap().tracks(), tracks);
    }
}
