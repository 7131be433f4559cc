//! Values from a seed.

use scene::{Affine3A, Curve, Ease, Figure, Key, Quat, Reel, Source, Span, Still, Text, Time, Vec2, Vec3};
use std::cell::Cell;
use std::time::Duration;

/// A struct of another crate, from its default or from a `base`.
macro_rules! made {
    ($type:ident { $($fields:tt)* }) => { made!(scene::$type::default() => { $($fields)* }) };
    ($base:expr => { $($field:ident: $value:expr),* $(,)? }) => {{
        let mut made = $base;
        $(_ = std::mem::replace(&mut made.$field, $value);)*
        made
    }};
}

pub(crate) use made;

/// With the seed 0, nothing that could be absent or empty is.
pub struct Dice {
    state: Cell<u64>,
    is_full: bool,
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice { state: Cell::new(seed), is_full: seed == 0 }
    }

    pub fn below(&self, limit: u32) -> u32 {
        self.state.set(self.state.get().wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
        (self.state.get() >> 33) as u32 % limit
    }

    pub fn flag(&self) -> bool {
        self.below(2) == 0 || self.is_full
    }

    pub fn maybe<T>(&self, value: T) -> Option<T> {
        self.flag().then_some(value)
    }

    pub fn list<T>(&self, most: u32, item: impl Fn() -> T) -> Vec<T> {
        (0..if self.is_full { most } else { self.below(most + 1) }).map(|_| item()).collect()
    }

    pub fn one_of<T: Clone>(&self, all: &[T]) -> T {
        all[self.below(all.len() as u32) as usize].clone()
    }

    /// Often one that repeats, so that patches have something to leave out.
    pub fn number(&self) -> f32 {
        self.one_of(&[
            0.0,
            1.0,
            self.below(2_000_000) as f32 / 333.0 - 3000.0,
            self.below(1000) as f32 * 1e-9,
        ])
    }

    pub fn color<const N: usize>(&self) -> [f32; N] {
        let steps = self.one_of(&[1, 255, 997]);
        std::array::from_fn(|_| self.below(steps + 1) as f32 / steps as f32)
    }

    pub fn flat(&self) -> Vec2 {
        Vec2::new(self.number(), self.number())
    }

    pub fn point(&self) -> Vec3 {
        self.flat().extend(self.number())
    }

    pub fn rotation(&self) -> Quat {
        Quat::from_vec4(self.point().extend(1.0).normalize())
    }

    pub fn transform(&self) -> Affine3A {
        Affine3A::from_cols_array(&self.color())
    }

    pub fn time(&self) -> Time {
        Time::from_micros(self.one_of(&[0, 1_000_000, self.below(2_000_000_000)]).into())
    }

    pub fn times(&self, most: u32) -> Vec<Time> {
        let mut times = self.list(most, || self.time());
        times.sort();
        times
    }

    pub fn span(&self) -> Duration {
        Duration::new(self.below(500).into(), self.one_of(&[0, self.below(1_000_000_000)]))
    }

    pub fn stretch(&self) -> std::ops::Range<Time> {
        self.time()..self.maybe(self.time()).unwrap_or(Time::NEVER)
    }

    pub fn word(&self) -> String {
        self.one_of(&["", "stand", "walk", "=", "length", "\"a\\b\"\n\0", "门 🚪"]).into()
    }

    pub fn text(&self) -> Text {
        Text { spans: self.list(2, || Span { text: self.word(), color: self.maybe(self.color()) }) }
    }

    pub fn source(&self) -> Source {
        Source { file: self.word().into(), line: self.below(3) }
    }

    pub fn figure(&self) -> Figure {
        self.one_of(&FIGURES)
    }

    pub fn curve<T: Copy>(&self, value: impl Fn() -> T) -> Curve<T> {
        let ease = || self.one_of(&[Ease::Hold, Ease::Linear, Ease::Bezier(value(), value())]);
        let times = self.times(self.one_of(&[1, 2, 3, 40]));
        times.into_iter().map(|time| Key { time, value: value(), ease: ease() }).collect()
    }

    /// It has a still at least.
    pub fn reel<T>(&self, most: u32, state: impl Fn() -> T) -> Reel<T> {
        let still = |time| Still { time, state: self.maybe(state()), glides: self.below(2) == 0 };
        self.times(most).into_iter().chain([self.time()]).map(still).collect()
    }
}

pub const FIGURES: [Figure; 19] = {
    use Figure::*;
    [
        Person, Rider, Beast, Flyer, Machine, Ship, Building, Tower, Tree, Conifer, BareTree, Shrub, Rock,
        Wall, Platform, Pillar, Crate, Flame, Unseen,
    ]
};
