//! A run cut into shots, on the real-time clock.

use crate::commands::BATCH;
use cutscene::{EventKind, Session, Time};
use std::ops::Range;
use std::time::Duration;

/// A shorter shot only sets the camera up for the next.
const SHORTEST: Duration = Duration::from_millis(200);
/// More of a shot's dialogue would not fit under it.
const MOST_LINES: usize = 8;

pub struct Shot {
    span: Range<Time>,
    name: Option<String>,
    /// The middle of each line that starts in it, and its words.
    lines: Vec<(Time, String)>,
}

/// Runs to the end, and gives the shots from a time on, and the end.
pub fn find(session: &mut Session, from: Time) -> (Vec<Shot>, Time) {
    let shot = |start, name| Shot { span: start..start, name, lines: Vec::new() };
    let (mut shots, mut current) = (Vec::new(), shot(from, None));
    let mut over = None;
    while session.stop().is_none() {
        for timed in session.run_until(session.real_time() + BATCH) {
            match timed.event.kind {
                EventKind::Cut { name, .. } => {
                    current.span.end = timed.real_time;
                    let ended = std::mem::replace(&mut current, shot(timed.real_time.max(from), name));
                    // A line may start just before the cut that it belongs to.
                    if ended.length() < SHORTEST { current.lines = ended.lines } else { shots.push(ended) }
                }
                EventKind::Dialogue { speaker, text, duration }
                    if timed.real_time >= from && current.lines.len() < MOST_LINES =>
                {
                    let words = if speaker.is_empty() { text } else { format!("{speaker}: {text}") };
                    current.lines.push((timed.real_time + duration / 2, words));
                }
                EventKind::End { .. } => over = Some(timed.real_time),
                _ => {}
            }
        }
    }
    // A session runs on to the end of its step.
    let end = over.unwrap_or(session.real_time());
    current.span.end = end;
    shots.extend((shots.is_empty() || current.length() >= SHORTEST).then_some(current));
    (shots, end)
}

impl Shot {
    fn length(&self) -> Duration {
        self.span.end.max(self.span.start) - self.span.start
    }

    /// The middle of its first line, or else its own.
    pub fn best_moment(&self) -> Time {
        let spoken = self.lines.first().map(|line| line.0).filter(|time| self.span.contains(time));
        spoken.unwrap_or(self.span.start + self.length() / 2)
    }

    pub fn caption(&self, number: usize) -> (String, String) {
        let name = self.name.as_ref().map(|name| format!(" · {name}")).unwrap_or_default();
        let heading = format!(
            "{number} · {} · {:.1} s{name}",
            self.span.start.to_string().trim(),
            self.length().as_secs_f64()
        );
        (heading, self.lines.iter().map(|line| line.1.replace('\n', " ")).collect::<Vec<_>>().join("\n"))
    }
}
