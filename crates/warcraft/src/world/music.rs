//! The local player's music: a list that plays on, and a theme that interrupts it once.

use crate::clock::Clock;
use crate::tween::Tween;
use scene::Time;
use std::sync::Arc;
use std::time::Duration;

/// An estimate.
const FADE_OUT: Duration = Duration::from_secs(2);

/// One of unknown length plays until the script changes it.
#[derive(Clone)]
pub struct Track {
    pub file: Arc<str>,
    pub length: Option<Duration>,
}

impl Track {
    fn seconds(&self) -> f64 {
        self.length.filter(|length| !length.is_zero()).map_or(f64::INFINITY, |length| length.as_secs_f64())
    }
}

#[derive(Clone)]
pub struct Music {
    /// Plays first, and over again if the map has no list.
    queue: Vec<Track>,
    map_list: Vec<Track>,
    /// Seconds into the queue. It runs on under a theme.
    clock: Clock,
    fade: Tween<f32>,
    /// When it falls or fell silent.
    stops: Option<Time>,
    theme: Option<(Track, Clock)>,
    pub volume: f32,
    pub theme_volume: f32,
}

impl Default for Music {
    fn default() -> Music {
        Music {
            queue: Vec::new(),
            map_list: Vec::new(),
            clock: Clock::new(0.0, Time::ZERO, 1.0),
            fade: Tween::still(1.0),
            stops: None,
            theme: None,
            volume: 1.0,
            theme_volume: 1.0,
        }
    }
}

impl Music {
    pub fn play(&mut self, tracks: Vec<Track>, from: f64, fade_in: Duration, now: Time) {
        (self.queue, self.stops, self.theme) = (tracks, None, None);
        self.clock.set(from, now);
        self.fade = Tween::new(0.0, 1.0, now, fade_in);
    }

    /// The list takes over when the present track ends.
    pub fn set_map_list(&mut self, tracks: Vec<Track>, now: Time) {
        self.seek(self.playing(now).map_or(0.0, |(_, seconds)| seconds), now);
        self.map_list = tracks;
    }

    /// Within the present track.
    pub fn seek(&mut self, seconds: f64, now: Time) {
        self.queue = self.playing(now).map(|(track, _)| track.clone()).into_iter().collect();
        self.clock.set(seconds, now.min(self.stops.unwrap_or(now)));
    }

    pub fn stop(&mut self, fade: bool, now: Time) {
        let length = if fade { FADE_OUT } else { Duration::ZERO };
        self.fade.head_for(0.0, now, length);
        self.stops = Some(self.stops.unwrap_or(Time::NEVER).min(now + length));
    }

    pub fn resume(&mut self, now: Time) {
        if let Some(stops) = self.stops.take() {
            self.clock.set(self.clock.at(now.min(stops)), now);
            self.fade = Tween::still(1.0);
        }
    }

    pub fn set_theme(&mut self, track: Option<Track>, from: f64, now: Time) {
        self.theme = track.map(|track| (track, Clock::new(from, now, 1.0)));
    }

    pub fn seek_theme(&mut self, seconds: f64, now: Time) {
        self.set_theme(self.theme(now).map(|(track, _)| track.clone()), seconds, now);
    }

    fn theme(&self, now: Time) -> Option<(&Track, f64)> {
        let (track, clock) = self.theme.as_ref()?;
        Some((track, clock.at(now))).filter(|&(_, seconds)| seconds < track.seconds())
    }

    /// The list's present track, and the seconds into it.
    fn playing(&self, now: Time) -> Option<(&Track, f64)> {
        let total = |tracks: &[Track]| tracks.iter().map(Track::seconds).sum::<f64>();
        let seconds = self.clock.at(now.min(self.stops.unwrap_or(now)));
        let (tracks, seconds) = match seconds - total(&self.queue) {
            past if past >= 0.0 && !self.map_list.is_empty() => (&self.map_list, past),
            _ => (&self.queue, seconds),
        };
        let mut left = seconds % total(tracks);
        for track in tracks {
            if left < track.seconds() {
                return Some((track, left));
            }
            left -= track.seconds();
        }
        None
    }

    pub fn heard(&self, now: Time, group_volume: f32) -> Option<scene::Sound> {
        let theme = self.theme(now);
        let (track, seconds) =
            theme.or(self.playing(now).filter(|_| self.stops.is_none_or(|at| now < at)))?;
        let volume = if theme.is_some() { self.theme_volume } else { self.volume * self.fade.at(now) };
        let mut sound = scene::Sound::default();
        (sound.file, sound.seconds, sound.pitch) = (track.file.to_string(), seconds, 1.0);
        (sound.volume, sound.looping) = (volume * group_volume, theme.is_none() && track.length.is_none());
        Some(sound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn track(file: &str, seconds: u64) -> Track {
        Track { file: file.into(), length: Some(Duration::from_secs(seconds)) }
    }

    #[test]
    fn tracks_of_known_length_give_way_to_the_maps_list_which_goes_round() {
        let mut music = Music::default();
        music.set_map_list(vec![track("a", 10), track("b", 20)], Time::ZERO);
        music.play(vec![track("first", 5)], 0.0, Duration::ZERO, Time::ZERO);
        music.set_theme(Some(track("theme", 2)), 0.0, Time::ZERO);
        let heard = [1.0, 3.0, 6.0, 17.0, 38.0].map(|seconds| {
            let sound = music.heard(Time::from_seconds(seconds), 1.0).unwrap();
            format!("{} {}", sound.file, sound.seconds)
        });
        assert_eq!(heard, ["theme 1", "first 3", "a 1", "b 2", "a 3"]);
    }
}
