use gta::Game;
use std::path::Path;

/// What a scene can be converted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own `.scene.json`, which loses nothing of a timeline.
    SceneFile,
    /// glTF as text.
    Gltf,
    /// glTF in one binary file.
    Glb,
    /// OpenTimelineIO.
    Otio,
    /// SubRip subtitles.
    Srt,
    /// WebVTT subtitles.
    WebVtt,
    /// A page of HTML with a picture for each shot.
    Storyboard,
    /// A cutscene of GTA III, Vice City or San Andreas.
    Gta(Game),
    /// A trigger for Warcraft's World Editor.
    Jass,
}

/// With its name, and the extensions that stand for it.
const FORMATS: [(Format, &str, &[&str]); 11] = [
    (Format::SceneFile, "scene", &["json"]),
    (Format::Gltf, "gltf", &["gltf"]),
    (Format::Glb, "glb", &["glb"]),
    (Format::Otio, "otio", &["otio"]),
    (Format::Srt, "srt", &["srt"]),
    (Format::WebVtt, "vtt", &["vtt"]),
    (Format::Storyboard, "html", &["html", "htm"]),
    (Format::Gta(Game::SanAndreas), "gta-sa", &["cut"]),
    (Format::Gta(Game::ViceCity), "gta-vc", &[]),
    (Format::Gta(Game::Iii), "gta-iii", &[]),
    (Format::Jass, "jass", &["j"]),
];

impl Format {
    /// The names that [`named`](Format::named) takes.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FORMATS.iter().map(|&(_, name, _)| name)
    }

    /// By a name such as `gta-sa`, in any letter case.
    pub fn named(name: &str) -> Option<Format> {
        FORMATS.iter().find(|format| format.1.eq_ignore_ascii_case(name)).map(|format| format.0)
    }

    /// By a file's extension.
    pub fn of(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        FORMATS
            .iter()
            .find(|format| format.2.iter().any(|it| extension.eq_ignore_ascii_case(it)))
            .map(|format| format.0)
    }

    /// Its name; empty for a game that cannot be written.
    pub fn name(self) -> &'static str {
        FORMATS.iter().find(|format| format.0 == self).map_or("", |format| format.1)
    }
}
