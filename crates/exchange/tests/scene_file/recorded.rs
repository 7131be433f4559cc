//! The parts of a [`sample`](crate::sample) that a recording has.

use crate::dice::{Dice, made};
use scene::*;
use std::sync::Arc;

pub fn actor(d: &Dice, id: u32) -> Actor {
    let outgoing = Outgoing {
        animation: d.word(),
        index: d.maybe(2),
        take: d.below(3),
        seconds: d.number(),
        runs_on: d.flag(),
    };
    let costume = made!(Costume {
        model: d.word().into(),
        take: d.below(3),
        turns_chest: d.flag(),
        outgoing: d.maybe(outgoing)
    });
    let pose = made!(Pose {
        model: d.word(),
        bones: d.list(1, || d.transform()),
        hidden_bones: d.list(1, || 0),
        shadowless: d.flag()
    });
    made!(Actor {
        id: id,
        kind: d.word(),
        position: d.point(),
        facing: d.number(),
        animation: d.word(),
        animation_time: d.number(),
        animation_index: d.maybe(d.below(9)),
        time_scale: d.maybe(d.number()),
        blend_time: d.number(),
        scale: d.maybe(d.number()),
        fly_height: d.number(),
        look_at: d.maybe(d.point()),
        costume: d.maybe(costume),
        figure: d.figure(),
        height: d.number(),
        lead: d.flag(),
        color: d.color(),
        tint: d.color(),
        speaking: d.flag(),
        selectable: d.flag(),
        obeys: d.flag(),
        paused: d.flag(),
        life: d.maybe(d.number()),
        mana: d.maybe(d.number()),
        pose: d.maybe(pose),
    })
}

pub fn prop(d: &Dice, figure: Figure) -> Prop {
    let animation = PropAnimation { name: d.word(), rate: d.number(), lead: d.number() };
    let model = made!(PropModel {
        path: d.word().into(),
        texture: d.word().into(),
        facing: d.number(),
        scale: d.point(),
        tint: d.color(),
        animation: d.maybe(animation),
    });
    made!(Prop::new(figure, d.point(), d.number(), d.point(), d.color()) => { model: d.maybe(Box::new(model)) })
}

pub fn atmosphere(d: &Dice) -> Atmosphere {
    let curve =
        d.one_of(&[FogCurve::Linear, FogCurve::Exponential(d.number()), FogCurve::Squared(d.number())]);
    let fog = Fog { start: d.number(), end: d.number(), color: d.color(), curve };
    let palette = Palette { ambient: d.color(), zenith: d.color(), horizon: d.color() };
    made!(Atmosphere { hour: d.number(), fog: d.maybe(fog), palette: d.maybe(palette) })
}

pub fn zone(d: &Dice) -> Zone {
    Zone { corners: [d.point(), d.point(), d.point(), d.point()], height: d.number() }
}

fn layer(d: &Dice) -> Arc<Layer> {
    let looks = [
        Look::Panel { fill: d.color(), border: d.maybe(d.color()), art: d.word() },
        Look::Label {
            text: d.text(),
            size: d.number(),
            color: d.color(),
            align: d.flat(),
            offset: Point::new(d.flat()),
        },
        Look::Gauge { share: d.number(), color: d.color() },
        Look::Portrait(d.figure(), d.color()),
        Look::Minimap,
        Look::SpeakerPortrait,
        Look::SpeakerName,
        Look::Speech,
        Look::Messages,
    ];
    let commands =
        [Command::Open(d.word()), Command::Order(d.word()), Command::Select(vec![1]), Command::Cancel];
    let clicks = commands.map(Click::Send).into_iter().chain([Click::Button(1)]).cycle();
    let widgets = looks.into_iter().zip(clicks).filter(|_| d.flag()).map(|(look, click)| {
        made!(Widget::new(d.word(), Rect::new(d.flat(), d.flat()), look) => { stretches: d.flag(), click: d.maybe(click) })
    });
    Arc::new(made!(Layer { name: d.one_of(&["console", "clock"]).into(), widgets: widgets.collect() }))
}

fn sound(d: &Dice) -> Sound {
    let origin = made!(SoundOrigin {
        position: d.point(),
        extent: d.flat(),
        velocity: d.point(),
        falloff: d.color(),
        cutoff: d.number(),
        direction: d.point(),
        cone: d.color(),
        outside_volume: d.number(),
    });
    made!(Sound {
        id: d.below(9),
        file: d.word(),
        seconds: d.time().seconds(),
        looped: d.number().into(),
        volume: d.number(),
        pitch: d.number(),
        looping: d.flag(),
        origin: d.maybe(origin),
    })
}

fn effect(d: &Dice) -> Effect {
    let model = made!(EffectModel {
        id: d.below(9),
        scale: d.point(),
        orientation: d.point(),
        tint: d.color(),
        color: d.maybe(d.color()),
        animation: d.word(),
        animation_time: d.number(),
        actor: d.maybe(1),
        socket: d.word(),
        destroyed: d.maybe(d.number()),
    });
    made!(Effect::new(&d.word(), d.point(), d.point(), d.number()) => { radius: d.maybe(d.number()), model: d.maybe(model) })
}

