//! Finds the files that belong with what a user points at, their scenes and their game.

use super::{Error, Options};
use crate::files::{GAME_FOLDERS, SCENE_ARCHIVE, folder_of, is_named, without_extension};
use crate::rage::{self, CUT_EXTENSIONS, DICTIONARY_EXTENSIONS};
use crate::{Files, Missions};
use gta_files::dat::CameraFile;
use gta_files::gxt::TextFile;
use gta_files::img::Archive;
use gta_files::scm::Script;
use gta_files::{Format, Game, rpf};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const SCRIPT: &str = "main.scm";

pub struct Found {
    pub files: Files,
    pub missions: Option<Missions>,
    pub scenes: Vec<String>,
    /// Whether the user pointed at the script itself.
    pub is_script: bool,
    pub game_is_a_guess: bool,
}

/// What the input tells by itself.
#[derive(Default)]
struct Lead {
    scenes: Vec<String>,
    game: Option<Game>,
    /// Whether the script is part of it, so that the script's loads are among its scenes.
    has_script: bool,
    is_script: bool,
}

impl Lead {
    fn script() -> Lead {
        Lead { has_script: true, is_script: true, ..Lead::default() }
    }

    fn of(scenes: Vec<String>, game: Option<Game>) -> Lead {
        Lead { scenes, game, ..Lead::default() }
    }
}

/// Nothing if the path is not GTA's.
pub fn discover(path: &Path, options: &Options) -> Result<Option<Found>, Error> {
    let Some((mut files, lead)) = gather(path, &options.data)? else { return Ok(None) };
    let script = match files.parse(SCRIPT, Script::parse) {
        Err(problem) if lead.has_script => return Err(problem.into()),
        script => script.ok().flatten(),
    };
    let by_script = script.as_ref().map(Script::game);
    let by_own_script = by_script.filter(|_| lead.has_script);
    if let Some(given) = options.game {
        let by_only_scene = if let [only] = &lead.scenes[..] { rage::game_of(&files, only) } else { None };
        if let Some(found) = by_own_script.into_iter().chain(by_only_scene).find(|&found| found != given) {
            return Err(Error::OtherGame { input: path.display().to_string(), found, given });
        }
    }
    let has_cut = lead.scenes.iter().any(|scene| files.has(&format!("{scene}.cut")));
    let game = by_own_script.or(options.game).or(lead.game);
    let game = game.or(has_cut.then_some(Game::SanAndreas)).or(by_script).or_else(|| game_of(&files));
    files.set_game(game.unwrap_or(Game::SanAndreas));

    let missions = script.filter(|script| script.game() == files.game()).map(Missions::new);
    let mut scenes = lead.scenes;
    if let Some(loaded) = missions.as_ref().filter(|_| lead.has_script).map(Missions::names) {
        scenes.retain(|scene| !loaded.contains(scene));
        scenes.splice(..0, loaded);
    }
    Ok(Some(Found { files, missions, scenes, is_script: lead.is_script, game_is_a_guess: game.is_none() }))
}

/// The input, what lies beside it, the rest of its game and the data folders, in that order.
fn gather(path: &Path, data: &[PathBuf]) -> Result<Option<(Files, Lead)>, Error> {
    let mut files = Files::new(Game::SanAndreas);
    let mut lead = None;
    if path.is_dir() {
        files.add_folder(path, true);
        let (scenes, has_script) = (folder_scenes(&files), files.has(SCRIPT));
        if scenes.is_empty() && !has_script {
            return files.problems.pop().map_or(Ok(None), |problem| Err(problem.into()));
        }
        lead = Some(Lead { scenes, has_script, ..Lead::default() });
    } else if let Some(format) = Format::of(path) {
        lead = Some(add_file(&mut files, path, format)?);
        files.add_folder(folder_of(path), false);
    } else if path.exists() {
        return Ok(None);
    }
    if let Some(root) = game_root(path) {
        files.add_folder(&root, true);
    }
    for folder in data {
        if !folder.is_dir() {
            return Err(Error::NoData(folder.display().to_string()));
        }
        files.add_folder(folder, true);
    }
    let lead = lead.or_else(|| look_up(&files, &path.to_string_lossy()));
    Ok(lead.map(|lead| (files, lead)))
}

