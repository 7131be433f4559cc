//! Item definitions (`.ide`), which give each model id its files, and the lists that name them.

mod file_list;
pub(crate) mod rows;

pub use file_list::FileList;

use crate::Error;
use rows::Row;
use serde::Serialize;

/// `path` is left out, as placement files have it too.
const SECTIONS: [&str; 9] = ["objs", "tobj", "anim", "hier", "peds", "cars", "weap", "txdp", "2dfx"];

/// A definition file. Names are in lower case.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Definitions {
    /// In the file's order.
    pub models: Vec<Definition>,
    /// The `txdp` rows: a texture dictionary, and the one to search after it.
    pub txd_parents: Vec<(String, String)>,
    /// A sentence for each row that could not be read.
    pub problems: Vec<String>,
}

/// A model that a game knows by number.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Definition {
    /// What scripts and placements call it.
    pub id: i32,
    /// Its `.dff`, without the extension.
    pub name: String,
    /// Its `.txd`, without the extension.
    pub txd: String,
    /// Which section it is in.
    pub kind: Kind,
    /// For a map object, the farthest that any of its meshes is drawn, in metres.
    pub draw_distance: Option<f32>,
    /// For a timed object, the hour when it appears and the hour when it goes.
    pub hours: Option<[u8; 2]>,
}

/// What a model is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// `objs` and `tobj`: a part of the map.
    Object,
    /// `anim`: a part of the map with moving pieces.
    AnimatedObject,
    /// `hier`: a cutscene's prop or head.
    Hierarchy,
    /// `peds`.
    Pedestrian,
    /// `cars`.
    Vehicle,
    /// `weap`.
    Weapon,
}

impl Definitions {
    /// Whether the text opens with a section of definitions.
    pub fn recognises(bytes: &[u8]) -> bool {
        rows::opens_with(bytes, &SECTIONS)
    }

    /// Reads definitions. A bad row goes into `problems`, and other sections are passed over.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Definitions, Error> {
        let (mut models, mut txd_parents) = (Vec::new(), Vec::new());
        let problems = rows::read_sections(file, bytes, |section, row| {
            match section {
                "txdp" => txd_parents.push((row.name(0, "texture dictionary")?, row.name(1, "parent")?)),
                _ => models.extend(Definition::read(section, row)?),
            }
            Ok(())
        })?;
        Ok(Definitions { models, txd_parents, problems })
    }
}

impl Definition {
    /// Whether it is there during this hour of the day.
    pub fn shows_at(&self, hour: u8) -> bool {
        self.hours.is_none_or(
            |[on, off]| if on > off { hour >= on || hour < off } else { hour >= on && hour < off },
        )
    }

    fn read(section: &str, row: &Row) -> Result<Option<Definition>, String> {
        let fields = row.0.len();
        let (kind, draw_distance, hours) = match section {
            "objs" => (Kind::Object, Some(draw_distance(row, fields)?), None),
            "tobj" => {
                let on = fields.saturating_sub(2).max(5);
                let hours = [row.number(on, "hour")?, row.number(on + 1, "hour")?];
                (Kind::Object, Some(draw_distance(row, on)?), Some(hours))
            }
            "anim" => (Kind::AnimatedObject, Some(row.floats::<1>(4, "draw distance")?[0]), None),
            "hier" => (Kind::Hierarchy, None, None),
            "peds" => (Kind::Pedestrian, None, None),
            "cars" => (Kind::Vehicle, None, None),
            "weap" => (Kind::Weapon, None, None),
            _ => return Ok(None),
        };
        let (id, name, txd) =
            (row.number(0, "id")?, row.name(1, "model")?, row.name(2, "texture dictionary")?);
        Ok(Some(Definition { id, name, txd, kind, draw_distance, hours }))
    }
}

/// Of the row's first `fields`, the last is the flags. Five leave no room for a mesh count.
fn draw_distance(row: &Row, fields: usize) -> Result<f32, String> {
    let mut distances = if fields <= 5 { 3..4 } else { 4..fields - 1 };
    distances.try_fold(0.0, |farthest, index| Ok(row.floats::<1>(index, "draw distance")?[0].max(farthest)))
}
