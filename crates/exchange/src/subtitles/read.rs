use super::markup::{self, Speech};
use super::{ASIDES, Dialect, clock};
use crate::Error;
use scene::{Line, Source, Time};
use std::ops::Range;
use std::sync::Arc;

const LARGEST_FILE: usize = 16 << 20;

struct Cue<'a> {
    span: Range<Time>,
    label: &'a str,
    /// That of its times, from 1.
    line: usize,
    rows: Vec<&'a str>,
}

/// The lines of an SRT or WebVTT file, in the order of their starts.
///
/// Tags are dropped, a WebVTT voice becomes the speaker, and an identifier the label. A line replaces the one before, so
/// cues that start together become one line.
///
/// ```
/// let lines = exchange::subtitles::read("bell.srt", b"1\r\n00:00:01,500 --> 00:00:03,000\r\n<i>Who rang?</i>\r\n")?;
/// assert_eq!((lines[0].start.seconds(), lines[0].text.to_string()), (1.5, "Who rang?".into()));
/// # Ok::<(), exchange::Error>(())
/// ```
///
/// # Errors
/// If it is neither UTF-8 nor UTF-16 with a byte order mark, is larger than 16 MiB, has text and no cue, or has a cue
/// whose times make no sense.
pub fn read(file: &str, bytes: &[u8]) -> Result<Vec<Line>, Error> {
    let invalid = |(line, cause)| Error::Invalid { file: file.into(), place: format!("line {line}"), cause };
    if bytes.len() > LARGEST_FILE {
        let cause = format!("it is larger than {} MiB", LARGEST_FILE >> 20);
        return Err(Error::Unsupported { file: file.into(), cause });
    }
    let text = decode(bytes).map_err(invalid)?;
    let is_vtt = text.trim_start().get(..6).is_some_and(|head| head.eq_ignore_ascii_case("WEBVTT"));
    let dialect = if is_vtt { Dialect::WebVtt } else { Dialect::Srt };
    let mut cues = cues(&text, dialect).map_err(invalid)?;
    if cues.is_empty() && !is_vtt && !text.trim().is_empty() {
        let cause = "it is neither SRT nor WebVTT: no line has times as in 00:01:02,500 --> 00:01:04,000";
        return Err(Error::Unsupported { file: file.into(), cause: cause.into() });
    }
    cues.sort_by_key(|cue| cue.span.start);
    let file = Arc::from(file);
    Ok(cues.chunk_by(|a, b| a.span.start == b.span.start).filter_map(|it| line(it, dialect, &file)).collect())
}

/// With `\n` for every line's end.
fn decode(bytes: &[u8]) -> Result<String, (usize, String)> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    // Some programs pad a file's end.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let refuse = |at: usize, what: &str| {
        Err((text[..at].matches('\n').count() + 1, format!("{what}; save the file as UTF-8")))
    };
    match (text.find('\0'), text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed)) {
        (Some(at), _) => refuse(at, "this is UTF-16 with no byte order mark, UTF-32, or no text at all"),
        (_, Some(at)) if encoding == encoding_rs::UTF_8 => {
            refuse(at, "this is not UTF-8, and may be a code page such as Windows-1252")
        }
        (_, Some(at)) => refuse(at, "this UTF-16 is damaged"),
        (None, None) => Ok(text.into()),
    }
}

/// A cue runs from its times to the next one's, since blank lines are both missing and stray in real files.
fn cues(text: &str, dialect: Dialect) -> Result<Vec<Cue<'_>>, (usize, String)> {
    let (mut cues, mut rows) = (Vec::<Cue>::new(), Vec::<&str>::new());
    // Files that were joined have a byte order mark in the middle.
    for (row, line) in text.lines().map(|row| row.trim_start_matches('\u{feff}').trim()).zip(1..) {
        let Some(span) = clock::span(row) else {
            let follows_a_number =
                matches!(rows[..], [number] | [.., "", number] if clock::number(number).is_some());
            if follows_a_number && clock::leading_time(row).is_some() {
                return Err((line, clock::complaint(row)));
            }
            rows.push(row);
            continue;
        };
        let label = take_heading(&mut rows, dialect);
        if let Some(previous) = cues.last_mut() {
            previous.rows = std::mem::take(&mut rows);
        }
        rows.clear();
        cues.push(Cue { span: span.map_err(|cause| (line, cause))?, label, line, rows: Vec::new() });
    }
    if let Some(last) = cues.last_mut() {
        last.rows = rows;
    }
    Ok(cues)
}

/// Takes the next cue's number or identifier, if it has one, off the rows before its times. A number is no label.
fn take_heading<'a>(rows: &mut Vec<&'a str>, dialect: Dialect) -> &'a str {
    let is_number = |row: &str| clock::number(row.trim_end_matches('.')).is_some();
    let (count, label) = match rows[..] {
        [.., number] if is_number(number) => (1, ""),
        [_, .., "", number, ""]
            if is_number(number) && rows[..rows.len() - 2].iter().any(|it| !it.is_empty()) =>
        {
            (2, "")
        }
        [.., "", label] if dialect == Dialect::WebVtt => (1, label),
        _ => (0, ""),
    };
    rows.truncate(rows.len() - count);
    label
}

impl Cue<'_> {
    fn speeches(&self, dialect: Dialect) -> Vec<Speech> {
        let is_aside = |block: &[&str]| {
            let word = block.first().and_then(|row| row.split_whitespace().next());
            dialect == Dialect::WebVtt && word.is_some_and(|word| ASIDES.contains(&word))
        };
        let blocks = self.rows.split(|row| row.is_empty()).enumerate();
        let spoken = blocks.filter(|&(index, block)| index == 0 || !is_aside(block));
        markup::speeches(&Vec::from_iter(spoken.flat_map(|(_, block)| block).copied()).join("\n"), dialect)
    }
}

/// Where the voices differ, their names stay in the text.
fn line(together: &[Cue], dialect: Dialect, file: &Arc<str>) -> Option<Line> {
    let speeches: Vec<_> = together.iter().flat_map(|cue| cue.speeches(dialect)).collect();
    let speaker =
        Some(&*speeches.first()?.speaker).filter(|&name| speeches.iter().all(|it| it.speaker == name));
    let rows = speeches.iter().map(|speech| match speaker.is_some() || speech.speaker.is_empty() {
        true => speech.text.clone(),
        false => format!("{}: {}", speech.speaker, speech.text),
    });
    let (first, end) = (together.first()?, together.iter().map(|cue| cue.span.end).max()?);
    let mut line = Line::new(first.span.start, end - first.span.start, &*Vec::from_iter(rows).join("\n"));
    line.speaker = speaker.filter(|name| !name.is_empty()).map(Into::into).unwrap_or_default();
    line.label = first.label.into();
    line.source = Some(Source { file: file.clone(), line: first.line as u32 });
    Some(line)
}
