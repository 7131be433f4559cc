//! Lines in three scripts, with colour codes. Which font has the letters depends on the system, so no reference is kept.

use crate::{frame_at, meadow};
use render::{Offscreen, Picture, Quality, Size};

const SIZE: Size = Size { width: 960, height: 540 };

/// The columns under the picture that have a pixel of this colour.
fn columns_of(picture: &Picture, wanted: [bool; 3]) -> Vec<u32> {
    let is_it =
        |pixel: [u8; 4]| wanted.iter().zip(pixel).all(|(&lit, it)| if lit { it > 150 } else { it < 30 });
    (0..SIZE.width).filter(|&x| (420..SIZE.height).any(|y| is_it(picture.pixel(x, y)))).collect()
}

fn spoken(text: &str) -> Picture {
    let script = format!(
        "function main takes nothing returns nothing\ncall ShowInterface(false, 0)
        call SetCinematicScene(0, PLAYER_COLOR_RED, \"\", \"{text}\", 5, 5)\nendfunction"
    );
    let (_folder, mut scene) = meadow::open(&script, &[]);
    let mut offscreen = Offscreen::with_quality(scene.stage(), Quality::Fast).unwrap();
    let picture = offscreen.draw(&frame_at(&mut *scene, 1.0), SIZE).unwrap();
    assert!(!offscreen.lacks_glyphs(), "{text}");
    picture
}

fn assert_coloured([first, second]: [&str; 2]) {
    let picture = spoken(&format!("|cff00ff00{first}|r {first} |CFFFF00FF{second}|R"));
    let [green, white, magenta] =
        [[false, true, false], [true; 3], [true, false, true]].map(|color| columns_of(&picture, color));
    assert!([&green, &white, &magenta].iter().all(|columns| columns.len() > 8), "{first}");
    assert!(green.last() < white.first() && white.last() < magenta.first(), "{first}");
    // The words are of one length, so boxes in place of letters would look alike.
    assert!(spoken(first) != spoken(second), "{first}");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn latin_and_cyrillic_take_colour_codes() {
    [["Stój", "Halt"], ["Стой", "Идём"]].into_iter().for_each(assert_coloured);
}

#[test]
#[ignore = "needs a graphics adapter and a CJK font, such as Debian's fonts-wqy-microhei"]
fn chinese_japanese_and_korean_take_colour_codes() {
    [["站住", "前进"], ["とまれ", "ススメ"], ["멈춰", "가자"]].into_iter().for_each(assert_coloured);
}
