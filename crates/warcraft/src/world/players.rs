use super::World;
use super::events::{Response, Topic, id};
use crate::handle::{self as h, PLAYER_SLOTS};
use crate::markup::rgb;
use glam::Vec2;
use scene::Rgb;
use std::collections::{BTreeMap, BTreeSet};
use warcraft_files::Id;

pub const USER: h::MapControl = h::MapControl(0);
pub const RESCUABLE: h::MapControl = h::MapControl(2);
pub const NEUTRAL: h::MapControl = h::MapControl(3);
pub const CREEP: h::MapControl = h::MapControl(4);
pub const NOBODY: h::MapControl = h::MapControl(5);

pub const EMPTY: h::PlayerSlotState = h::PlayerSlotState(0);
pub const PLAYING: h::PlayerSlotState = h::PlayerSlotState(1);
pub const LEFT: h::PlayerSlotState = h::PlayerSlotState(2);

pub const PASSIVE: h::AllianceType = h::AllianceType(0);
pub const SHARED_VISION: h::AllianceType = h::AllianceType(5);
pub const SHARED_CONTROL: h::AllianceType = h::AllianceType(6);
pub const RESCUES: h::AllianceType = h::AllianceType(8);
pub const ALLIANCE_TYPES: usize = 10;

const NEUTRAL_NAMES: [&str; 4] = ["Neutral Hostile", "Neutral Victim", "Neutral Extra", "Neutral Passive"];
/// Among those.
const NEUTRAL_PASSIVE: usize = 3;
const NEUTRAL_COLOR: u32 = 0x4A4A4A;
pub const COLORS: [u32; 24] = [
    0xFF0303, 0x0042FF, 0x1CE6B9, 0x540081, 0xFFFC01, 0xFE8A0E, 0x20C000, 0xE55BB0, 0x959697, 0x7EBFF1,
    0x106246, 0x4E2A04, 0x9B0000, 0x0000C3, 0x00EAFF, 0xBE00FE, 0xEBCD87, 0xF8A48B, 0xBFFF80, 0xDCB9EB,
    0x282828, 0xEBF0FF, 0x00781E, 0xA46F33,
];

#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub controller: h::MapControl,
    pub slot_state: h::PlayerSlotState,
    pub color: h::PlayerColor,
    pub team: i32,
    pub race: h::Race,
    pub start_location: i32,
    /// For each type of alliance, the players that it is given to.
    pub alliances: [u32; ALLIANCE_TYPES],
    pub states: [i32; 26],
    /// As all worlds know it.
    pub selection: Vec<h::Unit>,
    pub result: Option<h::PlayerGameResult>,
    /// The share of their life that its units have, and of experience that its heroes get.
    pub handicap: f32,
    pub experience_rate: f32,
    pub research: BTreeMap<Id, i32>,
    pub tech_limits: BTreeMap<Id, i32>,
    pub barred_abilities: BTreeSet<Id>,
}

impl Player {
    pub fn research_by(&mut self, tech: Id, levels: i32) {
        let level = self.research.entry(tech).or_default();
        *level = level.saturating_add(levels).max(0);
    }
}

#[derive(Clone)]
pub struct Players {
    slots: Vec<Player>,
    /// The slots that are not neutral.
    pub count: usize,
    pub start_locations: BTreeMap<i32, Vec2>,
}

impl Players {
    pub fn new(count: usize) -> Players {
        let passive = 1 << (count + NEUTRAL_PASSIVE);
        let player = |number: usize| {
            let neutral = number.checked_sub(count).and_then(|index| NEUTRAL_NAMES.get(index));
            let mut alliances = [1 << number; ALLIANCE_TYPES];
            alliances[PASSIVE.0 as usize] |=
                if number == count + NEUTRAL_PASSIVE { u32::MAX } else { passive };
            Player {
                name: neutral.map_or_else(|| format!("Player {}", number + 1), |&name| name.to_owned()),
                controller: match neutral {
                    None => NOBODY,
                    Some(_) if number == count => CREEP,
                    Some(_) => NEUTRAL,
                },
                slot_state: if neutral.is_some() { PLAYING } else { EMPTY },
                color: h::PlayerColor(number as u32),
                team: number as i32,
                race: h::Race(1),
                start_location: -1,
                alliances,
                states: [0; _],
                selection: Vec::new(),
                result: None,
                handicap: 1.0,
                experience_rate: 1.0,
                research: BTreeMap::new(),
                tech_limits: BTreeMap::new(),
                barred_abilities: BTreeSet::new(),
            }
        };
        Players { slots: (0..PLAYER_SLOTS).map(player).collect(), count, start_locations: BTreeMap::new() }
    }

