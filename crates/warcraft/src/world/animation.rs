//! Which animation plays. A request is reduced to the words that the game goes by; with no model at hand,
//! those stand for the sequence that it would choose.

use scene::{Costume, Outgoing, Time};
use std::sync::Arc;

/// With no model to say, an animation that does not loop is taken to last this many seconds.
const ESTIMATED_LENGTH: f32 = 1.2;
const MAX_QUEUED: usize = 16;

/// A request's first main word leads its name.
const MAIN_WORDS: [&str; 11] = [
    "stand",
    "walk",
    "attack",
    "spell",
    "death",
    "decay",
    "birth",
    "morph",
    "sleep",
    "dissipate",
    "portrait",
];
#[rustfmt::skip]
const MODIFIERS: [&str; 53] = [
    "ready", "victory", "slam", "throw", "spin", "channel", "defend", "work", "gold",
    "lumber", "talk", "swim", "hit", "fast", "flesh", "bone", "upgrade", "first", "second", "third", "fourth",
    "fifth", "one", "two", "three", "four", "five", "small", "medium", "large", "light", "moderate", "severe",
    "critical", "complete", "looping", "spiked", "fill", "chainlightning", "eattree", "puke", "flail", "off",
    "entangle", "berserk", "fire", "left", "right", "turn", "wounded", "drain", "alternate", "alternateex",
];

/// Words, a bit to each of a list.
fn words_of(list: &[&str], request: &str) -> u64 {
    let bit = |word: &str| list.iter().position(|known| known.eq_ignore_ascii_case(word));
    request.split_whitespace().filter_map(bit).fold(0, |words, bit| words | 1 << bit)
}

/// The words of a sequence's name that the game goes by.
pub fn sequence_words(name: &str) -> Vec<&'static str> {
    let known = || MAIN_WORDS.into_iter().chain(MODIFIERS).chain(["cinematic"]);
    let words = name.split(|letter: char| !letter.is_alphabetic());
    words.filter_map(|word| known().find(|known| known.eq_ignore_ascii_case(word))).collect()
}

#[derive(Clone, PartialEq)]
struct Request {
    main: &'static str,
    modifiers: u64,
    /// What only a model can resolve: a sequence's whole name, or its number.
    exact: Option<Exact>,
}

#[derive(Clone, PartialEq)]
enum Exact {
    Name(Arc<str>),
    Index(u32),
}

impl Request {
    const STAND: Request = Request { main: "stand", modifiers: 0, exact: None };

    /// Words that the game does not know count as `stand`.
    fn new(text: &str) -> Request {
        let words = || text.split_whitespace().take(16);
        let main =
            words().find_map(|word| MAIN_WORDS.into_iter().find(|known| known.eq_ignore_ascii_case(word)));
        let is_cinematic = words().next().is_some_and(|word| word.eq_ignore_ascii_case("cinematic"));
        let exact =
            is_cinematic.then(|| Exact::Name(words().collect::<Vec<_>>().join(" ").to_lowercase().into()));
        Request { main: main.unwrap_or("stand"), modifiers: words_of(&MODIFIERS, text), exact }
    }

    /// Whether it loops, or holds its last frame.
    fn lasts(&self) -> bool {
        matches!(self.main, "stand" | "walk" | "death" | "decay" | "sleep" | "dissipate")
            || (self.modifiers != 0 && self.modifiers & words_of(&MODIFIERS, "channel looping") != 0)
    }
}

/// What is playing, and what follows.
#[derive(Clone)]
pub struct Animation {
    first: Request,
    queued: Vec<Request>,
    /// Modifiers that join those of every request.
    properties: u64,
    /// The seconds of the sequence that had been played at `since`.
    played: f32,
    since: Time,
    pub rate: f32,
    /// The words of an order that repeats it.
    kept: Option<&'static str>,
    /// How many requests came before `first`.
    take: u32,
    /// The last of those, the seconds that it played, and whether it was left to end by itself.
    before: Option<(Request, f32, bool)>,
}

impl Animation {
    pub fn new(properties: &str, now: Time) -> Animation {
        let properties = words_of(&MODIFIERS, properties);
        Animation {
            first: Request::STAND,
            queued: Vec::new(),
            properties,
            played: 0.0,
            since: now,
            rate: 1.0,
            kept: None,
            take: 0,
            before: None,
        }
    }

    fn start(&mut self, request: Request, now: Time) {
        let (index, into) = self.position(now);
        self.before = Some((self.request(index), into, false));
        self.take = self.take.wrapping_add(index as u32 + 1);
        self.queued.clear();
        (self.first, self.played, self.since, self.kept) = (request, 0.0, now, None);
    }

    /// A script's request, which cuts over at once.
    pub fn play(&mut self, request: &str, now: Time) {
        self.start(Request::new(request), now);
    }

