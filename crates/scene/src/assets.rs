use crate::puppet::Puppet;
use crate::{Image, Rgb, Tileset};
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// The files that frames name, read when they are first seen or heard. What is absent gets a stand-in.
pub trait Assets: Send + Sync {
    /// Why files that were asked for so far, and should be there, could not be used.
    fn problems(&self) -> Vec<String> {
        Vec::new()
    }

    /// An animated model, by the path that the author gave.
    fn puppet(&self, _path: &str) -> Option<Arc<Puppet>> {
        None
    }

    /// The pictures of the stage's terrain.
    fn tileset(&self) -> Option<Tileset> {
        None
    }

    /// What a [`Mark`](crate::Mark) of this type of stain looks like.
    fn stain(&self, _kind: &str) -> Option<Stain> {
        None
    }

    /// What one of a [`Setting`](crate::Setting)'s lights gives at a time of day.
    fn light(&self, _model: &str, _hour: f32) -> Option<Light> {
        None
    }

    /// A texture, by the path that the author gave.
    fn image(&self, _path: &str) -> Option<Arc<Image>> {
        None
    }

    /// The bytes of a [`Sound`](crate::Sound)'s file, in a common audio format.
    fn sound(&self, _file: &str) -> Option<Arc<[u8]>> {
        None
    }
}

/// A square picture of scorched or trodden ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Stain {
    /// A path for [`Assets::image`].
    pub image: String,
    /// The length of its side.
    pub side: f32,
}

/// Daylight or moonlight. Its parts multiply colours, and add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// What reaches everything.
    pub ambient: Rgb,
    /// What reaches a surface that faces the sun or the moon.
    pub direct: Rgb,
}

struct Nothing;

impl Assets for Nothing {}

/// A stage's [`Assets`]. By default it has none. They take no part in comparing stages.
#[derive(Clone)]
pub struct Store(pub Arc<dyn Assets>);

impl Default for Store {
    fn default() -> Store {
        Store(Arc::new(Nothing))
    }
}

impl Deref for Store {
    type Target = dyn Assets;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Store {
    fn eq(&self, _: &Store) -> bool {
        true
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Store")
    }
}
