// Terrain: painted from a texture of corner colours, and bare rock where it is steep.

struct Ground {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec3f,
    // The colour of rock, and the upward part of the steepest normal that still carries soil.
    @location(1) cliff: vec4f,
    @location(2) air: vec4f,
    // The soil's colour at the vertices, and its broad variation.
    @location(3) soil: vec4f,
}

// From the terrain's first corner.
fn tiles_at(offset: vec3f) -> vec2f {
    return (offset.xy - globals.land_middle + globals.land_reach) / globals.tile;
}

fn paint_at(tiles: vec2f) -> vec3f {
    let corners = globals.land_reach * 2.0 / globals.tile + 1.0;
    return textureSampleLevel(ground_colors, ground_sampler, (tiles + 0.5) / corners, 0.0).rgb;
}

@vertex
fn ground_vertex(@location(0) position: vec3f, @location(1) cliff: vec4f) -> Ground {
    let offset = position - globals.eye;
    let tiles = askew(position.xy / globals.tile);
    let drift = noise(tiles * 0.13) * 0.6 + noise(tiles * 0.47) * 0.4;
    let rock = vec4f(cliff.rgb, mix(0.58, 0.8, cliff.a));
    return Ground(project(offset), offset, rock, air(offset, mist(offset)), vec4f(paint_at(tiles_at(offset)), drift));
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
    if FINE {
        let footprint = fwidth(tiles.x) + fwidth(tiles.y);
        let speckle = noise(askew(tiles) * 17.0) * saturate(1.3 - footprint * 16.0);
        let grain = noise(askew(tiles.yx) * 5.3) * saturate(1.3 - footprint * 6.0) + speckle * 0.4;
        let mottle = (noise(askew(tiles) * 1.7) + grain * 0.45) * saturate(1.4 - footprint * 2.0);
        let edge = 0.04 + footprint * 3.0;
        tone += (smoothstep(-edge, edge, mottle + tone * 0.8 - 0.2) - 0.4) * 0.5 + grain * 0.22;
        // Borders between colours are pushed about and tightened, so that they do not follow the grid.
        tiles += vec2f(mottle * 0.19, grain * 0.11 - mottle * 0.14);
        paint = paint_at(floor(tiles) + smoothstep(vec2f(0.15), vec2f(0.85), fract(tiles)));
    } else {
        let mottle = wave(tiles.x * 0.53 + tiles.y * 0.31 + tone * 1.7)
            * wave(tiles.y * 0.61 - tiles.x * 0.23 - tone * 2.3);
        tone += saturate((mottle + tone * 0.6 - 0.1) * 3.0) * 0.5 - 0.18;
    }
    let soil = paint * (1.0 + tone * vec3f(0.09, 0.07, 0.025));

    let steep = saturate((ground.cliff.a - normal.z) * 12.0);
    let color = paled(mix(soil, ground.cliff.rgb, steep)) * illumination(ground.offset, normal);
    return vec4f(ground.air.rgb + color * ground.air.a, 1.0);
}
