//! A unit type: the map's object data, over the stock table, over a footman's numbers.

use super::model_path::ModelPath;
use super::palette;
use super::stock_units::{self, Movement, StockUnit};
use crate::puppet::paths;
use crate::stats::unit::{
    Build, HERO_BASE_LIFE, INTELLIGENCE, LIFE_PER_STRENGTH, MANA_PER_INTELLIGENCE, STRENGTH, Stats,
};
use crate::world::dressing::short;
use scene::Figure;
use std::sync::Arc;
use warcraft_files::{Id, Map};

/// What is known about a type of unit.
#[derive(Clone, Debug)]
pub struct UnitType {
    pub name: String,
    /// A hero's own name.
    pub proper_name: Option<String>,
    /// The path of its model, which may not be at hand.
    pub model: Option<Arc<str>>,
    pub figure: Figure,
    /// At model scale 1; a footman is about 100.
    pub height: f32,
    pub scale: f32,
    pub tint: [f32; 3],
    pub hero: bool,
    pub structure: bool,
    pub flies: bool,
    /// Floats, or is amphibious.
    pub swims: bool,
    pub fly_height: f32,
    pub speed: f32,
    /// Radians per 0.03 s.
    pub turn_rate: f32,
    /// Degrees.
    pub propulsion_window: f32,
    pub life: f32,
    pub mana: f32,
    pub stats: Stats,
}

const EFFECT_HEIGHT: f32 = 40.0;

/// Any rawcode has an answer: an unknown one is a footman called by that rawcode.
pub fn unit_type(map: &Map, kind: Id) -> UnitType {
    let types = &map.unit_types;
    let real = |field| types.real(kind, Id::new(field));
    let text = |field| types.text(kind, Id::new(field)).map(|text| map.strings.resolve(text));
    let base = types.base(kind);
    let known = stock_units::find(base);
    let stock = known.unwrap_or(&stock_units::UNKNOWN);

    let hero = kind.bytes()[0].is_ascii_uppercase();
    let movement = text(b"umvt").map_or(stock.movement, Movement::named);
    let structure = real(b"ubdg").map_or(stock.movement == Movement::Rooted, |switch| switch != 0.0);
    let (figure, height) = text(b"umdl").and_then(model).unwrap_or((stock.figure, stock.height));
    let proper_names = text(b"upro").or(stock_units::proper_name(base)).filter(|_| hero);
    let flies = movement == Movement::Fly;
    let life_and_mana = known.map(|stock| [stock.life, stock.mana]);
    let stats = Stats::new(map, kind, &Build { figure: stock.figure, hero, structure, flies, life_and_mana });
    let (usual_life, usual_mana) = if hero { (HERO_BASE_LIFE, 0.0) } else { (stock.life, stock.mana) };
    let attribute = |which: usize| stats.attributes[which].floor();
    UnitType {
        name: text(b"unam").or(known.map(|stock| stock.name)).map_or_else(|| kind.to_string(), String::from),
        proper_name: proper_names.and_then(|names| names.split(',').next()).map(String::from),
        model: text(b"umdl").filter(|path| !paths::stem(path).is_empty()).map(|path| short(path).into()),
        figure,
        height,
        scale: real(b"usca").unwrap_or(1.0).max(0.0),
        tint: palette::tint(types, kind, [b"uclr", b"uclg", b"uclb"].map(Id::new)),
        hero,
        structure,
        flies,
        swims: movement == Movement::Swim,
        fly_height: real(b"umvh").unwrap_or(stock.fly_height()),
        speed: if structure { 0.0 } else { real(b"umvs").unwrap_or(stock.speed).max(0.0) },
        turn_rate: real(b"umvr").unwrap_or(0.6).max(0.0),
        propulsion_window: real(b"uprw").unwrap_or(60.0).max(0.0),
        life: (real(b"uhpm").unwrap_or(usual_life) + attribute(STRENGTH) * LIFE_PER_STRENGTH).max(1.0),
        mana: (real(b"umpm").unwrap_or(usual_mana) + attribute(INTELLIGENCE) * MANA_PER_INTELLIGENCE)
            .max(0.0),
        stats,
    }
}

pub fn is_unit_type(map: &Map, kind: Id) -> bool {
    map.unit_types.contains(kind) || stock_units::find(kind).is_some()
}

