//! Draws widgets and world overlays, and checks their pixels by arithmetic.

use render::{Offscreen, Picture, Quality, Size};
use scene::{Actor, Bars, Canvas, Click, Corner, Dialogue, Figure, Frame, Layer, Look, Message, Point, Rect};
use scene::{Stage, Terrain, Time, Ui, Vec2, Vec3, Widget, Window, WindowFlags};
use std::sync::Arc;

/// A unit of the screen is 1000 pixels, and its left edge is 100 from the picture's.
const SIZE: Size = Size { width: 1000, height: 600 };
const CANVAS: Canvas = Canvas { size: Vec2::new(1000.0, 600.0) };
/// The first row under the viewport.
const FOOT: u32 = 468;
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

/// On level grey ground, 8192 wide and 4096 deep around the origin.
fn offscreen() -> Offscreen {
    let mut corner = Corner::default();
    corner.color = [0.5; 3];
    let mut stage = Stage::default();
    stage.terrain = Terrain::new(Vec2::new(-4096.0, -2048.0), 128.0, 65, vec![corner; 65 * 33]);
    Offscreen::with_quality(Arc::new(stage), Quality::Fast).unwrap()
}

/// Straight down, so that the viewport's height spans 912 of the ground: 2 to a pixel.
fn frame(widgets: Vec<Widget>) -> Frame {
    let (mut frame, mut layer) = (Frame::default(), Layer::default());
    let camera = &mut frame.camera;
    (camera.eye, camera.target, camera.up) = (Vec3::Z * 456.0, Vec3::ZERO, Vec3::Y);
    (camera.vertical_fov, camera.band) = (90.0, [0.22, 0.98]);
    layer.widgets = widgets;
    frame.layers.push(layer.into());
    frame
}

fn widget([left, bottom, right, top]: [f32; 4], look: Look) -> Widget {
    Widget::new("widget", Rect::new(Vec2::new(left, bottom), Vec2::new(right, top)), look)
}

fn blue_panel(edges: [f32; 4]) -> Widget {
    widget(edges, Look::Panel { fill: [0.0, 0.0, 1.0, 1.0], border: None, art: String::new() })
}

fn label(size: f32, align: Vec2, offset: Vec2) -> Widget {
    let look =
        Look::Label { text: "HHH".into(), size, color: [1.0, 0.0, 0.0], align, offset: Point::new(offset) };
    widget([0.3, 0.3, 0.5, 0.4], look)
}

fn actor(position: Vec3) -> Actor {
    let mut actor = Actor::default();
    (actor.id, actor.position, actor.height, actor.life) = (7, position, 100.0, Some(1.0));
    (actor.color, actor.tint) = ([1.0, 0.0, 0.0], [1.0; 4]);
    actor
}

fn draw(offscreen: &mut Offscreen, frame: &Frame) -> Picture {
    offscreen.draw(frame, SIZE).unwrap()
}

