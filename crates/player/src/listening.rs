//! The speaker, which is opened only once there is something to hear.

use scene::{Frame, Stage};
use sound::Speaker;

pub struct Listening {
    pub is_muted: bool,
    speaker: Option<Speaker>,
}

impl Listening {
    pub fn new(is_muted: bool) -> Listening {
        Listening { is_muted, speaker: None }
    }

    /// Call it for each picture, with no speed while the playhead stands still.
    pub fn play(&mut self, stage: &Stage, frame: &Frame, speed: Option<f32>) {
        let Some(speed) = speed.filter(|_| !self.is_muted) else { return self.hush() };
        if self.speaker.is_some() || !frame.audio.sounds.is_empty() || frame.audio.music.is_some() {
            self.speaker.get_or_insert_with(|| Speaker::open(stage.assets.clone())).play(frame, speed);
        }
    }

    pub fn hush(&mut self) {
        self.speaker.iter_mut().for_each(Speaker::hush);
    }

    /// For another stage, whose files are others.
    pub fn close(&mut self) {
        self.speaker = None;
    }

    /// The files that were to be heard and are absent or damaged, each with the cause.
    pub fn missing(&self) -> Vec<String> {
        self.speaker.as_ref().map(Speaker::missing).unwrap_or_default()
    }

    /// Why there is no device.
    pub fn problem(&self) -> Option<String> {
        self.speaker.as_ref()?.problem()
    }
}
