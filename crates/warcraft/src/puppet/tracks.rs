use glam::{Quat, Vec3, Vec4};
use scene::puppet::{Between, Motion, Track};
use warcraft_files::mdx;

/// Keeps a pose's arithmetic finite.
const LARGEST: f32 = 1e6;

pub fn bounded(value: f32) -> f32 {
    value.clamp(-LARGEST, LARGEST)
}

pub fn vector(numbers: [f32; 3]) -> Vec3 {
    numbers.map(bounded).into()
}

/// Converts one model's tracks.
#[derive(Clone, Copy)]
pub struct Tracks<'a> {
    pub periods: &'a [u32],
}

impl Tracks<'_> {
    fn convert<T, const N: usize>(self, track: &mdx::Track<N>, value: impl Fn([f32; N]) -> T) -> Track<T> {
        let kinds = [Between::Step, Between::Linear, Between::Hermite, Between::Bezier];
        Track {
            rest: value(track.rest),
            between: kinds.get(usize::from(track.interpolation)).copied().unwrap_or_default(),
            period: track.global_sequence.and_then(|index| self.periods.get(index as usize).copied()),
            keys: track.keys.iter().map(|&(time, values)| (time, values.map(&value))).collect(),
        }
    }

    pub fn number(self, track: &mdx::Track<1>) -> Track<f32> {
        self.convert(track, |[number]| bounded(number))
    }

    pub fn vector(self, track: &mdx::Track<3>) -> Track<Vec3> {
        self.convert(track, vector)
    }

    pub fn motion(self, motion: &mdx::Motion) -> Motion {
        let turn = |numbers| Quat::from_vec4(Vec4::from(numbers).normalize_or(Vec4::W));
        Motion {
            shift: self.vector(&motion.translation),
            turn: self.convert(&motion.rotation, turn),
            scale: self.vector(&motion.scaling),
        }
    }
}
