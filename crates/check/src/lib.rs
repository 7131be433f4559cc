//! Drives any [`Scene`] through every way of watching and skipping it, and compares the endings.
//!
//! A run is first watched, which cuts each of its cinematics into the moments between the script's wake-ups. It is
//! then forked at each moment and Esc is pressed. Forks that have come to the same state go on as one, so the work
//! grows with a scene's length and not with its square.
#![warn(missing_docs)]

mod codes;
mod dialogue;
mod ending;
mod fault;
mod run;
mod trials;
mod verdict;
mod watch;

pub use codes::{CODES, Code};
pub use fault::{Fault, Replay, merge};

use playback::Cue;
use rayon::prelude::*;
use scene::{Finding, Scene, Severity, Time};
use std::sync::Arc;

/// How to check a run.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Brief {
    /// What the players send, besides the checker's Esc. Those that open or close a player's own windows are left out.
    pub cues: Vec<Cue>,
    /// The real time after which no further cinematic is looked for.
    pub until: Option<Time>,
    /// Whether only the first cinematic matters.
    pub first_only: bool,
    /// What to call a cinematic that does not name itself.
    pub name: Option<String>,
    /// Is told of moments as they are found and as they are done.
    pub progress: Option<Arc<dyn Fn(Step) + Send + Sync>>,
}

/// A piece of news for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// There are so many more moments to try.
    Found(usize),
    /// One has been tried.
    Tried,
}

impl Brief {
    fn tell(&self, step: Step) {
        self.progress.iter().for_each(|progress| progress(step));
    }
}

/// What the check of one run found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// Merged, the gravest first.
    pub faults: Vec<Fault>,
    /// The cinematics that it came to.
    pub cinematics: Vec<Arc<str>>,
    /// How many moments Esc was pressed at.
    pub moments: usize,
}

/// Checks a scene that has not started, on all cores.
pub fn check(scene: Box<dyn Scene>, brief: &Brief) -> Outcome {
    let viewing = watch::watch(run::Run::new(scene, &brief.cues), brief);
    let moments = viewing.episodes.iter().map(|episode| episode.moments.len()).sum();
    brief.tell(Step::Found(moments));
    let mut faults = viewing.faults;
    let known: Vec<Finding> = faults.iter().map(|fault| fault.finding.clone()).collect();
    let judge = |(start, episode): (run::Run, watch::Episode)| {
        let trials = trials::try_all(start, &episode, brief);
        verdict::judge(&episode, &trials, &known)
    };
    let episodes: Vec<_> = viewing.starts.into_iter().zip(viewing.episodes).collect();
    faults.extend(episodes.into_par_iter().map(judge).collect::<Vec<_>>().into_iter().flatten());
    for fault in &mut faults {
        fault.replay.roster = viewing.roster.clone();
        fault.replay.cues.splice(0..0, viewing.cues.iter().cloned());
        if viewing.forced && fault.finding.severity == Severity::Error {
            fault.lower("it was started out of its story order");
        }
    }
    Outcome { faults: merge(faults), cinematics: viewing.cinematics, moments }
}
