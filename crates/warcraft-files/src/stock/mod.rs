//! The stock object tables of an install, or those that an optimised map brings in their place.

mod fields;
pub(crate) mod paths;
mod profile;

use crate::edition::DataSet;
use crate::salvage::Salvage;
use crate::{Id, ObjectKind, Slk};
use fields::Field;
use profile::Profile;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The tables have columns for at most four levels of an ability, and ten variations of a doodad.
const MOST_LEVELS: i32 = 10;

/// One kind of type, as it is before a map changes it.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Stock {
    /// A map's own before an install's.
    tables: Vec<Table>,
    profile: Arc<Profile>,
    fields: BTreeMap<Id, Field>,
}

#[derive(Debug, PartialEq)]
struct Table {
    slk: Slk,
    rows: BTreeMap<Id, usize>,
}

/// What is kept for a field.
pub(crate) enum Cell<'a> {
    /// Empty for a dash or an underscore, which is how the tables say "none".
    Written(&'a str),
    /// The type has a row and the field a column, with nothing where they meet. Optimisers drop zeros.
    Omitted,
}

impl Stock {
    pub fn read<const N: usize>(files: &mut Salvage, set: DataSet, kinds: [ObjectKind; N]) -> [Stock; N] {
        let mut profile = Profile::default();
        for path in paths::EDITOR_STRINGS {
            profile.add_editor_strings(&files.bytes(path).unwrap_or_default());
        }
        for path in files.files.topmost_first(paths::profiles()) {
            profile.add(&files.bytes(&path).unwrap_or_default(), &["sd", &set.name(',')]);
        }
        let profile = Arc::new(profile);
        kinds.map(|kind| {
            let paths = files.files.topmost_first(paths::tables(kind));
            let tables = paths.into_iter().filter_map(|path| files.parse(path, Slk::parse));
            let tables = tables.map(|slk| Table::new(slk, kind)).collect();
            let metadata = paths::metadata(kind).and_then(|path| files.parse(path, Slk::parse));
            Stock { tables, profile: profile.clone(), fields: fields::all(kind, metadata.as_ref()) }
        })
    }

    /// Some more than once.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.tables.iter().flat_map(|table| table.rows.keys().copied())
    }

    pub fn contains(&self, object: Id) -> bool {
        self.tables.iter().any(|table| table.rows.contains_key(&object))
    }

    /// Patches move columns between the tables, and from there to the text files, so all are searched.
    /// A level past the last that has a column is like that one.
    pub fn cell(&self, object: Id, field: Id, level: i32) -> Option<Cell<'_>> {
        if self.tables.is_empty() && self.profile.is_empty() {
            return None;
        }
        let field = self.fields.get(&field)?;
        let columns: Vec<_> = if field.levelled {
            let levels = (1..=level.clamp(1, MOST_LEVELS)).rev();
            levels
                .flat_map(|level| [format!("{}{level}", field.column), format!("{}{level:02}", field.column)])
                .collect()
        } else {
            vec![field.column.clone()]
        };
        let column =
            columns.iter().find(|name| self.tables.iter().any(|table| table.slk.column(name).is_some()));
        let cells = || self.tables.iter().filter_map(|table| table.cell(object, column?));
        let entry = |key: &str| self.profile.entry(object, key, |other| self.contains(other));
        let item = if field.levelled { Some(level.max(1) as usize - 1) } else { field.item };
        let listed =
            || entry(&field.column).map(|entry| item.map_or(&*entry.whole, |index| entry.item(index)));
        let numbered = || columns.iter().find_map(|key| entry(key)).map(|entry| &*entry.whole);
        match cells().flatten().next().or_else(listed).or_else(numbered) {
            Some(text) if matches!(text.trim(), "-" | "_") => Some(Cell::Written("")),
            Some(text) => self.resolve(text).map(Cell::Written),
            None => cells().next().map(|_| Cell::Omitted),
        }
    }

    /// What a `WESTRING_` key stands for, if that is known; any other text itself.
    pub fn resolve<'a>(&'a self, text: &'a str) -> Option<&'a str> {
        self.profile.resolve(text)
    }
}

impl Table {
    fn new(mut slk: Slk, kind: ObjectKind) -> Table {
        if let Some(column) = slk.column("name").filter(|_| kind == ObjectKind::Unit) {
            slk.columns[column] = fields::SCRIPT_NAME.into();
        }
        let rows = slk.keys().filter_map(|(key, row)| Some((Id::parse(key)?, row))).collect();
        Table { slk, rows }
    }

    /// Nothing if there is no such row or column.
    fn cell(&self, object: Id, column: &str) -> Option<Option<&str>> {
        let row = &self.slk.rows[*self.rows.get(&object)?];
        Some(row.get(&self.slk.column(column)?).map(String::as_str))
    }
}

impl<'a> Cell<'a> {
    pub fn number(self) -> Option<f64> {
        match self {
            Cell::Written("") | Cell::Omitted => Some(0.0),
            Cell::Written(text) => crate::slk::number(text),
        }
    }

    pub fn text(self) -> Option<&'a str> {
        if let Cell::Written(text) = self { Some(text) } else { None }
    }
}

#[cfg(test)]
mod tests;
