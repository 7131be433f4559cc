use super::fixture::Dff;
use super::{greys, wardrobe_of};
use crate::art::Wardrobe;
use scene::Image;
use std::sync::Arc;

fn texture(wardrobe: &Wardrobe, model: &str) -> Option<Arc<Image>> {
    wardrobe.body(model).body?.model.meshes[0].texture.clone()
}

#[test]
fn a_model_with_no_definition_uses_its_own_dictionary() {
    let wardrobe =
        wardrobe_of([("CSCop.DFF", Dff::textured("FACE").bytes()), ("cscop.txd", greys(&[("face", 7)]))]);
    let loaded = wardrobe.body("CSCOP");
    let body = loaded.body.unwrap();
    assert_eq!(loaded.problems, [""; 0]);
    assert_eq!((body.model.name.as_str(), body.model.meshes[0].color), ("cscop", [1.0, 0.0, 0.2, 1.0]));
    assert_eq!(texture(&wardrobe, "cscop").unwrap().rgba, [7, 7, 7, 255]);
    assert!(Arc::ptr_eq(&body, &wardrobe.body("cscop").body.unwrap()));
}

#[test]
fn textures_are_found_in_parents_and_shared_dictionaries() {
    let ide = "hier\n1, own, child\n2, heir, child\n3, twin, parent\n4, common, child\n5, lost, child\nend\n\
               cars\n6, car, child\nend\ntxdp\nchild, parent\nparent, child\nend";
    let models = [
        ("own.dff", "a"),
        ("heir.dff", "b"),
        ("twin.dff", "b"),
        ("common.dff", "c"),
        ("lost.dff", "d"),
        ("car.dff", "d"),
    ];
    let wardrobe = wardrobe_of(
        models.map(|(name, texture)| (name, Dff::textured(texture).bytes())).into_iter().chain([
            ("a.ide", ide.into()),
            ("child.txd", greys(&[("a", 1)])),
            ("parent.txd", greys(&[("a", 2), ("b", 3)])),
            ("generic.txd", greys(&[("c", 4)])),
            ("vehicle.txd", greys(&[("d", 5)])),
        ]),
    );
    let found =
        ["own", "heir", "common", "lost", "car"].map(|model| Some(texture(&wardrobe, model)?.rgba[0]));
    assert_eq!(found, [Some(1), Some(3), Some(4), None, Some(5)]);
    assert!(Arc::ptr_eq(&texture(&wardrobe, "heir").unwrap(), &texture(&wardrobe, "twin").unwrap()));
    assert_eq!([wardrobe.model_name(6), wardrobe.model_name(7)], [Some("car".into()), None]);
}

#[test]
fn damage_and_missing_textures_are_problems_but_absence_is_not() {
    let dff = Dff::textured("face").bytes();
    let wardrobe =
        wardrobe_of([("cut.dff", dff[..100].into()), ("bare.dff", dff), ("bare.txd", b"text".into())]);
    let [absent, cut, bare] = ["absent", "cut", "bare"].map(|name| wardrobe.body(name));
    assert!(absent.body.is_none() && absent.problems.is_empty());
    assert!(cut.body.is_none() && cut.problems[0].starts_with("cut.dff is damaged at byte"));
    assert!(bare.body.is_some());
    assert_eq!(bare.problems, ["bare.txd is not a TXD texture dictionary"]);
    assert_eq!(bare.missing_textures.unwrap(), "bare.dff's textures in bare.txd: 1 (face)");
}

#[test]
fn a_corrupt_model_is_refused_or_fit_to_draw() {
    let frames = vec![("root", -1, [0.0; 3], Vec::new()), ("part", 0, [1.0; 3], Vec::new())];
    let bytes = Dff { frames, ..Dff::textured("face") }.bytes();
    for (at, value) in (0..bytes.len()).flat_map(|at| [(at, 0x00), (at, 0x7F), (at, 0xFF)]) {
        let mut corrupt = bytes.clone();
        corrupt[at] = value;
        let Some(body) = wardrobe_of([("a.dff", corrupt)]).body("a").body else { continue };
        assert!(body.model.bones.iter().all(|bone| bone.rotation.is_normalized()), "byte {at}");
        for mesh in &body.model.meshes {
            assert!(
                mesh.triangles.as_flattened().iter().all(|&corner| (corner as usize) < mesh.vertices.len())
            );
            assert!(mesh.vertices.iter().all(|vertex| vertex.normal.is_normalized()), "byte {at}");
        }
    }
}
