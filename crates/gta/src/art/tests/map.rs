use super::fixture::{Dff, binary_ipl};
use super::{greys, wardrobe_of};
use crate::art::{Surroundings, Wardrobe};
use glam::Vec3;

const IDE: &str = "objs
1, shed, docks, 100, 0
2, pier, docks, 100, 0
3, LODshed, docks, 900, 0
4, absent, docks, 100, 0
end
tobj
5, neon, docks, 100, 0, 20, 6
6, awning, docks, 100, 0, 6, 20
end";

/// Each row is an id, a place along X, an interior and a stand-in's row.
fn ipl(rows: &[(i32, i32, i32, i32)]) -> Vec<u8> {
    let rows = rows.iter().map(|(id, x, interior, stand_in)| {
        format!("{id}, a, {interior}, {x}, 0, 0, 0, 0, 0, 1, {stand_in}\n")
    });
    format!("inst\n{}end", String::from_iter(rows)).into()
}

fn docks(files: Vec<(&'static str, Vec<u8>)>) -> Wardrobe {
    let plain = Dff::textured("wood");
    let off_centre = vec![("root", -1, [0.0; 3], Vec::new()), ("shed", 0, [5.0; 3], Vec::new())];
    wardrobe_of(files.into_iter().chain([
        ("docks.ide", IDE.into()),
        ("docks.txd", greys(&[("wood", 1)])),
        ("shed.dff", Dff { frames: off_centre, ..plain.clone() }.bytes()),
        ("pier.dff", Dff { size: 40.0, ..plain.clone() }.bytes()),
        ("lodshed.dff", plain.bytes()),
        ("neon.dff", plain.bytes()),
        ("awning.dff", plain.bytes()),
    ]))
}

/// Each model, and where along X its first corner is drawn.
fn seen(surroundings: &Surroundings) -> Vec<(&str, i32)> {
    let seen = surroundings.placements.iter().map(|placement| {
        let bone = placement.model.rest_pose()[placement.model.meshes[0].joints[0].0];
        (placement.model.name.as_str(), (placement.transform * bone).translation.x.round() as i32)
    });
    seen.collect()
}

#[test]
fn objects_in_range_at_noon_come_nearest_first() {
    let rows =
        [(2, 150), (2, 160), (1, 110), (1, -90), (3, 0), (5, 0), (6, 20)].map(|(id, x)| (id, x, 0, -1));
    let surroundings = docks(vec![("docks.ipl", ipl(&rows))]).surroundings(Vec3::ZERO, 0);
    assert_eq!(seen(&surroundings), [("awning", 20), ("shed", -90), ("pier", 150)]);
    assert_eq!(surroundings.problems, [""; 0]);
}

#[test]
fn an_interior_shows_its_own_objects_and_those_of_everywhere() {
    let wardrobe = docks(vec![("docks.ipl", ipl(&[(1, 1, 0, -1), (1, 2, 256 + 3, -1), (1, 3, 13, -1)]))]);
    assert_eq!(seen(&wardrobe.surroundings(Vec3::ZERO, 0)), [("shed", 1), ("shed", 3)]);
    assert_eq!(seen(&wardrobe.surroundings(Vec3::ZERO, 3)), [("shed", 2), ("shed", 3)]);
}

#[test]
fn the_list_picks_the_files_and_streams_hide_their_stand_ins() {
    let wardrobe = docks(vec![
        ("gta.dat", "IDE DATA\\MAPS\\Docks.ide\nIPL DATA\\MAP.ZON\nIPL DATA\\MAPS\\Docks.ipl".into()),
        ("docks.ipl", ipl(&[(2, 1, 0, -1), (2, 2, 0, -1), (1, 3, 0, 0)])),
        ("docks_stream0.ipl", binary_ipl(&[([4.0, 0.0, 0.0], [6, 0, 1])])),
        ("unlisted.ipl", ipl(&[(1, 5, 0, -1)])),
    ]);
    let surroundings = wardrobe.surroundings(Vec3::ZERO, 0);
    assert_eq!(seen(&surroundings), [("shed", 3), ("awning", 4)]);
    assert!(surroundings.placements[1].transform.transform_vector3(Vec3::X).abs_diff_eq(Vec3::Y, 1e-6));
    assert_eq!(surroundings.problems, [""; 0]);
}

#[test]
fn gaps_are_reported() {
    let wardrobe = docks(vec![
        ("gta3.dat", "IDE docks.ide\nIDE gone.ide\nIPL docks.ipl\nIPL gone.ipl".into()),
        ("docks.ipl", ipl(&[(4, 1, 0, -1), (4, 2, 0, -1), (99, 3, 0, -1)])),
    ]);
    let expected = [
        "listed placement files are missing: 1 (gone.ipl)",
        "listed definition files are missing: 1 (gone.ide)",
        "model ids on the map have no definition: 1 (99)",
        "models of the map are missing: 1 (absent)",
    ];
    assert_eq!(wardrobe.surroundings(Vec3::ZERO, 0).problems, expected);
}

#[test]
fn a_crowded_map_is_capped() {
    let rows = Vec::from_iter((0..5000).map(|row| (1, row % 100, 0, -1)));
    let surroundings = docks(vec![("docks.ipl", ipl(&rows))]).surroundings(Vec3::ZERO, 0);
    assert_eq!(surroundings.placements.len(), Surroundings::MAX_PLACEMENTS);
    assert_eq!(seen(&surroundings).last(), Some(&("shed", 39)));
    assert_eq!(surroundings.problems, ["only the nearest 2000 map objects are shown"]);
}

#[test]
fn files_with_no_map_give_nothing() {
    let surroundings = docks(Vec::new()).surroundings(Vec3::ZERO, 0);
    assert!(surroundings.placements.is_empty() && surroundings.problems.is_empty());
}
