//! The stand-ins: a low-poly model for each [`Figure`].
//!
//! A model is one unit tall, stands on the origin and faces +X, with its left at +Y. It has no normals,
//! since every triangle is lit as a flat facet.

mod creatures;
mod nature;
mod paint;
mod people;
mod pose;
mod sculptor;
mod structures;
mod vehicles;

pub use pose::Pose;
pub use sculptor::Vertex;

use glam::{Vec3, vec3};
use pose::{Joint, Worn};
use scene::{Figure, Prop};
use sculptor::{Detail, Sculptor, Shape};
use std::ops::Range;

/// Names a run of the [`Library`]'s indices.
pub type MeshId = usize;

/// A figure, how to sculpt it, and the middle and half-height of what its portrait shows.
type Recipe = (Figure, fn(&mut Sculptor), (Vec3, f32));

const FULL_LENGTH: (Vec3, f32) = (vec3(0.0, 0.0, 0.52), 0.68);

const RECIPES: [Recipe; 18] = [
    (Figure::Person, people::person, (vec3(0.0, 0.0, 0.82), 0.235)),
    (Figure::Rider, people::rider, (vec3(0.0, 0.0, 0.85), 0.19)),
    (Figure::Beast, creatures::beast, (vec3(0.58, 0.0, 0.72), 0.4)),
    (Figure::Flyer, creatures::flyer, (vec3(0.42, 0.0, 0.72), 0.36)),
    (Figure::Machine, vehicles::machine, (vec3(0.0, 0.0, 0.5), 0.8)),
    (Figure::Ship, vehicles::ship, FULL_LENGTH),
    (Figure::Building, structures::building, (vec3(0.0, 0.0, 0.5), 0.8)),
    (Figure::Tower, structures::tower, FULL_LENGTH),
    (Figure::Tree, nature::tree, FULL_LENGTH),
    (Figure::Conifer, nature::conifer, FULL_LENGTH),
    (Figure::BareTree, nature::bare_tree, FULL_LENGTH),
    (Figure::Shrub, nature::shrub, FULL_LENGTH),
    (Figure::Rock, nature::rock, FULL_LENGTH),
    (Figure::Wall, structures::wall, FULL_LENGTH),
    (Figure::Platform, structures::platform, FULL_LENGTH),
    (Figure::Pillar, structures::pillar, FULL_LENGTH),
    (Figure::Crate, structures::wooden_crate, (vec3(0.0, 0.0, 0.5), 0.85)),
    (Figure::Flame, nature::flame, FULL_LENGTH),
];

const TORCH: Recipe = (Figure::Flame, structures::torch, FULL_LENGTH);
/// A flame that is this many times as tall as it is wide stands on a post.
const TORCH_SLENDERNESS: f32 = 2.2;

pub const FIRE_COLOR: Vec3 = vec3(1.0, 0.55, 0.12);

/// The colour of scenery that is cast as an actor. It would look absurd in its owner's, so it flies a flag.
fn natural_color(figure: Figure) -> Option<Vec3> {
    match figure {
        Figure::Tree | Figure::Conifer | Figure::Shrub => Some(vec3(0.3, 0.5, 0.25)),
        Figure::BareTree | Figure::Platform | Figure::Crate => Some(vec3(0.56, 0.42, 0.28)),
        Figure::Rock | Figure::Wall | Figure::Pillar => Some(Vec3::splat(0.6)),
        Figure::Flame => Some(FIRE_COLOR),
        _ => None,
    }
}

/// A rigid piece of a model.
pub struct Part {
    pub mesh: MeshId,
    pub joint: Joint,
    pub pivot: Vec3,
    pub worn: Worn,
    /// What dyes it in place of the owner's colour.
    pub dye: Option<Vec3>,
}

pub struct Model {
    /// What an actor is posed from.
    pub parts: Vec<Part>,
    /// All of it at rest, for a prop.
    pub whole: MeshId,
    /// The same with fewer triangles, for the distance.
    pub coarse: MeshId,
    /// The size of the box, centred over the origin, that a prop's size is mapped to.
    pub extent: Vec3,
    /// The middle and half-height of what its portrait shows.
    pub portrait: (Vec3, f32),
}

/// Every model, in one list of triangles.
pub struct Library {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    /// A flat ring one unit across.
    pub ring: MeshId,
    /// A ring of radius one that takes a dye.
    pub selection_ring: MeshId,
    meshes: Vec<Range<u32>>,
    /// One for each figure, in their order, and then the torch.
    models: Vec<(Figure, Model)>,
}

impl Library {
    pub fn new() -> Library {
        let mut library = Library {
            vertices: Vec::new(),
            indices: Vec::new(),
            ring: 0,
            selection_ring: 0,
            meshes: Vec::new(),
            models: Vec::new(),
        };
        for recipe in RECIPES.into_iter().chain([TORCH]) {
            let model = library.add_model(recipe);
            library.models.push((recipe.0, model));
        }
        library.ring = library.add_mesh(&Sculptor::make(Detail::Full, ring));
        library.selection_ring = library.add_mesh(&Sculptor::make(Detail::Full, selection_ring));
        library
    }

    /// Nothing for a figure that is not drawn.
    pub fn model(&self, figure: Figure) -> Option<&Model> {
        let index = self.models[..RECIPES.len()].binary_search_by_key(&figure, |(figure, _)| *figure).ok()?;
        Some(&self.models[index].1)
    }

