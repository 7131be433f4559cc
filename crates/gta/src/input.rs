//! From what a user points at to scenes: finds the files that belong together, and their game.

use crate::faults::damaged;
use crate::files::{GAME_FOLDERS, folder_of, is_named};
use crate::{Files, Library, Missions, UnknownLanguage, library, rage, standalone};
use gta_files::cut::Cut;
use gta_files::dat::CameraFile;
use gta_files::gxt::TextFile;
use gta_files::img::Archive;
use gta_files::scm::Script;
use gta_files::{Format, Game, audio, rpf};
use scene::{Finding, Playhead, Scene, Severity};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const SCRIPT: &str = "main.scm";
const SCENE_ARCHIVE: &str = "cuts.img";

/// How to open an [`Input`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Installs or folders of loose files, for whatever does not lie beside the input.
    pub data: Vec<PathBuf>,
    /// Which text file to use; English if absent.
    pub language: Option<String>,
    /// Whose rules to play by, where the files do not tell.
    pub game: Option<Game>,
    /// See [`rage::Staging::orient`].
    pub orient: bool,
}

/// Why an [`Input`] or one of its scenes cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(transparent)]
    File(#[from] gta_files::Error),
    #[error(transparent)]
    Language(#[from] UnknownLanguage),
    #[error("{0}")]
    Damaged(String),
    #[error("{0} is not a folder, so it cannot be --data")]
    NoData(String),
    #[error("{0} is a GTA file but no cutscene; `cutscene inspect` describes it")]
    NotAScene(String),
    #[error("{input} is from {found}, so it cannot play as in {given}")]
    OtherGame { input: String, found: Game, given: Game },
    #[error("{0} holds no cutscene")]
    Empty(String),
    #[error(
        "{input} holds {count} scenes; give --scene one of the names that `cutscene list` prints, such as {first}"
    )]
    NameNeeded { input: String, count: usize, first: String },
    #[error("{input} has no scene called \"{name}\"; `cutscene list` names those that it has")]
    NoSuchScene { input: String, name: String },
}

/// A scene of an [`Input`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// In lower case.
    pub name: String,
    /// Its camera's, if that is at hand.
    pub duration: Option<Duration>,
    /// Whether San Andreas has no audio track for its name.
    pub silent: bool,
}

/// A cutscene's file, an archive, a mission script or a folder, with all the files that go with it.
pub struct Input {
    name: String,
    library: Arc<Library>,
    /// For the scenes of IV and of V, which a folder may hold beside others.
    later: [OnceLock<Arc<Library>>; 2],
    staging: rage::Staging,
    missions: Option<Missions>,
    /// Whether the user pointed at the script itself.
    runs_its_script: bool,
    scenes: Vec<String>,
    game_is_a_guess: bool,
}

/// What was pointed at.
enum Lead {
    Scenes(Vec<String>),
    Script,
    Folder,
}

