//! Timelines of our own making, one of each flavour.

use crate::at;
use cutscene::puppet::{self, Between, Puppet, Track};
use cutscene::*;
use std::sync::Arc;
use std::time::Duration;

pub const CUT: f64 = 2.034;

fn key<T>(seconds: f64, value: T, ease: Ease<T>) -> Key<T> {
    Key { time: at(seconds), value, ease }
}

fn bone(name: &str, parent: Option<usize>, position: Vec3, rotation: Quat) -> Bone {
    Bone { name: name.into(), parent, position, rotation, scale: Vec3::ONE }
}

/// Two squares, one over the other. The top follows the second joint, and the middle both.
fn strip(joints: Vec<(usize, Affine3A)>) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.vertices.extend((0..6).map(|index| {
        let (side, level) = ((index % 2) as f32, (index / 2) as f32);
        Vertex {
            position: Vec3::new(side * 0.4, 0.0, level),
            normal: Vec3::NEG_Y,
            uv: Vec2::new(side, level / 2.0),
            color: [255, 128, 255, 255],
            joints: [0, 1, 0, 0],
            weights: [1.0 - level / 2.0, level / 2.0, 0.0, 0.0],
        }
    }));
    mesh.triangles = vec![[0, 1, 3], [0, 3, 2], [2, 3, 5], [2, 5, 4]];
    (mesh.joints, mesh.color) = (joints, [1.0; 4]);
    mesh
}

/// One of its four pixels is a hole.
fn image() -> Arc<Image> {
    let rgba = [[200, 0, 0, 255], [0, 200, 0, 255], [0, 0, 200, 255], [0; 4]].concat();
    Arc::new(Image { name: "patch".into(), width: 2, height: 2, rgba })
}

fn arm() -> Model {
    let mut model = Model::default();
    model.name = "arm".into();
    model.bones = vec![
        bone("Root", None, Vec3::ZERO, Quat::from_rotation_z(0.3)),
        bone("Shoulder", Some(0), Vec3::X * 0.2, Quat::from_rotation_x(0.2)),
        bone("Elbow", Some(1), Vec3::Z, Quat::IDENTITY),
        bone("Hand", Some(2), Vec3::Z, Quat::from_rotation_y(0.5)),
    ];
    let rest = model.rest_pose();
    let mut skin = strip(vec![(1, rest[1].inverse()), (2, rest[2].inverse())]);
    skin.texture = Some(image());
    model.meshes = vec![skin, strip(vec![(3, Affine3A::from_scale(Vec3::splat(0.2)))])];
    model
}

fn waving(model: Model, kind: &str, origin: Vec3) -> Performer {
    let mut clip = Clip::default();
    (clip.name, clip.length, clip.tracks) =
        ("wave".into(), Duration::from_millis(1500), vec![BoneTrack::default(); 3]);
    clip.motion = Curve::linear([(at(0.0), Vec3::ZERO), (at(1.5), Vec3::new(1.0, 0.5, 0.0))]);
    clip.tracks[1].position = Curve::linear([(at(0.2), Vec3::X * 0.2), (at(1.0), Vec3::Z * 0.5)]);
    clip.tracks[2].rotation = Curve::linear(
        [(0.0, 0.0), (1.0, 2.5), (1.5, 1.0)].map(|(time, angle)| (at(time), Quat::from_rotation_y(angle))),
    );
    let mut performer = Performer::default();
    (performer.kind, performer.model, performer.clip, performer.origin) =
        (kind.into(), model.into(), clip.into(), origin);
    performer
}

