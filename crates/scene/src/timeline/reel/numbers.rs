//! Which numbers of a state change smoothly.

use crate::{Actor, Frame, Sound};
use glam::{Quat, Vec3, Vec4};

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gauge {
    /// In the game's units.
    Length,
    /// Degrees, which wrap around.
    Heading,
    /// Seconds.
    Clock,
    /// Anything of about the size of 1.
    Share,
}

impl Gauge {
    /// The shortest way from one value to another.
    pub fn difference(self, from: f32, to: f32) -> f32 {
        if self == Gauge::Heading { (to - from + 180.0).rem_euclid(360.0) - 180.0 } else { to - from }
    }
}

/// A state for a [`Reel`](super::Reel).
pub trait Gliding: Clone + PartialEq {
    /// Visits the numbers that change smoothly, always in the same order. One that may be absent is NaN then.
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge));

    /// Moves its clocks on from `start`, where the `goal` that it glides to does not tell them.
    fn run_on(&mut self, _start: &Self, _goal: Option<&Self>, _seconds: f32) {}

    /// Moves its numbers a share of the way to another's, if that has as many.
    fn glide(&mut self, goal: &Self, share: f32) {
        let (mut goals, mut count) = (Vec::new(), 0);
        goal.clone().numbers(&mut |number, _| goals.push(*number));
        self.numbers(&mut |_, _| count += 1);
        let mut goals = goals.into_iter();
        if goals.len() == count {
            self.numbers(&mut |number, gauge| {
                let Some(goal) = goals.next().filter(|goal| !goal.is_nan() && goal != number) else { return };
                *number += gauge.difference(*number, goal) * share;
                if gauge == Gauge::Heading {
                    *number = number.rem_euclid(360.0);
                }
            });
        }
    }
}

fn each(numbers: &mut [f32], gauge: Gauge, visit: &mut impl FnMut(&mut f32, Gauge)) {
    numbers.iter_mut().for_each(|number| visit(number, gauge));
}

impl Gliding for f32 {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        visit(self, Gauge::Share);
    }
}

/// A point.
impl Gliding for Vec3 {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        each(self.as_mut(), Gauge::Length, visit);
    }
}

impl Gliding for Vec4 {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        each(self.as_mut(), Gauge::Share, visit);
    }
}

/// It does not stay a unit.
impl Gliding for Quat {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        let mut parts = self.to_array();
        each(&mut parts, Gauge::Share, visit);
        *self = Quat::from_array(parts);
    }
}

impl Gliding for Actor {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        self.position.numbers(visit);
        self.look_at.as_mut().unwrap_or(&mut { Vec3::NAN }).numbers(visit);
        visit(&mut self.facing, Gauge::Heading);
        visit(&mut self.animation_time, Gauge::Clock);
        visit(&mut self.fly_height, Gauge::Length);
        visit(&mut self.height, Gauge::Length);
        each(&mut self.tint, Gauge::Share, visit);
        for number in [&mut self.scale, &mut self.life, &mut self.mana] {
            visit(number.as_mut().unwrap_or(&mut { f32::NAN }), Gauge::Share);
        }
    }

    fn run_on(&mut self, start: &Actor, goal: Option<&Actor>, seconds: f32) {
        if goal.is_none_or(|goal| goal.animation != start.animation) {
            self.animation_time = start.animation_time + seconds * start.time_scale.unwrap_or(1.0);
        }
    }
}

impl Gliding for Sound {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        let mut seconds = self.seconds as f32;
        visit(&mut seconds, Gauge::Clock);
        self.seconds = seconds.into();
        visit(&mut self.volume, Gauge::Share);
        if let Some(origin) = &mut self.origin {
            origin.position.numbers(visit);
        }
    }
}

/// Apart from its camera, its actors and its filter's colour.
impl Gliding for Frame {
    fn numbers(&mut self, visit: &mut impl FnMut(&mut f32, Gauge)) {
        visit(&mut self.bars.top, Gauge::Share);
        visit(&mut self.bars.bottom, Gauge::Share);
        visit(&mut self.atmosphere.hour, Gauge::Share);
        if let Some(fog) = &mut self.atmosphere.fog {
            visit(&mut fog.start, Gauge::Length);
            visit(&mut fog.end, Gauge::Length);
            each(&mut fog.color, Gauge::Share, visit);
        }
        self.filter
            .iter_mut()
            .flat_map(|filter| &mut filter.part)
            .for_each(|part| each(part, Gauge::Share, visit));
        self.messages.iter_mut().for_each(|message| message.opacity.numbers(visit));
        for effect in &mut self.effects {
            effect.position.numbers(visit);
            each(effect.direction.as_mut(), Gauge::Share, visit);
            visit(&mut effect.age, Gauge::Clock);
            if let Some(model) = &mut effect.model {
                visit(&mut model.animation_time, Gauge::Clock);
                each(model.orientation.as_mut(), Gauge::Share, visit);
                each(model.scale.as_mut(), Gauge::Share, visit);
                each(&mut model.tint, Gauge::Share, visit);
            }
        }
        for bolt in &mut self.bolts {
            bolt.ends.iter_mut().for_each(|end| end.numbers(visit));
            each(&mut bolt.color, Gauge::Share, visit);
        }
        for tag in &mut self.text_tags {
            tag.position.numbers(visit);
            each(tag.drift.as_mut(), Gauge::Share, visit);
            each(&mut tag.color, Gauge::Share, visit);
        }
        for mark in &mut self.marks {
            mark.position.numbers(visit);
            each(&mut mark.color, Gauge::Share, visit);
        }
        self.dents.iter_mut().for_each(|dent| visit(&mut dent.depth, Gauge::Length));
        self.audio.sounds.iter_mut().chain(&mut self.audio.music).for_each(|sound| sound.numbers(visit));
    }

    fn run_on(&mut self, _: &Frame, goal: Option<&Frame>, seconds: f32) {
        if goal.is_none() {
            for sound in self.audio.sounds.iter_mut().chain(&mut self.audio.music) {
                sound.seconds += f64::from(seconds * sound.pitch);
            }
            for effect in &mut self.effects {
                effect.age += seconds;
                effect.model.iter_mut().for_each(|model| model.animation_time += seconds);
            }
        }
    }
}
