//! What a check learns from a scene's own files.

use crate::{NO_TURN, at, camera_file, library, package, still_camera, timeline, track};
use gta::Game::{self, Iii, SanAndreas, ViceCity};
use gta_files::gxt::TextFile;
use scene::{Command, Finding, Player, Playhead, Scene, Severity, Time, Timeline};
use std::sync::Arc;

const INSTALL: [(&str, &[u8]); 3] = [("gta3.img", b""), ("cuts.img", b""), ("cutscene.img", b"")];

fn gathered(code: &str, timeline: Timeline) -> Vec<Finding> {
    let scene = Playhead::new(Arc::new(timeline));
    scene.findings().into_iter().chain(scene.audit()).filter(|finding| finding.code == code).collect()
}

pub fn faults(code: &str, game: Game, files: &[(&str, &[u8])]) -> Vec<Finding> {
    gathered(code, timeline(game, files))
}

#[track_caller]
pub fn only(findings: Vec<Finding>) -> Finding {
    let [finding] = findings.try_into().unwrap();
    assert!(finding.advice.is_some() && finding.subject.is_some() && finding.source.is_some(), "{finding:?}");
    finding
}

fn line(finding: &Finding) -> u32 {
    finding.source.as_ref().unwrap().line
}

/// A camera of 4 s whose roll block, from line 5, has keys at these times.
fn rolling(times: &[f32]) -> String {
    let still = String::from_utf8(still_camera(4.0)).unwrap();
    let mut blocks: Vec<_> = still.split(';').map(String::from).collect();
    let keys: String = times.iter().map(|time| format!("{time}f,0,0,0,\n")).collect();
    blocks[1] = format!("\n{},\n{keys}", times.len());
    blocks.join(";")
}

fn camera_faults(game: Game, camera: impl AsRef<[u8]>) -> Vec<Finding> {
    faults("camera-keys", game, &[("test.dat", camera.as_ref())])
}

#[test]
fn each_rule_of_camera_keys_names_its_line_and_time() {
    let cases = [
        (rolling(&[]), "fewer than two", 5, None),
        (rolling(&[0.0]), "fewer than two", 5, None),
        (rolling(&[0.001, 4.0]), "starts at 0.001 s", 6, Some(0.001)),
        (rolling(&[-1.0, 4.0]), "starts at -1.000 s", 6, Some(0.0)),
        (rolling(&[0.0, 2.0, 1.999, 4.0]), "goes back from 2.000 s to 1.999 s", 8, Some(1.999)),
        (rolling(&[0.0, 3.999]), "ends at 3.999 s", 7, Some(3.999)),
        (rolling(&[0.0, 3.968, 4.0]), "segment of 32 ms", 8, Some(4.0)),
        (rolling(&[0.0, 4.0]).replacen("2,", "3,", 1), "count is 3 but it has 2", 1, None),
        (rolling(&[0.0, 1.0, 4.0]).replacen("3,", "2,", 1), "count is 2 but it has 3", 5, None),
    ];
    for (camera, words, row, time) in cases {
        let finding = only(camera_faults(SanAndreas, &camera));
        assert!(finding.message.contains(words), "{}", finding.message);
        assert_eq!(
            (finding.severity, line(&finding), finding.time),
            (Severity::Warning, row, time.map(at)),
            "{words}"
        );
    }
}

#[test]
fn cuts_and_slivers_between_two_ticks_are_no_fault() {
    let sound: [&[f32]; 6] = [
        &[0.0, 2.0, 2.0, 4.0],
        &[0.0, 3.9995],
        &[0.0, 3.9993, 4.0],
        &[0.0, 3.967, 4.0],
        &[0.0, 4.0, 4.0],
        &[0.0, 5.0, 5.01],
    ];
    for times in sound {
        assert_eq!(camera_faults(SanAndreas, rolling(times)), [], "{times:?}");
    }
}

