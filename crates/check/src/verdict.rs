//! Compares endings: each with the state before the scene, and the skipped ones with the watched one.

use crate::Fault;
use crate::ending::{Close, Ending, View};
use crate::trials::{Attempt, Trial};
use crate::watch::Episode;
use scene::{Fact, Finding, Severity, Time, fact};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// A shorter scene is not worth skipping.
const WORTH_SKIPPING: Duration = Duration::from_secs(5);
/// A headless run stops this long after the game is first back.
const TRACE_STOPS_AFTER: Duration = Duration::from_secs(10);
const MOST_NAMED: usize = 3;

/// `known` is what the watched run has reported itself.
pub fn judge(episode: &Episode, trials: &[Trial], known: &[Finding]) -> Vec<Fault> {
    let mut faults = Comparison { episode, ending: &episode.ending, watched: None }.faults();
    for fault in &mut faults {
        fault.scene = episode.moments.last().map_or(episode.name.clone(), |moment| moment.scene.clone());
        fault.finding.time = Some(episode.ending.time);
        fault.replay.until = (!episode.is_first).then_some(episode.ending.settled);
    }
    let is_new = |finding: &&Finding| {
        !known
            .iter()
            .any(|it| (it.code, &it.source, &it.subject) == (finding.code, &finding.source, &finding.subject))
    };
    for trial in trials {
        let compare = |ending| Comparison { episode, ending, watched: Some(&episode.ending) }.faults();
        let left = trial.ending.as_ref().map(compare).unwrap_or_default();
        for attempt in &trial.attempts {
            let earlier: Vec<_> = attempt.findings.iter().filter(is_new).collect();
            let later = trial
                .findings
                .iter()
                .filter(is_new)
                .filter(|it| !earlier.iter().any(|own| own.code == it.code));
            let reported = earlier.iter().copied().chain(later).cloned().map(Fault::new);
            faults.extend(
                left.iter().cloned().chain(reported).map(|fault| skipped(fault, episode, trial, attempt)),
            );
        }
    }
    faults.extend(unskippable(episode, trials));
    faults
}

fn skipped(mut fault: Fault, episode: &Episode, trial: &Trial, attempt: &Attempt) -> Fault {
    let moment = &episode.moments[attempt.moment];
    let pressed = attempt.presses[0].time;
    let shows_at = fault.finding.time.replace(pressed).unwrap_or(pressed);
    let settled = trial.ending.as_ref().map_or(episode.ending.settled, |ending| ending.settled);
    let is_late = shows_at - pressed >= TRACE_STOPS_AFTER
        || trial.ending.as_ref().is_some_and(|ending| {
            ending.last_shown - pressed >= TRACE_STOPS_AFTER && ending.close != Close::Stuck
        });
    (fault.scene, fault.skips, fault.twice) =
        (moment.scene.clone(), vec![moment.span.clone()], attempt.presses.len() > 1);
    (fault.replay.cues, fault.replay.until) =
        (attempt.presses.clone(), (is_late || !episode.is_first).then_some(settled));
    fault
}

fn unskippable(episode: &Episode, trials: &[Trial]) -> Option<Fault> {
    let watched = &episode.ending;
    let length = watched.time - episode.start;
    let is_cut_short = |ending: &Ending| {
        ending.close != watched.close
            || ending.time < watched.time
            || ending.close == Close::MovedOn && ending.time != watched.time
    };
    if length < WORTH_SKIPPING
        || watched.close == Close::Stuck
        || trials.iter().filter_map(|it| it.ending.as_ref()).any(is_cut_short)
    {
        return None;
    }
    let message = format!("Esc does not shorten these {:.0} s at any moment", length.as_secs_f64());
    let mut fault = Fault::new(Finding::new("unskippable", Severity::Note, message));
    let pressed = Time::from_seconds((episode.start + length / 2).seconds().floor());
    (fault.finding.source, fault.finding.time) = (episode.taken_at.clone(), Some(pressed));
    fault.scene.clone_from(&episode.name);
    fault.replay.cues = vec![playback::Cue::escape(pressed, None)];
    fault.replay.until = (!episode.is_first).then_some(watched.settled);
    Some(fault)
}

