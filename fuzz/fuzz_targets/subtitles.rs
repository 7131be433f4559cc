//! SRT and WebVTT.

#![no_main]

use exchange::subtitles;
use harness::seeds::Seeds;
use harness::{reread, timeline};
use scene::{Time, Timeline};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    let Ok(lines) = subtitles::read("a", bytes) else { return };
    assert!(lines.is_sorted_by_key(|line| line.start));
    let mut scene = Timeline::default();
    (scene.lines, scene.end) = (lines, Time::NEVER);
    reread(timeline::bytes(subtitles::write_srt(&scene, "a")), subtitles::read);
    reread(timeline::bytes(subtitles::write_vtt(&scene, "a")), subtitles::read);
}

fn seeds() -> Seeds {
    let srt = "1\r\n00:00:01,000 --> 00:00:02,500\r\n<i>Olé</i> {\\an8}&amp;\\N<font color=\"#f00\">b</font>\r\n\r\n\
        2\r\n00:00:03,000 --> 00:00:04,000\r\nGuard: Halt!\r\n";
    let vtt =
        "WEBVTT\n\nNOTE a\n\nA_1\n00:01.000 --> 00:02.000 line:0\n<v.loud Guard>Halt &#33;</v>\n<v B>b\n";
    let wide = format!("\u{feff}{srt}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![srt.into(), vtt.into(), wide]
}
