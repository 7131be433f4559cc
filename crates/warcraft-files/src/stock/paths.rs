//! Where the game keeps its tables.

use crate::ObjectKind;

const RACES: [&str; 6] = ["Campaign", "Human", "Neutral", "NightElf", "Orc", "Undead"];
pub(super) const EDITOR_STRINGS: [&str; 2] = [r"UI\WorldEditGameStrings.txt", r"UI\WorldEditStrings.txt"];

pub(crate) fn tables(kind: ObjectKind) -> &'static [&'static str] {
    match kind {
        ObjectKind::Unit => &[
            r"Units\UnitData.slk",
            r"Units\UnitBalance.slk",
            r"Units\UnitUI.slk",
            r"Units\UnitWeapons.slk",
            r"Units\UnitAbilities.slk",
        ],
        ObjectKind::Item => &[r"Units\ItemData.slk"],
        ObjectKind::Ability => &[r"Units\AbilityData.slk"],
        ObjectKind::Destructable => &[r"Units\DestructableData.slk"],
        ObjectKind::Doodad => &[r"Doodads\Doodads.slk"],
        ObjectKind::Buff | ObjectKind::Upgrade => &[],
    }
}

pub(super) fn metadata(kind: ObjectKind) -> Option<&'static str> {
    match kind {
        ObjectKind::Unit | ObjectKind::Item => Some(r"Units\UnitMetaData.slk"),
        ObjectKind::Ability => Some(r"Units\AbilityMetaData.slk"),
        ObjectKind::Destructable => Some(r"Units\DestructableMetaData.slk"),
        ObjectKind::Doodad => Some(r"Doodads\DoodadMetaData.slk"),
        ObjectKind::Buff | ObjectKind::Upgrade => None,
    }
}

/// They all make one profile, and optimisers put any section in any of them.
pub(super) fn profiles() -> Vec<String> {
    let units = RACES.iter().map(|race| format!("{race}Unit"));
    let abilities = RACES.iter().chain(&["Common", "Item"]).map(|race| format!("{race}Ability"));
    let classic = units.chain(abilities).chain(["Item".into()]);
    let classic = classic.flat_map(|stem| ["Strings", "Func"].map(|part| format!(r"Units\{stem}{part}.txt")));
    let skins = ["Unit", "UnitWeapons", "Item", "Ability", "Destructable"].into_iter();
    let skins = skins.flat_map(|stem| ["SkinStrings", "Skin"].map(|part| format!(r"Units\{stem}{part}.txt")));
    classic
        .chain(skins)
        .chain([r"Units\UnitWeaponsFunc.txt", r"Doodads\DoodadSkins.txt"].map(String::from))
        .collect()
}