#[test]
fn a_last_segment_is_short_up_to_75_ms_in_the_earlier_games() {
    for game in [Iii, ViceCity] {
        assert_eq!([3.925, 3.924].map(|time| camera_faults(game, rolling(&[0.0, time, 4.0])).len()), [1, 0]);
    }
}

#[test]
fn an_eye_that_reaches_its_target_is_found_even_before_a_cut() {
    let camera = |x| {
        let eye = [[0.0; 4], [2.0, x, x, x], [2.0, 0.0, 0.0, 0.0], [4.0, 0.0, 0.0, 0.0]];
        String::from_utf8(camera_file(&eye, 0.0)).unwrap().replace("0,100,0", "5,0,0")
    };
    let finding = only(camera_faults(SanAndreas, camera(5.0)));
    assert_eq!((line(&finding), finding.time), (11, Some(at(2.0))));
    assert_eq!(camera_faults(SanAndreas, camera(4.99)), []);
}

#[test]
fn a_camera_with_no_keys_at_all_still_has_a_frame() {
    let timeline = timeline(ViceCity, &[("test.dat", b"0,;0,;0,;0,;")]);
    assert!(timeline.frame(Time::ZERO).camera.up.is_finite());
    assert_eq!(gathered("camera-keys", timeline).len(), 4);
}

#[test]
fn an_absent_animation_is_told_with_the_names_near_it() {
    let animations = package(vec![("CsHero", vec![]), ("cshero-2", vec![]), ("door", vec![])]);
    let found = |row: &str| {
        let cut = format!("model\n1, door, DOOR\n{row}\nend\n");
        only(faults(
            "missing-animation",
            SanAndreas,
            &[("test.cut", cut.as_bytes()), ("test.ifp", &animations)],
        ))
    };
    let typo = found("1, man, cshero1");
    assert!(typo.message.contains("(nearest: cshero, cshero-2)"), "{}", typo.message);
    assert_eq!((line(&typo), typo.subject.as_deref()), (3, Some("cshero1")));
    assert!(!found("1, man, zebra").message.contains("nearest"));
    assert!(found("1, cshero").message.contains("never appears"));
    assert_eq!(faults("missing-animation", SanAndreas, &[("test.cut", b"model\n1, a, a\nend\n")]), []);
}

#[test]
fn any_track_of_any_layer_overflows_beyond_32_m() {
    let found = |reach: f32, cut: &str| {
        let far = vec![
            track("Root", None, NO_TURN, None),
            track("Hook", None, NO_TURN, Some([[0.0; 3], [0.0, reach, 0.0]])),
        ];
        let animations = package(vec![("near", vec![]), ("far", far)]);
        let files = [("test.ifp", &animations[..]), (cut, b"model\n1, crane, near, far\nend\n")];
        faults("position-overflow", SanAndreas, &files)
    };
    assert_eq!([32.0, -32.0].map(|reach| found(reach, "test.cut").len()), [0, 0]);
    let finding = only(found(-32.01, "test.cut"));
    assert_eq!((finding.severity, line(&finding), finding.time), (Severity::Warning, 2, Some(at(2.0))));
    assert_eq!(only(found(40.0, "other.cut")).severity, Severity::Note);
}

#[test]
fn text_is_missing_only_where_the_games_own_files_all_lack_it() {
    let codes = |texts: &[(&str, Game, &str)]| {
        let bytes = |game, label| TextFile::new(game, [("ONE", "1"), (label, "2")]).to_bytes().unwrap();
        let texts: Vec<_> = texts.iter().map(|&(file, game, label)| (file, bytes(game, label))).collect();
        let mut files: Vec<_> = texts.iter().map(|(file, bytes)| (*file, &bytes[..])).collect();
        files.push(("test.cut", b"text\n0,10,ONE\n500,10,TWO\nend\n"));
        let findings = timeline(SanAndreas, &files).findings.into_iter();
        let about_text = findings.filter(|it| it.code.ends_with("-text") || it.code == "labels-shown");
        about_text.map(|it| (it.code, it.severity, line(&it))).collect::<Vec<_>>()
    };
    let lacking = ("american.gxt", SanAndreas, "OTHER");
    assert_eq!(codes(&[("american.gxt", SanAndreas, "TWO")]), []);
    assert_eq!(codes(&[lacking]), [("missing-text", Severity::Warning, 3)]);
    assert_eq!(codes(&[lacking, ("french.gxt", SanAndreas, "TWO")]), [("labels-shown", Severity::Note, 3)]);
    assert_eq!(codes(&[]), [("labels-shown", Severity::Note, 2)]);
    assert_eq!(codes(&[("american.gxt", ViceCity, "OTHER")]), [("wrong-game-text", Severity::Warning, 0)]);
}