impl Input {
    /// Gives nothing if the path is not GTA's. One that is not on disk is looked up in the data folders.
    ///
    /// # Errors
    /// If it is GTA's and cannot be used.
    pub fn open(path: &Path, options: &Options) -> Result<Option<Input>, Error> {
        let name = path.display().to_string();
        let mut files = Files::new(Game::SanAndreas);
        let (mut lead, mut own_game) = (None, None);
        if path.is_dir() {
            files.add_folder(path, true);
            lead = Some(Lead::Folder);
        } else if let Some(format) = Format::of(path) {
            let (found, game) = add_file(&mut files, path, format)?;
            (lead, own_game) = (Some(found), game);
            files.add_folder(folder_of(path), false);
        } else if path.exists() {
            return Ok(None);
        }
        let own_scenes =
            matches!(lead, Some(Lead::Folder)).then(|| (folder_scenes(&files), files.has(SCRIPT)));
        if own_scenes.as_ref().is_some_and(|(scenes, script)| scenes.is_empty() && !script) {
            return files.problems.pop().map_or(Ok(None), |problem| Err(problem.into()));
        }
        game_root(path).iter().for_each(|root| files.add_folder(root, true));
        for folder in &options.data {
            if !folder.is_dir() {
                return Err(Error::NoData(folder.display().to_string()));
            }
            files.add_folder(folder, true);
        }
        let Some(lead) = lead.or_else(|| look_up(&files, &name)) else { return Ok(None) };

        let script_leads =
            matches!(lead, Lead::Script) || own_scenes.as_ref().is_some_and(|&(_, script)| script);
        let script = match files.parse(SCRIPT, Script::parse) {
            Err(problem) if script_leads => return Err(problem.into()),
            script => script.ok().flatten(),
        };
        let runs_its_script = matches!(lead, Lead::Script);
        let mut scenes = match lead {
            Lead::Scenes(scenes) => scenes,
            _ => own_scenes.map(|(scenes, _)| scenes).unwrap_or_default(),
        };
        let by_script = script.as_ref().map(Script::game);
        if let (Some(found), Some(given)) = (by_script.filter(|_| script_leads), options.game)
            && found != given
        {
            return Err(Error::OtherGame { input: name, found, given });
        }
        if let ([only], Some(given)) = (&scenes[..], options.game)
            && let Some(found) = rage::game_of(&files, only).filter(|&found| found != given)
        {
            return Err(Error::OtherGame { input: name, found, given });
        }
        let has_cut = scenes.iter().any(|scene| files.has(&format!("{scene}.cut")));
        let game = by_script.filter(|_| script_leads).or(options.game).or(own_game);
        let game = game.or(has_cut.then_some(Game::SanAndreas)).or(by_script).or_else(|| game_of(&files));
        files.set_game(game.unwrap_or(Game::SanAndreas));
        let missions = script.filter(|script| script.game() == files.game()).map(Missions::new);
        if script_leads {
            let loaded = missions.as_ref().map(Missions::names).unwrap_or_default();
            scenes.retain(|scene| !loaded.contains(scene));
            scenes.splice(..0, loaded);
        }
        let library = Library::new(files, options.language.as_deref())?;
        let staging = rage::Staging { orient: options.orient, ..rage::Staging::default() };
        Ok(Some(Input {
            name,
            library,
            later: Default::default(),
            staging,
            missions,
            runs_its_script,
            scenes,
            game_is_a_guess: game.is_none(),
        }))
    }

    /// Its scenes: a script's in the order of their loads, and any others by name.
    pub fn entries(&self) -> Vec<Entry> {
        let entry = |name: &String| {
            if let Some(library) = self.later_library(name) {
                return Entry {
                    name: name.clone(),
                    duration: rage::duration(library, name).ok(),
                    silent: false,
                };
            }
            let stem = self.stem(name);
            let silent = self.library.game() == Game::SanAndreas && audio::track_id(stem).is_none();
            Entry { name: name.clone(), duration: standalone::duration(&self.library.files, stem), silent }
        };
        self.scenes.iter().map(entry).collect()
    }

    /// The names of its text files, which are what [`Options::language`] takes.
    pub fn languages(&self) -> Vec<String> {
        library::languages(&self.library.files)
    }

    /// The bytes of a `.cut` or `.dat` file, whose lines events and findings name.
    pub fn text_of(&self, file: &str) -> Option<Vec<u8>> {
        let name = file.rsplit(['/', '\\']).next()?.to_lowercase();
        let is_text = name.ends_with(".cut") || name.ends_with(".dat");
        let bytes = (is_text || name.ends_with(".xml")).then(|| self.library.files.read(&name).ok()?)?;
        bytes.filter(|bytes| !bytes.starts_with(b"PSIN"))
    }

