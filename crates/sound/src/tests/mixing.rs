use super::*;

/// So many blocks of 10 ms.
fn blocks(mixer: &mut Mixer, range: std::ops::Range<u32>, at: impl Fn(f64) -> Frame) -> Vec<Stereo> {
    range.flat_map(|block| mixed(mixer, &at(f64::from(block) / 100.0), 480)).collect()
}

fn between(bytes: Vec<u8>, frame: &Frame, next: &Frame) -> Vec<Stereo> {
    let mut out = vec![[9.0; 2]; 480];
    Mixer::new(store(bytes)).mix_between(frame, next, &mut out);
    out
}

#[test]
fn each_side_of_a_file_comes_out_on_its_sample_times_the_volume() {
    let mut mixer = Mixer::new(store(wav(2, RATE, [0.0, 0.0, 0.5, -0.25, 0.125, 0.0])));
    let out = mixed(&mut mixer, &frame(0.0, |sound| sound.volume = 0.5), 4);
    assert_eq!(out, [[0.0, 0.0], [0.25, -0.125], [0.0625, 0.0], [0.0, 0.0]]);
}

#[test]
fn music_adds_to_sounds_and_a_pause_is_silent() {
    let (mut mixer, mut both) = (Mixer::new(store(level())), frame(0.5, |_| {}));
    both.audio.music = frame(0.25, |music| music.volume = 0.25).audio.sounds.pop();
    assert_eq!(mixed(&mut mixer, &both, 1), [[0.625; 2]]);
    both.paused = true;
    assert_eq!(mixed(&mut mixer, &both, 1), [[0.0; 2]]);
}

#[test]
fn a_loud_mix_stays_within_full_scale() {
    let mut loud = frame(0.5, |_| {});
    loud.audio.sounds = vec![loud.audio.sounds[0].clone(); 32];
    assert!((0.99..1.0).contains(&mixed(&mut Mixer::new(store(level())), &loud, 1)[0][0]));
}

#[test]
fn blocks_join_into_the_true_wave_at_any_rate_and_pitch_five_minutes_in() {
    for (rate, pitch, seconds) in [(8000, 1.0, 301), (22_050, 1.25, 1), (44_100, 0.5, 1), (96_000, 1.5, 1)] {
        let (mut mixer, start) = (Mixer::new(store(tone(1000.0, rate, seconds))), f64::from(seconds) - 0.9);
        let out = blocks(&mut mixer, 0..40, |time| frame(start + time * pitch, |it| it.pitch = pitch as f32));
        let error = error(&out, |time| sine(1000.0, start + time * pitch));
        assert!(error < 2e-4, "{rate}: {error}");
    }
}

#[test]
fn a_tone_above_hearing_does_not_fold_down_into_it() {
    let out = mixed(&mut Mixer::new(store(tone(40_000.0, 96_000, 1))), &frame(0.5, |_| {}), 480);
    assert!(error(&out, |_| 0.0) < 1e-3);
}

#[test]
fn a_loop_goes_round_by_its_files_length_whatever_the_author_says() {
    let wrapped =
        |time: f64| frame(time % 0.73, |sound| (sound.looping, sound.looped) = (true, time - time % 0.73));
    let out = blocks(&mut Mixer::new(store(tone(440.0, 22_050, 1))), 50..250, wrapped);
    assert!(error(&out, |time| sine(440.0, 0.5 + time)) < 2e-4);
}

#[test]
fn ranges_that_are_mixed_apart_join_exactly_and_a_seek_brings_nothing_along() {
    let (assets, at) = (store(tone(440.0, 44_100, 1)), |time| frame(time, |_| {}));
    let mut mixer = Mixer::new(assets.clone());
    let whole = blocks(&mut mixer, 0..20, at);
    assert_eq!([0..7, 7..20].map(|range| blocks(&mut Mixer::new(assets.clone()), range, at)).concat(), whole);
    assert_eq!(mixed(&mut mixer, &Frame::default(), 480), [[0.0; 2]; 480]);
    assert_eq!(mixed(&mut mixer, &at(1.5), 480), [[0.0; 2]; 480]);
}

#[test]
fn between_two_frames_a_sound_starts_on_its_own_sample() {
    let out = between(wav(1, RATE, [0.5]), &Frame::default(), &frame(0.007, |_| {}));
    assert!(error(&out, |time| if (time - 0.003).abs() < 1e-6 { 0.5 } else { 0.0 }) < 1e-4);
}

#[test]
fn between_two_frames_a_fade_glides_and_nothing_stops_or_jumps_with_a_click() {
    let now = frame(0.5, |_| {});
    let faded = between(level(), &now, &frame(0.51, |sound| sound.volume = 0.5));
    assert!(error(&faded, |time| 0.5 - 25.0 * time) < 1e-5);
    for (frame, next, ends) in [(&now, &Frame::default(), [0.5, 0.0]), (&Frame::default(), &now, [0.0, 0.5])]
    {
        let out = between(level(), frame, next);
        assert!(greatest_step(&[&[[ends[0]; 2]], &out[..], &[[ends[1]; 2]]].concat()) < 0.006);
    }
}

#[test]
fn unusable_numbers_give_samples_all_the_same() {
    let mut mixer = Mixer::new(store(level()));
    for number in [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, -1.0, 0.0, 100.0] {
        let changes: [&dyn Fn(&mut Sound); 4] = [
            &|sound| sound.volume = number,
            &|sound| sound.pitch = number,
            &|sound| (sound.seconds, sound.looping) = (number.into(), true),
            &|sound| {
                let origin = sound.origin.insert(Default::default());
                (origin.position.x, origin.extent.y, origin.direction.z) = (number, number, number);
                (origin.falloff, origin.cone, origin.cutoff) = ([number; 2], [number; 2], number);
            },
        ];
        for change in changes {
            let out = mixed(&mut mixer, &frame(0.5, change), 48);
            assert!(out.as_flattened().iter().all(|sample| sample.abs() <= 1.0), "{number}");
        }
    }
}
