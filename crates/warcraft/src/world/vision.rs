//! What a player can see, for scripts that ask. Sight is a plain radius that trees and cliffs do not block,
//! and ground that units have left is not remembered as explored.

use super::World;
use super::players::SHARED_VISION;
use crate::ground::Area;
use crate::handle as h;
use glam::Vec2;

/// The script's `FOG_OF_WAR_` constants.
pub const MASKED: h::FogState = h::FogState(1);
pub const FOGGED: h::FogState = h::FogState(2);
pub const VISIBLE: h::FogState = h::FogState(4);
const NIGHT_SIGHT: f32 = 800.0;

#[derive(Clone, Copy)]
pub enum Extent {
    Rect(Area),
    Circle(Vec2, f32),
}

#[derive(Clone, Copy)]
pub struct FogModifier {
    pub player: h::Player,
    pub state: h::FogState,
    pub extent: Extent,
    /// Whether those who share the player's vision get it too.
    pub shared: bool,
    /// Whether it wins over what units see.
    pub after_units: bool,
    pub running: bool,
}

impl World {
    pub fn fog_state(&mut self, point: Vec2, player: h::Player) -> h::FogState {
        self.spend(self.units.count() + self.objects.fog_modifiers.len());
        let shares = |owner| self.players.allied(owner, player, SHARED_VISION);
        let covers = |modifier: &&FogModifier| {
            let inside = match modifier.extent {
                Extent::Rect(area) => area.contains(point),
                Extent::Circle(center, radius) => center.distance(point) <= radius,
            };
            inside
                && modifier.running
                && (modifier.player == player || modifier.shared && shares(modifier.player))
        };
        let modifier = self.objects.fog_modifiers.values().rfind(covers);
        let is_day = self.environment.is_day(self.now);
        let is_seen = || {
            self.units.iter().any(|(_, unit)| {
                let sight = unit.kind.stats.sight.min(if is_day { f32::MAX } else { NIGHT_SIGHT });
                unit.is_present()
                    && unit.position.distance(point) <= sight
                    && (shares(unit.owner) || unit.settings.sees_for & player.bit() != 0)
            })
        };
        let state = match modifier {
            Some(modifier) if modifier.after_units => modifier.state,
            _ if is_seen() => VISIBLE,
            _ => modifier.map_or(MASKED, |modifier| modifier.state),
        };
        match state {
            MASKED if self.settings.black_mask => MASKED,
            MASKED | FOGGED if self.settings.fog_of_war => FOGGED,
            _ => VISIBLE,
        }
    }
}
