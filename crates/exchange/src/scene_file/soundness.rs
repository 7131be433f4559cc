//! The rules that hold between a file's parts, so that whatever plays or converts it can rely on them.

use super::fault::{Outcome, each, require};
use super::models::Listed;
use scene::{Anchor, Mesh, Model, Performer, Time, Timeline};

const LONGEST: Time = Time::from_millis(24 * 3_600_000);
const NARROWEST: f32 = 0.01;
/// Bones, meshes and letters of names, counted for each use of their model.
const MOST_PARTS: usize = 4_000_000;
const MOST_TRIANGLES: usize = 100_000_000;
/// What scales may multiply to along a chain of bones and anchors.
const MOST_GROWTH: f32 = 1e12;
/// What a rotation may add to that, since it need not be quite a unit.
const SLACK: f32 = 1.02;

pub fn check(timeline: &Timeline, models: &[Listed<Model>]) -> Outcome {
    require(timeline.end <= LONGEST, "duration", "the scene lasts longer than the limit of 24 hours")?;
    require(
        timeline.camera.aspect >= NARROWEST,
        "camera.aspect",
        format_args!("it is less than {NARROWEST}"),
    )?;
    each("models", models, |Listed(model)| check_model(model))?;
    check_uses(timeline)?;
    let performers = &timeline.performers;
    each("performers", performers, |performer| check_anchor(performer.anchor, performers))?;
    each("effects", &timeline.emitters, |emitter| check_anchor(emitter.anchor, performers))?;
    check_chains(performers)?;
    let placements = timeline.stage.placements.len();
    each("removed_placements", &timeline.removed_placements, |&it| {
        index(it as usize, placements, "", "placements")
    })?;
    Ok(())
}

fn index(index: usize, count: usize, field: &str, what: &str) -> Outcome {
    require(index < count, field, format_args!("{index} is no index of the {count} {what}"))
}

fn check_model(model: &Model) -> Outcome {
    each("bones", model.bones.iter().enumerate(), |(own, bone)| {
        require(bone.parent.is_none_or(|parent| parent < own), "parent", "a parent comes before its children")
    })?;
    require(
        growth(model) <= MOST_GROWTH,
        "bones",
        format_args!("their scales multiply to more than {MOST_GROWTH:e}"),
    )?;
    each("meshes", &model.meshes, |mesh| check_mesh(mesh, model.bones.len())).map(drop)
}

/// With no bones or no joints, index 0 stands for the model's own space.
fn check_mesh(mesh: &Mesh, bones: usize) -> Outcome {
    each("joints", &mesh.joints, |&(bone, _)| index(bone, bones.max(1), "bone", "bones"))?;
    each("triangles", &mesh.triangles, |&[a, b, c]| {
        index(a.max(b).max(c) as usize, mesh.vertices.len(), "", "vertices")
    })?;
    each("vertices.joints", &mesh.vertices, |vertex| {
        let mut used = vertex.joints.into_iter().zip(vertex.weights).filter(|&(_, weight)| weight != 0.0);
        used.try_for_each(|(joint, _)| index(joint.into(), mesh.joints.len().max(1), "", "joints"))
    })
    .map(drop)
}

/// The most that any bone enlarges what it carries.
fn growth(model: &Model) -> f32 {
    let mut growths: Vec<f32> = Vec::new();
    for bone in &model.bones {
        let inherited = bone.parent.and_then(|parent| growths.get(parent)).unwrap_or(&1.0);
        growths.push(inherited * bone.scale.abs().max_element() * SLACK);
    }
    growths.into_iter().fold(1.0, f32::max)
}

/// A model is stored once, and costs for each use.
fn check_uses(timeline: &Timeline) -> Outcome {
    let performing = timeline
        .performers
        .iter()
        .map(|it| ("performers", &it.model, it.clip.name.len() + it.clip.tracks.len()));
    let placed = timeline.stage.placements.iter().map(|it| ("stage.placements", &it.model, 0));
    let listed = timeline.stage.models.iter().map(|model| ("stage.models", model, 0));
    let (mut parts, mut triangles) = (0, 0);
    for (field, model, more) in performing.chain(placed).chain(listed) {
        parts += model.name.len() + model.bones.len() + model.meshes.len() + more;
        triangles += model.meshes.iter().map(|mesh| mesh.triangles.len()).sum::<usize>();
        let cause = format_args!(
            "they pass the limit of {MOST_PARTS} bones and meshes or {MOST_TRIANGLES} triangles"
        );
        require(parts <= MOST_PARTS && triangles <= MOST_TRIANGLES, field, cause)?;
    }
    Ok(())
}

fn check_anchor(anchor: Option<Anchor>, performers: &[Performer]) -> Outcome {
    let Some(anchor) = anchor else { return Ok(()) };
    index(anchor.performer, performers.len(), "anchor.performer", "performers")?;
    index(anchor.bone, performers[anchor.performer].model.bones.len().max(1), "anchor.bone", "bones")
}

/// A ring of anchors would grow for ever, so the bound on growth ends each walk.
fn check_chains(performers: &[Performer]) -> Outcome {
    let stretch =
        |anchor: Anchor| anchor.offset.matrix3.to_cols_array().into_iter().map(f32::abs).fold(1.0, f32::max);
    let growths =
        Vec::from_iter(performers.iter().map(|it| growth(&it.model) * it.anchor.map_or(1.0, stretch) * 2.0));
    each("performers", 0..performers.len(), |first| {
        let chain = std::iter::successors(Some(first), |&it| Some(performers[it].anchor?.performer));
        let mut total = 1.0;
        chain.enumerate().try_for_each(|(step, carrier)| {
            total *= growths[carrier];
            require(step == 0 || carrier != first, "anchor", "it leads back to this performer")?;
            require(
                total <= MOST_GROWTH * 2.0,
                "anchor",
                "it leads into a ring, or too long or too enlarging a chain",
            )
        })
    })
    .map(drop)
}
