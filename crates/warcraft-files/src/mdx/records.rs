//! The `wc3` crate's records as ours.

use super::{
    Attachment, Camera, Emitter, Geoset, Layer, Light, Material, Mdx, Motion, Node, Ribbon, Sequence,
    Texture, Track,
};
use crate::reader::finite;
use std::collections::BTreeMap;
use wc3::model::animation::{self, Animatable, GeosetAnimation, TangentKeyframe, TrackValue, ValueKeyframe};
use wc3::model::emitters::{Particle2FilterMode, Particle2Frames, ParticleEmitter2, RibbonEmitter};
use wc3::model::materials::{self, LayerFilterMode};
use wc3::model::{
    CommonModelAccess, DynamicModel, ModelVersion, TryModelAccess, geometry, scene, visit_model,
};

const TWO_SIDED: u32 = 16;
/// Of Reforged's maps: colour, normals, this one, emission, team colour and reflections.
const TEAM_MASK_MAP: usize = 2;

pub(super) fn read(model: &DynamicModel) -> Mdx {
    let (pivots, looks) = (model.pivot_points(), model.geoset_animations());
    let looks: BTreeMap<_, _> = looks.iter().map(|look| (look.geoset_id, look)).collect();
    Mdx {
        version: model.version(),
        name: model.model_info().map(|info| info.name.text().into()).unwrap_or_default(),
        sequences: each(model.sequences(), |it| Sequence {
            name: it.name.text().into(),
            interval: it.interval,
            looping: !it.flags.non_looping(),
            rarity: finite(it.rarity),
        }),
        global_sequences: model.global_sequences(),
        textures: each(model.textures(), |it| Texture {
            path: it.path.text().into(),
            replaceable: it.replaceable_id,
            wraps: [it.flags.wrap_width(), it.flags.wrap_height()],
        }),
        materials: visit_model!(model, |model| each(model.materials(), material)),
        texture_animations: each(model.texture_animations(), |it| {
            motion(&it.translation, &it.rotation, &it.scaling)
        }),
        geosets: visit_model!(model, |model| {
            (0..).zip(model.geosets()).map(|(index, it)| geoset(&it, looks.get(&index).copied())).collect()
        }),
        nodes: each(visit_model!(model, |model| model.nodes()), |it| Node {
            name: it.name.text().into(),
            id: it.object_id,
            parent: it.parent_id,
            flags: it.flags.bits(),
            pivot: pivots.get(it.object_id as usize).map(Numbers::numbers),
            motion: motion(&it.translation, &it.rotation, &it.scaling),
        }),
        attachments: each(model.attachments(), |it| Attachment {
            node: it.node.object_id,
            visibility: track(it.visibility.as_ref(), [1.0]),
        }),
        emitters: each(model.particle_emitters2(), emitter),
        ribbons: each(model.ribbon_emitters(), ribbon),
        cameras: visit_model!(model, |model| each(model.cameras(), camera)),
        lights: visit_model!(model, |model| each(model.lights(), light)),
        other_emitters: model.particle_emitters().len()
            + model.try_popcorn_emitters().map_or(0, |it| it.len()),
        problems: Vec::new(),
    }
}

fn each<T, U>(records: Vec<T>, convert: impl Fn(&T) -> U) -> Vec<U> {
    records.iter().map(convert).collect()
}

trait Numbers<const N: usize> {
    fn numbers(&self) -> [f32; N];
}

impl Numbers<1> for f32 {
    fn numbers(&self) -> [f32; 1] {
        [finite(*self)]
    }
}

impl Numbers<1> for u32 {
    fn numbers(&self) -> [f32; 1] {
        [*self as f32]
    }
}

impl<const N: usize> Numbers<N> for [f32; N] {
    fn numbers(&self) -> [f32; N] {
        self.map(finite)
    }
}

