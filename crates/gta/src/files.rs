//! A game's files by their bare names, wherever they lie.

use gta_files::dat::CameraFile;
use gta_files::img::Archive;
use gta_files::{Error, Game, rpf};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A game folder keeps its deepest files, those of the map, at this depth.
const DEEPEST: usize = 5;
const MOST_FILES: usize = 200_000;

/// The folders that a game keeps its scenes' files in.
pub(crate) const GAME_FOLDERS: [&str; 7] = ["anim", "data", "models", "text", "script", "pc", "common"];
pub(crate) const SCENE_ARCHIVE: &str = "cuts.img";
const GAME_ARCHIVES: [&str; 4] = [SCENE_ARCHIVE, "cutscene.img", "gta3.img", "gta_int.img"];

pub(crate) fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_name().is_some_and(|name| names.iter().any(|it| name.eq_ignore_ascii_case(it)))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// The stem of a name that has one of some extensions, which may have dots of their own.
pub(crate) fn without_extension<'a>(name: &'a str, extensions: &[&str]) -> Option<&'a str> {
    extensions.iter().find_map(|extension| name.strip_suffix(extension)?.strip_suffix('.'))
}

/// A file that was given by its bare name lies in `.`.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether a link's absence is worth a word, since any folder may hold unrelated ones.
fn is_the_games(path: &Path, with_subfolders: bool) -> bool {
    "cut dat ifp img rpf scm gxt fxt dff txd wad ycd".split(' ').any(|it| has_extension(path, it))
        || with_subfolders && is_named(path, &GAME_FOLDERS)
}

enum Place {
    Given(PathBuf),
    Loose(PathBuf),
    Archived(usize),
    /// An archive of GTA V, and an entry of it.
    Packed(usize, usize),
    Memory(Vec<u8>),
}

/// A game's files, loose or in archives, by their bare names in any letter case. Of several with one
/// name, the one added first counts.
pub struct Files {
    game: Game,
    places: BTreeMap<String, Vec<Place>>,
    archives: Vec<(String, Archive)>,
    packs: Vec<(String, rpf::Archive)>,
    /// Why archives in the folders were left out.
    pub(crate) problems: Vec<Error>,
}

impl Files {
    /// No files yet.
    pub fn new(game: Game) -> Files {
        Files { game, places: BTreeMap::new(), archives: Vec::new(), packs: Vec::new(), problems: Vec::new() }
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

    pub(crate) fn set_game(&mut self, game: Game) {
        self.game = game;
    }

    /// Adds a file that was asked for, under a name that need not be its own.
    pub fn add_file(&mut self, name: &str, path: &Path) {
        self.add(name, Place::Given(path.to_owned()));
    }

    /// Adds what an archive holds.
    pub fn add_archive(&mut self, name: &str, archive: Archive) {
        for entry in archive.entries() {
            self.add(&entry.name, Place::Archived(self.archives.len()));
        }
        self.archives.push((name.to_lowercase(), archive));
    }

    /// Adds a folder's files, and what its archives hold. What lies where a game keeps it comes
    /// first, so that a backup never hides it; apart from that, a loose file hides an archive's. A link
    /// counts only if it stays inside.
    pub fn add_folder(&mut self, folder: &Path, with_subfolders: bool) {
        let walk =
            walkdir::WalkDir::new(folder).min_depth(1).max_depth(if with_subfolders { DEEPEST } else { 1 });
        let root = folder.canonicalize().unwrap_or_default();
        let stays_inside = |entry: &walkdir::DirEntry| {
            let path = entry.path();
            let leaves =
                entry.path_is_symlink() && !path.canonicalize().is_ok_and(|it| it.starts_with(&root));
            let is_given = || self.paths_of(&entry.file_name().to_string_lossy()).next().is_some();
            if leaves && is_the_games(path, with_subfolders) && !is_given() {
                let cause = "it is a link that leads out of its folder; give its own folder as --data".into();
                self.problems.push(Error::Unreadable { file: path.display().to_string(), cause });
            }
            !leaves
        };
        let walk = walk.follow_links(true).sort_by_file_name().into_iter();
        let mut found = Vec::from_iter(walk.filter_entry(stays_inside).flatten().take(MOST_FILES + 1));
        if found.len() > MOST_FILES {
            let excess = format!("only its first {MOST_FILES} files are looked at");
            self.problems.push(Error::OverLimit { file: folder.display().to_string(), excess });
            found.truncate(MOST_FILES);
        }
        found.retain(|entry| entry.file_type().is_file());
        found.sort_by_cached_key(|entry| {
            let mut folders = entry.path().ancestors().skip(1).take(entry.depth() - 1);
            let is_archive = has_extension(entry.path(), "img") || has_extension(entry.path(), "rpf");
            let is_usual = folders.all(|folder| is_named(folder, &GAME_FOLDERS))
                && (!is_archive || is_named(entry.path(), &GAME_ARCHIVES));
            (!is_usual, is_archive, entry.depth())
        });
        for entry in found {
            let name = entry.file_name().to_string_lossy();
            self.add(&name, Place::Loose(entry.path().to_owned()));
            if has_extension(entry.path(), "img") {
                match Archive::open(entry.path()) {
                    Ok(archive) => self.add_archive(&name, archive),
                    Err(problem) => self.problems.push(problem),
                }
            } else if has_extension(entry.path(), "rpf") {
                match rpf::Archive::open(entry.path()) {
                    Ok(archive) => self.add_pack(entry.path(), archive),
                    Err(problem) => self.problems.push(problem),
                }
            }
        }
    }

    /// Adds the contents of an archive of GTA V.
    pub(crate) fn add_pack(&mut self, path: &Path, archive: rpf::Archive) {
        for (index, entry) in archive.entries().iter().enumerate() {
            self.add(&entry.name, Place::Packed(self.packs.len(), index));
        }
        self.packs.push((path.display().to_string(), archive));
    }

    /// In lower case, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.places.keys().map(String::as_str)
    }

