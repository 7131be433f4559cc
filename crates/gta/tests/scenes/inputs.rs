use crate::{at, still_camera};
use gta::{Files, Game, Input, Options};
use gta_files::gxt::TextFile;
use gta_files::img;
use scene::{Frame, Player};
use std::path::Path;
use tempfile::TempDir;

const CUT: &str = "info\noffset 1 2 3\nend\ntext\n0,2000,hi\nend\n";

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

fn frame(path: &Path, options: &Options, scene: Option<&str>) -> Result<Frame, String> {
    let input = Input::open(path, options).map_err(|error| error.to_string())?.unwrap();
    let mut scene = input.scene(scene).map_err(|error| error.to_string())?;
    scene.advance(at(1.0), &mut Vec::new());
    Ok(scene.frame(Player(0)))
}

fn game() -> TempDir {
    let members =
        [("INTRO1A.CUT", CUT.into()), ("intro1a.dat", still_camera(3.0)), ("mine.dat", still_camera(4.0))];
    let archive = img::write_v2(&members.map(|(name, bytes)| (name.to_owned(), bytes))).unwrap();
    let text = |line| TextFile::new(Game::SanAndreas, [("HI", line)]).to_bytes().unwrap();
    folder(&[
        ("ANIM/Cuts.IMG", &archive),
        ("TEXT/american.gxt", &text("Hello")),
        ("TEXT/French.gxt", &text("Ça va")),
        ("data/weapon.dat", b"# not a camera\n"),
    ])
}

#[test]
fn a_game_folder_and_its_archive_list_the_same_scenes_and_say_which_are_silent() {
    let game = game();
    for path in [game.path().to_owned(), game.path().join("ANIM/Cuts.IMG")] {
        let entries = Input::open(&path, &Options::default()).unwrap().unwrap().entries();
        let rows: Vec<_> =
            entries.iter().map(|it| (&*it.name, it.duration.unwrap().as_secs(), it.silent)).collect();
        assert_eq!(rows, [("intro1a", 3, false), ("mine", 4, true)]);
        assert!(frame(&path, &Options::default(), None).unwrap_err().contains("holds 2 scenes"));
        let line = frame(&path, &Options::default(), Some("Intro1A")).unwrap().dialogue.unwrap();
        assert_eq!(line.text.to_string(), "Hello");
    }
}

#[test]
fn a_name_that_is_not_on_disk_is_looked_up_in_the_data_and_speaks_the_chosen_language() {
    let game = game();
    let mut options = Options::default();
    (options.data, options.language) = (vec![game.path().into()], Some("FR".into()));
    let path = Path::new(r"anim\intro1a.cut");
    assert_eq!(frame(path, &options, None).unwrap().dialogue.unwrap().text.to_string(), "Ça va");
    options.language = Some("german".into());
    assert!(frame(path, &options, None).unwrap_err().ends_with("there are: american, french"));
}

#[test]
fn files_as_modders_save_them_play_the_same() {
    let camera = String::from_utf8(still_camera(3.0)).unwrap();
    let messy = |text: &str| {
        format!("\u{feff}{}\0\0\0stale", text.replace('\n', "\r\n\r\n").replace(' ', "\t").to_uppercase())
    };
    let clean = folder(&[("test.cut", CUT.as_bytes()), ("test.dat", camera.as_bytes())]);
    let saved = folder(&[("Test.CUT", messy(CUT).as_bytes()), ("TEST.dat", messy(&camera).as_bytes())]);
    let expected = frame(&clean.path().join("test.cut"), &Options::default(), None).unwrap();
    assert_eq!(
        (expected.camera.eye.z, expected.dialogue.as_ref().unwrap().text.to_string()),
        (3.0, "HI".into())
    );
    for name in ["Test.CUT", "TEST.dat", ""] {
        assert_eq!(
            frame(&saved.path().join(name), &Options::default(), None).as_ref(),
            Ok(&expected),
            "{name}"
        );
    }
}

#[test]
fn a_damaged_sibling_is_refused_with_its_line_and_a_miscounted_one_plays() {
    let opened = |from, to| {
        let camera = String::from_utf8(still_camera(3.0)).unwrap().replacen(from, to, 1);
        let files = folder(&[("test.cut", CUT.as_bytes()), ("test.dat", camera.as_bytes())]);
        frame(&files.path().join("test.cut"), &Options::default(), None)
    };
    let message = opened("90", "9x").unwrap_err();
    assert!(message.starts_with("test.dat:2:"), "{message}");
    assert_eq!(opened("2,", "3,").unwrap().camera.fov, 90.0);
}

#[test]
fn a_first_version_archive_with_head_animations_is_from_gta_iii() {
    let members = [("a.dat".to_owned(), still_camera(3.0)), ("a_man.anm".to_owned(), vec![0])];
    for (count, aspect) in [(2, 4.0 / 3.0), (1, 5.0 / 4.0)] {
        let (directory, archive) = img::write_v1(&members[..count]).unwrap();
        let files = folder(&[("cuts.dir", &directory), ("cuts.img", &archive)]);
        for name in ["cuts.dir", "cuts.img"] {
            assert_eq!(
                frame(&files.path().join(name), &Options::default(), None).unwrap().camera.aspect,
                Some(aspect)
            );
        }
    }
}

#[test]
fn backups_and_namesakes_do_not_take_a_scenes_place() {
    let archive = |seconds| img::write_v2(&[("a.dat".to_owned(), still_camera(seconds))]).unwrap();
    let game = folder(&[
        ("anim/cuts.img", &archive(3.0)),
        ("anim/a_old.img", &archive(8.0)),
        ("backup/a.dat", &still_camera(9.0)),
        ("data/water.dat", b"processed\n"),
        ("one/b.dat", &still_camera(5.0)),
        ("two/b.dat", &still_camera(6.0)),
        ("two/b.cut", CUT.as_bytes()),
        ("two/water.cut", CUT.as_bytes()),
    ]);
    let input = Input::open(game.path(), &Options::default()).unwrap().unwrap();
    let seconds: Vec<_> = input.entries().iter().map(|entry| entry.duration.map(|it| it.as_secs())).collect();
    assert_eq!((seconds, input.findings().unwrap()), (vec![Some(3), Some(6), None], Vec::new()));
}

#[test]
fn a_file_that_is_given_as_a_folder_adds_nothing() {
    let (folder, mut files) = (folder(&[("test.cut", CUT.as_bytes())]), Files::new(Game::SanAndreas));
    files.add_folder(&folder.path().join("test.cut"), true);
    assert_eq!(files.names().count(), 0);
}
