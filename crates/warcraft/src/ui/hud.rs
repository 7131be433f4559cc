//! The lasting layers: laid out once for a race, and filled in for each frame.

use super::form::{Form, ROOT};
use super::sources::Needs;
use crate::world::World;
use crate::world::units::{Unit, state};
use scene::{Click, Command, Layer, Look, Rgb, SCREEN, Text, Widget};
use std::sync::Arc;
use warcraft_files::fdf::path;

const GOLD_STATE: usize = 1;
const LUMBER_STATE: usize = 2;
const LIFE_COLOR: Rgb = [0.2, 0.58, 0.24];
const MANA_COLOR: Rgb = [0.2, 0.38, 0.78];

pub const CONSOLE: Needs = Needs { path: path::CONSOLE, frames: &[("ConsoleUI", &[])] };
pub const CINEMATIC: Needs = Needs {
    path: path::CINEMATIC,
    frames: &[("CinematicPanel", &["CinematicPortrait", "CinematicSpeakerText", "CinematicDialogueText"])],
};
pub const PANELS: Needs = Needs {
    path: path::CONSOLE_PANELS,
    frames: &[
        ("TopBar", &["QuestsButton", "MenuButton", "AlliesButton", "LogButton"]),
        ("Resources", &["GoldValue", "LumberValue"]),
        ("Clock", &["ClockValue"]),
        ("MinimapPanel", &["Minimap"]),
        ("PortraitPanel", &["Portrait"]),
        ("InfoPanel", &["UnitDetail", "GroupDetail", "BuildQueue"]),
        ("GroupTile", &["TilePortrait", "TileLife"]),
        ("Inventory", &[]),
        ("CommandCard", &["StopButton", "HoldButton"]),
        ("Transmission", &["TransmissionSpeaker", "TransmissionText"]),
        ("Messages", &[]),
        ("Chat", &[]),
    ],
};

pub struct Hud {
    console: Arc<Layer>,
    top_bar: Arc<Layer>,
    resources: Layer,
    clock: Layer,
    minimap: Arc<Layer>,
    no_portrait: Arc<Layer>,
    /// With the speaker's place, which a unit's head may take.
    portrait: Arc<Layer>,
    no_info: Arc<Layer>,
    unit_info: Layer,
    structure_info: Layer,
    inventory: Arc<Layer>,
    no_commands: Arc<Layer>,
    commands: Arc<Layer>,
    transmission: Arc<Layer>,
    chat: Layer,
    /// The info panel's own widgets, and those of each of its tiles.
    group_info: (Layer, Vec<Vec<Widget>>),
}

/// What a cinematic needs, which is all that many runs ever lay out.
pub fn cinematic_layer(world: &World) -> Arc<Layer> {
    let mut layer = lay_out(world, &CINEMATIC, "CinematicPanel", "cinematic", |form| {
        show(form, "CinematicPortrait", Look::SpeakerPortrait);
        // These have no text yet to take a size from.
        for (name, look, usual) in [
            ("CinematicSpeakerText", Look::SpeakerName, [0.55, 0.022]),
            ("CinematicDialogueText", Look::Speech, [0.55, 0.08]),
        ] {
            show(form, name, look);
            form.edit(ROOT, name, |node| node.style.size_unless_given(usual));
        }
    });
    // The letterbox slides, so it is drawn from the frame's bars and not from the file's borders.
    layer
        .widgets
        .retain(|widget| matches!(widget.look, Look::SpeakerPortrait | Look::SpeakerName | Look::Speech));
    layer.into()
}

pub fn messages_layer(world: &World) -> Arc<Layer> {
    lay_out(world, &PANELS, "Messages", "messages", |form| show(form, "Messages", Look::Messages)).into()
}

