//! Our own interface files, and the one look-up by which others take their place.

use super::element::Element;
use super::form::MOST_NODES;
use super::library::{Library, LookUp};
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};
use warcraft_files::fdf::{Fdf, InterfaceFiles, Skins, path};

pub const PLAIN_TEMPLATES: &str = r"UI\FrameDef\UI\PlainTemplates.fdf";
const OWN_TEXTS: [(&str, &str); 9] = [
    (PLAIN_TEMPLATES, include_str!("../../ui/PlainTemplates.fdf")),
    (path::CONSOLE, include_str!("../../ui/ConsoleUI.fdf")),
    (path::CONSOLE_PANELS, include_str!("../../ui/ConsolePanels.fdf")),
    (path::CINEMATIC, include_str!("../../ui/CinematicPanel.fdf")),
    (path::MENU, include_str!("../../ui/EscMenuMainPanel.fdf")),
    (path::QUESTS, include_str!("../../ui/QuestDialog.fdf")),
    (path::ALLIES, include_str!("../../ui/AllianceDialog.fdf")),
    (path::LOG, include_str!("../../ui/LogDialog.fdf")),
    (path::DIALOG, include_str!("../../ui/ScriptDialog.fdf")),
];
static OWN_FILES: [OnceLock<Result<Fdf, String>>; OWN_TEXTS.len()] = [const { OnceLock::new() }; _];
pub static OWN_SKINS: LazyLock<Skins> =
    LazyLock::new(|| Skins::parse(include_bytes!("../../ui/war3skins.txt")));

/// The game has these loaded at all times, so a replacement need not include them.
pub const SHARED: [&str; 2] = [path::STRINGS, path::MENU_TEMPLATES];

/// What the code needs of a file.
pub struct Needs {
    pub path: &'static str,
    /// Outermost frames, each with the frames that must be inside it.
    pub frames: &'static [(&'static str, &'static [&'static str])],
}

/// The frames that meet some [`Needs`].
pub struct Screen {
    pub frames: Vec<Element>,
    pub strings: BTreeMap<String, String>,
    /// Why they are ours, although there is a replacement.
    pub complaint: Option<String>,
}

impl Screen {
    pub fn load(needs: &Needs, others: &InterfaceFiles) -> Screen {
        let look_up = |path: &str| match others.definition(path) {
            Some(parsed) => parsed.as_ref().map_err(ToString::to_string),
            None => own_file(path),
        };
        let mut paths = SHARED.to_vec();
        paths.retain(|path| {
            others.definition(needs.path).is_some() && matches!(others.definition(path), Some(Ok(_)))
        });
        paths.push(needs.path);
        Screen::build(needs, &paths, &look_up).unwrap_or_else(|cause| Screen {
            complaint: Some(format!("{} gives way to the built-in layout: {cause}", needs.path)),
            ..Screen::build(needs, &[needs.path], &own_file).expect("our own files meet their needs")
        })
    }

    fn build(needs: &Needs, paths: &[&str], look_up: LookUp) -> Result<Screen, String> {
        let mut library = Library::default();
        paths.iter().try_for_each(|path| library.include(path, look_up))?;
        let mut frames = Vec::new();
        for (name, parts) in needs.frames {
            let frame = library.build(name)?;
            if let Some(part) = parts.iter().find(|part| !frame.contains(part)) {
                return Err(format!("there is no frame {part} in {name}"));
            }
            if frame.count() >= MOST_NODES {
                return Err(format!("the frame {name} has too many parts"));
            }
            frames.push(frame);
        }
        Ok(Screen { frames, strings: library.strings(), complaint: None })
    }
}

pub fn own_file<'a>(path: &str) -> Result<&'a Fdf, String> {
    let index = OWN_TEXTS.iter().position(|(own, _)| own.eq_ignore_ascii_case(&path.replace('/', "\\")));
    let index = index.ok_or_else(|| format!("{path} is missing"))?;
    let parse = || Fdf::parse(path, OWN_TEXTS[index].1.as_bytes()).map_err(|error| error.to_string());
    OWN_FILES[index].get_or_init(parse).as_ref().map_err(String::clone)
}
