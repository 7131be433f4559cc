//! Values as JASS. Nothing of a scene's reaches the script but through here.

use crate::markup;
use crate::world::players::COLORS;
use scene::{Rgb, Text};

/// The game takes a literal of 1023 bytes, so a longer string is a sum.
const LONGEST_LITERAL: usize = 1000;
/// Its strings end at about 4096 bytes.
const LONGEST_STRING: usize = 4000;
const LONGEST_NAME: usize = 40;
const LONGEST_COMMENT: usize = 100;

/// The name that both the editor and a script can give a trigger that is named after a file.
pub fn identifier(file: &str) -> String {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let words = stem.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = Vec::from_iter(words).join("_").chars().take(LONGEST_NAME).collect();
    if name.is_empty() { "Cinematic".into() } else { name.trim_end_matches('_').into() }
}

/// With no exponent, which JASS lacks.
pub fn real(value: f32) -> String {
    let value = if value.is_nan() { 0.0 } else { value.clamp(-1e6, 1e6) };
    format!("{:?}", (f64::from(value) * 100.0).round() / 100.0 + 0.0)
}

pub fn seconds(millis: u64) -> String {
    format!("{:?}", millis.min(1_000_000_000) as f64 / 1000.0)
}

pub fn byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

/// Nothing if no player has that colour.
pub fn player_color(color: Rgb) -> Option<String> {
    let index = COLORS.iter().position(|&packed| markup::rgb(packed).map(byte) == color.map(byte))?;
    Some(format!("ConvertPlayerColor({index})"))
}

pub fn comment(text: &str) -> String {
    let shown = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    format!("// {}", String::from_iter(shown.take(LONGEST_COMMENT)).trim_end())
}

/// A path or an animation's name, in which a bar means nothing.
pub fn plain(text: &str) -> String {
    sum(text.chars().filter(|letter| !letter.is_control()).map(String::from)).0
}

/// Text to be shown with its colours, and whether all of it fits.
pub fn shown(text: &Text) -> (String, bool) {
    // A colour's reset shows as nothing, and keeps the game from looking the text up in the map's string table.
    let guard =
        text.to_string().trim_start_matches(char::is_control).starts_with("TRIG").then(|| "|r".to_owned());
    let spans = text.spans.iter().flat_map(|span| {
        let color =
            span.color.map(|color| color.map(byte)).map(|[r, g, b]| format!("|cff{r:02x}{g:02x}{b:02x}"));
        let letters =
            Vec::from_iter(span.text.replace("\r\n", "\n").chars()).into_iter().filter_map(|it| match it {
                '|' => Some("||".into()),
                '\n' | '\r' => Some("\n".into()),
                '\t' => Some(" ".into()),
                _ => (!it.is_control()).then(|| it.into()),
            });
        color.into_iter().chain(letters).chain(span.color.map(|_| "|r".into()))
    });
    sum(guard.into_iter().chain(spans))
}

/// No piece is split.
fn sum(pieces: impl Iterator<Item = String>) -> (String, bool) {
    let (mut out, mut in_literal, mut in_all) = (String::from('"'), 0, 0);
    for piece in pieces {
        in_all += piece.len();
        if in_all > LONGEST_STRING {
            break;
        }
        let escaped = piece.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
        in_literal += escaped.len();
        if in_literal > LONGEST_LITERAL {
            out += "\" + \"";
            in_literal = escaped.len();
        }
        out += &escaped;
    }
    (out + "\"", in_all <= LONGEST_STRING)
}
