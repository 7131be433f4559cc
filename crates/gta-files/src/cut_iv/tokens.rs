//! A file as tags and rows.

use crate::rows::Text;

pub const HEADER: &str = "CUTSCENE_HEADER";
pub const START: &str = "SECTION_START";
pub const END: &str = "SECTION_END";

/// Each with the shape of its rows.
const PART_TAGS: [(&str, &str); 15] = [
    (HEADER, "frame frame ..."),
    ("FLAGS", "NAME"),
    ("MISSION_TEXT_NAME", "name"),
    ("TEXT", "start length label"),
    ("DRAW_DISTANCE", "time number far [near]"),
    ("CAMCORDER", "start end"),
    ("BLOCKING_BOUNDS", "X Y Z X Y Z X Y Z X Y Z height"),
    ("PLAYER_START", "X Y Z"),
    ("VARIATION", "model component drawable texture [time]"),
    ("PROPS", "model prop anchor"),
    ("MAX_PEDS", "number"),
    ("MAX_CARS", "number"),
    ("TIMECYCLE_MODIFIER_NAME", "name"),
    ("FIXUP", "X Y Z model [radius]"),
    ("EXTRA_ROOM", "name"),
];
const SECTION_TAGS: [(&str, &str); 15] = [
    ("MODELS", "number model clip [face_clip [0]]"),
    ("COMPRESSION", "model letter"),
    ("LIGHTS", "clip"),
    ("EFFECTS", "name model bone start end X Y Z RX RY RZ [0]"),
    ("VEHICLE_DETAILS", "model colour colour colour colour dirt [livery]"),
    ("VEHICLE_REMOVAL", "model bone"),
    ("ORIENT", "degrees"),
    ("TIME", "time"),
    ("OFFSET", "X Y Z"),
    ("DURATION", "milliseconds"),
    ("AUDIO", "name"),
    ("ANIM", "name"),
    ("ANIMRANGE", "range on first last"),
    ("CAMERA", "clip"),
    ("REMOVE", "X Y Z model [radius]"),
];

/// Nothing for an unknown tag.
pub fn shape(tag: &str) -> Option<&'static str> {
    PART_TAGS.iter().chain(&SECTION_TAGS).find(|(name, _)| *name == tag).map(|&(_, shape)| shape)
}

pub fn belongs_in_a_section(tag: &str) -> bool {
    SECTION_TAGS.iter().any(|(name, _)| *name == tag)
}

/// Tags are in upper case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Token<'a> {
    Open(String),
    Close(String),
    Row(&'a str),
}

impl Token<'_> {
    pub fn opens(&self, tag: &str) -> bool {
        matches!(self, Token::Open(name) if name == tag)
    }
}

/// Each with its line. Padding may follow the last tag on the same line, so a line can hold several.
pub fn tokens(text: &Text) -> (Vec<Token<'_>>, Vec<usize>) {
    let of_rows = text.rows().flat_map(|row| {
        let mut rest = row.text;
        std::iter::from_fn(move || {
            let (token, after) = leading_tag(rest).unwrap_or((Token::Row(rest), ""));
            (!std::mem::replace(&mut rest, after.trim_start()).is_empty()).then_some((token, row.line))
        })
    });
    of_rows.unzip()
}

fn leading_tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (inside, rest) = text.strip_prefix('[')?.split_once(']')?;
    let closed = inside.trim().strip_prefix('/');
    let name = closed.unwrap_or(inside).trim().to_ascii_uppercase();
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return None;
    }
    let name = if name == "FLAG" { "FLAGS".into() } else { name };
    Some((if closed.is_some() { Token::Close(name) } else { Token::Open(name) }, rest))
}
