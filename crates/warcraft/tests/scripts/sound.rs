use crate::{Run, assert_near, said};

const VOICE: &str = r#"local sound s = CreateSound("line.mp3", false, true, false, 10, 10, "")
    call SetSoundDuration(s, 4000)"#;

#[test]
fn pitch_and_position_decide_when_a_sound_ends() {
    let wait = r#"call TriggerWaitForSound(s, 0);call Say("over")"#;
    for (steps, expected) in [
        ("call SetSoundPitch(s, 0.5);call StartSound(s)", "over@8000"),
        ("call StartSound(s);call SetSoundPlayPosition(s, 3000)", "over@1000"),
        ("call SetSoundPlayPosition(s, 3000);call StartSound(s)", "over@4000"),
        ("call StartSound(s);call TriggerSleepAction(2);call SetSoundPitch(s, 2)", "over@3000"),
        ("call SetSoundPitch(s, 4294967296.0);call StartSound(s)", "over@4000"),
    ] {
        assert_eq!(said("", &format!("{VOICE};{steps};{wait}")), expected, "{steps}");
    }
}

#[test]
fn a_frame_has_what_a_mixer_needs() {
    let body = "call SetSoundVolume(s, 100);call SetSoundChannel(s, 5);call SetSoundPitch(s, 2)
        call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, 0.5)
        call AttachSoundToUnit(s, CreateUnit(Player(0), 'hfoo', 300, 200, 0));call StartSound(s)";
    let mut run = Run::new("", &format!("{VOICE};{body}"));
    let sound = run.at(1.5).audio.sounds.remove(0);
    assert_near([sound.seconds as f32, sound.volume, sound.pitch], [3.0, 50.0 / 127.0, 2.0], 1e-5);
    assert_near(sound.origin.unwrap().position, [300.0, 200.0, 0.0], 0.0);
    assert_eq!(run.at(2.0).audio.sounds, []);
}

#[test]
fn a_sound_fades_out_after_it_has_stopped_and_a_killed_one_stays_silent() {
    let body = "call StartSound(s);call TriggerSleepAction(1);call StopSound(s, true, true)
        call TriggerSleepAction(2);call StartSound(s)";
    let mut run = Run::new("", &format!("{VOICE};{body}"));
    assert_near([run.at(1.635).audio.sounds[0].volume], [0.5], 1e-5);
    assert_eq!(run.at(3.5).audio.sounds, []);
}

#[test]
fn a_regions_loop_goes_round_until_it_is_unregistered() {
    let body = r#"local sound s = CreateSound("river.wav", true, true, true, 10, 10, "");call SetSoundDuration(s, 2000)
        call RegisterStackedSound(s, true, 512, 256);call TriggerSleepAction(9);call UnregisterStackedSound(s, true, 512, 256)"#;
    let mut run = Run::new("", body);
    let sound = run.at(6.5).audio.sounds.remove(0);
    assert_eq!((sound.seconds, sound.origin.unwrap().extent.to_array()), (0.5, [512.0, 256.0]));
    assert_eq!((run.at(9.0).audio.sounds, run.events), (vec![], vec![]));
}

#[test]
fn music_resumes_where_it_stopped_and_a_theme_interrupts_it() {
    let body = r#"call SetMapMusic("a.mp3", false, 0);call TriggerSleepAction(2);call StopMusic(false)
        call TriggerSleepAction(2);call ResumeMusic();call TriggerSleepAction(2)
        call PlayThematicMusicEx("theme.mp3", 7000);call TriggerSleepAction(2);call EndThematicMusic()"#;
    let mut run = Run::new("", body);
    let heard = [1.0, 3.0, 5.0, 7.0, 9.0].map(|time| {
        run.at(time).audio.music.map_or("silence".into(), |music| format!("{} {}", music.file, music.seconds))
    });
    assert_eq!(heard, ["a.mp3 1", "silence", "a.mp3 3", "theme.mp3 8", "a.mp3 7"]);
}

#[test]
fn a_frame_carries_only_so_many_sounds() {
    let body = r#"local integer i = 0;loop;exitwhen i == 500;set i = i + 1
        call StartSound(CreateSound("hum.wav", true, false, false, 10, 10, ""));endloop"#;
    assert_eq!(Run::new("", body).at(1.0).audio.sounds.len(), 32);
}
