//! What a script does to the host's world for the sake of a cutscene.

use super::Director;
use glam::Vec3;
use scene::Request;
use std::collections::BTreeMap;

/// A person or a car of the host's world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Entity {
    /// Where the host last said that it is.
    pub position: Option<Vec3>,
    /// Whether it takes part, so that blocking bounds do not keep it out.
    pub in_cutscene: bool,
    /// Whether its weapons are hidden.
    pub weapons_hidden: bool,
    /// Whether it has been blown up.
    pub exploded: bool,
}

#[derive(Clone, Default)]
pub struct World {
    pub player_safe: bool,
    player_busy: bool,
    entities: BTreeMap<i32, Entity>,
    extra_room: Option<Vec3>,
}

impl Director {
    /// Takes control from the player and protects them, until the clear.
    pub fn make_player_safe(&mut self) {
        self.world.player_safe = true;
        self.tell_control(self.now);
    }

    /// Whether that is so.
    pub fn is_player_safe(&self) -> bool {
        self.world.player_safe
    }

    /// For the host to say that the player is falling, dying or otherwise in no state for a cutscene.
    pub fn set_player_busy(&mut self, busy: bool) {
        self.world.player_busy = busy;
    }

    /// Whether the player is neither busy nor watching a cutscene.
    pub fn is_player_ready(&self) -> bool {
        !self.world.player_busy && !self.is_playing()
    }

    /// What is known of an entity, by the host's own number for it.
    pub fn entity(&self, entity: i32) -> Entity {
        self.world.entities.get(&entity).copied().unwrap_or_default()
    }

    /// For the host to say where an entity is.
    pub fn place(&mut self, entity: i32, position: Vec3) {
        self.world.entities.entry(entity).or_default().position = Some(position);
    }

    /// Whether an entity stands in the blocking bounds.
    pub fn is_entity_blocked(&self, entity: i32) -> bool {
        self.entity(entity).position.is_some_and(|position| self.is_blocked(position))
    }

    /// Has an entity take part until the clear, or cease to.
    pub fn enlist(&mut self, entity: i32, on: bool) {
        if std::mem::replace(&mut self.world.entities.entry(entity).or_default().in_cutscene, on) != on {
            self.ask(Request::Enlist { entity, on });
        }
    }

    /// Hides a person's weapons until the clear, or shows them again.
    pub fn hide_weapons(&mut self, entity: i32, hidden: bool) {
        if std::mem::replace(&mut self.world.entities.entry(entity).or_default().weapons_hidden, hidden)
            != hidden
        {
            self.ask(Request::HideWeapons { entity, hidden });
        }
    }

    /// Blows a car up, once.
    pub fn explode(&mut self, entity: i32, options: &[bool]) {
        if !std::mem::replace(&mut self.world.entities.entry(entity).or_default().exploded, true) {
            self.ask(Request::Explode { entity, options: options.into() });
        }
    }

    /// Has a controller rumble.
    pub fn rumble(&mut self, values: [i32; 3]) {
        self.ask(Request::Rumble { values });
    }

    /// Keeps the room at a point loaded, until the clear.
    pub fn keep_room(&mut self, position: Vec3) {
        self.world.extra_room = Some(position);
        self.ask(Request::KeepRoom { position });
    }

    /// That point.
    pub fn extra_room(&self) -> Option<Vec3> {
        self.world.extra_room
    }

    /// Changes a component of the outfit of one of the cast, whom [`find_actor`](Director::find_actor) finds.
    pub fn dress(&mut self, handle: &str, model: u32, [component, drawable, texture]: [i32; 3]) {
        if let Some(actor) = self.find_actor(handle, model) {
            self.ask(Request::Outfit { actor, component, drawable, texture });
        }
    }

    pub(super) fn release_world(&mut self) {
        for entity in Vec::from_iter(self.world.entities.keys().copied()) {
            self.enlist(entity, false);
            self.hide_weapons(entity, false);
        }
        (self.world.player_safe, self.world.extra_room) = (false, None);
    }
}
