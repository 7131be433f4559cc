//! Actors, effects, props, skies and sitters as puppets in their places.

use super::rig::Rig;
use crate::numbers::{color, share, within};
use crate::world::portrait::Sitter;
use glam::{Affine3A, EulerRot, Quat, Vec3, Vec3A, Vec4};
use scene::puppet::pose::{Stance, split};
use scene::puppet::{Acting, Puppet, Schedule, Socket};
use scene::{Actor, Effect, Prop, PropModel, Rgba, Time};
use std::sync::Arc;

/// The owner's colour of what has no owner.
const NEUTRAL: Vec3 = Vec3::splat(0.3);

pub struct Player {
    pub rig: Arc<Rig>,
    /// From the model's space to the world.
    pub placement: Affine3A,
    pub acting: Acting,
    pub tint: Vec4,
    pub owner: Vec3,
    /// Takes the place of its replaceable texture.
    pub texture: Option<Arc<str>>,
    /// Sets its particles apart from those of its like.
    pub seed: u32,
    /// As a [`Stance`]'s.
    gaze: Option<(usize, Vec3A)>,
    /// Whether it lies behind all else.
    pub is_sky: bool,
}

fn placement(position: Vec3, facing: f32, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(facing.to_radians()), position)
}

pub fn actor_placement(actor: &Actor) -> Affine3A {
    placement(actor.position, actor.facing, Vec3::splat(actor.scale.unwrap_or(1.0)))
}

pub fn prop_placement(prop: &Prop, model: &PropModel) -> Affine3A {
    placement(prop.position, model.facing, model.scale)
}

fn tint(rgba: Rgba) -> Vec4 {
    rgba.map(share).into()
}

fn seconds(value: f32) -> f32 {
    within(value, 0.0, 1e7)
}

impl Player {
    fn new(rig: Arc<Rig>, placement: Affine3A, acting: Acting, seed: u32) -> Player {
        Player {
            rig,
            placement,
            acting,
            tint: Vec4::ONE,
            owner: NEUTRAL,
            texture: None,
            seed,
            gaze: None,
            is_sky: false,
        }
    }

    pub fn actor(rig: Arc<Rig>, actor: &Actor, now: Time) -> Player {
        let acting = Acting::of_actor(&rig.puppet, actor, now);
        let player = Player::new(rig, actor_placement(actor), acting, actor.id);
        let (puppet, turns_chest) =
            (&player.rig.puppet, actor.costume.as_ref().is_some_and(|it| it.turns_chest));
        let target = actor.look_at.map(|point| player.placement.inverse().transform_point3a(point.into()));
        let gaze = if turns_chest { puppet.chest } else { puppet.head }.zip(target);
        Player { gaze, tint: tint(actor.tint), owner: color(actor.color), ..player }
    }

    /// `carrier` is the actor that it is on, with that one's model. Nothing while its socket is hidden.
    pub fn effect(
        rig: Arc<Rig>,
        effect: &Effect,
        carrier: Option<(&Actor, Option<&Arc<Rig>>)>,
        now: Time,
    ) -> Option<Player> {
        let (model, puppet) = (effect.model.as_ref()?, &*rig.puppet);
        let schedule = |request| Schedule::new(puppet, request, None, model.id);
        let played = seconds(model.animation_time);
        let acting = match model.destroyed {
            None => Acting::new(schedule(&model.animation), played, now.seconds()),
            Some(age) => {
                let (living, dying) = (schedule("birth"), Schedule::dying(puppet, model.id));
                // Scripts destroy an effect with no death as they make it, to have it play once.
                let until =
                    if dying.opening_seconds(puppet) == 0.0 { living.first_seconds(puppet) } else { 0.0 };
                Acting::new(dying, played, now.seconds()).after(living, seconds(age), until)
            }
        };
        let base = match carrier {
            Some((actor, Some(rig))) => Player::actor(rig.clone(), actor, now).socket(&model.socket)?,
            Some((actor, None)) => placement(effect.position, actor.facing, Vec3::ONE),
            None => Affine3A::from_translation(effect.position),
        };
        let [yaw, pitch, roll] = model.orientation.to_array().map(f32::to_radians);
        let turn = Quat::from_euler(EulerRot::ZYX, yaw, pitch, roll);
        let placement = base * Affine3A::from_scale_rotation_translation(model.scale, turn, Vec3::ZERO);
        let owner = model.color.or(carrier.map(|(actor, _)| actor.color)).map_or(NEUTRAL, color);
        Some(Player { tint: tint(model.tint), owner, ..Player::new(rig, placement, acting, model.id) })
    }