    /// The names of the files that lie in no archive.
    pub(crate) fn loose(&self) -> impl Iterator<Item = &str> {
        let is_loose = |place: &Place| !matches!(place, Place::Archived(_) | Place::Packed(..));
        self.places
            .iter()
            .filter(move |(_, places)| places.iter().any(is_loose))
            .map(|(name, _)| name.as_str())
    }

    /// The names of the files in the first archive of a name, which is in lower case.
    pub(crate) fn archived_in(&self, archive: &str) -> impl Iterator<Item = &str> {
        let named = self.archives.iter().find(|(name, _)| name == archive);
        let pack = self.packs.iter().find(|(path, _)| is_named(path.as_ref(), &[archive]));
        let packed = pack.into_iter().flat_map(|(_, pack)| pack.entries()).map(|entry| entry.name.as_str());
        named
            .into_iter()
            .flat_map(|(_, archive)| archive.entries())
            .map(|entry| entry.name.as_str())
            .chain(packed)
    }

    /// Whether there is a file of this name.
    pub fn has(&self, name: &str) -> bool {
        self.places.contains_key(&name.to_lowercase())
    }

    /// The versions of the archives, in the order that they were added.
    pub(crate) fn archive_versions(&self) -> impl Iterator<Item = u8> {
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
    pub(crate) fn read_each(&self, name: &str) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
        self.places_of(name).iter().map(move |place| self.read_from(place, name))
    }

    /// One of a scene's own files. That beside its `.cut` is preferred, and a stray `.dat` that only
    /// shares its name, as a game's `water.dat` would, is passed over.
    pub(crate) fn parse_part<T>(
        &self,
        scene: &str,
        extension: &str,
        parse: impl FnOnce(&str, &[u8]) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let name = format!("{scene}.{extension}");
        let lead = ["cut", "ifp"].iter().find_map(|lead| self.places_of(&format!("{scene}.{lead}")).first());
        let is_beside = |place: &Place| match (place, lead) {
            (Place::Given(_), _) => true,
            (Place::Loose(path), Some(Place::Loose(lead) | Place::Given(lead))) => {
                folder_of(path) == folder_of(lead)
            }
            _ => false,
        };
        let belongs = |place: &&Place| {
            let is_stray = extension == "dat" && lead.is_some() && matches!(place, Place::Loose(_));
            !is_stray || self.read_from(place, &name).is_ok_and(|bytes| CameraFile::recognises(&bytes))
        };
        let places = self.places_of(&name);
        let place = places.iter().find(|place| is_beside(place)).or_else(|| places.iter().find(belongs));
        place.map(|place| parse(&name, &self.read_from(place, &name)?)).transpose()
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

    /// Where the files of a name lie, apart from those in an archive.
    pub(crate) fn paths_of(&self, name: &str) -> impl Iterator<Item = &Path> + use<'_> {
        self.places_of(name).iter().filter_map(|place| match place {
            Place::Given(path) | Place::Loose(path) => Some(path.as_path()),
            _ => None,
        })
    }

    /// The whole path of each file of a name, through any archive, in the order of [`read_each`](Files::read_each).
    pub(crate) fn routes_to(&self, name: &str) -> impl Iterator<Item = String> {
        self.places_of(name).iter().map(move |place| match place {
            Place::Given(path) | Place::Loose(path) => path.display().to_string(),
            &Place::Packed(pack, entry) => {
                format!("{}/{}", self.packs[pack].0, self.packs[pack].1.entries()[entry].path)
            }
            Place::Archived(_) | Place::Memory(_) => name.into(),
        })
    }

    fn places_of(&self, name: &str) -> &[Place] {
        self.places.get(&name.to_lowercase()).map_or(&[], Vec::as_slice)
    }

    fn read_from(&self, place: &Place, name: &str) -> Result<Vec<u8>, Error> {
        match place {
            Place::Given(path) | Place::Loose(path) => gta_files::read(path),
            Place::Archived(index) => self.archives[*index].1.read(name).map(Option::unwrap_or_default),
            &Place::Packed(pack, entry) => self.packs[pack].1.read(entry),
            Place::Memory(bytes) => Ok(bytes.clone()),
        }
    }

    fn add(&mut self, name: &str, place: Place) {
        self.places.entry(name.to_lowercase()).or_default().push(place);
    }
}
