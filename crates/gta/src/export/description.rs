//! What San Andreas has in a `.cut` file, and the earlier games in their script.

use super::cast::{Member, Source};
use super::window::Window;
use super::{counted, names};
use crate::director::CLOSING_FADE;
use crate::faults::limits;
use glam::{Affine3A, Vec3, Vec4};
use gta_files::Game;
use gta_files::cut::{Cut, EffectRow, ModelRow, RemoveRow};
use scene::{Curve, Emitter, Loss, Time, Timeline};

/// All but the lines and `uncompress`. Adds the codes of what it carries.
pub fn describe(
    timeline: &Timeline,
    window: &Window,
    members: &[Member],
    carried: &mut Vec<&str>,
    losses: &mut Vec<Loss>,
) -> Cut {
    let row = |member: &Member| ModelRow {
        model: member.model.clone(),
        animations: vec![member.animation.clone()],
        line: 0,
    };
    let effects = timeline.emitters.iter().filter_map(|emitter| effect(emitter, window, members));
    let effects = Vec::from_iter(effects.take(limits::EFFECTS.most));
    if timeline.footage.is_none() {
        carried.push("effects");
        let (left, most) = (timeline.emitters.len() - effects.len(), limits::EFFECTS.most);
        let cause = format!("there is room for {most}, each on a bone with an id or a name of one word");
        losses.extend(
            (left > 0).then(|| Loss::new("effects", format!("{}: {cause}", counted(left, "effect")))),
        );
    }
    let closing = Curve::linear([(window.end - CLOSING_FADE, Vec4::ZERO), (window.end, Vec4::W)]);
    let is_closing =
        |time| timeline.filter.at(time).zip(closing.at(time)).is_some_and(|(a, b)| a.abs_diff_eq(b, 0.01));
    if timeline.filter.keys().chain(closing.keys()).all(|key| is_closing(key.time)) {
        carried.push("fades");
    }

    let removed =
        timeline.removed_placements.iter().filter_map(|&index| timeline.stage.placements.get(index as usize));
    let removals = removed.map(|placement| RemoveRow {
        model: names::word(&placement.model.name, limits::NAME.most),
        position: (placement.transform.translation / window.metre).into(),
        line: 0,
    });
    let removals = removals.filter(|row| !row.model.is_empty() && Vec3::from(row.position).is_finite());
    let removals = Vec::from_iter(removals.take(limits::REMOVALS.most));
    let (left, most) = (timeline.removed_placements.len() - removals.len(), limits::REMOVALS.most);
    let cause = format!("there is room for {most}, each with a model's name");
    losses.extend(
        (left > 0).then(|| {
            Loss::new("removals", format!("the hiding of {}: {cause}", counted(left, "map object")))
        }),
    );
    Cut {
        offset: Some(window.offset.into()),
        models: members.iter().map(row).collect(),
        effects,
        removals,
        ..Cut::default()
    }
}

fn effect(emitter: &Emitter, window: &Window, members: &[Member]) -> Option<EffectRow> {
    let (mut object, mut part, mut space) = (None, "0".to_owned(), Affine3A::IDENTITY);
    if let Some(anchor) = emitter.anchor {
        let index = members.iter().position(|member| member.source == Source::Performer(anchor.performer))?;
        let joints = &members[index].rig.joints;
        // What lies above the root moves with that.
        let joint = joints.iter().find(|joint| joint.bone == Some(anchor.bone)).unwrap_or(&joints[0]);
        let is_word = |name: &String| names::word(name, limits::NAME.most).eq_ignore_ascii_case(name);
        part = joint.id.map(|id| id.to_string()).or(Some(joint.name.clone()).filter(is_word))?;
        (object, space) = (Some(index), anchor.offset);
    }
    let (position, direction) =
        (space.transform_point3(emitter.position), space.transform_vector3(emitter.direction));
    let millis = |time: Time| window.millis(time.min(window.end)) as u32;
    let row = EffectRow {
        name: names::word(&emitter.name, limits::NAME.most),
        start_ms: millis(emitter.start),
        length_ms: emitter.length.map(|length| millis(emitter.start + length) - millis(emitter.start)),
        object,
        part,
        position: (position / window.metre).into(),
        direction: direction.into(),
        line: 0,
    };
    (!row.name.is_empty() && position.is_finite() && direction.is_finite()).then_some(row)
}

/// What the script of III or Vice City has to do.
pub fn left_to_the_script(window: &Window, members: &[Member], unpacked: &[String], game: Game) -> Vec<Loss> {
    let [x, y, z] = window.offset.to_array();
    let objects = format!(
        "the models of {}: create each with 02E5, and animate it with 02E6",
        counted(members.len(), "object")
    );
    let duties = [
        ("offset", true, format!("the offset, which the script of {game} sets: give 0244 {x:?} {y:?} {z:?}")),
        ("objects", !members.is_empty(), objects),
        (
            "unpacked",
            !unpacked.is_empty(),
            format!("which animations stay unpacked: give 0569 {}", unpacked.join(", ")),
        ),
    ];
    duties.into_iter().filter(|duty| duty.1).map(|(code, _, message)| Loss::new(code, message)).collect()
}
