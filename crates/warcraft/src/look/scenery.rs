//! Doodads and destructables as props.

use super::ground::{height_near, terrain};
use super::model_path::ModelPath;
use super::palette;
use super::prop_models::{long_dead, placed, scenery_model};
use super::stock_scenery::{self as stock, Shape};
use crate::assets::MapAssets;
use glam::{Vec2, Vec3};
use scene::{Figure, Prop, Stage, Store};
use std::collections::BTreeMap;
use std::sync::Arc;
use warcraft_files::{Id, Map, ObjectData};

/// Keeps sizes finite, whatever a file or a script asks for.
const MAX_SCALE: f32 = 100.0;
/// A doodad type's own scale, which multiplies that of each placement.
pub(super) const DEFAULT_SCALE: Id = Id::new(b"ddes");

/// The ground, and one prop for each of the map's doodads, in their order.
pub fn stage(map: &Map) -> Stage {
    let (mut shapes, mut models) = (BTreeMap::new(), BTreeMap::new());
    let props = map.doodads.iter().map(|doodad| {
        let kind = doodad.skin.unwrap_or(doodad.kind);
        let shape = *shapes.entry(kind).or_insert_with(|| shape_of(map, kind));
        let shape = if doodad.is_visible() && doodad.life > 0 { shape } else { stock::UNSEEN };
        let mut prop = place(map, kind, shape, doodad.position.into(), doodad.facing, doodad.scale.into());
        let variation = doodad.variation;
        let model = models.entry((kind, variation)).or_insert_with(|| scenery_model(map, kind, variation));
        prop.model = model.clone().filter(|_| doodad.is_visible()).map(|mut model| {
            model.animation = (doodad.life == 0).then(long_dead);
            placed(model, doodad.facing, doodad.scale.into())
        });
        prop
    });
    let mut stage = Stage::default();
    stage.props = props.collect();
    stage.terrain = Some(terrain(map));
    stage.assets = Store(Arc::new(MapAssets::new(map)));
    stage
}

/// The stand-in for a doodad or destructable of this type.
pub fn scenery(map: &Map, kind: Id, position: Vec3, facing_degrees: f32, scale: Vec3) -> Prop {
    place(map, kind, shape_of(map, kind), position, facing_degrees, scale)
}

/// Whether scripts see things of this type as destructables.
pub fn is_destructable(map: &Map, kind: Id) -> bool {
    map.destructable_types.contains(kind) || !map.doodad_types.contains(kind) && stock::is_destructable(kind)
}

/// The table that describes a type, with its fields for the model and for red, green and blue.
pub(super) fn table(map: &Map, kind: Id) -> (&ObjectData, [Id; 4]) {
    if map.destructable_types.contains(kind) {
        (&map.destructable_types, [b"bfil", b"bvcr", b"bvcg", b"bvcb"].map(Id::new))
    } else {
        (&map.doodad_types, [b"dfil", b"dvr1", b"dvg1", b"dvb1"].map(Id::new))
    }
}

fn shape_of(map: &Map, kind: Id) -> Shape {
    let (types, [model, ..]) = table(map, kind);
    let listed = stock::shape_of(types.base(kind));
    let base = listed.unwrap_or(stock::CRATE);
    // Our list knows a stock type better than the words of its model's path do.
    let path = types.text(kind, model).filter(|_| listed.is_none() || types.is_changed(kind, model));
    match path.map(|path| ModelPath::new(map.strings.resolve(path))) {
        Some(path) if path.is_blank() || path.is_effect() => stock::UNSEEN,
        // Of two shapes with one figure, the base's has the size and turn that the type was placed by.
        Some(path) => path.scenery().filter(|shape| shape.figure != base.figure).unwrap_or(base),
        None => base,
    }
}

fn place(map: &Map, kind: Id, shape: Shape, position: Vec3, facing: f32, scale: Vec3) -> Prop {
    let (types, [_, tint @ ..]) = table(map, kind);
    let paint = shape.paint.color(types.base(kind).bytes()[0]);
    let color = (Vec3::from(paint) * Vec3::from(palette::tint(types, kind, tint))).to_array();
    // A stand-in has its stock type's scale already.
    let scale = scale
        * types.real(kind, DEFAULT_SCALE).filter(|_| types.is_changed(kind, DEFAULT_SCALE)).unwrap_or(1.0);
    let scale = scale.map(|factor| if factor.is_nan() { 1.0 } else { factor.abs().min(MAX_SCALE) });
    // The scale is along the model's own axes, which a quarter turn swaps.
    let scale = if shape.turn == 90.0 { Vec3::new(scale.y, scale.x, scale.z) } else { scale };
    let mut prop =
        Prop::new(shape.figure, position, facing + shape.turn, Vec3::from(shape.size) * scale, color);
    if shape.figure == Figure::Platform && shape.size[0] > shape.size[1] {
        prop.size.z = prop.size.z.max(bank_height(map, &prop) - position.z);
    }
    prop
}