    pub fn get(&self, player: h::Player) -> Option<&Player> {
        self.slots.get(player.number()?)
    }

    /// The type's neutral value for null.
    pub fn read<T: Default>(&self, player: h::Player, value: impl FnOnce(&Player) -> T) -> T {
        self.get(player).map(value).unwrap_or_default()
    }

    pub fn edit(&mut self, player: h::Player, change: impl FnOnce(&mut Player)) {
        if let Some(number) = player.number() {
            change(&mut self.slots[number]);
        }
    }

    pub fn neutral_passive(&self) -> h::Player {
        h::Player::numbered(self.count + NEUTRAL_PASSIVE)
    }

    /// The slots that a human could take.
    pub fn humans(&self) -> Vec<scene::Player> {
        let numbers = (0..self.count).filter(|&number| self.slots[number].controller == USER);
        numbers.map(|number| scene::Player(number as u8)).collect()
    }

    pub fn ensure_a_human(&mut self) {
        if self.humans().is_empty() {
            self.slots[0].controller = USER;
        }
    }

    /// The other human slots stay empty.
    pub fn seat(&mut self, roster: &[scene::Player]) {
        for (slot, number) in self.slots[..self.count].iter_mut().zip(0..) {
            let seated = roster.contains(&scene::Player(number));
            if seated || ![USER, NOBODY].contains(&slot.controller) {
                slot.slot_state = PLAYING;
            }
        }
    }

    /// The occupied slots that are not neutral.
    pub fn occupied(&self) -> Vec<h::Player> {
        (0..self.count)
            .filter(|&number| self.slots[number].slot_state != EMPTY)
            .map(h::Player::numbered)
            .collect()
    }

    pub fn start_position(&self, player: h::Player) -> Vec2 {
        self.read(player, |player| self.start_location(player.start_location))
    }

    pub fn start_location(&self, index: i32) -> Vec2 {
        self.start_locations.get(&index).copied().unwrap_or_default()
    }

    pub fn allied(&self, from: h::Player, to: h::Player, by: h::AllianceType) -> bool {
        self.get(from)
            .and_then(|from| from.alliances.get(by.0 as usize))
            .is_some_and(|given| given & to.bit() != 0)
    }

    pub fn is_enemy(&self, from: h::Player, to: h::Player) -> bool {
        from.number().and(to.number()).is_some() && !self.allied(from, to, PASSIVE)
    }

    /// What they count for against the limit on objects.
    pub fn weight(&self) -> usize {
        self.slots.iter().map(|it| it.research.len() + it.tech_limits.len() + it.barred_abilities.len()).sum()
    }

    pub fn rgb(&self, color: h::PlayerColor) -> Rgb {
        rgb(COLORS[..self.count].get(color.0 as usize).copied().unwrap_or(NEUTRAL_COLOR))
    }
}

impl World {
    pub fn set_player_state(&mut self, handle: h::Player, state: h::PlayerState, value: i32) {
        let mut before = value.max(0);
        self.players.edit(handle, |player| {
            if let Some(slot) = player.states.get_mut(state.0 as usize) {
                std::mem::swap(slot, &mut before);
            }
        });
        let response = Response::of_player(id::PLAYER_STATE_LIMIT, handle);
        let change = [before, value.max(0)].map(|value| value as f32);
        self.publish_limit(Topic(id::PLAYER_STATE_LIMIT, handle.0), state.0, change, &response);
    }
}
