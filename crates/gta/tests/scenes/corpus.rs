use crate::at;
use gta::{Files, Game, Library};
use gta_files::dat::CameraFile;
use gta_files::ifp::Package;
use scene::{Time, Timeline, Vec3};
use std::path::PathBuf;
use std::sync::Arc;

const SCENES: [&str; 5] = ["intro1a", "intro1b", "intro2a", "prolog1", "prolog3"];

fn san_andreas(language: &str) -> Arc<Library> {
    let corpus = PathBuf::from(std::env::var("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus"));
    let mut files = Files::new(Game::SanAndreas);
    files.add_folder(&corpus.join("gta/sa"), true);
    Library::new(files, Some(language)).unwrap()
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn all_79_subtitles_play_in_english_and_in_french() {
    let [english, french] = ["english", "french"].map(|language| {
        let library = san_andreas(language);
        let timelines = SCENES.map(|name| gta::timeline(&library, name));
        let shown = |timeline: &Timeline| {
            timeline.lines.iter().filter(|line| line.start < timeline.end).cloned().collect::<Vec<_>>()
        };
        let lines: Vec<_> =
            timelines.iter().flat_map(shown).map(|line| (line.text.to_string(), line.label)).collect();
        assert!(lines.iter().all(|(text, label)| text != label && !text.is_empty() && !text.contains('~')));
        assert_eq!((lines.len(), timelines[3].end), (79, at(22.333)));
        lines
    });
    assert!(english.iter().zip(&french).filter(|(a, b)| a != b).count() > 70);
}

/// Two of them end in a segment of less than a millisecond.
#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_games_own_scenes_have_no_fault() {
    let library = san_andreas("english");
    for timeline in SCENES.map(|name| gta::timeline(&library, name)) {
        let codes: Vec<_> = timeline.findings.iter().chain(&timeline.audit).map(|it| it.code).collect();
        assert_eq!(codes, ["stand-in"], "{}", timeline.name);
    }
}

/// A Bézier curve stays among its control points, and those of real moves lie near the keys.
#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn no_millisecond_strays_towards_a_garbage_handle() {
    let library = san_andreas("english");
    let mut garbage = 0;
    for name in SCENES {
        let file = library.files().parse(&format!("{name}.dat"), CameraFile::parse).unwrap().unwrap();
        let keys = || file.eye.iter().chain(&file.target);
        let reach = keys().map(|key| Vec3::from(key.value).length()).fold(0.0, f32::max) + 5.0;
        garbage += keys()
            .filter(|key| Vec3::from(key.leaving).length().max(Vec3::from(key.arriving).length()) > 1e4)
            .count();
        let timeline = gta::timeline(&library, name);
        let offset = timeline.camera.at(Time::ZERO).eye - Vec3::from(file.eye[0].value);
        for millis in 0..=timeline.end.micros() / 1000 + 100 {
            let view = timeline.camera.at(Time::from_millis(millis));
            assert!(
                view.eye.distance(offset) < reach && view.target.distance(offset) < reach,
                "{name} at {millis} ms"
            );
            assert!((20.0..90.0).contains(&view.fov) && view.up.is_normalized(), "{name} at {millis} ms");
        }
    }
    assert!(garbage >= 10);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn three_skinned_actors_stand_on_the_ground_inside_the_default_cameras_view() {
    let timeline = gta::timeline(&san_andreas("english"), "mission1");
    assert_eq!(timeline.stage.models.len(), 3);
    let meshes = || timeline.stage.models.iter().flat_map(|model| &model.meshes);
    assert!(meshes().count() >= 3 && meshes().all(|mesh| mesh.texture.is_some() && mesh.joints.len() > 1));
    for frame in [0.0, 5.0, 10.0, 16.0].map(|time| timeline.frame(at(time))) {
        for (actor, performer) in frame.actors.iter().zip(&timeline.performers) {
            let bones = &actor.pose.as_ref().unwrap().bones;
            let height = |name| {
                bones[performer.model.bones.iter().position(|bone| bone.name == name).unwrap()].translation.z
            };
            let foot = height("L Foot").min(height("R Foot"));
            assert!(
                foot < height("Spine1") && (0.0..0.4).contains(&foot),
                "{} is not on its feet",
                actor.kind
            );
            for bone in bones {
                let seen = frame.camera.rotation() * (Vec3::from(bone.translation) - frame.camera.eye);
                assert!(seen.x.abs() < -seen.z * (frame.camera.fov / 2.0).to_radians().tan());
                assert!(Vec3::from(bone.translation).distance(actor.position) < 3.0);
            }
        }
    }
}

/// This file's exporter wrote where the collar bones were in the scene, which checks our whole chain
/// of rotations against its own.
#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_collar_bones_are_where_the_exporter_saw_them() {
    let library = san_andreas("english");
    let package = library.files().parse("mission1.ifp", Package::parse).unwrap().unwrap();
    let timeline = gta::timeline(&library, "mission1");
    for (index, animation) in package.animations.iter().enumerate() {
        let track = animation.tracks.iter().find(|track| track.name == "Bip01 R Clavicle").unwrap();
        let bone =
            timeline.performers[index].model.bones.iter().position(|bone| bone.name == track.name).unwrap();
        let posed = timeline.frame(Time::ZERO).actors[index].pose.as_ref().unwrap().bones[bone].translation;
        let seen = Vec3::from(track.keys[0].position) + Vec3::Z;
        assert!(seen.distance(posed.into()) < 0.1, "{}: {posed} is not {seen}", animation.name);
    }
}
