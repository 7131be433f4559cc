//! The command with a small Warcraft install, which is packed here.

mod desk;

use desk::Desk;
use serde_json::{Value, json};
use std::io::Cursor;
use wc3::mpq::{ArchiveWriter, Compression, FileOptions, WriteOptions};

const MISSION: &str = r"Maps\Campaign\Mission.w3m";
const SCRIPT: &str = r#"
function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction
function Intro takes nothing returns nothing
    local sound horn = CreateSoundFromLabel("Horn", false, false, false, 10, 10)
    local unit guard = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call CinematicModeBJ(true, GetPlayersAll())
    call Say(GetUnitName(guard) + " " + I2S(R2I(GetUnitDefaultMoveSpeed(guard))))
    call Say(GetLocalizedString("GREETING") + " " + I2S(GetHandleId(VersionGet())))
    call Say(I2S(IAbsBJ(0)) + " " + I2S(GetPlayerNeutralPassive()) + " " + I2S(bj_MAX_PLAYERS))
    call StartSound(horn)
    call TriggerWaitForSound(horn, 0)
    call CinematicModeBJ(false, GetPlayersAll())
endfunction
function main takes nothing returns nothing
    local trigger intro = CreateTrigger()
    call InitBlizzard()
    call TriggerAddAction(intro, function Intro)
    call TriggerExecute(intro)
endfunction
"#;
/// As before patch 1.24: no `agent`, and twelve players.
const OLD_COMMON: &str = "type player extends handle\ntype widget extends handle\ntype unit extends widget
globals\nconstant integer PLAYER_NEUTRAL_PASSIVE = 15\nconstant integer PLAYER_NEUTRAL_AGGRESSIVE = 12\nendglobals
constant native Player takes integer number returns player\n";

