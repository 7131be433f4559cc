//! What a script adds to the map for the eye alone, and how much of it a frame carries.

use super::World;
use super::deformations::Deformation;
use super::effects::{Effect, Lightning};
use super::marks::{Image, Indicator, Splat};
use super::text_tags::TextTag;
use super::tiles::Tile;
use crate::ground::Area;
use crate::handle as h;
use glam::{Vec2, Vec3};
use scene::{Bars, Frame, Setting, Time};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use warcraft_files::Id;

/// Of each sort of thing, a frame carries those nearest the camera among the newest.
const MOST_SHOWN: usize = 256;
const MOST_CONSIDERED: usize = 4096;
/// The game's paths are no longer.
const LONGEST_NAME: usize = 260;
/// What each counts for against the limit on objects.
const WEIGHT: usize = 8;

#[derive(Clone, Default)]
pub struct Dressing {
    pub effects: BTreeMap<h::Effect, Effect>,
    /// With the times of their destruction, oldest first.
    pub dying_effects: VecDeque<(h::Effect, Effect, Time)>,
    pub lightning: BTreeMap<h::Lightning, Lightning>,
    pub text_tags: BTreeMap<h::TextTag, TextTag>,
    pub weather: BTreeMap<h::WeatherEffect, Weather>,
    pub images: BTreeMap<h::Image, Image>,
    pub splats: BTreeMap<h::Ubersplat, Splat>,
    pub indicators: Vec<Indicator>,
    pub deformations: BTreeMap<h::TerrainDeformation, Deformation>,
    /// The corners that the script has changed, by their index.
    pub tiles: Arc<BTreeMap<u32, Tile>>,
    /// By the index of the doodad's prop.
    pub doodad_animations: BTreeMap<u32, (Arc<str>, Time)>,
    pub hidden_doodads: BTreeSet<u32>,
    pub setup_labels: BTreeMap<h::CameraSetup, String>,
    pub setting: Setting,
    pub panels_hidden: bool,
}

impl Dressing {
    pub fn count(&self) -> usize {
        let marks = self.images.len() + self.splats.len() + self.deformations.len();
        let others = self.effects.len() + self.lightning.len() + self.weather.len() + self.setup_labels.len();
        WEIGHT * (marks + others) + self.tiles.len()
    }
}

#[derive(Clone)]
pub struct Weather {
    pub kind: Id,
    pub area: Area,
    pub enabled: bool,
}

impl Weather {
    fn shown(&self) -> scene::Weather {
        let mut weather = scene::Weather::default();
        (weather.kind, weather.area) = (self.kind.to_string(), [self.area.min, self.area.max]);
        (weather.rain, weather.snow) = match &self.kind.bytes() {
            b"RAhr" | b"RLhr" => (1.0, 0.0),
            [b'R', ..] => (0.4, 0.0),
            b"SNbs" => (0.0, 1.0),
            b"SNhs" => (0.0, 0.7),
            [b'S', b'N', ..] => (0.0, 0.3),
            _ => (0.0, 0.0),
        };
        weather
    }
}

/// A name as it is kept.
pub fn short(name: &str) -> &str {
    &name[..name.floor_char_boundary(LONGEST_NAME)]
}

/// Chooses among things that come oldest first, and keeps their order. One with no position is left out.
pub fn nearest<T>(
    all: impl DoubleEndedIterator<Item = T>,
    around: Vec2,
    position: impl Fn(&T) -> Option<Vec3>,
) -> Vec<(T, Vec3)> {
    let newest = all.rev().take(MOST_CONSIDERED).enumerate();
    let mut placed: Vec<_> = newest.filter_map(|(age, it)| position(&it).map(|at| (age, it, at))).collect();
    if placed.len() > MOST_SHOWN {
        placed.sort_by_cached_key(|(.., at)| at.truncate().distance_squared(around).to_bits());
        placed.truncate(MOST_SHOWN);
    }
    placed.sort_by_key(|&(age, ..)| std::cmp::Reverse(age));
    placed.into_iter().map(|(_, it, at)| (it, at)).collect()
}

impl World {
    pub fn new_dressing_handle<H: From<u32>>(&mut self) -> H {
        self.grow(WEIGHT);
        self.new_handle()
    }

    pub(super) fn dress(&self, frame: &mut Frame) {
        let (dressing, around) = (&self.dressing, self.camera_target());
        frame.setting = dressing.setting.clone();
        frame.effects = self.shown_effects(around);
        frame.bolts = self.shown_bolts(around);
        frame.text_tags = self.shown_text_tags();
        frame.marks = self.shown_marks(around);
        frame.dents = self.shown_dents(around);
        frame.repainted = self.repainted_corners(around);

        let weather = nearest(dressing.weather.values(), around, |weather| {
            weather.enabled.then(|| weather.area.clamp(around).extend(0.0))
        });
        frame.weather = weather.into_iter().map(|(weather, _)| weather.shown()).collect();

        let animated = nearest(dressing.doodad_animations.iter(), around, |&(&index, _)| {
            self.level.stage.props.get(index as usize).map(|prop| prop.position)
        });
        frame.prop_animations =
            animated.iter().map(|&((&index, (name, since)), _)| (index, name.to_string(), *since)).collect();
        frame.removed_props.extend(&dressing.hidden_doodads);
        frame.removed_props.sort_unstable();

        if dressing.panels_hidden {
            frame.bars = Bars::default();
            frame.layers.retain(|layer| layer.name != "cinematic");
        }
    }
}
