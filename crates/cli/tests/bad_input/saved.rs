//! Text as editors save it.

use crate::fixtures::{CUT, DAT, function, saying};
use crate::{Desk, assert_refused};

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Gives what the command prints, which must be the same however the files are saved.
fn alike(files: &[(&str, &str)], others: &[(&str, &str)], command: &str) -> String {
    let desk = Desk::with(&[files, others].concat());
    let clean = desk.capped(command);
    let ways: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
    ];
    for save in ways {
        files.iter().for_each(|(name, text)| desk.add(name, save(text)));
        let saved = desk.capped(command);
        assert_eq!((&saved.out, &saved.err), (&clean.out, &clean.err));
    }
    clean.out
}

#[test]
fn a_gta_scene_plays_alike() {
    let files = [("a.cut", CUT), ("a.dat", DAT), ("a.fxt", "HAIL Grüß dich\n")];
    assert!(alike(&files, &[], "trace a.cut").contains("Grüß dich"));
    assert!(alike(&files[..2], &[], "check a.cut").contains("| 500,1000,HAIL"));
}

#[test]
fn a_maps_strings_and_tables_read_alike() {
    let name = r#"call BJDebugMsg(GetUnitName(CreateUnit(Player(0), 'hzzz', 0, 0, 0)))
        call BJDebugMsg("TRIGSTR_001")"#;
    let files = [
        ("map/war3map.wts", "STRING 1\n{\nGrüß dich\n}\n"),
        ("map/Units/UnitData.slk", "ID;P\nC;Y1;X1;K\"unitID\"\nC;Y2;K\"hzzz\"\nE\n"),
        ("map/Units/HumanUnitStrings.txt", "[hzzz]\nName=Wächter\n"),
    ];
    let told = alike(&files, &[("map/war3map.j", &function("main", name))], "trace map --until 1");
    assert!(told.contains("Grüß dich") && told.contains("Wächter"), "{told}");
}

#[test]
fn an_encoding_that_is_not_guessed_is_named() {
    let latin_1 = Vec::from_iter(saying("Grüß dich").chars().map(|letter| letter as u8));
    Desk::holding("a.j", latin_1).assert_says("trace a.j --until 1", 0, "a.j:2: a text is not whole UTF-8");
    assert_refused("trace", "a.cut", utf16(CUT), "UTF-16 with no byte order mark");
}

#[test]
fn an_empty_file_is_called_that() {
    for name in ["a.cut", "a.dat", "a.ifp", "a.gltf", "a.scene.json", "a.w3x"] {
        assert_refused("trace", name, "", &format!("{name} is empty"));
    }
    assert_refused("trace", "a.cut", "\u{feff}\r\n", "a.cut is empty");
    Desk::with(&[("a.cut", CUT), ("a.dat", "")]).assert_says("trace a.cut", 2, "a.dat is empty");
}

#[test]
fn what_json_lacks_is_named() {
    for (text, cause) in [
        ("{\n  // A note\n}", "line 2, column 3: JSON has no comments"),
        ("```json\n{}\n```", "line 1, column 1: this is a fence of Markdown"),
        ("{“a”: 1}", "line 1, column 2: a string in JSON stands between straight double quotes"),
        (r#"{"a": "\'"}"#, "invalid escape"),
    ] {
        ["a.scene.json", "a.gltf"].iter().for_each(|name| assert_refused("trace", name, text, cause));
    }
}

#[test]
fn only_a_key_is_missed_in_the_string_table() {
    for (text, is_missed) in [("TRIGSTR_007", true), ("TRIGSTR_ is how a key starts", false)] {
        assert_eq!(
            Desk::holding("a.j", saying(text)).capped("check a.j").out.contains("missing-text"),
            is_missed
        );
    }
}
