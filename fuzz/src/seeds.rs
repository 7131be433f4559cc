//! First inputs, from the repository and from the folder that `CUTSCENE_CORPUS` names, if it is set.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use warcraft_files::Package;

pub type Seeds = Vec<Vec<u8>>;

/// Larger inputs run too slowly to be worth mutating.
const LARGEST: usize = 32 << 10;
const MOST_OF_A_KIND: usize = 12;
/// Larger maps take long to unpack in an instrumented build.
const LARGEST_MAP: usize = 1 << 20;

/// Fills the target's corpus, unless it has inputs already.
pub fn sow(target: &str, seeds: fn() -> Seeds) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    if folder.read_dir().unwrap().next().is_none() {
        for (number, seed) in seeds().iter().filter(|seed| seed.len() <= LARGEST).enumerate() {
            fs::write(folder.join(format!("seed-{number}")), seed).unwrap();
        }
    }
}

/// The files of the repository and of the corpus whose names have one of these endings.
pub fn files(endings: &[&str]) -> Seeds {
    let corpus = std::env::var_os("CUTSCENE_CORPUS").map(PathBuf::from);
    let roots = ["../crates", "../bench", "seeds"].map(PathBuf::from).into_iter().chain(corpus);
    roots.flat_map(|root| under(root, endings)).collect()
}

/// A relative path starts in `fuzz`.
pub fn under(folder: impl AsRef<Path>, endings: &[&str]) -> Seeds {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = walkdir::WalkDir::new(root).sort_by_file_name().into_iter().map(Result::unwrap);
    let wanted = entries.filter(|entry| ends_in(&entry.file_name().to_string_lossy(), endings));
    wanted.map(|entry| fs::read(entry.path()).unwrap()).collect()
}

pub fn maps() -> Seeds {
    files(&[".w3x", ".w3m", ".w3n"]).into_iter().filter(|map| map.len() <= LARGEST_MAP).collect()
}

/// For each ending, the smallest such members of the corpus's maps.
pub fn members(endings: &[&str]) -> Seeds {
    let packages = maps().into_iter().filter_map(|bytes| Package::from_bytes("a", bytes).ok());
    let packages = Vec::from_iter(packages.map(|package| (package.members(), package)));
    let of_kind = |ending: &&str| {
        let mut found = BTreeSet::new();
        for (names, package) in &packages {
            let names = names.iter().filter(|name| ends_in(name, &[ending]));
            found.extend(names.filter_map(|name| package.read(name).ok()?).map(|it| (it.len(), it)));
        }
        found.into_iter().take(MOST_OF_A_KIND).map(|(_, bytes)| bytes)
    };
    endings.iter().flat_map(of_kind).collect()
}

/// The first `length` bytes of each.
pub fn heads(seeds: Seeds, length: usize) -> Seeds {
    seeds.into_iter().map(|seed| seed[..seed.len().min(length)].to_vec()).collect()
}

pub fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn ends_in(name: &str, endings: &[&str]) -> bool {
    endings.iter().any(|ending| name.to_lowercase().ends_with(ending))
}