    /// The damage in its script and in its scenes' `.cut` and `.dat` files.
    ///
    /// # Errors
    /// If it is one scene, and that is damaged.
    pub fn findings(&self) -> Result<Vec<Finding>, Error> {
        let files = &self.library.files;
        let damage = |name: &String| {
            if let Some(library) = self.later_library(name) {
                return rage::duration(library, name).err();
            }
            let stem = self.stem(name);
            files
                .parse_part(stem, "cut", Cut::parse)
                .err()
                .or_else(|| files.parse_part(stem, "dat", CameraFile::parse_as_written).err())
        };
        let mut problems: Vec<_> = self.scenes.iter().filter_map(damage).collect();
        if let Some(problem) = problems.pop_if(|_| self.scenes.len() == 1) {
            return Err(problem.into());
        }
        let warnings = problems.iter().map(|problem| damaged(Severity::Warning, problem.to_string()));
        Ok(self.missions.iter().filter_map(Missions::damage).chain(warnings).collect())
    }

    /// For a scene of GTA IV or V.
    fn later_library(&self, name: &str) -> Option<&Arc<Library>> {
        let given = Some(self.library.game()).filter(|game| game.is_rage());
        let game = rage::game_of(&self.library.files, name).or(given)?;
        Some(self.later[usize::from(game == Game::V)].get_or_init(|| self.library.as_in(game)))
    }

    /// A script's second load of a scene is `name#2`.
    fn stem<'a>(&self, name: &'a str) -> &'a str {
        name.split_once('#').filter(|_| self.missions.is_some()).map_or(name, |(stem, _)| stem)
    }

    /// Opens a scene. An input of one scene needs no name.
    ///
    /// # Errors
    /// If there is no such scene, or one of its own files is damaged.
    pub fn scene(&self, wanted: Option<&str>) -> Result<Box<dyn Scene>, Error> {
        let input = self.name.clone();
        let name = match (wanted, &self.scenes[..]) {
            (_, []) => return Err(Error::Empty(input)),
            (None, [only]) => only,
            (None, [first, ..]) => {
                return Err(Error::NameNeeded { input, count: self.scenes.len(), first: first.clone() });
            }
            (Some(name), scenes) => {
                let found = scenes.iter().find(|scene| scene.eq_ignore_ascii_case(name));
                found.ok_or(Error::NoSuchScene { input, name: name.into() })?
            }
        };
        if let Some(library) = self.later_library(name) {
            return Ok(Box::new(Playhead::new(Arc::new(rage::timeline(library, name, &self.staging)?))));
        }
        let mission = self.missions.as_ref().and_then(|missions| missions.open(name, self.library.clone()));
        // A `.cut` is a whole scene, and the script only adds to it.
        let stands_alone =
            !self.runs_its_script && self.library.files.has(&format!("{}.cut", self.stem(name)));
        let mut timeline = match mission.map(|mission| (mission.rehearsal(), mission)) {
            Some((director, mission)) if !stands_alone => {
                refuse_damage(director.findings())?;
                return Ok(Box::new(mission));
            }
            Some((director, _)) if director.is_playing() => standalone::finished(&director),
            Some(_) => standalone::timeline(&self.library, self.stem(name)),
            None => standalone::timeline(&self.library, name),
        };
        refuse_damage(timeline.findings.clone())?;
        if self.game_is_a_guess {
            let message =
                "nothing tells which game this is from, so it plays as in San Andreas; --game says otherwise";
            timeline.findings.push(Finding::new("game-assumed", Severity::Note, message));
        }
        Ok(Box::new(Playhead::new(Arc::new(timeline))))
    }
}

fn refuse_damage(findings: Vec<Finding>) -> Result<(), Error> {
    let damage = findings
        .into_iter()
        .find(|finding| finding.code == "damaged-file" && finding.severity == Severity::Error);
    damage.map_or(Ok(()), |finding| Err(Error::Damaged(finding.message)))
}

