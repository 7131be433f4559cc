//! Timelines that use every field.

use crate::dice::{Dice, FIGURES, made};
use crate::recorded;
use scene::*;
use std::sync::Arc;

/// A field that is added to a timeline gets its values here, on top of [`version_1`].
pub fn timeline(seed: u64) -> Timeline {
    let d = &Dice::new(seed);
    let mut timeline = made!(version_1(d) => { floor: d.curve(|| d.number()) });
    if let Some(footage) = &mut timeline.footage {
        let grown = |frame: Frame| made!(frame => { floor: d.maybe(d.number()) });
        let stills = footage.frames.stills().iter().cloned();
        footage.frames = stills.map(|still| Still { state: still.state.map(grown), ..still }).collect();
    }
    timeline
}

/// With the seed 0, this is what `version-1.scene.json` holds, so it must draw as it does now.
pub fn version_1(d: &Dice) -> Timeline {
    let image = Arc::new(Image {
        name: d.word(),
        width: 3,
        height: 2,
        rgba: (0..24).map(|_| d.below(256) as u8).collect(),
    });
    let models = [model(d, &image), model(d, &image)];
    let track = || made!(BoneTrack { rotation: d.curve(|| d.rotation()), position: d.curve(|| d.point()) });
    let clip = Arc::new(made!(Clip {
        name: d.word(),
        length: d.span(),
        motion: d.curve(|| d.point()),
        turn: d.curve(|| d.rotation()),
        tracks: d.list(2, track),
    }));
    let anchor = || d.maybe(Anchor { performer: 0, bone: 1, offset: d.transform() });
    let performer = |anchor| {
        made!(Performer {
            kind: d.word(),
            name: d.word(),
            spans: d.list(2, || d.stretch()),
            model: d.one_of(&models),
            origin: d.point(),
            heading: d.number(),
            clip: clip.clone(),
            head_start: d.span(),
            delay: d.span(),
            loops: d.flag(),
            anchor: anchor,
            hidden_bones: d.list(1, || 1),
            shadowless: d.flag(),
        })
    };
    let panel = || {
        made!(Panel { portrait: d.maybe((d.figure(), d.color())), portrait_model: d.maybe(d.word().into()) })
    };
    let line = |start| {
        made!(Line::new(start, d.span(), d.text()) => {
            shown: d.maybe(d.span()), panel: d.maybe(panel()), speaker: d.text(), label: d.word(), source: d.maybe(d.source()),
        })
    };
    let emitter = || {
        made!(Emitter {
            name: d.word(),
            start: d.time(),
            length: d.maybe(d.span()),
            anchor: anchor(),
            position: d.point(),
            direction: d.point(),
        })
    };
    let sound = || made!(SoundClip::new(d.time(), d.word()) => { offset: d.span(), length: d.maybe(d.span()), volume: d.number() });
    let (vectors, numbers) = (|| d.curve(|| d.point()), || d.curve(|| d.number()));
    let lamp = || {
        made!(LampTrack {
            name: d.word(),
            span: d.stretch(),
            position: vectors(),
            direction: vectors(),
            color: vectors(),
            intensity: numbers(),
            radius: numbers(),
            cone: numbers(),
        })
    };
    let camera = made!(CameraPath {
        eye: vectors(),
        target: vectors(),
        fov: numbers(),
        fov_is_vertical: d.flag(),
        up: vectors(),
        roll: numbers(),
        cuts: d.times(3),
        names: d.list(2, || (d.time(), d.word())).into_iter().collect(),
        authored_fov: numbers(),
        band_bottom: numbers(),
        band_top: numbers(),
        tick: d.span(),
        aspect: d.number().abs() + 1.0,
        near: numbers(),
        far: numbers(),
    });
    let requests = requests(d);
    let cue = |(time, request): (_, &Request)| made!(HostCue::new(time, request.clone()) => { must_run: d.flag(), source: d.maybe(d.source()) });
    let marker = |time| made!(Marker::new(time, d.word()) => { holds: d.below(2) == 0 });
    let unknown = [
        ("/x-tool", "{\"a\":[1,2.5]}"),
        ("/lines/0/x-mood", "\"grim\""),
        ("/name", "7"),
        ("/nowhere/9", "null"),
    ];
    made!(Timeline {
        name: d.word(),
        end: d.time(),
        unskippable: d.flag(),
        stage: Arc::new(stage(d, &models)),
        removed_placements: d.list(1, || 0),
        atmosphere: recorded::atmosphere(d),
        bars: Bars { top: d.number(), bottom: d.number() },
        camera: camera,
        performers: vec![performer(None), performer(anchor())],
        extras: (3..5).map(|id| d.reel(3, || recorded::actor(d, id))).collect(),
        lines: d.times(3).into_iter().map(line).collect(),
        filter: d.curve(|| Vec4::from(d.color())),
        emitters: d.list(1, emitter),
        sounds: d.list(2, sound),
        cues: d.times(requests.len() as u32).into_iter().zip(&requests).map(cue).collect(),
        lamps: d.list(1, lamp),
        viewfinder: d.list(2, || d.stretch()),
        zones: d.list(1, || (d.stretch(), recorded::zone(d))),
        markers: d.times(8).into_iter().map(marker).collect(),
        footage: d.maybe(recorded::footage(d, &requests)),
        asset_source: d.maybe(d.word()),
        unknown_fields: unknown
            .into_iter()
            .filter(|_| d.flag())
            .map(|(at, json)| (at.into(), json.into()))
            .collect(),
        findings: d.list(2, || finding(d)),
        audit: d.list(1, || finding(d)),
    })
}

