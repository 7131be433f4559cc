//! The way out to the loudspeakers. Each kind of `Device` draws on a `Live` mix until it is dropped.

#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(any(windows, target_os = "macos"))]
pub use native::Device;

#[cfg(not(any(windows, target_os = "macos")))]
mod piped;
#[cfg(not(any(windows, target_os = "macos")))]
pub use piped::Device;
