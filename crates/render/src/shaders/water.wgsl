// A translucent surface that knows how deep it is.

struct Water {
    @builtin(position) clip: vec4f,
    @location(0) offset: vec3f,
    // In tiles; negative on land.
    @location(1) depth: f32,
    @location(2) air: vec4f,
}

@vertex
fn water_vertex(@location(0) position: vec3f, @location(1) depth: f32) -> Water {
    let offset = position - globals.eye;
    return Water(project(offset), offset, depth / globals.tile, air(offset, mist(offset)));
}

@fragment
fn water_fragment(water: Water) -> @location(0) vec4f {
    let tiles = (water.offset.xy + globals.eye.xy) / globals.tile;
    let footprint = fwidth(tiles.x) + fwidth(tiles.y);
    let sharpness = saturate(1.2 - footprint * 5.0);
    let warp = noise(askew(tiles) * 1.1);
    let swell = wave(tiles.y * 1.3 + tiles.x * 0.4 + warp * 0.7 + globals.time * 0.2);
    let chop = wave(tiles.y * 1.9 - tiles.x * 0.8 - warp * 0.9 - globals.time * 0.15);
    let ripple = (swell + chop) * 0.5 * sharpness;

    let deep = saturate(water.depth * 1.2);
    let body = mix(vec3f(0.3, 0.62, 0.64), vec3f(0.1, 0.3, 0.47), deep * (2.0 - deep)) * (1.0 + ripple * 0.035);
    let glint = smoothstep(0.78, 0.95, ripple) * 0.16;
    // Over a gentle bed the foam needs shallower water, or it would fill every puddle.
    let slope = clamp(fwidth(water.depth) / footprint * 5.0, 0.05, 1.0);
    let lap = (0.045 + 0.02 * wave(globals.time * 0.25 + warp * 0.6)) * slope;
    let foam = 0.6 * (1.0 - smoothstep(lap * 0.5, lap, water.depth)) + glint;
    let frothed = mix(body, vec3f(0.9, 0.96, 0.97), foam);
    let surface = paled(frothed * globals.water_tint.rgb) * illumination(water.offset, vec3f(0.0, 0.0, 1.0));

    let grazing = 1.0 - abs(water.offset.z) / length(water.offset);
    let mirror = grazing * grazing * grazing * grazing * (0.55 + ripple * 0.12);
    let color = water.air.rgb + mix(surface, sky_color(0.12), mirror) * water.air.a;
    let opacity = saturate(mix(0.5, 0.93, deep) + foam * 0.5 + mirror * 0.5) * saturate(water.depth * 120.0);
    return vec4f(color, 1.0) * opacity * globals.water_tint.a;
}
