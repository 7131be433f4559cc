//! From a pixel of the minimap to the ground.

use super::Surface;
use scene::{Frame, Look, Vec2};

/// The place that a pixel shows; beside the map, the nearest one. The terrain keeps its proportions, in the
/// middle of the widget.
pub fn place_at(frame: &Frame, surface: Surface, pixel: Vec2) -> Option<Vec2> {
    let terrain = surface.stage.terrain.as_ref()?;
    let rect = super::hud::widgets(frame).find(|widget| widget.look == Look::Minimap)?.rect;
    let [first, last] = [rect.min, rect.max].map(|corner| surface.canvas.pixel(corner.units()));
    let (south_west, north_east) = (terrain.origin(), terrain.far_corner());
    let pixels_per_unit = ((last - first).abs() / (north_east - south_west)).min_element();
    let from_middle = (pixel - first.midpoint(last)) * Vec2::new(1.0, -1.0) / pixels_per_unit;
    from_middle
        .is_finite()
        .then(|| (south_west.midpoint(north_east) + from_middle).clamp(south_west, north_east))
}
