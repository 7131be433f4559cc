// Terrain: painted from a texture of corner colours, and bare rock where it is steep.

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec3f,
    // The colour of rock, and how readily it shows.
    @location(1) cliff: vec4f,
    @location(2) mist: f32,
    @location(3) drift: f32,
}

@vertex
fn ground_vertex(@location(0) position: vec3f, @location(1) cliff: vec4f) -> Ground {
    let offset = position - globals.eye;
    let tiles = askew(position.xy / globals.tile);
    let drift = noise(tiles * 0.13) * 0.6 + noise(tiles * 0.41) * 0.4;
    return Ground(project(offset), offset, cliff, mist(offset), drift);
}

@vertex
fn ground_caster(@location(0) position: vec3f) -> @builtin(position) vec4f {
    return project(position - globals.eye);
}

@fragment
fn ground_fragment(ground: Ground) -> @location(0) vec4f {
    let normal = facet_normal(ground.offset);
    let tiles = (ground.offset.xy - globals.land_middle + globals.land_reach) / globals.tile;
    let footprint = fwidth(tiles.y) + fwidth(tiles.x);

    var mottle = noise(askew(tiles) * 1.7);
    var grain = 0.0;
    if FINE {
        grain = noise(askew(tiles.yx) * 5.3) * saturate(1.3 - footprint * 6.0);
        mottle += grain * 0.45;
    }
    mottle *= saturate(1.4 - footprint * 2.0);

    // Borders between colours are pushed about and tightened, so that they do not follow the grid.
    let pushed = tiles + vec2f(mottle * 0.17, grain * 0.1 - mottle * 0.13);
    let cell = floor(pushed);
    let texel = cell + smoothstep(vec2f(0.12), vec2f(0.88), pushed - cell) + 0.5;
    let paint = textureSampleLevel(ground_colors, ground_sampler, texel / (globals.land_reach * 2.0 / globals.tile + 1.0), 0.0);

    let edge = 0.06 + footprint * 3.0;
    let dapple = smoothstep(-edge, edge, mottle + ground.drift * 0.8 - 0.2) - 0.4;
    let soil = paint.rgb * (1.0 + ground.drift * vec3f(0.09, 0.065, 0.02) + dapple * vec3f(0.05, 0.045, 0.02) + grain * 0.012);

    let steep = saturate((mix(0.58, 0.8, ground.cliff.a) - normal.z) * 12.0);
    let color = lit(mix(soil * paint.a, ground.cliff.rgb, steep), ground.offset, normal);
    return vec4f(through_air(color, ground.offset, ground.mist), 1.0);
}
