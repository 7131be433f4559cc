//! The `.cut` file of San Andreas: a cutscene's origin, cast, subtitles and effects.

mod read;
mod write;

use serde::Serialize;

/// A cutscene's description. Names are in lower case and labels in upper case.
///
/// Each row's `line` counts from 1 and plays no part in writing.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Cut {
    /// `info`: the world position that the camera and the cast are relative to.
    pub offset: Option<[f32; 3]>,
    /// `model`: the cast.
    pub models: Vec<ModelRow>,
    /// `text`: the subtitles, in file order.
    pub texts: Vec<TextRow>,
    /// `uncompress`: the animations that the game keeps as floats.
    pub uncompress: Vec<String>,
    /// Where each of those stands.
    #[serde(skip)]
    pub uncompress_lines: Vec<usize>,
    /// `attach`: objects that follow a bone.
    pub attachments: Vec<AttachRow>,
    /// `remove`: map objects to hide.
    pub removals: Vec<RemoveRow>,
    /// `peffect`: particle effects.
    pub effects: Vec<EffectRow>,
    /// `extracol`: the first that is not zero selects a set of `timecyc.dat`, counted from 1.
    pub extra_colors: Vec<i32>,
    /// `motion`: an exporter's notes, as written. The game skips them.
    pub motion: Vec<String>,
    /// Comments, unknown rows and unknown sections, in file order.
    pub unknown: Vec<UnknownRow>,
    /// The line of a last section that has whole rows but no `end`. The file may be cut off there.
    pub unclosed: Option<usize>,
}

/// An object of the cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ModelRow {
    /// The model, and its textures, without an extension.
    pub model: String,
    /// Names in the cutscene's IFP. A row with none creates no object and takes no object number.
    pub animations: Vec<String>,
    /// Where the row stands.
    pub line: usize,
}

/// A subtitle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TextRow {
    /// From the start of the cutscene.
    pub start_ms: u32,
    /// How long it shows, unless the next replaces it.
    pub length_ms: u32,
    /// Its key in the GXT file.
    pub label: String,
    /// Where the row stands.
    pub line: usize,
}

/// An object that follows another's bone.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AttachRow {
    /// An object number, from 0.
    pub parent: usize,
    /// An object number, from 0.
    pub child: usize,
    /// A bone id of the parent.
    pub bone: i32,
    /// Where the row stands.
    pub line: usize,
}

/// A map object that is hidden while the cutscene plays.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RemoveRow {
    /// Its model.
    pub model: String,
    /// In world coordinates.
    pub position: [f32; 3],
    /// Where the row stands.
    pub line: usize,
}

/// A particle effect.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct EffectRow {
    /// Its name in `effects.fxp`.
    pub name: String,
    /// From the start of the cutscene.
    pub start_ms: u32,
    /// `None` never stops.
    pub length_ms: Option<u32>,
    /// The object it follows, from 0. The file counts from 1.
    pub object: Option<usize>,
    /// A bone id if the object is skinned, otherwise a frame name.
    pub part: String,
    /// Relative to the part.
    pub position: [f32; 3],
    /// Relative to the part.
    pub direction: [f32; 3],
    /// Where the row stands.
    pub line: usize,
}

/// A row that means nothing to the game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UnknownRow {
    /// The section it is written at the end of. Rows outside all nine are written last.
    pub section: Option<Section>,
    /// As written.
    pub text: String,
}

/// One of the nine sections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields of `Cut` describe them")]
pub enum Section {
    Info,
    Model,
    Extracol,
    Text,
    Uncompress,
    Peffect,
    Remove,
    Attach,
    Motion,
}

impl Section {
    const NAMED: [(Section, &str); 9] = [
        (Section::Info, "info"),
        (Section::Model, "model"),
        (Section::Extracol, "extracol"),
        (Section::Text, "text"),
        (Section::Uncompress, "uncompress"),
        (Section::Peffect, "peffect"),
        (Section::Remove, "remove"),
        (Section::Attach, "attach"),
        (Section::Motion, "motion"),
    ];

    fn opened_by(row: &str) -> Option<Section> {
        Section::NAMED.iter().find(|(_, name)| is_keyword(row, name)).map(|&(section, _)| section)
    }
}

fn is_keyword(row: &str, keyword: &str) -> bool {
    let mut fields = crate::rows::fields(row);
    fields.next().is_some_and(|first| first.eq_ignore_ascii_case(keyword)) && fields.next().is_none()
}

/// Whether a row within a section is kept without being understood.
fn is_unknown(section: Section, row: &str) -> bool {
    match (section, crate::rows::fields(row).next()) {
        (Section::Motion, _) => false,
        (Section::Info, Some(first)) => !first.eq_ignore_ascii_case("offset"),
        (_, first) => first.is_none(),
    }
}
