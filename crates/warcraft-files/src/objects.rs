//! `war3map.w3u` and its six siblings: a map's changes to the stock object tables.

use crate::reader::Reader;
use crate::stock::{Cell, Stock};
use crate::{Error, Id, Strings};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// One of the object editor's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectKind {
    /// `.w3u`
    Unit,
    /// `.w3t`
    Item,
    /// `.w3b`
    Destructable,
    /// `.w3d`
    Doodad,
    /// `.w3a`
    Ability,
    /// `.w3h`
    Buff,
    /// `.w3q`
    Upgrade,
}

impl ObjectKind {
    pub(crate) const ALL: [ObjectKind; 7] =
        [Self::Unit, Self::Item, Self::Destructable, Self::Doodad, Self::Ability, Self::Buff, Self::Upgrade];

    /// Its file's extension, with no dot.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Unit => "w3u",
            Self::Item => "w3t",
            Self::Destructable => "w3b",
            Self::Doodad => "w3d",
            Self::Ability => "w3a",
            Self::Buff => "w3h",
            Self::Upgrade => "w3q",
        }
    }

    fn has_levels(self) -> bool {
        matches!(self, Self::Doodad | Self::Ability | Self::Upgrade)
    }
}

/// Edited stock types and custom types. A custom type starts from its base as the game ships it,
/// not as the map edits it. A field that is not changed has the stock tables' value, if they are at hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ObjectData {
    /// By the type's own rawcode.
    pub objects: BTreeMap<Id, Object>,
    #[serde(skip)]
    pub(crate) stock: Arc<Stock>,
}

/// A type that differs from stock.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Object {
    /// The stock type that it starts from.
    pub base: Id,
    /// Sorted by field, then level.
    pub changes: Vec<Change>,
}

/// A field that differs from stock.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// Such as `unam` for a unit's name.
    pub field: Id,
    /// An ability's or upgrade's level, or a doodad's variation; else 0.
    pub level: i32,
    /// What it is set to.
    pub value: Value,
}

/// A field's value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A whole number or a switch.
    Integer(i32),
    /// A number.
    Real(f32),
    /// A text, a path or a list.
    Text(String),
}

impl Value {
    fn real(&self) -> Option<f32> {
        match *self {
            Value::Real(value) => Some(value),
            Value::Integer(value) => Some(value as f32),
            Value::Text(_) => None,
        }
    }
}

impl ObjectData {
    /// Reads versions 1 to 3.
    pub fn parse(file: &str, bytes: &[u8], kind: ObjectKind) -> Result<ObjectData, Error> {
        ObjectData::read(file, bytes, kind.has_levels()).or_else(|error| {
            // Early editors wrote a doodad's changes with no variation, under the same version.
            let may_be_early = kind == ObjectKind::Doodad && bytes.starts_with(&1_i32.to_le_bytes());
            may_be_early.then(|| ObjectData::read(file, bytes, false).ok()).flatten().ok_or(error)
        })
    }

    fn read(file: &str, bytes: &[u8], levelled: bool) -> Result<ObjectData, Error> {
        let mut reader = Reader::new(file, bytes);
        let version = reader.version(1..=3)?;
        let edited = reader.list("edited objects", |reader| read_object(reader, version, levelled))?;
        let custom = reader.list("custom objects", |reader| read_object(reader, version, levelled))?;
        let mut data = ObjectData::default();
        data.overlay(edited.into_iter().chain(custom));
        Ok(data)
    }

    /// The stock type that a custom one derives from; any other type itself.
    pub fn base(&self, object: Id) -> Id {
        self.objects.get(&object).map_or(object, |object| object.base)
    }

