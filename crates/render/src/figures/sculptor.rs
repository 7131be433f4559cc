//! Builds models from a few solids.

use super::paint::Paint;
use super::pose::{Joint, Worn};
use crate::numbers::{byte, scatter, share};
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2};
use std::f32::consts::{PI, TAU};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    /// The colour, and how much it is dyed.
    pub paint: [u8; 4],
    /// The glow by day and by night, and the flutter.
    pub traits: [u8; 4],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Full,
    Coarse,
}

/// Triangles that move together.
pub struct Shape {
    pub joint: Joint,
    pub pivot: Vec3,
    pub worn: Worn,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A height and the radius there. A radius of 0 makes a point.
pub type Ring = (f32, f32);

pub struct Sculptor {
    detail: Detail,
    shapes: Vec<Shape>,
    current: usize,
    transform: Affine3A,
}

impl Sculptor {
    pub fn make(detail: Detail, sculpt: fn(&mut Sculptor)) -> Vec<Shape> {
        let mut sculptor = Sculptor { detail, shapes: Vec::new(), current: 0, transform: Affine3A::IDENTITY };
        sculptor.part(Joint::Body, Vec3::ZERO, Worn::Always);
        sculpt(&mut sculptor);
        sculptor.shapes.retain(|shape| !shape.indices.is_empty());
        sculptor.shapes
    }

    pub fn is_coarse(&self) -> bool {
        self.detail == Detail::Coarse
    }

    /// Sends what follows to the part that turns at `joint` about `pivot`.
    pub fn part(&mut self, joint: Joint, pivot: Vec3, worn: Worn) {
        let pivot = if joint == Joint::Body { Vec3::ZERO } else { self.transform.transform_point3(pivot) };
        let known = self
            .shapes
            .iter()
            .position(|shape| (shape.joint, shape.pivot, shape.worn) == (joint, pivot, worn));
        self.current = known.unwrap_or_else(|| {
            self.shapes.push(Shape { joint, pivot, worn, vertices: Vec::new(), indices: Vec::new() });
            self.shapes.len() - 1
        });
    }

    /// Sculpts in a space that is moved, turned or scaled, but not mirrored.
    pub fn within(&mut self, transform: Affine3A, sculpt: impl FnOnce(&mut Sculptor)) {
        let outer = self.transform;
        self.transform = outer * transform;
        sculpt(self);
        self.transform = outer;
    }

    /// A box, from the middle of its base.
    pub fn block(&mut self, paint: Paint, base: [f32; 3], [length, width, height]: [f32; 3]) {
        let [x, y, z] = base;
        self.stack(paint, &[(base, [length, width]), ([x, y, z + height], [length, width])]);
    }

    /// A solid through level rectangles, each a middle and a size, from the lowest up.
    pub fn stack(&mut self, paint: Paint, levels: &[([f32; 3], [f32; 2])]) {
        let corners = [vec2(0.5, 0.5), vec2(-0.5, 0.5), vec2(-0.5, -0.5), vec2(0.5, -0.5)];
        let outline = |&(middle, size): &([f32; 3], [f32; 2])| {
            corners.map(|corner| Vec3::from(middle) + (corner * Vec2::from(size)).extend(0.0)).to_vec()
        };
        self.loft(paint, levels.iter().map(outline).collect(), [true, true]);
    }

    /// A round solid about an upright axis, from the lowest ring up.
    pub fn lathe(&mut self, paint: Paint, base: Vec3, sides: usize, rings: &[Ring]) {
        self.loft(paint, rings.iter().map(|&ring| circle(base, sides, ring, 0.0)).collect(), [true, true]);
    }

    /// A [`lathe`](Sculptor::lathe) with open ends.
    pub fn band(&mut self, paint: Paint, base: Vec3, sides: usize, rings: &[Ring]) {
        self.loft(paint, rings.iter().map(|&ring| circle(base, sides, ring, 0.0)).collect(), [false, false]);
    }

    /// An uneven [`band`](Sculptor::band), for leaves and stones. `roughness` is a share of the radius.
    pub fn lump(&mut self, paint: Paint, base: Vec3, sides: usize, roughness: f32, rings: &[Ring]) {
        let seed = self.shapes[self.current].vertices.len() as u32;
        let outline = |(level, &ring): (usize, &Ring)| {
            let points = (0..).zip(circle(base, sides, ring, -0.5 * level as f32));
            points
                .map(|(index, point)| point + scatter(seed + level as u32, index) * roughness * ring.1)
                .collect()
        };
        self.loft(paint, rings.iter().enumerate().map(outline).collect(), [false, false]);
    }

