//! The natives that we model, by topic. Each is a plain function under the name that scripts call.
//! All of them tolerate null and dead handles. The rest are declared in `script/engine/unmodelled.j`.
#![allow(non_snake_case, reason = "a native's name is its name in the script")]
#![allow(clippy::too_many_arguments, reason = "the game fixes the signatures")]

mod abilities;
mod buildings;
mod caches;
mod camera;
mod combat;
mod conversions;
mod destructables;
mod dialogs;
mod economy;
mod effects;
mod events;
mod filter;
mod forces;
mod frame_contents;
mod frames;
mod game;
mod geometry;
mod groups;
mod hashtables;
mod heroes;
mod input;
mod interface;
mod inventory;
mod items;
mod leaderboards;
mod lightning;
mod marks;
mod math;
mod minimap;
mod multiboards;
mod music;
mod orders;
mod players;
mod pools;
mod quests;
mod responses;
mod selection;
mod setting;
mod sound;
mod strings;
mod terrain;
mod text_tags;
mod timer_dialogs;
mod timers;
mod triggers;
mod unit_looks;
mod unit_types;
mod units;
mod variables;
mod vision;

use crate::binding::Native;
use crate::handle as h;

pub use orders::{order_selection, smart_order};

const NO_FILTER: h::BoolExpr = h::BoolExpr(0);

const TOPICS: &[&[Native]] = &[
    abilities::NATIVES,
    buildings::NATIVES,
    caches::NATIVES,
    camera::NATIVES,
    combat::NATIVES,
    conversions::NATIVES,
    destructables::NATIVES,
    dialogs::NATIVES,
    economy::NATIVES,
    effects::NATIVES,
    events::NATIVES,
    filter::NATIVES,
    forces::NATIVES,
    frame_contents::NATIVES,
    frames::NATIVES,
    game::NATIVES,
    geometry::NATIVES,
    groups::NATIVES,
    hashtables::NATIVES,
    hashtables::HANDLE_SAVERS,
    hashtables::HANDLE_LOADERS,
    heroes::NATIVES,
    input::NATIVES,
    interface::NATIVES,
    inventory::NATIVES,
    items::NATIVES,
    leaderboards::NATIVES,
    lightning::NATIVES,
    marks::NATIVES,
    math::FORMULAS,
    math::NATIVES,
    minimap::NATIVES,
    multiboards::NATIVES,
    music::NATIVES,
    orders::NATIVES,
    players::NATIVES,
    pools::NATIVES,
    pools::CREATORS,
    pools::DESTROYERS,
    pools::ADDERS,
    pools::REMOVERS,
    quests::NATIVES,
    responses::NATIVES,
    responses::EVENT_UNITS,
    selection::NATIVES,
    setting::NATIVES,
    sound::NATIVES,
    strings::NATIVES,
    terrain::NATIVES,
    text_tags::NATIVES,
    timer_dialogs::NATIVES,
    timers::NATIVES,
    triggers::NATIVES,
    unit_looks::NATIVES,
    unit_types::NATIVES,
    units::NATIVES,
    variables::NATIVES,
    vision::NATIVES,
];

pub fn all() -> impl Iterator<Item = &'static Native> {
    TOPICS.iter().copied().flatten()
}

/// A real that is small enough for sums and products of it to stay finite in a frame.
fn bounded(value: f32) -> f32 {
    value.clamp(-1e6, 1e6)
}

/// A colour's channel, which scripts give from 0 to 255.
fn channel(value: i32) -> f32 {
    value.clamp(0, 255) as f32 / 255.0
}

fn color(red: i32, green: i32, blue: i32) -> scene::Rgb {
    [red, green, blue].map(channel)
}
