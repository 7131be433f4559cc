//! Which sound goes with a cutscene, and the audio streams of San Andreas.

mod config;
mod names;
mod pack;

pub use config::{PackNames, Track, TrackTable};
pub use names::{audio_file, is_stock_scene, track_id};
pub use pack::{read_track, recognises_pack, tracks_in};
