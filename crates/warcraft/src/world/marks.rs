//! What lies flat on the ground: images, splats and indicators.

use super::World;
use super::dressing::nearest;
use super::effects::Place;
use crate::handle as h;
use glam::{Vec2, Vec3};
use scene::{Mark, MarkKind, Rgba, Time};
use std::time::Duration;

/// Estimates: a splat's size and times are in an install's table.
const SPLAT_SIZE: Vec2 = Vec2::splat(256.0);
const SPLAT_FADE: Duration = Duration::from_secs(2);
const INDICATOR_SIZE: Vec2 = Vec2::splat(160.0);
const INDICATOR_LASTS: Duration = Duration::from_secs(1);
const MOST_INDICATORS: usize = 32;

/// The game draws a mark only once it has been asked to render it.
#[derive(Clone, Copy, Default)]
pub struct Showing {
    pub hidden: bool,
    pub render: bool,
    pub render_always: bool,
}

impl Showing {
    fn is_on(self) -> bool {
        !self.hidden && (self.render || self.render_always)
    }
}

#[derive(Clone, Default)]
pub struct Image {
    pub file: String,
    pub size: Vec2,
    /// Less the origin, it is the south-west corner.
    pub position: Vec2,
    pub origin: Vec2,
    /// Absent while it follows the ground.
    pub height: Option<f32>,
    pub above_water: bool,
    pub color: Rgba,
    pub layer: i32,
    pub showing: Showing,
}

#[derive(Clone, Default)]
pub struct Splat {
    pub kind: String,
    pub position: Vec2,
    pub color: Rgba,
    pub finished: Option<Time>,
    pub showing: Showing,
}

#[derive(Clone)]
pub struct Indicator {
    widget: h::Widget,
    color: Rgba,
    since: Time,
}

fn mark(kind: MarkKind, name: &str, position: Vec3, size: Vec2, color: Rgba) -> Mark {
    let mut mark = Mark::default();
    (mark.kind, mark.name, mark.position, mark.size, mark.color) = (kind, name.into(), position, size, color);
    mark
}

impl World {
    pub fn indicate(&mut self, widget: h::Widget, color: Rgba) {
        let indicators = &mut self.dressing.indicators;
        indicators.retain(|other| other.widget != widget);
        indicators.drain(..indicators.len().saturating_sub(MOST_INDICATORS - 1));
        indicators.push(Indicator { widget, color, since: self.now });
    }

    pub(super) fn shown_marks(&self, around: Vec2) -> Vec<Mark> {
        let (dressing, ground) = (&self.dressing, &self.level.ground);
        let left = |since: Time, length| 1.0 - (self.now - since).div_duration_f32(length);
        let faded = |[red, green, blue, opacity]: Rgba, share: f32| [red, green, blue, opacity * share];
        let strength = |splat: &Splat| splat.finished.map_or(1.0, |since| left(since, SPLAT_FADE));

        let splats = nearest(dressing.splats.values(), around, |splat| {
            let shows = splat.showing.is_on() && strength(splat) > 0.0;
            shows.then(|| splat.position.extend(ground.height(splat.position)))
        });
        let splats = splats.into_iter().map(|(splat, at)| {
            mark(MarkKind::Stain, &splat.kind, at, SPLAT_SIZE, faded(splat.color, strength(splat)))
        });
        let images = nearest(dressing.images.values(), around, |image| {
            let middle = image.position - image.origin + image.size / 2.0;
            let floor = if image.above_water { ground.surface(middle) } else { ground.height(middle) };
            image.showing.is_on().then(|| middle.extend(image.height.unwrap_or(floor)))
        });
        let images = images.into_iter().map(|(image, at)| {
            let mut mark = mark(MarkKind::Image, &image.file, at, image.size, image.color);
            mark.layer = image.layer;
            mark
        });
        let indicators = dressing.indicators.iter().filter_map(|indicator| {
            let share = Some(left(indicator.since, INDICATOR_LASTS)).filter(|&share| share > 0.0)?;
            let at = self.locate(Place::On(indicator.widget, Vec3::ZERO))?;
            Some(mark(MarkKind::Indicator, "", at, INDICATOR_SIZE, faded(indicator.color, share)))
        });
        splats.chain(images).chain(indicators).collect()
    }
}
