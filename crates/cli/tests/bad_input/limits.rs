//! Past a limit, a file is refused or a run ends, and the limit is named.

use crate::fixtures::{self, DAT, base64, deflated_zeros, function, scene, words, zlib_zeros};
use crate::{Desk, assert_refused};
use serde_json::json;

const COUNT: u32 = 1 << 31;
const DEPTH: usize = 100_000;
/// In MiB.
const GIGABYTES: usize = 3 << 10;

fn nested(open: &str, middle: &str, close: &str) -> String {
    format!("{}{middle}{}", open.repeat(DEPTH), close.repeat(DEPTH))
}

/// It takes no room on the disk.
fn lengthen(desk: &Desk, name: &str, length: u64) {
    std::fs::File::options().write(true).open(desk.path(name)).unwrap().set_len(length).unwrap();
}

#[test]
fn a_count_is_not_believed() {
    let mut gltf = fixtures::gltf(&fixtures::data_uri(&fixtures::buffer(2.0)));
    gltf["accessors"][0]["count"] = COUNT.into();
    let after = |magic: &[u8], fields: &[u32]| [magic, &words(fields), &[0; 64]].concat();
    for (name, bytes, cause) in [
        ("a.img", after(b"VER2", &[COUNT]), "a.img is damaged at byte 72: it is cut off"),
        ("a.ifp", fixtures::ifp(COUNT, 0.0), "it is cut off, with 20 of 42949672960 bytes left"),
        ("a.gxt2", after(b"2TXG", &[COUNT]), "it is cut off, with 64 of 17179869184 bytes left"),
        ("a.rpf", after(b"7FPR", &[COUNT, 0, 0]), "the table is cut off"),
        ("a.dat", DAT.replacen('1', &COUNT.to_string(), 1).into(), "a.dat:1: "),
        ("war3map.doo", after(b"W3do", &[8, 11, COUNT]), "war3map.doo is damaged at byte 12"),
        ("war3map.wpm", after(b"MP3W", &[0, COUNT, COUNT]), "war3map.wpm is damaged at byte"),
        ("war3map.w3u", after(b"", &[2, COUNT]), "war3map.w3u is damaged at byte 4"),
        ("a.gltf", gltf.to_string().into(), "/accessors/0"),
    ] {
        assert_refused("inspect", name, bytes, cause);
    }
}

#[test]
fn a_file_of_gigabytes_is_not_read() {
    for (name, start, limit) in [
        ("a.w3x", b"HM3W".to_vec(), "1024 MiB"),
        ("a.ifp", b"ANP3".to_vec(), "256 MiB"),
        ("a.glb", b"glTF".to_vec(), "512 MiB"),
        ("a.img", [b"VER2", &words(&[COUNT])[..]].concat(), "16 MiB"),
        ("a.dir", [&words(&[0, 1])[..], b"a.cut"].concat(), "16 MiB"),
    ] {
        let desk = Desk::holding(name, start);
        lengthen(&desk, name, 3 << 30);
        desk.assert_says(&format!("trace {name}"), 2, limit);
    }
    let desk =
        Desk::holding("a.dir", [&words(&[0, 1 << 20])[..], format!("{:\0<24}", "a.cut").as_bytes()].concat());
    desk.add("a.img", fixtures::CUT);
    lengthen(&desk, "a.img", 3 << 30);
    desk.assert_says("trace a.dir", 2, "a.cut has 2147483648 bytes, and the limit is 256 MiB");
}

#[test]
fn text_of_very_many_parts_is_refused() {
    assert_refused("trace", "a.cut", "info\n".to_owned() + &" ".repeat(4 << 20), "the limit is 4 MiB");
    assert_refused("check", "a.cut", "info\nend\n".repeat(5001), "the limit of 10000 rows");
    assert_refused("inspect", "a.ide", "objs\n".repeat(1_000_001), "the limit of 1000000 rows");
    assert_refused("inspect", "a.fdf", " ".repeat(3 << 20), "the limit is 2 MiB");
    let rows = String::from_iter((0..=200_000).map(|row| format!("C;Y{row};K1\n")));
    assert_refused("inspect", "a.slk", format!("ID;P\n{rows}"), "the limit of 200000 rows");
    let tags = "<ClipDictionary>".to_owned() + &"<".repeat(8_000_000);
    assert_refused("inspect", "a.ycd.xml", tags, "the limit of 8000000 tags");
    let maps = Vec::from_iter((0..257).map(|number| format!("{number}.w3x")));
    let campaign = fixtures::campaign(&Vec::from_iter(maps.iter().map(String::as_str)));
    assert_refused("inspect", "war3campaign.w3f", campaign, "257 maps, and the limit is 256");
}

#[test]
fn a_maps_member_does_not_unpack_to_gigabytes() {
    let stream = zlib_zeros(GIGABYTES);
    assert_refused("trace", "a.w3x", fixtures::mpq(&["war3map.j"], &stream, 3 << 30), "the limit is 64 MiB");
    assert_refused("trace", "a.w3x", fixtures::mpq(&["war3map.j"], &stream, 8 << 20), "cannot be unpacked");
}

#[test]
fn nor_do_many_names_for_one_member() {
    let names = ["war3map.w3e", "war3map.wpm", "war3map.doo", "war3map.w3u"];
    let desk = Desk::holding("a.w3x", fixtures::mpq(&names, &zlib_zeros(44), 44 << 20));
    desk.assert_says(
        "inspect a.w3x",
        0,
        "war3map.doo in a.w3x is too large: it takes the map's data past the limit",
    );
}

#[test]
fn nor_does_an_entry_of_an_rpf() {
    let stream = deflated_zeros(GIGABYTES);
    assert_refused("trace", "a.rpf", fixtures::rpf(&stream, 3 << 30), "a.cut is larger than 256 MiB");
    assert_refused("trace", "a.rpf", fixtures::rpf(&stream, 1000), "is not the 1000 bytes");
}

