//! A unit as a frame shows it.

use super::World;
use super::units::{Unit, state};
use crate::handle as h;
use glam::{Vec2, Vec3};
use scene::{Actor, Figure};

impl World {
    /// The height that a unit's fly height counts from.
    pub fn footing(&self, unit: &Unit, at: Vec2) -> f32 {
        let floats = unit.kind.flies || unit.kind.swims;
        self.floor(at).max(if floats { self.level.ground.surface(at) } else { f32::MIN })
    }

    /// Where a unit is drawn.
    pub fn feet(&self, unit: h::Unit) -> Option<Vec3> {
        let unit = self.units.get(unit)?;
        let (position, _) = unit.pose(self.now);
        Some(position.extend(self.footing(unit, position) + unit.fly_height.at(self.now)))
    }

    pub(super) fn actor(&self, unit: &Unit, speaking: bool) -> Actor {
        let (position, facing) = unit.pose(self.now);
        let (kind, look) = (&unit.kind, &unit.look);
        let mut actor = Actor::default();
        (actor.id, actor.kind) = (unit.number, unit.type_id.to_string());
        actor.fly_height = unit.fly_height.at(self.now);
        (actor.position, actor.facing) =
            (position.extend(self.footing(unit, position) + actor.fly_height), facing);
        (actor.animation, actor.animation_time, actor.animation_index) = unit.animation.at(self.now);
        actor.costume = kind.model.clone().map(|model| {
            let mut costume = unit.animation.costume(model, self.now);
            costume.turns_chest = look.turns_chest;
            costume
        });
        if actor.animation == "stand" && self.is_asleep(unit) {
            actor.animation = "sleep".into();
        }
        (actor.time_scale, actor.blend_time) =
            (Some(unit.animation.rate).filter(|&it| it != 1.0), look.blend_seconds);
        actor.scale = Some(look.scale).filter(|&it| it != 1.0);
        actor.look_at = look.gaze.and_then(|(other, offset)| Some(self.feet(other)? + offset));
        (actor.figure, actor.height, actor.lead) = (kind.figure, kind.height * look.scale, kind.hero);
        (actor.color, actor.tint, actor.speaking) = (self.players.rgb(look.color), look.tint, speaking);
        actor.selectable = unit.is_present() && !unit.untouchable && kind.figure != Figure::Unseen;
        actor.obeys = self.obeys(unit, self.local.into());
        actor.paused = unit.paused.value;
        let share = |which: usize| {
            (unit.is_present() && unit.states[which + 1] > 0.0)
                .then(|| unit.states[which] / unit.states[which + 1])
        };
        (actor.life, actor.mana) = (share(state::LIFE), share(state::MANA));
        actor
    }
}
