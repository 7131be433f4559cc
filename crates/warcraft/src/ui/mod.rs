//! The HUD and the windows, from frame definitions to widgets.
//!
//! Files become [`element`]s through the [`library`]; a [`form`] copies those and is filled in; its
//! [`layout`] and the viewer's [`skin`] then give the widgets.

mod element;
mod form;
mod hud;
mod layout;
mod library;
mod skin;
mod sources;
mod windows;

use crate::world::World;
use form::Form;
use hud::Hud;
use scene::{Finding, Layer, Severity};
use skin::{RACES, Skin};
use sources::{Needs, SHARED, Screen};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use warcraft_files::fdf::InterfaceFiles;

const SCREENS: [Needs; 8] = [
    hud::CONSOLE,
    hud::PANELS,
    hud::CINEMATIC,
    windows::menu::NEEDS,
    windows::quests::NEEDS,
    windows::allies::NEEDS,
    windows::log::NEEDS,
    windows::dialog::NEEDS,
];

/// A level's interface. Each part is read and laid out when it is first shown.
pub struct Ui {
    replacements: InterfaceFiles,
    screens: BTreeMap<&'static str, OnceLock<Screen>>,
    huds: [OnceLock<Hud>; RACES.len()],
    cinematic: OnceLock<Arc<Layer>>,
    messages: [OnceLock<Arc<Layer>>; RACES.len()],
}

impl Ui {
    pub fn new(replacements: InterfaceFiles) -> Ui {
        Ui {
            replacements,
            screens: SCREENS.iter().map(|needs| (needs.path, OnceLock::new())).collect(),
            huds: Default::default(),
            cinematic: OnceLock::new(),
            messages: Default::default(),
        }
    }

    /// The replacements that could not be used.
    pub fn findings(&self) -> Vec<Finding> {
        if !self.replacements.has_definitions() {
            return Vec::new();
        }
        let unreadable = SHARED.iter().filter_map(|path| self.replacements.definition(path)?.as_ref().err());
        let complaints = SCREENS.iter().filter_map(|needs| self.screen(needs).complaint.clone());
        let messages = unreadable.map(ToString::to_string).chain(complaints);
        messages.map(|message| Finding::new("unusable-layout", Severity::Note, message)).collect()
    }

    fn screen(&self, needs: &Needs) -> &Screen {
        self.screens[needs.path].get_or_init(|| Screen::load(needs, &self.replacements))
    }
}

impl World {
    /// The lasting parts of the interface, back to front.
    pub fn layers(&self) -> Vec<Arc<Layer>> {
        let (ui, race) = (&self.level.ui, self.skin().race);
        let mut layers = if self.interface.hidden.value {
            vec![ui.cinematic.get_or_init(|| hud::cinematic_layer(self)).clone()]
        } else {
            ui.huds[race].get_or_init(|| Hud::new(self)).layers(self)
        };
        layers.push(ui.messages[race].get_or_init(|| hud::messages_layer(self)).clone());
        layers
    }

    fn skin(&self) -> Skin<'_> {
        Skin::new(&self.level.ui.replacements, self.players.read(self.local.into(), |player| player.race))
    }

    /// An empty form, in the local player's skin.
    fn form(&self, needs: &Needs) -> Form<'_> {
        Form::new(self.level.ui.screen(needs), self.skin(), &self.level.map.strings)
    }
}