/// A bridge is placed on the river's bed, and its deck is level with the lower of its two banks.
fn bank_height(map: &Map, bridge: &Prop) -> f32 {
    let reach = Vec2::from_angle(bridge.facing.to_radians()) * bridge.size.x / 2.0;
    let [near, far] =
        [-reach, reach].map(|end| height_near(map, bridge.position.truncate() + end).unwrap_or(0.0));
    near.min(far)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::test_map::{bare, custom, level, strip};
    use warcraft_files::{Doodad, Package, Value};

    const TREE: Id = Id::new(b"LTlt");
    const CUSTOM: Id = Id::new(b"B000");

    fn at_origin(map: &Map, kind: Id) -> Prop {
        scenery(map, kind, Vec3::ZERO, 0.0, Vec3::ONE)
    }

    #[test]
    fn every_doodad_has_a_prop_and_hidden_ones_are_unseen() {
        let tree = Doodad { kind: TREE, scale: [1.0, 1.0, 2.0], flags: 2, life: 100, ..Doodad::default() };
        let doodads = vec![Doodad { flags: 0, ..tree.clone() }, Doodad { life: 0, ..tree.clone() }, tree];
        let map = Map { doodads, ..bare() };
        let props = stage(&map).props;
        let figures: Vec<_> = props.iter().map(|prop| prop.figure).collect();
        assert_eq!(figures, [Figure::Unseen, Figure::Unseen, Figure::Conifer]);
        assert_eq!(props[2].size, at_origin(&map, TREE).size * Vec3::new(1.0, 1.0, 2.0));
    }

    #[test]
    fn a_custom_type_follows_its_model_and_else_its_base() {
        for (path, figure) in
            [("BigRock.mdl", Figure::Rock), ("Thing.mdl", Figure::Conifer), ("", Figure::Unseen)]
        {
            let map = Map {
                destructable_types: custom(CUSTOM, b"LTlt", &[(b"bfil", Value::Text(path.into()))]),
                ..bare()
            };
            assert_eq!(at_origin(&map, CUSTOM).figure, figure, "{path}");
            assert!(is_destructable(&map, CUSTOM));
        }
    }

    #[test]
    fn a_stock_table_adds_types_and_leaves_those_that_are_listed() {
        let table = "ID;P\nC;Y1;X1;K\"id\"\nC;X2;K\"file\"\nC;Y2;X1;K\"LTlt\"\nC;X2;K\"Doodads\\Tree\"
            C;Y3;X1;K\"q000\"\nC;X2;K\"Doodads\\Rocks\\BigRock\"";
        let files = [("war3map.j", "//"), ("Units\\DestructableData.slk", table)];
        let package = Package::from_files("a", files.map(|(name, text)| (name.into(), text.into())).into());
        let (map, unlisted) = (Map::read(&package).unwrap(), Id::new(b"q000"));
        assert_eq!(
            [TREE, unlisted].map(|kind| at_origin(&map, kind).figure),
            [Figure::Conifer, Figure::Rock]
        );
        assert!(is_destructable(&map, unlisted));
    }

    #[test]
    fn a_tint_multiplies_the_colour() {
        let map = Map { doodad_types: custom(CUSTOM, b"LRrk", &[(b"dvg1", Value::Integer(0))]), ..bare() };
        let [red, _, blue] = at_origin(&map, Id::new(b"LRrk")).color;
        assert_eq!(at_origin(&map, CUSTOM).color, [red, 0.0, blue]);
        assert!(!is_destructable(&map, CUSTOM));
    }

    #[test]
    fn a_types_scale_multiplies_the_size() {
        let map = Map { doodad_types: custom(CUSTOM, b"LRrk", &[(b"ddes", Value::Real(2.0))]), ..bare() };
        assert_eq!(at_origin(&map, CUSTOM).size, at_origin(&map, Id::new(b"LRrk")).size * 2.0);
    }

    #[test]
    fn a_bridges_deck_is_level_with_its_banks() {
        let map = strip('L', &[3, 3, 1, 1, 1, 3, 3].map(level));
        let bridge = scenery(&map, Id::new(b"LT00"), Vec3::new(384.0, 64.0, -128.0), 90.0, Vec3::ONE);
        assert_eq!(bridge.position.z + bridge.size.z, 128.0);
    }

    #[test]
    fn any_scale_gives_a_finite_size() {
        let size = scenery(&bare(), TREE, Vec3::ZERO, 0.0, Vec3::new(f32::NAN, -1.0, f32::INFINITY)).size;
        assert!(size.is_finite() && size.min_element() > 0.0);
    }
}
