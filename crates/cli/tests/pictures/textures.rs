//! Pictures from a map's files, checked by arithmetic.

use crate::meadow::{self, CLEAR, sheet, tga};
use crate::{SIZE, frame_at};
use cutscene::{Layer, Look, Rect, Vec2, Widget};
use render::{Offscreen, Picture, Quality};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// Looks straight down, with north at the top, 128 units to 54 pixels, and no interface but `widgets`.
fn from_above(main: &str, files: &[(&str, Vec<u8>)], widgets: Vec<Widget>) -> Picture {
    let script = format!(
        "function main takes nothing returns nothing\ncall SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)\n{main}\nendfunction"
    );
    let (_folder, mut scene) = meadow::open(&script, files);
    let mut frame = frame_at(&mut *scene, 1.0);
    let camera = &mut frame.camera;
    (camera.eye, camera.target) = ([0.0, -1024.0, 1000.0].into(), [0.0, -1024.0, 0.0].into());
    (camera.up, camera.band) = ([0.0, 1.0, 0.0].into(), [0.0, 1.0]);
    camera.vertical_fov = 0.256_f32.atan().to_degrees() * 2.0;
    let mut layer = Layer::default();
    layer.widgets = widgets;
    frame.layers = vec![layer.into()];
    Offscreen::with_quality(scene.stage(), Quality::Fast).unwrap().draw(&frame, SIZE).unwrap()
}

fn plain_tiles() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("TerrainArt/LordaeronSummer/Lords_Dirt.tga", sheet(4, |_, _, _| BLUE)),
        ("TerrainArt/LordaeronSummer/lords_grass.tga", sheet(8, |_, _, _| RED)),
    ]
}

