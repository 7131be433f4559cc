//! `.scene.json`, our own format: short to write by hand, and able to hold all of a [`Timeline`].
//!
//! ```
//! let text = r#"{"format": "cutscene.scene", "version": 1, "lines": [{"start": 1, "duration": 2, "text": "Halt!"}]}"#;
//! let timeline = exchange::scene_file::read("halt.scene.json", text.as_bytes(), &Default::default())?;
//! assert_eq!(timeline.end.seconds(), 3.0);
//! # Ok::<(), exchange::Error>(())
//! ```

#[macro_use]
mod mirror;

mod actors;
mod curves;
mod document;
mod easing;
mod events;
mod fades;
mod fault;
mod findings;
mod footage;
mod forms;
mod items;
mod layout;
mod models;
mod packed;
mod patch;
mod shots;
mod soundness;
mod stage;
mod stored;
mod survey;
mod textures;
mod values;

use crate::{Error, Folders};
use document::{Document, DocumentForm};
use fault::Fault;
use scene::{Export, Loss, Timeline};
use serde_json::{Value, json};
use stored::{Reader, Stored, Writer};

/// What a file's `format` field says.
const FORMAT: &str = "cutscene.scene";
/// The `version` that is written, and the newest that is read.
const VERSION: u32 = 1;

/// With the next, this bounds the memory that parsing takes.
const MOST_COMMAS: usize = 32_000_000;
const MOST_BRACKETS: usize = 8_000_000;

/// Whether a file that starts so is one.
pub fn recognises(head: &[u8]) -> bool {
    let text = String::from_iter(encoding_rs::UTF_8.decode(head).0.split_whitespace());
    text.starts_with('{') && text.contains(&format!(r#""format":"{FORMAT}""#))
}

/// The JSON Schema of the files that this release writes.
pub fn schema() -> Value {
    let mut schema = schemars::schema_for!(DocumentForm).to_value();
    schema["properties"]["format"]["const"] = json!(FORMAT);
    schema["properties"]["version"]["const"] = json!(VERSION);
    schema
}

/// The scene in a file. It needs no other file before it is played, and takes folders only to be called like
/// [`gltf::read`](crate::gltf::read).
///
/// # Errors
/// If it is of a newer version, is not a scene file, or passes a limit.
pub fn read(file: &str, bytes: &[u8], _folders: &Folders) -> Result<Timeline, Error> {
    let invalid =
        |fault: Fault| Error::Invalid { file: file.into(), place: fault.place(), cause: fault.cause };
    let text = decode(bytes).map_err(invalid)?;
    let tree = parse(&text).map_err(invalid)?;
    let version = version(&tree).map_err(invalid)?;
    if version > VERSION.into() {
        let cause = format!(
            "it is a scene file of version {version}, and this release reads up to version {VERSION}; use a newer release"
        );
        return Err(Error::Unsupported { file: file.into(), cause });
    }
    load(file, &text, tree).map_err(invalid)
}

/// The scene as a file. Its losses are empty, unless the timeline breaks its own rules or has a number past the limit.
///
/// # Errors
/// If the file could not be read again.
pub fn write(timeline: &Timeline, file: &str) -> Result<Export, Error> {
    let unwritable = |fault: Fault| Error::Unwritable {
        file: file.into(),
        cause: format!("at {}, {}", fault.place(), fault.cause),
    };
    let text = store(timeline).map_err(unwritable)?;
    // People keep these files, so none is handed out unread.
    let again = parse(&text).and_then(|tree| load(file, &text, tree)).map_err(unwritable)?;
    let loss = document::difference(timeline, again).map(|part| {
        Loss::new("exactness", format!("the exact {part}: something there was out of order or out of range"))
    });
    Ok(Export::new(file, text, Vec::from_iter(loss)))
}

fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Fault> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged {
        let line = text.chars().take_while(|&it| it != char::REPLACEMENT_CHARACTER).filter(|&it| it == '\n');
        return Err(Fault::new("the text is not UTF-8; save it as that").on_line(line.count() + 1, None));
    }
    Ok(text)
}

fn parse(text: &str) -> Result<Value, Fault> {
    let count = |letter| text.matches(letter).count();
    if count(',') > MOST_COMMAS || count('{') + count('[') > MOST_BRACKETS {
        return Err(Fault::new(format!(
            "it has more than the limit of {MOST_COMMAS} values or {MOST_BRACKETS} lists and objects"
        )));
    }
    serde_json::from_str(text).map_err(|error| match crate::json::habit(text.as_bytes(), &error) {
        Some(cause) => Fault::new(cause).on_line(error.line(), Some(error.column())),
        None => error.into(),
    })
}

fn version(tree: &Value) -> Result<u64, Fault> {
    if tree["format"] != FORMAT {
        return Err(Fault::new(format!(r#"a scene file has "format": "{FORMAT}""#)).within("format"));
    }
    let version = tree["version"].as_u64().filter(|&version| version > 0);
    version.ok_or_else(|| {
        Fault::new(format!(r#"a scene file has a whole number here, as in "version": {VERSION}"#))
            .within("version")
    })
}

fn load(file: &str, text: &str, tree: Value) -> Result<Timeline, Fault> {
    let survey = survey::survey(&tree)?;
    drop(tree);
    // From the text again, since only that tells lines, columns and fields that are given twice.
    let form = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))?;
    let mut reader = Reader::default();
    let mut timeline = Document::load(form, &mut reader)?.timeline(&mut reader)?;
    timeline.unknown_fields.extend(survey.unknown_fields);
    timeline.findings.extend(survey.typos.into_iter().map(|typo| findings::of_typo(file, typo)));
    Ok(timeline)
}

fn store(timeline: &Timeline) -> Result<String, Fault> {
    let form = Document::of(timeline).store(&mut Writer::new(&timeline.unknown_fields));
    // By way of text, where a 32-bit number has only the digits that it needs.
    let mut tree = serde_json::from_str(&serde_json::to_string(&form)?)?;
    survey::restore(&mut tree, &timeline.unknown_fields);
    Ok(layout::text(&tree))
}
