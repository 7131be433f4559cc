//! A row for each shot: its picture, and beside that all that starts in it.

use super::html::{Html, counted, text};
use super::pictures::{Gallery, SIZE};
use super::{Shot, framing};
use scene::{Event, EventKind, Player, Rgba, Timeline};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

/// The style has so many colours for them.
const VOICES: usize = 8;
const MOST_NAMED: usize = 16;
/// Of all but lines, in one shot.
const MOST_DIRECTIONS: usize = 40;

/// Their names and how many lines each has, the busiest first.
pub struct Speakers(Vec<(String, usize)>);

impl Speakers {
    pub fn new(timeline: &Timeline) -> Speakers {
        let mut counts = BTreeMap::new();
        for line in timeline.lines.iter().filter(|line| !line.speaker.is_blank()) {
            *counts.entry(line.speaker.to_string()).or_default() += 1;
        }
        let mut speakers = Vec::from_iter(counts);
        speakers.sort_by_key(|&(_, count)| Reverse(count));
        Speakers(speakers)
    }

    pub fn class(&self, name: &str) -> String {
        let index = self.0.iter().take(VOICES).position(|speaker| speaker.0 == name);
        index.map_or("voice".into(), |index| format!("voice v{index}"))
    }

    pub fn legend(&self) -> Html {
        let named = self.0.iter().take(MOST_NAMED).map(|(name, count)| {
            format!("<li><bdi class=\"{}\">{}</bdi> {count}</li>", self.class(name), text(name))
        });
        let others = self.0.len().checked_sub(MOST_NAMED).filter(|&others| others > 0);
        let items =
            Html::from_iter(named.chain(others.map(|it| format!("<li>and {}</li>", counted(it, "other")))));
        if items.is_empty() {
            items
        } else {
            format!("<ul class=\"speakers\" aria-label=\"Lines by speaker\">{items}</ul>\n")
        }
    }
}

pub fn rows(timeline: &Timeline, shots: &[Shot], gallery: &Gallery, speakers: &Speakers) -> Html {
    let (events, cinematic) = (timeline.events(..=timeline.end, Player(0)), timeline.cinematic());
    let (mut html, mut rest) = (Html::new(), &events[..]);
    for (index, (span, name)) in shots.iter().enumerate() {
        let own;
        (own, rest) =
            rest.split_at(rest.partition_point(|it| it.time < span.end || span.end == timeline.end));
        let number = index + 1;
        let figure = gallery.pictures.get(&index).map(|picture| {
            let ([width, height], source) = (SIZE, &picture.source);
            format!(
                "<figure><img src=\"{source}\" width=\"{width}\" height=\"{height}\" alt=\"Shot {number}\"><figcaption>{}{}</figcaption></figure>\n",
                picture.time,
                if picture.is_uncovered { " · drawn without the fade that hides it" } else { "" },
            )
        });
        let is_play = span.end <= cinematic.start || span.start >= cinematic.end;
        let words = is_play.then(|| "gameplay".into()).into_iter().chain(framing::words(timeline, span));
        html += &format!(
            "<article id=\"shot-{number}\">\n{}<div class=\"script\">\n<h2><span class=\"number\">{number}</span><bdi>{}</bdi>\
             <span class=\"times\">{} – {} · <b>{}</b></span></h2>\n<p class=\"framing\">{}</p>\n<ol>\n{}</ol>\n</div>\n</article>\n",
            figure.unwrap_or_default(),
            text(name.unwrap_or_default()),
            span.start,
            span.end,
            seconds(span.end - span.start),
            Vec::from_iter(words.map(|it| it.replace(' ', "\u{a0}"))).join(" · "),
            script(own, speakers),
        );
    }
    html
}

fn seconds(length: Duration) -> String {
    format!("{:.*} s", if length.as_millis() < 100 { 2 } else { 1 }, length.as_secs_f64())
}

/// A direction that comes again before the next line is counted, and not repeated.
fn script(events: &[Event], speakers: &Speakers) -> Html {
    let (mut items, mut since_line, mut directions) = (Vec::<(&Event, &str, Html, usize)>::new(), 0, 0);
    for event in events {
        if let EventKind::Dialogue { speaker, text: said, .. } = &event.kind {
            let who = format!("<bdi class=\"{}\">{}</bdi>", speakers.class(speaker), text(speaker.trim()));
            items.push((event, "line", format!("{who}<q dir=\"auto\">{}</q>", text(said.trim())), 1));
            since_line = items.len();
        } else if let Some((kind, what)) = direction(&event.kind) {
            let html = format!("<span class=\"tag\">{kind}</span><bdi>{}</bdi>", text(what.trim()));
            if let Some(same) = items[since_line..].iter_mut().find(|item| item.2 == html) {
                same.3 += 1;
                continue;
            }
            directions += 1;
            items.extend((directions <= MOST_DIRECTIONS).then_some((event, kind, html, 1)));
        }
    }
    let rows = items.into_iter().map(|(event, kind, html, count)| {
        let again = if count > 1 { format!(" × {count}") } else { String::new() };
        format!("<li class=\"{kind}\"><span class=\"times\">{}</span><p>{html}{again}</p></li>\n", event.time)
    });
    let more = directions.checked_sub(MOST_DIRECTIONS).filter(|&more| more > 0);
    rows.chain(more.map(|more| format!("<li><span></span><p>and {}</p></li>\n", counted(more, "more event"))))
        .collect()
}

/// Its kind, and what it is in plain text.
fn direction(event: &EventKind) -> Option<(&'static str, String)> {
    Some(match event {
        EventKind::Sound { file, duration } => {
            let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
            ("sound", duration.map_or(name.into(), |length| format!("{name}, {}", seconds(length))))
        }
        EventKind::Fade { from, to, duration } => ("fade", fade(*from, *to, *duration)?),
        EventKind::Message { text, .. } if !text.trim().is_empty() => ("message", text.clone()),
        EventKind::Host(request) => ("host", request.to_string()),
        EventKind::Marker { name, holds } => (if *holds { "hold" } else { "marker" }, name.clone()),
        EventKind::CinematicStart => ("screen", "the cinematic begins".into()),
        EventKind::CinematicEnd => ("screen", "back to the game".into()),
        _ => return None,
    })
}

/// Nothing for a change that cannot be seen.
fn fade(from: Rgba, to: Rgba, length: Duration) -> Option<String> {
    let [from, to] = [from, to].map(|color| color.map(|share| (share * 255.0).round() as u8));
    let name = |[red, green, blue, opacity]: [u8; 4]| {
        let hue = match [red, green, blue] {
            [0, 0, 0] => "black".into(),
            [255, 255, 255] => "white".into(),
            _ => format!("#{red:02x}{green:02x}{blue:02x}"),
        };
        if opacity > 250 { hue } else { format!("{hue} at {}%", u32::from(opacity) * 100 / 255) }
    };
    let way = match (from[3], to[3]) {
        _ if from == to => return None,
        (0..=2, 0..=2) => return None,
        (_, 0..=2) => format!("in from {}", name(from)),
        _ => format!("to {}", name(to)),
    };
    Some(format!("{way}, {}", if length.as_millis() < 50 { "at once".into() } else { seconds(length) }))
}
