//! Sheets side by side in one texture. Its layout is mirrored in tiles.wgsl.

use crate::Size;
use crate::numbers::{byte, ease};
use crate::texels::Texels;
use glam::{Vec2, vec2};
use scene::Image;

/// Cells across the room of one sheet, and down it.
pub const COLUMNS: u16 = 8;
pub const ROWS: u16 = 4;
const SHEETS_ACROSS: usize = 4;
/// In texels.
const LARGEST_CELL: usize = 128;
const SMALLEST_CELL: usize = 16;

/// The stand-in sheet comes first: white, to be dyed with the corners' colours.
pub struct Atlas {
    pub size: Size,
    /// Every mipmap, premultiplied.
    pub levels: Vec<[u8; 4]>,
}

pub fn is_wide(image: &Image) -> bool {
    image.width > image.height
}

impl Atlas {
    /// The images must fill their sizes.
    pub fn new(images: &[&Image], longest_side: u32) -> Atlas {
        let (columns, rows) = (usize::from(COLUMNS), usize::from(ROWS));
        let cells = [SHEETS_ACROSS * columns, (images.len() + 1).div_ceil(SHEETS_ACROSS) * rows];
        let finest = images.iter().map(|image| image.height as usize / rows).max().unwrap_or(0);
        let room = (longest_side as usize / cells[0].max(cells[1])).max(1);
        // A power of two, so that no mipmap mixes two cells until they are one texel each.
        let cell = 1 << finest.clamp(SMALLEST_CELL, LARGEST_CELL).min(room).ilog2();
        let [width, height] = cells.map(|cells| cells * cell);

        let mut texels = vec![[0; 4]; width * height];
        let mut paste = |sheet: usize, across: usize, texel: &dyn Fn(Vec2) -> [u8; 4]| {
            let (left, top) = (sheet % SHEETS_ACROSS * columns * cell, sheet / SHEETS_ACROSS * rows * cell);
            let extent = vec2((across * cell) as f32, (rows * cell) as f32);
            for y in 0..rows * cell {
                for (x, to) in texels[(top + y) * width + left..][..across * cell].iter_mut().enumerate() {
                    *to = texel(vec2(x as f32 + 0.5, y as f32 + 0.5) / extent);
                }
            }
        };
        paste(0, rows, &stand_in);
        for (sheet, image) in (1..).zip(images) {
            let across = if is_wide(image) { columns } else { rows };
            let step = vec2(across as f32, rows as f32).recip() / cell as f32;
            paste(sheet, across, &|at| sample(image, at, step));
        }
        let (width, height) = (width as u32, height as u32);
        let whole = Image { name: String::new(), width, height, rgba: texels.into_flattened() };
        let Texels { size, levels, .. } = Texels::new(&whole, longest_side).unwrap_or_else(Texels::white);
        Atlas { size, levels }
    }
}

/// The mean of the texels in a box. Places and sizes are shares of the image.
fn sample(image: &Image, middle: Vec2, size: Vec2) -> [u8; 4] {
    let span = |middle: f32, size: f32, side: u32| {
        let count = ((size * side as f32).round() as u32).clamp(1, side);
        let first = ((middle * side as f32 - count as f32 / 2.0).round() as u32).min(side - count);
        first as usize..(first + count) as usize
    };
    let (across, down) = (span(middle.x, size.x, image.width), span(middle.y, size.y, image.height));
    let (texels, count) = (image.rgba.as_chunks::<4>().0, across.len() * down.len());
    let mut sum = [0; 4];
    for y in down {
        for texel in &texels[y * image.width as usize..][across.clone()] {
            (0..4).for_each(|channel| sum[channel] += usize::from(texel[channel]));
        }
    }
    sum.map(|channel| (channel / count) as u8)
}

/// Covers the corners that a cell's number names, with a soft edge half-way to the others.
fn stand_in(at: Vec2) -> [u8; 4] {
    let (cell, within) = ((at * 4.0).as_uvec2(), (at * 4.0).fract());
    let corners = Some(cell.y * 4 + cell.x).filter(|&corners| corners != 0).unwrap_or(15);
    let [south_east, south_west, north_east, north_west] =
        [0, 1, 2, 3].map(|bit| (corners >> bit & 1) as f32);
    let north = north_west + (north_east - north_west) * within.x;
    let south = south_west + (south_east - south_west) * within.x;
    [255, 255, 255, byte(ease(0.3, 0.6, north + (south - north) * within.y))]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sheets_of_any_size_fill_the_same_room() {
        let plain = |width, height, red| Image {
            name: String::new(),
            width,
            height,
            rgba: [red, 0, 0, 255].repeat((width * height) as usize),
        };
        let atlas = Atlas::new(&[&plain(1, 1, 10), &plain(600, 300, 20)], 1024);
        assert_eq!(atlas.size, Size { width: 1024, height: 128 });
        let reds = [256, 383, 384, 512, 767, 768].map(|x| atlas.levels[127 * 1024 + x][0]);
        assert_eq!(reds, [10, 10, 0, 20, 20, 0]);
    }
}
