//! IFP packages and the heads' ANM files, and San Andreas's audio packs and tables.

#![no_main]

use gta_files::anm::HeadAnimation;
use gta_files::audio;
use gta_files::ifp::{Animation, Format, Key, Package, Track};
use harness::reread;
use harness::seeds::{Seeds, words};
use std::io::Cursor;

harness::target!(seeds, run);

/// The beats that open a pack's track are not read, so the input starts after them.
const BEATS: usize = 8000;
const MASK: u128 = 0xEA3A_C4A1_9AA8_14F3_48B0_D723_9DE8_FFF1;

fn run(bytes: &[u8]) {
    if let Ok(package) = Package::parse("a", bytes) {
        reread(package.to_bytes(), Package::parse);
    }
    if let Ok(head) = HeadAnimation::parse("a", bytes) {
        reread(head.to_bytes(), HeadAnimation::parse);
        reread(HeadAnimation::from_tracks(&head.tracks()).and_then(|it| it.to_bytes()), HeadAnimation::parse);
    }
    _ = audio::PackNames::parse("a", bytes);
    _ = audio::TrackTable::parse("a", bytes);
    let scrambled = bytes.iter().zip(MASK.to_be_bytes().into_iter().cycle()).map(|(byte, mask)| byte ^ mask);
    let pack = &mut Cursor::new([vec![0; BEATS], scrambled.collect()].concat());
    for track in audio::tracks_in("a", pack).unwrap_or_default() {
        _ = audio::read_track("a", pack, &track);
    }
}

fn seeds() -> Seeds {
    let keys =
        [0.0, 1.0].map(|time| Key { time, rotation: [0.0, 0.0, 0.0, 1.0], position: [time; 3] }).to_vec();
    let package = |format: Format| {
        let track = |has_position: bool| Track {
            name: "Root".into(),
            keys: keys.clone(),
            has_position,
            packed: format == Format::Anp3,
            scales: (has_position && format == Format::Anpk).then(|| vec![[1.0; 3]; 2]),
            ..Track::default()
        };
        let animations = vec![Animation { name: "walk".into(), tracks: vec![track(false), track(true)] }];
        Package { format, name: "a".into(), animations }.to_bytes().unwrap()
    };
    let head = HeadAnimation::from_tracks(&[keys.clone(), keys.clone()]).unwrap().to_bytes().unwrap();
    let pack = [&words(&[4])[..], &[0xCD; 64], b"OggS"].concat();
    [Format::Anpk, Format::Anp2, Format::Anp3].map(package).into_iter().chain([head, pack]).collect()
}