struct Comparison<'a> {
    episode: &'a Episode,
    ending: &'a Ending,
    /// Absent if the ending is the watched one itself.
    watched: Option<&'a Ending>,
}

fn error(code: &'static str, message: impl Into<String>, fact: &Fact) -> Fault {
    let mut finding = Finding::new(code, Severity::Error, message);
    finding.source.clone_from(&fact.source);
    Fault::new(finding)
}

impl Comparison<'_> {
    fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for view in &self.ending.views {
            let before = self.episode.before.iter().find(|before| before.player == view.player);
            let watched =
                self.watched.filter(|it| it.close == Close::HandedBack).and_then(|it| it.view(view.player));
            let mut own = match self.stuck(view, before) {
                Some(fault) => vec![fault],
                None if self.ending.close == Close::Stuck => Vec::new(),
                None => {
                    let left = [
                        self.filter(view, before),
                        self.camera(view, before, watched),
                        self.frozen(view, before, watched),
                    ];
                    left.into_iter().flatten().chain(watched.and_then(|it| divergence(view, it))).collect()
                }
            };
            for fault in &mut own {
                fault.replay.viewer = Some(view.player);
                let handler = self.ending.activity.escape_handler.clone().filter(|_| self.watched.is_some());
                fault.finding.related.extend(handler.map(|source| (source, "Esc is answered here".into())));
            }
            faults.append(&mut own);
        }
        faults
    }

    /// A scene that keeps the game is one fault, whatever else it leaves undone.
    fn stuck(&self, view: &View, before: Option<&View>) -> Option<Fault> {
        let is_new = |fact: &&Fact| before.and_then(|before| before.fact(&fact.name)) != Some(*fact);
        let [control, interface] =
            [fact::CONTROL, fact::INTERFACE].map(|name| view.has(name, false).filter(is_new));
        let endless = self.ending.activity.waits.iter().find(|wait| wait.repeats);
        let watched_hands_back = self.watched.is_some_and(|watched| watched.close != Close::Stuck);
        let mut fault = if let Some(paused) = view.has(fact::GAME_PAUSED, true) {
            error("game-left-paused", "the game is paused here, and stays so", paused)
        } else if let Some(wait) = endless {
            let taken = control.or(interface)?;
            let mut fault = error("never-ends", "the scene comes back to this wait for ever", taken);
            fault
                .finding
                .related
                .extend(taken.source.clone().map(|it| (it, "the game was taken here".into())));
            fault.finding.source = wait.source.clone().or(fault.finding.source);
            fault
        } else {
            let message = match (control, interface) {
                (Some(_), Some(_)) => "cinematic mode is turned on here, and never off",
                (Some(_), None) => "control is taken here, and never given back",
                _ => "the interface is hidden here, and never shown again",
            };
            let mut fault = error("control-not-restored", message, control.or(interface)?);
            if control.is_none() && !watched_hands_back {
                fault.lower("the player has control, so the map may be meant to be played like this");
            }
            fault
        };
        if let Some(doubt) = self.ending.doubt.as_ref().filter(|_| endless.is_some() || !watched_hands_back) {
            fault.lower(doubt);
        } else if self.episode.goes_on_by_escape {
            fault.lower("the scene goes on when Esc is pressed");
        }
        Some(fault)
    }

    fn filter(&self, view: &View, before: Option<&View>) -> Option<Fault> {
        let filter = view.hiding_filter().filter(|&it| before.and_then(View::hiding_filter) != Some(it))?;
        let mut fault = error("filter-left-on", "this filter hides the game, and stays", filter);
        if let Some(doubt) = self.ending.doubt.as_ref().filter(|_| {
            self.watched.is_none_or(|it| it.view(view.player).is_some_and(|it| it.hiding_filter().is_some()))
        }) {
            fault.lower(doubt);
        }
        Some(fault)
    }

    fn camera(&self, view: &View, before: Option<&View>, watched: Option<&View>) -> Option<Fault> {
        let is_locked =
            |view: Option<&View>| view.is_some_and(|it| it.has(fact::CAMERA_LOCKED, true).is_some());
        let lock =
            view.has(fact::CAMERA_LOCKED, true).filter(|_| !is_locked(before) && !is_locked(watched))?;
        let mut fault =
            error("camera-left-locked", "the camera is locked to a unit here, and stays so", lock);
        if watched.is_none() {
            // A lock that is set as play begins is the map's way of playing.
            if !lock.in_cinematic {
                return None;
            }
            fault.lower("the map may be meant to be played like this");
        }
        Some(fault)
    }

    fn frozen(&self, view: &View, before: Option<&View>, watched: Option<&View>) -> Option<Fault> {
        let excused: BTreeSet<_> =
            before.into_iter().chain(watched).flat_map(View::frozen).map(|it| &it.name).collect();
        let is_left = |fact: &&Fact| {
            !excused.contains(&fact.name) && fact.in_cinematic && (fact.own || watched.is_some())
        };
        let mut left: Vec<_> = view.frozen().filter(is_left).collect();
        left.sort_by_key(|fact| !fact.own);
        let (first, own) = (*left.first()?, left.iter().filter(|fact| fact.own).count());
        let labels: BTreeSet<_> = left.iter().filter_map(|fact| fact.label.clone()).collect();
        let names = listed(labels.into_iter().collect());
        let units = if left.len() == 1 {
            "a unit is paused here, and stays".into()
        } else {
            format!("{} units are paused here, and stay", left.len())
        };
        let mut fault = error("units-left-paused", format!("{units} so: {names}"), first);
        if own == 0 {
            fault.lower("none of them is the player's");
        } else if watched.is_none() && view.has(fact::HAS_FREE_ACTOR, true).is_some() {
            fault.lower("the player has others, and a later trigger may free these");
        }
        Some(fault)
    }
}

