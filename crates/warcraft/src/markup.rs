//! The game's colour codes and line breaks.

use scene::{Rgb, Span, Text};

/// Longer text is cut off; the game's own strings end at about this length.
const MAX_CHARACTERS: usize = 4096;

pub fn parse(marked_up: &str) -> Text {
    let end = marked_up.char_indices().nth(MAX_CHARACTERS).map_or(marked_up.len(), |(end, _)| end);
    let text = marked_up[..end].replace("\r\n", "\n").replace('\r', "\n");
    let mut spans: Vec<Span> = Vec::new();
    let mut color = None;
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let (shown, length) = match rest.as_bytes() {
            [b'|', b'c' | b'C', ..] if let Some(code) = rest.get(2..10).and_then(color_code) => {
                color = Some(code);
                (None, 10)
            }
            [b'|', b'r' | b'R', ..] => {
                color = None;
                (None, 2)
            }
            [b'|', b'n' | b'N', ..] => (Some('\n'), 2),
            [b'|', b'|', ..] => (Some('|'), 2),
            _ => (Some(first), first.len_utf8()),
        };
        rest = &rest[length..];
        match (shown, spans.last_mut()) {
            (Some(character), Some(span)) if span.color == color => span.text.push(character),
            (Some(character), _) => spans.push(Span { text: character.into(), color }),
            (None, _) => {}
        }
    }
    Text { spans }
}

/// AARRGGBB, whose alpha the game ignores.
fn color_code(digits: &str) -> Option<Rgb> {
    u32::from_str_radix(digits, 16).ok().map(rgb)
}

pub fn rgb(packed: u32) -> Rgb {
    let [_, red, green, blue] = packed.to_be_bytes();
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_start_and_reset_in_either_case() {
        let text = parse("a|CffFF0000b|nc|Rd");
        let runs: Vec<_> = text.spans.iter().map(|span| (&*span.text, span.color)).collect();
        assert_eq!(runs, [("a", None), ("b\nc", Some([1.0, 0.0, 0.0])), ("d", None)]);
    }

    #[test]
    fn a_bar_that_starts_no_code_stays() {
        assert_eq!(parse("|cfж|x||r|").to_string(), "|cfж|x|r|");
    }
}
