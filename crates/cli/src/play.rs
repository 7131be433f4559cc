//! `play`: in a window if one opens, and otherwise in the terminal.

use crate::arguments::Play;
use crate::commands::{Style, print_event, transcribe};
use crate::loader::{self, Loader};
use crate::notes;
use crate::output::{Failure, note};
use cutscene::{Limit, Session, Time};
use player::{Console, FRAME, Host, Script};
use std::sync::Arc;
use std::time::Instant;

pub fn play(play: &Play, style: Style) -> Result<(), Failure> {
    let Play { run, exec, frame_limit, no_panels, mute } = play;
    let script = exec.as_deref().map(Script::read).transpose()?.unwrap_or_default();
    let answers_dialogs = !run.presses_buttons() && !script.presses_buttons();
    let mut console = Console::new(note).scripted(script, *frame_limit);
    // A bounded run is the same with a window as without.
    let loader = Loader { run: run.clone(), answers_dialogs: answers_dialogs && frame_limit.is_some() };
    let session = run.session(Limit::None, loader.answers_dialogs)?;
    let is_scripted = exec.is_some() || frame_limit.is_some();
    let host = Host {
        request: loader::request(run),
        loader: Some(Arc::new(loader)),
        shows_panels: !no_panels && !is_scripted,
        is_muted: *mute,
        is_interrupted: &|| false,
    };
    match player::show(session, &mut console, host) {
        Ok(session) => conclude(&session, console, style),
        Err(reason) if is_scripted => {
            note(&format!("note: {reason}, so the frames run unseen and at full speed."));
            play_unseen(run.session(Limit::None, answers_dialogs)?, console, play, style)
        }
        Err(reason) => {
            note(&format!(
                "note: {reason}, so here is a timed transcript; `cutscene render` draws pictures."
            ));
            let start = Instant::now();
            let wait_for =
                |time: Time| std::thread::sleep((time - Time::ZERO).saturating_sub(start.elapsed()));
            transcribe(run.headless(Limit::Settled)?, run, style, wait_for)
        }
    }
}

fn play_unseen(mut session: Session, mut console: Console, play: &Play, style: Style) -> Result<(), Failure> {
    while console.is_busy() {
        for timed in console.advance(&mut session, FRAME) {
            print_event(&timed.event, style)?;
        }
    }
    if console.is_done() {
        notes::stop(&session);
        return conclude(&session, console, style);
    }
    // The script has run out with no limit to come, and a window would play on.
    session.set_limit(play.run.until.map_or(Limit::Settled, Limit::Until));
    transcribe(session, &play.run, style, |_| {})
}

fn conclude(session: &Session, console: Console, style: Style) -> Result<(), Failure> {
    notes::findings(&session.findings(), style.gaps);
    Ok(console.finish()?)
}
