//! Reads a clip between its samples, through a windowed sinc. It keeps no state, so any two reads join.

use crate::Stereo;
use crate::clip::Clip;
use std::f64::consts::PI;
use std::sync::LazyLock;

/// The sinc's zero crossings on each side.
const REACH: usize = 8;
/// Entries of the table between two crossings.
const FINENESS: usize = 256;
/// The sinc is widened to keep a fast read from aliasing, up to this many times.
const WIDEST: f64 = 4.0;
const FASTEST: f64 = 1024.0;

/// One side, under a Blackman window, and then zeros as far as a read can look.
static SINC: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let value = |index: usize| {
        let angle = PI * index as f64 / FINENESS as f64;
        let across = angle / REACH as f64;
        match index {
            0 => 1.0,
            _ if index.is_multiple_of(FINENESS) || index > REACH * FINENESS => 0.0,
            _ => angle.sin() / angle * (0.42 + 0.5 * across.cos() + 0.08 * (2.0 * across).cos()),
        }
    };
    (0..(REACH + 2) * FINENESS).map(|index| value(index) as f32).collect()
});

/// A stretch of a clip, to be added to a mix.
#[derive(Clone, Copy)]
pub struct Read<'a> {
    pub clip: &'a Clip,
    /// Into the clip, at the first sample.
    pub seconds: f64,
    /// The clip's seconds from one sample of the mix to the next.
    pub step: f64,
    pub looping: bool,
}

impl Read<'_> {
    /// The same, so many samples of the mix later.
    pub fn after(self, samples: usize) -> Self {
        Read { seconds: self.seconds + self.step * samples as f64, ..self }
    }

    /// The gains move evenly from `from`, and reach `to` at the sample after the last.
    pub fn add(self, out: &mut [Stereo], from: Stereo, to: Stereo) {
        let rate = f64::from(self.clip.rate);
        let (start, step) = (self.seconds * rate, self.step * rate);
        if [from, to] == [[0.0; 2]; 2] || !(0.0..FASTEST).contains(&step) || !(-1e15..1e15).contains(&start) {
            return;
        }
        let width = step.clamp(1.0, WIDEST);
        let reach = (REACH as f64 * width).ceil() as usize;
        let first = start.floor() as i64 - reach as i64 + 1;
        let count = (step * out.len() as f64) as usize + 2 * reach + 2;
        let source: Vec<_> = (first..).take(count).map(|it| self.clip.sample(it, self.looping)).collect();

        let (sinc, stride, length) = (&SINC[..], FINENESS as f32 / width as f32, out.len() as f32);
        for (index, out) in out.iter_mut().enumerate() {
            let place = start - start.floor() + step * index as f64;
            let centre = (reach - 1) as f32 + place.fract() as f32;
            let (mut sum, mut weights) = ([0.0; 2], 0.0);
            for (tap, sample) in source[place as usize..][..2 * reach].iter().enumerate() {
                let away = (tap as f32 - centre).abs() * stride;
                let entry = away as u32 as usize;
                let weight = sinc[entry] + (sinc[entry + 1] - sinc[entry]) * (away - entry as f32);
                sum = [sum[0] + sample[0] * weight, sum[1] + sample[1] * weight];
                weights += weight;
            }
            for side in 0..2 {
                let gain = from[side] + (to[side] - from[side]) * index as f32 / length;
                out[side] += sum[side] / weights * gain;
            }
        }
    }
}
