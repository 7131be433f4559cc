use super::*;
use crate::live::{Cue, Live, Mailbox};
use crate::shelf::lock;

/// A device that the test clocks.
struct Rig {
    live: Live,
    mailbox: Mailbox,
}

impl Rig {
    /// Silent, with its file decoded as far as the last tenth of a second.
    fn new(bytes: Vec<u8>, seconds: f64) -> Rig {
        let mailbox = Mailbox::default();
        let mut rig = Rig { live: Live::new(store(bytes), mailbox.clone()), mailbox };
        while error(&rig.show(&frame(seconds - 0.1, |_| {}), 1.0, 256), |_| 0.0) == 0.0 {
            std::thread::yield_now();
        }
        rig.show(&Frame::default(), 0.0, 1024);
        rig
    }

    fn show(&mut self, frame: &Frame, speed: f32, samples: usize) -> Vec<Stereo> {
        *lock(&self.mailbox) = Some(Cue::new(frame, speed));
        let mut out = vec![[9.0; 2]; samples];
        self.live.fill(&mut out, RATE);
        out
    }
}

/// Ten seconds, in which a sample is a twentieth of its time.
fn slope() -> Rig {
    Rig::new(wav(1, 8000, (0..80_000).map(|index| f64::from(index) / 160_000.0)), 10.0)
}

fn place(out: &[Stereo]) -> f32 {
    out.last().unwrap()[0] * 20.0
}

#[test]
fn uneven_pictures_make_no_click_and_no_gap() {
    let (mut rig, mut out) = (Rig::new(tone(200.0, 8000, 10), 10.0), Vec::new());
    for picture in 0..120 {
        let time = 1.0 + out.len() as f64 / 48_000.0 + [0.0, 0.02, -0.003, 0.011][picture % 4];
        out.extend(rig.show(&frame(time, |_| {}), 1.0, [1200, 1700, 1300, 9000, 2640][picture % 5]));
    }
    assert!(greatest_step(&out[1000..]) < 1.01 * (0.5 * TAU * 200.0 / 48_000.0) as f32);
    assert!(out[1000..].chunks_exact(240).all(|period| error(period, |_| 0.0) > 0.499));
}

#[test]
fn a_sound_keeps_up_with_a_scene_whose_clock_is_faster() {
    let mut rig = slope();
    let last = (0..80).map(|it| rig.show(&frame(1.0 + f64::from(it) * 0.1002, |_| {}), 1.0, 4800)).last();
    // Left alone it would be at 9, and the scene is at 9.016.
    assert!((9.001..9.016).contains(&place(&last.unwrap())));
}

#[test]
fn a_seek_is_followed_within_a_picture_and_speed_moves_the_file() {
    let mut rig = slope();
    for (time, speed) in [(2.0, 1.0), (8.0, 1.0), (7.95, 1.0), (3.0, 4.0), (5.0, 0.25)] {
        let out = rig.show(&frame(time.into(), |_| {}), speed, 768);
        assert!((place(&out) - time - 0.016 * speed).abs() < 0.002, "{time}: {}", place(&out));
        assert!(greatest_step(&out) < 0.002);
    }
}

#[test]
fn a_sound_that_begins_between_pictures_keeps_its_start_but_not_across_a_seek() {
    let mut rig = Rig::new(wav(1, RATE, (0..48_000).map(|it| if it < 48 { 0.5 } else { 0.01 })), 1.0);
    for (time, peak) in [(0.03, 0.5), (5.0, 0.01)] {
        rig.show(&Frame::default(), 1.0, 1024);
        let mut begun = frame(0.02, |_| {});
        begun.time = Time::from_seconds(time);
        assert!((error(&rig.show(&begun, 1.0, 768), |_| 0.0) - peak).abs() < 0.05, "{time}");
    }
}

#[test]
fn a_hold_a_pause_and_a_stalled_window_fall_silent() {
    let (mut rig, playing) = (slope(), frame(5.0, |_| {}));
    let mut paused = playing.clone();
    paused.paused = true;
    for (frame, speed, samples) in [(&playing, 0.0, 768), (&playing, f32::NAN, 768), (&paused, 1.0, 768)] {
        assert!(place(&rig.show(&playing, 1.0, 768)) > 5.0);
        let out = rig.show(frame, speed, samples);
        assert!(place(&out) == 0.0 && greatest_step(&out) < 0.001);
    }
    assert_eq!(place(&rig.show(&playing, 1.0, 50_000)), 0.0);
}
