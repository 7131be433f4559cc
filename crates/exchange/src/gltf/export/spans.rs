//! When something is on stage.

use scene::Time;
use std::ops::Range;

/// In the order of time, and apart from each other.
pub type Spans = Vec<Range<Time>>;

/// Adds a later span, and joins it to the last if they meet.
pub fn extend(spans: &mut Spans, span: Range<Time>) {
    match spans.last_mut() {
        Some(last) if last.end >= span.start => last.end = span.end,
        _ => spans.push(span),
    }
}

/// All other time.
pub fn apart_from(spans: Option<&Spans>) -> Spans {
    let spans = || spans.into_iter().flatten();
    let starts = [Time::ZERO].into_iter().chain(spans().map(|span| span.end));
    let gaps = starts.zip(spans().map(|span| span.start).chain([Time::NEVER]));
    gaps.map(|(start, end)| start..end).filter(|span| !span.is_empty()).collect()
}
