//! The local player's sounds. Each is stored as a clock and a fade, so what is heard is a function of time.

use super::World;
use super::music::Music;
use crate::clock::Clock;
use crate::handle as h;
use crate::tween::Tween;
use scene::{SoundOrigin, Time};
use std::collections::VecDeque;
use std::time::Duration;

/// The game mixes 16, after leaving out those beyond earshot.
const MOST_HEARD: usize = 32;
/// Killed sounds are forgotten by their number and not as they end, which each world sees differently.
const MOST_KILLED: usize = 1024;
const GROUPS: usize = 15;
pub const MUSIC_GROUP: usize = 5;

#[derive(Clone)]
pub struct Sound {
    pub file: String,
    pub looping: bool,
    pub positional: bool,
    /// What timing goes by: the script's word, else the file's.
    pub duration: Option<Duration>,
    /// Where the file is at hand. It is heard to its end, even if the script says that it is shorter.
    pub file_length: Option<Duration>,
    /// When the latest play reaches that end.
    pub file_ends: Time,
    /// From 0 to 1.
    pub volume: f32,
    /// The editor's number for its kind, which decides its volume group.
    pub channel: i32,
    pub origin: SoundOrigin,
    /// The unit that carries it.
    pub unit: h::Unit,
    pub fade_in: Duration,
    pub fade_out: Duration,
    /// Seconds into the file. Its rate is the pitch.
    pub clock: Clock,
    pub fade: Tween<f32>,
    pub started: Time,
    /// When its latest play ends or ended. For the script, a fade-out comes after the end.
    pub ends: Option<Time>,
    pub fades_until: Time,
    /// When the latest play in any player's world ends, which a wait goes by to keep them in step.
    pub ends_anywhere: Option<Time>,
    /// It does not play a second time.
    pub killed: bool,
    /// What a recorded line of dialogue says, and who says it.
    pub text_key: String,
    pub speaker_key: String,
}

impl Sound {
    /// With the editor's settings for a new sound.
    pub fn new(file: String) -> Sound {
        let mut origin = SoundOrigin::default();
        (origin.falloff, origin.cutoff, origin.outside_volume) = ([600.0, 10_000.0], 3000.0, 1.0);
        Sound {
            file,
            looping: false,
            positional: false,
            duration: None,
            file_length: None,
            file_ends: Time::ZERO,
            volume: 1.0,
            channel: 0,
            origin,
            unit: h::Unit(0),
            fade_in: Duration::ZERO,
            fade_out: Duration::ZERO,
            clock: Clock::new(0.0, Time::ZERO, 1.0),
            fade: Tween::still(1.0),
            started: Time::ZERO,
            ends: None,
            fades_until: Time::ZERO,
            ends_anywhere: None,
            killed: false,
            text_key: String::new(),
            speaker_key: String::new(),
        }
    }

    pub fn is_playing(&self, now: Time) -> bool {
        self.ends.is_some_and(|ends| now < ends)
    }

    fn is_heard(&self, now: Time) -> bool {
        self.is_playing(now) || now < self.fades_until.max(self.file_ends)
    }

    /// Call when it starts, and when its clock has changed since.
    pub fn time_file(&mut self, now: Time) {
        self.file_ends = now + self.time_to_reach(self.file_length, self.clock.at(now));
    }

    /// How long the file takes from so many seconds in, at its pitch.
    pub fn lasts_from(&self, seconds: f64) -> Duration {
        self.time_to_reach(self.duration, seconds)
    }

    fn time_to_reach(&self, end: Option<Duration>, from: f64) -> Duration {
        let left = end.unwrap_or_default().as_secs_f64() - from;
        Time::from_seconds(left / f64::from(self.clock.rate())) - Time::ZERO
    }

    /// When it will end if it is left alone.
    pub fn runs_out(&self, now: Time) -> Time {
        if self.looping { Time::NEVER } else { now + self.lasts_from(self.clock.at(now)) }
    }

    /// The `SOUND_VOLUMEGROUP_` of its channel. The general channel, which speech is on, has none.
    fn group(&self) -> Option<usize> {
        Some(match self.channel {
            3 | 9 => 0,
            1 | 2 | 4 => 1,
            5 => 2,
            11 => 3,
            6 | 8 => 4,
            7 => MUSIC_GROUP,
            10 | 15 => 6,
            14 => 7,
            channel @ 16..=22 => channel as usize - 8,
            _ => return None,
        })
    }
}

#[derive(Clone)]
pub struct Audio {
    /// Those that may still be heard, oldest first.
    started: Vec<h::Sound>,
    killed: VecDeque<h::Sound>,
    pub group_volumes: [f32; GROUPS],
    pub music: Music,
    pub environment: String,
    pub cinematic: bool,
}

impl Default for Audio {
    fn default() -> Audio {
        Audio {
            started: Vec::new(),
            killed: VecDeque::new(),
            group_volumes: [1.0; GROUPS],
            music: Music::default(),
            environment: String::new(),
            cinematic: false,
        }
    }
}

impl World {
    /// Lists a sound as heard. Where there are too many, the oldest that does not loop gives way.
    pub fn hear(&mut self, handle: h::Sound) {
        let (sounds, started) = (&self.objects.sounds, &mut self.audio.started);
        started.retain(|other| *other != handle && sounds.get(other).is_some_and(|it| it.is_heard(self.now)));
        if started.len() == MOST_HEARD {
            started.remove(started.iter().position(|other| !sounds[other].looping).unwrap_or(0));
        }
        started.push(handle);
    }

    pub fn kill_sound(&mut self, handle: h::Sound) {
        let Some(sound) = self.objects.sounds.get_mut(&handle).filter(|sound| !sound.killed) else { return };
        sound.killed = true;
        self.audio.killed.push_back(handle);
        if self.audio.killed.len() > MOST_KILLED
            && let Some(oldest) = self.audio.killed.pop_front()
            && self.objects.sounds.get(&oldest).is_some_and(|sound| !sound.is_heard(self.now))
        {
            self.objects.sounds.remove(&oldest);
        }
    }

    pub(super) fn heard(&self) -> scene::Audio {
        let mut audio = scene::Audio::default();
        audio.sounds = self.audio.started.iter().filter_map(|&handle| self.sounding(handle)).collect();
        audio.music = self.audio.music.heard(self.now, self.audio.group_volumes[MUSIC_GROUP]);
        (audio.environment, audio.cinematic) = (self.audio.environment.clone(), self.audio.cinematic);
        audio
    }

    fn sounding(&self, handle: h::Sound) -> Option<scene::Sound> {
        let sound = self.objects.sounds.get(&handle).filter(|sound| sound.is_heard(self.now))?;
        let seconds = sound.clock.at(self.now);
        let period = sound.duration.filter(|length| sound.looping && !length.is_zero());
        let group = sound.group().map_or(1.0, |group| self.audio.group_volumes[group]);
        let mut origin = sound.origin;
        origin.position = self.feet(sound.unit).unwrap_or(origin.position);

        let mut heard = scene::Sound::default();
        (heard.id, heard.file, heard.looping) = (handle.0, sound.file.clone(), sound.looping);
        heard.seconds = period.map_or(seconds, |period| seconds % period.as_secs_f64());
        heard.looped = seconds - heard.seconds;
        (heard.volume, heard.pitch) = (sound.volume * sound.fade.at(self.now) * group, sound.clock.rate());
        heard.origin = sound.positional.then_some(origin);
        Some(heard)
    }
}
