//! Sounds: when they start and how long they last, which a scene's timing hangs on, and how they are heard.

use crate::binding::natives;
use crate::handle as h;
use crate::tween::{Tween, span};
use crate::world::World;
use crate::world::audio::Sound;
use crate::world::threads::Wait;
use glam::{Vec2, Vec3};
use jass::{Interrupt, Str};
use scene::{EventKind, Time};
use std::time::Duration;

natives! {
    CreateSound CreateSoundFilenameWithLabel CreateSoundFromLabel CreateMIDISound SetSoundParamsFromLabel
    SetSoundDuration GetSoundDuration GetSoundFileDuration StartSound StartSoundEx StopSound
    KillSoundWhenDone GetSoundIsPlaying GetSoundIsLoading TriggerWaitForSound SetSoundPitch
    SetSoundPlayPosition SetSoundVolume SetSoundChannel SetSoundPosition AttachSoundToUnit SetSoundVelocity
    SetSoundDistances SetSoundDistanceCutoff SetSoundConeAngles SetSoundConeOrientation RegisterStackedSound
    UnregisterStackedSound SetDialogueTextKey SetDialogueSpeakerNameKey GetDialogueTextKey
    GetDialogueSpeakerNameKey
}

const MIDI_CHANNEL: i32 = 15;
/// What it costs to look for a file.
const SEARCH_STEPS: usize = 2000;
/// A fade takes this divided by its rate. An estimate: scripts give 10 as usual, and 12700 for none.
const SLOWEST_FADE: Duration = Duration::from_millis(12_700);

/// A volume, which scripts give from 0 to 127.
pub(super) fn loudness(volume: i32) -> f32 {
    volume.clamp(0, 127) as f32 / 127.0
}

pub(super) fn seconds(millis: i32) -> f64 {
    f64::from(millis.max(0)) / 1e3
}

pub(super) fn milliseconds(count: i32) -> Duration {
    Duration::from_millis(count.max(0) as u64)
}

pub(super) fn file_length(world: &mut World, file: &str) -> Option<Duration> {
    world.spend(SEARCH_STEPS);
    world.level.sound_length(file)
}

fn edit(world: &mut World, sound: h::Sound, change: impl FnOnce(&mut Sound)) {
    world.objects.sounds.entry(sound).and_modify(change);
}

fn CreateSound(
    world: &mut World,
    file: String,
    looping: bool,
    positional: bool,
    _stops: bool,
    fade_in: i32,
    fade_out: i32,
    _effect: Str,
) -> h::Sound {
    let [fade_in, fade_out] =
        [fade_in, fade_out].map(|rate| SLOWEST_FADE.checked_div(rate.max(0) as u32).unwrap_or_default());
    let duration = file_length(world, &file);
    let sound =
        Sound { looping, positional, fade_in, fade_out, duration, file_length: duration, ..Sound::new(file) };
    world.create(|objects| &mut objects.sounds, sound)
}

fn CreateSoundFilenameWithLabel(
    world: &mut World,
    file: String,
    looping: bool,
    positional: bool,
    stops: bool,
    fade_in: i32,
    fade_out: i32,
    label: String,
) -> h::Sound {
    let sound = CreateSound(world, file, looping, positional, stops, fade_in, fade_out, Str::NULL);
    SetSoundParamsFromLabel(world, sound, label);
    sound
}

/// Where no table has the label, it stands for its file.
fn CreateSoundFromLabel(
    world: &mut World,
    label: String,
    looping: bool,
    positional: bool,
    stops: bool,
    fade_in: i32,
    fade_out: i32,
) -> h::Sound {
    match world.level.sound_label(&label) {
        Some(row) => CreateSoundFilenameWithLabel(
            world, row.file, looping, positional, stops, fade_in, fade_out, label,
        ),
        None => CreateSound(world, label, looping, positional, stops, fade_in, fade_out, Str::NULL),
    }
}

/// The ambience of a tileset by day or by night. It is part of the place, so its start is no event.
fn CreateMIDISound(world: &mut World, label: String, fade_in: i32, fade_out: i32) -> h::Sound {
    let sound = CreateSoundFromLabel(world, label, true, false, false, fade_in, fade_out);
    SetSoundChannel(world, sound, MIDI_CHANNEL);
    sound
}

