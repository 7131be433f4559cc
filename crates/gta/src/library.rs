//! What has been read from a game's files: text, colours, models and the map.

use crate::art::{Surroundings, Wardrobe};
use crate::faults::{damaged, fault, located};
use crate::rage::texts::{self, Texts};
use crate::soundtrack::Soundtracks;
use crate::{Files, markup};
use glam::Vec3;
use gta_files::fxt::AddedText;
use gta_files::gxt::{Alphabet, TextFile};
use gta_files::timecyc::TimeCycle;
use gta_files::{Error, Game};
use scene::{Finding, Palette, Performer, Severity, Stage, Store, Text};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// San Andreas's name for the player in a cutscene.
pub(crate) const PLAYER_MODEL: &str = "csplay";

/// The text files' own names, each with what else a user may call it.
const LANGUAGES: [&[&str]; 7] = [
    &["american", "english", "en"],
    &["french", "fr"],
    &["german", "de"],
    &["italian", "it"],
    &["spanish", "es"],
    &["russian", "ru"],
    &["japanese", "ja"],
];

/// A language was asked for that has no text file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no text file for the language \"{wanted}\"; {}", offer(found))]
pub struct UnknownLanguage {
    wanted: String,
    found: Vec<String>,
}

fn offer(found: &[String]) -> String {
    if found.is_empty() {
        "give --data a folder with .gxt files".into()
    } else {
        format!("there are: {}", found.join(", "))
    }
}

/// The stems of the `.gxt` files, and the languages of the `.gxt2` files.
pub(crate) fn languages(files: &Files) -> Vec<String> {
    let mut found = texts::languages(files).into_iter().collect::<BTreeSet<&str>>();
    found.extend(files.names().filter_map(|name| name.strip_suffix(".gxt")));
    found.into_iter().map(String::from).collect()
}

/// A place's bits, and an interior.
type Whereabouts = ([u32; 3], Option<i32>);

/// What all the scenes of a game share: its files, and what has been read from them.
pub struct Library {
    game: Game,
    pub(crate) files: Arc<Files>,
    pub(crate) wardrobe: Wardrobe,
    /// The game's own name for the one that was asked for, or for the only one that there is.
    language: Option<String>,
    texts_of_v: OnceLock<Texts>,
    text: OnceLock<Result<Option<TextFile>, Error>>,
    /// This game's in the other languages, which are read only once a label is missed.
    translations: OnceLock<Vec<TextFile>>,
    /// The `.fxt` files, with their stems.
    added: OnceLock<Vec<(String, AddedText)>>,
    surroundings: Mutex<BTreeMap<Whereabouts, Arc<Surroundings>>>,
}

impl Library {
    /// With no language, text comes from the English file, or else from the only one that there is.
    ///
    /// # Errors
    /// If the files have no text in the language that is named.
    pub fn new(files: Files, language: Option<&str>) -> Result<Arc<Library>, UnknownLanguage> {
        let found = languages(&files);
        let wanted = language.unwrap_or("english").to_lowercase();
        let wanted = wanted.trim_end_matches(".gxt");
        let others = LANGUAGES.into_iter().find(|names| names.contains(&wanted)).unwrap_or_default();
        let chosen = match [wanted].iter().chain(others).find(|name| found.iter().any(|stem| stem == *name)) {
            Some(name) => Some(name.to_string()),
            None if language.is_some() => return Err(UnknownLanguage { wanted: wanted.into(), found }),
            None => found.first().filter(|_| found.len() == 1).cloned(),
        };
        Ok(Library::with(files.game(), Arc::new(files), chosen))
    }

    /// The same files, for the scenes of another game among them.
    pub(crate) fn as_in(&self, game: Game) -> Arc<Library> {
        Library::with(game, self.files.clone(), self.language.clone())
    }

    fn with(game: Game, files: Arc<Files>, language: Option<String>) -> Arc<Library> {
        Arc::new(Library {
            game,
            wardrobe: Wardrobe::new(files.clone()),
            files,
            language,
            texts_of_v: OnceLock::new(),
            text: OnceLock::new(),
            translations: OnceLock::new(),
            added: OnceLock::new(),
            surroundings: Mutex::default(),
        })
    }

    /// Whose rules its scenes play by.
    pub fn game(&self) -> Game {
        self.game
    }

    /// Its files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// A label's text, from the named table if that has it and else from any. Where none has, the label.
    pub fn text(&self, label: &str, table: Option<&str>) -> Text {
        self.find_text(label, table).map_or_else(|| Text::from(label), |text| markup::parse(&text))
    }

    /// A label's text with its tokens still in, if the text file has it.
    pub(crate) fn find_text(&self, label: &str, table: Option<&str>) -> Option<String> {
        if self.game == Game::V {
            return self.texts_of_v().find(label, table).map(String::from);
        }
        let own = || self.text_file().as_ref().ok()?.as_ref()?.find(label, table);
        own().or_else(|| self.added_text(label, None).map(String::from))
    }

    /// A label's text in a scene's own `.fxt` file, or with no scene in any.
    pub(crate) fn added_text(&self, label: &str, scene: Option<&str>) -> Option<&str> {
        let added = self.added.get_or_init(|| {
            let read = |name: &str| {
                Some((name.strip_suffix(".fxt")?.into(), AddedText::parse(&self.files.read(name).ok()??)))
            };
            self.files.names().filter(|_| !self.game.is_rage()).filter_map(read).collect()
        });
        let mut files = added.iter().filter(|(stem, _)| scene.is_none_or(|scene| scene == stem));
        files.find_map(|(_, file)| file.strings.get(&label.to_ascii_uppercase())).map(String::as_str)
    }

