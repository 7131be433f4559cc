use serde::{Serialize, Serializer};

/// Why a file could not be read. `file` is a path, or for a member `war3map.w3e in Arena.w3x`.
/// It serialises as its message.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{file} does not exist")]
    Missing { file: String },
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("{file} is empty")]
    Empty { file: String },
    #[error("{file} is not a Warcraft III map{}", Error::hint(*looks_like))]
    NotAMap { file: String, looks_like: Option<&'static str> },
    #[error("{file} is not a Warcraft III campaign: it has no war3campaign.w3f")]
    NotACampaign { file: String },
    #[error("{file} is not in a Warcraft III format that can be read{}", Error::hint(*looks_like))]
    UnknownFormat { file: String, looks_like: Option<&'static str> },
    #[error("{file} is cut off: it ends at byte {size}, and its archive should go on to byte {expected}")]
    CutOff { file: String, size: u64, expected: u64 },
    #[error("{file} is damaged or cut off: {cause}")]
    DamagedArchive { file: String, cause: String },
    #[error("{file} holds no script: it has neither war3map.j nor war3map.lua, or they are empty")]
    NoScript { file: String },
    #[error("{file} is damaged at byte {offset}: {cause}")]
    Damaged { file: String, offset: usize, cause: String },
    #[error("{file}:{line}: {cause}")]
    Syntax { file: String, line: usize, cause: String },
    #[error("{file} has the unsupported format version {version} (supported: {supported})")]
    UnsupportedVersion { file: String, version: i32, supported: String },
    #[error("{file} is too large: {excess}")]
    OverLimit { file: String, excess: String },
    #[error("{path} is not a folder, so it cannot be --data")]
    NotAFolder { path: String },
    #[error(
        "{folder} has no Warcraft III files: it holds {found}, and lacks War3.mpq (a classic install), \
        war3.w3mod (an extracted Reforged one) and loose folders such as Scripts, Units and UI{}",
        nearby.as_ref().map(|install| format!("; try {install}")).unwrap_or_default()
    )]
    NotAnInstall { folder: String, found: String, nearby: Option<String> },
    #[error("{folder} holds {found}, and lacks {missing}")]
    IncompleteInstall { folder: String, found: String, missing: String },
    #[error(
        "{folder} holds {sign} and lacks war3.w3mod: it is an install of patch 1.30 or later, whose CASC storage \
        cannot be read; extract it with a CASC tool such as CascView, and give the folder that holds war3.w3mod"
    )]
    PackedInstall { folder: String, sign: &'static str },
    #[error("{file} is from a patch with 12 players, and the map has more, so the built-in scripts are used")]
    OldScripts { file: String },
}

impl Error {
    /// How a message ends for a file that `looks_like` something else.
    pub fn hint(looks_like: Option<&str>) -> String {
        looks_like.map(|kind| format!(": it looks like {kind}")).unwrap_or_default()
    }

    /// Whether it is about which game files were given, and not about damage.
    pub fn is_unsuitable_data(&self) -> bool {
        matches!(
            self,
            Error::NotAnInstall { .. } | Error::IncompleteInstall { .. } | Error::OldScripts { .. }
        )
    }

    pub(crate) fn from_io(file: &str, error: std::io::Error) -> Error {
        match error.kind() {
            std::io::ErrorKind::NotFound => Error::Missing { file: file.into() },
            _ => Error::Unreadable { file: file.into(), cause: error.to_string() },
        }
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Names the files that are most often mistaken for a map.
pub(crate) fn looks_like(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: &[(&[u8], &str)] = &[
        (b"PK\x03\x04", "a ZIP archive, which must be extracted first"),
        (b"Rar!", "a RAR archive, which must be extracted first"),
        (b"7z\xbc\xaf", "a 7-Zip archive, which must be extracted first"),
        (b"\x1f\x8b", "a gzip archive, which must be extracted first"),
        (b"Warcraft III recorded game", "a replay or a saved game"),
        (b"W3E!", "a map's terrain file"),
        (b"MP3W", "a map's pathing file"),
        (b"W3do", "a map's doodad or unit file"),
        (b"MDLX", "a model"),
        (b"BLP", "a texture"),
        (b"\x89PNG", "a PNG image"),
        (b"\xff\xd8\xff", "a JPEG image"),
        (b"%PDF", "a PDF document"),
        (b"version https://git-lfs", "a Git LFS pointer"),
        (b"<!DOCTYPE html", "a web page"),
        (b"<!doctype html", "a web page"),
        (b"<html", "a web page"),
    ];
    let known = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature));
    let is_text = bytes.iter().take(512).all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
    known.map(|&(_, kind)| kind).or(is_text.then_some("text"))
}
