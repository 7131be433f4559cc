//! The letterbox, control, transmissions and messages.

use crate::binding::natives;
use crate::handle as h;
use crate::puppet::paths;
use crate::tween::span;
use crate::world::World;
use crate::world::interface::Line;
use glam::Vec2;
use scene::{EventKind, Text};
use warcraft_files::Id;

natives! {
    ShowInterface EnableUserControl SetCinematicScene EndCinematicScene UnitAddIndicator DisplayTextToPlayer
    DisplayTimedTextToPlayer DisplayTimedTextFromPlayer ClearTextMessages EnableUserUI EnableSelect
    EnableDragSelect BlzEnableSelections BlzIsSelectionEnabled BlzIsSelectionCircleEnabled BlzEnableCursor
    DisableRestartMission BlzDisplayChatMessage
}

const MOST_MESSAGES: usize = 16;
/// How far a position of 1 moves the message box, in shares of the picture. An estimate.
const MESSAGE_TRAVEL: Vec2 = Vec2::new(0.5, 0.4);

fn ShowInterface(world: &mut World, show: bool, seconds: f32) {
    if world.interface.hidden.value == show {
        world.interface.hidden = world.tracked(!show);
        world.interface.letterbox.head_for(if show { 0.0 } else { 1.0 }, world.now, span(seconds));
        world.emit(if show { EventKind::CinematicEnd } else { EventKind::CinematicStart });
    }
}

fn EnableUserControl(world: &mut World, on: bool) {
    if world.interface.control_off.value == on {
        world.interface.control_off = world.tracked(!on);
        world.emit(EventKind::Control { on });
    }
}

/// In the game it is known only to hide tooltips, and the interface here has none.
fn EnableUserUI(_: &mut World, _on: bool) {}

fn EnableSelect(world: &mut World, on: bool, circles: bool) {
    world.interface.selection_off = world.tracked(!on);
    world.interface.selection_circles_off = !circles;
}

fn EnableDragSelect(world: &mut World, on: bool, _marquee: bool) {
    world.interface.drag_selection_off = world.tracked(!on);
}

fn BlzEnableSelections(world: &mut World, on: bool, circles: bool) {
    EnableSelect(world, on, circles);
    EnableDragSelect(world, on, circles);
}

fn BlzIsSelectionEnabled(world: &mut World) -> bool {
    !world.interface.selection_off.value
}

fn BlzIsSelectionCircleEnabled(world: &mut World) -> bool {
    !world.interface.selection_circles_off
}

fn BlzEnableCursor(world: &mut World, on: bool) {
    world.interface.cursor_off = world.tracked(!on);
}

fn DisableRestartMission(world: &mut World, disable: bool) {
    world.interface.restart_off = disable;
}

/// It raises no event, and the audience is only a label.
fn BlzDisplayChatMessage(world: &mut World, from: h::Player, audience: i32, message: String) {
    let audience = ["All", "Allies", "Observers"].get(audience as usize).unwrap_or(&"Private");
    let name = world.players.read(from, |player| world.text(&player.name));
    world.interface.hear_chat(&format!("[{audience}] {name}"), world.text(&message), world.now);
}

fn SetCinematicScene(
    world: &mut World,
    portrait: Id,
    color: h::PlayerColor,
    speaker: String,
    text: String,
    scene_seconds: f32,
    voice_seconds: f32,
) {
    if world.hurried {
        return;
    }
    let (speaker, text, duration) = (world.text(&speaker), world.text(&text), span(voice_seconds));
    world.emit(EventKind::Dialogue { speaker: speaker.to_string(), text: text.to_string(), duration });
    world.interface.log_line(&speaker, &text);
    let model = (portrait.0 != 0).then(|| world.unit_type(portrait).model.clone()).flatten();
    world.interface.line = Some(Line {
        speaker,
        text,
        portrait: (portrait.0 != 0).then(|| (world.unit_type(portrait).figure, world.players.rgb(color))),
        portrait_model: model.map(|model| paths::portrait(&world.level.map.files, &model).into()),
        starts: world.now,
        voice_ends: world.now + duration,
        ends: world.now + span(scene_seconds),
    });
}

fn EndCinematicScene(world: &mut World) {
    world.interface.line = None;
    world.log(scene::LogEntry::DialogueCleared);
}

fn UnitAddIndicator(world: &mut World, unit: h::Unit, _red: i32, _green: i32, _blue: i32, _alpha: i32) {
    world.interface.indicated = (unit, world.now);
}

fn DisplayTextToPlayer(world: &mut World, to: h::Player, x: f32, y: f32, message: String) {
    DisplayTimedTextToPlayer(world, to, x, y, 0.0, message);
}

fn DisplayTimedTextToPlayer(world: &mut World, to: h::Player, x: f32, y: f32, seconds: f32, message: String) {
    if world.is_local(to) {
        show(world, Vec2::new(x, y), seconds, &message);
    }
}

/// Everyone sees it, with the player's name in place of `%s`.
fn DisplayTimedTextFromPlayer(
    world: &mut World,
    about: h::Player,
    x: f32,
    y: f32,
    seconds: f32,
    message: String,
) {
    let name = world.players.read(about, |player| player.name.clone());
    let message = world.level.map.strings.resolve(&message).replacen("%s", &name, 1);
    show(world, Vec2::new(x, y), seconds, &message);
}

fn show(world: &mut World, position: Vec2, seconds: f32, message: &str) {
    if let Some(print) = &world.console {
        return print(message);
    }
    let bytes = world.level.map.strings.resolve(message).len();
    let duration = span(if seconds > 0.0 { seconds } else { 3.0 + bytes as f32 / 10.0 });
    let text = world.text(message);
    world.emit(EventKind::Message { text: text.to_string(), duration });

    world.interface.log_line(&Text::default(), &text);
    let clamped = position.clamp(Vec2::ZERO, Vec2::ONE);
    let interface = &mut world.interface;
    interface.message_offset =
        if world.retail || clamped == position { clamped * MESSAGE_TRAVEL } else { Vec2::ZERO };
    interface.messages.retain(|&(_, ends)| world.now < ends);
    if interface.messages.len() == MOST_MESSAGES {
        interface.messages.remove(0);
    }
    interface.messages.push((text, world.now + duration));
}

fn ClearTextMessages(world: &mut World) {
    world.interface.messages.clear();
}
