//! A scene as one page of HTML.

use crate::check::Fault;
use scene::{Export, Frame, Timeline};

/// Draws frames of one stage. This crate has no graphics of its own.
pub trait Artist {
    /// A picture of a width and height, as a PNG or a JPEG; or why there is none.
    fn draw(&mut self, timeline: &Timeline, frame: &Frame, size: [u32; 2]) -> Result<Vec<u8>, String>;
}

/// The page, as a file of this name.
pub fn write(
    _timeline: &Timeline,
    file: &str,
    _faults: &[Fault],
    _artist: Option<&mut (dyn Artist + '_)>,
) -> Export {
    Export::new(file, "", Vec::new())
}
