/// SplitMix64. The game's own generator is not documented, so random choices differ from its.
pub fn draw(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mix = |bits: u64, shift: u32, factor: u64| (bits ^ (bits >> shift)).wrapping_mul(factor);
    mix(mix(mix(*state, 30, 0xBF58_476D_1CE4_E5B9), 27, 0x94D0_49BB_1331_11EB), 31, 1)
}

/// From 0 up to, but not including, 1.
pub fn share(state: &mut u64) -> f32 {
    (draw(state) >> 40) as f32 / (1 << 24) as f32
}