impl Hud {
    pub fn new(world: &World) -> Hud {
        let panel = |frame, name, fill: &dyn Fn(&mut Form)| lay_out(world, &PANELS, frame, name, fill);
        let info = |hidden: &[&str]| {
            panel("InfoPanel", "info", &|form| {
                hide(form, hidden);
                ["LifeGauge", "ManaGauge"].iter().for_each(|name| show(form, name, gauge(0.0, LIFE_COLOR)));
            })
        };
        let mut console = lay_out(world, &CONSOLE, "ConsoleUI", "console", |_| {});
        for widget in &mut console.widgets {
            widget.stretches = widget.rect.max.units().x - widget.rect.min.units().x > SCREEN.x - 1e-3;
        }
        let top_bar = panel("TopBar", "top-bar", &|form| {
            for name in ["Quests", "Menu", "Allies", "Log"] {
                send(form, &format!("{name}Button"), Command::Open(name.to_lowercase()));
            }
        });
        let commands = panel("CommandCard", "commands", &|form| {
            send(form, "StopButton", Command::Order("stop".into()));
            send(form, "HoldButton", Command::Order("holdposition".into()));
        });
        let transmission = panel("Transmission", "transmission", &|form| {
            show(form, "TransmissionSpeaker", Look::SpeakerName);
            show(form, "TransmissionText", Look::Speech);
        });
        Hud {
            console: console.into(),
            top_bar: top_bar.into(),
            resources: panel("Resources", "resources", &|_| {}),
            clock: panel("Clock", "clock", &|_| {}),
            minimap: panel("MinimapPanel", "minimap", &|form| show(form, "Minimap", Look::Minimap)).into(),
            no_portrait: panel("PortraitPanel", "portrait", &|_| {}).into(),
            portrait: panel("PortraitPanel", "portrait", &|form| {
                show(form, "Portrait", Look::SpeakerPortrait)
            })
            .into(),
            no_info: info(&["UnitDetail", "GroupDetail", "BuildQueue"]).into(),
            unit_info: info(&["GroupDetail", "BuildQueue"]),
            structure_info: info(&["GroupDetail"]),
            inventory: panel("Inventory", "inventory", &|_| {}).into(),
            no_commands: panel("CommandCard", "commands", &|form| hide(form, &["StopButton", "HoldButton"]))
                .into(),
            commands: commands.into(),
            transmission: transmission.into(),
            chat: panel("Chat", "chat", &|_| {}),
            group_info: (
                info(&["UnitDetail", "BuildQueue"]),
                (1..).map_while(|slot| tile(world, slot)).collect(),
            ),
        }
    }

    pub fn layers(&self, world: &World) -> Vec<Arc<Layer>> {
        let selected: Vec<_> =
            world.interface.selection.iter().filter_map(|&unit| world.units.get(unit)).collect();
        let line = world.interface.line.as_ref().filter(|line| world.now < line.ends);
        let portrait = match selected.first() {
            _ if line.is_some_and(|line| line.portrait.is_some()) => self.portrait.clone(),
            Some(unit) => {
                let mut layer = Layer::clone(&self.portrait);
                set(&mut layer.widgets, "Portrait", head(world, unit));
                layer.into()
            }
            None => self.no_portrait.clone(),
        };
        let takes_orders = selected.iter().any(|unit| world.obeys(unit, world.local.into()));
        let mut layers = vec![
            self.console.clone(),
            world.marked_top_bar(&self.top_bar),
            self.resources(world).into(),
            self.clock(world).into(),
            world.marked_minimap(&self.minimap),
            portrait,
            match selected[..] {
                [] => self.no_info.clone(),
                [unit] => self.unit_info(world, unit).into(),
                _ => self.group_info(world, &selected).into(),
            },
            self.inventory.clone(),
            if takes_orders { &self.commands } else { &self.no_commands }.clone(),
        ];
        layers.extend(line.map(|_| self.transmission.clone()));
        layers.extend(self.chat(world).map(Arc::new));
        layers
    }

    /// A layer with all the widgets that have a fixed place in it.
    pub fn plain_layer(&self, name: &str) -> Option<&Layer> {
        let shared = [
            &self.console,
            &self.top_bar,
            &self.minimap,
            &self.portrait,
            &self.no_info,
            &self.inventory,
            &self.commands,
        ];
        shared
            .into_iter()
            .map(Arc::as_ref)
            .chain([&self.resources, &self.clock, &self.chat])
            .find(|layer| layer.name == name)
    }

    fn chat(&self, world: &World) -> Option<Layer> {
        let lines = world.interface.recent_chat(world.now)?;
        let mut layer = self.chat.clone();
        write(&mut layer, "Chat", lines);
        Some(layer)
    }

    fn resources(&self, world: &World) -> Layer {
        let mut layer = self.resources.clone();
        for (name, state) in [("GoldValue", GOLD_STATE), ("LumberValue", LUMBER_STATE)] {
            let amount = world.players.read(world.local.into(), |player| player.states[state]);
            write(&mut layer, name, amount.to_string().as_str().into());
        }
        layer
    }

