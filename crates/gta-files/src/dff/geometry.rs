//! Vertices and triangles.

use super::chunk::{self, Kind, Plugins};
use super::{Material, Skin, material, skin};
use crate::Error;
use crate::reader::{Reader, le_float};
use serde::Serialize;

const GEOMETRY: Kind = Kind(0x0F, "geometry");
const MESH_SPLIT: u32 = 0x50E;

const ONE_UV_SET: u32 = 0x04;
const COLORS: u32 = 0x08;
const TINTED: u32 = 0x40;
const TWO_UV_SETS: u32 = 0x80;
const CONSOLE_NATIVE: u32 = 0x0100_0000;
/// Earlier versions keep three lighting factors after the counts.
const WITHOUT_LIGHTING_FACTORS: u32 = 0x34000;

/// A shape. Each list of vertex values is either empty or as long as `positions`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Geometry {
    /// In the space of its atomic's frame, or of its skin.
    pub positions: Vec<[f32; 3]>,
    /// One for each vertex.
    pub normals: Vec<[f32; 3]>,
    /// Baked light for each vertex: red, green, blue and opacity.
    pub colors: Vec<[u8; 4]>,
    /// Sets of texture coordinates, from the top left.
    pub uv_sets: Vec<Vec<[f32; 2]>>,
    /// As listed. See [`Geometry::drawn_triangles`].
    pub triangles: Vec<Triangle>,
    /// The triangles again, grouped by material.
    pub splits: Vec<Split>,
    /// What triangles and splits index.
    pub materials: Vec<Material>,
    /// Whether the materials' colours multiply their textures.
    pub tinted: bool,
    /// Absent if it is rigid.
    pub skin: Option<Skin>,
}

/// A face of a [`Geometry`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Triangle {
    /// Anticlockwise seen from outside.
    pub vertices: [u32; 3],
    /// An index into [`Geometry::materials`].
    pub material: u32,
}

/// The triangles of one material.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Split {
    /// An index into [`Geometry::materials`].
    pub material: u32,
    /// Whether every index after the second adds a triangle, rather than every third.
    pub strip: bool,
    /// Of vertices.
    pub indices: Vec<u32>,
}

impl Geometry {
    /// What the games draw: the splits where there are any, less the empty triangles that join strips.
    pub fn drawn_triangles(&self) -> impl Iterator<Item = Triangle> {
        let listed = if self.splits.is_empty() { &self.triangles[..] } else { &[] };
        let all = self.splits.iter().flat_map(Split::triangles).chain(listed.iter().copied());
        all.filter(|&Triangle { vertices: [a, b, c], .. }| a != b && b != c && a != c)
    }

    pub(super) fn read(file: &str, reader: &mut Reader) -> Result<Geometry, Error> {
        let (header, mut fields) = chunk::open(reader, GEOMETRY)?;
        let start = fields;
        let flags = fields.u32()?;
        if flags & CONSOLE_NATIVE != 0 {
            let cause = "its geometry is in a console's or a phone's own format; use the PC version's file";
            return Err(Error::Unsupported { file: file.into(), cause: cause.into() });
        }
        let mut geometry = Geometry::read_shape(fields, flags, header.version)?;
        geometry.materials = material::read_list(reader)?;
        let plugins = Plugins::read(reader)?;
        let (vertex_count, material_count) = (geometry.positions.len(), geometry.materials.len());
        geometry.splits = plugins.get(MESH_SPLIT).map(read_splits).transpose()?.unwrap_or_default();
        geometry.skin = plugins.get(skin::PLUGIN).map(|skin| Skin::read(skin, vertex_count)).transpose()?;

        let stray = geometry.drawn_triangles().find(|Triangle { vertices, material }| {
            *material as usize >= material_count
                || vertices.iter().any(|&index| index as usize >= vertex_count)
        });
        match stray {
            Some(Triangle { vertices, material }) => Err(start.damaged(format!(
                "a triangle uses vertices {vertices:?} of {vertex_count} and material {material} of {material_count}"
            ))),
            None => Ok(geometry),
        }
    }

    fn read_shape(mut fields: Reader, flags: u32, version: u32) -> Result<Geometry, Error> {
        let (triangle_count, vertex_count) = (fields.u32()? as usize, fields.u32()? as usize);
        let _morph_count = fields.u32()?;
        if version < WITHOUT_LIGHTING_FACTORS {
            fields.bytes(12)?;
        }
        let mut geometry = Geometry { tinted: flags & TINTED != 0, ..Geometry::default() };
        if flags & COLORS != 0 {
            geometry.colors = fields.records(vertex_count)?.to_vec();
        }
        let uv_set_count = match (flags >> 16) & 0xFF {
            0 if flags & TWO_UV_SETS != 0 => 2,
            0 if flags & ONE_UV_SET != 0 => 1,
            count => count,
        };
        geometry.uv_sets = chunk::repeat(uv_set_count, || read_vectors(&mut fields, vertex_count))?;
        geometry.triangles = fields.records(triangle_count)?.iter().map(triangle).collect();

        // The games never morph, so only the first target counts.
        let (_sphere, has_positions, has_normals) = (fields.bytes(16)?, fields.u32()?, fields.u32()?);
        if has_positions == 0 && vertex_count > 0 {
            return Err(fields.damaged("a geometry's vertices have no positions"));
        }
        geometry.positions = read_vectors(&mut fields, vertex_count)?;
        if has_normals != 0 {
            geometry.normals = read_vectors(&mut fields, vertex_count)?;
        }
        Ok(geometry)
    }
}

impl Split {
    fn triangles(&self) -> impl Iterator<Item = Triangle> {
        let corners = self.indices.windows(3).step_by(if self.strip { 1 } else { 3 });
        corners.enumerate().map(|(number, corners)| {
            let flipped = self.strip && number % 2 == 1;
            let order = if flipped { [1, 0, 2] } else { [0, 1, 2] };
            Triangle { vertices: order.map(|corner| corners[corner]), material: self.material }
        })
    }
}

fn triangle(record: &[u8; 8]) -> Triangle {
    let word = |at: usize| u32::from(u16::from_le_bytes([record[at], record[at + 1]]));
    Triangle { vertices: [word(2), word(0), word(6)], material: word(4) }
}

fn read_splits(mut reader: Reader) -> Result<Vec<Split>, Error> {
    let (flags, count, _index_total) = (reader.u32()?, reader.u32()?, reader.u32()?);
    chunk::repeat(count, || {
        let (index_count, material) = (reader.u32()? as usize, reader.u32()?);
        let indices = reader.records(index_count)?.iter().copied().map(u32::from_le_bytes).collect();
        Ok(Split { material, strip: flags & 1 != 0, indices })
    })
}

pub(super) fn read_vectors<const N: usize>(
    reader: &mut Reader,
    count: usize,
) -> Result<Vec<[f32; N]>, Error> {
    let words = reader.records::<4>(count.saturating_mul(N))?;
    Ok(words.as_chunks::<N>().0.iter().map(|vector| vector.map(le_float)).collect())
}
