//! From a script and its files to samples.

mod common;

use common::outside::corpus;
use cutscene::{Event, Options, Plan, Scene, Session, Time};
use sound::{Mixer, RATE};
use std::sync::Arc;
use tempfile::TempDir;
use warcraft_files::{Files, Package};

/// A WAV file of one channel and 16 bits: so many milliseconds at half of full scale.
fn level(millis: u32) -> Vec<u8> {
    let length = millis * RATE / 1000 * 2;
    let format = [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].map(u32::to_le_bytes);
    let head =
        [b"RIFF", &(length + 36).to_le_bytes()[..], b"WAVEfmt ", format.as_flattened(), b"data"].concat();
    [head, length.to_le_bytes().into(), [0, 0x40].repeat(length as usize / 2)].concat()
}

/// Three seconds of a bare script: its events, and the left side of its mix.
fn play(body: &str, data: &[(&str, &[u8])]) -> (Vec<Event>, Vec<f32>) {
    let folder = TempDir::new().unwrap();
    let script = format!(
        "function Body takes nothing returns nothing\n{}\nendfunction
        function main takes nothing returns nothing\ncall ExecuteFunc(\"Body\")\nendfunction\n",
        body.replace(';', "\n")
    );
    for (name, bytes) in [("test.j", script.as_bytes())].iter().chain(data) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let mut options = Options::default();
    options.data = vec![folder.path().into()];
    let scene = cutscene::open(folder.path().join("test.j"), &options).unwrap();
    let (events, mix) = record(scene, 300);
    (events, mix.iter().map(|[left, _]| *left).collect())
}

/// In blocks of 10 ms.
fn record(scene: Box<dyn Scene>, blocks: usize) -> (Vec<Event>, Vec<[f32; 2]>) {
    let mut session = Session::new(scene, Plan::default()).unwrap();
    let (mut mixer, mut events) = (Mixer::new(session.stage().assets.clone()), Vec::new());
    let mut mix = vec![[0.0; 2]; blocks * 480];
    let mut at = |block: u64| {
        events.extend(session.run_until(Time::from_millis(block * 10)).into_iter().map(|timed| timed.event));
        session.frame().clone()
    };
    let mut frame = at(0);
    for (out, block) in mix.chunks_mut(480).zip(1..) {
        let next = at(block);
        mixer.mix_between(&frame, &next, out);
        frame = next;
    }
    (events, mix)
}

/// The milliseconds at which the first sound starts and the last one ends.
fn span(mix: &[f32]) -> Option<[f32; 2]> {
    let is_loud = |sample: &f32| *sample > 1e-3;
    Some([mix.iter().position(is_loud)?, mix.iter().rposition(is_loud)? + 1].map(|it| it as f32 / 48.0))
}

const LINE: &str = r#"local sound s = CreateSound("Sound\\Line.wav", false, false, false, 10, 10, "")"#;

#[test]
fn a_sound_starts_on_its_sample_from_a_namesake_in_any_letter_case() {
    let body = format!("{LINE};call TriggerSleepAction(1.003);call StartSound(s)");
    assert_eq!(span(&play(&body, &[("sound/LINE.flac", &level(500))]).1), Some([1003.0, 1503.0]));
}

#[test]
fn a_file_is_heard_to_its_end_and_changes_no_timing() {
    let body = format!(
        r#"{LINE};call SetSoundDuration(s, 1000);call StartSound(s);call TriggerWaitForSound(s, 0)
        call DisplayTextToPlayer(Player(0), 0, 0, "over")"#
    );
    let (events, silence) = play(&body, &[]);
    assert_eq!((events.last().unwrap().time, span(&silence)), (Time::from_millis(1000), None));
    for (bytes, heard) in
        [(level(2005), Some([0.0, 2005.0])), (level(305), Some([0.0, 305.0])), (vec![1], None)]
    {
        let run = play(&body, &[("Sound/Line.wav", &bytes)]);
        assert_eq!((&run.0, span(&run.1)), (&events, heard));
    }
    let stopped = format!("{body};call TriggerSleepAction(0.5);call StopSound(s, false, false)");
    assert_eq!(span(&play(&stopped, &[("Sound/Line.wav", &level(2005))]).1), Some([0.0, 1500.0]));
}

#[test]
fn a_volume_group_and_a_fade_scale_the_samples() {
    let body = format!(
        "{LINE};call SetSoundChannel(s, 5);call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, 0.5)
        call StartSound(s);call TriggerSleepAction(1);call StopSound(s, false, true)"
    );
    let (_, mix) = play(&body, &[("Sound/Line.wav", &level(3000))]);
    for (millis, expected) in [(500, 0.25), (1635, 0.125), (2300, 0.0)] {
        assert!((mix[millis * 48] - expected).abs() < 1e-4, "{millis}");
    }
}

#[test]
fn the_maps_music_is_a_list_in_its_skin() {
    let skin = b"[Default]\nMusic_V0=gone.mp3\nMusic_V1=gone.mp3\n[Human]\nMusic_V0=a.mp3;b.mp3\nMusic_V1=a.mp3;b.mp3";
    let quiet = [&level(1000)[..44], &[0, 0x20].repeat(48_000)].concat();
    let files = [("UI/war3skins.txt", &skin[..]), ("a.wav", &level(1000)), ("b.wav", &quiet)];
    let body =
        r#"call SetPlayerRacePreference(Player(0), RACE_PREF_HUMAN);call SetMapMusic("Music", true, 0)"#;
    let (_, mix) = play(body, &files);
    assert_eq!([500, 1500, 2500].map(|millis| mix[millis * 48]), [0.5, 0.25, 0.5]);
}

/// Has the same sound under every name.
struct One(Arc<[u8]>);

impl cutscene::Assets for One {
    fn sound(&self, _: &str) -> Option<Arc<[u8]>> {
        Some(self.0.clone())
    }
}

/// The decoder and the reader of headers are independent, and must agree on each length.
#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_imported_sound_decodes_and_is_as_long_as_its_headers_say() {
    let paths = walkdir::WalkDir::new(corpus("warcraft")).sort_by_file_name().into_iter().flatten();
    let packages = paths.filter(|it| it.file_type().is_file()).filter_map(|it| Package::open(it.path()).ok());
    let (mut count, mut faults) = (0, Vec::new());
    for package in packages {
        let is_sound = |name: &String| [".wav", ".mp3", ".ogg", ".flac"].iter().any(|it| name.ends_with(it));
        for name in package.members().iter().map(|name| name.to_lowercase()).filter(is_sound) {
            let files = Files::from(&package);
            let bytes = files.sound(&name).unwrap().unwrap();
            // An MP4 under another name is refused.
            let is_foreign = bytes.get(4..8) == Some(b"ftyp");
            let mut mixer = Mixer::new(cutscene::Store(Arc::new(One(bytes.into()))));
            let mut peak = |seconds: f64, length: f64| {
                let (mut frame, mut out) =
                    (cutscene::Frame::default(), vec![[0.0; 2]; (length * 48e3) as usize]);
                let sound = frame.audio.music.insert(Default::default());
                (sound.file, sound.seconds, sound.volume, sound.pitch) = (name.clone(), seconds, 1.0, 1.0);
                mixer.mix(&frame, &mut out);
                out.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
            };
            let length = files.sound_length(&name).unwrap_or_default().as_secs_f64();
            let peaks = [peak(length / 2.0, (length / 2.0).min(5.0)), peak(length + 0.06, 1.0)];
            if [peaks[0] == 0.0, !mixer.missing().is_empty()] != [is_foreign; 2] || peaks[1] > 0.0 {
                faults.push(format!("{} {name} {length} {peaks:?} {:?}", package.name(), mixer.missing()));
            }
            count += 1;
        }
    }
    assert!(count >= 10 && faults.is_empty(), "of {count}: {faults:#?}");
    println!("{count} sounds");
}
