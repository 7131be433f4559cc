// A level floor without end, ruled in metres.

struct Floor {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
    @location(1) @interpolate(flat, either) crossing: vec3f,
}

// One triangle covers the picture. A plane's depth is linear on screen, and beyond the far plane in the sky.
@vertex
fn floor_vertex(@builtin(vertex_index) index: u32, @location(0) crossing: vec3f) -> Floor {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    let ray = globals.ray_middle + globals.ray_right * place.x + globals.ray_up * place.y;
    let depth = (globals.clip_from_offset * vec4f(ray, ray.z / crossing.z)).z;
    return Floor(vec4f(place, depth, 1.0), ray, crossing);
}

// How much of a pixel is covered by lines one unit apart, which fade before they would shimmer.
fn ruling(at: vec2f, footprint: vec2f, half_width: f32) -> f32 {
    let apart = abs(fract(at + 0.5) - 0.5);
    let drawn = max(vec2f(half_width), footprint * 0.6);
    let lines = saturate((drawn - apart) / (footprint + half_width) + 0.5) * sqrt(half_width / drawn)
        * saturate(1.0 - footprint * 3.0);
    return max(lines.x, lines.y);
}

@fragment
fn floor_fragment(ground: Floor) -> @location(0) vec4f {
    let offset = ground.ray * (ground.crossing.z / min(ground.ray.z, -1e-6));
    let at = offset.xy - ground.crossing.xy;
    let footprint = fwidth(at);
    let lines = max(ruling(at, footprint, 0.008) * 0.6, ruling(at / 5.0, footprint / 5.0, 0.003));
    let paint = mix(vec3f(0.47, 0.48, 0.5), vec3f(0.64, 0.65, 0.67), lines);
    let light = globals.skylight * 0.95 + globals.sunlight * globals.to_sun.z * sunshine(offset, vec3f(0.0, 0.0, 1.0));

    // A higher eye sees farther, so that a shot from the air still has ground in it.
    let range = length(offset);
    let reach = range / (30.0 - ground.crossing.z * 4.0);
    let clear = (1.0 - obscurity(range)) / (1.0 + reach * reach);
    return vec4f(mix(globals.horizon, paint * light, clear), 1.0);
}
