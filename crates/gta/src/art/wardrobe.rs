//! Loads each of a game's models once, with its textures.

use super::cache::Cache;
use super::catalogue::Catalogue;
use super::textures::Textures;
use super::{Body, parts, tally};
use crate::files::Files;
use gta_files::dff::Clump;
use gta_files::ide::Kind;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

/// The models in a game's files.
pub struct Wardrobe {
    pub(super) files: Arc<Files>,
    catalogue: OnceLock<Catalogue>,
    textures: Textures,
    bodies: Cache<Loaded>,
}

/// A model, and what was wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    /// Absent if its file is missing or damaged.
    pub body: Option<Arc<Body>>,
    /// Sentences about damaged files. A model that is simply absent has none.
    pub problems: Vec<String>,
    /// The textures that were not found, in words.
    pub missing_textures: Option<String>,
}

impl Wardrobe {
    /// Reads nothing until it is asked for something.
    pub fn new(files: Arc<Files>) -> Wardrobe {
        Wardrobe { files, catalogue: OnceLock::new(), textures: Textures::new(), bodies: Cache::new() }
    }

    /// The model in `<name>.dff`.
    pub fn body(&self, name: &str) -> Loaded {
        let name = name.to_ascii_lowercase();
        self.bodies.get(&name, || match self.files.parse(&format!("{name}.dff"), Clump::parse) {
            Ok(Some(clump)) => self.dress(&name, &clump),
            Ok(None) => Loaded::default(),
            Err(error) => Loaded { problems: vec![error.to_string()], ..Loaded::default() },
        })
    }

    /// The lower-case name that the definition files give a model id.
    pub fn model_name(&self, id: i32) -> Option<String> {
        self.catalogue().by_id(id).map(|definition| definition.name.clone())
    }

    /// Whether a definition file has this lower-case name.
    pub fn is_defined(&self, name: &str) -> bool {
        self.catalogue().by_name(name).is_some()
    }

    /// Whether the game's list of definition files, and all that it names, could be read.
    pub fn has_all_definitions(&self) -> bool {
        self.catalogue().listed_placements.is_some() && self.catalogue().problems.is_empty()
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| Catalogue::read(&self.files))
    }

    fn dress(&self, name: &str, clump: &Clump) -> Loaded {
        let catalogue = self.catalogue();
        let definition = catalogue.by_name(name);
        let kind = definition.map(|definition| definition.kind);
        let kind = if parts::has_wheel_dummies(clump) { Some(Kind::Vehicle) } else { kind };
        let own_txd = definition.map_or(name, |definition| &definition.txd);
        let txds: Vec<&str> = (catalogue.txd_ancestry(own_txd))
            .chain((kind == Some(Kind::Vehicle)).then_some("vehicle"))
            .chain(catalogue.shared_txds.iter().map(String::as_str))
            .collect();

        let (mut problems, mut missing) = (BTreeSet::new(), BTreeSet::new());
        let body = Body::new(name, clump, kind, &mut |texture| {
            let image = txds.iter().find_map(|txd| {
                let found = self.textures.find(&self.files, txd, texture);
                found.map_err(|error| problems.insert(error.to_string())).ok()?
            });
            if image.is_none() {
                missing.insert(texture.to_ascii_lowercase());
            }
            image
        });
        let mut problems = Vec::from_iter(problems);
        let missing_textures = (!missing.is_empty())
            .then(|| format!("{name}.dff's textures in {own_txd}.txd: {}", tally(missing.iter())));
        let body = body.map_err(|error| problems.push(error.to_string())).ok();
        Loaded { body: body.map(Arc::new), problems, missing_textures }
    }
}
