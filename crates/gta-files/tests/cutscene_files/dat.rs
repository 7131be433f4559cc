use crate::support::{
    assert_typos_are_survived, assert_unwritable, bad_line, finite, saved_variously, seeded,
};
use gta_files::dat::{CameraFile, Key};
use gta_files::{Error, Game};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::prelude::*;

const CAMERA: &str = "\
2,
0.0f, 45, 44, 46,
1.5f, 60, 59, 61,
;
1,
0.0f, -0.5, 0, 8.9e9,
;
1,
0.0f, 1, 2, 3, 4, 5, 6, 7, 8, 9,
;
1,
0.25f, 9, 8, 7, 6, 5, 4, 3, 2, 1,
;
;
";

fn parse(text: &str) -> Result<CameraFile, Error> {
    CameraFile::parse("a.dat", text.as_bytes())
}

fn key<T>(time: f32, [value, arriving, leaving]: [T; 3]) -> Key<T> {
    Key { time, value, arriving, leaving }
}

#[test]
fn the_blocks_are_field_of_view_roll_eye_and_target() {
    let expected = CameraFile {
        fov: vec![key(0.0, [45.0, 44.0, 46.0]), key(1.5, [60.0, 59.0, 61.0])],
        roll: vec![key(0.0, [-0.5, 0.0, 8.9e9])],
        eye: vec![key(0.0, [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]])],
        target: vec![key(0.25, [[9.0, 8.0, 7.0], [6.0, 5.0, 4.0], [3.0, 2.0, 1.0]])],
        unknown: vec![],
    };
    assert_eq!(parse(CAMERA), Ok(expected));
}

#[test]
fn both_syntaxes_read_the_same_however_they_were_saved() {
    let syntaxes = [
        CAMERA.replace('\n', ""),
        CAMERA.replace(", ", ",\n"),
        CAMERA.replace(',', ""),
        CAMERA.to_uppercase(),
    ];
    for text in saved_variously(CAMERA).into_iter().chain(syntaxes) {
        assert!(CameraFile::recognises(text.as_bytes()), "{text:?}");
        assert_eq!(parse(&text), parse(CAMERA), "{text:?}");
    }
}

#[test]
fn a_garbage_handle_printed_by_microsoft_c_is_read() {
    assert_eq!(parse(&CAMERA.replace("8.9e9", "-1.#IND00")).unwrap().roll[0].leaving, -1.0);
}

#[test]
fn comments_survive_and_are_written_after_the_data() {
    let text = format!(
        "# take 2; wide\n{}",
        CAMERA.replacen("46,", "46, // 1st", 1).replacen(";", "; lens\nroll:", 1)
    );
    assert!(CameraFile::recognises(text.as_bytes()));
    let camera = parse(&text).unwrap();
    assert_eq!(camera.unknown, ["# take 2; wide", "// 1st", "lens", "roll:"]);
    let written = String::from_utf8(camera.to_bytes(Game::Iii).unwrap()).unwrap();
    assert!(written.starts_with("2,\r\n0.0,45.0,44.0,46.0,\r\n1.5,60.0,59.0,61.0,\r\n;\r\n1,\r\n"));
    assert_eq!(written.len(), 2048);
    assert_eq!(parse(&written), Ok(camera));
}

#[test]
fn faults_are_reported_with_their_line() {
    let fault = |from, to| bad_line(parse(&CAMERA.replacen(from, to, 1)));
    assert_eq!(fault("2,", "3,"), (1, "the field of view block's key count is 3, but it has 2".into()));
    assert_eq!(fault(";\n1,", ";\n4000000000,").0, 5);
    assert_eq!(
        fault("59, ", ""),
        (3, "a key of the field of view block has 4 numbers, but this row has 3".into())
    );
    assert_eq!(fault("-0.5", "-0.5x"), (6, "\"-0.5x\" is not a number".into()));
}

#[test]
fn a_cut_off_file_is_reported_with_its_last_line() {
    for length in 1..CAMERA.len() - "\n;\n".len() {
        let text = &CAMERA[..length];
        assert_eq!(bad_line(parse(text)).0, text.lines().count(), "{text:?}");
    }
}

#[test]
fn other_tables_of_numbers_are_not_recognised() {
    for text in ["", "2\n1 2 3 0\n4 5 6 0\n", "1,2,3,4,5\n6,7,8,9,0\n", "ID;PWXL;N;E\nB;X1;Y1\n"] {
        assert!(!CameraFile::recognises(text.as_bytes()), "{text:?}");
    }
}

#[test]
fn only_san_andreas_has_room_for_80_positions() {
    let camera = |keys| CameraFile { eye: vec![Key::default(); keys], ..CameraFile::default() };
    assert!(camera(79).to_bytes(Game::ViceCity).is_ok() && camera(80).to_bytes(Game::SanAndreas).is_ok());
    assert_unwritable(camera(80).to_bytes(Game::ViceCity));
    assert_unwritable(CameraFile { fov: vec![key(f32::NAN, [0.0; 3])], ..camera(0) }.to_bytes(Game::Iii));
}

fn block<S: Strategy + Clone>(lane: S) -> impl Strategy<Value = Vec<Key<S::Value>>> {
    vec((-86_400f32..=86_400.0, uniform3(lane)).prop_map(|(time, lanes)| key(time, lanes)), 0..6)
}

#[test]
fn a_key_that_is_days_away_is_refused() {
    let message = parse(&CAMERA.replace("1.5f", "3e38f")).unwrap_err().to_string();
    assert!(message.contains("a.dat:3") && message.contains("24 hours"), "{message}");
}

#[test]
fn typos_are_survived() {
    assert_typos_are_survived(CAMERA, CameraFile::parse);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read(fov in block(finite()), roll in block(finite()), eye in block(uniform3(finite())), target in block(uniform3(finite())), unknown in vec("#?[a-z0-9,;]{2,9}", 0..3)) {
        let camera = CameraFile { fov, roll, eye, target, unknown };
        let bytes = camera.to_bytes(Game::Iii).unwrap();
        prop_assert!(CameraFile::recognises(&bytes));
        prop_assert_eq!(CameraFile::parse("a.dat", &bytes), Ok(camera));
    }
}
