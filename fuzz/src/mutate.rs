//! Changes that keep a text well-formed. Changed bytes alone seldom get past its syntax.

use fastrand::Rng;
use serde_json::Value;

pub type Mutation = fn(&[u8], &mut Rng) -> Option<Vec<u8>>;

const NUMBERS: &str = "0 1 2 3 7 -1 0.5 0.000001 1e-40 255 256 32767 32768 65535 65536 86400 1000000 999999999 \
    1000000000000 -1000000000000 2147483647 2147483648 4294967295 18446744073709551615 3e38 -3e38 1e300";

/// One of libFuzzer's own changes, or one of `mutation`'s, which is as likely.
pub fn mix(mutation: Mutation, bytes: &mut [u8], size: usize, room: usize, seed: u32) -> usize {
    let rng = &mut Rng::with_seed(seed.into());
    match rng.bool().then(|| mutation(&bytes[..size], rng)).flatten().filter(|new| new.len() <= room) {
        Some(new) => {
            bytes[..new.len()].copy_from_slice(&new);
            new.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, room),
    }
}

fn number(rng: &mut Rng) -> Option<&'static str> {
    rng.choice(Vec::from_iter(NUMBERS.split_whitespace()))
}

/// Copies or removes a few lines, or replaces a word by another or by an extreme number.
pub fn words(text: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    let word = |rng: &mut Rng| {
        let from = rng.usize(..=text.len());
        let inside = from + text[from..].iter().position(in_word)?;
        let start = inside - text[..inside].iter().rev().take_while(|it| in_word(it)).count();
        Some(start..inside + text[inside..].iter().take_while(|it| in_word(it)).count())
    };
    let lines = |rng: &mut Rng| {
        let start =
            text[..rng.usize(..=text.len())].iter().rposition(|&it| it == b'\n').map_or(0, |at| at + 1);
        let lines = text[start..].split_inclusive(|&byte| byte == b'\n').take(rng.usize(1..4));
        start..start + lines.map(<[u8]>::len).sum::<usize>()
    };
    let (place, new) = match rng.u8(..6) {
        0 => (lines(rng), &[][..]),
        1 => (Some(lines(rng).start).map(|at| at..at)?, &text[lines(rng)]),
        2 | 3 => (word(rng)?, &text[word(rng)?]),
        _ => {
            let mut words = (0..20).filter_map(|_| word(rng));
            (words.find(|word| text[word.start].is_ascii_digit())?, number(rng)?.as_bytes())
        }
    };
    Some([&text[..place.start], new, &text[place.end..]].concat())
}

/// Changes one value of the JSON that the input starts with, and keeps what follows it.
pub fn json(text: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let mut stream = serde_json::Deserializer::from_slice(text).into_iter::<Value>();
    let mut root = stream.next()?.ok()?;
    let other = descend(&mut root, rng).clone();
    match descend(&mut root, rng) {
        Value::Array(items) if !items.is_empty() => {
            let index = rng.usize(..items.len());
            if rng.bool() { items.push(items[index].clone()) } else { drop(items.remove(index)) }
        }
        Value::Object(fields) if rng.bool() => drop(fields.remove(&rng.choice(fields.keys())?.clone())),
        Value::Object(fields) => {
            let (name, value) = rng.choice(other.as_object()?)?;
            fields.insert(name.clone(), value.clone());
        }
        Value::Bool(truth) => *truth = !*truth,
        Value::Number(old) if rng.u8(..4) > 0 => *old = number(rng)?.parse().ok()?,
        value => *value = other,
    }
    Some([root.to_string().as_bytes(), &text[stream.byte_offset()..]].concat())
}

fn descend<'a>(value: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len())).unwrap_or(0);
    if count == 0 || rng.u8(..8) == 0 {
        return value;
    }
    let index = rng.usize(..count);
    match value {
        Value::Array(items) => descend(&mut items[index], rng),
        Value::Object(fields) => descend(fields.values_mut().nth(index).unwrap(), rng),
        _ => value,
    }
}
