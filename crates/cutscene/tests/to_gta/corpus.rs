//! Real scenes, and an independent reader.

use super::*;
use crate::common::outside::{SAN_ANDREAS, corpus, python};
use crate::common::saved;
use cutscene::gta::export::install;
use serde_json::{Value, json};

fn open(path: &str, scene: Option<&str>, data: &[&str]) -> Arc<Timeline> {
    let data = data.iter().map(|folder| corpus(folder)).collect();
    let options = options(scene, None, data);
    cutscene::timeline(corpus(path), &options).unwrap()
}

fn report(name: &str, written: &Written, error: f32) {
    let sizes = Vec::from_iter(written.export.files.iter().map(|file| file.1.len()));
    println!("{name}: {error:.4} m, {} cuts, {sizes:?} bytes", written.played.camera.cuts.len());
    written.export.losses.iter().for_each(|loss| println!("    {}: {}", loss.code, loss.message));
}

#[test]
#[ignore = "needs the corpus"]
fn the_cameras_and_lines_of_san_andreas_come_through_in_each_game() {
    for name in SAN_ANDREAS {
        let original = open(&format!("gta/sa/cuts/{name}.cut"), None, &["gta/sa/gxt"]);
        for game in GAMES {
            let written = Written::new(&original, game);
            let error = written.camera_error(&original, frames(original.end));
            report(&format!("{name} for {game}"), &written, error);
            assert!(error <= 0.01 && written.played.end == original.end);
            assert!(written.loss("brief-moves").is_none());
            let lenses =
                frames(original.end).map(|time| [&original, &written.played].map(|it| it.camera.at(time)));
            assert!(
                lenses
                    .into_iter()
                    .all(|[a, b]| (a.fov - b.fov).abs() <= 0.05 && a.up.abs_diff_eq(b.up, 0.01))
            );
        }
        let written = Written::new(&original, Game::SanAndreas);
        assert!(written.camera_error(&original, ticks(original.end)) <= 0.01);
        assert_eq!(written.played.camera.cuts, original.camera.cuts);
        let lines = |it: &Timeline| {
            Vec::from_iter(
                it.subtitles().map(|(span, line)| (span, line.text.to_string(), line.label.clone())),
            )
        };
        assert_eq!(lines(&written.played), lines(&original));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn skinned_models_move_the_same_with_their_models_and_without() {
    let archive = "gta/sa/cretaceous/cuts.img";
    for listing in cutscene::list(corpus(archive), &Options::default()).unwrap().scenes {
        let original = open(archive, Some(&listing.name), &[]);
        let mut written = Written::new(&original, Game::SanAndreas);
        let bare = written.bone_error(&original);
        let options = options(None, None, vec![corpus("gta/sa/cretaceous")]);
        written.played = cutscene::timeline(written.folder.path().join("mine.cut"), &options).unwrap();
        let dressed = written.bone_error(&original);
        report(&format!("{} {bare:?} {dressed:?}", listing.name), &written, bare.0.max(dressed.0));
        // A bare skeleton lacks the 3.3 cm that these models' roots rest from their origins.
        assert!(dressed.0 < 0.005 && bare.0 < 0.035);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_scene_of_gta_iv_plays_in_san_andreas() {
    let mut original = Arc::unwrap_or_clone(open("gta/iv/cuts/rom1_a_0.wad", None, &[]));
    assert!(Written::new(&original, Game::SanAndreas).loss("actors").is_some());
    original.performers.truncate(20);
    let written = Written::new(&original, Game::SanAndreas);
    let (camera, bones) =
        (written.camera_error(&original, frames(original.end)), written.bone_error(&original));
    report(&format!("rom1_a {bones:?}"), &written, camera);
    assert!(camera < 0.02 && bones.0 < 0.005);
    assert_eq!(written.played.camera.cuts.len(), original.camera.cuts.len());
}

#[test]
#[ignore = "needs the corpus"]
fn a_warcraft_film_plays_in_san_andreas() {
    let mut original = Arc::unwrap_or_clone(open("warcraft/films/yak-1.w3x", None, &[]));
    original.end = at(120.0);
    let written = Written::new(&original, Game::SanAndreas);
    let span = original.cinematic();
    let errors = frames(written.played.end).map(|time| written.camera_error(&original, [time].into_iter()));
    let (errors, length) = (Vec::from_iter(errors), span.end - span.start);
    let astray = errors.iter().filter(|&&error| error > 0.02).count();
    report(&format!("{astray} of {} frames", errors.len()), &written, worst(errors.iter().copied()));
    assert!(
        astray * 100 < errors.len() && written.played.end == Time::from_millis(length.as_millis() as u64)
    );
    assert!(!written.played.lines.is_empty());

    let middle = span.start + length / 2;
    let on_stage = written.played.actors(Time::ZERO + length / 2).into_iter().filter(|actor| {
        let is_it = |it: &cutscene::Actor| {
            it.kind.eq_ignore_ascii_case(&actor.kind) && (it.position / 64.0).distance(actor.position) < 0.01
        };
        original.actors(middle).iter().any(is_it)
    });
    assert!(on_stage.count() > 0);
}

#[test]
#[ignore = "needs the corpus"]
fn an_encrypted_archive_is_refused() {
    let bytes = std::fs::read(corpus("gta/iv/encrypted.img")).unwrap();
    let (_folder, path) = saved("cuts.img", &bytes);
    let mut export = write(&still(1.0), Game::SanAndreas, "mine", &Fitting::default()).unwrap();
    assert!(install(&mut export, Game::SanAndreas, &path).unwrap_err().to_string().contains("encrypted"));
    assert!(std::fs::read(path).unwrap() == bytes);
}

#[test]
#[ignore = "needs Python with rwfury"]
fn rwfury_reads_the_archive_and_the_animation_in_it() {
    let mut timeline = still(3.0);
    timeline.performers =
        vec![cast::chain("cssmoke", &["Root", "Pelvis", "Spine", "Spine1", "Neck", "Head"], 1.0)];
    let (_folder, path) = super::install::archive(Game::SanAndreas, 63);
    install(&mut Written::new(&timeline, Game::SanAndreas).export, Game::SanAndreas, &path).unwrap();

    let found: Value = python("to_gta/read_archive.py", &path);
    let wanted = json!({
        "entries": 65,
        "moved": [1],
        "animation": "cssmoke",
        "bones": [["Root", 0], ["Pelvis", 1], ["Spine", 2], ["Spine1", 3], ["Neck", 4], ["Head", 5]],
        "times": [0.0, 2.0],
        "end": [2.0, 0.0, 0.0],
        // A turn of 0.4 about X.
        "turn": [0.199, 0.0, 0.0, 0.98],
    });
    assert_eq!(found, wanted);
}
