//! The camera `.dat` of III, Vice City and San Andreas: four blocks of Bézier keys.

mod read;
mod write;

use serde::Serialize;

/// A cutscene's camera. Each block has times of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct CameraFile {
    /// The horizontal field of view, in degrees.
    pub fov: Vec<Key<f32>>,
    /// In degrees.
    pub roll: Vec<Key<f32>>,
    /// The camera's position, relative to the cutscene's offset.
    pub eye: Vec<Key<[f32; 3]>>,
    /// The point it looks at, relative to the cutscene's offset.
    pub target: Vec<Key<[f32; 3]>>,
    /// Comments and unknown rows, as written and in file order.
    pub unknown: Vec<String>,
}

/// A keyframe. Its handles are absolute values, and can be garbage on the side of a hard cut.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Key<T> {
    /// In seconds.
    pub time: f32,
    /// The value at that time.
    pub value: T,
    /// The control point of the segment that ends here.
    pub arriving: T,
    /// The control point of the segment that starts here.
    pub leaving: T,
}

/// How a block is written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The number of keys that it says it has.
    pub count: f32,
    /// Where it says so, from 1.
    pub count_line: usize,
    /// Where each key starts.
    pub key_lines: Vec<usize>,
    /// The characters of its longest number, and that number's line.
    pub longest_number: (usize, usize),
}

/// How many keys of so many numbers a block holds in III and Vice City.
pub const fn capacity(width: usize) -> usize {
    // 800 numbers, of which one is the count.
    (800 - 1) / width
}

/// Each block's name and how many numbers make one of its keys.
pub const BLOCKS: [(&str, usize); 4] = [("field of view", 4), ("roll", 4), ("eye", 10), ("target", 10)];
