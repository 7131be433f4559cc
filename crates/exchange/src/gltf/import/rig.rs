//! One camera of the file, on its node.

use super::animation::{Played, Setting};
use super::document::Perspective;
use super::source::Source;
use super::tracing::{self, Moments, TURN_TOLERANCE, Traceable};
use super::tree::Tree;
use crate::Error;
use glam::Vec3;
use scene::{Blendable, Time};

const USUAL_NEAR: f32 = 0.1;
/// For a camera that sees without end.
const USUAL_FAR: f32 = 10_000.0;
const NEAREST: f32 = 1e-4;
const FARTHEST: f32 = 1e7;

#[derive(Clone, Copy)]
pub struct View {
    pub eye: Vec3,
    pub forward: Vec3,
    pub up: Vec3,
    /// Vertical, in degrees.
    pub fov: f32,
    pub near: f32,
    pub far: f32,
}

impl Blendable for View {
    fn blend(self, other: View, share: f32) -> View {
        View {
            eye: self.eye.blend(other.eye, share),
            forward: self.forward.blend(other.forward, share),
            up: self.up.blend(other.up, share),
            fov: self.fov.blend(other.fov, share),
            near: self.near.blend(other.near, share),
            far: self.far.blend(other.far, share),
        }
    }
}

impl Traceable for View {
    fn is_near(&self, other: &View) -> bool {
        tracing::is_near(self.eye, other.eye)
            && self.turn_from(other) <= TURN_TOLERANCE
            && (self.fov - other.fov).abs().to_radians() <= TURN_TOLERANCE
    }
}

impl View {
    /// Roughly in radians, up to 2.
    pub fn turn_from(&self, other: &View) -> f32 {
        let apart = |a: Vec3, b: Vec3| a.normalize_or_zero().distance(b.normalize_or_zero());
        apart(self.forward, other.forward).max(apart(self.up, other.up))
    }
}

#[derive(Clone, Copy)]
pub struct Rig<'a> {
    pub node: usize,
    pub camera: usize,
    pub lens: &'a Perspective,
}

impl<'a> Rig<'a> {
    /// The scene's cameras, in its order.
    pub fn all(source: &'a Source, tree: &Tree) -> Result<Vec<Rig<'a>>, Error> {
        let mut rigs = Vec::new();
        for &node in &tree.order {
            let described = &source.document.nodes[node];
            let Some(camera) = described.camera else { continue };
            let place = format_args!("/nodes/{node}/camera");
            match &source.item(&source.document.cameras, camera, "camera", place)?.perspective {
                Some(lens) if lens.yfov > 0.0 && lens.yfov < std::f32::consts::PI => {
                    rigs.push(Rig { node, camera, lens })
                }
                Some(lens) => {
                    let cause = format!("{} is no angle between 0 and π radians", lens.yfov);
                    return Err(source.invalid(format_args!("/cameras/{camera}/perspective/yfov"), cause));
                }
                None => source
                    .leave_out(format!("the camera \"{}\" is orthographic, and is not used", described.name)),
            }
        }
        Ok(rigs)
    }

    /// The node that its author made. Older exporters hang the camera from that, on a node that only turns its axes.
    pub fn object(&self, source: &Source, tree: &Tree) -> usize {
        let is_helper = source.document.nodes[self.node].name.ends_with("_Orientation");
        tree.nodes[self.node].parent.filter(|_| is_helper).unwrap_or(self.node)
    }

    pub fn moves(&self, tree: &Tree, played: &Played) -> bool {
        tree.lineage(Some(self.node)).any(|node| tree.nodes[node].moves())
            || played.lenses.contains_key(&(self.camera, Setting::Fov))
    }

    pub fn moments(&self, source: &Source, tree: &Tree, played: &Played) -> Result<Moments, Error> {
        let mut moments = Moments::of(source, tree, Some(self.node))?;
        for (_, curve) in played.lenses.range((self.camera, Setting::Fov)..=(self.camera, Setting::Far)) {
            source.spend::<(Time, bool)>(moments.add(curve), format_args!("/cameras/{}", self.camera))?;
        }
        Ok(moments)
    }

    pub fn view(&self, source: &Source, tree: &Tree, played: &Played, time: Time) -> Result<View, Error> {
        let space = tracing::world(source, tree, Some(self.node), time)? * tree.nodes[self.node].basis();
        let keyed = |setting| played.lenses.get(&(self.camera, setting)).and_then(|curve| curve.at(time));
        let near =
            keyed(Setting::Near).or(self.lens.znear).unwrap_or(USUAL_NEAR).clamp(NEAREST, FARTHEST / 2.0);
        Ok(View {
            eye: space.translation.into(),
            forward: Vec3::from(-space.z_axis).normalize_or(Vec3::Y),
            up: Vec3::from(space.y_axis).normalize_or(Vec3::Z),
            fov: keyed(Setting::Fov).unwrap_or(self.lens.yfov).to_degrees().clamp(0.0, 180.0),
            near,
            far: keyed(Setting::Far).or(self.lens.zfar).unwrap_or(USUAL_FAR).clamp(2.0 * near, FARTHEST),
        })
    }
}