/// A Bézier camera on a millisecond clock, with a roll, a zoom and a cut; and a performer of each kind.
pub fn play() -> Timeline {
    let mut timeline = Timeline::default();
    (timeline.name, timeline.end) = ("play".into(), at(5.0));
    let (camera, point) = (&mut timeline.camera, Vec3::new);
    camera.eye = Curve::from_iter([
        key(0.0, point(0.0, -9.0, 2.0), Ease::Bezier(point(8.0, -9.0, 2.0), point(9.0, -4.0, 5.0))),
        key(CUT, point(9.0, 0.0, 3.0), Ease::Linear),
        key(CUT, point(-6.0, -5.0, 1.0), Ease::Linear),
        key(4.0, point(-3.0, -7.0, 2.0), Ease::Hold),
    ]);
    camera.target = Curve::constant(Vec3::Z);
    camera.roll = Curve::linear([(at(0.0), 0.0), (at(5.0), 20.0)]);
    camera.fov = Curve::from_iter([
        key(0.0, 70.0, Ease::Linear),
        key(1.5, 40.0, Ease::Hold),
        key(CUT, 90.0, Ease::Hold),
    ]);
    (camera.tick, camera.aspect, camera.cuts) = (Duration::from_millis(1), 1.25, vec![at(0.0), at(CUT)]);
    camera.names.insert(at(CUT), "The \"gate\" </script>".into());

    let (mut bare, mut sword) = (arm(), Model::default());
    (bare.name, bare.meshes) = ("bare".into(), Vec::new());
    (sword.name, sword.meshes) = ("sword".into(), vec![strip(Vec::new())]);
    sword.bones.push(bone("Grip", None, Vec3::Y * 0.1, Quat::IDENTITY));
    let mut cast = [
        waving(sword, "sword", Vec3::ZERO),
        waving(arm(), "looper", Vec3::X),
        waving(arm(), "late", Vec3::NEG_X * 2.0),
        waving(bare, "bare", Vec3::Y),
    ];
    let offset = Affine3A::from_scale_rotation_translation(
        Vec3::splat(0.5),
        Quat::from_rotation_x(1.0),
        Vec3::Z * 0.1,
    );
    cast[0].anchor = Some(Anchor { performer: 1, bone: 3, offset });
    (cast[1].loops, cast[1].head_start, cast[1].heading) = (true, Duration::from_millis(1900), 40.0);
    (cast[2].delay, cast[2].spans) =
        (Duration::from_millis(1200), vec![at(1.0)..at(CUT), at(3.0)..Time::NEVER]);
    timeline.performers = cast.into();

    let stage = Arc::make_mut(&mut timeline.stage);
    stage.models = timeline.performers.iter().map(|performer| performer.model.clone()).collect();
    let placement = |x| Placement {
        model: stage.models[1].clone(),
        transform: Affine3A::from_translation(point(x, 4.0, 0.0)),
    };
    stage.placements = [-3.0, 0.0, 3.0].map(placement).into();
    timeline.removed_placements = vec![1];

    let mut lamp = LampTrack::default();
    (lamp.name, lamp.span, lamp.cone) = ("Torch".into(), at(1.0)..at(4.0), Curve::constant(60.0));
    (lamp.position, lamp.direction) = (Curve::constant(Vec3::Z * 4.0), Curve::constant(Vec3::X));
    timeline.lamps.push(lamp);
    timeline.lines.push(Line::new(at(0.5), Duration::from_secs(2), "Who goes\nthere?"));
    timeline.filter = Curve::from_iter([key(0.0, Vec4::W, Ease::Linear), key(1.0, Vec4::ZERO, Ease::Hold)]);
    timeline.sounds.push(SoundClip::new(at(1.0), "bell.wav"));
    timeline.markers.push(Marker::new(at(3.0), "choice"));
    timeline
}

struct Wardrobe;

