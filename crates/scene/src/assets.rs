use crate::Image;
use crate::puppet::Puppet;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// The files that frames name, read when they are first seen or heard. What is absent gets a stand-in.
pub trait Assets: Send + Sync {
    /// Why files that were asked for so far, and are there, could not be used.
    fn problems(&self) -> Vec<String> {
        Vec::new()
    }

    /// An animated model, by the path that the author gave.
    fn puppet(&self, _path: &str) -> Option<Arc<Puppet>> {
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