#[test]
fn nor_does_a_wad() {
    let wad = [b"RSC\x05", &words(&[1, 0])[..], &zlib_zeros(GIGABYTES)].concat();
    assert_refused("inspect", "a.wad", wad, "it unpacks to more than 256 MiB");
}

#[test]
fn nor_does_a_ycd() {
    let ycd = [b"RSC7", &words(&[46, 0, 0])[..], &deflated_zeros(GIGABYTES)].concat();
    assert_refused("inspect", "a.ycd", ycd, "it unpacks to more than 256 MiB");
}

#[test]
fn nor_does_a_scene_files_curve() {
    let packed = format!("zlib:{}", base64(&zlib_zeros(GIGABYTES)));
    let file = scene(json!({ "camera": { "near": { "times": packed, "values": "AAAAAA==" } } }));
    assert_refused("trace", "a.scene.json", file, "unpacks to more than the limit of 1024 MiB");
}

#[test]
fn nor_does_a_texture() {
    let png = fixtures::png(56_000, &zlib_zeros(GIGABYTES));
    let desk = Desk::holding("a.gltf", fixtures::textured_gltf("a.png"));
    desk.add("a.png", &png);
    desk.assert_says("trace a.gltf", 0, "it is 56000 by 56000, and the limit is 8192");
    let file = scene(json!({ "textures": [{ "png": base64(&png) }] }));
    assert_refused("trace", "a.scene.json", file, "the limit is 8192 pixels a side");
}

#[test]
fn brackets_do_not_nest_without_end() {
    let (sum, list, tags) = (nested("(", "1", ")"), nested("[", "", "]"), nested("<a>", "", "</a>"));
    let root = "rage__cutfCutsceneFile2";
    for (name, text, cause) in [
        ("a.j", function("main", &format!("local integer a = {sum}")), "200"),
        ("a.j", function("main", &nested("loop\n", "", "endloop\n")), "200"),
        ("a.lua", format!("function main()\nlocal a = {sum}\nend"), "200"),
        ("a.lua", format!("function main()\nlocal a = {}\nend", nested("{", "", "}")), "200"),
        ("a.scene.json", format!(r#"{{"format": "cutscene.scene", "x-a": {list}}}"#), "recursion limit"),
        (
            "a.gltf",
            format!(r#"{{"asset": {{"version": "2.0"}}, "nodes": [{{"extras": {list}}}]}}"#),
            "recursion limit",
        ),
        ("a.cut.pso.xml", format!("<{root}>{tags}</{root}>"), "more than 100 deep"),
    ] {
        assert_refused("trace", name, text, cause);
    }
    assert_refused(
        "inspect",
        "a.ycd.xml",
        format!("<ClipDictionary>{}", "<a>".repeat(DEPTH)),
        "a.ycd.xml:1: ",
    );
    assert_refused("inspect", "a.fdf", nested(r#"Frame "A" "B" {"#, "", "}"), "a.fdf:1: ");
}

#[test]
fn endless_recursion_ends_its_thread() {
    for (name, script, cause) in [
        ("a.j", function("main", "call main()"), "deep"),
        ("a.j", function("main", r#"call ExecuteFunc("main")"#), "deep"),
        ("a.lua", "function main()\nmain()\nend".into(), "stack overflow"),
        ("a.lua", "function main()\nExecuteFunc('main')\nend".into(), "stack overflow"),
    ] {
        Desk::holding(name, script).assert_says(&format!("trace {name}"), 0, cause);
    }
}

#[test]
fn a_timer_of_no_period_cannot_spawn_threads_for_ever() {
    let jass = function("Sleep", "call TriggerSleepAction(9999)")
        + &function("Spawn", &"call ExecuteFunc(\"Sleep\")\n".repeat(10))
        + &function("main", "call TimerStart(CreateTimer(), 0, true, function Spawn)");
    let lua = "function Sleep() TriggerSleepAction(9999) end
        function main()
            TimerStart(CreateTimer(), 0, true, function() for _ = 1, 10 do ExecuteFunc('Sleep') end end)
        end";
    for (name, script) in [("a.j", &*jass), ("a.lua", lua)] {
        Desk::holding(name, script).assert_says(
            &format!("trace {name}"),
            0,
            "more than 50000 sleeping threads",
        );
    }
}

#[test]
fn nor_make_handles() {
    let script = function("Make", &"call Location(0, 0)\n".repeat(100))
        + &function("main", "call TimerStart(CreateTimer(), 0, true, function Make)");
    Desk::holding("a.j", script).assert_says("trace a.j", 0, "more than 4000000 objects");
}

#[test]
fn a_keys_time_must_be_a_number() {
    for time in ["NaN", "-nan", "inf", "1e99"] {
        let cause = format!("a.dat:9: {time:?} is not a number");
        assert_refused("trace", "a.dat", DAT.replace("\n2,0", &format!("\n{time},0")), &cause);
    }
    assert_refused("trace", "a.ifp", fixtures::ifp(1, f32::NAN), "at byte 116: a key's time is not a number");
    let gltf = fixtures::gltf(&fixtures::data_uri(&fixtures::buffer(f32::NAN)));
    assert_refused("trace", "a.gltf", gltf.to_string(), "/accessors/0");
    let file = scene(json!({ "actors": [{ "keys": [{ "time": 77 }] }] }));
    assert_refused(
        "trace",
        "a.scene.json",
        file.replace("77", "NaN"),
        "column 29: a number in JSON cannot be NaN",
    );
    assert_refused("trace", "a.scene.json", file.replace("77", "1e999"), "out of range");
}
