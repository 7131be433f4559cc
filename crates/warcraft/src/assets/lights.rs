//! The day and night models, whose first light runs through a whole day in their first sequence.

use super::MapAssets;
use crate::puppet::{Tracks, paths};
use glam::Vec3;
use scene::Light;
use scene::puppet::{Moment, Track};
use std::sync::Arc;

pub(super) struct DayNight {
    span: [i32; 2],
    /// Each is a colour and its intensity.
    ambient: (Track<Vec3>, Track<f32>),
    direct: (Track<Vec3>, Track<f32>),
}

impl DayNight {
    pub fn at(&self, hour: f32) -> Light {
        let [first, last] = self.span.map(|time| time as f32);
        let into = (last - first) * hour / 24.0;
        let moment = Moment { span: self.span, into, clock: into.into() };
        let [ambient, direct] = [&self.ambient, &self.direct]
            .map(|(color, intensity)| (color.at(moment) * intensity.at(moment)).into());
        Light { ambient, direct }
    }

    pub fn bytes(&self) -> usize {
        let tracks = [&self.ambient, &self.direct].into_iter();
        tracks.map(|(color, intensity)| size_of_val(&*color.keys) + size_of_val(&*intensity.keys)).sum()
    }
}

impl MapAssets {
    pub(super) fn read_light(&self, path: &str) -> Option<Arc<DayNight>> {
        let model = self.usable(self.files.model(&paths::find(&self.files, path)?))?;
        let (light, tracks) = (model.lights.first()?, Tracks { periods: &model.global_sequences });
        Some(Arc::new(DayNight {
            span: model.sequences.first().map_or([0; 2], |day| day.interval.map(|time| time as i32)),
            ambient: (tracks.vector(&light.ambient_color), tracks.number(&light.ambient_intensity)),
            direct: (tracks.vector(&light.color), tracks.number(&light.intensity)),
        }))
    }
}
