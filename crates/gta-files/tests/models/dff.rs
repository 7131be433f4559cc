use crate::corruptions;
use crate::fixture::{Dff, NEW, OLD, POSITIONS, chunk, floats, ints};
use gta_files::Error;
use gta_files::dff::{Atomic, Clump, Material, Node};

const BIND: [[f32; 3]; 4] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0], [4.0, 5.0, 6.0]];
const NODES: [Node; 2] = [
    Node { id: 7, is_leaf: false, has_next_sibling: false },
    Node { id: 9, is_leaf: true, has_next_sibling: false },
];

fn parse(dff: &Dff) -> Result<Clump, Error> {
    Clump::parse("a.dff", &dff.bytes())
}

fn bind_matrix() -> Vec<u8> {
    floats(BIND.map(|[x, y, z]| [x, y, z, f32::NAN]).as_flattened())
}

fn influences() -> Vec<u8> {
    [[0, 1, 0, 0].repeat(4), floats(&[0.25, 0.75, 0.0, 0.0].repeat(4))].concat()
}

fn skinned(used_bones: &[u8]) -> Dff {
    let marker = if used_bones.is_empty() { vec![0xAD; 4] } else { Vec::new() };
    let matrices = [marker, bind_matrix()].concat().repeat(2);
    let skin = [vec![2, used_bones.len() as u8, 2, 0], used_bones.to_vec(), influences(), matrices];
    let hanim = |numbers: &[i32]| chunk(0x11E, NEW, &[ints(numbers)]);
    let frames = vec![
        ("", -1, [0.0; 3], hanim(&[0x100, -1, 0])),
        ("Root", 0, [0.0; 3], hanim(&[0x100, 7, 2, 0, 36, 7, 0, 0, 9, 1, 1])),
        (" Pelvis", 1, [1.0, 2.0, 3.0], hanim(&[0x100, 9, 0])),
    ];
    Dff { frames, geometry_plugins: chunk(0x116, NEW, &skin), ..Dff::textured("skin") }
}

fn with_old_skin() -> Dff {
    let skin =
        [ints(&[2, 4]), influences(), ints(&[7, 0, 0]), bind_matrix(), ints(&[9, 1, 1]), bind_matrix()];
    Dff { stamp: OLD, atomic_plugins: chunk(0x116, OLD, &skin), ..Dff::textured("skin") }
}

fn with_split(numbers: &[i32]) -> Dff {
    Dff { geometry_plugins: chunk(0x50E, NEW, &[ints(numbers)]), ..Dff::textured("brick") }
}

fn drawn(dff: &Dff) -> Vec<([u32; 3], u32)> {
    let clump = parse(dff).unwrap();
    clump.geometries[0].drawn_triangles().map(|triangle| (triangle.vertices, triangle.material)).collect()
}

#[test]
fn a_rigid_model_reads_the_same_in_old_and_new_versions() {
    for (stamp, version) in [(OLD, 0x31000), (NEW, 0x36003)] {
        let clump = parse(&Dff { stamp, ..Dff::textured("Brick") }).unwrap();
        assert_eq!(clump.version, version);
        assert_eq!(clump.atomics, [Atomic { frame: 0, geometry: 0, visible: true }]);
        let geometry = &clump.geometries[0];
        assert_eq!(geometry.positions, POSITIONS);
        assert_eq!(geometry.colors, [[10, 20, 30, 255]; 4]);
        assert_eq!(geometry.uv_sets, [[[0.0, 1.0], [1.0, 1.0], [0.0, 0.0], [1.0, 0.0]]]);
        assert_eq!(
            geometry.materials,
            vec![Material { color: [255, 0, 51, 255], texture: Some("Brick".into()) }; 2]
        );
        assert!(geometry.tinted && geometry.normals.is_empty() && geometry.skin.is_none());
    }
}

#[test]
fn splits_win_over_the_triangle_list() {
    assert_eq!(drawn(&Dff::textured("brick")), [([0, 1, 2], 0), ([2, 1, 3], 1)]);
    assert_eq!(drawn(&with_split(&[0, 1, 6, 6, 1, 0, 1, 2, 2, 1, 3])), [([0, 1, 2], 1), ([2, 1, 3], 1)]);
}

