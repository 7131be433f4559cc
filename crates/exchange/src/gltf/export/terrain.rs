//! The ground and its water, in vertex colours.

use super::document::Document;
use super::materials::Surface;
use super::shapes::vertex;
use glam::{Vec2, Vec3};
use scene::{Corner, Loss, Mesh, Terrain, Timeline, Vertex};
use serde_json::json;

/// Squares along the side of a tile with a cliff, whose face spans the middle two.
const STEPS: usize = 4;
/// A slope whose normal points up by less shows rock.
const LEAST_UPWARD: f32 = 0.8;
const WATER: [f32; 4] = [0.16, 0.36, 0.5, 0.7];
/// Anticlockwise.
const SQUARE: [(usize, usize); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

pub fn add(document: &mut Document, timeline: &Timeline) -> Option<Loss> {
    let terrain = timeline.stage.terrain.as_ref()?;
    let (mut ground, mut water) = (Mesh::default(), Mesh::default());
    let (columns, rows) = (terrain.columns(), terrain.rows());
    let grid = |columns, rows| (0..rows).flat_map(move |row| (0..columns).map(move |column| (column, row)));
    ground.vertices.extend(grid(columns, rows).map(|corner| corner_vertex(terrain, corner)));
    for (column, row) in grid(columns - 1, rows - 1) {
        let corners = SQUARE.map(|(x, y)| terrain.corner(column + x, row + y));
        if corners.iter().all(|corner| corner.rise == corners[0].rise) {
            add_square(&mut ground, SQUARE.map(|(x, y)| (row + y) * columns + column + x));
        } else {
            let (first, tile) = (ground.vertices.len(), Vec2::new(column as f32, row as f32));
            let points =
                grid(STEPS + 1, STEPS + 1).map(|(x, y)| Vec2::new(x as f32, y as f32) / STEPS as f32);
            ground.vertices.extend(points.map(|within| cliff_vertex(terrain, corners, tile, within)));
            for (column, row) in grid(STEPS, STEPS) {
                add_square(&mut ground, SQUARE.map(|(x, y)| first + (row + y) * (STEPS + 1) + column + x));
            }
        }
        let level = corners.iter().filter_map(|corner| corner.water).reduce(f32::max);
        if let Some(level) = level.filter(|&level| corners.iter().any(|it| it.ground + it.rise < level)) {
            let first = water.vertices.len();
            for ((x, y), corner) in SQUARE.into_iter().zip(corners) {
                let place = ground.vertices[(row + y) * columns + column + x].position;
                water.vertices.push(vertex(place.with_z(corner.water.unwrap_or(level)), Vec3::Z, [255; 4]));
            }
            add_square(&mut water, [0, 1, 2, 3].map(|index| first + index));
        }
    }
    for (name, mesh, color) in [("Terrain", ground, [1.0; 4]), ("Water", water, WATER)] {
        if let Some(mesh) = document.rigid_mesh(name, [(mesh, Surface::plain(color))]) {
            let node = document.node(name, None);
            document.set("nodes", node, "mesh", mesh);
            document.note(node, json!({ "role": name.to_lowercase() }));
        }
    }
    Some(Loss::new(
        "ground",
        "the terrain's textures and changes: it has one colour and height at each corner",
    ))
}

/// Splitting along the more level diagonal follows ridges and the corners of cliffs.
fn add_square(mesh: &mut Mesh, corners: [usize; 4]) {
    let heights = corners.map(|index| mesh.vertices[index].position.z);
    let [a, b, c, d] = corners.map(|index| index as u32);
    let is_level = (heights[0] - heights[2]).abs() <= (heights[1] - heights[3]).abs();
    mesh.triangles.extend(if is_level { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] });
}

fn bytes(color: Vec3) -> [u8; 4] {
    color.extend(1.0).to_array().map(|channel| (channel * 255.0).round() as u8)
}

fn corner_vertex(terrain: &Terrain, (column, row): (usize, usize)) -> Vertex {
    let (corner, ground) = (terrain.corner(column, row), |column, row| terrain.corner(column, row).ground);
    let east = ground(column.saturating_sub(1), row) - ground(column + 1, row);
    let north = ground(column, row.saturating_sub(1)) - ground(column, row + 1);
    let place = terrain.origin() + Vec2::new(column as f32, row as f32) * terrain.tile_size();
    let normal = Vec3::new(east, north, 2.0 * terrain.tile_size());
    vertex(place.extend(corner.ground + corner.rise), normal, bytes(corner.color.into()))
}

fn cliff_vertex(terrain: &Terrain, corners: [&Corner; 4], tile: Vec2, within: Vec2) -> Vertex {
    let (place, step) =
        (terrain.origin() + (tile + within) * terrain.tile_size(), terrain.tile_size() / 16.0);
    let fall = |way: Vec2| terrain.height_at(place - way * step) - terrain.height_at(place + way * step);
    let normal = Vec3::new(fall(Vec2::X), fall(Vec2::Y), 2.0 * step).normalize_or(Vec3::Z);
    let is_rock = normal.z < LEAST_UPWARD && !corners.iter().all(|corner| corner.ramp);
    let [a, b, c, d] =
        corners.map(|corner| Vec3::from(if is_rock { corner.cliff_color } else { corner.color }));
    let color = a.lerp(b, within.x).lerp(d.lerp(c, within.x), within.y);
    vertex(place.extend(terrain.height_at(place)), normal, bytes(color))
}
