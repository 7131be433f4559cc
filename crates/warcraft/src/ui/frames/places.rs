//! Where a script's frames lie.

use super::{DEEPEST, Frame, Tree, stock};
use crate::handle as h;
use crate::ui::element::Kind;
use crate::ui::layout::{Place, WHOLE_SCREEN, fit, text_extent};
use crate::world::World;
use glam::Vec2;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// Further out is far off the screen, and could overflow along a chain of pins.
const FURTHEST: f32 = 16.0;
const PLACE_STEPS: usize = 20;

pub struct Places<'a> {
    world: &'a World,
    tree: &'a Tree,
    /// Absent for a frame that nothing holds, and for one that is being worked out: pins that lead back to
    /// their own frame hold nothing.
    known: FxHashMap<h::Frame, Option<Place>>,
}

impl<'a> Places<'a> {
    pub fn new(world: &'a World, tree: &'a Tree) -> Places<'a> {
        Places { world, tree, known: FxHashMap::default() }
    }

    /// A list may pin each of thousands of rows to the one before, so this does not recurse.
    pub fn of(&mut self, handle: h::Frame) -> Option<Place> {
        let mut waiting = vec![(handle, false)];
        while let Some((handle, is_ready)) = waiting.pop() {
            let Some(frame) = self.tree.get(handle) else { continue };
            if is_ready {
                self.known.insert(handle, self.solve(handle, frame));
            } else if let Entry::Vacant(unknown) = self.known.entry(handle) {
                unknown.insert(None);
                waiting.push((handle, true));
                let targets = frame.pins.iter().filter_map(|pin| pin.target);
                waiting.extend(
                    targets.chain(frame.rests_on_parent.then_some(frame.parent)).map(|it| (it, false)),
                );
            }
        }
        self.solved(handle)
    }

    fn solved(&self, handle: h::Frame) -> Option<Place> {
        self.known.get(&handle).copied().flatten()
    }

    fn solve(&self, handle: h::Frame, frame: &Frame) -> Option<Place> {
        let scale = self.tree.scale_of(handle);
        let mut pins = Vec::new();
        for pin in &frame.pins {
            let place = pin.target.map_or(Some(WHOLE_SCREEN), |target| self.solved(target));
            let offset = pin.offset.clamp(Vec2::splat(-FURTHEST), Vec2::splat(FURTHEST));
            let offset = offset * if pin.target.is_some() { scale } else { 1.0 };
            pins.extend(place.map(|place| (pin.own, place.min + place.size * pin.theirs + offset)));
        }
        let usual = match stock::get(handle) {
            Some(stock) => Some(self.world.stock_place(stock.layer, &stock.widget).unwrap_or(WHOLE_SCREEN)),
            None if frame.rests_on_parent && frame.pins.is_empty() => self.solved(frame.parent),
            None => None,
        };
        if pins.is_empty() && usual.is_none() {
            return None;
        }
        let room = usual.unwrap_or(Place { size: Vec2::ZERO, ..WHOLE_SCREEN });
        let place = fit(&pins, room, |axis, width| {
            let given = frame.style.size[axis].map(|size| size * scale);
            given.or_else(|| self.text_size(frame, scale, axis, width).filter(|_| usual.is_none()))
        });
        let limit = Vec2::splat(FURTHEST);
        Some(Place { min: place.min.clamp(-limit, limit), size: place.size.min(limit) })
    }

    fn text_size(&self, frame: &Frame, scale: f32, axis: usize, width: f32) -> Option<f32> {
        let font_size = frame.style.font_size() * scale;
        (frame.kind == Kind::Text).then(|| text_extent(&self.world.text(&frame.text), font_size, axis, width))
    }
}

impl Tree {
    /// With its parents'.
    pub(super) fn scale_of(&self, handle: h::Frame) -> f32 {
        let scales = self.lineage(handle).take(DEEPEST).map(|(_, frame)| frame.scale);
        scales.fold(1.0, |all, scale| (all * scale).clamp(1e-4, 1e3))
    }
}

impl World {
    /// A frame that nothing holds has the size that it was given.
    pub fn frame_size(&mut self, handle: h::Frame) -> Vec2 {
        let tree = &self.interface.frames;
        let Some(frame) = tree.get(handle) else { return Vec2::ZERO };
        let mut places = Places::new(self, tree);
        let size = places.of(handle).map_or_else(
            || {
                fit(&[], Place { size: Vec2::ZERO, ..WHOLE_SCREEN }, |axis, width| {
                    frame.style.size[axis].or_else(|| places.text_size(frame, 1.0, axis, width))
                })
                .size
            },
            |place| place.size / tree.scale_of(handle),
        );
        let frames = places.known.keys().filter_map(|&handle| tree.get(handle));
        let steps = frames.map(|frame| PLACE_STEPS + frame.text.len()).sum();
        self.spend(steps);
        size
    }
}
