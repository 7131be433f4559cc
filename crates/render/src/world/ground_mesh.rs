//! Triangles for one square chunk of terrain and its water.
//!
//! Vertices lie on a lattice of quarter tiles. A tile with a change of `rise` uses all of its lattice
//! points; any other uses its corners, and the points of an edge that it shares with such a tile.

use crate::numbers::{byte, color, scatter};
use bytemuck::{Pod, Zeroable};
use glam::{IVec2, Vec2, Vec3, ivec2};
use scene::{Corner, Terrain};

/// Tiles along a chunk's side.
pub const CHUNK: i32 = 16;
/// Lattice steps along a tile's side. A cliff's face spans the middle two.
const STEPS: i32 = 4;
const POINTS: i32 = CHUNK * STEPS + 1;
/// How far, in tiles, a cliff's vertices are pushed sideways to break it into facets.
const ROUGHNESS: f32 = 0.085;
/// A facet is gentle if its normal points up by this much, which is too level to bare any rock.
const LEAST_GENTLE_UPWARD: f32 = 0.82;
/// Where `rise` changes, it must also agree this well with the smooth ground's normal.
const LEAST_GENTLE_AGREEMENT: f32 = 0.985;
/// Anticlockwise.
const SQUARE: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct GroundVertex {
    position: Vec3,
    /// The colour of rock, and how readily it shows on a slope.
    cliff: [u8; 4],
    /// Of the ground without its cliffs.
    normal: Vec3,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct WaterVertex {
    position: Vec3,
    depth: f32,
}

#[derive(Default)]
pub struct ChunkMesh {
    pub ground: Vec<GroundVertex>,
    /// The gentle triangles come first.
    pub ground_indices: Vec<u32>,
    pub gentle_indices: u32,
    pub water: Vec<WaterVertex>,
    pub water_indices: Vec<u32>,
}

/// The corner at a column and row; off the terrain, the nearest one.
pub fn corner(terrain: &Terrain, at: IVec2) -> &Corner {
    terrain.corner(at.x.max(0) as usize, at.y.max(0) as usize)
}

/// Builds the chunk whose south-west tile is `first`, which may lie off the terrain.
pub fn build(terrain: &Terrain, first: IVec2) -> ChunkMesh {
    let known = vec![None; (POINTS * POINTS) as usize];
    let mut builder = Builder { terrain, first, known, rugged: Vec::new(), mesh: ChunkMesh::default() };
    for y in 0..CHUNK {
        for x in 0..CHUNK {
            builder.add_tile(first + ivec2(x, y));
        }
    }
    builder.mesh.gentle_indices = builder.mesh.ground_indices.len() as u32;
    builder.mesh.ground_indices.extend(builder.rugged);
    builder.mesh
}

struct Builder<'a> {
    terrain: &'a Terrain,
    first: IVec2,
    /// The ground vertex at each lattice point that has one.
    known: Vec<Option<u32>>,
    rugged: Vec<u32>,
    mesh: ChunkMesh,
}

