//! Just enough of a PSO writer.

use gta_files::jenkins::exact;

pub const ROOT: &str = "rage__cutfCutsceneFile2";
/// The name of a member that describes the elements of an array.
pub const ELEMENT: &str = "";

/// Name, type, subtype, reference, and the bytes that it has in the structure.
pub type Member<'a> = (&'a str, u8, u8, u32, Vec<u8>);

#[derive(Default)]
pub struct Writer {
    blocks: Vec<(u32, Vec<u8>)>,
    structures: Vec<(u32, Vec<u8>)>,
    /// Further sections.
    pub tail: Vec<u8>,
}

pub fn words(words: impl IntoIterator<Item = u32>) -> Vec<u8> {
    words.into_iter().flat_map(u32::to_be_bytes).collect()
}

pub fn floats<const N: usize>(numbers: [f32; N]) -> Vec<u8> {
    words(numbers.map(f32::to_bits))
}

pub fn pointer(block: u32, offset: u32) -> Vec<u8> {
    words([offset << 12 | block, 0])
}

pub fn array(block: u32, count: u32) -> Vec<u8> {
    words([block, 0, count << 16 | count, 0])
}

pub fn section(tag: &str, content: &[u8]) -> Vec<u8> {
    [tag.as_bytes(), &words([content.len() as u32 + 8]), content].concat()
}

impl Writer {
    /// Gives its number.
    pub fn block(&mut self, kind: &str, bytes: Vec<u8>) -> u32 {
        self.blocks.push((exact(kind), bytes));
        self.blocks.len() as u32
    }

    /// Describes a type, and gives the bytes of one value of it.
    pub fn structure(&mut self, name: &str, members: &[Member]) -> Vec<u8> {
        let (mut rows, mut value) = (Vec::new(), Vec::new());
        for (name, kind, subtype, reference, bytes) in members {
            let name = if *name == ELEMENT { 0x100 } else { exact(name) };
            rows.extend([name, u32::from_be_bytes([*kind, *subtype, 0, 0]) | value.len() as u32, *reference]);
            value.extend(bytes);
        }
        let head = [members.len() as u32, value.len() as u32, 0];
        self.structures.push((exact(name), words(head.into_iter().chain(rows))));
        value
    }

    /// A block that holds one value of a new type.
    pub fn record(&mut self, name: &str, members: &[Member]) -> u32 {
        let value = self.structure(name, members);
        self.block(name, value)
    }

    /// With a root that has these members, and lasts five seconds.
    pub fn finish(mut self, members: &[Member]) -> Vec<u8> {
        let root = self.record(ROOT, &[members, &[("fTotalDuration", 7, 0, 0, floats([5.0]))]].concat());
        let (mut data, mut map) = (vec![0; 8], vec![root, root << 16]);
        for (kind, bytes) in &self.blocks {
            map.extend([*kind, data.len() as u32 + 8, 0, bytes.len() as u32]);
            data.extend(bytes);
        }
        let (mut index, mut types) = (vec![self.structures.len() as u32], Vec::new());
        for (name, bytes) in &self.structures {
            index.extend([*name, (12 + 8 * self.structures.len() + types.len()) as u32]);
            types.extend(bytes);
        }
        let schema = [words(index), types].concat();
        [section("PSIN", &data), section("PMAP", &words(map)), section("PSCH", &schema), self.tail].concat()
    }
}
