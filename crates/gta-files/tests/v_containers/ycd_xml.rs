use crate::fixture::*;
use gta_files::jenkins;
use gta_files::ycd::{Dictionary, Layer};

const SAMPLE: &str = include_str!("sample.ycd.xml");

fn parse(text: &str) -> Result<Dictionary, gta_files::Error> {
    Dictionary::parse("a.ycd.xml", text.as_bytes())
}

#[test]
fn every_kind_of_channel_is_read_across_blocks() {
    let animation = parse(SAMPLE).unwrap().animations.remove(0);
    assert_eq!((animation.name.as_str(), animation.frames, animation.seconds), ("flight", 4, 0.1));
    let values = |kind| animation.track(kind, 0).unwrap().values.clone();
    assert_eq!(values(7), [[1.0, 4.0, 20.0], [2.0, 5.0, 10.0], [7.0, 8.0, 9.0], [7.0, 8.0, 9.0]].concat());
    let (first, second) = ([-0.5, 0.5, 0.5, 0.5], [0.0, 0.6, 0.0, -0.8]);
    assert_eq!(values(8), [first, first, second, second].concat());
    assert_eq!(values(27), [40.0, 41.0, 42.0, 43.0]);
    assert_eq!(values(6), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn clips_find_animations_by_name_or_by_hash() {
    let dictionary = parse(SAMPLE).unwrap();
    let layer = |animation, start, end, rate| Layer { animation, start, end, rate };
    let single = dictionary.clip(jenkins::label("camera-0")).unwrap();
    assert_eq!((single.name.as_str(), &single.layers[..]), ("camera-0", &[layer(0, 0.0, 0.1, 1.0)][..]));
    assert_eq!(dictionary.clip(0xABCD).unwrap().layers, [layer(1, 1.0, 3.0, 2.0), layer(0, 0.0, 0.1, 0.5)]);
    assert_eq!((dictionary.animations[1].name.as_str(), dictionary.animations[1].hash), ("", 0x1234));
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let wide = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        SAMPLE.replace('\n', "\r\n"),
        SAMPLE.replace(' ', "\t").replace("<?xml\t", "<?xml "),
        SAMPLE.replace("FrameCount", "framecount").replace("RawFloat", "rawfloat"),
        SAMPLE.replace("40 41", "40 <!-- a note --> 41"),
        format!("\u{feff}{SAMPLE}"),
        format!("\r\n {SAMPLE}"),
        format!("{SAMPLE}\0\0stale<"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide]) {
        assert!(Dictionary::recognises(&bytes));
        assert_eq!(Dictionary::parse("a.ycd.xml", &bytes), Ok(parse(SAMPLE).unwrap()));
    }
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    for (right, wrong, cause) in [
        ("40 41", "40 4,1", "<Values> has \"4,1\", which is not a number"),
        ("<Frames>1 0", "<Frames>1 2", "<Frames> has \"2\", which is no index"),
        ("LinearFloat", "CubicFloat", "<Type> names the unknown kind of channel"),
        ("<QuatIndex value=\"1", "<QuatIndex value=\"4", "<QuatIndex> is not 0, 1, 2 or 3"),
        ("<AnimationHash>FLIGHT", "<AnimationHash>fight", "<AnimationHash> names \"fight\""),
        ("<FrameCount value=\"4", "<FrameCount value=\"70000", "<FrameCount> has \"70000\""),
        ("</BoneIds>", "</Bones>", "bad XML"),
    ] {
        let line = 1 + SAMPLE[..SAMPLE.find(right).unwrap()].matches('\n').count();
        assert_refused(parse(&SAMPLE.replacen(right, wrong, 1)), &format!("a.ycd.xml:{line}: {cause}"));
    }
}

#[test]
fn damage_and_deep_nesting_are_survived() {
    for copy in damaged_copies(SAMPLE.as_bytes(), 500) {
        if let Err(error) = Dictionary::parse("a.ycd.xml", &copy) {
            assert!(error.to_string().starts_with("a.ycd.xml"));
        }
    }
    assert_refused(parse(&format!("<ClipDictionary>{}", "<a>".repeat(50_000))), "a.ycd.xml:1:");
}
