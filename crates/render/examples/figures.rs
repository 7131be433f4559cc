//! Writes a sheet of every stand-in on a small terrain: from above, close up, at dusk and by night.
//!
//! `cargo run -p cutscene-render --example figures -- sheet.png [fast]`

use render::{Offscreen, Picture, Quality, Size};
use scene::Figure::*;
use scene::{
    Actor, Bars, Corner, Dialogue, Frame, Message, Prop, Rgb, Stage, Terrain, Time, Vec2, Vec3, Window,
};
use std::error::Error;
use std::sync::Arc;

const PANEL: Size = Size { width: 960, height: 540 };
const OWNERS: [Rgb; 4] = [[0.0, 0.26, 1.0], [1.0, 0.01, 0.01], [0.11, 0.9, 0.73], [1.0, 0.54, 0.05]];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("usage: figures FILE.png [fast]")?;
    let quality =
        if arguments.next().is_some_and(|word| word == "fast") { Quality::Fast } else { Quality::Fine };
    let mut offscreen = Offscreen::with_quality(Arc::new(stage()?), quality)?;
    let panels = shots().iter().map(|frame| offscreen.draw(frame, PANEL)).collect::<Result<Vec<_>, _>>()?;
    Ok(std::fs::write(path, two_abreast(&panels).to_png()?)?)
}

fn two_abreast(panels: &[Picture]) -> Picture {
    let row_bytes = PANEL.width as usize * 4;
    let mut rgba = Vec::new();
    for [left, right] in panels.as_chunks().0 {
        for (left, right) in left.rgba.chunks(row_bytes).zip(right.rgba.chunks(row_bytes)) {
            rgba.extend_from_slice(left);
            rgba.extend_from_slice(right);
        }
    }
    Picture { size: Size { width: PANEL.width * 2, height: PANEL.height * (panels.len() / 2) as u32 }, rgba }
}

fn corner(at: Vec2) -> Corner {
    let mut corner = Corner::default();
    let lake = (1.0 - at.distance(Vec2::new(1000.0, 150.0)) / 620.0).max(0.0);
    let hills = ((at.length() - 1300.0) / 1500.0).clamp(0.0, 1.0);
    corner.ground = hills * (90.0 + 110.0 * (at.x / 410.0).sin() * (at.y / 330.0).cos()) - lake * 260.0;
    corner.rise = if at.y > 760.0 + 160.0 * (at.x / 300.0).sin() { 128.0 } else { 0.0 };
    corner.water = (lake > 0.0).then_some(-35.0);
    let road = (at.y + 130.0 + 90.0 * (at.x / 500.0).sin()).abs() < 110.0;
    corner.color = if road || lake > 0.0 { [0.6, 0.5, 0.35] } else { [0.36, 0.52, 0.25] };
    corner.cliff_color = [0.52, 0.47, 0.42];
    corner
}

fn stage() -> Result<Stage, &'static str> {
    let origin = Vec2::splat(-4096.0);
    let places =
        || (0..65 * 65).map(|index| origin + Vec2::new((index % 65) as f32, (index / 65) as f32) * 128.0);
    let terrain =
        Terrain::new(origin, 128.0, 65, places().map(corner).collect()).ok_or("a ragged terrain")?;
    let prop = |figure, at: Vec2, size: [f32; 3], color| {
        Prop::new(figure, at.extend(terrain.height_at(at)), 270.0, size.into(), color)
    };
    let (leaves, needles, stone, wood) =
        ([0.33, 0.55, 0.22], [0.19, 0.42, 0.26], [0.6, 0.59, 0.57], [0.62, 0.46, 0.29]);
    let row = [
        (Tree, [190.0, 190.0, 280.0], leaves),
        (Conifer, [170.0, 170.0, 320.0], needles),
        (BareTree, [160.0, 160.0, 240.0], [0.4, 0.33, 0.28]),
        (Shrub, [90.0, 90.0, 55.0], leaves),
        (Rock, [120.0, 120.0, 80.0], stone),
        (Wall, [40.0, 170.0, 100.0], stone),
        (Platform, [200.0, 130.0, 50.0], wood),
        (Pillar, [60.0, 60.0, 190.0], stone),
        (Crate, [55.0, 55.0, 55.0], wood),
        (Flame, [45.0, 45.0, 75.0], [1.0, 0.55, 0.12]),
    ];
    let mut stage = Stage::default();
    for (index, (figure, size, color)) in row.into_iter().enumerate() {
        stage.props.push(prop(figure, Vec2::new(index as f32 * 155.0 - 1000.0, 130.0), size, color));
    }
    for at in places().filter(|at| {
        (at.y > 1000.0 || at.length() > 1700.0) && (at.x / 370.0).sin() + (at.y / 290.0).cos() > 0.5
    }) {
        let (figure, size, color) = row[usize::from((at.x * 0.7 + at.y).sin() > -0.4)];
        stage.props.push(prop(figure, at + Vec2::from_angle(at.x + at.y * 3.0) * 35.0, size, color));
    }
    stage.terrain = Some(terrain);
    Ok(stage)
}

