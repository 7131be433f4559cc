//! The frame definitions that a script has loaded, and plain stand-ins for the game's.

use crate::level::Level;
use crate::ui::element::{Element, Kind};
use crate::ui::library::Library;
use crate::ui::sources::{PLAIN_TEMPLATES, own_file};
use scene::{Finding, Severity};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use warcraft_files::fdf::{Fdf, Frame};

const MOST_FILES: usize = 512;
const MOST_BYTES: usize = warcraft_files::limits::DEFINITIONS_TOGETHER_BYTES;
const MOST_COMPLAINTS: usize = 32;
/// The most that the library spends on one template.
const BUILDING_STEPS: usize = 40_000;

#[derive(Clone, Default)]
pub struct Templates {
    /// In the order of their loading.
    files: Vec<Arc<Fdf>>,
    /// The paths that have been tried, in lower case, and whether each was fit for use.
    tried: BTreeMap<String, bool>,
    /// Of the frames in the files, inner ones too.
    names: BTreeSet<String>,
    built: BTreeMap<String, Option<Arc<Element>>>,
    complaints: BTreeSet<String>,
    bytes_read: usize,
}

impl Templates {
    /// Loads the files that a table of contents lists, and says whether the table itself could be read. Adds its work
    /// to `steps`.
    pub fn load(&mut self, level: &Level, path: &str, steps: &mut usize) -> bool {
        self.read(level, path, steps, |templates, _, bytes, steps| {
            let list = encoding_rs::UTF_8.decode(bytes).0;
            let lines = list.split(['\r', '\n']).map(str::trim);
            for file in lines.filter(|line| !line.is_empty() && !line.starts_with("//")) {
                templates.load_definitions(level, file, steps);
            }
            Ok(())
        })
    }

    fn load_definitions(&mut self, level: &Level, path: &str, steps: &mut usize) {
        self.read(level, path, steps, |templates, path, bytes, steps| {
            let file = Fdf::parse(path, bytes).map_err(|error| error.to_string())?;
            file.includes.iter().for_each(|include| templates.load_definitions(level, include, steps));
            let mut frames: Vec<&Frame> = file.frames.iter().collect();
            while let Some(frame) = frames.pop() {
                templates.names.insert(frame.name.clone());
                frames.extend(&frame.children);
            }
            templates.files.push(file.into());
            templates.built.clear();
            Ok(())
        });
    }

    /// Hands a file to `take`, once.
    fn read(
        &mut self,
        level: &Level,
        path: &str,
        steps: &mut usize,
        take: impl FnOnce(&mut Templates, &str, &[u8], &mut usize) -> Result<(), String>,
    ) -> bool {
        let parts: Vec<_> = path.split(['\\', '/']).filter(|part| !part.is_empty()).collect();
        let path = parts.join("\\");
        let key = path.to_lowercase();
        if let Some(&usable) = self.tried.get(&key) {
            return usable;
        } else if self.tried.len() >= MOST_FILES {
            self.complain(format!("the script loads more than {MOST_FILES} interface files"));
            return false;
        } else if self.bytes_read > MOST_BYTES {
            return false;
        }
        self.tried.insert(key.clone(), true);
        let outcome = match level.map.files.read(&path) {
            Ok(Some(bytes)) => {
                *steps += bytes.len();
                self.bytes_read += bytes.len();
                if self.bytes_read > MOST_BYTES {
                    Err(format!("the script loads more than {} MiB of interface files", MOST_BYTES >> 20))
                } else {
                    take(self, &path, &bytes, steps)
                }
            }
            // The game's own, whose templates get stand-ins.
            Ok(None) if key.starts_with(r"ui\framedef\") => Ok(()),
            Ok(None) => Err(format!("{path:.260} is missing")),
            Err(damage) => Err(damage.to_string()),
        };
        let usable = outcome.map_err(|cause| self.complain(cause)).is_ok();
        self.tried.insert(key, usable);
        usable
    }

    fn complain(&mut self, message: String) {
        if self.complaints.len() < MOST_COMPLAINTS {
            self.complaints.insert(message);
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.complaints.iter().map(|message| Finding::new("unusable-layout", Severity::Note, message.clone()))
    }

    pub fn defines(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// The text of a `StringList` key; anything else is its own text.
    pub fn wording<'a>(&'a self, key: &'a str) -> &'a str {
        self.files.iter().find_map(|file| file.strings.get(key)).map_or(key, String::as_str)
    }

    /// A loaded template with its inheritance worked out. Adds its work to `steps`.
    pub fn build(&mut self, name: &str, steps: &mut usize) -> Option<Arc<Element>> {
        if self.defines(name) && !self.built.contains_key(name) {
            *steps += self.names.len() + BUILDING_STEPS;
            let mut library = Library::with_stand_ins(stand_in);
            self.files.iter().for_each(|file| library.add(file));
            let element = library.build(name).map_err(|cause| format!("{name:.260} cannot be made: {cause}"));
            let element = element.map_err(|message| self.complain(message)).ok();
            self.built.insert(name.into(), element.map(Arc::new));
        }
        self.built.get(name)?.clone()
    }
}

/// What a stock template is taken for. The game's names end with their purpose, and then perhaps `Template`.
pub fn kind_by_name(name: &str) -> Kind {
    const WORDS: [(&str, Kind); 10] = [
        ("Backdrop", Kind::Plate),
        ("Base", Kind::Plate),
        ("Dialog", Kind::Plate),
        ("Button", Kind::Button),
        ("CheckBox", Kind::CheckBox),
        ("EditBox", Kind::EditBox),
        ("Slider", Kind::Slider),
        ("Label", Kind::Text),
        ("Text", Kind::Text),
        ("Area", Kind::TextArea),
    ];
    let found = WORDS.iter().filter_map(|&(word, kind)| Some((name.rfind(word)?, kind)));
    found.max_by_key(|&(at, _)| at).map_or(Kind::Group, |(_, kind)| kind)
}

/// A plain frame in place of a stock template, for a frame of a type such as `BACKDROP`.
pub fn stand_in(kind: &str) -> Element {
    plain(Kind::named(kind), kind.contains("TEXT"))
}

/// A button with no words is only a place to click, which the script gives an icon.
pub fn plain(kind: Kind, has_words: bool) -> Element {
    let name = match kind {
        Kind::Button if has_words => "PlainButton",
        Kind::Plate => "PlainWindow",
        Kind::Text => "PlainText",
        Kind::TextArea => "PlainArea",
        Kind::EditBox | Kind::CheckBox | Kind::Slider => "PlainWell",
        _ => return Element { kind, ..Element::default() },
    };
    let mut library = Library::default();
    library.include(PLAIN_TEMPLATES, &own_file).expect("our own file parses");
    Element { kind, ..library.build(name).expect("our own file has the plain templates") }
}
