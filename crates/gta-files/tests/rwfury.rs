//! Compares our readers with the Python package rwfury, which shares no code with them.

use gta_files::dff::{Clump, Frame, Geometry};
use gta_files::ifp::{Package, Track};
use gta_files::img::Archive;
use gta_files::txd::Dictionary;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The name and content of each file with this extension, loose or in an archive.
fn gather(folder: &Path, extension: &str, found: &mut Vec<(String, Vec<u8>)>) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.display().to_string().to_lowercase();
        if path.is_dir() {
            gather(&path, extension, found);
        } else if name.ends_with(extension) {
            found.push((name, std::fs::read(&path).unwrap()));
        } else if name.ends_with(".img") {
            let archive = Archive::open(&path).unwrap();
            for entry in
                archive.entries().iter().filter(|entry| entry.name.to_lowercase().ends_with(extension))
            {
                found.push((format!("{name}/{}", entry.name), archive.read(&entry.name).unwrap().unwrap()));
            }
        }
    }
}

fn ask_rwfury(extension: &str, bytes: &[u8]) -> Value {
    let file = tempfile::Builder::new().suffix(extension).tempfile().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let python = std::env::var_os("CUTSCENE_PYTHON").expect("CUTSCENE_PYTHON is set");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rwfury_values.py");
    let output = Command::new(python).arg(script).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The path to the first place where they differ, and what each has there.
fn difference(ours: &Value, theirs: &Value, tolerance: f64) -> Option<String> {
    match (ours, theirs) {
        (_, Value::String(theirs)) if theirs == "unread" => None,
        (Value::Array(ours), Value::Array(theirs)) if ours.len() != theirs.len() => {
            Some(format!(": we have {} items and rwfury {}", ours.len(), theirs.len()))
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            (ours.iter().zip(theirs).enumerate()).find_map(|(index, (ours, theirs))| {
                Some(format!("[{index}]{}", difference(ours, theirs, tolerance)?))
            })
        }
        (Value::Object(ours), Value::Object(_)) => ours
            .iter()
            .find_map(|(key, ours)| Some(format!(".{key}{}", difference(ours, &theirs[key], tolerance)?))),
        _ => {
            let close = ours.as_f64().zip(theirs.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= tolerance);
            (!close && ours != theirs).then(|| format!(": we have {ours} and rwfury {theirs}"))
        }
    }
}

/// Every file must open here, and agree wherever rwfury opens it too.
fn compare(extension: &str, at_least: usize, tolerance: f64, read: fn(&str, &[u8]) -> Value) {
    let corpus = PathBuf::from(std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS is set"));
    let mut files = Vec::new();
    for game in ["iii", "vc", "sa"] {
        gather(&corpus.join("gta").join(game), extension, &mut files);
    }
    let (mut compared, mut differences) = (0, Vec::new());
    for (name, bytes) in &files {
        let (ours, report) = (read(name, bytes), ask_rwfury(extension, bytes));
        let Some(theirs) = report.get("values") else {
            println!("rwfury refuses {name}: {}", report["refused"]);
            continue;
        };
        compared += 1;
        differences
            .extend(difference(&ours, theirs, tolerance).map(|difference| format!("{name} {difference}")));
    }
    println!("compared {compared} of {} {extension} files", files.len());
    assert!(differences.is_empty(), "{differences:#?}");
    assert!(compared >= at_least, "only {compared} files were compared");
}

fn track_values(track: &Track) -> Value {
    let keys = || track.keys.iter();
    json!({
        "name": track.name,
        "times": Vec::from_iter(keys().map(|key| key.time)),
        "rotations": Vec::from_iter(keys().flat_map(|key| key.rotation)),
        "positions": Vec::from_iter(keys().filter(|_| track.has_position).flat_map(|key| key.position)),
    })
}

fn frame_values(frame: &Frame) -> Value {
    json!({
        "name": frame.name,
        "parent": frame.parent.map_or(-1, |parent| parent as i64),
        "matrix": frame.matrix.as_flattened(),
        "hierarchy": Vec::from_iter(frame.hierarchy.iter().map(|node| node.id)),
    })
}

fn geometry_values(geometry: &Geometry) -> Value {
    let triangles =
        geometry.triangles.iter().map(|triangle| [&triangle.vertices[..], &[triangle.material]].concat());
    let materials =
        geometry.materials.iter().map(|material| (material.color, material.texture.as_deref().unwrap_or("")));
    json!({
        "positions": geometry.positions.as_flattened(),
        "normals": geometry.normals.as_flattened(),
        "colors": geometry.colors.as_flattened(),
        "uv_sets": Vec::from_iter(geometry.uv_sets.iter().map(|uvs| uvs.as_flattened())),
        "triangles": Vec::from_iter(triangles),
        "splits": Vec::from_iter(geometry.splits.iter().map(|split| (split.material, &split.indices))),
        "materials": Vec::from_iter(materials),
        "skin": geometry.skin.as_ref().map(|skin| json!({
            "indices": skin.indices.as_flattened(),
            "weights": skin.weights.as_flattened(),
            "inverse_binds": skin.inverse_binds,
        })),
    })
}

#[test]
#[ignore = "needs the corpus and Python with rwfury: set CUTSCENE_CORPUS and CUTSCENE_PYTHON"]
fn animations_agree() {
    // rwfury divides packed times in double precision.
    compare(".ifp", 6, 1e-5, |name, bytes| {
        let animations = Package::parse(name, bytes).unwrap().animations;
        let values = animations.iter().map(|animation| {
            json!({"name": animation.name, "tracks": Value::from_iter(animation.tracks.iter().map(track_values))})
        });
        values.collect()
    });
}

#[test]
#[ignore = "needs the corpus and Python with rwfury: set CUTSCENE_CORPUS and CUTSCENE_PYTHON"]
fn models_agree() {
    compare(".dff", 11, 1e-9, |name, bytes| {
        let clump = Clump::parse(name, bytes).unwrap();
        json!({
            "frames": Value::from_iter(clump.frames.iter().map(frame_values)),
            "geometries": Value::from_iter(clump.geometries.iter().map(geometry_values)),
            "atomics": Vec::from_iter(clump.atomics.iter().map(|atomic| [atomic.frame, atomic.geometry])),
        })
    });
}

#[test]
#[ignore = "needs the corpus and Python with rwfury: set CUTSCENE_CORPUS and CUTSCENE_PYTHON"]
fn textures_agree() {
    // Decoders round differently when they widen and blend 5- and 6-bit channels.
    compare(".txd", 10, 2.0, |name, bytes| {
        let textures = Dictionary::parse(name, bytes).unwrap().textures;
        let values = textures.iter().map(|texture| {
            json!({"name": texture.name, "size": [texture.width, texture.height], "rgba": texture.rgba()})
        });
        values.collect()
    });
}
