use crate::Stereo;

const FULL_SCALE: f32 = 32768.0;

/// A decoded file, or as much of its start as has been decoded.
#[derive(Clone, Default)]
pub struct Clip {
    pub rate: u32,
    pub is_stereo: bool,
    /// Interleaved.
    samples: Vec<i16>,
    /// Until then its length is not known, and it cannot loop.
    is_whole: bool,
}

impl Clip {
    pub fn len(&self) -> usize {
        self.samples.len() >> usize::from(self.is_stereo)
    }

    pub fn seconds(&self) -> f64 {
        self.len() as f64 / f64::from(self.rate.max(1))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.samples[..])
    }

    pub fn push(&mut self, [left, right]: Stereo) {
        let quantised = |sample: f32| (sample * FULL_SCALE).round() as i16;
        if self.is_stereo {
            self.samples.extend([left, right].map(quantised));
        } else {
            self.samples.push(quantised((left + right) / 2.0));
        }
    }

    pub fn finish(&mut self) {
        self.samples.shrink_to_fit();
        self.is_whole = true;
    }

    /// Whether it has been decoded as far as so many seconds in.
    pub fn reaches(&self, seconds: f64) -> bool {
        self.is_whole || seconds < self.seconds()
    }

    /// There is silence before its start, and after its end unless it loops.
    pub fn sample(&self, index: i64, looping: bool) -> Stereo {
        let index = match (usize::try_from(index), self.len()) {
            (Ok(index), length) if index < length => index,
            (Ok(index), length @ 1..) if looping && self.is_whole => index % length,
            _ => return [0.0; 2],
        };
        let places = if self.is_stereo { [2 * index, 2 * index + 1] } else { [index; 2] };
        places.map(|place| f32::from(self.samples[place]) / FULL_SCALE)
    }
}
