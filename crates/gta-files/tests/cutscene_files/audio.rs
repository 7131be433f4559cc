use crate::support::{name, words};
use gta_files::Game;
use gta_files::audio::{self, PackNames, Track, TrackTable};
use std::io::Cursor;

const STREAMS: [&[u8]; 2] = [b"OggS first", b"OggS the second"];
const TRACKS: [Track; 2] =
    [Track { pack: 0, offset: 0, size: 10 }, Track { pack: 0, offset: 8078, size: 15 }];

fn pack() -> Vec<u8> {
    let tracks = STREAMS.iter().zip([0, 3]).flat_map(|(stream, slot)| {
        let mut slots = [0xCDCD_CDCD; 16];
        slots[2 * slot..][..2].copy_from_slice(&[stream.len() as u32, 48000]);
        [vec![0; 8000], words(&slots), vec![1, 0, 0xCD, 0xCD], stream.to_vec()].concat()
    });
    let mask = 0xEA3A_C4A1_9AA8_14F3_48B0_D723_9DE8_FFF1_u128.to_be_bytes();
    tracks.zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask).collect()
}

#[test]
fn names_give_their_tracks() {
    let names = [
        ("bcesar2", 626),
        ("date4b", 669),
        ("DATE6A", 670),
        ("desert1", 671),
        ("Prolog1", 706),
        ("zero_4", 766),
    ];
    for (name, id) in names {
        assert_eq!(audio::track_id(name), Some(id), "{name}");
    }
    assert_eq!(["cuttest", "crashv2a", "date7a"].map(audio::track_id), [None; 3]);
}

#[test]
fn three_files_are_not_named_after_their_cutscenes() {
    assert_eq!(["A1_SS0", "gspot"].map(|name| audio::audio_file(Game::Iii, name)), ["a1_sso", "gspot"]);
    assert_eq!(
        ["fin_2", "gspot", "INT_A"].map(|name| audio::audio_file(Game::ViceCity, name)),
        ["fin2", "glight", "int_a"]
    );
}

#[test]
fn the_tables_say_where_a_track_is() {
    let names = [name("AA", 16), name("", 16), name("CUTSCENE", 16)].concat();
    let records = words(&[0xCDCD_CD00, 0, 10, 0xCDCD_CD00, 8078, 15, 2, 0, 99]);
    assert!(PackNames::recognises(&names) && TrackTable::recognises(&records));
    assert!(!PackNames::recognises(&records) && !TrackTable::recognises(&names));
    let table = TrackTable::parse("t", &records).unwrap();
    assert_eq!(table.tracks[..2], TRACKS);
    assert_eq!(PackNames::parse("p", &names).unwrap().of(table.get(2).unwrap()), Some("CUTSCENE"));
    for length in 0..records.len() {
        assert_eq!(TrackTable::parse("t", &records[..length]).is_ok(), length % 12 == 0);
        assert_eq!(PackNames::parse("p", &names[..length]).is_ok(), length % 16 == 0);
    }
}

#[test]
fn tracks_are_found_and_unscrambled() {
    assert!(audio::recognises_pack(&pack()));
    let mut pack = Cursor::new(pack());
    assert_eq!(audio::tracks_in("AA", &mut pack).unwrap(), TRACKS);
    assert_eq!(TRACKS.map(|track| audio::read_track("AA", &mut pack, &track).unwrap()), STREAMS);
}

#[test]
fn a_track_that_is_not_there_is_refused() {
    let pack = pack();
    for track in [Track { offset: 1, ..TRACKS[0] }, Track { size: u32::MAX, ..TRACKS[0] }] {
        assert!(audio::read_track("AA", &mut Cursor::new(&pack), &track).is_err());
    }
    for length in 0..pack.len() {
        assert!(audio::read_track("AA", &mut Cursor::new(&pack[..length]), &TRACKS[1]).is_err());
    }
    let error = audio::tracks_in("AA", &mut Cursor::new(&pack[..9000])).unwrap_err().to_string();
    assert!(error.starts_with("AA is damaged at byte 8078: it is cut off"), "{error}");
}
