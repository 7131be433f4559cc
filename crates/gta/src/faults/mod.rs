//! What the games would trip over, and the words for it.

mod animation;
mod assets;
mod camera;
mod cut;
pub mod limits;
mod report;

pub use animation::{absent_animation, packing_faults, row_without_animation};
pub use assets::Asset;
pub use camera::camera_faults;
pub use cut::{cast_fault, cut_faults};
pub use report::{MOST_FINDINGS, Place, Report};

use scene::{Finding, Severity, Source};

/// A finding with all that each of ours says.
pub fn fault(
    code: &'static str,
    severity: Severity,
    subject: impl Into<String>,
    message: impl Into<String>,
    advice: impl Into<String>,
) -> Finding {
    let mut finding = Finding::new(code, severity, message);
    (finding.subject, finding.advice) = (Some(subject.into()), Some(advice.into()));
    finding
}

/// Line 0 stands for a file as a whole.
pub fn source(file: &str, line: usize) -> Source {
    Source { file: file.into(), line: line.try_into().unwrap_or(u32::MAX) }
}

/// The finding, at a line of a file.
pub fn located(mut finding: Finding, file: &str, line: usize) -> Finding {
    finding.source = Some(source(file, line));
    finding
}

/// A file that cannot be read, at the place that an error names.
pub fn unreadable(severity: Severity, problem: &gta_files::Error) -> Finding {
    let mut finding = damaged(severity, problem.to_string());
    if let Some((file, line)) = problem.place() {
        (finding.subject, finding.source) = (Some(file.into()), Some(source(file, line.unwrap_or(0))));
    }
    finding
}

/// A file that cannot be read, which the message names.
pub fn damaged(severity: Severity, message: impl Into<String>) -> Finding {
    let mut finding = Finding::new("damaged-file", severity, message);
    finding.advice = Some("restore the file, or export it again".into());
    finding
}
