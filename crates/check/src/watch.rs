//! The run in which nobody skips. It finds the cinematics, and the moments of each.

use crate::ending::{Ending, Horizon, View, settle};
use crate::run::Run;
use crate::{Brief, Fault, dialogue};
use playback::Cue;
use scene::{Command, EventKind, Player, Source, Time};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// Unless told otherwise, no cinematic is looked for after this much play without one,
const QUIET: Duration = Duration::from_secs(180);
/// or after this time.
const LATEST_START: Time = Time::from_millis(1_200_000);
const STRIDE: Duration = Duration::from_secs(1);
/// Nobody can press a key within less.
pub const SHORTEST_MOMENT: Duration = Duration::from_millis(1);

/// From the start of a cinematic until the game is back, through any others that follow it directly.
pub struct Episode {
    pub before: Vec<View>,
    pub start: Time,
    /// The line that took the game from the players.
    pub taken_at: Option<Source>,
    pub moments: Vec<Moment>,
    pub ending: Ending,
    pub name: Option<String>,
    pub is_first: bool,
    /// Whether it is stuck only until Esc turns its page.
    pub goes_on_by_escape: bool,
}

/// A span of real time in which the script does not wake.
pub struct Moment {
    pub span: Range<Time>,
    pub scene: Option<String>,
}

/// Where a moment begins.
struct Mark {
    time: Time,
    scene: Option<String>,
}

pub struct Viewing {
    pub roster: Vec<Player>,
    pub cues: Vec<Cue>,
    pub episodes: Vec<Episode>,
    /// The run as it was just before each.
    pub starts: Vec<Run>,
    pub cinematics: Vec<Arc<str>>,
    pub forced: bool,
    pub faults: Vec<Fault>,
}

