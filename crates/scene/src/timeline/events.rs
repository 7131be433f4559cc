//! What a timeline tells.

use super::{Ease, HostCue, SoundClip, Timeline};
use crate::{Event, EventKind, Player, Time};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

/// Of items in the order of time.
fn within<'a, T>(items: &'a [T], interval: &impl RangeBounds<Time>, time: impl Fn(&T) -> Time) -> &'a [T] {
    let from = (interval.start_bound().cloned(), Unbounded);
    let items = &items[items.partition_point(|item| !from.contains(&time(item)))..];
    &items[..items.partition_point(|item| interval.contains(&time(item)))]
}

impl Timeline {
    /// The requests, markers, cuts, sounds, fades and lines that start within an interval, in the order of time.
    /// Nothing has to be played for this.
    pub fn events(&self, interval: impl RangeBounds<Time>, player: Player) -> Vec<Event> {
        self.events_with(interval, player, |_| true)
    }

    /// The sounds that a recorded run started. They are not among its [`sounds`](Timeline::sounds).
    pub fn recorded_sounds(&self) -> impl Iterator<Item = SoundClip> {
        self.recorded_events().iter().filter_map(|event| match &event.kind {
            EventKind::Sound { file, duration } => {
                Some(SoundClip { length: *duration, ..SoundClip::new(event.time, file) })
            }
            _ => None,
        })
    }

    pub(super) fn recorded_events(&self) -> &[Event] {
        self.footage.as_ref().map_or(&[], |footage| &footage.events)
    }

    pub(super) fn events_with(
        &self,
        interval: impl RangeBounds<Time>,
        player: Player,
        is_due: impl Fn(&HostCue) -> bool,
    ) -> Vec<Event> {
        let recorded = within(self.recorded_events(), &interval, |event| event.time).iter();
        let mut events: Vec<_> = recorded.map(|event| Event { player, ..event.clone() }).collect();
        let cues = within(&self.cues, &interval, |cue| cue.time).iter().filter(|cue| is_due(cue));
        events.extend(cues.map(|cue| cue.event(cue.time, player)));
        let mut tell = |time, kind| events.push(Event::new(time, player, kind));
        for marker in within(&self.markers, &interval, |marker| marker.time) {
            tell(marker.time, EventKind::Marker { name: marker.name.clone(), holds: marker.holds });
        }
        for &time in within(&self.camera.cuts, &interval, |&time| time) {
            let (name, view) = (self.camera.names.get(&time).cloned(), self.camera.at(time));
            tell(time, EventKind::Cut { name, eye: view.eye, target: view.target });
        }
        for clip in self.sounds.iter().filter(|clip| interval.contains(&clip.start)) {
            tell(clip.start, EventKind::Sound { file: clip.file.clone(), duration: clip.length });
        }
        self.fades(&interval).for_each(|(time, fade)| tell(time, fade));
        for line in within(&self.lines, &interval, |line| line.start) {
            let kind = EventKind::Dialogue {
                speaker: line.speaker.to_string(),
                text: line.text.to_string(),
                duration: line.length,
            };
            events.push(Event { source: line.source.clone(), ..Event::new(line.start, player, kind) });
        }
        events.sort_by_key(|event| event.time);
        events
    }

    /// Those that start within an interval. A jump to where a fade starts is part of that fade.
    pub(super) fn fades<R: RangeBounds<Time>>(
        &self,
        interval: &R,
    ) -> impl Iterator<Item = (Time, EventKind)> {
        let changes = self.filter.segments_touching(interval).filter(|[from, to]| from.value != to.value);
        let mut changes = changes
            .map(|[from, to]| (if from.ease == Ease::Hold { to.time } else { from.time }, from, to))
            .filter(|(start, ..)| interval.contains(start))
            .peekable();
        std::iter::from_fn(move || {
            let mut change = changes.next()?;
            while let Some(next) = changes.next_if(|next| next.0 == change.0) {
                change = next;
            }
            let (start, from, to) = change;
            let duration = to.time - start;
            Some((start, EventKind::Fade { from: from.value.into(), to: to.value.into(), duration }))
        })
    }

    /// When there is next something to tell, at the latest at its end.
    pub(super) fn next_event(&self, after: Option<Time>) -> Time {
        let later = (after.map_or(Unbounded, Excluded), Included(self.end));
        fn first<T>(items: &[T], later: &impl RangeBounds<Time>, time: impl Fn(&T) -> Time) -> Option<Time> {
            within(items, later, &time).first().map(time)
        }
        let sorted = [
            first(&self.lines, &later, |line| line.start),
            first(&self.cues, &later, |cue| cue.time),
            first(&self.markers, &later, |marker| marker.time),
            first(&self.camera.cuts, &later, |&time| time),
            first(self.filter.times(), &later, |&time| time),
            first(self.recorded_events(), &later, |event| event.time),
        ];
        let sounds = self.sounds.iter().map(|clip| clip.start).filter(|time| later.contains(time));
        sorted.into_iter().flatten().chain(sounds).fold(self.end, Time::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Key, Vec4};

    #[test]
    fn each_fade_is_told_once_wherever_time_is_cut() {
        let keys = [(1, 0.0, Ease::Hold), (2, 1.0, Ease::Linear), (4, 0.5, Ease::Hold), (6, 0.0, Ease::Hold)];
        let key =
            |(millis, opacity, ease)| Key { time: Time::from_millis(millis), value: Vec4::W * opacity, ease };
        let timeline = Timeline { filter: keys.into_iter().map(key).collect(), ..Timeline::default() };
        let whole = timeline.events(.., Player(0));
        assert_eq!(Vec::from_iter(whole.iter().map(|event| event.time.millis())), [2, 6]);
        for cut in (0..8).map(Time::from_millis) {
            assert_eq!(
                [timeline.events(..cut, Player(0)), timeline.events(cut.., Player(0))].concat(),
                whole
            );
            let later = timeline.events((Excluded(cut), Unbounded), Player(0));
            assert_eq!([timeline.events(..=cut, Player(0)), later].concat(), whole);
        }
    }
}
