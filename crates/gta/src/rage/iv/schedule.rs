//! When and where each part and section plays.

use crate::numbers;
use crate::rage::Staging;
use glam::{Affine3A, Quat, Vec3};
use gta_files::cut_iv::{Cut, FRAME_RATE, Flag, Part, Section};
use scene::Time;
use std::ops::Range;

pub struct Schedule<'a> {
    pub acts: Vec<Act<'a>>,
    /// Never empty.
    pub slots: Vec<Slot<'a>>,
    pub end: Time,
}

/// A part, on the timeline.
pub struct Act<'a> {
    pub part: &'a Part,
    /// It never ends if it reaches the scene's end, so that it is still there in the last frame.
    pub span: Range<Time>,
    /// An index into the schedule's slots.
    first_slot: usize,
    /// From the space of its blocking bounds to the world. The files hold those already turned by `ORIENT`.
    pub origin: Affine3A,
}

/// A section, on the timeline.
pub struct Slot<'a> {
    pub section: &'a Section,
    /// An index into the schedule's acts.
    pub act: usize,
    /// Open at the scene's end, as an act's is.
    pub span: Range<Time>,
    /// From the space of its clips to the world.
    pub origin: Affine3A,
}

impl Act<'_> {
    /// A time that one of its rows gives.
    pub fn at(&self, milliseconds: u32) -> Time {
        self.span.start + std::time::Duration::from_millis(milliseconds.into())
    }
}

/// A section's own, or else what its header has for it.
pub fn length_ms(part: &Part, index: usize) -> Option<f64> {
    let by_header = || {
        let &[first, last] = part.frames.get(index..)?.first_chunk()?;
        Some((f64::from(last) - f64::from(first)).max(0.0) * 1000.0 / FRAME_RATE)
    };
    part.sections[index].duration_ms.or_else(by_header)
}

fn placed(position: Vec3, heading: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_z((heading % 360.0).to_radians()), position)
}

impl<'a> Schedule<'a> {
    pub fn new(cut: &'a Cut, staging: &Staging) -> Schedule<'a> {
        let (mut acts, mut slots) = (Vec::new(), Vec::new());
        // Only the sums are rounded, so that no error adds up.
        let (mut elapsed_ms, mut now) = (0.0, Time::ZERO);
        let mut offset = Vec3::ZERO;
        for (act, part) in cut.parts.iter().enumerate() {
            let (start, first) = (now, slots.len());
            for (index, section) in part.sections.iter().enumerate() {
                elapsed_ms += length_ms(part, index).unwrap_or(0.0);
                let span = now..Time::from_seconds(elapsed_ms / 1000.0);
                now = span.end;
                offset = section.offset.map_or(offset, numbers::point);
                let heading = section.orient.filter(|_| staging.orient).unwrap_or(0.0);
                slots.push(Slot { section, act, span, origin: placed(offset, heading) });
            }
            let place = slots.get(first).map_or(offset, |slot: &Slot| slot.origin.translation.into());
            acts.push(Act { part, span: start..now, first_slot: first, origin: placed(place, 0.0) });
        }
        let spans =
            acts.iter_mut().map(|act| &mut act.span).chain(slots.iter_mut().map(|slot| &mut slot.span));
        spans.filter(|span| span.end == now && span.start < now).for_each(|span| span.end = Time::NEVER);
        let mut schedule = Schedule { acts, slots, end: now };
        schedule.restage(staging);
        schedule
    }

    fn restage(&mut self, staging: &Staging) {
        let shift_of = |act: usize| {
            let wish = staging.origins.iter().rfind(|origin| origin.part.is_none_or(|part| part == act))?;
            let own = self.slots.get(wish.part.map_or(0, |part| self.acts[part].first_slot))?.origin;
            let position = numbers::point(wish.position);
            let kept = Affine3A { translation: position.into(), ..own };
            let wished = wish.heading.filter(|it| it.is_finite()).map_or(kept, |it| placed(position, it));
            Some(wished * own.inverse())
        };
        let shifts: Vec<_> = (0..self.acts.len()).map(|act| shift_of(act).unwrap_or_default()).collect();
        self.slots.iter_mut().for_each(|slot| slot.origin = shifts[slot.act] * slot.origin);
        self.acts.iter_mut().zip(shifts).for_each(|(act, shift)| act.origin = shift * act.origin);
    }

    pub fn first_origin(&self) -> Affine3A {
        self.slots[0].origin
    }

    /// Whether any part sets a flag.
    pub fn has(&self, flag: Flag) -> bool {
        self.acts.iter().any(|act| act.part.has(flag))
    }

    /// Each that lasts at all, with its index.
    pub fn playing(&self) -> impl Iterator<Item = (usize, &Slot<'a>)> {
        self.slots.iter().enumerate().filter(|(_, slot)| !slot.span.is_empty())
    }
}
