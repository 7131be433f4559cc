//! BLP, DDS and TGA.

#![no_main]

use harness::seeds::{self, Seeds, words};
use warcraft_files::Texture;

harness::target!(seeds, run);

fn run(bytes: &[u8]) {
    if let Ok(texture) = Texture::parse("a", bytes) {
        assert_eq!(texture.rgba.len() as u32, texture.width * texture.height * 4);
    }
}

fn seeds() -> Seeds {
    let dds = |flags: u32, code: &[u8; 4], format: u32| {
        let layout = words(&[32, 0xFF, 0xFF00, 0xFF_0000, 0, 0, 0, 0, 0, 0, format]);
        [b"DDS ", &words(&[124, 0, 5, 3])[..], &[0; 60], &words(&[flags]), code, &layout, &[0x5A; 64]]
            .concat()
    };
    let blp = |kind: [u8; 4]| {
        let sizes = words(&[3, 5, 148]);
        [b"BLP2", &words(&[1])[..], &kind, &sizes, &[0; 124], &[0x5A; 64]].concat()
    };
    let tga = |palette, kind, bits| {
        [&[0, palette, kind, 0, 0, 2, 0, 24, 0, 0, 0, 0, 2, 0, 2, 0, bits, 0][..], &[0x81; 24]].concat()
    };
    let own = [
        [dds(4, b"DXT1", 0), dds(4, b"DXT5", 0), dds(4, b"DX10", 98), dds(0x41, &[0; 4], 0)],
        [[1, 4, 0, 0], [2, 8, 1, 0], [2, 8, 7, 0], [3, 8, 0, 0]].map(blp),
        [tga(1, 1, 8), tga(0, 2, 32), tga(0, 10, 16), tga(0, 11, 8)],
    ];
    [own.concat(), seeds::files(&[".blp"]), seeds::members(&[".blp", ".tga", ".dds"])].concat()
}
