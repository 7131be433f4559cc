//! From what a user points at to scenes.

mod discovery;

use crate::faults::damaged;
use crate::{Library, Missions, UnknownLanguage, library, rage, standalone};
use discovery::Found;
use gta_files::cut::Cut;
use gta_files::dat::CameraFile;
use gta_files::{Game, audio};
use scene::{Finding, Playhead, Scene, Severity};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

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
    is_script: bool,
    scenes: Vec<String>,
    game_is_a_guess: bool,
}

impl Input {
    /// Gives nothing if the path is not GTA's. One that is not on disk is looked up in the data folders.
    ///
    /// # Errors
    /// If it is GTA's and cannot be used.
    pub fn open(path: &Path, options: &Options) -> Result<Option<Input>, Error> {
        let Some(found) = discovery::discover(path, options)? else { return Ok(None) };
        let Found { files, missions, scenes, is_script, game_is_a_guess } = found;
        Ok(Some(Input {
            name: path.display().to_string(),
            library: Library::new(files, options.language.as_deref())?,
            later: Default::default(),
            staging: rage::Staging { orient: options.orient, ..rage::Staging::default() },
            missions,
            is_script,
            scenes,
            game_is_a_guess,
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
        let stands_alone = !self.is_script && self.library.files.has(&format!("{}.cut", self.stem(name)));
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
