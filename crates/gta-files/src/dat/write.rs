//! [`CameraFile`] to text that both of the games' parsers read.

use super::{BLOCKS, CameraFile, Key, capacity};
use crate::img::SECTOR;
use crate::rows::is_row;
use crate::{Error, Game};

impl CameraFile {
    /// The file, padded to whole sectors. `game` decides only how many keys a block may have.
    ///
    /// Unknown rows go after the last block, since III and Vice City would take their digits for data.
    pub fn to_bytes(&self, game: Game) -> Result<Vec<u8>, Error> {
        let refuse = |cause| Err(Error::Unwritable { format: "camera DAT", cause });
        let blocks = [scalars(&self.fov), scalars(&self.roll), vectors(&self.eye), vectors(&self.target)];
        let mut lines = Vec::new();
        for (numbers, (name, width)) in blocks.iter().zip(BLOCKS) {
            let (keys, most) = (numbers.len() / width, capacity(width));
            if game != Game::SanAndreas && keys > most {
                return refuse(format!("the {name} block has {keys} keys, and {game} has room for {most}"));
            } else if !numbers.iter().all(|number| number.is_finite()) {
                return refuse(format!("the {name} block has a number that is not finite"));
            }
            lines.push(format!("{keys},"));
            // `Debug` turns to exponents, which keeps a number within the 31 characters that III reads.
            lines.extend(numbers.chunks(width).map(|key| key.iter().map(|n| format!("{n:?},")).collect()));
            lines.push(";".into());
        }
        lines.push(";".into());
        if let Some(row) = self.unknown.iter().find(|row| !is_row(row)) {
            return refuse(format!("{row:?} is not one row of text"));
        }
        lines.extend(self.unknown.iter().cloned());
        let mut bytes = (lines.join("\r\n") + "\r\n\0").into_bytes();
        bytes.resize(bytes.len().next_multiple_of(SECTOR), 0);
        Ok(bytes)
    }
}

fn scalars(keys: &[Key<f32>]) -> Vec<f32> {
    keys.iter().flat_map(|key| [key.time, key.value, key.arriving, key.leaving]).collect()
}

fn vectors(keys: &[Key<[f32; 3]>]) -> Vec<f32> {
    keys.iter().flat_map(|key| [&[key.time][..], &key.value, &key.arriving, &key.leaving].concat()).collect()
}
