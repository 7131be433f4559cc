//! A destructable's life and footprint.

use super::lists;
use crate::navigation::{CELL, Footprint, Purpose, solid_size};
use glam::Vec2;
use scene::{Figure, Prop};
use warcraft_files::{Id, Map};

/// Stock types whose stand-in does not tell their footprint, and its side in cells.
const SQUARES: [(&str, f32, &[Purpose]); 9] = {
    use Purpose::{AirObstacle, Deck, Obstacle};
    [
        ("YTpb LTbr LTbx LTbs LTex DTes DTlv ATtc BTtc CTtc NTtc ZTtc ITtc", 2.0, &[Obstacle]),
        ("YTpc LOcg LTba LTcr", 4.0, &[Obstacle]),
        ("YTfb", 2.0, &[Obstacle, AirObstacle]),
        ("YTfc", 4.0, &[Obstacle, AirObstacle]),
        ("YTab", 2.0, &[AirObstacle]),
        ("YTac", 4.0, &[AirObstacle]),
        ("OTis", 2.0, &[Deck]),
        ("OTip DTfp DTfx", 4.0, &[Deck]),
        ("DTsp ITag Volc YTlb Ytlc", 0.0, &[]),
    ]
};

pub fn life(map: &Map, kind: Id, figure: Figure) -> f32 {
    let usual = match figure {
        Figure::Wall => 500.0,
        Figure::Rock => 250.0,
        Figure::Crate => 20.0,
        Figure::Platform | Figure::Unseen => 2500.0,
        _ => 50.0,
    };
    map.destructable_types.real(kind, Id::new(b"bhps")).unwrap_or(usual).max(1.0)
}

/// While it stands. As in the game, its scale makes no difference, so `shape` is its stand-in at scale 1.
pub fn footprints(map: &Map, kind: Id, shape: &Prop, top: f32) -> Vec<Footprint> {
    let types = &map.destructable_types;
    let center = shape.position.truncate();
    let stated = types.text(kind, Id::new(b"bptx")).and_then(solid_size);
    let walkable = types.real(kind, Id::new(b"bwal")).map(|switch| switch != 0.0);
    let listed = SQUARES.iter().find(|(list, ..)| lists(list, types.base(kind)));
    let purposes = match listed {
        _ if walkable == Some(true) => &[Purpose::Deck][..],
        Some(&(.., purposes)) => purposes,
        None if shape.figure == Figure::Platform && walkable.is_none() => &[Purpose::Deck],
        None => &[Purpose::Obstacle],
    };
    let usual = match (listed, shape.figure) {
        (Some(&(_, cells, _)), _) => (Vec2::splat(cells * CELL), 0.0),
        // A diagonal wall needs this depth for its cells to touch.
        (None, Figure::Wall) => (shape.size.truncate().max(Vec2::splat(2.0 * CELL)), shape.facing),
        (None, Figure::Platform) => (shape.size.truncate(), shape.facing),
        (None, Figure::Tree | Figure::Conifer | Figure::BareTree | Figure::Rock) => {
            (Vec2::splat(4.0 * CELL), 0.0)
        }
        (None, Figure::Unseen | Figure::Flame) => (Vec2::ZERO, 0.0),
        (None, _) => (Vec2::splat(2.0 * CELL), 0.0),
    };
    let footprint = |&purpose: &Purpose| {
        let stated = stated.filter(|size| purpose != Purpose::Deck && size.x == size.y);
        let (size, facing) = stated.map_or(usual, |size| (size, 0.0));
        (size != Vec2::ZERO).then(|| Footprint::new(purpose, center, size, facing).with_top(top))
    };
    purposes.iter().filter_map(footprint).collect()
}
