//! Files from strangers, given to the command with 2 GB of memory and 10 s of processor time.
#![cfg(unix)]

#[path = "../desk/mod.rs"]
mod desk;
mod fixtures;
mod limits;
mod names;
mod output;
mod saved;

use desk::{Desk, Outcome};
use std::process::Command;

impl Desk {
    fn holding(name: &str, bytes: impl AsRef<[u8]>) -> Desk {
        let desk = Desk::with(&[]);
        desk.add(name, bytes);
        desk
    }

    fn add_pipe(&self, name: &str) {
        assert!(Command::new("mkfifo").arg(self.path(name)).status().unwrap().success());
    }

    /// The command, after these of the shell's.
    fn after(&self, preamble: &str, arguments: &str) -> Command {
        let mut shell = Command::new("sh");
        let script = format!(r#"{preamble}; exec "$0" {arguments}"#);
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_cutscene")]).current_dir(&self.0);
        // Each thread reserves address space, so their number must not follow the machine's.
        shell.env("RAYON_NUM_THREADS", "2");
        shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        shell
    }

    /// Fails if the command is killed or panics.
    fn capped(&self, arguments: &str) -> Outcome {
        let output = self.after("ulimit -v 2000000; ulimit -t 10", arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        match output.status.code() {
            Some(status @ 0..=2) => Outcome { status, out, err },
            _ => panic!("{arguments}: {}\n{err:.2000}", output.status),
        }
    }

    #[track_caller]
    fn assert_says(&self, arguments: &str, status: i32, words: &str) {
        let outcome = self.capped(arguments);
        let said = outcome.err + &outcome.out;
        assert!(
            outcome.status == status && said.contains(words),
            "{arguments}: {}\n{said:.2000}",
            outcome.status
        );
    }
}

#[track_caller]
fn assert_refused(command: &str, name: &str, bytes: impl AsRef<[u8]>, cause: &str) {
    Desk::holding(name, bytes).assert_says(&format!("{command} {name}"), 2, cause);
}
