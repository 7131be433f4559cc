//! `cutscene check`, as a user runs it.

#[path = "../desk/mod.rs"]
mod desk;

mod cases;
mod codes;
mod command;
mod corpus;
mod replay;

use desk::Desk;
use serde_json::Value;

/// Hands back however it is watched or skipped. The other scripts are edits of it.
const SOUND: &str = include_str!("cases/sound-scene.j");

/// The sound scene, with the first of each text replaced.
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(SOUND.replace('\r', ""), |script, (old, new)| {
        assert!(script.contains(old), "{old}");
        script.replacen(old, new, 1)
    })
}

/// A script's findings, each of which has been replayed and seen.
struct Verdict {
    script: String,
    findings: Vec<Value>,
}

impl Verdict {
    fn of(script: &str) -> Verdict {
        let desk = Desk::with(&[("scene.j", script)]);
        let outcome = desk.run("check scene.j --json");
        let findings = outcome.json()[0]["findings"].as_array().unwrap().clone();
        assert_eq!(outcome.status, i32::from(findings.iter().any(|it| it["severity"] == "error")));
        findings.iter().for_each(|finding| replay::assert_shows(&desk, "scene.j", finding));
        Verdict { script: script.into(), findings }
    }

    /// The errors and warnings, as `severity code`, in the order of the alphabet.
    fn faults(&self) -> Vec<String> {
        let grave = self.findings.iter().filter(|it| it["severity"] != "note");
        let mut names: Vec<_> =
            grave.map(|it| format!("{} {}", text(&it["severity"]), text(&it["code"]))).collect();
        names.sort();
        names
    }

    #[track_caller]
    fn finding(&self, code: &str) -> &Value {
        let found = self.findings.iter().find(|it| it["code"] == code);
        found.unwrap_or_else(|| panic!("no {code} among {:#?}", self.findings))
    }

    fn message(&self, code: &str) -> &str {
        text(&self.finding(code)["message"])
    }

    /// The text of the line at fault.
    fn line(&self, code: &str) -> &str {
        self.script.lines().nth(self.finding(code)["line"].as_u64().unwrap() as usize - 1).unwrap().trim()
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
