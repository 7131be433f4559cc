//! Rings under the actors that the player has selected.

use super::cast::Performer;
use super::pools;
use super::troupe::{Instance, Troupe};
use crate::figures::Library;
use glam::{Affine3A, Vec2, Vec3, Vec4, vec3};
use scene::{Frame, Terrain, Ui};

const OBEDIENT: Vec3 = vec3(0.1, 1.0, 0.1);
const OTHER: Vec3 = vec3(1.0, 0.92, 0.1);

pub fn rings(frame: &Frame, library: &Library, terrain: Option<&Terrain>) -> Troupe {
    let mut troupe = Troupe::default();
    let selected =
        frame.actors.iter().filter(|actor| frame.ui == Ui::Game && frame.selection.contains(&actor.id));
    for performer in selected.filter_map(|actor| Performer::new(actor, library)) {
        let actor = performer.actor;
        let radius = performer.ring_width() * actor.height / 2.0;
        let [along, across] = [Vec2::X, Vec2::Y].map(|axis| match terrain {
            Some(terrain) => pools::along_slope(terrain, actor.position.truncate(), axis * radius),
            None => (axis * radius).extend(0.0),
        });
        let placement = Affine3A::from_cols(
            along.into(),
            across.into(),
            (Vec3::Z * radius).into(),
            actor.position.into(),
        );
        let color = if actor.obeys { OBEDIENT } else { OTHER };
        troupe.add(library.selection_ring, Instance::new(placement, color, Vec4::ONE));
    }
    troupe
}