    pub fn play_numbered(&mut self, index: u32, now: Time) {
        self.start(Request { exact: Some(Exact::Index(index)), ..Request::STAND }, now);
    }

    /// What an order keeps the unit doing.
    pub fn keep(&mut self, request: &'static str, now: Time) {
        if self.kept != Some(request) {
            self.play(request, now);
            self.kept = Some(request);
        }
    }

    /// Ends what an order kept up, and leaves a script's request alone.
    pub fn rest(&mut self, now: Time) {
        if self.kept.is_some() {
            self.start(Request::STAND, now);
        }
    }

    pub fn queue(&mut self, request: &str, now: Time) {
        let (index, into) = self.position(now);
        if index > self.queued.len() || (index == self.queued.len() && into >= ESTIMATED_LENGTH) {
            return self.play(request, now);
        }
        (self.before, self.take) = (self.before(index), self.take.wrapping_add(index as u32));
        if let Some(current) = self.queued.drain(..index).next_back() {
            self.first = current;
        }
        self.queued.truncate(MAX_QUEUED);
        self.queued.push(Request::new(request));
        (self.played, self.since) = (into, now);
    }

    pub fn set_properties(&mut self, words: &str, on: bool) {
        let words = words_of(&MODIFIERS, words);
        self.properties = if on { self.properties | words } else { self.properties & !words };
    }

    pub fn set_rate(&mut self, rate: f32, now: Time) {
        (self.played, self.since, self.rate) = (self.seconds(now), now, rate.clamp(0.0, 100.0));
    }

    /// Its name, the seconds into it, and its number if that is how it was asked for.
    pub fn at(&self, now: Time) -> (String, f32, Option<u32>) {
        let (index, into) = self.position(now);
        let (name, number) = self.describe(self.request(index));
        (name, into, number)
    }

    /// What a model needs besides, to choose a sequence and to come to it from the last.
    pub fn costume(&self, model: Arc<str>, now: Time) -> Costume {
        let (index, _) = self.position(now);
        let mut costume = Costume::default();
        (costume.model, costume.take) = (model, self.take.wrapping_add(index as u32));
        costume.outgoing = self.before(index).map(|(request, seconds, runs_on)| {
            let (animation, index) = self.describe(request);
            Outgoing { animation, index, take: costume.take.wrapping_sub(1), seconds, runs_on }
        });
        costume
    }

    fn request(&self, index: usize) -> Request {
        let request = index.checked_sub(1).map_or(Some(&self.first), |index| self.queued.get(index));
        request.cloned().unwrap_or(Request::STAND)
    }

    fn before(&self, index: usize) -> Option<(Request, f32, bool)> {
        let queued = index.checked_sub(1).map(|index| (self.request(index), ESTIMATED_LENGTH, true));
        queued.or_else(|| self.before.clone())
    }

    fn describe(&self, Request { main, modifiers, exact }: Request) -> (String, Option<u32>) {
        let number = match exact {
            Some(Exact::Name(name)) => return (name.to_string(), None),
            Some(Exact::Index(number)) => Some(number),
            None => None,
        };
        let mut name = main.to_owned();
        let mut words = modifiers | self.properties;
        while words != 0 {
            name.extend([" ", MODIFIERS[words.trailing_zeros() as usize]]);
            words &= words - 1;
        }
        (name, number)
    }

    fn seconds(&self, now: Time) -> f32 {
        self.played + (now - self.since).as_secs_f32() * self.rate
    }

    /// The index is past the end once the unit has gone back to standing.
    fn position(&self, now: Time) -> (usize, f32) {
        let seconds = self.seconds(now);
        let holds = self.kept.is_some() || self.queued.last().unwrap_or(&self.first).lasts();
        let index = ((seconds / ESTIMATED_LENGTH) as usize).min(self.queued.len() + usize::from(!holds));
        (index, seconds - index as f32 * ESTIMATED_LENGTH)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queued_animation_follows_and_the_unit_then_stands() {
        let mut animation = Animation::new("", Time::ZERO);
        animation.play("Attack  Slam", Time::ZERO);
        animation.queue("spell", Time::from_millis(500));
        let names = [1000, 2000, 3000].map(|millis| animation.at(Time::from_millis(millis)).0);
        assert_eq!(names, ["attack slam", "spell", "stand"]);
    }

    #[test]
    fn a_request_is_reduced_to_the_games_words() {
        let cases = [
            ("slam ATTACK", "attack slam"),
            ("Stand - 2", "stand"),
            ("victory", "stand victory"),
            ("dance", "stand"),
            ("alternate spell throw", "spell throw alternate"),
            ("Cinematic Talk One", "cinematic talk one"),
        ];
        for (request, name) in cases {
            let mut animation = Animation::new("", Time::ZERO);
            animation.play(request, Time::ZERO);
            assert_eq!(animation.at(Time::ZERO).0, name);
        }
    }
}
