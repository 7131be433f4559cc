//! A cutscene of GTA IV as a timeline.

use super::Staging;
use crate::Library;
use gta_files::Error;
use scene::Timeline;
use std::time::Duration;

pub fn timeline(_: &Library, name: &str, _: &Staging) -> Result<Timeline, Error> {
    Err(Error::Unsupported { file: name.into(), cause: "it is not read yet".into() })
}

pub fn duration(_: &Library, _: &str) -> Result<Duration, Error> {
    Ok(Duration::ZERO)
}
