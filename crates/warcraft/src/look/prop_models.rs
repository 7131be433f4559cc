//! The models of doodads, destructables and items, where their files are at hand.

use super::palette;
use super::scenery::{DEFAULT_SCALE, table};
use crate::puppet::paths;
use glam::Vec3;
use scene::{PropAnimation, PropModel};
use warcraft_files::{Id, Map, ObjectData};

const LARGEST_SCALE: f32 = 1000.0;

/// Unturned, and at its type's own scale.
pub fn scenery_model(map: &Map, kind: Id, variation: i32) -> Option<PropModel> {
    let (types, [file, tint @ ..]) = table(map, kind);
    let text = |field| types.text(kind, field).map(|text| map.strings.resolve(text).trim());
    let count = [b"bvar", b"dvar"].into_iter().find_map(|field| types.integer(kind, Id::new(field)));
    let path = paths::variation(&map.files, text(file)?, variation, count.unwrap_or(1))?;
    let mut model = typed(path, types, kind, DEFAULT_SCALE, tint);
    model.texture = text(Id::new(b"btxf")).filter(|path| path.len() > 1).unwrap_or_default().into();
    Some(model)
}

pub fn item_model(map: &Map, kind: Id) -> Option<PropModel> {
    let path = paths::find(&map.files, map.strings.resolve(map.item_types.text(kind, Id::new(b"ifil"))?))?;
    Some(typed(path, &map.item_types, kind, Id::new(b"isca"), [b"iclr", b"iclg", b"iclb"].map(Id::new)))
}

fn typed(path: String, types: &ObjectData, kind: Id, scale: Id, tint: [Id; 3]) -> PropModel {
    let mut model = PropModel::default();
    model.path = path.into();
    model.scale = Vec3::splat(types.real(kind, scale).unwrap_or(1.0));
    model.tint = palette::tint(types, kind, tint);
    model
}

pub fn placed(mut model: PropModel, facing: f32, scale: Vec3) -> Box<PropModel> {
    model.facing = facing;
    model.scale = (model.scale * scale).max(Vec3::splat(-LARGEST_SCALE)).min(Vec3::splat(LARGEST_SCALE));
    Box::new(model)
}

/// The end of a death that no one saw.
pub fn long_dead() -> PropAnimation {
    PropAnimation { name: "death".into(), rate: 1.0, lead: 1000.0 }
}
