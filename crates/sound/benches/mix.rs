//! How much faster than real time a mix is, with every voice resampled.

use scene::{Assets, Frame, Sound, Store};
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

const SECONDS: u32 = 20;

/// A second of a sawtooth, in stereo at 44.1 kHz.
struct Sawtooth;

impl Assets for Sawtooth {
    fn sound(&self, _: &str) -> Option<Arc<[u8]>> {
        let format = [16u32, 0x2_0001, 44_100, 176_400, 0x10_0004].map(u32::to_le_bytes);
        let samples: Vec<_> = (0..88_200).flat_map(|index| (index as i16 % 200).to_le_bytes()).collect();
        Some([b"RIFF\0\0\0\0WAVEfmt ", format.as_flattened(), b"data\0\0\0\0", &samples].concat().into())
    }
}

fn main() {
    println!("\n| Voices | Times real time |\n|---|---|");
    for voices in [1, 4, 32] {
        let (mut mixer, mut frame) = (sound::Mixer::new(Store(Arc::new(Sawtooth))), Frame::default());
        frame.audio.sounds = vec![Sound::default(); voices];
        for (sound, id) in frame.audio.sounds.iter_mut().zip(0..) {
            (sound.id, sound.file, sound.volume, sound.pitch, sound.looping) =
                (id, "saw".into(), 1.0, 1.0, true);
        }
        let (start, mut out) = (Instant::now(), [[0.0; 2]; 480]);
        for _ in 0..SECONDS * 100 {
            mixer.mix(&frame, black_box(&mut out));
            frame.audio.sounds.iter_mut().for_each(|sound| sound.seconds += 0.01);
        }
        assert!(mixer.missing().is_empty());
        println!("| {voices} | {:.0} |", f64::from(SECONDS) / start.elapsed().as_secs_f64());
    }
}
