//! What comes of writing a timeline in another format.

use super::Timeline;
use crate::EventKind;

/// Files that belong in one folder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// Their names and contents. The first is the main one.
    pub files: Vec<(String, Vec<u8>)>,
    /// What they do not carry.
    pub losses: Vec<Loss>,
}

impl Export {
    /// One file.
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>, losses: Vec<Loss>) -> Export {
        Export { files: vec![(name.into(), bytes.into())], losses }
    }
}

/// Something that a format could not carry, or only roughly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// A stable name for its kind, such as `sounds`.
    pub code: &'static str,
    /// What it was, such as "3 sounds".
    pub message: String,
}

impl Loss {
    /// From its fields.
    pub fn new(code: &'static str, message: impl Into<String>) -> Loss {
        Loss { code, message: message.into() }
    }
}

impl Timeline {
    /// All that it has, apart from the kinds whose codes are `carried`.
    ///
    /// The codes are `camera`, `cuts`, `actors`, `models`, `lines`, `speakers`, `fades`, `sounds`, `effects`, `requests`,
    /// `markers`, `holds`, `lamps`, `viewfinder`, `zones`, `terrain`, `scenery`, `messages`, `letterbox`, `atmosphere`,
    /// `interface` and `unskippable`.
    pub fn losses(&self, carried: &[&str]) -> Vec<Loss> {
        let messages =
            self.recorded_events().iter().filter(|it| matches!(it.kind, EventKind::Message { .. }));
        let frames =
            || self.footage.iter().flat_map(|it| it.frames.stills()).filter_map(|still| still.state.as_ref());
        let holds = self.markers.iter().filter(|marker| marker.holds).count();
        let counted = [
            ("cuts", "cut", self.shots().len().saturating_sub(1)),
            ("actors", "actor", self.performers.len() + self.extras.len()),
            ("models", "model", self.stage.models.iter().filter(|model| !model.meshes.is_empty()).count()),
            ("lines", "line", self.lines.len()),
            ("fades", "fade", self.fades(&..).count()),
            ("sounds", "sound", self.sounds.len() + self.recorded_sounds().count()),
            ("requests", "host event", self.cues.len()),
            ("markers", "marker", self.markers.len() - holds),
            ("holds", "hold point", holds),
            ("lamps", "light", self.lamps.len()),
            ("viewfinder", "camcorder span", self.viewfinder.len()),
            ("zones", "blocking bound", self.zones.len()),
            ("scenery", "scenery object", self.stage.props.len() + self.stage.placements.len()),
            ("messages", "message", messages.count()),
        ];
        let is_dressed = frames().any(|it| {
            !(it.effects.is_empty()
                && it.bolts.is_empty()
                && it.text_tags.is_empty()
                && it.weather.is_empty())
        });
        let whole = [
            ("camera", "the camera", !self.camera.eye.is_empty()),
            ("speakers", "the speakers' names", self.lines.iter().any(|line| !line.speaker.is_blank())),
            ("effects", "the effects", !self.emitters.is_empty() || is_dressed),
            ("terrain", "the terrain", self.stage.terrain.is_some()),
            (
                "letterbox",
                "the letterbox",
                self.bars != Default::default() || frames().any(|it| it.bars != self.bars),
            ),
            (
                "atmosphere",
                "the time of day and the fog",
                self.atmosphere != Default::default() || frames().any(|it| it.atmosphere != self.atmosphere),
            ),
            ("interface", "the game's interface", frames().any(|frame| !frame.layers.is_empty())),
            ("unskippable", "that it cannot be skipped", self.unskippable),
        ];
        let whole = whole.into_iter().filter(|&(.., has)| has).map(|(code, what, _)| Loss::new(code, what));
        let counted = counted.into_iter().filter(|&(.., count)| count > 0).map(|(code, what, count)| {
            Loss::new(code, format!("{count} {what}{}", if count == 1 { "" } else { "s" }))
        });
        counted.chain(whole).filter(|loss| !carried.contains(&loss.code)).collect()
    }
}
