//! `cutscene render` of more than one moment. `ffmpeg` and `ffprobe` read what it writes.

mod desk;

use desk::Desk;
use std::process::Command;

/// Black until `WHEN` seconds, and then white with a click.
const FLASH: &str = r#"function main takes nothing returns nothing
    local sound click = CreateSound("click.wav", false, false, false, 10, 10, "")
    call InitBlizzard()
    call CinematicModeBJ(true, GetPlayersAll())
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0, "ReplaceableTextures\\CameraMasks\\White_mask.blp", 0, 0, 0, 0)
    call SetSoundDuration(click, 100)
    call TriggerSleepAction(WHEN)
    call VolumeGroupReset()
    call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0, "ReplaceableTextures\\CameraMasks\\White_mask.blp", 100, 100, 100, 0)
    call StartSound(click)
endfunction"#;

/// A tenth of a second of a square wave.
fn click() -> Vec<u8> {
    let samples: Vec<u8> = (0..4800)
        .flat_map(|index| if index / 24 % 2 == 0 { 20_000_i16 } else { -20_000 }.to_le_bytes())
        .collect();
    let format = [16, 0x1_0001, 48_000, 96_000, 0x10_0002].map(u32::to_le_bytes).concat();
    let length = |more: usize| ((samples.len() + more) as u32).to_le_bytes();
    [&b"RIFF"[..], &length(36), b"WAVEfmt ", &format, b"data", &length(0), &samples].concat()
}

impl Desk {
    fn flashing(seconds: &str) -> Desk {
        let desk = Desk::with(&[("flash.j", &FLASH.replace("WHEN", seconds))]);
        desk.add("data/click.wav", click());
        desk
    }

    #[track_caller]
    fn render(&self, arguments: &str) {
        let outcome = self.run(&format!("render {arguments}"));
        assert_eq!(outcome.status, 0, "{}", outcome.err);
    }

