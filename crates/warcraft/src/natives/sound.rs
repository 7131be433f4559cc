//! When sounds start and how long they last, which is what a scene's timing hangs on.

use crate::binding::natives;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::objects::Sound;
use crate::world::threads::Wait;
use jass::{Interrupt, Str};
use scene::{EventKind, Time};
use std::time::Duration;

natives! {
    CreateSound CreateSoundFilenameWithLabel CreateSoundFromLabel SetSoundDuration GetSoundDuration
    StartSound StopSound GetSoundIsPlaying TriggerWaitForSound PlayMusic PlayMusicEx PlayThematicMusic
    PlayThematicMusicEx
}

fn CreateSound(
    world: &mut World,
    file: String,
    looping: bool,
    _positional: bool,
    _stops: bool,
    _fade_in: i32,
    _fade_out: i32,
    _effect: Str,
) -> h::Sound {
    world.create(|objects| &mut objects.sounds, Sound { file, looping, ..Sound::default() })
}

fn CreateSoundFilenameWithLabel(
    world: &mut World,
    file: String,
    looping: bool,
    positional: bool,
    stops: bool,
    fade_in: i32,
    fade_out: i32,
    label: Str,
) -> h::Sound {
    CreateSound(world, file, looping, positional, stops, fade_in, fade_out, label)
}

/// Only an install knows the label's file, so the label stands for it.
fn CreateSoundFromLabel(
    world: &mut World,
    label: String,
    looping: bool,
    positional: bool,
    stops: bool,
    fade_in: i32,
    fade_out: i32,
) -> h::Sound {
    CreateSound(world, label, looping, positional, stops, fade_in, fade_out, Str::NULL)
}

fn SetSoundDuration(world: &mut World, sound: h::Sound, millis: i32) {
    world
        .objects
        .sounds
        .entry(sound)
        .and_modify(|sound| sound.duration = Some(Duration::from_millis(millis.max(0) as u64)));
}

fn GetSoundDuration(world: &mut World, sound: h::Sound) -> i32 {
    length(world, sound).as_millis() as i32
}

fn length(world: &mut World, sound: h::Sound) -> Duration {
    let Some(sound) = world.objects.sounds.get(&sound) else { return Duration::ZERO };
    let stated = sound.duration;
    if stated.is_none() {
        world.note_gap("the length of a sound that the script does not state");
    }
    stated.unwrap_or_default()
}

/// A handle plays once at a time.
fn StartSound(world: &mut World, handle: h::Sound) {
    if !GetSoundIsPlaying(world, handle)
        && let Some(sound) = world.objects.sounds.get_mut(&handle)
    {
        sound.ends =
            Some(if sound.looping { Time::NEVER } else { world.now + sound.duration.unwrap_or_default() });
        let event = EventKind::Sound { file: sound.file.clone(), duration: sound.duration };
        world.emit(event);
    }
}

fn StopSound(world: &mut World, sound: h::Sound, _kill: bool, _fade: bool) {
    world
        .objects
        .sounds
        .entry(sound)
        .and_modify(|sound| sound.ends = sound.ends.map(|ends| ends.min(world.now)));
}

fn GetSoundIsPlaying(world: &mut World, sound: h::Sound) -> bool {
    world.objects.sounds.get(&sound).and_then(|sound| sound.ends).is_some_and(|ends| world.now < ends)
}

/// A sound that this player never heard is waited for in full, which keeps the worlds in step.
fn TriggerWaitForSound(world: &mut World, sound: h::Sound, offset: f32) -> Result<(), Interrupt> {
    let whole = length(world, sound);
    let ends = world.objects.sounds.get(&sound).and_then(|sound| sound.ends);
    let left = ends.map_or(whole, |ends| (ends - world.now).min(whole));
    world.sleep(Wait::For((left + span(-offset)).saturating_sub(span(offset))))
}

fn PlayMusic(world: &mut World, file: String) {
    world.emit(EventKind::Sound { file, duration: None });
}

fn PlayMusicEx(world: &mut World, file: String, _from: i32, _fade_in: i32) {
    PlayMusic(world, file);
}

fn PlayThematicMusic(world: &mut World, file: String) {
    PlayMusic(world, file);
}

fn PlayThematicMusicEx(world: &mut World, file: String, _from: i32) {
    PlayMusic(world, file);
}
