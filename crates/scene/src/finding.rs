use crate::{Source, Time};

/// How much a [`Finding`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth knowing, and often meant.
    Note,
    /// Probably a mistake.
    Warning,
    /// A player would be stuck, or the input cannot run.
    Error,
}

impl std::fmt::Display for Severity {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// A fault of the input, or a gap of ours, that the files or one run revealed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// A stable name for its kind, such as `not-modelled`.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// One sentence.
    pub message: String,
    /// The name of what it is about, such as a native.
    pub subject: Option<String>,
    /// Where it first happened.
    pub source: Option<Source>,
    /// When it first happened.
    pub time: Option<Time>,
    /// How often it happened.
    pub count: u64,
    /// Other lines that matter, each with what it did.
    pub related: Vec<(Source, String)>,
    /// How to mend it, where there is more to say than for all findings of its code.
    pub advice: Option<String>,
}

impl Finding {
    /// A finding that happened once, at no particular place.
    pub fn new(code: &'static str, severity: Severity, message: impl Into<String>) -> Finding {
        Finding {
            code,
            severity,
            message: message.into(),
            subject: None,
            source: None,
            time: None,
            count: 1,
            related: Vec::new(),
            advice: None,
        }
    }
}
