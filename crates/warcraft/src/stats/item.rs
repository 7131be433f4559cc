//! A type of item.

use super::{ids, lists};
use warcraft_files::{Id, Map};

/// In the order of the script's `ITEM_TYPE_` constants.
const CLASSES: [&str; 7] =
    ["permanent", "charged", "powerup", "artifact", "purchasable", "campaign", "miscellaneous"];
const CHARGED: u32 = 1;
const POWERUP: u32 = 2;
const PURCHASABLE: u32 = 4;
pub const ANY_CLASS: u32 = 8;

/// Some stock items of each class. Any other counts as permanent.
const STOCK: [&str; 7] = [
    "rat6 rde1 prvt clsd gcel",
    "pghe pgma pnvu sres ankh wlsd",
    "tdex tint tstr tpow texp tkno manh tdx2 tin2 tst2 gold lmbr rhe1 rhe2 rhe3 rman rma2 rres rspd rsps rwat rdis rreb",
    "ratf ckng modt ofro",
    "phea pman stwp shea sreg hslv pclr plcl dust",
    "kysn kybl kygh kymn ches ledg",
    "",
];

#[derive(Clone)]
pub struct ItemType {
    pub name: String,
    pub model: Option<scene::PropModel>,
    pub class: u32,
    pub level: i32,
    pub charges: i32,
    pub life: f32,
    /// Is used up as it is picked up.
    pub powerup: bool,
    /// Is gone with its last charge.
    pub perishable: bool,
    pub sellable: bool,
    pub pawnable: bool,
    pub droppable: bool,
}

pub fn item_type(map: &Map, kind: Id) -> ItemType {
    let types = &map.item_types;
    let real = |field| types.real(kind, Id::new(field));
    let switch = |field, usual| real(field).map_or(usual, |on| on != 0.0);
    let stated = types.text(kind, Id::new(b"icla"));
    let class = match stated {
        Some(name) => CLASSES.iter().position(|known| known.eq_ignore_ascii_case(name)),
        None => STOCK.iter().position(|list| lists(list, types.base(kind))),
    };
    let class = class.unwrap_or(0) as u32;
    let has_charges = [CHARGED, PURCHASABLE].contains(&class);
    ItemType {
        name: types
            .text(kind, Id::new(b"unam"))
            .map_or(kind.to_string(), |it| map.strings.resolve(it).into()),
        model: crate::look::prop_models::item_model(map, kind),
        class,
        level: real(b"ilev").unwrap_or(1.0) as i32,
        charges: real(b"iuse").map_or(has_charges.into(), |uses| uses as i32),
        life: real(b"ihtp").unwrap_or(75.0),
        powerup: switch(b"ipow", class == POWERUP),
        perishable: switch(b"iper", has_charges),
        sellable: switch(b"isel", true),
        pawnable: switch(b"ipaw", class != POWERUP),
        droppable: switch(b"idro", true),
    }
}

/// What a random choice is made from. A level of -1 is any; with no tables, so is every other.
pub fn random_choices(map: &Map, class: u32, level: i32) -> Vec<Id> {
    let of_class = |kind: &Id| class == ANY_CLASS || item_type(map, *kind).class == class;
    let types = &map.item_types;
    let stated = types.ids().filter(|&kind| types.real(kind, Id::new(b"iprn")) == Some(1.0));
    let stated: Vec<_> =
        stated.filter(of_class).filter(|&kind| level == -1 || item_type(map, kind).level == level).collect();
    if stated.is_empty() { STOCK.into_iter().flat_map(ids).filter(of_class).collect() } else { stated }
}
