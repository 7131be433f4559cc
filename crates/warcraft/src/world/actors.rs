//! A unit as a frame shows it.

use super::World;
use super::units::{Unit, state};
use scene::{Actor, Figure};

impl World {
    pub(super) fn actor(&self, unit: &Unit, speaking: bool) -> Actor {
        let (position, facing) = unit.pose(self.now);
        let (ground, kind) = (&self.level.ground, &unit.kind);
        let base = if kind.flies || kind.swims { ground.surface(position) } else { ground.height(position) };
        let (animation, animation_time) = unit.animation.at(self.now);

        let mut actor = Actor::default();
        (actor.id, actor.kind) = (unit.number, unit.type_id.to_string());
        (actor.position, actor.facing) = (position.extend(base + unit.fly_height.at(self.now)), facing);
        (actor.animation, actor.animation_time) = (animation.to_owned(), animation_time);
        (actor.figure, actor.height, actor.lead) = (kind.figure, kind.height * unit.scale, kind.hero);
        (actor.color, actor.tint, actor.speaking) = (self.players.rgb(unit.color), unit.tint, speaking);
        (actor.selectable, actor.obeys) =
            (unit.is_present() && kind.figure != Figure::Unseen, self.obeys(unit, self.local.into()));
        let share = |which: usize| {
            (unit.is_present() && unit.states[which + 1] > 0.0)
                .then(|| unit.states[which] / unit.states[which + 1])
        };
        (actor.life, actor.mana) = (share(state::LIFE), share(state::MANA));
        actor
    }
}
