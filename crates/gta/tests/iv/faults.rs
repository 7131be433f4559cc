//! Each finding, at its line.

use crate::writer::{self, Image};
use crate::{at, block, library, part, section, timeline, wad};
use gta::rage::{self, Staging};
use scene::Severity::{self, Error, Note, Warning};

/// The code and severity of each finding, and the row that it points at.
fn findings(cut: &str) -> Vec<(&'static str, Severity, &str)> {
    let timeline = timeline(cut, &[("pier_0.wad", wad(&[("camera_0", 0.0), ("crate_0", 0.0)]))]);
    let all = timeline.findings.iter().chain(&timeline.audit).filter(|it| it.code != "labels-shown");
    let rows = all.map(|finding| {
        let source = finding.source.as_ref().unwrap();
        assert!(&*source.file == "pier.cut" && finding.advice.is_some());
        (finding.code, finding.severity, cut.lines().nth(source.line as usize - 1).unwrap())
    });
    rows.collect()
}

#[test]
fn each_limit_is_reported_at_the_first_row_too_many() {
    for (tag, most, row) in [
        ("MODELS", 570, "# box crate_0"),
        ("CAMCORDER", 30, "# 1000"),
        ("PROPS", 50, "999 # 0"),
        ("DRAW_DISTANCE", 100, "# 0 50"),
        ("BLOCKING_BOUNDS", 24, "0 0 0 0 1 0 1 0 0 1 1 0 #"),
    ] {
        let row = |index: usize| row.replace('#', &index.to_string());
        let cut = |count| {
            let rows: Vec<_> = (0..count).map(row).collect();
            let cast = if tag == "PROPS" { "999 box crate_0" } else { "" };
            part(0, &[], &[("MODELS", cast), (tag, &rows.join("\n"))])
        };
        assert_eq!(findings(&cut(most)), [], "{tag}");
        assert_eq!(findings(&cut(most + 2)), [("limit-exceeded", Error, &*row(most))]);
    }
}

#[test]
fn a_faulty_row_is_reported_where_it_stands() {
    for (tag, row, code) in [
        ("MODELS", "1 box barrel_0", "missing-animation"),
        ("MODELS", "1 box crate_0 no_face_0", "missing-animation"),
        ("LIGHTS", "key_0", "missing-animation"),
        ("CAMERA", "lens_0", "missing-animation"),
        ("CAMERA", "crate_0", "missing-animation"),
        ("ANIM", "elsewhere_0", "missing-asset"),
        ("MODELS", "0 twin crate_0", "bad-reference"),
        ("PROPS", "9 0 0", "bad-reference"),
        ("VARIATION", "9 0 0 0", "bad-reference"),
        ("VEHICLE_DETAILS", "9 0 0 0 0 0", "bad-reference"),
        ("VEHICLE_REMOVAL", "9 1", "bad-reference"),
        ("EFFECTS", "a 9 0 0 0 0 0 0 0 0 0", "bad-reference"),
        ("TEXT", "2000 500 LATE", "past-the-end"),
        ("CAMCORDER", "3000 4000", "past-the-end"),
        ("VARIATION", "0 0 0 0 2500", "past-the-end"),
        ("EFFECTS", "a -1 -1 2500 2500 0 0 0 0 0 0", "past-the-end"),
        ("FLAGS", "SHORT_FADEOUT", "unknown-flag"),
        ("CAMCORDER", "900 300", "bad-value"),
        ("DRAW_DISTANCE", "0 0 0.05 50", "bad-value"),
        ("VEHICLE_DETAILS", "0 0 0 0 0 16", "bad-value"),
        ("TEXT", "500 NO_LENGTH", "ignored-rows"),
        ("TEXTS", "0 500 A", "ignored-rows"),
    ] {
        let cut = part(0, &[], &[("MODELS", "0 box crate_0"), (tag, row)]);
        assert_eq!(findings(&cut), [(code, Warning, row)]);
    }
}

#[test]
fn what_is_wrong_with_a_files_outline_is_reported() {
    let sound = part(0, &[], &[]);
    assert_eq!(
        findings(&sound.replace("0 60", "0 60 90")),
        [("section-count", Warning, "[CUTSCENE_HEADER]")]
    );
    assert_eq!(findings(&sound.replace("[SECTION_END]", "")), [("damaged-file", Warning, "[SECTION_START]")]);
    assert_eq!(findings(&format!("{sound}END]\n{}", section(0, &[]))), [("ignored-rows", Note, "END]")]);
    assert_eq!(findings(&format!("{sound}END]\n{}", section(1, &[]))), [("ignored-rows", Warning, "END]")]);

    let by_header = sound.replace(&block("DURATION", "2000"), "").replace("0 60", "15 60");
    assert_eq!(findings(&by_header), [("damaged-file", Warning, "[SECTION_START]")]);
    assert_eq!(timeline(&by_header, &[]).end, at(1.5));
}

#[test]
fn a_scene_with_no_file_or_no_section_is_refused() {
    let library = library(&block("TEXT", "0 1 A"), &[]);
    let refusal = |name| rage::timeline(&library, name, &Staging::default()).unwrap_err().to_string();
    assert!(refusal("pier").starts_with("pier.cut:1: it has no [SECTION_START]"));
    assert!(refusal("other").starts_with("other.cut"));
}

#[test]
fn a_file_that_has_lost_any_one_line_plays_or_is_refused_with_a_line() {
    let more = [("MODELS", "0 box crate_0"), ("EFFECTS", "a 0 0 0 0 0 0 0 0 0 0")];
    let cut = part(0, &[("TEXT", "0 9 A"), ("PROPS", "0 0 0")], &more) + &part(1, &[], &more);
    let files = [("pier_0.wad", wad(&[("camera_0", 0.0), ("crate_0", 0.0)]))];
    for lost in 0..cut.lines().count() {
        let rows: Vec<_> =
            cut.lines().enumerate().filter(|(index, _)| *index != lost).map(|(_, row)| row).collect();
        match rage::timeline(&library(&rows.join("\n"), &files), "pier", &Staging::default()) {
            Ok(timeline) => assert!(
                timeline.end == at(4.0) || timeline.findings.iter().any(|it| it.code == "ignored-rows"),
                "without line {lost}"
            ),
            Err(error) => assert!(matches!(error.place(), Some((_, Some(_))))),
        }
    }
}

#[test]
fn more_than_2000_actors_are_refused_at_the_first_too_many() {
    let cut = part(0, &[], &[("MODELS", &"0 box crate_0\n".repeat(2001))]);
    let line = cut.lines().position(|row| row == "[MODELS]").unwrap() + 1 + 2001;
    let refusal = rage::timeline(&library(&cut, &[]), "pier", &Staging::default()).unwrap_err();
    assert_eq!(refusal.to_string(), format!("pier.cut:{line}: it has more than 2000 actors"));
}

#[test]
fn frames_count_towards_the_budget_even_with_no_values() {
    let mut image = Image::new();
    let animations =
        Vec::from_iter((0..4096).map(|index| image.animation(&format!("clip{index}"), 0xFFFF, &[])));
    let library = library(&part(0, &[], &[]), &[("pier_0.wad", writer::packed(&image.finish(&animations)))]);
    for scene in ["pier", "pier_0"] {
        let refusal = rage::timeline(&library, scene, &Staging::default()).unwrap_err().to_string();
        assert!(refusal.ends_with("its animations come to more than 256 Mi numbers"), "{refusal}");
    }
}
