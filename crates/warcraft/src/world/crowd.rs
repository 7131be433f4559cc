//! The room that units take up: walkers are discs that keep out of each other, and structures have footprints.

use super::World;
use super::units::Unit;
use crate::handle as h;
use crate::navigation::{Barrier, CELL, Footprint, Grid, Purpose};
use crate::stats::unit::LARGEST_RADIUS;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

const BLOCK: f32 = 256.0;
/// Past this many in one block, more take up no room, which keeps a pile of units cheap.
const MOST_IN_A_BLOCK: usize = 96;
/// How many cells away a unit may land from a taken point.
const LANDING_RINGS: i32 = 16;
/// In script steps: trying one place in a crowd, and searching the cells around a barrier.
const PLACE_WORK: usize = 60;
const BARRIER_WORK: usize = 600;

#[derive(Clone, Copy)]
pub struct Body {
    pub unit: h::Unit,
    pub position: Vec2,
    pub radius: f32,
}

impl Body {
    pub fn overlaps(&self, position: Vec2, radius: f32) -> bool {
        self.position.distance_squared(position) < (self.radius + radius).powi(2)
    }
}

#[derive(Clone, Default)]
pub struct Crowd {
    blocks: FxHashMap<IVec2, Vec<Body>>,
}

fn block(point: Vec2) -> IVec2 {
    (point / BLOCK).floor().as_ivec2()
}

impl Crowd {
    /// The bodies of others that a disc overlaps.
    pub fn touching(&self, own: h::Unit, position: Vec2, radius: f32) -> impl Iterator<Item = &Body> {
        let reach = radius + LARGEST_RADIUS;
        let (first, last) = (block(position - reach), block(position + reach));
        let blocks = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        let near = blocks.filter_map(|block| self.blocks.get(&block)).flatten();
        near.filter(move |body| body.unit != own && body.overlaps(position, radius))
    }

    /// Moves a unit's body to where the unit is, or takes it away if it has none.
    pub fn update(&mut self, handle: h::Unit, unit: &mut Unit) {
        let wanted = unit.is_solid().then_some(unit.position);
        let body = Body { unit: handle, position: unit.position, radius: unit.radius() };
        if let Some(old) = std::mem::replace(&mut unit.body, wanted)
            && let Some(bodies) = self.blocks.get_mut(&block(old))
            && let Some(index) = bodies.iter().position(|body| body.unit == handle)
        {
            if wanted.map(block) == Some(block(old)) {
                bodies[index] = body;
                return;
            }
            bodies.swap_remove(index);
        }
        if let Some(position) = wanted {
            let bodies = self.blocks.entry(block(position)).or_default();
            bodies.extend((bodies.len() < MOST_IN_A_BLOCK).then_some(body));
        }
    }

    /// The point itself if there is room there, or if there is none near it; and the places tried.
    pub fn free_spot(
        &self,
        grid: &Grid,
        own: h::Unit,
        at: Vec2,
        radius: f32,
        barrier: Barrier,
    ) -> (Vec2, usize) {
        let is_free = |&point: &Vec2| {
            self.touching(own, point, radius).next().is_none() && grid.is_clear(at, point, barrier)
        };
        let ring = |reach: i32| {
            let places = (6 * reach).max(1);
            (0..places).map(move |place| {
                let angle = std::f32::consts::TAU * place as f32 / places as f32;
                at + Vec2::from_angle(angle) * CELL * reach as f32
            })
        };
        let mut tried = 0;
        let spot = (0..=LANDING_RINGS).flat_map(ring).inspect(|_| tried += 1).find(is_free);
        (spot.unwrap_or(at), tried)
    }
}

impl Unit {
    pub fn is_solid(&self) -> bool {
        let kind = &self.kind;
        self.is_present()
            && self.obeys_pathing
            && !(self.untouchable || kind.flies || kind.structure)
            && self.radius() > 0.0
    }
}

impl World {
    /// The nearest place to a point where a unit can stand.
    pub(super) fn landing(&mut self, handle: h::Unit, at: Vec2) -> Vec2 {
        let Some(unit) = self.units.get(handle) else { return at };
        let (is_solid, radius, barrier) = (unit.is_solid(), unit.radius(), unit.barrier());
        let open = self.open_ground(at, barrier);
        if !is_solid {
            return open;
        }
        let (spot, tried) = self.units.crowd.free_spot(self.navigation.grid(), handle, open, radius, barrier);
        self.spend(tried * PLACE_WORK);
        self.level.ground.area().clamp(spot)
    }

    /// The nearest place to a point that no barrier covers.
    pub(super) fn open_ground(&mut self, at: Vec2, barrier: Barrier) -> Vec2 {
        let at = self.level.ground.area().clamp(at);
        if !self.navigation.grid().is_open(at, barrier) {
            self.spend(BARRIER_WORK);
        }
        self.navigation.grid().landing(at, barrier)
    }

    /// Brings a unit's body and footprint up to date.
    pub(super) fn occupy(&mut self, handle: h::Unit) {
        let Some((unit, crowd)) = self.units.in_crowd(handle) else { return };
        crowd.update(handle, unit);
        let size = unit.kind.stats.footprint;
        let stands = size != Vec2::ZERO && unit.is_present() && unit.obeys_pathing;
        let wanted = stands.then(|| Footprint::new(Purpose::Obstacle, unit.position, size, 0.0));
        let old = std::mem::replace(&mut unit.footprint, wanted);
        if old != wanted {
            self.stamp(old.as_slice(), false);
            self.stamp(wanted.as_slice(), true);
        }
    }

    pub(super) fn stamp(&mut self, footprints: &[Footprint], down: bool) {
        for footprint in footprints {
            self.spend(footprint.cells() * 4);
            self.navigation.stamp(footprint, down);
        }
    }
}
