//! Draws a [`Frame`](scene::Frame) on a [`Stage`](scene::Stage), with the stage's models where it has
//! them, and low-poly stand-ins for all else.
//!
//! A [`Renderer`] draws to a texture on a device that the caller owns; an [`Offscreen`] finds its own
//! device and returns [`Picture`]s. A picture depends only on the stage, the frame, the [`Size`] and
//! what the renderer is told of the viewer's input: all else that is kept between frames is caches.
//! Latin, Greek and Cyrillic text is set in built-in fonts, and any other in the system's.
#![warn(missing_docs)]

mod error;
mod figures;
mod gpu;
mod numbers;
mod offscreen;
mod overlay;
mod picture;
mod pictures;
mod pipeline;
mod quality;
mod renderer;
mod size;
mod texels;
mod world;

pub use error::Error;
pub use offscreen::{Offscreen, backends_to_try};
pub use overlay::{Pen, button_at};
pub use picture::Picture;
pub use quality::Quality;
pub use renderer::Renderer;
pub use size::Size;

/// What to tell someone whose picture [lacks glyphs](Renderer::lacks_glyphs).
pub const FONT_ADVICE: &str = "some letters are in no installed font \
    (for Chinese, Japanese and Korean on Debian, install fonts-wqy-microhei and fontconfig)";
