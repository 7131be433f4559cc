//! What lies at the top of a folder.

use crate::{Error, limits};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// How many entries a message names.
const NAMED: usize = 6;

pub(super) struct Listing {
    pub path: PathBuf,
    /// Each name as it is spelled, by that name in lower case.
    names: BTreeMap<String, String>,
}

impl Listing {
    pub fn read(path: &Path) -> Result<Listing, Error> {
        let folder = path.display().to_string();
        if !path.is_dir() {
            return Err(Error::NotAFolder { path: folder });
        }
        let entries = fs::read_dir(path).map_err(|error| Error::from_io(&folder, error))?;
        let entries = entries.flatten().take(limits::FOLDER_ENTRIES);
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        let names = names.into_iter().map(|name| (name.to_lowercase(), name)).collect();
        Ok(Listing { path: path.into(), names })
    }

    /// In lower case, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(String::as_str)
    }

    /// An entry, whatever its letter case.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        self.names.get(&name.to_lowercase()).map(|name| self.path.join(name))
    }

    pub fn folder(&self, name: &str) -> Option<Listing> {
        Listing::read(&self.find(name)?).ok()
    }

    /// Its first few entries, for a message.
    pub fn summary(&self) -> String {
        let named: Vec<_> =
            self.names.values().take(NAMED).map(|name| name.escape_debug().to_string()).collect();
        match self.names.len() - named.len() {
            _ if named.is_empty() => "nothing".into(),
            0 => named.join(", "),
            more => format!("{} and {more} more", named.join(", ")),
        }
    }

    pub fn incomplete(&self, found: String, missing: String) -> Error {
        Error::IncompleteInstall { folder: self.path.display().to_string(), found, missing }
    }
}
