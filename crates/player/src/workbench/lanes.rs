//! Events and findings as clips in lanes.

use super::theme;
use crate::Report;
use eframe::egui::Color32;
use playback::Timed;
use scene::{EventKind, Rgba, Source, Time};
use std::ops::Range;
use std::time::Duration;

const LONGEST_LABEL: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Shots,
    Dialogue,
    Fades,
    Sounds,
    Events,
    Findings,
}

impl Lane {
    pub const ALL: [Lane; 6] =
        [Lane::Shots, Lane::Dialogue, Lane::Fades, Lane::Sounds, Lane::Events, Lane::Findings];

    pub fn color(self) -> Color32 {
        match self {
            Lane::Shots => Color32::from_rgb(92, 156, 240),
            Lane::Dialogue => Color32::from_rgb(84, 196, 146),
            Lane::Fades => Color32::from_rgb(168, 136, 240),
            Lane::Sounds => Color32::from_rgb(226, 134, 186),
            Lane::Events => theme::FAINT,
            Lane::Findings => theme::TROUBLE,
        }
    }
}

pub struct Clip {
    /// Empty for an instant. One that lasts to the end of the run ends never.
    pub span: Range<Time>,
    pub label: String,
    pub color: Color32,
    pub source: Option<Source>,
    /// How much a fade covers at its start and at its end.
    pub ramp: Option<[f32; 2]>,
    /// The index of a finding's report.
    pub report: Option<usize>,
}

#[derive(Default)]
pub struct Lanes {
    /// By lane and then by start.
    clips: [Vec<Clip>; Lane::ALL.len()],
    /// When the letterbox is up.
    pub cinematics: Vec<Range<Time>>,
}

