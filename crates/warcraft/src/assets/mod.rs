//! A map's art and sound, read from its files when a picture or a mix first needs them.

mod cache;
mod images;
mod lights;
mod puppets;
mod stock_paths;
mod stock_tiles;
mod terrain_art;

pub(crate) use stock_paths::is_stock;
pub(crate) use terrain_art::TerrainArt;

use cache::Cache;
use scene::puppet::Puppet;
use scene::{Assets, Image, Light, Stain, Tileset};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use warcraft_files::{Error, Files, Map};

const MOST_PROBLEMS: usize = 1000;

/// Only caches, so worlds may share it and still repeat.
pub(crate) struct MapAssets {
    files: Files,
    terrain: TerrainArt,
    problems: Mutex<BTreeSet<String>>,
    images: Cache<Image>,
    puppets: Cache<Puppet>,
    lights: Cache<lights::DayNight>,
}

impl MapAssets {
    pub fn new(map: &Map) -> MapAssets {
        let terrain = TerrainArt::new(map);
        MapAssets {
            files: map.files.in_tileset(terrain.tileset),
            terrain,
            problems: Mutex::default(),
            images: Cache::new(|image: &Image| image.rgba.len()),
            puppets: Cache::new(puppets::bytes_in),
            lights: Cache::new(lights::DayNight::bytes),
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

    fn tileset(&self) -> Option<Tileset> {
        Some(self.read_tileset())
    }

    fn stain(&self, kind: &str) -> Option<Stain> {
        self.read_stain(kind)
    }

    fn light(&self, model: &str, hour: f32) -> Option<Light> {
        Some(self.lights.get(model, || self.read_light(model))?.at(hour))
    }

    fn problems(&self) -> Vec<String> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }
}
