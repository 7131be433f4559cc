//! Primitives as meshes, in our axes.

use super::accessor::Accessor;
use super::axes;
use super::document::Primitive;
use super::material::{Paint, Paints, srgb};
use super::source::Source;
use crate::Error;
use glam::{Affine3A, Vec2, Vec3};
use scene::{Mesh, Vertex};
use std::collections::HashMap;

/// As many as a vertex's bytes can name.
const MOST_JOINTS: usize = 256;
const JOINTS_OF_A_TRIANGLE: usize = 12;
const TRIANGLES: u32 = 4;
const STRIP: u32 = 5;
const FAN: u32 = 6;

/// What a node's mesh hangs from: see [`Mesh::joints`].
#[derive(Clone, Copy)]
pub enum Binding<'a> {
    Rigid((usize, Affine3A)),
    Skinned(&'a [(usize, Affine3A)]),
}

pub fn meshes(
    source: &Source,
    paints: &mut Paints,
    node: usize,
    binding: Binding,
) -> Result<Vec<Mesh>, Error> {
    let Some(index) = source.document.nodes[node].mesh else { return Ok(Vec::new()) };
    let mesh = source.item(&source.document.meshes, index, "mesh", format_args!("/nodes/{node}/mesh"))?;
    let mut meshes = Vec::new();
    for (number, primitive) in mesh.primitives.iter().enumerate() {
        let place = &format!("/meshes/{index}/primitives/{number}");
        source.spend::<Mesh>(2, place)?;
        let mode = primitive.mode.unwrap_or(TRIANGLES);
        if ![TRIANGLES, STRIP, FAN].contains(&mode) {
            source.leave_out("points and lines are not drawn");
            continue;
        }
        let paint = paints.get(source, primitive.material, place)?;
        if let Some(corners) = Corners::open(source, primitive, &paint, binding, place)? {
            meshes.extend(corners.meshes(primitive.indices, mode)?);
        }
    }
    Ok(meshes)
}

struct Corners<'a> {
    source: &'a Source<'a>,
    place: &'a str,
    paint: &'a Paint,
    palette: Vec<(usize, Affine3A)>,
    positions: Accessor<'a>,
    normals: Option<Accessor<'a>>,
    uvs: Option<Accessor<'a>>,
    colors: Option<Accessor<'a>>,
    /// Joints and their weights, in sets of four.
    influences: Vec<(Accessor<'a>, Accessor<'a>)>,
}

/// A mesh in the making, and where the file's vertices and joints are in it.
#[derive(Default)]
struct Part {
    mesh: Mesh,
    vertices: HashMap<usize, u32>,
    joints: HashMap<usize, u8>,
}