    fn tool(&self, line: &str) -> Vec<u8> {
        let (program, arguments) = line.split_once(' ').unwrap();
        let output = Command::new(program)
            .args(["-v", "error"])
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .output();
        let output = output.expect("ffmpeg is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// Whether the middle of each frame is light.
    fn lights(&self, film: &str) -> Vec<bool> {
        let grey = self.tool(&format!("ffmpeg -i {film} -vf crop=2:2:iw/2:ih/3,scale=1:1 -fps_mode passthrough -pix_fmt gray -f rawvideo -"));
        grey.into_iter().map(|level| level > 128).collect()
    }

    fn click_time(&self, film: &str) -> f64 {
        let samples = self.tool(&format!("ffmpeg -i {film} -ac 1 -ar 48000 -f s8 -"));
        samples.iter().position(|&sample| (sample as i8).unsigned_abs() > 10).expect("there is a click")
            as f64
            / 48e3
    }

    fn durations(&self, film: &str) -> Vec<f64> {
        let lines = self.tool(&format!("ffprobe -show_entries stream=duration -of csv=p=0 {film}"));
        String::from_utf8(lines).unwrap().lines().map(|line| line.parse().unwrap()).collect()
    }
}

fn dark_then_light(dark: usize, light: usize) -> Vec<bool> {
    [vec![false; dark], vec![true; light]].concat()
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn after_five_minutes_picture_and_sound_are_within_one_frame() {
    let desk = Desk::flashing("299");
    desk.render("flash.j --data data --until 300 --size 64x36 -o film.mp4");
    assert_eq!(desk.lights("film.mp4"), dark_then_light(299 * 24, 24));
    let [picture, sound] = desk.durations("film.mp4")[..] else { panic!("it has two streams") };
    for error in [desk.click_time("film.mp4") - 299.0, picture - 300.0, sound - 300.0] {
        assert!(error.abs() < 1.0 / 24.0, "{error}");
    }
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn a_range_has_its_own_part_of_the_sound() {
    let desk = Desk::flashing("3");
    desk.render("flash.j --data data --from 2 --until 4 --fps 10 --size 64x36 -o film.MP4");
    assert_eq!(desk.lights("film.MP4"), dark_then_light(10, 10));
    assert!((desk.click_time("film.MP4") - 1.0).abs() < 0.02);
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn without_ffmpeg_every_frame_is_encoded_and_the_silence_is_named() {
    let desk = Desk::flashing("1");
    let output = desk
        .command("render flash.j --until 2 --size 160x90 -o film.mp4".split(' '))
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stderr).contains("leaves the sound out")
    );
    assert_eq!(desk.lights("film.mp4"), dark_then_light(24, 24));
    assert!((desk.durations("film.mp4")[0] - 2.0).abs() < 0.01);
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn a_gif_keeps_its_length_though_its_delays_are_whole_hundredths() {
    let desk = Desk::flashing("1");
    desk.render("flash.j --until 3 --size 64x36 -o film.gif");
    assert_eq!((desk.lights("film.gif"), desk.durations("film.gif")), (dark_then_light(12, 24), vec![3.0]));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn ranges_join_exactly_and_a_frame_is_the_still_of_its_time() {
    let desk = Desk::with(&[]);
    for (range, folder) in [("5 --until 7", "whole"), ("5 --until 5.9", "parts"), ("5.9 --until 7", "parts")]
    {
        desk.render(&format!("--fps 4 --size 160x90 --from {range} -o {folder}/%03d.png"));
    }
    let names: Vec<_> = (20..28).map(|frame| format!("{frame:03}.png")).collect();
    assert_eq!((&desk.names("whole"), &desk.names("parts")), (&names, &names));
    assert!(
        names.iter().all(|name| desk.read(&format!("whole/{name}")) == desk.read(&format!("parts/{name}")))
    );
    desk.render("--size 160x90 --at 6.5 -o still.png");
    assert!(
        desk.read("still.png") == desk.read("whole/026.png")
            && desk.read("still.png") != desk.read("whole/027.png")
    );
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_film_stops_where_its_scene_ends() {
    let script = "function main takes nothing returns nothing\ncall TriggerSleepAction(1.3)\ncall EndGame(false)\nendfunction";
    let desk = Desk::with(&[("short.j", script)]);
    desk.render("short.j --fps 10 --size 64x36 -o frames/a.png");
    assert_eq!(desk.names("frames").len(), 13);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_sheet_has_a_picture_for_each_shot() {
    let cuts = "call SetCameraPosition(1000, 0)\ncall TriggerSleepAction(2)\ncall SetCameraPosition(2000, 0)\ncall TriggerSleepAction(2)\ncall SetCameraPosition(0, 0)";
    let desk = Desk::with(&[(
        "cuts.j",
        &format!("function main takes nothing returns nothing\n{cuts}\nendfunction"),
    )]);
    desk.render("cuts.j --until 6 --sheet --size 260x130 -o sheet.png");
    let reader = png::Decoder::new(std::io::Cursor::new(desk.read("sheet.png"))).read_info().unwrap();
    // Margins are one letter of 10 pixels, and a caption takes seven.
    assert_eq!(reader.info().size(), (3 * 270 + 10, 130 + 80));
}

#[test]
#[cfg(unix)]
#[ignore = "needs a graphics adapter"]
fn an_interrupted_or_failed_render_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::with(&[("out/film.gif", "old"), ("out/film.mp4", "old")]);
    let mut render =
        desk.command("render --until 3000 --size 64x36 -o out/film.gif".split(' ')).spawn().unwrap();
    while desk.names("out").len() == 2 {
        assert!(render.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", render.id())]).status().unwrap();
    assert_eq!(render.wait().unwrap().code(), Some(2));

    let broken = desk.0.path().join("ffmpeg");
    std::fs::write(
        &broken,
        "#!/bin/sh\n[ $1 = -encoders ] && echo ' libx264 ' && exit\necho 'disk full' >&2\nexit 1",
    )
    .unwrap();
    std::fs::set_permissions(&broken, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let output = desk
        .command("render --until 1 --size 64x36 -o out/film.mp4".split(' '))
        .env("PATH", desk.0.path())
        .output()
        .unwrap();
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("disk full"));

    assert_eq!(desk.names("out"), ["film.gif", "film.mp4"]);
    assert_eq!([desk.read("out/film.gif"), desk.read("out/film.mp4")], [b"old"; 2]);
}
