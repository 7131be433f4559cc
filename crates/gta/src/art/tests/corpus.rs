use crate::art::{Body, Wardrobe};
use crate::files::Files;
use glam::Vec3;
use gta_files::Game;
use gta_files::dff::Clump;
use gta_files::txd::Dictionary;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

fn files() -> Arc<Files> {
    let corpus = PathBuf::from(std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS is set"));
    let mut files = Files::new(Game::SanAndreas);
    for game in ["iii", "vc", "sa"] {
        files.add_folder(&corpus.join("gta").join(game), true);
    }
    Arc::new(files)
}

fn bodies(files: &Arc<Files>) -> Vec<Arc<Body>> {
    let wardrobe = Wardrobe::new(files.clone());
    let names = files.names().filter_map(|name| name.strip_suffix(".dff"));
    let bodies = Vec::from_iter(
        names.map(|name| wardrobe.body(name)).map(|loaded| loaded.body.ok_or(loaded.problems).unwrap()),
    );
    assert!(bodies.len() >= 11);
    bodies
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_dictionary_decodes_and_dresses_its_model() {
    let files = files();
    let wardrobe = Wardrobe::new(files.clone());
    let names = Vec::from_iter(files.names().filter_map(|name| name.strip_suffix(".txd")));
    let mut dressed = 0;
    for name in names {
        for texture in files.parse(&format!("{name}.txd"), Dictionary::parse).unwrap().unwrap().textures {
            assert_eq!(texture.rgba().len(), usize::from(texture.width) * usize::from(texture.height) * 4);
        }
        let loaded = wardrobe.body(name);
        let textured = loaded.body.unwrap().model.meshes.iter().any(|mesh| mesh.texture.is_some());
        assert_eq!(textured, loaded.missing_textures.is_none(), "{name}: {:?}", loaded.missing_textures);
        dressed += usize::from(textured);
    }
    assert!(dressed >= 9);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn splits_and_strips_give_the_listed_triangles() {
    let files = files();
    for body in bodies(&files) {
        let clump = files.parse(&format!("{}.dff", body.model.name), Clump::parse).unwrap().unwrap();
        for geometry in clump.geometries {
            let listed = BTreeSet::from_iter(geometry.triangles.iter().map(|triangle| triangle.vertices));
            for [a, b, c] in geometry.drawn_triangles().map(|triangle| triangle.vertices) {
                assert!([[a, b, c], [b, c, a], [c, a, b]].iter().any(|turned| listed.contains(turned)));
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn triangles_face_the_way_of_their_normals() {
    for body in bodies(&files()) {
        let facing = body.model.meshes.iter().filter(|mesh| !mesh.prelit).flat_map(|mesh| {
            mesh.triangles.iter().map(|triangle| {
                let [a, b, c] = triangle.map(|corner| mesh.vertices[corner as usize]);
                let normal: Vec3 = (b.position - a.position).cross(c.position - a.position);
                normal.dot(a.normal + b.normal + c.normal) > 0.0
            })
        });
        let (right, wrong): (Vec<bool>, Vec<bool>) = facing.partition(|&outwards| outwards);
        assert!(right.len() >= wrong.len() * 9, "{}: {} of them do not", body.model.name, wrong.len());
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_bone_of_a_skin_rests_where_it_was_bound() {
    let mut skinned = bodies(&files());
    skinned.retain(|body| body.skinned);
    assert!(skinned.len() >= 7);
    for body in skinned {
        let rest = body.model.rest_pose();
        // San Andreas's root carries no vertex, and is not bound where it rests.
        let mut placed = body
            .model
            .meshes
            .iter()
            .flat_map(|mesh| {
                let influences =
                    mesh.vertices.iter().flat_map(|vertex| vertex.joints.into_iter().zip(vertex.weights));
                influences
                    .filter(|&(_, weight)| weight > 0.0)
                    .map(|(joint, _)| mesh.joints[usize::from(joint)])
            })
            .map(|(bone, bind)| (bone, rest[bone] * bind));
        let (_, first) = placed.next().unwrap();
        for (bone, transform) in placed {
            // Some models rest with their arms a few centimetres from where they were bound.
            assert!(transform.abs_diff_eq(first, 0.1), "{}, bone {bone}", body.model.name);
        }
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn a_hierarchy_alone_gives_the_tree_that_the_frames_do() {
    let files = files();
    for body in bodies(&files).iter().filter(|body| body.skinned) {
        let mut clump = files.parse(&format!("{}.dff", body.model.name), Clump::parse).unwrap().unwrap();
        clump.frames.iter_mut().for_each(|frame| frame.bone_id = None);
        let rebuilt = Body::new("rebuilt", &clump, None, &mut |_| None).unwrap();
        let tree = |body: &Body| {
            let parents = body.hierarchy.iter().map(|&bone| body.model.bones[bone].parent);
            Vec::from_iter(parents.map(|parent| body.hierarchy.iter().position(|&bone| Some(bone) == parent)))
        };
        assert_eq!(tree(&rebuilt), tree(body), "{}", body.model.name);
    }
}
