//! The pictures of tiles, cliffs and splats, by the game's tables or else by their stock names.

use super::MapAssets;
use super::stock_tiles;
use scene::{Assets, Cliff, Image, Stain, Tileset};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use warcraft_files::{Id, Map, Slk};

/// A corner has six bits for its tile and four for its cliff, and a file may list more.
const MOST_TILES: usize = 64;
const MOST_CLIFFS: usize = 15;

/// What a map's terrain is made of.
pub(crate) struct TerrainArt {
    pub tileset: char,
    tiles: Vec<Id>,
    cliffs: Vec<Id>,
    stains: OnceLock<BTreeMap<String, Stain>>,
}

impl TerrainArt {
    pub fn new(map: &Map) -> TerrainArt {
        let (tileset, cliffs) =
            map.terrain.as_ref().map_or(('L', &[][..]), |it| (it.tileset, &it.cliff_tiles));
        let cliffs = cliffs.iter().copied().take(MOST_CLIFFS).collect();
        TerrainArt { tileset, tiles: TerrainArt::tiles(map).to_vec(), cliffs, stains: OnceLock::new() }
    }

    /// The kinds of tile, in the order of the tileset's sheets. Blight comes after them.
    pub fn tiles(map: &Map) -> &[Id] {
        const GRASS: &[Id] = &[Id::new(b"Lgrs")];
        map.terrain.as_ref().map_or(GRASS, |it| &it.ground_tiles[..it.ground_tiles.len().min(MOST_TILES)])
    }
}

impl MapAssets {
    pub(super) fn read_tileset(&self) -> Tileset {
        let TerrainArt { tileset, tiles, cliffs, .. } = &self.terrain;
        let (tile_table, cliff_table) =
            (self.table(r"TerrainArt\Terrain.slk"), self.table(r"TerrainArt\CliffTypes.slk"));
        let sheet = |&tile: &Id| {
            let listed = row_of(&tile_table, tile).and_then(|row| path_in(&tile_table, row, "dir", "file"));
            self.image(&listed.or_else(|| stock_tiles::sheet(tile))?)
        };
        let blight = stock_tiles::blight(*tileset).and_then(|path| self.image(&path));
        let cliff = |(index, &cliff): (usize, &Id)| {
            let row = row_of(&cliff_table, cliff);
            let listed = row.and_then(|row| path_in(&cliff_table, row, "texDir", "texFile"));
            let path = listed.unwrap_or_else(|| format!(r"ReplaceableTextures\Cliff\Cliff{}", index % 2));
            let ground = row.and_then(|row| cliff_table.cell(row, "groundTile"));
            let ground =
                ground.and_then(|name| tiles.iter().position(|tile| tile.bytes() == name.as_bytes()));
            Cliff { face: self.cliff_face(cliff, &path), ground: ground.map(|kind| kind as u8) }
        };
        Tileset {
            sheets: tiles.iter().map(sheet).chain([blight]).collect(),
            cliffs: cliffs.iter().enumerate().map(cliff).collect(),
        }
    }

    /// Tilesets share the names of their cliffs' files, and a copy for one of them has its letter in front.
    fn cliff_face(&self, cliff: Id, path: &str) -> Option<Arc<Image>> {
        let (folder, file) = path.rsplit_once('\\').unwrap_or(("", path));
        let letter = char::from(cliff.bytes()[1]);
        let lettered = || self.image(&format!(r"{folder}\{letter}_{file}"));
        if letter == self.terrain.tileset {
            self.image(path).or_else(lettered)
        } else {
            lettered().or_else(|| self.image(path))
        }
    }

    pub(super) fn read_stain(&self, kind: &str) -> Option<Stain> {
        let stains = self.terrain.stains.get_or_init(|| {
            let table = self.table(r"Splats\UberSplatData.slk");
            let stain = |row| {
                // The scale is from the middle to an edge.
                let side = table.cell(row, "Scale")?.trim().parse::<f32>().ok()? * 2.0;
                let side = Some(side).filter(|side| side.is_finite())?;
                let stain = Stain { image: path_in(&table, row, "Dir", "file")?, side };
                Some((table.cell(row, "Name")?.to_uppercase(), stain))
            };
            (0..table.rows.len()).filter_map(stain).collect()
        });
        stains.get(&kind.to_uppercase()).cloned()
    }

    /// Empty if it is absent or damaged.
    fn table(&self, path: &str) -> Slk {
        let table = self.files.read(path).and_then(|bytes| bytes.map(|it| Slk::parse(path, &it)).transpose());
        self.usable(table).unwrap_or(Slk { columns: Vec::new(), rows: Vec::new() })
    }
}

/// The ids are in the first column.
fn row_of(table: &Slk, id: Id) -> Option<usize> {
    table.rows.iter().position(|row| row.get(&0).is_some_and(|cell| cell.as_bytes() == id.bytes()))
}

fn path_in(table: &Slk, row: usize, folder: &str, file: &str) -> Option<String> {
    Some(format!(r"{}\{}", table.cell(row, folder)?, table.cell(row, file)?))
}
