//! A sound file's length as a map's script asks for it, and its samples as the mixer does.

#![no_main]

use harness::seeds::{self, Seeds};
use scene::{Assets, Frame, Sound, Store};
use std::process::Command;
use std::sync::Arc;
use warcraft_files::{Files, Package};

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| run(bytes));

struct OneFile(Arc<[u8]>);

impl Assets for OneFile {
    fn sound(&self, _: &str) -> Option<Arc<[u8]>> {
        Some(self.0.clone())
    }
}

/// The decoder catches Symphonia's panics and calls the file damaged. libFuzzer's hook would abort before it could.
/// So those are only printed, and any other panic still aborts.
fn start() {
    seeds::sow("sound", seeds);
    let abort = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match panic.location() {
        Some(place) if place.file().contains("symphonia") => eprintln!("caught: {panic}"),
        _ => abort(panic),
    }));
}

fn run(bytes: &[u8]) {
    _ = Files::from(&Package::from_files("a", vec![("a.wav".into(), bytes.into())])).sound_length("a.wav");
    let (mut frame, mut sound) = (Frame::default(), Sound::default());
    (sound.file, sound.volume, sound.pitch) = ("a.wav".into(), 1.0, 1.0);
    frame.audio.sounds.push(sound);
    let mut samples = [[0.0; 2]; 16];
    sound::Mixer::new(Store(Arc::new(OneFile(bytes.into())))).mix(&frame, &mut samples);
    assert!(samples.as_flattened().iter().all(|sample| sample.is_finite()));
}

/// FFmpeg, if it is there, makes the formats that the maps lack.
fn seeds() -> Seeds {
    let formats =
        ["wav", "wav -c:a adpcm_ms", "wav -c:a adpcm_ima_wav", "wav -c:a pcm_f32le", "mp3", "flac", "ogg"];
    let tone = |format: &str| {
        let arguments = format!("-v error -f lavfi -i sine=d=0.05:r=8000 -f {format} -");
        Some(Command::new("ffmpeg").args(arguments.split(' ')).output().ok()?.stdout)
    };
    let real = seeds::heads(seeds::members(&[".wav", ".mp3"]), 1500);
    formats.into_iter().filter_map(tone).chain(real).collect()
}