    /// Every type that the map or the stock tables describe, in order.
    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        self.objects.keys().copied().chain(self.stock.ids()).collect::<BTreeSet<_>>().into_iter()
    }

    /// Whether it is one of [`ObjectData::ids`].
    pub fn contains(&self, object: Id) -> bool {
        self.objects.contains_key(&object) || self.stock.contains(object)
    }

    /// Whether a field's value is a change, and not the stock tables'.
    pub fn is_changed(&self, object: Id, field: Id) -> bool {
        self.change(object, field).is_some()
    }

    /// A number, whether it is stored as a real or an integer.
    pub fn real(&self, object: Id, field: Id) -> Option<f32> {
        match self.change(object, field) {
            Some(value) => value.real(),
            None => Some(self.cell(object, field, 1)?.number()? as f32),
        }
    }

    /// A number of one level of an ability, counted from 1.
    pub fn real_at(&self, object: Id, field: Id, level: i32) -> Option<f32> {
        let mut changes = self.changes(object, field);
        match changes.rfind(|change| change.level == level || change.level == 0) {
            Some(change) => change.value.real(),
            None => Some(self.cell(object, field, level)?.number()? as f32),
        }
    }

    /// An integer or a switch.
    pub fn integer(&self, object: Id, field: Id) -> Option<i32> {
        match self.change(object, field) {
            Some(Value::Integer(value)) => Some(*value),
            Some(_) => None,
            None => Some(self.cell(object, field, 1)?.number()? as i32),
        }
    }

    /// A text, which may be a `TRIGSTR_` reference.
    pub fn text(&self, object: Id, field: Id) -> Option<&str> {
        match self.change(object, field) {
            Some(Value::Text(text)) => self.stock.resolve(text).or(Some(text)),
            Some(_) => None,
            None => self.cell(object, field, 1)?.text(),
        }
    }

    /// At the field's lowest changed level, unless the stock tables have a lower one.
    fn change(&self, object: Id, field: Id) -> Option<&Value> {
        let first = self.changes(object, field).next()?;
        (first.level <= 1 || self.cell(object, field, 1).is_none()).then_some(&first.value)
    }

    fn changes(&self, object: Id, field: Id) -> std::slice::Iter<'_, Change> {
        let all = self.objects.get(&object).map_or(&[][..], |object| &object.changes);
        let rest = &all[all.partition_point(|change| change.field < field)..];
        rest[..rest.partition_point(|change| change.field == field)].iter()
    }

    fn cell(&self, object: Id, field: Id, level: i32) -> Option<Cell<'_>> {
        self.stock.cell(self.base(object), field, level)
    }

    /// Adds objects whose changes win over those already here. One with another base starts afresh.
    pub fn overlay(&mut self, objects: impl IntoIterator<Item = (Id, Object)>) {
        for (id, object) in objects {
            match self.objects.get_mut(&id) {
                Some(known) if object.base == known.base || object.base == id => {
                    known.changes.extend(object.changes);
                }
                _ => drop(self.objects.insert(id, object)),
            }
        }
        for Object { changes, .. } in self.objects.values_mut() {
            changes.reverse();
            changes.sort_by_key(|change| (change.field, change.level));
            changes.dedup_by_key(|change| (change.field, change.level));
        }
    }

    pub(crate) fn resolve(&mut self, strings: &Strings) {
        let changes = self.objects.values_mut().flat_map(|object| &mut object.changes);
        strings.resolve_all(changes.filter_map(|change| match &mut change.value {
            Value::Text(text) => Some(text),
            _ => None,
        }));
    }
}

fn read_object(reader: &mut Reader, version: i32, levelled: bool) -> Result<(Id, Object), Error> {
    let base = reader.id()?;
    let id = reader.optional_id()?.unwrap_or(base);
    let read_changes = |reader: &mut Reader| reader.list("changes", |reader| read_change(reader, levelled));
    let changes = if version >= 3 {
        reader.list("sets of changes", |reader| reader.skip(4).and_then(|()| read_changes(reader)))?.concat()
    } else {
        read_changes(reader)?
    };
    Ok((id, Object { base, changes }))
}

