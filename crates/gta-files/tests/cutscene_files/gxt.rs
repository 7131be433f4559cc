use crate::support::{assert_damage_is_survived, assert_unwritable, chunk, name, seeded, words};
use gta_files::gxt::{self, Alphabet, TextFile};
use gta_files::{Error, Game};
use proptest::collection::vec;
use proptest::prelude::*;

fn wide(text: &[u8]) -> Vec<u8> {
    text.iter().flat_map(|&unit| [unit, 0]).collect()
}

/// A table with one string, two bytes into its data.
fn table(label: Vec<u8>, text: &[u8]) -> Vec<u8> {
    [chunk("TKEY", &[words(&[2]), label].concat()), chunk("TDAT", &[&[0, 0], text].concat())].concat()
}

fn with_mission(header: &[u8], main: Vec<u8>, mission: Vec<u8>) -> Vec<u8> {
    let start = header.len() as u32 + 32;
    let list =
        [name("MAIN", 8), words(&[start]), name("HEIST", 8), words(&[start + main.len() as u32])].concat();
    [header.to_vec(), chunk("TABL", &list), main, name("HEIST", 8), mission].concat()
}

fn iii(text: &[u8]) -> Vec<u8> {
    table(name("HELLO", 8), &wide(text))
}

/// Each has HELLO, and all but the first have 123456789 or its start in a mission's table.
fn files() -> [(Game, Vec<u8>); 4] {
    let text = b"~z~Caf\x9e\0";
    let (hello, digits) = (words(&[gxt::hash("HELLO")]), words(&[0x340B_C6D9]));
    [
        (Game::Iii, iii(text)),
        (Game::ViceCity, with_mission(&[], iii(text), table(name("1234567", 8), &wide(b"Go\0")))),
        (
            Game::SanAndreas,
            with_mission(&[4, 0, 8, 0], table(hello.clone(), text), table(digits.clone(), b"Go\0")),
        ),
        (
            Game::SanAndreas,
            with_mission(&[4, 0, 16, 0], table(hello, &wide(text)), table(digits, &wide(b"Go\0"))),
        ),
    ]
}

#[test]
fn each_layout_is_read() {
    for (game, bytes) in files() {
        let file = TextFile::parse("a.gxt", &bytes).unwrap();
        assert_eq!(file.game, game);
        assert_eq!(file.find("Hello", None).as_deref(), Some("~z~Café"));
        let digits = if game == Game::SanAndreas { "123456789" } else { "1234567" };
        assert_eq!(file.find(digits, None).as_deref(), (game != Game::Iii).then_some("Go"));
        assert_damage_is_survived(&bytes, TextFile::parse);
    }
}

#[test]
fn the_named_table_comes_first_then_main_then_the_rest() {
    let mut file = TextFile::new(Game::ViceCity, [("A", "main")]);
    for (table, label) in [("one", "A"), ("one", "B"), ("two", "B")] {
        file.insert(table, label, table);
    }
    let find = |label, table| file.find(label, table).unwrap();
    assert_eq!([find("a", Some("One")), find("a", Some("two")), find("a", None)], ["one", "main", "main"]);
    assert_eq!([find("b", Some("two")), find("b", Some("absent"))], ["two", "one"]);
}

#[test]
fn font_positions_become_unicode() {
    let read = |text, alphabet| {
        TextFile::parse_as("a.gxt", &iii(text), alphabet).unwrap().find("HELLO", None).unwrap()
    };
    assert_eq!(read(b"\x80\x96\xAD\xAF^|\0", Alphabet::Western), "ÀßÑ¿¡°");
    assert_eq!(read(b"~k~~GO_LEFT~_?\0", Alphabet::Western), "~k~~GO_LEFT~\u{a0}?");
    assert_eq!(read(b"\x80\x9F\xA0\xBF\0", Alphabet::Cyrillic), "АЯая");
}