fn pack(members: &[(&str, &[u8])]) -> Vec<u8> {
    let options = WriteOptions { listfile: false, ..WriteOptions::default() };
    let mut writer = ArchiveWriter::new(Cursor::new(Vec::new()), options).unwrap();
    let storage = FileOptions { compression: Compression::Zlib, ..FileOptions::default() };
    for &(name, mut bytes) in members {
        writer.add_file(name, bytes.len() as u32, &mut bytes, storage).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn speeds(speed: u32) -> Vec<u8> {
    format!("ID;P\nC;Y1;X1;K\"unitBalanceID\"\nC;X2;K\"spd\"\nC;Y2;X1;K\"hfoo\"\nC;X2;K{speed}\nE").into()
}

fn library(mark: u32) -> Vec<u8> {
    format!("function IAbsBJ takes integer a returns integer\nreturn {mark}\nendfunction").into()
}

/// A folder whose `game` is the install.
fn desk() -> Desk {
    let format = [16, 0x1_0001, 100, 100, 0x8_0001].map(u32::to_le_bytes).concat();
    let horn = [b"RIFF\0\0\0\0WAVEfmt ", &format[..], b"data\xFA\0\0\0", &[0; 250]].concat();
    let sounds = b"ID;P\nC;Y1;X1;K\"SoundName\"\nC;X2;K\"FileNames\"\nC;X3;K\"DirectoryBase\"
        C;Y2;X1;K\"Horn\"\nC;X2;K\"Horn.wav\"\nC;X3;K\"Sound\\\"\nE";
    let base = pack(&[
        (MISSION, &pack(&[("war3map.j", SCRIPT.as_bytes())])),
        (r"Scripts\common.j", OLD_COMMON.as_bytes()),
        (r"Scripts\Blizzard.j", &library(100)),
        (r"Units\UnitBalance.slk", &speeds(200)),
        (r"Units\HumanUnitStrings.txt", b"[hfoo]\r\nName=Sentry\r\n"),
        (r"UI\FrameDef\GlobalStrings.fdf", br#"StringList { GREETING "Hail", }"#),
        (r"UI\SoundInfo\UISounds.slk", sounds),
        (r"Sound\Horn.wav", &horn),
    ]);
    let expansion = pack(&[
        (r"Maps\FrozenThrone\Campaign\Sequel.w3x", &pack(&[("war3map.j", SCRIPT.as_bytes())])),
        (r"Scripts\Blizzard.j", &library(107)),
        (r"Units\UnitBalance.slk", &speeds(300)),
    ]);
    let desk = Desk::with(&[]);
    desk.add("game/war3.mpq", base);
    desk.add("game/War3X.mpq", expansion);
    desk
}

#[test]
fn a_mission_in_the_archives_plays_with_its_editions_files() {
    let desk = desk();
    for (flag, expected) in
        [("--roc", ["Sentry 200", "Hail 0", "100 15 12"]), ("--tft", ["Sentry 300", "Hail 1", "107 15 12"])]
    {
        let events = desk.json(&format!("trace {MISSION} --data game {flag} --json"));
        let all = |kind: &str, field: &str| -> Vec<Value> {
            events.iter().filter(|event| event["event"] == kind).map(|event| event[field].clone()).collect()
        };
        assert_eq!(all("message", "text"), expected);
        assert_eq!(all("sound", "file"), [r"Sound\Horn.wav"]);
        assert_eq!(all("cinematic_end", "time"), [2.5]);
    }
}

#[test]
fn list_and_inspect_look_inside_the_install() {
    let desk = desk();
    let first = |arguments: &str| desk.json(&format!("{arguments} --json")).remove(0);
    assert_eq!(first("list maps/campaign/MISSION.w3m --data game")["name"], "Intro");
    assert_eq!(first(&format!("inspect {MISSION} --data game"))["script"]["size"], SCRIPT.len());
    assert_eq!(
        desk.json(r"inspect Units\UnitBalance.slk --data game --roc --json"),
        [
            json!({"format": "slk", "columns": ["unitBalanceID", "spd"], "rows": [{"unitBalanceID": "hfoo", "spd": "200"}]})
        ]
    );
    assert_eq!(first(r"inspect Scripts\common.j --data game")["format"], "jass");
}

#[test]
fn what_is_missing_is_named_with_status_2() {
    let desk = desk();
    for (arguments, expected) in [
        (
            r"list Maps\FrozenThrone\Campaign\Sequel.w3x --data game --roc",
            "in the Reign of Chaos files of game",
        ),
        (r"trace Maps\None.w3m --data game", r"Maps\None.w3m does not exist, on disk or in game"),
        ("list game", "game is a Warcraft III install: give it as --data"),
        ("trace --data .", "it holds game, and lacks War3.mpq"),
        ("trace --data game/war3.mpq", "is not a folder"),
        ("trace --roc --tft", "cannot be used with"),
    ] {
        let outcome = desk.run(arguments);
        assert!(outcome.status == 2 && outcome.err.contains(expected), "{arguments}: {}", outcome.err);
    }
}

#[test]
fn the_fingerprint_follows_the_installs_rules_and_not_its_place() {
    let of = |desk: &Desk, edition| {
        let mut options = cutscene::Options::default();
        (options.data, options.edition) = (vec![desk.path("game")], edition);
        cutscene::fingerprint(Some(MISSION.as_ref()), &options).unwrap()
    };
    let (here, there) = (desk(), desk());
    assert_eq!(of(&here, None), of(&there, Some(cutscene::Edition::FrozenThrone)));
    assert_ne!(of(&here, None), of(&here, Some(cutscene::Edition::ReignOfChaos)));
}

#[test]
fn the_fingerprint_passes_over_hidden_files_and_tells_scenes_in_data_apart() {
    let scene = r#"{"format": "cutscene.scene", "version": 1, "duration": 2}"#;
    let desk = Desk::with(&[
        ("map/war3map.j", SCRIPT),
        ("data/one.json", scene),
        ("data/two.json", &scene.replace('2', "3")),
    ]);
    let mut options = cutscene::Options::default();
    let clean = cutscene::fingerprint(Some(&desk.path("map")), &options).unwrap();
    desk.add("map/.git/HEAD", "ref: refs/heads/main");
    assert_eq!(cutscene::fingerprint(Some(&desk.path("map")), &options).unwrap(), clean);

    options.data = vec![desk.path("data")];
    let of = |name: &str| cutscene::fingerprint(Some(name.as_ref()), &options).unwrap();
    assert!(of("one.json") == of("ONE.json") && of("one.json") != of("two.json"));
    assert_eq!(of("one.json"), of(desk.path("data/one.json").to_str().unwrap()));
}
