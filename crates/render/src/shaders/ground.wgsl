// Terrain: tiled with pictures, or else painted from a texture of corner colours, and bare rock where it is steep.

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec3f,
    // The colour of rock, and the upward part of the steepest normal that still carries soil.
    @location(1) cliff: vec4f,
    @location(2) air: vec4f,
    // The soil's colour at the vertices, and its broad variation.
    @location(3) soil: vec4f,
    @location(4) brightness: f32,
}

// From the terrain's first corner.
fn tiles_at(offset: vec3f) -> vec2f {
    return (offset.xy - globals.land_middle + globals.land_reach) / globals.tile;
}

fn paint_at(tiles: vec2f) -> vec4f {
    let corners = globals.land_reach * 2.0 / globals.tile + 1.0;
    return textureSampleLevel(ground_colors, ground_sampler, (tiles + 0.5) / corners, 0.0);
}

fn drift_at(position: vec3f) -> f32 {
    let tiles = askew(position.xy / globals.tile);
    return noise(tiles * 0.13) * 0.6 + noise(tiles * 0.47) * 0.4;
}

// The phases of two waves, and what is added to their product. They are linear, so vertices can work them out.
fn mottling(tiles: vec2f, drift: f32) -> vec3f {
    return vec3f(tiles.x * 0.53 + tiles.y * 0.31 + drift * 1.7, tiles.y * 0.61 - tiles.x * 0.23 - drift * 2.3, drift * 0.6 - 0.1);
}

fn mottle_tone(mottling: vec3f) -> f32 {
    return saturate((wave(mottling.x) * wave(mottling.y) + mottling.z) * 3.0) * 0.5 - 0.18;
}

const TONE_COLOR = vec3f(0.09, 0.07, 0.025);

@vertex
fn ground_vertex(@location(0) position: vec3f, @location(1) cliff: vec4f) -> Ground {
    let offset = position - globals.eye;
    let drift = drift_at(position);
    let rock = vec4f(cliff.rgb, mix(0.58, 0.8, cliff.a));
    let paint = paint_at(tiles_at(offset));
    return Ground(project(offset), offset, rock, air(offset, mist(offset)), vec4f(paint.rgb, drift), paint.a);
}

@vertex
fn ground_caster(@location(0) position: vec3f) -> @builtin(position) vec4f {
    return project(position - globals.eye);
}

@fragment
fn ground_fragment(ground: Ground) -> @location(0) vec4f {
    let normal = facet_normal(ground.offset);
    var tiles = tiles_at(ground.offset);
    var paint = ground.soil.rgb;
    var tone = ground.soil.a;
    if FINE && !TILED {
        let footprint = fwidth(tiles.x) + fwidth(tiles.y);
        let speckle = noise(askew(tiles) * 17.0) * saturate(1.3 - footprint * 16.0);
        let grain = noise(askew(tiles.yx) * 5.3) * saturate(1.3 - footprint * 6.0) + speckle * 0.4;
        let mottle = (noise(askew(tiles) * 1.7) + grain * 0.45) * saturate(1.4 - footprint * 2.0);
        let edge = 0.04 + footprint * 3.0;
        tone += (smoothstep(-edge, edge, mottle + tone * 0.8 - 0.2) - 0.4) * 0.5 + grain * 0.22;
        // Borders between colours are pushed about and tightened, so that they do not follow the grid.
        tiles += vec2f(mottle * 0.19, grain * 0.11 - mottle * 0.14);
        paint = paint_at(floor(tiles) + smoothstep(vec2f(0.15), vec2f(0.85), fract(tiles))).rgb;
    } else {
        tone += mottle_tone(mottling(tiles, tone));
    }
    let soil = paint * (1.0 + tone * TONE_COLOR);

    let steep = saturate((ground.cliff.a - normal.z) * 12.0);
    var surface = mix(soil, ground.cliff.rgb, steep);
    if TILED {
        let height = (ground.offset.z + globals.eye.z) / globals.tile;
        surface = tiled(tiles, soil, ground.brightness, Face(true, height, normal, ground.cliff.rgb, steep));
    }
    let color = paled(surface) * illumination(ground.offset, normal);
    return vec4f(ground.air.rgb + color * ground.air.a, 1.0);
}

// Ground with no rock, lit at its vertices.
struct Gentle {
    @builtin(position) clip: vec4f,
    // Untiled, the finished colour and what a unit of tone adds to it. Tiled, the air's light and the share that gets through.
    @location(0) base: vec3f,
    @location(1) gain: vec3f,
    // Untiled, the mottling. Tiled, the place and the brightness.
    @location(2) detail: vec3f,
    @location(3) soil: vec3f,
}

@vertex
fn gentle_vertex(@location(0) position: vec3f, @location(2) normal: vec3f) -> Gentle {
    let offset = position - globals.eye;
    let tiles = tiles_at(offset);
    let paint = paint_at(tiles);
    let drift = drift_at(position);
    let soil = paint.rgb * (1.0 + drift * TONE_COLOR);
    let veil = air(offset, mist(offset));
    let light = illumination(offset, normal) * veil.a;
    if TILED {
        return Gentle(project(offset), veil.rgb, light, vec3f(tiles, paint.a), soil);
    }
    let gain = paled(paint.rgb * TONE_COLOR) * light;
    return Gentle(project(offset), veil.rgb + paled(soil) * light, gain, mottling(tiles, drift), soil);
}

@fragment
fn gentle_fragment(gentle: Gentle) -> @location(0) vec4f {
    if TILED {
        return vec4f(gentle.base + gentle.gain * paled(tiled(gentle.detail.xy, gentle.soil, gentle.detail.z, Face())), 1.0);
    }
    return vec4f(gentle.base + gentle.gain * mottle_tone(gentle.detail), 1.0);
}