/// The left, top, right and bottom of the wanted pixels, the last two being just outside them.
fn bounds(picture: &Picture, wanted: impl Fn([u8; 4]) -> bool) -> Option<[u32; 4]> {
    let all = (0..SIZE.height).flat_map(|y| (0..SIZE.width).map(move |x| (x, y)));
    let found = all.filter(|&(x, y)| wanted(picture.pixel(x, y))).map(|(x, y)| [x, y, x + 1, y + 1]);
    found.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

fn is_red([red, green, blue, _]: [u8; 4]) -> bool {
    red > 180 && green < 40 && blue < 40
}

fn is_white(pixel: [u8; 4]) -> bool {
    pixel.iter().all(|&channel| channel > 235)
}

#[test]
#[ignore = "needs a graphics adapter"]
fn only_a_stretching_panel_reaches_the_pictures_edges() {
    let mut offscreen = offscreen();
    for (stretches, expected) in [(false, [100, 470, 900, 600]), (true, [0, 470, 1000, 600])] {
        let mut panel = blue_panel([0.0, 0.0, 0.8, 0.13]);
        panel.stretches = stretches;
        let picture = draw(&mut offscreen, &frame(vec![panel]));
        assert_eq!(bounds(&picture, |pixel| pixel == BLUE), Some(expected));
        assert_eq!(picture.pixel(50, 469), draw(&mut offscreen, &frame(Vec::new())).pixel(50, 469));
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_label_is_aligned_and_its_offset_moves_it_by_its_size() {
    let mut offscreen = offscreen();
    let mut place = |align, offset| {
        bounds(&draw(&mut offscreen, &frame(vec![label(0.03, align, offset)])), is_red).unwrap()
    };
    let [left, top, right, bottom] = place(Vec2::splat(0.5), Vec2::ZERO);
    assert!((left + right).abs_diff(1000) <= 2 && (top + bottom).abs_diff(500) <= 6);
    assert_eq!(
        place(Vec2::splat(0.5), Vec2::new(0.01, -0.004)),
        [left + 10, top + 4, right + 10, bottom + 4]
    );
    assert!(matches!(place(Vec2::ZERO, Vec2::ZERO), [400..406, _, _, 288..=300]));
    assert!(matches!(place(Vec2::ONE, Vec2::ZERO), [_, 200..212, 594..=600, _]));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_life_bar_stops_at_the_viewports_edge_with_no_console() {
    let mut offscreen = offscreen();
    let mut frame = frame(Vec::new());
    let mut bar_of_head_at = |frame: &mut Frame, row: f32, hovered| {
        let ray = frame.camera.ray(Vec2::new(500.0, row), CANVAS);
        frame.actors = vec![actor((ray * (456.0 - 110.0) / -ray.z).with_z(0.0))];
        offscreen.renderer().set_hovered(hovered);
        bounds(&draw(&mut offscreen, frame), |pixel| pixel == GREEN).map(|[_, top, _, bottom]| top..bottom)
    };
    assert_eq!(bar_of_head_at(&mut frame, 400.0, None), None);
    assert_eq!(bar_of_head_at(&mut frame, 400.0, Some(7)), Some(386..390));
    frame.selection.push(7);
    assert_eq!(bar_of_head_at(&mut frame, 480.0, None), Some(466..FOOT));
    assert_eq!(bar_of_head_at(&mut frame, 520.0, None), None);
    frame.ui = Ui::Cinematic;
    assert_eq!(bar_of_head_at(&mut frame, 400.0, Some(7)), None);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_mana_bar_stops_at_the_viewports_edge_with_no_console() {
    let mut frame = frame(Vec::new());
    let ray = frame.camera.ray(Vec2::new(500.0, 480.0), CANVAS);
    (frame.actors, frame.selection) = (vec![actor((ray * (456.0 - 110.0) / -ray.z).with_z(0.0))], vec![7]);
    frame.actors[0].mana = Some(1.0);
    let [_, top, _, bottom] =
        bounds(&draw(&mut offscreen(), &frame), |pixel| pixel == [50, 110, 255, 255]).unwrap();
    assert_eq!(top..bottom, 466..FOOT);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_ring_shows_who_obeys_and_stops_at_the_viewports_edge() {
    let mut offscreen = offscreen();
    let mut frame = frame(Vec::new());
    (frame.actors, frame.selection) = (vec![actor(Vec3::Y * -450.0)], vec![7]);
    frame.actors[0].life = None;
    let is_yellow = |[red, green, blue, _]: [u8; 4]| red > 245 && green > 225 && blue < 40;
    let is_green = |[red, green, ..]: [u8; 4]| red < 40 && green > 245;
    let picture = draw(&mut offscreen, &frame);
    assert_eq!((bounds(&picture, is_yellow).unwrap()[3], bounds(&picture, is_green)), (FOOT, None));
    frame.actors[0].obeys = true;
    let [left, _, right, bottom] = bounds(&draw(&mut offscreen, &frame), is_green).unwrap();
    assert_eq!((left + right, bottom), (1000, FOOT));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_marquee_stops_at_the_viewports_edge_with_no_console() {
    let mut offscreen = offscreen();
    offscreen.renderer().set_marquee(Some([Vec2::new(700.0, 590.0), Vec2::new(200.0, 100.0)]));
    let picture = draw(&mut offscreen, &frame(Vec::new()));
    assert_eq!(bounds(&picture, |pixel| pixel == GREEN), Some([200, 100, 700, FOOT]));
    assert_ne!(picture.pixel(400, 300), GREEN);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_minimap_shows_the_footprint_and_a_dot() {
    let mut offscreen = offscreen();
    // 32 of the ground to a pixel, with the origin at (328, 372).
    let mut frame =
        frame(vec![blue_panel([0.0, 0.0, 0.8, 0.6]), widget([0.1, 0.1, 0.356, 0.356], Look::Minimap)]);
    frame.actors.push(actor(Vec3::new(3216.0, 1616.0, 0.0)));
    let picture = draw(&mut offscreen, &frame);
    assert_eq!(bounds(&picture, |pixel| pixel == [128, 128, 128, 255]), Some([200, 308, 456, 436]));
    assert_eq!(bounds(&picture, |pixel| pixel == RED), Some([427, 320, 430, 323]));
    assert_eq!(bounds(&picture, is_white), Some([296, 357, 360, 387]));

    (frame.camera.eye.x, frame.camera.target.x) = (-4096.0, -4096.0);
    assert_eq!(bounds(&draw(&mut offscreen, &frame), is_white), Some([200, 357, 232, 387]));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_modal_dims_the_picture_and_takes_the_highlight() {
    let mut offscreen = offscreen();
    let mut button = blue_panel([0.0, 0.0, 0.1, 0.1]);
    button.click = Some(Click::Button(0));
    let mut frame = frame(vec![button]);
    offscreen.renderer().set_pointer(Some(Vec2::new(150.0, 550.0)));
    assert_eq!(draw(&mut offscreen, &frame).pixel(150, 550), [32, 32, 255, 255]);
    let mut window = Window::default();
    (window.flags, window.widgets) = (WindowFlags::MODAL, vec![blue_panel([0.3, 0.3, 0.5, 0.4])]);
    frame.windows.push(window);
    let picture = draw(&mut offscreen, &frame);
    assert!(matches!(picture.pixel(150, 550), [0, 0, 139..=141, 255]) && picture.pixel(500, 250) == BLUE);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn speech_is_in_its_place_and_slides_with_the_bar() {
    let mut offscreen = offscreen();
    let mut frame = frame(vec![widget([0.4, 0.02, 0.7, 0.12], Look::Speech)]);
    let mut line = Dialogue::default();
    line.text = "HHH".into();
    (frame.ui, frame.dialogue) = (Ui::Cinematic, Some(line));
    let mut place = |bottom| {
        frame.bars = Bars { top: 0.0, bottom };
        bounds(&draw(&mut offscreen, &frame), |pixel| pixel.iter().all(|&channel| channel > 200))
    };
    let [left, top, right, bottom] = place(0.25).unwrap();
    assert!((500..505).contains(&left) && (480..490).contains(&top));
    assert_eq!(place(0.1), Some([left, top + 60, right, bottom + 60]));
    assert_eq!(place(0.0), None);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_long_chat_line_stays_in_its_box_above_the_console() {
    let mut offscreen = offscreen();
    for (typed, least_width) in [(String::new(), 1), ("Hold the bridge! ".repeat(50), 340)] {
        offscreen.renderer().set_chat(Some(typed));
        let [left, top, right, bottom] = bounds(&draw(&mut offscreen, &frame(Vec::new())), is_white).unwrap();
        assert!(left > 314 && right < 686 && right - left >= least_width && top > 430 && bottom < FOOT);
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_viewfinder_marks_the_corners_between_the_bars_and_blinks() {
    let mut offscreen = offscreen();
    let (ink, light) = (|pixel| pixel == [235, 235, 235, 255], |pixel| pixel == [230, 40, 30, 255]);
    let mut frame = frame(Vec::new());
    frame.bars = Bars { top: 0.1, bottom: 0.2 };
    assert_eq!(bounds(&draw(&mut offscreen, &frame), ink), None);
    frame.viewfinder = true;
    let picture = draw(&mut offscreen, &frame);
    // A twentieth of the height inside the rows from 60 to 480, with a cross in their middle.
    assert_eq!(bounds(&picture, ink), Some([30, 90, 970, 450]));
    assert!(ink(picture.pixel(500, 270)) && bounds(&picture, light).is_some());
    frame.time = Time::from_millis(800);
    assert_eq!(bounds(&draw(&mut offscreen, &frame), light), None);
}

/// One of every look, with `number` wherever a look has a number.
fn everything(number: f32) -> Frame {
    let looks = [
        Look::Panel { fill: [number; 4], border: Some([number; 4]), art: String::new() },
        label(number, Vec2::splat(number), Vec2::splat(number)).look,
        Look::Gauge { share: number, color: [number; 3] },
        Look::Portrait(Figure::Beast, [number; 3]),
        Look::Minimap,
        Look::SpeakerPortrait,
        Look::SpeakerName,
        Look::Speech,
        Look::Messages,
    ];
    let places = [[0.0, 0.0, 0.1, 0.1], [number; 4], [-number, -number, number, number]];
    let mut frame =
        frame(places.iter().flat_map(|&edges| looks.clone().map(|look| widget(edges, look))).collect());
    let (mut line, mut message) = (Dialogue::default(), Message::default());
    (line.speaker, line.text, line.talking) = ("Guard".into(), "Halt!".into(), true);
    line.portrait = Some((Figure::Person, [number; 3]));
    (message.text, message.opacity) = ("Quest failed".into(), number);
    (frame.dialogue, frame.messages, frame.selection) = (Some(line), vec![message], vec![7]);
    frame.actors = vec![actor(Vec3::ZERO), actor(Vec3::splat(number)), actor(Vec3::ZERO)];
    (frame.actors[0].life, frame.actors[0].mana, frame.actors[2].height) =
        (Some(number), Some(number), number);
    frame
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_paused_frame_draws_the_same_picture_twice() {
    let mut offscreen = offscreen();
    let mut paused = everything(0.2);
    (paused.paused, paused.windows) = (true, vec![Window::plain_menu()]);
    let first = draw(&mut offscreen, &paused);
    assert!(draw(&mut offscreen, &paused) == first);
    assert!(draw(&mut offscreen, &everything(0.3)) != first);
    assert!(draw(&mut offscreen, &paused) == first);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn absurd_interfaces_give_opaque_pictures() {
    let mut offscreen = offscreen();
    for bad in [f32::NAN, f32::INFINITY, -1e38, 1e38, 1e-38, 0.0] {
        let renderer = offscreen.renderer();
        renderer.set_pointer(Some(Vec2::splat(bad)));
        renderer.set_marquee(Some([Vec2::splat(bad), Vec2::splat(-bad)]));
        renderer.set_chat(Some("漢\n\0".repeat(9000)));
        let mut frames = [(); 3].map(|()| everything(bad));
        frames[1].camera.band = [bad, -bad];
        (frames[2].camera.eye, frames[2].camera.far) = (Vec3::splat(bad), bad);
        for (frame, side) in frames.iter().zip([200, 16, 90]) {
            let picture = offscreen.draw(frame, Size { width: side, height: 120 }).unwrap();
            assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255), "{bad}");
        }
    }
}
