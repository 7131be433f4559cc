//! A map's art and sound, read from its files when a picture or a mix first needs them.

mod cache;
mod images;
mod puppets;

use cache::Cache;
use scene::puppet::Puppet;
use scene::{Assets, Image};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use warcraft_files::{Error, Files};

const MOST_PROBLEMS: usize = 1000;

/// Only caches, so worlds may share it and still repeat.
pub(crate) struct MapAssets {
    files: Files,
    problems: Mutex<BTreeSet<String>>,
    images: Cache<Image>,
    puppets: Cache<Puppet>,
}

impl MapAssets {
    pub fn new(files: Files) -> MapAssets {
        MapAssets {
            files,
            problems: Mutex::default(),
            images: Cache::new(|image: &Image| image.rgba.len()),
            puppets: Cache::new(puppets::bytes_in),
        }
    }

    /// Notes a file that is there and cannot be used, which then counts as absent.
    fn usable<T>(&self, read: Result<Option<T>, Error>) -> Option<T> {
        read.unwrap_or_else(|error| {
            let mut problems = self.problems.lock().unwrap_or_else(PoisonError::into_inner);
            if problems.len() < MOST_PROBLEMS {
                problems.insert(error.to_string());
            }
            None
        })
    }
}

impl Assets for MapAssets {
    fn image(&self, path: &str) -> Option<Arc<Image>> {
        self.images.get(path, || self.read_image(path))
    }

    fn sound(&self, file: &str) -> Option<Arc<[u8]>> {
        self.usable(self.files.sound(file)).map(Arc::from)
    }

    fn puppet(&self, path: &str) -> Option<Arc<Puppet>> {
        self.puppets.get(path, || self.read_puppet(path))
    }

    fn problems(&self) -> Vec<String> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}
