//! Through libm, so that every platform gives the same bits. A result that is no number becomes 0.

use crate::binding::{formulas, natives};
use crate::handle as h;
use crate::random;
use crate::world::World;

formulas! {
    Deg2Rad Rad2Deg Sin Cos Tan Asin Acos Atan Atan2 SquareRoot Pow MathRound I2R R2I BlzBitOr BlzBitAnd
    BlzBitXor GetHandleId
}

natives! { SetRandomSeed GetRandomInt GetRandomReal }

fn Deg2Rad(degrees: f32) -> f32 {
    degrees.to_radians()
}

fn Rad2Deg(radians: f32) -> f32 {
    radians.to_degrees()
}

fn Sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

fn Cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

fn Tan(radians: f32) -> f32 {
    libm::tanf(radians)
}

fn Asin(y: f32) -> f32 {
    libm::asinf(y)
}

fn Acos(x: f32) -> f32 {
    libm::acosf(x)
}

fn Atan(x: f32) -> f32 {
    libm::atanf(x)
}

fn Atan2(y: f32, x: f32) -> f32 {
    if x == 0.0 && y == 0.0 { 0.0 } else { libm::atan2f(y, x) }
}

fn SquareRoot(x: f32) -> f32 {
    x.sqrt()
}

fn Pow(x: f32, power: f32) -> f32 {
    libm::powf(x, power)
}

fn MathRound(x: f32) -> i32 {
    x.round() as i32
}

fn I2R(i: i32) -> f32 {
    i as f32
}

fn R2I(x: f32) -> i32 {
    x as i32
}

fn BlzBitOr(a: i32, b: i32) -> i32 {
    a | b
}

fn BlzBitAnd(a: i32, b: i32) -> i32 {
    a & b
}

fn BlzBitXor(a: i32, b: i32) -> i32 {
    a ^ b
}

fn GetHandleId(handle: h::Handle) -> i32 {
    handle.0.cast_signed()
}

fn SetRandomSeed(world: &mut World, seed: i32) {
    world.settings.random = seed.cast_unsigned().into();
}

fn GetRandomInt(world: &mut World, a: i32, b: i32) -> i32 {
    let choices = u64::from(a.abs_diff(b)) + 1;
    a.min(b).wrapping_add_unsigned((random::draw(&mut world.settings.random) % choices) as u32)
}

fn GetRandomReal(world: &mut World, a: f32, b: f32) -> f32 {
    let share = random::share(&mut world.settings.random);
    let (low, high) = (a.min(b), a.max(b));
    (low + (high - low) * share).min(high.next_down()).max(low)
}
