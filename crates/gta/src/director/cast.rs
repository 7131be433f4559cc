//! A cutscene's objects: their bodies, animations and attachments.

use super::Director;
use crate::art::Body;
use crate::faults::{self, Asset, damaged, fault, limits, located};
use crate::{clip, numbers, skeleton};
use glam::{Affine3A, Vec3};
use gta_files::Game;
use gta_files::anm::HeadAnimation;
use gta_files::ifp::{Animation, Format, Package};
use scene::{Anchor, Effect, Frame, Performer, Severity, Time};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;
use std::time::Duration;

/// The cast stands this far above the offset; the camera does not.
pub const HEIGHT_BIAS: Vec3 = Vec3::Z;
const MOST_OBJECTS: usize = limits::OBJECTS.most;
const HEAD_FRAME: &str = "Shead";
/// A call raises dust for one of the game's frames.
const DUST_LASTS: Duration = Duration::from_millis(34);

/// An object of the loaded cutscene, numbered from 0 in the order of creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object(pub usize);

/// A vehicle of the host's, standing in the world.
#[derive(Clone, Debug, PartialEq)]
pub struct Vehicle {
    /// Its model's name.
    pub model: String,
    /// In the world.
    pub position: Vec3,
    /// Degrees anticlockwise from north.
    pub heading: f32,
}

#[derive(Clone)]
pub struct Role {
    body: Arc<Body>,
    /// Whether the body is bare bones, made to fit each animation.
    improvised: bool,
    follows: Option<(usize, Part)>,
    /// For a vehicle, which the offset does not move.
    vehicle: Option<Vehicle>,
    /// On the host's clock: a head's animation does not wait for the start.
    talks_since: Option<Time>,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    Bone(i32),
    Frame(String),
    Head,
    Whole,
}

#[derive(Clone)]
pub struct Dust {
    object: Object,
    radius: f32,
    until: Time,
}

impl Director {
    /// Adds an object, unless nothing is loaded or the games' limit of 50 is reached. Without its
    /// model it is drawn as the skeleton of its animation.
    pub fn create_object(&mut self, model: &str) -> Option<Object> {
        let count = self.loaded.as_ref()?.roles.iter().filter(|role| role.vehicle.is_none()).count() + 1;
        if let Some(fault) = limits::OBJECTS.check(self.game(), &self.timeline.name, count) {
            self.report.note(fault);
            return None;
        }
        self.add_role(model)
    }

    fn add_role(&mut self, model: &str) -> Option<Object> {
        let model = model.to_lowercase();
        let (found, file) = (self.library.wardrobe.body(&model), format!("{model}.dff"));
        for problem in &found.problems {
            self.report.note(located(damaged(Severity::Warning, problem), &file, 0));
        }
        if found.body.is_none() && found.problems.is_empty() {
            self.note_absent(Asset::Model, &file);
        }
        if let Some(textures) = &found.missing_textures {
            self.note_absent(Asset::Textures, textures);
        }
        let improvised = found.body.is_none();
        let body = found.body.unwrap_or_else(|| Arc::new(skeleton::build(model.clone(), None)));
        let loaded = self.loaded.as_mut()?;
        let mut performer = Performer::default();
        (performer.kind, performer.shadowless) = (model, self.requests.shadowless);
        Arc::make_mut(&mut self.timeline).performers.push(performer);
        loaded.roles.push(Role { body, improvised, follows: None, vehicle: None, talks_since: None });
        let object = Object(loaded.roles.len() - 1);
        self.arrange();
        Some(object)
    }

    /// Puts a talking head in place of a body's own.
    pub fn create_head(&mut self, body: Object, model: &str) -> Option<Object> {
        self.loaded.as_ref()?.roles.get(body.0)?;
        let head = self.create_object(model)?;
        self.attach(head.0, body.0, Part::Head);
        Some(head)
    }

    /// Replaces an object's animation with one of the cutscene's, which waits for the start.
    pub fn animate(&mut self, object: Object, animation: &str) {
        self.layer_animations(object, &[animation.to_owned()]);
    }

    /// Plays `CUTSCENE_NAME.anm` on a head, from now on.
    pub fn animate_head(&mut self, head: Object, name: &str) {
        let stem = format!("{}_{}", self.timeline.name, name.to_lowercase());
        let Some(animation) = self.read(&stem, "anm", HeadAnimation::parse) else {
            return self.note_absent(Asset::HeadAnimation, &format!("{stem}.anm"));
        };
        let Some(role) = self.loaded.as_mut().and_then(|loaded| loaded.roles.get_mut(head.0)) else { return };
        role.talks_since = Some(self.now);
        Arc::make_mut(&mut self.timeline).performers[head.0].clip =
            Arc::new(clip::bind_head(name, &animation.tracks(), &role.body));
        self.arrange();
    }

