use crate::arguments::{Arguments, Cast, Run, Task};
use crate::output::{Failure, note, print, print_json};
use crate::{network, notes, play, screenplay};
use clap::CommandFactory;
use cutscene::{Contents, Event, Limit, Session, Time, json};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// How much of a run is held before it is printed or looked through.
pub const BATCH: Duration = Duration::from_secs(30);
/// The log is written as the scene runs, and must not get far ahead of the transcript.
const LOGGED_BATCH: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Style {
    pub json: bool,
    pub gaps: bool,
}

pub fn run(Arguments { task, json, gaps }: Arguments) -> Result<ExitCode, Failure> {
    let style = Style { json, gaps };
    match task {
        Task::Play(arguments) => play::play(&arguments, style)?,
        Task::List { input, cast } => list(&input, &cast, style)?,
        Task::Trace(run) => transcribe(run.headless(Limit::Settled)?, &run, style, |_| {})?,
        Task::Sample { run, at } => sample(&run, &at, style)?,
        Task::Render(order) => crate::film::render(&order, style)?,
        Task::Convert(order) => crate::convert::convert(order, style)?,
        Task::Check(check) => return crate::check::check(&check, style),
        Task::Serve(serve) => network::serve(&serve, style)?,
        Task::Join(join) => network::join(&join, style)?,
        Task::Inspect { file, data } => print_json(&cutscene::inspect_with(file, &data.options())?, !json)?,
        Task::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "cutscene", &mut script);
            print(String::from_utf8_lossy(&script).trim_end())?;
        }
        Task::Jass { files, check: true } => return check_scripts(&files, style),
        Task::Jass { files, check: false } => run_scripts(&files, style)?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn transcribe(
    mut session: Session,
    run: &Run,
    style: Style,
    wait_for: impl Fn(Time),
) -> Result<(), Failure> {
    while session.stop().is_none() {
        let batch = if run.verbose { LOGGED_BATCH } else { BATCH };
        wait_for(session.real_time());
        for timed in session.run_until(session.real_time() + batch) {
            wait_for(timed.real_time);
            print_event(&timed.event, style)?;
        }
    }
    notes::stop(&session);
    notes::findings(&session.findings(), style.gaps);
    Ok(())
}

pub fn print_event(event: &Event, style: Style) -> Result<(), Failure> {
    if style.json {
        json::event(event).map_or(Ok(()), |line| print_json(&line, false))
    } else {
        screenplay::describe(event).map_or(Ok(()), |text| print(&text))
    }
}

fn list(input: &Path, cast: &Cast, style: Style) -> Result<(), Failure> {
    let Contents { scenes, findings, .. } = cutscene::list(input, &cast.options())?;
    notes::findings(&findings, style.gaps);
    if scenes.is_empty() {
        note("note: no scene was found. If this is a map or a script, it plays from its start all the same.");
    }
    let width = scenes.iter().map(|scene| scene.name.chars().count()).max().unwrap_or(0);
    for scene in &scenes {
        let length = scene.duration.map(|duration| (Time::ZERO + duration).to_string()).unwrap_or_default();
        let remark =
            if scene.silent { "will play silently: the game has no audio track for this name" } else { "" };
        let row = format!("{:width$}  {length:>9}  {remark}", scene.name);
        if style.json { print_json(&json::listing(scene), false)? } else { print(row.trim_end())? }
    }
    Ok(())
}

/// One run passes the times in rising order; they are printed in the order given.
fn sample(run: &Run, times: &[Time], style: Style) -> Result<(), Failure> {
    let mut session = run.headless(Limit::None)?;
    let mut rising: Vec<_> = times.iter().enumerate().collect();
    rising.sort_by_key(|&(_, time)| time);
    let mut frames = vec![serde_json::Value::Null; times.len()];
    for (index, &time) in rising {
        reach(&mut session, time);
        frames[index] = json::frame(session.frame());
    }
    frames.iter().try_for_each(|frame| print_json(frame, false))?;
    notes::missed(&session);
    notes::findings(&session.findings(), style.gaps);
    Ok(())
}

/// In batches, so that the events on the way do not pile up.
pub fn reach(session: &mut Session, time: Time) {
    while session.stop().is_none() {
        let next = time.min(session.real_time() + BATCH);
        session.run_until(next);
        if next == time {
            break;
        }
    }
    if let Some(stop) = session.stop().filter(|_| session.real_time() < time) {
        note(&format!("note: by {} s {stop}, so that is its last frame.", time.seconds()));
    }
}

fn check_scripts(files: &[PathBuf], style: Style) -> Result<ExitCode, Failure> {
    let errors = cutscene::script::check(files)?;
    for error in &errors {
        if style.json { print_json(&json::diagnostic(error), false)? } else { print(&error.to_string())? }
    }
    Ok(ExitCode::from(u8::from(!errors.is_empty())))
}

fn run_scripts(files: &[PathBuf], style: Style) -> Result<(), Failure> {
    let findings = cutscene::script::run(files, move |text| {
        let printed =
            if style.json { print_json(&serde_json::json!({ "text": text }), false) } else { print(text) };
        // With no limit on steps, nothing else would end a script whose reader has gone.
        if let Err(failure) = printed {
            std::process::exit(failure.report().into());
        }
    })?;
    notes::findings(&findings, style.gaps);
    Ok(())
}
