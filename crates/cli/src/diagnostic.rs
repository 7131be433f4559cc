//! A fault as a compiler would print it.

use cutscene::Source;
use cutscene::check::{self, Fault};
use std::collections::BTreeMap;

const LONGEST_EXCERPT: usize = 110;
/// Under an excerpt.
const MOST_MARKS: usize = 40;

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn place(input: &str, source: Option<&Source>) -> String {
    match source {
        Some(source) if !input.ends_with(&*source.file) => format!("{source} in {input}"),
        Some(source) if source.line > 0 => format!("{input}:{}", source.line),
        _ => input.to_owned(),
    }
}

fn heading(fault: &Fault) -> String {
    format!("{}[{}]", fault.finding.severity, fault.finding.code)
}

pub fn line(input: &str, fault: &Fault) -> String {
    format!(
        "{}: {}: {}\n",
        heading(fault),
        place(input, fault.finding.source.as_ref()),
        check::summary(fault)
    )
}

/// `options` go before the fault's own in the command that replays it.
pub fn block(input: &str, fault: &Fault, excerpts: &BTreeMap<Source, String>, options: &[String]) -> String {
    let finding = &fault.finding;
    let margin = " ".repeat(excerpts.keys().map(|source| source.line.to_string().len()).max().unwrap_or(1));
    let scene = fault.scene.as_ref().map(|name| format!(", scene {name}")).unwrap_or_default();
    let mut lines = vec![
        format!("{}: {}", heading(fault), finding.message),
        format!("{margin}--> {}{scene}", place(input, finding.source.as_ref())),
    ];
    let own = finding.source.iter().map(|source| (source, '^', ""));
    let mut notes = Vec::new();
    for (source, mark, label) in
        own.chain(finding.related.iter().map(|(source, label)| (source, '-', label.as_str())))
    {
        let Some(text) = excerpts.get(source).map(|text| text.trim()) else {
            notes.extend((!label.is_empty()).then(|| ("note", format!("{source}: {label}"))));
            continue;
        };
        let shown: String =
            text.chars().take(LONGEST_EXCERPT).map(|it| if it == '\t' { ' ' } else { it }).collect();
        let cut = if text.chars().count() > LONGEST_EXCERPT { "…" } else { "" };
        let marks = mark.to_string().repeat(textwrap::core::display_width(&shown).min(MOST_MARKS));
        lines.push(format!("{margin} |"));
        lines.push(format!("{:>width$} | {shown}{cut}", source.line, width = margin.len()));
        lines.push(format!("{margin} | {marks} {label}").trim_end().to_owned());
    }
    let caveat = fault.caveat.as_ref().map(|it| format!("only a warning, since {it}"));
    let arguments = options.iter().cloned().chain(fault.replay.arguments());
    let words: Vec<_> = ["cutscene", "play", input].map(String::from).into_iter().chain(arguments).collect();
    let command = shlex::try_join(words.iter().map(String::as_str)).ok().filter(|_| finding.time.is_some());
    let facts = [
        (
            "when",
            check::circumstance(fault)
                .or(finding.time.map(|time| format!("at {} s", (time.seconds() * 1e3).round() / 1e3))),
        ),
        ("effect", check::effect(fault)),
        ("note", caveat),
        ("help", check::advice(fault).map(String::from)),
        ("replay", command),
    ];
    notes.extend(facts.into_iter().filter_map(|(label, text)| Some((label, text?))));
    lines.extend(notes.into_iter().map(|(label, text)| format!("{margin} = {label}: {text}")));
    lines.join("\n") + "\n"
}
