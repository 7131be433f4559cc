use super::{ASIDES, Dialect, JOINER, clock, markup};
use crate::Error;
use scene::{Export, Line, Loss, Timeline};
use std::collections::BTreeSet;

/// The letters that make a code after a backslash.
const SUBSTATION: [char; 3] = ['N', 'n', 'h'];

/// The scene's lines as SubRip. A speaker's name and a colon come before the text.
///
/// # Errors
/// None so far.
pub fn write_srt(timeline: &Timeline, file: &str) -> Result<Export, Error> {
    Ok(write(timeline, file, Dialect::Srt))
}

/// The scene's lines as WebVTT. A speaker is a voice, and a label that is a plain word is the cue's identifier.
///
/// # Errors
/// None so far.
pub fn write_vtt(timeline: &Timeline, file: &str) -> Result<Export, Error> {
    Ok(write(timeline, file, Dialect::WebVtt))
}

fn write(timeline: &Timeline, file: &str, dialect: Dialect) -> Export {
    let (head, point) = if dialect == Dialect::Srt { ("", ',') } else { ("WEBVTT\n\n", '.') };
    let (mut out, mut written, mut labels) = (String::from(head), 0, BTreeSet::new());
    for (span, line) in timeline.subtitles() {
        let (start, end) = (span.start.millis(), span.end.millis());
        let Some(text) = text(line, dialect).filter(|_| start < end) else { continue };
        written += 1;
        let is_named = dialect == Dialect::WebVtt && is_identifier(&line.label) && labels.insert(&line.label);
        let heading = if is_named { line.label.clone() } else { written.to_string() };
        out += &format!(
            "{heading}\n{} --> {}\n{text}\n\n",
            clock::stamp(start, point),
            clock::stamp(end, point)
        );
    }
    let mut losses = timeline.losses(&["lines", "speakers"]);
    let unseen = timeline.lines.len() - written;
    if unseen > 0 {
        let lines = if unseen == 1 { "line that is" } else { "lines that are" };
        losses.push(Loss::new("unseen-lines", format!("{unseen} {lines} blank or never on screen")));
    }
    if timeline.lines.iter().flat_map(|line| &line.text.spans).any(|span| span.color.is_some()) {
        losses.push(Loss::new("text-colors", "the colours of the text"));
    }
    Export::new(file, out, losses)
}

fn is_identifier(label: &str) -> bool {
    label.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && label.contains(char::is_alphabetic)
        && !ASIDES.iter().any(|word| label.starts_with(word))
}

/// Nothing if it is blank. A blank row would end the cue, and is left out.
fn text(line: &Line, dialect: Dialect) -> Option<String> {
    let safe = |row: &String| {
        let passes_for_times = clock::leading_time(row).is_some() || clock::span(row).is_some();
        String::from_iter(passes_for_times.then_some(JOINER))
            + &if dialect == Dialect::Srt { disarm(row) } else { escape(row) }
    };
    let text = Vec::from_iter(markup::rows(&line.text.to_string()).iter().map(safe)).join("\n");
    let speaker = safe(&markup::rows(&line.speaker.to_string()).join(" "));
    (!text.is_empty()).then(|| match dialect {
        _ if speaker.is_empty() => text,
        Dialect::Srt => format!("{speaker}: {text}"),
        Dialect::WebVtt => format!("<v {speaker}>{text}"),
    })
}

/// Players that are built on ffmpeg take `\N` for a line's end in WebVTT too.
fn escape(row: &str) -> String {
    let row = SUBSTATION
        .iter()
        .fold(row.to_owned(), |row, it| row.replace(&format!("\\{it}"), &format!("\\{JOINER}{it}")));
    row.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Breaks up what SRT would take for markup.
fn disarm(row: &str) -> String {
    let mut out = String::new();
    for (at, letter) in row.char_indices() {
        let rest = &row[at + letter.len_utf8()..];
        let is_markup = match letter {
            '<' | '{' => true,
            '&' => markup::entity(rest).is_some(),
            '\\' => rest.starts_with(SUBSTATION),
            '-' => rest.starts_with('>'),
            _ => false,
        };
        out.push(letter);
        out.extend(is_markup.then_some(JOINER));
    }
    out
}