fn read_change(reader: &mut Reader, levelled: bool) -> Result<Change, Error> {
    let field = reader.id()?;
    let read_value: fn(&mut Reader) -> Result<Value, Error> = match reader.i32()? {
        0 => |reader| reader.i32().map(Value::Integer),
        1 | 2 => |reader| reader.f32().map(Value::Real),
        3 => |reader| reader.string().map(Value::Text),
        other => return Err(reader.damaged(4, format!("the field '{field}' has the unknown type {other}"))),
    };
    let [level, _column] = if levelled { reader.several(Reader::i32)? } else { [0, 0] };
    let value = read_value(reader)?;
    reader.skip(4)?;
    Ok(Change { field, level, value })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, custom_unit, parse_whole};

    const STOCK: Id = Id::new(b"hfoo");
    const CUSTOM: Id = Id::new(b"h000");

    #[test]
    fn every_version_of_every_kind_is_read() {
        for version in 1..=3 {
            for kind in ObjectKind::ALL {
                let levelled = ["w3a", "w3d", "w3q"].contains(&kind.extension());
                let object = |ids: &[u8], changes| {
                    Bytes::new().raw(ids).when(version == 3, |b| b.ints(&[1, 0])).ints(&[changes])
                };
                let field =
                    |id: &[u8], kind| Bytes::new().raw(id).ints(&[kind]).when(levelled, |b| b.ints(&[1, 0]));
                let file = Bytes::new()
                    .ints(&[version, 1])
                    .raw(&object(b"hfoo\0\0\0\0", 1))
                    .raw(&field(b"umvs", 0).ints(&[300, 0]))
                    .ints(&[1])
                    .raw(&object(b"hfooh000", 2))
                    .raw(&field(b"usca", 1).floats(&[1.5]).raw(b"h000"))
                    .raw(&field(b"unam", 3).strings(&["Guard"]).ints(&[0]));
                let data = parse_whole(&file, |file, bytes| ObjectData::parse(file, bytes, kind));
                assert_eq!([CUSTOM, STOCK, Id(1)].map(|id| data.base(id)), [STOCK, STOCK, Id(1)]);
                assert_eq!(data.integer(STOCK, Id::new(b"umvs")), Some(300));
                assert_eq!(data.real(STOCK, Id::new(b"umvs")), Some(300.0));
                assert_eq!(data.real(CUSTOM, Id::new(b"umvs")), None);
                assert_eq!(data.real(CUSTOM, Id::new(b"usca")), Some(1.5));
                assert_eq!(data.text(CUSTOM, Id::new(b"unam")), Some("Guard"));
            }
        }
    }

    #[test]
    fn an_early_editors_doodads_have_no_variations() {
        let tint = |field: &[u8], value| Bytes::new().raw(field).ints(&[0, value]).raw(b"YOob");
        let file = Bytes::new()
            .ints(&[1, 1])
            .raw(b"YOob")
            .ints(&[0, 2])
            .raw(&tint(b"dvr1", 50))
            .raw(&tint(b"dvg1", 60))
            .ints(&[0]);
        let data = ObjectData::parse("a.w3d", &file, ObjectKind::Doodad).unwrap();
        assert_eq!(
            [b"dvr1", b"dvg1"].map(|it| data.integer(Id::new(b"YOob"), Id::new(it))),
            [Some(50), Some(60)]
        );
    }

    #[test]
    fn the_later_of_two_changes_wins() {
        let parse = |bytes: Bytes| ObjectData::parse("a", &bytes, ObjectKind::Unit).unwrap();
        let mut data = parse(custom_unit(&[(b"unam", "First"), (b"umdl", "Kept.mdl")]));
        data.overlay(parse(custom_unit(&[(b"unam", "Second"), (b"unam", "Third")])).objects);
        assert_eq!(data.text(CUSTOM, Id::new(b"unam")), Some("Third"));
        assert_eq!(data.text(CUSTOM, Id::new(b"umdl")), Some("Kept.mdl"));
    }

    #[test]
    fn an_unknown_value_type_is_refused() {
        let file = Bytes::new().ints(&[2, 1]).raw(b"hfoo").ints(&[0, 1]).raw(b"unam").ints(&[9, 0, 0]);
        assert_eq!(
            ObjectData::parse("a.w3u", &file, ObjectKind::Unit).unwrap_err().to_string(),
            "a.w3u is damaged at byte 24: the field 'unam' has the unknown type 9"
        );
    }
}
