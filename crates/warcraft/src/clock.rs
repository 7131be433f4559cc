use scene::Time;

/// A count of seconds that runs at its own rate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    reading: f64,
    set: Time,
    rate: f32,
}

impl Clock {
    pub fn new(reading: f64, now: Time, rate: f32) -> Clock {
        Clock { reading, set: now, rate }
    }

    pub fn at(&self, time: Time) -> f64 {
        self.reading + (time - self.set).as_secs_f64() * f64::from(self.rate)
    }

    pub fn rate(&self) -> f32 {
        self.rate
    }

    pub fn set(&mut self, reading: f64, now: Time) {
        *self = Clock::new(reading, now, self.rate);
    }

    pub fn set_rate(&mut self, rate: f32, now: Time) {
        *self = Clock::new(self.at(now), now, rate);
    }
}