fn actors() -> Vec<Actor> {
    let poses = ["stand", "stand", "walk", "attack", "spell", "stand victory", "death", "decay", "stand"];
    let people = poses
        .iter()
        .zip(0..)
        .map(|(&pose, index)| (Person, [index as f32 * 105.0 - 420.0, -300.0, 0.0], 100.0, pose));
    let others = [
        (Rider, [-560.0, -90.0, 0.0], 150.0, "stand"),
        (Rider, [-330.0, -90.0, 0.0], 150.0, "walk"),
        (Beast, [-110.0, -90.0, 0.0], 80.0, "walk"),
        (Flyer, [110.0, -70.0, 90.0], 100.0, "walk"),
        (Machine, [330.0, -90.0, 0.0], 110.0, "stand"),
        (Ship, [850.0, 100.0, -35.0], 260.0, "stand"),
        (Building, [-330.0, 440.0, 0.0], 250.0, "stand"),
        (Tower, [130.0, 450.0, 0.0], 360.0, "stand"),
    ];
    let actor = |(id, (figure, position, height, animation)): (u32, (_, [f32; 3], _, &str))| {
        let mut actor = Actor::default();
        (actor.id, actor.figure, actor.position, actor.height) = (id, figure, position.into(), height);
        (actor.animation, actor.animation_time, actor.facing) = (animation.into(), 1.45, 300.0);
        (actor.lead, actor.speaking) = (id == 1 || id == 9, id == 1);
        actor.color = OWNERS[id as usize / 2 % 4];
        actor.tint = [1.0, 1.0, 1.0, if id == 8 { 0.5 } else { 1.0 }];
        actor
    };
    (0..).zip(people.chain(others)).map(actor).collect()
}

fn shot(eye: [f32; 3], target: [f32; 3], hour: f32) -> Frame {
    let mut frame = Frame::default();
    (frame.time, frame.actors, frame.atmosphere.hour) = (Time::from_millis(1450), actors(), hour);
    let camera = &mut frame.camera;
    (camera.eye, camera.target) = (eye.into(), target.into());
    camera.up = Vec3::Z.reject_from(camera.target - camera.eye).normalize();
    (camera.vertical_fov, camera.band, camera.near) = (35.0, [0.22, 0.98], 100.0);
    frame
}

fn spoken(mut frame: Frame, figure: scene::Figure, letterbox: bool) -> Frame {
    let mut line = Dialogue::default();
    (line.speaker, line.portrait, line.talking) =
        ("Captain of the Watch".into(), Some((figure, OWNERS[0])), true);
    line.text = "The road north is closed until the thaw. Turn back, or try the water.".into();
    frame.dialogue = Some(line);
    if letterbox {
        frame.bars = Bars { top: 0.046, bottom: 0.233 };
    }
    frame
}

fn shots() -> [Frame; 6] {
    let mut overhead = shot([0.0, -722.0, 1368.0], [0.0, 200.0, 0.0], 12.0);
    for (text, opacity) in [("A patrol has been sighted.", 0.5), ("Новое задание: the crossing", 1.0)]
    {
        let mut message = Message::default();
        (message.text, message.opacity) = (text.into(), opacity);
        overhead.messages.push(message);
    }
    let mut menu = shot([2600.0, -2600.0, 1500.0], [3200.0, -600.0, 0.0], 15.0);
    let mut window = Window::default();
    window.title = "Which way?".into();
    window.buttons = ["North, by the road", "East, by water", "Turn back"].map(Into::into).to_vec();
    menu.windows.push(window);
    [
        overhead,
        spoken(shot([-130.0, -690.0, 110.0], [-220.0, -300.0, 70.0], 10.0), Person, true),
        shot([420.0, -800.0, 190.0], [150.0, -200.0, 110.0], 14.0),
        spoken(shot([1500.0, -420.0, 160.0], [500.0, 200.0, 130.0], 17.7), Beast, true),
        spoken(shot([500.0, -900.0, 330.0], [0.0, 0.0, 110.0], 0.0), Rider, false),
        menu,
    ]
}
