//! What reaches the terminal and the disk.

use crate::Desk;
use crate::fixtures::{self, CUT, DAT, function, saying, scene};
use serde_json::json;
use std::process::Stdio;

const CONTROLS: [char; 6] = ['\u{1b}', '\u{7}', '\u{7f}', '\u{9b}', '\u{202e}', '\u{2066}'];

#[test]
fn no_command_prints_a_files_control_characters() {
    let text = format!("{}Z", String::from_iter(CONTROLS));
    let fields =
        json!({ "name": text, "shots": [{ "name": text }], "lines": [{ "start": 0, "text": text }] });
    let (named, broken) = (format!("maps/{text}.j"), format!("call {text}"));
    let desk = Desk::with(&[
        ("a.j", &saying(&text)),
        ("b.j", &function("main", &broken)),
        ("a.lua", &format!("function main()\nprint('{text}')\nerror('{text}')\nend")),
        ("a.scene.json", &scene(fields)),
        ("b.gltf", &fixtures::gltf(&text).to_string()),
        ("a.cut", &CUT.replace("HAIL", &text)),
        ("a.dat", DAT),
        ("a.cfg", &format!("echo {text}\nquit")),
        (&named, &function("main", "")),
    ]);
    let commands = "trace a.j --until 1 -v|trace b.j|check b.j|inspect b.j|jass --check b.j|trace a.lua --until 1|check a.lua|\
        list a.scene.json|inspect a.scene.json|sample a.scene.json --at 0.5|trace a.scene.json --scene b|\
        convert b.gltf -o b.srt|trace a.cut|inspect a.cut|check maps|play a.j --exec a.cfg";
    for command in commands.split('|') {
        for style in ["", "--json"] {
            let outcome = desk.capped(&format!("{command} {style}"));
            let said = outcome.out + &outcome.err;
            let quotes_the_file = said.contains('Z') || said.contains("U+001B");
            assert!(quotes_the_file && !said.contains(CONTROLS), "{command} {style}: {said:?}");
        }
    }
    assert_eq!(desk.json("list a.scene.json --json")[0]["name"], text);
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let desk = Desk::holding("a.scene.json", scene(json!({ "duration": 1 })));
    desk.add("a.j", function("main", "loop\ncall BJDebugMsg(\"a\")\nendloop"));
    let commands = "trace|trace --json|sample --at 1|list a.scene.json|check a.scene.json|inspect a.scene.json|\
        convert a.scene.json -o b.scene.json|jass a.j|completions bash|--help";
    for command in commands.split('|') {
        // The reader is dropped at once.
        let (_, writer) = std::io::pipe().unwrap();
        let output = desk.after("ulimit -t 10", command).stdout(writer).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && said.is_empty(), "{command}: {said}");
    }
}

#[test]
fn a_write_that_fails_is_an_error_and_leaves_the_old_files() {
    const FULL_DISK: &str = "trap '' XFSZ; ulimit -t 10; ulimit -f 0";
    let desk = Desk::with(&[("old.cut", "old"), ("old.glb", "old"), ("log", "")]);
    desk.add("a.scene.json", scene(json!({ "duration": 1 })));
    desk.add("a.j", function("main", "loop\ncall BJDebugMsg(\"a\")\nendloop"));
    desk.add_pipe("pipe.srt");
    for command in ["convert a.scene.json -o old.cut", "convert a.scene.json -o old.glb", "jass a.j > log"] {
        let output = desk.after(FULL_DISK, command).stdout(Stdio::null()).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains("cannot be written"), "{command}: {said}");
    }
    desk.assert_says("convert a.scene.json -o pipe.srt", 2, "it is not an ordinary file");
    assert_eq!(
        ["old.cut", "old.glb"].map(|name| std::fs::read(desk.path(name)).unwrap()),
        [b"old"; 2].map(Vec::from)
    );
    assert_eq!(desk.0.path().read_dir().unwrap().count(), 6);
}