pub fn watch(mut run: Run, brief: &Brief) -> Viewing {
    let (roster, cues) = (run.scene.roster(), run.cues.iter().cloned().collect());
    let (mut episodes, mut starts, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    while let Some(start) = approach(&mut run, brief) {
        run = start.fork();
        let episode = follow(&mut run, brief, episodes.is_empty(), &mut faults);
        let is_last = brief.first_only || run.free_since.is_none() || run.is_paused();
        episodes.push(episode);
        starts.push(start);
        if is_last {
            break;
        }
    }
    for finding in run.scene.findings().into_iter().chain(run.scene.audit()) {
        let mut fault = Fault::new(finding);
        let time = fault.finding.time;
        let episode = episodes.iter().rfind(|episode| time.is_some_and(|time| episode.start <= time));
        fault.scene = episode
            .and_then(|episode| episode.scene_at(time?))
            .or(brief.name.clone().filter(|_| time.is_some()));
        let is_past_the_first = |time: &Time| episodes.first().is_some_and(|first| *time > first.ending.time);
        fault.replay.until = time.filter(is_past_the_first).map(|time| time + STRIDE);
        faults.push(fault);
    }
    let activity = run.scene.activity();
    Viewing {
        roster,
        cues,
        episodes,
        starts,
        cinematics: activity.cinematics,
        forced: activity.forced,
        faults,
    }
}

impl Episode {
    fn scene_at(&self, time: Time) -> Option<String> {
        let moment = self.moments.iter().rfind(|moment| moment.span.start <= time);
        moment
            .map_or(self.name.clone(), |moment| moment.scene.clone())
            .filter(|_| time <= self.ending.settled)
    }
}

/// Runs in strides to the next cinematic, and gives the run as it was a stride before that.
fn approach(run: &mut Run, brief: &Brief) -> Option<Run> {
    let last_cue = run.cues.back().map_or(run.now, |cue| cue.time);
    let deadline = brief.until.unwrap_or((last_cue.max(run.now) + QUIET).min(LATEST_START));
    let known = run.scene.activity().cinematics.len();
    // A scene that was opened by name is a cinematic from its start, whatever it shows.
    if brief.first_only {
        return Some(run.fork());
    }
    while run.now < deadline && !run.has_ended() {
        let (before, free_since) = (run.fork(), run.free_since);
        run.run_to((run.now + STRIDE).min(deadline));
        let took_the_game = run.events.drain(..).any(|(_, event)| is_taking(&event.kind));
        if took_the_game || run.free_since != free_since || run.scene.activity().cinematics.len() > known {
            return Some(before);
        }
    }
    None
}

fn is_taking(event: &EventKind) -> bool {
    matches!(event, EventKind::CinematicStart | EventKind::Control { on: false })
}

fn follow(run: &mut Run, brief: &Brief, is_first: bool, faults: &mut Vec<Fault>) -> Episode {
    let (before, mut activity, entered) = (View::of_all(run), run.scene.activity(), run.now);
    let known = activity.cinematics.len();
    let (mut marks, mut lines) = (Vec::new(), dialogue::Lines::default());
    let (mut start, mut taken_at, mut next_look) = (None, None, Time::ZERO);
    let ending = loop {
        run.run_to(run.next_stop());
        let wakes = std::mem::replace(&mut activity, run.scene.activity()).wakes;
        let scene =
            activity.cinematics.last().filter(|_| activity.cinematics.len() > known || brief.first_only);
        let scene = scene.map(|name| name.to_string()).or(brief.name.clone());
        let events = std::mem::take(&mut run.events);
        let taking = events.iter().find(|(_, event)| is_taking(&event.kind));
        taken_at = taken_at.or(taking.and_then(|(_, event)| event.source.clone()));
        if taking.is_some() || activity.cinematics.len() > known {
            start = start.or(Some(run.now));
        }
        if start.is_some() && (wakes != activity.wakes || !events.is_empty() || marks.is_empty()) {
            marks.push(Mark { time: run.now, scene: scene.clone() });
        }
        events.iter().for_each(|(time, event)| lines.follow(*time, event, &scene));
        let has_begun = start.is_some() || run.now - entered > 2 * STRIDE;
        if has_begun && run.now >= next_look || run.has_ended() {
            next_look = run.now + STRIDE / 2;
            if let Some(ending) = settle(run, Horizon { since: start.unwrap_or(entered), skipped: None }) {
                break ending;
            }
        }
    };
    for mut fault in lines.finish() {
        fault.replay.until = fault.finding.time.filter(|_| !is_first).map(|_| ending.time + STRIDE);
        faults.push(fault);
    }
    Episode {
        before,
        taken_at,
        start: start.unwrap_or(entered),
        name: marks.first().map_or(brief.name.clone(), |mark| mark.scene.clone()),
        moments: moments(&marks, ending.time, run.now),
        goes_on_by_escape: run.free_since.is_none() && speaks_after_escape(run.fork()),
        ending,
        is_first,
    }
}

/// Each runs from its mark to the next, or to `now`. The last lies after the scene's `end`, and shows what an answer
/// to Esc does that was left on.
fn moments(marks: &[Mark], end: Time, now: Time) -> Vec<Moment> {
    let ends = marks.iter().skip(1).map(|next| next.time).chain([now]);
    let moment = |(mark, end): (&Mark, Time)| Moment { span: mark.time..end, scene: mark.scene.clone() };
    let moments = marks.iter().take_while(|mark| mark.time <= end).zip(ends).map(moment);
    moments.filter(|moment| moment.span.end - moment.span.start >= SHORTEST_MOMENT).collect()
}

/// Some scenes show their lines one at a time, and wait for Esc after each.
fn speaks_after_escape(mut run: Run) -> bool {
    run.players().into_iter().for_each(|player| run.send(player, Command::Cancel));
    run.run_to(run.now + 2 * STRIDE);
    run.free_since.is_none()
        && run.events.iter().any(|(_, event)| matches!(event.kind, EventKind::Dialogue { .. }))
}
