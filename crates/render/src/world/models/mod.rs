//! The stage's models: those that actors pose, and those placed as scenery.

mod draws;
mod pipelines;
mod shape;
mod skeleton;
mod staging;

pub use staging::Staging;

use super::pipelines::Pipelines;
use super::shot::Shot;
use super::view::{Frustum, Sphere};
use crate::Quality;
use crate::gpu::Gpu;
use glam::Affine3A;
use pipelines::ModelPipelines;
use scene::Stage;
use shape::{Catalogue, Shape};
use std::collections::HashMap;
use std::sync::Arc;

pub struct Models {
    gpu: Gpu,
    pipelines: ModelPipelines,
    by_name: HashMap<String, Arc<Shape>>,
    fixtures: Vec<Fixture>,
    spindle: Arc<Shape>,
    ball: Arc<Shape>,
}

/// A placement, ready to draw.
struct Fixture {
    /// Among the stage's placements.
    index: u32,
    shape: Arc<Shape>,
    bones: Arc<[Affine3A]>,
    transform: Affine3A,
    bounds: Sphere,
    /// Baked light already holds the scenery's own shadows, and a room's ceiling would shade all in it.
    casts_shadow: bool,
}

impl Models {
    pub fn new(gpu: &Gpu, stage: &Stage, world: &Pipelines, quality: Quality) -> Models {
        let mut catalogue = Catalogue::default();
        Models {
            gpu: gpu.clone(),
            pipelines: ModelPipelines::new(gpu, world, quality),
            by_name: stage.models.iter().map(|model| (model.name.clone(), catalogue.shape(model))).collect(),
            fixtures: fixtures(stage, &mut catalogue),
            spindle: catalogue.shape(&Arc::new(skeleton::spindle())),
            ball: catalogue.shape(&Arc::new(skeleton::ball())),
        }
    }

    /// Poses the shot's actors, and picks what its camera sees.
    pub fn stage<'a>(&'a self, shot: &'a Shot, frustum: &Frustum) -> Staging<'a> {
        Staging::new(self, shot, frustum)
    }
}

fn fixtures(stage: &Stage, catalogue: &mut Catalogue) -> Vec<Fixture> {
    let mut rests = HashMap::new();
    let mut fixtures = Vec::new();
    for (index, placement) in (0..).zip(&stage.placements) {
        let shape = catalogue.shape(&placement.model);
        let (bones, bounds) = rests.entry(Arc::as_ptr(&shape)).or_insert_with(|| {
            let bones: Arc<[Affine3A]> = shape.model.rest_pose().into();
            (bones.clone(), shape.extent(&bones).sphere())
        });
        let (bones, transform) = (bones.clone(), placement.transform);
        let bounds = bounds.moved(&transform);
        if transform.is_finite() && bounds.radius.is_finite() {
            let casts_shadow = !shape.model.meshes.iter().any(|mesh| mesh.prelit);
            fixtures.push(Fixture { index, shape, bones, transform, bounds, casts_shadow });
        }
    }
    fixtures
}
