//! Gives a timeline its performers and its scenery.

use super::cast::{self, Role};
use super::material::Paints;
use super::mesh::{self, Binding};
use super::source::Source;
use super::tree::Tree;
use super::{axes, performer, tracing};
use crate::Error;
use glam::Affine3A;
use scene::{Bone, Model, Placement, Stage, Time, Timeline};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

/// Each model's name, with the number that the next of that name gets.
#[derive(Default)]
struct Names(BTreeMap<String, usize>);

impl Names {
    fn unique(&mut self, wanted: String) -> String {
        let mut name = wanted.clone();
        while self.0.contains_key(&name) {
            let number = self.0.entry(wanted.clone()).or_default();
            name = format!("{wanted} {number}");
            *number += 1;
        }
        self.0.insert(name.clone(), 2);
        name
    }
}

pub fn stage(source: &Source, tree: &Tree, timeline: &mut Timeline) -> Result<(), Error> {
    let cast = cast::cast(source, tree)?;
    let (mut stage, mut paints, mut names) = (Stage::default(), Paints::new(), Names::default());
    for role @ Role { root, bones, .. } in &cast.roles {
        let name = names.unique(source.name_of(root.or(bones.first().copied()).unwrap_or_default()));
        let performer = performer::performer(source, tree, &mut paints, role, name, timeline.end)?;
        stage.models.push(performer.model.clone());
        timeline.performers.push(performer);
    }
    let mut models = BTreeMap::new();
    for node in cast.scenery {
        let model = match models.entry(source.document.nodes[node].mesh) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let (mut model, name) = (Model::default(), names.unique(source.name_of(node)));
                model.meshes =
                    mesh::meshes(source, &mut paints, node, Binding::Rigid((0, Affine3A::IDENTITY)))?;
                model.bones = vec![Bone::new(&name, None)];
                model.name = name;
                new.insert(Arc::new(model))
            }
        };
        let transform = tracing::world(source, tree, Some(node), Time::ZERO)?
            * tree.nodes[node].basis()
            * axes::FROM_OURS;
        // Each of its meshes is drawn once more.
        source.spend::<Placement>(model.meshes.len(), format_args!("/nodes/{node}"))?;
        stage
            .placements
            .extend((!model.meshes.is_empty()).then(|| Placement { model: model.clone(), transform }));
    }
    timeline.stage = Arc::new(stage);
    Ok(())
}
