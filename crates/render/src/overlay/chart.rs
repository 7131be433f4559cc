//! The terrain as a small picture from above, with north at the top.

use crate::Size;
use crate::numbers::{byte, color, share, within};
use glam::{Vec2, Vec3, vec2, vec3};
use scene::{Figure, Prop, Terrain};

const LONGEST_SIDE: f32 = 256.0;
const SHALLOWS: Vec3 = vec3(0.3, 0.62, 0.64);
const DEEPS: Vec3 = vec3(0.1, 0.3, 0.47);

/// Texels in rows from the north.
pub fn paint(terrain: &Terrain, props: &[Prop]) -> (Size, Vec<[u8; 4]>) {
    let extent = terrain.far_corner() - terrain.origin();
    let sides = (extent / extent.max_element() * LONGEST_SIDE).round().map(|side| side.max(1.0));
    let (width, height) = (sides.x as usize, sides.y as usize);
    let north_west = vec2(terrain.origin().x, terrain.far_corner().y);
    let step = extent / sides * vec2(1.0, -1.0);
    let middle =
        |index: usize| north_west + (vec2((index % width) as f32, (index / width) as f32) + 0.5) * step;
    let mut colors: Vec<_> =
        (0..width * height).map(|index| surface(terrain, middle(index), step.x)).collect();

    let trees =
        props.iter().filter(|prop| matches!(prop.figure, Figure::Tree | Figure::Conifer | Figure::BareTree));
    for tree in trees {
        let at = (tree.position.truncate() - north_west) / step;
        let reach = within(tree.size.x / step.x * 0.4, 0.5, 4.0);
        let span =
            |at: f32, side: usize| (at - reach).round() as usize..((at + reach).round() as usize).min(side);
        for row in span(at.y, height) {
            for column in span(at.x, width) {
                colors[row * width + column] = color(tree.color) * 0.55;
            }
        }
    }
    let texels = colors.into_iter().map(|color| color.extend(1.0).to_array().map(byte)).collect();
    (Size { width: width as u32, height: height as u32 }, texels)
}

/// The colour of a patch of ground or water, lit from the north-west.
fn surface(terrain: &Terrain, point: Vec2, width: f32) -> Vec3 {
    let (column, row, within_tile) = terrain.locate(point);
    let corner =
        terrain.corner(column + within_tile.x.round() as usize, row + within_tile.y.round() as usize);
    let rise = |half: Vec2| (terrain.height_at(point + half) - terrain.height_at(point - half)) / width;
    let slope = vec2(rise(Vec2::X * width / 2.0), rise(Vec2::Y * width / 2.0));
    let is_cliff = slope.length() > 0.9 && !corner.ramp;
    let ground = if is_cliff { color(corner.cliff_color) * 0.7 } else { color(corner.color) };
    let lit = ground * (1.0 + within((slope.x - slope.y) * 0.3, -0.25, 0.25));
    match terrain.water_at(point).map(|level| (level - terrain.height_at(point)) / terrain.tile_size()) {
        Some(depth) if depth > 0.0 => SHALLOWS.lerp(DEEPS, share(depth * 1.5)),
        _ => lit,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use scene::Corner;

    #[test]
    fn ground_cliffs_water_and_trees_are_told_apart_with_north_at_the_top() {
        let corner = |index: usize| {
            let mut corner = Corner::default();
            (corner.color, corner.cliff_color) = ([0.4; 3], [1.0, 0.0, 0.0]);
            corner.rise = if index % 9 > 5 { 128.0 } else { 0.0 };
            corner.water = (index / 9 == 4 && index % 9 < 3).then_some(100.0);
            corner
        };
        let terrain = Terrain::new(Vec2::ZERO, 128.0, 9, (0..45).map(corner).collect()).unwrap();
        let tree = |position| Prop::new(Figure::Tree, position, 0.0, Vec3::splat(100.0), [0.0, 1.0, 0.0]);
        let trees = [vec3(256.0, 64.0, 0.0), Vec3::NAN, Vec3::INFINITY, Vec3::splat(-1e30)].map(tree);
        let (size, texels) = paint(&terrain, &trees);
        assert_eq!(size, Size { width: 256, height: 128 });
        let at = |x: usize, y: usize| texels[y * 256 + x];
        assert_eq!(at(10, 120), [102, 102, 102, 255]);
        assert_eq!(at(10, 5), DEEPS.extend(1.0).to_array().map(byte));
        assert_eq!(at(64, 112), [0, 140, 0, 255]);
        assert!(matches!(at(176, 64), [150..=255, 0, 0, 255]));
    }
}
