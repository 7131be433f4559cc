//! Files of our own making, against arithmetic.

#[cfg(target_os = "linux")]
mod device;
mod formats;
mod live;
mod mixing;
mod placing;

use crate::{Mixer, RATE, Stereo};
use scene::{Assets, Frame, Sound, Store, Time};
use std::f64::consts::TAU;
use std::sync::Arc;

pub struct Folder(pub Vec<(&'static str, Vec<u8>)>);

impl Assets for Folder {
    fn sound(&self, file: &str) -> Option<Arc<[u8]>> {
        self.0.iter().find(|(name, _)| *name == file).map(|(_, bytes)| bytes[..].into())
    }
}

/// Holds the file `a`.
fn store(bytes: Vec<u8>) -> Store {
    Store(Arc::new(Folder(vec![("a", bytes)])))
}

fn riff(tag: u16, channels: u16, rate: u32, data: &[u8]) -> Vec<u8> {
    let (length, align) = (data.len() as u32, u32::from(channels) * 2);
    let format = [16, u32::from(tag) | u32::from(channels) << 16, rate, rate * align, align | 16 << 16];
    let format = format.map(u32::to_le_bytes);
    let (whole, length) = ((length + 36).to_le_bytes(), length.to_le_bytes());
    [b"RIFF", &whole[..], b"WAVEfmt ", format.as_flattened(), b"data", &length, data].concat()
}

fn wav(channels: u16, rate: u32, samples: impl IntoIterator<Item = f64>) -> Vec<u8> {
    let data = samples.into_iter().flat_map(|sample| ((sample * 32768.0).round() as i16).to_le_bytes());
    riff(1, channels, rate, &data.collect::<Vec<_>>())
}

fn sine(hertz: f64, seconds: f64) -> f64 {
    0.5 * (TAU * hertz * seconds).sin()
}

fn tone(hertz: f64, rate: u32, seconds: u32) -> Vec<u8> {
    wav(1, rate, (0..rate * seconds).map(|index| sine(hertz, f64::from(index) / f64::from(rate))))
}

/// A second at half of full scale.
pub fn level() -> Vec<u8> {
    wav(1, RATE, vec![0.5; RATE as usize])
}

/// The file `a` is so many seconds in.
fn frame(seconds: f64, change: impl FnOnce(&mut Sound)) -> Frame {
    let (mut frame, mut sound) = (Frame::default(), Sound::default());
    (sound.file, sound.seconds, sound.volume, sound.pitch) = ("a".into(), seconds, 1.0, 1.0);
    change(&mut sound);
    (frame.time, frame.audio.sounds) = (Time::from_seconds(seconds), vec![sound]);
    frame
}

fn mixed(mixer: &mut Mixer, frame: &Frame, length: usize) -> Vec<Stereo> {
    let mut out = vec![[9.0; 2]; length];
    mixer.mix(frame, &mut out);
    out
}

/// The left side's greatest difference from a function of the seconds since the first sample.
fn error(out: &[Stereo], expected: impl Fn(f64) -> f64) -> f64 {
    let at =
        |(index, [left, _]): (usize, &Stereo)| f64::from(*left) - expected(index as f64 / f64::from(RATE));
    out.iter().enumerate().map(|it| at(it).abs()).max_by(f64::total_cmp).unwrap()
}

fn greatest_step(out: &[Stereo]) -> f32 {
    out.array_windows().map(|[from, to]| (to[0] - from[0]).abs()).max_by(f32::total_cmp).unwrap()
}
