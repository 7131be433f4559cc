//! The actors of a recorded run: each as its puppet with its animation baked, or as a simple shape.

use super::beats::{self, Beats};
use super::channels::{Keys, Sieve};
use super::costumes::{self, Wardrobe, Wearer};
use super::document::{Document, parts};
use super::rigs::Rig;
use super::scenery::figure_mesh;
use super::spans::{Spans, extend};
use super::{axes, camera, counted, notes, shapes};
use glam::{Affine3A, Mat3A, Quat, Vec3};
use scene::puppet::pose::{Stance, split};
use scene::puppet::{Acting, Moment, Puppet};
use scene::{Actor, Loss, Reel, Time, Timeline};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;

/// In metres, for each coordinate.
const POSITION_TOLERANCE: f32 = 0.002;
/// For each number of a quaternion or a scale.
const TOLERANCE: f32 = 0.001;
/// Poses a second: the first that keeps within [`MOST_BONE_POSES`].
const RATES: [u64; 7] = [30, 15, 10, 6, 3, 2, 1];
const MOST_BONE_POSES: u64 = 4_000_000;
/// Whether an actor is in view is decided for spans of this many microseconds.
const GLANCE: u64 = 500_000;

/// An actor for as long as it has one look.
struct Part<'a> {
    reel: &'a Reel<Actor>,
    first: &'a Actor,
    spans: Spans,
    puppet: Option<Arc<Puppet>>,
    /// When its puppet may be in the picture.
    seen: Spans,
}

pub fn add(document: &mut Document, timeline: &Timeline) -> Vec<Loss> {
    let mut wardrobe = Wardrobe::new(&timeline.stage.assets);
    let mut cast = Vec::from_iter(timeline.extras.iter().flat_map(|reel| parts_of(reel, &mut wardrobe)));
    cast.iter_mut().filter(|part| part.puppet.is_some()).for_each(|part| part.seen = part.in_view(timeline));
    let rate = pose_rate(&cast);

    let (mut rigs, mut figures, mut puppets, mut stand_ins) = (BTreeMap::new(), BTreeMap::new(), 0, 0);
    for part in &cast {
        if document.is_full() {
            break;
        }
        let (node, Actor { figure, color, tint, costume, .. }) = (part.place(document, timeline), part.first);
        if let Some((puppet, costume)) = part.puppet.as_ref().zip(costume.as_ref()) {
            let (tint, moments) = ([tint[0], tint[1], tint[2]], part.usual_skins(puppet, timeline));
            let look = format!(
                "{:?}",
                (&costume.model, color, tint, Vec::from_iter(moments.iter().map(Option::is_some)))
            );
            let rig = rigs.entry(look).or_insert_with(|| {
                let wearer = Wearer { owner: *color, tint, texture: "" };
                let skins = puppet.skins.iter().zip(moments).filter_map(|(skin, moment)| {
                    Some((costumes::mesh(puppet, skin), wardrobe.surface(puppet, skin, moment?, &wearer)?))
                });
                let (model, skins) = (costumes::skeleton(&costume.model, puppet), Vec::from_iter(skins));
                Rig::new(document, &model, skins.iter().map(|(mesh, surface)| (mesh, surface.clone())))
            });
            let bones = rig.wear(document, node, &[]);
            part.act(document, timeline, puppet, &bones[1..], rate);
            puppets += 1;
        } else if let Some(mesh) = *figures
            .entry(format!("{figure:?} {color:.2?}"))
            .or_insert_with(|| figure_mesh(document, *figure, *color))
        {
            document.set("nodes", node, "mesh", mesh);
            stand_ins += 1;
        }
    }
    let posing = format!(
        "the particles and the changing parts and colours of {{}}, posed {rate} times a second while in view"
    );
    let losses = [
        counted("puppets", puppets, "unit model", &posing),
        counted(
            "figures",
            stand_ins,
            "actor",
            "the looks of {} with no model at hand: simple shapes stand in",
        ),
    ];
    losses.into_iter().flatten().collect()
}

fn pose_rate(cast: &[Part]) -> u64 {
    let bone_seconds = |part: &Part| {
        let seconds: f64 = part.seen.iter().map(|span| (span.end - span.start).as_secs_f64()).sum();
        seconds as u64 * part.puppet.as_ref().map_or(0, |puppet| puppet.nodes.len() as u64)
    };
    let load: u64 = cast.iter().map(bone_seconds).sum();
    RATES.into_iter().find(|rate| rate * load <= MOST_BONE_POSES).unwrap_or(1)
}

