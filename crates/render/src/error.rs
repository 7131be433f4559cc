use crate::Size;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The machine has neither a graphics card nor a software driver.
    #[error(
        "no graphics driver was found; on Debian or Ubuntu, install mesa-vulkan-drivers, \
         or libegl1, libegl-mesa0 and libgl1-mesa-dri"
    )]
    NoAdapter,
    /// The driver refused or lost the work.
    #[error("the graphics driver failed: {0}")]
    Driver(String),
    /// The text is not a size.
    #[error("`{0}` is not a size; write a width and a height in pixels, as in 1280x720")]
    NotASize(String),
    /// A side is too short or too long.
    #[error("cannot draw {size}: each side must be from {} to {longest} pixels", Size::SHORTEST_SIDE)]
    SizeOutOfRange {
        /// What was asked for.
        size: Size,
        /// The longest side that can be drawn.
        longest: u32,
    },
    /// The picture could not be encoded.
    #[error("cannot encode the picture as PNG: {0}")]
    Png(String),
}
