use glam::Vec3;

/// Three numbers from -1 to 1 that look random and depend only on `a` and `b`.
pub fn scatter(a: u32, b: u32) -> Vec3 {
    let mut bits = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_add(0x7f4a_7c15).wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    bits ^= bits >> 16;
    let lane = |shift: u32| ((bits >> shift) & 1023) as f32 / 511.5 - 1.0;
    Vec3::new(lane(0), lane(10), lane(20))
}
