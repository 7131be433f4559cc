//! The part of the map that is in sight of a cutscene.

use super::{Wardrobe, tally};
use crate::numbers;
use glam::{Affine3A, Vec3};
use gta_files::dff::Clump;
use gta_files::ide::{Definition, Kind};
use gta_files::ipl::{Instance, Placements};
use scene::{Model, Placement};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The interior whose objects show in every other.
const EVERYWHERE: i32 = 13;
const NOON: u8 = 12;
/// In metres. An object farther than this past its draw distance is dropped without opening its model.
const MAX_RADIUS: f32 = 150.0;
/// Beyond this many sentences, the rest are only counted.
const MAX_PROBLEMS: usize = 10;

/// The map around a point.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// Nearest first, and at most [`Surroundings::MAX_PLACEMENTS`].
    pub placements: Vec<Placement>,
    /// Sentences about what could not be read or found.
    pub problems: Vec<String>,
}

impl Surroundings {
    /// How many objects are kept.
    pub const MAX_PLACEMENTS: usize = 2000;
}

impl Wardrobe {
    /// The objects of an interior (0 is outdoors) that the game would draw from `center` at noon, without
    /// low-detail stand-ins. With no interior named, it is the nearest object's. Empty when the files
    /// have no map.
    pub fn surroundings(&self, center: Vec3, interior: impl Into<Option<i32>>) -> Surroundings {
        let mut survey = Survey { wardrobe: self, problems: Vec::new(), radii: BTreeMap::new() };
        let instances = survey.detailed_instances();
        if instances.is_empty() && survey.problems.is_empty() {
            return Surroundings::default();
        }
        survey.problems.extend_from_slice(&self.catalogue().problems);
        let distance = |instance: &&Instance| center.distance(instance.position.into());
        let bound = instances.iter().filter(|instance| i32::from(instance.interior) != EVERYWHERE);
        let nearest =
            || bound.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|it| it.interior.into());
        let interior = interior.into().or_else(nearest).unwrap_or(0);
        let nearby = survey.nearby(&instances, center, interior);
        let placements = survey.place(nearby);

        let mut seen = BTreeSet::new();
        let mut problems = survey.problems;
        problems.retain(|problem| seen.insert(problem.clone()));
        if problems.len() > MAX_PROBLEMS {
            let rest = problems.drain(MAX_PROBLEMS - 1..).count();
            problems.push(format!("the map has {rest} more problems"));
        }
        Surroundings { placements, problems }
    }
}

struct Survey<'a> {
    wardrobe: &'a Wardrobe,
    problems: Vec<String>,
    radii: BTreeMap<i32, f32>,
}

/// An instance that may be in sight.
struct Candidate<'a> {
    instance: &'a Instance,
    definition: &'a Definition,
    distance: f32,
    /// How far its origin is past its draw distance.
    excess: f32,
}

impl<'a> Survey<'a> {
    /// Every instance on the map that is not another's stand-in.
    fn detailed_instances(&mut self) -> Vec<Instance> {
        let (files, listed) = (&self.wardrobe.files, &self.wardrobe.catalogue().listed_placements);
        let loaded = |name: &&str| listed.as_ref().is_none_or(|listed| listed.contains(&text_file(name)));
        let mut names: BTreeSet<&str> =
            files.names().filter(|name| name.ends_with(".ipl")).filter(loaded).collect();
        names.extend(listed.iter().flatten().map(String::as_str));

        let (mut read, mut absent) = (Vec::new(), Vec::new());
        let mut stand_ins: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
        for name in names {
            match files.parse(name, Placements::parse) {
                Ok(Some(Placements { instances, problems })) => {
                    let rows = instances.iter().filter_map(|instance| instance.stand_in);
                    stand_ins.entry(text_file(name)).or_default().extend(rows);
                    self.problems.extend(problems);
                    read.push((name, instances));
                }
                Ok(None) => absent.push(name.to_owned()),
                Err(error) => self.problems.push(error.to_string()),
            }
        }
        if !absent.is_empty() && !read.is_empty() {
            self.problems.push(format!("listed placement files are missing: {}", tally(absent.iter())));
        }
        let detailed = read.into_iter().flat_map(|(name, instances)| {
            let rows = stand_ins.get(name);
            instances
                .into_iter()
                .filter(move |instance| rows.is_none_or(|rows| !rows.contains(&instance.row)))
        });
        detailed.collect()
    }

