//! A finding, with the ways of playing that lead to it.

use playback::{Action, Cue};
use scene::{Command, Finding, Player, Severity, Time};
use std::cmp::Reverse;
use std::ops::Range;

/// Something wrong, and how to see it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    /// What and where. Its time is that of the replay's first Esc, if it has one.
    pub finding: Finding,
    /// The cinematic that it belongs to.
    pub scene: Option<String>,
    /// The real times at which Esc leads to it, rising. With none, it happens when the scene is watched.
    pub skips: Vec<Range<Time>>,
    /// Whether that takes two presses.
    pub twice: bool,
    /// Why it is no error, though its code usually is one.
    pub caveat: Option<String>,
    /// One way to see it.
    pub replay: Replay,
}

/// A run that shows a fault.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Replay {
    /// The scene to open, unless the input plays from its start.
    pub scene: Option<String>,
    /// All the players; none if that is the one who would play anyway.
    pub roster: Vec<Player>,
    /// The one who suffers it, unless the first does.
    pub viewer: Option<Player>,
    /// What the players send.
    pub cues: Vec<Cue>,
    /// When to stop, if a run would otherwise stop too soon to show it.
    pub until: Option<Time>,
}

impl Fault {
    /// A fault that needs no particular way of playing.
    pub fn new(finding: Finding) -> Fault {
        Fault {
            finding,
            scene: None,
            skips: Vec::new(),
            twice: false,
            caveat: None,
            replay: Replay::default(),
        }
    }

    pub(crate) fn lower(&mut self, reason: &str) {
        self.finding.severity = self.finding.severity.min(Severity::Warning);
        self.caveat.get_or_insert_with(|| reason.to_owned());
    }

    fn is_same(&self, other: &Fault) -> bool {
        let (a, b) = (&self.finding, &other.finding);
        // What is not modelled, and the files that are missing, are the input's and not one line's.
        let anywhere =
            matches!(a.code, "not-modelled" | "missing-asset" | "damaged-file" | "unsuitable-data");
        a.code == b.code
            && a.subject == b.subject
            && (a.source == b.source || anywhere)
            && (a.source.as_ref().is_some_and(|it| it.line > 0) || a.message == b.message || anywhere)
            && (a.source.is_some() || self.scene == other.scene || anywhere)
    }
}

impl Replay {
    /// As the command line takes it.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        let mut add = |flag: &str, value: String| match value.starts_with('-') {
            true => arguments.push(format!("{flag}={value}")),
            false => arguments.extend([flag.to_owned(), value]),
        };
        self.scene.iter().for_each(|scene| add("--scene", scene.clone()));
        let usual = self.roster.first().copied();
        let first = self.viewer.filter(|_| usual.is_some()).or(usual);
        let others = self.roster.iter().filter(|&&player| Some(player) != first);
        first.iter().chain(others).for_each(|player| add("--player", player.to_string()));
        for cue in &self.cues {
            let (time, sender) = (
                cue.time.seconds(),
                cue.player.or(usual).filter(|&it| first.is_some_and(|first| first != it)),
            );
            match (sender, cue.action.spelling()) {
                (None, _) if cue.action == Action::Send(Command::Cancel) => {
                    add("--skip-at", time.to_string())
                }
                (None, Some(words)) => add("--do", format!("{time}:{words}")),
                (Some(sender), Some(words)) => add("--do", format!("{time}@{sender}:{words}")),
                (_, None) => {}
            }
        }
        self.until.iter().for_each(|until| add("--until", until.seconds().ceil().to_string()));
        arguments
    }
}

/// Makes one of each set of equal faults, with the plainest way to see it, and puts the gravest first.
pub fn merge(mut faults: Vec<Fault>) -> Vec<Fault> {
    // The longest moment is the easiest for a player to hit.
    let room = |fault: &Fault| fault.skips.iter().map(|span| span.end - span.start).max();
    faults.sort_by_key(|fault| {
        (Reverse(fault.finding.severity), !fault.skips.is_empty(), fault.twice, Reverse(room(fault)))
    });
    let mut merged: Vec<Fault> = Vec::new();
    for fault in faults {
        let Some(known) = merged.iter_mut().find(|known| known.is_same(&fault)) else {
            merged.push(fault);
            continue;
        };
        if !known.skips.is_empty() && known.twice == fault.twice && known.replay.scene == fault.replay.scene {
            known.skips.extend(fault.skips);
        }
    }
    for Fault { skips, .. } in &mut merged {
        skips.sort_by_key(|range| range.start);
        skips.dedup_by(|next, range| {
            let touches = next.start <= range.end + 2 * crate::watch::SHORTEST_MOMENT;
            range.end = if touches { range.end.max(next.end) } else { range.end };
            touches
        });
    }
    merged.sort_by_key(|fault| (Reverse(fault.finding.severity), fault.finding.source.clone()));
    merged
}
