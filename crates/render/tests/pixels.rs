//! Draws small frames at both qualities and checks their pixels by arithmetic.

use render::{Error, Offscreen, Picture, Quality, Size};
use scene::{Actor, Bars, Blend, Corner, Dialogue, Figure, Filter, Fog, Frame, Mask, Message, Prop, Rgba};
use scene::{FogCurve, Stage, Terrain, Time, Vec2, Vec3, Window};
use std::sync::Arc;

const SIZE: Size = Size { width: 322, height: 200 };
/// Where the camera's target lands: the middle of the band.
const TARGET: (u32, u32) = (161, 80);
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// Grey ground, with a lake far to the east and a green crate far to the west.
fn stage() -> Stage {
    let corner = |index: usize| {
        let mut corner = Corner::default();
        corner.color = [0.5; 3];
        if index % 65 > 44 {
            (corner.ground, corner.water) = (-((index % 65 - 44) as f32) * 30.0, Some(-10.0));
        }
        corner
    };
    let mut stage = Stage::default();
    stage.terrain = Terrain::new(Vec2::splat(-4096.0), 128.0, 65, (0..65 * 65).map(corner).collect());
    stage.props.push(green_crate(-3000.0));
    stage
}

fn green_crate(x: f32) -> Prop {
    Prop::new(Figure::Crate, Vec3::X * x, 0.0, Vec3::splat(200.0), [0.0, 1.0, 0.0])
}

fn looking_at(x: f32) -> Frame {
    let mut frame = Frame::default();
    let camera = &mut frame.camera;
    (camera.eye, camera.target) = (Vec3::new(x, -922.0, 1368.0), Vec3::X * x);
    (camera.up, camera.vertical_fov, camera.band) = (Vec3::new(0.0, 0.829, 0.559), 35.0, [0.22, 0.98]);
    frame
}

fn filtered(color: Rgba, blend: Blend, mask: Mask) -> Frame {
    let mut filter = Filter::default();
    (filter.color, filter.blend, filter.mask) = (color, blend, mask);
    let mut frame = looking_at(0.0);
    frame.filter = Some(filter);
    frame
}

fn with_red_giant(tint: Rgba) -> Frame {
    let mut actor = Actor::default();
    (actor.height, actor.facing, actor.color, actor.tint) = (400.0, 270.0, [1.0, 0.0, 0.0], tint);
    let mut frame = looking_at(0.0);
    frame.actors.push(actor);
    frame
}

fn with_interface(text: &str) -> Frame {
    let mut frame = with_red_giant([1.0; 4]);
    let mut line = Dialogue::default();
    (line.speaker, line.text, line.portrait) =
        (text.into(), text.into(), Some((Figure::Person, [0.0, 0.0, 1.0])));
    let mut message = Message::default();
    (message.text, message.opacity) = (text.into(), 1.0);
    (frame.dialogue, frame.messages, frame.bars) =
        (Some(line), vec![message], Bars { top: 0.05, bottom: 0.25 });
    frame
}

fn window(text: &str) -> Window {
    let mut window = Window::default();
    (window.title, window.buttons) = (text.into(), vec![text.into(); 3]);
    window
}

fn at_both_qualities(check: impl Fn(&mut Offscreen)) {
    for quality in [Quality::Fast, Quality::Fine] {
        check(&mut Offscreen::with_quality(Arc::new(stage()), quality).unwrap());
    }
}

fn draw(offscreen: &mut Offscreen, frame: &Frame) -> Picture {
    offscreen.draw(frame, SIZE).unwrap()
}

fn middle(offscreen: &mut Offscreen, frame: &Frame) -> [u8; 4] {
    draw(offscreen, frame).pixel(TARGET.0, TARGET.1)
}

fn count(picture: &Picture, rows: std::ops::Range<u32>, wanted: impl Fn([u8; 4]) -> bool) -> usize {
    rows.flat_map(|y| (0..picture.size.width).map(move |x| picture.pixel(x, y)))
        .filter(|&pixel| wanted(pixel))
        .count()
}

fn is_red([red, green, blue, _]: [u8; 4]) -> bool {
    red > 100 && green < 20 && blue < 20
}