fn is_red([red, green, blue, _]: [u8; 4]) -> bool {
    red > 200 && green < 20 && blue < 20
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_painted_corner_shows_the_four_cells_that_meet_there() {
    let picture = from_above("call SetTerrainType(0, -1024, 'Lgrs', 0, 1, 0)", &plain_tiles(), Vec::new());
    for (x, y) in (0..SIZE.height).flat_map(|y| (0..SIZE.width).map(move |x| (x, y))) {
        let tiles = (x as f32 - 191.5).hypot(y as f32 - 107.5) / 54.0;
        assert!((tiles - 0.72).abs() < 0.06 || is_red(picture.pixel(x, y)) == (tiles < 0.72), "({x}, {y})");
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_table_names_a_tiles_picture_and_a_tile_with_none_keeps_its_colour() {
    let table = "ID;P\nC;Y1;X1;K\"tileID\"\nC;X2;K\"dir\"\nC;X3;K\"file\"\nC;Y2;X1;K\"Ldrt\"\nC;X2;K\"Art\"\nC;X3;K\"Red\"\nE";
    let files = [("TerrainArt/Terrain.slk", table.into()), ("Art/Red.tga", sheet(4, |_, _, _| RED))];
    let picture = from_above("call SetTerrainType(0, -1024, 'Lrok', 0, 1, 0)", &files, Vec::new());
    let [red, green, blue, _] = picture.pixel(192, 108);
    assert!(
        is_red(picture.pixel(20, 20)) && red.abs_diff(green) < 25 && green.abs_diff(blue) < 25 && red > 100
    );
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_image_lies_with_its_top_to_the_north() {
    let mut files = plain_tiles();
    files.push(("Corner.tga", tga(16, 16, |x, y| if x < 0.5 && y < 0.5 { RED } else { CLEAR })));
    let main = r#"call SetImageRenderAlways(CreateImage("Corner.blp", 256, 256, 0, -128, -1152, 0, 0, 0, 0, 1), true)"#;
    let picture = from_above(main, &files, Vec::new());
    let places = [(165, 81), (219, 81), (165, 135), (130, 81)];
    assert_eq!(places.map(|(x, y)| is_red(picture.pixel(x, y))), [true, false, false, false]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_filter_shows_its_part_of_its_picture_in_each_blend_mode() {
    let halves =
        [("Halves.tga", tga(64, 2, |x, _| if x < 0.5 { [200, 100, 40, 255] } else { [200, 100, 40, 102] }))];
    let filtered = |blend: &str, wraps: &str| {
        let main = format!(
            "call SetCineFilterTexture(\"halves.blp\")\ncall SetCineFilterBlendMode(BLEND_MODE_{blend})
            call SetCineFilterTexMapFlags(TEXMAP_FLAG_{wraps})\ncall SetCineFilterEndUV(0, 0, 2, 1)
            call SetCineFilterEndColor(255, 255, 0, 255)\ncall DisplayCineFilter(true)"
        );
        from_above(&main, &halves, Vec::new())
    };
    let bare = from_above("", &[], Vec::new());
    type Mix = fn(f32, f32, f32) -> f32;
    let modes: [(&str, Mix); 6] = [
        ("NONE", |_, over, opacity| over * opacity),
        ("KEYALPHA", |under, over, opacity| if opacity > 0.75 { over } else { under }),
        ("BLEND", |under, over, opacity| under + (over - under) * opacity),
        ("ADDITIVE", |under, over, opacity| under + over * opacity),
        ("MODULATE", |under, over, opacity| under * (1.0 + (over / 255.0 - 1.0) * opacity)),
        ("MODULATE_2X", |under, over, opacity| under * (1.0 + (over / 127.5 - 1.0) * opacity)),
    ];
    for (blend, mix) in modes {
        let picture = filtered(blend, "WRAP_U");
        for (x, opacity) in [(48, 1.0), (144, 0.4), (240, 1.0)] {
            let (under, drawn) = (bare.pixel(x, 100), picture.pixel(x, 100));
            for (channel, over) in [200.0, 100.0, 0.0].into_iter().enumerate() {
                let expected = mix(under[channel].into(), over, opacity).round() as u8;
                assert!(drawn[channel].abs_diff(expected) <= 2, "{blend} at {x}: {drawn:?} over {under:?}");
            }
        }
    }
    assert_eq!(filtered("KEYALPHA", "NONE").pixel(240, 100), bare.pixel(240, 100));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_panel_shows_its_art_or_else_its_fill() {
    let panel = |left: f32, art: &str| {
        let look = Look::Panel { fill: [0.0, 0.0, 1.0, 1.0], border: None, art: art.into() };
        Widget::new("", Rect::new(Vec2::new(left, 0.2), Vec2::new(left + 0.2, 0.4)), look)
    };
    let files = [("Icon.tga", tga(4, 4, |_, _| RED)), ("Torn.blp", b"BLP1".into())];
    let picture = from_above("", &files, vec![panel(0.2, "icon.blp"), panel(0.4, "Torn.blp")]);
    assert_eq!([picture.pixel(160, 108), picture.pixel(224, 108)], [RED, BLUE]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_scripts_frame_shows_its_texture_under_its_opacity() {
    let script = r#"function main takes nothing returns nothing
        local framehandle screen = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
        local framehandle card = BlzCreateFrameByType("BACKDROP", "Card", screen, "", 0)
        call BlzFrameSetSize(card, 0.2, 0.2)
        call BlzFrameSetAbsPoint(card, FRAMEPOINT_CENTER, 0.4, 0.3)
        call BlzFrameSetTexture(card, "Card.blp", 0, true)
        call BlzFrameSetAlpha(card, 51)
    endfunction"#;
    let reds = [0, 250].map(|red| {
        let (_folder, mut scene) = meadow::open(script, &[("Card.tga", tga(4, 4, |_, _| [red, 0, 0, 255]))]);
        let mut offscreen = Offscreen::with_quality(scene.stage(), Quality::Fast).unwrap();
        offscreen.draw(&frame_at(&mut *scene, 1.0), SIZE).unwrap().pixel(192, 108)[0]
    });
    assert!((reds[1] - reds[0]).abs_diff(250 / 5) <= 2, "{reds:?}");
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_light_is_the_day_and_night_models_at_the_hour() {
    let model = r#"Version { FormatVersion 800, } Model "Day" { }
        Sequences 1 { Anim "Stand" { Interval { 1000, 5000 }, } }
        Light "Sun" { ObjectId 0, Directional, static Intensity 0, static AmbColor { 1, 1, 1 },
            AmbIntensity 2 { Linear, 1000: 0, 5000: 1, } }"#;
    let mut files = plain_tiles();
    files.push(("Day.mdl", model.into()));
    let blue_at = |hour| {
        let main = format!(
            "call SetDayNightModels(\"day.mdl\", \"\")\ncall SetFloatGameState(GAME_STATE_TIME_OF_DAY, {hour})"
        );
        f32::from(from_above(&main, &files, Vec::new()).pixel(192, 108)[2])
    };
    for hour in [9.0, 15.0] {
        assert!((blue_at(hour) - 255.0 * hour / 24.0).abs() < 3.0, "{hour}");
    }
}

#[test]
fn a_damaged_texture_is_absent_and_reported() {
    let script = "function main takes nothing returns nothing\nendfunction";
    let (_folder, scene) = meadow::open(script, &[("Torn.blp", b"BLP1".into())]);
    let assets = &scene.stage().assets;
    assert_eq!(assets.image("ART\\ring.dds").map(|image| image.width), Some(64));
    assert!(assets.image("Absent.blp").is_none() && assets.image("torn.tga").is_none());
    assert!(matches!(&assets.problems()[..], [problem] if problem.contains("is damaged")));
}

#[test]
fn a_tilesets_own_folder_lies_over_the_common_files() {
    let script = "function main takes nothing returns nothing\nendfunction";
    let own = ("_tilesets/l.w3mod/replaceabletextures/cliff/cliff0.tga", tga(2, 2, |_, _| RED));
    let (_folder, scene) = meadow::open(script, &[own]);
    let tileset = scene.stage().assets.tileset().unwrap();
    assert_eq!(tileset.cliffs[0].face.as_ref().unwrap().width, 2);
    let widths: Vec<_> = tileset.sheets.iter().map(|sheet| sheet.as_ref().map(|it| it.width)).collect();
    assert_eq!(widths, [Some(128), Some(256), None, None]);
}
