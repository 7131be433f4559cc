//! Art and colours as one race has them.

use super::element::Style;
use super::rgba;
use super::sources::OWN_SKINS;
use crate::handle as h;
use crate::world::dressing::short;
use scene::{Look, Rgba};
use warcraft_files::fdf::InterfaceFiles;

/// The skin's sections, by the script's numbers for the races.
pub const RACES: [&str; 5] = ["Default", "Human", "Orc", "Undead", "NightElf"];

#[derive(Clone, Copy)]
pub struct Skin<'a> {
    files: &'a InterfaceFiles,
    /// An index into [`RACES`].
    pub race: usize,
}

impl<'a> Skin<'a> {
    pub fn new(files: &'a InterfaceFiles, race: h::Race) -> Skin<'a> {
        Skin { files, race: Some(race.0 as usize).filter(|&race| race < RACES.len()).unwrap_or(0) }
    }

    /// The map's own wording for a key of a `StringList`.
    pub fn reworded(self, key: &str) -> Option<&'a str> {
        self.files.map_skin.as_ref()?.get("FrameDef", key)
    }

    /// What a board is written on.
    pub fn plate(self) -> Look {
        self.own_panel("PlainPlate", "PlainEdge", "")
    }

    /// What stands in for a small picture.
    pub fn icon(self, path: &str) -> Look {
        self.own_panel("EscMenuButtonBackground", "EscMenuButtonBorder", path)
    }

    fn own_panel(self, fill: &str, border: &str, art: &str) -> Look {
        Look::Panel {
            fill: self.color(fill).unwrap_or_default(),
            border: self.color(border),
            art: short(art).into(),
        }
    }

    pub fn panel(self, style: &Style) -> Look {
        let color = |name: &str, stand_in| {
            let own = if style.decorated { self.color(name) } else { None };
            own.or_else(|| self.color(stand_in)).unwrap_or_default()
        };
        let name = style.background.as_deref();
        let art = name.map(|name| self.value(name).filter(|_| style.decorated).unwrap_or(name));
        Look::Panel {
            fill: name.map(|name| color(name, "PlainPlate")).unwrap_or_default(),
            border: style.edge.as_deref().map(|name| color(name, "PlainEdge")),
            art: art.filter(|_| !style.pieced).map_or("", short).into(),
        }
    }

    /// What stands in for a key's art is under that key with `Color` after it, as AARRGGBB.
    fn color(self, key: &str) -> Option<Rgba> {
        u32::from_str_radix(self.value(&format!("{key}Color"))?, 16).ok().map(rgba)
    }

    fn value(self, key: &str) -> Option<&'a str> {
        let custom = self.files.map_skin.as_ref().and_then(|skin| skin.get("CustomSkin", key));
        let mut skins = self.files.skins.iter().chain([&*OWN_SKINS]);
        custom.or_else(|| skins.find_map(|skin| skin.get(RACES[self.race], key).or(skin.get(RACES[0], key))))
    }
}