fn SetSoundParamsFromLabel(world: &mut World, sound: h::Sound, label: String) {
    let Some(row) = world.level.sound_label(&label) else { return };
    SetSoundVolume(world, sound, row.volume);
    SetSoundPitch(world, sound, row.pitch);
    SetSoundChannel(world, sound, row.channel);
    if row.cutoff > 0.0 {
        SetSoundDistances(world, sound, row.min_distance, row.max_distance);
        SetSoundDistanceCutoff(world, sound, row.cutoff);
    }
}

fn SetSoundDuration(world: &mut World, sound: h::Sound, millis: i32) {
    edit(world, sound, |sound| sound.duration = Some(milliseconds(millis)));
}

fn GetSoundDuration(world: &mut World, sound: h::Sound) -> i32 {
    length(world, sound).as_millis() as i32
}

fn GetSoundFileDuration(world: &mut World, file: String) -> i32 {
    let known = file_length(world, &file);
    length_or_gap(world, known).as_millis() as i32
}

fn length(world: &mut World, sound: h::Sound) -> Duration {
    let Some(sound) = world.objects.sounds.get(&sound) else { return Duration::ZERO };
    length_or_gap(world, sound.duration)
}

fn length_or_gap(world: &mut World, known: Option<Duration>) -> Duration {
    if known.is_none() {
        world.note_gap("the length of a sound that the script does not state");
    }
    known.unwrap_or_default()
}

fn playing(world: &World, sound: h::Sound) -> Option<&Sound> {
    world.objects.sounds.get(&sound).filter(|sound| sound.is_playing(world.now))
}

/// Playing, or over for the script with some of its file still to come.
fn sounding(world: &mut World, sound: h::Sound) -> Option<&mut Sound> {
    let now = world.now;
    world.objects.sounds.get_mut(&sound).filter(|sound| sound.is_playing(now) || now < sound.file_ends)
}

fn set_end(world: &mut World, handle: h::Sound, ends: Time) {
    edit(world, handle, |sound| (sound.ends, sound.ends_anywhere) = (Some(ends), Some(ends)));
    world.sounds_changed.push((handle, ends));
}

fn StartSound(world: &mut World, sound: h::Sound) {
    StartSoundEx(world, sound, false);
}

/// A handle plays once at a time.
fn StartSoundEx(world: &mut World, handle: h::Sound, fade: bool) {
    let now = world.now;
    let Some(sound) = world.objects.sounds.get_mut(&handle) else { return };
    if sound.is_playing(now) || (sound.killed && sound.ends.is_some()) {
        return;
    }
    sound.clock.set(0.0, now);
    sound.fade = Tween::new(0.0, 1.0, now, if fade { sound.fade_in } else { Duration::ZERO });
    (sound.started, sound.fades_until) = (now, now);
    sound.time_file(now);
    let ends = sound.runs_out(now);
    let event = EventKind::Sound { file: sound.file.clone(), duration: sound.duration };
    let is_ambience = sound.channel == MIDI_CHANNEL;
    set_end(world, handle, ends);
    world.hear(handle);
    if !is_ambience {
        world.emit(event);
    }
}

fn StopSound(world: &mut World, handle: h::Sound, kill: bool, fade: bool) {
    let now = world.now;
    if let Some(sound) = sounding(world, handle) {
        let length = if fade { sound.fade_out } else { Duration::ZERO };
        sound.fade.head_for(0.0, now, length);
        sound.fades_until = sound.runs_out(now).max(sound.file_ends).min(now + length);
        sound.file_ends = now;
        if sound.is_playing(now) {
            set_end(world, handle, now);
        }
    }
    if kill {
        world.kill_sound(handle);
    }
}

fn KillSoundWhenDone(world: &mut World, sound: h::Sound) {
    world.kill_sound(sound);
}

/// As in the game, it is false at the very start.
fn GetSoundIsPlaying(world: &mut World, sound: h::Sound) -> bool {
    playing(world, sound).is_some_and(|sound| sound.started < world.now)
}

/// A sound loads in the instant of its start.
fn GetSoundIsLoading(world: &mut World, sound: h::Sound) -> bool {
    playing(world, sound).is_some_and(|sound| sound.started == world.now)
}

