//! One camera of the file, on its node.

use super::animation::{Played, Setting};
use super::document::Perspective;
use super::notes::{self, Notes};
use super::source::Source;
use super::tracing::{self, Keys, Moments, TURN_TOLERANCE, Traceable};
use super::tree::Tree;
use crate::Error;
use glam::Vec3;
use scene::{Blendable, Time};

/// Before 4.2, Blender exports no keys of a lens, so an empty of this name stands in.
const ZOOM: &str = "Focal length";
/// In millimetres: the longer side of Blender's usual sensor, and the height that our exports assume.
const BLENDERS_SENSOR: f32 = 36.0;
const OUR_SENSOR: f32 = 24.0;
/// In radians.
const WIDEST: f32 = 3.13;
const USUAL_ASPECT: f32 = 16.0 / 9.0;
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
    /// In degrees; vertical unless its rig says otherwise.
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
    lens: &'a Perspective,
    pub fov_is_horizontal: bool,
    metre: f32,
    /// A node whose X is the focal length, and the sensor's height in that measure.
    zoom: Option<(usize, f32)>,
}

impl<'a> Rig<'a> {
    /// The scene's cameras, in its order.
    pub fn all(source: &'a Source, tree: &Tree, notes: &Notes) -> Result<Vec<Rig<'a>>, Error> {
        let has_role = |node, role| notes::of_node(source, node, "role") == Some(role);
        let zoom =
            tree.order.iter().find(|&&node| source.document.nodes[node].name.eq_ignore_ascii_case(ZOOM));
        let mut rigs = Vec::new();
        for &node in &tree.order {
            let described = &source.document.nodes[node];
            let Some(camera) = described.camera else { continue };
            let place = format_args!("/nodes/{node}/camera");
            match &source.item(&source.document.cameras, camera, "camera", place)?.perspective {
                Some(lens) if lens.yfov > 0.0 && lens.yfov < std::f32::consts::PI => {
                    let (fov_is_horizontal, metre) = (notes.fov_is_horizontal(), notes.metre());
                    let mut rig = Rig { node, camera, lens, fov_is_horizontal, metre, zoom: None };
                    let usual = BLENDERS_SENSOR / rig.aspect().max(1.0);
                    rig.zoom =
                        zoom.map(|&it| (it, if has_role(it, "lens") { OUR_SENSOR } else { usual } / metre));
                    // Those of our shots only ride on the one that films the whole.
                    rigs.extend((!has_role(rig.object(source, tree), "shot")).then_some(rig));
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

    pub fn aspect(&self) -> f32 {
        self.lens.aspect_ratio.filter(|aspect| (0.01..=100.0).contains(aspect)).unwrap_or(USUAL_ASPECT)
    }

    pub fn moves(&self, tree: &Tree, played: &Played) -> bool {
        tree.lineage(Some(self.node)).any(|node| tree.nodes[node].moves())
            || played.lenses.contains_key(&(self.camera, Setting::Fov))
    }

    pub fn moments(
        &self,
        source: &Source,
        tree: &Tree,
        played: &Played,
        keys: Keys,
    ) -> Result<Moments, Error> {
        let mut moments = Moments::of(source, tree, Some(self.node), keys)?;
        for (_, curve) in played.lenses.range((self.camera, Setting::Fov)..=(self.camera, Setting::Far)) {
            source.spend::<(Time, bool)>(moments.add(curve), format_args!("/cameras/{}", self.camera))?;
        }
        if let Some((node, _)) = self.zoom {
            source.spend::<(Time, bool)>(
                moments.add(&tree.nodes[node].position.keys),
                format_args!("/nodes/{node}"),
            )?;
        }
        Ok(moments)
    }

    pub fn view(&self, source: &Source, tree: &Tree, played: &Played, time: Time) -> Result<View, Error> {
        let space = tracing::world(source, tree, Some(self.node), time)? * tree.nodes[self.node].basis();
        let keyed = |setting| played.lenses.get(&(self.camera, setting)).and_then(|curve| curve.at(time));
        let near = keyed(Setting::Near).or(self.lens.znear).map_or(USUAL_NEAR, |near| near / self.metre);
        let far = keyed(Setting::Far).or(self.lens.zfar).map_or(USUAL_FAR, |far| far / self.metre);
        let near = near.clamp(NEAREST, FARTHEST / 2.0);
        let zoomed = self.zoom.map(|(node, sensor)| (tree.nodes[node].position.at(time).x, sensor));
        let zoomed = zoomed
            .filter(|&(length, _)| length > 0.0)
            .map(|(length, sensor)| 2.0 * libm::atan2f(sensor, 2.0 * length));
        let mut fov = keyed(Setting::Fov).or(zoomed).unwrap_or(self.lens.yfov).clamp(0.0, WIDEST);
        if self.fov_is_horizontal {
            fov = 2.0 * libm::atanf(libm::tanf(fov / 2.0) * self.aspect());
        }
        Ok(View {
            eye: space.translation.into(),
            forward: Vec3::from(-space.z_axis).normalize_or(Vec3::Y),
            up: Vec3::from(space.y_axis).normalize_or(Vec3::Z),
            fov: fov.to_degrees(),
            near,
            far: far.clamp(2.0 * near, FARTHEST),
        })
    }
}
