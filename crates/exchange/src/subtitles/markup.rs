//! A cue's text without its tags and escapes.

use super::{Dialect, JOINER, clock};

const TAGS: [&str; 14] =
    ["b", "br", "c", "em", "font", "i", "lang", "p", "rt", "ruby", "s", "span", "strong", "u"];
const ENTITIES: [(&str, char); 8] = [
    ("amp", '&'),
    ("apos", '\''),
    ("gt", '>'),
    ("lrm", '\u{200e}'),
    ("lt", '<'),
    ("nbsp", '\u{a0}'),
    ("quot", '"'),
    ("rlm", '\u{200f}'),
];
const LONGEST_ENTITY: usize = 10;

/// What one voice says; its name is empty if the cue gives none.
#[derive(Default)]
pub struct Speech {
    pub speaker: String,
    pub text: String,
}

/// What looks like no known tag, as in `x < y` or `<sighs>`, is text.
pub fn speeches(mut rest: &str, dialect: Dialect) -> Vec<Speech> {
    let (mut done, mut speech) = (Vec::new(), Speech::default());
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        if letter == '<'
            && let Some((tag, after)) = enclosed(rest, ['<', '>'])
            && let name = tag.trim_start_matches('/').split([' ', '\t', '.', '/']).next().unwrap_or_default()
            && let name = name.to_ascii_lowercase()
            && (name == "v" || TAGS.contains(&&*name) || clock::time(tag).is_some())
        {
            rest = after;
            if let Some((_, voice)) = tag.split_once([' ', '\t']).filter(|_| name == "v") {
                let speaker = speeches(voice, dialect).into_iter().map(|it| it.text).collect();
                done.push(std::mem::replace(&mut speech, Speech { speaker, text: String::new() }));
            }
            speech.text.extend((name == "br").then_some('\n'));
        } else if letter == '&'
            && let Some((meant, after)) = entity(rest)
        {
            speech.text.push(meant);
            rest = after;
        } else if dialect == Dialect::Srt
            && let Some((meant, after)) = substation(letter, rest)
        {
            speech.text.push_str(meant);
            rest = after;
        } else {
            speech.text.push(letter);
        }
    }
    done.push(speech);
    done.iter_mut().for_each(|speech| speech.text = rows(&speech.text).join("\n"));
    done.retain(|speech| !speech.text.is_empty());
    done
}

/// Those that show anything, trimmed and without control characters.
pub fn rows(text: &str) -> Vec<String> {
    let shown = |letter: &char| !letter.is_control() && ![JOINER, '\u{feff}'].contains(letter);
    text.split(['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'])
        .map(|row| String::from_iter(row.replace('\t', " ").chars().filter(shown)).trim().to_owned())
        .filter(|row| !row.is_empty())
        .collect()
}

/// It gives up at another opening bracket, so that a text of nothing else is read only once.
fn enclosed(text: &str, brackets: [char; 2]) -> Option<(&str, &str)> {
    let (inside, after) = text.split_at(text.find(brackets)?);
    Some((inside, after.strip_prefix(brackets[1])?))
}

/// What follows an `&`.
pub fn entity(text: &str) -> Option<(char, &str)> {
    let end = text.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')?;
    let name = &text[..end];
    let meant = match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => number.parse().ok()?,
        })?,
        None => ENTITIES.iter().find(|entity| entity.0 == name)?.1,
    };
    Some((meant, &text[end + 1..]))
}

/// The codes of SubStation Alpha that editors leave in an SRT file.
fn substation(letter: char, rest: &str) -> Option<(&'static str, &str)> {
    match (letter, rest.chars().next()?) {
        ('{', '\\') => Some(("", enclosed(rest, ['{', '}'])?.1)),
        ('\\', 'N') => Some(("\n", &rest[1..])),
        ('\\', 'h') => Some((" ", &rest[1..])),
        _ => None,
    }
}
