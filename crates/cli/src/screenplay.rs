//! Events as a screenplay with times.

use cutscene::{Event, EventKind, Rgba, Time};
use std::time::Duration;

const MARGIN: usize = 11;
const SPEAKER_INDENT: usize = 14;
const SPEECH_INDENT: usize = 4;
const SPEECH_WIDTH: usize = 60;
const REQUEST_WIDTH: usize = 100;

pub fn describe(event: &Event) -> Option<String> {
    let text = match &event.kind {
        EventKind::CinematicStart => "CINEMATIC BEGINS".into(),
        EventKind::CinematicEnd => "CINEMATIC ENDS".into(),
        EventKind::Dialogue { speaker, text, duration } => {
            let speaker =
                if speaker.trim().is_empty() { "VOICE".into() } else { speaker.trim().to_uppercase() };
            format!("{:SPEAKER_INDENT$}{speaker} ({})\n{}", "", length(*duration), speech(text))
        }
        EventKind::Message { text, .. } if text.trim().is_empty() => return None,
        EventKind::Message { text, duration } => {
            format!("ON SCREEN ({}):\n{}", length(*duration), speech(text))
        }
        EventKind::Cut { name: Some(name), .. } => format!("CUT TO: {}", name.replace('_', " ")),
        EventKind::Cut { eye, target, .. } => format!("CUT TO: {target:.1}, seen from {eye:.1}"),
        EventKind::Fade { from, to, duration } => fade(*from, *to, *duration)?,
        EventKind::Sound { file, duration } => {
            let name = file.rsplit(['\\', '/']).next().unwrap_or(file);
            format!(
                "SOUND: {name}{}",
                duration.map(|duration| format!(" ({})", length(duration))).unwrap_or_default()
            )
        }
        EventKind::Skip { by } => format!("Player {by} presses Esc."),
        EventKind::Pause => "The game pauses.".into(),
        EventKind::Resume => "The game resumes.".into(),
        EventKind::WindowOpen { name, title, buttons, .. } => {
            let choices = buttons
                .iter()
                .zip(1..)
                .map(|(label, number)| format!("\n{:SPEECH_INDENT$}[{number}] {label}", ""));
            format!("{}: {title}{}", name.to_uppercase(), choices.collect::<String>())
        }
        EventKind::WindowClose { button: Some(button), .. } => format!("The player chooses \"{button}\"."),
        EventKind::WindowClose { name, .. } if name == "dialog" => "The dialog closes.".into(),
        EventKind::WindowClose { name, .. } => format!("The {name} window closes."),
        EventKind::ThreadDied { function, reason } => {
            let place = event.source.as_ref().map(|source| format!(" at {source}")).unwrap_or_default();
            format!("A thread dies in {function}{place}: {reason}.")
        }
        EventKind::Rewind { to: Time::ZERO } => "BACK TO THE START".into(),
        EventKind::Rewind { to } => format!("BACK TO THE CHECKPOINT AT {to}"),
        EventKind::Host(request) => textwrap::fill(&format!("FOR THE GAME: {request}"), REQUEST_WIDTH),
        EventKind::Marker { name, holds } => format!("{}: {name}", if *holds { "HOLD" } else { "MARKER" }),
        EventKind::End { reason } => format!("THE END: {reason}"),
        _ => return None,
    };
    let mut lines = text.lines();
    let first = format!("{:>9}  {}", event.time, lines.next().unwrap_or_default());
    Some(lines.fold(first, |text, line| format!("{text}\n{:MARGIN$}{line}", "").trim_end().to_owned()) + "\n")
}

fn speech(text: &str) -> String {
    let indent = " ".repeat(SPEECH_INDENT);
    textwrap::fill(
        text.trim(),
        textwrap::Options::new(SPEECH_WIDTH).initial_indent(&indent).subsequent_indent(&indent),
    )
}

fn length(span: Duration) -> String {
    format!("{} s", (span.as_secs_f64() * 100.0).round() / 100.0)
}

fn fade(from: Rgba, to: Rgba, duration: Duration) -> Option<String> {
    Some(match (from[3] > 0.0, to[3] > 0.0, duration.is_zero()) {
        (false, false, _) => return None,
        (_, true, true) => format!("THE PICTURE TURNS {}", color(to)),
        (_, false, true) => "THE PICTURE CLEARS".into(),
        (_, true, false) => format!("FADE TO {} ({})", color(to), length(duration)),
        (_, false, false) => format!("FADE IN FROM {} ({})", color(from), length(duration)),
    })
}

fn color([red, green, blue, opacity]: Rgba) -> String {
    let name = match [red, green, blue].map(|channel| (channel * 255.0).round() as u8) {
        [0, 0, 0] => "BLACK".into(),
        [255, 255, 255] => "WHITE".into(),
        [red, green, blue] => format!("#{red:02X}{green:02X}{blue:02X}"),
    };
    if opacity < 1.0 { format!("{:.0}% {name}", opacity * 100.0) } else { name }
}
