//! What the two formats in JSON share.

/// What people write and JSON lacks, by how it starts.
const HABITS: [(&[&str], &str); 4] = [
    (&["//", "/*", "#"], "JSON has no comments"),
    (&["NaN", "Infinity"], "a number in JSON cannot be NaN or infinite"),
    (&["```"], "this is a fence of Markdown; keep only what lies between the fences"),
    (&["'", "“", "”"], "a string in JSON stands between straight double quotes"),
];

/// What an error says, without its line and column.
pub fn cause(error: &serde_json::Error) -> String {
    let (text, position) =
        (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    text.strip_suffix(&position).unwrap_or(&text).into()
}

/// The cause of a syntax error, where the parser would say only what it expected.
pub fn habit(text: &[u8], error: &serde_json::Error) -> Option<&'static str> {
    let line = text.split(|&byte| byte == b'\n').nth(error.line().checked_sub(1)?)?;
    let rest = line.get(error.column().checked_sub(1)?..).filter(|_| error.is_syntax())?;
    let found =
        HABITS.iter().find(|(starts, _)| starts.iter().any(|start| rest.starts_with(start.as_bytes())));
    // Within a string any of these may follow a backslash by mistake.
    found.filter(|_| !line[..error.column() - 1].ends_with(b"\\")).map(|&(_, cause)| cause)
}