#[test]
fn a_strip_keeps_its_winding_across_a_join() {
    let strip = with_split(&[1, 1, 8, 8, 0, 0, 1, 2, 3, 3, 0, 0, 1]);
    assert_eq!(drawn(&strip), [([0, 1, 2], 0), ([2, 1, 3], 0)]);
    assert_eq!(drawn(&with_split(&[1, 1, 4, 4, 0, 1, 1, 0, 2])), [([0, 1, 2], 0)]);
}

#[test]
fn frames_carry_their_names_ids_and_hierarchy() {
    let frames = parse(&skinned(&[0, 1])).unwrap().frames;
    let summary: Vec<_> =
        frames.iter().map(|frame| (frame.name.as_str(), frame.parent, frame.bone_id)).collect();
    assert_eq!(summary, [("", None, None), ("Root", Some(0), Some(7)), (" Pelvis", Some(1), Some(9))]);
    assert_eq!(frames[1].hierarchy, NODES);
    assert_eq!(frames[2].matrix[3], [1.0, 2.0, 3.0]);
}

#[test]
fn the_three_forms_of_skin_agree() {
    for (dff, hierarchy) in [(skinned(&[0, 1]), &[][..]), (skinned(&[]), &[]), (with_old_skin(), &NODES)] {
        let skin = parse(&dff).unwrap().geometries.remove(0).skin.unwrap();
        assert_eq!(skin.indices, [[0, 1, 0, 0]; 4]);
        assert_eq!(skin.weights, [[0.25, 0.75, 0.0, 0.0]; 4]);
        assert_eq!(skin.inverse_binds, [BIND; 2]);
        assert_eq!(skin.hierarchy, hierarchy);
    }
}

#[test]
fn padding_uv_animations_and_a_wrong_clump_size_change_nothing() {
    let dff = Dff::textured("brick");
    let mut bytes = dff.bytes();
    bytes[4..8].fill(0xFF);
    let bytes = [chunk(0x2B, NEW, &[chunk(0x01, NEW, &[ints(&[0])])]), bytes, vec![0xCD; 100]].concat();
    assert_eq!(Clump::parse("a.dff", &bytes).unwrap(), parse(&dff).unwrap());
}

#[test]
fn faults_are_named() {
    let message = |dff: &Dff| parse(dff).unwrap_err().to_string();
    let native = Dff { geometry_flags: 0x0100_004E, ..Dff::textured("brick") };
    assert!(message(&native).starts_with("a.dff is not supported: its geometry is in a console's"));
    assert!(message(&with_split(&[0, 1, 3, 3, 0, 0, 1, 4])).contains("vertices [0, 1, 4] of 4"));
    assert!(message(&with_split(&[0, 1, 3, 3, 2, 0, 1, 2])).contains("material 2 of 2"));
    let own_parent = Dff { frames: vec![("loop", 0, [0.0; 3], Vec::new())], ..Dff::textured("brick") };
    assert!(message(&own_parent).contains("frame 0 comes before its parent"));
    assert_eq!(Clump::parse("a.dff", b"objs\nend\n").unwrap_err().to_string(), "a.dff is not a DFF model");
}

#[test]
fn a_cut_off_file_is_an_error() {
    for bytes in [skinned(&[0, 1]).bytes(), with_old_skin().bytes()] {
        // The clump's own extension, which is empty, is not needed.
        for length in 0..bytes.len() - 12 {
            assert!(Clump::parse("a.dff", &bytes[..length]).is_err(), "{length} bytes");
        }
    }
}

#[test]
fn a_corrupt_file_is_refused_or_in_range() {
    for dff in [skinned(&[]), with_old_skin(), with_split(&[1, 1, 4, 4, 0, 0, 1, 2, 3])] {
        for clump in corruptions(&dff.bytes()).filter_map(|bytes| Clump::parse("a.dff", &bytes).ok()) {
            for atomic in &clump.atomics {
                let geometry = &clump.geometries[atomic.geometry];
                let mut corners = geometry.drawn_triangles().flat_map(|triangle| triangle.vertices);
                assert!(corners.all(|corner| (corner as usize) < geometry.positions.len()));
            }
        }
    }
}
