//! The nodes of the scene that is played, and where each is at a time.

use super::keys::{angle, hull, mapped, unit};
use super::source::Source;
use super::{axes, document};
use crate::Error;
use crate::gltf::LARGEST_NUMBER;
use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};
use scene::{Blendable, Curve, Time};

const DEEPEST: usize = 512;
/// The most that a node's parents may together move it or scale it by.
const FARTHEST: f32 = 1e12;
/// Blender's sampled keys wobble by less than this where nothing moves.
const NOISE: f32 = 1e-5;

#[derive(Clone, Default)]
pub struct Property<T> {
    pub rest: T,
    /// At most one if it never changes.
    pub keys: Curve<T>,
}

impl<T: Blendable> Property<T> {
    fn new(rest: T) -> Property<T> {
        Property { rest, keys: Curve::default() }
    }

    pub fn at(&self, time: Time) -> T {
        self.keys.at(time).unwrap_or(self.rest)
    }

    fn change(&mut self, change: impl Fn(T) -> T) {
        (self.rest, self.keys) = (change(self.rest), mapped(&self.keys, change));
    }

    fn drop_idle_keys(&mut self, is_alike: impl Fn(T, T) -> bool) {
        let first = self.at(Time::ZERO);
        if hull(&self.keys).all(|value| is_alike(value, first)) {
            self.keys = self.keys.keys().take(1).collect();
        }
    }

    fn changes(&self) -> bool {
        self.keys.keys().len() > 1
    }
}

#[derive(Clone, Default)]
pub struct Node {
    pub parent: Option<usize>,
    /// Whether it is in the scene.
    pub is_shown: bool,
    /// Blender turns an object's own axes on the way out, and leaves a bone's. We turn both.
    keeps_axes: bool,
    pub position: Property<Vec3>,
    pub rotation: Property<Quat>,
    /// The file's own keys, where the rotation's are arcs that follow its spline.
    pub spline: Curve<()>,
    pub scale: Property<Vec3>,
}

impl Node {
    pub fn local(&self, time: Time) -> Affine3A {
        Affine3A::from_scale_rotation_translation(
            self.scale.at(time),
            self.rotation.at(time),
            self.position.at(time),
        )
    }

    pub fn moves(&self) -> bool {
        self.position.changes() || self.rotation.changes() || self.scale.changes()
    }

    /// From the file's axes of this node to ours.
    pub fn basis(&self) -> Affine3A {
        if self.keeps_axes { Affine3A::IDENTITY } else { axes::TO_OURS }
    }
}

pub struct Tree {
    /// By the file's indices.
    pub nodes: Vec<Node>,
    /// Those that are shown, each before its children.
    pub order: Vec<usize>,
}