    /// The model that suits the prop's figure and proportions.
    pub fn model_of_prop(&self, prop: &Prop) -> Option<&Model> {
        if prop.figure == Figure::Flame && prop.size.z > prop.size.x.max(prop.size.y) * TORCH_SLENDERNESS {
            Some(&self.models[RECIPES.len()].1)
        } else {
            self.model(prop.figure)
        }
    }

    pub fn indices_of(&self, mesh: MeshId) -> Range<u32> {
        self.meshes[mesh].clone()
    }

    fn add_model(&mut self, (figure, sculpt, portrait): Recipe) -> Model {
        let [mut full, coarse] = [Detail::Full, Detail::Coarse].map(|detail| Sculptor::make(detail, sculpt));
        let natural = natural_color(figure);
        if natural.is_some() && figure != Figure::Flame {
            full.extend(Sculptor::make(Detail::Full, flag));
        }
        let plain = |shape: &&Shape| shape.worn == Worn::Always;
        let points = full.iter().filter(plain).flat_map(|shape| &shape.vertices);
        let reach = points.fold(Vec3::ZERO, |reach, vertex| reach.max(vertex.position.abs()));
        let part = |shape: &Shape| Part {
            mesh: self.add_mesh([shape]),
            joint: shape.joint,
            pivot: shape.pivot,
            worn: shape.worn,
            dye: natural.filter(|_| shape.worn == Worn::Always),
        };
        Model {
            parts: full.iter().map(part).collect(),
            whole: self.add_mesh(full.iter().filter(plain)),
            coarse: self.add_mesh(coarse.iter().filter(plain)),
            extent: (reach * 2.0).with_z(1.0),
            portrait,
        }
    }

    fn add_mesh<'a>(&mut self, shapes: impl IntoIterator<Item = &'a Shape>) -> MeshId {
        let start = self.indices.len() as u32;
        for shape in shapes {
            let first = self.vertices.len() as u32;
            self.indices.extend(shape.indices.iter().map(|index| first + index));
            self.vertices.extend(&shape.vertices);
        }
        self.meshes.push(start..self.indices.len() as u32);
        self.meshes.len() - 1
    }
}

fn flag(s: &mut Sculptor) {
    structures::pennant(s, paint::LIVERY, Vec3::Z * 0.88, 0.32, Worn::ByActors);
}

fn ring(s: &mut Sculptor) {
    let profile = [(0.02, 0.5), (0.035, 0.485), (0.02, 0.47), (0.02, 0.5)];
    s.band(paint::HALO, Vec3::ZERO, 32, &profile);
}

fn selection_ring(s: &mut Sculptor) {
    let profile = [(0.08, 1.0), (0.11, 0.95), (0.08, 0.9), (0.08, 1.0)];
    s.band(paint::MARKER, Vec3::ZERO, 32, &profile);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn triangles(library: &Library, mesh: MeshId) -> Vec<[Vec3; 3]> {
        let range = library.indices_of(mesh);
        let indices = library.indices[range.start as usize..range.end as usize].as_chunks::<3>().0;
        indices
            .iter()
            .map(|triangle| triangle.map(|index| library.vertices[index as usize].position))
            .collect()
    }

    #[test]
    fn every_figure_but_the_unseen_is_found() {
        let library = Library::new();
        assert!(RECIPES.iter().all(|(figure, ..)| library.model(*figure).is_some()));
        assert_eq!(RECIPES.len(), Figure::Unseen as usize);
        assert!(library.model(Figure::Unseen).is_none());
    }

    #[test]
    fn models_are_a_unit_tall_and_face_outwards() {
        let library = Library::new();
        for (figure, model) in &library.models {
            for mesh in [model.whole, model.coarse] {
                let triangles = triangles(&library, mesh);
                let top = triangles.as_flattened().iter().map(|point| point.z).fold(0.0, f32::max);
                assert!((0.88..=1.12).contains(&top), "{figure:?} is {top} tall");
                let volume: f32 = triangles.iter().map(|[a, b, c]| a.dot(b.cross(*c))).sum();
                assert!(volume > 0.0, "{figure:?} is inside out");
            }
        }
    }

    #[test]
    fn every_model_shows_its_owner() {
        for (figure, sculpt, _) in RECIPES {
            let shapes = Sculptor::make(Detail::Full, sculpt);
            let plain = shapes.iter().filter(|shape| shape.worn != Worn::ByLeads);
            assert!(
                plain.flat_map(|shape| &shape.vertices).any(|vertex| vertex.paint[3] == 255),
                "{figure:?}"
            );
        }
    }

    #[test]
    fn a_slender_flame_burns_only_at_its_top() {
        let library = Library::new();
        let lowest_fire = |size| {
            let prop = Prop::new(Figure::Flame, Vec3::ZERO, 0.0, size, [1.0; 3]);
            let range = library.indices_of(library.model_of_prop(&prop).unwrap().whole);
            let vertices = range.map(|index| library.vertices[library.indices[index as usize] as usize]);
            let burning = vertices.filter(|vertex| vertex.traits[0] == 255);
            burning.map(|vertex| vertex.position.z).fold(1.0, f32::min)
        };
        assert!(lowest_fire(vec3(55.0, 55.0, 75.0)) < 0.2);
        assert!(lowest_fire(vec3(28.0, 28.0, 110.0)) > 0.7);
    }

    #[test]
    fn far_forests_are_cheap() {
        let library = Library::new();
        for figure in [Figure::Tree, Figure::Conifer, Figure::BareTree, Figure::Shrub, Figure::Rock] {
            let count = triangles(&library, library.model(figure).unwrap().coarse).len();
            assert!(count <= 40, "{figure:?} has {count} triangles");
        }
    }
}
