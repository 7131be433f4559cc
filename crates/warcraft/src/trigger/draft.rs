//! Timed statements, and the script that runs them.

use super::literal::seconds;
use scene::{Loss, Time};
use std::collections::BTreeMap;
use std::ops::Range;

/// `@WORD@` is a blank to fill in, and a lone `@` the prefix of the trigger's functions.
const FRAME: &str = include_str!("frame.j");
/// The story is split into functions of about so many statements.
const PART_LENGTH: usize = 400;

/// Statements by the millisecond of the trigger's run.
type Beats = BTreeMap<u64, Vec<String>>;

pub struct Draft {
    name: String,
    /// The part of the timeline that is written.
    pub span: Range<Time>,
    /// What a timer runs.
    reel: Beats,
    /// What the trigger's own thread runs; it has the hashtable `run`.
    story: Beats,
    /// How many actors and sounds have been numbered, from 1.
    pub actors: usize,
    pub sounds: usize,
    pub losses: Vec<Loss>,
}

impl Draft {
    pub fn new(name: String, span: Range<Time>) -> Draft {
        let reel = Beats::from([(0, Vec::new())]);
        Draft { name, span, reel, story: Beats::new(), actors: 0, sounds: 0, losses: Vec::new() }
    }

    /// The full name of one of the frame's functions.
    pub fn own(&self, function: &str) -> String {
        format!("Trig_{}_{function}", self.name)
    }

    pub fn millis(&self, time: Time) -> u64 {
        ((time.min(self.span.end) - self.span.start).as_micros() as u64 + 500) / 1000
    }

    /// Between two times as they are rounded, so that a move ends as the next begins.
    pub fn length(&self, from: Time, to: Time) -> String {
        seconds(self.millis(to).saturating_sub(self.millis(from)))
    }

    pub fn on_reel(&mut self, time: Time, statement: String) {
        self.reel.entry(self.millis(time)).or_default().push(statement);
    }

    pub fn in_story(&mut self, time: Time, statement: String) {
        self.story.entry(self.millis(time)).or_default().push(statement);
    }

    pub fn lose(&mut self, code: &'static str, count: usize, [one, several]: [&str; 2]) {
        let what = if count == 1 { one } else { several };
        self.losses.extend((count > 0).then(|| Loss::new(code, format!("{count} {what}"))));
    }

    /// With the line ends that the editor's text box needs.
    pub fn script(&self) -> String {
        let fill = |text: &str| {
            text.replace("@NAME@", &self.name)
                .replace("@ACTORS@", &self.actors.to_string())
                .replace("@SOUNDS@", &self.sounds.to_string())
                .replace('@', &self.own(""))
        };
        let (head, tail) = FRAME.split_once("@BODY@").unwrap_or_default();
        let script = [fill(head), self.story_functions(), self.reel_functions(), fill(tail)].concat();
        script.lines().flat_map(|line| [line, "\r\n"]).collect()
    }

    fn story_functions(&self) -> String {
        let wait = |millis| {
            format!("if {}(run, {}) then\n        return\n    endif", self.own("Wait"), seconds(millis))
        };
        let (mut parts, mut part) = (Vec::new(), Vec::new());
        for (&millis, statements) in &self.story {
            // Each later part begins with a wait, which after Esc returns at once.
            parts.extend((part.len() > PART_LENGTH).then(|| std::mem::take(&mut part)));
            part.extend((millis > 0).then(|| wait(millis)));
            part.extend_from_slice(statements);
        }
        parts.push(part);
        let name = |index: usize| self.own(&format!("Part{}", index + 1));
        let mut calls: Vec<_> = (0..parts.len()).map(|index| format!("call {}(run)", name(index))).collect();
        calls.push(format!("call {}(run, {})", self.own("Wait"), seconds(self.millis(self.span.end))));
        let parts =
            parts.iter().enumerate().map(|(index, part)| function(&name(index), "hashtable run", part));
        let heading = "// The story: lines, sounds and actors, by the second of the scene.\n".to_owned();
        [heading]
            .into_iter()
            .chain(parts)
            .chain([function(&self.own("Story"), "hashtable run", &calls)])
            .collect()
    }

    fn reel_functions(&self) -> String {
        let name = |index: usize| self.own(&format!("Reel{}", index + 1));
        let mut out = String::from(
            "// The camera and the fades run on a timer. Each step starts the next, so the last is declared first.\n",
        );
        let mut next = None;
        for (index, (&millis, statements)) in self.reel.iter().enumerate().rev() {
            let (takes, timer) =
                if index == 0 { ("timer reel", "reel") } else { ("nothing", "GetExpiredTimer()") };
            let onward = next.replace(millis).map(|next| {
                format!(
                    "call TimerStart({timer}, {}, false, function {})",
                    seconds(next - millis),
                    name(index + 1)
                )
            });
            let body = [format!("// At {} s", seconds(millis))].into_iter().chain(statements.iter().cloned());
            out += &function(&name(index), takes, &Vec::from_iter(body.chain(onward)));
        }
        out.pop();
        out
    }
}

fn function(name: &str, takes: &str, statements: &[String]) -> String {
    let body: String = statements.iter().flat_map(|statement| ["    ", statement, "\n"]).collect();
    format!("function {name} takes {takes} returns nothing\n{body}endfunction\n\n")
}
