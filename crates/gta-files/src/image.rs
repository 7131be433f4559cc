//! The packed images of memory that the resources of GTA IV and V hold.

use crate::Error;
use crate::reader::Reader;
use flate2::Decompress;
use flate2::bufread::ZlibDecoder;
use std::io::Read;

const LARGEST: usize = 256 << 20;
/// No deflate stream grows by more than this factor.
const BEST_RATIO: usize = 1032;

/// A stated size only saves growing the image; the stream decides.
pub(crate) fn unpack(
    file: &str,
    stream: Reader,
    has_zlib_header: bool,
    stated_size: usize,
) -> Result<Vec<u8>, Error> {
    let expected = stated_size.min(stream.rest().len().saturating_mul(BEST_RATIO));
    let mut image = Vec::with_capacity(expected.min(LARGEST) + 1);
    let mut decoder = ZlibDecoder::new_with_decompress(stream.rest(), Decompress::new(has_zlib_header));
    if let Err(cause) = decoder.by_ref().take(LARGEST as u64 + 1).read_to_end(&mut image) {
        return Err(stream
            .after(decoder.total_in() as usize)?
            .damaged(format!("it does not unpack: {cause}")));
    }
    if image.len() > LARGEST {
        let cause = format!("it unpacks to more than {} MiB", LARGEST >> 20);
        return Err(Error::Unsupported { file: file.into(), cause });
    }
    Ok(image)
}

/// Says that an error's offset is not one of the file.
pub(crate) fn placed_in_image(mut error: Error) -> Error {
    if let Error::Damaged { cause, .. } = &mut error {
        cause.push_str(" (bytes are counted after unpacking)");
    }
    error
}
