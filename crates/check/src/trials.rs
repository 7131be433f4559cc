//! The runs in which Esc is pressed.

use crate::ending::{Ending, Horizon, settle};
use crate::run::Run;
use crate::watch::Episode;
use crate::{Brief, Step};
use playback::Cue;
use rayon::prelude::*;
use scene::{Command, Finding, Player, Time};
use std::ops::Range;
use std::time::Duration;

/// An episode's moments are shared out in so many batches, whatever the number of cores, so that the result is the same.
const BATCHES: usize = 4;
/// Past this many forks at once in a batch, the oldest is run to its end.
const MOST_LIVE: usize = 24;
const SECOND_PRESS: Duration = Duration::from_millis(250);
const STRIDE: Duration = Duration::from_secs(1);

/// One way of pressing Esc.
#[derive(Clone)]
pub struct Attempt {
    pub moment: usize,
    pub presses: Vec<Cue>,
    /// What the scene itself reported up to the time when its fork joined another.
    pub findings: Vec<Finding>,
}

/// Attempts that came to one ending.
pub struct Trial {
    pub attempts: Vec<Attempt>,
    /// Absent if they came back to the watched run.
    pub ending: Option<Ending>,
    pub findings: Vec<Finding>,
}

struct Fork {
    run: Run,
    horizon: Horizon,
    attempts: Vec<Attempt>,
    signature: Option<u64>,
}

pub fn try_all(start: Run, episode: &Episode, brief: &Brief) -> Vec<Trial> {
    let count = episode.moments.len();
    let batches = (0..BATCHES).map(|batch| count * batch / BATCHES..count * (batch + 1) / BATCHES);
    let batches: Vec<_> =
        batches.filter(|batch| !batch.is_empty()).map(|batch| (start.fork(), batch)).collect();
    let tried = batches.into_par_iter().map(|(run, batch)| Batch::default().run(run, episode, batch, brief));
    tried.collect::<Vec<_>>().into_iter().flatten().collect()
}

/// The time with the fewest digits inside a span, as near to its middle as those allow.
fn roundest(span: &Range<Time>) -> Time {
    let (start, end) = (span.start.micros(), span.end.micros());
    let middle = start + ((end - start) / 2).min(2_000_000);
    let rounded = [1_000_000, 100_000, 10_000, 1000, 100].map(|unit| (middle + unit / 2) / unit * unit);
    Time::ZERO
        + Duration::from_micros(rounded.into_iter().find(|&it| start < it && it < end).unwrap_or(middle))
}

fn reported(run: &Run) -> Vec<Finding> {
    [run.scene.findings(), run.scene.audit()].concat()
}

#[derive(Default)]
struct Batch {
    live: Vec<Fork>,
    done: Vec<Trial>,
}

impl Batch {
    fn run(
        mut self,
        mut watched: Run,
        episode: &Episode,
        moments: Range<usize>,
        brief: &Brief,
    ) -> Vec<Trial> {
        for moment in moments {
            let time = roundest(&episode.moments[moment].span);
            watched.run_to(time);
            watched.events.clear();
            self.catch_up(time);
            let unskipped = watched.scene.signature();
            let started = watched.scene.activity().cinematics.len();
            let horizon = Horizon { since: time, skipped: Some((started, episode.ending.time)) };
            let players = watched.players();
            let mut distinct = vec![unskipped];
            for &player in &players {
                let attempt = Attempt { moment, presses: Vec::new(), findings: Vec::new() };
                let once = Fork { run: watched.fork(), horizon, attempts: vec![attempt], signature: None }
                    .press(player);
                if once.signature.is_some() && distinct.contains(&once.signature) {
                    continue;
                }
                distinct.push(once.signature);
                self.press_again(&once, &players);
                self.live.push(once);
            }
            self.join(time, unskipped);
            brief.tell(Step::Tried);
        }
        // The forks that are left may still come together.
        while let Some(now) = self.live.iter().map(|fork| fork.run.now).max() {
            self.catch_up(now + STRIDE);
            self.join(now + STRIDE, None);
        }
        self.done
    }

    /// Adds the forks in which a second press, by the same player or another, makes a difference.
    fn press_again(&mut self, once: &Fork, players: &[Player]) {
        let mut later = once.run.fork();
        later.run_to(later.now + SECOND_PRESS);
        let mut distinct = vec![later.scene.signature()];
        for &player in players.iter().filter(|_| !later.has_ended()) {
            let twice = Fork { run: later.fork(), attempts: once.attempts.clone(), ..*once }.press(player);
            if twice.signature.is_none() || !distinct.contains(&twice.signature) {
                distinct.push(twice.signature);
                self.live.push(twice);
            }
        }
    }

    fn catch_up(&mut self, to: Time) {
        let excess = self.live.len().saturating_sub(MOST_LIVE);
        for (index, mut fork) in std::mem::take(&mut self.live).into_iter().enumerate() {
            match fork.advance(if index < excess { Time::NEVER } else { to }) {
                Some(ending) => self.done.push(Trial {
                    findings: reported(&fork.run),
                    attempts: fork.attempts,
                    ending: Some(ending),
                }),
                None => self.live.push(fork),
            }
        }
    }

    /// Lets each fork that has come to the state of a later one, or of the watched run, go on as that.
    fn join(&mut self, now: Time, unskipped: Option<u64>) {
        let mut kept: Vec<Fork> = Vec::new();
        while let Some(mut fork) = self.live.pop() {
            let signature = fork.signature.filter(|_| fork.run.now == now);
            let is_twin = |other: &&mut Fork| {
                signature.is_some() && (other.run.now, other.signature) == (now, signature)
            };
            if signature.is_some() && signature == unskipped {
                self.done.push(Trial {
                    findings: reported(&fork.run),
                    attempts: fork.attempts,
                    ending: None,
                });
            } else if let Some(twin) = kept.iter_mut().find(is_twin) {
                let findings = reported(&fork.run);
                let own = fork.attempts.iter_mut().filter(|attempt| attempt.findings.is_empty());
                own.for_each(|attempt| attempt.findings.clone_from(&findings));
                std::mem::swap(&mut twin.attempts, &mut fork.attempts);
                twin.attempts.append(&mut fork.attempts);
            } else {
                kept.push(fork);
            }
        }
        kept.reverse();
        self.live = kept;
    }
}

impl Fork {
    fn press(mut self, player: Player) -> Fork {
        self.run.send(player, Command::Cancel);
        self.attempts[0].presses.push(Cue::escape(self.run.now, Some(player)));
        (self.horizon.since, self.signature) = (self.run.now, self.run.scene.signature());
        self
    }

    /// Gives the ending, if things settle on the way.
    fn advance(&mut self, to: Time) -> Option<Ending> {
        while self.run.now < to || self.run.has_ended() {
            let next = to.min(self.run.now.next_tick(STRIDE));
            self.run.run_to(next);
            self.run.events.clear();
            let is_due = next.micros().is_multiple_of(STRIDE.as_micros() as u64) || self.run.has_ended();
            if let Some(ending) = is_due.then(|| settle(&self.run, self.horizon)).flatten() {
                return Some(ending);
            }
        }
        self.signature = self.run.scene.signature();
        None
    }
}
