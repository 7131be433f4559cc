use gta_files::{gxt2, jenkins, ycd};
use std::path::Path;

fn read(path: &str) -> Vec<u8> {
    let corpus = std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS is set");
    std::fs::read(Path::new(&corpus).join("gta/v").join(path)).unwrap()
}

fn dictionary(name: &str) -> ycd::Dictionary {
    ycd::Dictionary::parse(name, &read(&format!("ycd/{name}"))).unwrap()
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn real_xml_has_the_values_that_it_spells() {
    let two_clips = dictionary("roundtrip_anim.ycd.xml");
    assert_eq!(two_clips.clip(jenkins::label("test_clip2")).unwrap().layers[0].start, 13.333334);
    let list = dictionary("roundtrip_anim_clip_anim_list.ycd.xml");
    let layers = list.clips[0].layers.iter();
    let values = layers.map(|layer| &list.animations[layer.animation].tracks[0].values[..]);
    assert_eq!(Vec::from_iter(values), [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]);
    let moving = dictionary("roundtrip_anim_values.ycd.xml");
    assert_eq!(moving.animations[0].tracks[0].value(1), Some([0.1624471, 2.0, 3.0]));
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn real_text_is_written_back_byte_for_byte() {
    let bytes = read("global.gxt2");
    assert!(gxt2::TextFile::parse("global.gxt2", &bytes).unwrap().to_bytes().unwrap() == bytes);
}
