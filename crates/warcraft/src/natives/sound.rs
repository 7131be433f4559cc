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
    PlayThematicMusicEx SetDialogueTextKey SetDialogueSpeakerNameKey GetDialogueTextKey
    GetDialogueSpeakerNameKey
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

fn is_sounding(world: &World, sound: h::Sound) -> bool {
    world.objects.sounds.get(&sound).and_then(|sound| sound.ends).is_some_and(|ends| world.now < ends)
}

/// A handle plays once at a time.
fn StartSound(world: &mut World, handle: h::Sound) {
    if !is_sounding(world, handle)
        && let Some(sound) = world.objects.sounds.get_mut(&handle)
    {
        let ends = if sound.looping { Time::NEVER } else { world.now + sound.duration.unwrap_or_default() };
        (sound.started, sound.ends, sound.ends_anywhere) = (world.now, Some(ends), Some(ends));
        world.sounds_changed.push((handle, ends));
        let event = EventKind::Sound { file: sound.file.clone(), duration: sound.duration };
        world.emit(event);
    }
}

fn StopSound(world: &mut World, handle: h::Sound, _kill: bool, _fade: bool) {
    if is_sounding(world, handle) {
        let now = Some(world.now);
        world.objects.sounds.entry(handle).and_modify(|sound| (sound.ends, sound.ends_anywhere) = (now, now));
        world.sounds_changed.push((handle, world.now));
    }
}

/// As in the game, it is false at the very start.
fn GetSoundIsPlaying(world: &mut World, sound: h::Sound) -> bool {
    is_sounding(world, sound) && world.objects.sounds[&sound].started < world.now
}

/// A sound that nobody has heard yet may be starting in another world now, so it is waited for in full.
fn TriggerWaitForSound(world: &mut World, sound: h::Sound, offset: f32) -> Result<(), Interrupt> {
    let whole = length(world, sound);
    let ends = world.objects.sounds.get(&sound).and_then(|sound| sound.ends_anywhere);
    let left = ends.map_or(whole, |ends| (ends - world.now).min(whole));
    world.sleep(Wait::For((left + span(-offset)).saturating_sub(span(offset))))
}

fn SetDialogueTextKey(world: &mut World, handle: h::Sound, key: String) -> bool {
    world.objects.sounds.get_mut(&handle).map(|sound| sound.text_key = key).is_some()
}

fn SetDialogueSpeakerNameKey(world: &mut World, handle: h::Sound, key: String) -> bool {
    world.objects.sounds.get_mut(&handle).map(|sound| sound.speaker_key = key).is_some()
}

fn GetDialogueTextKey(world: &mut World, sound: h::Sound) -> Option<String> {
    world.objects.sounds.get(&sound).map(|sound| sound.text_key.clone())
}

fn GetDialogueSpeakerNameKey(world: &mut World, sound: h::Sound) -> Option<String> {
    world.objects.sounds.get(&sound).map(|sound| sound.speaker_key.clone())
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
