//! The HUD and the windows, from frame definitions to widgets.
//!
//! Files become [`element`]s through the [`library`]; a [`form`] copies those and is filled in; its
//! [`layout`] and the viewer's [`skin`] then give the widgets. A script adds [`boards`] and
//! [`frames`] of its own.

mod boards;
mod drawn;
mod element;
mod form;
pub mod frames;
mod hud;
mod layout;
mod library;
mod marks;
mod skin;
mod sources;
mod windows;

pub use boards::Board;
pub use element::Kind;

use crate::world::World;
use form::Form;
use hud::Hud;
use layout::Place;
use scene::{Finding, Layer, Look, Rgb, Rgba, Severity, Widget};
use skin::{RACES, Skin};
use sources::{Needs, SHARED, Screen};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use warcraft_files::fdf::InterfaceFiles;

const GOLD: Rgb = [0.99, 0.827, 0.07];
/// Of the label of a button that cannot be pressed.
const DISABLED_BRIGHTNESS: f32 = 0.42;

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
        let mut layers = if self.interface.hidden.value {
            vec![self.cinematic_layer().clone()]
        } else {
            [self.hud().layers(self), self.board_layers()].concat()
        };
        layers.push(self.messages_layer().clone());
        self.apply_frames(&mut layers);
        layers
    }

    fn hud(&self) -> &Hud {
        self.level.ui.huds[self.skin().race].get_or_init(|| Hud::new(self))
    }

    fn cinematic_layer(&self) -> &Arc<Layer> {
        self.level.ui.cinematic.get_or_init(|| hud::cinematic_layer(self))
    }

    fn messages_layer(&self) -> &Arc<Layer> {
        self.level.ui.messages[self.skin().race].get_or_init(|| hud::messages_layer(self))
    }

    /// The usual place of a widget, or for no name of its whole layer.
    fn stock_place(&self, layer: &str, widget: &str) -> Option<Place> {
        let layer = match layer {
            "" => return None,
            "cinematic" => self.cinematic_layer(),
            "messages" => self.messages_layer(),
            _ => self.hud().plain_layer(layer)?,
        };
        let rects =
            layer.widgets.iter().filter(|it| widget.is_empty() || it.name == widget).map(|it| it.rect);
        let corners = rects.map(|rect| (rect.min.units(), rect.max.units()));
        let (min, max) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        Some(Place { min, size: max - min })
    }

    fn skin(&self) -> Skin<'_> {
        Skin::new(&self.level.ui.replacements, self.players.read(self.local.into(), |player| player.race))
    }

    /// The section of the skins for the local player's race.
    pub(crate) fn skin_section(&self) -> &'static str {
        RACES[self.skin().race]
    }

    /// An empty form, in the local player's skin.
    fn form(&self, needs: &Needs) -> Form<'_> {
        Form::new(self.level.ui.screen(needs), self.skin(), &self.level.map.strings)
    }
}

fn layer(name: &str, widgets: Vec<Widget>) -> Layer {
    let mut layer = Layer::default();
    (layer.name, layer.widgets) = (name.into(), widgets);
    layer
}

/// A plain patch of a player's colour.
fn swatch([red, green, blue]: Rgb) -> Look {
    Look::Panel { fill: [red, green, blue, 1.0], border: None, art: String::new() }
}

/// From AARRGGBB.
pub fn rgba(packed: u32) -> Rgba {
    packed.rotate_left(8).to_be_bytes().map(|channel| f32::from(channel) / 255.0)
}
