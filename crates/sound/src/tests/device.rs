//! The speaker, with shell commands for players.

use super::*;
use crate::Speaker;
use crate::device::Device;
use std::process::Command;
use std::time::Duration;

fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

fn speaker(players: Vec<Command>) -> Speaker {
    Speaker::on(store(wav(2, RATE, [0.5, -0.25].repeat(4800))), |live| Device::through(players, live))
}

#[track_caller]
fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let look = |_| {
        std::thread::sleep(Duration::from_millis(10));
        found()
    };
    (0..6000).find_map(look).expect("it never happened")
}

#[test]
fn the_first_player_that_works_is_fed_until_the_speaker_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let mut recorder = shell("echo $$ > id; exec cat > heard");
    recorder.current_dir(&folder);
    let mut speaker = speaker(vec![Command::new(folder.path().join("absent")), shell("exit 1"), recorder]);
    let read = |name| std::fs::read(folder.path().join(name)).unwrap_or_default();
    let ends_with = |sample: [i16; 2]| read("heard").ends_with(sample.map(i16::to_le_bytes).as_flattened());
    eventually(|| {
        speaker.play(&frame(0.5, |sound| sound.looping = true), 1.0);
        ends_with([16_384, -8192]).then_some(())
    });
    speaker.hush();
    eventually(|| ends_with([0, 0]).then_some(()));
    assert_eq!(speaker.problem(), None);

    let process = format!("/proc/{}", String::from_utf8_lossy(&read("id")).trim());
    drop(speaker);
    eventually(|| (!std::fs::exists(&process).unwrap()).then_some(()));
}

#[test]
fn with_no_device_it_says_why() {
    let refused = speaker(vec![shell("echo Connection refused >&2")]);
    assert_eq!(eventually(|| refused.problem()), "sh: Connection refused");
    let bare = speaker(Vec::new());
    assert!(eventually(|| bare.problem()).contains("install pulseaudio-utils"));
}
