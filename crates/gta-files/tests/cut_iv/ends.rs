//! What follows the end of a scene.

use crate::{anims, block, parse, scene, section};

#[test]
fn a_stale_copy_that_starts_at_any_byte_is_no_part_of_the_scene() {
    let (scene, expected) = (scene(), parse(scene()).parts);
    for text in [&scene[..], scene.trim_end()] {
        for start in 0..scene.len() {
            for length in [9, 60, 200, scene.len()] {
                let file = text.to_owned() + &scene[start..scene.len().min(start + length)];
                let cut = parse(" ".repeat(2048 - file.len()) + &file);
                assert_eq!(cut.parts, expected, "{file}");
                assert!(cut.leftover.is_none_or(|leftover| !leftover.has_new_rows), "{file}");
            }
        }
    }
}

#[test]
fn garbage_ends_a_scene_whatever_follows_it() {
    let foreign = block("CUTSCENE_HEADER", "0 30") + &section("z_0");
    for garbage in [&b"\xCD\xCD\xDD\x01\n"[..], b"\0", b"OVE]\n[TIME]\n[/TIME]\n", b"[OFFSET]\n"] {
        assert_eq!(
            parse([scene().as_bytes(), garbage, foreign.as_bytes()].concat()).parts,
            parse(scene()).parts
        );
    }
    let leftover = parse(scene() + "END]\n" + &section("z_0")).leftover.unwrap();
    assert_eq!((leftover.line, leftover.has_new_rows), (55, true));
}

#[test]
fn a_section_that_the_header_lacks_plays_if_it_is_new() {
    assert_eq!(anims(&parse(scene() + &section("b_1"))), ["a_0", "a_1", "b_0", "b_1"]);
    assert_eq!(anims(&parse(scene() + &section("B_0"))), ["a_0", "a_1", "b_0"]);
    assert_eq!(anims(&parse(section("a_0") + &section("a_0"))), ["a_0", "a_0"], "there is no header");
}

#[test]
fn an_authors_slip_between_sections_loses_nothing() {
    for slip in ["the next shot\n", "[SECTION_END]\n", "[/CAMERA]\n", "# a comment\n"] {
        let text = scene().replace("[SECTION_END]\n", &format!("[SECTION_END]\n{slip}"));
        let cut = parse(text + &block("TEXT", "900 50 THREE"));
        assert_eq!((anims(&cut), cut.leftover), (vec!["a_0", "a_1", "b_0"], None), "{slip}");
        assert_eq!(cut.parts[1].texts.len(), 2);
    }
}
