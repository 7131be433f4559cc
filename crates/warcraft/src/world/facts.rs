use super::{Tracked, World};
use scene::{Blend, Fact, Mask, fact};

fn local<T>(name: &str, value: impl ToString, tracked: &Tracked<T>) -> Fact {
    let mut fact = Fact::local(name, value, tracked.source.clone());
    fact.in_cinematic = tracked.in_cinematic;
    fact
}

impl World {
    /// How much of the game the filter will hide. One whose texture is not known is taken to hide nothing.
    pub(super) fn cover(&self) -> f32 {
        let filter = self.interface.filter.value.as_ref().filter(|filter| filter.mask == Mask::Flat);
        filter.map_or(0.0, |filter| {
            let color = filter.color.goal();
            match filter.blend {
                Blend::Add => color.truncate().min_element() * color.w,
                Blend::Multiply | Blend::MultiplyTwice => 1.0 - color.truncate().max_element(),
                _ => color.w,
            }
        })
    }

    pub fn facts(&self) -> Vec<Fact> {
        let (interface, follow) = (&self.interface, &self.camera.follow);
        let obeying = |unit| self.obeys(unit, self.local.into());
        let has_free_unit =
            self.units.iter().any(|(_, unit)| obeying(unit) && unit.speed > 0.0 && !unit.paused.value);
        let mut facts = vec![
            local(fact::INTERFACE, !interface.hidden.value, &interface.hidden),
            local(fact::CONTROL, !interface.control_off.value, &interface.control_off),
            local(fact::FILTER, self.cover(), &interface.filter),
            local(fact::CAMERA_LOCKED, follow.value.is_some(), follow),
            Fact::local(fact::HAS_FREE_ACTOR, has_free_unit, None),
            Fact::shared(fact::GAME_PAUSED, self.paused.value, self.paused.source.clone()),
            Fact::shared("sleeping threads", self.agenda.sleepers.len(), None),
        ];
        facts.extend(interface.withheld());
        for (_, unit) in self.units.iter().filter(|(_, unit)| unit.paused.value && unit.is_present()) {
            let mut fact = Fact::frozen_actor(unit.number, unit.paused.source.clone());
            (fact.own, fact.in_cinematic) = (obeying(unit) && !unit.untouchable, unit.paused.in_cinematic);
            fact.label = Some(unit.kind.name.clone());
            facts.push(fact);
        }
        facts.extend(self.story_facts());
        facts
    }
}