#[test]
#[ignore = "needs a graphics adapter"]
fn bars_are_black_to_the_row() {
    at_both_qualities(|offscreen| {
        let mut frame = filtered([1.0; 4], Blend::Alpha, Mask::Flat);
        frame.bars = Bars { top: 0.05, bottom: 0.25 };
        let picture = draw(offscreen, &frame);
        assert_eq!(count(&picture, 0..200, |pixel| pixel == BLACK), 322 * 60);
        assert_eq!(count(&picture, 10..150, |pixel| pixel == [255; 4]), 322 * 140);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn filters_blend_display_values() {
    type Case = (Rgba, Blend, fn(f32) -> f32);
    let cases: [Case; 5] = [
        ([0.0, 0.0, 0.0, 0.5], Blend::Alpha, |under| under / 2.0),
        ([0.0, 0.0, 0.0, 1.0], Blend::Alpha, |_| 0.0),
        ([0.4, 0.4, 0.4, 0.5], Blend::Add, |under| under + 51.0),
        ([0.25, 0.25, 0.25, 1.0], Blend::Multiply, |under| under / 4.0),
        ([0.75, 0.75, 0.75, 1.0], Blend::MultiplyTwice, |under| under * 1.5),
    ];
    at_both_qualities(|offscreen| {
        let plain = middle(offscreen, &looking_at(0.0));
        for (color, blend, expected) in cases {
            let pixel = middle(offscreen, &filtered(color, blend, Mask::Flat));
            let close = (0..3)
                .all(|channel| (f32::from(pixel[channel]) - expected(plain[channel].into())).abs() <= 1.5);
            assert!(close && pixel[3] == 255, "{blend:?} {color:?} made {plain:?} into {pixel:?}");
        }
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn masks_let_the_world_through() {
    at_both_qualities(|offscreen| {
        let plain = draw(offscreen, &looking_at(0.0));
        let [vignette, unknown] = [Mask::Vignette, Mask::Unknown]
            .map(|mask| draw(offscreen, &filtered([0.0, 0.0, 0.0, 1.0], Blend::Alpha, mask)));
        assert_eq!((vignette.pixel(161, 100), vignette.pixel(0, 0)), (plain.pixel(161, 100), BLACK));
        assert_eq!(count(&unknown, 0..200, |pixel| pixel[0] < 30), 0);
        assert!(unknown.pixel(161, 100)[0] < plain.pixel(161, 100)[0]);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_actor_wears_its_owners_colour_under_its_tint() {
    at_both_qualities(|offscreen| {
        let mut red = |tint| count(&draw(offscreen, &with_red_giant(tint)), 0..TARGET.1, is_red);
        assert!(red([1.0; 4]) > 100);
        assert_eq!([red([0.0, 1.0, 1.0, 1.0]), red([1.0, 1.0, 1.0, 0.5])], [0, 0]);
        let ghost = draw(offscreen, &with_red_giant([1.0, 1.0, 1.0, 0.5]));
        assert!(count(&ghost, 0..TARGET.1, |[red, green, ..]| red / 2 > green) > 100);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn fog_is_linear_in_distance() {
    at_both_qualities(|offscreen| {
        let mut frame = looking_at(0.0);
        let plain = middle(offscreen, &frame);
        frame.atmosphere.fog =
            Some(Fog { start: 650.0, end: 2650.0, color: [0.0, 0.0, 1.0], curve: FogCurve::Linear });
        let [red, _, blue, _] = middle(offscreen, &frame);
        assert!(
            red.abs_diff(plain[0] / 2) <= 3 && blue.abs_diff(plain[2] / 2 + 127) <= 3,
            "{red} {blue} {plain:?}"
        );
        frame.atmosphere.fog =
            Some(Fog { start: 0.0, end: 1000.0, color: [0.0, 0.0, 1.0], curve: FogCurve::Linear });
        assert_eq!(middle(offscreen, &frame), [0, 0, 255, 255]);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn water_deepens_and_moves() {
    at_both_qualities(|offscreen| {
        let mut frame = looking_at(3000.0);
        let (shallow, deep) = (middle(offscreen, &looking_at(1680.0)), middle(offscreen, &frame));
        assert!(deep[2] / 2 > deep[0] && shallow[0] > deep[0] + 30, "{shallow:?} {deep:?}");
        let before = draw(offscreen, &frame);
        frame.time = Time::from_millis(700);
        assert!(draw(offscreen, &frame) != before);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn night_is_blue_and_readable() {
    at_both_qualities(|offscreen| {
        let mut frame = looking_at(0.0);
        let day = middle(offscreen, &frame);
        frame.atmosphere.hour = 0.0;
        let [red, green, blue, _] = middle(offscreen, &frame);
        assert!(blue > red + 25 && green > day[1] / 3 && green < day[1] / 4 * 3, "{red} {green} {blue}");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn props_come_and_go() {
    at_both_qualities(|offscreen| {
        let mut is_green = |frame: &Frame| middle(offscreen, frame)[0] < 20;
        let mut frame = looking_at(-3000.0);
        assert!(is_green(&frame));
        frame.removed_props.push(0);
        assert!(!is_green(&frame));
        frame.props.push(green_crate(-3000.0));
        assert!(is_green(&frame));
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_bottom_bar_holds_portrait_speaker_and_line() {
    at_both_qualities(|offscreen| {
        let picture =
            offscreen.draw(&with_interface("Halt, traveller!"), Size { width: 800, height: 600 }).unwrap();
        let in_bar = |wanted: fn([u8; 4]) -> bool| count(&picture, 450..600, wanted);
        assert!(in_bar(|[red, _, blue, _]| red < 10 && blue > 150) > 500, "the portrait");
        assert!(in_bar(|[red, green, blue, _]| red > 230 && green > 190 && blue < 30) > 50, "the speaker");
        assert!(in_bar(|[red, green, blue, _]| red > 240 && red == green && red == blue) > 50, "the line");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_picture_does_not_depend_on_earlier_ones() {
    at_both_qualities(|offscreen| {
        let first = draw(offscreen, &with_interface("Halt!"));
        assert_eq!(count(&first, 0..200, |pixel| pixel[3] != 255), 0);
        let mut other = with_interface("Кто идёт?");
        (other.camera, other.windows) = (looking_at(2000.0).camera, vec![window("Yes")]);
        offscreen.draw(&other, Size { width: 100, height: 300 }).unwrap();
        assert!(draw(offscreen, &with_interface("Halt!")) == first);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn absurd_frames_give_opaque_pictures() {
    at_both_qualities(|offscreen| {
        for bad in [f32::NAN, f32::INFINITY, -1e38, 1e38, 1e-38, 0.0] {
            let mut frame = with_interface(&"漢\u{10ffff}\n".repeat(20_000));
            (frame.time, frame.message_offset, frame.atmosphere.hour) = (Time::NEVER, Vec2::splat(bad), bad);
            (frame.messages[0].opacity, frame.windows) = (bad, vec![window(&"W".repeat(9000))]);
            frame.props.push(Prop::new(Figure::Flame, Vec3::ZERO, bad, Vec3::splat(bad), [bad; 3]));
            let actor = &mut frame.actors[0];
            (actor.height, actor.facing, actor.animation_time, actor.color) = (bad, bad, bad, [bad; 3]);
            let mut worse = frame.clone();
            (worse.bars, worse.filter) =
                (Bars { top: bad, bottom: bad }, filtered([bad; 4], Blend::Add, Mask::Flat).filter);
            worse.atmosphere.fog =
                Some(Fog { start: bad, end: bad, color: [bad; 3], curve: FogCurve::Linear });
            let camera = &mut worse.camera;
            (camera.eye, camera.up, camera.near, camera.far) = (Vec3::splat(bad), Vec3::splat(bad), bad, bad);
            for frame in [&frame, &worse] {
                let size = if bad == 0.0 { Size { width: 16, height: 16 } } else { SIZE };
                let picture = offscreen.draw(frame, size).unwrap();
                assert_eq!(count(&picture, 0..size.height, |pixel| pixel[3] != 255), 0, "{bad}");
            }
        }
        let refused = offscreen.draw(&Frame::default(), Size { width: 0, height: 100 });
        assert!(matches!(refused, Err(Error::SizeOutOfRange { .. })));
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_empty_stage_is_sky() {
    let picture = draw(&mut Offscreen::new(Arc::default()).unwrap(), &Frame::default());
    assert_eq!(count(&picture, 0..200, |[red, _, blue, _]| blue < red || blue < 150), 0);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn exponential_fog_follows_its_curve() {
    at_both_qualities(|offscreen| {
        let mut frame = looking_at(0.0);
        let plain = f32::from(middle(offscreen, &frame)[0]);
        for (curve, exponent) in [(FogCurve::Exponential(0.25), 0.5_f32), (FogCurve::Squared(0.25), 0.25)] {
            frame.atmosphere.fog = Some(Fog { start: 650.0, end: 2650.0, color: [0.0; 3], curve });
            assert!((f32::from(middle(offscreen, &frame)[0]) - plain * (-exponent).exp()).abs() <= 4.0);
        }
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn what_a_script_adds_is_drawn_where_it_is() {
    let additions: [fn(&mut Frame); 3] = [
        |frame| {
            let red = |corner| scene::Repaint { corner, color: [255, 0, 0], ..Default::default() };
            frame.repainted = (0..65 * 65).map(red).collect();
        },
        |frame| {
            let bolt = frame.bolts.push_mut(Default::default());
            (bolt.ends, bolt.color) =
                ([Vec3::new(-500.0, 0.0, 9.0), Vec3::new(500.0, 0.0, 9.0)], [1.0, 0.0, 0.0, 1.0]);
        },
        |frame| {
            let tag = frame.text_tags.push_mut(Default::default());
            (tag.text, tag.size, tag.color) = ("HELLO".into(), 0.1, [1.0, 0.0, 0.0, 1.0]);
        },
    ];
    at_both_qualities(|offscreen| {
        let is_red = |[red, green, ..]: [u8; 4]| red > green.saturating_add(50);
        for add in additions {
            let mut frame = looking_at(0.0);
            assert_eq!(count(&draw(offscreen, &frame), 60..85, is_red), 0);
            add(&mut frame);
            assert!(count(&draw(offscreen, &frame), 60..85, is_red) > 30);
        }
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn weather_falls_only_over_its_area() {
    at_both_qualities(|offscreen| {
        let clear = draw(offscreen, &looking_at(0.0));
        for (rain, snow, west, shows) in
            [(1.0, 0.0, -9e3, true), (0.0, 1.0, -9e3, true), (1.0, 1.0, 3e3, false)]
        {
            let mut frame = looking_at(0.0);
            let weather = frame.weather.push_mut(Default::default());
            (weather.rain, weather.snow, weather.area) =
                (rain, snow, [Vec2::new(west, -9e3), Vec2::splat(9e3)]);
            let picture = draw(offscreen, &frame);
            assert_eq!((0..SIZE.width).any(|x| picture.pixel(x, 80) != clear.pixel(x, 80)), shows);
        }
    });
}