/// Adds the input under the name that its format has in a game.
fn add_file(files: &mut Files, path: &Path, format: Format) -> Result<Lead, Error> {
    let stem = stem_of(path);
    let extension = match format {
        Format::Cut | Format::CutIv | Format::CutV => "cut",
        Format::Wad => "wad",
        Format::Ycd => "ycd",
        Format::Dat => "dat",
        Format::Ifp => "ifp",
        Format::Scm => {
            files.add_file(SCRIPT, path);
            return Ok(Lead::script());
        }
        Format::Img => {
            let archive = Archive::open(path)?;
            let scenes = scene_names(archive.entries().iter().map(|entry| entry.name.as_str()));
            let game = match archive.version() {
                2 => Some(Game::SanAndreas),
                3 => Some(Game::Iv),
                _ => None,
            };
            files.add_archive(&format!("{stem}.img"), archive);
            return Ok(Lead::of(scenes, game));
        }
        Format::Rpf => {
            let archive = rpf::Archive::open(path)?;
            let names = archive.entries().iter().map(|entry| entry.name.as_str());
            let scenes = scene_names(names.filter(|name| is_cut(&name.to_lowercase())));
            files.add_pack(path, archive);
            return Ok(Lead::of(scenes, Some(Game::V)));
        }
        _ => return Err(Error::NotAScene(path.display().to_string())),
    };
    files.add_file(&format!("{stem}.{extension}"), path);
    Ok(Lead::of(vec![stem], (format == Format::CutV).then_some(Game::V)))
}

/// In lower case, and without all of an ending such as `.cut.pso.xml`.
fn stem_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = without_extension(&name, &[CUT_EXTENSIONS, DICTIONARY_EXTENSIONS].concat());
    let stem = stem.or(name.rsplit_once('.').map(|(stem, _)| stem));
    stem.filter(|stem| !stem.is_empty()).unwrap_or(&name).into()
}

fn is_cut(name: &str) -> bool {
    without_extension(name, CUT_EXTENSIONS).is_some()
}

/// The scenes among some file names: those with a `.cut`, a `.dat` or an `.ifp`.
fn scene_names<'a>(file_names: impl Iterator<Item = &'a str>) -> Vec<String> {
    stems(file_names, &[CUT_EXTENSIONS, &["dat", "ifp"]].concat())
}

/// In lower case, sorted, and each once.
fn stems<'a>(file_names: impl Iterator<Item = &'a str>, extensions: &[&str]) -> Vec<String> {
    let stem = |name: &str| without_extension(&name.to_lowercase(), extensions).map(String::from);
    Vec::from_iter(BTreeSet::from_iter(file_names.filter_map(stem)))
}

/// A path that is not on disk, by its last part.
fn look_up(files: &Files, path: &str) -> Option<Lead> {
    let name = path.rsplit(['/', '\\']).next()?.to_lowercase();
    if name == SCRIPT {
        return files.has(SCRIPT).then(Lead::script);
    }
    let archive = name.strip_suffix(".dir").map_or(name.clone(), |stem| format!("{stem}.img"));
    let completed = CUT_EXTENSIONS.iter().chain(&["ifp"]).map(|extension| format!("{name}.{extension}"));
    let own = Vec::from_iter(completed.chain([name.clone()]).filter(|name| files.has(name)));
    let scenes = scene_names(files.archived_in(&archive).chain(own.iter().map(String::as_str)));
    (!scenes.is_empty()).then(|| Lead::of(scenes, None))
}

/// A game is full of `.dat` and `.ifp` files that are no scenes, so a loose one needs more than its name.
fn folder_scenes(files: &Files) -> Vec<String> {
    let is_camera =
        |name: &str| files.read(name).is_ok_and(|bytes| bytes.is_some_and(|it| CameraFile::recognises(&it)));
    let is_scene = |name: &&str| is_cut(name) || (name.ends_with(".dat") && is_camera(name));
    let scenes = scene_names(files.archived_in(SCENE_ARCHIVE).chain(files.loose().filter(is_scene)));
    if !scenes.is_empty() || files.has(SCRIPT) {
        return scenes;
    }
    let animations = files.loose().filter(|name| name.ends_with(".ifp"));
    let scenes = scene_names(files.names().filter(is_scene).chain(animations));
    if scenes.is_empty() { stems(files.loose(), DICTIONARY_EXTENSIONS) } else { scenes }
}

/// The install that a path lies in, as `anim/cuts.img` and `data/script/main.scm` do.
fn game_root(path: &Path) -> Option<PathBuf> {
    let is_game_folder = |path: &Path| is_named(path, &GAME_FOLDERS);
    let path = path.canonicalize().ok()?;
    let start = if path.is_dir() { &path } else { path.parent()? };
    let root = start.ancestors().take_while(|folder| is_game_folder(folder)).last()?.parent()?;
    let folders = std::fs::read_dir(root).ok()?.flatten().filter(|entry| is_game_folder(&entry.path()));
    (folders.count() > 1).then(|| root.to_owned())
}

fn game_of(files: &Files) -> Option<Game> {
    let has_heads = files.names().any(|name| name.ends_with(".anm"));
    let text = files.names().find(|name| name.ends_with(".gxt"));
    let by_text = || Some(files.parse(text?, TextFile::parse).ok()??.game);
    let by_archive = files
        .archive_versions()
        .next()
        .map(|version| if version == 1 { Game::ViceCity } else { Game::SanAndreas });
    has_heads.then_some(Game::Iii).or_else(by_text).or(by_archive)
}
