// A tinted picture that lies on the ground.

@group(2) @binding(0) var decal_picture: texture_2d<f32>;
@group(2) @binding(1) var decal_sampler: sampler;

struct Decal {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) tint: vec4f,
}

@vertex
fn decal_vertex(@location(0) position: vec3f, @location(1) uv: vec2f, @location(2) tint: vec4f, @location(3) lit: f32) -> Decal {
    let offset = position - globals.eye;
    let range = length(offset);
    // Sliding towards the eye leaves it in place on screen, and clear of the ground's facets.
    let nearer = max(1.0 - 0.12 * globals.tile / range, 0.5);
    let light = mix(vec3f(1.0), globals.skylight + globals.sunlight * globals.to_sun.z, lit);
    return Decal(project(offset * nearer), uv, vec4f(tint.rgb * light, 1.0) * tint.a * (1.0 - obscurity(range)));
}

@fragment
fn decal_fragment(decal: Decal) -> @location(0) vec4f {
    return textureSample(decal_picture, decal_sampler, decal.uv) * decal.tint;
}
