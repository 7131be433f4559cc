//! The colours of ground and cliffs. A tile's id is its tileset's letter and a three-letter kind.

use scene::Rgb;
use warcraft_files::{Id, ObjectData};

pub const fn hex(color: u32) -> Rgb {
    let [_, red, green, blue] = color.to_be_bytes();
    [red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0]
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

pub fn shade(color: Rgb, brightness: f32) -> Rgb {
    color.map(|channel| (channel * brightness).min(1.0))
}

/// A type's tint, from its fields for red, green and blue.
pub fn tint(types: &ObjectData, kind: Id, fields: [Id; 3]) -> Rgb {
    fields.map(|field| types.real(kind, field).map_or(1.0, |value| (value / 255.0).clamp(0.0, 1.0)))
}

pub const BLIGHT: Rgb = hex(0x4A4252);
pub const SNOW: Rgb = hex(0xDDE4EA);
pub const ICE: Rgb = hex(0x9CC2D4);
const SAND: Rgb = hex(0xCDB88A);
const LAVA: Rgb = hex(0xD9622B);
const BRICK: Rgb = hex(0x96695A);

/// The four colours that a tileset's tiles and scenery are mixed from.
pub struct Tileset {
    pub soil: Rgb,
    pub grass: Rgb,
    pub rock: Rgb,
    pub paving: Rgb,
}

/// An unknown letter is Lordaeron Summer.
pub fn tileset(letter: u8) -> Tileset {
    let [soil, grass, rock, paving] = match letter {
        b'A' => [0x6B5F48, 0x456F4C, 0x6F7873, 0x8A9088], // Ashenvale
        b'B' => [0xAD8558, 0x9A9150, 0x9C7657, 0xB09B7A], // Barrens
        b'C' => [0x5C5246, 0x4F6647, 0x5F6462, 0x777C74], // Felwood
        b'D' => [0x64514A, 0x5B6548, 0x625A5A, 0x7D706A], // Dungeon
        b'F' | b'Q' => [0x8A6E4C, 0x8C8545, 0x847C70, 0x9C9384], // Lordaeron Fall, Village Fall
        b'G' => [0x555552, 0x4A6458, 0x596068, 0x70787E], // Underground
        b'I' => [0x5C6672, 0x5F7A78, 0x66778A, 0x5A6A7C], // Icecrown
        b'J' => [0x756650, 0x6B7549, 0x75726E, 0x8E8A86], // Dalaran Ruins
        b'K' => [0x6A473E, 0x62603F, 0x564A4A, 0x665858], // Black Citadel
        b'N' => [0x6C665E, 0x5C7564, 0x737A80, 0x8C9298], // Northrend
        b'O' => [0x9C5F42, 0x7E7644, 0x7C5446, 0x8F7062], // Outland
        b'W' => [0x776B5C, 0x6A8068, 0x80848A, 0x989CA0], // Lordaeron Winter
        b'X' | b'Y' => [0x857256, 0x5F854A, 0x85827C, 0xA39E94], // Dalaran, Cityscape
        b'Z' => [0x8E7D58, 0x558248, 0x7A8070, 0x9A9C84], // Sunken Ruins
        _ => [0x8A7250, 0x628646, 0x827E74, 0x9E978A],
    }
    .map(hex);
    Tileset { soil, grass, rock, paving }
}

pub fn ground(tile: Id) -> Rgb {
    let [letter, kind @ ..] = tile.bytes();
    let Tileset { soil, grass, rock, paving } = tileset(letter);
    match (letter, &kind) {
        // The ground that goes with a cliff, as in `cLc1`.
        (b'c', [letter, ..]) => tileset(*letter).soil,
        // These tilesets give a common kind another meaning: grey stones, and ice for lava.
        (b'D' | b'G', b"grs") => shade(rock, 1.15),
        (b'G', b"lav") => ICE,
        (b'G', b"lvc") => mix(rock, ICE, 0.5),
        (b'B', b"drr") => mix(soil, rock, 0.6),
        (_, b"dro" | b"drd" | b"drh" | b"drr" | b"dtr") => shade(soil, 0.87),
        (_, b"drg") => mix(soil, grass, 0.5),
        (_, b"grs" | b"gsb" | b"grr") => grass,
        (_, b"grd" | b"grt" | b"hdg") => shade(grass, 0.82),
        (_, b"vin") => shade(grass, 0.72),
        (_, b"lvd" | b"lvg") => shade(mix(grass, soil, 0.3), 0.85),
        (_, b"crp") => mix(soil, hex(0xA89A4C), 0.55),
        (_, b"pos") => hex(0x6F8F45),
        (_, b"rok" | b"rck" | b"flr") => rock,
        (_, b"dkr") => shade(rock, 0.65),
        (_, b"fst" | b"fsl") => mix(rock, paving, 0.5),
        (_, b"cbp" | b"stp" | b"bks" | b"smb") => mix(paving, soil, 0.3),
        (_, b"sqd" | b"gsq" | b"sqt" | b"bkl" | b"lgb" | b"tbk") => paving,
        (_, b"rtl" | b"til" | b"rbk") => shade(paving, 1.1),
        (_, b"brk" | b"btl") => mix(BRICK, paving, 0.4),
        (_, b"rds") => mix(BRICK, soil, 0.3),
        (_, b"blm" | b"bkb" | b"bsq" | b"dkt") => shade(paving, 0.55),
        (_, b"wmb") => hex(0xCBC8C0),
        (_, b"san" | b"dsr") => SAND,
        (_, b"dsd") => mix(SAND, soil, 0.55),
        (_, b"snw") => SNOW,
        (_, b"sng") => mix(SNOW, grass, 0.35),
        (_, b"snr") => mix(SNOW, rock, 0.4),
        (_, b"ice") => ICE,
        (_, b"dki") => shade(ICE, 0.62),
        (_, b"lav") => LAVA,
        (_, b"lvc") => mix(shade(rock, 0.7), LAVA, 0.35),
        (_, b"aby") => hex(0x1A161C),
        _ => soil,
    }
}

/// A cliff's id is `C`, its tileset's letter and a two-letter kind.
pub fn cliff(tile: Id) -> Rgb {
    let [_, letter, kind @ ..] = tile.bytes();
    let Tileset { soil, rock, paving, .. } = tileset(letter);
    match &kind {
        b"sq" | b"lb" | b"dt" | b"rb" => shade(paving, 0.85),
        b"sn" => mix(rock, ICE, 0.35),
        _ => shade(mix(rock, soil, 0.35), 0.88),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brightness(tile: &[u8; 4]) -> f32 {
        ground(Id::new(tile)).iter().sum::<f32>() / 3.0
    }

    #[test]
    fn tiles_read_as_what_they_are() {
        for tile in [b"Lgrs", b"Agrd", b"Zgrs", b"Ygsb", b"Vgrt", b"Ngrs"] {
            let [red, green, blue] = ground(Id::new(tile));
            assert!(green > red && green > blue, "{}", Id::new(tile));
        }
        for tile in [b"Ldrt", b"Bdsr", b"Dlav", b"Ybtl", b"Dgrs"] {
            let [red, green, blue] = ground(Id::new(tile));
            assert!(red > green && green >= blue, "{}", Id::new(tile));
        }
        assert!([b"Oaby", b"Yblm", b"Ldrt", b"Zsan", b"Wsnw"].map(brightness).is_sorted());
    }

    #[test]
    fn an_unknown_tile_is_its_tilesets_soil() {
        assert_eq!([b"Bxyz", b"cBc1"].map(|tile| ground(Id::new(tile))), [ground(Id::new(b"Bdrt")); 2]);
    }
}
