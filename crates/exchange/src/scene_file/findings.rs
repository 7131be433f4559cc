//! What a scene's own files revealed, and what reading this one does.

use super::survey::Typo;
use scene::{Finding, Severity, Source, Time};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// These are about one file's text, so each reading finds them anew and they are not written.
const TYPO: &str = "misspelt-field";
const MOST_CODES: usize = 4096;
const LONGEST_CODE: usize = 64;

pub fn of_typo(file: &str, Typo { path, likely }: Typo) -> Finding {
    let message =
        format!("{path} is no field of a scene file and has no effect; it may be meant as \"{likely}\"");
    let mut finding = Finding::new(TYPO, Severity::Warning, message);
    let name = std::path::Path::new(file).file_name().and_then(|name| name.to_str()).unwrap_or(file);
    (finding.subject, finding.source) = (Some(path), Some(Source { file: name.into(), line: 0 }));
    finding.advice = Some("correct it, or start its name with \"x-\" if it is a field of your own".into());
    finding
}

pub fn lasting(findings: &[Finding]) -> Vec<Finding> {
    findings.iter().filter(|finding| finding.code != TYPO).cloned().collect()
}

/// A code lives as long as the process, so only so many are kept: 256 KiB at most.
fn keep(code: String) -> &'static str {
    static CODES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
    match codes.get(&*code) {
        Some(known) => known,
        None if codes.len() >= MOST_CODES || code.len() > LONGEST_CODE => "other",
        None => {
            let code = &*Box::leak(code.into_boxed_str());
            codes.insert(code);
            code
        }
    }
}

converted!(&'static str as String, |code| (*code).into(), |form| Ok(keep(form)));

words!(SeverityForm "Severity" for Severity { Note, Warning, Error });

mirror! {
    /// A fault of the files that the scene was made from.
    FindingForm "Finding" for Finding = Finding::new("", Severity::Note, "");
    required { code: &'static str, severity: Severity, message: String, }
    optional {
        subject: Option<String>,
        source: Option<Source>,
        time: Option<Time>,
        /// How often it happened; once if absent.
        count: u64,
        related: Vec<(Source, String)>,
        advice: Option<String>,
    }
}

mirror! {
    /// Another line that matters, and what it did.
    RelatedForm "Related" for (Source, String) = (Source { file: "".into(), line: 0 }, String::new());
    required { source as 0: Source, message as 1: String, }
    optional {}
}
