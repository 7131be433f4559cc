use crate::support::{
    assert_typos_are_survived, assert_unwritable, bad_line, finite, saved_variously, seeded,
};
use gta_files::Error;
use gta_files::cut::{AttachRow, Cut, EffectRow, ModelRow, RemoveRow, Section, TextRow, UnknownRow};
use proptest::array::uniform3;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

const ALL_SECTIONS: &str = "\
info
offset 10.5 -20 3e1
end
model
1, CsHero, CsHero-1, wave
1 cscrate
end
extracol
3
end
text
100,2500,Hi@01
end
uncompress
CsHero-1
end
peffect
Smoke,250,-1,2,3,1,2,3,0,0,-1
fire,0,400,0,Wheel,0,0,0,0,1,0
end
remove
1,2,3,Lamp
fence, 4, 5, 6
end
attach
0,1,24
end
motion
0,1
end
";

fn parse(text: &str) -> Result<Cut, Error> {
    Cut::parse("a.cut", text.as_bytes())
}

pub fn without_lines(mut cut: Cut) -> Cut {
    cut.models.iter_mut().for_each(|row| row.line = 0);
    cut.uncompress_lines.clear();
    cut.texts.iter_mut().for_each(|row| row.line = 0);
    cut.attachments.iter_mut().for_each(|row| row.line = 0);
    cut.removals.iter_mut().for_each(|row| row.line = 0);
    cut.effects.iter_mut().for_each(|row| row.line = 0);
    cut
}

#[test]
fn all_nine_sections_are_read() {
    let smoke = EffectRow {
        name: "smoke".into(),
        start_ms: 250,
        length_ms: None,
        object: Some(1),
        part: "3".into(),
        position: [1.0, 2.0, 3.0],
        direction: [0.0, 0.0, -1.0],
        line: 18,
    };
    let fire = EffectRow {
        name: "fire".into(),
        length_ms: Some(400),
        object: None,
        part: "wheel".into(),
        direction: [0.0, 1.0, 0.0],
        line: 19,
        ..EffectRow::default()
    };
    let expected = Cut {
        offset: Some([10.5, -20.0, 30.0]),
        models: vec![
            ModelRow { model: "cshero".into(), animations: vec!["cshero-1".into(), "wave".into()], line: 5 },
            ModelRow { model: "cscrate".into(), animations: vec![], line: 6 },
        ],
        texts: vec![TextRow { start_ms: 100, length_ms: 2500, label: "HI@01".into(), line: 12 }],
        uncompress: vec!["cshero-1".into()],
        uncompress_lines: vec![15],
        attachments: vec![AttachRow { parent: 0, child: 1, bone: 24, line: 26 }],
        removals: vec![
            RemoveRow { model: "lamp".into(), position: [1.0, 2.0, 3.0], line: 22 },
            RemoveRow { model: "fence".into(), position: [4.0, 5.0, 6.0], line: 23 },
        ],
        effects: vec![smoke, fire],
        extra_colors: vec![3],
        motion: vec!["0,1".into()],
        unknown: vec![],
        unclosed: None,
    };
    assert_eq!(parse(ALL_SECTIONS), Ok(expected));
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    for text in saved_variously(ALL_SECTIONS).into_iter().chain([ALL_SECTIONS.to_uppercase()]) {
        assert!(Cut::recognises(text.as_bytes()));
        assert_eq!(parse(&text), parse(ALL_SECTIONS), "{text:?}");
    }
}

#[test]
fn unknown_rows_and_sections_survive() {
    let text =
        "a title\ninfo\nweather 4\noffset 1 2 3\nend\nlights\nsun, 1\nend\ntext\n# later\n1,2,A\nend\n";
    assert!(Cut::recognises(text.as_bytes()));
    let written = parse(text).unwrap().to_bytes().unwrap();
    let expected =
        "info\noffset 1.0 2.0 3.0\nweather 4\nend\ntext\n1,2,A\n# later\nend\na title\nlights\nsun, 1\nend\n";
    assert_eq!(String::from_utf8(written).unwrap(), expected.replace('\n', "\r\n"));
}

