//! Finds the inputs in a folder.

use crate::bare_script;
use crate::input::is_hidden;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// One of these makes a folder an unpacked map or campaign, or a GTA game's.
const MARKS: [&str; 12] = [
    "war3map.j",
    "war3map.lua",
    "scripts/war3map.j",
    "war3campaign.w3f",
    "anim/cuts.img",
    "data/main.scm",
    "data/script/main.scm",
    "gta3.exe",
    "gta-vc.exe",
    "gta_sa.exe",
    "gtaiv.exe",
    "pc/anim/cuts.img",
];

fn lower(path: &Path) -> String {
    path.to_string_lossy().to_lowercase().replace('\\', "/")
}

fn is_input_folder(folder: &Path) -> bool {
    let entries = WalkDir::new(folder).max_depth(3).into_iter();
    let may_lead_on = |entry: &walkdir::DirEntry| {
        let inner = lower(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
        MARKS.iter().any(|mark| mark.starts_with(&inner))
    };
    entries.filter_entry(may_lead_on).flatten().any(|entry| {
        entry.file_type().is_file()
            && MARKS.contains(&&*lower(entry.path().strip_prefix(folder).unwrap_or(folder)))
    })
}

/// The path itself, unless it is a folder that is no input. Then the inputs below it, by their names and in order.
/// Of a GTA cutscene's files, one stands for all.
pub fn inputs(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let path = path.as_ref();
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let (mut found, mut files) = (Vec::new(), Vec::new());
    let mut entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|it| !is_hidden(it));
    while let Some(entry) = entries.next() {
        let Ok(entry) = entry else { continue };
        if !entry.file_type().is_dir() {
            files.extend(entry.path().is_file().then(|| entry.into_path()));
        } else if is_input_folder(entry.path()) {
            entries.skip_current_dir();
            found.push(entry.into_path());
        }
    }
    let names: std::collections::BTreeSet<_> = files.iter().map(|file| lower(file)).collect();
    let is_input = |file: &&PathBuf| {
        let has = |extension| names.contains(&lower(&file.with_extension(extension)));
        match &*lower(Path::new(file.extension().unwrap_or_default())) {
            "w3m" | "w3x" | "w3n" | "j" | "cut" | "scm" | "gltf" | "glb" => true,
            // Most are modules, which cannot be run by themselves.
            "lua" => bare_script::read(file).is_ok_and(|text| bare_script::defines_lua_main(&text)),
            "json" => lower(file).ends_with(".scene.json"),
            "dat" => has("ifp") && !has("cut"),
            "xml" => lower(file)
                .strip_suffix(".xml")
                .map(|name| name.strip_suffix(".pso").unwrap_or(name))
                .is_some_and(|cut| cut.ends_with(".cut") && !names.contains(cut)),
            "img" | "rpf" => lower(Path::new(file.file_stem().unwrap_or_default())).starts_with("cuts"),
            _ => false,
        }
    };
    found.extend(files.iter().filter(is_input).cloned());
    found.sort();
    found
}
