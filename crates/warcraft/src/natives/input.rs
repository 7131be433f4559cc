//! Keys, the mouse, synced data, and what a script may ask of the player's machine.

use super::NO_FILTER;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::events::Detail;
use crate::world::signals::{Signal, key_topic};
use glam::Vec2;

natives! {
    BlzTriggerRegisterPlayerKeyEvent BlzGetTriggerPlayerKey BlzGetTriggerPlayerMetaKey
    BlzGetTriggerPlayerIsKeyDown BlzGetTriggerPlayerMouseX BlzGetTriggerPlayerMouseY
    BlzGetTriggerPlayerMousePosition BlzGetTriggerPlayerMouseButton BlzTriggerRegisterPlayerSyncEvent
    BlzSendSyncData BlzGetTriggerSyncPrefix BlzGetTriggerSyncData ForceUICancel ForceUIKey BlzGetLocale
    BlzGetLocalClientWidth BlzGetLocalClientHeight BlzIsLocalClientActive
}

/// In bytes.
const LONGEST_SYNC_DATA: usize = 255;
/// A run may not depend on who watches it, so every script is told of the same machine.
const CLIENT_SIZE: [i32; 2] = [1920, 1080];
const LOCALE: &str = "enUS";

fn signal(world: &World) -> Option<&Signal> {
    world.context.response.signal.as_deref()
}

fn BlzTriggerRegisterPlayerKeyEvent(
    world: &mut World,
    trigger: h::Trigger,
    player: h::Player,
    key: h::OsKey,
    modifiers: i32,
    down: bool,
) -> h::Event {
    world.listen(trigger, key_topic(key, modifiers, down, player), NO_FILTER, Detail::Always)
}

fn BlzGetTriggerPlayerKey(world: &mut World) -> h::OsKey {
    if let Some(&Signal::Key { key, .. }) = signal(world) { key } else { h::OsKey(0) }
}

/// No command is a key with a modifier held.
fn BlzGetTriggerPlayerMetaKey(_: &mut World) -> i32 {
    0
}

fn BlzGetTriggerPlayerIsKeyDown(world: &mut World) -> bool {
    matches!(signal(world), Some(Signal::Key { down: true, .. }))
}

fn mouse(world: &World) -> (h::MouseButton, Vec2) {
    if let Some(&Signal::Mouse { button, point, .. }) = signal(world) {
        (button, point)
    } else {
        Default::default()
    }
}

fn BlzGetTriggerPlayerMouseX(world: &mut World) -> f32 {
    mouse(world).1.x
}

fn BlzGetTriggerPlayerMouseY(world: &mut World) -> f32 {
    mouse(world).1.y
}

fn BlzGetTriggerPlayerMousePosition(world: &mut World) -> h::Location {
    world.new_location(mouse(world).1)
}

fn BlzGetTriggerPlayerMouseButton(world: &mut World) -> h::MouseButton {
    mouse(world).0
}

fn BlzTriggerRegisterPlayerSyncEvent(
    world: &mut World,
    trigger: h::Trigger,
    player: h::Player,
    prefix: String,
    _from_server: bool,
) -> h::Event {
    let topic = world.interface.signals.sync_topic(&cut(&prefix), player);
    world.grow(1);
    world.listen(trigger, topic, NO_FILTER, Detail::Always)
}

fn cut(text: &str) -> String {
    text[..text.floor_char_boundary(LONGEST_SYNC_DATA)].into()
}

fn BlzSendSyncData(world: &mut World, prefix: String, data: String) -> bool {
    world.send(Signal::Sync { prefix: cut(&prefix), data: cut(&data) });
    true
}

fn BlzGetTriggerSyncPrefix(world: &mut World) -> Option<String> {
    if let Signal::Sync { prefix, .. } = signal(world)? { Some(prefix.clone()) } else { None }
}

fn BlzGetTriggerSyncData(world: &mut World) -> Option<String> {
    if let Signal::Sync { data, .. } = signal(world)? { Some(data.clone()) } else { None }
}

/// Presses at one instant count once, or triggers that answer Esc with Esc would double them at each turn.
fn ForceUICancel(world: &mut World) {
    world.spend(world.interface.signals.outgoing.len());
    if !world.interface.signals.outgoing.iter().any(|signal| matches!(**signal, Signal::Cancel)) {
        world.send(Signal::Cancel);
    }
}

/// The number of a letter's or a digit's key is its capital's code.
fn ForceUIKey(world: &mut World, key: String) {
    if let Some(letter) = key.bytes().next().filter(u8::is_ascii_alphanumeric) {
        let key = h::OsKey(letter.to_ascii_uppercase().into());
        for down in [true, false] {
            world.send(Signal::Key { key, down });
        }
        world.note_gap("the hotkeys of the command card");
    }
}

fn BlzGetLocale(_: &mut World) -> String {
    LOCALE.into()
}

fn BlzGetLocalClientWidth(_: &mut World) -> i32 {
    CLIENT_SIZE[0]
}

fn BlzGetLocalClientHeight(_: &mut World) -> i32 {
    CLIENT_SIZE[1]
}

fn BlzIsLocalClientActive(world: &mut World) -> bool {
    world.players.read(world.local.into(), |player| player.slot_state != crate::world::players::LEFT)
}