    /// What is wrong with a label or with the text file, if anything is.
    pub(crate) fn text_finding(&self, label: &str, table: Option<&str>) -> Option<Finding> {
        if self.game == Game::V {
            return self.texts_of_v().finding(label);
        } else if self.added_text(label, None).is_some() {
            return None;
        }
        let (game, file) = (self.game, &self.text_file_name().unwrap_or_default());
        let of_another_game = |what: String| {
            let message = format!("{what}, which {game} cannot read, so no line has its text");
            let advice = format!("use a text file of {game}, or say with --game which game the scene is for");
            located(fault("wrong-game-text", Severity::Warning, file, message, advice), file, 0)
        };
        Some(match self.text_file() {
            Ok(Some(text)) if text.game != game => {
                of_another_game(format!("{file} is a text file of {}", text.game))
            }
            Err(problem) => located(
                damaged(Severity::Warning, format!("lines show their labels, since {problem}")),
                file,
                0,
            ),
            Ok(None) => {
                let message = "lines show their labels, since no text file was found";
                fault("labels-shown", Severity::Note, label, message, "give --data a folder with .gxt files")
            }
            Ok(Some(text)) if text.find(label, table).is_some() => return None,
            Ok(Some(_)) => {
                let advice = format!("correct the label, or add it to {file}");
                if self.translations().iter().any(|text| text.find(label, table).is_some()) {
                    let message = format!(
                        "the label {label} is shown, since only another language than that of {file} has it"
                    );
                    fault("labels-shown", Severity::Note, label, message, advice)
                } else {
                    let message = format!(
                        "the label {label} is not in {file}, so the player gets no text for this line"
                    );
                    fault("missing-text", Severity::Warning, label, message, advice)
                }
            }
        })
    }

    /// Whether the game's own archives are at hand, so that what is not found does not exist.
    pub(crate) fn has_install(&self) -> bool {
        let has_cast = self.game() != Game::SanAndreas || self.files.has("cutscene.img");
        has_cast && self.files.has("gta3.img") && self.files.has("cuts.img")
    }

    /// Whether an install of III or Vice City has its sounds, but none of this name.
    pub(crate) fn lacks_audio(&self, stem: &str) -> bool {
        let stems =
            self.files.names().filter_map(|name| name.strip_suffix(".mp3").or(name.strip_suffix(".wav")));
        let mut stems = stems.peekable();
        self.has_install() && stems.peek().is_some() && stems.all(|other| other != stem)
    }

    fn translations(&self) -> &[TextFile] {
        self.translations.get_or_init(|| {
            let names = self
                .files
                .names()
                .filter(|name| name.ends_with(".gxt") && self.text_file_name().as_deref() != Some(name));
            let read = names.flat_map(|name| {
                self.files.read_each(name).filter_map(move |bytes| {
                    TextFile::parse_for(name, &bytes.ok()?, Alphabet::Western, self.game).ok()
                })
            });
            read.filter(|text| text.game == self.game()).collect()
        })
    }

    /// An extra colour set of `timecyc.dat`, counted from 0.
    pub(crate) fn extra_color(&self, index: usize) -> Result<Option<Palette>, Error> {
        let cycle =
            self.files.parse("timecyc.dat", |file, bytes| TimeCycle::parse(file, bytes, self.game()))?;
        let rgb = |color: [u8; 3]| color.map(|channel| f32::from(channel) / 255.0);
        Ok(cycle.and_then(|cycle| cycle.extra_color(index)).map(|colors| Palette {
            ambient: rgb(colors.object_ambient),
            zenith: rgb(colors.sky_top),
            horizon: rgb(colors.sky_bottom),
        }))
    }

    pub(crate) fn surroundings(&self, center: Vec3, interior: Option<i32>) -> Arc<Surroundings> {
        let mut known = self.surroundings.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (center.to_array().map(f32::to_bits), interior);
        known.entry(key).or_insert_with(|| Arc::new(self.wardrobe.surroundings(center, interior))).clone()
    }

    /// Gives a stage the game's sounds and the performers' models.
    pub(crate) fn equip(&self, stage: &mut Stage, performers: &[Performer]) {
        stage.assets = Store(Arc::new(Soundtracks::new(self.files.clone())));
        for performer in performers {
            if stage.models.iter().all(|model| model.name != performer.model.name) {
                stage.models.push(performer.model.clone());
            }
        }
    }

    fn texts_of_v(&self) -> &Texts {
        self.texts_of_v.get_or_init(|| Texts::read(&self.files, self.language.as_deref()))
    }

    fn text_file_name(&self) -> Option<String> {
        self.language.as_ref().map(|language| format!("{language}.gxt"))
    }

    /// Of several files with the language's name, this game's is preferred.
    fn text_file(&self) -> &Result<Option<TextFile>, Error> {
        self.text.get_or_init(|| {
            let Some(name) = &self.text_file_name() else { return Ok(None) };
            // Nothing in a file says which letters its font has.
            let alphabet = if name.starts_with("russian") { Alphabet::Cyrillic } else { Alphabet::Western };
            let candidates = self
                .files
                .read_each(name)
                .map(|bytes| TextFile::parse_for(name, &bytes?, alphabet, self.game));
            candidates
                .min_by_key(|text| text.as_ref().map_or(2, |text| u8::from(text.game != self.game())))
                .transpose()
        })
    }
}
