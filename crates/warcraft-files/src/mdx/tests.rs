use super::*;
use wc3::model::DynamicModel;
use wc3::model::mdl::Read;

const SIGNPOST: &str = include_str!("signpost.mdl");

fn binary(text: &str) -> Vec<u8> {
    DynamicModel::decode_mdl(text).unwrap().encode_mdx().unwrap()
}

fn offset_of(bytes: &[u8], tag: &[u8; 4]) -> usize {
    bytes.windows(4).position(|it| it == tag).unwrap()
}

#[test]
fn both_forms_give_the_same_model() {
    let model = Mdx::parse("a.mdx", &binary(SIGNPOST)).unwrap();
    assert_eq!(model, Mdx::parse("a.mdl", SIGNPOST.as_bytes()).unwrap());
    assert_eq!(model.geosets[0].groups, [vec![(1, 1)], vec![(0, 1)], vec![(0, 1), (1, 1)]]);
    assert_eq!(model.geosets[0].color.rest, [1.0, 0.5, 0.0]);
    let summary = Summary::from(model);
    assert_eq!((summary.triangles, summary.nodes, summary.attachments), (1, 5, vec!["Hand Left Ref".into()]));
}

#[test]
fn the_text_form_may_be_utf_16_and_a_mistake_in_it_has_a_line() {
    let wide: Vec<_> = format!("\u{feff}{SIGNPOST}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Mdx::parse("a.mdl", &wide), Mdx::parse("a.mdl", SIGNPOST.as_bytes()));
    let error = Mdx::parse("a.mdl", SIGNPOST.replace("Duration 400", "Duration long").as_bytes());
    assert!(matches!(error, Err(Error::Syntax { line: 9, .. })), "{error:?}");
}

#[test]
fn reforged_weights_make_groups_and_its_six_maps_one_layer() {
    let maps: String =
        (0..6).map(|index| format!("Layer {{ FilterMode None, static TextureID {index}, }}")).collect();
    let text = format!(
        r#"Version {{ FormatVersion 1000, }} Model "A" {{ }}
        Materials 1 {{ Material {{ Shader "Shader_HD_DefaultUnit", TwoSided, {maps} }} }}
        Geoset {{
            Vertices 3 {{ {{ 0, 0, 0 }}, {{ 0, 1, 0 }}, {{ 0, 0, 1 }}, }}
            Normals 3 {{ {{ 1, 0, 0 }}, {{ 1, 0, 0 }}, {{ 1, 0, 0 }}, }}
            SkinWeights 3 {{ {{ 4, 7, 0, 0, 55, 200, 0, 0 }}, {{ 1, 0, 0, 0, 255, 0, 0, 0 }}, {{ 4, 7, 0, 0, 55, 200, 0, 0 }}, }}
            Faces 1 3 {{ Triangles {{ {{ 0, 1, 2 }}, }} }} Groups 1 1 {{ Matrices {{ 0 }}, }} MaterialID 0,
        }}"#
    );
    let model = Mdx::parse("a.mdx", &binary(&text)).unwrap();
    assert_eq!(model.geosets[0].groups, [vec![(4, 55), (7, 200)], vec![(1, 255)]]);
    assert_eq!(model.geosets[0].vertex_groups, [0, 1, 0]);
    let layers: Vec<_> =
        model.materials[0].layers.iter().map(|it| (it.texture.rest, it.team_mask, it.flags)).collect();
    assert_eq!(layers, [([0.0], Some(2), 16)]);
}

#[test]
fn a_misstated_version_is_seen_through() {
    let mut bytes = binary(SIGNPOST);
    let at = offset_of(&bytes, b"VERS") + 8;
    bytes[at..at + 4].copy_from_slice(&1000_u32.to_le_bytes());
    assert_eq!(Mdx::parse("a.mdx", &bytes), Mdx::parse("a.mdx", &binary(SIGNPOST)));
}

#[test]
fn a_damaged_chunk_is_left_out_and_named_unless_it_holds_the_meshes() {
    let bytes = binary(SIGNPOST);
    let cameras = offset_of(&bytes, b"CAMS");
    let model = Mdx::parse("a.mdx", &bytes[..cameras + 20]).unwrap();
    assert_eq!((model.geosets.len(), model.cameras.len()), (1, 0));
    assert!(
        model.problems[0]
            .to_string()
            .starts_with(&format!("a.mdx is damaged at byte {cameras}: its CAMS chunk"))
    );
    let error = Mdx::parse("a.mdx", &bytes[..offset_of(&bytes, b"GEOS") + 20]).unwrap_err();
    assert!(error.to_string().contains("GEOS"), "{error}");
}

#[test]
fn no_cut_or_overwritten_word_panics_and_most_leave_a_model() {
    let bytes = binary(SIGNPOST);
    let mut read = 0;
    for at in (0..bytes.len()).step_by(4) {
        _ = Mdx::parse("a.mdx", &bytes[..at + 1]);
        for word in [u32::MAX, 0x7f00_0000] {
            let mut bytes = bytes.clone();
            bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
            read += usize::from(Mdx::parse("a.mdx", &bytes).is_ok());
        }
    }
    assert!(read > bytes.len() / 4);
}
