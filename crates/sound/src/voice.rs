//! A frame's sounds as its camera hears them.

use crate::Stereo;
use crate::clip::Clip;
use crate::resample::Read;
use scene::{Camera, Frame, Sound, SoundOrigin};
use std::f32::consts::FRAC_PI_2;

/// The share of its cutoff over which a sound dies away, so that it does not stop with a click.
const CUTOFF_MARGIN: f32 = 0.1;
/// A mix is untouched up to this level.
const KNEE: f32 = 0.9;
const MOST_VOICES: usize = 64;

#[derive(Clone)]
pub struct Voice {
    /// Absent for the music.
    id: Option<u32>,
    pub file: String,
    /// Into the file, counting on through a loop.
    pub seconds: f64,
    pub pitch: f64,
    pub gains: Stereo,
    looping: bool,
}

impl Voice {
    pub fn is_same(&self, other: &Voice) -> bool {
        self.id == other.id && self.file == other.file
    }

    pub fn is_audible(&self) -> bool {
        self.gains != [0.0; 2]
    }

    /// From its present place, for a mix of so many samples to the second.
    pub fn read<'a>(&self, clip: &'a Clip, rate: u32) -> Read<'a> {
        Read { clip, seconds: self.seconds, step: self.pitch / f64::from(rate), looping: self.looping }
    }
}

/// None while the scene is paused.
pub fn voices(frame: &Frame) -> Vec<Voice> {
    let music = frame.audio.music.iter().map(|music| (None, music));
    let sounds = music.chain(frame.audio.sounds.iter().map(|sound| (Some(sound.id), sound)));
    let voice = |(id, sound): (_, &Sound)| Voice {
        id,
        file: sound.file.clone(),
        seconds: sound.looped + sound.seconds,
        pitch: sound.pitch.into(),
        gains: gains(sound, &frame.camera),
        looping: sound.looping,
    };
    sounds.filter(|(_, sound)| !frame.paused && !sound.file.is_empty()).take(MOST_VOICES).map(voice).collect()
}

fn gains(sound: &Sound, camera: &Camera) -> Stereo {
    let placed = sound.origin.map_or([1.0; 2], |origin| placed(&origin, camera));
    placed.map(|gain| gain * sound.volume).map(|gain| if gain > 0.0 { gain.min(1.0) } else { 0.0 })
}

/// Distance counts from what the camera looks at, and left and right are as seen from its eye.
fn placed(origin: &SoundOrigin, camera: &Camera) -> Stereo {
    let half = (origin.extent.abs() / 2.0).extend(0.0);
    let nearest = camera.target.max(origin.position - half).min(origin.position + half);
    let to_listener = camera.target - nearest;
    let distance = to_listener.length();

    let [near, far] = origin.falloff;
    let mut gain = match near {
        1.0.. => near / distance.min(far).max(near),
        // With no distance at which it is full, the inverse law would leave nothing to hear.
        _ if far > 0.0 => 1.0 - distance.min(far) / far,
        _ => 1.0,
    };
    if origin.cutoff > 0.0 {
        gain *= ((1.0 - distance / origin.cutoff) / CUTOFF_MARGIN).clamp(0.0, 1.0);
    }
    if let (Some(aim), Some(way)) = (origin.direction.try_normalize(), to_listener.try_normalize()) {
        let ([inside, outside], opening) = (origin.cone, 2.0 * aim.angle_between(way).to_degrees());
        let share = ((opening - inside) / (outside - inside).max(1e-3)).clamp(0.0, 1.0);
        gain *= 1.0 + (origin.outside_volume - 1.0) * share;
    }

    let right = (camera.target - camera.eye).cross(camera.up).normalize_or_zero();
    let side = (nearest - camera.eye).normalize_or_zero().dot(right);
    [side, -side].map(|away| gain * (away.max(0.0) * FRAC_PI_2).cos())
}

/// Bends what is too loud towards full scale. It has no memory, as a compressor would.
pub fn limit(out: &mut [Stereo]) {
    for sample in out.as_flattened_mut().iter_mut().filter(|sample| sample.abs() > KNEE) {
        let over = (sample.abs() - KNEE) / (1.0 - KNEE);
        *sample = (KNEE + (1.0 - KNEE) * over / (1.0 + over)).copysign(*sample);
    }
}
