//! Draws models built here at both qualities, far from the origin, and checks their pixels.

use render::{Offscreen, Picture, Quality, Size};
use scene::{
    Actor, Affine3A, Bars, Bone, Dialogue, Effect, Frame, Image, Mesh, Model, Palette, Placement, Pose,
};
use scene::{Quat, Rgba, Stage, Vec2, Vec3, Vertex};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

const SIZE: Size = Size { width: 320, height: 240 };
const MIDDLE: Vec3 = Vec3::new(2900.0, -2800.0, 1000.0);
/// In the upright plane through [`MIDDLE`].
const PIXELS_PER_METRE: f32 = 40.0;
const RED: Rgba = [1.0, 0.0, 0.0, 1.0];

/// Looks north at [`MIDDLE`] from 4 m away, with 90 degrees across.
fn frame() -> Frame {
    let mut frame = Frame::default();
    let camera = &mut frame.camera;
    (camera.eye, camera.target) = (MIDDLE - Vec3::Y * 4.0, MIDDLE);
    (camera.vertical_fov, camera.aspect, camera.near, camera.far) = (90.0, Some(1.0), 0.1, 1000.0);
    frame
}

fn shifted(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(MIDDLE + Vec3::new(x, y, z))
}

fn with_actor(model: &str, bones: &[Affine3A]) -> Frame {
    let mut pose = Pose::default();
    (pose.model, pose.bones) = (model.into(), bones.to_vec());
    let mut actor = Actor::default();
    (actor.id, actor.position, actor.tint, actor.pose) = (1, MIDDLE, [1.0; 4], Some(pose));
    let mut frame = frame();
    frame.actors.push(actor);
    frame
}

fn pose(frame: &mut Frame) -> &mut Pose {
    frame.actors[0].pose.as_mut().unwrap()
}

/// An upright strip that faces south, through rungs of a height and a joint each.
fn strip(half_width: f32, rungs: &[(f32, u8)], color: Rgba) -> Mesh {
    let mut mesh = Mesh::default();
    for (rung, &(z, joint)) in rungs.iter().enumerate() {
        mesh.vertices.extend([0.0, 1.0].map(|u| Vertex {
            position: Vec3::new((u * 2.0 - 1.0) * half_width, 0.0, z),
            normal: Vec3::NEG_Y,
            uv: Vec2::new(u, 1.0 - rung as f32),
            color: [255; 4],
            joints: [joint; 4],
            weights: [0.25; 4],
        }));
    }
    let quad = |first: u32| [[first, first + 1, first + 3], [first, first + 3, first + 2]];
    mesh.triangles = (0..rungs.len() as u32 - 1).flat_map(|rung| quad(rung * 2)).collect();
    (mesh.joints, mesh.color) = (vec![(0, Affine3A::IDENTITY)], color);
    mesh
}

fn square(color: Rgba) -> Mesh {
    strip(1.0, &[(-1.0, 0), (1.0, 0)], color)
}

/// Quarters from the top left, in reading order.
fn quartered(quarters: [[u8; 4]; 4]) -> Mesh {
    let rgba = (0..256).flat_map(|texel| quarters[texel / 128 * 2 + texel % 16 / 8]).collect();
    let mut mesh = square([1.0; 4]);
    mesh.texture = Some(Arc::new(Image { name: "quarters".into(), width: 16, height: 16, rgba }));
    mesh
}

fn model(bone_count: usize, meshes: Vec<Mesh>) -> Arc<Model> {
    let bone = |index: usize| Bone {
        name: index.to_string(),
        parent: index.checked_sub(1),
        position: Vec3::ZERO,
        rotation: Quat::IDENTITY,
        scale: Vec3::ONE,
    };
    let mut model = Model::default();
    (model.name, model.bones, model.meshes) = ("model".into(), (0..bone_count).map(bone).collect(), meshes);
    Arc::new(model)
}

fn stage(bone_count: usize, meshes: Vec<Mesh>) -> Stage {
    let mut stage = Stage::default();
    stage.models.push(model(bone_count, meshes));
    stage
}

