//! The numbers that units, spells, items and destructables play by: the map's or an install's where
//! there are any, and else estimates.

pub mod destructable;
pub mod item;
pub mod orders;
pub mod spell;
pub mod unit;

use warcraft_files::Id;

/// The rawcodes of a list such as `Aloc,Avul`.
fn ids(list: &str) -> impl Iterator<Item = Id> {
    list.split([',', ' ']).filter_map(|code| code.trim().as_bytes().try_into().ok().map(Id::new))
}

fn lists(list: &str, id: Id) -> bool {
    ids(list).any(|listed| listed == id)
}
