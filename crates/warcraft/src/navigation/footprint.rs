//! The cells that a building or a destructable takes up.

use super::grid::CELL;
use crate::ground::Area;
use glam::Vec2;

/// Keeps the work of laying one down small, whatever a file asks for.
const LARGEST: f32 = 64.0 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Stops all but flyers.
    Obstacle,
    AirObstacle,
    /// Can be walked on, whatever lies below.
    Deck,
}

/// A rectangle at any angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footprint {
    pub purpose: Purpose,
    center: Vec2,
    half: Vec2,
    along: Vec2,
    /// The height of a deck.
    pub top: f32,
}

impl Footprint {
    /// `size` is along the facing and across it.
    pub fn new(purpose: Purpose, center: Vec2, size: Vec2, facing: f32) -> Footprint {
        let half = size.clamp(Vec2::ZERO, Vec2::splat(LARGEST)) / 2.0;
        Footprint { purpose, center, half, along: Vec2::from_angle(facing.to_radians()), top: 0.0 }
    }

    pub fn with_top(self, top: f32) -> Footprint {
        Footprint { top, ..self }
    }

    pub fn moved_to(self, position: glam::Vec3) -> Footprint {
        Footprint { center: position.truncate(), ..self }
    }

    pub fn bounds(&self) -> Area {
        let reach = self.along.abs() * self.half.x + self.along.perp().abs() * self.half.y;
        Area { min: self.center - reach, max: self.center + reach }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let offset = point - self.center;
        offset.dot(self.along).abs() < self.half.x && offset.perp_dot(self.along).abs() < self.half.y
    }

    pub fn cells(&self) -> usize {
        (self.half * 2.0 / CELL).element_product() as usize
    }
}

/// The solid part of a pathing texture, going by a name such as `PathTextures\4x4Default.tga`: zero for
/// one that stops nobody, and absent where the name does not tell.
pub fn solid_size(texture: &str) -> Option<Vec2> {
    let name = texture.rsplit(['\\', '/']).next()?.trim().to_ascii_lowercase();
    if ["", "_", "-", "none"].contains(&name.as_str()) || name.contains("unbuildable") {
        return Some(Vec2::ZERO);
    }
    let (width, rest) = name.split_once('x')?;
    let height = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    let cells = Vec2::new(width.parse::<u8>().ok()?.into(), height.parse::<u8>().ok()?.into());
    // Large buildings have a rim of two cells that can be walked on.
    let has_rim = cells.min_element() >= 8.0 && !name.contains("solid") && !name.contains("default");
    Some((cells - if has_rim { 4.0 } else { 0.0 }) * CELL)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_textures_name_gives_its_size() {
        let cases = [
            ("PathTextures\\4x4Default.tga", Some([128.0, 128.0])),
            ("pathtextures/12X12Simple.tga", Some([256.0, 256.0])),
            ("PathTextures\\8x8SimpleSolid.tga", Some([256.0, 256.0])),
            ("PathTextures\\6x6unbuildable.tga", Some([0.0, 0.0])),
            ("", Some([0.0, 0.0])),
            ("PathTextures\\Gate1Path.tga", None),
        ];
        for (texture, size) in cases {
            assert_eq!(solid_size(texture), size.map(Vec2::from), "{texture}");
        }
    }
}
