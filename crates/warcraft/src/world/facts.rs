use super::World;
use scene::Fact;

impl World {
    pub fn facts(&self) -> Vec<Fact> {
        let (hidden, control_off) = (&self.interface.hidden, &self.interface.control_off);
        let (filter, follow) = (&self.interface.filter, &self.camera.follow);
        let opacity = filter.value.as_ref().map_or(0.0, |filter| filter.color.goal().w);
        let mut facts = vec![
            Fact::local("interface", !hidden.value, hidden.source.clone()),
            Fact::local("control", !control_off.value, control_off.source.clone()),
            Fact::local("filter opacity", opacity, filter.source.clone()),
            Fact::local("camera locked", follow.value.is_some(), follow.source.clone()),
            Fact::shared("game paused", self.paused.value, self.paused.source.clone()),
            Fact::shared("sleeping threads", self.agenda.sleepers.len(), None),
        ];
        facts.extend(self.interface.withheld());
        for (_, unit) in self.units.iter().filter(|(_, unit)| unit.paused.value) {
            facts.push(Fact::shared(
                format!("unit {} paused", unit.number),
                true,
                unit.paused.source.clone(),
            ));
        }
        facts
    }
}