impl Lanes {
    /// The reports are each with their index.
    pub fn new<'a>(events: &[Timed], reports: impl Iterator<Item = (usize, &'a Report)>) -> Lanes {
        let mut lanes = Lanes::default();
        events.iter().for_each(|timed| lanes.add_event(timed));
        reports.for_each(|(index, report)| lanes.add_report(index, report, events));
        lanes.clips[Lane::Findings as usize].sort_by_key(|clip| clip.span.start);
        lanes
    }

    pub fn clips(&self, lane: Lane) -> &[Clip] {
        &self.clips[lane as usize]
    }

    fn add_event(&mut self, Timed { real_time: now, event }: &Timed) {
        let instant = |label: String| (Lane::Events, Duration::ZERO, label);
        let (lane, length, label) = match &event.kind {
            EventKind::Cut { name, .. } => {
                let label =
                    name.clone().unwrap_or_else(|| format!("Shot {}", self.clips(Lane::Shots).len() + 1));
                (Lane::Shots, Duration::MAX, label)
            }
            EventKind::Dialogue { speaker, text, duration } if speaker.is_empty() => {
                (Lane::Dialogue, *duration, text.clone())
            }
            EventKind::Dialogue { speaker, text, duration } => {
                (Lane::Dialogue, *duration, format!("{speaker}: {text}"))
            }
            EventKind::Fade { from, to, duration } => (Lane::Fades, *duration, fade_name(from, to).into()),
            EventKind::Sound { file, duration } => (
                Lane::Sounds,
                duration.unwrap_or_default(),
                file.rsplit(['/', '\\']).next().unwrap_or(file).into(),
            ),
            EventKind::CinematicStart => {
                self.cinematics.push(*now..Time::NEVER);
                instant("Letterbox".into())
            }
            EventKind::CinematicEnd => {
                if let Some(span) = self.cinematics.last_mut() {
                    span.end = span.end.min(*now);
                }
                self.end(Lane::Shots, *now);
                self.end(Lane::Dialogue, *now);
                instant("Interface back".into())
            }
            EventKind::Control { on } => instant(if *on { "Control given" } else { "Control taken" }.into()),
            EventKind::Message { text, .. } => instant(text.clone()),
            EventKind::Skip { by } => instant(format!("Esc by player {by}")),
            EventKind::Pause => instant("Pause".into()),
            EventKind::Resume => instant("Resume".into()),
            EventKind::WindowOpen { name, title, .. } => instant(format!("Opens {name}: {title}")),
            EventKind::WindowClose { name, button: None, .. } => instant(format!("Closes {name}")),
            EventKind::WindowClose { button: Some(button), .. } => instant(format!("Pressed {button}")),
            EventKind::ThreadDied { function, reason } => instant(format!("{function} died: {reason}")),
            EventKind::Rewind { to } => instant(format!("Back to {to}")),
            EventKind::Host(request) => instant(request.to_string()),
            EventKind::Marker { name, .. } => instant(name.clone()),
            EventKind::End { reason } => instant(format!("The end: {reason}")),
            _ => return,
        };
        // Sounds play over one another; all else takes the place of what came before.
        if lane != Lane::Sounds {
            self.end(lane, *now);
        }
        self.clips[lane as usize].push(Clip {
            span: *now..*now + length,
            label: theme::shortened(&label, LONGEST_LABEL).replace('\n', " "),
            color: if matches!(event.kind, EventKind::ThreadDied { .. }) {
                theme::TROUBLE
            } else {
                lane.color()
            },
            source: event.source.clone(),
            ramp: if let EventKind::Fade { from, to, .. } = event.kind {
                Some([from[3], to[3]])
            } else {
                None
            },
            report: None,
        });
    }

    fn end(&mut self, lane: Lane, now: Time) {
        if let Some(clip) = self.clips[lane as usize].last_mut() {
            clip.span.end = clip.span.end.min(now);
        }
    }

    fn add_report(&mut self, index: usize, report: &Report, events: &[Timed]) {
        let real = |time: Time| {
            let before = events.iter().take_while(|timed| timed.event.time <= time).last();
            before.map_or(time, |timed| timed.real_time + (time - timed.event.time))
        };
        let instant =
            report.finding.time.filter(|_| report.skips.is_empty()).map(|time| real(time)..real(time));
        self.clips[Lane::Findings as usize].extend(report.skips.iter().cloned().chain(instant).map(|span| {
            Clip {
                span,
                label: format!(
                    "{}: {}",
                    report.finding.code,
                    theme::shortened(&report.summary, LONGEST_LABEL)
                ),
                color: theme::of_severity(report.finding.severity),
                source: report.finding.source.clone(),
                ramp: None,
                report: Some(index),
            }
        }));
    }
}

fn fade_name(from: &Rgba, to: &Rgba) -> &'static str {
    match to[3].total_cmp(&from[3]) {
        std::cmp::Ordering::Greater => "Fade out",
        std::cmp::Ordering::Less => "Fade in",
        std::cmp::Ordering::Equal => "Filter",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use scene::{Event, Player, Vec3};

    #[test]
    fn a_shot_lasts_to_the_next_and_a_skip_cuts_a_line_short() {
        let at = |seconds: u64| Time::from_millis(seconds * 1000);
        let cut = || EventKind::Cut { name: None, eye: Vec3::ZERO, target: Vec3::X };
        let line = EventKind::Dialogue {
            speaker: "Guard".into(),
            text: "Halt!".into(),
            duration: Duration::from_secs(9),
        };
        let events =
            [(0, EventKind::CinematicStart), (0, cut()), (1, line), (3, cut()), (5, EventKind::CinematicEnd)]
                .map(|(time, kind)| Timed {
                    real_time: at(time),
                    event: Event::new(at(time), Player(0), kind),
                });
        let lanes = Lanes::new(&events, std::iter::empty());
        let of = |lane| {
            lanes.clips(lane).iter().map(|it| (it.span.clone(), it.label.as_str())).collect::<Vec<_>>()
        };
        assert_eq!(of(Lane::Shots), [(at(0)..at(3), "Shot 1"), (at(3)..at(5), "Shot 2")]);
        assert_eq!(of(Lane::Dialogue), [(at(1)..at(5), "Guard: Halt!")]);
    }
}
