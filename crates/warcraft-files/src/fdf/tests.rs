use super::*;
use crate::fixture::{assert_damage_is_survived, packed};
use crate::{Map, Package};

const MESSY: &str = "\u{feff}/* a\r\n * comment { */ IncludeFile \"UI\\a.fdf\",\r
StringList { KEY_OK \"Fine // réally\", Other \"b\" }\r
Frame \"backdrop\" \"A\" INHERITS WITHCHILDREN \"B\" { // }\r
\tSetAllPoints SetPoint TOPLEFT,\"C\", BOTTOM,-.5f , +1,,\r
  FontColor 1.0 0.5f 1e99,Texture{File \"x\"}String \"S\" INHERITS \"T\" {}}";

fn error(text: &str) -> String {
    Fdf::parse("a.fdf", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn messy_text_is_read() {
    let fdf = Fdf::parse("a.fdf", MESSY.as_bytes()).unwrap();
    assert_eq!((&fdf.includes[0][..], &fdf.strings["KEY_OK"][..]), ("UI\\a.fdf", "Fine // réally"));
    let frame = &fdf.frames[0];
    assert_eq!((&frame.kind[..], &frame.name[..], frame.line), ("BACKDROP", "A", 4));
    assert_eq!((frame.inherits.as_deref(), frame.with_children), (Some("B"), true));
    assert_eq!(
        serde_json::to_value(&frame.properties).unwrap(),
        serde_json::json!([
            {"name": "SetAllPoints", "values": []},
            {"name": "SetPoint", "values": ["TOPLEFT", "C", "BOTTOM", -0.5, 1.0]},
            {"name": "FontColor", "values": [1.0, 0.5, 0.0]},
        ])
    );
    let children: Vec<_> =
        frame.children.iter().map(|it| (&it.kind[..], &it.name[..], it.with_children)).collect();
    assert_eq!(children, [("TEXTURE", "", false), ("STRING", "S", false)]);
}

#[test]
fn line_ends_and_padding_make_no_difference() {
    let parse = |text: &str| Fdf::parse("a.fdf", text.as_bytes()).unwrap();
    assert_eq!(parse(&(MESSY.replace("\r\n", "\r") + "\0\0")), parse(MESSY));
}

#[test]
fn errors_give_the_line_and_the_cause() {
    assert_eq!(error("\nFrame A {}"), "a.fdf:2: expected a frame's type in quotes, and found A");
    assert_eq!(error("Texture {\nFile \"x,\n}"), "a.fdf:2: a string is never closed");
    assert_eq!(error("\n\n/*/"), "a.fdf:3: a comment is never closed");
    assert_eq!(error("Texture { Width = 1 }"), "a.fdf:1: '=' is out of place");
    assert_eq!(
        error("Texture {\n"),
        "a.fdf:2: expected a property, a frame or }, and found the end of the file"
    );
    assert_eq!(error(&"Layer {".repeat(100_000)), "a.fdf:1: frames are nested more than 32 deep");
}

#[test]
fn a_frame_cut_at_any_length_is_refused() {
    for length in 0..MESSY.len() {
        match Fdf::parse("a.fdf", &MESSY.as_bytes()[..length]) {
            Ok(fdf) => assert_eq!(fdf.frames, [], "{length}"),
            Err(error) => assert!(matches!(error, Error::Syntax { line: 1..=6, .. }), "{length}: {error}"),
        }
    }
}

#[test]
fn skin_values_are_found_by_section_and_key() {
    let skins = Skins::parse(b"Stray=1\r\n[Default]\r\nA = x.blp // old\r\n//B=y\n[Orc]\nA=z");
    let values = [("default", "a"), ("ORC", "A"), ("Default", "B"), ("Default", "Stray")];
    assert_eq!(values.map(|(section, key)| skins.get(section, key)), [Some("x.blp"), Some("z"), None, None]);
}

#[test]
fn a_map_carries_its_imports_and_what_they_include() {
    let members: [(&str, &[u8]); 4] = [
        ("war3map.j", b"//"),
        ("ui\\framedef\\ui\\logdialog.fdf", b"IncludeFile \"Mine/A.fdf\","),
        ("mine\\a.fdf", b"IncludeFile \"mine\\a.fdf\", Texture {}"),
        (path::MAP_SKIN, b"[CustomSkin]\nA=b"),
    ];
    let files = Map::read(&Package::from_bytes("a.w3x", packed(&members, false)).unwrap()).unwrap().interface;
    assert_eq!(files.definition("MINE\\A.fdf").unwrap().as_ref().unwrap().frames.len(), 1);
    assert_eq!(files.definition(path::MENU), None);
    assert_eq!(files.map_skin.unwrap().get("CustomSkin", "A"), Some("b"));
}

#[test]
fn includes_stay_inside_the_folder_and_come_to_an_end() {
    let mut asked = Vec::new();
    InterfaceFiles::gather(|path| {
        asked.push(path.to_owned());
        let next = asked.len();
        Some(
            format!(r#"IncludeFile "..\out" IncludeFile "/out" IncludeFile "C:out" IncludeFile "{next}""#)
                .into(),
        )
    });
    assert!(asked.len() < 100 && !asked.iter().any(|path| path.ends_with("out")), "{asked:?}");
}

#[test]
fn damage_is_survived() {
    assert_damage_is_survived(MESSY.as_bytes(), Fdf::parse);
}
