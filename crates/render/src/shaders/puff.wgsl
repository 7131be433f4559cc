// A soft, ragged ball of smoke, spray or flame that faces the eye.

struct Puff {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) color: vec4f,
    @location(2) grain: vec2f,
}

@vertex
fn puff_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) middle: vec3f,
    @location(1) radius: f32,
    @location(2) color: vec4f,
    @location(3) seed: vec2f,
) -> Puff {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let offset = middle + (normalize(globals.ray_right) * place.x + normalize(globals.ray_up) * place.y) * radius;
    let range = max(length(middle), 1e-6);
    // Sliding towards the eye leaves it in place on screen, and uncut by what it rises from.
    let nearer = max(1.0 - radius / range, 0.5);
    // One that reaches the eye would cover the picture.
    let shown = smoothstep(1.0, 3.0, range / radius) * (1.0 - obscurity(range));
    return Puff(project(offset * nearer), place, color * shown, place * 1.6 + seed);
}

@fragment
fn puff_fragment(puff: Puff) -> @location(0) vec4f {
    let inside = saturate(1.0 - dot(puff.place, puff.place));
    return puff.color * saturate(inside * inside * (1.0 + 0.55 * noise(puff.grain)));
}
