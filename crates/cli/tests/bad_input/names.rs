//! No name in a file leads out of the folders that were given.

use crate::Desk;
use crate::fixtures::{self, CUT, DAT, function, saying, scene};
use serde_json::json;
use std::os::unix::fs::symlink;

/// The ways from `given` to `other/NAME`. The last three go through links.
fn ways_out(desk: &Desk, name: &str) -> Vec<String> {
    let whole = desk.path("other").join(name).display().to_string();
    std::fs::create_dir_all(desk.path("given/sub")).unwrap();
    symlink("../other", desk.path("given/door")).unwrap();
    symlink(&whole, desk.path("given/alias")).unwrap();
    vec![
        format!("../other/{name}"),
        format!(r"sub\..\..\other\{name}"),
        format!("%2e%2e%2fother%2f{name}"),
        format!("file://{whole}"),
        format!("C:{whole}"),
        whole,
        format!("door/{name}"),
        format!(r"DOOR\{name}"),
        "alias".into(),
    ]
}

#[test]
fn a_gltfs_buffer() {
    let desk = Desk::holding("other/a.bin", fixtures::buffer(2.0));
    for way in ways_out(&desk, "a.bin") {
        desk.add("given/a.gltf", fixtures::gltf(&way).to_string());
        desk.assert_says("trace given/a.gltf", 2, "is neither beside it nor in a data folder");
        desk.assert_says("trace given/a.gltf --data other", 0, "THE END");
    }
}

#[test]
fn a_scene_files_sound() {
    let desk = Desk::holding("other/a.wav", "RIFF");
    desk.add("given/own.wav", "RIFF");
    desk.add("given/a.scene.json", scene(json!({})));
    desk.add_pipe("given/pipe.wav");
    symlink("own.wav", desk.path("given/same.wav")).unwrap();
    let assets =
        cutscene::open(desk.path("given/a.scene.json"), &Default::default()).unwrap().stage().assets.clone();
    assert!(assets.sound("same.wav").is_some() && assets.sound("pipe.wav").is_none());
    for way in ways_out(&desk, "a.wav") {
        assert!(assets.sound(&way).is_none(), "{way}");
    }
}

#[test]
fn a_maps_imports_and_includes() {
    let frame = r#"Frame "FRAME" "Found" {}"#;
    let desk = Desk::with(&[("other/a.fdf", frame), ("given/sub/own.fdf", frame), ("given/a.toc", "a.fdf")]);
    desk.add("given/war3map.j", function("main", r#"call BlzLoadTOCFile("a.toc")"#));
    let is_found = |way: &str| {
        desk.add("given/a.fdf", format!(r#"IncludeFile "{way}","#));
        !desk.capped("trace given --until 1").err.contains("is missing")
    };
    assert!(is_found(r"Sub\Own.fdf"));
    for way in ways_out(&desk, "a.fdf") {
        assert!(!is_found(&way), "{way}");
    }
}

#[test]
fn a_campaigns_map() {
    let desk = Desk::holding("other/map/war3map.j", saying("Outside"));
    desk.add("given/own/war3map.j", saying("Inside"));
    desk.add("given/war3campaign.w3f", fixtures::campaign(&["own"]));
    desk.assert_says("trace given --until 1", 0, "Inside");
    for way in ways_out(&desk, "map") {
        desk.add("given/war3campaign.w3f", fixtures::campaign(&[&way]));
        desk.assert_says("trace given --until 1", 2, "does not exist");
        desk.assert_says("list given", 0, "does not exist");
    }
}

#[test]
fn a_gta_scenes_files() {
    let desk = Desk::with(&[("given/a.cut", CUT), ("other/a.dat", DAT), ("other/words", "HAIL Outside")]);
    symlink("../other/words", desk.path("given/a.fxt")).unwrap();
    symlink("../other", desk.path("given/anim")).unwrap();
    for input in ["given", "given/a.cut"] {
        let outcome = desk.capped(&format!("trace {input}"));
        assert!(outcome.out.contains("HAIL") && !outcome.out.contains("Outside"), "{}", outcome.out);
        assert!(outcome.err.contains("a.fxt cannot be read: it is a link that leads out"), "{}", outcome.err);
        assert_eq!(desk.json(&format!("list {input} --json"))[0]["duration"], json!(null));
    }
    assert_eq!(desk.json("list given --data other --json")[0]["duration"], 2.0);
}

#[test]
fn a_gta_file_list() {
    let row = "inst\n1, tower, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n";
    let desk = Desk::with(&[("given/a.cut", CUT), ("given/a.dat", DAT), ("other/a.ipl", row)]);
    let rows = String::from_iter(ways_out(&desk, "a.ipl").iter().map(|way| format!("IPL {way}\n")));
    desk.add("given/data/gta.dat", rows);
    let is_read = |command| desk.capped(command).err.contains("model ids on the map have no definition");
    assert_eq!(["trace given", "trace given --data other"].map(is_read), [false, true]);
}

#[test]
fn an_archives_contents() {
    let desk = Desk::holding("other/a.img", CUT);
    desk.add(
        "given/a.dir",
        [&fixtures::words(&[0, 1])[..], format!("{:\0<24}", "a.cut").as_bytes()].concat(),
    );
    symlink("../other/a.img", desk.path("given/a.img")).unwrap();
    desk.assert_says("trace given/a.dir", 2, "a link that leads out of its folder");
}

#[test]
fn a_scenes_name_is_no_path() {
    let desk = Desk::holding("a.scene.json", scene(json!({ "name": r"../..\C:/a", "duration": 1 })));
    std::fs::create_dir(desk.path("out")).unwrap();
    desk.assert_says("convert a.scene.json --to gta-sa -o out", 0, "out/______c__a.cut");
    assert_eq!(desk.0.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_pipe_is_not_waited_for() {
    let desk = Desk::holding("maps/a.j", function("main", ""));
    desk.add_pipe("maps/b.lua");
    for command in ["trace", "inspect", "jass"] {
        desk.assert_says(&format!("{command} maps/b.lua"), 2, "it is not an ordinary file");
    }
    desk.assert_says("check maps", 0, "no findings");
}
