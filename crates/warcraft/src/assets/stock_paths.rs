//! Which paths only an install answers.

/// The folders of the game's own files.
const STOCK: [&str; 12] = [
    "abilities",
    "buildings",
    "doodads",
    "environment",
    "objects",
    "replaceabletextures",
    "sharedmodels",
    "sound",
    "terrainart",
    "textures",
    "ui",
    "units",
];

pub fn is_stock(path: &str) -> bool {
    path.split_once(['\\', '/']).is_some_and(|(top, _)| STOCK.iter().any(|it| it.eq_ignore_ascii_case(top)))
}
