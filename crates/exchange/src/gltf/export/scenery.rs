//! What stands still: placements and props, as nodes that share their meshes.

use super::costumes::{self, NEUTRAL, Wardrobe, Wearer};
use super::counted;
use super::document::{Document, parts};
use super::materials::Surface;
use super::meshes::posed;
use super::shapes;
use super::spans::{Spans, apart_from, extend};
use glam::{Affine3A, Quat, Vec3};
use scene::puppet::pose::Stance;
use scene::puppet::{Acting, Puppet};
use scene::{Figure, Frame, Loss, Model, Prop, PropModel, Rgb, Time, Timeline};
use serde_json::json;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// A prop that is told to play something is shown as it is so long after.
const SETTLED: Time = Time::from_millis(60_000);

pub fn add(document: &mut Document, timeline: &Timeline) -> Vec<Loss> {
    let (stage, end) = (&timeline.stage, timeline.end);
    let mut set = Set { document, group: None, end, meshes: BTreeMap::new(), posed: 0, stand_ins: 0 };

    let hidden = periods(timeline, |frame| &frame.removed_placements);
    let mut models = BTreeMap::new();
    for (index, placement) in (0..).zip(&stage.placements) {
        if timeline.footage.is_some() || !timeline.removed_placements.contains(&index) {
            let model = &placement.model;
            let mesh = *models.entry(Arc::as_ptr(model)).or_insert_with(|| at_rest(set.document, model));
            set.stand(&model.name, mesh, parts(placement.transform), &apart_from(hidden.get(&index)));
        }
    }
    let (mut wardrobe, gone) =
        (Wardrobe::new(&stage.assets), periods(timeline, |frame| &frame.removed_props));
    for (index, prop) in (0..).zip(&stage.props) {
        set.prop(&mut wardrobe, prop, &apart_from(gone.get(&index)));
    }
    added_props(timeline).iter().for_each(|(prop, spans)| set.prop(&mut wardrobe, prop, spans));
    let losses = [
        counted("scenery-motion", set.posed, "scenery model", "the animation of {}, which keep one pose"),
        counted(
            "scenery-models",
            set.stand_ins,
            "scenery object",
            "the looks of {} with no model at hand: simple shapes stand in",
        ),
    ];
    losses.into_iter().flatten().collect()
}

/// Each recorded frame, with how long it lasts.
fn frames(timeline: &Timeline) -> impl Iterator<Item = (Range<Time>, &Frame)> {
    let stills = timeline.footage.iter().flat_map(|footage| footage.frames.spans());
    stills.filter_map(|(span, still)| Some((span, still.state.as_ref()?)))
}

/// When the frames list each index.
fn periods(timeline: &Timeline, listed: fn(&Frame) -> &[u32]) -> BTreeMap<u32, Spans> {
    let mut periods = BTreeMap::new();
    for (span, frame) in frames(timeline) {
        listed(frame).iter().for_each(|&index| extend(periods.entry(index).or_default(), span.clone()));
    }
    periods
}

/// A prop that changes counts as another.
fn added_props(timeline: &Timeline) -> Vec<(&Prop, Spans)> {
    let (mut props, mut by_place) = (Vec::<(&Prop, Spans)>::new(), BTreeMap::<_, Vec<usize>>::new());
    for (span, frame) in frames(timeline) {
        for prop in &frame.props {
            let here = by_place.entry(prop.position.to_array().map(f32::to_bits)).or_default();
            let index =
                here.iter().rev().copied().find(|&index| props[index].0 == prop).unwrap_or_else(|| {
                    here.push(props.len());
                    props.push((prop, Vec::new()));
                    props.len() - 1
                });
            extend(&mut props[index].1, span.clone());
        }
    }
    props
}

