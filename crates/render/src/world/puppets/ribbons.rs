//! Trails as a function of time: the emitter is posed at each past instant at which it left an edge.

use super::casting::Player;
use super::sprites::{Sprites, cell, ticks};
use glam::{Vec3, Vec4};
use scene::puppet::pose::Stance;
use scene::puppet::{Moment, Ribbon};

const MOST_EDGES: usize = 64;

pub struct Edge {
    /// In the world: above the emitter, and below.
    pub ends: [Vec3; 2],
    /// The share of its life that has passed.
    pub progress: f32,
}

/// From the emitter backwards. There is a gap wherever it was not emitting.
pub fn edges(player: &Player, ribbon: &Ribbon) -> Vec<Option<Edge>> {
    let puppet = &player.rig.puppet;
    let step = (1.0 / ribbon.rate.max(1.0)).max(ribbon.life / MOST_EDGES as f32);
    let past = ticks(player.acting.clock, step, ribbon.life, MOST_EDGES).map(|(_, age)| age);
    let edge = |age: f32| {
        let moment = player.acting.moment(puppet, age).filter(|&moment| ribbon.active.at(moment) > 0.0)?;
        let frame = player.placement * Stance::at(moment).frame_of(puppet, ribbon.node);
        let fall = Vec3::Z * ribbon.gravity * age * age / 2.0;
        let reach = [ribbon.reach[0].at(moment), -ribbon.reach[1].at(moment)];
        Some(Edge {
            ends: reach.map(|it| frame.transform_point3(Vec3::Y * it) - fall),
            progress: age / ribbon.life,
        })
    };
    [0.0].into_iter().chain(past).chain([ribbon.life]).map(edge).collect()
}

/// The texture's cell is stretched from the emitter to the trail's end.
pub fn draw(player: &Player, ribbon: &Ribbon, moment: Moment, eye: Vec3, sprites: &mut Sprites) {
    let [low, high] = cell(ribbon.cell.at(moment) as u32, ribbon.grid);
    let along = |edge: &Edge| low.x + (high.x - low.x) * edge.progress;
    for pair in edges(player, ribbon).windows(2) {
        if let [Some(young), Some(old)] = pair {
            let corners = [young.ends[0], young.ends[1], old.ends[0], old.ends[1]].map(|corner| corner - eye);
            sprites.add(corners, [low.with_x(along(young)), high.with_x(along(old))], Vec4::ONE);
        }
    }
}
