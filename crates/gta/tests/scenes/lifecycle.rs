use crate::fixture::Dff;
use crate::{assert_near, at, library, loaded, still_camera, timeline};
use gta::Game::{Iii, SanAndreas, ViceCity};
use gta::{Director, Game};
use gta_files::gxt::TextFile;
use scene::{Command, EventKind, Player, Playhead, Scene, Status, Time, Ui, Vec3};
use std::sync::Arc;
use std::time::Duration;

const TEXT: &[u8] = b"text\n1000,3000,one\n2000,500,TWO\n1500,500,LOST\nend\n";

fn subtitled() -> scene::Timeline {
    let text = TextFile::new(SanAndreas, [("ONE", "~z~First~n~line"), ("TWO", "Second")]).to_bytes().unwrap();
    timeline(SanAndreas, &[("test.cut", TEXT), ("test.dat", &still_camera(5.0)), ("American.GXT", &text)])
}

#[test]
fn each_line_replaces_the_last_and_one_out_of_order_fires_late() {
    let timeline = subtitled();
    let shown = [0.9, 1.9, 2.01, 2.1, 2.6]
        .map(|time| timeline.frame(at(time)).dialogue.map(|line| line.text.to_string()));
    assert_eq!(
        shown.each_ref().map(Option::as_deref),
        [None, Some("First\nline"), Some("Second"), Some("LOST"), None]
    );
    let missing = timeline.findings.iter().find(|finding| finding.code == "missing-text").unwrap();
    assert_eq!(missing.source.as_ref().unwrap().to_string(), "test.cut:4");
}

#[test]
fn only_san_andreas_fades_out_by_itself() {
    let opacity = |game, time| {
        timeline(game, &[("test.dat", &still_camera(5.0))]).frame(at(time)).filter.map(|it| it.color[3])
    };
    assert_eq!([4.0, 4.25, 5.0].map(|time| opacity(SanAndreas, time)), [None, Some(0.25), Some(1.0)]);
    assert_eq!(opacity(ViceCity, 4.9), None);
}

#[test]
fn a_playhead_tells_the_same_events_however_time_is_sliced() {
    let events = |step| {
        let (mut scene, mut events) = (Playhead::new(Arc::new(subtitled())), Vec::new());
        let mut time = Time::ZERO;
        while scene.advance(time, &mut events).status == Status::Running {
            time += Duration::from_millis(step);
        }
        events
    };
    assert_eq!(events(1), events(700));
    assert_eq!(events(1).iter().filter(|event| matches!(event.kind, EventKind::Dialogue { .. })).count(), 3);
    assert_eq!(events(1).last().unwrap().time, at(5.0));
}

#[test]
fn a_skipped_playhead_hands_back_at_once_and_its_fork_plays_on() {
    let (mut scene, mut events) = (Playhead::new(Arc::new(subtitled())), Vec::new());
    scene.advance(at(0.5), &mut events);
    let mut fork = scene.fork();
    scene.command(Player(0), Command::Cancel, &mut events);
    assert_eq!(scene.advance(at(9.0), &mut events).time, at(0.5));
    assert!(!events.iter().any(|event| matches!(event.kind, EventKind::Dialogue { .. })));
    assert_eq!((scene.frame(Player(0)).ui, scene.frame(Player(0)).control), (Ui::Game, true));
    fork.advance(at(1.2), &mut events);
    assert!(fork.frame(Player(0)).dialogue.is_some());
}

#[test]
fn from_load_to_clear() {
    let mut director = loaded(SanAndreas, &[("test.dat", &still_camera(5.0009))]);
    assert!(director.has_loaded() && director.is_player_safe() && !director.has_finished());
    director.advance(at(1.0));
    director.start();
    director.advance(at(5.999));
    assert!(!director.has_finished());
    director.advance(at(6.0));
    assert!(director.has_finished());
    director.advance(at(8.0));
    assert_eq!((director.time().as_secs(), director.frame().ui), (7, Ui::Cinematic));
    director.clear();
    assert!(!director.has_loaded() && director.frame().control && director.frame().ui == Ui::Game);
}

#[test]
fn the_offset_can_be_set_only_between_load_and_start() {
    let mut director = Director::new(library(Iii, &[("test.dat", &still_camera(5.0))]));
    director.set_offset(Vec3::X);
    director.load("test");
    assert_eq!(director.offset(), Some(Vec3::ZERO));
    director.set_offset(Vec3::Y);
    director.start();
    director.set_offset(Vec3::Z);
    assert_near(director.frame().camera.eye, [0.0, 1.0, 0.0]);
}

fn skip_after(game: Game, name: &str, seconds: f64) -> Director {
    let mut director = Director::new(library(game, &[(&format!("{name}.dat"), &still_camera(5.0))]));
    director.load(name);
    director.start();
    director.advance(at(seconds));
    director.skip();
    director
}

#[test]
fn a_skip_moves_the_clock_to_the_end_and_is_remembered_until_the_next_load() {
    let mut director = skip_after(ViceCity, "test", 1.0);
    assert!(director.has_finished() && director.time() == Duration::from_secs(5));
    director.clear();
    assert!(director.was_skipped());
    director.load("test");
    assert!(!director.was_skipped());
}

#[test]
fn the_first_updates_and_the_finales_ignore_a_skip() {
    let skipped = [
        (Iii, "test", 0.05),
        (SanAndreas, "test", 0.05),
        (Iii, "end", 1.0),
        (ViceCity, "finale", 1.0),
        (ViceCity, "end", 1.0),
    ];
    assert_eq!(
        skipped.map(|(game, name, time)| skip_after(game, name, time).was_skipped()),
        [false, true, false, false, true]
    );
}

#[test]
fn appended_objects_follow_the_files_own_in_the_next_load_only() {
    let mut director = Director::new(library(SanAndreas, &[("test.cut", b"model\n1, first, first\nend\n")]));
    director.append("Extra", "extra");
    for expected in [vec!["first", "extra"], vec!["first"]] {
        director.load("test");
        director.start();
        assert_eq!(director.frame().actors.iter().map(|actor| &actor.kind).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_clear_with_nothing_loaded_leaves_the_player_safe() {
    let mut director = Director::new(library(Iii, &[]));
    director.make_player_safe();
    director.clear();
    assert!(!director.frame().control);
}

/// How many of two lamps, at x = -1 and x = 2, are hidden after some loads.
fn hidden_lamps(loads: &[&str]) -> usize {
    let files: [(_, &[u8]); 5] = [
        ("both.cut", b"remove\n0,0,0,lamp\n1,0,0,lamp\nend\n"),
        ("none.cut", b"info\nend\n"),
        ("a.ide", b"objs\n7, lamp, lamp, 100, 0\nend\n"),
        ("a.ipl", b"inst\n7, lamp, 0, -1, 0, 0, 0, 0, 0, 1, -1\n7, lamp, 0, 2, 0, 0, 0, 0, 0, 1, -1\nend\n"),
        ("lamp.dff", &Dff::textured("steel").bytes()),
    ];
    let mut director = Director::new(library(SanAndreas, &files));
    loads.iter().for_each(|name| director.load(name));
    director.start();
    director.frame().removed_placements.len()
}

#[test]
fn remove_rows_that_lie_close_together_both_count() {
    assert_eq!(hidden_lamps(&["both"]), 2);
}

#[test]
fn a_scene_that_is_replaced_before_its_start_removes_nothing() {
    assert_eq!(hidden_lamps(&["both", "none"]), 0);
}
