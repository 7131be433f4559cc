//! A scene as one page of HTML.

mod findings;
mod framing;
mod html;
mod pictures;
mod shots;

use crate::check::Fault;
use base64::prelude::*;
use html::{Html, counted, text};
use pictures::Gallery;
use scene::{Export, Frame, Loss, Time, Timeline};
use sha2::{Digest, Sha256};
use shots::Speakers;
use std::ops::Range;

const STYLE: &str = include_str!("style.css");
const MOST_SHOTS: usize = 2000;
/// What the page tells in words, and what only its pictures show.
const TOLD: [&str; 10] = [
    "cuts",
    "lines",
    "speakers",
    "fades",
    "sounds",
    "requests",
    "markers",
    "holds",
    "messages",
    "unskippable",
];
const SHOWN: [&str; 11] = [
    "camera",
    "actors",
    "models",
    "effects",
    "lamps",
    "viewfinder",
    "terrain",
    "scenery",
    "letterbox",
    "atmosphere",
    "interface",
];

/// Draws frames of one stage. This crate has no graphics of its own.
pub trait Artist {
    /// A picture of a width and height, as a PNG or a JPEG; or why there is none.
    fn draw(&mut self, timeline: &Timeline, frame: &Frame, size: [u32; 2]) -> Result<Vec<u8>, String>;
}

type Shot<'a> = (Range<Time>, Option<&'a str>);

/// The page, as a file of this name. It has no script and fetches nothing. The 150 longest shots get a picture; where
/// there can be none, the page says why.
pub fn write(
    timeline: &Timeline,
    file: &str,
    faults: &[Fault],
    artist: Option<&mut (dyn Artist + '_)>,
) -> Export {
    let mut shots = timeline.shots();
    let count = shots.len();
    shots.truncate(MOST_SHOTS);
    let gallery = Gallery::new(timeline, &shots, artist);
    let speakers = Speakers::new(timeline);
    let mut gaps = Vec::from_iter(gallery.excuse.as_ref().map(|excuse| Loss::new("pictures", excuse)));
    gaps.extend(
        (count > MOST_SHOTS).then(|| Loss::new("shots", format!("the shots past the first {MOST_SHOTS}"))),
    );

    let title = text(if timeline.name.is_empty() { "Untitled" } else { &timeline.name });
    // A browser hashes the style with its line ends made plain.
    let style = STYLE.replace('\r', "");
    let hash = BASE64_STANDARD.encode(Sha256::digest(&style));
    let page = format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'sha256-{hash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · storyboard</title>
<style>{style}</style>
</head>
<body>
<header>
<p class="kicker">Storyboard</p>
<h1 dir="auto">{title}</h1>
{facts}{strip}{legend}{notices}</header>
<main>
{rows}</main>
{findings}</body>
</html>
"#,
        facts = facts(timeline, count, faults),
        strip = strip(timeline, &shots, &speakers),
        legend = speakers.legend(),
        notices = Html::from_iter(
            gaps.iter().map(|it| format!("<p class=\"notice\">Left out: {}.</p>\n", text(&it.message)))
        ),
        rows = shots::rows(timeline, &shots, &gallery, &speakers),
        findings = findings::section(faults),
    );
    let shown = if gallery.pictures.is_empty() { &[][..] } else { &SHOWN };
    let mut losses = timeline.losses(&[&TOLD, shown].concat());
    losses.extend((!shown.is_empty()).then(|| Loss::new("motion", "the motion within each shot")));
    losses.append(&mut gaps);
    Export::new(file, page, losses)
}

fn facts(timeline: &Timeline, shots: usize, faults: &[Fault]) -> Html {
    let mut facts = vec![format!("<b>{}</b> long", timeline.end), counted(shots, "shot")];
    facts
        .extend((shots > 1).then(|| format!("<b>{:.1} s</b> a shot", timeline.end.seconds() / shots as f64)));
    facts.push(counted(timeline.lines.len(), "line"));
    facts.extend(timeline.unskippable.then(|| "cannot be skipped".into()));
    facts.push(format!("<a href=\"#findings\">{}</a>", counted(faults.len(), "finding")));
    format!("<ul class=\"facts\"><li>{}</li></ul>\n", facts.join("</li><li>"))
}

/// The whole scene's rhythm: its shots, which are links, over its lines.
fn strip(timeline: &Timeline, shots: &[Shot], speakers: &Speakers) -> Html {
    let place = |span: &Range<Time>| {
        let [start, end] = [span.start, span.end].map(|it| it.seconds() / timeline.end.seconds() * 100.0);
        format!("x=\"{start:.3}%\" width=\"{:.3}%\"", end - start)
    };
    let shots = shots.iter().zip(1..).map(|((span, _), number)| {
        let tip = format!("<title>Shot {number}, at {}</title>", span.start);
        format!(
            "<a href=\"#shot-{number}\"><rect class=\"take\" {} height=\"22\">{tip}</rect></a>",
            place(span)
        )
    });
    let lines = timeline.subtitles().take(MOST_SHOTS).map(|(span, line)| {
        format!(
            "<rect class=\"{}\" {} y=\"26\" height=\"8\"/>",
            speakers.class(&line.speaker.to_string()),
            place(&span)
        )
    });
    format!(
        "<svg class=\"strip\" aria-label=\"Shots and lines over time\">{}</svg>\n",
        Html::from_iter(shots.chain(lines))
    )
}
