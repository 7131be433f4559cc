//! The numbers of a track as typed values.

use crate::numbers;
use glam::{Quat, Vec3};
use gta_files::motion::{Animation, Track};
use scene::Blendable;
use std::marker::PhantomData;

pub trait Value: Blendable + PartialEq {
    const COMPONENTS: usize;

    fn from_numbers(numbers: &[f32]) -> Self;

    /// Finite and of moderate size; a rotation of unit length.
    fn tamed(self) -> Self;

    /// The change to another value. A turn's is along its axis, and about as long as its angle in radians.
    fn step_to(self, next: Self) -> Vec3;
}

impl Value for f32 {
    const COMPONENTS: usize = 1;

    fn from_numbers(numbers: &[f32]) -> f32 {
        numbers[0]
    }

    fn tamed(self) -> f32 {
        numbers::bounded(self)
    }

    fn step_to(self, next: f32) -> Vec3 {
        Vec3::X * (next - self)
    }
}

impl Value for Vec3 {
    const COMPONENTS: usize = 3;

    fn from_numbers(numbers: &[f32]) -> Vec3 {
        Vec3::from_slice(numbers)
    }

    fn tamed(self) -> Vec3 {
        numbers::point(self)
    }

    fn step_to(self, next: Vec3) -> Vec3 {
        next - self
    }
}

impl Value for Quat {
    const COMPONENTS: usize = 4;

    fn from_numbers(numbers: &[f32]) -> Quat {
        Quat::from_slice(numbers)
    }

    fn tamed(self) -> Quat {
        if (self.length_squared() - 1.0).abs() < 1e-6 { self } else { numbers::rotation(self) }
    }

    fn step_to(self, next: Quat) -> Vec3 {
        let turn = next * self.conjugate();
        turn.xyz() * 2.0_f32.copysign(turn.w)
    }
}

/// A track that has at least one value, of the right type.
#[derive(Clone, Copy)]
pub struct Values<'a, T> {
    numbers: &'a [f32],
    of: PhantomData<T>,
}

impl<'a, T: Value> Values<'a, T> {
    pub fn of_bone(animation: &'a Animation, kind: u8, bone: u16) -> Option<Values<'a, T>> {
        Values::new(animation.track(kind, bone)?)
    }

    /// For the kinds of track of which an animation has just one.
    pub fn of(animation: &'a Animation, kind: u8) -> Option<Values<'a, T>> {
        animation.tracks.iter().filter(|track| track.kind == kind).find_map(Values::new)
    }

    fn new(track: &'a Track) -> Option<Values<'a, T>> {
        let fits = track.components == T::COMPONENTS && track.values.len() >= T::COMPONENTS;
        fits.then_some(Values { numbers: &track.values, of: PhantomData })
    }

    pub fn count(&self) -> usize {
        self.numbers.len() / T::COMPONENTS
    }

    /// The last value holds.
    pub fn at(&self, frame: usize) -> T {
        T::from_numbers(&self.numbers[frame.min(self.count() - 1) * T::COMPONENTS..]).tamed()
    }
}