/// Adds the input under the name that its format has in a game, and says what that alone tells.
fn add_file(files: &mut Files, path: &Path, format: Format) -> Result<(Lead, Option<Game>), Error> {
    let stem = stem_of(path);
    let extension = match format {
        Format::Cut | Format::CutIv | Format::CutV => "cut",
        Format::Wad => "wad",
        Format::Ycd => "ycd",
        Format::Dat => "dat",
        Format::Ifp => "ifp",
        Format::Scm => {
            files.add_file(SCRIPT, path);
            return Ok((Lead::Script, None));
        }
        Format::Img => {
            let archive = Archive::open(path)?;
            let scenes = standalone::scene_names(archive.entries().iter().map(|entry| entry.name.as_str()));
            let game = [(2, Game::SanAndreas), (3, Game::Iv)]
                .into_iter()
                .find(|it| it.0 == archive.version())
                .map(|it| it.1);
            files.add_archive(&format!("{stem}.img"), archive);
            return Ok((Lead::Scenes(scenes), game));
        }
        Format::Rpf => {
            let archive = rpf::Archive::open(path)?;
            let names = archive.entries().iter().map(|entry| entry.name.as_str());
            let scenes = standalone::scene_names(names.filter(|name| is_cut(&name.to_lowercase())));
            files.add_pack(path, archive);
            return Ok((Lead::Scenes(scenes), Some(Game::V)));
        }
        _ => return Err(Error::NotAScene(path.display().to_string())),
    };
    files.add_file(&format!("{stem}.{extension}"), path);
    Ok((Lead::Scenes(vec![stem]), (format == Format::CutV).then_some(Game::V)))
}

/// In lower case, and without all of an ending such as `.cut.pso.xml`.
fn stem_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = rage::ENDINGS.iter().find_map(|ending| name.strip_suffix(ending));
    stem.or(name.rsplit_once('.').map(|(stem, _)| stem))
        .filter(|stem| !stem.is_empty())
        .unwrap_or(&name)
        .into()
}

fn is_cut(name: &str) -> bool {
    name.ends_with(".cut") || name.ends_with(".cut.pso.xml")
}

/// A path that is not on disk, by its last part.
fn look_up(files: &Files, path: &str) -> Option<Lead> {
    let name = path.rsplit(['/', '\\']).next()?.to_lowercase();
    if name == SCRIPT {
        return files.has(SCRIPT).then_some(Lead::Script);
    }
    let archive = name.strip_suffix(".dir").map_or(name.clone(), |stem| format!("{stem}.img"));
    let own = [name.clone(), format!("{name}.cut"), format!("{name}.cut.pso.xml"), format!("{name}.ifp")];
    let own = own.iter().map(String::as_str).filter(|name| files.has(name));
    let scenes = standalone::scene_names(files.archived_in(&archive).chain(own));
    (!scenes.is_empty()).then_some(Lead::Scenes(scenes))
}

/// A game is full of `.dat` and `.ifp` files that are no scenes, so a loose one needs more than its name.
fn folder_scenes(files: &Files) -> Vec<String> {
    let is_camera =
        |name: &str| files.read(name).is_ok_and(|bytes| bytes.is_some_and(|it| CameraFile::recognises(&it)));
    let loose = files.loose().filter(|name| is_cut(name) || (name.ends_with(".dat") && is_camera(name)));
    let scenes = standalone::scene_names(files.archived_in(SCENE_ARCHIVE).chain(loose));
    if scenes.is_empty() && !files.has(SCRIPT) {
        let archived =
            files.names().filter(|name| is_cut(name) || (name.ends_with(".dat") && is_camera(name)));
        let animations = files.loose().filter(|name| name.ends_with(".ifp"));
        let scenes = standalone::scene_names(archived.chain(animations));
        let dictionaries =
            files.loose().filter(|name| rage::ENDINGS.iter().any(|ending| name.ends_with(ending)));
        return if scenes.is_empty() {
            dictionaries.map(|name| stem_of(name.as_ref())).collect()
        } else {
            scenes
        };
    }
    scenes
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