fn listed(mut items: Vec<String>) -> String {
    let more = items.len().saturating_sub(MOST_NAMED);
    items.truncate(MOST_NAMED);
    items.extend((more > 0).then(|| format!("and {more} more")));
    items.join(", ")
}

/// The story's facts are there only where they differ from how the scene found them.
fn divergence(skipped: &View, watched: &View) -> Option<Fault> {
    let mut pairs = BTreeMap::<&str, [Option<&Fact>; 2]>::new();
    for (side, view) in [watched, skipped].into_iter().enumerate() {
        view.facts
            .iter()
            .filter(|fact| fact.of_story)
            .for_each(|fact| pairs.entry(&fact.name).or_default()[side] = Some(fact));
    }
    pairs.retain(|_, [watched, skipped]| watched.map(|it| &it.value) != skipped.map(|it| &it.value));
    if pairs.is_empty() {
        return None;
    }
    let source = pairs.values().flatten().flatten().filter_map(|fact| fact.source.clone()).min();
    let describe = |(name, pair): (&&str, &[Option<&Fact>; 2])| match pair {
        [Some(watched), Some(skipped)] => format!("{name} is {} and not {}", skipped.value, watched.value),
        [Some(watched), None] => format!("{name} is not {}", watched.value),
        [_, skipped] => format!("{name} is {}", skipped.map_or("", |it| &it.value)),
    };
    let message = format!("unlike when it is watched, {}", listed(pairs.iter().map(describe).collect()));
    let mut fault = Fault::new(Finding::new("skip-diverges", Severity::Note, message));
    fault.finding.source = source;
    Some(fault)
}
