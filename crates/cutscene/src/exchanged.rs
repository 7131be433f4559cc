//! An input that is a timeline already: a scene file or a glTF file.

use crate::{Error, Options};
use exchange::{Folders, gltf, scene_file};
use scene::{Playhead, Scene, Store, Timeline};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    SceneFile,
    Gltf,
}

/// The file, on disk or else in a data folder, if it is of either kind.
pub fn locate(path: &Path, options: &Options) -> Option<(PathBuf, Kind)> {
    let in_data = || Folders::new(options.data.iter().cloned()).find(&path.to_string_lossy());
    let file = if path.exists() { path.to_owned() } else { in_data()? };
    kind(&file).map(|kind| (file, kind))
}

/// By its content, or where that does not tell by its name, so that a damaged file gets its own format's error.
pub fn kind(path: &Path) -> Option<Kind> {
    let head = crate::input::head(path)?;
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    let by_content = scene_file::recognises(&head)
        .then_some(Kind::SceneFile)
        .or(gltf::recognises(&head).then_some(Kind::Gltf));
    let endings = [(".json", Kind::SceneFile), (".gltf", Kind::Gltf), (".glb", Kind::Gltf)];
    by_content.or(endings.into_iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, kind)| kind))
}

/// What it names is looked for beside it, and then in the data folders.
pub fn read(path: &Path, kind: Kind, options: &Options) -> Result<Timeline, Error> {
    let beside = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let folders = Folders::new([beside.to_owned()].into_iter().chain(options.data.iter().cloned()));
    let read = if kind == Kind::Gltf { gltf::read } else { scene_file::read };
    let bytes = Folders::read_file(path).map_err(Error::new)?;
    let mut timeline = read(&path.display().to_string(), &bytes, &folders).map_err(Error::new)?;
    if timeline.name.is_empty() {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        timeline.name = file.split('.').next().unwrap_or_default().into();
    }
    let borrowed = timeline
        .asset_source
        .as_ref()
        .and_then(|name| assets_of(&folders.find(name)?, &timeline.name, options));
    Arc::make_mut(&mut timeline.stage).assets = borrowed.unwrap_or_else(|| Store(Arc::new(folders)));
    Ok(timeline)
}

/// Those of the map or mission script that a run was recorded from.
fn assets_of(source: &Path, scene: &str, options: &Options) -> Option<Store> {
    let open = |scene: Option<&str>| {
        let options = Options { scene: scene.map(String::from), ..options.clone() };
        crate::open(source, &options).ok().map(|scene| scene.stage().assets.clone())
    };
    kind(source).is_none().then(|| open(None).or_else(|| open(Some(scene))))?
}

pub fn open(timeline: Arc<Timeline>, path: &Path, options: &Options) -> Result<Box<dyn Scene>, Error> {
    let file = path.display();
    if let Some(name) = options.scene.as_ref().filter(|name| !name.eq_ignore_ascii_case(&timeline.name)) {
        return Err(Error::new(format!("{file} has no scene called \"{name}\", only \"{}\"", timeline.name)));
    }
    if let Some(player) = options.players.iter().find(|player| player.0 != 0) {
        return Err(Error::new(format!("{file} has no player {player}, only player 0")));
    }
    Ok(Box::new(Playhead::new(timeline)))
}
