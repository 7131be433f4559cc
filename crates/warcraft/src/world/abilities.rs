//! The abilities that a unit has.

use super::units::Unit;
use scene::Time;
use warcraft_files::Id;

pub const INVULNERABLE: Id = Id::new(b"Avul");
const LOCUST: Id = Id::new(b"Aloc");
const MOST_ABILITIES: usize = 256;

#[derive(Clone, Copy)]
pub struct Ability {
    pub id: Id,
    pub level: i32,
    /// When its cooldown ends.
    pub ready: Time,
    pub disabled: bool,
    pub permanent: bool,
}

impl Unit {
    pub fn ability(&self, id: Id) -> Option<&Ability> {
        self.abilities.iter().find(|ability| ability.id == id)
    }

    pub fn ability_mut(&mut self, id: Id) -> Option<&mut Ability> {
        self.abilities.iter_mut().find(|ability| ability.id == id)
    }

    /// Says whether it is new to the unit.
    pub fn add_ability(&mut self, id: Id) -> bool {
        let is_new = id.0 != 0 && self.ability(id).is_none() && self.abilities.len() < MOST_ABILITIES;
        if is_new {
            self.abilities.push(Ability {
                id,
                level: 1,
                ready: Time::ZERO,
                disabled: false,
                permanent: false,
            });
            self.invulnerable |= id == INVULNERABLE;
            self.untouchable |= id == LOCUST;
        }
        is_new
    }

    /// Says whether the unit had it.
    pub fn remove_ability(&mut self, id: Id) -> bool {
        self.invulnerable &= id != INVULNERABLE;
        self.untouchable &= id != LOCUST;
        self.abilities.extract_if(.., |ability| ability.id == id).count() > 0
    }
}
