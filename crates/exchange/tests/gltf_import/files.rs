use crate::fixture::*;
use crate::meshes::textured;
use exchange::{Folders, gltf};
use serde_json::json;

fn folder_with(files: &[(&str, &[u8])]) -> (tempfile::TempDir, Folders) {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("scene");
    std::fs::create_dir_all(folder.join("Textures")).unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes).unwrap());
    (root, Folders::new([folder]))
}

#[test]
fn every_container_gives_the_same_scene() {
    let file = skinned();
    let (_root, folders) = folder_with(&[("Größe 1.bin", &file.binary)]);
    let windows =
        [b"\xEF\xBB\xBF", String::from_utf8(file.text()).unwrap().replace('\n', "\r\n").as_bytes()].concat();
    for bytes in [file.glb(), file.text(), windows, file.text_with("gr%C3%B6%C3%9Fe%201.bin")] {
        assert!(gltf::recognises(&bytes));
        assert_eq!(gltf::read("film.gltf", &bytes, &folders).unwrap(), file.read());
    }
    assert!(!gltf::recognises(br#"{"version": 1, "shots": []}"#));
}

#[test]
fn a_texture_is_found_by_its_path_or_else_by_its_name() {
    let (_root, folders) = folder_with(&[("Textures/a.png", &png([1; 4])), ("b.png", &png([2; 4]))]);
    for (uri, red) in [("textures/a.png", 1), (r"C:\Users\me\b.png", 2)] {
        let timeline = gltf::read("film.glb", &textured(|_| json!({ "uri": uri })).glb(), &folders).unwrap();
        assert_eq!(timeline.stage.placements[0].model.meshes[0].texture.as_ref().unwrap().rgba[0], red);
    }
}

#[test]
fn no_uri_leads_out_of_the_folders() {
    let file = skinned();
    let (root, folders) = folder_with(&[("../outside.bin", &file.binary)]);
    for uri in ["../outside.bin", "%2E%2E%2Foutside.bin", root.path().join("outside.bin").to_str().unwrap()] {
        let error = gltf::read("film.gltf", &file.text_with(uri), &folders).unwrap_err().to_string();
        assert!(
            error.contains("/buffers/0") && error.contains("outside.bin\" is neither beside it"),
            "{error}"
        );
    }
}

#[test]
fn namesakes_give_the_subtitles_and_the_sound() {
    let subtitles = b"1\r\n00:00:01,500 --> 00:00:03,000\r\nWho rang?\r\n";
    let (_root, folders) = folder_with(&[("Take.2.SRT", subtitles), ("take.2.ogg", b""), ("take.wav", b"")]);
    let timeline = gltf::read("some/where/take.2.glb", &skinned().glb(), &folders).unwrap();
    assert_eq!(timeline.frame(at(2.0)).dialogue.unwrap().text.to_string(), "Who rang?");
    assert_eq!((timeline.end, &*timeline.sounds[0].file), (at(3.0), "take.2.ogg"));
}

#[test]
fn a_subtitle_later_than_any_time_never_shows() {
    let subtitles = b"1\n999999999999:00:00,000 --> 999999999999:00:01,000\nLate\n";
    let (_root, folders) = folder_with(&[("film.srt", subtitles)]);
    assert_eq!(gltf::read("film.glb", &skinned().glb(), &folders).unwrap().subtitles().count(), 0);
}

#[test]
fn our_own_file_is_read_back_with_what_lies_days_after_its_end() {
    let (mut timeline, late) = (scene::Timeline::default(), at(1e6));
    timeline.end = at(10.0);
    timeline.filter = scene::Curve::linear([(at(0.0), glam::Vec4::ZERO), (late, glam::Vec4::ONE)]);
    timeline.markers.push(scene::Marker::new(late, "late"));
    timeline.sounds.push(scene::SoundClip::new(late, "late.wav"));
    let bytes = gltf::write_binary(&timeline, "a.glb").unwrap().files.remove(0).1;
    let read = gltf::read("a.glb", &bytes, &Folders::default()).unwrap();
    assert_eq!(
        [read.end, read.filter.end(), read.markers[0].time, read.sounds[0].start],
        [at(10.0), late, late, late]
    );
}

/// The codes of what is lost, and what is read back.
fn through_gltf(mut fields: serde_json::Value) -> (Vec<&'static str>, scene::Timeline) {
    (fields["format"], fields["version"]) = (json!("cutscene.scene"), json!(1));
    let folders = Folders::default();
    let timeline = exchange::scene_file::read("a", fields.to_string().as_bytes(), &folders).unwrap();
    let export = gltf::write_binary(&timeline, "a.glb").unwrap();
    let codes = export.losses.iter().map(|loss| loss.code).collect();
    (codes, gltf::read("a.glb", &export.files[0].1, &folders).unwrap())
}

#[test]
fn a_number_past_the_limit_is_a_loss_and_the_file_still_opens() {
    let (codes, read) = through_gltf(json!({"shots": [{"eye": [1e12, 0, 0]}]}));
    assert_eq!((codes, read.camera.at(at(0.0)).eye.x), (vec!["range"], 1e9));
    let props = json!([{"figure": "rock", "position": [0, 0, 0], "size": [1, 1, 1e12]}]);
    assert!(through_gltf(json!({"stage": {"props": props}})).0.contains(&"range"));
}

#[test]
fn the_easing_of_a_fade_is_a_loss() {
    let codes = |ease| through_gltf(json!({"fades": [{"start": 0, "ease": ease}]})).0;
    assert_eq!((codes("linear"), codes("in")), (vec!["notes"], vec!["notes", "fade-easing"]));
}
