//! The files of the stock tiles, so that a map's imports can replace them with no install at hand.

use warcraft_files::Id;

const ASHENVALE: &str = "drt:Dirt drd:DirtRough grs:Grass rck:Rock grd:GrassLumpy vin:Vines drg:DirtGrass \
    lvd:Leaves";
const BARRENS: &str = "drt:Dirt drh:DirtRough drr:Pebbles drg:DirtGrass dsr:Desert dsd:DesertDark flr:Rock \
    grr:Grass";
const BLACK_CITADEL: &str = "drt:Dirt fsl:DirtLight dtr:RoughDirt fst:FlatStones smb:SmallBricks lgb:LargeBricks \
    sqt:SquareTiles dkt:DarkTiles";
const CAVE: &str = "drt:Dirt brk:Brick rds:RedStones lvc:LavaCracks lav:Lava dkr:DarkRocks grs:GreyStones \
    sqd:SquareTiles";
const CITY: &str = "drt:Dirt dtr:DirtRough blm:BlackMarble btl:BrickTiles sqd:SquareTiles rtl:RoundTiles \
    gsb:Grass hdg:GrassTrim wmb:WhiteMarble";
const FELWOOD: &str = "drt:Dirt drd:DirtRough pos:Poison rck:Rock vin:Vines grs:Grass lvg:Leaves";
const ICECROWN: &str = "drt:Dirt dtr:DirtRough dki:DarkIce bkb:BlackBricks rbk:RuneBricks tbk:TiledBricks \
    ice:Ice bsq:BlackSquares snw:Snow";
const LORDAERON: &str = "drt:Dirt dro:DirtRough drg:DirtGrass rok:Rock grs:Grass grd:GrassDark sng:SnowGrass \
    snw:Snow";
const NORTHREND: &str = "drt:Dirt drd:DirtDark rck:Rock grs:Grass ice:Ice snw:Snow snr:SnowRock";
const OUTLAND: &str = "drt:Dirt dtr:DirtLight smb:RoughDirt fst:DirtCracks lgb:FlatStones rok:Rock \
    fsl:FlatStonesLight aby:Abyss";
const RUINS: &str = "drt:Dirt dtr:DirtRough drg:DirtGrass bks:SmallBricks san:Sand bkl:LargeBricks \
    til:RoundTiles grs:Grass vin:GrassDark";
const VILLAGE: &str = "drt:Dirt drr:DirtRough crp:Crops cbp:CobblePath stp:StonePath grs:GrassShort \
    rck:Rocks grt:GrassThick";

/// A tileset's folder, the start of its files' names, and the rest of each after its tile's three letters.
fn tileset(letter: u8) -> Option<(&'static str, &'static str, &'static str)> {
    Some(match letter {
        b'A' => ("Ashenvale", "Ashen_", ASHENVALE),
        b'B' => ("Barrens", "Barrens_", BARRENS),
        b'C' => ("Felwood", "Felwood_", FELWOOD),
        b'D' => ("Dungeon", "Cave_", CAVE),
        b'F' => ("LordaeronFall", "Lordf_", LORDAERON),
        b'G' => ("Dungeon2", "G", CAVE),
        b'I' => ("Icecrown", "Ice_", ICECROWN),
        b'J' => ("DalaranRuins", "DRuins_", CITY),
        b'K' => ("BlackCitadel", "Citadel_", BLACK_CITADEL),
        b'L' => ("LordaeronSummer", "Lords_", LORDAERON),
        b'N' => ("Northrend", "North_", NORTHREND),
        b'O' => ("Outland", "Outland_", OUTLAND),
        b'Q' => ("VillageFall", "VillageFall_", VILLAGE),
        b'V' => ("Village", "Village_", VILLAGE),
        b'W' => ("LordaeronWinter", "Lordw_", LORDAERON),
        b'X' => ("Dalaran", "Dalaran_", CITY),
        b'Y' => ("Cityscape", "City_", CITY),
        b'Z' => ("Ruins", "Ruins_", RUINS),
        _ => return None,
    })
}

/// With no extension.
pub fn sheet(tile: Id) -> Option<String> {
    let [letter, kind @ ..] = tile.bytes();
    let (folder, start, names) = tileset(letter)?;
    let name = match (letter, &kind) {
        // The game's own spelling.
        (b'G', b"dkr") => "DrakRocks",
        _ => names.split(' ').filter_map(|it| it.split_once(':')).find(|it| it.0.as_bytes() == kind)?.1,
    };
    Some(format!(r"TerrainArt\{folder}\{start}{name}"))
}

pub fn blight(letter: char) -> Option<String> {
    let letter = if matches!(letter, 'X' | 'Y') { 'V' } else { letter };
    let (_, start, _) = tileset(letter.try_into().ok()?)?;
    Some(format!(r"TerrainArt\Blight\{}_Blight", start.trim_end_matches('_')))
}