fn track<T: TrackValue + Numbers<N>, const N: usize>(
    track: Option<&animation::Track<T>>,
    rest: [f32; N],
) -> Track<N> {
    let Some(track) = track else {
        return Track { rest, interpolation: 0, global_sequence: None, keys: vec![] };
    };
    let plain =
        |keys: &[ValueKeyframe<T>]| keys.iter().map(|it| (it.frame, [it.value.numbers(); 3])).collect();
    let curved = |keys: &[TangentKeyframe<T>]| {
        keys.iter()
            .map(|it| (it.frame, [&it.value, &it.in_tangent, &it.out_tangent].map(T::numbers)))
            .collect()
    };
    let kinds: [Option<Vec<_>>; 4] = [
        track.step_keys().map(plain),
        track.linear_keys().map(plain),
        track.hermite_keys().map(curved),
        track.bezier_keys().map(curved),
    ];
    let (interpolation, mut keys) =
        (0..).zip(kinds).find_map(|(kind, keys)| Some((kind, keys?))).unwrap_or_default();
    keys.sort_by_key(|&(time, _)| time);
    Track { rest, interpolation, global_sequence: track.global_sequence_id(), keys }
}

fn animated<T: TrackValue + Numbers<N>, const N: usize>(value: &Animatable<T>, usual: f32) -> Track<N> {
    track(value.track(), value.value().map_or([usual; N], T::numbers))
}

/// Keys are stored as blue, green and red.
fn with_keys_reversed(mut color: Track<3>) -> Track<3> {
    color.keys.iter_mut().flat_map(|(_, values)| values).for_each(|value| value.reverse());
    color
}

fn motion(
    translation: &Option<animation::Track<[f32; 3]>>,
    rotation: &Option<animation::Track<[f32; 4]>>,
    scaling: &Option<animation::Track<[f32; 3]>>,
) -> Motion {
    Motion {
        translation: track(translation.as_ref(), [0.0; 3]),
        rotation: track(rotation.as_ref(), [0.0, 0.0, 0.0, 1.0]),
        scaling: track(scaling.as_ref(), [1.0; 3]),
    }
}

fn material<V: ModelVersion>(material: &materials::Material<V>) -> Material {
    let mut layers: Vec<_> = material.layers.iter().map(layer).collect();
    // Before version 1100, each of Reforged's maps is stored as a layer.
    if material.try_shader().is_ok_and(|shader| shader.contains("_HD_")) && layers.len() > TEAM_MASK_MAP {
        layers[0].team_mask = Some(layers[TEAM_MASK_MAP].texture.rest[0] as u32);
        layers.truncate(1);
    }
    if V::NUMBER > 800 && material.render_mode.two_sided() {
        layers.iter_mut().for_each(|layer| layer.flags |= TWO_SIDED);
    }
    Material { priority: material.priority_plane, layers }
}

fn layer<V: ModelVersion>(layer: &materials::Layer<V>) -> Layer {
    let maps = layer.try_texture_slots().unwrap_or_default();
    Layer {
        filter: match layer.filter_mode {
            LayerFilterMode::Transparent => 1,
            LayerFilterMode::Blend => 2,
            LayerFilterMode::Additive => 3,
            LayerFilterMode::AddAlpha => 4,
            LayerFilterMode::Modulate => 5,
            LayerFilterMode::Modulate2x => 6,
            _ => 0,
        },
        flags: layer.shading_flags.bits(),
        texture: animated(maps.first().map_or(&layer.texture_id, |map| &map.texture_id), 0.0),
        team_mask: maps.get(TEAM_MASK_MAP).and_then(|map| map.texture_id.value().copied()),
        texture_animation: layer.texture_animation_id,
        alpha: animated(&layer.alpha, 1.0),
    }
}

fn geoset<V: ModelVersion>(geoset: &geometry::Geoset<V>, look: Option<&GeosetAnimation>) -> Geoset {
    let (groups, vertex_groups) = match geoset.try_skin_weights() {
        Ok(Some(skin)) => weighted_groups(skin),
        _ => (
            even_groups(geoset.matrix_group_sizes(), geoset.matrix_indices()),
            geoset.vertex_groups().iter().map(|&group| group.into()).collect(),
        ),
    };
    let tinted = look.filter(|look| look.flags.color() || look.color.track().is_some());
    let mut color = tinted.map_or(track::<[f32; 3], 3>(None, [1.0; 3]), |look| animated(&look.color, 1.0));
    // The crate puts the fixed colour in the order of the keys.
    color.rest.reverse();
    Geoset {
        positions: geoset.vertices().iter().map(Numbers::numbers).collect(),
        normals: geoset.normals().iter().map(Numbers::numbers).collect(),
        uvs: geoset.uv_sets().iter().take(1).flatten().map(Numbers::numbers).collect(),
        indices: geoset.face_indices().to_vec(),
        groups,
        vertex_groups,
        material: geoset.material_id,
        level_of_detail: geoset.try_level_of_detail().ok().filter(|&level| level != u32::MAX).unwrap_or(0),
        alpha: animated(look.map_or(&Animatable::Static(1.0), |look| &look.alpha), 1.0),
        color: with_keys_reversed(color),
    }
}

