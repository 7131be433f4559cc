//! The game as a whole: its pause, its end, its settings, its clock and its air.

use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::settings::{NORMAL_DIFFICULTY, NORMAL_SPEED};
use scene::{EventKind, Fog, FogCurve, Status};
use warcraft_files::Edition;

natives! {
    PauseGame EndGame ChangeLevel RestartGame DisplayLoadDialog VersionGet VersionCompatible VersionSupported SetGameSpeed
    GetGameSpeed SetGameDifficulty GetGameDifficulty GetDefaultDifficulty SetMapFlag IsMapFlagSet FogEnable
    IsFogEnabled FogMaskEnable IsFogMaskEnabled SetFloatGameState GetFloatGameState SuspendTimeOfDay
    SetTimeOfDayScale GetTimeOfDayScale SetTerrainFogEx ResetTerrainFog
}

const TIME_OF_DAY: h::FloatGameState = h::FloatGameState(2);

fn PauseGame(world: &mut World, pause: bool) {
    if world.paused.value != pause {
        world.paused = world.tracked(pause);
        world.emit(if pause { EventKind::Pause } else { EventKind::Resume });
    }
}

fn EndGame(world: &mut World, _scores: bool) {
    world.end(outcome(world).into());
}

fn ChangeLevel(world: &mut World, map: String, _scores: bool) {
    world.end(format!("{}, and on to {map}", outcome(world)));
}

fn RestartGame(world: &mut World, _scores: bool) {
    world.ask_the_server(Status::WantsRestart);
}

/// There are no saved games, so there is nothing to choose from but the latest checkpoint.
fn DisplayLoadDialog(world: &mut World) {
    world.ask_the_server(Status::WantsLoad);
}

fn outcome(world: &World) -> &'static str {
    match world.players.read(world.local.into(), |player| player.result) {
        Some(h::PlayerGameResult(0)) => "victory",
        Some(h::PlayerGameResult(1)) => "defeat",
        _ => "game over",
    }
}

/// 0 for Reign of Chaos, 1 for The Frozen Throne.
fn VersionGet(world: &mut World) -> h::Version {
    h::Version((world.level.map.edition == Edition::FrozenThrone).into())
}

fn VersionCompatible(world: &mut World, version: h::Version) -> bool {
    version <= VersionGet(world)
}

fn VersionSupported(world: &mut World, version: h::Version) -> bool {
    VersionCompatible(world, version)
}

fn SetGameSpeed(world: &mut World, speed: h::GameSpeed) {
    if speed < NORMAL_SPEED {
        world.note_gap("game speeds below normal");
    }
    world.settings.speed = speed.min(NORMAL_SPEED);
}

fn GetGameSpeed(world: &mut World) -> h::GameSpeed {
    world.settings.speed
}

fn SetGameDifficulty(world: &mut World, difficulty: h::GameDifficulty) {
    world.settings.difficulty = difficulty;
}

fn GetGameDifficulty(world: &mut World) -> h::GameDifficulty {
    world.settings.difficulty
}

fn GetDefaultDifficulty(_: &mut World) -> h::GameDifficulty {
    NORMAL_DIFFICULTY
}

fn SetMapFlag(world: &mut World, flag: h::MapFlag, on: bool) {
    let flags = &mut world.settings.flags;
    *flags = if on { *flags | flag.0 } else { *flags & !flag.0 };
}

fn IsMapFlagSet(world: &mut World, flag: h::MapFlag) -> bool {
    world.settings.flags & flag.0 != 0
}

fn FogEnable(world: &mut World, on: bool) {
    world.settings.fog_of_war = on;
}

fn IsFogEnabled(world: &mut World) -> bool {
    world.settings.fog_of_war
}

fn FogMaskEnable(world: &mut World, on: bool) {
    world.settings.black_mask = on;
}

fn IsFogMaskEnabled(world: &mut World) -> bool {
    world.settings.black_mask
}

fn SetFloatGameState(world: &mut World, state: h::FloatGameState, value: f32) {
    if state == TIME_OF_DAY {
        let now = world.now;
        world.change_day(|day| day.set_hour(value, now));
    }
}

fn GetFloatGameState(world: &mut World, state: h::FloatGameState) -> f32 {
    if state == TIME_OF_DAY { world.environment.hour(world.now) } else { 0.0 }
}

fn SuspendTimeOfDay(world: &mut World, suspend: bool) {
    world.change_day(|day| day.day_suspended = suspend);
}

fn SetTimeOfDayScale(world: &mut World, scale: f32) {
    world.change_day(|day| day.day_scale = scale);
}

fn GetTimeOfDayScale(world: &mut World) -> f32 {
    world.environment.day_scale
}

fn SetTerrainFogEx(
    world: &mut World,
    style: i32,
    start: f32,
    end: f32,
    density: f32,
    red: f32,
    green: f32,
    blue: f32,
) {
    let curve = match style {
        1 => FogCurve::Exponential(density),
        2 => FogCurve::Squared(density),
        _ => FogCurve::Linear,
    };
    let color = [red, green, blue].map(|channel| channel.clamp(0.0, 1.0));
    world.environment.fog = (end > start).then_some(Fog { start, end, color, curve });
}

fn ResetTerrainFog(world: &mut World) {
    world.environment.fog = None;
}
