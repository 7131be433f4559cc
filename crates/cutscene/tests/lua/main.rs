//! Lua maps through the library, and JASS maps in translation.

mod cases;
mod corpus;

use std::path::{Path, PathBuf};

fn corpus(folder: &str) -> Vec<PathBuf> {
    let corpus = std::env::var("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus");
    files(&Path::new(&corpus).join("warcraft").join(folder))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}
