//! No other reader is at hand, so real files are checked by physics.

use gta_files::jenkins;
use gta_files::motion::{Animation, kind};
use gta_files::wad::Dictionary;
use std::path::PathBuf;

const FILES: [&str; 3] = ["cuts/rom1_a_0.wad", "cuts/introa3_0.wad", "wad/gun@cops.wad"];

fn animations(file: &str) -> Vec<Animation> {
    let corpus = PathBuf::from(std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS is set"));
    Dictionary::parse(file, &std::fs::read(corpus.join("gta/iv").join(file)).unwrap()).unwrap().animations
}

fn distance(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

#[test]
#[ignore = "needs the corpus"]
fn every_track_decodes_and_every_rotation_is_a_unit() {
    for (file, count) in FILES.into_iter().zip([40, 28, 4]) {
        let animations = animations(file);
        assert_eq!(animations.len(), count);
        for Animation { name, hash, frames, seconds, tracks } in &animations {
            assert_eq!(*hash, jenkins::label(name));
            assert!((seconds * 30.0 + 1.0 - *frames as f32).abs() < 0.01, "{name}");
            for track in tracks {
                assert!([1, *frames].contains(&(track.values.len() / track.components)), "{name}");
                for rotation in track.values.chunks(4).filter(|_| track.components == 4) {
                    assert!((distance(rotation, &[0.0; 4]) - 1.0).abs() < 0.003, "{name}: {rotation:?}");
                }
            }
        }
    }
}

/// A frame that was doubled or dropped at a seam would stop the motion there, or double its speed.
#[test]
#[ignore = "needs the corpus"]
fn motion_keeps_its_speed_across_seams() {
    // That of these extras' animations.
    const BLOCK_LIMIT: usize = 127;
    let (mut arriving, mut leaving) = (Vec::new(), Vec::new());
    let animations = FILES[..2].iter().flat_map(|file| animations(file));
    for animation in animations.filter(|animation| animation.name.starts_with("m_m_")) {
        for track in &animation.tracks {
            let values: Vec<_> = track.values.chunks(track.components).collect();
            // A rotation may change its sign from one block to the next.
            let sizes = |frame: usize| values[frame].iter().map(|number| number.abs()).collect::<Vec<_>>();
            let step = |frame: usize| distance(&sizes(frame), &sizes(frame + 1));
            for seam in (BLOCK_LIMIT..values.len().saturating_sub(3)).step_by(BLOCK_LIMIT) {
                let usual = step(seam - 2).midpoint(step(seam + 1));
                if usual > 1e-3 {
                    arriving.push(step(seam - 1) / usual);
                    leaving.push(step(seam) / usual);
                }
            }
        }
    }
    for mut ratios in [arriving, leaving] {
        ratios.sort_by(f32::total_cmp);
        let median = ratios[ratios.len() / 2];
        assert!(ratios.len() > 100 && (0.85..1.15).contains(&median), "{median} of {}", ratios.len());
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_camera_marks_exactly_the_frames_from_which_it_leaps() {
    for (file, cuts) in FILES.into_iter().zip([15, 6]) {
        let camera = animations(file).into_iter().find(|animation| animation.name == "camera_0").unwrap();
        let [marks, eye] =
            [kind::IV_SHOT_END, kind::CAMERA_POSITION].map(|kind| camera.track(kind, 0).unwrap());
        let leaps = |&frame: &usize| {
            distance(&eye.value::<3>(frame).unwrap(), &eye.value::<3>(frame + 1).unwrap()) > 1.0
        };
        let marked: Vec<_> =
            (0..camera.frames - 1).filter(|&frame| marks.value(frame) == Some([1.0])).collect();
        assert_eq!(marked, (0..camera.frames - 1).filter(leaps).collect::<Vec<_>>());
        assert_eq!(marked.len(), cuts);
    }
}
