//! SRT and WebVTT, both ways.

use exchange::subtitles::{read, write_srt, write_vtt};
use proptest::prelude::*;
use scene::{Line, Time, Timeline};
use std::time::Duration;

const CLEAN: &str =
    "1\n00:00:01,500 --> 00:00:03,000\nWer läutet?\nNiemand.\n\n2\n00:01:04,000 --> 00:01:05,250\n42\n\n";
const AWKWARD: [&str; 9] = [
    "left --> right",
    "first\n7\n00:00:09,000 --> 00:00:10,000\nlast",
    "<i>not slanted</i> <font color=red>x < y",
    "salt &amp; pepper & more",
    r"{\an8}stays below",
    r"C:\New\home",
    "NOTE to self",
    "12",
    "<v Nobody>no voice",
];

fn scene_of(lines: &[(&str, &str)]) -> Timeline {
    let mut timeline = Timeline::default();
    timeline.end = Time::from_seconds(1000.0);
    for (&(speaker, text), index) in lines.iter().zip(0..) {
        let mut line = Line::new(Time::from_millis(index * 2000), Duration::from_millis(1500), text);
        line.speaker = speaker.into();
        timeline.lines.push(line);
    }
    timeline
}

fn both(timeline: &Timeline) -> [String; 2] {
    [write_srt, write_vtt]
        .map(|write| String::from_utf8(write(timeline, "a").unwrap().files.remove(0).1).unwrap())
}

/// Milliseconds and text.
fn cues(bytes: impl AsRef<[u8]>) -> Vec<(u64, u128, String)> {
    let lines = read("a.srt", bytes.as_ref()).unwrap();
    lines.iter().map(|it| (it.start.micros() / 1000, it.length.as_millis(), it.text.to_string())).collect()
}