fn even_groups(sizes: &[u32], nodes: &[u32]) -> Vec<Vec<(u32, u8)>> {
    let mut nodes = nodes.iter().map(|&node| (node, 1));
    sizes.iter().map(|&size| nodes.by_ref().take(size as usize).collect()).collect()
}

fn weighted_groups(skin: &[geometry::SkinWeights]) -> (Vec<Vec<(u32, u8)>>, Vec<u32>) {
    let (mut groups, mut known) = (Vec::new(), BTreeMap::new());
    let of_vertices = skin.iter().map(|vertex| {
        *known.entry((vertex.bone_indices, vertex.weights)).or_insert_with(|| {
            let pairs = vertex.bone_indices.map(u32::from).into_iter().zip(vertex.weights);
            groups.push(pairs.filter(|&(_, weight)| weight > 0).collect());
            groups.len() as u32 - 1
        })
    });
    let of_vertices = of_vertices.collect();
    (groups, of_vertices)
}

fn emitter(it: &ParticleEmitter2) -> Emitter {
    Emitter {
        node: it.node.object_id,
        visibility: track(it.visibility.as_ref(), [1.0]),
        rate: animated(&it.emission_rate, 0.0),
        squirts: it.squirt_enabled(),
        speed: animated(&it.speed, 0.0),
        variation: animated(&it.variation, 0.0),
        latitude: animated(&it.latitude, 0.0),
        gravity: animated(&it.gravity, 0.0),
        area: [animated(&it.width, 0.0), animated(&it.length, 0.0)],
        life: finite(it.life_span),
        filter: match it.filter_mode {
            Particle2FilterMode::Additive => 1,
            Particle2FilterMode::Modulate => 2,
            Particle2FilterMode::Modulate2x => 3,
            Particle2FilterMode::AlphaKey => 4,
            _ => 0,
        },
        grid: [it.columns, it.rows],
        head: !matches!(it.frames, Particle2Frames::Tail),
        tail: matches!(it.frames, Particle2Frames::Tail | Particle2Frames::Both)
            .then(|| finite(it.tail_length)),
        middle: finite(it.time),
        colors: std::array::from_fn(|stage| {
            let [red, green, blue] = it.segment_colors[stage].numbers();
            [red, green, blue, f32::from(it.alpha[stage]) / 255.0]
        }),
        sizes: it.particle_scaling.numbers(),
        cells: it.uv_animations,
        texture: it.texture_id,
        replaceable: it.replaceable_id,
        priority: it.priority_plane as i32,
    }
}

fn ribbon(it: &RibbonEmitter) -> Ribbon {
    Ribbon {
        node: it.node.object_id,
        visibility: track(it.visibility.as_ref(), [1.0]),
        heights: [animated(&it.height_above, 0.0), animated(&it.height_below, 0.0)],
        alpha: animated(&it.alpha, 1.0),
        color: with_keys_reversed(animated(&it.color, 1.0)),
        cell: animated(&it.texture_slot, 0.0),
        grid: [it.columns, it.rows],
        life: finite(it.life_span),
        rate: it.emission_rate,
        gravity: finite(it.gravity),
        material: it.material_id,
    }
}

fn light<V: ModelVersion>(it: &scene::Light<V>) -> Light {
    Light {
        color: with_keys_reversed(animated(&it.color, 1.0)),
        intensity: animated(&it.intensity, 0.0),
        ambient_color: with_keys_reversed(animated(&it.ambient_color, 1.0)),
        ambient_intensity: animated(&it.ambient_intensity, 0.0),
    }
}

fn camera<V: ModelVersion>(it: &scene::Camera<V>) -> Camera {
    Camera {
        name: it.name.text().into(),
        eye: (it.position.numbers(), track(it.translation.as_ref(), [0.0; 3])),
        target: (it.target_position.numbers(), track(it.target_translation.as_ref(), [0.0; 3])),
        roll: track(it.rotation.as_ref(), [0.0]),
        field_of_view: finite(it.field_of_view),
        clip: [it.near_clip, it.far_clip].numbers(),
    }
}
