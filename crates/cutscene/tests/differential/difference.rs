//! Says in a few lines how two values differ.

use cutscene::{Event, EventKind};
use std::fmt::Debug;

/// A window's id is a handle, and the libraries use up different numbers of those.
pub fn comparable_event(mut event: Event) -> Event {
    if let EventKind::WindowOpen { id, .. } | EventKind::WindowClose { id, .. } = &mut event.kind {
        *id = 0;
    }
    // They also take different numbers of steps, so an endless loop is stopped at another of its lines.
    if matches!(&event.kind, EventKind::ThreadDied { reason, .. } if reason.contains("steps")) {
        event.source = None;
    }
    event
}

/// Whether two texts are the same but for rounding in their numbers.
fn alike(a: &str, b: &str) -> bool {
    fn words(text: &str) -> Vec<&str> {
        text.split(|c: char| !(c.is_alphanumeric() || "-._".contains(c))).collect()
    }
    let close = |(a, b): (&&str, &&str)| match (a.parse::<f64>(), b.parse::<f64>()) {
        (Ok(x), Ok(y)) if a.contains('.') || b.contains('.') => (x - y).abs() <= 0.002 + 1e-5 * x.abs(),
        _ => false,
    };
    if a == b {
        return true;
    }
    let (a, b) = (words(a), words(b));
    a != b && a.len() == b.len() && a.iter().zip(&b).all(|pair| pair.0 == pair.1 || close(pair))
}

/// The lines that only one side has. Those that both have must come in the same order.
pub fn of_lines(ours: &[String], games: &[String]) -> Vec<String> {
    if ours.len() == games.len() && ours.iter().zip(games).all(|(a, b)| alike(a, b)) {
        return Vec::new();
    }
    let (mut found, mut rest) = (Vec::new(), games);
    for line in ours {
        match rest.iter().position(|other| alike(line, other)) {
            Some(at) => {
                found.extend(rest[..at].iter().map(|line| format!("game's: {line}")));
                rest = &rest[at + 1..];
            }
            None => found.push(format!("ours:   {line}")),
        }
    }
    found.extend(rest.iter().map(|line| format!("game's: {line}")));
    found
}

fn is_a_handle(field: &str) -> bool {
    let Some(("id" | "window", value)) = field.trim().split_once(": ") else { return false };
    value.trim_end_matches(',').parse::<u32>().is_ok_and(|id| id >= 0x10_0000)
}

/// The first field that differs by more than rounding and is no handle, with the fields that hold it.
pub fn of_values<T: Debug + PartialEq>(ours: &T, games: &T) -> Option<String> {
    if ours == games {
        return None;
    }
    let (ours, games) = (format!("{ours:#?}"), format!("{games:#?}"));
    let mut path = Vec::new();
    for (a, b) in ours.lines().zip(games.lines()) {
        path.truncate((a.len() - a.trim_start().len()) / 4);
        if !(alike(a, b) || is_a_handle(a) && is_a_handle(b)) {
            return Some(format!(
                "{}: ours has `{}` and the game's `{}`",
                path.join(" > "),
                a.trim(),
                b.trim()
            ));
        }
        path.push(a.trim().split([':', ' ', '(']).next().unwrap_or_default());
    }
    None
}

#[test]
fn only_rounding_is_passed_over() {
    let lines = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect::<Vec<_>>();
    let found =
        of_lines(&lines(&["x=1.0001", "n=1000000", "end"]), &lines(&["x=1.0", "n=1000001", "end", "end"]));
    assert_eq!(found, ["ours:   n=1000000", "game's: n=1000001", "game's: end"]);
    assert_eq!(of_values(&Some([1.0, 2.0]), &Some([1.0001, 2.0])), None);
    assert_eq!(of_values(&Some(2.0), &Some(2.1)).unwrap(), "Some: ours has `2.0,` and the game's `2.1,`");
}
