use crate::shelf::{Loading, Shelf};
use crate::voice::{Voice, limit, voices};
use crate::{RATE, Stereo};
use scene::{Frame, Store};

/// The samples over which a sound that is stopped dies away.
const RELEASE: usize = 96;
/// Seconds by which a sound may be off its course, through rounding, and still be going on.
const ROUNDING: f64 = 2e-5;

/// Turns frames into samples. It keeps nothing between calls but decoded files, so ranges that are mixed
/// apart join exactly, and a seek plays nothing that it passed over.
pub struct Mixer {
    shelf: Shelf,
}

impl Mixer {
    /// Reads each file from `assets` when it is first heard.
    pub fn new(assets: Store) -> Mixer {
        Mixer { shelf: Shelf::new(assets, Loading::Wait) }
    }

    /// Fills `out` with the samples that start at the frame's instant, or with silence if it is paused.
    ///
    /// One frame cannot tell of a sound that starts, fades or stops within `out`. Where the following
    /// frame is at hand, [`mix_between`](Mixer::mix_between) does better.
    pub fn mix(&mut self, frame: &Frame, out: &mut [[f32; 2]]) {
        let now = voices(frame);
        let mut next = now.clone();
        next.iter_mut().for_each(|voice| voice.seconds += travel(voice, out.len()));
        self.blend(&now, &next, out);
    }

    /// As [`mix`](Mixer::mix), given also the frame at the instant that `out` ends. Sounds then start on
    /// their own sample, volumes and positions glide, and a sound that is stopped ends without a click.
    pub fn mix_between(&mut self, frame: &Frame, next: &Frame, out: &mut [[f32; 2]]) {
        self.blend(&voices(frame), &voices(next), out);
    }

    /// The files that were to be heard and are absent or damaged, sorted, each as `file: cause`.
    pub fn missing(&self) -> Vec<String> {
        self.shelf.problems.list()
    }

    fn blend(&mut self, now: &[Voice], next: &[Voice], out: &mut [Stereo]) {
        out.fill([0.0; 2]);
        let length = out.len();
        let goes_on = |voice: &Voice, later: &Voice| {
            voice.is_same(later) && (voice.seconds + travel(voice, length) - later.seconds).abs() < ROUNDING
        };
        for voice in now {
            let later = next.iter().find(|later| goes_on(voice, later));
            let is_heard = voice.is_audible() || later.is_some_and(Voice::is_audible);
            let Some(clip) = is_heard.then(|| self.shelf.get(&voice.file)).flatten() else { continue };
            let read = voice.read(&clip, RATE);
            if let Some(later) = later {
                read.add(out, voice.gains, later.gains);
            } else {
                let (held, released) = out.split_at_mut(length.saturating_sub(RELEASE));
                read.add(held, voice.gains, voice.gains);
                read.after(held.len()).add(released, voice.gains, [0.0; 2]);
            }
        }
        for voice in next.iter().filter(|it| it.is_audible() && !now.iter().any(|voice| goes_on(voice, it))) {
            let Some(clip) = self.shelf.get(&voice.file) else { continue };
            let mut read = voice.read(&clip, RATE);
            read.seconds -= travel(voice, length);
            // One that comes in past its start has no attack of its own.
            read.add(out, if read.seconds > ROUNDING { [0.0; 2] } else { voice.gains }, voice.gains);
        }
        limit(out);
        self.shelf.end_round();
    }
}

/// How far a voice moves through its file in so many samples.
fn travel(voice: &Voice, samples: usize) -> f64 {
    voice.pitch * samples as f64 / f64::from(RATE)
}
