//! Lays out animation dictionaries for tests.

use flate2::Compression;
use flate2::write::ZlibEncoder;
use gta_files::jenkins;
use std::io::Write;

pub const VECTOR: u8 = 0;
pub const ROTATION: u8 = 1;
pub const FLOAT: u8 = 2;
pub const INTEGER: u8 = 3;

/// An image of memory. Each method appends an object and gives a pointer to it.
pub struct Image(pub Vec<u8>);

fn bits(numbers: &[f32]) -> Vec<u32> {
    numbers.iter().map(|number| number.to_bits()).collect()
}

impl Image {
    /// Leaves room for the root.
    pub fn new() -> Image {
        Image(vec![0; 0x20])
    }

    fn bytes(&mut self, bytes: &[u8]) -> u32 {
        let pointer = 0x5000_0000 + self.0.len() as u32;
        self.0.extend(bytes);
        pointer
    }

    fn words(&mut self, words: &[u32]) -> u32 {
        self.bytes(&words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())
    }

    fn list(&mut self, words: &[u32]) -> [u32; 2] {
        [self.words(words), words.len() as u32 * 0x1_0001]
    }

    pub fn channel(&mut self, encoding: u32, fields: &[u32]) -> u32 {
        self.words(&[&[0xDEAD_BEEF, encoding << 8], fields].concat())
    }

    pub fn raw(&mut self, numbers: &[f32]) -> u32 {
        let list = self.list(&bits(numbers));
        self.channel(1, &list)
    }

    pub fn constant(&mut self, numbers: &[f32]) -> u32 {
        if let [number] = numbers {
            return self.channel(4, &[number.to_bits()]);
        }
        let pointer = self.words(&bits(numbers));
        self.channel(if numbers.len() == 4 { 9 } else { 13 }, &[pointer])
    }

    pub fn quantised(&mut self, width: u32, wholes: &[u32], scale: f32, bias: f32) -> u32 {
        let each: Vec<_> =
            wholes.iter().flat_map(|whole| (0..width).map(move |bit| (whole >> bit & 1) as u8)).collect();
        let packed: Vec<_> =
            each.chunks(8).map(|byte| byte.iter().rfold(0, |sum, bit| sum * 2 + bit)).collect();
        let pointer = self.bytes(&packed);
        self.channel(6, &[pointer, width, wholes.len() as u32, scale.to_bits(), bias.to_bits()])
    }

    pub fn block(&mut self, channels: &[u32]) -> u32 {
        let mut fields = [0, 0, 0, 0, 0, channels.len() as u32];
        fields[1..=channels.len()].copy_from_slice(channels);
        self.words(&fields)
    }

    pub fn track(&mut self, kind: u8, format: u8, bone: u16, block_limit: u32, blocks: &[u32]) -> u32 {
        let [pointer, counts] = self.list(blocks);
        let id = u32::from(kind) | u32::from(format) << 8 | u32::from(bone) << 16;
        self.words(&[id, block_limit, pointer, counts])
    }

    pub fn animation(&mut self, name: &str, frames: u32, tracks: &[u32]) -> (u32, u32) {
        let path = self.bytes(format!("pack:/{name}.anim\0").as_bytes());
        let [pointer, counts] = self.list(tracks);
        let seconds = (frames - 1) as f32 / 30.0;
        (jenkins::label(name), self.words(&[0, 0, frames, seconds.to_bits(), 0, 0, 0, path, pointer, counts]))
    }

    /// Writes the root, from each animation's hash and pointer.
    pub fn finish(mut self, animations: &[(u32, u32)]) -> Vec<u8> {
        let (hashes, pointers): (Vec<_>, Vec<_>) = animations.iter().copied().unzip();
        let lists = [self.list(&hashes), self.list(&pointers)];
        self.0.splice(0x10..0x20, lists.as_flattened().iter().flat_map(|word| word.to_le_bytes()));
        self.0
    }
}

/// The file that holds an image.
pub fn packed(image: &[u8]) -> Vec<u8> {
    let shift = (0..16).find(|shift| image.len().div_ceil(256 << shift) <= 0x7FF).unwrap();
    let flags = image.len().div_ceil(256 << shift) as u32 | shift << 11;
    let header = [*b"RSC\x05", 1_u32.to_le_bytes(), flags.to_le_bytes()].concat();
    let mut encoder = ZlibEncoder::new(header, Compression::fast());
    encoder.write_all(image).unwrap();
    encoder.finish().unwrap()
}