fn parts_of<'a>(reel: &'a Reel<Actor>, wardrobe: &mut Wardrobe) -> Vec<Part<'a>> {
    let look = |actor: &'a Actor| {
        (actor.costume.as_ref().map(|it| &it.model), actor.figure, actor.color.map(f32::to_bits))
    };
    let mut parts: Vec<Part> = Vec::new();
    for (span, still) in reel.spans() {
        let Some(actor) = &still.state else { continue };
        let is_seen = |actor: &Actor| actor.tint[3] > 0.0;
        if !(is_seen(actor) || still.glides && reel.latest(span.end).is_some_and(is_seen)) {
            continue;
        }
        let index = parts.iter().position(|part| look(part.first) == look(actor)).unwrap_or_else(|| {
            let puppet = actor.costume.as_ref().and_then(|costume| wardrobe.puppet(&costume.model));
            parts.push(Part { reel, first: actor, spans: Vec::new(), puppet, seen: Vec::new() });
            parts.len() - 1
        });
        extend(&mut parts[index].spans, span);
    }
    parts
}

fn placement(actor: &Actor) -> Affine3A {
    let (scale, turn) =
        (Vec3::splat(actor.scale.unwrap_or(1.0)), Quat::from_rotation_z(actor.facing.to_radians()));
    Affine3A::from_scale_rotation_translation(scale, turn, actor.position)
}