impl Builder<'_> {
    fn add_tile(&mut self, tile: IVec2) {
        let start = self.mesh.ground_indices.len();
        let origin = tile * STEPS;
        if self.is_stepped(tile) {
            for index in 0..STEPS * STEPS {
                self.add_square(origin + ivec2(index % STEPS, index / STEPS), 1);
            }
        } else {
            let stepped =
                [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X].map(|side| self.is_stepped(tile + side));
            if stepped.contains(&true) {
                self.add_fan(origin, stepped)
            } else {
                self.add_square(origin, STEPS)
            }
        }
        self.flood(tile, start);
        self.set_rugged_aside(start, self.is_stepped(tile));
    }

    fn set_rugged_aside(&mut self, start: usize, stepped: bool) {
        for triangle in self.mesh.ground_indices.split_off(start).as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| self.mesh.ground[index as usize]);
            let facet = (b.position - a.position).cross(c.position - a.position).normalize_or_zero();
            let gentle =
                facet.z > LEAST_GENTLE_UPWARD && (!stepped || facet.dot(a.normal) > LEAST_GENTLE_AGREEMENT);
            if gentle { &mut self.mesh.ground_indices } else { &mut self.rugged }.extend(triangle);
        }
    }

    fn is_stepped(&self, tile: IVec2) -> bool {
        let rise = corner(self.terrain, tile).rise;
        SQUARE[1..].iter().any(|&offset| corner(self.terrain, tile + offset).rise != rise)
    }

    fn add_square(&mut self, origin: IVec2, side: i32) {
        let [a, b, c, d] = SQUARE.map(|offset| self.vertex(origin + offset * side));
        let climb = |from: u32, to: u32| {
            (self.mesh.ground[from as usize].position.z - self.mesh.ground[to as usize].position.z).abs()
        };
        // Splitting along the more level diagonal follows ridges and cliff corners.
        let triangles = if climb(a, c) <= climb(b, d) { [a, b, c, a, c, d] } else { [a, b, d, b, c, d] };
        self.mesh.ground_indices.extend(triangles);
    }

    /// A plain tile that meets its stepped neighbours without cracks.
    fn add_fan(&mut self, origin: IVec2, stepped: [bool; 4]) {
        let middle = self.vertex(origin + STEPS / 2);
        for (side, stepped) in stepped.into_iter().enumerate() {
            let (from, along) = (origin + SQUARE[side] * STEPS, SQUARE[(side + 1) % 4] - SQUARE[side]);
            let stride = if stepped { 1 } else { STEPS };
            for step in (0..STEPS).step_by(stride as usize) {
                let edge = [step, step + stride].map(|step| self.vertex(from + along * step));
                self.mesh.ground_indices.extend([middle, edge[0], edge[1]]);
            }
        }
    }

    fn vertex(&mut self, point: IVec2) -> u32 {
        let local = point - self.first * STEPS;
        *self.known[(local.y * POINTS + local.x) as usize].get_or_insert_with(|| {
            self.mesh.ground.push(ground_vertex(self.terrain, point));
            self.mesh.ground.len() as u32 - 1
        })
    }

    /// Lays water over the triangles from `start` on. Sharing their shape puts the shore exactly where
    /// the depth is zero.
    fn flood(&mut self, tile: IVec2, start: usize) {
        let levels = SQUARE.map(|offset| corner(self.terrain, tile + offset).water);
        let Some(highest) = levels.into_iter().flatten().reduce(f32::max) else { return };
        let mesh = &mut self.mesh;
        let over = |&index: &u32| {
            let ground = mesh.ground[index as usize].position;
            let within =
                (ground.truncate() - self.terrain.origin()) / self.terrain.tile_size() - tile.as_vec2();
            let level = blend(levels.map(|level| level.unwrap_or(highest)), within);
            // Water thins out towards a dry corner, even one that lies lower.
            let wetness = blend(levels.map(|level| f32::from(level.is_some())), within);
            let depth = level - ground.z;
            WaterVertex { position: ground.with_z(level), depth: depth.min(depth * (wetness * 3.0).min(1.0)) }
        };
        for triangle in mesh.ground_indices[start..].as_chunks::<3>().0 {
            let vertices = triangle.each_ref().map(over);
            if vertices.iter().any(|vertex| vertex.depth > 0.0) {
                mesh.water_indices.extend((mesh.water.len() as u32..).take(3));
                mesh.water.extend(vertices);
            }
        }
    }
}

/// Interpolates values given in the order of [`SQUARE`].
fn blend([a, b, c, d]: [f32; 4], at: Vec2) -> f32 {
    let (south, north) = (a + (b - a) * at.x, d + (c - d) * at.x);
    south + (north - south) * at.y
}

fn smooth_normal(terrain: &Terrain, at: IVec2) -> Vec3 {
    let fall = |step: IVec2| corner(terrain, at - step).ground - corner(terrain, at + step).ground;
    Vec3::new(fall(IVec2::X), fall(IVec2::Y), 2.0 * terrain.tile_size()).normalize_or(Vec3::Z)
}

