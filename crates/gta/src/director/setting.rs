//! Where a cutscene takes place, and in what light.

use super::Director;
use crate::framing;
use glam::Vec3;
use scene::{Atmosphere, Finding, Severity, Stage};
use std::sync::Arc;

const MOST_HIDDEN: usize = 200;

/// What the script has set around its cutscenes.
#[derive(Clone, Default)]
pub struct Setting {
    pub atmosphere: Atmosphere,
    pub text_table: Option<String>,
    interior: Option<i32>,
    near_plane: Option<f32>,
    /// Models, places and radii.
    hidden: Vec<(String, Vec3, f32)>,
}

impl Director {
    /// Picks the interior whose scenery shows; 0 is the open air. Until then it is that of the map's
    /// object nearest the offset.
    pub fn set_interior(&mut self, interior: i32) {
        self.setting.interior = Some(interior);
    }

    /// Picks the table that a `.cut` file's labels are looked for in first.
    pub fn set_text_table(&mut self, table: &str) {
        self.setting.text_table = Some(table.into());
    }

    /// Lights the scene with an extra colour set of `timecyc.dat`, counted from 0, or with none.
    pub fn set_extra_color(&mut self, set: Option<usize>) {
        let palette = set.map_or(Ok(None), |index| self.library.extra_color(index));
        self.setting.atmosphere.palette = palette.unwrap_or_else(|problem| {
            self.note(Finding::new("damaged-file", Severity::Warning, problem.to_string()), None);
            None
        });
    }

    /// Sets the time of day, from 0 to 24.
    pub fn set_hour(&mut self, hour: f32) {
        self.setting.atmosphere.hour = hour.rem_euclid(24.0);
    }

    /// Nothing nearer the camera than this many metres is drawn.
    pub fn set_near_plane(&mut self, distance: f32) {
        self.setting.near_plane = Some(distance.clamp(0.01, 100.0)).filter(|distance| distance.is_finite());
        self.apply_setting();
    }

    /// Hides the map's objects of one model around a point of the world, or shows them again.
    pub fn show_scenery(&mut self, model: &str, at: Vec3, radius: f32, show: bool) {
        let (hidden, model) = (&mut self.setting.hidden, model.to_lowercase());
        hidden.retain(|(other, place, _)| *other != model || place.distance(at) > radius);
        if !show && hidden.len() < MOST_HIDDEN {
            hidden.push((model, at, radius));
        }
        self.apply_setting();
    }

    pub(super) fn dress_the_stage(&mut self, offset: Vec3) {
        let surroundings = self.library.surroundings(offset, self.setting.interior);
        let archives = self.library.files.problems.iter().map(ToString::to_string);
        for problem in archives.chain(surroundings.problems.iter().cloned()).collect::<Vec<_>>() {
            self.note(Finding::new("damaged-file", Severity::Warning, problem), None);
        }
        let mut stage = Stage::default();
        stage.placements.clone_from(&surroundings.placements);
        if stage.placements.is_empty() {
            stage.floor = Some(offset.with_z(framing::lowest_point(&self.timeline).unwrap_or(offset.z)));
        }
        for performer in &self.timeline.performers {
            if stage.models.iter().all(|model| model.name != performer.model.name) {
                stage.models.push(performer.model.clone());
            }
        }
        Arc::make_mut(&mut self.timeline).stage = Arc::new(stage);
        self.apply_setting();
    }

    fn apply_setting(&mut self) {
        let (timeline, setting) = (Arc::make_mut(&mut self.timeline), &self.setting);
        timeline.atmosphere = setting.atmosphere;
        timeline.camera.near = setting.near_plane.unwrap_or(timeline.camera.near);
        let hidden = timeline.stage.placements.iter().zip(0..).filter(|(placement, _)| {
            let place = Vec3::from(placement.transform.translation);
            setting
                .hidden
                .iter()
                .any(|(model, at, radius)| *model == placement.model.name && place.distance(*at) <= *radius)
        });
        timeline.removed_placements = hidden.map(|(_, index)| index).collect();
    }
}
