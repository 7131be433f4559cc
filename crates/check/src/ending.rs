//! When things have settled, and what they have settled into.

use crate::run::Run;
use scene::{Activity, Fact, Player, Time, fact};
use std::time::Duration;

/// The longest that a scene is followed.
pub const LONGEST_SCENE: Duration = Duration::from_secs(1200);
/// The game is back for good when nothing has been pending for this long,
const CALM: Duration = Duration::from_secs(3);
/// or for this long whatever the cinematic has left running, or if something still looks wrong.
const LAST_CALL: Duration = Duration::from_secs(20);
/// A scene has stopped when it has shown nothing new for this long, and waits for no time to pass.
const SILENCE: Duration = Duration::from_secs(120);
/// A filter of this opacity hides the game.
const HIDING: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    HandedBack,
    /// The game ended, a dialog waits for its answer, or another cinematic has taken over.
    MovedOn,
    Stuck,
}

/// The facts of one player's world.
pub struct View {
    pub player: Player,
    pub facts: Vec<Fact>,
}

impl View {
    pub fn of_all(run: &Run) -> Vec<View> {
        run.players().into_iter().map(|player| View { player, facts: run.scene.facts(player) }).collect()
    }

    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|fact| fact.name == name)
    }

    /// The fact, if it has this value.
    pub fn has(&self, name: &str, value: bool) -> Option<&Fact> {
        self.fact(name).filter(|fact| fact.value == value.to_string())
    }

    pub fn hiding_filter(&self) -> Option<&Fact> {
        self.fact(fact::FILTER).filter(|fact| fact.value.parse().is_ok_and(|opacity: f32| opacity >= HIDING))
    }

    pub fn frozen(&self) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(|fact| fact.is_frozen_actor())
    }

    fn looks_wrong(&self) -> bool {
        self.hiding_filter().or(self.has(fact::CAMERA_LOCKED, true)).is_some()
            || self.frozen().any(|it| it.own)
    }
}

pub struct Ending {
    pub close: Close,
    /// When the players got the game back, or last saw something new.
    pub time: Time,
    /// When that was certain.
    pub settled: Time,
    pub last_shown: Time,
    pub views: Vec<View>,
    pub activity: Activity,
    /// Why a scene that is stuck here might not be in the game.
    pub doubt: Option<String>,
}

impl Ending {
    pub fn view(&self, player: Player) -> Option<&View> {
        self.views.iter().find(|view| view.player == player)
    }
}

/// What a run is measured against.
#[derive(Clone, Copy)]
pub struct Horizon {
    /// When it began, or when Esc was last pressed.
    pub since: Time,
    /// For a skipped run: how many cinematics had started by then, and when the watched run ended.
    pub skipped: Option<(usize, Time)>,
}

/// Absent while things have not settled.
pub fn settle(run: &Run, horizon: Horizon) -> Option<Ending> {
    let activity = run.scene.activity();
    let close = close(run, &activity, horizon)?;
    let time = if run.has_ended() { run.now } else { run.free_since.unwrap_or(run.last_shown) };
    let views = if close == Close::MovedOn { Vec::new() } else { View::of_all(run) };
    let is_dark = close == Close::Stuck || views.iter().any(|view| view.hiding_filter().is_some());
    Some(Ending {
        close,
        time,
        settled: run.now,
        views,
        last_shown: run.last_shown,
        doubt: is_dark.then(|| run.scene.doubt()).flatten(),
        activity,
    })
}

fn close(run: &Run, activity: &Activity, Horizon { since, skipped }: Horizon) -> Option<Close> {
    if run.has_ended() {
        return Some(Close::MovedOn);
    }
    let is_late = run.now - since >= LONGEST_SCENE;
    // What is left of a skipped scene can act until the watched one would have ended.
    let lingers = skipped.is_some_and(|(_, end)| run.now <= end + CALM)
        && activity.waits.iter().any(|wait| wait.outlives_escape);
    if !lingers && skipped.is_some_and(|(started, _)| activity.cinematics.len() > started) {
        return Some(Close::MovedOn);
    }
    let awaits_input = run.next_input().is_some_and(|due| run.free_since.is_none() || due <= run.now + CALM);
    if (lingers || awaits_input) && !is_late {
        return None;
    }
    let has_dialog = || run.players().into_iter().any(|player| !run.scene.frame(player).windows.is_empty());
    match run.free_since.filter(|_| !run.is_paused()) {
        Some(free) => {
            let calm = run.now - free.max(since);
            let is_pending = || !activity.waits.is_empty() || View::of_all(run).iter().any(View::looks_wrong);
            let is_over =
                calm >= LAST_CALL || calm >= CALM && run.now - run.last_shown >= CALM && !is_pending();
            let goes_on =
                skipped.is_none() && activity.waits.iter().any(|wait| !wait.repeats) && calm < SILENCE;
            (is_late || is_over && !goes_on).then_some(Close::HandedBack)
        }
        None => {
            let has_time_to_pass = !run.is_paused()
                && (activity.waits.iter().any(|wait| !wait.repeats) || activity.next_alarm.is_some());
            let has_stopped = run.now - run.last_shown.max(since) >= SILENCE && !has_time_to_pass;
            let still_plays =
                run.now - run.last_shown < SILENCE && !activity.waits.iter().any(|it| it.repeats);
            let is_bound_to_end = run.scene.timeline().is_some() && activity.next_alarm.is_some();
            (has_stopped || is_late).then(|| {
                if has_dialog() || still_plays || is_bound_to_end { Close::MovedOn } else { Close::Stuck }
            })
        }
    }
}
