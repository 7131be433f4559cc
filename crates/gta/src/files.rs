use gta_files::img::Archive;
use gta_files::{Error, Game};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A game folder keeps its deepest files, those of the map, at this depth.
const DEEPEST: usize = 5;
const MOST_FILES: usize = 200_000;

enum Place {
    Loose(PathBuf),
    Archived(usize),
    Memory(Vec<u8>),
}

/// A game's files, loose or in archives, by their bare names in any letter case. Of several with one
/// name, the one added first counts.
pub struct Files {
    game: Game,
    places: BTreeMap<String, Vec<Place>>,
    archives: Vec<(String, Archive)>,
    /// Why archives in the folders were left out.
    pub(crate) problems: Vec<Error>,
}

impl Files {
    /// No files yet.
    pub fn new(game: Game) -> Files {
        Files { game, places: BTreeMap::new(), archives: Vec::new(), problems: Vec::new() }
    }

    /// Names with their contents.
    pub fn from_memory(game: Game, contents: Vec<(String, Vec<u8>)>) -> Files {
        let mut files = Files::new(game);
        contents.into_iter().for_each(|(name, bytes)| files.add(&name, Place::Memory(bytes)));
        files
    }

    /// Whose rules its scenes play by.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Changes that.
    pub fn set_game(&mut self, game: Game) {
        self.game = game;
    }

    /// Adds a file under a name, which need not be its own.
    pub fn add_file(&mut self, name: &str, path: &Path) {
        self.add(name, Place::Loose(path.to_owned()));
    }

    /// Adds what an archive holds.
    pub fn add_archive(&mut self, name: &str, archive: Archive) {
        for entry in archive.entries() {
            self.add(&entry.name, Place::Archived(self.archives.len()));
        }
        self.archives.push((name.to_lowercase(), archive));
    }

    /// Adds a folder's files, and then what its `.img` archives hold.
    pub fn add_folder(&mut self, folder: &Path, with_subfolders: bool) {
        let walk = walkdir::WalkDir::new(folder).max_depth(if with_subfolders { DEEPEST } else { 1 });
        let found = walk.follow_links(true).sort_by_file_name().into_iter().flatten().take(MOST_FILES);
        let mut found: Vec<_> = found.filter(|entry| entry.file_type().is_file()).collect();
        // A copy kept in a folder of backups must not hide the file itself.
        found.sort_by_key(walkdir::DirEntry::depth);
        for entry in &found {
            self.add_file(&entry.file_name().to_string_lossy(), entry.path());
        }
        let is_archive =
            |path: &&Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("img"));
        for path in found.iter().map(walkdir::DirEntry::path).filter(is_archive) {
            match Archive::open(path) {
                Ok(archive) => {
                    self.add_archive(&path.file_name().unwrap_or_default().to_string_lossy(), archive)
                }
                Err(problem) => self.problems.push(problem),
            }
        }
    }

    /// In lower case, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.places.keys().map(String::as_str)
    }

    /// The names of the files that lie in no archive.
    pub fn loose(&self) -> impl Iterator<Item = &str> {
        let is_loose = |place: &Place| !matches!(place, Place::Archived(_));
        self.places
            .iter()
            .filter(move |(_, places)| places.iter().any(is_loose))
            .map(|(name, _)| name.as_str())
    }

    /// The names of the files in the archives of one name, which is in lower case.
    pub fn archived_in(&self, archive: &str) -> impl Iterator<Item = &str> {
        let named = self.archives.iter().filter(move |(name, _)| name == archive);
        named.flat_map(|(_, archive)| archive.entries()).map(|entry| entry.name.as_str())
    }

    /// Whether there is a file of this name.
    pub fn has(&self, name: &str) -> bool {
        self.places.contains_key(&name.to_lowercase())
    }

    /// The versions of the archives, in the order that they were added.
    pub fn archive_versions(&self) -> impl Iterator<Item = u8> {
        self.archives.iter().map(|(_, archive)| archive.version())
    }

    /// A file's content, if there is one of this name.
    ///
    /// # Errors
    /// If it is there and cannot be read.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        self.read_each(name).next().transpose()
    }

    /// The content of each file of this name.
    pub fn read_each(&self, name: &str) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
        self.places.get(&name.to_lowercase()).into_iter().flatten().map(move |place| match place {
            Place::Loose(path) => gta_files::read(path),
            Place::Archived(index) => self.archives[*index].1.read(name).map(Option::unwrap_or_default),
            Place::Memory(bytes) => Ok(bytes.clone()),
        })
    }

    /// A file as its format's `parse` reads it, if there is one of this name.
    ///
    /// # Errors
    /// If it is there and cannot be read, or is damaged.
    pub fn parse<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str, &[u8]) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.read(name)?.map(|bytes| parse(name, &bytes)).transpose()
    }

    fn add(&mut self, name: &str, place: Place) {
        self.places.entry(name.to_lowercase()).or_default().push(place);
    }
}
