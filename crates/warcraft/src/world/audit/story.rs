//! What cinematics have made of the units that they handled, and the state of the quests.

use super::MOST_KEPT;
use super::roles::{CHANGES_A_UNIT, Role};
use crate::handle as h;
use crate::world::World;
use crate::world::units::Unit;
use jass::Arguments;
use scene::{Fact, Source};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Story {
    touched: BTreeMap<h::Unit, Touched>,
}

#[derive(Clone)]
struct Touched {
    name: String,
    /// Its owner as the cinematic found it, if it was there to be seen; absent for one that a cinematic made.
    before: Option<Option<h::Player>>,
    source: Option<Source>,
}

fn standing(unit: &Unit) -> Option<h::Player> {
    unit.is_present().then_some(unit.owner)
}

fn fact(name: String, value: String, source: Option<Source>) -> Fact {
    let mut fact = Fact::shared(name, value, source);
    fact.of_story = true;
    fact
}

fn number(player: h::Player) -> usize {
    player.number().unwrap_or_default()
}

impl World {
    pub(super) fn note_touched(&mut self, role: Role, arguments: Arguments) {
        for (index, _) in
            role.parameters.iter().enumerate().filter(|(_, kind)| ["unit", "widget"].contains(kind))
        {
            let handle = h::Unit(self.machine.argument(arguments, index));
            let Some(unit) = self.units.get(handle) else { continue };
            let source = self.source();
            let touched = self.audit.story.touched.entry(handle).or_insert_with(|| Touched {
                name: format!("{} (actor {})", unit.kind.name, unit.number),
                before: Some(standing(unit)),
                source: None,
            });
            if role.act.is_some_and(|act| act.verb == CHANGES_A_UNIT) || touched.source.is_none() {
                touched.source = source;
            }
        }
    }

    pub(super) fn note_made(&mut self, handle: h::Unit) {
        let Some(name) = self.units.get(handle).map(|unit| unit.kind.name.clone()) else { return };
        let source = self.source();
        let touched = &mut self.audit.story.touched;
        if touched.len().is_multiple_of(MOST_KEPT) {
            touched.retain(|&handle, it| it.before.is_some() || self.units.get(handle).is_some());
        }
        touched.insert(handle, Touched { name, before: None, source });
    }

    /// Units that a cinematic made are counted by type, since a skipped run may make them in another order.
    pub fn story_facts(&self) -> Vec<Fact> {
        let (mut facts, mut made) = (Vec::new(), BTreeMap::new());
        for (&handle, Touched { name, before, source }) in &self.audit.story.touched {
            match (before, self.units.get(handle).and_then(standing)) {
                (None, Some(owner)) => made.entry((name, owner)).or_insert((0, source)).0 += 1,
                (Some(before), now) if *before != now => {
                    let value = now.map_or("gone".into(), |owner| format!("player {}'s", number(owner)));
                    facts.push(fact(name.clone(), value, source.clone()));
                }
                _ => {}
            }
        }
        for ((name, owner), (count, source)) in made {
            facts.push(fact(
                format!("player {}'s new {name}", number(owner)),
                format!("there ({count})"),
                source.clone(),
            ));
        }
        for quest in self.objects.quests.values().filter(|quest| quest.discovered && quest.enabled) {
            let state = if quest.completed {
                "completed"
            } else if quest.failed {
                "failed"
            } else {
                "under way"
            };
            facts.push(fact(format!("the quest \"{}\"", quest.title), state.into(), None));
        }
        facts
    }
}