    fn clock(&self, world: &World) -> Layer {
        let minutes = (world.environment.hour(world.now) * 60.0) as u32;
        let mut layer = self.clock.clone();
        write(
            &mut layer,
            "ClockValue",
            format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60).as_str().into(),
        );
        layer
    }

    fn unit_info(&self, world: &World, unit: &Unit) -> Layer {
        let kind = &unit.kind;
        let mut layer = if kind.structure { &self.structure_info } else { &self.unit_info }.clone();
        let owner = || world.players.read(unit.owner, |owner| world.text(&owner.name));
        let rank = unit
            .hero
            .as_ref()
            .map_or_else(owner, |hero| world.text(&format!("Level {} {}", hero.level, kind.name)));
        write(&mut layer, "UnitName", world.text(kind.proper_name.as_ref().unwrap_or(&kind.name)));
        write(&mut layer, "UnitRank", rank);
        for (name, which, color) in [("Life", state::LIFE, LIFE_COLOR), ("Mana", state::MANA, MANA_COLOR)] {
            let (left, most) = (unit.states[which], unit.states[which + 1]);
            if most > 0.0 {
                set(&mut layer.widgets, &format!("{name}Gauge"), gauge(left / most, color));
                let reading = format!("{:.0} / {:.0}", left.ceil(), most.ceil());
                write(&mut layer, &format!("{name}Value"), reading.as_str().into());
            } else {
                layer.widgets.retain(|widget| !widget.name.starts_with(name));
            }
        }
        layer
    }

    fn group_info(&self, world: &World, units: &[&Unit]) -> Layer {
        let (mut layer, tiles) = (self.group_info.0.clone(), &self.group_info.1);
        for (unit, mut tile) in units.iter().zip(tiles.iter().cloned()) {
            set(&mut tile, "TilePortrait", head(world, unit));
            set(
                &mut tile,
                "TileLife",
                gauge(unit.states[state::LIFE] / unit.states[state::MAX_LIFE], LIFE_COLOR),
            );
            // A click on a tile narrows the selection to its unit.
            tile[0].click = Some(Click::Send(Command::Select(vec![unit.number])));
            layer.widgets.extend(tile);
        }
        layer
    }
}

/// The widgets of the tile in a slot of the info panel, from 1.
fn tile(world: &World, slot: usize) -> Option<Vec<Widget>> {
    let mut form = world.form(&PANELS);
    let panel = form.add("InfoPanel", ROOT)?;
    let slot = form.find(panel, &format!("GroupSlot{slot}"))?;
    let tile = form.add("GroupTile", slot)?;
    show(&mut form, "TilePortrait", Look::SpeakerPortrait);
    show(&mut form, "TileLife", gauge(0.0, LIFE_COLOR));
    Some(form.widgets_of(tile)).filter(|widgets| !widgets.is_empty())
}

fn lay_out(world: &World, needs: &Needs, frame: &str, name: &str, fill: impl FnOnce(&mut Form)) -> Layer {
    let mut form = world.form(needs);
    form.add(frame, ROOT);
    fill(&mut form);
    super::layer(name, form.widgets_of(ROOT))
}

fn show(form: &mut Form, name: &str, look: Look) {
    form.edit(ROOT, name, |node| node.look = Some(look));
}

fn hide(form: &mut Form, names: &[&str]) {
    names.iter().for_each(|name| form.edit(ROOT, name, |node| node.hidden = true));
}

fn send(form: &mut Form, name: &str, command: Command) {
    form.edit(ROOT, name, |node| node.click = Some(Click::Send(command)));
}

fn gauge(share: f32, color: Rgb) -> Look {
    Look::Gauge { share, color }
}

fn head(world: &World, unit: &Unit) -> Look {
    Look::Portrait(unit.kind.figure, world.players.rgb(unit.look.color))
}

fn set(widgets: &mut [Widget], name: &str, look: Look) {
    if let Some(widget) = widgets.iter_mut().find(|widget| widget.name == name) {
        widget.look = look;
    }
}

fn write(layer: &mut Layer, name: &str, words: Text) {
    let widget = layer.widgets.iter_mut().find(|widget| widget.name == name);
    if let Some(Look::Label { text, .. }) = widget.map(|widget| &mut widget.look) {
        *text = words;
    }
}
