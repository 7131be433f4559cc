//! Everything in a map that a cutscene needs.

use crate::edition::DataSet;
use crate::fdf::InterfaceFiles;
use crate::salvage::Salvage;
use crate::stock::Stock;
use crate::{Doodad, Error, Info, Language, Misc, ObjectData, ObjectKind, Package, Pathing};
use crate::{Edition, Files, Script, Strings, Terrain};
use std::mem;
use std::sync::Arc;

/// The editor that first had 24 players.
const EDITOR_WITH_24_PLAYERS: i32 = 6060;
/// The game's constants. Of two with one key, the earlier counts.
pub(crate) const CONSTANTS: [&str; 3] = [r"Units\MiscGame.txt", r"Units\MiscData.txt", r"UI\MiscData.txt"];

/// A map's members, parsed. Only the script is required: protected maps drop or spoil the rest.
#[derive(Clone, Debug)]
pub struct Map {
    /// What messages call it: its package's name. The title that players see is in `info`.
    pub name: String,
    /// What it does.
    pub script: Script,
    /// Its description, with texts resolved.
    pub info: Option<Info>,
    /// The game that it plays in: its own, unless an install says otherwise.
    pub edition: Edition,
    /// The ground.
    pub terrain: Option<Terrain>,
    /// Where units may go.
    pub pathing: Option<Pathing>,
    /// The texts behind `TRIGSTR_` references.
    pub strings: Strings,
    /// Placed doodads and destructables.
    pub doodads: Vec<Doodad>,
    /// Unit types: its changes, over the stock tables in its files.
    pub unit_types: ObjectData,
    /// Item types, likewise.
    pub item_types: ObjectData,
    /// Abilities, likewise.
    pub ability_types: ObjectData,
    /// Destructable types, likewise.
    pub destructable_types: ObjectData,
    /// Doodad types, likewise.
    pub doodad_types: ObjectData,
    /// Gameplay constants: its changes, over the game's.
    pub misc: Misc,
    /// `Scripts\common.j`, from its files.
    pub common_override: Option<Script>,
    /// `Scripts\Blizzard.j`, from its files.
    pub library_override: Option<Script>,
    /// Frame definitions and skins, from its files.
    pub interface: InterfaceFiles,
    /// Its members, over its campaign's, over an install's.
    pub files: Files,
    /// Why members that exist were left out.
    pub problems: Vec<Error>,
}

impl Map {
    /// Fails only for want of a script.
    pub fn read(package: &Package) -> Result<Map, Error> {
        let mut map = Map::read_own(package)?;
        map.read_game_files();
        Ok(map)
    }

    /// Leaves out what [`Map::read_game_files`] adds.
    pub(crate) fn read_own(package: &Package) -> Result<Map, Error> {
        let mut map = Map::read_without_script(package);
        map.script = map.find_script(package)?;
        Ok(map)
    }

    /// The slots that are not neutral; the four neutral ones follow them.
    pub fn player_count(&self) -> usize {
        let old_editor = self.info.as_ref().is_some_and(|info| info.editor_version < EDITOR_WITH_24_PLAYERS);
        let old_scripts = || self.common_override.as_ref().is_some_and(Script::has_twelve_players);
        if old_editor || !self.needs_24_players() && old_scripts() { 12 } else { 24 }
    }

    fn needs_24_players(&self) -> bool {
        self.info.as_ref().is_some_and(|info| {
            info.editor_version >= EDITOR_WITH_24_PLAYERS && info.players.iter().any(|it| it.slot >= 12)
        })
    }

    pub(crate) fn tables(&mut self) -> [(ObjectKind, &mut ObjectData); 5] {
        [
            (ObjectKind::Unit, &mut self.unit_types),
            (ObjectKind::Item, &mut self.item_types),
            (ObjectKind::Ability, &mut self.ability_types),
            (ObjectKind::Destructable, &mut self.destructable_types),
            (ObjectKind::Doodad, &mut self.doodad_types),
        ]
    }

