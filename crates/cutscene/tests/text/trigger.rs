//! Timelines written as JASS triggers, and played again from those.

use crate::common::outside::{SAN_ANDREAS, corpus, read_map};
use crate::common::{at, saved};
use crate::{harbour, harbour_saying, line};
use cutscene::check::{Brief, check};
use cutscene::{Format, Options, export};
use scene::{Clip, Command, Curve, EventKind, Performer, Player, Scene, Severity, Time, Timeline, Ui, Vec3};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;
use warcraft::{Level, MapScene};

const VIEWER: Player = Player(0);

struct Written {
    _folder: tempfile::TempDir,
    path: PathBuf,
    text: String,
}

impl Written {
    fn new(timeline: &Timeline, file: &str) -> Written {
        let text =
            String::from_utf8(export(timeline, Format::Jass, file).unwrap().files.remove(0).1).unwrap();
        Written::of(text)
    }

    fn of(text: String) -> Written {
        let (_folder, path) = saved("trigger.j", &text);
        Written { _folder, path, text }
    }

    fn open(&self) -> Box<dyn Scene> {
        cutscene::open(&self.path, &Options::default()).unwrap()
    }

    fn codes(&self, least: Severity) -> BTreeSet<&'static str> {
        codes(&self.path, least)
    }

    fn events(&self, until: Time) -> Vec<(Time, EventKind)> {
        let mut events = Vec::new();
        self.open().advance(until, &mut events);
        events.into_iter().map(|event| (event.time, event.kind)).collect()
    }

    /// The millisecond, the speaker and the text.
    fn lines(&self, until: Time) -> Vec<(u64, String, String)> {
        let lines = self.events(until).into_iter().filter_map(|(time, kind)| match kind {
            EventKind::Dialogue { speaker, text, .. } => Some(((time.micros() + 500) / 1000, speaker, text)),
            _ => None,
        });
        lines.collect()
    }
}

fn codes(path: &std::path::Path, least: Severity) -> BTreeSet<&'static str> {
    let faults = check(path, &Options::default(), &Brief::default()).unwrap().faults;
    faults.iter().filter(|it| it.finding.severity >= least).map(|it| it.finding.code).collect()
}

/// The two cameras agree but for the scale and one shift, which this gives. They are compared on the source's own frames.
fn assert_camera(source: &Timeline, played: &mut dyn Scene, scale: f32) -> Vec3 {
    let (span, mut shift) = (source.cinematic(), None);
    let step = source.camera.tick.max(Duration::from_millis(20));
    let times = std::iter::successors(Some(span.start.next_tick(step)), |&time| Some(time + step));
    let is_at_cut =
        |time: &Time| source.camera.cuts.iter().any(|cut| cut.micros().abs_diff(time.micros()) < 1000);
    for time in times.take_while(|&time| time + step < span.end).filter(|time| !is_at_cut(time)) {
        played.advance(Time::ZERO + (time - span.start), &mut Vec::new());
        let (wanted, got) = (source.camera.at(time), played.frame(VIEWER).camera);
        let shift = *shift.get_or_insert(got.eye - wanted.eye * scale);
        let drift = got.eye.distance(wanted.eye * scale + shift);
        assert!(drift < 2.0 * (got.distance() * 0.002).max(1.0) + 0.5, "{drift} units at {time}");
        let turn = got.rotation().angle_between(wanted.rotation()).to_degrees();
        assert!(turn < 0.5 && (got.vertical_fov - wanted.vertical_fov).abs() < 0.2, "{turn}° at {time}");
    }
    shift.unwrap()
}

fn assert_lines(source: &Timeline, written: &Written) {
    let span = source.cinematic();
    let lines = source.subtitles().filter(|(seen, _)| span.contains(&seen.start)).map(|(seen, line)| {
        (
            ((seen.start - span.start).as_micros() as u64 + 500) / 1000,
            line.speaker.to_string(),
            line.text.to_string(),
        )
    });
    assert_eq!(written.lines(source.end), Vec::from_iter(lines));
}

/// With a footman who walks 6 m east in the second and third seconds, and a prop that is no unit.
fn crewed() -> Timeline {
    let (mut timeline, mut clip) = (harbour(), Clip::default());
    clip.motion = Curve::linear([(at(1.0), Vec3::ZERO), (at(3.0), Vec3::X * 6.0)]);
    for kind in ["hfoo", "oars"] {
        let mut performer = Performer::default();
        (performer.kind, performer.name, performer.clip) = (kind.into(), "pilot".into(), clip.clone().into());
        timeline.performers.push(performer);
    }
    timeline
}

