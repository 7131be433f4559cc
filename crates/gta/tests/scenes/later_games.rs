//! Finding the scenes of GTA IV and V, and their text.

use crate::inputs::folder;
use gta::{Game, Input, Options};
use gta_files::{gxt, gxt2, img};
use scene::{EventKind, Time};
use std::path::Path;

const IV: &str = "[MISSION_TEXT_NAME]\nDOCKAUD\n[/MISSION_TEXT_NAME]\n[TEXT]\n100 500 DOCK_1\n[/TEXT]
[SECTION_START]\n[DURATION]\n4000\n[/DURATION]\n[SECTION_END]\n";
const V: &str = r#"<rage__cutfCutsceneFile2><fTotalDuration value="5"/>
<pCutsceneObjects><Item type="rage__cutfSubtitleObject"><iObjectId value="0"/></Item></pCutsceneObjects>
<pCutsceneEventList><Item type="rage__cutfObjectIdEvent"><fTime value="1"/><iEventId value="30"/>
<iEventArgsIndex value="0"/><iObjectId value="0"/></Item></pCutsceneEventList>
<pCutsceneEventArgsList><Item type="rage__cutfSubtitleEventArgs"><cName>FERRY_1</cName><fSubtitleDuration value="2"/>
</Item></pCutsceneEventArgsList></rage__cutfCutsceneFile2>"#;

fn lines(path: &Path, scene: Option<&str>, options: &Options) -> Vec<String> {
    let mut events = Vec::new();
    Input::open(path, options).unwrap().unwrap().scene(scene).unwrap().advance(Time::NEVER, &mut events);
    let text = |kind| if let EventKind::Dialogue { text, .. } = kind { Some(text) } else { None };
    events.into_iter().filter_map(|event| text(event.kind)).collect()
}

#[test]
fn a_folder_of_three_games_plays_each_scene_as_its_own() {
    let old = b"text\n100,500,OLD_1\nend\n";
    let folder =
        folder(&[("Dock.CUT", IV.as_bytes()), ("Ferry.cut.pso.xml", V.as_bytes()), ("old.cut", old)]);
    let entries = Input::open(folder.path(), &Options::default()).unwrap().unwrap().entries();
    let listed = entries.iter().map(|entry| (&*entry.name, entry.duration.map(|it| it.as_secs())));
    assert_eq!(Vec::from_iter(listed), [("dock", Some(4)), ("ferry", Some(5)), ("old", None)]);
    for (scene, label) in [("dock", "DOCK_1"), ("ferry", "FERRY_1"), ("old", "OLD_1")] {
        assert_eq!(lines(folder.path(), Some(scene), &Options::default()), [label]);
    }
}

#[test]
fn an_archive_in_an_install_of_iv_finds_the_installs_text() {
    let archive = img::write_v3(&[("dock.cut".into(), IV.into())]).unwrap();
    let mut text = gxt::TextFile::new(Game::Iv, [("OTHER", "No")]);
    text.insert("DOCKAUD", "DOCK_1", "~z~Mind the rope.");
    let folder =
        folder(&[("pc/anim/cuts.img", &archive), ("common/text/american.gxt", &text.to_bytes().unwrap())]);
    assert_eq!(lines(&folder.path().join("pc/anim/cuts.img"), None, &Options::default()), ["Mind the rope."]);
}

#[test]
fn a_scene_of_v_plays_from_inside_an_archive() {
    let names = b"\0ferry.cut.pso.xml\0";
    let header = [0x5250_4637, 2, names.len() as u32, u32::from_le_bytes(*b"OPEN")];
    // The root folder, and a plain file whose name is at 1 and whose content is in sector 1.
    let entries = [0, 0x7FFF_FF00, 1, 1, 1, 1 << 8, V.len() as u32, 0];
    let mut archive = Vec::from_iter(header.iter().chain(&entries).flat_map(|word| word.to_le_bytes()));
    archive.extend(names);
    archive.resize(512, 0);
    archive.extend(V.bytes());
    let folder = folder(&[("cuts.rpf", &archive)]);
    assert_eq!(lines(&folder.path().join("cuts.rpf"), None, &Options::default()), ["FERRY_1"]);
}

#[test]
fn the_folder_of_a_gxt2_tells_its_language() {
    let [english, french] =
        ["All aboard.", "En voiture."].map(|it| gxt2::TextFile::new([("FERRY_1", it)]).to_bytes().unwrap());
    let files = [
        ("ferry.cut.pso.xml", V.as_bytes()),
        ("french_rel/fer.gxt2", &french),
        ("lang/american_rel/fer.gxt2", &english),
    ];
    let (folder, mut options) = (folder(&files), Options::default());
    assert_eq!(lines(folder.path(), None, &options), ["All aboard."]);
    options.language = Some("fr".into());
    assert_eq!(lines(folder.path(), None, &options), ["En voiture."]);
}

#[test]
fn a_scene_does_not_play_as_another_games() {
    let (folder, mut options) = (folder(&[("dock.cut", IV.as_bytes())]), Options::default());
    options.game = Some(Game::SanAndreas);
    let refusal = Input::open(&folder.path().join("dock.cut"), &options).err().unwrap().to_string();
    assert!(refusal.ends_with("dock.cut is from GTA IV, so it cannot play as in San Andreas"), "{refusal}");
}

#[test]
fn a_folder_finds_a_scene_of_v_under_the_shorter_ending_too() {
    let folder = folder(&[("ferry.cut.xml", V.as_bytes())]);
    assert_eq!(lines(folder.path(), None, &Options::default()), ["FERRY_1"]);
}

#[test]
fn both_forms_of_a_lone_dictionary_are_one_scene() {
    let folder = folder(&[("walk.ycd", b""), ("walk.ycd.xml", b"")]);
    assert_eq!(Input::open(folder.path(), &Options::default()).unwrap().unwrap().entries().len(), 1);
}
