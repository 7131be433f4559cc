//! Particles and ribbons.

use super::paints;
use super::tracks::{Tracks, bounded};
use super::tree::Tree;
use glam::Vec4;
use scene::puppet::{Coat, Emitter, Mixing, Paint, Ribbon, Track};
use warcraft_files::mdx::{self, Mdx};

/// In seconds.
const LONGEST_LIFE: f32 = 60.0;
/// The game keeps a ribbon's edges for at least this long.
const SHORTEST_TRAIL: f32 = 0.25;

/// Flags of an emitter's node.
const UNSHADED: u32 = 0x8000;
const LINE_EMITTER: u32 = 0x2_0000;
const UNFOGGED: u32 = 0x4_0000;
const MODEL_SPACE: u32 = 0x8_0000;
const XY_QUAD: u32 = 0x10_0000;

pub fn emitter(
    it: &mdx::Emitter,
    model: &Mdx,
    tree: &Tree,
    tracks: Tracks,
    paints: &mut Vec<Paint>,
) -> Option<Emitter> {
    let (node, source) = tree.find(it.node).filter(|_| it.life > 0.0)?;
    let has = |flag| source.flags & flag != 0;
    let paint = match it.replaceable {
        0 => paints::checked(Track::still(it.texture as f32), model, paints),
        replaceable => paints::added(
            paints::paint(&mdx::Texture { path: String::new(), replaceable, wraps: [false; 2] }),
            paints,
        ),
    };
    let mixings = [Mixing::Blend, Mixing::Add, Mixing::Multiply, Mixing::MultiplyTwice];
    Some(Emitter {
        node,
        active: tracks.number(&it.visibility),
        rate: tracks.number(&it.rate),
        bursts: it.squirts,
        speed: tracks.number(&it.speed),
        variation: tracks.number(&it.variation),
        spread: tracks.number(&it.latitude),
        fan: has(LINE_EMITTER),
        gravity: tracks.number(&it.gravity),
        area: it.area.each_ref().map(|side| tracks.number(side)),
        carried: has(MODEL_SPACE),
        life: it.life.min(LONGEST_LIFE),
        middle: it.middle.clamp(0.0, 1.0),
        colors: it.colors.map(|color| Vec4::from(color).clamp(Vec4::ZERO, Vec4::ONE)),
        sizes: it.sizes.map(bounded),
        head: it.head,
        level: has(XY_QUAD),
        tail: it.tail.map(bounded),
        grid: grid(it.grid),
        cells: it.cells,
        coat: Coat {
            mixing: mixings.get(it.filter as usize).copied().unwrap_or(Mixing::Blend),
            paint,
            opacity: Track::still(1.0),
            unshaded: has(UNSHADED),
            unfogged: has(UNFOGGED),
            two_sided: true,
            ..Coat::default()
        },
        priority: it.priority,
    })
}

pub fn ribbon(it: &mdx::Ribbon, tree: &Tree, tracks: Tracks) -> Option<Ribbon> {
    Some(Ribbon {
        node: tree.find(it.node)?.0,
        active: tracks.number(&it.visibility),
        reach: it.heights.each_ref().map(|height| tracks.number(height)),
        opacity: tracks.number(&it.alpha),
        color: tracks.vector(&it.color),
        cell: tracks.number(&it.cell),
        grid: grid(it.grid),
        life: it.life.clamp(SHORTEST_TRAIL, LONGEST_LIFE),
        rate: it.rate as f32,
        gravity: bounded(it.gravity),
        material: it.material as usize,
    })
}

fn grid(sides: [u32; 2]) -> [u32; 2] {
    sides.map(|side| side.clamp(1, 256))
}