fn frame(d: &Dice, layers: &[Arc<Layer>]) -> Frame {
    let blends =
        [Blend::Alpha, Blend::Add, Blend::Multiply, Blend::MultiplyTwice, Blend::Replace, Blend::Key];
    let filter = made!(Filter {
        color: d.color(),
        blend: d.one_of(&blends),
        mask: d.one_of(&[Mask::Flat, Mask::Vignette, Mask::Unknown]),
        texture: d.word(),
        part: d.maybe(d.color()),
        wraps: [d.flag(), d.flag()],
    });
    let setting = made!(Setting {
        sky: d.word(),
        lights: [d.word(), d.word()],
        water_tint: d.maybe(d.color()),
        water_deforms: d.flag(),
        terrain_hidden: d.flag(),
        sky_hidden: d.flag(),
        occlusion_off: d.flag(),
        boundary_off: d.flag(),
        subtitles_forced: d.flag(),
    });
    let mark = || {
        made!(Mark {
            kind: d.one_of(&[MarkKind::Image, MarkKind::Stain, MarkKind::Indicator]),
            name: d.word(),
            position: d.point(),
            size: d.flat(),
            color: d.color(),
            layer: -1,
        })
    };
    let tag = || {
        made!(TextTag {
            id: 3,
            text: d.text(),
            position: d.point(),
            drift: d.flat(),
            size: d.number(),
            color: d.color()
        })
    };
    let lamp = || {
        made!(Lamp {
            name: d.word(),
            position: d.point(),
            direction: d.point(),
            color: d.color(),
            intensity: d.number(),
            radius: d.number(),
            cone: d.number(),
        })
    };
    made!(Frame {
        time: d.time(),
        paused: d.flag(),
        ui: d.one_of(&[Ui::Game, Ui::Cinematic]),
        control: d.flag(),
        bars: Bars { top: d.number(), bottom: d.number() },
        camera: made!(Camera { eye: d.point() }),
        camera_bounds: d.maybe([d.flat(), d.flat()]),
        layers: d.list(3, || d.one_of(layers)),
        selection: d.list(2, || d.below(9)),
        atmosphere: atmosphere(d),
        filter: d.maybe(filter),
        dialogue: d.maybe(made!(Dialogue { text: d.text() })),
        messages: d.list(2, || made!(Message { text: d.text(), opacity: d.number() })),
        message_offset: d.flat(),
        windows: d.list(1, Window::plain_menu),
        actors: d.list(1, || actor(d, 1)),
        props: d.list(1, || prop(d, d.figure())),
        removed_props: d.list(1, || d.below(9)),
        removed_placements: d.list(1, || d.below(9)),
        effects: d.list(2, || effect(d)),
        bolts: d.list(1, || made!(Bolt {
            id: 2,
            kind: d.word(),
            ends: [d.point(), d.point()],
            color: d.color(),
            jagged: d.flag()
        })),
        text_tags: d.list(1, tag),
        marks: d.list(2, mark),
        weather: d.list(1, || made!(Weather {
            kind: d.word(),
            area: [d.flat(), d.flat()],
            rain: d.number(),
            snow: d.number()
        })),
        dents: d.list(1, || made!(Dent { center: d.flat(), radius: d.number(), depth: d.number() })),
        repainted: d.list(1, || Repaint {
            corner: d.below(4),
            color: [1, 2, 3],
            tile: Tile { kind: 4, variation: 5 }
        }),
        prop_animations: d.list(1, || (d.below(9), d.word(), d.time())),
        setting: setting,
        audio: made!(Audio {
            sounds: d.list(2, || sound(d)),
            music: d.maybe(sound(d)),
            environment: d.word(),
            cinematic: d.flag()
        }),
        viewfinder: d.flag(),
        lamps: d.list(1, lamp),
        zones: d.list(1, || zone(d)),
    })
}

pub fn footage(d: &Dice, requests: &[Request]) -> Footage {
    let kinds = [
        EventKind::CinematicStart,
        EventKind::CinematicEnd,
        EventKind::Control { on: d.flag() },
        EventKind::Message { text: d.word(), duration: d.one_of(&[d.span(), std::time::Duration::MAX]) },
        EventKind::Sound { file: d.word(), duration: d.maybe(d.span()) },
        EventKind::Marker { name: d.word(), holds: false },
    ];
    let kinds = kinds.into_iter().chain(requests.iter().cloned().map(EventKind::Host)).filter(|_| d.flag());
    let event = |kind| made!(Event::new(d.time(), Player(1), kind) => { source: d.maybe(d.source()) });
    let mut events = Vec::from_iter(kinds.map(event));
    events.sort_by_key(|event| event.time);
    let layers = [layer(d), layer(d), layer(d)];
    made!(Footage { frames: d.reel(3, || frame(d, &layers)), events: events })
}
