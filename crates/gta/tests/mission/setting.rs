//! A small San Andreas install: what its map, colours and script add to a `.cut`.

use crate::assembler::assemble;
use crate::fixture::Dff;
use gta::{Game, Input, Options};
use gta_files::gxt::TextFile;
use scene::{Frame, Player, Time};
use tempfile::TempDir;

const CUT: &str =
    "info\noffset 100 0 0\nend\nextracol\n3\nend\nremove\n104,1,0,Crate\nend\ntext\n0,2000,HI\nend\n";
const IPL: &str = "inst
1, crate, 5, 101, 0, 0, 0, 0, 0, 1, -1
1, crate, 5, 104, 0, 0, 0, 0, 0, 1, -1
1, crate, 9, 107, 0, 0, 0, 0, 0, 1, -1
1, crate, 9, 109, 0, 0, 0, 0, 0, 1, -1
end";

fn install(script: Option<&str>) -> TempDir {
    let mut text = TextFile::new(Game::SanAndreas, [("OTHER", "Other")]);
    text.insert("EARLY", "HI", "Early");
    text.insert("LATE", "HI", "Late");
    // Each row's numbers are its own number, and the extra sets follow 168 rows of weather.
    let colors: String = (0..184).map(|row| format!("{row} ").repeat(51) + "\n").collect();
    let files = [
        ("anim/test.cut", CUT.into()),
        ("data/timecyc.dat", colors.into()),
        ("data/maps/yard.ide", "objs\n1, crate, yard, 100, 0\nend".into()),
        ("data/maps/yard.ipl", IPL.into()),
        ("models/crate.dff", Dff::textured("wood").bytes()),
        ("text/american.gxt", text.to_bytes().unwrap()),
    ];
    let script = script.map(|source| ("data/script/main.scm", assemble(Game::SanAndreas, source)));
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files.into_iter().chain(script) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

/// The frame at one second, and how far east of the offset the map's visible objects stand.
fn look(install: &TempDir) -> (Frame, Vec<f32>) {
    let input = Input::open(&install.path().join("anim/test.cut"), &Options::default()).unwrap().unwrap();
    let mut scene = input.scene(None).unwrap();
    scene.advance(Time::from_millis(1000), &mut Vec::new());
    let (frame, stage) = (scene.frame(Player(0)), scene.stage());
    let shown =
        stage.placements.iter().zip(0..).filter(|(_, index)| !frame.removed_placements.contains(index));
    let places = shown.map(|(placement, _)| placement.transform.translation.x - 100.0).collect();
    (frame, places)
}

#[test]
fn a_cut_alone_shows_the_nearest_interior_less_what_it_removes_in_its_extra_colour() {
    let (frame, places) = look(&install(None));
    assert_eq!(places, [1.0]);
    assert_eq!(frame.atmosphere.palette.unwrap().zenith, [170.0 / 255.0; 3]);
}

#[test]
fn the_script_supplies_the_table_the_interior_and_appended_objects() {
    let script = "054C 'LATE'; 04BB 9; 0363 109.0 0.0 0.0 1.0 1 0; 08F0 'extra' 'extra'; WAIT 3000; \
                  02E4 'test'; START_CUTSCENE; WAIT 5000; CLEAR_CUTSCENE; 004E";
    let (frame, places) = look(&install(Some(script)));
    assert_eq!((places, frame.dialogue.unwrap().text.to_string()), (vec![7.0], "Late".into()));
    assert_eq!(frame.actors.iter().map(|actor| &actor.kind).collect::<Vec<_>>(), ["extra"]);
}

#[test]
fn the_script_may_pick_another_extra_colour() {
    let script = "02E4 'test'; 04F9 5 0; START_CUTSCENE; WAIT 5000; CLEAR_CUTSCENE; 004E";
    let (frame, _) = look(&install(Some(script)));
    assert_eq!(frame.atmosphere.palette.unwrap().zenith, [173.0 / 255.0; 3]);
}

#[test]
fn a_second_load_that_never_starts_still_plays_its_cut() {
    let install = install(Some("02E4 'test'; 02EA; 02E4 'test'; 02EA; 004E"));
    let input = Input::open(install.path(), &Options::default()).unwrap().unwrap();
    let mut scene = input.scene(Some("test#2")).unwrap();
    scene.advance(Time::from_millis(1000), &mut Vec::new());
    assert_eq!(scene.frame(Player(0)).dialogue.unwrap().text.to_string(), "Early");
}
