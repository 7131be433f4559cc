use crate::Error;
use scene::Assets;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_FILE: u64 = 512 << 20;

/// The folders that the user gave, in which a file may name others. No name leads out of them.
#[derive(Clone, Debug, Default)]
pub struct Folders(Vec<PathBuf>);

impl Folders {
    /// An earlier one wins.
    pub fn new(folders: impl IntoIterator<Item = PathBuf>) -> Folders {
        Folders(folders.into_iter().collect())
    }

    /// A file or folder by its relative path, with either slash and in any letter case. A link counts only if it
    /// leads into one of the folders, and a pipe or a device never does.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        let parts = || name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
        parts().next()?;
        let within = |folder: &PathBuf| parts().try_fold(folder.clone(), |folder, part| entry(&folder, part));
        self.0.iter().filter_map(within).find(|path| (path.is_file() || path.is_dir()) && self.contain(path))
    }

    fn contain(&self, path: &Path) -> bool {
        let mut roots = self.0.iter().filter_map(|folder| folder.canonicalize().ok());
        path.canonicalize().is_ok_and(|path| roots.any(|root| path.starts_with(root)))
    }

    /// A whole file, of up to 512 MiB.
    ///
    /// # Errors
    /// If it cannot be read or is larger.
    pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
        let read = || {
            let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
            if file.metadata()?.len() > LARGEST_FILE {
                return Err(std::io::Error::other(format!("it is larger than {} MiB", LARGEST_FILE >> 20)));
            }
            file.take(LARGEST_FILE).read_to_end(&mut bytes).map(|_| bytes)
        };
        read()
            .map_err(|cause| Error::Unreadable { file: path.display().to_string(), cause: cause.to_string() })
    }
}

/// Only what a folder lists can be found, so `..` and a drive's letter never are.
fn entry(folder: &Path, name: &str) -> Option<PathBuf> {
    let names = folder.read_dir().ok()?.flatten().map(|entry| entry.file_name());
    let alike = names.filter(|other| other.to_string_lossy().to_lowercase() == name.to_lowercase());
    alike.min_by_key(|other| (other != name, other.clone())).map(|name| folder.join(name))
}

impl Assets for Folders {
    fn sound(&self, file: &str) -> Option<Arc<[u8]>> {
        Folders::read_file(&self.find(file)?).ok().map(Arc::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_in_any_spelling_and_never_outside() {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(root.path().join("scene/Sounds")).unwrap();
        ["secret", "scene/Sounds/Bell.wav"]
            .iter()
            .for_each(|name| std::fs::write(root.path().join(name), name).unwrap());
        let folders = Folders::new([root.path().join("scene")]);
        assert_eq!(*folders.sound(r".\sounds\BELL.WAV").unwrap(), *b"scene/Sounds/Bell.wav");
        for name in ["../secret", "Sounds/../../secret", root.path().join("secret").to_str().unwrap(), ""] {
            assert_eq!(folders.find(name), None, "{name}");
        }
    }
}
