//! The differences that `accepted.txt` allows.

use std::collections::BTreeSet;

struct Rule {
    functions: Vec<String>,
    marks: Vec<String>,
}

pub struct Accepted {
    rules: Vec<Rule>,
    used: BTreeSet<usize>,
}

impl Accepted {
    pub fn read() -> Accepted {
        let rule = |(functions, marks): (String, String)| Rule {
            functions: functions.split_whitespace().map(String::from).collect(),
            marks: marks.split('|').map(|mark| mark.trim().to_owned()).collect(),
        };
        Accepted {
            rules: crate::cases::table("accepted.txt").into_iter().map(rule).collect(),
            used: BTreeSet::new(),
        }
    }

    pub fn allows(&mut self, function: &str, difference: &str) -> bool {
        let found = self.rules.iter().position(|rule| {
            rule.functions.iter().any(|name| name == function)
                && rule.marks.iter().any(|mark| difference.contains(mark))
        });
        self.used.extend(found);
        found.is_some()
    }

    /// The rules that have allowed nothing.
    pub fn unused(&self) -> impl Iterator<Item = String> {
        let rules = self.rules.iter().enumerate().filter(|(index, _)| !self.used.contains(index));
        rules.map(|(_, rule)| format!("{}: {}", rule.functions.join(" "), rule.marks.join(" | ")))
    }
}
