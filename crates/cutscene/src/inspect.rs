use crate::exchanged::{self, Kind};
use crate::input::{is_in_data, is_warcrafts, look_up, refuse_unreadable, unknown};
use crate::{Error, Options, bare_script};
use scene::Timeline;
use serde_json::{Value, json};
use std::path::Path;
use warcraft_files::{Language, Script};

/// Describes any single file that can be read, as a JSON object with a `format` field.
///
/// # Errors
/// If the file is missing, damaged or of no known format.
pub fn inspect(path: impl AsRef<Path>) -> Result<Value, Error> {
    inspect_with(path, &Options::default())
}

/// Like [`inspect`], and looks for a path that is not on disk in [`Options::data`].
///
/// # Errors
/// As for [`inspect`], or if the data folders cannot be used.
pub fn inspect_with(path: impl AsRef<Path>, options: &Options) -> Result<Value, Error> {
    let path = path.as_ref();
    refuse_unreadable(path)?;
    match exchanged::locate(path, options) {
        Some((file, kind)) => Ok(outline(&exchanged::read(&file, kind, options)?, kind)),
        None if is_in_data(path, options) => in_data(path, options),
        None => on_disk(path),
    }
}

fn on_disk(path: &Path) -> Result<Value, Error> {
    if let Some(texts) = texts(path)? {
        return Ok(texts);
    }
    if let Some(format) = gta_files::Format::of(path).filter(|_| !is_warcrafts(path)) {
        return to_value(&gta_files::inspect(path, format).map_err(Error::new)?);
    }
    match warcraft_files::inspect(path) {
        Ok(inspected) => to_value(&inspected),
        Err(warcraft_files::Error::UnknownFormat { looks_like, .. }) => Ok(describe(
            &bare_script::from_disk(path)?
                .ok_or_else(|| unknown(path, "is in no format that can be described", looks_like))?,
        )),
        Err(error) => Err(error.into()),
    }
}

fn in_data(path: &Path, options: &Options) -> Result<Value, Error> {
    let relative = path.to_string_lossy().replace('\\', "/");
    let mut loose = options.data.iter().map(|folder| folder.join(&relative));
    if let Some(file) = loose.find(|file| gta_files::Format::of(file).is_some() && !is_warcrafts(file)) {
        return inspect(file);
    }
    look_up(path, options, |install, path| match warcraft_files::inspect_in(install, path) {
        Ok(inspected) => inspected.as_ref().map(to_value).transpose(),
        Err(error @ warcraft_files::Error::UnknownFormat { .. }) => {
            let script = bare_script::from_install(path, install.files().read(path)?.unwrap_or_default());
            Ok(Some(describe(&script.ok_or(error)?)))
        }
        Err(error) => Err(error.into()),
    })
}

/// Through text, which prints a 32-bit float with the digits that it has.
pub(crate) fn to_value(inspected: &impl serde::Serialize) -> Result<Value, Error> {
    serde_json::to_string(inspected).and_then(|text| serde_json::from_str(&text)).map_err(Error::new)
}

/// Subtitles and added text may hold any words, so only their names tell them.
fn texts(path: &Path) -> Result<Option<Value>, Error> {
    let bytes = || gta_files::read(path).map_err(Error::new);
    Ok(Some(match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("fxt") => {
            json!({ "format": "fxt", "strings": gta_files::fxt::AddedText::parse(&bytes()?).strings })
        }
        Some("srt" | "vtt") => {
            let lines =
                exchange::subtitles::read(&path.display().to_string(), &bytes()?).map_err(Error::new)?;
            let line = |line: &scene::Line| {
                let (speaker, text) = (line.speaker.to_string(), line.text.to_string());
                json!({ "start": line.start.seconds(), "duration": line.length.as_secs_f64(), "speaker": speaker, "text": text })
            };
            json!({ "format": "subtitles", "lines": Value::from_iter(lines.iter().map(line)) })
        }
        _ => return Ok(None),
    }))
}

fn outline(timeline: &Timeline, kind: Kind) -> Value {
    let shot = |(span, name): &(std::ops::Range<scene::Time>, _)| json!({ "start": span.start.seconds(), "name": name });
    let extras =
        timeline.extras.iter().filter_map(|extra| Some(&extra.stills().first()?.state.as_ref()?.kind));
    json!({
        "format": if kind == Kind::Gltf { "gltf" } else { "scene" },
        "name": timeline.name,
        "duration": timeline.end.seconds(),
        "shots": Value::from_iter(timeline.shots().iter().map(shot)),
        "actors": Value::from_iter(timeline.performers.iter().map(|performer| &performer.kind).chain(extras).cloned()),
        "events": Value::from_iter(timeline.events(.., Default::default()).iter().filter_map(crate::json::event)),
    })
}

fn describe(script: &Script) -> Value {
    let source = jass::Source { name: &script.name, text: &script.bytes };
    let (format, checked) = match script.language {
        Language::Jass => ("jass", warcraft::check_scripts(&[source])),
        Language::Lua => ("lua", warcraft::check_lua(source)),
    };
    let (functions, errors) = checked.map_or_else(|errors| (Vec::new(), errors), |names| (names, Vec::new()));
    let errors: Vec<_> = errors.iter().map(crate::json::diagnostic).collect();
    json!({ "format": format, "size": script.bytes.len(), "functions": functions, "errors": errors })
}