    fn nearby(&mut self, instances: &'a [Instance], center: Vec3, interior: i32) -> Vec<Candidate<'a>> {
        let (mut nearby, mut undefined) = (Vec::new(), BTreeSet::new());
        for instance in instances {
            if ![interior, EVERYWHERE].contains(&instance.interior.into()) {
                continue;
            }
            let distance = center.distance(instance.position.into());
            let Some(definition) = self.wardrobe.catalogue().by_id(instance.id) else {
                if distance <= MAX_RADIUS {
                    undefined.insert(instance.id.to_string());
                }
                continue;
            };
            let Some(draw_distance) = definition.draw_distance else { continue };
            // Nothing is made so large that it would vanish while the camera stands inside it.
            let (excess, largest) = (distance - draw_distance, draw_distance.min(MAX_RADIUS));
            if excess <= largest && definition.shows_at(NOON) && !is_low_detail(&definition.name) {
                nearby.push(Candidate { instance, definition, distance, excess });
            }
        }
        if !undefined.is_empty() {
            self.problems
                .push(format!("model ids on the map have no definition: {}", tally(undefined.iter())));
        }
        nearby.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        nearby
    }

    fn place(&mut self, nearby: Vec<Candidate>) -> Vec<Placement> {
        let (mut placements, mut absent, mut model_problems) = (Vec::new(), BTreeSet::new(), Vec::new());
        let mut models = BTreeMap::new();
        for Candidate { instance, definition, excess, .. } in nearby {
            let scale = Vec3::from(instance.scale);
            if excess > 0.0 && excess > self.radius(definition) * scale.abs().max_element() {
                continue;
            }
            if placements.len() == Surroundings::MAX_PLACEMENTS {
                self.problems
                    .insert(0, format!("only the nearest {} map objects are shown", placements.len()));
                break;
            }
            let model = models.entry(definition.id).or_insert_with(|| {
                let loaded = self.wardrobe.body(&definition.name);
                if loaded.body.is_none() && loaded.problems.is_empty() {
                    absent.insert(definition.name.clone());
                }
                model_problems.extend(loaded.problems);
                model_problems.extend(
                    loaded.missing_textures.map(|textures| format!("nothing was found for {textures}")),
                );
                loaded.body.map(|body| (Arc::clone(&body.model), without_frame(&body.model, definition.kind)))
            });
            if let Some((model, without_frame)) = model {
                let (rotation, position) = (numbers::rotation(instance.rotation), instance.position.into());
                let world = Affine3A::from_scale_rotation_translation(scale, rotation, position);
                placements.push(Placement { model: Arc::clone(model), transform: world * *without_frame });
            }
        }
        if !absent.is_empty() {
            self.problems.push(format!("models of the map are missing: {}", tally(absent.iter())));
        }
        self.problems.extend(model_problems);
        placements
    }

    /// How far a model reaches from its origin, found without building it or opening its textures.
    fn radius(&mut self, definition: &Definition) -> f32 {
        *self.radii.entry(definition.id).or_insert_with(|| {
            let clump = self.wardrobe.files.parse(&format!("{}.dff", definition.name), Clump::parse);
            let clump = clump.map_err(|error| self.problems.push(error.to_string())).ok().flatten();
            let positions =
                clump.iter().flat_map(|clump| &clump.geometries).flat_map(|shape| &shape.positions);
            positions.map(|&position| Vec3::from(position).length_squared()).fold(0.0, f32::max).sqrt()
        })
    }
}

/// `lae_stream3.ipl` is a part of `lae.ipl`: it loads with it, and its stand-ins are there.
fn text_file(name: &str) -> String {
    name.rsplit_once("_stream").map_or_else(|| name.into(), |(stem, _)| format!("{stem}.ipl"))
}

fn is_low_detail(name: &str) -> bool {
    name.starts_with("lod") || name.starts_with("islandlod")
}

/// The games take a plain object's geometry off its frame, so where that frame was must be undone.
fn without_frame(model: &Model, kind: Kind) -> Affine3A {
    let joint = model.meshes.first().and_then(|mesh| mesh.joints.first());
    joint
        .filter(|_| kind == Kind::Object)
        .map_or(Affine3A::IDENTITY, |&(bone, _)| model.rest_pose()[bone].inverse())
}
