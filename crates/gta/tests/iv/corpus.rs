//! The game's own scenes, which are not part of the project.

use crate::at;
use gta::rage::{self, Staging};
use gta::{Files, Game, Library};
use scene::{Request, Severity, Time, Timeline};
use std::path::PathBuf;

/// With the times at which its sections start and the last ends, summed here from the file's text.
fn scene(name: &str) -> (Timeline, Vec<f64>) {
    let folder = PathBuf::from(std::env::var_os("CUTSCENE_CORPUS").unwrap()).join("gta/iv/cuts");
    let text = std::fs::read_to_string(folder.join(format!("{name}.cut"))).unwrap();
    let mut seams = vec![0.0];
    for rest in text.split("[DURATION]").skip(1) {
        let milliseconds: f64 = rest.split_whitespace().next().unwrap().parse().unwrap();
        seams.push(seams[seams.len() - 1] + milliseconds / 1000.0);
    }
    let mut files = Files::new(Game::Iv);
    files.add_folder(&folder, false);
    let timeline = rage::timeline(&Library::new(files, None).unwrap(), name, &Staging::default()).unwrap();

    let starts = timeline.cues.iter().filter(|cue| matches!(cue.request, Request::Section { .. }));
    assert!(starts.map(|cue| cue.time).chain([timeline.end]).eq(seams.iter().map(|&seam| at(seam))));
    for finding in timeline.findings.iter().chain(&timeline.audit) {
        assert!(
            finding.severity < Severity::Error && ["missing-asset", "labels-shown"].contains(&finding.code),
            "{finding:?}"
        );
    }
    for line in &timeline.lines {
        assert_eq!(timeline.frame(line.start).dialogue.unwrap().text.to_string(), line.label);
    }
    (timeline, seams)
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_intro_moves_in_the_two_sections_whose_animations_are_at_hand() {
    let (timeline, seams) = scene("intro");
    assert_eq!(timeline.lines.len(), 58);
    let sections = seams.array_windows().map(|[start, end]| {
        let [early, late] = [start + 1.0, end - 1.0].map(|seconds| timeline.frame(at(seconds)));
        let cast_moves =
            early.actors.iter().zip(&late.actors).any(|(a, b)| a.position.distance(b.position) > 1.0);
        (early.actors.len(), early.lamps.len(), early.camera.eye != late.camera.eye, cast_moves)
    });
    let held = (0, 0, false, false);
    assert_eq!(
        sections.collect::<Vec<_>>(),
        [held, (17, 8, true, true), held, (25, 7, true, true), held, held]
    );
}

/// The two files are independent witnesses: the rows that change the draw distance were put at the cuts.
#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn most_of_the_intros_draw_distances_change_at_its_cuts() {
    let (timeline, seams) = scene("intro");
    let is_filmed = |time: &Time| {
        [1, 3].iter().any(|&it| (seams[it] + 1.0..seams[it + 1] - 1.0).contains(&time.seconds()))
    };
    let changes: Vec<_> = timeline.camera.far.keys().map(|key| key.time).filter(is_filmed).collect();
    let is_at_a_cut =
        |time: &&Time| timeline.camera.cuts.iter().any(|cut| (cut.seconds() - time.seconds()).abs() < 0.1);
    let at_cuts = changes.iter().filter(is_at_a_cut).count();
    assert!(changes.len() == 19 && at_cuts * 10 >= changes.len() * 9, "{at_cuts} of {}", changes.len());
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn a_scene_with_no_animations_plays_its_lines() {
    let (timeline, seams) = scene("rb_4b");
    assert_eq!((timeline.lines.len(), seams.len() - 1), (21, 3));
    // Their labels are numbered in the order of speech, across the two parts.
    assert!(timeline.lines.iter().zip(1..).all(|(line, number)| line.label.ends_with(&format!("_{number}"))));
}
