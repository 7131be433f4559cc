use crate::inputs::folder;
use crate::{at, loaded, still_camera};
use gta::{Game, Input, Options};
use scene::Player;

/// The name and the content of what sounds a second into a scene, whose camera is in the folder `mod`.
fn heard(game: Game, scene: &str, files: &[(&str, &[u8])]) -> Option<(String, Option<String>)> {
    let (lead, camera) = (format!("mod/{scene}.dat"), still_camera(3.0));
    let folder = folder(&[files, &[(&lead, &camera)]].concat());
    let mut options = Options::default();
    (options.game, options.data) = (Some(game), vec![folder.path().into()]);
    let mut scene = Input::open(&folder.path().join(lead), &options).unwrap().unwrap().scene(None).unwrap();
    scene.advance(at(1.0), &mut Vec::new());
    let sound = scene.frame(Player(0)).audio.sounds.pop()?;
    assert_eq!((sound.seconds, sound.volume, sound.pitch), (1.0, 1.0, 1.0));
    let content = scene.stage().assets.sound(&sound.file);
    Some((sound.file, content.map(|bytes| String::from_utf8_lossy(&bytes).into())))
}

fn content(game: Game, scene: &str, files: &[(&str, &[u8])]) -> String {
    heard(game, scene, files).unwrap().1.unwrap()
}

fn pack(streams: &[&str]) -> Vec<u8> {
    let track = |stream: &&str| {
        [&[0; 8000][..], &(stream.len() as u32).to_le_bytes(), &[0xCD; 64], stream.as_bytes()].concat()
    };
    let mask = 0xEA3A_C4A1_9AA8_14F3_48B0_D723_9DE8_FFF1_u128.to_be_bytes();
    streams.iter().flat_map(track).zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask).collect()
}

#[test]
fn iii_and_vice_city_play_a_file_of_the_audio_folder() {
    assert_eq!(content(Game::Iii, "a1_ss0", &[("Audio/A1_SSO.WAV", b"odd")]), "odd");
    let both: [(_, &[u8]); 2] = [("audio/int_a.wav", b"wav"), ("audio/INT_A.MP3", b"mp3")];
    assert_eq!(content(Game::ViceCity, "int_a", &both), "mp3");
    assert_eq!(heard(Game::ViceCity, "int_b", &both), Some(("int_b".into(), None)));
    assert_eq!(heard(Game::ViceCity, "finale", &[("audio/finale.mp3", b"music")]), None);
}

#[test]
fn a_file_beside_a_scene_wins_and_gives_any_name_a_sound() {
    let files: [(_, &[u8]); 2] = [("audio/int_a.mp3", b"stock"), ("mod/Int_A.flac", b"own")];
    assert_eq!(content(Game::ViceCity, "int_a", &files), "own");
    assert_eq!(content(Game::SanAndreas, "mine", &[("mod/mine.ogg", b"own")]), "own");
    assert_eq!(heard(Game::SanAndreas, "mine", &[("audio/mine.ogg", b"stray")]), None);
}

#[test]
fn san_andreas_finds_a_track_by_its_tables_or_else_by_the_packs_headers() {
    let pack = pack(&["OggS 626", "OggS 627"]);
    let with_table = |offset: u32| {
        let mut table = vec![0; 627 * 12];
        table.extend([1, offset, 8].into_iter().flat_map(u32::to_le_bytes));
        let names = format!("{:\0<16}{:\0<16}", "AA", "CUTSCENE");
        let files = [
            ("audio/streams/CUTSCENE", &pack[..]),
            ("audio/CONFIG/TrakLkup.dat", &table),
            ("audio/CONFIG/StrmPaks.dat", names.as_bytes()),
        ];
        content(Game::SanAndreas, "bcesar4", &files)
    };
    assert_eq!([with_table(0), with_table(5)], ["OggS 626", "OggS 627"]);
    assert_eq!(content(Game::SanAndreas, "bcesar4", &[("CUTSCENE", &pack)]), "OggS 627");
    let past_the_end = heard(Game::SanAndreas, "zero_4", &[("CUTSCENE", &pack)]);
    assert_eq!(past_the_end, Some(("zero_4 (track 766)".into(), None)));
}

#[test]
fn the_sound_goes_by_the_cutscenes_clock_and_ends_with_a_skip() {
    let mut director = loaded(Game::ViceCity, &[("test.dat", &still_camera(3.0))]);
    director.advance(at(5.0));
    assert_eq!(director.frame().audio.sounds, []);
    director.start();
    director.advance(at(6.5));
    assert_eq!(director.frame().audio.sounds[0].seconds, 1.5);
    director.skip();
    assert_eq!(director.frame().audio.sounds, []);
}