fn ground_vertex(terrain: &Terrain, point: IVec2) -> GroundVertex {
    let place = terrain.origin() + point.as_vec2() / STEPS as f32 * terrain.tile_size();
    let tile = point.div_euclid(IVec2::splat(STEPS));
    let bytes = |rock: Vec3, showing: f32| rock.extend(showing).to_array().map(byte);
    if point == tile * STEPS {
        let corner = corner(terrain, tile);
        let position = place.extend(corner.ground + corner.rise);
        return GroundVertex {
            position,
            cliff: bytes(color(corner.cliff_color), 0.0),
            normal: smooth_normal(terrain, tile),
        };
    }

    let height = terrain.height_at(place);
    let within = (point - tile * STEPS).as_vec2() / STEPS as f32;
    let corners = SQUARE.map(|offset| corner(terrain, tile + offset));
    let mixed = |value: fn(&Corner) -> f32| blend(corners.map(value), within);
    let rockiness = 1.0 - mixed(|corner| f32::from(corner.ramp));
    let rock = color([mixed(|c| c.cliff_color[0]), mixed(|c| c.cliff_color[1]), mixed(|c| c.cliff_color[2])]);
    // Positive towards the lip of a cliff and negative towards its foot.
    let exposure =
        ((height - mixed(|corner| corner.ground + corner.rise)) / terrain.tile_size() * 4.0).clamp(-1.0, 1.0);
    let chance = scatter(point.x as u32, point.y as u32);
    let pushed = place + chance.truncate() * ROUGHNESS * terrain.tile_size() * rockiness;
    let shade = 0.97 + 0.14 * exposure + 0.05 * chance.z;
    let [a, b, c, d] = SQUARE.map(|offset| smooth_normal(terrain, tile + offset));
    let normal = a.lerp(b, within.x).lerp(d.lerp(c, within.x), within.y).normalize_or(Vec3::Z);
    GroundVertex { position: pushed.extend(height), cliff: bytes(rock * shade, rockiness), normal }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    /// One chunk of land, with corners changed by their column and row.
    fn land(shape: impl Fn(i32, i32, &mut Corner)) -> Terrain {
        let corners = (0..17 * 17).map(|index| {
            let mut corner = Corner::default();
            shape(index % 17, index / 17, &mut corner);
            corner
        });
        Terrain::new(Vec2::ZERO, 100.0, 17, corners.collect()).unwrap()
    }

    fn mesa() -> Terrain {
        land(|x, y, corner| corner.rise = if (x - 8).pow(2) + (y - 8).pow(2) < 12 { 100.0 } else { 0.0 })
    }

    #[test]
    fn smooth_ground_takes_two_triangles_a_tile() {
        let mesh = build(&land(|x, y, corner| corner.ground = (x * y) as f32), IVec2::ZERO);
        assert_eq!((mesh.ground.len(), mesh.ground_indices.len()), (17 * 17, 16 * 16 * 6));
        assert!(mesh.water.is_empty());
    }

    #[test]
    fn only_the_faces_of_cliffs_are_rugged() {
        let mesh = build(&mesa(), IVec2::ZERO);
        for (index, triangle) in (0..).step_by(3).zip(mesh.ground_indices.as_chunks::<3>().0) {
            let [a, b, c] = triangle.map(|index| mesh.ground[index as usize].position.z);
            assert_eq!(index < mesh.gentle_indices, a == b && b == c);
        }
    }

    #[test]
    fn cliffs_leave_no_cracks() {
        let mesh = build(&mesa(), IVec2::ZERO);
        let mut uses = BTreeMap::new();
        for &[a, b, c] in mesh.ground_indices.as_chunks().0 {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                *uses.entry((from.min(to), from.max(to))).or_insert(0) += 1;
            }
        }
        assert_eq!(uses.values().filter(|&&count| count != 2).count(), 4 * 16, "only the rim is open");
    }

    #[test]
    fn vertices_keep_close_to_the_terrain() {
        let terrain = mesa();
        for vertex in build(&terrain, IVec2::ZERO).ground {
            let on_lattice = (vertex.position.truncate() / 25.0).round() * 25.0;
            assert_eq!(vertex.position.z, terrain.height_at(on_lattice));
        }
    }

    #[test]
    fn water_knows_its_depth_and_stays_off_dry_land() {
        let terrain = land(|x, _, corner| (corner.ground, corner.water) = (x as f32 * 10.0, Some(35.0)));
        let mesh = build(&terrain, IVec2::ZERO);
        assert_eq!(mesh.water_indices.len(), 4 * 16 * 6);
        assert!(mesh.water.iter().all(|v| v.position.z == 35.0 && v.depth == 35.0 - v.position.x / 10.0));
    }
}
