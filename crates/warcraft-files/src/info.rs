//! `war3map.w3i`: what a map says about itself.

use crate::reader::Reader;
use crate::{Error, Id, Language, Strings};
use serde::Serialize;

/// A map's description, players and forces. The tables that follow them in the file are not read.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Info {
    /// Of the format: 18 is Reign of Chaos, 25 The Frozen Throne, 31 Reforged.
    pub version: i32,
    /// The build number of the editor that saved it.
    pub editor_version: i32,
    /// Major, minor, patch and build; from version 27.
    pub game_version: Option<[i32; 4]>,
    /// The map's title.
    pub name: String,
    /// Who made it.
    pub author: String,
    /// The text in the map list.
    pub description: String,
    /// Free text, such as "2 to 4".
    pub suggested_players: String,
    /// Four points: left bottom, right top, left top, right bottom.
    pub camera_bounds: [f32; 8],
    /// The unplayable border in tiles: left, right, bottom, top.
    pub borders: [i32; 4],
    /// The playable width and height in tiles.
    pub playable_size: [i32; 2],
    /// 0x4 melee, 0x20 fixed players, 0x40 custom forces, 0x4000 needs the expansion.
    pub flags: u32,
    /// The tileset's letter.
    pub tileset: char,
    /// The loading screen's text.
    pub loading_text: String,
    /// The loading screen's title.
    pub loading_title: String,
    /// The loading screen's subtitle.
    pub loading_subtitle: String,
    /// The tables that it plays with: 1 those of custom maps, 2 those of melee, else as its melee flag says.
    pub data_set: Option<i32>,
    /// The weather over the whole map.
    pub weather: Option<Id>,
    /// What the script is written in.
    pub language: Language,
    /// The slots in use.
    pub players: Vec<Player>,
    /// The teams.
    pub forces: Vec<Force>,
}

/// A slot that the map uses.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Player {
    /// The player's number, from 0.
    pub slot: i32,
    /// 1 user, 2 computer, 3 neutral, 4 rescuable.
    pub controller: i32,
    /// 0 selectable, 1 human, 2 orc, 3 undead, 4 night elf.
    pub race: i32,
    /// Whether the player always starts at `start`.
    pub fixed_start: bool,
    /// The name in the lobby.
    pub name: String,
    /// The start location.
    pub start: [f32; 2],
}

/// A team.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Force {
    /// 1 allied, 2 shared victory, 8 shared vision, 0x10 and 0x20 shared control.
    pub flags: u32,
    /// One bit for each slot.
    pub players: u32,
    /// The name in the lobby.
    pub name: String,
}

impl Info {
    /// Reads versions 18 to 33.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Info, Error> {
        let mut reader = Reader::new(file, bytes);
        let version = reader.version(18..=33)?;
        let _save_count = reader.i32()?;
        let mut info = Info {
            version,
            editor_version: reader.i32()?,
            game_version: reader.when(version >= 27, |reader| reader.several(Reader::i32))?,
            name: reader.string()?,
            author: reader.string()?,
            description: reader.string()?,
            suggested_players: reader.string()?,
            camera_bounds: reader.several(Reader::f32)?,
            borders: reader.several(Reader::i32)?,
            playable_size: reader.several(Reader::i32)?,
            flags: reader.u32()?,
            tileset: reader.u8()?.into(),
            ..Info::default()
        };
        let _loading_background = reader.i32()?;
        let _loading_model = reader.when(version >= 20, Reader::string)?;
        info.loading_text = reader.string()?;
        info.loading_title = reader.string()?;
        info.loading_subtitle = reader.string()?;
        // In Reign of Chaos this number is the loading screen's.
        info.data_set = Some(reader.i32()?).filter(|_| version > 18);
        let _prologue_model = reader.when(version >= 20, Reader::string)?;
        reader.skip_strings(3)?;
        // The script sets the fog and the water's tint again, and is the better source for them.
        let _fog = reader.when(version >= 19, Reader::array::<20>)?;
        info.weather = reader.when(version >= 21, Reader::optional_id)?.flatten();
        let _sound_environment = reader.when(version >= 22, Reader::string)?;
        let _light_tileset = reader.when(version >= 23, Reader::u8)?;
        let _water_tint = reader.when(version >= 25, Reader::u32)?;
        if reader.when(version >= 28, Reader::i32)? == Some(1) {
            info.language = Language::Lua;
        }
        let _graphics_modes = reader.when(version >= 29, Reader::i32)?;
        let _data_version = reader.when(version >= 30, Reader::i32)?;
        let _default_and_farthest_zoom = reader.when(version >= 32, Reader::array::<8>)?;
        let _nearest_zoom = reader.when(version >= 33, Reader::i32)?;
        info.players = reader.list("players", |reader| read_player(reader, version))?;
        info.forces = reader.list("forces", |reader| {
            Ok(Force { flags: reader.u32()?, players: reader.u32()?, name: reader.string()? })
        })?;
        Ok(info)
    }

    pub(crate) fn resolve(&mut self, strings: &Strings) {
        let about = [&mut self.name, &mut self.author, &mut self.description, &mut self.suggested_players];
        let loading = [&mut self.loading_text, &mut self.loading_title, &mut self.loading_subtitle];
        let players = self.players.iter_mut().map(|player| &mut player.name);
        let forces = self.forces.iter_mut().map(|force| &mut force.name);
        strings.resolve_all(about.into_iter().chain(loading).chain(players).chain(forces));
    }
}

fn read_player(reader: &mut Reader, version: i32) -> Result<Player, Error> {
    let player = Player {
        slot: reader.i32()?,
        controller: reader.i32()?,
        race: reader.i32()?,
        fixed_start: reader.i32()? & 1 != 0,
        name: reader.string()?,
        start: reader.several(Reader::f32)?,
    };
    let _ally_priorities = reader.array::<8>()?;
    let _enemy_priorities = reader.when(version >= 31, Reader::array::<8>)?;
    Ok(player)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{self, parse_whole};

    #[test]
    fn every_released_version_is_read() {
        for version in 18..=33 {
            let info = parse_whole(&fixture::info(version, true), Info::parse);
            assert_eq!((info.version, info.editor_version, info.tileset), (version, 6059, 'A'));
            assert_eq!((info.author.as_str(), info.loading_title.as_str()), ("Author", "Title"));
            assert_eq!((info.borders, info.camera_bounds[7]), ([6, 7, 4, 8], -2.0));
            assert_eq!(info.weather, (version >= 21).then_some(Id::new(b"RAhr")));
            assert_eq!(info.language == Language::Lua, version >= 28);
            let (name, start) = ("Sentinels".into(), [64.0, -128.0]);
            assert_eq!(
                info.players,
                [Player { slot: 8, controller: 1, race: 4, fixed_start: true, name, start }]
            );
            assert_eq!(info.forces, [Force { flags: 9, players: 256, name: "Force 1".into() }]);
        }
    }

    #[test]
    fn a_beta_map_is_unsupported() {
        let error = Info::parse("a.w3i", &fixture::info(15, false));
        assert!(matches!(error, Err(Error::UnsupportedVersion { version: 15, .. })));
    }
}
