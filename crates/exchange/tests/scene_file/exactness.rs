//! Nothing of a timeline is lost, now or in a later release.

use crate::dice::Dice;
use crate::{read, sample, write};
use proptest::prelude::*;
use scene::{Time, Vec3};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_timeline_comes_back_equal_and_is_written_alike_again(seed: u64) {
        let timeline = sample::timeline(seed);
        let text = write(&timeline);
        let again = read(&text).unwrap();
        prop_assert!(again == timeline);
        prop_assert!(write(&again) == text);
    }
}

/// Never renew that file: users have others like it.
#[test]
fn a_file_of_version_1_still_means_what_it_did() {
    assert!(read(include_str!("version-1.scene.json")).unwrap() == sample::version_1(&Dice::new(0)));
}

#[test]
fn what_was_shared_is_shared_again() {
    let timeline = read(write(&sample::timeline(0))).unwrap();
    let (models, performers) = (&timeline.stage.models, &timeline.performers);
    let texture = |index: usize| models[index].meshes[0].texture.as_ref().unwrap();
    assert!(Arc::ptr_eq(texture(0), texture(1)) && Arc::ptr_eq(&performers[0].clip, &performers[1].clip));
    for used in [&performers[1].model, &timeline.stage.placements[0].model] {
        assert!(models.iter().any(|model| Arc::ptr_eq(model, used)));
    }
}

/// The types are not exhaustive, so the compiler cannot say that one has grown. Their `Debug` text can.
#[test]
fn a_timeline_has_no_field_that_the_format_does_not_know() {
    let (text, mut open) = (format!("{:#?}", sample::timeline(0)), Vec::new());
    let mut types = BTreeMap::<&str, BTreeSet<&str>>::new();
    for line in text.lines() {
        open.truncate((line.len() - line.trim_start().len()) / 4);
        if let (Some(Some(owner)), Some((field, _))) = (open.last(), line.trim().split_once(": ")) {
            types.entry(*owner).or_default().insert(field);
        }
        open.push(
            line.strip_suffix(" {")
                .and_then(|it| it.rsplit(' ').next())
                .filter(|it| it.starts_with(char::is_uppercase)),
        );
    }
    let of_glam = ["Affine3A", "Mat3A"];
    let lines = types.into_iter().filter(|(name, _)| !of_glam.contains(name));
    let lines =
        Vec::from_iter(lines.map(|(name, fields)| format!("{name}: {}", Vec::from_iter(fields).join(" "))));
    let new =
        Vec::from_iter(lines.iter().filter(|line| !include_str!("fields.txt").lines().any(|it| it == *line)));
    assert!(
        new.is_empty(),
        "store what is new in src/scene_file, give it values in sample.rs, and put this in fields.txt: {new:#?}"
    );
}

#[test]
fn a_span_that_never_starts_still_never_does() {
    let timeline = crate::scene(serde_json::json!({"viewfinder": [{"start": 1e12}]}));
    assert_eq!(read(write(&timeline)).unwrap().viewfinder[0], Time::NEVER..Time::NEVER);
}

#[test]
fn a_number_past_the_limit_is_a_loss_and_the_file_still_opens() {
    let mut timeline = sample::timeline(0);
    timeline.camera.eye = scene::Curve::constant(Vec3::new(f32::NAN, f32::INFINITY, 1.0));
    let export = exchange::scene_file::write(&timeline, "a").unwrap();
    assert!(matches!(&*export.losses, [loss] if loss.message.contains("camera")));
    assert_eq!(read(&export.files[0].1).unwrap().camera.at(Time::ZERO).eye, Vec3::new(0.0, 1e12, 1.0));
}

#[test]
fn a_file_that_would_not_open_is_not_written() {
    let mut timeline = sample::timeline(0);
    timeline.end = Time::NEVER;
    let error = exchange::scene_file::write(&timeline, "a").unwrap_err().to_string();
    assert_eq!(
        error,
        "a cannot hold this scene: at duration, the scene lasts longer than the limit of 24 hours"
    );
}
