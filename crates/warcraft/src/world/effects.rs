//! Special effects and lightning.

use super::World;
use super::dressing::nearest;
use crate::clock::Clock;
use crate::handle as h;
use crate::puppet::paths;
use glam::{Vec2, Vec3};
use scene::{Rgb, Rgba, Time};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

/// How long a destroyed effect's stand-in stays.
const DYING: Duration = Duration::from_millis(1500);
/// The longest that its model has to play its death.
const MODEL_DYING: Duration = Duration::from_secs(5);
const MOST_DYING: usize = 1024;

/// The script's `ANIM_TYPE_` constants, and after them its `SUBANIM_TYPE_` constants.
const ANIMATION_WORDS: &str = "birth death decay dissipate stand walk attack morph sleep spell portrait \
    rooted alternateex looping slam throw spiked fast spin ready channel defend victory turn left right fire \
    flesh hit wounded light moderate severe critical complete gold lumber work talk first second third \
    fourth fifth one two three four five small medium large upgrade drain fill chainlightning eattree puke \
    flail off swim entangle berserk";

pub fn animation_word(number: u32) -> Option<&'static str> {
    ANIMATION_WORDS.split(' ').nth(number as usize)
}

#[derive(Clone, Copy)]
pub enum Place {
    Point(Vec3),
    /// Ahead of the widget, to its left and above its feet, in its own heights.
    On(h::Widget, Vec3),
}

impl Place {
    /// An estimate of where a model has the attachment point of that name.
    pub fn on(widget: h::Widget, point: &str) -> Place {
        let mut offset = Vec3::ZERO;
        for word in point.to_lowercase().split([' ', ',']) {
            match word {
                "overhead" => offset.z = 1.2,
                "head" => offset.z = 0.9,
                "chest" | "sprite" | "medium" | "large" => offset.z = 0.6,
                "hand" => (offset.x, offset.z) = (0.1, 0.5),
                "weapon" => (offset.x, offset.z) = (0.3, 0.55),
                "left" => offset.y = 0.22,
                "right" => offset.y = -0.22,
                _ => {}
            }
        }
        Place::On(widget, offset)
    }
}

#[derive(Clone)]
pub struct Effect {
    pub model: Arc<str>,
    pub place: Place,
    /// The attachment point's name.
    pub socket: String,
    pub scale: f32,
    pub stretch: Vec3,
    /// Yaw, pitch and roll, in radians.
    pub orientation: Vec3,
    pub tint: Rgba,
    pub color: Option<Rgb>,
    pub animation: String,
    /// The words that the next animation will have besides its own.
    pub sub_animations: BTreeSet<&'static str>,
    pub clock: Clock,
    made: Time,
    /// How long it stays once it is destroyed.
    dying: Duration,
}

#[derive(Clone)]
pub struct Lightning {
    pub kind: String,
    pub ends: [Vec3; 2],
    pub color: Rgba,
}

impl Lightning {
    /// Its type's colour and whether it crackles, which are estimates.
    fn look(&self) -> (Rgb, bool) {
        match self.kind.to_uppercase().as_str() {
            "AFOD" => ([1.0, 0.2, 0.15], true),
            "MBUR" => ([0.3, 0.45, 1.0], true),
            "DRAL" => ([0.35, 1.0, 0.35], false),
            "DRAM" => ([0.3, 0.5, 1.0], false),
            "DRAB" => ([0.35, 0.9, 0.85], false),
            "HWPB" | "HWSB" => ([1.0, 0.95, 0.45], false),
            "LEAS" | "SPLK" => ([1.0, 0.7, 0.25], false),
            "MFPB" => ([0.6, 0.6, 1.0], false),
            _ => ([0.55, 0.75, 1.0], true),
        }
    }
}

impl World {
    pub fn add_effect(&mut self, model: &str, place: Place) -> h::Effect {
        if self.locate(place).is_none() {
            return h::Effect(0);
        }
        let effect = Effect {
            model: model.into(),
            place,
            socket: String::new(),
            scale: 1.0,
            stretch: Vec3::ONE,
            orientation: Vec3::ZERO,
            tint: [1.0; 4],
            color: None,
            animation: "birth".into(),
            sub_animations: BTreeSet::new(),
            clock: Clock::new(0.0, self.now, 1.0),
            made: self.now,
            dying: DYING,
        };
        let handle = self.new_dressing_handle();
        self.dressing.effects.insert(handle, effect);
        handle
    }