    /// Makes an animation repeat, for the objects that are given it afterwards.
    pub fn loop_animation(&mut self, animation: &str) {
        self.loaded.iter_mut().for_each(|loaded| add_once(&mut loaded.looping, animation));
    }

    /// Has the game keep an animation's full precision. Here all keep it, so this only stops a warning.
    pub fn keep_unpacked(&mut self, animation: &str) {
        add_once(&mut self.requests.unpacked, animation);
    }

    /// Objects that are created afterwards cast no shadow.
    pub fn disable_shadows(&mut self) {
        self.requests.shadowless = true;
    }

    /// The child follows a bone of a skinned parent, and has no motion of its own.
    pub fn attach_to_bone(&mut self, child: Object, parent: Object, bone_id: i32) {
        self.attach(child.0, parent.0, Part::Bone(bone_id));
    }

    /// The child follows a named frame of its parent.
    pub fn attach_to_frame(&mut self, child: Object, parent: Object, frame: &str) {
        self.attach(child.0, parent.0, Part::Frame(frame.into()));
    }

    /// The object follows a vehicle, which joins the picture.
    pub fn attach_to_vehicle(&mut self, object: Object, vehicle: &Vehicle) {
        let roles = self.loaded.as_ref().map_or(&[][..], |loaded| &loaded.roles);
        let known = roles.iter().position(|role| role.vehicle.as_ref() == Some(vehicle)).map(Object);
        // The game does not count a vehicle among the cutscene's objects.
        let has_room = roles.iter().filter(|role| role.vehicle.is_some()).count() < MOST_OBJECTS;
        if object.0 < roles.len()
            && let Some(carrier) = known.or_else(|| has_room.then(|| self.add_role(&vehicle.model))?)
            && let Some(loaded) = &mut self.loaded
        {
            loaded.roles[carrier.0].vehicle = Some(vehicle.clone());
            self.attach(object.0, carrier.0, Part::Whole);
        }
    }

    /// Raises a rotor's dust on the ground below an object, for one frame.
    pub fn raise_dust(&mut self, object: Object, radius: f32, density: i32) {
        self.report.note_for_audit(limits::DUST.check(
            self.game(),
            "the rotor",
            density.try_into().unwrap_or(0),
        ));
        if let Some(loaded) =
            self.loaded.as_mut().filter(|loaded| density > 0 && object.0 < loaded.roles.len())
        {
            loaded.dust.retain(|dust| dust.object != object);
            loaded.dust.push(Dust { object, radius, until: self.now + DUST_LASTS });
        }
    }

    pub(super) fn add_dust(&self, frame: &mut Frame) {
        let Some(loaded) = &self.loaded else { return };
        for dust in loaded.dust.iter().filter(|dust| self.now < dust.until) {
            let Some(actor) = frame.actors.get(dust.object.0) else { continue };
            let below = actor.position.with_z(loaded.offset.z.min(actor.position.z));
            let mut effect = Effect::new("rotor dust", below, Vec3::ZERO, self.time().as_secs_f32());
            effect.radius = Some(dust.radius);
            frame.effects.push(effect);
        }
    }

    pub(super) fn layer_animations(&mut self, object: Object, names: &[String]) {
        let game = self.game();
        let Some(loaded) = self.loaded.as_mut().filter(|loaded| object.0 < loaded.roles.len()) else {
            return;
        };
        let package = loaded.animations.clone();
        let find = |name: &String| named(package.as_ref()?, name);
        let mut found: Vec<&Animation> = names.iter().filter_map(find).collect();
        let completed = found
            .first()
            .filter(|_| game == Game::SanAndreas)
            .and_then(|first| skeleton::with_usual_pelvis(first));
        if let Some(completed) = &completed {
            found[0] = completed;
        }
        let first_name = names[0].to_lowercase();

        let role = &mut loaded.roles[object.0];
        let performer = &mut Arc::make_mut(&mut self.timeline).performers[object.0];
        if role.improvised && !found.is_empty() {
            role.body =
                Arc::new(skeleton::build(format!("{} as {first_name}", performer.kind), Some(found[0])));
        }
        let (mut clip, misplaced) = clip::bind(&found, &role.body, game);
        let misplaced: Vec<_> =
            misplaced.iter().map(|&bone| role.body.model.bones[bone].name.clone()).collect();
        performer.loops = loaded.looping.contains(&first_name);
        clip.name.clone_from(&first_name);
        performer.clip = Arc::new(clip);
        let (model, file) = (performer.kind.clone(), format!("{}.ifp", self.timeline.name));

        if !misplaced.is_empty() {
            let bones = misplaced.join(", ");
            let message = format!(
                "{first_name} places these bones in the scene and not on their parents, so they are kept at rest: {bones}"
            );
            let advice = "export the bones' positions relative to their parents, or key only their rotations";
            self.report.note(located(
                fault("misplaced-bone", Severity::Warning, &first_name, message, advice),
                &file,
                0,
            ));
        }
        match &package {
            Some(package) => self.check_animations(&model, names, package, &file),
            None if self.library.files.has(&file) => {}
            None => self.note_absent(Asset::Animations, &file),
        }
        self.arrange();
    }

