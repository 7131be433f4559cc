//! A fault in words.

use ::check::{Code, Fault};
use scene::Time;

const MOST_RANGES: usize = 4;

fn seconds(time: Time) -> f64 {
    (time.seconds() * 1e3).round() / 1e3
}

/// When it happens, such as "if Esc is pressed between 2 s and 5 s". Absent where that does not matter.
pub fn circumstance(fault: &Fault) -> Option<String> {
    if fault.skips.is_empty() {
        let depends = [
            "control-not-restored",
            "filter-left-on",
            "game-left-paused",
            "units-left-paused",
            "camera-left-locked",
        ];
        return depends.contains(&fault.finding.code).then(|| "if the scene is watched to its end".into());
    }
    let range =
        |it: &std::ops::Range<Time>| format!("between {} s and {} s", seconds(it.start), seconds(it.end));
    let mut ranges: Vec<_> = fault.skips.iter().take(MOST_RANGES).map(range).collect();
    ranges.extend(
        (fault.skips.len() > MOST_RANGES)
            .then(|| format!("in {} more spans", fault.skips.len() - MOST_RANGES)),
    );
    Some(format!("if Esc is pressed {}{}", if fault.twice { "twice " } else { "" }, ranges.join(", or ")))
}

/// Its message, with when it happens and why it may be no error.
pub fn summary(fault: &Fault) -> String {
    let when = circumstance(fault).map(|it| format!(", {it}")).unwrap_or_default();
    let caveat = fault.caveat.as_ref().map(|it| format!("; only a warning, since {it}")).unwrap_or_default();
    format!("{}{when}{caveat}", fault.finding.message)
}

/// What the player would experience, unless its message says so.
pub fn effect(fault: &Fault) -> Option<String> {
    let effect = Code::named(fault.finding.code).map(|code| code.effect).filter(|it| !it.is_empty())?;
    let has_company = fault.replay.roster.len() > 1;
    let who =
        fault.replay.viewer.filter(|_| has_company).map_or("the player".into(), |it| format!("player {it}"));
    Some(format!("{who} {effect}"))
}

/// How to mend it.
pub fn advice(fault: &Fault) -> Option<&str> {
    fault
        .finding
        .advice
        .as_deref()
        .or(Code::named(fault.finding.code).map(|code| code.advice))
        .filter(|it| !it.is_empty())
}
