//! What a game's file lists and definition files say.

use super::tally;
use crate::files::Files;
use gta_files::ide::{Definition, Definitions, FileList};
use std::collections::{BTreeMap, BTreeSet};

const COMMON_LIST: &str = "default.dat";
const MAP_LISTS: [&str; 3] = ["gta3.dat", "gta_vc.dat", "gta.dat"];

#[derive(Default)]
pub(super) struct Catalogue {
    definitions: BTreeMap<i32, Definition>,
    ids: BTreeMap<String, i32>,
    txd_parents: BTreeMap<String, String>,
    /// Dictionaries that any model may draw on, without their extension.
    pub shared_txds: Vec<String>,
    /// The placement files that the game loads, if it has a list of them.
    pub listed_placements: Option<BTreeSet<String>>,
    pub problems: Vec<String>,
}

impl Catalogue {
    pub fn read(files: &Files) -> Catalogue {
        let mut catalogue = Catalogue { shared_txds: vec!["generic".into()], ..Catalogue::default() };
        let common = catalogue.read_list(files, COMMON_LIST);
        let map = MAP_LISTS.iter().find_map(|name| catalogue.read_list(files, name));
        let lists = || common.iter().chain(&map);
        let dictionaries = bare_names(lists().flat_map(|list| &list.dictionaries));
        catalogue.shared_txds.extend(dictionaries.filter_map(|name| Some(name.strip_suffix(".txd")?.into())));

        let mut definition_files: Vec<&str> =
            bare_names(lists().flat_map(|list| &list.definitions)).collect();
        if map.is_some() {
            // The lists also name zone files as placements.
            let placements = bare_names(lists().flat_map(|list| &list.placements));
            catalogue.listed_placements =
                Some(placements.filter(|name| name.ends_with(".ipl")).map(String::from).collect());
        } else {
            definition_files = files.names().filter(|name| name.ends_with(".ide")).collect();
            definition_files.sort_unstable();
        }
        let mut absent = Vec::new();
        for name in definition_files {
            match files.parse(name, Definitions::parse) {
                Ok(Some(definitions)) => catalogue.add(definitions),
                Ok(None) => absent.push(name.to_owned()),
                Err(error) => catalogue.problems.push(error.to_string()),
            }
        }
        if !absent.is_empty() {
            catalogue.problems.push(format!("listed definition files are missing: {}", tally(absent.iter())));
        }
        catalogue
    }

    pub fn by_id(&self, id: i32) -> Option<&Definition> {
        self.definitions.get(&id)
    }

    pub fn by_name(&self, name: &str) -> Option<&Definition> {
        self.by_id(*self.ids.get(name)?).filter(|definition| definition.name == name)
    }

    /// A dictionary, then its parent, and so on.
    pub fn txd_ancestry<'a>(&'a self, txd: &'a str) -> impl Iterator<Item = &'a str> {
        let ancestry = std::iter::successors(Some(txd), |txd| self.txd_parents.get(*txd).map(String::as_str));
        let mut seen = BTreeSet::new();
        ancestry.take_while(move |txd| seen.insert(*txd))
    }

    fn read_list(&mut self, files: &Files, name: &str) -> Option<FileList> {
        let list = files.parse(name, FileList::parse).map_err(|error| self.problems.push(error.to_string()));
        list.ok()?.inspect(|list| self.problems.extend_from_slice(&list.problems))
    }

    fn add(&mut self, definitions: Definitions) {
        for definition in definitions.models {
            self.ids.insert(definition.name.clone(), definition.id);
            self.definitions.insert(definition.id, definition);
        }
        self.txd_parents.extend(definitions.txd_parents);
        self.problems.extend(definitions.problems);
    }
}

fn bare_names<'a>(paths: impl Iterator<Item = &'a String>) -> impl Iterator<Item = &'a str> {
    paths.filter_map(|path| path.rsplit('/').next())
}
