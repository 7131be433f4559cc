//! A view that a model's camera has taken over.

use super::World;
use crate::handle as h;
use scene::Time;
use scene::puppet::{Moment, Puppet};
use std::sync::Arc;
use std::time::Duration;

/// That of the part of the game's screen that shows the world.
const ASPECT: f32 = 0.8 / (0.6 * 0.76);

#[derive(Clone)]
pub struct ModelCamera {
    model: Arc<Puppet>,
    since: Time,
}

impl World {
    /// It plays the model's first sequence and holds its end, until the script next moves the camera.
    pub fn start_model_camera(&mut self, path: &str) {
        let Some(model) = self.level.stage.assets.puppet(path).filter(|model| model.lens.is_some()) else {
            return self
                .note_gap("a cinematic camera whose model is not at hand (the view stays where it is)");
        };
        self.before_camera_move(Duration::ZERO, h::CameraSetup(0));
        self.camera.model = Some(ModelCamera { model, since: self.now });
    }

    pub(super) fn model_view(&self) -> Option<scene::Camera> {
        let ModelCamera { model, since } = self.camera.model.as_ref()?;
        let seconds = (self.now - *since).as_secs_f32();
        let moment = model.sequences.first().map(|sequence| sequence.moment(seconds, seconds.into()));
        let unbounded = Moment { span: [0, i32::MAX], into: seconds * 1e3, clock: f64::from(seconds) * 1e3 };
        Some(model.lens.as_ref()?.at(moment.unwrap_or(unbounded), ASPECT))
    }
}
