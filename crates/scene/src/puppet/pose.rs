//! Where a puppet's nodes are. Each transform takes a point from where it is at rest to where it is now, in the
//! model's space.

use super::{Billboard, Moment, Puppet};
use glam::{Affine3A, Mat3A, Vec3A};

/// All that decides a pose.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// Where it is in its animation.
    pub moment: Moment,
    /// Another moment that is mixed in, and its share.
    pub fading: Option<(Moment, f32)>,
    /// Its columns point at the viewer, to the picture's right and up it, in the model's space.
    pub viewer: Option<Mat3A>,
    /// A node, and the point in the model's space that it turns its +X to.
    pub gaze: Option<(usize, Vec3A)>,
}

impl Stance {
    /// A moment alone.
    pub fn at(moment: Moment) -> Stance {
        Stance { moment, fading: None, viewer: None, gaze: None }
    }

    /// Each node's transform.
    pub fn bones(&self, puppet: &Puppet) -> Vec<Affine3A> {
        let mut bones: Vec<Affine3A> = Vec::with_capacity(puppet.nodes.len());
        for (index, node) in puppet.nodes.iter().enumerate() {
            let parent = node.parent.and_then(|parent| bones.get(parent)).unwrap_or(&Affine3A::IDENTITY);
            bones.push(self.bone(puppet, index, parent));
        }
        bones
    }

    /// From a node's own space, whose origin is its pivot, to the model's.
    pub fn frame_of(&self, puppet: &Puppet, node: usize) -> Affine3A {
        let lineage: Vec<_> = std::iter::successors(Some(node), |&node| puppet.nodes[node].parent).collect();
        let place = |parent, &node: &usize| self.bone(puppet, node, &parent);
        lineage.iter().rev().fold(Affine3A::IDENTITY, place)
            * Affine3A::from_translation(puppet.nodes[node].pivot)
    }

    fn bone(&self, puppet: &Puppet, index: usize, parent: &Affine3A) -> Affine3A {
        let node = &puppet.nodes[index];
        let motion = &node.motion;
        let at = |moment| (motion.shift.at(moment), motion.turn.at(moment), motion.scale.at(moment));
        let (mut shift, mut turn, mut scale) = at(self.moment);
        if let Some((moment, share)) = self.fading {
            let other = at(moment);
            (shift, turn) = (shift.lerp(other.0, share), turn.slerp(other.1, share));
            scale = scale.lerp(other.2, share);
        }
        let (pivot, own) = (Vec3A::from(node.pivot), Mat3A::from_quat(turn) * Mat3A::from_diagonal(scale));
        let [ignores_shift, ignores_turn, ignores_scale] = node.ignores;
        let mut inherited = parent.matrix3;
        if ignores_turn || ignores_scale {
            let (axes, sizes) = split(inherited);
            inherited = if ignores_turn { Mat3A::IDENTITY } else { axes }
                * if ignores_scale { Mat3A::IDENTITY } else { sizes };
        }
        let mut matrix3 = match node.billboard.zip(self.viewer) {
            Some((Billboard::Free, viewer)) => viewer * own * split(inherited).1,
            Some((billboard, viewer)) => swivelled(inherited * own, billboard, viewer.x_axis),
            None => inherited * own,
        };
        let place = pivot + Vec3A::from(shift);
        let place = if ignores_shift { place } else { parent.transform_point3a(place) };
        if let Some(ahead) =
            self.gaze.filter(|&(node, _)| node == index).and_then(|(_, at)| (at - place).try_normalize())
        {
            let left = Vec3A::Z.cross(ahead).normalize_or(Vec3A::Y);
            matrix3 = Mat3A::from_cols(ahead, left, ahead.cross(left)) * split(matrix3).1;
        }
        Affine3A { matrix3, translation: place - matrix3 * pivot }
    }
}

/// Unit axes, and their lengths on a diagonal.
pub fn split(matrix: Mat3A) -> (Mat3A, Mat3A) {
    let (x, y, z) = (matrix.x_axis, matrix.y_axis, matrix.z_axis);
    let axes = Mat3A::from_cols(x.normalize_or(Vec3A::X), y.normalize_or(Vec3A::Y), z.normalize_or(Vec3A::Z));
    (axes, Mat3A::from_diagonal([x, y, z].map(Vec3A::length).into()))
}

/// Keeps one axis, and turns about it to the viewer.
fn swivelled(matrix: Mat3A, billboard: Billboard, to_viewer: Vec3A) -> Mat3A {
    let (axes, sizes) = split(matrix);
    let facing = |kept: Vec3A, usual| to_viewer.reject_from_normalized(kept).normalize_or(usual);
    let (x, y, z) = (axes.x_axis, axes.y_axis, axes.z_axis);
    let axes = match billboard {
        Billboard::AboutX => Mat3A::from_cols(x, facing(x, z).cross(x), facing(x, z)),
        Billboard::AboutY => Mat3A::from_cols(facing(y, x), y, facing(y, x).cross(y)),
        _ => Mat3A::from_cols(facing(z, x), z.cross(facing(z, x)), z),
    };
    axes * sizes
}

/// The mean of some bones, by weight.
pub fn joint(bones: &[Affine3A], mix: &[(usize, f32)]) -> Affine3A {
    match mix {
        [] => Affine3A::IDENTITY,
        [(only, _)] => bones[*only],
        _ => mix.iter().fold(Affine3A::ZERO, |sum, &(node, weight)| Affine3A {
            matrix3: sum.matrix3 + bones[node].matrix3 * weight,
            translation: sum.translation + bones[node].translation * weight,
        }),
    }
}
