use flate2::{Compression, read::DeflateEncoder};
use std::fmt::Debug;
use std::io::Read;

pub fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn halves(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// Numbers with their widths, low bit first, in whole words.
pub fn packed(numbers: &[(u32, u32)]) -> Vec<u8> {
    let bits = numbers.iter().flat_map(|&(number, width)| (0..width).map(move |bit| number >> bit & 1));
    let word = |bits: &[u32]| bits.iter().rev().fold(0, |word, bit| word << 1 | bit);
    words(&Vec::from_iter(Vec::from_iter(bits).chunks(32).map(word)))
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    DeflateEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

#[track_caller]
pub fn assert_refused<T: Debug>(result: Result<T, gta_files::Error>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

/// Copies with a few bytes changed, the same ones on every run.
pub fn damaged_copies(bytes: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut state = 1_u64;
    let mut random = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize
    };
    (0..count).map(move |_| {
        let mut copy = bytes.to_vec();
        for _ in 0..=random() % 3 {
            copy[random() % bytes.len()] = [0, 0x7F, 0xFF, random() as u8][random() % 4];
        }
        copy
    })
}

/// The unpacked form of a `.ycd`, built from its leaves up.
pub struct Image(pub Vec<u8>);

/// A channel's type, track and component.
pub type Channel = (usize, u16, u16);

impl Image {
    pub fn new() -> Image {
        Image(vec![0; 0x40])
    }

    /// Appends an object with these bytes at these offsets, and gives a pointer to it.
    pub fn object(&mut self, fields: &[(usize, &[u8])]) -> Vec<u8> {
        let start = self.0.len();
        for (offset, bytes) in fields {
            self.0.resize(start + offset, 0);
            self.0.extend(*bytes);
        }
        words(&[0x5000_0000 + start as u32, 0])
    }

    pub fn list(&mut self, items: &[Vec<u8>]) -> Vec<u8> {
        [self.object(&[(0, &items.concat())]), halves(&[items.len() as u16])].concat()
    }

    /// The channels are in order of type. Linear ones have chunks of four frames.
    pub fn block(&mut self, channels: &[Channel], parameters: &[u8], rows: &[Vec<u8>]) -> Vec<u8> {
        let (mut counts, mut targets) = (Vec::new(), Vec::new());
        for kind in 0..9 {
            let of_kind = channels.iter().filter(|channel| channel.0 == kind);
            counts.push(of_kind.clone().count() as u16);
            targets.extend(of_kind.map(|(_, track, component)| track * 4 + component));
            targets.resize(targets.len().next_multiple_of(4), 0);
        }
        let data = [parameters, &rows.concat(), &halves(&counts), &halves(&targets)].concat();
        self.object(&[
            (0x04, &words(&[data.len() as u32])),
            (0x0C, &words(&[parameters.len() as u32])),
            (0x16, &halves(&[rows.len() as u16, rows[0].len() as u16])),
            (0x1E, &[4]),
            (0x20, &data),
        ])
    }

    /// Track `n` is of kind `n` and bone `100 + n`. It lasts two seconds.
    pub fn animation(&mut self, frames: u16, stride: u16, tracks: u16, blocks: &[Vec<u8>]) -> Vec<u8> {
        let tracks = self.list(&Vec::from_iter((0..tracks).map(|track| halves(&[100 + track, track << 8]))));
        let blocks = self.list(blocks);
        self.object(&[
            (0x14, &halves(&[frames, stride])),
            (0x18, &floats(&[2.0])),
            (0x40, &blocks),
            (0x50, &tracks),
        ])
    }

    pub fn clip(&mut self, name: &str, kind: u8, content: &[u8]) -> Vec<u8> {
        let name = self.object(&[(0, name.as_bytes()), (name.len(), &[0])]);
        self.object(&[(0x10, &[kind]), (0x18, &name), (0x50, content)])
    }

    /// One chain, in the second of two buckets.
    fn hash_table(&mut self, entries: &[(u32, Vec<u8>)]) -> Vec<u8> {
        let chain = entries.iter().rev().fold(vec![0; 8], |next, (hash, value)| {
            self.object(&[(0, &words(&[*hash])), (8, value), (0x10, &next)])
        });
        self.list(&[vec![0; 8], chain])
    }

    pub fn finish(mut self, animations: &[(u32, Vec<u8>)], clips: &[(u32, Vec<u8>)]) -> Vec<u8> {
        let (animations, clips) = (self.hash_table(animations), self.hash_table(clips));
        let animations = self.object(&[(0x18, &animations)]);
        let root = [words(&[0, 1, 0, 0, 0, 0]), animations, words(&[0x101, 0]), clips].concat();
        self.0[..root.len()].copy_from_slice(&root);
        self.0
    }
}

pub fn resource(image: &[u8]) -> Vec<u8> {
    [b"RSC7".to_vec(), words(&[46, 0x2002_0000, 0xE000_0000]), deflated(image)].concat()
}
