//! Compares our readers of GTA V's files with the Python package fivefury, which shares no code with them.

use gta_files::{gxt2, motion, rpf, ycd};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Both lists are sorted by hash.
#[derive(Deserialize)]
struct Dictionary {
    clips: Vec<Clip>,
    animations: Vec<Animation>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Clip {
    hash: u32,
    name: String,
    /// The animation's hash; the start, the end and the rate.
    layers: Vec<(u32, [f32; 3])>,
}

#[derive(Deserialize)]
struct Animation {
    hash: u32,
    frames: usize,
    seconds: f32,
    tracks: Vec<Track>,
}

#[derive(Deserialize)]
struct Track {
    bone: u16,
    kind: u8,
    /// Only one if they are all equal.
    frames: Vec<Vec<f32>>,
}

fn run(script: &str, argument: &Path) -> Vec<u8> {
    let python = std::env::var_os("CUTSCENE_PYTHON").expect("CUTSCENE_PYTHON is set");
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(script);
    let output = Command::new(python).arg(script).arg(argument).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn ask_fivefury<T: DeserializeOwned>(path: &Path) -> T {
    serde_json::from_slice(&run("fivefury_values.py", path)).unwrap()
}

fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS is set")).join("gta/v").join(path)
}

/// Returns how many numbers were compared. There is no tolerance: both round to the same `f32`.
fn compare_animation(name: &str, ours: &motion::Animation, theirs: &Animation) -> usize {
    assert_eq!(
        (ours.hash, ours.frames, ours.seconds),
        (theirs.hash, theirs.frames, theirs.seconds),
        "{name}"
    );
    assert_eq!(ours.tracks.len(), theirs.tracks.len(), "{name}");
    for (track, their_track) in ours.tracks.iter().zip(&theirs.tracks) {
        let (bone, kind) = (track.bone, track.kind);
        assert_eq!((bone, kind), (their_track.bone, their_track.kind), "{name}");
        let values = Vec::from_iter(track.values.chunks(track.components));
        assert!(values.len() == 1 || values.len() == ours.frames, "{name}: bone {bone}, track {kind}");
        for frame in 0..ours.frames {
            let expected = &their_track.frames[frame % their_track.frames.len()];
            assert_eq!(
                values[frame % values.len()],
                expected,
                "{name}: bone {bone}, track {kind}, frame {frame}"
            );
        }
    }
    ours.tracks.iter().map(|track| track.components * ours.frames).sum()
}

fn compare_dictionary(path: &Path) -> ycd::Dictionary {
    let name = path.display().to_string();
    let ours = ycd::Dictionary::parse(&name, &fs::read(path).unwrap()).unwrap();
    let theirs: Dictionary = ask_fivefury(path);
    let layer =
        |layer: &ycd::Layer| (ours.animations[layer.animation].hash, [layer.start, layer.end, layer.rate]);
    let clip = |clip: &ycd::Clip| Clip {
        hash: clip.hash,
        name: clip.name.clone(),
        layers: clip.layers.iter().map(layer).collect(),
    };
    let (mut clips, mut animations) =
        (Vec::from_iter(ours.clips.iter().map(clip)), Vec::from_iter(&ours.animations));
    clips.sort_by_key(|clip| clip.hash);
    animations.sort_by_key(|animation| animation.hash);
    assert_eq!(clips, theirs.clips, "{name}");
    assert_eq!(ours.animations.len(), theirs.animations.len(), "{name}");
    let pairs = animations.iter().zip(&theirs.animations);
    let numbers: usize = pairs.map(|(ours, theirs)| compare_animation(&name, ours, theirs)).sum();
    println!("{name}: {numbers} numbers agree");
    ours
}

fn compare_text(path: &Path) -> usize {
    let ours = gxt2::TextFile::parse("text", &fs::read(path).unwrap()).unwrap();
    assert_eq!(ours.strings, ask_fivefury::<BTreeMap<u32, String>>(path));
    let written = tempfile::Builder::new().suffix(".gxt2").tempfile().unwrap();
    fs::write(&written, ours.to_bytes().unwrap()).unwrap();
    assert_eq!(ours.strings, ask_fivefury::<BTreeMap<u32, String>>(written.path()));
    ours.strings.len()
}

fn compare_archive(path: &Path) -> usize {
    let archive = rpf::Archive::open(path).unwrap();
    let ours = BTreeMap::from_iter(archive.entries().iter().enumerate().map(|(index, entry)| {
        let mut crc = flate2::Crc::new();
        crc.update(&archive.read(index).unwrap());
        (entry.path.clone(), (entry.size, crc.sum()))
    }));
    assert_eq!(ours, ask_fivefury::<BTreeMap<String, (u64, u32)>>(path));
    ours.len()
}

#[test]
#[ignore = "needs the corpus and Python with fivefury: set CUTSCENE_CORPUS and CUTSCENE_PYTHON"]
fn real_animations_agree() {
    let paths = fs::read_dir(corpus("ycd")).unwrap().map(|entry| entry.unwrap().path());
    let paths =
        Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|extension| extension == "ycd")));
    assert!(paths.len() >= 3);
    for path in paths {
        assert!(!compare_dictionary(&path).animations.is_empty());
    }
}

#[test]
#[ignore = "needs the corpus and Python with fivefury: set CUTSCENE_CORPUS and CUTSCENE_PYTHON"]
fn real_text_and_archives_agree() {
    assert_eq!(compare_text(&corpus("global.gxt2")), 436);
    assert_eq!(compare_archive(&corpus("paths.rpf")), 65);
}

#[test]
#[ignore = "needs Python with fivefury: set CUTSCENE_PYTHON"]
fn what_fivefury_writes_agrees() {
    let folder = tempfile::tempdir().unwrap();
    run("fivefury_samples.py", folder.path());
    let dictionary = compare_dictionary(&folder.path().join("sample.ycd"));
    assert_eq!(dictionary.clip(gta_files::jenkins::label("both")).unwrap().layers.len(), 2);
    assert_eq!(compare_text(&folder.path().join("sample.gxt2")), 3);
    assert_eq!(compare_archive(&folder.path().join("sample.rpf")), 4);
}
