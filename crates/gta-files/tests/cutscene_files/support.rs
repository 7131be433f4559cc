use gta_files::Error;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fmt::Debug;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn finite() -> impl Strategy<Value = f32> + Copy {
    prop::num::f32::NORMAL
        | prop::num::f32::SUBNORMAL
        | prop::num::f32::ZERO
        | prop::num::f32::POSITIVE
        | prop::num::f32::NEGATIVE
}

pub fn words(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn name(text: &str, length: usize) -> Vec<u8> {
    text.bytes().chain(std::iter::repeat(0)).take(length).collect()
}

pub fn chunk(tag: &str, payload: &[u8]) -> Vec<u8> {
    [tag.as_bytes(), &words(&[payload.len() as u32]), payload].concat()
}

/// A text with LF line ends, as other editors and archivers would save it. Line numbers stay the same.
pub fn saved_variously(text: &str) -> Vec<String> {
    vec![
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\t"),
        text.replace(' ', "\t"),
        text.trim_end().into(),
        format!("\u{feff}{text}"),
        format!("{text}\n\n\0\0\0model\n9,9;"),
    ]
}

/// The line and the cause of a refusal.
pub fn bad_line<T: Debug>(result: Result<T, Error>) -> (usize, String) {
    match result {
        Err(Error::BadLine { line, cause, .. }) => (line, cause),
        other => panic!("expected a bad line, got {other:?}"),
    }
}

#[track_caller]
pub fn assert_unwritable<T: Debug>(result: Result<T, Error>) {
    assert!(matches!(result, Err(Error::Unwritable { .. })), "{result:?}");
}

/// Every shorter file is refused, and no changed byte makes the reader panic.
pub fn assert_damage_is_survived<T>(bytes: &[u8], parse: impl Fn(&str, &[u8]) -> Result<T, Error>) {
    for index in 0..bytes.len() {
        assert!(parse("cut off", &bytes[..index]).is_err(), "{index} of {} bytes were accepted", bytes.len());
        for value in [0, 0x7F, 0xFF] {
            let mut changed = bytes.to_vec();
            changed[index] = value;
            if let Err(error) = parse("changed", &changed) {
                assert!(error.to_string().starts_with("changed"));
            }
        }
    }
}

/// A text with any one byte changed is read, or refused by an error that names it.
pub fn assert_typos_are_survived<T>(text: &str, parse: impl Fn(&str, &[u8]) -> Result<T, Error>) {
    for (index, value) in (0..text.len()).flat_map(|index| b"\0\n,;#-9\xFF".map(|value| (index, value))) {
        let mut changed = text.as_bytes().to_vec();
        changed[index] = value;
        if let Err(error) = parse("changed", &changed) {
            assert!(error.to_string().starts_with("changed"), "{error}");
        }
    }
}
