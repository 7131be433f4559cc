//! An image made ready for a device: premultiplied, with mipmaps, and sorted by its opacity.

use crate::Size;
use scene::Image;

/// How a surface lets through what is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opacity {
    Opaque,
    /// Has holes, with edges that can be drawn hard.
    CutOut,
    Translucent,
}

/// Texels from this opacity on count as opaque.
pub const NEARLY_OPAQUE: u8 = 240;
/// Texels under this opacity count as holes.
const NEARLY_CLEAR: u8 = 16;

pub struct Texels {
    pub size: Size,
    /// Every mipmap, the largest first.
    pub levels: Vec<[u8; 4]>,
    pub opacity: Opacity,
}

impl Texels {
    pub fn white() -> Texels {
        Texels { size: Size { width: 1, height: 1 }, levels: vec![[255; 4]], opacity: Opacity::Opaque }
    }

    /// Halves the image until no side is longer than `longest`. Nothing if its bytes do not fill its size.
    pub fn new(image: &Image, longest: u32) -> Option<Texels> {
        Texels::prepared(image, longest, premultiply)
    }

    /// Likewise, and leaves the colours as they are.
    pub fn straight(image: &Image, longest: u32) -> Option<Texels> {
        Texels::prepared(image, longest, |_| Opacity::Translucent)
    }

    fn prepared(image: &Image, longest: u32, prepare: fn(&mut [[u8; 4]]) -> Opacity) -> Option<Texels> {
        let mut size = Size { width: image.width, height: image.height };
        let count = (size.width as usize).checked_mul(size.height as usize).filter(|&count| count > 0)?;
        let mut level = image.rgba.as_chunks::<4>().0.get(..count)?.to_vec();
        let opacity = prepare(&mut level);
        while size.width.max(size.height) > longest.max(1) {
            (size, level) = halved(size, &level);
        }
        let mut texels = Texels { size, levels: level.clone(), opacity };
        while level.len() > 1 {
            (size, level) = halved(size, &level);
            texels.levels.extend_from_slice(&level);
        }
        Some(texels)
    }
}

/// Keeps the colour of holes from bleeding into their edges.
fn premultiply(texels: &mut [[u8; 4]]) -> Opacity {
    let (mut clear, mut partial) = (0, 0);
    for [red, green, blue, alpha] in texels.iter_mut().filter(|texel| texel[3] < 255) {
        clear += usize::from(*alpha < NEARLY_CLEAR);
        partial += usize::from((NEARLY_CLEAR..NEARLY_OPAQUE).contains(alpha));
        for channel in [red, green, blue] {
            *channel = ((u32::from(*channel) * u32::from(*alpha) + 127) / 255) as u8;
        }
    }
    // Soft edges are few beside the holes that they surround.
    if partial * 2 > clear || partial * 2 > texels.len() - clear {
        Opacity::Translucent
    } else if clear > 0 {
        Opacity::CutOut
    } else {
        Opacity::Opaque
    }
}

fn halved(size: Size, texels: &[[u8; 4]]) -> (Size, Vec<[u8; 4]>) {
    let half = Size { width: (size.width / 2).max(1), height: (size.height / 2).max(1) };
    let width = size.width as usize;
    let (right, down) = (usize::from(width > 1), if size.height > 1 { width } else { 0 });
    let mut smaller = Vec::with_capacity(half.width as usize * half.height as usize);
    for row in 0..half.height as usize {
        for column in 0..half.width as usize {
            let first = (row * width + column) * 2;
            let [a, b, c, d] =
                [texels[first], texels[first + right], texels[first + down], texels[first + down + right]];
            let mean = |i: usize| ((a[i] as u16 + b[i] as u16 + c[i] as u16 + d[i] as u16 + 2) / 4) as u8;
            smaller.push([mean(0), mean(1), mean(2), mean(3)]);
        }
    }
    (half, smaller)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(width: u32, height: u32, texels: &[[u8; 4]]) -> Image {
        Image { name: String::new(), width, height, rgba: texels.concat() }
    }

    #[test]
    fn mipmaps_go_down_to_one_texel_and_holes_lend_them_no_colour() {
        let texels = Texels::new(&image(2, 1, &[[200, 0, 0, 255], [0, 255, 0, 0]]), 64).unwrap();
        assert_eq!(texels.levels, [[200, 0, 0, 255], [0; 4], [100, 0, 0, 128]]);
        assert_eq!(Texels::new(&image(5, 3, &[[9; 4]; 15]), 64).unwrap().levels.len(), 15 + 2 + 1);
    }

    #[test]
    fn a_huge_image_shrinks_and_a_short_one_is_refused() {
        let texels = Texels::new(&image(1, 1000, &[[255; 4]; 1000]), 64).unwrap();
        assert_eq!(texels.size, Size { width: 1, height: 62 });
        for (width, height) in [(0, 0), (2, 2), (u32::MAX, u32::MAX)] {
            assert!(Texels::new(&image(width, height, &[[0; 4]; 3]), 64).is_none());
        }
    }

    #[test]
    fn holes_cut_out_and_glass_blends() {
        let opacity = |alphas: [u8; 6]| premultiply(&mut alphas.map(|alpha| [alpha; 4]));
        assert_eq!(opacity([255, 255, 255, 255, 255, 250]), Opacity::Opaque);
        assert_eq!(opacity([255, 255, 128, 0, 0, 0]), Opacity::CutOut);
        assert_eq!(opacity([255, 255, 255, 255, 255, 128]), Opacity::Translucent);
        assert_eq!(opacity([90, 0, 0, 0, 0, 0]), Opacity::Translucent);
    }
}