    /// Reads what the game has and a map may replace, from whichever layer of its files comes first.
    pub(crate) fn read_game_files(&mut self) {
        let mut files = Salvage::over(self.files.clone());
        let (mut common, mut library) = (files.jass(Script::COMMON), files.jass(Script::LIBRARY));
        let is_own = self.common_override.is_some();
        if !is_own && self.needs_24_players() && common.as_ref().is_some_and(Script::has_twelve_players) {
            let place = self.files.find(Script::COMMON).map(|(package, member)| package.describe(&member));
            files.problems.push(Error::OldScripts { file: place.unwrap_or_default() });
            (common, library) = (None, None);
        }
        self.common_override = self.common_override.take().or(common);
        self.library_override = self.library_override.take().or(library);
        let data_set = DataSet::of(self.info.as_ref(), self.edition);
        let tables = self.tables();
        let stocks = Stock::read(&mut files, data_set, tables.each_ref().map(|(kind, _)| *kind));
        tables.into_iter().zip(stocks).for_each(|((_, types), stock)| types.stock = Arc::new(stock));
        CONSTANTS.into_iter().for_each(|path| self.misc.underlay(files.misc(path)));
        let interface = InterfaceFiles::gather(|path| files.bytes(path));
        self.interface = mem::take(&mut self.interface).over(interface);
        for problem in files.problems {
            if !self.problems.contains(&problem) {
                self.problems.push(problem);
            }
        }
    }

    /// A map with nothing but a script.
    pub fn bare(script: Script) -> Map {
        Map {
            name: script.name.clone(),
            script,
            info: None,
            edition: Edition::default(),
            terrain: None,
            pathing: None,
            strings: Strings::default(),
            doodads: Vec::new(),
            unit_types: ObjectData::default(),
            item_types: ObjectData::default(),
            ability_types: ObjectData::default(),
            destructable_types: ObjectData::default(),
            doodad_types: ObjectData::default(),
            misc: Misc::default(),
            common_override: None,
            library_override: None,
            interface: InterfaceFiles::default(),
            files: Files::default(),
            problems: Vec::new(),
        }
    }

    pub(crate) fn find_script(&self, package: &Package) -> Result<Script, Error> {
        let preferred = self.info.as_ref().map(|info| info.language).unwrap_or_default();
        Script::find(package, preferred).map_err(|error| match error {
            Error::NoScript { file } if package.is_campaign() => {
                Error::NotAMap { file, looks_like: Some("a campaign") }
            }
            error => error,
        })
    }

