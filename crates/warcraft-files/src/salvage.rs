//! Reading as much of a map as is sound.

use crate::{Error, Files, Language, Misc, ObjectData, ObjectKind, Package, Script};

/// Reads members that can be done without, and notes those that are damaged.
pub(crate) struct Salvage {
    pub files: Files,
    pub problems: Vec<Error>,
    bytes_read: u64,
}

impl Salvage {
    pub fn new(package: &Package) -> Salvage {
        Salvage { problems: package.cut_off().into_iter().collect(), ..Salvage::over(package.into()) }
    }

    pub fn over(files: Files) -> Salvage {
        Salvage { files, problems: Vec::new(), bytes_read: 0 }
    }

    pub fn bytes(&mut self, member: &str) -> Option<Vec<u8>> {
        self.parse(member, |_, bytes| Ok(bytes.to_vec()))
    }

    pub fn misc(&mut self, member: &str) -> Misc {
        self.parse(member, |_, bytes| Ok(Misc::parse(bytes))).unwrap_or_default()
    }

    /// Many names can lead to one packed member, so their sum is limited too.
    pub fn parse<T>(&mut self, member: &str, parse: impl Fn(&str, &[u8]) -> Result<T, Error>) -> Option<T> {
        const MOST: u64 = crate::limits::PARSED_TOGETHER_BYTES;
        if self.bytes_read > MOST {
            return None;
        }
        let parsed = self.files.parse(member, |file, bytes| {
            self.bytes_read += bytes.len() as u64;
            if self.bytes_read > MOST {
                let excess = format!(
                    "it takes the map's data past the limit of {} MiB, and no more is read",
                    MOST >> 20
                );
                return Err(Error::OverLimit { file: file.into(), excess });
            }
            parse(file, bytes)
        });
        parsed.map_err(|error| self.problems.push(error)).ok().flatten()
    }

    /// From patch 1.33, the fields that only affect looks are in a second file.
    pub fn objects(&mut self, stem: &str, kind: ObjectKind) -> ObjectData {
        let mut data = ObjectData::default();
        for part in ["", "Skin"] {
            let member = format!("{stem}{part}.{}", kind.extension());
            let layer = self.parse(&member, |file, bytes| ObjectData::parse(file, bytes, kind));
            data.overlay(layer.unwrap_or_default().objects);
        }
        data
    }

    pub fn jass(&mut self, member: &str) -> Option<Script> {
        Some(Script { name: member.into(), language: Language::Jass, bytes: self.bytes(member)? })
    }
}
