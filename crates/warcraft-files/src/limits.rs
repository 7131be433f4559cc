//! The most that is read. Sizes are checked before anything is unpacked.

use crate::Error;

/// Bytes in a map or a campaign.
pub(crate) const PACKAGE_BYTES: u64 = 1 << 30;
/// Unpacked bytes in any member, such as a campaign's map.
pub(crate) const MEMBER_BYTES: u64 = 256 << 20;
/// Unpacked bytes in a script or any other file that is parsed.
pub(crate) const PARSED_BYTES: u64 = 64 << 20;
/// Unpacked bytes in all that is parsed of a map besides its script, and again in the game's tables.
pub(crate) const PARSED_TOGETHER_BYTES: u64 = 128 << 20;
/// Bytes in a frame definition file, which takes many times as much once it is parsed.
pub(crate) const DEFINITION_BYTES: u64 = 2 << 20;
/// Bytes in the frame definition files that are loaded together.
pub const DEFINITIONS_TOGETHER_BYTES: usize = 8 << 20;
/// Maps in a campaign.
pub(crate) const CAMPAIGN_MAPS: usize = 256;
/// How far into a file its archive may begin.
pub(crate) const PREFIX_BYTES: u64 = 16 << 20;
/// Tiles along a side of the terrain. The editor stops at 480.
pub(crate) const TERRAIN_TILES: usize = 1024;
/// Pixels in a texture.
pub(crate) const TEXTURE_PIXELS: u64 = 4096 * 4096;
/// Files and folders looked at to list an unpacked map.
pub(crate) const FOLDER_ENTRIES: usize = 100_000;

pub(crate) fn check_size(file: &str, size: u64, limit: u64) -> Result<(), Error> {
    if size <= limit {
        return Ok(());
    }
    let excess = format!("it has {size} bytes, and the limit is {} MiB", limit >> 20);
    Err(Error::OverLimit { file: file.into(), excess })
}
