//! What a script puts on the local player's minimap.

use crate::handle as h;
use glam::Vec2;
use scene::{Rgb, Time};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Minimap {
    pub pings: Vec<Ping>,
    pub icons: BTreeMap<h::MinimapIcon, Icon>,
    /// 0 for players' colours, 1 for those of friend and foe on the minimap, and 2 for those everywhere.
    pub ally_colors: i32,
}

#[derive(Clone)]
pub struct Ping {
    pub position: Vec2,
    pub color: Rgb,
    pub starts: Time,
    pub ends: Time,
}

#[derive(Clone)]
pub struct Icon {
    /// Where it is, unless its unit is still there to follow.
    pub position: Vec2,
    pub unit: h::Unit,
    pub color: Rgb,
    pub hidden: bool,
    pub goes_with_unit: bool,
}
