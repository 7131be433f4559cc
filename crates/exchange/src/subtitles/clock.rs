//! The row of a cue that says when it is shown.

use scene::Time;
use std::ops::Range;

const COLONS: [char; 2] = [':', '：'];
const POINTS: [char; 3] = [',', '.', '，'];
const DASHES: [char; 3] = ['-', '–', '—'];

pub fn stamp(millis: u64, point: char) -> String {
    let seconds = millis / 1000;
    format!("{:02}:{:02}:{:02}{point}{:03}", seconds / 3600, seconds / 60 % 60, seconds % 60, millis % 1000)
}

/// Nothing if the row is not meant as a cue's times. Machine translation shortens the arrow, and spaces out the colons.
pub fn span(row: &str) -> Option<Result<Range<Time>, String>> {
    let (before, after) = row.split_once('>')?;
    let start = before.trim_end().strip_suffix(DASHES)?.trim_end_matches(DASHES);
    let is_full_arrow = before.ends_with("--");
    match (time(start), leading_time(after)) {
        (Some(start), Some(end)) if end < start => {
            Some(Err(format!("the cue ends at {end}, before it starts at {start}")))
        }
        (Some(start), Some(end)) => Some(Ok(start..end)),
        (None, None) => None,
        _ => is_full_arrow.then(|| Err(complaint(row))),
    }
}

pub fn complaint(row: &str) -> String {
    let row: String = row.chars().take(60).collect();
    format!("{row:?} is not two times, as in 00:01:02,500 --> 00:01:04,000")
}

/// The time that a text starts with, before any settings.
pub fn leading_time(text: &str) -> Option<Time> {
    let belongs =
        |it: char| it.is_ascii_digit() || it.is_whitespace() || COLONS.contains(&it) || POINTS.contains(&it);
    let (clock, rest) = text.split_at(text.find(|it| !belongs(it)).unwrap_or(text.len()));
    time(clock).filter(|_| rest.is_empty() || clock.ends_with(char::is_whitespace))
}

/// It may lack its hours or its fraction, but not both.
pub fn time(text: &str) -> Option<Time> {
    let (whole, fraction) = match text.split_once(POINTS) {
        Some((whole, fraction)) => (whole, Some(fraction)),
        None => (text, None),
    };
    let (hours, minutes, seconds, fraction) = match (&Vec::from_iter(whole.splitn(5, COLONS))[..], fraction) {
        (&[minutes, seconds], Some(fraction)) => ("0", minutes, seconds, fraction),
        (&[hours, minutes, seconds], _) => (hours, minutes, seconds, fraction.unwrap_or("0")),
        // Two digits here would count frames, of a rate that is not known.
        (&[hours, minutes, seconds, millis], None) if millis.trim().len() == 3 => {
            (hours, minutes, seconds, millis)
        }
        _ => return None,
    };
    let seconds = number(hours)? * 3600 + number(minutes)? * 60 + number(seconds)?;
    let micros = number(fraction)? * 1_000_000 / 10u64.pow(fraction.trim().len() as u32);
    Some(Time::from_micros(seconds.saturating_mul(1_000_000).saturating_add(micros)))
}

pub fn number(text: &str) -> Option<u64> {
    let digits = text.trim();
    (digits.len() <= 12 && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok())?
}
