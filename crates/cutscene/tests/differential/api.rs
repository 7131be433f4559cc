//! The table of the game's names and signatures, which lies beside the corpus.

use std::sync::LazyLock;

pub struct Entry {
    pub library: bool,
    /// `type`, `constant`, `variable`, `array`, `native` or `function`.
    pub kind: String,
    pub name: String,
    /// A function's is what it returns.
    pub of_type: String,
    /// Types and names.
    pub parameters: Vec<(String, String)>,
    /// Whether it is a variable with no first value, which ends the thread that reads it.
    pub unset: bool,
    /// Whether ten maps use it, or three in their cinematics.
    pub common: bool,
}

pub static API: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let path = crate::common::outside::corpus("../facts/warcraft-api.tsv");
    std::fs::read_to_string(path).unwrap().lines().skip(1).map(entry).collect()
});

fn entry(line: &str) -> Entry {
    let cells: Vec<_> = line.split('\t').collect();
    let count = |column: usize| cells.get(column).and_then(|cell| cell.parse().ok()).unwrap_or(0);
    let parameters = cells[4].split(',').filter_map(|parameter| parameter.trim().split_once(' '));
    Entry {
        library: cells[0] == "library",
        kind: cells[1].into(),
        name: cells[2].into(),
        of_type: cells[3].into(),
        parameters: parameters.map(|(of_type, name)| (of_type.into(), name.into())).collect(),
        unset: cells[1] == "variable" && cells[4].is_empty(),
        common: count(5) >= 10 || count(6) >= 3,
    }
}

pub fn of_kind(kind: &str) -> impl Iterator<Item = &'static Entry> {
    API.iter().filter(move |entry| entry.kind == kind)
}
