//! The game's one tree of files, made of a map, its campaign and an install.

use crate::{Error, Package};

/// Packages that lie one over another: the first that has a path answers for it. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Files {
    layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
struct Layer {
    package: Package,
    /// The folder of the package that stands for the tree's root: empty, or ending in a backslash.
    folder: String,
}

impl Files {
    /// A file's bytes, whatever its path's letter case and slashes.
    pub fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.find(path).map_or(Ok(None), |(package, member)| package.read(&member))
    }

    /// Whether there is such a file.
    pub fn contains(&self, path: &str) -> bool {
        self.depth(path).is_some()
    }

    /// The files that differ from a path at most in having another of these extensions: the uppermost
    /// layer's first, and within a layer the path itself.
    pub fn alike(&self, path: &str, extensions: &[&str]) -> Vec<String> {
        let path = path.trim();
        let split = path.rsplit_once('.').filter(|(_, extension)| !extension.contains(['\\', '/']));
        let (stem, own) = split.unwrap_or((path, ""));
        let others = extensions.iter().filter(|other| !other.eq_ignore_ascii_case(own));
        self.topmost_first([path.to_owned()].into_iter().chain(others.map(|other| format!("{stem}.{other}"))))
    }

    /// With a tileset's own versions of cliffs, water and splats laid over the common ones. A classic install
    /// keeps them in an archive named for the tileset's letter, and Reforged in a folder.
    pub fn in_tileset(&self, letter: char) -> Files {
        let archive = |layer: &Layer| {
            let member =
                Some(layer.member(&format!("{letter}.mpq"))).filter(|it| layer.package.contains(it))?;
            Some(Layer { package: layer.package.inner(&member).ok()?, folder: String::new() })
        };
        let first = self.depth(&format!("{letter}.mpq"));
        let mut files = Files::default();
        for (depth, layer) in self.layers.iter().enumerate() {
            if Some(depth) == first {
                files.layers.extend(self.layers[depth..].iter().filter_map(archive));
            }
            files.push(&layer.package, &format!(r"{}_tilesets\{letter}.w3mod\", layer.folder));
            files.layers.push(layer.clone());
        }
        files
    }

    /// Puts a package, or one folder of it, under those that are here.
    pub(crate) fn push(&mut self, package: &Package, folder: &str) {
        self.layers.push(Layer { package: package.clone(), folder: folder.into() });
    }

    pub(crate) fn append(&mut self, under: Files) {
        self.layers.extend(under.layers);
    }

    /// The package that has a path, and its name there.
    pub(crate) fn find(&self, path: &str) -> Option<(&Package, String)> {
        let layer = &self.layers[self.depth(path)?];
        Some((&layer.package, layer.member(path)))
    }

    /// Those of the paths that exist: the uppermost layer's first, and otherwise in the order given.
    pub(crate) fn topmost_first<P: AsRef<str>>(&self, paths: impl IntoIterator<Item = P>) -> Vec<P> {
        let mut found: Vec<_> =
            paths.into_iter().filter_map(|path| Some((self.depth(path.as_ref())?, path))).collect();
        found.sort_by_key(|&(depth, _)| depth);
        found.into_iter().map(|(_, path)| path).collect()
    }

    /// How many layers lie over the one that has a path.
    fn depth(&self, path: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.package.contains(&layer.member(path)))
    }

    /// Parses a file, unless it is absent or empty.
    pub(crate) fn parse<T>(
        &self,
        path: &str,
        parse: impl FnOnce(&str, &[u8]) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.find(path).map_or(Ok(None), |(package, member)| package.parse(&member, parse))
    }
}

impl From<&Package> for Files {
    fn from(package: &Package) -> Files {
        let mut files = Files::default();
        files.push(package, "");
        files
    }
}

impl Layer {
    fn member(&self, path: &str) -> String {
        // Sound tables end their folders with a backslash or not, and scripts double theirs.
        let parts: Vec<_> = path.split(['\\', '/']).filter(|part| !matches!(*part, "" | ".")).collect();
        self.folder.clone() + &parts.join("\\")
    }
}
