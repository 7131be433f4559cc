//! What we write as glTF, read again.

use crate::common::at;
use crate::common::outside::{SAN_ANDREAS, corpus};
use crate::{convert, open};
use cutscene::exchange::{Folders, gltf};
use cutscene::{Camera, Curve, Ease, Key, Line, Marker, SoundClip, Time, Timeline, Vec3, Vec4};
use std::time::Duration;

fn through_gltf(timeline: &Timeline) -> Timeline {
    let (name, bytes) = gltf::write_binary(timeline, "film.glb").unwrap().files.remove(0);
    gltf::read(&name, &bytes, &Folders::default()).unwrap()
}

fn frames(timeline: &Timeline) -> impl Iterator<Item = Time> {
    (0..).map(|frame| at(f64::from(frame) / 30.0)).take_while(|&time| time <= timeline.end)
}

/// The most by which the eye and the point 2 m ahead of it differ in metres, and the vertical angle in degrees.
fn worst_errors(original: &Timeline, copy: &Timeline) -> Vec3 {
    let errors = frames(original).map(|time| {
        let (mut a, b) = (original.camera.at(time), copy.camera.at(time));
        (a.eye, a.target) = (a.eye / original.stage.metre(), a.target / original.stage.metre());
        let ahead = |it: &Camera| it.eye + (it.target - it.eye).normalize() * 2.0;
        Vec3::new(
            a.eye.distance(b.eye),
            ahead(&a).distance(ahead(&b)),
            (a.vertical_fov - b.vertical_fov).abs(),
        )
    });
    errors.inspect(|errors| assert!(errors.is_finite())).fold(Vec3::ZERO, Vec3::max)
}

#[test]
fn what_gltf_has_no_place_for_comes_back() {
    let mut timeline = Timeline::default();
    (timeline.name, timeline.end) = ("The gate".into(), at(6.0));
    let cut = at(2.123_457);
    timeline.camera.eye = Curve::linear([(at(0.0), Vec3::ZERO), (cut, Vec3::X), (cut, Vec3::Z * 9.0)]);
    timeline.camera.target = Curve::constant(Vec3::Y * 20.0);
    timeline.camera.fov = Curve::linear([(at(0.0), 40.0), (at(5.0), 90.0)]);
    // No jump shows the last.
    timeline.camera.cuts = vec![at(0.0), cut, at(4.0)];
    timeline.camera.names.insert(cut, "From above".into());
    let mut line = Line::new(at(1.0), Duration::from_secs(2), "Halt!");
    (line.speaker, line.label) = ("Guard".into(), "GATE_1".into());
    let (mut sound, mut marker) = (SoundClip::new(at(0.5), "bell.wav"), Marker::new(at(3.0), "choice"));
    (sound.volume, sound.offset, marker.holds) = (0.8, Duration::from_millis(250), true);
    (timeline.lines, timeline.sounds, timeline.markers) = (vec![line], vec![sound], vec![marker]);
    timeline.filter = Curve::linear([(at(0.0), Vec4::W)]);
    timeline.filter.push(Key { time: at(1.0), value: Vec4::ZERO, ease: Ease::Hold });

    let copy = through_gltf(&timeline);
    assert_eq!((&copy.name, copy.shots(), &copy.findings[..]), (&timeline.name, timeline.shots(), &[][..]));
    assert_eq!((&copy.lines, &copy.sounds), (&timeline.lines, &timeline.sounds));
    assert_eq!((&copy.markers, &copy.filter), (&timeline.markers, &timeline.filter));
    assert!(worst_errors(&timeline, &copy).max_element() < 0.02);
    assert!((copy.camera.at(at(2.5)).fov - 65.0).abs() < 0.02);
    let heights = [cut - Duration::from_micros(200), cut].map(|time| copy.camera.at(time).eye.z.round());
    assert_eq!(heights, [0.0, 9.0]);
}

#[test]
fn a_recorded_run_comes_back_in_metres() {
    let mut plan = cutscene::Plan::default();
    plan.limit = cutscene::Limit::Until(at(8.0));
    let run = cutscene::record(cutscene::demo(&Default::default()).unwrap(), plan).unwrap().timeline;
    let (copy, time) = (through_gltf(&run), at(7.0));
    assert!(worst_errors(&run, &copy).max_element() < 0.02, "{}", worst_errors(&run, &copy));
    let copies = copy.actors(time);
    assert!(run.stage.metre() > 1.0 && !copies.is_empty());
    for actor in run.actors(time) {
        let place = actor.position / run.stage.metre();
        assert!(
            copies.iter().any(|it| it.kind == actor.kind && it.position.distance(place) < 0.01),
            "{actor:?}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn san_andreas_keeps_its_camera_through_gltf_and_back() {
    let folder = tempfile::tempdir().unwrap();
    for name in SAN_ANDREAS {
        let source = corpus(&format!("gta/sa/cuts/{name}.cut"));
        let [between, last] =
            ["glb", "cut"].map(|extension| folder.path().join(name).with_extension(extension));
        let original = open(&source);
        for copy in [convert(&source, &between), convert(&between, &last)] {
            let errors = worst_errors(&original, &copy);
            println!("{name}: {errors:.4}");
            assert!(errors.cmplt(Vec3::new(0.02, 0.02, 0.1)).all(), "{name}: {errors}");
            assert_eq!((&copy.camera.cuts, copy.end), (&original.camera.cuts, original.end), "{name}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_cast_keeps_its_names_bones_and_meshes() {
    let (archive, mut options) = (corpus("gta/sa/cretaceous/cuts.img"), cutscene::Options::default());
    options.data.push(corpus("gta/sa/cretaceous"));
    let listed = cutscene::list(&archive, &options).unwrap();
    options.scene = Some(listed.scenes[0].name.clone());
    let original = cutscene::timeline(&archive, &options).unwrap();
    let copy = through_gltf(&original);
    let billing = |timeline: &Timeline| {
        let entry = |it: &cutscene::Performer| {
            let bones = Vec::from_iter(it.model.bones.iter().map(|bone| (bone.name.clone(), bone.parent)));
            (it.kind.clone(), it.clip.name.clone(), bones, it.model.meshes.is_empty())
        };
        Vec::from_iter(timeline.performers.iter().map(entry))
    };
    assert!(original.performers.iter().any(|it| !it.model.meshes.is_empty()));
    assert_eq!(billing(&copy), billing(&original));
    for time in frames(&original).step_by(7) {
        let bones = |it: &Timeline| it.actors(time).into_iter().flat_map(|actor| actor.pose.unwrap().bones);
        for (a, b) in bones(&original).zip(bones(&copy)) {
            assert!(a.abs_diff_eq(b, 0.01), "at {time}: {a} and {b}");
        }
    }
}
