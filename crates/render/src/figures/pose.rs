//! How an actor holds itself, from the words of its animation and the time into it.

use crate::numbers::{ease, scatter, within};
use glam::{Affine3A, Quat, Vec3, vec3};
use scene::{Actor, Figure};
use std::f32::consts::{FRAC_PI_2, TAU};

/// What moves a part. Each turns about its own pivot, and all move with the body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joint {
    Body,
    Head,
    /// A leg that leads the stride.
    Leg,
    /// A leg that swings against it.
    OtherLeg,
    LeftArm,
    RightArm,
    LeftWing,
    RightWing,
    Cape,
    Tail,
    Wheel,
    /// The arm of a catapult.
    Sling,
}

/// When a part is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worn {
    Always,
    /// On an actor, but not on a prop.
    ByActors,
    ByLeads,
    /// By leads, and by anyone who fights.
    Armed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Stand,
    Walk,
    Attack,
    Spell,
    Victory,
    Death,
    Decay,
}

impl Action {
    fn named(animation: &str) -> Action {
        use Action::*;
        let words = [
            ("decay", Decay),
            ("death", Death),
            ("victory", Victory),
            ("spell", Spell),
            ("attack", Attack),
            ("walk", Walk),
        ];
        let said = |word| animation.split_whitespace().any(|said| said == word);
        words.into_iter().find(|(word, _)| said(*word)).map_or(Stand, |(_, action)| action)
    }
}

/// Angles are radians.
#[derive(Debug, Default, PartialEq)]
pub struct Pose {
    pub body: Affine3A,
    pub brightness: f32,
    lead: bool,
    armed: bool,
    nod: f32,
    glance: f32,
    stride: f32,
    /// How far the left and the right arm are raised to the front.
    arms: [f32; 2],
    /// How far both are held out to the sides.
    spread: f32,
    flap: f32,
    billow: f32,
    wag: f32,
    rolled: f32,
    thrown: f32,
}

/// The whole body's movement, in heights and radians.
#[derive(Default)]
struct Sway {
    forward: f32,
    up: f32,
    lean: f32,
}

impl Pose {
    pub fn of(actor: &Actor) -> Pose {
        let action = Action::named(&actor.animation);
        let time = within(actor.animation_time, 0.0, 1e6);
        // Each actor has its own phase, or a crowd would breathe and march as one.
        let phase = scatter(actor.id, 0).x;
        let cycle = |period: f32| ((time / period + phase).fract() * TAU).sin();
        let armed = actor.lead || matches!(action, Action::Attack | Action::Victory);
        let mut pose = Pose { brightness: 1.0, lead: actor.lead, armed, ..Pose::default() };
        match action {
            Action::Death => pose.fall(actor.figure, (time / 0.7).min(1.0).powi(2), 0.0),
            Action::Decay => pose.fall(actor.figure, 1.0, 0.4 + 0.6 * ease(0.0, 30.0, time)),
            _ => {
                pose.idle(actor.speaking, cycle);
                let sway = pose.act(action, time, cycle);
                pose.body = carriage(actor.figure, sway, cycle);
            }
        }
        pose
    }

    pub fn shows(&self, worn: Worn) -> bool {
        match worn {
            Worn::Always | Worn::ByActors => true,
            Worn::ByLeads => self.lead,
            Worn::Armed => self.armed,
        }
    }

    /// The movement of a part within the body.
    pub fn bend(&self, joint: Joint, pivot: Vec3) -> Affine3A {
        let (roll, pitch, yaw) = (Quat::from_rotation_x, Quat::from_rotation_y, Quat::from_rotation_z);
        let turn = match joint {
            Joint::Body => return Affine3A::IDENTITY,
            Joint::Head => yaw(self.glance) * pitch(self.nod),
            Joint::Leg => pitch(-self.stride),
            Joint::OtherLeg => pitch(self.stride),
            Joint::LeftArm => pitch(-self.arms[0]) * roll(self.spread),
            Joint::RightArm => pitch(-self.arms[1]) * roll(-self.spread),
            Joint::LeftWing => roll(self.flap),
            Joint::RightWing => roll(-self.flap),
            Joint::Cape => pitch(self.billow),
            Joint::Tail => yaw(self.wag),
            Joint::Wheel => pitch(self.rolled),
            Joint::Sling => pitch(self.thrown),
        };
        Affine3A::from_rotation_translation(turn, pivot - turn * pivot)
    }

    fn idle(&mut self, speaking: bool, cycle: impl Fn(f32) -> f32) {
        let breath = cycle(3.2);
        self.arms = [0.04 * breath, 0.1 - 0.04 * breath];
        self.spread = 0.06 + 0.02 * breath;
        self.glance = 0.1 * cycle(7.5);
        self.flap = 0.1 + 0.5 * cycle(1.0);
        self.billow = 0.04 + 0.03 * cycle(2.4);
        self.wag = 0.2 * cycle(2.0);
        if speaking {
            self.nod = 0.045 * cycle(0.45) + 0.04 * cycle(1.2);
            self.arms[0] = 0.55 + 0.2 * cycle(1.8);
        }
    }

