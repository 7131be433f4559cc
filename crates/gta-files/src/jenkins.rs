//! Jenkins's one-at-a-time hash, by which GTA IV and V know names.

/// The state after some more text. It starts at 0.
pub const fn feed(mut state: u32, text: &str) -> u32 {
    let mut index = 0;
    while index < text.len() {
        state = state.wrapping_add(text.as_bytes()[index] as u32);
        state = state.wrapping_add(state << 10);
        state ^= state >> 6;
        index += 1;
    }
    state
}

/// The hash that a state stands for.
pub const fn finish(state: u32) -> u32 {
    let state = state.wrapping_add(state << 3);
    let state = state ^ (state >> 11);
    state.wrapping_add(state << 15)
}

/// Of a type's or a field's name, whose letter case counts.
pub const fn exact(name: &str) -> u32 {
    finish(feed(0, name))
}

/// Of a label, a model or a clip, in any letter case.
pub fn label(name: &str) -> u32 {
    exact(&name.to_ascii_lowercase())
}

/// Likewise, but a name that is only known as `hash_XXXXXXXX` gives that number.
pub fn of_spelling(name: &str) -> u32 {
    spelled(name).unwrap_or_else(|| label(name))
}

/// The number in a `hash_XXXXXXXX`.
pub(crate) fn spelled(text: &str) -> Option<u32> {
    let (prefix, digits) = text.split_at_checked("hash_".len())?;
    let is_hash = prefix.eq_ignore_ascii_case("hash_") && digits.len() == 8;
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hash)
}

#[cfg(test)]
mod tests {
    #[test]
    fn published_hashes_match() {
        assert_eq!(["MO_OFF", "adder"].map(super::label), [0xF1E1_A233, 0xB779_A091]);
        assert_eq!(super::exact("rage__cutfCutsceneFile2"), 0xD245_5C61);
    }
}
