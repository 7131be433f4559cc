//! Keeps only those samples that straight lines between the others would miss.

use scene::{Blendable, Curve, Ease, Gauge, Gliding, Key, Reel, Still, Time};

/// Times are exact, and a number may be off by this much.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub length: f32,
}

impl Tolerance {
    fn of(self, gauge: Gauge) -> f32 {
        match gauge {
            Gauge::Length => self.length,
            Gauge::Heading => 0.02,
            Gauge::Clock => 0.001,
            _ => 0.0002,
        }
    }
}

/// One number since the last still.
struct Door {
    start: f32,
    latest: f32,
    /// The slopes that would pass near enough to every sample so far.
    lowest: f32,
    highest: f32,
}

pub struct Tracer<T> {
    tolerance: Tolerance,
    /// Multiplies the tolerance.
    coarseness: f32,
    stills: Vec<Still<T>>,
    /// The last still's state, with its numbers zeroed.
    shape: Option<T>,
    doors: Vec<Door>,
    /// When the latest sample was taken.
    latest: Time,
    numbers: Vec<(f32, Gauge)>,
}

impl<T: Gliding> Tracer<T> {
    pub fn new(tolerance: Tolerance) -> Tracer<T> {
        Tracer {
            tolerance,
            coarseness: 1.0,
            stills: Vec::new(),
            shape: None,
            doors: Vec::new(),
            latest: Time::ZERO,
            numbers: Vec::new(),
        }
    }

    pub fn coarser(self, coarseness: f32) -> Tracer<T> {
        Tracer { coarseness, ..self }
    }

    /// Nothing glides across a change of anything but numbers.
    pub fn add(&mut self, time: Time, mut state: T) {
        self.numbers.clear();
        state.numbers(&mut |number, gauge| self.numbers.push((std::mem::take(number), gauge)));
        if self.shape.as_ref() != Some(&state) || self.numbers.len() != self.doors.len() {
            self.cut();
            self.shape = Some(state);
            self.doors = self
                .numbers
                .iter()
                .map(|&(latest, _)| Door { latest, start: 0.0, lowest: 0.0, highest: 0.0 })
                .collect();
            self.latest = time;
            return self.keep_latest();
        }
        if !self.fits(time) {
            self.keep_latest();
        }
        let seconds = self.seconds_to(time);
        for (door, &(number, gauge)) in self.doors.iter_mut().zip(&self.numbers) {
            let (change, slack) =
                (gauge.difference(door.start, number), self.tolerance.of(gauge) * self.coarseness);
            door.latest = number;
            door.lowest = door.lowest.max((change - slack) / seconds);
            door.highest = door.highest.min((change + slack) / seconds);
        }
        self.latest = time;
    }

    /// The next sample is a jump.
    pub fn cut(&mut self) {
        if self.shape.is_some() {
            self.keep_latest();
            if let Some(still) = self.stills.last_mut() {
                still.glides = false;
            }
            self.shape = None;
        }
    }

    /// It is gone from this time on.
    pub fn remove(&mut self, time: Time) {
        self.cut();
        self.stills.push(Still { time, state: None, glides: false });
    }

    pub fn reel(mut self) -> Reel<T> {
        self.cut();
        self.stills.into_iter().collect()
    }

    fn seconds_to(&self, time: Time) -> f32 {
        self.stills.last().map_or(0.0, |still| (time - still.time).as_secs_f32()).max(1e-6)
    }

    fn fits(&self, time: Time) -> bool {
        let seconds = self.seconds_to(time);
        self.doors.iter().zip(&self.numbers).all(|(door, &(number, gauge))| {
            number.is_nan()
                || (door.lowest..=door.highest).contains(&(gauge.difference(door.start, number) / seconds))
        })
    }

    fn keep_latest(&mut self) {
        let (mut state, mut doors) = (self.shape.clone(), self.doors.iter_mut());
        if let Some(state) = &mut state {
            state.numbers(&mut |number, _| {
                let Some(door) = doors.next() else { return };
                *number = door.latest;
                (door.start, door.lowest, door.highest) = (door.latest, f32::NEG_INFINITY, f32::INFINITY);
            });
        }
        self.stills.pop_if(|still| still.time == self.latest);
        self.stills.push(Still { time: self.latest, state, glides: true });
    }
}

impl<T: Gliding + Blendable> Tracer<T> {
    /// With no key that only repeats a value which is held.
    pub fn curve(self) -> Curve<T> {
        let mut keys: Vec<Key<T>> = Vec::new();
        for still in self.reel().stills() {
            let Some(value) = still.state else { continue };
            let ease = if still.glides { Ease::Linear } else { Ease::Hold };
            match keys.last_mut() {
                Some(last) if last.value == value && ease == Ease::Hold => last.ease = ease,
                _ => keys.push(Key { time: still.time, value, ease }),
            }
        }
        keys.into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use scene::Vec3;

    fn traced(path: impl Fn(f32) -> Vec3) -> Curve<Vec3> {
        let mut tracer = Tracer::new(Tolerance { length: 0.01 });
        (0..=500).for_each(|step| tracer.add(Time::from_millis(step * 20), path(step as f32 * 0.02)));
        tracer.curve()
    }

    #[test]
    fn a_move_and_a_rest_are_two_keys() {
        let curve = traced(|seconds| Vec3::X * seconds.min(4.0) * 100.0);
        assert_eq!(Vec::from_iter(curve.keys().map(|key| key.time.seconds())), [0.0, 4.0]);
    }

    #[test]
    fn every_sample_of_a_circle_stays_within_the_tolerance() {
        let circle = |seconds: f32| Vec3::new(seconds.cos(), seconds.sin(), 0.0);
        let curve = traced(circle);
        // A chord of the unit circle that spans 0.28 rad is 0.01 from it.
        assert!((30..50).contains(&curve.keys().len()));
        for step in 0..=500 {
            assert!(
                curve
                    .at(Time::from_millis(step * 20))
                    .unwrap()
                    .abs_diff_eq(circle(step as f32 * 0.02), 0.0101)
            );
        }
    }
}
