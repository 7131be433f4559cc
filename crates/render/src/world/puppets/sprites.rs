//! Flat four-cornered shapes that are made afresh for each frame.

use super::pipelines::Vertex;
use crate::numbers::{byte, share};
use glam::{Vec2, Vec3, Vec4};
use std::ops::Range;

/// Past this many in a frame, the rest are left out.
const MOST_QUADS: usize = 60_000;

#[derive(Default)]
pub struct Sprites {
    /// Offsets from the eye.
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Sprites {
    pub fn is_full(&self) -> bool {
        self.vertices.len() >= MOST_QUADS * 4
    }

    /// The corners go top left, bottom left, top right, bottom right, and so does the texture's part.
    pub fn add(&mut self, corners: [Vec3; 4], [low, high]: [Vec2; 2], color: Vec4) {
        if self.is_full() || !corners.iter().all(|corner| corner.is_finite()) {
            return;
        }
        let (first, color) = (self.vertices.len() as u32, color.to_array().map(|part| byte(share(part))));
        let uvs = [low, low.with_y(high.y), low.with_x(high.x), high];
        let corners = corners.into_iter().zip(uvs);
        self.vertices.extend(corners.map(|(position, uv)| Vertex {
            position,
            normal: Vec3::Z,
            uv,
            color,
            joint: 0,
        }));
        self.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
    }

    /// The indices that `fill` adds.
    pub fn added_by(&mut self, fill: impl FnOnce(&mut Sprites)) -> Range<u32> {
        let first = self.indices.len() as u32;
        fill(self);
        first..self.indices.len() as u32
    }
}

/// The corners of one cell of a texture, counted along its rows.
pub fn cell(index: u32, [columns, rows]: [u32; 2]) -> [Vec2; 2] {
    let size = 1.0 / Vec2::new(columns as f32, rows as f32);
    let low = Vec2::new((index % columns) as f32, (index / columns % rows) as f32) * size;
    [low, low + size]
}

/// The numbers of the latest `most` ticks of a clock that fall within `span` seconds before `now`, newest first,
/// each with its age.
pub fn ticks(now: f64, step: f32, span: f32, most: usize) -> impl Iterator<Item = (i64, f32)> {
    let latest = (now / f64::from(step)).floor() as i64;
    let all = (0..most as i64).map(move |back| latest.saturating_sub(back));
    all.map(move |tick| (tick, (now - tick as f64 * f64::from(step)) as f32))
        .take_while(move |&(_, age)| age < span)
}