#[test]
fn a_malformed_row_is_reported_with_its_line() {
    let rows = [
        ("info", "offset 1 2"),
        ("info", "offset 1 nan 3"),
        ("model", "cshero, cshero"),
        ("extracol", "red"),
        ("text", "1.5,2,A"),
        ("text", "1,2"),
        ("uncompress", "a b"),
        ("peffect", "smoke,0,-1,2,3,0,0,0"),
        ("remove", "1,2,lamp,3"),
        ("attach", "-1,0,5"),
    ];
    for (section, row) in rows {
        assert_eq!(bad_line(parse(&format!("{section}\n\n{row}\nend\n"))).0, 3, "{row}");
    }
}

#[test]
fn a_file_cut_off_within_a_section_is_never_taken_for_whole() {
    let (start, end) = (ALL_SECTIONS.find("text").unwrap(), ALL_SECTIONS.find("\nuncompress").unwrap());
    for length in 0..ALL_SECTIONS.len() {
        let text = &ALL_SECTIONS[..length];
        let result = parse(text);
        if (start + "text\n".len()..end).contains(&length) {
            if text.ends_with('\n') {
                assert_eq!(result.unwrap().unclosed, Some(11));
            } else {
                assert_eq!(bad_line(result).0, text.lines().count());
            }
        }
    }
}

#[test]
fn other_text_is_not_taken_for_a_cut() {
    let iv = "[CUTSCENE_HEADER]\n0 650\n[/CUTSCENE_HEADER]\n";
    assert!(matches!(parse(iv), Err(Error::Unsupported { cause, .. }) if cause.contains("GTA IV")));
    for text in [iv, "", "objs\n1, a, a, 100, 0\nend\n", "local a = {\ntext\n}\nif a then\nend\n"] {
        assert!(!Cut::recognises(text.as_bytes()), "{text:?}");
    }
    assert!(matches!(parse("objs\nend\n"), Err(Error::WrongFormat { .. })));
}

#[test]
fn what_would_read_back_differently_is_refused() {
    let unknown = |section, text: &str| Cut {
        unknown: vec![UnknownRow { section, text: text.into() }],
        ..Cut::default()
    };
    let cuts = [
        Cut { offset: Some([f32::NAN; 3]), ..Cut::default() },
        Cut { models: vec![ModelRow { model: "two words".into(), ..ModelRow::default() }], ..Cut::default() },
        Cut { texts: vec![TextRow::default()], ..Cut::default() },
        Cut { uncompress: vec!["end".into()], ..Cut::default() },
        Cut { motion: vec!["two\nrows".into()], ..Cut::default() },
        unknown(None, "model"),
        unknown(Some(Section::Text), "not a comment"),
    ];
    cuts.iter().for_each(|cut| assert_unwritable(cut.to_bytes()));
}

const NAME: &str = "[a-z0-9_-]{4,12}";

prop_compose! {
    fn effect()(name in NAME, part in NAME, start_ms: u32, length_ms: Option<u32>, object in option::of(0..50usize), position in uniform3(finite()), direction in uniform3(finite())) -> EffectRow {
        EffectRow { name, start_ms, length_ms, object, part, position, direction, line: 0 }
    }
}

#[test]
fn typos_are_survived() {
    assert_typos_are_survived(ALL_SECTIONS, Cut::parse);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read(
        offset in option::of(uniform3(finite())),
        models in vec((NAME, vec(NAME, 0..3)).prop_map(|(model, animations)| ModelRow { model, animations, line: 0 }), 0..4),
        texts in vec((any::<[u32; 2]>(), "[A-Z0-9@_]{1,7}").prop_map(|([start_ms, length_ms], label)| TextRow { start_ms, length_ms, label, line: 0 }), 0..4),
        uncompress in vec(NAME, 0..3),
        attachments in vec((0..50usize, 0..50usize, -1..400).prop_map(|(parent, child, bone)| AttachRow { parent, child, bone, line: 0 }), 0..3),
        removals in vec((NAME, uniform3(finite())).prop_map(|(model, position)| RemoveRow { model, position, line: 0 }), 0..3),
        effects in vec(effect(), 0..3),
        extra_colors in vec(any::<i32>(), 0..3),
        motion in vec("[a-z]{1,5}:[A-Z ]{0,5},[0-9]", 0..3),
        unknown in vec("[a-z]{1,5} [0-9]".prop_map(|text| UnknownRow { section: None, text }), 0..3),
    ) {
        let cut = Cut { offset, models, texts, uncompress, uncompress_lines: vec![], attachments, removals, effects, extra_colors, motion, unknown, unclosed: None };
        prop_assert_eq!(without_lines(Cut::parse("a.cut", &cut.to_bytes().unwrap()).unwrap()), cut);
    }
}