impl<'a> Corners<'a> {
    fn open(
        source: &'a Source,
        primitive: &Primitive,
        paint: &'a Paint,
        binding: Binding,
        place: &'a str,
    ) -> Result<Option<Corners<'a>>, Error> {
        let attribute = |name: &str, shapes: &[&str]| {
            primitive
                .attributes
                .get(name)
                .map(|&index| Accessor::open(source, index, shapes, place))
                .transpose()
        };
        let Some(positions) = attribute("POSITION", &["VEC3"])? else { return Ok(None) };
        let mut influences = Vec::new();
        let palette = match &binding {
            Binding::Rigid(joint) => std::slice::from_ref(joint),
            Binding::Skinned(joints) => {
                for set in 0..2 {
                    let joints = attribute(&format!("JOINTS_{set}"), &["VEC4"])?;
                    influences.extend(joints.zip(attribute(&format!("WEIGHTS_{set}"), &["VEC4"])?));
                }
                joints
            }
        };
        source.spend::<(usize, Affine3A)>(palette.len(), place)?;
        let (normals, colors) = (attribute("NORMAL", &["VEC3"])?, attribute("COLOR_0", &["VEC3", "VEC4"])?);
        let uvs = attribute(&format!("TEXCOORD_{}", paint.uv_set), &["VEC2"])?;
        Ok(Some(Corners {
            source,
            place,
            paint,
            palette: palette.into(),
            positions,
            normals,
            uvs,
            colors,
            influences,
        }))
    }

    /// More than one only where a skin has more joints than a mesh can.
    fn meshes(&self, indices: Option<usize>, mode: u32) -> Result<Vec<Mesh>, Error> {
        let indices =
            indices.map(|it| Accessor::open(self.source, it, &["SCALAR"], self.place)).transpose()?;
        let count = indices.as_ref().unwrap_or(&self.positions).count;
        let count = if mode == TRIANGLES { count / 3 } else { count.saturating_sub(2) };
        self.source.spend::<[u32; 3]>(count, self.place)?;
        let (mut meshes, mut part) = (Vec::new(), self.part());
        for n in 0..count {
            if self.palette.len() > MOST_JOINTS && part.mesh.joints.len() + JOINTS_OF_A_TRIANGLE > MOST_JOINTS
            {
                self.source.spend::<(usize, Affine3A)>(MOST_JOINTS, self.place)?;
                meshes.push(std::mem::replace(&mut part, self.part()).mesh);
            }
            let corners = match mode {
                STRIP => [n, n + 1 + n % 2, n + 2 - n % 2],
                FAN => [n + 1, n + 2, 0],
                _ => [3 * n, 3 * n + 1, 3 * n + 2],
            };
            let mut triangle = [0; 3];
            for (slot, corner) in triangle.iter_mut().zip(corners) {
                *slot = self.add(&mut part, indices.as_ref().map_or(Ok(corner), |it| it.whole(corner))?)?;
            }
            if self.normals.is_none() {
                let [a, b, c] = triangle.map(|corner| part.mesh.vertices[corner as usize].position);
                let normal = (b - a).cross(c - a).normalize_or(Vec3::Z);
                triangle.iter().for_each(|&corner| part.mesh.vertices[corner as usize].normal = normal);
            }
            part.mesh.triangles.push(triangle);
        }
        meshes.extend((count > 0).then_some(part.mesh));
        Ok(meshes)
    }

    fn part(&self) -> Part {
        let (mut part, paint) = (Part::default(), self.paint);
        (part.mesh.color, part.mesh.texture, part.mesh.prelit) =
            (paint.color, paint.texture.clone(), paint.is_unlit);
        if self.palette.len() <= MOST_JOINTS {
            part.mesh.joints = self.palette.clone();
        }
        part
    }

    /// Without normals, faces are flat and share no vertex.
    fn add(&self, part: &mut Part, index: usize) -> Result<u32, Error> {
        if let Some(&known) = part.vertices.get(&index).filter(|_| self.normals.is_some()) {
            return Ok(known);
        }
        self.source.spend::<Vertex>(1, self.place)?;
        let normal = self.normals.as_ref().map_or(Ok([0.0; 3]), |it| it.get(index))?;
        let uv = self.uvs.as_ref().map_or(Ok([0.0; 2]), |it| it.get(index))?;
        let uv = self.paint.uv_transform.transform_point2(uv.into());
        let mut color = self.colors.as_ref().map_or(Ok([1.0; 4]), |it| it.get(index).map(srgb))?;
        color[3] = if self.paint.is_opaque { 1.0 } else { color[3] };
        let (joints, weights) = self.influences(index)?;
        let joints = joints.map(|joint| {
            u8::try_from(joint).ok().filter(|_| self.palette.len() <= MOST_JOINTS).unwrap_or_else(|| {
                *part.joints.entry(joint).or_insert_with(|| {
                    part.mesh.joints.push(self.palette[joint]);
                    (part.mesh.joints.len() - 1) as u8
                })
            })
        });
        let added = part.mesh.vertices.len() as u32;
        part.mesh.vertices.push(Vertex {
            position: axes::point(self.positions.get(index)?.into()),
            normal: axes::point(normal.into()).normalize_or(Vec3::Z),
            uv: if uv.is_finite() { uv } else { Vec2::ZERO },
            color: color.map(|share| (share * 255.0).round() as u8),
            joints,
            weights,
        });
        part.vertices.insert(index, added);
        Ok(added)
    }

    /// The four heaviest.
    fn influences(&self, index: usize) -> Result<([usize; 4], [f32; 4]), Error> {
        let mut all = [(0, 0.0); 8];
        for ((joints, weights), slots) in self.influences.iter().zip(all.chunks_mut(4)) {
            let pairs = joints.get::<4>(index)?.into_iter().zip(weights.get::<4>(index)?);
            for (slot, (joint, weight)) in
                slots.iter_mut().zip(pairs).filter(|(_, (_, weight))| *weight > 0.0)
            {
                if joint as usize >= self.palette.len() {
                    let count = self.palette.len();
                    return Err(joints
                        .invalid(format!("element {index} names joint {joint}, and its skin has {count}")));
                }
                *slot = (joint as usize, weight);
            }
        }
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        let sum: f32 = all[..4].iter().map(|(_, weight)| weight).sum();
        let weights = if sum.is_normal() {
            std::array::from_fn(|slot| all[slot].1 / sum)
        } else {
            [1.0, 0.0, 0.0, 0.0]
        };
        Ok((std::array::from_fn(|slot| all[slot].0), weights))
    }
}
