//! The subtitles and the sound that lie beside a file, under its name.

use super::source::Source;
use crate::{Error, subtitles};
use scene::{SoundClip, Time, Timeline};
use std::collections::BTreeMap;

const SUBTITLES: [&str; 2] = ["srt", "vtt"];
const SOUNDS: [&str; 4] = ["wav", "ogg", "mp3", "flac"];

/// Subtitles replace the lines that it has, and a sound is added only if it has none.
pub fn add(source: &Source, timeline: &mut Timeline) -> Result<(), Error> {
    let find = |extensions: &[&str]| {
        let mut names = extensions.iter().map(|extension| format!("{}.{extension}", source.stem()));
        names.find_map(|name| Some((source.folders.find(&name).filter(|path| path.is_file())?, name)))
    };
    if let Some((path, _)) = find(&SUBTITLES) {
        let mut lines = subtitles::read(&path.display().to_string(), &crate::Folders::read_file(&path)?)?;
        // A translation keeps the keys that the game knows the lines by.
        let labels = timeline.lines.iter().map(|line| (line.start.millis(), &line.label));
        let mut labels = BTreeMap::from_iter(labels);
        for line in lines.iter_mut().filter(|line| line.label.is_empty()) {
            line.label = labels.remove(&line.start.millis()).cloned().unwrap_or_default();
        }
        timeline.lines = lines;
    }
    if timeline.sounds.is_empty() {
        timeline.sounds.extend(find(&SOUNDS).map(|(_, name)| SoundClip::new(Time::ZERO, name)));
    }
    Ok(())
}
