use scene::Time;
use std::sync::Arc;

/// With no model to say, an animation that does not loop is taken to last this many seconds.
const ESTIMATED_LENGTH: f32 = 1.2;
const MAX_QUEUED: usize = 16;

/// What a unit is playing, and what follows.
#[derive(Clone)]
pub struct Animation {
    /// Never empty.
    sequence: Vec<Arc<str>>,
    /// The seconds of the sequence that had been played at `since`.
    played: f32,
    since: Time,
    rate: f32,
    /// Whether the unit's order repeats it.
    repeats: bool,
}

impl Animation {
    pub fn standing(now: Time) -> Animation {
        Animation { sequence: vec!["stand".into()], played: 0.0, since: now, rate: 1.0, repeats: false }
    }

    /// A script's request, which cuts over at once.
    pub fn play(&mut self, request: &str, now: Time) {
        *self = Animation { sequence: vec![words(request)], rate: self.rate, ..Animation::standing(now) };
    }

    /// What an order keeps the unit doing.
    pub fn keep(&mut self, name: &str, now: Time) {
        if !self.repeats || *self.sequence[0] != *name {
            self.play(name, now);
            self.repeats = true;
        }
    }

    /// Ends what an order kept up, and leaves a script's request alone.
    pub fn rest(&mut self, now: Time) {
        if self.repeats {
            self.play("stand", now);
        }
    }

    pub fn queue(&mut self, request: &str, now: Time) {
        let (index, into) = self.position(now);
        if index == self.sequence.len() || (index + 1 == self.sequence.len() && into >= ESTIMATED_LENGTH) {
            return self.play(request, now);
        }
        self.sequence.drain(..index);
        self.sequence.truncate(MAX_QUEUED);
        self.sequence.push(words(request));
        (self.played, self.since) = (into, now);
    }

    pub fn set_rate(&mut self, rate: f32, now: Time) {
        (self.played, self.since, self.rate) = (self.seconds(now), now, rate.clamp(0.0, 100.0));
    }

    /// Its name, and the seconds into it.
    pub fn at(&self, now: Time) -> (&str, f32) {
        let (index, into) = self.position(now);
        (self.sequence.get(index).map_or("stand", |name| name), into)
    }

    fn seconds(&self, now: Time) -> f32 {
        self.played + (now - self.since).as_secs_f32() * self.rate
    }

    /// The index is past the end once the unit has gone back to standing.
    fn position(&self, now: Time) -> (usize, f32) {
        let seconds = self.seconds(now);
        let last = self.sequence.len() - 1;
        let lasting = ["stand", "walk", "death", "decay", "sleep", "channel", "dissipate"];
        let holds = self.repeats || self.sequence[last].split(' ').any(|word| lasting.contains(&word));
        let index = ((seconds / ESTIMATED_LENGTH) as usize).min(if holds { last } else { last + 1 });
        (index, seconds - index as f32 * ESTIMATED_LENGTH)
    }
}

fn words(request: &str) -> Arc<str> {
    let words: Vec<_> = request.split_whitespace().take(8).collect();
    if words.is_empty() { "stand".into() } else { words.join(" ").to_lowercase().into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queued_animation_follows_and_the_unit_then_stands() {
        let mut animation = Animation::standing(Time::ZERO);
        animation.play("Attack  Slam", Time::ZERO);
        animation.queue("spell", Time::from_millis(500));
        let names = [1000, 2000, 3000].map(|millis| animation.at(Time::from_millis(millis)).0);
        assert_eq!(names, ["attack slam", "spell", "stand"]);
    }
}
