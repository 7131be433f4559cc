//! What a [`Frame`](scene::Frame) says is sounding, as samples: a [`Mixer`] for a file, and a [`Speaker`] for
//! a device. Both only read frames, so neither can change a scene's timing. It names no game.
#![warn(missing_docs)]

mod clip;
mod decode;
mod device;
mod live;
mod mixer;
mod resample;
mod shelf;
mod speaker;
#[cfg(test)]
mod tests;
mod voice;
mod wav;

pub use mixer::Mixer;
pub use speaker::Speaker;

/// A [`Mixer`]'s samples to the second.
pub const RATE: u32 = 48_000;

/// Left and right.
type Stereo = [f32; 2];