#[test]
fn text_of_gta_iv_is_known_by_unsorted_keys_or_no_list_of_tables() {
    let unsorted = [chunk("TKEY", &words(&[0, 9, 0, 1])), chunk("TDAT", &[0, 0])].concat();
    let header = [4, 0, 16, 0];
    for bytes in [[&header[..], &unsorted].concat(), with_mission(&header, unsorted.clone(), unsorted)] {
        assert_eq!(TextFile::parse("a.gxt", &bytes).unwrap().game, Game::Iv);
    }
}

/// Its one label is `MO_OFF`, by that label's published hash.
fn iv(text: &[u8]) -> Vec<u8> {
    [vec![4, 0, 16, 0], table(words(&[0xF1E1_A233]), text)].concat()
}

#[test]
fn the_fonts_of_gta_iv_are_told_by_their_letters_and_lose_nothing() {
    let unknown = [0xF2, 0, 0x3C, 1].repeat(60);
    for (text, alphabet, start) in [
        (wide(b"\xA1Ol\xE9_^\x80"), Alphabet::Western, "¡Olé_^€"),
        (wide(&b"\x8E\xAD\xAE\xCD".repeat(30)), Alphabet::Cyrillic, "АЯая"),
        (unknown, Alphabet::Unknown, "\u{F00F2}\u{F013C}"),
    ] {
        let bytes = iv(&[text, vec![0, 0]].concat());
        let file = TextFile::parse("a.gxt", &bytes).unwrap();
        assert_eq!(file.alphabet, alphabet);
        assert!(file.find("mo_off", None).unwrap().starts_with(start), "{file:?}");
        assert_eq!(TextFile::parse("a.gxt", &file.to_bytes().unwrap()), Ok(file));
        assert_damage_is_survived(&bytes, TextFile::parse);
    }
}

#[test]
fn a_file_that_two_games_could_own_goes_to_the_likely_one() {
    let mut file = TextFile::new(Game::Iv, [("A", "é")]);
    file.insert("HEIST", "B", "b");
    let read =
        |file: &TextFile, game| TextFile::parse_for("", &file.to_bytes().unwrap(), Alphabet::Western, game);
    assert_eq!(read(&file, Game::Iv).as_ref(), Ok(&file));
    assert_eq!(read(&file, Game::SanAndreas).unwrap().game, Game::SanAndreas);
    file.insert("HEIST", "A_LABEL_OF_ANY_LENGTH", "c");
    assert_eq!(read(&file, Game::SanAndreas), Ok(file));
}

#[test]
fn keys_that_all_share_one_long_string_cannot_fill_memory() {
    let keys: Vec<u8> = (0..1000).flat_map(|hash| words(&[0, hash])).collect();
    let bytes = [vec![4, 0, 8, 0], chunk("TKEY", &keys), chunk("TDAT", &[b'a'; 10_000])].concat();
    assert!(matches!(TextFile::parse("a.gxt", &bytes), Err(Error::Damaged { .. })));
}

#[test]
fn what_the_game_cannot_show_or_file_is_refused() {
    for strings in [("EIGHT_CH", "a"), ("A", "€"), ("A", "a\0b")] {
        assert_unwritable(TextFile::new(Game::Iii, [strings]).to_bytes());
    }
    let mut file = TextFile::new(Game::Iii, [("A", "a")]);
    file.insert("HEIST", "B", "b");
    assert_unwritable(file.to_bytes());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read(game in prop::sample::select(&[Game::Iii, Game::ViceCity, Game::SanAndreas][..]), wide: bool, strings in vec(("MAIN|[A-C]{1,7}", "[A-Za-z0-9_@]{1,7}", "[ -Za-z~àéñß¿¡]{0,20}"), 0..12)) {
        let mut file = TextFile::new(game, [("FIRST", "")]);
        file.wide |= wide;
        for (table, label, text) in &strings {
            file.insert(if game == Game::Iii { gxt::MAIN } else { table }, label, text);
        }
        prop_assert_eq!(TextFile::parse("a.gxt", &file.to_bytes().unwrap()), Ok(file));
    }
}
