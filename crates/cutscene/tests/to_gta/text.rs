//! Lines, and their `.fxt` file.

use super::*;
use cutscene::Line;
use gta_files::fxt::AddedText;
use gta_files::gxt::TextFile;
use std::time::Duration;

fn spoken(texts: &[&str]) -> Timeline {
    let mut timeline = still(texts.len() as f64);
    let lines = texts
        .iter()
        .zip(0..)
        .map(|(&text, index)| Line::new(at(index.into()), Duration::from_millis(800), text));
    timeline.lines = lines.collect();
    timeline
}

fn texts(timeline: &Timeline) -> Vec<String> {
    timeline.lines.iter().map(|line| line.text.to_string()).collect()
}

#[test]
fn lines_show_with_no_other_file_and_stay_text() {
    let written = Written::new(&spoken(&["Voilà,\r\nend", "~r~not red… \0"]), Game::SanAndreas);
    assert_eq!(texts(&written.played), ["Voilà,\nend", "-r-not red..."]);
    let second = &written.played.lines[1];
    assert_eq!((second.start, second.length.as_millis(), second.label.len()), (at(1.0), 800, 7));
    // The font has à at 0x97.
    assert!(written.file("mine.fxt")[7..].starts_with(b" ~z~Voil\x97,~n~end\r\n"));
    assert!(written.loss("characters").is_some() && written.loss("font").is_none());
}

#[test]
fn other_alphabets_are_kept_as_utf8() {
    let written = Written::new(&spoken(&["Стой!", "déjà"]), Game::SanAndreas);
    assert_eq!(texts(&written.played), ["Стой!", "déjà"]);
    assert!(written.loss("font").is_some());
}

#[test]
fn a_scenes_own_words_lie_over_the_games_and_a_bare_label_leaves_those() {
    let mut timeline = spoken(&["Ours", "STOCK2", "Other words"]);
    timeline
        .lines
        .iter_mut()
        .zip(["stock1", "STOCK2", "STOCK1"])
        .for_each(|(line, label)| line.label = label.into());
    let written = Written::new(&timeline, Game::SanAndreas);
    assert!(
        written.export.files.iter().map(|file| &file.0).eq(["mine.cut", "mine.dat", "mine.ifp", "mine.fxt"])
    );
    let stock = TextFile::new(Game::SanAndreas, [("STOCK1", "First"), ("STOCK2", "Second")]);
    std::fs::write(written.folder.path().join("american.gxt"), stock.to_bytes().unwrap()).unwrap();
    let played = cutscene::timeline(written.folder.path().join("mine.cut"), &Options::default()).unwrap();
    assert_eq!(texts(&played), ["Ours", "Second", "Other words"]);
}

#[test]
fn lines_past_the_limit_or_for_a_script_are_told_of() {
    let timeline = spoken(&["Again"; 70]);
    let written = Written::new(&timeline, Game::SanAndreas);
    assert!(written.played.lines.len() == 64 && written.loss("lines").unwrap().starts_with("6 lines"));
    assert_eq!(Written::new(&timeline, Game::ViceCity).loss("lines"), Some("70 lines"));
}

#[test]
fn an_fxt_file_reads_as_people_save_it() {
    let clean = AddedText::parse(b"ONE First line\nTWO Second\n");
    assert_eq!(clean.strings["ONE"], "First line");
    assert_eq!(
        AddedText::parse("\u{feff}one\tFirst line \r\n\r\n# a note\r\n  Two  Second\0\0".as_bytes()),
        clean
    );
}
