use crate::{MASK, Run, assert_near, function, map, said};
use scene::{Command, EventKind, Scene, Status, Time, Ui};

fn line(sound: &str, timing: &str) -> String {
    format!(
        r#"local sound voice = CreateSound("line.mp3", false, false, false, 10, 10, "");call SetSoundDuration(voice, 3000)
        call TransmissionFromUnitWithNameBJ(GetPlayersAll(), null, "|cffff0000Guard|r", {sound}, "Halt!", bj_TIMETYPE_{timing}, 1, true)
        call Say("next")"#
    )
}

#[test]
fn a_transmission_lasts_and_waits_by_its_time_type() {
    for (sound, timing, spoken, waited) in [
        ("voice", "ADD", 4, 4),
        ("voice", "SET", 1, 1),
        ("voice", "SUB", 2, 2),
        ("null", "ADD", 6, 5),
        ("null", "SET", 1, 1),
        ("null", "SUB", 4, 5),
    ] {
        let mut run = Run::new("", &line(sound, timing));
        assert!(run.at(spoken as f64 + 1.49).dialogue.is_some_and(|line| !line.talking));
        assert_eq!(run.at(spoken as f64 + 1.5).dialogue, None);
        let duration = std::time::Duration::from_secs(spoken);
        assert_eq!(
            run.events[0].kind,
            EventKind::Dialogue { speaker: "Guard".into(), text: "Halt!".into(), duration }
        );
        assert_eq!(run.said(), format!("next@{waited}000"), "{sound} {timing}");
    }
}

#[test]
fn escape_ends_the_line_but_not_the_wait() {
    let mut run = Run::new("", &line("voice", "ADD"));
    run.send(1.0, 0, Command::Cancel);
    assert_eq!(run.at(1.0).dialogue, None);
    assert_eq!(run.said(), "next@4000");
}

#[test]
fn the_letterbox_slides_in_once_the_game_has_started() {
    let mut run = Run::new("", "call TriggerSleepAction(1);call CinematicModeBJ(true, GetPlayersAll())");
    let frame = run.at(1.25);
    assert_eq!((frame.ui, frame.control), (Ui::Cinematic, false));
    assert_near([frame.bars.bottom, run.at(1.5).bars.bottom], [0.07 / 0.6, 0.14 / 0.6], 1e-5);
    assert_near(
        [Run::new("", "call CinematicModeBJ(true, GetPlayersAll())").at(0.0).bars.top],
        [0.0275 / 0.6],
        1e-5,
    );
}

#[test]
fn a_fade_out_holds_and_a_fade_in_goes_away() {
    let opacity = |kind: &str, time| {
        let mut run =
            Run::new("", &format!("call CinematicFadeBJ(bj_CINEFADETYPE_{kind}, 4, {MASK}, 0, 0, 0, 0)"));
        run.at(time).filter.map(|filter| filter.color[3])
    };
    assert_eq!([1.0, 60.0].map(|time| opacity("FADEOUT", time)), [Some(0.25), Some(1.0)]);
    assert_eq!([1.0, 4.0].map(|time| opacity("FADEIN", time)), [Some(0.75), None]);
    assert_eq!(
        [1.0, 2.0, 3.5, 4.0].map(|time| opacity("FADEOUTIN", time)),
        [Some(0.5), Some(1.0), Some(0.25), None]
    );
}

#[test]
fn the_black_mask_is_black_under_any_tint() {
    let body = r#"call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0, "ReplaceableTextures\\CameraMasks\\Black_mask.blp", 100, 50, 0, 0)"#;
    assert_eq!(Run::new("", body).at(0.0).filter.unwrap().color, [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn an_untimed_message_lasts_three_seconds_and_a_tenth_for_each_byte() {
    let mut run = Run::new("", r#"call Say("ten bytes!")"#);
    assert_eq!([3.99, 4.0].map(|time| run.at(time).messages.len()), [1, 0]);
}

#[test]
fn a_message_position_out_of_range_is_the_default_or_in_retail_clamped() {
    let offset = |x: &str, retail| {
        let body = format!(r#"call DisplayTextToPlayer(Player(0), {x}, 0, "a")"#);
        Run::with(map("", &body), |options| options.retail = retail).at(0.0).message_offset.x
    };
    assert!(offset("1", false) > 0.0);
    assert_eq!([offset("7", false), offset("7", true)], [0.0, offset("1", false)]);
}

#[test]
fn text_comes_from_the_string_table() {
    let mut map = map("", r#"call Say("TRIGSTR_010");call Say("TRIGSTR_11")"#);
    map.strings =
        warcraft_files::Strings::parse("test.wts", b"STRING 10\r\n{\r\n|cff00ff00Go|r\r\n}\r\n").unwrap();
    assert_eq!(Run::with(map, |_| {}).said(), "Go@0 TRIGSTR_11@0");
}

#[test]
fn victory_pauses_on_a_dialog_whose_button_ends_the_game() {
    let mut run = Run::new(
        "",
        r#"call TriggerSleepAction(2);call SetNextLevelBJ("Next.w3x");call CustomVictoryBJ(Player(0), true, true)"#,
    );
    let frame = run.at(30.0);
    assert_eq!((frame.time.seconds(), frame.paused, frame.windows[0].buttons.len()), (2.0, true, 2));
    run.send(30.0, 0, Command::Button { window: frame.windows[0].id, index: 0 });
    assert_eq!(
        run.events.last().unwrap().kind,
        EventKind::End { reason: "victory, and on to Next.w3x".into() }
    );
    assert_eq!(run.scene.advance(Time::NEVER, &mut run.events).status, Status::Ended);
}

#[test]
fn a_button_works_once_and_only_while_its_dialog_is_open() {
    let body = r#"local dialog d = DialogCreate();call DialogAddButton(d, "a", 0)
        call TriggerRegisterDialogButtonEvent(On(function B), DialogAddButton(d, "b", 0));call DialogDisplay(Player(0), d, true)"#;
    let mut run = Run::new(&function("B", r#"call Say("b")"#), body);
    let window = run.at(0.0).windows[0].id;
    for (time, index) in [(1.0, 7), (2.0, 1), (3.0, 1)] {
        run.send(time, 0, Command::Button { window, index });
    }
    assert_eq!(run.said(), "b@2000");
}

#[test]
fn a_day_lasts_480_seconds() {
    let body = "call SetTimeOfDay(23);call TriggerSleepAction(40);call SuspendTimeOfDay(true);call TriggerSleepAction(40)
        call Say(R2S(GetTimeOfDay()))";
    assert_eq!(said("", body), "1.000@80000");
}

#[test]
fn a_recorded_line_carries_its_own_speaker_and_text() {
    let body = r#"local sound voice = CreateSound("line.flac", false, false, false, 10, 10, "")
        call SetDialogueSpeakerNameKey(voice, "Guard");call SetDialogueTextKey(voice, "Halt!")
        call PlayDialogueFromSpeakerEx(GetPlayersAll(), null, 0, voice, bj_TIMETYPE_SET, 2, false)"#;
    let line = Run::new("", body).at(1.0).dialogue.unwrap();
    assert_eq!(format!("{}: {}", line.speaker, line.text), "Guard: Halt!");
}
