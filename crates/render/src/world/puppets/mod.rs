//! Models that carry their own animations: chosen, posed and drawn from what a frame says of them.

mod batch;
mod casting;
mod paints;
mod particles;
mod pipelines;
mod ribbons;
mod rig;
mod show;
mod sprites;
#[cfg(test)]
mod tests;

pub use show::Show;

use super::pipelines::Pipelines;
use super::pools::Pool;
use super::portrait::{self, Sitter};
use super::shot::Shot;
use super::view::{Frustum, Sphere, View};
use crate::gpu::Gpu;
use crate::{Quality, Size};
use batch::Batch;
use casting::Player;
use glam::{Vec2, Vec4};
use paints::Paints;
use pipelines::PuppetPipelines;
use rig::{Rig, Rigs};
use scene::{Figure, Frame, Prop, Stage, Time};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A model whose reach spans fewer pixels is left out.
const FEWEST_PIXELS: f32 = 3.0;

pub struct Puppets {
    stage: Arc<Stage>,
    pipelines: PuppetPipelines,
    rigs: Mutex<Rigs>,
    paints: Mutex<Paints>,
    /// The stage's props that have models, each with its index.
    fixtures: Vec<(u32, Arc<Rig>, Sphere)>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Puppets {
    pub fn new(gpu: &Gpu, stage: Arc<Stage>, world: &Pipelines, quality: Quality) -> Puppets {
        let mut rigs = Rigs::new(stage.assets.clone());
        let fixtures = (0..).zip(&stage.props).filter_map(|(index, prop)| {
            let model = prop.model.as_ref()?;
            let rig = rigs.get(&model.path)?;
            let bounds = rig.bounds(&casting::prop_placement(prop, model));
            Some((index, rig, bounds))
        });
        Puppets {
            fixtures: fixtures.collect(),
            pipelines: PuppetPipelines::new(gpu, world, quality),
            rigs: Mutex::new(rigs),
            paints: Mutex::new(Paints::new(stage.assets.clone())),
            stage,
        }
    }

    /// The stage's props, with no figure for those that are drawn here.
    pub fn unmodelled_props(&self) -> Cow<'_, [Prop]> {
        let mut props = Cow::from(&self.stage.props);
        self.fixtures.iter().for_each(|&(index, ..)| props.to_mut()[index as usize].figure = Figure::Unseen);
        props
    }

    /// The frame with only what still needs a stand-in.
    pub fn unmodelled<'a>(&self, frame: &'a Frame) -> Cow<'a, Frame> {
        let mut rigs = lock(&self.rigs);
        rigs.trim();
        let mut rest = Cow::Borrowed(frame);
        for (index, actor) in frame.actors.iter().enumerate() {
            if actor.costume.as_ref().is_some_and(|costume| rigs.get(&costume.model).is_some()) {
                rest.to_mut().actors[index].figure = Figure::Unseen;
            }
        }
        for (index, prop) in frame.props.iter().enumerate() {
            if prop.model.as_ref().is_some_and(|model| rigs.get(&model.path).is_some()) {
                rest.to_mut().props[index].figure = Figure::Unseen;
            }
        }
        for (index, effect) in frame.effects.iter().enumerate().rev() {
            if effect.model.is_some() && rigs.get(&effect.name).is_some() {
                rest.to_mut().effects.remove(index);
            }
        }
        rest
    }

    /// Poses what the shot's camera sees of the whole frame.
    pub fn show(&self, frame: &Frame, shot: &Shot, frustum: &Frustum) -> Show<'_> {
        let (mut rigs, mut paints) = (lock(&self.rigs), lock(&self.paints));
        paints.trim();
        let mut batch = Batch::new(&self.pipelines, &mut paints, shot.view);
        let sees = |bounds: Sphere| {
            // What stands just outside the picture may still throw its shadow in.
            let margin = if shot.quality == Quality::Fine { 1.5 } else { 1.0 };
            shot.pixels(bounds) > FEWEST_PIXELS
                && shot.sees(frustum, Sphere { radius: bounds.radius * margin, ..bounds })
        };

        let mut carriers = BTreeMap::new();
        for actor in &frame.actors {
            let Some(rig) = actor.costume.as_ref().and_then(|it| rigs.get(&it.model)) else { continue };
            carriers.insert(actor.id, rig.clone());
            if sees(rig.bounds(&casting::actor_placement(actor))) {
                let player = Player::actor(rig, actor, frame.time);
                let is_solid = batch.add(&player);
                batch.pools.extend(shade(&player, shot).filter(|_| is_solid));
            }
        }
        for effect in frame.effects.iter().filter(|effect| effect.model.is_some()) {
            let carrier = effect.model.as_ref().and_then(|model| model.actor);
            let carrier = carrier.and_then(|id| frame.actors.binary_search_by_key(&id, |it| it.id).ok());
            let carrier = carrier.map(|index| &frame.actors[index]).map(|it| (it, carriers.get(&it.id)));
            let player =
                rigs.get(&effect.name).and_then(|rig| Player::effect(rig, effect, carrier, frame.time));
            if let Some(player) = player.filter(|player| sees(player.rig.bounds(&player.placement))) {
                batch.add(&player);
            }
        }
        let standing = self
            .fixtures
            .iter()
            .filter(|(index, _, bounds)| sees(*bounds) && frame.removed_props.binary_search(index).is_err());
        for (index, rig, _) in standing {
            let asked = frame.prop_animations.binary_search_by_key(index, |(index, ..)| *index).ok();
            let asked = asked.map(|at| &frame.prop_animations[at]).map(|(_, name, since)| (&**name, *since));
            let player = Player::prop(rig.clone(), &self.stage.props[*index as usize], asked, frame.time);
            if let Some(player) = player {
                batch.add(&player);
            }
        }
        for prop in &frame.props {
            let Some(model) = &prop.model else { continue };
            let rig =
                rigs.get(&model.path).filter(|rig| sees(rig.bounds(&casting::prop_placement(prop, model))));
            if let Some(player) = rig.and_then(|rig| Player::prop(rig, prop, None, frame.time)) {
                batch.add(&player);
            }
        }
        if let Some(rig) = rigs.get(&frame.setting.sky).filter(|_| !frame.setting.sky_hidden) {
            batch.add(&Player::sky(rig, shot.view.eye, frame.time));
        }
        batch.finish()
    }

    /// A sitter's model and the view of it, if that is at hand.
    pub fn portrait(&self, sitter: &Sitter, size: Size, time: Time) -> Option<(View, Show<'_>)> {
        let rig = lock(&self.rigs).get(sitter.model.as_ref()?)?;
        let player = Player::sitter(rig, sitter, time);
        let camera = match &player.rig.puppet.lens {
            Some(lens) => lens.at(player.stance()?.moment, size.aspect()),
            None => {
                let (middle, reach) = player.rig.head();
                portrait::close_up(middle, reach)
            }
        };
        let (view, mut paints) = (View::exact(&camera, size), lock(&self.paints));
        let mut batch = Batch::new(&self.pipelines, &mut paints, &view);
        batch.add(&player);
        let show = batch.finish();
        Some((view, show))
    }
}

/// A soft patch under an actor.
fn shade(player: &Player, shot: &Shot) -> Option<Pool> {
    let radius = player.rig.girth * player.placement.x_axis.length();
    let strength = shot.actor_shade() * player.tint.w;
    let middle = player.placement.translation.truncate();
    Some(Pool::new(shot.terrain?, middle, 0.0, Vec2::splat(radius), Vec4::W * strength))
}
