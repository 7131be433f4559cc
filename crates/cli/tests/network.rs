//! `serve` and `join` as real processes, on loopback.

use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStderr, Command, Output, Stdio};

const MARCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../cutscene/tests/scripts/march.j");

fn cutscene(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cutscene"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// A server, which ends with the test.
struct Host {
    process: Child,
    address: String,
    _notes: BufReader<ChildStderr>,
}

impl Host {
    fn start(arguments: &[&str]) -> Host {
        let mut serve = cutscene(&["serve", "--bind", "127.0.0.1:0", "--secret", "sesame"]);
        let mut process = serve.args(arguments).stderr(Stdio::piped()).spawn().unwrap();
        let (mut notes, mut line) = (BufReader::new(process.stderr.take().unwrap()), String::new());
        notes.read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("note: listening on ").expect(&line).to_owned();
        Host { process, address, _notes: notes }
    }

    fn join(&self, arguments: &[&str]) -> Output {
        cutscene(&["join", &self.address, "--secret", "sesame"]).args(arguments).output().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn notes(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn a_pause_of_twelve_seconds_is_held_and_the_run_goes_on() {
    let mut host = Host::start(&[MARCH, "--until", "18"]);
    let output = host.join(&["--headless", "--json", "--do=0:quests", "--do=14:close", "--do=15:chat pause"]);
    assert!(
        output.status.success() && notes(&output).contains("the server has finished"),
        "{}",
        notes(&output)
    );
    let events: Vec<Value> = output.stdout.lines().map(|line| line.unwrap().parse().unwrap()).collect();
    let position = |name: &str| events.iter().position(|event| event["event"] == name).expect(name);
    let (pause, resume) = (&events[position("pause")], &events[position("resume")]);
    assert_eq!(pause["time"], resume["time"]);
    assert!(position("window_open") < position("pause") && position("window_close") < position("resume"));
    let last = events.last().unwrap()["time"].as_f64().unwrap();
    assert!(resume["time"].as_f64().unwrap() < last && last <= 6.0, "{last}");
    assert!(host.process.wait().unwrap().success());
}

#[test]
fn a_joiner_prints_why_it_is_refused_and_another_leaves_at_its_own_time() {
    let host = Host::start(&[]);
    for (arguments, reason) in [(&[MARCH][..], "another map"), (&["--player", "9"], "not on the roster")] {
        let output = host.join(arguments);
        assert!(output.status.code() == Some(2) && notes(&output).contains(reason), "{}", notes(&output));
    }
    let output = host.join(&["--until", "0.5"]);
    assert!(output.status.success() && notes(&output).contains("the time is up"), "{}", notes(&output));
    assert!(String::from_utf8_lossy(&output.stdout).contains("CINEMATIC BEGINS"));
}

#[test]
#[cfg(unix)]
fn an_interrupted_joiner_frees_its_seat_and_an_interrupted_server_stops_cleanly() {
    let interrupt = |process: &mut Child| {
        Command::new("sh").args(["-c", &format!("kill -INT {}", process.id())]).status().unwrap();
        assert!(process.wait().unwrap().success());
    };
    let mut host = Host::start(&["--player", "0"]);
    let mut join = cutscene(&["join", &host.address, "--secret", "sesame", "--headless"]);
    let mut joiner = join.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    BufReader::new(joiner.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    interrupt(&mut joiner);
    let output = host.join(&["--until", "0.1"]);
    assert!(output.status.success(), "{}", notes(&output));
    interrupt(&mut host.process);
}

#[test]
fn serve_refuses_an_open_address_with_no_secret() {
    let output = cutscene(&["serve", "--bind", "0.0.0.0:0", "--until", "0"]).output().unwrap();
    assert!(output.status.code() == Some(2) && notes(&output).contains("--secret"), "{}", notes(&output));
}