/// The type that a script means by a name such as `footman`.
pub fn unit_named(map: &Map, name: &str) -> Option<Id> {
    stock_units::all().map(|stock| (stock.id, stock.name)).find_map(|(id, shown)| {
        let guess = || shown.replace(' ', "").eq_ignore_ascii_case(name);
        let stated = map.unit_types.text(id, Id::new(b"unsn"));
        stated.map_or_else(guess, |stated| stated.eq_ignore_ascii_case(name)).then_some(id)
    })
}

/// The figure and height that a model's path suggests, if any.
fn model(path: &str) -> Option<(Figure, f32)> {
    let path = ModelPath::new(path);
    if path.is_blank() {
        return Some((Figure::Unseen, 0.0));
    }
    if path.is_effect() {
        return Some((Figure::Flame, EFFECT_HEIGHT));
    }
    let namesake = stock_units::all().find(|stock| path.is_named(stock.name));
    // Under `Units`, a word such as "fire" or "rock" only describes a creature.
    let scenery = || path.scenery().filter(|_| !path.is_under("units"));
    namesake
        .map(|&StockUnit { figure, height, .. }| (figure, height))
        .or_else(|| path.creature().filter(|_| !path.is_under("buildings") && !path.is_under("doodads")))
        .or_else(|| scenery().map(|shape| (shape.figure, shape.size[2])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::test_map::{bare, custom};
    use warcraft_files::Value;

    fn derived(id: &[u8; 4], base: &[u8; 4], changes: &[(&[u8; 4], Value)]) -> UnitType {
        let mut map = Map { unit_types: custom(Id::new(id), base, changes), ..bare() };
        map.strings.entries.insert(7, "Ada,Bea".into());
        unit_type(&map, Id::new(id))
    }

    #[test]
    fn an_unknown_type_has_the_fallbacks() {
        let unit = unit_type(&bare(), Id::new(b"xyzw"));
        assert_eq!((unit.name.as_str(), unit.figure, unit.hero), ("xyzw", Figure::Person, false));
        assert_eq!([unit.speed, unit.turn_rate, unit.propulsion_window, unit.scale], [270.0, 0.6, 60.0, 1.0]);
    }

    #[test]
    fn stock_types_move_in_their_own_ways() {
        let [farm, gryphon, frigate] = [b"hhou", b"hgry", b"hdes"].map(|id| unit_type(&bare(), Id::new(id)));
        assert_eq!((farm.name.as_str(), farm.structure, farm.speed), ("Farm", true, 0.0));
        assert!(gryphon.flies && gryphon.fly_height > 0.0 && !gryphon.swims);
        assert!(frigate.swims && !frigate.flies && frigate.figure == Figure::Ship);
    }

    #[test]
    fn the_campaigns_own_buildings_are_structures() {
        let [temple, guardian] = [b"nntt", b"nntg"].map(|id| unit_type(&bare(), Id::new(id)));
        assert!(temple.structure && temple.stats.weapon.is_none());
        assert!(guardian.structure && guardian.stats.weapon.is_some());
    }

    #[test]
    fn the_maps_changes_win() {
        let hero = derived(
            b"H000",
            b"Hpal",
            &[
                (b"upro", Value::Text("TRIGSTR_007".into())),
                (b"umvs", Value::Integer(400)),
                (b"umvt", Value::Text("amph".into())),
                (b"uclg", Value::Integer(51)),
                (b"uhpm", Value::Integer(150)),
            ],
        );
        assert_eq!((hero.name.as_str(), hero.proper_name.as_deref()), ("Paladin", Some("Ada")));
        assert_eq!((hero.speed, hero.swims, hero.tint), (400.0, true, [1.0, 0.2, 1.0]));
        assert_eq!(hero.life, unit_type(&bare(), Id::new(b"Hpal")).life + 50.0);
    }

    #[test]
    fn a_model_changes_the_figure() {
        let cases = [
            (".mdl", Figure::Unseen),
            ("war3mapImported\\dummy.mdl", Figure::Unseen),
            ("Abilities\\Weapons\\LichMissile\\LichMissile.mdl", Figure::Flame),
            ("units\\undead\\HeroLich\\HeroLich.mdl", Figure::Person),
            ("war3mapImported\\WarWolf.mdx", Figure::Beast),
            ("buildings\\human\\GryphonTower.mdl", Figure::Tower),
            ("Units\\Creeps\\FireThing.mdl", Figure::Rider),
        ];
        for (path, figure) in cases {
            assert_eq!(
                derived(b"h000", b"hkni", &[(b"umdl", Value::Text(path.into()))]).figure,
                figure,
                "{path}"
            );
        }
    }
}
