//! What the ignored tests need from outside the repository: real files, and other programs.

use super::fixture;
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::process::Command;
use warcraft_files::{Map, Package};

/// The loose cutscenes in the corpus's `gta/sa/cuts`.
pub const SAN_ANDREAS: [&str; 5] = ["intro1a", "intro1b", "intro2a", "prolog1", "prolog3"];

/// The path that an environment variable holds.
pub fn setting(variable: &str) -> PathBuf {
    let path = std::env::var_os(variable);
    path.unwrap_or_else(|| panic!("{variable} is not set; see docs/architecture.md")).into()
}

pub fn corpus(path: &str) -> PathBuf {
    setting("CUTSCENE_CORPUS").join(path)
}

/// A path from the corpus's `warcraft`.
pub fn maps(path: &str) -> PathBuf {
    corpus("warcraft").join(path)
}

pub fn read_map(path: &Path) -> Map {
    Map::read(&Package::open(path).unwrap()).unwrap()
}

/// The names of the models in a map's archive.
pub fn imported_models(map: &Path) -> Vec<String> {
    let members = cutscene::inspect(map).unwrap()["members"].take();
    let mut names: Vec<String> = serde_json::from_value(members).unwrap();
    names.retain(|name| name.to_lowercase().ends_with(".mdx"));
    names
}

/// What a program prints. It must succeed.
#[track_caller]
pub fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
    output.stdout
}

/// What one of the tests' Python scripts says of a file, in JSON.
pub fn python<T: DeserializeOwned>(script: &str, file: &Path) -> T {
    let printed = output_of(Command::new(setting("CUTSCENE_PYTHON")).arg(fixture(script)).arg(file));
    serde_json::from_slice(&printed).unwrap()
}

/// Runs one of the tests' scripts in Blender, with a folder to work in as its first argument.
pub fn blender(script: &str, folder: &Path, arguments: impl IntoIterator<Item = String>) {
    let mut command = Command::new("blender");
    command.args(["--background", "--factory-startup", "--python-exit-code", "1", "--python"]);
    output_of(command.arg(fixture(script)).arg("--").arg(folder).args(arguments));
}
