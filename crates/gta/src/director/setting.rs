//! Where a cutscene takes place, and in what light.

use super::Director;
use crate::faults::{fault, limits, located, unreadable};
use crate::framing;
use glam::Vec3;
use gta_files::cut::RemoveRow;
use scene::{Atmosphere, Curve, Severity, Stage};
use std::sync::Arc;

const MOST_HIDDEN: usize = 200;
/// Around the point of a `remove` row.
pub const REMOVAL_RADIUS: f32 = 1.5;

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

impl Setting {
    /// Takes back what a `.cut` file has set, and keeps what the host has set since.
    pub fn undo_cut(&mut self, before: Setting) {
        (self.hidden, self.atmosphere.palette) = (before.hidden, before.atmosphere.palette);
    }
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
            self.report.note(unreadable(Severity::Warning, &problem));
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
        // Hiding replaces only an entry of its own, since a neighbour's reaches objects that this does not.
        let is_undone = |place: Vec3, reach| {
            if show { place.distance(at) <= radius } else { (place, reach) == (at, radius) }
        };
        hidden.retain(|(other, place, reach)| *other != model || !is_undone(*place, *reach));
        if !show && hidden.len() < MOST_HIDDEN {
            hidden.push((model, at, radius));
        }
        self.apply_setting();
    }

    pub(super) fn dress_the_stage(&mut self, offset: Vec3) {
        let surroundings = self.library.surroundings(offset, self.setting.interior);
        for problem in &self.library.files.problems {
            // A later game's archive that lies about is no fault of this one's.
            let is_foreign = matches!(problem, gta_files::Error::Unsupported { .. });
            self.report
                .note(unreadable(if is_foreign { Severity::Note } else { Severity::Warning }, problem));
        }
        // The map is not the scene's to answer for.
        for problem in &surroundings.problems {
            let advice = "give --data a whole install to see more of the map";
            self.report.note(fault("scenery-incomplete", Severity::Note, "map", problem, advice));
        }
        let mut stage = Stage::default();
        self.library.equip(&mut stage, &self.timeline.performers);
        stage.placements.clone_from(&surroundings.placements);
        if stage.placements.is_empty() {
            stage.floor =
                Some(offset.with_z(framing::lowest_point(&self.timeline, offset).unwrap_or(offset.z)));
        }
        Arc::make_mut(&mut self.timeline).stage = Arc::new(stage);
        self.apply_setting();
        self.count_hidden_objects();
    }

    /// One row may hide several. A file with too many rows has been told so already.
    fn count_hidden_objects(&mut self) {
        let Some(cut) = self.loaded.as_ref().and_then(|loaded| loaded.cut.as_ref()) else { return };
        let rows =
            Some(&cut.removals[..]).filter(|rows| rows.len() <= limits::REMOVALS.most).unwrap_or_default();
        let hiding_lines = self.timeline.stage.placements.iter().filter_map(|placement| {
            let place = Vec3::from(placement.transform.translation);
            let near = |row: &&RemoveRow| place.distance(row.position.into()) <= REMOVAL_RADIUS;
            rows.iter().filter(near).find(|row| row.model == placement.model.name).map(|row| row.line)
        });
        let mut lines: Vec<_> = hiding_lines.collect();
        lines.sort_unstable();
        let file = format!("{}.cut", self.timeline.name);
        let fault = limits::HIDDEN.check(self.game(), &file, lines.len());
        self.report.note_for_audit(fault.map(|fault| located(fault, &file, lines[limits::HIDDEN.most])));
    }

    fn apply_setting(&mut self) {
        let (timeline, setting) = (Arc::make_mut(&mut self.timeline), &self.setting);
        timeline.atmosphere = setting.atmosphere;
        if let Some(distance) = setting.near_plane {
            timeline.camera.near = Curve::constant(distance);
        }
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