fn texts(bytes: impl AsRef<[u8]>) -> Vec<String> {
    cues(bytes).into_iter().map(|cue| cue.2).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read("a.srt", bytes.as_ref()).unwrap_err().to_string()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_line_lasts_until_the_next_and_names_its_speaker() {
    let mut timeline = scene_of(&[("Tom & Co", "Halt!\n\n\0Who\tgoes?"), ("", "Me."), ("", " ")]);
    (timeline.lines[0].length, timeline.lines[1].label) = (Duration::from_secs(9), "GATE_2".into());
    let [srt, vtt] = both(&timeline);
    assert_eq!(
        srt,
        "1\n00:00:00,000 --> 00:00:02,000\nTom & Co: Halt!\nWho goes?\n\n2\n00:00:02,000 --> 00:00:03,500\nMe.\n\n"
    );
    assert_eq!(
        vtt,
        "WEBVTT\n\n1\n00:00:00.000 --> 00:00:02.000\n<v Tom &amp; Co>Halt!\nWho goes?\n\n\
         GATE_2\n00:00:02.000 --> 00:00:03.500\nMe.\n\n"
    );
    let back = read("a.vtt", vtt.as_bytes()).unwrap();
    assert_eq!((&*back[0].speaker.to_string(), &*back[0].label, &*back[1].label), ("Tom & Co", "", "GATE_2"));
    assert_eq!(
        write_srt(&timeline, "a").unwrap().losses[0].message,
        "1 line that is blank or never on screen"
    );
}

#[test]
fn text_that_looks_like_markup_comes_back_as_it_was() {
    for file in both(&scene_of(&AWKWARD.map(|text| ("", text)))) {
        assert_eq!(file.matches("-->").count(), AWKWARD.len());
        assert_eq!(texts(file), AWKWARD);
    }
}

#[test]
fn every_way_of_saving_gives_the_same_lines() {
    let expected = [(1500, 1500, "Wer läutet?\nNiemand.".to_owned()), (64_000, 1250, "42".to_owned())];
    let edits: [&[(&str, &str)]; 17] = [
        &[],
        &[("\n", "\r\n")],
        &[("\n", "\r")],
        &[("\n", "\r\r\n")],
        &[("\n", "\n\n")],
        &[("\n", " \t\n ")],
        &[("\n\n", "\n")],
        &[("1\n00", "00"), ("\n2\n", "\n")],
        &[("\n2\n", "\n\u{feff}2.\n")],
        &[(",", ".")],
        &[(",", ":")],
        &[(":", ": "), ("-->", "->")],
        &[(" --> ", "-->"), ("00:0", "0:"), (",500", ",5")],
        &[("03,000", "03,000  X1:10 X2:90 Y1:5 Y2:20")],
        &[("Wer", r##"{\an8}<FONT color="#ffff00"><i>Wer</i></font>"##), ("?\n", r"?\N")],
        &[("ä", "&#228;"), ("?\n", "?<br/>")],
        &[("1\n00", "WEBVTT - a\n\nSTYLE\n::cue {}\n\n00"), ("\n2\n", "\nNOTE b\nc\n\nid\n"), ("00:0", "0")],
    ];
    for edit in edits {
        let text = edit.iter().fold(CLEAN.to_owned(), |text, (from, to)| text.replace(from, to));
        assert_eq!(cues(&text), expected, "{text}");
    }
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into_bytes()] {
        assert_eq!(cues(bytes), expected);
    }
}

#[test]
fn cues_are_sorted_and_those_that_start_together_are_one() {
    let file = "WEBVTT\n\n00:05.000 --> 00:06.000\n<sighs> a < b\n\n00:01.000 --> 00:02.000 line:0\n<v.loud Ann>Go!</v>\n\n\
                00:01.000 --> 00:05.500\n<v Bob><c.red>No<00:02.000>.</c>\n\n00:07.000 --> 00:08.000\n";
    assert_eq!(cues(file), [(1000, 4500, "Ann: Go!\nBob: No.".into()), (5000, 1000, "<sighs> a < b".into())]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let latin: Vec<u8> = CLEAN.chars().map(|letter| letter as u8).collect();
    assert!(refusal(latin).starts_with("a.srt, at line 3: this is not UTF-8"));
    assert!(refusal(utf16(CLEAN, u16::to_le_bytes)).contains("UTF-16 with no byte order mark"));
    assert!(refusal(CLEAN.replace("01:05", "01:03")).contains("line 7: the cue ends at 1:03.250, before"));
    for (from, to) in [("05,250", "O5,250"), ("05,250", "05,2S0"), ("04,000 -->", "04,000 to")] {
        assert!(refusal(CLEAN.replace(from, to)).contains("line 7: \"00:01:04,000"), "{to}");
    }
    assert!(refusal("[Script Info]\n").contains("neither SRT nor WebVTT"));
    assert!(cues("").is_empty() && cues("WEBVTT\n").is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(9), ..Default::default() })]

    #[test]
    fn any_text_is_one_cue_and_comes_back(
        text in r"(00:00:01,000|-->|->|<|>|/?[iv]|&|amp;|\{|\}|\\|N|7|é|: |[1a]\n[2b]){1,12}\.",
    ) {
        let expected = text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
        for file in both(&scene_of(&[("", &text), ("", "next")])) {
            prop_assert_eq!(texts(file), [&*expected, "next"]);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_in_order(damage in prop::collection::vec((0..CLEAN.len(), any::<u8>()), 1..4)) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match read("a.srt", &bytes) {
            Ok(lines) => prop_assert!(lines.is_sorted_by_key(|line| line.start)),
            Err(error) => prop_assert!(error.to_string().starts_with("a.srt")),
        }
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_finds_the_same_cues_and_no_markup() {
    let folder = tempfile::tempdir().unwrap();
    for (name, file) in ["a.srt", "a.vtt"].into_iter().zip(both(&scene_of(&AWKWARD.map(|text| ("", text))))) {
        std::fs::write(folder.path().join(name), file).unwrap();
        let mut ffmpeg = std::process::Command::new("ffmpeg");
        let output =
            ffmpeg.current_dir(&folder).args(["-v", "error", "-i", name, "-f", "ass", "-"]).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        let script = String::from_utf8(output.stdout).unwrap();
        let rows: Vec<_> = script.lines().filter(|row| row.starts_with("Dialogue:")).collect();
        assert_eq!(rows.len(), AWKWARD.len(), "{script}");
        for (index, (row, text)) in rows.into_iter().zip(AWKWARD).enumerate() {
            let fields: Vec<_> = row.splitn(10, ',').collect();
            assert_eq!(
                fields[1..3],
                [format!("0:00:{:02}.00", index * 2), format!("0:00:{:02}.50", index * 2 + 1)]
            );
            // A tag that it took for one would be `{\`. It escapes a brace of WebVTT, in a way that depends on its version.
            let braces = fields[9].replace(r"\{{}", "{").replace(r"\{", "{").replace(r"\}", "}");
            assert!(name == "a.vtt" || !fields[9].contains(r"{\"), "{row}");
            assert_eq!(braces.replace(r"\N", "\n").replace('\u{2060}', ""), text, "{name}");
        }
    }
}
