use super::tracks::{Tracks, bounded, vector};
use super::tree::Tree;
use glam::{Vec2, Vec3};
use scene::puppet::{Skin, SkinVertex};
use warcraft_files::mdx::Geoset;

const MOST_NODES_TO_A_JOINT: usize = 16;

pub fn skin(geoset: &Geoset, tree: &Tree, tracks: Tracks) -> Skin {
    let mut joints: Vec<_> =
        geoset.groups.iter().take(geoset.positions.len().max(256)).map(|it| joint(it, tree)).collect();
    let at_rest = joints.len() as u32;
    joints.push(Vec::new());
    let vertices = geoset.positions.iter().enumerate().map(|(index, &position)| SkinVertex {
        position: vector(position),
        normal: geoset.normals.get(index).map_or(Vec3::Z, |&normal| Vec3::from(normal).normalize_or(Vec3::Z)),
        uv: geoset.uvs.get(index).map_or(Vec2::ZERO, |uv| uv.map(bounded).into()),
        joint: geoset.vertex_groups.get(index).map_or(at_rest, |&group| group.min(at_rest)),
    });
    let triangles = geoset.indices.as_chunks::<3>().0.iter();
    let whole =
        triangles.filter(|corners| corners.iter().all(|&it| usize::from(it) < geoset.positions.len()));
    Skin {
        vertices: vertices.collect(),
        triangles: whole.map(|corners| corners.map(u32::from)).collect(),
        joints,
        material: geoset.material as usize,
        opacity: tracks.number(&geoset.alpha),
        color: tracks.vector(&geoset.color),
    }
}

fn joint(group: &[(u32, u8)], tree: &Tree) -> Vec<(usize, f32)> {
    let known = group.iter().filter_map(|&(id, weight)| Some((tree.find(id)?.0, f32::from(weight))));
    let mut nodes: Vec<_> = known.take(MOST_NODES_TO_A_JOINT).collect();
    let sum: f32 = nodes.iter().map(|(_, weight)| weight).sum();
    nodes.iter_mut().for_each(|(_, weight)| *weight /= sum);
    nodes
}