    /// Leaves the script empty.
    pub(crate) fn read_without_script(package: &Package) -> Map {
        let mut members = Salvage::new(package);
        let strings = members.parse("war3map.wts", Strings::parse).unwrap_or_default();
        let mut info = members.parse("war3map.w3i", Info::parse);
        if let Some(info) = &mut info {
            info.resolve(&strings);
        }
        Map {
            name: package.name().into(),
            script: Script { name: String::new(), language: Language::Jass, bytes: Vec::new() },
            edition: Edition::of(info.as_ref()),
            info,
            terrain: members.parse("war3map.w3e", Terrain::parse),
            pathing: members.parse("war3map.wpm", Pathing::parse),
            strings,
            doodads: members.parse("war3map.doo", Doodad::parse_list).unwrap_or_default(),
            unit_types: members.objects("war3map", ObjectKind::Unit),
            item_types: members.objects("war3map", ObjectKind::Item),
            ability_types: members.objects("war3map", ObjectKind::Ability),
            destructable_types: members.objects("war3map", ObjectKind::Destructable),
            doodad_types: members.objects("war3map", ObjectKind::Doodad),
            misc: members.misc("war3mapMisc.txt"),
            common_override: members.jass(Script::COMMON),
            library_override: members.jass(Script::LIBRARY),
            interface: InterfaceFiles::gather(|path| members.bytes(path)),
            files: package.into(),
            problems: members.problems,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Id;
    use crate::fixture::{self, custom_unit, packed};

    fn read(members: &[(&str, &[u8])]) -> Result<Map, Error> {
        Map::read(&Package::from_bytes("a.w3x", packed(members, false))?)
    }

    #[test]
    fn a_script_is_enough_and_damage_elsewhere_is_noted() {
        let map =
            read(&[("war3map.j", b""), ("Scripts\\war3map.j", b"//"), ("war3map.w3e", b"junk")]).unwrap();
        assert_eq!((map.script.name.as_str(), &map.script.bytes[..]), ("scripts\\war3map.j", &b"//"[..]));
        let problems: Vec<_> = map.problems.iter().map(Error::to_string).collect();
        assert_eq!(problems, ["war3map.w3e in a.w3x is damaged at byte 0: it should begin with \"W3E!\""]);
    }

    #[test]
    fn the_info_chooses_between_two_scripts() {
        for (lua, language) in [(false, Language::Jass), (true, Language::Lua)] {
            let info = fixture::info(31, lua);
            let map = read(&[("war3map.j", b"//"), ("war3map.lua", b"--"), ("war3map.w3i", &info)]).unwrap();
            assert_eq!(map.script.language, language);
        }
    }

    #[test]
    fn skins_strings_and_overrides_are_applied() {
        let map = read(&[
            ("war3map.j", b"//"),
            ("war3map.w3i", &fixture::info(25, false)),
            ("war3map.wts", b"STRING 1\n{\nThe Gate\n}"),
            ("war3map.w3u", &custom_unit(&[(b"umvt", "fly")])),
            ("war3mapSkin.w3u", &custom_unit(&[(b"unam", "Guard")])),
            ("scripts\\blizzard.j", b"// Ours"),
        ])
        .unwrap();
        assert_eq!(map.info.unwrap().name, "The Gate");
        let texts = [b"umvt", b"unam"].map(|field| map.unit_types.text(Id::new(b"h000"), Id::new(field)));
        assert_eq!(texts, [Some("fly"), Some("Guard")]);
        assert_eq!((map.library_override.unwrap().bytes, map.common_override), (b"// Ours".to_vec(), None));
    }

    #[test]
    fn a_missing_script_is_explained() {
        assert_eq!(read(&[("readme.txt", b"x")]).unwrap_err(), Error::NoScript { file: "a.w3x".into() });
        assert_eq!(
            read(&[("war3campaign.w3f", b"x")]).unwrap_err().to_string(),
            "a.w3x is not a Warcraft III map: it looks like a campaign"
        );
    }

    #[test]
    fn a_map_cut_at_any_length_says_so() {
        let whole =
            packed(&[("war3map.j", b"// A script"), ("war3map.w3i", &fixture::info(25, false))], true);
        for length in 4..whole.len() {
            let map = Package::from_bytes("a.w3x", whole[..length].to_vec()).and_then(|cut| Map::read(&cut));
            let complaint = map.map_or_else(|error| error.to_string(), |map| map.problems[0].to_string());
            assert!(complaint.contains("cut off"), "{length}: {complaint}");
        }
    }

    #[test]
    fn a_changed_byte_gives_the_script_or_an_error_that_names_the_map() {
        let whole = packed(&[("war3map.j", &[b'/'; 600]), ("war3map.w3i", &fixture::info(25, false))], false);
        for offset in 512..whole.len() {
            let mut bytes = whole.clone();
            bytes[offset] ^= 0x81;
            match Package::from_bytes("a.w3x", bytes).and_then(|package| Map::read(&package)) {
                Ok(map) => assert_eq!(map.script.name, "war3map.j"),
                Err(error) => assert!(error.to_string().contains("a.w3x"), "{offset}: {error}"),
            }
        }
    }
}
