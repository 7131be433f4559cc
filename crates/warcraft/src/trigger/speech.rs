//! Lines and messages, and comments where the timeline has what a trigger cannot do.

use super::literal::{comment, player_color, seconds, shown};
use super::{Draft, LAG, cast};
use scene::{EventKind, Line, Text, Timeline};
use std::time::Duration;

pub fn write(timeline: &Timeline, draft: &mut Draft) {
    let (span, mut cut_short) = (draft.span.clone(), 0);
    let mut quote = |text: &Text| {
        let (literal, is_whole) = shown(text);
        cut_short += usize::from(!is_whole);
        literal
    };
    let millis = |length: Duration| seconds((length.as_secs_f64() * 1e3).round() as u64);
    for (seen, line) in
        timeline.subtitles().filter(|(seen, _)| seen.start < span.end && seen.end > span.start)
    {
        let start = seen.start.max(span.start);
        let color = line.panel.as_ref().and_then(|panel| player_color(panel.portrait?.1));
        let statement = format!(
            "call SetCinematicScene({}, {}, {}, {}, {}, {})",
            portrait(timeline, line).as_deref().unwrap_or("0"),
            color.as_deref().unwrap_or("PLAYER_COLOR_RED"),
            quote(&line.speaker),
            quote(&line.text),
            draft.length(start, seen.end),
            millis(line.start + line.length - start),
        );
        draft.in_story(start, statement);
    }
    for event in timeline.events(span, Default::default()) {
        let statement = match event.kind {
            EventKind::Message { text, duration } => {
                let (text, length) = (quote(&(*text).into()), millis(duration));
                format!("call DisplayTimedTextToPlayer(GetLocalPlayer(), 0.0, 0.0, {length}, {text})")
            }
            EventKind::Marker { name, holds } => {
                comment(&format!("{}: {name}", if holds { "Hold" } else { "Marker" }))
            }
            EventKind::Host(request) => comment(&format!("Host event: {request}")),
            _ => continue,
        };
        draft.in_story(event.time, statement);
    }
    draft.lose("long-text", cut_short, ["text's end, past 4000 bytes", "texts' ends, past 4000 bytes"]);
}

/// The type of the unit that speaks, or of the performer who has the speaker's name.
fn portrait(timeline: &Timeline, line: &Line) -> Option<String> {
    let speaking = timeline.extras.iter().filter_map(|it| it.latest(line.start + LAG)).find(|it| it.speaking);
    let speaker = line.speaker.to_string();
    let named =
        timeline.performers.iter().find(|it| !speaker.is_empty() && it.name.eq_ignore_ascii_case(&speaker));
    cast::unit_type(timeline, speaking.map(|it| &it.kind).or(named.map(|it| &it.kind))?)
}