impl Tree {
    /// In glTF's axes, until it is [settled](Tree::settle).
    pub fn read(source: &Source, scene: Option<usize>) -> Result<Tree, Error> {
        let described = &source.document.nodes;
        source.spend::<Node>(described.len(), "/nodes")?;
        let nodes = described.iter().enumerate().map(|(index, node)| at_rest(source, index, node));
        let mut nodes = nodes.collect::<Result<Vec<_>, _>>()?;
        for (index, node) in described.iter().enumerate() {
            let place = format_args!("/nodes/{index}/children");
            for &child in &node.children {
                if let Some(other) = source.item(&nodes, child, "node", place)?.parent {
                    return Err(
                        source.invalid(place, format!("node {child} is a child of node {other} already"))
                    );
                }
                nodes[child].parent = Some(index);
            }
        }
        for (index, skin) in source.document.skins.iter().enumerate() {
            for &joint in &skin.joints {
                source.item(&nodes, joint, "node", format_args!("/skins/{index}/joints"))?;
                nodes[joint].keeps_axes = !source.is_ours();
            }
        }
        let mut tree = Tree { nodes, order: Vec::new() };
        for index in 0..described.len() {
            if tree.lineage(Some(index)).nth(DEEPEST).is_some() {
                let cause = format!("its parents form a ring, or there are more than {DEEPEST} of them");
                return Err(source.invalid(format_args!("/nodes/{index}"), cause));
            }
        }

        let mut pending = match scene {
            Some(scene) => source.document.scenes[scene].nodes.clone(),
            None => (0..described.len()).filter(|&index| tree.nodes[index].parent.is_none()).collect(),
        };
        for root in &mut pending {
            source.item(&tree.nodes, *root, "node", format_args!("/scenes/{}", scene.unwrap_or_default()))?;
            *root = tree.lineage(Some(*root)).last().unwrap_or(*root);
        }
        pending.reverse();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut tree.nodes[index].is_shown, true) {
                tree.order.push(index);
                pending.extend(described[index].children.iter().rev());
            }
        }
        Ok(tree)
    }

    /// Once the nodes have their keys: drops those that do nothing, and turns all to our axes and to metres.
    pub fn settle(&mut self, source: &Source, metre: f32) -> Result<(), Error> {
        // The most that each node is moved and scaled by, in all.
        let mut bounds = vec![(0.0, 1.0); self.nodes.len()];
        for &index in &self.order {
            let parent = self.nodes[index].parent;
            let parent_keeps_axes = parent.is_some_and(|parent| self.nodes[parent].keeps_axes);
            let node = &mut self.nodes[index];
            node.position.drop_idle_keys(|a, b| a.abs_diff_eq(b, NOISE));
            node.rotation.drop_idle_keys(|a, b| angle(a, b) < NOISE);
            node.scale.drop_idle_keys(|a, b| a.abs_diff_eq(b, 10.0 * NOISE * b.abs().max_element()));
            match (parent_keeps_axes, node.keeps_axes) {
                (false, false) => node.rotation.change(axes::rotation),
                (false, true) => node.rotation.change(|rotation| axes::TURN * rotation),
                (true, false) => node.rotation.change(|rotation| rotation * axes::TURN.conjugate()),
                (true, true) => {}
            }
            if !parent_keeps_axes {
                node.position.change(axes::point);
            }
            if !node.keeps_axes {
                node.scale.change(axes::scale);
            }
            if parent.is_none() {
                node.position.change(|position| position / metre);
                node.scale.change(|scale| scale / metre);
            }

            let largest =
                |it: &Property<Vec3>| hull(&it.keys).fold(it.rest.abs(), |a, b| a.max(b.abs())).max_element();
            let (reach, stretch) = parent.map_or((0.0, 1.0), |parent| bounds[parent]);
            let (reach, stretch) =
                (reach + stretch * largest(&node.position), stretch * largest(&node.scale));
            if reach.max(stretch) > FARTHEST {
                let cause = format!("with its parents, it is moved or scaled by more than {FARTHEST:e}");
                return Err(source.invalid(format_args!("/nodes/{index}"), cause));
            }
            bounds[index] = (reach, stretch);
        }
        Ok(())
    }

    /// A node, its parent, and so on up.
    pub fn lineage(&self, node: Option<usize>) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(node, |&node| self.nodes[node].parent)
    }
}

fn at_rest(source: &Source, index: usize, node: &document::Node) -> Result<Node, Error> {
    let (scale, rotation, position) = match node.matrix {
        Some(numbers) => taken_apart(Affine3A::from_mat4(affine(numbers))),
        None => (
            node.scale.map_or(Vec3::ONE, Vec3::from),
            node.rotation.map_or(Quat::IDENTITY, Quat::from_array),
            node.translation.map_or(Vec3::ZERO, Vec3::from),
        ),
    };
    let mut numbers = [scale.extend(0.0), position.extend(0.0), rotation.into()].into_iter();
    if !numbers.all(|numbers| numbers.abs().cmple(Vec4::splat(LARGEST_NUMBER)).all()) {
        return Err(source
            .invalid(format_args!("/nodes/{index}"), format!("it has a number beyond {LARGEST_NUMBER:e}")));
    }
    let (position, scale) = (Property::new(position), Property::new(scale));
    Ok(Node { position, rotation: Property::new(unit(rotation.into())), scale, ..Node::default() })
}

/// A matrix whose last row is taken to be 0, 0, 0, 1.
pub fn affine(mut numbers: [f32; 16]) -> Mat4 {
    [numbers[3], numbers[7], numbers[11], numbers[15]] = [0.0, 0.0, 0.0, 1.0];
    Mat4::from_cols_array(&numbers)
}

/// Scale, rotation and position, even of one that is flat or sheared.
pub fn taken_apart(transform: Affine3A) -> (Vec3, Quat, Vec3) {
    let [x, y, z] = [transform.x_axis, transform.y_axis, transform.z_axis].map(Vec3::from);
    let ahead = y.try_normalize().or(z.cross(x).try_normalize()).unwrap_or(Vec3::Y);
    let up = z.reject_from_normalized(ahead).try_normalize().or(x.cross(ahead).try_normalize());
    let up = up.unwrap_or_else(|| ahead.any_orthonormal_vector());
    let right = ahead.cross(up);
    let rotation = unit(Quat::from_mat3(&glam::Mat3::from_cols(right, ahead, up)).into());
    (
        Vec3::new(x.length().copysign(x.dot(right)), y.length(), z.length()),
        rotation,
        transform.translation.into(),
    )
}
