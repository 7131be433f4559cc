//! From a file's bytes to its JSON and its binary chunk.

use super::document::{Document, Preamble};
use crate::Error;
use serde::de::DeserializeOwned;

const GLB_MAGIC: &[u8] = b"glTF";
const BOM: &[u8] = b"\xEF\xBB\xBF";
const HEADER_BYTES: usize = 12;
/// A value of two bytes can take hundreds once it is parsed.
const MOST_VALUES: usize = 4 << 20;

/// Extensions that a file may insist on: we read them, or they only change how it is lit.
const TOLERATED: [&str; 5] = [
    "KHR_animation_pointer",
    "KHR_lights_punctual",
    "KHR_materials_",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];
/// Others, by a word of their names, with what a person calls them.
const EXPORT_OPTIONS: [(&str, &str); 5] = [
    ("draco", "Draco compression"),
    ("meshopt", "meshopt compression"),
    ("webp", "WebP textures"),
    ("basisu", "KTX2 textures"),
    ("instancing", "GPU instances"),
];

/// Whether a file that starts so is one.
pub fn recognises(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head.strip_prefix(BOM).unwrap_or(head));
    let has = |word: &str| text.contains(&format!("\"{word}\""));
    head.starts_with(GLB_MAGIC)
        || text.trim_start().starts_with('{')
            && has("asset")
            && has("version")
            && ["nodes", "scenes", "accessors"].into_iter().any(has)
}

pub fn open<'a>(file: &str, bytes: &'a [u8]) -> Result<(Document, Option<&'a [u8]>), Error> {
    let (json, binary) = if bytes.starts_with(GLB_MAGIC) { chunks(file, bytes)? } else { (bytes, None) };
    let json = json.strip_prefix(BOM).unwrap_or(json);
    // Some writers pad the chunk with zeros.
    let json = &json[..json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let unsupported = |cause| Err(Error::Unsupported { file: file.into(), cause });
    if json.starts_with(b"\xFF\xFE") || json.starts_with(b"\xFE\xFF") {
        return unsupported("it is in UTF-16; save it as UTF-8".into());
    }
    if json.iter().filter(|byte| matches!(byte, b',' | b'{' | b'[')).count() > MOST_VALUES {
        return unsupported(format!("its JSON has more than {MOST_VALUES} values"));
    }
    let Preamble { asset, extensions_required } = parse(file, json)?;
    if asset.version.split('.').next() != Some("2") {
        return unsupported(format!("it is glTF {}, and only glTF 2 is read", asset.version));
    }
    let is_tolerated = |name: &&String| TOLERATED.iter().any(|start| name.starts_with(start));
    if let Some(name) = extensions_required.iter().find(|name| !is_tolerated(name)) {
        return unsupported(match EXPORT_OPTIONS.iter().find(|(word, _)| name.contains(word)) {
            Some((_, option)) => format!("it needs {name}; export it without {option}"),
            None => format!("it needs the extension {name}"),
        });
    }
    Ok((parse(file, json)?, binary))
}

fn parse<T: DeserializeOwned>(file: &str, json: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(json).map_err(|error| Error::Invalid {
        file: file.into(),
        place: format!("line {}, column {}", error.line(), error.column()),
        cause: crate::json::habit(json, &error).map_or_else(|| crate::json::cause(&error), String::from),
    })
}

fn chunks<'a>(file: &str, bytes: &'a [u8]) -> Result<(&'a [u8], Option<&'a [u8]>), Error> {
    let invalid =
        |offset: usize, cause| Error::Invalid { file: file.into(), place: format!("byte {offset}"), cause };
    let word = |offset: usize| match bytes.get(offset..).and_then(<[u8]>::first_chunk) {
        Some(word) => Ok(u32::from_le_bytes(*word) as usize),
        None => Err(invalid(offset, "the file ends within a header".into())),
    };
    let version = word(4)?;
    if version != 2 {
        let cause = format!("it is version {version} of GLB, and only version 2 is read");
        return Err(Error::Unsupported { file: file.into(), cause });
    }
    let (mut offset, end) = (HEADER_BYTES, word(8)?);
    let (mut json, mut binary) = (None, None);
    while offset < end && binary.is_none() {
        let (length, kind) = (word(offset)?, word(offset + 4)? as u32);
        let rest = &bytes[offset + 8..];
        let cut_short = || invalid(offset, format!("a chunk of {length} bytes has only {}", rest.len()));
        let content = rest.get(..length).ok_or_else(cut_short)?;
        match &kind.to_le_bytes() {
            b"JSON" => json = json.or(Some(content)),
            b"BIN\0" => binary = Some(content),
            _ => {}
        }
        offset += 8 + length;
    }
    Ok((json.ok_or_else(|| invalid(HEADER_BYTES, "there is no JSON chunk".into()))?, binary))
}
