//! A puppet with what is worked out once for drawing it.

use super::pipelines::Vertex;
use crate::gpu::{Gpu, Triangles};
use crate::world::view::Sphere;
use glam::{Affine3A, Vec3};
use scene::Store;
use scene::puppet::{Mixing, Puppet, Skin, Track};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

/// Past this many names, models that nothing holds are forgotten.
const MOST_KEPT: usize = 2048;

pub struct Rig {
    pub puppet: Arc<Puppet>,
    /// Nothing of it is ever farther from its origin.
    reach: f32,
    /// How far its solid parts spread about its feet, for the most part.
    pub girth: f32,
    /// Whether its pose depends on the viewer.
    pub has_billboards: bool,
    pub meshes: Vec<Mesh>,
}

pub struct Mesh {
    /// The joint that all its vertices follow, if they follow just one.
    pub only_joint: Option<usize>,
    triangles: OnceLock<Arc<Triangles>>,
}

impl Rig {
    pub fn new(puppet: Arc<Puppet>) -> Rig {
        let mesh = |skin: &Skin| {
            let first = skin.vertices.first().map(|vertex| vertex.joint);
            let only = first.filter(|&first| skin.vertices.iter().all(|vertex| vertex.joint == first));
            Mesh { only_joint: only.map(|joint| joint as usize), triangles: OnceLock::new() }
        };
        let spreads = solid_points(&puppet).map(|point| point.truncate().length()).collect();
        Rig {
            reach: reach(&puppet),
            girth: quantile(spreads, 0.7) * 1.3,
            has_billboards: puppet.nodes.iter().any(|node| node.billboard.is_some()),
            meshes: puppet.skins.iter().map(mesh).collect(),
            puppet,
        }
    }

    pub fn bounds(&self, placement: &Affine3A) -> Sphere {
        Sphere { center: Vec3::ZERO, radius: self.reach }.moved(placement)
    }

    /// The middle of its face and how far that reaches, for a model with no camera.
    pub fn head(&self) -> (Vec3, f32) {
        let height = quantile(solid_points(&self.puppet).map(|point| point.z).collect(), 0.95).max(1.0);
        let socket = self.puppet.sockets.iter().find(|socket| socket.words == ["head"]);
        let head = socket.map(|socket| (self.puppet.nodes[socket.node].pivot, height * 0.25));
        head.unwrap_or((Vec3::Z * height * 0.55, height * 0.6))
    }

    /// Sent to the device when it is first seen.
    pub fn triangles(&self, gpu: &Gpu, skin: usize) -> Arc<Triangles> {
        let upload = || {
            let skin = &self.puppet.skins[skin];
            let vertices = skin.vertices.iter().map(|it| Vertex {
                position: it.position,
                normal: it.normal,
                uv: it.uv,
                color: [255; 4],
                joint: it.joint,
            });
            Arc::new(Triangles::new(gpu, &vertices.collect::<Vec<_>>(), skin.triangles.as_flattened()))
        };
        self.meshes[skin].triangles.get_or_init(upload).clone()
    }
}

fn solid_points(puppet: &Puppet) -> impl Iterator<Item = Vec3> {
    let is_solid =
        |skin: &&Skin| puppet.materials[skin.material].coats.iter().any(|it| it.mixing <= Mixing::CutOut);
    puppet.skins.iter().filter(is_solid).flat_map(|skin| &skin.vertices).map(|vertex| vertex.position)
}

fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let index = (values.len() as f32 * share) as usize;
    if index < values.len() { *values.select_nth_unstable_by(index, f32::total_cmp).1 } else { 0.0 }
}

/// Files often misstate their extents, so this lays every limb out straight at its largest.
fn reach(puppet: &Puppet) -> f32 {
    let most = |track: &Track<f32>| track.values().fold(0.0, |most: f32, value| most.max(value.abs()));
    // For each node, how far its pivot can go and how much it can magnify.
    let mut limits: Vec<(f32, f32)> = Vec::with_capacity(puppet.nodes.len());
    for node in &puppet.nodes {
        let (from, (far, size)) = node
            .parent
            .map_or((Vec3::ZERO, (0.0, 1.0)), |parent| (puppet.nodes[parent].pivot, limits[parent]));
        let limb =
            node.motion.shift.values().map(|shift| (node.pivot + shift).distance(from)).fold(0.0, f32::max);
        let growth = node.motion.scale.values().map(|scale| scale.abs().max_element()).fold(0.0, f32::max);
        limits.push((far + limb * size, size * growth));
    }
    let around = |node: usize, distance: f32| limits[node].0 + distance * limits[node].1;
    let corners = puppet.skins.iter().flat_map(|skin| {
        skin.vertices.iter().map(|vertex| {
            let nodes = skin.joints[vertex.joint as usize].iter();
            let far =
                nodes.map(|&(node, _)| around(node, vertex.position.distance(puppet.nodes[node].pivot)));
            far.fold(vertex.position.length(), f32::max)
        })
    });
    let particles = puppet.emitters.iter().map(|it| {
        let speed = most(&it.speed) * (1.0 + most(&it.variation));
        let flight = speed * (it.life + it.tail.unwrap_or(0.0)) + most(&it.gravity) * it.life * it.life / 2.0;
        let size = it.sizes.into_iter().fold(0.0, f32::max) * 1.5;
        around(it.node, flight + size + it.area.iter().map(most).sum::<f32>() / 2.0)
    });
    let ribbons = puppet.ribbons.iter().map(|it| around(it.node, it.reach.iter().map(most).sum()));
    corners.chain(particles).chain(ribbons).fold(0.0, f32::max).min(1e6)
}

/// By path; a model that is not at hand is remembered too.
pub struct Rigs {
    assets: Store,
    known: BTreeMap<String, Option<Arc<Rig>>>,
}

impl Rigs {
    pub fn new(assets: Store) -> Rigs {
        Rigs { assets, known: BTreeMap::new() }
    }

    pub fn get(&mut self, path: &str) -> Option<Arc<Rig>> {
        if let Some(known) = self.known.get(path) {
            return known.clone();
        }
        let rig = self.assets.puppet(path).map(|puppet| Arc::new(Rig::new(puppet)));
        self.known.insert(path.to_owned(), rig.clone());
        rig
    }

    pub fn trim(&mut self) {
        if self.known.len() > MOST_KEPT {
            self.known.retain(|_, rig| rig.as_ref().is_some_and(|rig| Arc::strong_count(rig) > 1));
        }
    }
}
