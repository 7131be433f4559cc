//! Which sequences answer a request for an animation, and in what order they play.

use super::{Moment, Puppet, Sequence, scatter};

/// A repeating animation goes through this many choices before the same order comes round again.
const CYCLE: usize = 8;
/// Words that say what form a model is in, and so outlast the animation that they came with.
const FORMS: [&str; 9] =
    ["alternate", "alternateex", "upgrade", "first", "second", "third", "fourth", "fifth", "swim"];

/// The sequences that play, one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// Plays once.
    opening: Option<usize>,
    then: Then,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Then {
    Cycle([u16; CYCLE]),
    /// Holds a sequence's last frame.
    End(usize),
    /// For a model with no sequences.
    Rest,
    Vanish,
}

/// The sequences with the request's first word that share most of its others, and have the fewest besides.
fn best(puppet: &Puppet, main: &str, modifiers: &[&str]) -> Vec<usize> {
    let score = |sequence: &Sequence| {
        let shared = sequence.words.iter().filter(|word| modifiers.contains(word)).count();
        sequence.words.contains(&main).then_some((shared, std::cmp::Reverse(sequence.words.len())))
    };
    let Some(top) = puppet.sequences.iter().filter_map(score).max() else { return Vec::new() };
    (0..puppet.sequences.len()).filter(|&index| score(&puppet.sequences[index]) == Some(top)).collect()
}

fn choose(puppet: &Puppet, choices: &[usize], seed: u32, turn: usize) -> Option<usize> {
    let weight = |&index: &usize| puppet.sequences[index].weight;
    let mut left = (scatter(seed, turn as u32).x + 1.0) / 2.0 * choices.iter().map(weight).sum::<f32>();
    let chosen = choices.iter().find(|index| {
        left -= weight(index);
        left < 0.0
    });
    chosen.or(choices.last()).copied()
}

fn cycle(puppet: &Puppet, choices: &[usize], seed: u32) -> Then {
    match choices {
        [] => Then::Rest,
        _ => Then::Cycle(std::array::from_fn(|turn| choose(puppet, choices, seed, turn).unwrap_or(0) as u16)),
    }
}

impl Schedule {
    /// `index` wins over the words. `seed` chooses among sequences that are alike.
    pub fn new(puppet: &Puppet, request: &str, index: Option<u32>, seed: u32) -> Schedule {
        let words: Vec<_> = request.split_whitespace().collect();
        let (&main, modifiers) = words.split_first().unwrap_or((&"stand", &[]));
        let named = || puppet.sequences.iter().position(|it| main == "cinematic" && it.name == request);
        let exact = index.map(|index| index as usize).filter(|&index| index < puppet.sequences.len());
        let exact = exact.or_else(named);
        let choices = exact.map_or_else(|| best(puppet, main, modifiers), |index| vec![index]);
        let forms: Vec<_> = modifiers.iter().copied().filter(|word| FORMS.contains(word)).collect();
        let standing = best(puppet, "stand", &forms);

        let Some(chosen) = choose(puppet, &choices, seed, 0) else {
            return match main {
                "decay" | "dissipate" => Schedule::dead(puppet, &forms),
                "portrait" => Schedule::new(puppet, &format!("stand {}", modifiers.join(" ")), None, seed),
                _ if standing.is_empty() && !puppet.sequences.is_empty() => {
                    Schedule::new(puppet, "", Some(0), 0)
                }
                _ => Schedule { opening: None, then: cycle(puppet, &standing, seed) },
            };
        };
        let sequence = &puppet.sequences[chosen];
        let is = |words: &[&str]| words.iter().any(|word| sequence.words.contains(word));
        let is_asked = |words: &[&str]| exact.is_none() && words.contains(&main);
        let repeats = sequence.looping && !is_asked(&["birth", "attack"])
            || is_asked(&["walk", "portrait", "sleep"])
            || choices == standing;
        if is(&["death", "decay", "dissipate"]) || standing.is_empty() && !sequence.looping && !repeats {
            Schedule { opening: Some(chosen), then: Then::End(chosen) }
        } else if repeats || standing.is_empty() {
            Schedule { opening: None, then: cycle(puppet, &choices, seed) }
        } else {
            Schedule { opening: Some(chosen), then: cycle(puppet, &standing, seed) }
        }
    }

    /// The end of its death, for a model that does not decay.
    fn dead(puppet: &Puppet, forms: &[&str]) -> Schedule {
        let death = best(puppet, "death", forms).first().copied();
        Schedule { opening: None, then: death.map_or(Then::Vanish, Then::End) }
    }

    /// An effect's death, after which it is gone. One with none is gone at once.
    pub fn dying(puppet: &Puppet, seed: u32) -> Schedule {
        Schedule { opening: choose(puppet, &best(puppet, "death", &[]), seed, 0), then: Then::Vanish }
    }

    /// The seconds of what plays once.
    pub fn opening_seconds(&self, puppet: &Puppet) -> f32 {
        self.opening.map_or(0.0, |index| puppet.sequences[index].seconds())
    }

    /// The seconds of whatever plays first.
    pub fn first_seconds(&self, puppet: &Puppet) -> f32 {
        match (self.opening, self.then) {
            (None, Then::Cycle([first, ..])) => puppet.sequences[usize::from(first)].seconds(),
            _ => self.opening_seconds(puppet),
        }
    }

    /// Nothing once it has vanished.
    pub fn at(&self, puppet: &Puppet, seconds: f32, clock: f64) -> Option<Moment> {
        let after = seconds - self.opening_seconds(puppet);
        match (self.opening, self.then) {
            (Some(index), _) if after < 0.0 => Some(puppet.sequences[index].moment(seconds, clock)),
            (_, Then::End(index)) => Some(puppet.sequences[index].moment(f32::MAX, clock)),
            (_, Then::Rest) => Some(Moment { span: [0, 0], into: 0.0, clock: clock * 1e3 }),
            (_, Then::Vanish) => None,
            (_, Then::Cycle(order)) => {
                let order = order.map(|index| &puppet.sequences[usize::from(index)]);
                let mut left = after.rem_euclid(order.iter().map(|it| it.seconds()).sum());
                let playing = order.into_iter().find(|sequence| {
                    let is_over = left >= sequence.seconds();
                    left -= if is_over { sequence.seconds() } else { 0.0 };
                    !is_over
                });
                Some(playing.unwrap_or(order[0]).moment(left, clock))
            }
        }
    }
}