/// A sound that nobody has heard yet may be starting in another world now, so it is waited for in full.
fn TriggerWaitForSound(world: &mut World, handle: h::Sound, offset: f32) -> Result<(), Interrupt> {
    length(world, handle);
    let left = world.objects.sounds.get(&handle).map_or(Duration::ZERO, |sound| {
        sound.lasts_from(0.0).min(sound.ends_anywhere.unwrap_or(Time::NEVER) - world.now)
    });
    world.sleep(Wait::For((left + span(-offset)).saturating_sub(span(offset))))
}

/// Call when a sound's clock has changed.
fn retime(world: &mut World, handle: h::Sound) {
    let now = world.now;
    if let Some(sound) = sounding(world, handle) {
        sound.time_file(now);
    }
    if let Some(ends) = playing(world, handle).map(|sound| sound.runs_out(now)) {
        set_end(world, handle, ends);
    }
}

/// The editor writes a huge number for a pitch that the author left alone.
fn SetSoundPitch(world: &mut World, sound: h::Sound, pitch: f32) {
    let now = world.now;
    if (0.01..=100.0).contains(&pitch) {
        edit(world, sound, |sound| sound.clock.set_rate(pitch, now));
        retime(world, sound);
    }
}

/// Only a sound that has started can be moved.
fn SetSoundPlayPosition(world: &mut World, handle: h::Sound, millis: i32) {
    let now = world.now;
    if let Some(sound) = sounding(world, handle) {
        sound.clock.set(seconds(millis), now);
        retime(world, handle);
    }
}

/// The editor writes -1 for a volume that the author left alone.
fn SetSoundVolume(world: &mut World, sound: h::Sound, volume: i32) {
    if volume >= 0 {
        edit(world, sound, |sound| sound.volume = loudness(volume));
    }
}

fn SetSoundChannel(world: &mut World, sound: h::Sound, channel: i32) {
    edit(world, sound, |sound| sound.channel = channel);
}

fn SetSoundPosition(world: &mut World, sound: h::Sound, x: f32, y: f32, z: f32) {
    edit(world, sound, |sound| (sound.origin.position, sound.unit) = (Vec3::new(x, y, z), h::Unit(0)));
}

/// If the unit is removed, the sound comes from where it was attached.
fn AttachSoundToUnit(world: &mut World, sound: h::Sound, unit: h::Unit) {
    if let Some(position) = world.feet(unit) {
        edit(world, sound, |sound| (sound.origin.position, sound.unit) = (position, unit));
    }
}

fn SetSoundVelocity(world: &mut World, sound: h::Sound, x: f32, y: f32, z: f32) {
    edit(world, sound, |sound| sound.origin.velocity = Vec3::new(x, y, z));
}

fn SetSoundDistances(world: &mut World, sound: h::Sound, near: f32, far: f32) {
    edit(world, sound, |sound| sound.origin.falloff = [near, far]);
}

fn SetSoundDistanceCutoff(world: &mut World, sound: h::Sound, cutoff: f32) {
    edit(world, sound, |sound| sound.origin.cutoff = cutoff);
}

fn SetSoundConeAngles(world: &mut World, sound: h::Sound, inside: f32, outside: f32, volume: i32) {
    edit(world, sound, |sound| {
        (sound.origin.cone, sound.origin.outside_volume) = ([inside, outside], loudness(volume));
    });
}

fn SetSoundConeOrientation(world: &mut World, sound: h::Sound, x: f32, y: f32, z: f32) {
    edit(world, sound, |sound| sound.origin.direction = Vec3::new(x, y, z));
}

/// A region's ambience. It is part of the place, so it sounds from now on and is no event.
fn RegisterStackedSound(world: &mut World, handle: h::Sound, _by_position: bool, width: f32, height: f32) {
    let now = world.now;
    let Some(sound) = world.objects.sounds.get_mut(&handle) else { return };
    sound.origin.extent = Vec2::new(width, height).abs();
    if !sound.is_playing(now) {
        sound.clock.set(0.0, now);
        sound.fade = Tween::still(1.0);
        sound.fades_until = sound.runs_out(now);
        world.hear(handle);
    }
}

fn UnregisterStackedSound(world: &mut World, sound: h::Sound, _by_position: bool, _width: f32, _height: f32) {
    edit(world, sound, |sound| (sound.origin.extent, sound.fades_until) = (Vec2::ZERO, Time::ZERO));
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
