//! Props, placed once and sorted into cells for culling.

use super::troupe::Instance;
use super::view::Sphere;
use crate::figures::{Library, Model};
use crate::numbers::{color, scatter};
use glam::{Affine3A, Quat, Vec2, Vec3};
use scene::{Figure, Prop};

/// Cells along each side of the area that the props cover.
const GRID: usize = 24;

/// A prop, ready to draw.
pub struct Piece {
    pub prop: Prop,
    pub bounds: Sphere,
    pub instance: Instance,
}

impl Piece {
    /// Nothing for a prop that has no shape, no size or no place.
    pub fn new(prop: &Prop, library: &Library) -> Option<Piece> {
        let model: &Model = library.model_of_prop(prop)?;
        let usable = prop.position.is_finite() && prop.facing.is_finite() && prop.size.is_finite();
        if !usable || prop.size.min_element() <= 0.0 {
            return None;
        }
        let chance = scatter(prop.position.x.to_bits(), prop.position.y.to_bits());
        let (mut size, mut turn, mut dye) = (prop.size, prop.facing.to_radians(), color(prop.color));
        if is_foliage(prop.figure) || prop.figure == Figure::Rock {
            size *= 1.0 + 0.1 * Vec3::new(chance.x, chance.x, chance.y);
            // Only a round one can be turned without changing its footprint.
            turn += if prop.size.x == prop.size.y { chance.z * 40.0 } else { 0.0 };
            dye *= 1.0
                + chance.z * 0.08
                + chance.x * Vec3::new(0.07, 0.02, -0.03) * f32::from(is_foliage(prop.figure));
        } else {
            dye *= 1.0 + chance.z * 0.03;
        }
        let placement = Affine3A::from_scale_rotation_translation(
            size / model.extent,
            Quat::from_rotation_z(turn),
            prop.position,
        );
        let bounds = Sphere { center: prop.position + Vec3::Z * size.z / 2.0, radius: size.length() * 0.55 };
        Some(Piece { prop: prop.clone(), bounds, instance: Instance::new(placement, dye, glam::Vec4::ONE) })
    }

    /// Whether the eye is inside it, or so near that it would fill the picture.
    pub fn smothers(&self, eye: Vec3, near: f32) -> bool {
        let Prop { figure, position, facing, size, .. } = self.prop;
        if self.bounds.center.distance(eye) > self.bounds.radius + near {
            return false;
        }
        let margin = if is_foliage(figure) { near } else { 0.0 };
        let local = Quat::from_rotation_z(-facing.to_radians()) * (eye - position) - Vec3::Z * size.z / 2.0;
        local.abs().cmplt(size / 2.0 + margin).all()
            || self.bounds.center.distance(eye) + self.bounds.radius < near
    }
}

fn is_foliage(figure: Figure) -> bool {
    matches!(figure, Figure::Tree | Figure::Conifer | Figure::BareTree | Figure::Shrub)
}

pub struct Cell {
    pub bounds: Sphere,
    /// Each with its index among the stage's props.
    pub pieces: Vec<(u32, Piece)>,
}

pub fn cells(props: &[Prop], library: &Library) -> Vec<Cell> {
    let pieces: Vec<_> =
        (0..).zip(props).filter_map(|(index, prop)| Some((index, Piece::new(prop, library)?))).collect();
    let (low, high) = extent(&pieces);
    let cell_size = ((high - low).truncate() / GRID as f32).max(Vec2::splat(f32::MIN_POSITIVE));
    let mut grid: Vec<Vec<_>> = (0..GRID * GRID).map(|_| Vec::new()).collect();
    for (index, piece) in pieces {
        let place = (piece.bounds.center - low).truncate() / cell_size;
        grid[(place.y as usize).min(GRID - 1) * GRID + (place.x as usize).min(GRID - 1)].push((index, piece));
    }
    let cell = |pieces: Vec<_>| {
        let (low, high) = extent(&pieces);
        Cell { bounds: Sphere::around(low, high), pieces }
    };
    grid.into_iter().filter(|pieces| !pieces.is_empty()).map(cell).collect()
}

fn extent(pieces: &[(u32, Piece)]) -> (Vec3, Vec3) {
    pieces.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), (_, Piece { bounds, .. })| {
        (low.min(bounds.center - bounds.radius), high.max(bounds.center + bounds.radius))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prop(figure: Figure, x: f32) -> Prop {
        Prop::new(figure, Vec3::X * x, 90.0, Vec3::new(20.0, 200.0, 100.0), [0.5; 3])
    }

    #[test]
    fn cells_hold_every_drawable_prop_under_its_own_index() {
        let props = [
            prop(Figure::Tree, 0.0),
            prop(Figure::Unseen, 1.0),
            prop(Figure::Rock, f32::NAN),
            prop(Figure::Wall, 9e3),
        ];
        let cells = cells(&props, &Library::new());
        let indices: Vec<_> = cells.iter().flat_map(|cell| &cell.pieces).map(|(index, _)| *index).collect();
        assert_eq!((cells.len(), indices), (2, vec![0, 3]));
    }

    #[test]
    fn leaves_give_way_to_a_near_eye_and_walls_only_to_one_inside() {
        let library = Library::new();
        let smothers = |figure, x, y| {
            Piece::new(&prop(figure, 0.0), &library).unwrap().smothers(Vec3::new(x, y, 50.0), 30.0)
        };
        assert!(smothers(Figure::Wall, 90.0, 0.0) && !smothers(Figure::Wall, 0.0, 25.0));
        assert!(smothers(Figure::Tree, 0.0, 25.0) && !smothers(Figure::Tree, 0.0, 45.0));
    }
}
