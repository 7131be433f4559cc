//! WAV files as tools really write them: with wrong lengths, damaged tags, or an MP3 inside.

const MP3_FORMAT: [u8; 2] = [0x55, 0];

/// A file of the format and the samples alone, or the MP3 that it wraps. Nothing, if it is no WAV.
pub fn repaired(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut format) = (bytes.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?, None);
    let data = loop {
        let (name, after) = rest.split_first_chunk::<4>()?;
        let (size, after) = after.split_first_chunk()?;
        let body = &after[..after.len().min(u32::from_le_bytes(*size) as usize)];
        match name {
            b"fmt " => format = Some(body),
            // A tool that writes to a pipe cannot go back to fill in the size.
            b"data" if body.is_empty() => break after,
            b"data" => break body,
            _ => {}
        }
        rest = after.get(body.len().next_multiple_of(2)..)?;
    };
    let format = format?;
    if format.starts_with(&MP3_FORMAT) {
        return Some(data.to_vec());
    }
    let size = |size: usize| (size as u32).to_le_bytes();
    let padding = &[0][..format.len() % 2];
    let whole = size(20 + format.len() + padding.len() + data.len());
    let head = [b"RIFF", &whole[..], b"WAVEfmt ", &size(format.len()), format, padding].concat();
    Some([&head[..], b"data", &size(data.len()), data].concat())
}
