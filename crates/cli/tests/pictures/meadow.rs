//! An unpacked map whose imports replace stock tiles: earth, a field of grass, a rock that has no picture, and a mesa.

use cutscene::{Options, Scene};
use tempfile::TempDir;

const CORNERS: i32 = 33;
pub const CLEAR: [u8; 4] = [0; 4];

/// `files` are added to the map, or take the place of its own.
pub fn open(script: &str, files: &[(&str, Vec<u8>)]) -> (TempDir, Box<dyn Scene>) {
    let folder = tempfile::tempdir().unwrap();
    let splats = "ID;P\nC;Y1;X1;K\"Name\"\nC;X2;K\"Dir\"\nC;X3;K\"file\"\nC;X4;K\"Scale\"\n\
        C;Y2;X1;K\"BURN\"\nC;X2;K\"Art\"\nC;X3;K\"Ring\"\nC;X4;K110\nE";
    let own = [
        ("war3map.j", script.into()),
        ("war3map.w3e", terrain()),
        ("TerrainArt/LordaeronSummer/Lords_Dirt.tga", sheet(4, bricks)),
        ("TerrainArt/LordaeronSummer/lords_grass.tga", sheet(8, grass)),
        ("ReplaceableTextures/Cliff/Cliff0.tga", tga(64, 64, strata)),
        ("Splats/UberSplatData.slk", splats.into()),
        ("Art/Ring.tga", tga(64, 64, ring)),
    ];
    for (name, bytes) in own.iter().chain(files) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let scene = cutscene::open(folder.path(), &Options::default()).unwrap();
    (folder, scene)
}

fn terrain() -> Vec<u8> {
    let ints = |values: &[i32]| values.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>();
    let tiles = [&ints(&[0, 3])[..], b"LdrtLgrsLrok", &ints(&[1]), b"CLdi"].concat();
    let origin = (-2048f32).to_le_bytes();
    let mut bytes =
        [&b"W3E!"[..], &ints(&[11]), b"L", &tiles, &ints(&[CORNERS; 2]), &origin, &origin].concat();
    for index in 0..CORNERS * CORNERS {
        let (x, y) = (index % CORNERS - 16, index / CORNERS - 16);
        let within = |east: i32, north: i32, reach: i32| (x - east).pow(2) + (y - north).pow(2) <= reach;
        let tile = if within(2, -2, 2) { 2 } else { u8::from(within(-3, 0, 9) || within(4, 4, 2)) };
        let layer = 2 + u8::from(within(4, 4, 10));
        bytes.extend([0, 0x20, 0, 0x20, tile, (x * 7 + y * 3).rem_euclid(16) as u8, layer]);
    }
    bytes
}

/// `pixel` is given shares of the width and height, from the top left.
pub fn tga(width: u16, height: u16, pixel: impl Fn(f32, f32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes =
        [&[0, 0, 2][..], &[0; 9], &width.to_le_bytes(), &height.to_le_bytes(), &[32, 0x28]].concat();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let share = |at: u16, side: u16| (f32::from(at) + 0.5) / f32::from(side);
        let [red, green, blue, opacity] = pixel(share(x, width), share(y, height));
        bytes.extend([blue, green, red, opacity]);
    }
    bytes
}

/// In the game's layout, with a quarter of a disc at each corner that a cell covers.
pub fn sheet(columns: u16, pattern: fn(f32, f32, u16) -> [u8; 4]) -> Vec<u8> {
    tga(columns * 32, 128, |x, y| {
        let (x, y) = (x * f32::from(columns), y * 4.0);
        let (cell, [east, south]) = (y as u16 * 4 + x as u16 % 4, [x, y].map(f32::fract));
        let corners = [(1, 1.0, 1.0), (2, 0.0, 1.0), (4, 1.0, 0.0), (8, 0.0, 0.0)];
        let covered = corners.iter().any(|(bit, x, y)| cell & bit != 0 && (east - x).hypot(south - y) < 0.72);
        if covered || cell == 0 || x >= 4.0 { pattern(east, south, cell) } else { CLEAR }
    })
}

fn bricks(east: f32, south: f32, _: u16) -> [u8; 4] {
    let shifted = east * 2.0 + (south * 4.0).floor() / 2.0;
    if shifted.fract() < 0.07 || (south * 4.0).fract() < 0.13 {
        [110, 85, 60, 255]
    } else {
        [170, 130, 90, 255]
    }
}

fn grass(east: f32, south: f32, cell: u16) -> [u8; 4] {
    let flower = cell.is_multiple_of(3) && (east - 0.5).hypot(south - 0.5) < 0.1;
    if flower { [240, 230, 120, 255] } else { [60, 130 + (east * 4.0) as u8 % 2 * 20, 50, 255] }
}

fn strata(_: f32, down: f32) -> [u8; 4] {
    if (down * 12.0).fract() < 0.5 { [150, 80, 70, 255] } else { [200, 170, 150, 255] }
}

/// White, with a notch to the north.
fn ring(x: f32, y: f32) -> [u8; 4] {
    let notch = y < 0.5 && (x - 0.5).abs() < 0.08;
    if (0.3..0.46).contains(&(x - 0.5).hypot(y - 0.5)) && !notch { [255; 4] } else { CLEAR }
}