/// A strip 200 high that bends at its middle, in its owner's colour under a texture; and one that only the dead show.
impl Assets for Wardrobe {
    fn puppet(&self, path: &str) -> Option<Arc<Puppet>> {
        let mut nodes = vec![puppet::Node::default(); 2];
        (nodes[1].parent, nodes[1].pivot) = (Some(0), Vec3::Z * 100.0);
        let keys = [(0, 0.0), (500, 1.0), (1000, 0.0)]
            .map(|(time, angle)| (time, [Quat::from_rotation_x(angle); 3]));
        nodes[1].motion.turn = Track { between: Between::Linear, keys: keys.into(), ..Track::default() };
        let shape = strip(Vec::new());
        let vertex = |(it, index): (&Vertex, u32)| puppet::SkinVertex {
            position: it.position * 100.0,
            normal: it.normal,
            uv: it.uv,
            joint: index / 2,
        };
        let skin = |opacity| puppet::Skin {
            vertices: shape.vertices.iter().zip(0..).map(vertex).collect(),
            triangles: shape.triangles.clone(),
            joints: vec![vec![], vec![(0, 0.5), (1, 0.5)], vec![(1, 1.0)]],
            material: 0,
            opacity: Track::still(opacity),
            color: Track::still(Vec3::ONE),
        };
        let coat = |mixing, paint| puppet::Coat {
            mixing,
            paint: Track::still(paint),
            opacity: Track::still(1.0),
            ..Default::default()
        };
        let paint = |path: &str, role| puppet::Paint { path: path.into(), role, ..Default::default() };
        (path == "units/flag.mdx").then(|| {
            Arc::new(Puppet {
                sequences: vec![puppet::Sequence {
                    name: "stand".into(),
                    words: vec!["stand"],
                    span: [0, 1000],
                    looping: true,
                    weight: 1.0,
                }],
                nodes,
                skins: vec![skin(1.0), skin(0.0)],
                materials: vec![puppet::Material {
                    priority: 0,
                    coats: vec![coat(puppet::Mixing::Opaque, 0.0), coat(puppet::Mixing::Blend, 1.0)],
                }],
                paints: vec![
                    paint("", puppet::PaintRole::Owner),
                    paint("patch.blp", puppet::PaintRole::Plain),
                ],
                ..Puppet::default()
            })
        })
    }

    fn image(&self, path: &str) -> Option<Arc<Image>> {
        (path == "patch.blp").then(image)
    }
}

/// It walks east and turns through north for three seconds, is put somewhere else, and leaves a second later.
pub fn extra(id: u32, model: &str, start: Vec3) -> Reel<Actor> {
    let still = |seconds: f64, way: Vec3, facing, glides| {
        let (mut actor, mut costume) = (Actor::default(), Costume::default());
        costume.model = model.into();
        (actor.id, actor.kind, actor.position, actor.facing) = (id, "hfoo".into(), start + way, facing);
        (actor.animation, actor.animation_time, actor.costume) =
            ("walk".into(), seconds as f32, Some(costume));
        (actor.height, actor.scale, actor.color, actor.tint) = (100.0, Some(1.5), [0.0, 0.0, 1.0], [1.0; 4]);
        Still { time: at(seconds), state: Some(actor), glides }
    };
    Reel::from_iter([
        still(0.5, Vec3::ZERO, 350.0, true),
        still(3.5, Vec3::X * 120.0, 130.0, false),
        still(3.52, Vec3::Y * 200.0, 0.0, false),
        Still { time: at(4.5), state: None, glides: false },
    ])
}

