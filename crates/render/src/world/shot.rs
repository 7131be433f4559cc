//! Chooses what one pass draws, and in how much detail.

use super::cast::Performer;
use super::pools::Pool;
use super::scenery::{Cell, Piece};
use super::troupe::Troupe;
use super::view::{Frustum, Sphere, View};
use crate::Quality;
use crate::figures::{FIRE_COLOR, Library};
use crate::numbers::{color, ease, share};
use glam::{Vec2, Vec3, Vec4};
use scene::{Figure, Frame, Mark, MarkKind, Terrain};

/// What stands in the world in one frame, and how it is looked at.
pub struct Shot<'a> {
    pub frame: &'a Frame,
    pub view: &'a View,
    pub library: &'a Library,
    pub terrain: Option<&'a Terrain>,
    pub cells: &'a [Cell],
    pub quality: Quality,
    /// Nothing farther can be seen.
    pub visibility: f32,
    pub to_sun: Vec3,
    pub night: f32,
}

#[derive(Default)]
pub struct Gathered {
    pub solid: Troupe,
    pub translucent: Troupe,
    pub pools: Vec<Pool>,
}

impl Shot<'_> {
    /// Those of the items that are in the frustum, in the order that hides the most pixels early.
    pub fn nearest_first<'t, T>(
        &self,
        frustum: &Frustum,
        items: &'t [T],
        bounds: fn(&T) -> Sphere,
    ) -> Vec<&'t T> {
        let mut seen: Vec<_> = items.iter().filter(|item| self.sees(frustum, bounds(item))).collect();
        seen.sort_by_cached_key(|item| bounds(item).center.distance(self.view.eye).to_bits());
        seen
    }

    pub fn sees(&self, frustum: &Frustum, bounds: Sphere) -> bool {
        frustum.touches(bounds) && bounds.center.distance(self.view.eye) - bounds.radius < self.visibility
    }

    /// A sphere's radius on screen.
    pub fn pixels(&self, bounds: Sphere) -> f32 {
        bounds.radius / bounds.center.distance(self.view.eye) * self.view.pixels_per_slope
    }

    /// Scenery of a smaller radius on screen is left out.
    pub fn fewest_pixels(&self) -> f32 {
        if self.quality == Quality::Fast { 2.5 } else { 0.7 }
    }

    /// How dark the patch under an actor is. At [`Quality::Fast`] that is all the shadow that it has.
    pub fn actor_shade(&self) -> f32 {
        if self.quality == Quality::Fast { 0.4 } else { 0.16 }
    }

    /// What the camera sees.
    pub fn gather(&self, frustum: &Frustum) -> Gathered {
        let mut gathered = Gathered::default();
        self.each_piece(frustum, |piece, pixels| {
            self.add_piece(&mut gathered.solid, piece, pixels);
            let prop = &piece.prop;
            if prop.figure == Figure::Flame {
                gathered.pools.extend(self.firelight(prop.position, prop.size.z, color(prop.color)));
            } else if self.quality == Quality::Fast && prop.figure != Figure::Platform {
                let strength = 0.3 * ease(18.0, 36.0, pixels);
                gathered.pools.extend(self.shade(
                    prop.position,
                    prop.facing.to_radians(),
                    prop.size,
                    strength,
                ));
            }
        });
        for performer in self.performers(frustum) {
            let actor = performer.actor;
            performer.add_to(if performer.opacity < 1.0 {
                &mut gathered.translucent
            } else {
                &mut gathered.solid
            });
            if actor.speaking {
                gathered.solid.add(self.library.ring, performer.ring());
            }
            gathered.pools.extend(if actor.figure == Figure::Flame {
                self.firelight(actor.position, actor.height, FIRE_COLOR)
            } else {
                let strength = self.actor_shade() * performer.opacity;
                self.shade(
                    actor.position,
                    performer.facing(),
                    performer.model.extent * actor.height,
                    strength,
                )
            });
        }
        gathered
    }

    /// What throws a shadow into the sun's view.
    pub fn gather_casters(&self, frustum: &Frustum) -> Troupe {
        let mut troupe = Troupe::default();
        self.each_piece(frustum, |piece, pixels| {
            if piece.prop.figure != Figure::Flame {
                self.add_piece(&mut troupe, piece, pixels);
            }
        });
        let casts =
            |performer: &Performer| performer.opacity > 0.5 && performer.actor.figure != Figure::Flame;
        self.performers(frustum).filter(casts).for_each(|performer| performer.add_to(&mut troupe));
        troupe
    }

    /// Visits the props in the frustum, each with its radius on screen.
    fn each_piece(&self, frustum: &Frustum, mut visit: impl FnMut(&Piece, f32)) {
        let mut consider = |piece: &Piece| {
            if self.sees(frustum, piece.bounds) && !piece.smothers(self.view.eye, self.view.near) {
                let pixels = self.pixels(piece.bounds);
                if pixels > self.fewest_pixels() {
                    visit(piece, pixels);
                }
            }
        };
        for cell in self.nearest_first(frustum, self.cells, |cell| cell.bounds) {
            let standing = cell
                .pieces
                .iter()
                .filter(|(index, _)| self.frame.removed_props.binary_search(index).is_err());
            standing.for_each(|(_, piece)| consider(piece));
        }
        self.frame
            .props
            .iter()
            .filter_map(|prop| Piece::new(prop, self.library))
            .for_each(|piece| consider(&piece));
    }

    fn add_piece(&self, troupe: &mut Troupe, piece: &Piece, pixels: f32) {
        if let Some(model) = self.library.model_of_prop(&piece.prop) {
            let small = pixels < if self.quality == Quality::Fast { 45.0 } else { 16.0 };
            troupe.add(if small { model.coarse } else { model.whole }, piece.instance);
        }
    }

    fn performers(&self, frustum: &Frustum) -> impl Iterator<Item = Performer<'_>> {
        let all = self.frame.actors.iter().filter_map(|actor| Performer::new(actor, self.library));
        all.filter(move |performer| self.sees(frustum, performer.bounds))
    }

    fn shade(&self, base: Vec3, facing: f32, size: Vec3, strength: f32) -> Option<Pool> {
        let terrain = self.terrain.filter(|_| strength > 0.0)?;
        // Where there is no cast shadow, this leans away from the sun to stand in for one.
        let lean = if self.quality == Quality::Fast { size.min_element() * 0.3 } else { 0.0 };
        let middle = base.truncate() - self.to_sun.truncate() * lean;
        let radii = size.truncate() * 0.62 + size.min_element() * 0.18;
        Some(Pool::new(terrain, middle, facing, radii, Vec4::W * strength))
    }

    /// What stands in for a mark: a faint patch of its colour.
    pub fn patch(&self, mark: &Mark) -> Option<Pool> {
        let [red, green, blue, opacity] = mark.color;
        let paint = match mark.kind {
            MarkKind::Stain => Vec4::W * 0.35,
            _ => color([red, green, blue]).extend(1.0) * 0.45,
        };
        let (terrain, middle) = (self.terrain?, mark.position.truncate());
        Some(Pool::new(terrain, middle, 0.0, mark.size / 2.0, paint * share(opacity)))
    }

    fn firelight(&self, base: Vec3, height: f32, color: Vec3) -> Option<Pool> {
        let terrain = self.terrain?;
        let radius = (height * 2.5).min(terrain.tile_size() * 3.0);
        let light = color.lerp(Vec3::ONE, 0.2).extend(1.0) * (0.12 + 0.38 * self.night);
        Some(Pool::new(terrain, base.truncate(), 0.0, Vec2::splat(radius), light))
    }
}
