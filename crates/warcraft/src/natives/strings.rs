use crate::binding::natives;
use crate::world::World;
use jass::Str;

natives! { I2S R2S R2SW S2I S2R StringLength SubString StringCase StringHash GetLocalizedString }

/// What the script library asks for; an install has these in its interface files.
const PHRASES: [(&str, &str); 14] = [
    ("GAMEOVER_VICTORY_MSG", "Victory!"),
    ("GAMEOVER_CONTINUE", "Continue"),
    ("GAMEOVER_CONTINUE_GAME", "Continue Game"),
    ("GAMEOVER_GAME_OVER", "Game over"),
    ("GAMEOVER_OK", "OK"),
    ("GAMEOVER_QUIT_MISSION", "Quit Mission"),
    ("GAMEOVER_QUIT_GAME", "Quit Game"),
    ("GAMEOVER_RESTART", "Restart"),
    ("GAMEOVER_REDUCE_DIFFICULTY", "Reduce Difficulty"),
    ("GAMEOVER_LOAD", "Load"),
    ("GAMEOVER_DEFEAT_MSG", "Defeat"),
    ("PLAYER_VICTORIOUS", "%s has won."),
    ("PLAYER_DEFEATED", "%s has lost."),
    ("PLAYER_LEFT_GAME", "%s has left the game."),
];
const WIDEST_NUMBER: i32 = 64;

fn I2S(world: &mut World, i: i32) -> Str {
    world.string(itoa::Buffer::new().format(i).as_bytes())
}

fn R2S(_: &mut World, x: f32) -> String {
    format!("{:.3}", x + 0.0)
}

fn R2SW(_: &mut World, x: f32, width: i32, precision: i32) -> String {
    let [width, precision] = [width, precision].map(|digits| digits.clamp(0, WIDEST_NUMBER) as usize);
    format!("{x:>width$.precision$}")
}

fn S2I(world: &mut World, string: Str) -> i32 {
    let (negative, rest) = sign(world.bytes(string));
    let value = digits(rest)
        .iter()
        .fold(0i32, |value, digit| value.wrapping_mul(10).wrapping_add((digit - b'0').into()));
    if negative { value.wrapping_neg() } else { value }
}

fn S2R(world: &mut World, string: Str) -> f32 {
    let (negative, rest) = sign(world.bytes(string));
    let whole = digits(rest).len();
    let length = whole + rest[whole..].strip_prefix(b".").map_or(0, |fraction| 1 + digits(fraction).len());
    let value: f32 = String::from_utf8_lossy(&rest[..length]).parse().unwrap_or(0.0);
    if negative { -value } else { value }
}

fn sign(text: &[u8]) -> (bool, &[u8]) {
    match text.trim_ascii_start() {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        rest => (false, rest),
    }
}

fn digits(text: &[u8]) -> &[u8] {
    text.split(|byte| !byte.is_ascii_digit()).next().unwrap_or_default()
}

fn StringLength(world: &mut World, string: Str) -> i32 {
    world.bytes(string).len() as i32
}

fn SubString(world: &mut World, string: Str, start: i32, end: i32) -> Str {
    let bytes = world.bytes(string);
    let start = start.max(0) as usize;
    if string == Str::NULL || start > bytes.len() {
        return Str::NULL;
    }
    // An end before the start reads as a huge count, and so takes the rest.
    let end =
        usize::try_from(end).ok().filter(|&end| end >= start).map_or(bytes.len(), |end| end.min(bytes.len()));
    let part = bytes[start..end].to_vec();
    world.string(&part)
}

fn StringCase(world: &mut World, string: Str, upper: bool) -> Str {
    let bytes = world.bytes(string);
    let changed = if upper { bytes.to_ascii_uppercase() } else { bytes.to_ascii_lowercase() };
    if string == Str::NULL { string } else { world.string(&changed) }
}

/// Bob Jenkins' lookup2, blind to case and to the direction of slashes.
fn StringHash(world: &mut World, string: Str) -> i32 {
    let fold = |&byte: &u8| if byte == b'/' { b'\\' } else { byte.to_ascii_uppercase() };
    let mut bytes: Vec<u8> = world.bytes(string).iter().map(fold).collect();
    let length = bytes.len();
    if length == 0 {
        return 0;
    }
    world.spend(length);
    // The last block is padded, and leaves the low byte of its third word to the length.
    bytes.resize(length / 12 * 12 + 11, 0);
    bytes.insert(bytes.len() - 3, 0);
    let mut state: [u32; 3] = [0x9E37_79B9, 0x9E37_79B9, 0];
    for (index, block) in bytes.chunks(12).enumerate() {
        for (word, bytes) in state.iter_mut().zip(block.as_chunks().0) {
            *word = word.wrapping_add(u32::from_le_bytes(*bytes));
        }
        if index == length / 12 {
            state[2] = state[2].wrapping_add(length as u32);
        }
        for (round, shift) in [13, 8, 13, 12, 16, 5, 3, 10, 15].into_iter().enumerate() {
            let [a, b, c] = [0, 1, 2].map(|offset| state[(round + offset) % 3]);
            state[round % 3] =
                a.wrapping_sub(b).wrapping_sub(c) ^ if round % 3 == 1 { c << shift } else { c >> shift };
        }
    }
    state[2].cast_signed()
}

fn GetLocalizedString(world: &mut World, key: Str) -> Str {
    let name = String::from_utf8_lossy(world.bytes(key));
    let phrase = PHRASES.iter().find(|(known, _)| *known == name).map(|&(_, phrase)| phrase);
    let map = &world.level.map;
    let stock = map.interface.string(&name).or(phrase);
    let text = map.strings.resolve(stock.unwrap_or_else(|| world.interface.templates.wording(&name)));
    if text == name {
        return key;
    }
    let text = text.to_owned();
    world.string(text.as_bytes())
}
