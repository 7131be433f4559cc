//! Scenes of every game as `.scene.json`.

mod common;

use common::outside::{SAN_ANDREAS, corpus, maps};
use cutscene::{Conversion, Limit, Options, Session, Time, json};
use serde_json::Value;
use std::path::Path;

/// The recorder's tolerance for positions and headings, and the rounding of the JSON.
const TOLERANCE: f64 = 0.025;

/// Gives how many of its meshes have a texture.
#[track_caller]
fn assert_comes_back(input: &str, scene: Option<&str>) -> usize {
    let mut options = Options::default();
    options.scene = scene.map(String::from);
    let timeline = cutscene::timeline(corpus(input), &options).unwrap();
    let export = cutscene::export(&timeline, cutscene::Format::SceneFile, "a.scene.json").unwrap();
    let again = cutscene::exchange::scene_file::read("a.scene.json", &export.files[0].1, &Default::default());
    assert!(
        export.losses.is_empty() && again.unwrap() == *timeline,
        "{input} {scene:?}: {:?}",
        export.losses
    );
    timeline.stage.models.iter().flat_map(|model| &model.meshes).filter(|mesh| mesh.texture.is_some()).count()
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn gtas_scenes_come_back_equal() {
    for name in SAN_ANDREAS {
        assert_comes_back(&format!("gta/sa/cuts/{name}.cut"), None);
    }
    for name in ["intro", "rb_4b"] {
        assert_comes_back(&format!("gta/iv/cuts/{name}.cut"), None);
    }
    let archive = "gta/sa/cretaceous/cuts.img";
    let scenes = cutscene::list(corpus(archive), &Options::default()).unwrap().scenes;
    let textured: usize =
        scenes.iter().take(3).map(|scene| assert_comes_back(archive, Some(&scene.name))).sum();
    assert!(textured > 0);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn recorded_maps_come_back_equal() {
    for map in ["missions/phy-1.w3x", "missions/nightelf-2.w3m", "films/stormbyte-1.w3x"] {
        assert_comes_back(&format!("warcraft/{map}"), None);
    }
}

/// The path at which two frames first differ.
fn difference(run: &Value, played: &Value) -> Option<String> {
    match (run, played) {
        (Value::Object(run), Value::Object(played)) if run.len() == played.len() => {
            run.iter().find_map(|(name, it)| Some(format!(".{name}{}", difference(it, &played[name])?)))
        }
        (Value::Array(run), Value::Array(played)) if run.len() == played.len() => (0..run.len())
            .find_map(|index| Some(format!("[{index}]{}", difference(&run[index], &played[index])?))),
        (Value::Number(a), Value::Number(b)) if (a.as_f64()? - b.as_f64()?).abs() <= TOLERANCE => None,
        _ => (run != played).then(|| format!(" is {played}, and not {run}")),
    }
}

/// Through the file on disk, at times that the recorder looked at.
fn assert_plays_alike(input: &Path, seconds: u64) {
    let folder = tempfile::tempdir().unwrap();
    let (file, options, mut conversion) =
        (folder.path().join("a.scene.json"), Options::default(), Conversion::default());
    conversion.plan.limit = Limit::Until(Time::from_millis(seconds * 1000));
    let plan = conversion.plan.clone();
    cutscene::convert(input, Some(&file), &options, conversion).unwrap();
    let end = cutscene::timeline(&file, &options).unwrap().end;
    let mut sessions =
        [input, &file].map(|it| Session::new(cutscene::open(it, &options).unwrap(), plan.clone()).unwrap());
    let times =
        Vec::from_iter((0..).map(|step| Time::from_millis(step * 340)).take_while(|&time| time < end));
    assert!(times.len() > 10, "{}", input.display());
    for time in times {
        let [run, played] = sessions.each_mut().map(|session| {
            session.run_until(time);
            // A recording has no windows, which its conversion says, and plays through a script's pause.
            let mut frame = session.frame().clone();
            (frame.time, frame.paused, frame.windows) = Default::default();
            json::frame(&frame)
        });
        assert_eq!(difference(&run, &played), None, "{} at {time}", input.display());
    }
}

#[test]
fn a_script_plays_the_same_frames_from_its_scene_file() {
    let script = r#"function main takes nothing returns nothing
        local unit walker = CreateUnit(Player(0), 'hfoo', 0, 0, 90)
        call CinematicModeBJ(true, GetPlayersAll())
        call IssuePointOrder(walker, "move", 600, -400)
        call PanCameraToTimed(500, 300, 3)
        call TriggerSleepAction(1.01)
        call SetCinematicScene('hfoo', null, "Guard", "Who |cffff0000goes|r there?", 2.5, 2)
        call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 2, "ReplaceableTextures\\CameraMasks\\White_mask.blp", 0, 0, 0, 0)
        call TriggerSleepAction(3)
        call RemoveUnit(walker)
    endfunction"#;
    let (_folder, path) = common::saved("walk.j", script);
    assert_plays_alike(&path, 6);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn a_map_plays_the_same_frames_from_its_scene_file() {
    for map in [
        "missions/phy-1.w3x",
        "missions/nightelf-2.w3m",
        "films/stormbyte-1.w3x",
        "films/darkomen-1.w3x",
        "films/yak-1.w3x",
    ] {
        assert_plays_alike(&maps(map), 60);
    }
}
