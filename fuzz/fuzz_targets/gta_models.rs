//! DFF models and TXD textures.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta-files/tests/models/fixture.rs"]
mod fixture;

use fixture::{Dff, NEW, OLD, Raster, chunk, ints, txd};
use gta_files::{dff::Clump, txd::Dictionary};
use harness::seeds::{self, Seeds};

harness::target!(seeds, run);

fn run(bytes: &[u8]) {
    for geometry in Clump::parse("a", bytes).iter().flat_map(|clump| &clump.geometries) {
        let mut corners = geometry.drawn_triangles().flat_map(|triangle| triangle.vertices);
        assert!(corners.all(|corner| (corner as usize) < geometry.positions.len()));
    }
    for texture in Dictionary::parse("a", bytes).iter().flat_map(|dictionary| &dictionary.textures) {
        assert_eq!(texture.rgba().len(), usize::from(texture.width) * usize::from(texture.height) * 4);
    }
}

fn seeds() -> Seeds {
    let plain = Dff::textured("brick");
    let bones = chunk(0x11E, NEW, &[ints(&[0x100, 7, 1, 0, 36, 7, 0, 1])]);
    let skin = chunk(0x116, NEW, &[vec![1, 1, 1, 0, 0], vec![0; 144]]);
    let strip = chunk(0x50E, NEW, &[ints(&[1, 1, 4, 4, 0, 0, 1, 2, 3])]);
    let frames = vec![("root", -1, [0.0; 3], bones)];
    let models = [
        Dff { frames, geometry_plugins: [skin, strip].concat(), ..plain.clone() },
        Dff { stamp: OLD, atomic_plugins: chunk(0x116, OLD, &[ints(&[1, 4]), vec![0; 156]]), ..plain },
    ];
    let rasters = [
        Raster::new("a", 0x500, &[1; 4]),
        Raster { four_cc: *b"DXT1", size: [5, 3], ..Raster::new("a", 0x200, &[0x5A; 32]) },
        Raster { palette: vec![9; 64], size: [2, 1], ..Raster::new("a", 0x4500, &[0x10]) },
    ];
    let real = seeds::files(&[".dff", ".txd"]);
    models.iter().map(Dff::bytes).chain(rasters.map(|raster| txd(&[raster]))).chain(real).collect()
}
