//! Small files of each format, from its specification.

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compress, Compression, FlushCompress};
use serde_json::{Value, json};

pub const CUT: &str = "info\noffset 1 2 3\nend\ntext\n500,1000,HAIL\nend\n";
/// Two seconds of a camera that stands still.
pub const DAT: &str = "1,\n0,50,50,50,\n;\n1,\n0,0,0,0,\n;\n2,\n0,0,-5,2,0,-5,2,0,-5,2,\n2,0,-5,2,0,-5,2,0,-5,2,\n;\n\
    1,\n0,0,0,1,0,0,1,0,0,1,\n;\n";

pub fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn base64(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

pub fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}

pub fn saying(text: &str) -> String {
    function("main", &format!(r#"call SetCinematicScene(0, null, "", "{text}", 2.0, 2.0)"#))
}

pub fn scene(mut fields: Value) -> String {
    (fields["format"], fields["version"]) = ("cutscene.scene".into(), 1.into());
    fields.to_string()
}

/// A deflate stream of zeros. A full flush makes a block that stands alone, so only one is compressed.
pub fn deflated_zeros(mebibytes: usize) -> Vec<u8> {
    let mut block = Vec::with_capacity(1 << 16);
    Compress::new(Compression::default(), false)
        .compress_vec(&vec![0; 1 << 20], &mut block, FlushCompress::Full)
        .unwrap();
    [block.repeat(mebibytes), vec![1, 0, 0, 0xFF, 0xFF]].concat()
}

pub fn zlib_zeros(mebibytes: usize) -> Vec<u8> {
    let adler = (((mebibytes << 20) % 65521) << 16 | 1) as u32;
    [&[0x78, 0x9C], &deflated_zeros(mebibytes)[..], &adler.to_be_bytes()].concat()
}

/// An archive in which every name leads to one zlib stream, which is said to unpack to `size`.
pub fn mpq(names: &[&str], zlib: &[u8], size: u32) -> Vec<u8> {
    const SLOTS: u32 = 64;
    const EXISTS_COMPRESSED_WHOLE: u32 = 0x8100_0200;
    let mut hashes = [[u32::MAX; 4]; SLOTS as usize];
    for name in names {
        let mut slots = (mpq_hash(name, 0) % SLOTS..).map(|slot| (slot % SLOTS) as usize);
        let free = slots.find(|&slot| hashes[slot][3] == u32::MAX).unwrap();
        hashes[free] = [mpq_hash(name, 1), mpq_hash(name, 2), 0, 0];
    }
    let stored = 1 + zlib.len() as u32;
    let (hashes_at, blocks_at) = (32 + stored, 32 + stored + 16 * SLOTS);
    [
        b"MPQ\x1a",
        &words(&[32, blocks_at + 16, 3 << 16, hashes_at, blocks_at, SLOTS, 1])[..],
        &[2],
        zlib,
        &mpq_encrypted(hashes.as_flattened(), "(hash table)"),
        &mpq_encrypted(&[32, stored, size, EXISTS_COMPRESSED_WHOLE], "(block table)"),
    ]
    .concat()
}

fn mpq_constant(row: usize, byte: u8) -> u32 {
    let seeds = std::iter::successors(Some(0x0010_0001_u32), |seed| Some((seed * 125 + 3) % 0x002A_AAAB));
    seeds.skip(1 + 2 * (5 * usize::from(byte) + row)).take(2).fold(0, |word, seed| word << 16 | seed & 0xFFFF)
}

fn mpq_hash(name: &str, row: usize) -> u32 {
    let step = |(hash, seed): (u32, u32), byte: u8| {
        let hash = mpq_constant(row, byte) ^ hash.wrapping_add(seed);
        (hash, seed.wrapping_mul(33).wrapping_add(hash).wrapping_add(u32::from(byte) + 3))
    };
    name.to_uppercase().bytes().fold((0x7FED_7FED, 0xEEEE_EEEE), step).0
}

fn mpq_encrypted(plain: &[u32], table: &str) -> Vec<u8> {
    let (mut key, mut seed) = (mpq_hash(table, 3), 0xEEEE_EEEE_u32);
    let encrypt = |&word: &u32| {
        seed = seed.wrapping_add(mpq_constant(4, key as u8));
        let encrypted = word ^ key.wrapping_add(seed);
        key = (!key << 21).wrapping_add(0x1111_1111) | key >> 11;
        seed = seed.wrapping_mul(33).wrapping_add(word).wrapping_add(3);
        encrypted
    };
    words(&Vec::from_iter(plain.iter().map(encrypt)))
}

/// An archive of one deflated `a.cut`, which is said to unpack to `size`.
pub fn rpf(deflated: &[u8], size: u32) -> Vec<u8> {
    let file = 1 | (deflated.len() as u64) << 16 | 1 << 40;
    let table = words(&[0, 0x7FFF_FF00, 1, 1, file as u32, (file >> 32) as u32, size, 0]);
    let mut bytes = [b"7FPR", &words(&[2, 7])[..], b"OPEN", &table, b"\0a.cut\0"].concat();
    bytes.resize(512, 0);
    [&bytes, deflated].concat()
}

/// One track that is said to have `count` keys, and has one.
pub fn ifp(count: u32, time: f32) -> Vec<u8> {
    let name = |name: &str| format!("{name:\0<24}").into_bytes();
    let key = words(&[0.0, 0.0, 0.0, 1.0, time].map(f32::to_bits));
    let track = [name("root"), words(&[1, count, 0]), key].concat();
    [b"ANP2".to_vec(), words(&[0]), name("a"), words(&[1]), name("walk"), words(&[1]), track].concat()
}

/// The buffer of [`gltf`]: two times, and three points.
pub fn buffer(last_time: f32) -> Vec<u8> {
    words(&[0.0, last_time, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_bits))
}

pub fn data_uri(bytes: &[u8]) -> String {
    format!("data:application/octet-stream;base64,{}", base64(bytes))
}

/// A camera that moves, and a triangle.
pub fn gltf(buffer_uri: &str) -> Value {
    let floats = |offset, count, shape| json!({ "bufferView": 0, "byteOffset": offset, "componentType": 5126, "count": count, "type": shape });
    json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "uri": buffer_uri, "byteLength": 44 }],
        "bufferViews": [{ "buffer": 0, "byteLength": 44 }],
        "accessors": [floats(0, 2, "SCALAR"), floats(8, 2, "VEC3"), floats(8, 3, "VEC3"), floats(8, 3, "VEC2")],
        "cameras": [{ "type": "perspective", "perspective": { "yfov": 0.5, "znear": 0.1 } }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 2, "TEXCOORD_0": 3 }, "material": 0 }] }],
        "materials": [{}],
        "nodes": [{ "camera": 0 }, { "mesh": 0 }],
        "scenes": [{ "nodes": [0, 1] }],
        "animations": [{
            "samplers": [{ "input": 0, "output": 1 }],
            "channels": [{ "sampler": 0, "target": { "node": 0, "path": "translation" } }],
        }],
    })
}

pub fn textured_gltf(image_uri: &str) -> String {
    let mut file = gltf(&data_uri(&buffer(2.0)));
    file["materials"][0] = json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } });
    (file["textures"], file["images"]) = (json!([{ "source": 0 }]), json!([{ "uri": image_uri }]));
    file.to_string()
}

/// A square of 8-bit grey.
pub fn png(side: u32, zlib: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, side, side).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, zlib).unwrap();
    drop(writer);
    bytes
}

/// A campaign's description, with a map for each name.
pub fn campaign(maps: &[&str]) -> Vec<u8> {
    // Between the version and the count of maps, every field is zero or empty.
    let mut bytes = [words(&[1]), vec![0; 55], words(&[maps.len() as u32])].concat();
    maps.iter().for_each(|map| bytes.extend(format!("\0{map}\0").bytes()));
    bytes
}