fn at_rest(document: &mut Document, model: &Model) -> Option<usize> {
    let rest = model.rest_pose();
    let bone = |index: usize| rest.get(index).or(rest.first()).copied().unwrap_or(Affine3A::IDENTITY);
    document.rigid_mesh(&model.name, model.meshes.iter().map(|mesh| (posed(mesh, bone), Surface::of(mesh))))
}

fn in_one_pose(
    document: &mut Document,
    wardrobe: &mut Wardrobe,
    puppet: &Puppet,
    model: &PropModel,
) -> Option<usize> {
    let asked = model.animation.as_ref().map(|animation| (&*animation.name, Time::ZERO));
    let moment = Acting::of_prop(puppet, model, asked, 0, SETTLED).moment(puppet, 0.0)?;
    let bones = costumes::bone_spaces(puppet, Stance::at(moment).bones(puppet));
    let wearer = Wearer { owner: NEUTRAL, tint: model.tint, texture: &model.texture };
    let parts = puppet.skins.iter().filter(|skin| costumes::shows(puppet, skin, moment)).filter_map(|skin| {
        let surface = wardrobe.surface(puppet, skin, moment, &wearer)?;
        Some((posed(&costumes::mesh(puppet, skin), |bone| bones[bone]), surface))
    });
    document.rigid_mesh(costumes::short_name(&model.path), parts)
}

/// The stand-in for a figure of a colour, to be scaled to its size.
pub fn figure_mesh(document: &mut Document, figure: Figure, [red, green, blue]: Rgb) -> Option<usize> {
    let surface = Surface { is_unlit: figure == Figure::Flame, ..Surface::plain([red, green, blue, 1.0]) };
    document.rigid_mesh(&format!("{figure:?}"), shapes::figure(figure).map(|mesh| (mesh, surface)))
}

struct Set<'a> {
    document: &'a mut Document,
    group: Option<usize>,
    end: Time,
    /// By a description of all that they are made from.
    meshes: BTreeMap<String, Option<usize>>,
    posed: usize,
    stand_ins: usize,
}

impl Set<'_> {
    fn prop(&mut self, wardrobe: &mut Wardrobe, prop: &Prop, spans: &[Range<Time>]) {
        let turn = |facing: f32| Quat::from_rotation_z(facing.to_radians());
        if let Some((model, puppet)) =
            prop.model.as_ref().and_then(|it| Some((it, wardrobe.puppet(&it.path)?)))
        {
            let look = format!(
                "{:?}",
                (&model.path, &model.texture, model.tint, model.animation.as_ref().map(|it| &it.name))
            );
            let mesh = *self
                .meshes
                .entry(look)
                .or_insert_with(|| in_one_pose(self.document, wardrobe, &puppet, model));
            let place = (model.scale, turn(model.facing), prop.position);
            self.posed += usize::from(self.stand(costumes::short_name(&model.path), mesh, place, spans));
        } else {
            let look = format!("{:?} {:.2?}", prop.figure, prop.color);
            let mesh = *self
                .meshes
                .entry(look)
                .or_insert_with(|| figure_mesh(self.document, prop.figure, prop.color));
            let place = (prop.size, turn(prop.facing), prop.position);
            self.stand_ins += usize::from(self.stand(&format!("{:?}", prop.figure), mesh, place, spans));
        }
    }

    /// Says whether there is ever anything to see.
    fn stand(
        &mut self,
        name: &str,
        mesh: Option<usize>,
        place: (Vec3, Quat, Vec3),
        spans: &[Range<Time>],
    ) -> bool {
        let Some(mesh) = mesh.filter(|_| !spans.is_empty()) else { return false };
        let document = &mut *self.document;
        let group = *self.group.get_or_insert_with(|| {
            let group = document.node("Scenery", None);
            document.note(group, json!({ "role": "scenery" }));
            group
        });
        let node = document.node(name, Some(group));
        document.set("nodes", node, "mesh", mesh);
        document.place(node, place);
        document.show(node, spans, place.0, self.end);
        true
    }
}
