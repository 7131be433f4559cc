//! What the two XML formats share.

use crate::Error;

/// Each takes about a hundred bytes once it is parsed.
const MOST_MARKS: usize = 8_000_000;

/// The parser reserves room by counting these characters, before any limit of its own applies.
pub(crate) fn check_size(file: &str, text: &str) -> Result<(), Error> {
    if text.matches('<').count() + text.matches('=').count() <= MOST_MARKS {
        return Ok(());
    }
    let excess = format!("it has more than the limit of {MOST_MARKS} tags and attributes");
    Err(Error::OverLimit { file: file.into(), excess })
}