    /// A rounded [`lump`](Sculptor::lump) about its middle.
    pub fn ball(&mut self, paint: Paint, middle: [f32; 3], radius: f32, half_height: f32, sides: usize) {
        let steps = sides / 2 + 1;
        let ring = |step: usize| {
            let (sine, cosine) = (step as f32 / steps as f32 * PI).sin_cos();
            (-cosine * half_height, if step.is_multiple_of(steps) { 0.0 } else { sine * radius })
        };
        self.lump(paint, middle.into(), sides, 0.11, &(0..=steps).map(ring).collect::<Vec<_>>());
    }

    /// A tapering rod from one point and radius to another.
    pub fn rod(&mut self, paint: Paint, sides: usize, from: ([f32; 3], f32), to: ([f32; 3], f32)) {
        let span = Vec3::from(to.0) - Vec3::from(from.0);
        let turn = Quat::from_rotation_arc(Vec3::Z, span.normalize());
        self.within(Affine3A::from_rotation_translation(turn, from.0.into()), |s| {
            s.lathe(paint, Vec3::ZERO, sides, &[(0.0, from.1), (span.length(), to.1)]);
        });
    }

    /// A fan of triangles about the first point, seen from both sides.
    pub fn sheet(&mut self, paint: Paint, points: &[[f32; 3]]) {
        let fan: Vec<_> = points.iter().map(|&point| self.vertex(paint, point.into())).collect();
        for pair in fan[1..].windows(2) {
            self.shapes[self.current].indices.extend([fan[0], pair[0], pair[1], fan[0], pair[1], pair[0]]);
        }
    }

    /// Skins anticlockwise outlines, each of the same length or a single point, and closes the chosen ends.
    fn loft(&mut self, paint: Paint, outlines: Vec<Vec<Vec3>>, [floor, lid]: [bool; 2]) {
        let mut numbered =
            |outline: Vec<Vec3>| outline.into_iter().map(|point| self.vertex(paint, point)).collect();
        let rings: Vec<Vec<u32>> = outlines.into_iter().map(&mut numbered).collect();
        let mut triangles = Vec::new();
        for pair in rings.windows(2) {
            for side in 0..pair[0].len().max(pair[1].len()) {
                let edge = |ring: &[u32]| (ring[side % ring.len()], ring[(side + 1) % ring.len()]);
                let ((a, b), (d, c)) = (edge(&pair[0]), edge(&pair[1]));
                triangles.extend([[a, b, c], [a, c, d]]);
            }
        }
        if let Some(ring) = rings.first().filter(|_| floor) {
            triangles.extend(ring[1..].windows(2).map(|pair| [ring[0], pair[1], pair[0]]));
        }
        if let Some(ring) = rings.last().filter(|_| lid) {
            triangles.extend(ring[1..].windows(2).map(|pair| [ring[0], pair[0], pair[1]]));
        }
        let proper = triangles.into_iter().filter(|[a, b, c]| a != b && b != c && a != c);
        self.shapes[self.current].indices.extend(proper.flatten());
    }

    fn vertex(&mut self, paint: Paint, point: Vec3) -> u32 {
        let position = self.transform.transform_point3(point);
        // Less of the sky reaches the lower parts of a thing.
        let shade = if paint.glow[0] > 0.5 { 1.0 } else { 0.8 + 0.2 * share(position.z * 1.25) };
        let [red, green, blue] = paint.color.map(|channel| channel * shade);
        let vertices = &mut self.shapes[self.current].vertices;
        vertices.push(Vertex {
            position,
            paint: [red, green, blue, paint.dyed].map(byte),
            traits: [paint.glow[0], paint.glow[1], paint.flutter * share(position.z), 0.0].map(byte),
        });
        vertices.len() as u32 - 1
    }
}

/// With no `twist`, which is counted in sides, a flat side faces +X.
fn circle(base: Vec3, sides: usize, (height, radius): Ring, twist: f32) -> Vec<Vec3> {
    let point = |side| {
        base + (Vec2::from_angle((side as f32 + 0.5 + twist) / sides as f32 * TAU) * radius).extend(height)
    };
    (0..if radius == 0.0 { 1 } else { sides }).map(point).collect()
}
