use super::*;
use glam::Vec3;
use scene::puppet::{Billboard, Mixing, PaintRole};
use warcraft_files::{Files, Package};

fn signpost() -> Mdx {
    Mdx::parse("signpost.mdl", include_bytes!("../../../warcraft-files/src/mdx/signpost.mdl")).unwrap()
}

#[test]
fn parents_come_first_and_all_that_names_a_node_follows_it() {
    let puppet = puppet(&signpost());
    assert_eq!((puppet.nodes[0].billboard, puppet.nodes[1].parent), (Some(Billboard::AboutZ), Some(0)));
    assert_eq!(puppet.skins[0].joints[..3], [vec![(0, 1.0)], vec![(1, 1.0)], vec![(1, 0.5), (0, 0.5)]]);
    assert_eq!(
        (&puppet.sockets[0].words[..], puppet.head),
        (&["hand".to_owned(), "left".to_owned()][..], Some(1))
    );
    assert_eq!(puppet.nodes[puppet.emitters[0].node].pivot, Vec3::Z * 110.0);
}

#[test]
fn sequences_keep_the_games_words_and_their_keys() {
    let puppet = puppet(&signpost());
    let [stand, slam, death] = &puppet.sequences[..] else { panic!() };
    assert_eq!(
        (&stand.words[..], stand.weight, &slam.words[..]),
        (&["stand"][..], 0.25, &["attack", "slam"][..])
    );
    // Halfway along a Hermite curve: 4/2 + 8/8 - 2/8.
    assert_eq!(puppet.nodes[1].motion.shift.at(slam.moment(1.0, 0.0)).x, 2.75);
    let shown = [(stand, 0.9), (death, 0.4), (death, 0.6)]
        .map(|(it, at)| puppet.skins[0].opacity.at(it.moment(at, 0.0)));
    assert_eq!(shown, [1.0, 1.0, 0.0]);
}

#[test]
fn the_teams_colour_needs_no_file() {
    let puppet = puppet(&signpost());
    let [under, over] = &puppet.materials[0].coats[..] else { panic!() };
    let paint = &puppet.paints[under.paint.rest as usize];
    assert_eq!((under.mixing, paint.role, &*paint.path), (Mixing::Opaque, PaintRole::Owner, ""));
    assert_eq!((over.mixing, over.two_sided, over.opacity.period), (Mixing::Blend, true, Some(400)));
}

#[test]
fn indices_that_lead_nowhere_are_mended() {
    let mut model = signpost();
    model.nodes[1].parent = 0;
    let geoset = &mut model.geosets[0];
    (geoset.groups[0], geoset.vertex_groups[1], geoset.normals) = (vec![(99, 1)], 99, Vec::new());
    geoset.indices.extend([0, 1, 3, 0]);
    model.geosets.push(mdx::Geoset { material: 1, ..model.geosets[0].clone() });
    (model.emitters[0].texture, model.emitters[0].grid, model.ribbons[0].material) = (99, [0; 2], 99);

    let puppet = puppet(&model);
    assert!(puppet.nodes.iter().enumerate().all(|(index, node)| node.parent.is_none_or(|it| it < index)));
    let [skin] = &puppet.skins[..] else { panic!() };
    assert_eq!((skin.triangles.len(), puppet.ribbons.len(), puppet.emitters[0].grid), (1, 0, [1; 2]));
    assert!(skin.vertices[..2].iter().all(|vertex| skin.joints[vertex.joint as usize].is_empty()));
    assert!((puppet.emitters[0].coat.paint.rest as usize) < puppet.paints.len());
}

#[test]
fn a_path_finds_its_binary_file_its_portrait_and_its_variation() {
    let names = [r"Art\Ox.mdx", r"Art\Ox_portrait.mdx", r"Art\Elm0.mdx", r"Art\Elm1.mdx", r"Art\Elm.mdx"];
    let files = Files::from(&Package::from_files("a", names.map(|name| (name.into(), vec![0])).into()));
    assert_eq!(["art/ox.MDL", r"Art\Ox"].map(|path| paths::find(&files, path).is_some()), [true; 2]);
    assert_eq!(
        [r"Art\Ox.mdl", "Art/Elm"].map(|it| paths::portrait(&files, it)),
        [r"Art\Ox_Portrait.mdx", "Art/Elm"]
    );
    let variation = |model, number, count| paths::variation(&files, model, number, count).unwrap();
    assert_eq!([variation("Art/Elm", 7, 2), variation("Art/Elm", 1, 1)], ["Art/Elm1.mdx", "Art/Elm.mdx"]);
    assert_eq!(variation("Art/Ox.mdl", 2, 4), "Art/Ox.mdx");
}
