//! Real scenes of each game, which are not part of the project.

use crate::blender::compare;
use crate::common::outside::{SAN_ANDREAS, corpus, imported_models, maps};
use crate::playing::camera_errors;
use crate::validator::validate;
use crate::{at, fixtures};
use cutscene::{Format, Limit, Options, Plan, Timeline, Vec3};
use std::sync::Arc;

const MODELLED_MAPS: [&str; 3] =
    ["containers/jurassic.w3x", "missions/minas-tirith.w3x", "missions/teamwork.w3x"];

fn gta(path: &str) -> Timeline {
    Timeline::clone(&cutscene::timeline(corpus(&format!("gta/{path}.cut")), &Options::default()).unwrap())
}

fn with_models() -> Timeline {
    let mut options = Options::default();
    (options.scene, options.data) = (Some("mission1".into()), vec![corpus("gta/sa")]);
    Timeline::clone(&cutscene::timeline(corpus("gta/sa/cretaceous/cuts.img"), &options).unwrap())
}

fn recorded(map: &str, seconds: f64) -> Timeline {
    let mut plan = Plan::default();
    plan.limit = Limit::Until(at(seconds));
    cutscene::record(cutscene::open(maps(map), &Options::default()).unwrap(), plan).unwrap().timeline
}

/// The first of a map's own models that can walk, side by side.
fn parade(map: &str) -> Timeline {
    let (path, mut timeline) = (maps(map), fixtures::field());
    let assets = cutscene::open(&path, &Options::default()).unwrap().stage().assets.clone();
    let walks = |name: &String| {
        assets.puppet(name).is_some_and(|it| it.sequences.iter().any(|it| it.words == ["walk"]))
    };
    let walkers = (1..=4).zip(imported_models(&path).into_iter().filter(walks));
    timeline.extras =
        walkers.map(|(id, name)| fixtures::extra(id, &name, Vec3::X * (id as f32 * 250.0 - 700.0))).collect();
    Arc::make_mut(&mut timeline.stage).assets = assets;
    timeline
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_camera_is_ours_at_every_frame() {
    let scenes = SAN_ANDREAS.map(|name| gta(&format!("sa/cuts/{name}")));
    for timeline in scenes.into_iter().chain([recorded("films/koreom.w3x", 60.0)]) {
        let (distance, angle) = camera_errors(&timeline, &[30]);
        assert!(distance < 0.002 && angle < 0.02, "{}: {distance} m, {angle}°", timeline.name);
    }
}

#[test]
#[ignore = "needs the corpus, Node and gltf-validator"]
fn every_flavour_is_valid() {
    let scenes = SAN_ANDREAS.iter().map(|name| gta(&format!("sa/cuts/{name}")));
    let others =
        [with_models(), gta("iv/cuts/intro"), gta("iv/cuts/rb_4b"), recorded("films/koreom.w3x", 60.0)];
    let maps = MODELLED_MAPS.into_iter().flat_map(|map| [recorded(map, 5.0), parade(map)]);
    validate(scenes.chain(others).chain(maps), Format::Glb, true);
}

#[test]
#[ignore = "needs the corpus and Blender"]
fn blender_films_each_game_alike() {
    compare(&gta("sa/cuts/prolog1"), 30);
    compare(&recorded("films/koreom.w3x", 60.0), 24);
    assert!(compare(&gta("iv/cuts/intro"), 25).0 > 100);
    let (bones, distances) = compare(&with_models(), 30);
    assert!(bones > 100 && distances.last().unwrap() < &0.005, "{bones}, {:?}", distances.last());
}

#[test]
#[ignore = "needs the corpus and Blender"]
fn blender_poses_imported_models_alike() {
    for map in MODELLED_MAPS {
        // The rest are billboards, which the expected vertices do not turn to the camera.
        let (_, distances) = compare(&parade(map), 30);
        let usual = distances[distances.len() * 9 / 10];
        assert!(usual < 0.03, "{map}: {usual}");
    }
}
