//! Music, and the mix as a whole.

use super::sound::{file_length, loudness, milliseconds, seconds};
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::music::Track;
use scene::EventKind;

natives! {
    PlayMusic PlayMusicEx StopMusic ResumeMusic SetMapMusic ClearMapMusic SetMusicVolume SetMusicPlayPosition
    PlayThematicMusic PlayThematicMusicEx EndThematicMusic SetThematicMusicVolume
    SetThematicMusicPlayPosition VolumeGroupSetVolume VolumeGroupReset NewSoundEnvironment SetCinematicAudio
}

const MOST_TRACKS: usize = 64;

/// Semicolons part the files of a list.
fn tracks(world: &mut World, list: &str) -> Vec<Track> {
    let list = world.level.music_list(list, world.skin_section()).unwrap_or_else(|| list.into());
    let files = list.split(';').map(str::trim).filter(|file| !file.is_empty()).take(MOST_TRACKS);
    files.map(|file| Track { file: file.into(), length: file_length(world, file) }).collect()
}

fn PlayMusic(world: &mut World, list: String) {
    PlayMusicEx(world, list, 0, 0);
}

fn PlayMusicEx(world: &mut World, list: String, from: i32, fade_in: i32) {
    let tracks = tracks(world, &list);
    world.audio.music.play(tracks, seconds(from), milliseconds(fade_in), world.now);
    world.emit(EventKind::Sound { file: list, duration: None });
}

fn StopMusic(world: &mut World, fade: bool) {
    world.audio.music.stop(fade, world.now);
}

fn ResumeMusic(world: &mut World) {
    world.audio.music.resume(world.now);
}

/// A random list plays in its own order, so that runs repeat.
fn SetMapMusic(world: &mut World, list: String, random: bool, first: i32) {
    let mut tracks = tracks(world, &list);
    if !random && (first as usize) < tracks.len() {
        tracks.rotate_left(first as usize);
    }
    world.audio.music.set_map_list(tracks, world.now);
}

fn ClearMapMusic(world: &mut World) {
    world.audio.music.set_map_list(Vec::new(), world.now);
}

fn SetMusicVolume(world: &mut World, volume: i32) {
    world.audio.music.volume = loudness(volume);
}

fn SetMusicPlayPosition(world: &mut World, millis: i32) {
    world.audio.music.seek(seconds(millis), world.now);
}

fn PlayThematicMusic(world: &mut World, file: String) {
    PlayThematicMusicEx(world, file, 0);
}

fn PlayThematicMusicEx(world: &mut World, file: String, from: i32) {
    let track = tracks(world, &file).into_iter().next();
    world.audio.music.set_theme(track, seconds(from), world.now);
    world.emit(EventKind::Sound { file, duration: None });
}

fn EndThematicMusic(world: &mut World) {
    world.audio.music.set_theme(None, 0.0, world.now);
}

fn SetThematicMusicVolume(world: &mut World, volume: i32) {
    world.audio.music.theme_volume = loudness(volume);
}

fn SetThematicMusicPlayPosition(world: &mut World, millis: i32) {
    world.audio.music.seek_theme(seconds(millis), world.now);
}

fn VolumeGroupSetVolume(world: &mut World, group: h::VolumeGroup, scale: f32) {
    if let Some(volume) = world.audio.group_volumes.get_mut(group.0 as usize) {
        *volume = scale.clamp(0.0, 1.0);
    }
}

fn VolumeGroupReset(world: &mut World) {
    world.audio.group_volumes.fill(1.0);
}

fn NewSoundEnvironment(world: &mut World, name: String) {
    world.audio.environment = name;
}

fn SetCinematicAudio(world: &mut World, on: bool) {
    world.audio.cinematic = on;
}
