//! An unpacked map.

use crate::{Error, limits};
use std::fs;
use std::path::{Path, PathBuf};

const MOST_SPELLINGS: usize = 8;

pub(super) struct Folder {
    /// With links resolved.
    root: PathBuf,
}

impl Folder {
    pub fn open(file: &str, path: &Path) -> Result<Folder, Error> {
        let root = fs::read_dir(path).and_then(|_| path.canonicalize());
        root.map(|root| Folder { root }).map_err(|error| Error::from_io(file, error))
    }

    /// Each part of the name must match an entry of the folder before it, which `..` and a drive never
    /// do. A link counts only if it stays inside.
    pub fn find(&self, member: &str) -> Option<PathBuf> {
        let mut paths = vec![self.root.clone()];
        for part in member.split(['/', '\\']) {
            // Unpacking an archive on Linux can leave several folders that differ only in letter case.
            paths = paths.iter().flat_map(|folder| spellings(folder, part)).take(MOST_SPELLINGS).collect();
        }
        paths.iter().find_map(|path| self.inside(path))
    }

    pub fn members(&self) -> Vec<String> {
        let mut members = Vec::new();
        let mut pending = vec![(self.root.clone(), String::new())];
        let mut budget = limits::FOLDER_ENTRIES;
        while let Some((folder, prefix)) = pending.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(budget) {
                budget -= 1;
                let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    pending.push((entry.path(), name + "\\"));
                } else if self.inside(&entry.path()).is_some_and(|path| path.is_file()) {
                    members.push(name);
                }
            }
        }
        members.sort();
        members
    }

    fn inside(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().filter(|path| path.starts_with(&self.root))
    }
}

/// The entries of a name in any letter case: the exact one, and then the others in an order that all machines share.
fn spellings(folder: &Path, name: &str) -> Vec<PathBuf> {
    let wanted = name.to_lowercase();
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut matches: Vec<_> = names.filter(|it| it.to_string_lossy().to_lowercase() == wanted).collect();
    matches.sort_by_key(|it| (it != name, it.clone()));
    matches.into_iter().map(|it| folder.join(it)).collect()
}
