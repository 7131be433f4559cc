//! Actors with no bones, whose keys state only what changes.

use super::fault::{Outcome, each, in_order, require};
use super::forms::Given;
use super::stored::Reader;
use super::values::tame;
use glam::Vec3;
use scene::{Actor, Costume, Figure, Pose, Reel, Rgb, Rgba, Still, Time};
use std::collections::BTreeSet;

/// Those of actors who state none, by their ids.
const COLORS: [Rgb; 6] =
    [[0.2, 0.4, 0.8], [0.8, 0.2, 0.2], [0.2, 0.6, 0.4], [1.0, 0.8, 0.2], [0.6, 0.4, 0.8], [1.0, 0.6, 0.2]];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Arrival {
    #[default]
    Linear,
    Hold,
}

words! {
    /// Whether numbers go evenly from the key before to this one, or jump when it comes.
    ArrivalForm "Arrival" for Arrival { Linear, Hold }
}

impl Arrival {
    pub fn after<T>(still: &Still<T>) -> Arrival {
        if still.glides { Arrival::Linear } else { Arrival::Hold }
    }

    /// Says how the last of the stills leads on.
    pub fn follow<T>(self, stills: &mut [Still<T>]) {
        stills.last_mut().into_iter().for_each(|still| still.glides = self == Arrival::Linear);
    }
}

