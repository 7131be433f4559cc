//! Lines that are cut short, or shown too briefly to be read.

use crate::Fault;
use scene::{Event, EventKind, Finding, Player, Severity, Source, Time};
use std::time::Duration;

/// Subtitlers allow about 17 to 20; past this nobody keeps up.
const FASTEST_READING: f64 = 25.0;
/// A reader may use this long after the speech, unless another line comes.
const GRACE: Duration = Duration::from_millis(1500);
/// Less than this of a voice is not missed,
const VOICE_SLACK: Duration = Duration::from_millis(500);
/// and a line with none may lose this share of its time.
const SILENT_SLACK: f64 = 0.25;

struct Line {
    player: Player,
    start: Time,
    scene_time: Time,
    spoken: Duration,
    voiced: bool,
    length: f64,
    source: Option<Source>,
    scene: Option<String>,
}

/// In Latin letters, with one between each two words.
fn length(text: &str) -> f64 {
    // An ideograph or a syllable block says about as much as two and a half letters.
    let weight = |letter: char| if letter >= '\u{2E80}' { 2.5 } else { 1.0 };
    let words = text.split_whitespace().map(|word| 1.0 + word.chars().map(weight).sum::<f64>());
    (words.sum::<f64>() - 1.0).max(0.0)
}

#[derive(Default)]
pub struct Lines {
    /// Each player's latest.
    shown: Vec<Line>,
    faults: Vec<Fault>,
}

impl Lines {
    pub fn follow(&mut self, time: Time, event: &Event, scene: &Option<String>) {
        match &event.kind {
            EventKind::Dialogue { text, duration, .. } => {
                if let Some(index) = self.shown.iter().position(|line| line.player == event.player) {
                    let line = self.shown.remove(index);
                    self.judge(&line, Some(event));
                }
                self.shown.push(Line {
                    player: event.player,
                    start: time,
                    scene_time: event.time,
                    spoken: *duration,
                    voiced: false,
                    length: length(text),
                    source: event.source.clone(),
                    scene: scene.clone(),
                });
            }
            EventKind::Sound { .. } => {
                let starts_with_it = |line: &&mut Line| (line.start, &line.source) == (time, &event.source);
                self.shown.iter_mut().filter(starts_with_it).for_each(|line| line.voiced = true);
            }
            _ => {}
        }
    }

    pub fn finish(mut self) -> Vec<Fault> {
        std::mem::take(&mut self.shown).iter().for_each(|line| self.judge(line, None));
        self.faults
    }

    fn judge(&mut self, line: &Line, next: Option<&Event>) {
        let room = next.map_or(Duration::MAX, |next| next.time - line.scene_time);
        let shown = room.min(line.spoken + GRACE).as_secs_f64();
        let slack = if line.voiced { VOICE_SLACK } else { line.spoken.mul_f64(SILENT_SLACK) };
        let mut finding = if line.length == 0.0 {
            return;
        } else if let Some(next) = next.filter(|_| room < line.spoken.saturating_sub(slack)) {
            let message =
                format!("this line is replaced after {shown:.1} of its {:.1} s", line.spoken.as_secs_f64());
            let mut finding = Finding::new("dialogue-overlap", Severity::Warning, message);
            finding
                .related
                .extend(next.source.clone().map(|source| (source, "the next line starts here".into())));
            finding
        } else if line.length > shown * FASTEST_READING {
            let (length, needed) = (line.length, line.length / FASTEST_READING);
            let message =
                format!("{length:.0} characters are shown for {shown:.1} s, and need at least {needed:.1} s");
            Finding::new("reading-speed", Severity::Warning, message)
        } else {
            return;
        };
        (finding.source, finding.time) = (line.source.clone(), Some(line.start));
        let mut fault = Fault::new(finding);
        (fault.scene, fault.replay.viewer) = (line.scene.clone(), Some(line.player));
        self.faults.push(fault);
    }
}