    /// `asked` is an animation that the frame gives it, and when that began.
    pub fn prop(rig: Arc<Rig>, prop: &Prop, asked: Option<(&str, Time)>, now: Time) -> Option<Player> {
        let model = prop.model.as_ref()?;
        let seed = (prop.position.x.to_bits() ^ prop.position.y.to_bits().rotate_left(13))
            .wrapping_mul(0x9e37_79b1)
            >> 8;
        let acting = Acting::of_prop(&rig.puppet, model, asked, seed, now);
        let texture = Some(model.texture.clone()).filter(|path| !path.is_empty());
        let player = Player::new(rig, prop_placement(prop, model), acting, seed);
        Some(Player { tint: color(model.tint).extend(1.0), texture, ..player })
    }

    pub fn sky(rig: Arc<Rig>, eye: Vec3, now: Time) -> Player {
        Player { is_sky: true, ..Player::ever(rig, "stand", Affine3A::from_translation(eye), now) }
    }

    pub fn sitter(rig: Arc<Rig>, sitter: &Sitter, now: Time) -> Player {
        let request = if sitter.talking { "portrait talk" } else { "portrait" };
        Player { owner: color(sitter.color), ..Player::ever(rig, request, Affine3A::IDENTITY, now) }
    }

    /// One that has always been playing this.
    fn ever(rig: Arc<Rig>, request: &str, placement: Affine3A, now: Time) -> Player {
        let schedule = Schedule::new(&rig.puppet, request, None, 0);
        Player::new(
            rig,
            placement,
            Acting::new(schedule, Acting::HEAD_START + now.seconds() as f32, now.seconds()),
            0,
        )
    }

    /// Nothing once it has vanished.
    pub fn stance(&self) -> Option<Stance> {
        let puppet = &self.rig.puppet;
        Some(Stance {
            gaze: self.gaze,
            fading: self.acting.fading(puppet),
            ..Stance::at(self.acting.moment(puppet, 0.0)?)
        })
    }

    /// Where in the world the point of that name is, and how it is turned.
    fn socket(&self, name: &str) -> Option<Affine3A> {
        let (puppet, stance) = (&self.rig.puppet, self.stance()?);
        let own = match socket_named(puppet, name).or_else(|| socket_named(puppet, "origin")) {
            Some(socket) if socket.shown.at(stance.moment) <= 0.0 => return None,
            Some(socket) => stance.frame_of(puppet, socket.node),
            None => Affine3A::IDENTITY,
        };
        let world = self.placement * own;
        Some(Affine3A { matrix3: split(world.matrix3).0, ..world })
    }
}

/// The first of those that share most words with the name, and have the fewest besides.
fn socket_named<'a>(puppet: &'a Puppet, name: &str) -> Option<&'a Socket> {
    let asked: Vec<_> = name.split([' ', ',']).collect();
    let fits =
        puppet.sockets.iter().filter(|it| it.words.first().is_some_and(|word| asked.contains(&&**word)));
    fits.min_by_key(|socket| {
        let shared = socket.words.iter().filter(|word| asked.contains(&word.as_str())).count();
        (std::cmp::Reverse(shared), socket.words.len())
    })
}