    fn check_animations(&mut self, model: &str, names: &[String], package: &Package, file: &str) {
        let game = self.game();
        let packs = game != Game::Iii && package.format == Format::Anpk;
        for name in names.iter().map(|name| name.to_lowercase()) {
            match named(package, &name) {
                None => self.report.note(faults::absent_animation(model, &name, package, file)),
                Some(animation) if packs && !self.requests.unpacked.contains(&name) => {
                    for mut fault in faults::packing_faults(animation, game) {
                        if self.cast_is_assumed {
                            // What would keep it unpacked is in the `.cut` or script that is not at hand.
                            fault.message += " unless it is kept unpacked";
                            fault.severity = Severity::Note;
                            fault = located(fault, file, 0);
                        }
                        self.report.note(fault);
                    }
                }
                Some(_) => {}
            }
        }
    }

    pub(super) fn attach(&mut self, child: usize, parent: usize, part: Part) {
        if let Some(loaded) =
            self.loaded.as_mut().filter(|loaded| child != parent && child.max(parent) < loaded.roles.len())
        {
            loaded.roles[child].follows = Some((parent, part));
            self.arrange();
        }
    }

    /// A stand-in's lack of a bone says nothing about the real model.
    pub(super) fn fault_in_reference(&self, object: usize, part: &Part) -> Option<String> {
        let roles = &self.loaded.as_ref()?.roles;
        let Some(Role { body, improvised, .. }) = roles.get(object) else {
            return Some(format!("this row names an object that the cast of {} does not have", roles.len()));
        };
        let lacked = match part {
            Part::Bone(id) if body.skinned && body.bone_with_id(*id).is_none() => format!("bone {id}"),
            Part::Frame(name) if body.bone_named(name).is_none() => format!("frame {name}"),
            _ => return None,
        };
        (!improvised).then(|| format!("{} has no {lacked}, so its origin is used", body.model.name))
    }

    /// A part that the body lacks stands for the body as a whole.
    pub(super) fn anchor(&self, object: usize, part: &Part) -> Option<Anchor> {
        let body = &self.loaded.as_ref()?.roles.get(object)?.body;
        let bone = match part {
            Part::Bone(id) => body.bone_with_id(*id),
            Part::Frame(name) => body.bone_named(name),
            Part::Head => body.bone_named(HEAD_FRAME),
            Part::Whole => None,
        };
        let offset =
            if *part == Part::Head { Affine3A::from_rotation_y(FRAC_PI_2) } else { Affine3A::IDENTITY };
        Some(Anchor { performer: object, bone: bone.unwrap_or(0), offset })
    }

    /// Brings the timeline's performers in line with their roles.
    pub(super) fn arrange(&mut self) {
        let Some(loaded) = &self.loaded else { return };
        let anchor_of =
            |role: &Role| role.follows.as_ref().and_then(|(parent, part)| self.anchor(*parent, part));
        let anchors: Vec<_> = loaded.roles.iter().map(anchor_of).collect();
        let start = loaded.playing.map_or(self.now, |playing| playing.since);
        let performers = &mut Arc::make_mut(&mut self.timeline).performers;
        for ((performer, role), &anchor) in performers.iter_mut().zip(&loaded.roles).zip(&anchors) {
            (performer.model, performer.anchor) = (role.body.model.clone(), anchor);
            (performer.origin, performer.heading) = match &role.vehicle {
                Some(vehicle) => (numbers::point(vehicle.position), numbers::bounded(vehicle.heading)),
                None => (loaded.offset + HEIGHT_BIAS, 0.0),
            };
            let since = role.talks_since.unwrap_or(start);
            (performer.head_start, performer.delay) = (start - since, since - start);
            performer.hidden_bones.clear();
        }
        // A body keeps its own head where there is no model to take its place.
        for (role, anchor) in loaded.roles.iter().zip(anchors) {
            if let (Some((_, Part::Head)), Some(anchor), false) = (&role.follows, anchor, role.improvised) {
                performers[anchor.performer].hidden_bones.push(anchor.bone);
            }
        }
    }
}

fn named<'a>(package: &'a Package, name: &str) -> Option<&'a Animation> {
    package.animations.iter().find(|animation| animation.name.trim().eq_ignore_ascii_case(name))
}

fn add_once(names: &mut Vec<String>, name: &str) {
    let name = name.to_lowercase();
    if names.len() < MOST_OBJECTS && !names.contains(&name) {
        names.push(name);
    }
}