    pub fn destroy_effect(&mut self, handle: h::Effect) {
        let Some(mut effect) = self.dressing.effects.remove(&handle) else { return };
        effect.animation = "death".into();
        effect.clock.set(0.0, self.now);
        if paths::find(&self.level.map.files, &effect.model).is_some() {
            effect.dying = MODEL_DYING;
        }
        let dying = &mut self.dressing.dying_effects;
        while dying.front().is_some_and(|(_, it, at)| self.now - *at >= it.dying || dying.len() >= MOST_DYING)
        {
            dying.pop_front();
        }
        dying.push_back((handle, effect, self.now));
    }

    /// Nothing for a place on a widget that is gone.
    pub fn locate(&self, place: Place) -> Option<Vec3> {
        let (widget, offset) = match place {
            Place::Point(point) => return Some(point),
            Place::On(widget, offset) => (widget, offset),
        };
        let Some(unit) = self.units.get(h::Unit(widget.0)) else {
            const USUAL_HEIGHT: f32 = 100.0;
            let (point, _) = self.widget(widget)?;
            return Some(self.on_ground(point) + offset * USUAL_HEIGHT);
        };
        let ahead = Vec2::from_angle(unit.pose(self.now).1.to_radians());
        let turned = ahead.rotate(offset.truncate()).extend(offset.z);
        Some(self.feet(h::Unit(widget.0))? + turned * unit.kind.height * unit.look.scale)
    }

    pub fn on_ground(&self, point: Vec2) -> Vec3 {
        point.extend(self.level.ground.surface(point))
    }

    pub(super) fn shown_effects(&self, around: Vec2) -> Vec<scene::Effect> {
        let carrier = |effect: &Effect| match effect.place {
            Place::On(widget, _) => self.units.get(h::Unit(widget.0)),
            Place::Point(_) => None,
        };
        let live = self.dressing.effects.iter().map(|(&handle, effect)| (handle, effect, None));
        let dying = self.dressing.dying_effects.iter().filter(|(_, it, at)| self.now - *at < it.dying);
        let all = live.chain(dying.map(|(handle, effect, at)| (*handle, effect, Some(*at))));
        let mut chosen = nearest(all, around, |(_, effect, _)| {
            self.locate(effect.place).filter(|_| carrier(effect).is_none_or(|unit| !unit.hidden))
        });
        chosen.sort_by_key(|((handle, ..), _)| *handle);
        let shown = chosen.into_iter().map(|((handle, effect, destroyed), position)| {
            let mut model = scene::EffectModel::default();
            (model.id, model.tint, model.color) = (handle.0, effect.tint, effect.color);
            model.scale = effect.stretch * effect.scale * carrier(effect).map_or(1.0, |unit| unit.look.scale);
            model.orientation = effect.orientation.map(f32::to_degrees);
            model.animation = effect.animation.clone();
            model.animation_time = effect.clock.at(self.now).max(0.0) as f32;
            model.actor = carrier(effect).map(|unit| unit.number);
            model.socket.clone_from(&effect.socket);
            model.destroyed = destroyed.map(|at| (at - effect.made).as_secs_f32());
            let age = (self.now - effect.made).as_secs_f32();
            let mut shown = scene::Effect::new(&effect.model, position, Vec3::ZERO, age);
            shown.model = Some(model);
            shown
        });
        shown.collect()
    }

    pub(super) fn shown_bolts(&self, around: Vec2) -> Vec<scene::Bolt> {
        let chosen = nearest(self.dressing.lightning.iter(), around, |(_, it)| Some(it.ends[0]));
        let shown = chosen.into_iter().map(|((handle, lightning), _)| {
            let (([red, green, blue], jagged), tint) = (lightning.look(), lightning.color);
            let mut bolt = scene::Bolt::default();
            (bolt.id, bolt.kind, bolt.ends) = (handle.0, lightning.kind.clone(), lightning.ends);
            (bolt.color, bolt.jagged) = ([red * tint[0], green * tint[1], blue * tint[2], tint[3]], jagged);
            bolt
        });
        shown.collect()
    }
}
