//! Text as people save it.

/// UTF-8, or UTF-16 if a mark says so, without any padding and with `\n` for every line end.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.trim_end_matches('\0').replace("\r\n", "\n").replace('\r', "\n")
}

/// What stands before any `//`.
pub(crate) fn uncommented(line: &str) -> &str {
    line.split_once("//").map_or(line, |(before, _)| before)
}
