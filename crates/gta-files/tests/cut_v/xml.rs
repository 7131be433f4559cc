//! The XML form.

use crate::{damage, refusal, tree};
use gta_files::cut_v::{Cut, Role};
use serde_json::json;

const SCENE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<rage__cutfCutsceneFile2>
 <fTotalDuration value="12.5" />
 <iCutsceneFlags>16388 0 0 0</iCutsceneFlags>
 <vOffset x="1" y="-2" z="3.5" />
 <hash_0BADF00D value="true" />
 <pCutsceneObjects>
  <Item type="rage__cutfBlockingBoundsObject">
   <iObjectId value="2" />
   <cName>123</cName>
   <vCorners>0, 0, 0  1, 0, 0  1, 1, 0  0, 1, 0</vCorners>
   <fHeight value="2" />
  </Item>
 </pCutsceneObjects>
 <pCutsceneLoadEventList />
 <pCutsceneEventList>
  <Item type="rage__cutfObjectIdEvent">
   <fTime value="1.25" />
   <iEventId value="30" />
   <iEventArgsIndex value="1" />
   <pChildEvents type="rage__cutfEvent"><fTime value="2" /><iEventId value="75" /></pChildEvents>
  </Item>
 </pCutsceneEventList>
 <pCutsceneEventArgsList>
  <Item type="NULL" />
  <Item type="rage__cutfSubtitleEventArgs">
   <cName>hash_F1E1A233</cName>
   <fSubtitleDuration value="3" />
  </Item>
 </pCutsceneEventArgsList>
 <cameraCutList content="float_array">
  4
  8.5
 </cameraCutList>
</rage__cutfCutsceneFile2>
"#;

fn check(bytes: &[u8]) {
    assert!(Cut::recognises(bytes));
    let cut = Cut::parse("a.cut", bytes).unwrap();
    assert_eq!((cut.duration, cut.flags, cut.origin.offset), (12.5, 16388, [1.0, -2.0, 3.5]));
    assert_eq!(cut.boundaries, [4.0, 8.5]);
    let corners = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 1.0, 0.0]];
    assert_eq!(cut.objects[0].role, Role::Blocking { corners, height: 2.0 });
    assert_eq!(cut.objects[0].name.text.as_deref(), Some("123"));
    let events: Vec<_> = cut.events.iter().map(|event| (event.time, &*event.name, event.arguments)).collect();
    assert_eq!(events, [(1.25, "show_subtitle", Some(1)), (2.0, "clear_light", None)]);
    assert_eq!((cut.arguments[1].name.hash, cut.arguments[1].seconds), (0xF1E1_A233, Some(3.0)));
}

#[test]
fn a_scene_is_read_and_keeps_what_is_unknown() {
    check(SCENE.as_bytes());
    assert_eq!(tree(SCENE.as_bytes())["hash_0BADF00D"], json!(true));
}

#[test]
fn the_way_it_was_saved_makes_no_difference() {
    check(
        format!("\u{feff}\r\n{}\0\0stale", SCENE.replace('\n', "\r\n").replace(' ', "\t "))
            .replace("xml\t", "xml")
            .as_bytes(),
    );
    check(SCENE.to_lowercase().as_bytes());
    check(&format!("\u{feff}{SCENE}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    check(SCENE.replace("rage__cutfCutsceneFile2", "hash_D2455C61").as_bytes());
}

#[test]
fn a_mistake_names_its_line() {
    let changed = |from, to| refusal(SCENE.replace(from, to));
    assert_eq!(changed("1.25", "1,25"), r#"a.cut:18: "1,25" in fTime is not a number"#);
    assert_eq!(changed("8.5", "8,5"), r#"a.cut:31: "8,5" in cameraCutList is not a number"#);
    assert_eq!(
        changed("1.25", "soon"),
        "a.cut:17: the fTime of the structure that starts here is not a number"
    );
    assert_eq!(changed("12.5", "-1"), "a.cut:2: fTotalDuration is -1, and not from 0 to 86400");
    assert!(changed("</vCorners>", "").starts_with("a.cut:13: bad XML"));
    assert_eq!(refusal(SCENE.split("</cameraCutList>").next().unwrap()), "a.cut:33: the XML is cut off");
    assert!(damage(SCENE.as_bytes()) > SCENE.len());
}

#[test]
fn a_nan_is_refused_as_a_time_and_is_zero_elsewhere() {
    for (time, start) in
        [("1.25", "a.cut:17: the fTime"), ("12.5", "a.cut:2: the fTotal"), ("8.5", "a.cut:2: the camera")]
    {
        assert!(refusal(SCENE.replace(time, "NaN")).starts_with(start), "{time}");
    }
    let text = SCENE.replace(r#"Duration value="3""#, r#"Duration value="NaN""#).replace("3.5", "inf");
    let cut = Cut::parse("a.cut", text.as_bytes()).unwrap();
    assert_eq!((cut.arguments[1].seconds, cut.origin.offset), (Some(0.0), [1.0, -2.0, 0.0]));
}

#[test]
fn nesting_is_bounded() {
    let text =
        SCENE.replace("<pCutsceneLoadEventList />", &["<a>", "</a>"].map(|tag| tag.repeat(100_000)).concat());
    assert_eq!(refusal(text), "a.cut:15: its elements nest more than 100 deep");
}

#[test]
fn shared_arguments_cannot_multiply_without_bound() {
    let events = r#"<Item><iEventId value="6"/><iEventArgsIndex value="0"/></Item>"#.repeat(2000);
    let text = format!(
        r#"<rage__cutfCutsceneFile2><fTotalDuration value="1"/><pCutsceneEventList>{events}</pCutsceneEventList>
        <pCutsceneEventArgsList><Item><iObjectIdList>{}</iObjectIdList></Item></pCutsceneEventArgsList>
        </rage__cutfCutsceneFile2>"#,
        "1 ".repeat(2000)
    );
    assert!(refusal(text).contains("more than 1000000 values"));
}