fn model(d: &Dice, image: &Arc<Image>) -> Arc<Model> {
    let bone = |parent| Bone {
        name: d.word(),
        parent,
        position: d.point(),
        rotation: d.rotation(),
        scale: d.color().into(),
    };
    let vertex = |_| Vertex {
        position: d.point(),
        normal: d.point(),
        uv: d.flat(),
        color: [1, 2, 3, d.below(256) as u8],
        joints: [0, 1, 1, d.below(2) as u8],
        weights: d.color(),
    };
    let mesh = || {
        made!(Mesh {
            vertices: (0..3).map(vertex).collect(),
            triangles: d.list(20, || [0, d.below(3), 2]),
            joints: vec![(1, d.transform()), (0, Affine3A::IDENTITY)],
            color: d.color(),
            texture: d.maybe(image.clone()),
            prelit: d.flag(),
        })
    };
    Arc::new(made!(Model {
        name: d.word(),
        bones: vec![bone(None), bone(d.maybe(0))],
        meshes: d.list(1, mesh)
    }))
}

fn stage(d: &Dice, models: &[Arc<Model>]) -> Stage {
    let corner = |_| {
        made!(Corner {
            ground: d.number(),
            rise: d.number(),
            ramp: d.flag(),
            water: d.maybe(d.number()),
            color: d.color(),
            cliff_color: d.color(),
            tile: Tile { kind: d.below(9) as u8, variation: d.below(9) as u8 },
            cliff: d.below(256) as u8,
            gloom: d.number(),
        })
    };
    made!(Stage {
        terrain: Terrain::new(d.flat(), 128.0, 2, (0..6).map(corner).collect()).filter(|_| d.flag()),
        props: FIGURES.into_iter().filter(|_| d.flag()).map(|figure| recorded::prop(d, figure)).collect(),
        models: models.iter().filter(|_| d.flag()).cloned().collect(),
        placements: vec![Placement { model: d.one_of(models), transform: d.transform() }],
        floor: d.maybe(d.one_of(&[Vec3::ZERO, d.point()])),
    })
}

fn finding(d: &Dice) -> Finding {
    let severity = d.one_of(&[Severity::Note, Severity::Warning, Severity::Error]);
    made!(Finding::new(d.one_of(&["not-modelled", "of-a-later-release"]), severity, d.word()) => {
        subject: d.maybe(d.word()), source: d.maybe(d.source()), time: d.maybe(d.time()), count: d.below(3).into(),
        related: d.list(1, || (d.source(), d.word())), advice: d.maybe(d.word()),
    })
}

fn requests(d: &Dice) -> Vec<Request> {
    use Feature::*;
    let custom = ["null", "{\"b\":1,\"a\":[1e+300]}", "", "{ \"spaced\": 1.50 }", "no JSON"];
    let features = [VehicleLights, AmbientLights, MusicPlayer, Radio, SingleTrack, AudioFadeIn, AudioFadeOut];
    let typed = [
        Request::Section { index: 1, name: d.word() },
        Request::Population { people: d.maybe(2), cars: d.maybe(3) },
        Request::Paint { actor: 1, colors: [-1, 2, 3, 4], dirt: 5, livery: d.maybe(6) },
        Request::RemovePart { actor: 1, bone: 2 },
        Request::Accessory { actor: 1, prop: 2, anchor: 3 },
        Request::Outfit { actor: 1, component: 2, drawable: 3, texture: 4 },
        Request::Face { actor: 1, clip: d.word() },
        Request::Grade { name: d.word() },
        Request::Scenery {
            model: d.word(),
            position: d.point(),
            radius: d.maybe(d.number()),
            hidden: d.flag(),
        },
        Request::PlacePlayer { position: d.point() },
        Request::Enlist { entity: 1, on: d.flag() },
        Request::HideWeapons { entity: 1, hidden: d.flag() },
        Request::Explode { entity: 1, options: d.list(2, || d.flag()) },
        Request::Rumble { values: [1, 2, 3] },
        Request::KeepRoom { position: d.point() },
    ];
    let custom = custom.map(|data| Request::Custom { name: d.word(), data: data.into() });
    custom
        .into_iter()
        .chain(typed)
        .chain(features.map(|feature| Request::Switch { feature, on: d.flag() }))
        .collect()
}
