// Light, air and noise, shared by everything in the world. Colours are display values throughout.
// An `offset` is a position relative to the eye, which keeps derivatives precise far from the origin.

override FINE: bool;

// Mirrors `Globals` in globals.rs.
struct Globals {
    clip_from_offset: mat4x4f,
    near_shadow_from_offset: mat4x4f,
    far_shadow_from_offset: mat4x4f,
    eye: vec3f,
    time: f32,
    ray_middle: vec3f,
    tile: f32,
    ray_right: vec3f,
    night: f32,
    ray_up: vec3f,
    clear_sky: f32,
    to_sun: vec3f,
    fog_start: f32,
    sunlight: vec3f,
    fog_rate: f32,
    skylight: vec3f,
    haze_start: f32,
    bounce: vec3f,
    haze_rate: f32,
    horizon: vec3f,
    near_shadow_texel: f32,
    zenith: vec3f,
    far_shadow_texel: f32,
    land_middle: vec2f,
    land_reach: vec2f,
    water_tint: vec4f,
    fog_curve: vec3f,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(1) @binding(0) var shadow_maps: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(1) @binding(2) var ground_colors: texture_2d<f32>;
@group(1) @binding(3) var ground_sampler: sampler;

fn project(offset: vec3f) -> vec4f {
    return globals.clip_from_offset * vec4f(offset, 1.0);
}

fn hash4(x: vec4f, y: vec4f) -> vec4f {
    let a = fract(x * 0.1031 + y * 0.3719) * 37.0 + 3.0;
    let b = fract(y * 0.1377 + x * 0.6143) * 29.0 + 5.0;
    return fract(a * b);
}

// Smooth, from -1 to 1, with features about one unit across.
fn noise(at: vec2f) -> f32 {
    let cell = floor(at);
    let part = at - cell;
    let weight = part * part * (3.0 - 2.0 * part);
    let corners = hash4(cell.x + vec4f(0.0, 1.0, 0.0, 1.0), cell.y + vec4f(0.0, 0.0, 1.0, 1.0));
    let rows = mix(corners.xz, corners.yw, weight.x);
    return mix(rows.x, rows.y, weight.y) * 2.0 - 1.0;
}

// Like a sine with period 1, and cheaper.
fn wave(phase: f32) -> f32 {
    let ramp = abs(fract(phase) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// Turns a point, so that the grid of the noise lines up neither with the tiles nor with other noise.
fn askew(at: vec2f) -> vec2f {
    return vec2f(0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x);
}

// The normal of the triangle being drawn, on the eye's side.
fn facet_normal(offset: vec3f) -> vec3f {
    let normal = cross(dpdx(offset), dpdy(offset));
    return normal * inverseSqrt(dot(normal, normal)) * select(1.0, -1.0, dot(normal, offset) > 0.0);
}

// `rise` is the sine of the angle above the horizon.
fn sky_color(rise: f32) -> vec3f {
    let low = 1.0 - saturate(rise * 1.5);
    return mix(globals.zenith, globals.horizon, low * low * low);
}

// How much is hidden by the author's fog and by the haze before the far plane.
fn obscurity(range: f32) -> f32 {
    let depth = clamp((range - globals.fog_start) * globals.fog_rate, 0.0, 1e3);
    let exponential = 1.0 - exp(-depth * (globals.fog_curve.x + globals.fog_curve.y * depth));
    let fog = mix(min(depth, 1.0), exponential, globals.fog_curve.z);
    let haze = saturate((range - globals.haze_start) * globals.haze_rate);
    return 1.0 - (1.0 - fog) * (1.0 - haze * haze * (3.0 - 2.0 * haze) * haze);
}

// Rises from 0 at the terrain's edge to 1 before the ground drawn around it runs out.
fn mist(offset: vec3f) -> f32 {
    let outside = max(abs(offset.xy - globals.land_middle) - globals.land_reach, vec2f(0.0));
    return smoothstep(0.0, 14.0, length(outside) / globals.tile);
}

// The light that the air adds on the way to the eye, and the share of a surface's own that it lets by.
// It changes slowly, so it is found at vertices.
fn air(offset: vec3f, mist: f32) -> vec4f {
    let range = max(length(offset), 1e-6);
    let clear = (1.0 - obscurity(range)) * (1.0 - mist);
    return vec4f(sky_color(offset.z / range) * (1.0 - clear), clear);
}

// The two maps lie side by side; `place` is in the clip space of map number `map`.
fn sample_shadow(place: vec3f, map: f32) -> f32 {
    let texel = 1.0 / vec2f(textureDimensions(shadow_maps));
    let at = vec2f(place.x * 0.25 + 0.25 + map * 0.5, 0.5 - place.y * 0.5);
    return 0.25 * (textureSampleCompareLevel(shadow_maps, shadow_sampler, at + vec2f(0.9, 0.4) * texel, place.z)
        + textureSampleCompareLevel(shadow_maps, shadow_sampler, at + vec2f(-0.4, 0.9) * texel, place.z)
        + textureSampleCompareLevel(shadow_maps, shadow_sampler, at + vec2f(-0.9, -0.4) * texel, place.z)
        + textureSampleCompareLevel(shadow_maps, shadow_sampler, at + vec2f(0.4, -0.9) * texel, place.z));
}

// The share of the sun that reaches a point.
fn sunshine(offset: vec3f, normal: vec3f) -> f32 {
    if !FINE || globals.near_shadow_texel == 0.0 {
        return 1.0;
    }
    let lift = normal * 1.8 + globals.to_sun;
    let near = (globals.near_shadow_from_offset * vec4f(offset + lift * globals.near_shadow_texel, 1.0)).xyz;
    let far = (globals.far_shadow_from_offset * vec4f(offset + lift * globals.far_shadow_texel, 1.0)).xyz;
    let use_far = max(abs(near.x), abs(near.y)) > 0.99 || abs(near.z - 0.5) > 0.49;
    let place = select(near, far, use_far);
    let beyond = select(0.0, smoothstep(0.85, 0.99, max(abs(far.x), abs(far.y))), use_far);
    return mix(sample_shadow(vec3f(place.xy, min(place.z, 1.0)), f32(use_far)), 1.0, beyond);
}

// What a colour is multiplied by.
fn illumination(offset: vec3f, normal: vec3f) -> vec3f {
    let direct = saturate(dot(normal, globals.to_sun)) * sunshine(offset, normal);
    // A little light from the side keeps facets apart in the shade.
    let openness = 0.5 + 0.5 * normal.z + 0.35 * (normal.x * globals.to_sun.y - normal.y * globals.to_sun.x);
    return mix(globals.bounce, globals.skylight, openness) + globals.sunlight * direct * (1.3 - 0.3 * direct);
}

// Colours pale by moonlight, which lets the blue of the night show on green ground too.
fn paled(color: vec3f) -> vec3f {
    return mix(color, vec3f(dot(color, vec3f(0.3, 0.55, 0.15))), globals.night * globals.night * 0.4);
}
