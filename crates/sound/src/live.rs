//! The mix for a device, which asks for samples on a clock of its own while pictures come unevenly.
//!
//! Each sound keeps its own place in its file, and is only steered towards where the latest picture says
//! that it should be. The count of samples is the only clock.

use crate::Stereo;
use crate::clip::Clip;
use crate::shelf::{Loading, Problems, Shelf, lock};
use crate::voice::{Voice, limit, voices};
use scene::{Frame, Store, Time};
use std::sync::{Arc, Mutex};

/// The most samples that are mixed on one reading of the cue.
pub const BLOCK: usize = 256;
/// A sound that is more seconds than this from its place jumps there.
const LEEWAY: f64 = 0.12;
/// One that is nearer is hurried or slowed, by at most this share: five hundredths of a semitone.
const MOST_STEERING: f64 = 0.003;
/// Seconds without a picture, after which the window is taken to have stalled.
const PATIENCE: f64 = 1.0;
/// Seconds that a gain takes from nothing to full.
const GLIDE: f32 = 0.01;

/// What a picture says.
pub struct Cue {
    time: Time,
    speed: f64,
    voices: Vec<Voice>,
}

impl Cue {
    pub fn new(frame: &Frame, speed: f32) -> Cue {
        let speed = f64::from(speed);
        if !speed.is_normal() || speed < 0.0 {
            return Cue::silence();
        }
        let mut voices = voices(frame);
        voices.iter_mut().for_each(|voice| voice.pitch *= speed);
        Cue { time: frame.time, speed, voices }
    }

    pub fn silence() -> Cue {
        Cue { time: Time::NEVER, speed: 1.0, voices: Vec::new() }
    }
}

/// The latest cue, until the device's thread takes it.
pub type Mailbox = Arc<Mutex<Option<Cue>>>;

/// A voice as it is being heard: `seconds` and `gains` are those of the next sample.
struct Playing {
    voice: Voice,
    clip: Arc<Clip>,
    is_leaving: bool,
}

pub struct Live {
    mailbox: Mailbox,
    shelf: Shelf,
    cue: Cue,
    /// Seconds mixed since the cue was taken.
    age: f64,
    /// Where the present run of pictures began, at a seek or after silence.
    run_start: Time,
    playing: Vec<Playing>,
}

impl Live {
    pub fn new(assets: Store, mailbox: Mailbox) -> Live {
        let shelf = Shelf::new(assets, Loading::Behind);
        Live { mailbox, shelf, cue: Cue::silence(), age: 0.0, run_start: Time::NEVER, playing: Vec::new() }
    }

    pub fn problems(&self) -> Problems {
        self.shelf.problems.clone()
    }

    /// The next samples of a device with so many to the second. It never waits for a file.
    pub fn fill(&mut self, out: &mut [Stereo], rate: u32) {
        for block in out.chunks_mut(BLOCK) {
            self.take_cue();
            self.follow_cue();
            self.mix(block, rate);
            self.age += block.len() as f64 / f64::from(rate);
            self.shelf.end_round();
        }
    }

    fn take_cue(&mut self) {
        let cue = lock(&self.mailbox).take();
        let Some(cue) = cue.or_else(|| (self.age > PATIENCE).then(Cue::silence)) else { return };
        let passed = (cue.time - self.cue.time).as_secs_f64() / cue.speed;
        if cue.time < self.cue.time || passed > self.age + LEEWAY {
            self.run_start = cue.time;
            self.playing.iter_mut().for_each(|playing| playing.is_leaving = true);
        }
        (self.cue, self.age) = (cue, 0.0);
    }

    /// Drops the voices that are gone or far from their place, and brings in those that are wanted.
    fn follow_cue(&mut self) {
        let (cue, age) = (&self.cue, self.age);
        for playing in &mut self.playing {
            let wanted = cue.voices.iter().find(|wanted| wanted.is_same(&playing.voice));
            playing.is_leaving |= !wanted.is_some_and(|it| lag(&playing.voice, it, age).abs() <= LEEWAY);
        }
        for wanted in cue.voices.iter().filter(|wanted| wanted.is_audible()) {
            let Some(clip) = self.shelf.get(&wanted.file) else { continue };
            if let Some(playing) =
                self.playing.iter_mut().find(|it| !it.is_leaving && it.voice.is_same(wanted))
            {
                playing.clip = clip;
                continue;
            }
            let mut voice = wanted.clone();
            voice.seconds += voice.pitch * age;
            // A sound that began between two pictures keeps its attack, unless a seek passed over that.
            let run = (cue.time - self.run_start).as_secs_f64() / cue.speed;
            if wanted.seconds / voice.pitch <= run && voice.seconds / voice.pitch < LEEWAY / 2.0 {
                voice.seconds = voice.seconds.min(0.0);
            } else {
                voice.gains = [0.0; 2];
            }
            if clip.reaches(voice.seconds) {
                self.playing.push(Playing { voice, clip, is_leaving: false });
            }
        }
    }

    fn mix(&mut self, out: &mut [Stereo], rate: u32) {
        out.fill([0.0; 2]);
        let most_change = out.len() as f32 / rate as f32 / GLIDE;
        for Playing { voice, clip, is_leaving } in &mut self.playing {
            let wanted = self.cue.voices.iter().find(|wanted| !*is_leaving && wanted.is_same(voice));
            if let Some(wanted) = wanted {
                voice.pitch = wanted.pitch * (1.0 + lag(voice, wanted, self.age) / LEEWAY * MOST_STEERING);
            }
            let (from, goal) = (voice.gains, wanted.map_or([0.0; 2], |wanted| wanted.gains));
            voice.gains = [0, 1].map(|it| goal[it].clamp(from[it] - most_change, from[it] + most_change));
            let read = voice.read(clip, rate);
            read.add(out, from, voice.gains);
            voice.seconds = read.after(out.len()).seconds;
        }
        self.playing.retain(|playing| playing.voice.is_audible());
        limit(out);
    }
}

/// The device's seconds by which a voice is behind where a cue of some age puts it.
fn lag(voice: &Voice, wanted: &Voice, age: f64) -> f64 {
    (wanted.seconds - voice.seconds) / wanted.pitch + age
}
