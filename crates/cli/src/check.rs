//! `cutscene check`.

use crate::arguments::{Check, WARNINGS};
use crate::commands::Style;
use crate::diagnostic::{self, count};
use crate::output::{Failure, note, print, print_json};
use cutscene::check::{Brief, Fault, Report, Step};
use cutscene::{Severity, json};
use indicatif::{ProgressBar, ProgressStyle};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

/// Of one code in one scene, so many findings are printed in full.
const MOST_IN_FULL: usize = 3;

pub fn check(arguments: &Check, style: Style) -> Result<ExitCode, Failure> {
    let mut inputs = Vec::new();
    for path in &arguments.inputs {
        let found = cutscene::check::inputs(path);
        // Whatever else the folder may be, opening it says so.
        inputs.extend(if found.is_empty() { vec![path.clone()] } else { found });
    }
    let (mut rows, mut status) = (Vec::new(), 0);
    for input in &inputs {
        let name = input.display().to_string();
        let row = match examine(input, arguments) {
            Ok(report) => {
                status = status.max(u8::from(report.faults.iter().any(|fault| fails(fault, arguments))));
                show(&name, &report, arguments, style)?;
                tally(&report)
            }
            Err(error) if inputs.len() == 1 => return Err(error.into()),
            Err(error) => {
                status = crate::UNUSABLE_INPUT;
                note(&format!("error: {error}"));
                if style.json {
                    print_json(&json::unchecked(&name, &error), false)?;
                }
                "not checked".into()
            }
        };
        rows.push((name, row));
    }
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    for (name, row) in rows.iter().filter(|_| !style.json) {
        print(&format!("{name:width$}  {row}"))?;
    }
    Ok(ExitCode::from(status))
}

fn examine(input: &Path, arguments: &Check) -> Result<Report, cutscene::Error> {
    let mut options = arguments.cast.options();
    options.scene.clone_from(&arguments.scene);
    // It draws only on a terminal.
    let bar = ProgressBar::new(0).with_message(crate::output::printable(&input.display().to_string()));
    bar.set_style(
        ProgressStyle::with_template("{wide_msg} {bar:30} {pos}/{len} moments")
            .expect("the template is fixed"),
    );
    let shown = bar.clone();
    let mut brief = Brief::default();
    (brief.cues, brief.until) = (arguments.cues(), arguments.until);
    brief.progress = Some(Arc::new(move |step| match step {
        Step::Found(moments) => shown.inc_length(moments as u64),
        Step::Tried => shown.inc(1),
    }));
    let report = cutscene::check::check(input, &options, &brief);
    bar.finish_and_clear();
    let mut report = report?;
    let all = std::mem::take(&mut report.faults).into_iter().zip(std::mem::take(&mut report.excerpts));
    (report.faults, report.excerpts) =
        all.filter(|(fault, _)| !arguments.allow.iter().any(|it| it == fault.finding.code)).unzip();
    Ok(report)
}

fn fails(fault: &Fault, arguments: &Check) -> bool {
    let is_denied = |name: &str| arguments.deny.iter().any(|denied| denied == name);
    let severity = fault.finding.severity;
    severity == Severity::Error
        || severity == Severity::Warning && is_denied(WARNINGS)
        || is_denied(fault.finding.code)
}

fn show(input: &str, report: &Report, arguments: &Check, style: Style) -> Result<(), Failure> {
    let options = arguments.cast.rules_and_files();
    if style.json {
        return print_json(&json::report(input, report, &options), false);
    }
    for (index, (fault, excerpts)) in report.faults.iter().zip(&report.excerpts).enumerate() {
        let is_alike =
            |other: &&Fault| (other.finding.code, &other.scene) == (fault.finding.code, &fault.scene);
        let is_brief = fault.finding.severity < Severity::Error
            && report.faults[..index].iter().filter(is_alike).nth(MOST_IN_FULL - 1).is_some();
        print(&if is_brief {
            diagnostic::line(input, fault)
        } else {
            diagnostic::block(input, fault, excerpts, &options)
        })?;
    }
    Ok(())
}

fn tally(report: &Report) -> String {
    let kinds = [Severity::Error, Severity::Warning, Severity::Note].into_iter();
    let counts =
        kinds.map(|kind| (report.faults.iter().filter(|it| it.finding.severity == kind).count(), kind));
    let found: Vec<_> = counts
        .filter(|&(number, _)| number > 0)
        .map(|(number, kind)| count(number, &kind.to_string()))
        .collect();
    let verdict = if found.is_empty() { "no findings".into() } else { found.join(", ") };
    format!("{}, {} tried: {verdict}", count(report.scenes, "scene"), count(report.moments, "moment"))
}
