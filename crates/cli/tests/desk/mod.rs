//! Runs the command in a folder of its own, with no display.
#![allow(dead_code, reason = "each test uses a part")]

use serde_json::Value;
use std::process::Command;
use tempfile::TempDir;

/// A folder to work in.
pub struct Desk(pub TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Desk {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Desk(folder)
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_words(arguments.split(' '))
    }

    pub fn run_words<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cutscene"));
        command
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        let output = command.args(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    pub fn json(&self, arguments: &str) -> Vec<Value> {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, 0, "{}", outcome.err);
        outcome.json()
    }
}

impl Outcome {
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
