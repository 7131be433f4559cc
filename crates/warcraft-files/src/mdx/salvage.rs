//! Decodes as much of a model as is sound. Protected and cut-off files are common, and the game loads many of them.

use super::Mdx;
use crate::Error;
use crate::reader::Reader;
use wc3::model::DynamicModel;
use wc3::model::mdl::Read;

const CLASSIC: u32 = 800;
/// Tried in turn for a file that misstates its version.
const LAYOUTS: [u32; 5] = [CLASSIC, 900, 1000, 1100, 1200];
const MOST_CHUNKS: usize = 256;

struct Chunk<'a> {
    tag: [u8; 4],
    offset: usize,
    /// With its header.
    bytes: &'a [u8],
}

pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<(DynamicModel, Vec<Error>), Error> {
    if !bytes.starts_with(Mdx::MAGIC) {
        return text(file, bytes).map(|model| (model, Vec::new()));
    }
    if let Ok(model) = DynamicModel::decode_mdx(bytes, CLASSIC) {
        return Ok((model, Vec::new()));
    }
    let mut chunks = chunks(bytes);
    let stated = chunks.iter().find(|chunk| &chunk.tag == b"VERS");
    let stated = stated.and_then(|chunk| Reader::new(file, &chunk.bytes[8..]).u32().ok()).unwrap_or(CLASSIC);
    chunks.retain(|chunk| &chunk.tag != b"VERS");
    let versioned = || chunks.iter().filter(|chunk| matches!(&chunk.tag, b"GEOS" | b"MTLS"));
    let version = [stated].into_iter().chain(LAYOUTS).find(|&version| join(version, versioned()).is_ok());
    let version = version.unwrap_or(stated);

    let damaged = |offset, cause| Error::Damaged { file: file.into(), offset, cause };
    let (mut sound, mut problems) = (Vec::new(), Vec::new());
    for chunk in &chunks {
        let Err(cause) = join(version, [chunk]) else {
            sound.push(chunk);
            continue;
        };
        let problem = damaged(chunk.offset, format!("its {} chunk: {cause}", chunk.tag.escape_ascii()));
        if &chunk.tag == b"GEOS" {
            return Err(problem);
        }
        problems.push(problem);
    }
    if !sound.iter().any(|chunk| matches!(&chunk.tag, b"GEOS" | b"PRE2" | b"RIBB" | b"CAMS" | b"LITE")) {
        return Err(problems.pop().unwrap_or_else(|| damaged(bytes.len(), "it ends too soon".into())));
    }
    Ok((join(version, sound).map_err(|cause| damaged(0, cause))?, problems))
}

fn text(file: &str, bytes: &[u8]) -> Result<DynamicModel, Error> {
    let text = crate::text::decode(bytes);
    DynamicModel::decode_mdl(&text).map_err(|error| Error::Syntax {
        file: file.into(),
        line: error.line_column(&text).0,
        cause: format!("it does not begin with \"MDLX\", and as text: {}", error.kind),
    })
}

/// The last may be short of the size that it states.
fn chunks(bytes: &[u8]) -> Vec<Chunk<'_>> {
    let (mut chunks, mut offset) = (Vec::new(), Mdx::MAGIC.len());
    while let Some(&[a, b, c, d, ref size @ ..]) = bytes[offset..].first_chunk::<8>()
        && chunks.len() < MOST_CHUNKS
    {
        let end = (offset + 8).saturating_add(u32::from_le_bytes(*size) as usize).min(bytes.len());
        chunks.push(Chunk { tag: [a, b, c, d], offset, bytes: &bytes[offset..end] });
        offset = end;
    }
    chunks
}

/// Decodes a file made of just these chunks.
fn join<'a>(version: u32, chunks: impl IntoIterator<Item = &'a Chunk<'a>>) -> Result<DynamicModel, String> {
    let mut bytes = Mdx::MAGIC.to_vec();
    chunks.into_iter().for_each(|chunk| bytes.extend_from_slice(chunk.bytes));
    DynamicModel::decode_mdx(&bytes, version).map_err(|error| error.kind.to_string())
}
