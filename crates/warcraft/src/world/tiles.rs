//! The ground's tiles and blight: the map's own, under what the script has painted.

use super::World;
use crate::ground::Area;
use crate::look;
use glam::{IVec2, Vec2, ivec2};
use scene::Repaint;
use std::sync::Arc;
use warcraft_files::{Id, TerrainCorner};

/// A frame carries the painted corners this many each way from the camera, which moves the square in steps.
const SHOWN_REACH: i32 = 64;
const SHOWN_STEP: i32 = 16;
const STEPS_PER_CORNER: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub kind: Id,
    pub variation: u8,
    pub blight: bool,
}

impl World {
    /// The column and row of the corner nearest a point.
    pub fn corner_near(&self, point: Vec2) -> IVec2 {
        let terrain = self.level.ground.terrain();
        let last = ivec2(terrain.columns() as i32, terrain.rows() as i32) - 1;
        ((point - terrain.origin()) / terrain.tile_size()).round().as_ivec2().clamp(IVec2::ZERO, last)
    }

    pub fn corner_position(&self, corner: IVec2) -> Vec2 {
        let terrain = self.level.ground.terrain();
        terrain.origin() + corner.as_vec2() * terrain.tile_size()
    }

    fn corner_index(&self, corner: IVec2) -> u32 {
        corner.y as u32 * self.level.ground.terrain().columns() as u32 + corner.x as u32
    }

    fn authored(&self, index: u32) -> (Id, TerrainCorner) {
        look::authored_corner(&self.level.map, index as usize)
    }

    pub fn cliff_level(&self, point: Vec2) -> u8 {
        self.authored(self.corner_index(self.corner_near(point))).1.layer
    }

    pub fn tile(&self, corner: IVec2) -> Tile {
        let index = self.corner_index(corner);
        self.dressing.tiles.get(&index).copied().unwrap_or_else(|| {
            let (kind, corner) = self.authored(index);
            Tile { kind, variation: corner.variation, blight: corner.blight }
        })
    }

    /// Changes those of the corners nearest an area's points that `covers` accepts the position of.
    pub fn paint(&mut self, area: Area, covers: impl Fn(Vec2) -> bool, change: impl Fn(&mut Tile)) {
        let (first, last) = (self.corner_near(area.min), self.corner_near(area.max));
        for corner in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            self.spend(STEPS_PER_CORNER);
            let before = self.tile(corner);
            let mut tile = before;
            change(&mut tile);
            if tile != before && covers(self.corner_position(corner)) {
                let index = self.corner_index(corner);
                Arc::make_mut(&mut self.dressing.tiles).insert(index, tile);
                self.grow(1);
            }
        }
    }

    pub(super) fn repainted_corners(&self, around: Vec2) -> Vec<Repaint> {
        let middle = (self.corner_near(around) + SHOWN_STEP / 2) / SHOWN_STEP * SHOWN_STEP;
        let [first, last] =
            [-SHOWN_REACH, SHOWN_REACH].map(|reach| self.corner_near(self.corner_position(middle + reach)));
        let rows = (first.y..=last.y).flat_map(|y| {
            self.dressing.tiles.range(self.corner_index(first.with_y(y))..=self.corner_index(last.with_y(y)))
        });
        let colored = rows.map(|(&index, tile)| {
            let corner =
                TerrainCorner { blight: tile.blight, variation: tile.variation, ..self.authored(index).1 };
            let color = look::ground_color(tile.kind, &corner).map(|channel| (channel * 255.0).round() as u8);
            Repaint { corner: index, color, tile: look::cover(&self.level.map, tile.kind, &corner) }
        });
        colored.collect()
    }
}
