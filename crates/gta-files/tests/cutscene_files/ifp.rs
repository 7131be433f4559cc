use crate::support::{
    assert_damage_is_survived, assert_unwritable, chunk, finite, floats, name, seeded, words,
};
use gta_files::ifp::{Animation, Format, Key, Package, Track};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

const TURNED: Key = Key { time: 0.5, rotation: [0.5, -0.5, 0.25, 1.0], position: [0.0; 3] };
const MOVED: Key = Key { position: [1.0, -2.0, 3.0], ..TURNED };

fn package(format: Format, tracks: Vec<Track>) -> Package {
    Package { format, name: "scene".into(), animations: vec![Animation { name: "Hero".into(), tracks }] }
}

fn track(name: &str, bone_id: Option<i32>, key: Key) -> Track {
    Track { name: name.into(), bone_id, keys: vec![key], has_position: key != TURNED, ..Track::default() }
}

/// Every container's size is wrong.
fn anpk() -> Vec<u8> {
    let track = |label, count, tail: &[u32], keys: Vec<u8>| {
        let header = chunk("ANIM", &[name(label, 28), words(&[count, 0, 0]), words(tail)].concat());
        [chunk("CPAN", &[]), header, keys].concat()
    };
    [
        chunk("ANPK", &[]),
        chunk("INFO", &[words(&[1]), name("scene", 6)].concat()),
        vec![0; 2],
        chunk("NAME", b"Hero\0"),
        vec![0; 3],
        chunk("DGAN", &[]),
        chunk("INFO", &words(&[4, 0])),
        track("Root", 1, &[0], chunk("KRT0", &floats(&[-0.5, 0.5, -0.25, 1.0, 1.0, -2.0, 3.0, 0.5]))),
        track("Idle", 0, &[], vec![]),
        track(" Pelvis", 1, &[7, 7], chunk("KR00", &floats(&[-0.5, 0.5, -0.25, 1.0, 0.5]))),
        track(
            "Door",
            1,
            &[u32::MAX],
            chunk("KRTS", &floats(&[-0.5, 0.5, -0.25, 1.0, 1.0, -2.0, 3.0, 4.0, 5.0, 6.0, 0.5])),
        ),
    ]
    .concat()
}

fn records(magic: &str, size_and_flags: &[u32]) -> Vec<u8> {
    let packed: Vec<u8> =
        [2048i16, -2048, 1024, 4096, 30, 1024, -2048, 3072].iter().flat_map(|n| n.to_le_bytes()).collect();
    let plain = floats(&[0.5, -0.5, 0.25, 1.0, 0.5, 1.0, -2.0, 3.0]);
    let track =
        |kind, bone, keys: &[u8]| [name("bone\0stale", 24), words(&[kind, 1, bone]), keys.to_vec()].concat();
    let tracks = [
        track(1, u32::MAX, &plain[..20]),
        track(2, 0, &plain),
        track(3, 5, &packed[..10]),
        track(4, 302, &packed),
    ];
    let animation = [name("Hero", 24), words(&[4]), words(size_and_flags), tracks.concat()].concat();
    chunk(magic, &[name("scene", 24), words(&[1]), animation].concat())
}

#[test]
fn anpk_is_conjugated_and_has_a_bone_id_only_in_44_byte_records() {
    let tracks = vec![
        track("Root", Some(0), MOVED),
        Track { name: "Idle".into(), ..Track::default() },
        track(" Pelvis", None, TURNED),
        Track { scales: Some(vec![[4.0, 5.0, 6.0]]), ..track("Door", None, MOVED) },
    ];
    let with_stale_bytes = [anpk(), anpk()].concat();
    assert_eq!(Package::parse("a.ifp", &with_stale_bytes), Ok(package(Format::Anpk, tracks)));
}

#[test]
fn anp2_and_anp3_have_four_kinds_of_key() {
    let tracks = vec![
        track("bone", None, TURNED),
        track("bone", Some(0), MOVED),
        Track { packed: true, ..track("bone", Some(5), TURNED) },
        Track { packed: true, ..track("bone", Some(302), MOVED) },
    ];
    assert_eq!(Package::parse("a.ifp", &records("ANP2", &[])), Ok(package(Format::Anp2, tracks.clone())));
    assert_eq!(Package::parse("a.ifp", &records("ANP3", &[78, 1])), Ok(package(Format::Anp3, tracks)));
}

#[test]
fn written_sizes_are_true() {
    let bytes =
        package(Format::Anp3, vec![Track { packed: true, ..track("a", None, MOVED) }]).to_bytes().unwrap();
    assert_eq!(bytes[4..8], words(&[28 + 36 + 36 + 16]));
    assert_eq!(bytes[60..72], words(&[1, 16, 1]));
}

#[test]
fn damage_is_survived() {
    for bytes in [anpk(), records("ANP2", &[]), records("ANP3", &[78, 1])] {
        assert_damage_is_survived(&bytes, Package::parse);
    }
}

#[test]
fn what_a_layout_cannot_hold_is_refused() {
    let scaled = |count| Track { scales: Some(vec![[1.0; 3]; count]), ..track("a", None, MOVED) };
    let far = Track { packed: true, ..track("a", None, Key { position: [32.0; 3], ..MOVED }) };
    for (format, track) in [
        (Format::Anp3, far),
        (Format::Anp3, scaled(1)),
        (Format::Anp3, track(&"a".repeat(24), None, MOVED)),
        (Format::Anpk, scaled(2)),
        (Format::Anpk, track(&"a".repeat(28), None, MOVED)),
        (Format::Anpk, track("a", None, Key { time: f32::INFINITY, ..MOVED })),
    ] {
        assert_unwritable(package(format, vec![track]).to_bytes());
    }
}

prop_compose! {
    /// Its numbers lie on the grid of packed keys, so that every layout holds them exactly.
    fn any_track(format: Format)(name in "[ -~]{0,23}", bone_id in option::of(0..400), fields in vec(any::<[i16; 8]>(), 0..5), moves: bool, packed: bool, scale in option::of(uniform3(finite()))) -> Track {
        let has_position = moves && !fields.is_empty();
        let keys = fields.iter().map(|fields| {
            let [x, y, z, w, time, position @ ..] = fields.map(f32::from);
            let position = if has_position { position.map(|n| n / 1024.0) } else { [0.0; 3] };
            Key { time: time / 60.0, rotation: [x, y, z, w].map(|n| n / 4096.0), position }
        });
        let scales = scale.filter(|_| has_position && format == Format::Anpk).map(|scale| vec![scale; fields.len()]);
        Track { name, bone_id, parent: None, keys: keys.collect(), has_position, scales, packed: packed && format != Format::Anpk }
    }
}

fn any_package() -> impl Strategy<Value = Package> {
    prop::sample::select(&[Format::Anpk, Format::Anp2, Format::Anp3][..]).prop_flat_map(|format| {
        let animation = ("[ -~]{0,23}", vec(any_track(format), 0..4))
            .prop_map(|(name, tracks)| Animation { name, tracks });
        ("[ -~]{0,23}", vec(animation, 0..4)).prop_map(move |(name, animations)| Package {
            format,
            name,
            animations,
        })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read(package in any_package()) {
        prop_assert_eq!(Package::parse("a.ifp", &package.to_bytes().unwrap()), Ok(package));
    }
}