/// As a recorded run has it: a cliff by a pond, two extras of which one has a model, and a prop that goes.
pub fn field() -> Timeline {
    let mut timeline = Timeline::default();
    (timeline.name, timeline.end) = ("field".into(), at(5.0));
    let camera = &mut timeline.camera;
    (camera.eye, camera.target) =
        (Curve::constant(Vec3::new(0.0, -1200.0, 700.0)), Curve::constant(Vec3::ZERO));
    (camera.fov, camera.fov_is_vertical, camera.far) = (Curve::constant(40.0), true, Curve::constant(5000.0));
    (camera.band_bottom, camera.band_top) = (Curve::constant(0.2), Curve::constant(1.0));
    timeline.extras = vec![extra(7, "units/flag.mdx", Vec3::ZERO), extra(9, "absent.mdx", Vec3::X * -200.0)];

    let corners = (0..25).map(|index| {
        let mut corner = Corner::default();
        (corner.color, corner.cliff_color) = ([0.2, 0.5, 0.2], [0.4; 3]);
        (corner.rise, corner.water) = (if index >= 20 { 128.0 } else { 0.0 }, (index == 0).then_some(20.0));
        corner
    });
    let stage = Arc::make_mut(&mut timeline.stage);
    (stage.terrain, stage.assets) =
        (Terrain::new(Vec2::splat(-256.0), 128.0, 5, corners.collect()), Store(Arc::new(Wardrobe)));
    let tree =
        |x| Prop::new(Figure::Tree, Vec3::new(x, 100.0, 0.0), 0.0, Vec3::splat(150.0), [0.1, 0.4, 0.1]);
    let mut model = PropModel::default();
    (model.path, model.scale, model.tint) = ("units/flag.mdx".into(), Vec3::ONE, [1.0; 3]);
    stage.props = vec![tree(-200.0), tree(200.0), tree(0.0)];
    stage.props[2].model = Some(model.into());

    let (mut footage, mut later) = (Footage::default(), Frame::default());
    (later.removed_props, later.props) = (vec![0], vec![tree(100.0)]);
    let still = |(seconds, frame)| Still { time: at(seconds), state: Some(frame), glides: false };
    footage.frames = [(0.0, Frame::default()), (2.0, later)].into_iter().map(still).collect();
    timeline.footage = Some(footage);
    timeline
}

/// The built-in map's first seconds.
pub fn demo() -> Timeline {
    let mut plan = Plan::default();
    plan.limit = Limit::Until(at(12.0));
    record(cutscene::demo(&Options::default()).unwrap(), plan).unwrap().timeline
}

/// Where the vertices of an actor's model are, by the rules that it is drawn by. Nothing for a stand-in.
pub fn vertices(timeline: &Timeline, actor: &Actor, time: Time) -> Vec<Vec3> {
    if let Some(pose) = &actor.pose {
        let meshes = timeline.performers[actor.id as usize - 1].model.meshes.iter();
        let place = |mesh: &Mesh, vertex: &Vertex| {
            let way = |joint: u8| {
                let (bone, way) = *mesh
                    .joints
                    .get(usize::from(joint))
                    .or(mesh.joints.first())
                    .unwrap_or(&(0, Affine3A::IDENTITY));
                pose.bones[bone] * way
            };
            vertex
                .joints
                .into_iter()
                .zip(vertex.weights)
                .map(|(joint, weight)| way(joint).transform_point3(vertex.position) * weight)
                .sum::<Vec3>()
        };
        return meshes.flat_map(|mesh| mesh.vertices.iter().map(move |vertex| place(mesh, vertex))).collect();
    }
    let Some(puppet) = actor.costume.as_ref().and_then(|it| timeline.stage.assets.puppet(&it.model)) else {
        return Vec::new();
    };
    let bones = puppet::pose::Stance::at(
        puppet::Acting::of_actor(&puppet, actor, time).moment(&puppet, 0.0).unwrap(),
    )
    .bones(&puppet);
    let (scale, turn) =
        (Vec3::splat(actor.scale.unwrap_or(1.0)), Quat::from_rotation_z(actor.facing.to_radians()));
    let placement = Affine3A::from_scale_rotation_translation(scale, turn, actor.position);
    let place = |skin: &puppet::Skin, vertex: &puppet::SkinVertex| {
        (placement * puppet::pose::joint(&bones, &skin.joints[vertex.joint as usize]))
            .transform_point3(vertex.position)
    };
    puppet.skins.iter().flat_map(|skin| skin.vertices.iter().map(|vertex| place(skin, vertex))).collect()
}
