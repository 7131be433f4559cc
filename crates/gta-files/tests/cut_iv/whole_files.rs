//! Parts and sections, and files that are untidy or damaged.

use crate::support::{assert_unwritable, bad_line, saved_variously, seeded};
use crate::{anims, block, parse, scene, section};
use gta_files::cut_iv::Cut;
use proptest::prelude::*;

#[test]
fn each_header_opens_a_part_and_none_is_needed() {
    let cut = parse(scene());
    let parts =
        cut.parts.iter().map(|part| (part.sections.len(), &*part.texts[0].label, part.texts[0].line.0));
    assert_eq!(parts.collect::<Vec<_>>(), [(2, "ONE", 5), (1, "TWO", 39)]);
    let bare = parse(block("TEXT", "1 2 A") + &section("a_0") + &section("a_1") + &block("MAX_CARS", "1"));
    assert_eq!((bare.parts.len(), bare.parts[0].max_cars, anims(&bare)), (1, Some(1), vec!["a_0", "a_1"]));
}

#[test]
fn however_it_is_saved_it_reads_the_same() {
    let text = scene();
    let mut files: Vec<_> = saved_variously(&text).into_iter().map(String::into_bytes).collect();
    files.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(text.replace("DURATION", "Duration").replace("[/MODELS]", "").replace('\n', "\n\n").into());
    for file in files {
        assert!(Cut::recognises(&file));
        assert_eq!(parse(file), parse(&text));
    }
    assert!(!Cut::recognises(b"[AUDIO]\nvolume=1\n[CAMERA]\n") && !Cut::recognises(b"info\nend\n"));
}

#[test]
fn unknown_tags_and_rows_survive_a_round_trip() {
    let text =
        scene().replace("[ANIM]\na_1", "[ATTACHMENT]\n1 2 3\n[/ATTACHMENT]\n[EMPTY]\n[ANIM]\n# why\na_1");
    let cut = parse(text.replace("5 900 ONE", "5 soon ONE\n6 7 KEPT"));
    let kept: Vec<_> =
        cut.parts[0].sections[1].unknown.iter().map(|it| (it.tag.as_deref(), &*it.text)).collect();
    assert_eq!(kept, [(Some("ATTACHMENT"), "1 2 3"), (Some("EMPTY"), ""), (Some("ANIM"), "# why")]);
    let misfit = &cut.parts[0].unknown[0];
    assert!(misfit.line.0 == 5 && misfit.problem.as_ref().unwrap().contains("\"soon\""));
    assert_eq!(parse(cut.to_bytes().unwrap()), cut);
}

#[test]
fn damage_is_refused_with_its_line() {
    let refusal = |text: &str| bad_line(Cut::parse("a.cut", text.as_bytes()));
    for length in ["1000,5", "-1", "NaN", "1e30"] {
        assert_eq!(refusal(&scene().replace("1000.5", length)).0, 12, "{length}");
    }
    for (end, line) in [("0 diver d", 9), ("[DURA", 11)] {
        let (found, cause) = refusal(&scene()[..scene().find(end).unwrap() + end.len()]);
        assert!(found == line && cause.contains("cut off"), "{found}: {cause}");
    }
    assert_eq!(refusal("").0, 1);
}

#[test]
fn what_would_be_read_back_otherwise_is_not_written() {
    let edits: [fn(&mut Cut); 3] = [
        |cut| cut.parts[0].texts[0].label = "TWO WORDS".into(),
        |cut| cut.parts[0].sections[0].models[0].model.clear(),
        |cut| cut.parts[0].sections[0].offset = Some([f32::NAN; 3]),
    ];
    for edit in edits {
        let mut cut = parse(scene());
        edit(&mut cut);
        assert_unwritable(cut.to_bytes());
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_games_files_are_understood_in_full() {
    let root = std::path::PathBuf::from(std::env::var_os("CUTSCENE_CORPUS").unwrap());
    for (name, parts, sections) in [("intro", 4, 6), ("rb_4b", 2, 3)] {
        let cut = parse(std::fs::read(root.join(format!("gta/iv/cuts/{name}.cut"))).unwrap());
        assert_eq!((cut.parts.len(), cut.sections().count(), cut.leftover), (parts, sections, None));
        assert!(
            cut.parts.iter().all(|it| it.unknown.is_empty())
                && cut.sections().all(|it| it.unknown.is_empty())
        );
        assert_eq!(parse(cut.to_bytes().unwrap()), cut);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn a_changed_file_is_read_or_refused_with_a_line(changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..8)) {
        let mut bytes = scene().into_bytes();
        changes.into_iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = byte);
        if let Err(error) = Cut::parse("a.cut", &bytes) {
            prop_assert!(matches!(error.place(), Some(("a.cut", Some(_)))));
        }
    }
}
