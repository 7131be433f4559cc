//! Sees a finding's fault with `trace` and `sample`, which share none of the checker's judgement.

use crate::{Desk, text};
use serde_json::Value;

/// Longer than any scene here.
const LATER: f64 = 600.0;

struct Replay<'a> {
    desk: &'a Desk,
    input: &'a str,
    arguments: Vec<&'a str>,
}

impl<'a> Replay<'a> {
    fn run(&self, command: &str, more: &[&str]) -> Vec<Value> {
        let words = [&[command, self.input, "--json"], &self.arguments[..], more].concat();
        let outcome = self.desk.run_words(words);
        assert_eq!(outcome.status, 0, "{:?}: {}", self.arguments, outcome.err);
        outcome.json()
    }

    fn frame(&self, time: f64, more: &[&str]) -> Value {
        self.without(&["--until"]).run("sample", &[&["--at", &time.to_string()], more].concat()).remove(0)
    }

    fn without(&self, flags: &[&str]) -> Replay<'a> {
        let pairs = self.arguments.chunks(2).filter(|pair| !flags.contains(&pair[0]));
        Replay { arguments: pairs.flatten().copied().collect(), ..*self }
    }

    /// As the second player sees it.
    fn across(&self) -> Replay<'a> {
        let mut arguments = self.arguments.clone();
        let first = arguments.iter().position(|&it| it == "--player").unwrap();
        arguments.swap(first + 1, first + 3);
        Replay { arguments, ..*self }
    }
}

pub fn assert_shows(desk: &Desk, input: &str, finding: &Value) {
    let arguments = finding["replay"].as_array().unwrap().iter().map(text).collect();
    let replay = Replay { desk, input, arguments };
    let line = format!("{}:{}", text(&finding["file"]), finding["line"]);
    let end = || replay.frame(LATER, &[]);
    let caused = |events: &[Value], kind: &str| {
        events
            .iter()
            .filter(|it| it["source"] == line.as_str() && it["event"] == kind)
            .cloned()
            .collect::<Vec<_>>()
    };
    let trace = || replay.run("trace", &[]);
    let cast = |frame: Value| {
        frame["actors"].as_array().unwrap().iter().map(|it| it["kind"].clone()).collect::<Vec<_>>()
    };
    let seen = match text(&finding["code"]) {
        "control-not-restored" | "never-ends" => {
            let frame = end();
            frame["ui"] == "cinematic" || frame["control"] == false
        }
        "filter-left-on" => end()["filter"]["color"][3].as_f64().is_some_and(|opacity| opacity > 0.8),
        "game-left-paused" => end()["paused"] == true,
        "units-left-paused" => end()["actors"].as_array().unwrap().iter().any(|it| it["paused"] == true),
        "camera-left-locked" => {
            replay.frame(LATER, &["--do", "500:camera 3000 3000"])["camera"] == end()["camera"]
        }
        "desync" => cast(end()) != cast(replay.across().frame(LATER, &[])),
        "skip-diverges" => cast(end()) != cast(replay.without(&["--skip-at"]).frame(LATER, &[])),
        "acts-after-skip" => {
            let mut after = trace().into_iter().skip_while(|it| it["event"] != "skip");
            after.any(|it| it["source"] == line.as_str())
        }
        "double-start" => trace().iter().filter(|it| it["event"] == "dialogue").count() == 2,
        "thread-died" => !caused(&trace(), "thread_died").is_empty(),
        "missing-text" => caused(&trace(), "dialogue").iter().any(|it| it.to_string().contains("TRIGSTR_")),
        "reading-speed" => caused(&trace(), "dialogue")
            .iter()
            .any(|it| text(&it["text"]).len() as f64 > 20.0 * it["duration"].as_f64().unwrap()),
        "dialogue-overlap" => {
            let lines: Vec<_> = trace().into_iter().filter(|it| it["event"] == "dialogue").collect();
            let number = |line: &Value, field: &str| line[field].as_f64().unwrap();
            lines.windows(2).any(|pair| {
                pair[0]["source"] == line.as_str()
                    && number(&pair[1], "time") < number(&pair[0], "time") + number(&pair[0], "duration")
            })
        }
        "unskippable" => {
            let back = |events: Vec<Value>| events.into_iter().find(|it| it["event"] == "cinematic_end");
            back(trace()).is_some_and(|it| Some(it) == back(replay.without(&["--skip-at"]).run("trace", &[])))
        }
        // These are faults of the files, which no way of playing changes.
        "not-modelled" | "script-error" | "missing-asset" => return,
        code => panic!("nothing here looks for {code}"),
    };
    assert!(seen, "its replay does not show {finding:#}");
}