impl Part<'_> {
    fn at(&self, time: Time) -> Option<Actor> {
        let span = self.spans.get(self.spans.partition_point(|span| span.end <= time))?;
        span.contains(&time).then(|| self.reel.at(time))?
    }

    /// Where it jumps, and where it goes another way.
    fn beats(&self, end: Time) -> Beats {
        let mut beats = Beats::default();
        beats.jumps.extend(self.spans.iter().flat_map(|span| [span.start, span.end]));
        for [from, to] in self.reel.stills().array_windows().take_while(|[from, _]| from.time <= end) {
            beats.samples.push(to.time);
            let Some((before, after)) = from.state.as_ref().zip(to.state.as_ref()) else { continue };
            let place = |actor: &Actor| (actor.position, actor.facing, actor.scale, actor.height);
            if !from.glides && place(before) != place(after) {
                beats.jumps.push(to.time);
            } else if before.facing != after.facing {
                beats.samples.extend(beats::frames(from.time..to.time.min(end), 30));
            }
        }
        beats
    }

    fn place(&self, document: &mut Document, timeline: &Timeline) -> usize {
        let Actor { id, kind, .. } = self.first;
        let (node, spans) =
            (document.node(&format!("{kind} {id}"), None), notes::spans(&self.spans, timeline.end));
        document.note(node, json!({ "role": "extra", "id": id, "kind": kind, "spans": spans }));
        let mut positions = Sieve::new(POSITION_TOLERANCE * timeline.stage.metre());
        let (mut turns, mut sizes) = (Sieve::new(TOLERANCE), Sieve::new(TOLERANCE));
        let mut latest = (self.first.position, self.first.facing);
        for beat in self.beats(timeline.end).until(timeline.end) {
            let size = self.at(beat.time).map_or(Vec3::ZERO, |actor| {
                latest = (actor.position, actor.facing);
                let figure = shapes::build(actor.figure) * actor.height;
                if self.puppet.is_some() { Vec3::splat(actor.scale.unwrap_or(1.0)) } else { figure }
            });
            positions.add(beat.seconds, axes::point(latest.0));
            turns.add(beat.seconds, axes::rotation(Quat::from_rotation_z(latest.1.to_radians())));
            sizes.add(beat.seconds, axes::scale(size));
        }
        document.drive(node, "translation", &positions.keys());
        document.drive(node, "rotation", &turns.keys());
        document.drive(node, "scale", &sizes.keys());
        node
    }

    /// By a cone around the picture, with a wide margin.
    fn in_view(&self, timeline: &Timeline) -> Spans {
        let (mut seen, diagonal) = (Vec::new(), libm::hypotf(1.0, camera::aspect(timeline)));
        let is_in_view = |time: Time| {
            let (Some(actor), view) = (self.at(time), timeline.camera.at(time)) else { return false };
            let place = view.rotation() * (actor.position - view.eye);
            let margin = 2.0 * actor.height + 3.0 * timeline.stage.metre();
            let radius = (margin - place.z) * libm::tanf(view.vertical_fov.to_radians() / 2.0) * diagonal;
            place.truncate().length() <= radius + margin && -place.z <= view.far + margin
        };
        for span in &self.spans {
            let end = span.end.min(timeline.end).micros();
            for start in (span.start.micros()..end).step_by(GLANCE as usize) {
                let last = (start + GLANCE).min(end);
                if [start, start.midpoint(last), last - 1].map(Time::from_micros).into_iter().any(is_in_view)
                {
                    extend(&mut seen, Time::from_micros(start)..Time::from_micros(last));
                }
            }
        }
        seen
    }

    /// For each skin that shows for at least half of the time that the actor is seen, a moment when it does.
    fn usual_skins(&self, puppet: &Puppet, timeline: &Timeline) -> Vec<Option<Moment>> {
        let times = self.seen.iter().flat_map(|span| beats::frames(span.clone(), 2));
        let moments = times.chain([self.spans[0].start.min(timeline.end)]);
        let moments =
            moments.filter_map(|time| Acting::of_actor(puppet, &self.at(time)?, time).moment(puppet, 0.0));
        let moments = Vec::from_iter(moments);
        let usual = |skin| {
            let showing =
                Vec::from_iter(moments.iter().filter(|&&moment| costumes::shows(puppet, skin, moment)));
            showing
                .get(showing.len() / 2)
                .filter(|_| showing.len() * 2 >= moments.len())
                .map(|&&moment| moment)
        };
        puppet.skins.iter().map(usual).collect()
    }

    fn act(&self, document: &mut Document, timeline: &Timeline, puppet: &Puppet, bones: &[usize], rate: u64) {
        let mut beats = Beats { samples: vec![self.spans[0].start], jumps: timeline.camera.cuts.clone() };
        beats.jumps.retain(|cut| self.seen.iter().any(|span| span.contains(cut)));
        beats.samples.extend(
            self.seen.iter().flat_map(|span| beats::frames(span.clone(), rate).chain([span.start, span.end])),
        );
        let length = POSITION_TOLERANCE * timeline.stage.metre();
        let sieves = || (Sieve::new(length), Sieve::new(TOLERANCE), Sieve::new(4.0 * TOLERANCE));
        let (mut sieves, mut is_posed) = (Vec::from_iter(bones.iter().map(|_| sieves())), false);
        for beat in beats.until(timeline.end) {
            let Some(stance) =
                self.at(beat.time).and_then(|actor| stance(puppet, &actor, timeline, beat.time))
            else {
                continue;
            };
            let spaces = costumes::bone_spaces(puppet, stance.bones(puppet));
            for ((node, space), (positions, turns, sizes)) in
                puppet.nodes.iter().zip(&spaces[1..]).zip(&mut sieves)
            {
                let (scale, turn, position) =
                    parts(spaces[node.parent.map_or(0, |parent| parent + 1)].inverse() * *space);
                positions.add(beat.seconds, axes::point(position));
                turns.add(beat.seconds, axes::rotation(turn));
                sizes.add(beat.seconds, axes::scale(scale));
            }
            is_posed = true;
        }
        for (&bone, (positions, turns, sizes)) in bones.iter().zip(sieves).filter(|_| is_posed) {
            document.drive(bone, "translation", &positions.keys());
            document.drive(bone, "rotation", &turns.keys());
            let sizes: Keys<3> = sizes.keys();
            if !sizes.is_constant() || !Vec3::from(sizes.first()).abs_diff_eq(Vec3::ONE, TOLERANCE) {
                document.animate(bone, "scale", &sizes);
            }
        }
    }
}

/// As it is drawn: with its head turned to what it looks at, and its billboards to the camera.
fn stance(puppet: &Puppet, actor: &Actor, timeline: &Timeline, time: Time) -> Option<Stance> {
    let (acting, placement) = (Acting::of_actor(puppet, actor, time), placement(actor));
    let view = Mat3A::from_quat(timeline.camera.at(time).rotation().inverse());
    let turning = if actor.costume.as_ref()?.turns_chest { puppet.chest } else { puppet.head };
    Some(Stance {
        moment: acting.moment(puppet, 0.0)?,
        fading: acting.fading(puppet),
        viewer: Some(
            split(placement.matrix3).0.transpose() * Mat3A::from_cols(view.z_axis, view.x_axis, view.y_axis),
        ),
        gaze: turning.zip(actor.look_at.map(|point| placement.inverse().transform_point3a(point.into()))),
    })
}
