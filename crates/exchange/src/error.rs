/// Why a file could not be read or written. It displays as one sentence that names the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("{file}, at {place}: {cause}")]
    Invalid { file: String, place: String, cause: String },
    #[error("{file} is not supported: {cause}")]
    Unsupported { file: String, cause: String },
    #[error("{file} cannot hold this scene: {cause}")]
    Unwritable { file: String, cause: String },
}
