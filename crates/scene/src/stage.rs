use crate::{Model, Placement, PropModel, Rgb, Store, Terrain};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The scenery that a scene starts with.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stage {
    /// The ground.
    pub terrain: Option<Terrain>,
    /// What stands on it.
    pub props: Vec<Prop>,
    /// The models that actors' poses name. Models, and all else on their stage, are in metres.
    pub models: Vec<Arc<Model>>,
    /// Scenery that has models.
    pub placements: Vec<Placement>,
    /// A point of a level floor that stands in for scenery which is not at hand.
    pub floor: Option<Vec3>,
    /// Whatever is read only when it is needed.
    pub assets: Store,
}

impl Stage {
    /// How many of its units make a metre. A tile of terrain is taken to be two metres across.
    pub fn metre(&self) -> f32 {
        self.terrain.as_ref().map_or(1.0, |terrain| terrain.tile_size() / 2.0)
    }
}

/// A piece of scenery.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prop {
    /// The shape that stands in for its model.
    pub figure: Figure,
    /// The middle of its base.
    pub position: Vec3,
    /// Anticlockwise from east.
    pub facing: f32,
    /// Its extent along its facing, across it, and upwards.
    pub size: Vec3,
    /// Its main colour: a tree's leaves, a rock's stone, a building's roof.
    pub color: Rgb,
    /// The model that it is drawn as, if that is at hand.
    pub model: Option<Box<PropModel>>,
}

impl Prop {
    /// A prop with no model, from its fields, in their order.
    pub fn new(figure: Figure, position: Vec3, facing: f32, size: Vec3, color: Rgb) -> Prop {
        Prop { figure, position, facing, size, color, model: None }
    }
}

/// A simple shape that stands in for a model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Figure {
    /// Walks on two legs.
    #[default]
    Person,
    /// A person on a mount.
    Rider,
    /// Walks on four legs or more.
    Beast,
    /// Has wings.
    Flyer,
    /// Rolls on wheels.
    Machine,
    /// Floats.
    Ship,
    /// A house or a hall.
    Building,
    /// A tall, narrow building.
    Tower,
    /// A tree with a round crown.
    Tree,
    /// A tree with a pointed crown.
    Conifer,
    /// A tree with no leaves.
    BareTree,
    /// A bush, reeds or flowers.
    Shrub,
    /// A boulder or rubble.
    Rock,
    /// A wall, a fence or a gate, which runs across its facing.
    Wall,
    /// A deck to walk on, level with the top of its size.
    Platform,
    /// A column, a statue or a post.
    Pillar,
    /// A crate, a barrel or any other small thing.
    Crate,
    /// A fire or a lamp, which gives its own light.
    Flame,
    /// Has no shape, and is not drawn.
    Unseen,
}
