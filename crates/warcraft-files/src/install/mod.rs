//! The game's own files, from an install or from loose folders.

mod classic;
mod listing;
mod loose;
mod reforged;

use crate::edition::DataSet;
use crate::{Edition, Error, Files, Map, ObjectKind, Package, Script, stock};
use listing::Listing;
use std::path::{Path, PathBuf};

/// Folders of the game's files. Archives stay on disk, and are read a member at a time.
#[derive(Clone, Debug, Default)]
pub struct Install {
    /// For each folder, its parts from the top down.
    folders: Vec<Vec<Part>>,
    edition: Option<Edition>,
    /// Folders that were passed over.
    problems: Vec<Error>,
    /// The complaint about a classic install that is Reign of Chaos alone.
    no_expansion: Option<Error>,
}

/// An archive, or a folder that stands for the root of the game's tree.
#[derive(Clone, Debug)]
struct Part {
    package: Package,
    /// Reign of Chaos does without it.
    expansion: bool,
}

impl From<Package> for Part {
    fn from(package: Package) -> Part {
        Part { package, expansion: false }
    }
}

impl Install {
    /// Each folder is a classic install, an extracted Reforged one, or loose files; an earlier one wins.
    /// With no `edition`, each map has its own. `language` picks among Reforged's locales.
    ///
    /// # Errors
    /// If a folder holds an install that cannot be used, or none holds anything of the game's.
    pub fn open(
        folders: &[PathBuf],
        edition: Option<Edition>,
        language: Option<&str>,
    ) -> Result<Install, Error> {
        let mut install = Install { edition, ..Install::default() };
        for folder in folders {
            let listing = Listing::read(folder)?;
            let mut packed = classic::archives(&listing)?;
            install.no_expansion = install.no_expansion.or(classic::lack_of_expansion(&listing));
            packed.extend(reforged::layers(&listing, language)?);
            if packed.is_empty() {
                reforged::refuse_storage(&listing)?;
                if let Err(problem) = loose::recognise(&listing) {
                    install.problems.push(problem);
                    continue;
                }
            }
            let loose = if reforged::is_root(&listing) { Vec::new() } else { loose::parts(&listing)? };
            install.folders.push(loose.into_iter().chain(packed).collect());
        }
        if install.folders.iter().flatten().any(|part| part.expansion) {
            install.no_expansion = None;
        }
        let unusable = install.problems.first().filter(|_| install.folders.is_empty());
        let lacking = install.no_expansion.as_ref().filter(|_| edition == Some(Edition::FrozenThrone));
        match unusable.or(lacking) {
            Some(problem) => Err(problem.clone()),
            None => Ok(install),
        }
    }

    /// The locales of the Reforged installs among the folders, such as `dede`.
    pub fn languages(folders: &[PathBuf]) -> Vec<String> {
        let listings = folders.iter().filter_map(|folder| Listing::read(folder).ok());
        listings.flat_map(|listing| reforged::locales(&listing)).collect()
    }

    /// Whether a folder is a whole install, classic or Reforged, and not just loose files.
    pub fn recognises(folder: &Path) -> bool {
        Listing::read(folder).is_ok_and(|listing| is_whole(&listing))
    }

    /// Its files as the game's menus see them, with no map loaded.
    pub fn files(&self) -> Files {
        self.tree(self.edition.unwrap_or_default(), None)
    }

    /// The bytes of its scripts, tables and constants as a map sees them: what decides how that plays,
    /// the language apart.
    pub fn rules(&self, map: &Map) -> impl Iterator<Item = Vec<u8>> + use<> {
        let files = self.files_for(map);
        let tables = ObjectKind::ALL.into_iter().flat_map(stock::paths::tables).copied();
        let paths = [Script::COMMON, Script::LIBRARY].into_iter().chain(crate::map::CONSTANTS).chain(tables);
        paths.filter_map(move |path| files.read(path).ok()?)
    }

    /// Its files as a map sees them.
    fn files_for(&self, map: &Map) -> Files {
        let edition = self.edition.unwrap_or(map.edition);
        self.tree(edition, Some(DataSet::of(map.info.as_ref(), edition)))
    }

    /// Opens one of its maps or campaigns, such as `Maps\Campaign\Human02.w3m`.
    ///
    /// # Errors
    /// If it is there, and is no map or is damaged.
    pub fn package(&self, path: &str) -> Result<Option<Package>, Error> {
        self.files().find(path).map(|(package, member)| package.inner(&member)).transpose()
    }

    /// Gives a map the scripts, tables, constants and interface files that it does not bring itself.
    pub fn equip(&self, map: &mut Map) {
        map.edition = self.edition.unwrap_or(map.edition);
        map.problems.extend(self.problems.iter().cloned());
        map.problems.extend(self.no_expansion.clone().filter(|_| map.edition == Edition::FrozenThrone));
        if !self.folders.is_empty() {
            map.files.append(self.files_for(map));
            map.read_game_files();
        }
    }

    fn tree(&self, edition: Edition, data_set: Option<DataSet>) -> Files {
        let set = data_set.map(|set| set.name('_'));
        let sets = set.iter().flat_map(|set| [format!("{set}\\"), format!("_balance\\{set}.w3mod\\")]);
        let roots: Vec<_> = sets.chain([String::new()]).collect();
        let mut files = Files::default();
        for parts in &self.folders {
            for root in &roots {
                let used = parts.iter().filter(|part| !part.expansion || edition == Edition::FrozenThrone);
                used.for_each(|part| files.push(&part.package, root));
            }
        }
        files
    }
}

fn is_whole(listing: &Listing) -> bool {
    listing.find(classic::BASE).or(listing.find(reforged::ROOT)).is_some()
        || reforged::refuse_storage(listing).is_err()
}

#[cfg(test)]
mod tests;