#[test]
fn it_plays_as_its_source_does() {
    let (source, written) = (crewed(), Written::new(&crewed(), "The harbour.j"));
    assert!(assert_camera(&source, &mut *written.open(), 64.0).length() < 1.0);
    assert_lines(&source, &written);
    assert!(
        written.text.contains("function InitTrig_The_harbour takes") && !written.text.contains("globals")
    );
    assert!(written.text.contains("SetCinematicScene('hfoo'"));
    assert_eq!(cutscene::list(&written.path, &Options::default()).unwrap().scenes[0].name, "The_harbour");

    let mut scene = written.open();
    scene.advance(at(5.5), &mut Vec::new());
    let frame = scene.frame(VIEWER);
    assert!((frame.filter.unwrap().color[3] - 0.5).abs() < 0.01);
    assert!(
        matches!(&frame.actors[..], [it] if it.kind == "hfoo" && it.position.distance(Vec3::X * 384.0) < 24.0)
    );
    let sounds = written.events(source.end).into_iter().filter_map(|(time, kind)| match kind {
        EventKind::Sound { file, .. } => Some(format!("{time} {file}")),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(sounds),
        [r"0:00.000 sea\Swell 1.wav", "0:02.000 gull.wav", "0:07.000 bell.wav"]
    );
}

#[test]
fn esc_hands_everything_back_whenever_it_is_pressed() {
    let written = Written::new(&crewed(), "harbour.j");
    assert_eq!(written.codes(Severity::Note), BTreeSet::new());
    for pressed in [0.0, 2.5, 4.0, 5.5, 9.99] {
        let (mut scene, mut later) = (written.open(), Vec::new());
        scene.advance(at(pressed), &mut Vec::new());
        scene.command(VIEWER, Command::Cancel, &mut Vec::new());
        scene.advance(at(pressed + 0.101), &mut Vec::new());
        let frame = scene.frame(VIEWER);
        assert!(frame.control && frame.ui == Ui::Game && frame.filter.is_none() && frame.dialogue.is_none());
        assert!(frame.actors.is_empty() && frame.audio.sounds.is_empty() && frame.camera.fov == 70.0);
        scene.advance(at(30.0), &mut later);
        assert_eq!(later, []);
    }
}

#[test]
fn text_stays_text() {
    let long = "é\\\"|".repeat(300);
    for text in ["\")\ncall EndGame(true) //", r"a\ |cffff0000 |r |n || \n", "TRIGSTR_001", "@NAME@ @", &long]
    {
        let written = Written::new(&harbour_saying(text), "1 \"é\"_.j");
        assert_eq!(written.lines(at(10.0)), [(0, text.into(), text.into())]);
        assert_eq!(written.codes(Severity::Error), BTreeSet::new());
        assert!(!written.text.contains(", \"TRIGSTR"));
        let bare = written.text.replace(r"\\", "xx").replace("\\\"", "xx");
        let code = bare.lines().filter(|line| !line.trim().starts_with("//"));
        assert!(
            code.flat_map(|line| line.split('"').skip(1).step_by(2)).all(|literal| literal.len() <= 1023)
        );
    }
    let losses = export(&harbour_saying(&long.repeat(3)), Format::Jass, "a.j").unwrap().losses;
    assert!(losses.iter().any(|loss| loss.code == "long-text"));
}

#[test]
fn odd_scenes_pass_the_check_too() {
    let mut silent = Timeline::default();
    silent.end = at(400.0);
    let mut wordy = harbour();
    (wordy.end, wordy.lines) = (at(300.0), (0..300).map(|it| line(it.into(), 0.9, "", "Row.")).collect());
    let mut broken = harbour();
    broken.camera.eye = Curve::linear([(at(0.0), Vec3::NAN), (at(2.0), Vec3::MAX), (at(3.0), Vec3::Z)]);
    for timeline in [Timeline::default(), silent, wordy, broken] {
        assert_eq!(
            Written::new(&timeline, "é.j").codes(Severity::Warning),
            BTreeSet::new(),
            "{}",
            timeline.end
        );
    }
    let mut endless = harbour();
    endless.end = Time::NEVER;
    assert!(export(&endless, Format::Jass, "a.j").unwrap().losses.iter().any(|loss| loss.code == "length"));
}

#[test]
fn a_lone_trigger_with_an_event_waits_for_it() {
    let written = Written::of(
        r#"function Speak takes nothing returns nothing
            call SetCinematicScene(0, null, "", "Now.", 1.0, 1.0)
        endfunction
        function InitTrig_Late takes nothing returns nothing
            set gg_trg_Late = CreateTrigger()
            call TriggerRegisterTimerEventSingle( gg_trg_Late, 2.00 )
            call TriggerAddAction(gg_trg_Late, function Speak)
        endfunction"#
            .into(),
    );
    assert_eq!(written.lines(at(5.0)), [(2000, String::new(), "Now.".into())]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_san_andreas_scenes_keep_their_camera_and_lines() {
    for name in SAN_ANDREAS {
        let (path, mut options) = (corpus(&format!("gta/sa/cuts/{name}.cut")), Options::default());
        options.data.push(corpus("gta/sa"));
        let source = cutscene::timeline(&path, &options).unwrap();
        let written = Written::new(&source, name);
        assert_camera(&source, &mut *written.open(), 64.0);
        assert_lines(&source, &written);
        let own = check(&path, &options, &Brief::default()).unwrap().faults;
        let own = BTreeSet::from_iter(own.iter().map(|fault| fault.finding.code));
        assert_eq!(&written.codes(Severity::Note) - &own, BTreeSet::new(), "{name}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_film_keeps_its_camera_and_lines_on_its_own_terrain() {
    let path = corpus("warcraft/films/sand-arena-1.w3x");
    let source = cutscene::timeline(&path, &Options::default()).unwrap();
    let written = Written::new(&source, "film.j");
    assert_lines(&source, &written);
    assert!(written.codes(Severity::Warning).is_subset(&codes(&path, Severity::Warning)));

    let mut map = read_map(&path);
    let main = "function main takes nothing returns nothing\ncall InitBlizzard()\ncall InitTrig_film()\n\
                call ConditionalTriggerExecute(gg_trg_film)\nendfunction";
    map.script.bytes = format!("globals\ntrigger gg_trg_film\nendglobals\n{}{main}", written.text).into();
    let mut scene = MapScene::open(&Level::load(map).unwrap(), &Default::default()).unwrap();
    assert!(assert_camera(&source, &mut scene, 1.0).length() < 4.0);
}