/// An actor and each of its keys have the same fields.
macro_rules! states {
    ($($(#[$about:meta])* $field:ident: $type:ty,)*) => {
        record! {
            /// Someone or something that is drawn as a figure. Its own fields are its state at `start`.
            RoleForm "Actor" for Role;
            required {}
            optional {
                /// The lowest that is free, if absent.
                id: Option<u32>,
                /// When it comes on stage.
                start: Time,
                $($(#[$about])* $field: Given<$type>,)*
                /// Whether it is off stage until its first key.
                gone: bool,
                #[schemars(extend("x-sorted-by" = ["time"]))]
                keys: Vec<Change>,
            }
        }

        record! {
            /// What is different at a time. Numbers go there from the key before, and all else changes on arrival.
            ChangeForm "ActorKey" for Change;
            required { time: Time, }
            optional {
                $($field: Given<$type>,)*
                /// Whether it is off stage until its next key.
                gone: bool,
                ease: Arrival,
            }
        }

        impl Role {
            fn new(id: Option<u32>, entry: Change, keys: Vec<Change>) -> Role {
                Role { id, start: entry.time, gone: entry.gone, keys, $($field: entry.$field,)* }
            }

            fn entry(&self) -> Change {
                Change { time: self.start, gone: self.gone, ease: Arrival::Hold, $($field: self.$field.clone(),)* }
            }
        }

        impl Change {
            fn between(before: &Actor, now: &Actor) -> Change {
                Change {
                    $($field: Given((before.$field != now.$field).then(|| now.$field.to_owned())),)*
                    ..Change::default()
                }
            }

            fn set(&self, actor: &mut Actor) {
                $(self.$field.0.iter().for_each(|value| actor.$field.clone_from(value));)*
            }
        }
    };
}

states! {
    /// What the host calls it.
    kind: String,
    /// `person` if absent.
    figure: Figure,
    /// Where its feet are. If absent, where its first key puts it.
    position: Vec3,
    /// Degrees anticlockwise from east.
    facing: f32,
    /// Lower-case words, such as `stand`, `walk`, `attack`, `spell` or `death`; `stand` if absent.
    animation: String,
    /// Seconds into the animation. If absent, it runs on, and starts at 0 with each new animation.
    animation_time: f32,
    /// The number of its model's sequence.
    animation_index: Option<u32>,
    /// How fast the animation runs.
    time_scale: Option<f32>,
    /// Seconds that a change of animation takes.
    blend_time: f32,
    /// Its size, as a multiple of the usual one.
    scale: Option<f32>,
    /// If absent, what is usual for its figure, times its scale.
    height: f32,
    /// How far it is above the ground. `position` allows for it.
    fly_height: f32,
    /// The point that it turns its head to.
    look_at: Option<Vec3>,
    /// Its side's colour; one by its id if absent.
    color: Rgb,
    /// Multiplies all its colours.
    tint: Rgba,
    /// Whether it should stand out.
    lead: bool,
    /// Whether it is marked as the speaker.
    speaking: bool,
    selectable: bool,
    /// Whether it takes the player's orders.
    obeys: bool,
    /// Whether a script has stopped it.
    paused: bool,
    /// The share of its life that is left.
    life: Option<f32>,
    /// The share of its mana that is left.
    mana: Option<f32>,
    /// Its model in the game, as recorded.
    costume: Option<Costume>,
    /// Its bones, as recorded.
    pose: Option<Pose>,
}

/// In metres.
fn usual_height(figure: Figure) -> f32 {
    match figure {
        Figure::Shrub | Figure::Rock | Figure::Crate | Figure::Flame | Figure::Platform => 1.0,
        Figure::Beast | Figure::Flyer => 1.2,
        Figure::Rider | Figure::Machine | Figure::Wall | Figure::Pillar => 2.6,
        Figure::Ship | Figure::Building | Figure::Tree | Figure::Conifer | Figure::BareTree => 6.0,
        Figure::Tower => 10.0,
        _ => 1.8,
    }
}

/// An actor as its keys so far have left it.
struct State {
    actor: Actor,
    /// Absent before its first key.
    time: Option<Time>,
    metre: f32,
}

impl State {
    fn new(id: u32, metre: f32) -> State {
        let mut actor = Actor::default();
        (actor.id, actor.animation, actor.tint) = (id, "stand".into(), [1.0; 4]);
        (actor.color, actor.height) =
            (COLORS[id as usize % COLORS.len()], usual_height(actor.figure) * metre);
        State { actor, time: None, metre }
    }

    /// What the clock and the height come to after a change that does not state them.
    fn implied(&self, change: &Change) -> (f32, f32) {
        let actor = &self.actor;
        let goes_on = change.animation.0.as_ref().is_none_or(|animation| *animation == actor.animation);
        let elapsed = self.time.filter(|_| goes_on).map(|time| (change.time - time).as_secs_f32());
        let clock = elapsed.map_or(0.0, |it| actor.animation_time + it * actor.time_scale.unwrap_or(1.0));
        let height = match (change.figure.0, change.scale.0) {
            (None, None) => actor.height,
            (None, Some(scale)) if actor.scale != Some(0.0) => {
                actor.height / actor.scale.unwrap_or(1.0) * scale.unwrap_or(1.0)
            }
            (figure, scale) => {
                usual_height(figure.unwrap_or(actor.figure))
                    * self.metre
                    * scale.unwrap_or(actor.scale).unwrap_or(1.0)
            }
        };
        (tame(clock), tame(height))
    }

    fn apply(&mut self, change: &Change) {
        (self.actor.animation_time, self.actor.height) = self.implied(change);
        change.set(&mut self.actor);
        self.time = Some(change.time);
    }

    /// Goes on to a still, and gives the least that says so.
    fn reach(&mut self, still: &Still<Actor>, ease: Arrival) -> Change {
        let mut change =
            still.state.as_ref().map(|now| Change::between(&self.actor, now)).unwrap_or_default();
        (change.time, change.gone, change.ease) = (still.time, still.state.is_none(), ease);
        if let Some(now) = &still.state {
            let (clock, height) = self.implied(&change);
            change.animation_time = Given(Some(now.animation_time).filter(|&it| it != clock));
            change.height = Given(Some(now.height).filter(|&it| it != height));
        }
        self.apply(&change);
        change
    }
}

/// Performers have the ids up to their number.
pub fn reels(
    roles: &[Role],
    performers: usize,
    metre: f32,
    reader: &mut Reader,
) -> Outcome<Vec<Reel<Actor>>> {
    let mut taken = BTreeSet::new();
    each("actors", roles, |role| {
        require(role.id.is_none_or(|id| taken.insert(id)), "id", "another actor has it")
    })?;
    let mut free = (performers as u32 + 1..).filter(|id| !taken.contains(id));
    each("actors", roles, |role| {
        let mut state = State::new(role.id.or_else(|| free.next()).unwrap_or_default(), metre);
        let (keys, mut entry, mut stills) = (in_order(&role.keys, |key| key.time), role.entry(), Vec::new());
        if let Some((index, first)) = keys.first() {
            let cause = format_args!("the actor comes on stage only at {} s", role.start.seconds());
            require(first.time >= role.start, &format!("keys[{index}].time"), cause)?;
            entry.position.0 = entry.position.0.or(first.position.0);
        }
        for change in [&entry].into_iter().chain(keys.into_iter().map(|(_, key)| key)) {
            state.apply(change);
            reader.spend(weight(&state.actor))?;
            change.ease.follow(&mut stills);
            stills.push(Still {
                time: change.time,
                state: (!change.gone).then(|| state.actor.clone()),
                glides: false,
            });
        }
        Ok(Reel::from_iter(stills))
    })
}

/// About how many bytes a copy takes.
fn weight(actor: &Actor) -> usize {
    let outgoing =
        actor.costume.as_ref().and_then(|it| it.outgoing.as_ref()).map_or(0, |it| it.animation.len());
    let pose = |it: &Pose| it.model.len() + size_of_val(&*it.bones) + size_of_val(&*it.hidden_bones);
    size_of::<Actor>()
        + actor.kind.len()
        + actor.animation.len()
        + outgoing
        + actor.pose.as_ref().map_or(0, pose)
}

/// Nothing for an empty reel.
pub fn role(reel: &Reel<Actor>, metre: f32) -> Option<Role> {
    let id = reel.stills().iter().find_map(|still| Some(still.state.as_ref()?.id));
    let mut state = State::new(id.unwrap_or_default(), metre);
    let mut entry = state.reach(reel.stills().first()?, Arrival::Hold);
    entry.position = Given(Some(state.actor.position));
    let keys =
        reel.stills().array_windows().map(|[before, still]| state.reach(still, Arrival::after(before)));
    Some(Role::new(id, entry, keys.collect()))
}
