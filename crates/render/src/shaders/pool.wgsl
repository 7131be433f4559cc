// A soft round patch of shade or light on the ground.

struct Pool {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) color: vec4f,
}

@vertex
fn pool_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) middle: vec3f,
    @location(1) along: vec3f,
    @location(2) across: vec3f,
    @location(3) color: vec4f,
) -> Pool {
    let place = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    let offset = middle + along * place.x + across * place.y - globals.eye;
    let range = length(offset);
    // Sliding towards the eye leaves it in place on screen, and clear of uneven ground.
    let nearer = max(1.0 - 0.6 * length(across) / range, 0.5);
    return Pool(project(offset * nearer), place, color * (1.0 - obscurity(range)));
}

@fragment
fn pool_fragment(pool: Pool) -> @location(0) vec4f {
    let inside = saturate(1.0 - dot(pool.place, pool.place));
    // Shade has a broad middle, and light a narrow one.
    return pool.color * inside * inside * select(3.0 - 2.0 * inside, inside, any(pool.color.rgb > vec3f(0.0)));
}