    fn act(&mut self, action: Action, time: f32, cycle: impl Fn(f32) -> f32) -> Sway {
        match action {
            Action::Walk => {
                let step = cycle(0.72);
                (self.stride, self.arms) = (0.62 * step, [-0.6 * step, 0.1 + 0.5 * step]);
                (self.glance, self.billow) = (0.0, 0.35 + 0.1 * cycle(0.36));
                (self.flap, self.rolled) = (0.1 + 0.65 * cycle(0.7), time * 5.0 % TAU);
                Sway { up: 0.012 - 0.035 * step * step, lean: 0.06, ..Sway::default() }
            }
            Action::Attack => {
                let beat = (time / 1.1).fract();
                let raised = ease(0.0, 0.38, beat) - ease(0.4, 0.52, beat);
                let struck = ease(0.4, 0.52, beat) - ease(0.6, 1.0, beat);
                (self.arms, self.stride) = ([0.6 - struck, 0.45 + 2.1 * raised], 0.25 + 0.15 * struck);
                (self.nod, self.thrown) = (0.25 * struck - 0.15 * raised, 1.1 * struck - 0.2 * raised);
                Sway { forward: 0.08 * struck, up: -0.015, lean: 0.16 * struck - 0.07 * raised }
            }
            Action::Spell => {
                let raised = ease(0.0, 0.35, time);
                self.arms = [(1.9 + 0.15 * cycle(0.9)) * raised, (1.9 - 0.15 * cycle(0.9)) * raised];
                (self.spread, self.nod, self.billow) = (0.5 * raised, -0.2 * raised, 0.3 * raised);
                Sway { lean: -0.05 * raised, ..Sway::default() }
            }
            Action::Victory => {
                let raised = ease(0.0, 0.3, time);
                self.arms = [0.3, (2.55 + 0.2 * cycle(0.8)) * raised];
                (self.spread, self.nod) = (0.3 * raised, -0.25 * raised);
                Sway { up: 0.04 * cycle(0.8).max(0.0), lean: -0.06 * raised, ..Sway::default() }
            }
            _ => Sway::default(),
        }
    }

    /// `fallen` and `rotted` each go from 0 to 1.
    fn fall(&mut self, figure: Figure, fallen: f32, rotted: f32) {
        (self.spread, self.stride, self.glance) = (0.7 * fallen, 0.15 * fallen, 0.6 * fallen);
        (self.billow, self.flap) = (-0.2 * fallen, -0.25 * fallen);
        self.brightness = 1.0 - 0.15 * fallen - 0.35 * rotted;
        let (roll, pitch) = (Quat::from_rotation_x, Quat::from_rotation_y);
        let (turn, shift, height) = match figure {
            Figure::Person => (pitch(-FRAC_PI_2), vec3(0.35, 0.0, 0.08), 1.0),
            Figure::Rider | Figure::Beast => (roll(FRAC_PI_2), vec3(0.0, 0.4, 0.12), 1.0),
            Figure::Tree | Figure::Conifer | Figure::BareTree | Figure::Pillar => {
                (pitch(-1.45), Vec3::ZERO, 1.0)
            }
            Figure::Flyer => (roll(0.2), Vec3::Z * -0.42, 1.0),
            Figure::Ship => (roll(0.5) * pitch(-0.3), Vec3::Z * -0.35, 1.0),
            _ => (roll(0.1) * pitch(0.07), Vec3::Z * -0.05, 0.35),
        };
        let scale = Vec3::ONE.lerp(vec3(1.0, 1.0, height), fallen);
        let shift = shift * fallen - Vec3::Z * 0.1 * rotted;
        self.body =
            Affine3A::from_scale_rotation_translation(scale, Quat::IDENTITY.slerp(turn, fallen), shift);
    }
}

/// How much of a sway suits the figure: a house does not lunge, and a ship rocks whatever it does.
fn carriage(figure: Figure, sway: Sway, cycle: impl Fn(f32) -> f32) -> Affine3A {
    let (lean, roll, up) = match figure {
        Figure::Person | Figure::Tree => (sway.lean, 0.0, sway.up),
        Figure::Rider | Figure::Beast => (sway.lean * 0.4, 0.0, sway.up * 0.6),
        Figure::Flyer => (sway.lean, 0.0, -0.035 * cycle(1.0)),
        Figure::Ship => (0.015 * cycle(3.0), 0.035 * cycle(4.5), 0.0),
        _ => return Affine3A::IDENTITY,
    };
    let turn = Quat::from_rotation_y(lean) * Quat::from_rotation_x(roll);
    Affine3A::from_rotation_translation(turn, vec3(sway.forward, 0.0, up))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pose(animation: &str, time: f32) -> Pose {
        let mut actor = Actor::default();
        (actor.animation, actor.animation_time) = (animation.to_owned(), time);
        Pose::of(&actor)
    }

    #[test]
    fn any_word_names_the_action() {
        let actions = ["stand victory", "attack walk", "decay flesh", "sidewalk", ""].map(Action::named);
        assert_eq!(actions, [Action::Victory, Action::Attack, Action::Decay, Action::Stand, Action::Stand]);
    }

    #[test]
    fn legs_swing_against_each_other_only_when_walking() {
        let foot = |pose: &Pose, joint| pose.bend(joint, Vec3::Z * 0.4).transform_point3(Vec3::ZERO).x;
        let steps = [0.0, 0.18, 0.36, 0.54].map(|time| pose("walk", time));
        assert!(steps.iter().any(|step| foot(step, Joint::Leg) > 0.1));
        assert!(steps.iter().all(|step| (foot(step, Joint::Leg) + foot(step, Joint::OtherLeg)).abs() < 1e-5));
        assert_eq!(foot(&pose("stand", 0.18), Joint::Leg), 0.0);
    }

    #[test]
    fn the_dead_fall_and_stay_down() {
        let head = |time| pose("death", time).body.transform_point3(Vec3::Z).z;
        assert!(head(0.0) == 1.0 && head(1.0) < 0.15);
        assert_eq!(pose("death", 1.0), pose("death", 500.0));
    }

    #[test]
    fn a_bad_time_is_the_start() {
        assert_eq!(pose("attack", f32::NAN), pose("attack", 0.0));
    }
}
