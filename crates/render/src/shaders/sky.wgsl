// What lies behind the world: a gradient, clouds, the sun or moon, and stars.

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    let ray = globals.ray_middle + globals.ray_right * place.x + globals.ray_up * place.y;
    return Sky(vec4f(place, 1.0, 1.0), ray);
}

fn stars(ray: vec3f) -> f32 {
    let at = ray.xy / (1.0 + abs(ray.z)) * 70.0;
    let cell = floor(at);
    let chance = hash4(cell.x + vec4f(0.0, 17.0, 43.0, 71.0), cell.y + vec4f(0.0, 59.0, 23.0, 7.0));
    let apart = length(at - cell - 0.2 - chance.xy * 0.6);
    return step(0.8, chance.z) * saturate(1.0 - apart * 13.0) * (0.4 + chance.w);
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    let ray = normalize(sky.ray);
    var color = sky_color(ray.z);
    if globals.clear_sky == 0.0 {
        return vec4f(color, 1.0);
    }
    // Nothing shows near the horizon, where far ground must match the plain gradient.
    let shown = smoothstep(0.03, 0.25, ray.z) * globals.clear_sky;

    let aside = 1.0 - dot(ray, globals.to_sun);
    let disc = saturate((0.0006 - aside) * 12000.0) + 0.3 / (1.0 + aside * 90.0);
    let glare = mix(vec3f(1.0, 0.9, 0.65), vec3f(0.6, 0.65, 0.7), globals.night);
    color += (disc * glare + stars(ray) * globals.night * globals.night) * shown;

    let overhead = ray.xy / (max(ray.z, 0.0) + 0.18);
    var billow = noise(overhead * 1.1 + 7.0) + noise(askew(overhead) * 2.9) * 0.4;
    if FINE {
        billow += noise(overhead * 7.3) * 0.15;
    }
    let cloud = mix(globals.horizon, vec3f(1.0), 0.65 - 0.6 * globals.night);
    return vec4f(mix(color, cloud, smoothstep(0.2, 0.75, billow) * shown * 0.7), 1.0);
}
