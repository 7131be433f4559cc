use super::*;
use crate::fixture::Bytes;

const RED: Pixel = [255, 0, 0, 255];
const BLUE: Pixel = [0, 0, 255, 255];

fn pixels(bytes: &[u8]) -> Vec<Pixel> {
    Texture::parse("a", bytes).unwrap().rgba.as_chunks().0.to_vec()
}

/// The unused mipmap slots hold junk.
fn blp1(content: i32, alpha_bits: i32, [width, height]: [i32; 2], shared: &[u8], level: &[u8]) -> Bytes {
    let header = Bytes::new().raw(b"BLP1").ints(&[content, alpha_bits, width, height, 4, 1]);
    let offsets = header.ints(&[156 + shared.len() as i32]).ints(&[-7; 15]);
    offsets.ints(&[level.len() as i32]).ints(&[-9; 15]).raw(shared).raw(level)
}

fn paletted(alpha_bits: i32, level: &[u8]) -> Bytes {
    blp1(1, alpha_bits, [2, 1], &[0, 0, 255, 0, 255, 0, 0, 0], level)
}

/// One block of four flat planes. Each has the quantiser 8, so it is 128 plus its coefficient.
fn flat_jpeg() -> Bytes {
    let shared = Bytes::new().raw(&[0xFF, 0xD8, 0xFF, 0xDB, 0, 67, 0]).raw(&[8; 64]);
    // The code 0 means a difference of seven bits, and then the end of the block.
    let table = |class, symbol| Bytes::new().raw(&[0xFF, 0xC4, 0, 20, class, 1]).raw(&[0; 15]).raw(&[symbol]);
    let shared = shared.raw(&table(0x00, 7)).raw(&table(0x10, 0));
    let frame = [0xFF, 0xC0, 0, 20, 8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0];
    let scan = [0xFF, 0xDA, 0, 14, 4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0];
    let bits = [-100, 64, 100, -64].iter().fold(0u64, |bits, &value: &i64| {
        bits << 9 | ((if value < 0 { value + 127 } else { value }) as u64) << 1
    });
    let level =
        Bytes::new().raw(&frame).raw(&scan).raw(&(bits << 4 | 0xF).to_be_bytes()[3..]).raw(&[0xFF, 0xD9]);
    blp1(0, 8, [8, 8], &Bytes::new().ints(&[shared.len() as i32]).raw(&shared), &level)
}

fn tga(kind: u8, bits: u8, layout: u8, data: &[u8]) -> Bytes {
    Bytes::new().raw(&[0, 0, kind]).raw(&[0; 9]).raw(&[2, 0, 2, 0, bits, layout]).raw(data)
}

fn dds([width, height]: [i32; 2], flags: i32, code: &[u8], layout: [i32; 5], data: &[u8]) -> Bytes {
    let header = Bytes::new().raw(b"DDS ").ints(&[124, 0, height, width]).ints(&[0; 14]);
    header.ints(&[32, flags]).raw(code).ints(&layout).ints(&[0; 5]).raw(data)
}

/// Red and blue, and rows that pick them in turn.
const BLOCK: [u8; 8] = [0x00, 0xF8, 0x1F, 0x00, 0x44, 0x44, 0x44, 0x44];

#[test]
fn a_short_palette_is_read_with_each_depth_of_opacity() {
    assert_eq!(pixels(&paletted(0, &[0, 1])), [RED, BLUE]);
    assert_eq!(pixels(&paletted(8, &[0, 1])), [RED, BLUE]);
    assert_eq!(pixels(&paletted(8, &[0, 1, 7, 9])), [[255, 0, 0, 7], [0, 0, 255, 9]]);
    assert_eq!(pixels(&paletted(4, &[0, 1, 0xF2])), [[255, 0, 0, 34], BLUE]);
    assert_eq!(pixels(&paletted(1, &[0, 1, 0b10])), [[255, 0, 0, 0], BLUE]);
}

#[test]
fn a_jpeg_has_planes_of_blue_green_red_and_opacity() {
    assert_eq!(pixels(&flat_jpeg()), [[228, 192, 28, 64]; 64]);
}

#[test]
fn a_tga_starts_in_any_corner() {
    let greys = |layout| pixels(&tga(3, 8, layout, &[1, 2, 3, 4])).iter().map(|it| it[0]).collect::<Vec<_>>();
    assert_eq!([0x00, 0x10, 0x20, 0x30].map(greys), [[3, 4, 1, 2], [4, 3, 2, 1], [1, 2, 3, 4], [2, 1, 4, 3]]);
}

#[test]
fn a_run_crosses_rows_and_undeclared_opacity_of_zero_is_ignored() {
    let runs = [0x82, 0, 0, 255, 0, 0x00, 255, 0, 0, 0];
    assert_eq!(pixels(&tga(10, 32, 0x20, &runs)), [RED, RED, RED, BLUE]);
    assert_eq!(pixels(&tga(10, 32, 0x28, &runs))[0], [255, 0, 0, 0]);
    assert_eq!(pixels(&tga(10, 16, 0x20, &[0x83, 0x00, 0x7C])), [RED; 4]);
}

#[test]
fn a_dds_is_in_blocks_or_masked() {
    assert_eq!(pixels(&dds([3, 1], 4, b"DXT1", [0; 5], &BLOCK)), [RED, BLUE, RED]);
    let extended = Bytes::new().ints(&[71, 3, 0, 1, 0]).raw(&BLOCK);
    assert_eq!(pixels(&dds([2, 1], 4, b"DX10", [0; 5], &extended)), [RED, BLUE]);
    let faint = Bytes::new().raw(&[40, 0, 0, 0, 0, 0, 0, 0]).raw(&BLOCK);
    assert_eq!(pixels(&dds([1, 1], 4, b"DXT5", [0; 5], &faint)), [[255, 0, 0, 40]]);
    let masked = dds([2, 1], 0x40, &[0; 4], [16, 0xF800, 0x07E0, 0x001F, 0], &BLOCK);
    assert_eq!(pixels(&masked), [RED, BLUE]);
}

#[test]
fn impossible_sizes_are_refused() {
    let parse = |size| Texture::parse("a", &blp1(1, 0, size, &[], &[]));
    assert!(matches!(parse([0, 4]), Err(Error::Damaged { .. })));
    assert!(matches!(parse([4097, 4096]), Err(Error::OverLimit { .. })));
    assert!(matches!(parse([-1, -1]), Err(Error::OverLimit { .. })));
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_whole_picture() {
    let runs = tga(10, 24, 0, &[0x83, 1, 2, 3]);
    for file in [paletted(4, &[0, 1, 2]), flat_jpeg(), runs, dds([3, 1], 4, b"DXT1", [0; 5], &BLOCK)] {
        for at in 0..file.len() {
            let changed = [0, 1, 0xFF].map(|byte| [&file[..at], &[byte], &file[at + 1..]].concat());
            for bytes in changed.iter().map(Vec::as_slice).chain([&file[..at]]) {
                if let Ok(texture) = Texture::parse("a", bytes) {
                    assert_eq!(texture.rgba.len() as u32, texture.width * texture.height * 4);
                }
            }
        }
    }
}
