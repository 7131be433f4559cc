use crate::corruptions;
use crate::fixture::{Dff, Raster, txd};
use gta_files::txd::Dictionary;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
/// Red and blue as its two colours. The top row is red, blue, red, red, and the others are blue.
const COLOR_BLOCK: [u8; 8] = [0x00, 0xF8, 0x1F, 0x00, 0b0000_0100, 0x55, 0x55, 0x55];

fn pixels(raster: Raster) -> Vec<[u8; 4]> {
    Dictionary::parse("a.txd", &txd(&[raster])).unwrap().textures[0].rgba().as_chunks().0.to_vec()
}

fn compressed(four_cc: &[u8; 4], size: [u16; 2], data: &[u8]) -> Raster {
    Raster { four_cc: *four_cc, size, ..Raster::new("a", 0x200, data) }
}

fn paletted(format: i32, colors: usize, data: &[u8]) -> Raster {
    let palette = (0..colors).flat_map(|index| [index as u8, 1, 2, 3]).collect();
    Raster { palette, size: [2, 1], ..Raster::new("a", format, data) }
}

#[test]
fn each_direct_format_decodes() {
    let cases: [(i32, &[u8], [u8; 4]); 9] = [
        (0x100, &[0x00, 0xFC], RED),
        (0x100, &[0x1F, 0x00], [0, 0, 255, 0]),
        (0x200, &[0xE0, 0x07], [0, 255, 0, 255]),
        (0x300, &[0x34, 0x12], [0x22, 0x33, 0x44, 0x11]),
        (0x400, &[9], [9, 9, 9, 255]),
        (0x8500, &[1, 2, 3, 4], [3, 2, 1, 4]),
        (0x600, &[1, 2, 3, 4], [3, 2, 1, 255]),
        (0x600, &[1, 2, 3], [3, 2, 1, 255]),
        (0xA00, &[0x00, 0x7C], RED),
    ];
    for (format, data, expected) in cases {
        assert_eq!(pixels(Raster::new("a", format, data)), [expected], "format {format:#x}");
    }
}

#[test]
fn palettes_decode() {
    assert_eq!(pixels(paletted(0x2500, 256, &[200, 7])), [[200, 1, 2, 3], [7, 1, 2, 3]]);
    assert_eq!(pixels(paletted(0x2600, 256, &[200, 7])), [[200, 1, 2, 255], [7, 1, 2, 255]]);
    for raster in
        [paletted(0x4500, 16, &[0x7C]), paletted(0x4500, 16, &[12, 7]), paletted(0x4500, 32, &[12, 7])]
    {
        assert_eq!(pixels(raster), [[12, 1, 2, 3], [7, 1, 2, 3]]);
    }
}

#[test]
fn dxt_decodes_on_both_platforms() {
    let expected = [RED, BLUE, RED, BLUE, BLUE, BLUE];
    assert_eq!(pixels(compressed(b"DXT1", [3, 2], &COLOR_BLOCK)), expected);
    let old = Raster { platform: 8, dxt_number: 1, ..compressed(&[1, 0, 0, 0], [3, 2], &COLOR_BLOCK) };
    assert_eq!(pixels(old), expected);

    let dxt3 = [[0xF8; 8], COLOR_BLOCK].concat();
    assert_eq!(pixels(compressed(b"DXT3", [2, 1], &dxt3)), [[255, 0, 0, 0x88], BLUE]);
    let dxt5 = [[200, 100, 0b00_001_000, 0, 0, 0, 0, 0], COLOR_BLOCK].concat();
    assert_eq!(pixels(compressed(b"DXT5", [2, 1], &dxt5)), [[255, 0, 0, 200], [0, 0, 255, 100]]);
}

#[test]
fn blocks_run_along_rows() {
    let black = [0; 8];
    let picture = pixels(compressed(b"DXT1", [5, 5], &[black, COLOR_BLOCK, black, black].concat()));
    assert_eq!([picture[4], picture[9], picture[20]], [RED, BLUE, [0, 0, 0, 255]]);
}

#[test]
fn pixels_are_not_printed() {
    let dictionary = Dictionary::parse("a.txd", &txd(&[Raster::new("Wall", 0x400, &[9])])).unwrap();
    let texture = serde_json::json!({"name": "Wall", "mask": "", "width": 1, "height": 1, "levels": 1, "encoding": "grey"});
    assert_eq!(serde_json::to_value(dictionary).unwrap()["textures"][0], texture);
}

#[test]
fn faults_are_named() {
    let message = |raster| Dictionary::parse("a.txd", &txd(&[raster])).unwrap_err().to_string();
    let grey = Raster::new("wall", 0x400, &[9]);
    assert!(message(Raster { platform: 0x0032_5350, ..grey.clone() }).contains("a console's"));
    assert!(message(Raster { format: 0x700, ..grey.clone() }).contains("wall has raster format 0x700"));
    assert!(message(Raster { size: [1000, 1000], ..grey }).contains("wall has 1 of its 1000000 bytes"));
    assert!(!Dictionary::recognises(&Dff::textured("wall").bytes()));
}

#[test]
fn a_cut_off_or_corrupt_file_is_refused_or_whole() {
    let bytes = txd(&[paletted(0x4500, 16, &[0x7C]), compressed(b"DXT1", [3, 2], &COLOR_BLOCK)]);
    // The two empty extensions at the end are not needed.
    for length in 0..bytes.len() - 24 {
        assert!(Dictionary::parse("a.txd", &bytes[..length]).is_err(), "{length} bytes");
    }
    for dictionary in corruptions(&bytes).filter_map(|bytes| Dictionary::parse("a.txd", &bytes).ok()) {
        for texture in dictionary.textures {
            assert_eq!(texture.rgba().len(), usize::from(texture.width) * usize::from(texture.height) * 4);
        }
    }
}