#[test]
fn assets_are_one_finding_and_stock_ones_need_an_install() {
    let missing = |name: &str, install: &[(&str, &[u8])]| {
        let file = format!("{name}.cut");
        let cut = (&*file, &b"model\n1, csplay, a\n1, dog, b\n1, dog, c\nend\n"[..]);
        gathered("missing-asset", gta::timeline(&library(SanAndreas, &[&[cut], install].concat()), name))
    };
    assert_eq!(missing("intro1a", &[]), []);
    let own = only(missing("mine", &[]));
    assert!(own.count == 2 && own.message.contains("mine.dat, mine.ifp,"), "{own:?}");
    let stock = only(missing("intro1a", &INSTALL));
    assert!(stock.count == 3 && stock.message.contains("intro1a.dat, intro1a.ifp, dog.dff,"), "{stock:?}");
}

#[test]
fn a_name_with_no_track_is_silent() {
    let found = |name: &str, extension| {
        let file = format!("{name}.{extension}");
        let content = if extension == "cut" { b"info\nend\n".into() } else { package(vec![]) };
        gathered("silent-name", gta::timeline(&library(SanAndreas, &[(&file, &content)]), name))
    };
    assert_eq!(["Intro1a", "finale"].map(|name| found(name, "cut").len()), [0, 0]);
    assert_eq!(only(found("mine", "cut")).severity, Severity::Warning);
    assert_eq!(only(found("mine", "ifp")).severity, Severity::Note);
    let with_sound = |file| faults("silent-name", ViceCity, &[&INSTALL[..], &[(file, b"")]].concat()).len();
    assert_eq!(["TEST.MP3", "test.wav", "other.mp3", "no sounds"].map(with_sound), [0, 0, 1, 0]);
}

#[test]
fn a_package_of_many_animations_is_no_overfull_cutscene() {
    let names: Vec<_> = (0..51).map(|index| format!("walk{index}")).collect();
    let animations = package(names.iter().map(|name| (name.as_str(), vec![])).collect());
    let timeline = gta::timeline(&library(SanAndreas, &[("pedestrian.ifp", &animations)]), "pedestrian");
    assert_eq!((timeline.performers.len(), timeline.audit.len()), (50, 0));
    assert!(timeline.findings.iter().all(|finding| finding.severity == Severity::Note));
}

#[test]
fn the_facts_end_as_they_began_even_after_a_skip_in_the_closing_fade() {
    let mut scene = Playhead::new(Arc::new(timeline(SanAndreas, &[("test.dat", &still_camera(5.0))])));
    let facts = |scene: &Playhead| {
        scene.facts(Player(0)).iter().map(|fact| format!("{} {}", fact.name, fact.value)).collect::<Vec<_>>()
    };
    let before = facts(&scene);
    assert_eq!(before, ["interface true", "control true", "filter opacity 0"]);
    scene.advance(at(4.5), &mut Vec::new());
    assert_eq!(facts(&scene), ["interface false", "control false", "filter opacity 0.5"]);
    let mut skipped = scene.clone();
    skipped.command(Player(0), Command::Cancel, &mut Vec::new());
    scene.advance(Time::NEVER, &mut Vec::new());
    assert_eq!([facts(&scene), facts(&skipped)], [before.clone(), before]);
}
