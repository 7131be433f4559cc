use super::*;
use crate::decode::decode;
use std::process::Command;

/// How far a file is from a tone of 440 Hz, over its middle.
fn error_from_tone(bytes: Vec<u8>) -> f64 {
    let mut mixer = Mixer::new(store(bytes));
    let out = mixed(&mut mixer, &frame(0.25, |_| {}), 24_000);
    assert_eq!(mixer.missing(), [""; 0]);
    error(&out, |time| sine(440.0, 0.25 + time))
}

fn encoded(name: &str, arguments: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.wav"), tone(440.0, 44_100, 1)).unwrap();
    let line = format!("-v error -i in.wav {arguments} {name}");
    assert!(
        Command::new("ffmpeg").args(line.split_whitespace()).current_dir(&folder).status().unwrap().success()
    );
    std::fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn a_wav_with_wrong_lengths_plays() {
    for (place, length) in [(4, 0), (4, u32::MAX), (40, 0), (40, 0x7FFF_FFFF)] {
        let mut bytes = tone(440.0, 22_050, 1);
        bytes[place..][..4].copy_from_slice(&length.to_le_bytes());
        bytes.pop();
        assert!(error_from_tone(bytes) < 2e-4, "{place} {length}");
    }
}

#[test]
fn speech_in_the_centre_of_six_channels_is_heard_on_both_sides() {
    let mut mixer = Mixer::new(store(wav(6, RATE, [0.0, 0.0, 0.5, 0.0, 0.0, 0.0])));
    let [left, right] = mixed(&mut mixer, &frame(0.0, |_| {}), 1)[0];
    assert!(left == right && (left - 0.125f32.sqrt()).abs() < 1e-4);
}

#[test]
fn absent_and_damaged_files_are_named_once_and_the_rest_plays() {
    let files = vec![("a", level()), ("empty", wav(1, RATE, [])), ("text", b"hello".into())];
    let (mut mixer, mut all) = (Mixer::new(Store(Arc::new(Folder(files)))), frame(0.5, |_| {}));
    for file in ["text", "gone", "empty", "gone"] {
        all.audio.sounds.extend(frame(0.5, |sound| sound.file = file.into()).audio.sounds);
    }
    assert_eq!(mixed(&mut mixer, &all, 1), [[0.5; 2]]);
    let not_sound = "text: it is not WAV (PCM or ADPCM), MP3, Ogg Vorbis or FLAC";
    assert_eq!(mixer.missing(), ["empty: it has no samples", "gone: it was not found", not_sound]);
}

#[test]
fn a_long_file_is_shown_as_it_grows() {
    let mut shown = Vec::new();
    let (clip, _) = decode(&tone(440.0, 8000, 20), &mut |start| shown.push(start.seconds()));
    assert!(shown.len() == 3 && shown[0] < 1.0 && clip.seconds() == 20.0, "{shown:?}");
}

#[test]
#[ignore = "needs ffmpeg"]
fn every_format_gives_the_tone_back_in_phase() {
    for (name, arguments, tolerance) in [
        ("a.wav", "-c:a pcm_u8", 0.02),
        ("a.wav", "-c:a pcm_s24le", 2e-4),
        ("a.wav", "-c:a pcm_f32le", 2e-4),
        ("a.wav", "-c:a pcm_mulaw", 0.02),
        ("a.wav", "-c:a adpcm_ms", 0.02),
        ("a.wav", "-c:a adpcm_ima_wav", 0.02),
        ("a.flac", "", 2e-4),
        ("a.ogg", "-c:a libvorbis", 0.03),
        ("a.mp3", "-b:a 128k", 0.03),
        ("a.mp3", "-ar 22050 -q:a 2", 0.03),
    ] {
        let error = error_from_tone(encoded(name, arguments));
        assert!(error < tolerance, "{name} {arguments}: {error}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp3_plays_inside_a_wav() {
    assert!(error_from_tone(riff(0x55, 1, 44_100, &encoded("a.mp3", "-b:a 128k"))) < 0.03);
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_damaged_file_gives_some_sound_or_a_cause() {
    for (name, arguments) in [("a.wav", "-c:a adpcm_ms"), ("a.flac", ""), ("a.ogg", ""), ("a.mp3", "")] {
        let whole = encoded(name, &format!("-t 0.2 {arguments}"));
        for place in (0..100).chain((100..whole.len()).step_by(211)) {
            let mut flipped = whole.clone();
            flipped[place] ^= 0xFF;
            for bytes in [&flipped, &whole[..place]] {
                let (clip, problem) = decode(bytes, &mut |_| {});
                assert!(clip.len() > 0 || problem.is_some(), "{name} {place}");
            }
        }
    }
}
