//! Named members, from an archive, a folder or memory.

mod archive;
pub(crate) mod disk;
mod folder;

use crate::error::looks_like;
use crate::{Campaign, Error, ObjectKind, limits};
use archive::Archive;
use folder::Folder;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// The files of a map or a campaign. Names match whatever their letter case and slashes.
/// It is cheap to clone.
#[derive(Clone)]
pub struct Package {
    name: String,
    store: Arc<Store>,
}

enum Store {
    Archive(Box<Archive>),
    Folder(Folder),
    /// Each file's given name and its bytes, by [`key`].
    Memory(BTreeMap<String, (String, Vec<u8>)>),
}

impl Package {
    /// Opens a `.w3m`, `.w3x` or `.w3n` file, whatever it is called, or an unpacked folder.
    pub fn open(path: &Path) -> Result<Package, Error> {
        let name = path.display().to_string();
        if path.is_dir() {
            return Ok(Package::new(&name, Store::Folder(Folder::open(&name, path)?)));
        }
        // The start is enough to refuse a large file of some other kind.
        let start = disk::read_start(&name, path)?;
        if Package::recognises(&start) {
            return Package::from_bytes(&name, disk::read(&name, path, limits::PACKAGE_BYTES)?);
        }
        Package::from_bytes(&name, start)
    }

    /// Opens one of the game's archives, of any size, and leaves it on disk. A folder may stand for it.
    pub(crate) fn open_in_place(path: &Path) -> Result<Package, Error> {
        if path.is_dir() {
            return Package::open(path);
        }
        let name = path.display().to_string();
        Ok(Package::new(&name, Store::Archive(Box::new(Archive::open_in_place(&name, path)?))))
    }

    fn new(name: &str, store: Store) -> Package {
        Package { name: name.into(), store: Arc::new(store) }
    }

    /// Opens a packed map or campaign. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Package, Error> {
        limits::check_size(name, bytes.len() as u64, limits::PACKAGE_BYTES)?;
        if bytes.is_empty() {
            return Err(Error::Empty { file: name.into() });
        }
        if !Package::recognises(&bytes) {
            return Err(Error::NotAMap { file: name.into(), looks_like: looks_like(&bytes) });
        }
        Ok(Package::new(name, Store::Archive(Box::new(Archive::open(name, bytes)?))))
    }

    /// A package of files that are already in memory.
    pub fn from_files(name: &str, files: Vec<(String, Vec<u8>)>) -> Package {
        let files = files.into_iter().map(|file| (key(&file.0), file)).collect();
        Package::new(name, Store::Memory(files))
    }

    /// Whether these are the bytes, or the first bytes, of a packed map or campaign.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(b"HM3W") || archive::headers(bytes).next().is_some()
    }

    /// What errors call it: the path or the name that it was opened with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A member's unpacked bytes, or nothing if there is no such member.
    pub fn read(&self, member: &str) -> Result<Option<Vec<u8>>, Error> {
        self.read_within(member, limits::MEMBER_BYTES)
    }

    /// The members, sorted. An archive with no list of its own shows only those with well-known names.
    pub fn members(&self) -> Vec<String> {
        let names = match &*self.store {
            Store::Archive(archive) => {
                well_known_names().chain(archive.listed()).filter(|name| archive.contains(name)).collect()
            }
            Store::Folder(folder) => folder.members(),
            Store::Memory(files) => files.values().map(|(name, _)| name.clone()).collect::<Vec<_>>(),
        };
        names.into_iter().map(|name| (key(&name), name)).collect::<BTreeMap<_, _>>().into_values().collect()
    }

    /// Whether it holds a campaign's description.
    pub fn is_campaign(&self) -> bool {
        self.contains(Campaign::MEMBER)
    }

    pub(crate) fn contains(&self, member: &str) -> bool {
        match &*self.store {
            Store::Archive(archive) => archive.contains(member),
            Store::Folder(folder) => folder.find(member).is_some(),
            Store::Memory(files) => files.contains_key(&key(member)),
        }
    }

    /// Parses a member, unless it is absent or empty.
    pub(crate) fn parse<T>(
        &self,
        member: &str,
        parse: impl FnOnce(&str, &[u8]) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let bytes = self.read_within(member, limits::PARSED_BYTES)?.filter(|bytes| !bytes.is_empty());
        bytes.map(|bytes| parse(&self.describe(member), &bytes)).transpose()
    }

    /// A member that is itself a package, packed or not.
    pub(crate) fn inner(&self, member: &str) -> Result<Package, Error> {
        let name = self.describe(member);
        if let Store::Folder(folder) = &*self.store
            && let Some(path) = folder.find(member).filter(|path| path.is_dir())
        {
            return Ok(Package::new(&name, Store::Folder(Folder::open(&name, &path)?)));
        }
        match self.read(member)? {
            Some(bytes) => Package::from_bytes(&name, bytes),
            None => Err(Error::Missing { file: name }),
        }
    }

    /// The complaint about an archive that opened although its end is missing.
    pub(crate) fn cut_off(&self) -> Option<Error> {
        if let Store::Archive(archive) = &*self.store { archive.cut_off.clone() } else { None }
    }

    fn read_within(&self, member: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        let file = self.describe(member);
        match &*self.store {
            Store::Archive(archive) => archive.read(&file, member, limit),
            Store::Folder(folder) => {
                let path = folder.find(member).filter(|path| !path.is_dir());
                path.map(|path| disk::read(&file, &path, limit)).transpose()
            }
            Store::Memory(files) => {
                let Some((_, bytes)) = files.get(&key(member)) else { return Ok(None) };
                limits::check_size(&file, bytes.len() as u64, limit).map(|()| Some(bytes.clone()))
            }
        }
    }

    pub(crate) fn describe(&self, member: &str) -> String {
        format!("{member} in {}", self.name)
    }
}

impl fmt::Debug for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Package").field("name", &self.name).finish_non_exhaustive()
    }
}

/// What all the spellings of a name have in common.
pub(crate) fn key(member: &str) -> String {
    member.to_lowercase().replace('/', "\\")
}

fn well_known_names() -> impl Iterator<Item = String> {
    const NAMES: &str = "war3map.j scripts\\war3map.j war3map.lua scripts\\war3map.lua Scripts\\common.j \
        Scripts\\Blizzard.j war3map.w3i war3map.w3e war3map.wpm war3map.wts war3map.doo war3mapUnits.doo \
        war3map.w3c war3map.w3r war3map.w3s war3map.wtg war3map.wct war3map.shd war3map.mmp war3map.imp \
        war3mapMap.blp war3mapMap.tga war3mapPreview.tga war3mapMisc.txt war3mapSkin.txt war3mapExtra.txt \
        war3campaign.w3f war3campaign.wts war3campaign.imp war3campaignMisc.txt war3campaignSkin.txt";
    let stems = ["war3map", "war3mapSkin", "war3campaign", "war3campaignSkin"].into_iter();
    let tables = stems.flat_map(|stem| ObjectKind::ALL.map(|kind| format!("{stem}.{}", kind.extension())));
    NAMES.split_whitespace().map(String::from).chain(tables)
}

#[cfg(test)]
mod tests;