fn at_both_qualities(stage: Stage, check: impl Fn(&mut dyn FnMut(&Frame) -> Picture)) {
    let stage = Arc::new(stage);
    for quality in [Quality::Fast, Quality::Fine] {
        let mut offscreen = Offscreen::with_quality(stage.clone(), quality).unwrap();
        check(&mut |frame| offscreen.draw(frame, SIZE).unwrap());
    }
}

/// The pixel that is so many metres east of [`MIDDLE`] and above it.
fn at(picture: &Picture, x: f32, z: f32) -> [u8; 4] {
    picture.pixel((160.0 + x * PIXELS_PER_METRE) as u32, (120.0 - z * PIXELS_PER_METRE) as u32)
}

/// The letter of a pure colour, or a dot.
fn hue(pixel: [u8; 4]) -> char {
    match pixel {
        [120..=255, ..30, ..30, _] => 'r',
        [..30, 120..=255, ..30, _] => 'g',
        [..30, ..30, 120..=255, _] => 'b',
        _ => '.',
    }
}

fn hues(picture: &Picture, places: &[(f32, f32)]) -> String {
    places.iter().map(|&(x, z)| hue(at(picture, x, z))).collect()
}

fn differing(a: &Picture, b: &Picture) -> Vec<(u32, u32)> {
    let all = (0..SIZE.height).flat_map(|y| (0..SIZE.width).map(move |x| (x, y)));
    all.filter(|&(x, y)| a.pixel(x, y) != b.pixel(x, y)).collect()
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_texture_is_the_right_way_up_and_shows_from_behind() {
    let mesh = quartered([[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255, 0, 0, 0]]);
    let quarters = [(-0.5, 0.5), (0.5, 0.5), (-0.5, -0.5), (0.5, -0.5)];
    at_both_qualities(stage(1, vec![mesh]), |draw| {
        let front = draw(&with_actor("model", &[shifted(0.0, 0.0, 0.0)]));
        assert_eq!(hues(&front, &quarters), "rgb.");
        assert_eq!(at(&front, 0.5, -0.5), at(&draw(&frame()), 0.5, -0.5), "the hole");
        let turned = shifted(0.0, 0.0, 0.0) * Affine3A::from_rotation_z(FRAC_PI_2 * 2.0);
        assert_eq!(hues(&draw(&with_actor("model", &[turned])), &quarters), "gr.b");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_skin_bends_where_the_pose_says() {
    let mut arm = strip(0.2, &[(-2.0, 0), (-0.3, 0), (0.3, 1), (2.0, 1)], RED);
    arm.joints = vec![(1, Affine3A::from_translation(Vec3::Z * 2.0)), (0, Affine3A::IDENTITY)];
    let places = [(0.0, -1.5), (0.0, 1.5), (1.5, 0.0), (-1.5, 0.0)];
    at_both_qualities(stage(2, vec![arm]), |draw| {
        let bent = |angle| {
            with_actor(
                "model",
                &[shifted(0.0, 0.0, 0.0) * Affine3A::from_rotation_y(angle), shifted(0.0, 0.0, -2.0)],
            )
        };
        assert_eq!(hues(&draw(&bent(0.0)), &places), "rr..");
        assert_eq!(hues(&draw(&bent(FRAC_PI_2)), &places), "r.r.");

        let mut pair = bent(-FRAC_PI_2);
        pair.actors.extend(bent(FRAC_PI_2).actors);
        assert_eq!(hues(&draw(&pair), &places), "r.rr", "each actor has its own joints");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_hidden_bone_takes_its_rigid_mesh_away() {
    let mut second = square([0.0, 1.0, 0.0, 1.0]);
    second.joints[0].0 = 1;
    at_both_qualities(stage(2, vec![square(RED), second]), |draw| {
        let mut frame = with_actor("model", &[shifted(-2.0, 0.0, 0.0), shifted(2.0, 0.0, 0.0)]);
        assert_eq!(hues(&draw(&frame), &[(-2.0, 0.0), (2.0, 0.0)]), "rg");
        pose(&mut frame).hidden_bones.push(1);
        assert_eq!(hues(&draw(&frame), &[(-2.0, 0.0), (2.0, 0.0)]), "r.");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_removed_placement_goes_and_its_twins_stay() {
    let (mut stage, model) = (Stage::default(), model(1, vec![square(RED)]));
    stage.placements = [-2.5, 0.0, 2.5]
        .map(|x| Placement { model: model.clone(), transform: shifted(x, 0.0, 0.0) })
        .to_vec();
    at_both_qualities(stage, |draw| {
        let (mut frame, places) = (frame(), [(-2.5, 0.0), (0.0, 0.0), (2.5, 0.0)]);
        assert_eq!(hues(&draw(&frame), &places), "rrr");
        frame.removed_placements = vec![0, 77];
        assert_eq!(hues(&draw(&frame), &places), ".rr");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn glass_blends_over_baked_light_that_has_ambient_added() {
    let mut wall = square([1.0; 4]);
    wall.prelit = true;
    wall.vertices.iter_mut().for_each(|vertex| vertex.color = [120, 0, 0, 255]);
    let mut stage = stage(1, vec![square([0.0, 0.0, 0.0, 0.5])]);
    stage.placements.push(Placement { model: model(1, vec![wall]), transform: shifted(0.0, 0.5, 0.0) });
    at_both_qualities(stage, |draw| {
        let [red, green, ..] = at(&draw(&frame()), 0.0, 0.0);
        assert!((30..90).contains(&green) && red > green + 110, "{red} {green}");
        let behind_glass = at(&draw(&with_actor("model", &[shifted(0.0, 0.0, 0.0)])), 0.0, 0.0);
        assert!(behind_glass[0].abs_diff(red / 2) <= 2, "{behind_glass:?}");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn bones_and_markers_stand_in_for_meshes() {
    at_both_qualities(stage(3, Vec::new()), |draw| {
        let empty = draw(&frame());
        let bones = [shifted(-2.0, 0.0, 0.0), shifted(0.0, 0.0, 0.0), shifted(0.0, 0.0, 2.0)];
        let mut skeleton = with_actor("model", &bones);
        let first = draw(&skeleton);
        let drawn = differing(&first, &empty);
        assert!(drawn.contains(&(160, 80)));
        assert!(drawn.iter().all(|(x, y)| (155..165).contains(x) && (35..125).contains(y)));
        skeleton.actors[0].id = 2;
        assert_ne!(draw(&skeleton).pixel(160, 100), first.pixel(160, 100));

        let marker = differing(&draw(&with_actor("unknown", &[])), &empty);
        assert!(marker.contains(&(166, 120)) && marker.iter().all(|(x, _)| (155..175).contains(x)));
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_floor_is_ruled_takes_shadows_and_is_not_seen_from_below() {
    let mut stage = stage(1, vec![square(RED)]);
    stage.floor = Some(MIDDLE - Vec3::Z);
    at_both_qualities(stage, |draw| {
        let bare = draw(&frame());
        // This row is 1.5 m ahead of the eye, between two lines that run across.
        let brightness = |x| bare.pixel(x, 226)[1];
        assert!(brightness(160) > brightness(213) + 8 && brightness(266) > brightness(213) + 3);

        let mut frame = with_actor("model", &[shifted(0.0, 0.0, 0.0)]);
        let shadowed = draw(&frame);
        pose(&mut frame).shadowless = true;
        let plain = draw(&frame);
        let darker = |&(x, y): &(u32, u32)| plain.pixel(x, y)[1].saturating_sub(shadowed.pixel(x, y)[1]) > 10;
        assert!(differing(&shadowed, &plain).into_iter().filter(darker).count() > 20);

        let mut sunk = with_actor("model", &[shifted(0.0, 0.0, -1.0)]);
        assert_eq!(hues(&draw(&sunk), &[(0.0, -0.5), (0.0, -1.5)]), "r.");
        sunk.camera.eye.z -= 2.0;
        sunk.camera.target.z -= 2.0;
        assert_eq!(hues(&draw(&sunk), &[(0.0, 1.5), (0.0, 0.5)]), "rr");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_black_palette_paints_the_sky_and_leaves_actors_readable() {
    at_both_qualities(stage(1, vec![square(RED)]), |draw| {
        let mut frame = with_actor("model", &[shifted(0.0, 0.0, 0.0)]);
        frame.atmosphere.palette =
            Some(Palette { ambient: [0.0; 3], zenith: [0.0, 0.0, 1.0], horizon: [0.0, 1.0, 0.0] });
        assert_eq!(hues(&draw(&frame), &[(0.0, 2.9), (0.0, 0.0), (3.0, 0.0)]), "brg");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_effect_follows_its_age() {
    at_both_qualities(Stage::default(), |draw| {
        let mut aged = |age| {
            let mut frame = frame();
            frame.effects.push(Effect::new("fire", MIDDLE, Vec3::X, age));
            draw(&frame)
        };
        let first = aged(2.0);
        let [red, _, blue, _] = at(&first, 0.15, 0.0);
        assert!(red > 200 && blue < 150, "{red} {blue}");
        assert!(aged(2.13) != first && aged(2.0) == first);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_subtitle_is_centred_in_the_bar_or_outlined_without_one() {
    at_both_qualities(Stage::default(), |draw| {
        for bottom in [0.1, 0.18, 0.0] {
            let mut frame = frame();
            frame.bars = Bars { top: 0.0, bottom };
            let silent = draw(&frame);
            let mut line = Dialogue::default();
            (line.text, line.subtitle) = ("Hold the bridge".into(), true);
            frame.dialogue = Some(line);
            let spoken = draw(&frame);
            let ink = differing(&spoken, &silent);
            let columns = || ink.iter().map(|&(x, _)| x);
            assert!((columns().min().unwrap() + columns().max().unwrap()).abs_diff(320) <= 4);
            let top = if bottom > 0.0 { 240.0 * (1.0 - bottom) } else { 200.0 };
            assert!(ink.iter().all(|&(_, y)| y as f32 > top));
            assert!(ink.iter().any(|&(x, y)| spoken.pixel(x, y)[1] < 60));
        }
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn absurd_models_give_opaque_pictures() {
    let image = |width, height, bytes| {
        Some(Arc::new(Image { name: String::new(), width, height, rgba: vec![200; bytes] }))
    };
    let mut meshes = vec![square(RED); 5];
    meshes[0].texture = image(u32::MAX, u32::MAX, 4);
    (meshes[1].texture, meshes[1].joints) = (image(70_000, 1, 280_000), vec![(99, Affine3A::IDENTITY); 300]);
    meshes[2].triangles.push([0, 1, u32::MAX]);
    (meshes[3].joints, meshes[3].color) = (Vec::new(), [f32::NAN; 4]);
    let vertex = &mut meshes[4].vertices[0];
    (vertex.position, vertex.normal, vertex.weights, vertex.joints) =
        (Vec3::NAN, Vec3::NAN, [f32::NAN; 4], [255; 4]);
    meshes.push(Mesh::default());
    let mut stage = stage(3, meshes);
    stage.floor = Some(MIDDLE - Vec3::Z);
    for transform in [Affine3A::NAN, Affine3A::ZERO, shifted(1.0, 1.0, 0.0)] {
        stage.placements.push(Placement { model: stage.models[0].clone(), transform });
    }
    at_both_qualities(stage, |draw| {
        for bad in [f32::NAN, f32::INFINITY, -1e38, 1e18, 1e-38, 0.0] {
            let warped = shifted(0.0, 0.0, 0.0) * Affine3A::from_scale(Vec3::splat(bad));
            let mut frame = with_actor("model", &[warped, shifted(bad, 0.0, 0.0)]);
            frame.actors.extend(with_actor("model", &[]).actors);
            (frame.actors[1].position, frame.actors[1].facing) = (Vec3::splat(bad), bad);
            frame.effects =
                vec![Effect::new("", MIDDLE, Vec3::splat(bad), bad), Effect::new("", MIDDLE, Vec3::Z, 1.0)];
            (frame.effects[1].radius, frame.camera.aspect) = (Some(bad), Some(bad));
            frame.atmosphere.palette =
                Some(Palette { ambient: [bad; 3], zenith: [bad; 3], horizon: [bad; 3] });
            assert!(draw(&frame).rgba.chunks(4).all(|pixel| pixel[3] == 255), "{bad}");
        }
    });
}
